/* Paints a scene: what stands around the tree, then its lanes, its edges and its nodes. */
#include "painters.h"

/* The widths of edges, before scaling. */
#define BEST_LINE_STROKE 5.0
#define ACTIVE_STROKE 4.0
#define CHOSEN_STROKE 3.6
#define SCORE_ARROW_STROKE 3.4
#define POINTER_STROKE 2.4
#define FINISHED_STROKE 1.9
#define UNREACHED_STROKE 1.4
#define BELOW_CUT_STROKE 1.3
#define LEAST_STROKE_SCALE 0.6

enum { PROBE_DASH = 3, ODDS_HEIGHT = 22, POINTER_TIP_LENGTH = 22, COLUMN_PADDING = 9 };
/* In motion, the mark of a cut drops from this far above. */
enum { CUT_MARK_DROP = 46 };
/* A node is painted if a box this many times its size meets the area. */
enum { NODE_REACH = 3 };

/* The edges from a parent overlap at first, so the important ones are painted last. */
typedef enum { EDGES_UNVISITED, EDGES_FINISHED, EDGES_ON_PATH, EDGE_LAYER_COUNT } EdgeLayer;

static EdgeLayer edge_layer(const SceneNode *node) {
    if (node->on_line || node->standing == NODE_ACTIVE)
        return EDGES_ON_PATH;
    return node->standing == NODE_FINISHED ? EDGES_FINISHED : EDGES_UNVISITED;
}

static bool is_being_scored(const Moment *moment, const Scene *scene, const SceneNode *node) {
    return moment->frame.event == EVENT_SCORE && !node->stands_for &&
           node->standing == NODE_FINISHED && is_frames_move(moment, scene, node);
}

static Paint edge_paint(const Theme *theme, const Moment *moment, const SceneNode *node) {
    if (node->on_line)
        return stroked(theme->good, BEST_LINE_STROKE);
    if (node->standing == NODE_ACTIVE || node_is_current(moment, node)) {
        if (node->visit.start_flags & START_PROBE)
            return (Paint){0, theme->table, ACTIVE_STROKE, PROBE_DASH};
        return stroked(theme->accent, ACTIVE_STROKE);
    }
    if (node->standing == NODE_PRUNED) {
        const double width = node->cut_off ? STROKE_THICK : BELOW_CUT_STROKE;
        return while_cut(node, (Paint){0, theme->cut, width, PRUNED_EDGE_DASH},
                         stroked(theme->unreached, 0));
    }
    if (node->standing == NODE_FINISHED && node->chosen)
        return stroked(theme->ink, CHOSEN_STROKE);
    if (node->standing == NODE_FINISHED)
        return stroked(theme->edge, FINISHED_STROKE);
    Paint unreached = stroked(theme->unreached, UNREACHED_STROKE);
    if (node->out_of_reach)
        unreached.dash = OUT_OF_REACH_DASH;
    return unreached;
}

static void paint_edge(Canvas *canvas, const Moment *moment, const Scene *scene,
                       const SceneNode *node) {
    const SceneEdge edge = scene_edge(scene, node);
    const SceneNode *parent = scene_parent(scene, node);
    const Point stem = {edge.from.x, parent->at.y + scene->sizes.height / 2 * scene->scale};
    const Placement before =
        canvas_place(canvas, (Point){0, 0}, 1, fmin(node->opacity, parent->opacity));
    const double stroke_scale = fmax(scene->scale, LEAST_STROKE_SCALE);
    if (is_being_scored(moment, scene, node)) {
        const Paint arrow = stroked(canvas->theme->accent, SCORE_ARROW_STROKE * stroke_scale);
        draw_arrow(canvas, edge.to, edge.from, arrow);
        draw_line(canvas, stem, edge.from, arrow);
    } else {
        Paint paint = edge_paint(canvas->theme, moment, node);
        if (moment->presenter->edge && node_has_own_visit(node))
            paint = moment->presenter->edge(canvas->theme, moment, scene, node, paint);
        paint.width *= stroke_scale;
        paint.dash *= stroke_scale;
        draw_line(canvas, edge.from, edge.to, paint);
        const bool is_first_child = node == &scene->nodes[parent->first_child];
        if (!node->cut_off && (paint.dash == 0 || is_first_child))
            draw_line(canvas, stem, edge.from, paint);
    }
    if (node->cut_off) {
        canvas_place(canvas, (Point){0, -CUT_MARK_DROP * node->uncut * scene->scale}, 1,
                     1 - node->uncut);
        draw_cut_mark(canvas, edge.from, edge.to, cut_place(node), scene->scale,
                      canvas->theme->cut);
    }
    canvas->placement = before;
}

