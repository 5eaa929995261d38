#include "plyscope/pictures/slides.h"

static void paint(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = context;
    Moment moment =
        moment_at(slides->study->game, slides->study->trace, slides->frames.items[index]);
    moment.letters = slides->letters;
    paint_slide(canvas, &moment, slides->view, (Camera){.zoom = 1, .whole = slides->whole});
    moment_release(&moment);
}

/* A whole tree takes the same room in every frame, so one frame decides for all. */
static void crop(const Slides *slides, Measurer measurer, Pictures *pictures) {
    Canvas canvas = {0};
    canvas_begin(&canvas, pictures->units.x, pictures->units.y, pictures->theme, measurer);
    Moment moment = moment_at(slides->study->game, slides->study->trace, 0);
    Scene scene = scene_build(&canvas, &moment, (Box){0, 0, canvas.width, canvas.height},
                              (Camera){.zoom = 1, .whole = slides->whole});
    if (scene.whole && scene.side.w == 0 && scene.band.h == 0) {
        const double scale = pictures->width / canvas.width;
        pictures->width = (int)fmin(pictures->width, ceil(scene_natural_size(&scene).x * scale));
        pictures->height = (int)fmin(pictures->height, ceil(scene_natural_size(&scene).y * scale));
        pictures->units = (Point){pictures->width / scale, pictures->height / scale};
    }
    scene_release(&scene);
    moment_release(&moment);
    canvas_release(&canvas);
}

Pictures slides_pictures(const Slides *slides, Measurer measurer) {
    Pictures pictures = {
        .delay = slides->delay,
        .count = slides->frames.count,
        .numbers = slides->frames.items,
        .width = slides->width,
        .height = slides->height,
        .units = layout_size(slides->width, slides->height, slides->view == VIEW_TREE ? 1.2 : 1),
        .theme = &THEMES[slides->theme],
        .paint = paint,
        .context = slides,
    };
    if (slides->view == VIEW_TREE && slides->crops)
        crop(slides, measurer, &pictures);
    pictures.page = slide_page(pictures.width, pictures.height);
    return pictures;
}
