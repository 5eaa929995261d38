/* A frame as an exported picture. */
#include "view/paint/painters.h"

const char *const VIEW_NAMES[] = {"full", "tree", "lecture", NULL};
const char *const PART_NAMES[] = {"line", "code", "counts", "reason", NULL};

void paint_slide(Canvas *canvas, const Moment *moment, ViewKind view, Camera camera) {
    Box area = {0, 0, canvas->width, canvas->height};
    const Stage stage = stage_in(canvas, area, &moment->showing);
    const Showing caption = {.caption = moment->showing.caption};
    const Box header = cut_top(&area, view == VIEW_FULL ? 50 : 0);
    const Box footer = cut_bottom(&area, view == VIEW_FULL ? 46 : 0);
    const Box panel = cut_right(&area, view == VIEW_FULL ? panel_width(canvas) : 0);
    const Showing *above = view == VIEW_FULL ? &caption : &moment->showing;
    const bool is_large = view == VIEW_TREE;
    const Box heading = cut_top(&area, heading_height(canvas, area.w, above, is_large));
    Scene scene = scene_build(canvas, moment, view == VIEW_LECTURE ? stage.tree : area, camera);
    paint_tree(canvas, moment, &scene);
    scene_release(&scene);
    if (view == VIEW_LECTURE)
        paint_stage_around_tree(canvas, moment, &stage, false);
    else
        paint_heading(canvas, heading, above, is_large);
    if (view != VIEW_FULL)
        return;
    paint_panel(canvas, moment, panel, false);
    paint_bar(canvas, header, false);
    paint_bar(canvas, footer, true);
    Box title = box_inset(header, 18, 0);
    draw_text_in(canvas, cut_right(&title, 270), ALIGN_RIGHT,
                 (Type){FONT_BOLD, TYPE_BODY, canvas->theme->muted}, frame_caption(moment).text);
    draw_text_in(canvas, title, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_BODY + 2, canvas->theme->ink},
                 search_title(moment).text);
    paint_timeline(canvas, moment, box_inset(footer, 22, 12));
}
