/* The panel beside the tree: a card with the frame's story, and under it the room for the other
   parts. */
#include "painters.h"
#include "plyscope/view/inquiry.h"
#include "plyscope/view/narration.h"

enum { CARD_PADDING_X = 14, CARD_PADDING_Y = 12 };

/* The story's card. */
enum { CARD_HEIGHT = 206, HEADLINE_HEIGHT = 33 };
/* A cutoff's story is the longest. Where the other parts allow, the card keeps room for it. */
enum { ROOMY_CARD_HEIGHT = 284 };
enum {
    CHIP_HEIGHT = 26,
    LEAST_CHIP_PADDING = 3 * GAP_TIGHT,
    MOST_CHIP_PADDING = 36,
    GAP_UNDER_CHIPS = 5
};
enum { BRIEF_HEADLINE_HEIGHT = 28, LEAST_BRIEF_BODY_HEIGHT = 66 };

static const char *const EVENT_TITLES[] = {
    [EVENT_START] = MESSAGE("start"),   [EVENT_SCORE] = MESSAGE("score"),
    [EVENT_UPDATE] = MESSAGE("update"), [EVENT_END] = MESSAGE("end"),
    [EVENT_TABLE] = MESSAGE("table"),   [EVENT_SELECT] = MESSAGE("select"),
    [EVENT_EXPAND] = MESSAGE("expand"), [EVENT_SIMULATE] = MESSAGE("simulate"),
    [EVENT_BACKUP] = MESSAGE("backup")};

static void draw_chip(Canvas *canvas, Box cell, const char *text, Color ground, Color ink) {
    cell.w -= GAP_TIGHT;
    draw_box(canvas, cell, cell.h / 2, filled(ground));
    mark_solid(canvas);
    draw_text_in(canvas, box_inset(cell, GAP_TIGHT, 0), ALIGN_CENTRE,
                 (Type){FONT_BOLD, TYPE_LABEL, ink}, text);
}

static void paint_event_chips(Canvas *canvas, const Moment *moment, Box row, Color tone) {
    const Theme *theme = canvas->theme;
    const Presenter *presenter = moment->presenter;
    Event events[MOST_FAMILY_EVENTS];
    size_t count = 0;
    for (size_t i = 0; i < presenter->event_count; i++)
        if (presenter->events[i] != EVENT_TABLE || moment->trace->method.table)
            events[count++] = presenter->events[i];
    double widths[MOST_FAMILY_EVENTS];
    double free_width = row.w;
    for (size_t i = 0; i < count; i++) {
        widths[i] =
            text_width(canvas, (Type){FONT_BOLD, TYPE_LABEL, 0}, tr(EVENT_TITLES[events[i]]));
        free_width -= widths[i];
    }
    const double padding =
        CLAMPED(free_width / (double)count, LEAST_CHIP_PADDING, MOST_CHIP_PADDING);
    const double needed = row.w - free_width + padding * (double)count;
    /* Beside larger text the row may be too narrow, and is then drawn smaller as a whole. */
    const double scale = fmin(row.w / needed, 1);
    const Placement before = canvas_place(canvas, (Point){row.x, box_centre(row).y}, scale, 1);
    Box cells = {0, -row.h / 2, needed, row.h};
    for (size_t i = 0; i < count; i++) {
        const Box cell = cut_left(&cells, widths[i] + padding);
        const char *title = tr(EVENT_TITLES[events[i]]);
        if (events[i] == moment->frame.event)
            draw_chip(canvas, cell, title, tone, theme->on_strong);
        else
            draw_chip(canvas, cell, title, theme->surface, theme->muted);
    }
    canvas->placement = before;
}

Box paint_card(Canvas *canvas, Box box, Color tone) {
    const Color line = canvas->theme->in_grey ? tone : 0;
    draw_box(canvas, box, CORNER_LARGE,
             (Paint){theme_tint(canvas->theme, tone), line, STROKE_THIN, 0});
    return box_inset(box, CARD_PADDING_X, CARD_PADDING_Y);
}

static Sentence body_with_lead(const Narration *narration) {
    Sentence text = sentence("%s", narration->lead.text);
    add_sentence(&text, narration->body.text);
    return text;
}

/* The chips name the kinds of frame. Key steps are nearly all of one kind, so they have none. */
static bool has_chips(const Moment *moment) {
    return !moment->view_options.key_steps && !moment_ghost(moment);
}

/* The height of the card, with its words in that size of type. */
static double story_height(const Canvas *canvas, const Moment *moment, const Narration *narration,
                           double width, double type_size) {
    const double chips = has_chips(moment) ? CHIP_HEIGHT + GAP_UNDER_CHIPS : 0;
    const double body =
        paragraph_height(canvas, width - 2 * CARD_PADDING_X, (Type){FONT_TEXT, type_size, 0},
                         body_with_lead(narration).text);
    return 2 * CARD_PADDING_Y + chips + HEADLINE_HEIGHT + body;
}

