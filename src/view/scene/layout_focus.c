/* A tree too large to draw whole: a few rows around the frame's node. Each row shows the
   children of the path, then as many finished neighbours' children as there is room for. */
#include "focus.h"

enum { MARGIN = 10 };

static double tag_room(const Scene *scene) {
    return scene->sizes.tag_width > 0 ? scene->sizes.tag_width + TAG_GAP : 0;
}

/* The view moves in whole pages, counted up from the deepest leaves, so that it stands still
   while the search goes up and down the last few levels. */
static size_t top_depth(const Moment *moment, size_t rows) {
    const size_t deepest = moment->presenter->deepest(moment);
    if (rows == 2 && is_about_child(moment))
        return moment->depth;
    const size_t page = GREATER(rows, 3) - 2;
    size_t top = deepest + 1 > rows ? deepest + 1 - rows : 0;
    while (top > 0 && top >= moment->depth)
        top = top > page ? top - page : 0;
    return top;
}

/* How much a node deserves to have its children shown; 0 for not at all. */
static double claim(const Moment *moment, const SceneNode *node, bool row_is_empty) {
    if (node->stands_for || node->standing == NODE_PRUNED || node->out_of_reach ||
        (node_is_visited(node) && (node->visit.leaf || node->visit.answered)))
        return 0;
    if (on_path(moment, node) || node->on_line)
        return VALUE_INFINITY;
    if (node_is_visited(node))
        return 1.0 + moment->presenter->weight(&node->visit);
    /* A glimpse of what lies ahead is better than a blank row. */
    return row_is_empty ? 0.5 + 0.25 * is_foretold(moment, node->depth, node->state.last) : 0;
}

/* Whether, with the groups of children packed into a row, each parent still stands over its own.
   `widths` has each group's, or 0. */
static bool stay_under_parents(const Focus *focus, const SceneNode *parents, const double *widths,
                               size_t count) {
    const double slack = column_width(focus->scene) / 4;
    double before = 0;
    double after = 0;
    for (size_t i = 0; i < count; i++)
        after += widths[i];
    bool stay = after <= focus->width;
    for (size_t i = 0; i < count; before += widths[i], i++) {
        after -= widths[i];
        stay &= widths[i] == 0 || (before <= parents[i].at.x + slack &&
                                   after <= focus->width - parents[i].at.x + slack);
    }
    return stay;
}

/* The strongest claim is always met, and the others while there is room. */
static void choose_parents(Focus *focus, size_t first, size_t end, double *widths) {
    Scene *scene = focus->scene;
    bool *tried = allocate(end - first, sizeof *tried);
    for (bool is_empty = true;;) {
        size_t best = end;
        double strongest = 0;
        for (size_t i = first; i < end; i++) {
            const double strength =
                tried[i - first] ? 0 : claim(focus->moment, &scene->nodes[i], is_empty);
            best = strength > strongest ? i : best;
            strongest = fmax(strongest, strength);
        }
        if (best == end)
            break;
        const double width = show_children(focus, best);
        widths[best - first] = width > 0 ? width + NODE_GAP : 0;
        take_back(scene, best);
        tried[best - first] = true;
        if (!is_empty && !stay_under_parents(focus, scene->nodes + first, widths, end - first))
            widths[best - first] = 0;
        is_empty &= width == 0;
    }
    free(tried);
}

/* Moves nodes as little as it can from where they want to be, so that none overlap or leave the
   row: neighbours that collide are pooled and share the difference. */
static void settle_row(SceneNode *row, size_t count, double width) {
    struct Pool {
        double sum;
        size_t count;
    } *pools = allocate(count, sizeof *pools);
    double *packed = allocate(count, sizeof *packed);
    size_t used = 0;
    double edge = 0;
    for (size_t i = 0; i < count; i++) {
        edge += i > 0 && row[i].parent != row[i - 1].parent ? NODE_GAP : 0;
        packed[i] = edge + NODE_GAP / 2.0 + row[i].left;
        edge += node_width(&row[i]);
        pools[used++] = (struct Pool){row[i].at.x - packed[i], 1};
        for (; used > 1 && pools[used - 2].sum / (double)pools[used - 2].count >
                               pools[used - 1].sum / (double)pools[used - 1].count;
             used--)
            pools[used - 2] = (struct Pool){pools[used - 2].sum + pools[used - 1].sum,
                                            pools[used - 2].count + pools[used - 1].count};
    }
    for (size_t pool = 0, i = 0; pool < used; pool++)
        for (size_t member = 0; member < pools[pool].count; member++, i++)
            row[i].at.x = packed[i] +
                          fmax(0, fmin(pools[pool].sum / (double)pools[pool].count, width - edge));
    free(pools);
    free(packed);
}

