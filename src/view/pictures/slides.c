/* Turns chosen frames into a series of pictures, with an animation's pictures between them. */
#include "plyscope/view/pictures/slides.h"

#include "plyscope/graphics/highlights.h"
#include "plyscope/view/caption.h"
#include "plyscope/view/narration.h"

#include <string.h>

/* The tree alone is drawn with larger units. */
#define TREE_TEXT_SIZE 1.2

void slides_suit_format(Slides *slides, Format format) {
    slides->leaves_title_out = FORMATS[format].sets_titles;
    if (FORMATS[format].keeps_size)
        slides->crops = false;
}

static Point units_of(const Slides *slides) {
    const double text_size = slides->view == VIEW_TREE ? TREE_TEXT_SIZE : 1;
    return layout_size(slides->width, slides->height, text_size);
}

static size_t pages_to_a_frame(const Slides *slides) {
    const bool can_move = slides->view != VIEW_MAP && slides->view != VIEW_POSITION;
    return slides->moves && can_move ? PICTURES_BETWEEN + 1 : 1;
}

static size_t page_count(const Slides *slides) {
    if (!slides->study || slides->comparison)
        return 1;
    if (!slides->frames.count)
        return 0;
    return (slides->frames.count - 1) * pages_to_a_frame(slides) + 1;
}

static bool is_between(const void *context, size_t index) {
    return index % pages_to_a_frame(context) != 0;
}

static PictureHeading heading(const void *context, size_t index) {
    const Slides *slides = context;
    const char *title = slides->view_options.title;
    /* A format that sets the title would have only a formula's plain reading. */
    const bool is_plain = !title || same_text(title, drawn_title(&slides->view_options));
    return (PictureHeading){.title = text_or_empty(title),
                            .is_left_out = slides->leaves_title_out && slides->study && is_plain,
                            .begins_scene = index == 0};
}

static ViewOptions options_painted(const Slides *slides) {
    ViewOptions options = slides->view_options;
    if (heading(slides, 0).is_left_out)
        options.title = NULL;
    return options;
}

static Moment moment_shown(const Slides *slides, FrameNumber frame) {
    Moment moment = moment_at(slides->study->game, slides->study->trace, frame);
    moment.letters = slides->letters;
    moment.view_options = options_painted(slides);
    return moment;
}

static void paint(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = context;
    const ViewOptions options = options_painted(slides);
    if (!slides->study) {
        paint_text_slide(canvas, (Box){0, 0, canvas->width, canvas->height}, &options);
        return;
    }
    if (slides->comparison) {
        Box box = {0, 0, canvas->width, canvas->height};
        const double height = heading_height(canvas, box.w, &options, true);
        paint_heading(canvas, cut_top(&box, height), &options, true);
        paint_comparison_slide(canvas, box, slides->comparison, NULL);
        return;
    }
    const size_t pages = pages_to_a_frame(slides);
    const size_t reached = index / pages;
    const size_t pages_past = index % pages;
    FrameNumber frame = slides->frames.items[reached];
    Glide glide = STILL;
    if (pages_past > 0) {
        glide = (Glide){.from = frame, .part = (double)pages_past / (double)pages};
        frame = slides->frames.items[reached + 1];
    }
    Moment moment = moment_shown(slides, frame);
    moment.motion = motion_between(moment.trace, glide.from, frame, glide.part);
    paint_slide(canvas, &moment, slides->view, (Camera){.zoom = 1, .whole = slides->whole}, glide);
    moment_release(&moment);
}

static void say_unless_said(Canvas *canvas, const char *text) {
    if (!strstr(buffer_text(&canvas->prose), without_highlights(text).text))
        canvas_say(canvas, text);
}

/* The tree and the map show no story, and a lecture usually only its headline. */
static void complete_story(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = context;
    const bool shows_a_step = slides->study && !slides->comparison && slides->view != VIEW_POSITION;
    if (!shows_a_step)
        return;
    Moment moment = moment_shown(slides, slides->frames.items[index / pages_to_a_frame(slides)]);
    const Narration story = narrate(&moment);
    say_unless_said(canvas, story.lead.text);
    say_unless_said(canvas, story.headline.text);
    say_unless_said(canvas, story.body.text);
    moment_release(&moment);
}

