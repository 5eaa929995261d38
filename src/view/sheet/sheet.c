/* Paints a sheet's tree: boxes under each node, what is written in them, and the marking. */
#include "plyscope/view/sheet.h"

#include "view/paint/painters.h"

#include <math.h>

enum { CHOSEN_STROKE = 4, SKIPPED_DASH = 4 };
#define CUT_MARK_SCALE 1.2
#define HANDLE_RADIUS 4.5
#define HANDLE_STROKE 1.3

enum { BOX_CORNER = 5, BOX_PADDING = 3, BOX_NAME_WIDTH = 14 };

/* A verdict's badge, and where it stands: from a box's top right corner, or from a cut. */
enum { BADGE_RADIUS = 9, BADGE_CORNER = 2, BADGE_INSET = 7, BADGE_RISE = 5, BADGE_BESIDE_CUT = 20 };
#define BADGE_BELOW_CUT 0.24

const char *const BOX_NAMES[BOX_KINDS] = {"v", "α", "β"};

typedef struct {
    Canvas *canvas;
    const Moment *moment;
    const Scene *scene;
    SheetStyle style;
} SheetPainter;

static Color verdict_color(const Theme *theme, Verdict verdict, Color unmarked) {
    if (verdict == UNMARKED)
        return unmarked;
    return verdict == MARKED_RIGHT ? theme->good : theme->cut;
}

/* A badge never shrinks with the tree, as only its colour could then be seen. */
static void paint_verdict(Canvas *canvas, Point at, Verdict verdict) {
    static const char *const signs[] = {
        [MARKED_RIGHT] = "✓", [MARKED_WRONG] = "✗", [MARKED_MISSED] = "!"};
    const Theme *theme = canvas->theme;
    if (verdict == UNMARKED)
        return;
    const int layer = canvas->layer;
    const Placement before = canvas_place(canvas, at, fmax(1, 1 / canvas->placement.scale), 1);
    const Paint paint = {verdict_color(theme, verdict, 0), theme->surface, STROKE_NORMAL, 0};
    const Point centre = {0, 0};
    canvas->layer = DECORATION_LAYER;
    if (verdict == MARKED_RIGHT)
        draw_circle(canvas, centre, BADGE_RADIUS, paint);
    else
        draw_box(canvas, box_around(centre, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS), BADGE_CORNER,
                 paint);
    draw_text(canvas, centre, ALIGN_CENTRE, (Type){FONT_BOLD, LEAST_TYPE, theme->on_strong},
              signs[verdict]);
    canvas->placement = before;
    canvas->layer = layer;
}

/* The badge avoids a cut's mark: it stands further down the edge, or beside the mark if the edge
   has odds on it. */
static void paint_cut_verdict(const SheetPainter *sheet, const SceneNode *node,
                              const SheetEntry *entry) {
    const SceneEdge edge = scene_edge(sheet->scene, node);
    double place = cut_place(node);
    Point offset = {0, 0};
    if (entry->cut && node->has_edge_words)
        offset.x = copysign(BADGE_BESIDE_CUT, edge.to.x - edge.from.x);
    else if (entry->cut && node->drop > 0)
        offset.y = node->drop;
    else if (entry->cut)
        place += BADGE_BELOW_CUT;
    const Placement before = canvas_place(sheet->canvas, point_between(edge.from, edge.to, place),
                                          sheet->scene->scale, 1);
    paint_verdict(sheet->canvas, offset, entry->cut_verdict);
    sheet->canvas->placement = before;
}

static void paint_edge(const SheetPainter *sheet, const SceneNode *node, const SheetEntry *entry) {
    Canvas *canvas = sheet->canvas;
    const Theme *theme = canvas->theme;
    const SceneEdge edge = scene_edge(sheet->scene, node);
    const double place = cut_place(node);
    const double scale = sheet->scene->scale;
    const Color color =
        verdict_color(theme, entry->cut_verdict, entry->skipped ? theme->cut : theme->edge);
    Paint line = stroked(color, STROKE_NORMAL * scale);
    if (entry->chosen)
        line.width = CHOSEN_STROKE * scale;
    if (entry->skipped)
        line.dash = PRUNED_EDGE_DASH * scale;
    draw_line(canvas, edge.from, edge.to, line);
    if (node->drop > 0)
        draw_line(canvas, edge.to, (Point){edge.to.x, edge.to.y + node->drop * scale}, line);
    if (entry->cut)
        draw_cut_mark(canvas, edge.from, edge.to, place, CUT_MARK_SCALE * scale, color);
    else if (sheet->style.has_handles && !entry->skipped)
        draw_circle(canvas, point_between(edge.from, edge.to, place), HANDLE_RADIUS * scale,
                    on_surface(theme, theme->edge, HANDLE_STROKE * scale));
    paint_cut_verdict(sheet, node, entry);
}

