/* Paints one node of the tree: its board, shape or number, with its outline, value, labels and
   search order; or a stub, which counts hidden siblings. Coordinates are from the node's centre,
   before scaling. */
#include "painters.h"

/* The widths of outlines. */
#define CURRENT_STROKE 4.5
#define BEST_LINE_STROKE 4.0
#define ACTIVE_STROKE 2.8
#define PRUNED_STROKE 1.8
#define UNREACHED_STROKE 1.6
enum { PRUNED_DASH = 5 };

/* A coloured board's thick outline is drawn this far outside the board. A thin line in the
   background colour separates the two. */
#define OUTLINE_OUTSET 1.5
#define SEPARATOR_STROKE 1.6

enum { STUB_PADDING_X = 3, STUB_PADDING_Y = 5, STUB_COUNT_HEIGHT = 21 };

/* The pill above a node that gives its place in the search order. */
enum { ORDER_WIDTH = 30, ORDER_HEIGHT = 19 };
#define MOST_ORDER_SCALE 1.35

typedef struct {
    Canvas *canvas;
    const Moment *moment;
    const Scene *scene;
    const SceneNode *node;
} NodePainter;

static bool is_ghost(const SceneNode *node) {
    return node->standing == NODE_PRUNED && node->note_kind == NOTE_GHOST;
}

/* A ghost's number takes the place of the value that its node never had. */
static bool has_note(const SceneNode *node) {
    const bool is_hidden_leaf = node->is_blank && node->leaf_width > 0;
    return node->note_kind != NOTE_NONE && !is_ghost(node) && !is_hidden_leaf;
}

static bool is_cause(const Moment *moment, const SceneNode *node) {
    return shows_cause(moment) && node->standing == NODE_ACTIVE &&
           node->depth == moment->cause_depth && node->depth < moment->depth;
}

/* While a cutoff is animated, `uncut` falls from 1 to 0: the colours blend from `unreached` to
   `pruned`, and the dashes appear half way. At any other time it is 0. */
Paint while_cut(const SceneNode *node, Paint pruned, Paint unreached) {
    if (node->uncut == 0)
        return pruned;
    Paint between = pruned;
    if (pruned.fill)
        between.fill = color_mix(pruned.fill, unreached.fill, node->uncut);
    between.stroke = color_mix(pruned.stroke, unreached.stroke, node->uncut);
    if (node->uncut >= 0.5)
        between.dash = 0;
    return between;
}

/* The outline shows the node's state by its width or dashes as well as by its colour. */
static Paint outline_of(const NodePainter *painter) {
    const Theme *theme = painter->canvas->theme;
    const SceneNode *node = painter->node;
    if (node->on_line)
        return on_surface(theme, theme->good, BEST_LINE_STROKE);
    if (node_is_current(painter->moment, node))
        return on_surface(theme, theme->accent, CURRENT_STROKE);
    if (is_cause(painter->moment, node))
        return on_surface(theme, theme->cut, ACTIVE_STROKE);
    if (node->standing == NODE_ACTIVE)
        return on_surface(theme, theme->accent, ACTIVE_STROKE);
    if (node->standing == NODE_FINISHED)
        return on_surface(theme, theme->edge, STROKE_NORMAL);
    const Paint unreached = {theme->page, theme->unreached, UNREACHED_STROKE, 0};
    if (is_ghost(node))
        return (Paint){hue_tint(theme, HUE_GOOD), theme->good, PRUNED_STROKE, PRUNED_DASH};
    if (node->standing == NODE_PRUNED) {
        const Paint pruned = {theme_tint(theme, theme->cut), theme->cut, PRUNED_STROKE,
                              PRUNED_DASH};
        return while_cut(node, pruned, unreached);
    }
    if (node->out_of_reach)
        return (Paint){0, unreached.stroke, unreached.width, OUT_OF_REACH_DASH};
    return unreached;
}

/* A leaf's note stands above it, so that its letter stays. */
static Box leaf_note_box(const Scene *scene, const SceneNode *leaf) {
    const double top = node_figure(scene, leaf).y - LEAF_LABEL_GAP / 2.0 - CAPTION_HEIGHT;
    return (Box){-leaf->left, top, 2 * leaf->left, CAPTION_HEIGHT};
}