void paint_edge_words(Canvas *canvas, const Game *game, const Scene *scene, const SceneNode *node) {
    if (node->stands_for || !node->has_edge_words)
        return;
    const Theme *theme = canvas->theme;
    const SceneEdge edge = scene_edge(scene, node);
    const double width = 2 * fmin(node->left, node->right) * ODDS_PLACE;
    const Placement before = canvas_place(canvas, point_between(edge.from, edge.to, ODDS_PLACE),
                                          scene->scale, node->opacity);
    const Color color = side_color(theme, scene_parent(scene, node)->state.side);
    draw_pill(canvas, box_around((Point){0, 0}, width, ODDS_HEIGHT),
              on_surface(theme, color, STROKE_THIN), (Type){FONT_BOLD, TYPE_NOTE, color},
              words_on_edge(game, &node->state).text);
    canvas->placement = before;
}

static bool has_cause_pointer(const Moment *moment, const Scene *scene) {
    const bool is_ancestor_in_view =
        moment->cause_depth != moment->depth && moment->cause_depth >= scene->nodes[0].depth;
    return shows_cause(moment) && !scene->sizes.tag_below && is_ancestor_in_view;
}

/* A dotted arrow to the node that is cut, from the ancestor whose bound cuts it. It points down, as
   that is the way that α and β travel. */
static void paint_cause_pointer(Canvas *canvas, const Moment *moment, const Scene *scene) {
    const SceneNode *cut = scene_current(scene, moment);
    const SceneNode *cause = cut;
    while (cause->depth > moment->cause_depth)
        cause = scene_parent(scene, cause);
    const Box tag = side_tag_box(scene, cut);
    const Box far_tag = side_tag_box(scene, cause);
    const double scale = scene->scale;
    const Point tip = {cut->at.x + box_centre(tag).x * scale,
                       cut->at.y + (tag.y - GAP_TINY) * scale};
    const Point start = {cause->at.x + box_centre(far_tag).x * scale,
                         cause->at.y + (far_tag.y + far_tag.h + GAP_TINY) * scale};
    const double stub = fmin(POINTER_TIP_LENGTH * scale, (tip.y - start.y) / 2);
    const Point bend = {start.x, start.y + stub};
    Point corner = {tip.x, tip.y - stub};
    /* A straight arrow from the parent would lie along the edge between them, so it goes across
     * first. */
    if (cause->depth + 1 == cut->depth && tip.x > start.x)
        corner.y = bend.y;
    const Paint dotted = {0, canvas->theme->cut, POINTER_STROKE * scale, POINTER_STROKE * scale};
    const Point points[] = {start, bend, corner};
    draw_lines(canvas, points, COUNT_OF(points), dotted);
    draw_arrow(canvas, corner, tip, dotted);
}

static void paint_around_tree(Canvas *canvas, const Moment *moment, const Scene *scene) {
    if (scene->side.w > 0) {
        draw_box(canvas, scene->side, 0, stroked(canvas->theme->border, STROKE_THIN));
        moment->presenter->paint_column(canvas, moment,
                                        box_inset(scene->side, COLUMN_PADDING, GAP_SMALL));
    }
    if (scene->band.h > 0)
        paint_passes(canvas, moment, scene->band);
    if (scene->cases.h > 0)
        paint_cases(canvas, moment, scene->cases);
    if (scene->strip.h > 0)
        paint_strip(canvas, moment, scene);
}

static bool may_be_seen(const Scene *scene, const SceneNode *node, Box area) {
    const double width = NODE_REACH * (node->left + node->right) * scene->scale;
    const double height = NODE_REACH * scene->sizes.below * scene->scale;
    return boxes_meet(area, box_around(node->at, width, height));
}

void paint_tree(Canvas *canvas, const Moment *moment, const Scene *scene) {
    paint_around_tree(canvas, moment, scene);
    canvas_clip(canvas, scene->area);
    paint_lanes(canvas, moment, scene);
    const Box inside = area_beside_lanes(scene);
    canvas_clip(canvas, inside);
    paint_lights(canvas, moment, scene);
    for (EdgeLayer layer = EDGES_UNVISITED; layer < EDGE_LAYER_COUNT; layer++)
        for (const SceneNode *node = scene->nodes + 1; node < scene_end(scene); node++)
            if (edge_layer(node) == layer && !node->is_left_out)
                paint_edge(canvas, moment, scene, node);
    if (has_cause_pointer(moment, scene))
        paint_cause_pointer(canvas, moment, scene);
    for (const SceneNode *node = scene->nodes; node < scene_end(scene); node++) {
        if (node->is_left_out)
            continue;
        if (node > scene->nodes)
            paint_edge_words(canvas, moment->game, scene, node);
        if (may_be_seen(scene, node, inside))
            paint_node(canvas, moment, scene, node);
    }
    if (moment->motion.frame)
        moment->presenter->paint_motion(canvas, moment, scene);
    canvas_unclip(canvas);
}
