/* Above the tree: what each pass has found, for deepening and MTD(f). */
#include "painters.h"

enum { COLUMN_WIDTH = 112, CAPTION_WIDTH = 74 };

typedef struct {
    Phrase rows[4];
    bool current;
} Column;

static bool has_ended(const Moment *moment, const Pass *pass) {
    return visit_last_frame(moment->trace, pass->start) <= moment->now;
}

static Column depth_column(const Moment *moment, const Pass *pass) {
    Column column = {{phrase("%d", pass->depth), {"…"}, {""}, {""}},
                     pass == trace_pass_at(moment->trace, moment->now)};
    if (pass->settles && has_ended(moment, pass)) {
        column.rows[1] = value_display(pass->value);
        column.rows[2] =
            phrase("%s%s",
                   line_title(moment->game, pass->line.items,
                              LESSER(pass->line.count, moment->look->names_moves ? 2 : 5), " ")
                       .text,
                   pass->line.count > (moment->look->names_moves ? 2 : 5) ? "…" : "");
        column.rows[3] = count_text(trace_nodes_at_depth(moment->trace, pass->depth));
    }
    return column;
}

static Column bounds_column(const Moment *moment, const Pass *pass) {
    const Trace *trace = moment->trace;
    const Window known = has_ended(moment, pass)      ? pass->known
                         : pass > trace->passes.items ? pass[-1].known
                                                      : FULL_WINDOW;
    return (Column){
        {phrase("%d", (int)(pass - trace->passes.items) + 1),
         phrase("≥ %s ?", value_display(trace_frame(trace, pass->start).window.beta).text),
         value_display(known.beta), value_display(known.alpha)},
        pass == trace_pass_at(trace, moment->now)};
}

static void paint_column(Canvas *canvas, Box box, const Column *column) {
    const Theme *theme = canvas->theme;
    draw_box(canvas, box_inset(box, 2, 0), 8,
             (Paint){theme->surface, column->current ? theme->accent : theme->border,
                     column->current ? 2 : 1, 0});
    box = box_inset(box, 6, 2);
    const double pitch = box.h / 4;
    for (size_t i = 0; i < 4; i++)
        draw_text_in(
            canvas, cut_top(&box, pitch), ALIGN_CENTRE,
            (Type){i < 2 ? FONT_BOLD : FONT_TEXT, TYPE_BODY, i ? theme->ink : theme->accent},
            column->rows[i].text);
}

void paint_passes(Canvas *canvas, const Moment *moment, Box box) {
    const Trace *trace = moment->trace;
    const bool deepens = trace->method.deepen;
    const char *const captions[] = {
        deepens ? tr("depth") : tr("pass"), deepens ? tr("value") : tr("test"),
        deepens ? tr("best line") : tr("upper"), deepens ? tr("nodes") : tr("lower")};
    draw_line(canvas, (Point){box.x + 14, box.y + box.h},
              (Point){box.x + box.w - 14, box.y + box.h}, stroked(canvas->theme->border, 1));
    box = box_inset(box, 12, 4);
    Box names = box_inset(cut_left(&box, CAPTION_WIDTH), 2, 2);
    const double pitch = names.h / 4;
    for (size_t i = 0; i < 4; i++)
        draw_text_in(canvas, cut_top(&names, pitch), ALIGN_LEFT,
                     (Type){FONT_BOLD, TYPE_NOTE, canvas->theme->muted}, captions[i]);
    /* The latest that fit, gathered backwards. */
    Column columns[32];
    size_t count = 0;
    const size_t current = (size_t)(trace_pass_at(trace, moment->now) - trace->passes.items);
    for (size_t i = current + 1;
         i-- > 0 && count < LESSER((size_t)(box.w / (COLUMN_WIDTH * 0.8)), COUNT_OF(columns));)
        if (!deepens || i == current || trace->passes.items[i].settles)
            columns[count++] =
                (deepens ? depth_column : bounds_column)(moment, &trace->passes.items[i]);
    const double width = fmin(COLUMN_WIDTH, box.w / (double)GREATER(count, 1));
    while (count-- > 0)
        paint_column(canvas, cut_left(&box, width), &columns[count]);
}