void paint_names(Canvas *canvas, const Moment *moment, const Scene *scene, const SceneNode *node) {
    const Game *game = moment->game;
    const Box box = node_figure(scene, node);
    const Type type = {FONT_TEXT, TYPE_NOTE, canvas->theme->ink};
    const double label_width = side_label_width(canvas, side_label(moment, scene, node).text);
    const Box under = {-node->left, box.y + box.h + LEAF_LABEL_GAP, 2 * node->left, CAPTION_HEIGHT};
    if (node->leaf_width > 0 && has_note(node))
        paint_note(canvas, moment, node, leaf_note_box(scene, node));
    if (node->leaf_width > 0)
        draw_text_in(canvas, under, ALIGN_CENTRE, (Type){FONT_TEXT, TYPE_BODY, type.color},
                     label_on_node(game, &node->state));
    else if (label_width > 0)
        draw_text_in(canvas, (Box){box.x - TAG_GAP - label_width, box.y, label_width, box.h},
                     ALIGN_RIGHT, type, side_label(moment, scene, node).text);
    else if (moment->look->names_moves && node->depth > 0)
        draw_text_in(canvas, (Box){box.x, -scene->sizes.above, box.w, CAPTION_HEIGHT}, ALIGN_CENTRE,
                     (Type){FONT_BOLD, TYPE_NOTE, type.color},
                     last_move_caption(game, &node->state).text);
}

/* The player whose move led to `state`. */
static uint32_t previous_player(const Game *game, const State *state) {
    return (game_mover(game, state) + game_players(game) - 1) % game_players(game);
}

static void paint_number(const NodePainter *painter) {
    Canvas *canvas = painter->canvas;
    const Theme *theme = canvas->theme;
    const Moment *moment = painter->moment;
    const Game *game = moment->game;
    const SceneNode *node = painter->node;
    const Box box = node_figure(painter->scene, node);
    const bool is_scored =
        node->standing == NODE_FINISHED || (moment->presenter->grows && node_is_visited(node));
    Paint paint = outline_of(painter);
    Type type = {FONT_BOLD, TYPE_NUMBER * node->number_scale, theme->muted};
    if (is_scored) {
        /* A scored leaf is a solid box. If its outline is thick, the outline's colour fills it. */
        const bool is_highlighted = paint.width > STROKE_THICK;
        paint.fill = is_highlighted ? paint.stroke : theme->ink;
        paint.stroke = node->visit.answered ? theme->table : paint.fill;
        type.color = theme->on_strong;
    } else if (is_ghost(node)) {
        type.color = theme->good;
    } else if (node->standing == NODE_PRUNED) {
        type.color = color_mix(theme->cut, theme->muted, node->uncut);
    }
    paint.width = fmin(paint.width, STROKE_HEAVY);
    draw_box(canvas, box, CORNER_SMALL, paint);
    mark_solid(canvas);
    if (node->is_blank)
        draw_text_in(canvas, box, ALIGN_CENTRE, type, "?");
    else if (is_ghost(node) && node->is_asked_about)
        draw_text_in(canvas, box, ALIGN_CENTRE, type, value_display(node->note.value).text);
    else if (game_players(game))
        draw_tuple(canvas, box, type, game_tuple(game, &node->state, NULL, 0),
                   previous_player(game, &node->state));
    else
        draw_text_in(canvas, box, ALIGN_CENTRE, type,
                     look_score(moment->look, game, &node->state).text);
}

static void paint_value(const NodePainter *painter, Box room) {
    const SceneNode *node = painter->node;
    if (node_is_visited(node))
        painter->moment->presenter->paint_value(painter->canvas, painter->moment, node, room);
    else if (is_ghost(node))
        paint_note(painter->canvas, painter->moment, node, room);
    else if (node->cut_off && !node->child_count)
        draw_text_in(painter->canvas, room, ALIGN_CENTRE,
                     (Type){FONT_BOLD, TYPE_LABEL,
                            color_faded(painter->canvas->theme->cut, 1 - node->uncut)},
                     tr("pruned"));
}

/* The count of visits hidden under the node: "12 hidden", or "↓12". All nodes use the same form,
   the longer one if the scene's largest count fits in `room`. */
static Phrase folded_text(const NodePainter *painter, Type type, double room) {
    const Scene *scene = painter->scene;
    size_t most = 0;
    for (size_t i = 0; i < scene->count; i++)
        most = GREATER(most, scene->nodes[i].folded);
    const Phrase longest = phrase(tr("%s hidden"), count_text(most).text);
    const Phrase count = count_text(painter->node->folded);
    if (text_width(painter->canvas, type, longest.text) <= room)
        return phrase(tr("%s hidden"), count.text);
    return phrase("↓%s", count.text);
}

