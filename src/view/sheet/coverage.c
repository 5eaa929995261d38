/* Paints a small tree, and crosses out the nodes that no pass of the search visits. */
#include "plyscope/view/comparison_view.h"
#include "plyscope/view/sheet.h"
#include "plyscope/view/spoken.h"
#include "view/paint/painters.h"

/* The title stands in the corner left of the root, or on a small screen in a row above the tree. */
enum { CORNER_HEIGHT = 48, TITLE_HEIGHT = 26, ROOT_CLEARANCE = 70, TYPE_CAPTION = TYPE_BODY + 3 };
enum { ROW_ABOVE_HEIGHT = 28, SUMMARY_PADDING = 5 };
#define TITLE_SHARE 0.48

static void cover(const Moment *moment, const Scene *scene, size_t index, FrameNumber visit,
                  SheetEntry *entries) {
    const Trace *trace = moment->trace;
    const SceneNode *node = &scene->nodes[index];
    const VisitState ended = visit_state(trace, visit, trace_last(trace));
    entries[index].skipped = false;
    entries[index].boxes[BOX_VALUE] = moment->presenter->outcome(moment, &node->state, &ended);
    for (FrameNumber child = visit_first_child(trace, visit); child != NO_FRAME;
         child = visit_next_sibling(trace, child))
        for (size_t i = node->first_child; i < node->first_child + node->child_count; i++)
            if (scene->nodes[i].state.last == trace_frame(trace, child).move)
                cover(moment, scene, i, child, entries);
}

/* One for each scene node. The caller frees them. */
static SheetEntry *make_entries(const Moment *moment, const Scene *scene) {
    const Trace *trace = moment->trace;
    SheetEntry *entries = allocate(scene->count, sizeof *entries);
    for (size_t i = 0; i < scene->count; i++)
        entries[i].skipped = true;
    for (size_t i = 0; i < trace->passes.count; i++)
        cover(moment, scene, 0, trace->passes.items[i].start, entries);
    for (size_t i = 1; i < scene->count; i++) {
        entries[i].cut = entries[i].skipped && !entries[scene->nodes[i].parent].skipped;
        entries[i].chosen = scene->nodes[i].on_line;
    }
    return entries;
}

static Phrase summary_text(const Scene *scene, const SheetEntry *entries) {
    int skipped = 0;
    for (size_t i = 1; i < scene->count; i++)
        if (entries[i].skipped)
            skipped++;
    return phrase(tr("skips %d of %d nodes"), skipped, (int)scene->count);
}

static void paint_caption(Canvas *canvas, const Scene *scene, Box above, const char *title,
                          const char *summary) {
    const Type bold = {FONT_BOLD, TYPE_CAPTION, canvas->theme->accent};
    const Type plain = {FONT_TEXT, TYPE_NOTE, canvas->theme->ink};
    canvas_say(canvas, sentence("%s: %s", title, summary).text);
    if (canvas->is_compact) {
        Box row = box_inset(above, GAP, 0);
        draw_text_in(canvas, cut_left(&row, row.w * TITLE_SHARE), ALIGN_LEFT, bold, title);
        draw_text_in(canvas, box_inset(row, SUMMARY_PADDING, 0), ALIGN_RIGHT, plain, summary);
        return;
    }
    const Box area = scene->area;
    const double width = scene->nodes[0].at.x - ROOT_CLEARANCE - LANE_WIDTH - area.x;
    Box corner = {area.x + LANE_WIDTH + GAP, area.y + GAP_TIGHT, width, CORNER_HEIGHT};
    draw_text_in(canvas, cut_top(&corner, TITLE_HEIGHT), ALIGN_LEFT, bold, title);
    draw_text_in(canvas, corner, ALIGN_LEFT, plain, summary);
}

void paint_coverage(Canvas *canvas, Box box, const char *title, const Game *game,
                    const Trace *trace, DrawnNodes *drawn) {
    Moment moment = moment_at(game, trace, trace_last(trace));
    const Box above = cut_top(&box, canvas->is_compact ? ROW_ABOVE_HEIGHT : 0);
    Scene scene = scene_build_for_numbers(canvas, &moment, box);
    SheetEntry *entries = make_entries(&moment, &scene);
    paint_sheet_tree(canvas, &moment, &scene, entries, (SheetStyle){0});
    paint_caption(canvas, &scene, above, title, summary_text(&scene, entries).text);
    draw_rule_across(canvas, box, box.y + box.h, canvas->theme->edge);
    for (size_t i = 0; drawn && i < scene.count; i++) {
        const SceneNode *node = &scene.nodes[i];
        const Sentence spoken =
            sentence("%s: %s", spoken_title(&moment, node).text,
                     spoken_entry(&moment, &scene, node, &entries[i], false).text);
        PUSH(*drawn, (DrawnNode){node->state, scene_node_box(&scene, node), spoken});
    }
    free(entries);
    scene_release(&scene);
    moment_release(&moment);
}
