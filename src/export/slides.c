#include "plyscope/export/slides.h"

static void paint(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = context;
    Moment moment =
        moment_at(slides->study->game, slides->study->trace, slides->frames.items[index]);
    moment.letters = slides->letters;
    paint_slide(canvas, &moment, slides->view, (Camera){.zoom = 1, .whole = slides->whole});
    moment_release(&moment);
}

Pictures slides_pictures(const Slides *slides) {
    return (Pictures){
        .count = slides->frames.count,
        .numbers = slides->frames.items,
        .width = slides->width,
        .height = slides->height,
        .units = layout_size(slides->width, slides->height, slides->view == VIEW_TREE ? 1.2 : 1),
        .theme = &THEMES[slides->theme],
        .paint = paint,
        .context = slides,
    };
}