static void paint_caption(const NodePainter *painter, Box room) {
    const Theme *theme = painter->canvas->theme;
    const SceneNode *node = painter->node;
    const Type type = {FONT_TEXT, TYPE_SMALL, theme->muted};
    if (node->folded)
        draw_text_in(painter->canvas, room, ALIGN_CENTRE, type,
                     folded_text(painter, type, room.w).text);
    else if (node->standing == NODE_FINISHED && node->visit.answered && !painter->scene->whole)
        draw_text_in(painter->canvas, room, ALIGN_CENTRE,
                     (Type){FONT_BOLD, TYPE_SMALL, theme->table}, tr("table"));
}

static const char *stub_word(NodeStanding standing) {
    if (standing == NODE_PRUNED)
        return tr("pruned");
    return standing == NODE_FINISHED ? tr("done") : tr("more");
}

static void paint_stub(const NodePainter *painter) {
    Canvas *canvas = painter->canvas;
    const SceneNode *node = painter->node;
    const Color ink = node->standing == NODE_PRUNED ? canvas->theme->cut : canvas->theme->muted;
    const Box box = node_figure(painter->scene, node);
    draw_box(canvas, box, CORNER_LARGE, outline_of(painter));
    mark_solid(canvas);
    Box rows = box_inset(box, STUB_PADDING_X, STUB_PADDING_Y);
    draw_text_in(canvas, cut_top(&rows, STUB_COUNT_HEIGHT), ALIGN_CENTRE,
                 (Type){FONT_BOLD, TYPE_BODY, ink}, count_text(node->stands_for).text);
    draw_text_in(canvas, rows, ALIGN_CENTRE, (Type){FONT_TEXT, TYPE_SMALL, ink},
                 stub_word(node->standing));
}

static void paint_shape(const NodePainter *painter, Box box, Paint outline) {
    const Moment *moment = painter->moment;
    const SceneNode *node = painter->node;
    if (node->is_blank && !moment->look->is_number) {
        draw_box(painter->canvas, box, CORNER, outline);
        mark_solid(painter->canvas);
        return;
    }
    const BoardStyle style = {.letters = moment->letters,
                              .faded = !node_is_visited(node) && !node->on_line && !is_ghost(node),
                              .numbered = node_is_current(moment, node) && !node->visit.leaf};
    moment->look->paint_node(moment->look, painter->canvas, box, moment->game, &node->state,
                             outline, style);
    if (node_is_current(moment, node))
        paint_feature_marks(painter->canvas, moment, box);
}

/* A box in a node's own units, on the canvas. */
static Box placed_box(const Scene *scene, const SceneNode *node, Box box) {
    return (Box){node->at.x + box.x * scene->scale, node->at.y + box.y * scene->scale,
                 box.w * scene->scale, box.h * scene->scale};
}

static bool is_taken(const NodePainter *painter, Box box) {
    const Scene *scene = painter->scene;
    const Box placed = placed_box(scene, painter->node, box);
    for (const SceneNode *other = painter->node + 1; other < scene_end(scene); other++) {
        if (node_has_tag(painter->moment, scene, other) &&
            boxes_meet(placed, placed_box(scene, other, side_tag_box(scene, other))))
            return true;
        if (other->leaf_width > 0 && has_note(other) &&
            boxes_meet(placed, placed_box(scene, other, leaf_note_box(scene, other))))
            return true;
    }
    return false;
}

/* A tag or a leaf's note in the next row may rise to where the note would be. The note then has its
   usual size, and steps aside; where even that fails it is left out. */
static void paint_note_below(const NodePainter *painter) {
    const SceneNode *node = painter->node;
    const NodeSizes *sizes = &painter->scene->sizes;
    const double top = node_below(painter->scene, node) + GAP_TINY;
    const double width = sizes->value_width;
    const Box places[] = {{-width * node->number_scale / 2, top, width * node->number_scale,
                           CAPTION_HEIGHT * node->number_scale},
                          {-width / 2, top, width, CAPTION_HEIGHT},
                          {-width / 4, top, width, CAPTION_HEIGHT},
                          {-width * 3 / 4, top, width, CAPTION_HEIGHT}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (!is_taken(painter, places[i])) {
            paint_note(painter->canvas, painter->moment, node, places[i]);
            return;
        }
    }
}

