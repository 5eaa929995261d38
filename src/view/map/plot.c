/* Paints the map's plot. Each thin column of a row is a stack of bars, one for each kind, as tall
   as that kind's share of the column. Nodes that are wide enough are then drawn on top, one by
   one. */
#include "shares.h"
#include "view/paint/painters.h"

/* How strongly each kind is coloured. */
#define TABLE_TINT 0.62
#define PRUNED_TINT 0.22
#define UNREACHED_TINT 0.2

/* The least widths at which a node gets a cell of its own, a label, and a wider gap. */
enum { LEAST_CELL = 5, LEAST_SMALL_MAP_CELL = 10, LABELLED_CELL = 20, WIDE_CELL = 40 };
#define NARROW_CELL_GAP 1.2

/* A label: a board or shape, and a value beside it. */
enum { LEAST_FIGURE = 26, VALUE_ROOM = 44, FIGURE_GAP = 5 };
#define LEAST_FIGURE_BESIDE_VALUE (1.5 * LEAST_FIGURE)
#define MOST_FIGURE_SCALE 1.6

static const MapCellKind BACK_TO_FRONT[] = {MAP_ENDED, MAP_PRUNED, MAP_TABLE, MAP_VISITED};

Color map_color(const Theme *theme, MapCellKind kind) {
    static const double inkiness[] = {
        [MAP_VISITED] = 0.914, [MAP_TABLE] = 0.545, [MAP_PRUNED] = 0.267, [MAP_UNREACHED] = 0.067};
    if (kind == MAP_ENDED)
        return theme->page;
    if (theme->in_grey)
        return color_mix(theme->page, theme->ink, inkiness[kind]);
    const Color colors[] = {[MAP_VISITED] = theme->accent,
                            [MAP_TABLE] = color_mix(theme->page, theme->good, TABLE_TINT),
                            [MAP_PRUNED] = color_mix(theme->page, theme->cut, PRUNED_TINT),
                            [MAP_UNREACHED] = color_mix(theme->page, theme->edge, UNREACHED_TINT)};
    return colors[kind];
}

/* Rounded to whole units. A visited part gets at least one unit, so that it is always seen. */
static double bar_height(Box row, double part, MapCellKind kind) {
    if (part <= 0)
        return 0;
    const double least = kind == MAP_VISITED ? fmin(1, row.h) : 0;
    return CLAMPED(round(part * ceil(row.h)), least, row.h);
}

/* Finished games stand on the row's foot, and the other bars hang from its top. */
static double bar_top(Box row, double height, MapCellKind kind) {
    return kind == MAP_ENDED ? row.y + row.h - height : row.y;
}

/* Neighbouring bars of equal height are drawn as one box, which keeps a PDF small. */
static void paint_bars(Canvas *canvas, Box row, const float *parts, size_t columns,
                       MapCellKind kind) {
    const double pitch = row.w / (double)columns;
    size_t first = 0;
    while (first < columns) {
        const double height = bar_height(row, parts[first], kind);
        size_t end = first + 1;
        while (end < columns && bar_height(row, parts[end], kind) == height)
            end++;
        const Box bar = {row.x + pitch * (double)first, bar_top(row, height, kind),
                         pitch * (double)(end - first), height};
        if (height > 0)
            draw_box(canvas, bar, 0, filled(map_color(canvas->theme, kind)));
        first = end;
    }
}

/* Makes the shares cumulative. The bars all start at the row's top and are painted over each other,
   so each must include the bars in front of it. */
static void stack_coverage(const Map *map, float *coverage) {
    const float *visited = coverage_row(map, coverage, MAP_VISITED, 0);
    float *table = coverage_row(map, coverage, MAP_TABLE, 0);
    float *pruned = coverage_row(map, coverage, MAP_PRUNED, 0);
    for (size_t i = 0; i < map->rows * map->scope.columns; i++) {
        if (pruned[i] > 0)
            pruned[i] += table[i] + visited[i];
        if (table[i] > 0)
            table[i] += visited[i];
    }
}

static void paint_rows(Canvas *canvas, const Moment *moment, const Map *map) {
    float *coverage = map_coverage(map, moment->now);
    stack_coverage(map, coverage);
    for (size_t depth = 0; depth < map->rows; depth++) {
        const Box row = map_row(map, depth);
        draw_box(canvas, row, 0, filled(map_color(canvas->theme, MAP_UNREACHED)));
        for (size_t i = 0; i < COUNT_OF(BACK_TO_FRONT); i++) {
            const MapCellKind kind = BACK_TO_FRONT[i];
            paint_bars(canvas, row, coverage_row(map, coverage, kind, depth), map->scope.columns,
                       kind);
        }
    }
    free(coverage);
}

MapCellKind map_bar_at(const Map *map, FrameNumber now, size_t depth, size_t column, double y) {
    const Box row = map_row(map, depth);
    float *coverage = map_coverage(map, now);
    stack_coverage(map, coverage);
    y = CLAMPED(y, row.y, row.y + row.h);
    MapCellKind in_front = MAP_UNREACHED;
    for (size_t i = 0; i < COUNT_OF(BACK_TO_FRONT); i++) {
        const MapCellKind kind = BACK_TO_FRONT[i];
        const double height =
            bar_height(row, coverage_row(map, coverage, kind, depth)[column], kind);
        const double top = bar_top(row, height, kind);
        if (height > 0 && top <= y && y <= top + height)
            in_front = kind;
    }
    free(coverage);
    return in_front;
}

