/* Paints a title and a caption: as a heading over a picture, or as a slide of their own. */
#include "plyscope/graphics/math_text.h"
#include "plyscope/view/caption.h"
#include "view/paint/painters.h"

#include <string.h>

#define BULLET "• "

enum { MOST_CAPTION_LINES = 3 };

/* As multiples of the size of the type. */
#define TITLE_LEADING 1.4
#define CAPTION_LEADING 1.33
#define PARAGRAPH_GAP 0.55
#define BULLET_INDENT 1.1
#define BULLET_X 0.35
#define BULLET_Y 0.68
#define BULLET_RADIUS 0.15

/* The most of a heading's width, and of the screen's height, that its pictures take. */
#define HEADING_PICTURES_WIDTH_SHARE 0.38
#define HEADING_PICTURES_HEIGHT_SHARE 0.24
/* Tall formulas may take this much of the screen's height. */
#define TALLEST_CAPTION_SHARE 0.28

/* Sizes for a slide that has only text. */
enum { WIDEST_TEXT = 1100, SLIDE_TOP_MARGIN = 24, COMPACT_SLIDE_MARGIN = 20 };
enum { UNDERLINE_WIDTH = 90, UNDERLINE_HEIGHT = 6, UNDERLINE_CORNER = 3 };
#define SLIDE_MARGIN_SHARE 0.07
/* The title takes at most a third of the height. */
enum { SLIDE_HEIGHTS_TO_A_TITLE = 3 };
/* The words stand a little above the middle. */
#define FREE_SHARE_ABOVE 0.42
/* The words shrink to leave pictures the first share of the room, but only as far as a size that a
   class can read. They shrink further to leave the second. */
#define USUAL_PICTURES_SHARE 0.6
#define LEAST_PICTURES_SHARE 0.25
#define READABLE_SHRINKING 0.75

typedef struct {
    double title, caption, padding;
} HeadingSizes;

static const HeadingSizes LARGE_HEADING = {.title = 30, .caption = 22, .padding = 12};
static const HeadingSizes SMALL_HEADING = {.title = 21, .caption = TYPE_BODY, .padding = 7};

typedef struct {
    double title, body, least_body;
    double gap; /* between the title and the body */
} TextSlideSizes;

static const TextSlideSizes USUAL_SLIDE = {
    .title = 50, .body = 34, .least_body = TYPE_BODY, .gap = 44};
static const TextSlideSizes COMPACT_SLIDE = {
    .title = 28, .body = 20, .least_body = LEAST_TYPE, .gap = 28};

static HeadingSizes heading_sizes(bool is_large) {
    return is_large ? LARGE_HEADING : SMALL_HEADING;
}

static bool has_text(const char *text) {
    return text && *text;
}

static Point heading_pictures_size(const Canvas *canvas, double width,
                                   const ViewOptions *view_options) {
    return picture_row_size(caption_pictures(view_options),
                            (Point){width * HEADING_PICTURES_WIDTH_SHARE,
                                    canvas->height * HEADING_PICTURES_HEIGHT_SHARE});
}

static double room_for_pictures(Point size) {
    return size.x > 0 ? size.x + STAGE_MARGIN : 0;
}

static double title_row_height(const Canvas *canvas, double size, const char *title) {
    if (!has_text(title))
        return 0;
    if (!has_math(title))
        return size * TITLE_LEADING;
    return fmax(size * TITLE_LEADING, math_line_height(canvas, (Type){FONT_BOLD, size, 0}, title));
}

static double caption_room(const Canvas *canvas, double width, double size, const char *caption) {
    double most = MOST_CAPTION_LINES * size * CAPTION_LEADING;
    if (has_math(caption))
        most = fmax(most, canvas->height * TALLEST_CAPTION_SHARE);
    return fmin(paragraph_height(canvas, width, (Type){FONT_TEXT, size, 0}, caption), most);
}

