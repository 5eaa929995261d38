/* The crowded leaves set a whole tree's scale. The rows above have more room, and their numbers
   take it. Nothing here depends on the frame. */
#include "growth.h"

enum { CLEARANCE = 3, LEAST_EDGE = 30 };

typedef struct {
    const Scene *scene;
    SceneNode *first, *end;
    double least_edge;
    double size; /* that is being tried */
    bool low_tags;
} Row;

typedef struct {
    double left, right;
} Reach;

static bool has_tag(const Row *row, const SceneNode *node) {
    return row->scene->sizes.tag_width > 0 && node->child_count;
}

/* How far a node reaches either side: at the height of its shape, or at that of its value. */
static Reach reach_of(const Row *row, const SceneNode *node, bool at_value) {
    const NodeSizes *sizes = &row->scene->sizes;
    if (node->leaf_width > 0) {
        const double half = fmax(node->leaf_width * row->size / 2, node->left);
        return (Reach){half, half};
    }
    const Box tag = tag_box(sizes, row->size, row->low_tags);
    const bool has_side_label = node->left > fmax(sizes->width, sizes->value_width) / 2;
    const double half = at_value ? (sizes->value_width + 2) * row->size / 2 : sizes->width / 2;
    return (Reach){has_side_label && !at_value ? node->left : half,
                   has_tag(row, node) && (row->low_tags || !at_value) ? tag.x + tag.w : half};
}

static bool fits_across(const Row *row, bool at_value) {
    const Scene *scene = row->scene;
    double taken_to = (scene->area.x + LANE_WIDTH) / scene->scale;
    for (const SceneNode *node = row->first; node < row->end; node++) {
        const Reach reach = reach_of(row, node, at_value);
        if (node->at.x / scene->scale - reach.left < taken_to)
            return false;
        taken_to = node->at.x / scene->scale + reach.right + CLEARANCE;
    }
    return taken_to <= (scene->area.x + scene->area.w) / scene->scale;
}

/* Between the row above, whose size is settled, and the row below, at its least. */
static bool fits_down(const Row *row) {
    const Scene *scene = row->scene;
    const NodeSizes *sizes = &scene->sizes;
    const Box tag = tag_box(sizes, row->size, row->low_tags);
    const double y = row->first->at.y / scene->scale;
    const double pitch = scene->row_pitch / scene->scale;
    const double highest =
        row->first == scene->nodes
            ? scene->area.y / scene->scale + CLEARANCE
            : y - pitch + node_below(scene, row->first - 1) + row->least_edge / 2;
    const double lowest = row->end == scene->nodes + scene->count
                              ? (scene->area.y + scene->area.h) / scene->scale - CLEARANCE
                              : y + pitch - sizes->above - row->least_edge;
    bool fits = true;
    for (const SceneNode *node = row->first; node < row->end; node++) {
        const double bottom = node->leaf_width > 0
                                  ? LEAF_HEIGHT * row->size + CAPTION_HEIGHT + 6 - sizes->height / 2
                                  : sizes->below + PILL_HEIGHT * (row->size - 1);
        fits &= y + bottom <= lowest &&
                (!has_tag(row, node) || (y + tag.y >= highest && y + tag.y + tag.h <= lowest));
    }
    return fits;
}

/* 0 if not even the usual size fits. */
static double largest_size(Row row, bool low_tags, double most) {
    enum { STEPS_TO_DOUBLE = 50, MOST_STEPS = 100 };
    double largest = 0;
    row.low_tags = low_tags;
    for (int step = 0; step <= MOST_STEPS; step++) {
        row.size = 1 + (double)step / STEPS_TO_DOUBLE;
        if ((step && row.size > most) || !fits_across(&row, false) || !fits_across(&row, true) ||
            !fits_down(&row))
            break;
        largest = row.size;
    }
    return largest;
}

void enlarge_numbers(Scene *scene, double most) {
    const SceneNode *last = scene->nodes + scene->count;
    Row row = {scene, .end = scene->nodes, .least_edge = LEAST_EDGE};
    for (const SceneNode *node = scene->nodes; node < last; node++)
        row.least_edge = node->state.side == SIDE_CHANCE ? 2.6 * EDGE_HEIGHT : row.least_edge;
    for (row.first = row.end; row.first < last; row.first = row.end) {
        while (row.end < last && row.end->depth == row.first->depth)
            row.end++;
        /* The last row of boards has no tags to hold it back, and would outshout the rest. */
        const bool follows_above =
            row.end == last && row.first > scene->nodes && row.first->leaf_width == 0;
        const double limit = follows_above ? row.first[-1].number_scale : most / scene->scale;
        const double low = largest_size(row, true, limit);
        const double high = largest_size(row, false, limit);
        /* A tag that rises above its shape may hide the edge there, which is worth a little size.
         */
        const bool is_low =
            low > 0 && low >= 0.9 * high && TAG_HEIGHT * high > scene->sizes.height * 1.15;
        const bool is_root_low = row.first == scene->nodes && low > high;
        for (SceneNode *node = row.first; node < row.end; node++) {
            node->low_tag = is_low || is_root_low;
            node->number_scale = fmax(node->number_scale, node->low_tag ? low : high);
        }
    }
}