MapCellKind map_kind_of(const Scene *cells, const SceneNode *node) {
    if (node_is_visited(node))
        return node->visit.answered ? MAP_TABLE : MAP_VISITED;
    if (node->standing == NODE_PRUNED)
        return MAP_PRUNED;
    return map_kind_of(cells, scene_parent(cells, node)) == MAP_TABLE ? MAP_TABLE : MAP_UNREACHED;
}

static Phrase label_text(const Moment *moment, const SceneNode *node) {
    const bool is_scored =
        node_is_visited(node) && (node->visit.finished || moment->presenter->grows);
    if (moment->view_options.hides_unseen && !is_scored)
        return (Phrase){""};
    if (look_is_number(moment->look, moment->game, &node->state))
        return look_score(moment->look, moment->game, &node->state);
    if (!is_scored)
        return (Phrase){""};
    return moment->presenter->outcome(moment, &node->state, &node->visit);
}

/* The scale of the board or shape in a cell; 0 if the cell shows none. */
static double figure_scale(const Moment *moment, const SceneNode *node, Box cell) {
    const Look *look = moment->look;
    const bool is_hidden = moment->view_options.hides_unseen && !node_is_visited(node);
    if (is_hidden || look_is_number(look, moment->game, &node->state))
        return 0;
    /* Room for a value is kept before there is one, so that the board stands still. */
    double width = cell.w - VALUE_ROOM;
    if (width < LEAST_FIGURE_BESIDE_VALUE)
        width = cell.w - GAP_SMALL;
    const double to_fit = fmin(width / look->width, (cell.h - GAP_SMALL) / look->height);
    const double scale = fmin(to_fit, MOST_FIGURE_SCALE);
    return scale * look->height < LEAST_FIGURE ? 0 : scale;
}

static void paint_label(Canvas *canvas, const Moment *moment, const SceneNode *node, Box cell,
                        MapCellKind kind) {
    const Theme *theme = canvas->theme;
    const Look *look = moment->look;
    const bool is_dark = kind == MAP_VISITED || kind == MAP_TABLE;
    const Type type = {FONT_BOLD, TYPE_BODY, is_dark ? theme->on_strong : theme->ink};
    const double scale = figure_scale(moment, node, cell);
    const double figure_width = scale * look->width;
    const double padding = scale > 0 ? GAP_WIDE : GAP_TIGHT;
    Phrase text = label_text(moment, node);
    if (text_width(canvas, type, text.text) + figure_width + padding > cell.w || cell.h < type.size)
        text.text[0] = '\0';
    const double words_width = text_width(canvas, type, text.text);
    const double gap = scale > 0 && words_width > 0 ? FIGURE_GAP : 0;
    Box room = box_around(box_centre(cell), figure_width + words_width + gap, cell.h);
    if (scale > 0) {
        const Placement before =
            canvas_place(canvas, box_centre(cut_left(&room, figure_width)), scale, 1);
        paint_figure(canvas, moment, &node->state,
                     box_around((Point){0, 0}, look->width, look->height),
                     on_surface(theme, theme->edge, STROKE_THIN / scale));
        canvas->placement = before;
    }
    draw_text(canvas, (Point){room.x + room.w, box_centre(room).y}, ALIGN_RIGHT, type, text.text);
}

static void paint_cell(Canvas *canvas, const Moment *moment, const Map *map, const Scene *cells,
                       const SceneNode *node) {
    const Box cell = map_cell(map, node);
    const MapCellKind kind = map_kind_of(cells, node);
    Box cleared = cell;
    if (node->depth + 1 < map->rows && game_is_over(moment->game, &node->state))
        cleared.h = map->plot.y + map->plot.h - cell.y;
    draw_box(canvas, cleared, 0, filled(canvas->theme->page));
    Box coloured = cell;
    coloured.w -= cell.w > WIDE_CELL ? GAP_TINY : NARROW_CELL_GAP;
    draw_box(canvas, coloured, 0, filled(map_color(canvas->theme, kind)));
    if (map->form == MAP_FULL && cell.w > LABELLED_CELL)
        paint_label(canvas, moment, node, cell, kind);
}

double map_least_cell_share(const Map *map) {
    static const double least_cells[] = {
        [MAP_FULL] = LEAST_CELL, [MAP_SMALL] = LEAST_SMALL_MAP_CELL, [MAP_STRIP] = INFINITY};
    const MapRange range = map->scope.range;
    return least_cells[map->form] * (range.right - range.left) / map->plot.w;
}

void paint_map_plot(Canvas *canvas, const Moment *moment, const Map *map) {
    paint_rows(canvas, moment, map);
    if (map->form == MAP_STRIP)
        return;
    Scene cells = scene_empty();
    plant_map_root(&cells, moment);
    for (size_t i = 0; i < cells.count; i++) {
        paint_cell(canvas, moment, map, &cells, &cells.nodes[i]);
        if (cells.nodes[i].depth + 1 < map->rows)
            add_map_children(&cells, moment, i, map->scope.range, map_least_cell_share(map));
    }
    scene_release(&cells);
}
