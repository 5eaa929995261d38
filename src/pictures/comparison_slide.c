#include "plyscope/pictures/comparison_slide.h"

#include "plyscope/view/comparison_view.h"
#include "plyscope/view/frame_view.h"

void comparison_unpair(ComparisonSlide *slide) {
    for (size_t i = 0; i < 2; i++) {
        study_free(slide->pair[i]);
        slide->pair[i] = NULL;
    }
}

bool comparison_pair(ComparisonSlide *slide, size_t upper, size_t lower, Progress progress,
                     Error *error) {
    if (!scene_is_small(slide->game))
        return FAIL(error, "two searches can be shown together only on a tree of under 200 nodes");
    comparison_unpair(slide);
    slide->paired[0] = upper;
    slide->paired[1] = lower;
    for (size_t i = 0; i < 2; i++) {
        const Options options =
            contender_options(slide->options, &slide->comparison.contenders[slide->paired[i]]);
        slide->pair[i] = study_run(&options, KEEP_FRAMES, progress, error);
        if (!slide->pair[i]) {
            comparison_unpair(slide);
            return false;
        }
    }
    return true;
}

void paint_comparison_slide(Canvas *canvas, Box box, const ComparisonSlide *slide, Box *rows) {
    /* A phone held sideways has no height for one above the other. */
    const bool is_beside = canvas->is_compact && box.w > 2 * box.h;
    const double half = (is_beside ? box.w : box.h) / 2;
    if (!slide->pair[0])
        paint_comparison(canvas, box, slide->game, &slide->comparison, rows);
    for (size_t i = 0; i < 2 && slide->pair[0]; i++)
        paint_coverage(canvas, (is_beside ? cut_left : cut_top)(&box, half),
                       contender_title(&slide->comparison, slide->paired[i]), slide->pair[i]->game,
                       slide->pair[i]->trace);
}

static void paint(const void *context, size_t index, Canvas *canvas) {
    (void)index;
    const Showing showing = {.title = ((const ComparisonSlide *)context)->title};
    Box box = {0, 0, canvas->width, canvas->height};
    paint_heading(canvas, cut_top(&box, heading_height(canvas, box.w, &showing, false)), &showing,
                  false);
    paint_comparison_slide(canvas, box, context, NULL);
}

Pictures comparison_pictures(const ComparisonSlide *slide, int width, int height, ThemeName theme) {
    return (Pictures){.count = 1,
                      .width = width,
                      .height = height,
                      .units = layout_size(width, height, slide->pair[0] ? 1 : 1.15),
                      .page = slide_page(width, height),
                      .delay = 1000,
                      .theme = &THEMES[theme],
                      .paint = paint,
                      .context = slide};
}
