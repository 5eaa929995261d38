#include "plyscope/pictures/slides.h"

/* The tree alone is drawn with larger units. */
static Point units_of(const Slides *slides) {
    return layout_size(slides->width, slides->height, slides->view == VIEW_TREE ? 1.2 : 1);
}

static size_t page_count(const Slides *slides) {
    return slides->study ? slides->frames.count : 1;
}

static void paint(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = context;
    if (!slides->study) {
        paint_text_slide(canvas, (Box){0, 0, canvas->width, canvas->height}, &slides->showing);
        return;
    }
    Moment moment =
        moment_at(slides->study->game, slides->study->trace, slides->frames.items[index]);
    moment.letters = slides->letters;
    moment.showing = slides->showing;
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
        .count = page_count(slides),
        .numbers = slides->frames.items,
        .width = slides->width,
        .height = slides->height,
        .units = units_of(slides),
        .theme = &THEMES[slides->theme],
        .paint = paint,
        .context = slides,
    };
    if (slides->study && slides->view == VIEW_TREE && slides->crops && !slides->showing.title)
        crop(slides, measurer, &pictures);
    pictures.page = slide_page(pictures.width, pictures.height);
    return pictures;
}

static void paint_in_deck(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = ((const Deck *)context)->parts.items;
    for (; index >= page_count(slides); slides++)
        index -= page_count(slides);
    canvas->theme = &THEMES[slides->theme];
    paint(slides, index, canvas);
}

Pictures deck_pictures(const Deck *deck, Measurer measurer) {
    Pictures pictures = slides_pictures(deck->parts.items, measurer);
    if (deck->parts.count == 1)
        return pictures;
    for (size_t i = 1; i < deck->parts.count; i++)
        pictures.count += page_count(&deck->parts.items[i]);
    pictures.units = layout_size(pictures.width, pictures.height, 1);
    pictures.numbers = NULL;
    pictures.paint = paint_in_deck;
    pictures.context = deck;
    return pictures;
}

void deck_release(Deck *deck) {
    for (size_t i = 0; i < deck->parts.count; i++)
        RELEASE(deck->parts.items[i].frames);
    for (size_t i = 0; i < deck->studies.count; i++)
        study_free(deck->studies.items[i]);
    RELEASE(deck->parts);
    RELEASE(deck->studies);
    release_texts(&deck->texts);
}