double heading_height(const Canvas *canvas, double width, const ViewOptions *view_options,
                      bool is_large) {
    const HeadingSizes sizes = heading_sizes(is_large);
    const Point pictures = heading_pictures_size(canvas, width, view_options);
    const double words_width = width - 2 * STAGE_MARGIN - room_for_pictures(pictures);
    const double words = title_row_height(canvas, sizes.title, drawn_title(view_options)) +
                         caption_room(canvas, words_width, sizes.caption,
                                      text_or_empty(drawn_caption(view_options)));
    const double height = fmax(words, pictures.y);
    return height > 0 ? height + 2 * sizes.padding : 0;
}

void paint_heading(Canvas *canvas, Box box, const ViewOptions *view_options, bool is_large) {
    const HeadingSizes sizes = heading_sizes(is_large);
    const char *title = drawn_title(view_options);
    const char *caption = drawn_caption(view_options);
    const Point pictures = heading_pictures_size(canvas, box.w, view_options);
    if (box.h <= 0)
        return;
    paint_bar(canvas, box, false);
    canvas_say(canvas, text_or_empty(view_options->title));
    box = box_inset(box, STAGE_MARGIN, sizes.padding);
    Box beside = cut_right(&box, room_for_pictures(pictures));
    if (has_text(title))
        draw_math_line(canvas, cut_top(&box, title_row_height(canvas, sizes.title, title)),
                       (Type){FONT_BOLD, sizes.title, canvas->theme->ink}, title);
    if (has_text(caption))
        draw_paragraph(canvas, box, (Type){FONT_TEXT, sizes.caption, canvas->theme->muted},
                       caption);
    paint_picture_row(canvas, cut_right(&beside, pictures.x), caption_pictures(view_options));
}

static const char *next_paragraph(const char *text) {
    const char *end = text + strcspn(text, "\n");
    return *end ? end + 1 : end;
}

/* The body of a slide of words. */
typedef struct {
    Type type;
    const char *text;
    PictureRow pictures;
    double row_height; /* the most that a row of pictures may take */
} SlideBody;

/* It stands level with the first line, which a formula may have made taller. */
static void draw_bullet(Canvas *canvas, Box paragraph, Type type, const char *words) {
    const double lowered = has_math(words) ? math_text_drop(canvas, paragraph.w, type, words) : 0;
    const Point centre = {paragraph.x + type.size * (BULLET_X - BULLET_INDENT),
                          paragraph.y + type.size * BULLET_Y + lowered};
    draw_circle(canvas, centre, type.size * BULLET_RADIUS, filled(canvas->theme->accent));
}

/* Sets the paragraph that starts at `text`, indented if it has a bullet. Returns its height. */
static double set_paragraph(Canvas *canvas, Box box, Type type, const char *text, bool draws) {
    const bool has_bullet = starts_with(text, BULLET);
    if (has_bullet) {
        text += strlen(BULLET);
        cut_left(&box, type.size * BULLET_INDENT);
    }
    Buffer paragraph = {0};
    buffer_append(&paragraph, text, strcspn(text, "\n"));
    const char *words = buffer_text(&paragraph);
    const double height = paragraph_height(canvas, box.w, type, words);
    box.h = fmin(height, box.h);
    if (draws && has_bullet && box.h > type.size)
        draw_bullet(canvas, box, type, words);
    if (draws)
        draw_paragraph(canvas, box, type, words);
    RELEASE(paragraph);
    return height;
}

/* Takes the pictures that stand before the paragraph at `at`; at the text's end, all the rest. */
static PictureRow take_row(PictureRow *rest, const char *text, const char *at) {
    PictureRow row = {rest->first, 0};
    for (; rest->count && (!*at || rest->first->place <= (size_t)(at - text)); rest->count--) {
        rest->first++;
        row.count++;
    }
    return row;
}