static void paint_inner(const NodePainter *painter) {
    Canvas *canvas = painter->canvas;
    const Moment *moment = painter->moment;
    const SceneNode *node = painter->node;
    const NodeSizes *sizes = &painter->scene->sizes;
    const Box box = box_around((Point){0, 0}, sizes->width, sizes->height);
    const Paint outline = outline_of(painter);
    paint_shape(painter, box, outline);
    /* An outline is hard to see against a board of a similar colour, so a gap separates them. */
    if (moment->look->shown_large && outline.width > STROKE_HEAVY) {
        draw_box(canvas, box_inset(box, -OUTLINE_OUTSET, -OUTLINE_OUTSET), CORNER,
                 stroked(outline.stroke, outline.width));
        draw_box(canvas, box_inset(box, 1, 1), CORNER_SMALL,
                 stroked(canvas->theme->surface, SEPARATOR_STROKE));
    }
    const double room = sizes->value_width + NODE_GAP / 2.0 - GAP_TINY;
    const Placement before =
        canvas_place(canvas, (Point){0, sizes->below - PILL_HEIGHT}, node->number_scale, 1);
    paint_value(painter, (Box){-room / 2, 0, room, PILL_HEIGHT});
    canvas->placement = before;
    const bool is_note = has_note(node);
    if (is_note && !sizes->tag_below)
        paint_note_below(painter);
    if (!is_note && !is_under_tag(canvas, moment, painter->scene, node))
        paint_caption(painter,
                      (Box){-room / 2, sizes->below + GAP_TINY, room, CAPTION_HEIGHT - GAP_TINY});
    if (node_has_tag(moment, painter->scene, node))
        paint_tag(canvas, moment, painter->scene, node);
}

static bool row_above_has_note(const Scene *scene, const SceneNode *node) {
    for (const SceneNode *other = scene->nodes; other < node; other++)
        if (other->depth + 1 == node->depth && has_note(other))
            return true;
    return false;
}

/* When children are not searched from left to right, each shows its place in the order, as "#2". */
static bool shows_search_order(const NodePainter *painter) {
    const SceneNode *node = painter->node;
    if (!node->turn || painter->moment->trace->method.order == ORDER_NATURAL)
        return false;
    if (node->has_edge_words || has_note(node) || row_above_has_note(painter->scene, node))
        return false;
    return scene_parent(painter->scene, node)->child_count > 1;
}

static void paint_search_order(const NodePainter *painter) {
    Canvas *canvas = painter->canvas;
    const Theme *theme = canvas->theme;
    const SceneNode *node = painter->node;
    const double figure = node_figure(painter->scene, node).w;
    double scale = fmin(node->number_scale, MOST_ORDER_SCALE);
    /* A tag that is not lowered may rise beside this pill, so keep the pill to the shape's
       width. */
    if (!node->low_tag)
        scale = fmin(scale, figure / ORDER_WIDTH);
    if (canvas->is_compact)
        scale = fmax(scale, 1);
    const double width = fmax(figure / scale, ORDER_WIDTH);
    const Placement before =
        canvas_place(canvas, (Point){0, -painter->scene->sizes.above}, scale, 1);
    draw_pill(canvas, (Box){-width / 2, -(ORDER_HEIGHT + GAP_TINY), width, ORDER_HEIGHT},
              on_surface(theme, theme->faint, STROKE_THIN),
              (Type){FONT_BOLD, TYPE_SMALL, theme->muted}, phrase("#%u", node->turn).text);
    canvas->placement = before;
}

/* At the top left of a board, and on the left side of a triangle. */
static Point pin_place(const NodePainter *painter) {
    const Box figure = node_figure(painter->scene, painter->node);
    const bool points_up =
        painter->moment->look->is_number && painter->node->state.side == SIDE_MAX;
    if (points_up && painter->node->leaf_width == 0)
        return (Point){figure.x / 2, 0};
    return (Point){figure.x + GAP_TIGHT, figure.y + GAP_TINY};
}

void paint_node(Canvas *canvas, const Moment *moment, const Scene *scene, const SceneNode *node) {
    const NodePainter painter = {canvas, moment, scene, node};
    const Placement before = canvas_place(canvas, node->at, scene->scale, node->opacity);
    if (node->stands_for) {
        paint_stub(&painter);
    } else {
        /* Only a typed tree's leaf has a `leaf_width`. It is drawn as a number in a box. */
        if (node->leaf_width > 0)
            paint_number(&painter);
        else
            paint_inner(&painter);
        paint_names(canvas, moment, scene, node);
        if (shows_search_order(&painter))
            paint_search_order(&painter);
        if (node->is_pinned)
            paint_pin(canvas, pin_place(&painter));
    }
    canvas->placement = before;
}