/* A box shows its name (v, α or β) only when the node has all three boxes. */
static void paint_box(const SheetPainter *sheet, Box box, Paint paint, AnswerBox kind,
                      const SheetEntry *entry) {
    Canvas *canvas = sheet->canvas;
    const bool is_stacked = sheet->style.has_windows;
    const Verdict verdict = entry->box_verdicts[kind];
    const Type bold = {FONT_BOLD, TYPE_BODY, canvas->theme->ink};
    const Type plain = {FONT_TEXT, TYPE_NOTE, canvas->theme->ink};
    Point badge = {box.x + box.w - BADGE_INSET, box.y - BADGE_RISE};
    draw_box(canvas, box, is_stacked ? 0 : BOX_CORNER, paint);
    mark_solid(canvas);
    box = box_inset(box, BOX_PADDING, 0);
    if (is_stacked) {
        const Box name = cut_left(&box, BOX_NAME_WIDTH);
        /* Stacked boxes have no free corner, so a badge takes the place of the name. */
        badge = (Point){name.x + BOX_PADDING, box_centre(name).y};
        if (verdict == UNMARKED)
            draw_text_in(canvas, name, ALIGN_LEFT,
                         (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->muted}, BOX_NAMES[kind]);
    }
    draw_text_in(canvas, box, ALIGN_CENTRE, kind == BOX_VALUE ? bold : plain,
                 entry->boxes[kind].text);
    paint_verdict(canvas, badge, verdict);
}

static Paint box_paint(const Theme *theme, const SheetEntry *entry, AnswerBox box) {
    if (entry->selected && entry->selected_box == box)
        return on_surface(theme, theme->accent, STROKE_HEAVY);
    const Verdict verdict = entry->box_verdicts[box];
    const Color unmarked = entry->skipped ? theme->unreached : theme->edge;
    const double width = verdict == UNMARKED ? STROKE_THIN : STROKE_THICK;
    Paint paint = on_surface(theme, verdict_color(theme, verdict, unmarked), width);
    if (entry->skipped)
        paint.dash = SKIPPED_DASH;
    return paint;
}

static Box room_under_figure(const NodeSizes *sizes) {
    const double top = sizes->height / 2 + PILL_GAP;
    return (Box){-sizes->value_width / 2, top, sizes->value_width, sizes->below - top};
}

AnswerBox sheet_box_at(const Scene *scene, const SceneNode *node, Point at) {
    const double down = (at.y - node->at.y) / scene->scale - room_under_figure(&scene->sizes).y;
    return (AnswerBox)CLAMPED((int)(down / PILL_HEIGHT), BOX_VALUE, BOX_BETA);
}

static void paint_boxes(const SheetPainter *sheet, const SheetEntry *entry) {
    const AnswerBox last = sheet->style.has_windows ? BOX_BETA : BOX_VALUE;
    Box rows = room_under_figure(&sheet->scene->sizes);
    for (AnswerBox box = BOX_VALUE; box <= last; box++)
        paint_box(sheet, cut_top(&rows, PILL_HEIGHT), box_paint(sheet->canvas->theme, entry, box),
                  box, entry);
}

Phrase sheet_leaf_text(const Moment *moment, const State *leaf, Value score) {
    if (look_is_number(moment->look, moment->game, leaf))
        return look_score(moment->look, moment->game, leaf);
    if (moment->look->is_number)
        return value_display(score);
    return value_display(score * shown_sign(moment, leaf));
}

static void paint_score_under_leaf(const SheetPainter *sheet, const State *leaf) {
    const Game *game = sheet->moment->game;
    const Phrase score = sheet_leaf_text(sheet->moment, leaf, game->rules->score(game, leaf));
    Box row = room_under_figure(&sheet->scene->sizes);
    row.h = PILL_HEIGHT;
    draw_text_in(sheet->canvas, row, ALIGN_CENTRE,
                 (Type){FONT_BOLD, TYPE_BODY, sheet->canvas->theme->ink},
                 phrase("%s%s", game->uses_givens ? "h=" : "", score.text).text);
}

static Paint outline_of(const Theme *theme, const SceneNode *node, const SheetEntry *entry) {
    Paint outline = on_surface(theme, theme->edge, STROKE_NORMAL);
    if (entry->skipped)
        outline = (Paint){theme_tint(theme, theme->cut), theme->cut, STROKE_NORMAL, SKIPPED_DASH};
    if (entry->is_asked_about)
        outline =
            (Paint){theme_tint(theme, theme->accent), theme->accent, STROKE_THICK, outline.dash};
    if (entry->selected && !node->child_count)
        outline = (Paint){outline.fill, theme->accent, STROKE_HEAVY, outline.dash};
    return outline;
}

static void paint_entry(const SheetPainter *sheet, const SceneNode *node, const SheetEntry *entry) {
    Canvas *canvas = sheet->canvas;
    const Placement before = canvas_place(canvas, node->at, sheet->scene->scale, 1);
    paint_figure(canvas, sheet->moment, &node->state, node_figure(sheet->scene, node),
                 outline_of(canvas->theme, node, entry));
    paint_names(canvas, sheet->moment, sheet->scene, node);
    if (node->child_count)
        paint_boxes(sheet, entry);
    else if (node->leaf_width == 0)
        paint_score_under_leaf(sheet, &node->state);
    canvas->placement = before;
}

void paint_sheet_tree(Canvas *canvas, const Moment *moment, const Scene *scene,
                      const SheetEntry *entries, SheetStyle style) {
    const SheetPainter sheet = {canvas, moment, scene, style};
    canvas_clip(canvas, scene->area);
    paint_lanes(canvas, moment, scene);
    if (canvas->is_compact)
        canvas_clip(canvas, area_beside_lanes(scene));
    for (size_t i = 1; i < scene->count; i++) {
        paint_edge(&sheet, &scene->nodes[i], &entries[i]);
        paint_edge_words(canvas, moment->game, scene, &scene->nodes[i]);
    }
    for (size_t i = 0; i < scene->count; i++)
        paint_entry(&sheet, &scene->nodes[i], &entries[i]);
    canvas_unclip(canvas);
}