static size_t count_rows(SlideBody body) {
    size_t rows = 0;
    for (const char *at = body.text; body.pictures.count; at = next_paragraph(at))
        rows += take_row(&body.pictures, body.text, at).count > 0;
    return rows;
}

/* Lays out paragraphs and rows of pictures, with gaps between them. Returns the height. If `draws`
   is false, it only measures. */
static double set_body(Canvas *canvas, Box box, SlideBody body, bool draws) {
    const double gap = body.type.size * PARAGRAPH_GAP;
    double used = 0;
    for (const char *at = body.text; *at || body.pictures.count;) {
        const PictureRow row = take_row(&body.pictures, body.text, at);
        Box rest = {box.x, box.y + used, box.w, box.h - used};
        if (row.count) {
            rest.h = fmin(rest.h, body.row_height);
            used += picture_row_size(row, (Point){box.w, body.row_height}).y + gap;
            if (draws)
                paint_picture_row(canvas, rest, row);
        } else {
            used += set_paragraph(canvas, rest, body.type, at, draws) + gap;
            at = next_paragraph(at);
        }
    }
    return fmax(0, used - gap);
}

static void shrink_body(Canvas *canvas, Box box, SlideBody *body, double room, double least) {
    while (body->type.size > least && set_body(canvas, box, *body, false) > room)
        body->type.size--;
}

/* Chooses the size of the words, and gives the pictures what is left. */
static void fit_body(Canvas *canvas, Box box, SlideBody *body, double room, double least) {
    const size_t rows = count_rows(*body);
    if (!rows) {
        shrink_body(canvas, box, body, room, least);
        return;
    }
    const double readable = fmax(least, body->type.size * READABLE_SHRINKING);
    shrink_body(canvas, box, body, room * (1 - USUAL_PICTURES_SHARE), readable);
    shrink_body(canvas, box, body, room * (1 - LEAST_PICTURES_SHARE), least);
    const double left = room - set_body(canvas, box, *body, false);
    body->row_height = fmax(left, room * LEAST_PICTURES_SHARE) / (double)rows;
}

static Box inside_slide_margins(const Canvas *canvas, Box box) {
    if (canvas->is_compact)
        return box_inset(box, COMPACT_SLIDE_MARGIN, GAP);
    const double margin = fmax(box.w * SLIDE_MARGIN_SHARE, (box.w - WIDEST_TEXT) / 2);
    return box_inset(box, margin, SLIDE_TOP_MARGIN);
}

void paint_text_slide(Canvas *canvas, Box box, const ViewOptions *view_options) {
    const Theme *theme = canvas->theme;
    const char *title = text_or_empty(drawn_title(view_options));
    const TextSlideSizes sizes = canvas->is_compact ? COMPACT_SLIDE : USUAL_SLIDE;
    const Type large = {FONT_BOLD, sizes.title, theme->ink};
    SlideBody body = {.type = {FONT_TEXT, sizes.body, theme->ink},
                      .text = text_or_empty(drawn_caption(view_options)),
                      .pictures = caption_pictures(view_options)};
    draw_box(canvas, box, 0, filled(theme->surface));
    box = inside_slide_margins(canvas, box);

    const double title_height =
        fmin(paragraph_height(canvas, box.w, large, title), box.h / SLIDE_HEIGHTS_TO_A_TITLE);
    const double body_room = box.h - title_height - sizes.gap;
    fit_body(canvas, box, &body, body_room, sizes.least_body);
    const double free_height = fmax(0, body_room - set_body(canvas, box, body, false));
    cut_top(&box, free_height * FREE_SHARE_ABOVE);

    draw_paragraph(canvas, cut_top(&box, title_height), large, title);
    const Box between = cut_top(&box, sizes.gap);
    draw_box(canvas, (Box){between.x, between.y + GAP_MEDIUM, UNDERLINE_WIDTH, UNDERLINE_HEIGHT},
             UNDERLINE_CORNER, filled(theme->accent));
    set_body(canvas, box, body, true);
}
