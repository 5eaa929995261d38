/* Above the tree: a table of what each pass has found, for deepening and MTD(f). */
#include "painters.h"

#include "plyscope/view/result.h"

enum { COLUMN_WIDTH = 112, CAPTION_WIDTH = 74, MOST_COLUMNS = 32 };
#define LEAST_COLUMN_SCALE 0.8

/* The first row names the pass. */
enum { ROW_COUNT = 4, BOLD_ROWS = 2 };

/* How many moves of a best line are shown. Moves with names of their own are longer, so fewer
   fit. */
enum { MOST_MOVES = 5, MOST_NAMED_MOVES = 2 };

static const char *const DEEPENING_CAPTIONS[ROW_COUNT] = {MESSAGE("depth"), MESSAGE("value"),
                                                          MESSAGE("best line"), MESSAGE("nodes")};
static const char *const BOUNDS_CAPTIONS[ROW_COUNT] = {MESSAGE("pass"), MESSAGE("test"),
                                                       MESSAGE("upper"), MESSAGE("lower")};

typedef struct {
    Phrase rows[ROW_COUNT];
} PassColumn;

static bool has_ended(const Moment *moment, const Pass *pass) {
    return visit_last_frame(moment->trace, pass->start) <= moment->now;
}

static Phrase start_of_line(const Moment *moment, const MoveLine *line) {
    const size_t most = moment->look->names_moves ? MOST_NAMED_MOVES : MOST_MOVES;
    const Sentence moves = line_title(moment->game, line->items, LESSER(line->count, most), ", ");
    return phrase("%s%s", moves.text, line->count > most ? "…" : "");
}

static PassColumn deepening_column(const Moment *moment, const Pass *pass) {
    const Phrase depth = phrase("%d", pass->depth);
    if (!pass->settles || !has_ended(moment, pass))
        return (PassColumn){{depth, {"…"}, {""}, {""}}};
    const VisitResult result = {
        pass->value,
        .is_guess =
            visit_result(moment->game, moment->trace, moment->game->root, pass->start).is_guess};
    return (PassColumn){{depth, result_text(result, 1), start_of_line(moment, &pass->line),
                         count_text(trace_nodes_at_depth(moment->trace, pass->depth))}};
}

static Window known_so_far(const Moment *moment, const Pass *pass) {
    if (has_ended(moment, pass))
        return pass->known;
    const Pass *previous = pass_preceding(moment->trace, pass);
    return previous ? previous->known : FULL_WINDOW;
}

static PassColumn bounds_column(const Moment *moment, const Pass *pass) {
    const Window known = known_so_far(moment, pass);
    const Value tested = trace_frame(moment->trace, pass->start).window.beta;
    return (PassColumn){{phrase("%d", pass_ordinal(moment->trace, pass)),
                         phrase("≥ %s ?", value_display(tested).text), value_display(known.beta),
                         value_display(known.alpha)}};
}

static PassColumn column_of(const Moment *moment, const Pass *pass) {
    if (moment->trace->method.deepen)
        return deepening_column(moment, pass);
    return bounds_column(moment, pass);
}

static void paint_column(Canvas *canvas, const Moment *moment, Box box, const Pass *pass) {
    const Theme *theme = canvas->theme;
    const PassColumn column = column_of(moment, pass);
    Paint card = on_surface(theme, theme->border, STROKE_THIN);
    if (pass == moment_pass(moment))
        card = on_surface(theme, theme->accent, STROKE_THICK);
    draw_box(canvas, box_inset(box, GAP_TINY, 0), CORNER, card);
    box = box_inset(box, GAP_SMALL, GAP_TINY);
    const double pitch = box.h / ROW_COUNT;
    for (size_t i = 0; i < ROW_COUNT; i++) {
        const Font font = i < BOLD_ROWS ? FONT_BOLD : FONT_TEXT;
        const Color color = i == 0 ? theme->accent : theme->ink;
        draw_text_in(canvas, cut_top(&box, pitch), ALIGN_CENTRE, (Type){font, TYPE_BODY, color},
                     column.rows[i].text);
    }
}

static void paint_captions(Canvas *canvas, Box box, const char *const *captions) {
    const double pitch = box.h / ROW_COUNT;
    for (size_t i = 0; i < ROW_COUNT; i++)
        draw_text_in(canvas, cut_top(&box, pitch), ALIGN_LEFT,
                     (Type){FONT_BOLD, TYPE_NOTE, canvas->theme->muted}, tr(captions[i]));
}

/* The frame's pass and those before it, latest first. Deepening has one column for each depth. */
static size_t latest_passes(const Moment *moment, const Pass **passes, size_t most) {
    const Trace *trace = moment->trace;
    const Pass *current = moment_pass(moment);
    size_t count = 0;
    for (const Pass *pass = current; pass && count < most; pass = pass_preceding(trace, pass))
        if (!trace->method.deepen || pass == current || pass->settles)
            passes[count++] = pass;
    return count;
}

void paint_passes(Canvas *canvas, const Moment *moment, Box box) {
    const double foot = box.y + box.h;
    draw_line(canvas, (Point){box.x + STRIP_MARGIN, foot},
              (Point){box.x + box.w - STRIP_MARGIN, foot},
              stroked(canvas->theme->border, STROKE_THIN));
    box = box_inset(box, GAP_WIDE, GAP_TIGHT);
    paint_captions(canvas, box_inset(cut_left(&box, CAPTION_WIDTH), GAP_TINY, GAP_TINY),
                   moment->trace->method.deepen ? DEEPENING_CAPTIONS : BOUNDS_CAPTIONS);
    const Pass *passes[MOST_COLUMNS];
    const size_t fitting = (size_t)(box.w / (COLUMN_WIDTH * LEAST_COLUMN_SCALE));
    const size_t count = latest_passes(moment, passes, LESSER(fitting, MOST_COLUMNS));
    const double width = fmin(COLUMN_WIDTH, box.w / (double)GREATER(count, 1));
    for (size_t i = count; i > 0; i--)
        paint_column(canvas, moment, cut_left(&box, width), passes[i - 1]);
}