static Box paint_story(Canvas *canvas, const Moment *moment, const Narration *narration, Box box,
                       double buttons_height) {
    const Color tone = moment_tone(canvas->theme, moment);
    box = paint_card(canvas, box, tone);
    if (has_chips(moment)) {
        paint_event_chips(canvas, moment, cut_top(&box, CHIP_HEIGHT), tone);
        cut_top(&box, GAP_UNDER_CHIPS);
    }
    draw_text_in(canvas, cut_top(&box, HEADLINE_HEIGHT), ALIGN_LEFT,
                 (Type){FONT_BOLD, TYPE_TITLE, tone}, narration->headline.text);
    canvas_say(canvas, narration->headline.text);
    box.h += GAP_TINY;
    const Box buttons = cut_bottom(&box, buttons_height);
    draw_paragraph(canvas, box, (Type){FONT_TEXT, TYPE_LARGE, canvas->theme->ink},
                   body_with_lead(narration).text);
    return buttons;
}

Box paint_panel_ground(Canvas *canvas, Box box) {
    draw_box(canvas, box, 0, filled(canvas->theme->surface));
    draw_line(canvas, (Point){box.x, box.y}, (Point){box.x, box.y + box.h},
              stroked(canvas->theme->border, STROKE_THIN));
    if (box.x == 0)
        paint_bar(canvas, box, true);
    if (canvas->is_compact)
        return box_inset(box, GAP, GAP_SMALL);
    return box_inset(box, GAP_SECTION, SECTION_GAP);
}

/* The heights that a card needs for its words in the usual size of type, and in the smallest. */
typedef struct {
    double usual, least;
} CardNeeds;

/* The story has all the room that it needs, unless that leaves too little for the other parts. Its
   type then shrinks; and if that is not enough, all but the counts give way. */
static double card_height(const Canvas *canvas, const Moment *moment, Box panel, unsigned parts,
                          CardNeeds needs) {
    const double roomy = moment->trace->method.algorithm->prunes ? ROOMY_CARD_HEIGHT : CARD_HEIGHT;
    const double spare = panel.h - parts_height(canvas, moment, parts, false);
    double above_counts = panel.h;
    if (parts & PART_COUNTS)
        above_counts -= panel_counts_height(moment) + SECTION_GAP + SECTION_GAP / 2.0;
    const double most = fmax(above_counts - parts_height(canvas, moment, parts, true), needs.least);
    const double wanted = fmax(CLAMPED(spare, CARD_HEIGHT, roomy), needs.usual);
    return fmin(wanted, fmin(most, above_counts));
}

PanelPlaces paint_panel(Canvas *canvas, const Moment *moment, Box box, double buttons_height) {
    unsigned parts = parts_shown(&moment->view_options, false);
    const Narration narration = narrate(moment);
    /* The first frame's table is still empty, so it gives way to the buttons. */
    if (moment->now == 0 && buttons_height > 0)
        parts &= ~(unsigned)PART_TABLE;
    box = paint_panel_ground(canvas, box);
    const CardNeeds needs = {
        .usual = story_height(canvas, moment, &narration, box.w, TYPE_BODY) + buttons_height,
        .least = story_height(canvas, moment, &narration, box.w, TYPE_LABEL) + buttons_height};
    const Box card = cut_top(&box, card_height(canvas, moment, box, parts, needs));
    PanelPlaces places = {.buttons = paint_story(canvas, moment, &narration, card, buttons_height)};
    cut_top(&box, SECTION_GAP / 2.0);
    places.table = paint_parts(canvas, moment, box, parts);
    return places;
}

/* A small screen's card has no chips, and is as high as its words need. */
Box paint_brief_story(Canvas *canvas, const Moment *moment, Box *column, double button_height) {
    const Color tone = moment_tone(canvas->theme, moment);
    const Narration narration = narrate(moment);
    const Sentence text = body_with_lead(&narration);
    const Type large = {FONT_BOLD, TYPE_LARGE, tone};
    const Type type = {FONT_TEXT, TYPE_NOTE, canvas->theme->ink};
    const double width = column->w - 2 * CARD_PADDING_X;
    const double headline = fmax(BRIEF_HEADLINE_HEIGHT,
                                 paragraph_height(canvas, width, large, narration.headline.text));
    const double body =
        fmax(LEAST_BRIEF_BODY_HEIGHT, paragraph_height(canvas, width, type, text.text));
    const double height = headline + body + button_height + 2 * CARD_PADDING_Y;
    Box card = paint_card(canvas, cut_top(column, height), tone);
    cut_top(column, SECTION_GAP / 2.0);
    draw_paragraph(canvas, cut_top(&card, headline), large, narration.headline.text);
    draw_paragraph(canvas, cut_top(&card, body), type, text.text);
    card.y += GAP_TIGHT;
    return card;
}