/* Shrinks the pictures to fit a whole tree. It takes the same room in every frame, so only the
   first frame is measured. */
static void crop(const Slides *slides, Measurer measurer, Pictures *pictures) {
    Canvas canvas = {0};
    canvas_begin(&canvas, pictures->units.x, pictures->units.y, pictures->theme, measurer);
    Moment moment = moment_at(slides->study->game, slides->study->trace, 0);
    Scene scene = scene_build(&canvas, &moment, (Box){0, 0, canvas.width, canvas.height},
                              (Camera){.zoom = 1, .whole = slides->whole});
    if (scene.whole && scene.side.w == 0 && scene.band.h == 0) {
        const double scale = pictures->width / canvas.width;
        const Point needed = scene_natural_size(&scene);
        pictures->width = (int)fmin(pictures->width, ceil(needed.x * scale));
        pictures->height = (int)fmin(pictures->height, ceil(needed.y * scale));
        pictures->units = (Point){pictures->width / scale, pictures->height / scale};
    }
    scene_release(&scene);
    moment_release(&moment);
    canvas_release(&canvas);
}

/* A title or a question's bar needs the picture's whole width. */
static bool has_only_tree(const Slides *slides) {
    const ViewOptions *options = &slides->view_options;
    return !options->title && !options->inquiry && !game_has_what_if(slides->study->game);
}

Pictures slides_pictures(const Slides *slides, Measurer measurer) {
    Pictures pictures = {
        .delay = slides->delay,
        .count = page_count(slides),
        .numbers = slides->moves ? NULL : slides->frames.items,
        .width = slides->width,
        .height = slides->height,
        .units = units_of(slides),
        .theme = &THEMES[slides->theme],
        .is_between = is_between,
        .paint = paint,
        .heading = heading,
        .complete_story = complete_story,
        .context = slides,
    };
    if (slides->study && slides->view == VIEW_TREE && slides->crops && has_only_tree(slides))
        crop(slides, measurer, &pictures);
    pictures.page = slide_page(pictures.width, pictures.height);
    return pictures;
}

/* The part of the deck that has picture `*index`, which becomes an index within that part. */
static const Slides *part_of(const Deck *deck, size_t *index) {
    const Slides *slides = deck->parts.items;
    while (*index >= page_count(slides)) {
        *index -= page_count(slides);
        slides++;
    }
    return slides;
}

static bool is_between_in_deck(const void *context, size_t index) {
    const Slides *slides = part_of(context, &index);
    return is_between(slides, index);
}

static void paint_in_deck(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = part_of(context, &index);
    canvas->theme = &THEMES[slides->theme];
    paint(slides, index, canvas);
}

static PictureHeading heading_in_deck(const void *context, size_t index) {
    const Slides *slides = part_of(context, &index);
    return heading(slides, index);
}

static void complete_story_in_deck(const void *context, size_t index, Canvas *canvas) {
    const Slides *slides = part_of(context, &index);
    complete_story(slides, index, canvas);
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
    pictures.heading = heading_in_deck;
    pictures.complete_story = complete_story_in_deck;
    pictures.is_between = is_between_in_deck;
    pictures.context = deck;
    return pictures;
}

void deck_release(Deck *deck) {
    for (size_t i = 0; i < deck->parts.count; i++)
        RELEASE(deck->parts.items[i].frames);
    for (size_t i = 0; i < deck->comparisons.count; i++) {
        comparison_unpair(deck->comparisons.items[i]);
        free(deck->comparisons.items[i]);
    }
    for (size_t i = 0; i < deck->studies.count; i++)
        study_free(deck->studies.items[i]);
    for (size_t i = 0; i < deck->nodes.count; i++)
        chosen_nodes_release(&deck->nodes.items[i]);
    RELEASE(deck->nodes);
    RELEASE(deck->parts);
    RELEASE(deck->studies);
    RELEASE(deck->comparisons);
    release_texts(&deck->texts);
}