/* A row with another under it is spread out, to leave its children room. */
static void place_row(Focus *focus, size_t first, size_t end, bool is_last) {
    Scene *scene = focus->scene;
    const double count = (double)(end - first);
    const bool under_top = scene->nodes[first].parent == 0;
    const double gap = fmax(tag_room(scene) * 0.6, is_last ? 0 : focus->width / 7);
    const double roomy = column_width(scene) + (under_top ? focus->width / 5 : gap);
    const double pitch = fmin((focus->width - tag_room(scene) / 2) / count, roomy);
    for (size_t i = first; i < end; i++) {
        const SceneNode *parent = &scene->nodes[scene->nodes[i].parent];
        const double half = pitch * ((double)parent->child_count - 1) / 2;
        const double margin = fmin(half + pitch / 2, focus->width / 2);
        scene->nodes[i].at.x = CLAMPED(parent->at.x, margin, focus->width - margin) - half +
                               pitch * (double)(i - parent->first_child);
    }
    settle_row(scene->nodes + first, end - first, focus->width);
}

static void grow_rows(Focus *focus, size_t rows) {
    Scene *scene = focus->scene;
    scene_measure(focus->canvas, focus->moment, scene, scene->nodes, true);
    scene->nodes[0].at.x = focus->width / 2;
    for (size_t first = 0, row = 1; row < rows && first < scene->count; row++) {
        const size_t end = scene->count;
        double *widths = allocate(end - first, sizeof *widths);
        choose_parents(focus, first, end, widths);
        for (size_t i = first; i < end; i++)
            if (widths[i - first] > 0)
                show_children(focus, i);
        free(widths);
        if (scene->count > end)
            place_row(focus, end, scene->count, row + 1 == rows);
        first = end;
    }
}

static size_t root_width(const Game *game) {
    Moves moves = {0};
    game_moves(game, game->root, &moves);
    free(moves.items);
    return moves.count;
}

void lay_out_focus(const Canvas *canvas, const Moment *moment, Scene *scene, double zoom) {
    enum { MOST_ROWS = 16, WIDEST_ROW = MOST_SCENE_NODES / MOST_ROWS * LEAF_HEIGHT };
    /* A column beside the tree has the path, and leaves the rows short of width. */
    double strip = scene->side.w > 0 ? 0 : STRIP_HEIGHT;

    const NodeSizes *sizes = &scene->sizes;
    const double least_scale = (canvas->is_compact ? 1 : 0.86) * zoom;
    const bool by_chance = moment->game->has_chance;
    const double body = sizes->above + sizes->below + CAPTION_HEIGHT;
    const double edge = by_chance ? 2.6 * EDGE_HEIGHT : EDGE_HEIGHT;
    Box room = box_inset(scene->area, MARGIN, MARGIN);
    cut_left(&room, LANE_WIDTH - MARGIN);

    const size_t levels = GREATER(moment->presenter->deepest(moment) + 1, 2);
    /* On a small screen a third row is worth more than the path, and legible type more than both.
     */
    if (canvas->is_compact && room.h - strip < (3 * (body + edge) - edge) * zoom)
        strip = 0;
    const double fewest = canvas->is_compact ? 2 : room.h > 520 && body < 120 && !by_chance ? 4 : 3;
    const double usual_scale = fmax(0.96 * zoom, least_scale);
    const size_t with_strip =
        (size_t)fmax(fewest, ((room.h - strip) / usual_scale + edge) / (body + edge));
    const size_t rows = LESSER(LESSER(with_strip, levels), MOST_ROWS);
    const size_t top = top_depth(moment, rows);
    const double height = room.h - (rows < levels ? strip : 0);
    const double across = room.w / ((double)root_width(moment->game) * column_width(scene) +
                                    tag_room(scene) + NODE_GAP);
    scene->scale = fmin(CLAMPED(across * zoom, least_scale, 1.3 * zoom),
                        height / ((double)rows * (body + edge) - edge));
    if (canvas->is_compact && scene->scale < least_scale) {
        scene->scale = least_scale;
        scene->overflow.y = ((double)rows * (body + edge) - edge) * least_scale - height;
        room = box_inset(room, 0, -scene->overflow.y / 2);
    }
    if (top > 0 || (moment->concluded && rows < levels)) {
        scene->strip = cut_top(&scene->area, strip);
        cut_top(&room, strip);
    }

    Focus focus = {canvas, moment, scene, fmin(room.w / scene->scale, WIDEST_ROW), {0}};
    scene_plant(scene, moment, top);
    grow_rows(&focus, rows);
    RELEASE(focus.children);
    scene->row_pitch =
        fmin((room.h - body * scene->scale) / ((double)rows - 1), 2 * (body + edge) * scene->scale);
    const double y = room.y +
                     (room.h - body * scene->scale - scene->row_pitch * ((double)rows - 1)) / 2 +
                     sizes->above * scene->scale;
    for (SceneNode *node = scene->nodes; node < scene->nodes + scene->count; node++)
        node->at = (Point){room.x + node->at.x * scene->scale,
                           y + (double)(node->depth - top) * scene->row_pitch};
}
