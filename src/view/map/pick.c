/* Finds the node that a point of the map stands for. Many narrow nodes share a column, whose bars
   are stacked by kind, so the node at the point's own place may not be of the colour there. */
#include "shares.h"

/* Pointing searches again at every move, so a search gives up after this many nodes. */
enum { MOST_NODES_TRIED = 50000 };

/* Just under 1, so that a point on a right edge still falls in the last node. */
#define NEARLY_ALL (1 - 1e-9)

typedef struct {
    const Moment *moment;
    Scene *path;
    size_t depth;    /* of the row that is pointed at */
    double place;    /* of the point, across the root's width */
    MapRange within; /* the columns that are searched */
    MapCellKind kind;
    int tries_left;
} KindSearch;

typedef struct {
    SceneChild child;
    MapRange range;
    double distance;
} NearChild;
typedef ARRAY(NearChild) NearChildren;

static SceneNode *path_end(const Scene *path) {
    return &path->nodes[path->count - 1];
}

/* Lengthens the path towards that depth, as near to `place` as its end allows. */
static void descend(Scene *path, const Moment *moment, size_t depth, double place) {
    const SceneNode *from = path_end(path);
    place = CLAMPED(place, from->left, from->left + (from->right - from->left) * NEARLY_ALL);
    for (size_t i = path->count - 1; i < depth && i < path->count; i++)
        add_map_children(path, moment, i, (MapRange){place, place}, 0);
}

/* The colour that the path's end gives to the row that is pointed at. */
static MapCellKind kind_in_row(const KindSearch *search) {
    const SceneNode *node = path_end(search->path);
    const MapCellKind kind = map_kind_of(search->path, node);
    if (kind != MAP_VISITED || node->depth == search->depth)
        return kind;
    return game_is_over(search->moment->game, &node->state) ? MAP_ENDED : MAP_UNREACHED;
}

static int by_distance(const void *a, const void *b) {
    const NearChild *one = a;
    const NearChild *other = b;
    if (one->distance != other->distance)
        return one->distance < other->distance ? -1 : 1;
    return (one->child.move > other->child.move) - (one->child.move < other->child.move);
}

/* The children of the path's end that are in the columns, nearest first. */
static NearChildren near_children(const KindSearch *search) {
    const SceneNode *parent = path_end(search->path);
    SceneChildren children = {0};
    NearChildren near = {0};
    scene_list_children(search->moment, parent, &children);
    MapRange range = {parent->left, parent->left};
    for (size_t i = 0; i < children.count; i++) {
        const double share =
            map_share_of(search->moment, parent, children.items[i], children.count);
        range = (MapRange){range.right, range.right + (parent->right - parent->left) * share};
        const double distance = fmax(range.left - search->place, search->place - range.right);
        if (share > 0 && range.right >= search->within.left && range.left <= search->within.right)
            PUSH(near, (NearChild){children.items[i], range, distance});
    }
    RELEASE(children);
    if (near.count > 1)
        qsort(near.items, near.count, sizeof *near.items, by_distance);
    return near;
}

/* Lengthens the path to a node that gives the row the kind's colour, or leaves it as it was. */
static bool find_kind(KindSearch *search) {
    Scene *path = search->path;
    const SceneNode *parent = path_end(path);
    const bool settles_row = parent->depth == search->depth ||
                             map_kind_of(path, parent) != MAP_VISITED ||
                             game_is_over(search->moment->game, &parent->state);
    if (settles_row)
        return kind_in_row(search) == search->kind;
    NearChildren near = near_children(search);
    bool is_found = false;
    for (size_t i = 0; i < near.count && !is_found && search->tries_left > 0; i++) {
        search->tries_left--;
        SceneNode *node = scene_add_child(path, search->moment, parent->depth, near.items[i].child);
        node->left = near.items[i].range.left;
        node->right = near.items[i].range.right;
        is_found = find_kind(search);
        if (!is_found)
            path->count--;
    }
    RELEASE(near);
    return is_found;
}

/* Searches the column, with `beside` more columns on each side of it. */
static bool find_in_columns(KindSearch *search, const Map *map, size_t column, double beside) {
    const MapRange range = map->scope.range;
    const double width = (range.right - range.left) / (double)map->scope.columns;
    const double left = range.left + width * (double)column;
    search->within = (MapRange){fmax(left - beside * width, range.left),
                                fmin(left + (1 + beside) * width, range.right)};
    search->tries_left = MOST_NODES_TRIED;
    plant_map_root(search->path, search->moment);
    return find_kind(search);
}

/* A cell is painted over the bars, and one whose game is over also clears the rows under it. */
static bool is_under_cell(const KindSearch *search, const Map *map) {
    const SceneNode *node = path_end(search->path);
    const bool reaches_row =
        node->depth == search->depth || game_is_over(search->moment->game, &node->state);
    return reaches_row && node->right - node->left >= map_least_cell_share(map);
}

/* The gap between two rows counts as the lower one's, whose thinnest bars lie along it. */
static size_t row_at(const Map *map, double y) {
    const double pitch = map->plot.h / (double)map->rows;
    const double gap = pitch - map_row(map, 0).h;
    return (size_t)CLAMPED((y - map->plot.y + gap) / pitch, 0, (double)map->rows - 1);
}

Scene map_path_at(const Moment *moment, const Map *map, Point at) {
    const MapRange range = map->scope.range;
    const double across = CLAMPED((at.x - map->plot.x) / map->plot.w, 0, NEARLY_ALL);
    const size_t column = (size_t)(across * (double)map->scope.columns);
    const size_t depth = row_at(map, at.y);
    const double place = range.left + (range.right - range.left) * across;
    Scene path = {.nodes = allocate(depth + 2, sizeof(SceneNode))};
    KindSearch search = {moment, &path, depth, place,
                         .kind = map_bar_at(map, moment->now, depth, column, at.y)};
    plant_map_root(&path, moment);
    descend(&path, moment, depth, place);
    if (is_under_cell(&search, map) || kind_in_row(&search) == search.kind)
        return path;
    /* A sample is drawn a little aside from its own place, perhaps in the next column. */
    const bool is_found = find_in_columns(&search, map, column, 0) ||
                          (map->is_sampled && find_in_columns(&search, map, column, 1));
    if (!is_found)
        plant_map_root(&path, moment);
    descend(&path, moment, depth, place);
    return path;
}
