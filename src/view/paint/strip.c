/* Above a large tree: the ancestors that have left the view, or at the end the best line. */
#include "painters.h"

enum { HEADING_HEIGHT = 22, WINDOW_WIDTH = 52, ARROW_WIDTH = 18 };

static Box figure_box(const Moment *moment, Box cell) {
    const double height =
        fmin(cell.h, moment->look->strip_height > 0 ? moment->look->strip_height : 66);
    const double width = fmin(cell.w, height * moment->look->width / moment->look->height);
    return board_box_in(moment->look, (Box){cell.x, cell.y, width, cell.h});
}

static void paint_window(Canvas *canvas, const Moment *moment, size_t depth, Box box) {
    const Theme *theme = canvas->theme;
    const State *state = &moment->states[depth];
    const VisitState *visit = &moment->visits[depth];
    const Value sign = shown_sign(moment, state);
    const Window window = window_seen(visit->window, sign);
    Box rows = box_around(box_centre(box), box.w, 58);
    draw_text_in(canvas, box_inset(cut_top(&rows, 18), 3, 0), ALIGN_LEFT,
                 (Type){FONT_BOLD, TYPE_SMALL, theme->muted}, side_title(state->side));
    if (!moment->trace->method.algorithm->prunes) {
        if (visit->has_value)
            draw_text_in(canvas, box_inset(cut_top(&rows, 20), 3, 0), ALIGN_LEFT,
                         (Type){FONT_BOLD, TYPE_SMALL + 1, theme->accent},
                         phrase("v = %s", value_display(visit->value).text).text);
        return;
    }
    for (int beta = 0; beta < 2; beta++)
        paint_bound(canvas, moment, depth, beta, window, cut_top(&rows, 20));
}

static void paint_joint(Canvas *canvas, Box box, const char *text) {
    draw_text_in(canvas, box, ALIGN_CENTRE, (Type){FONT_BOLD, TYPE_BODY, canvas->theme->muted},
                 text);
}

size_t strip_cells(const Moment *moment, const Scene *scene, StripCell *cells) {
    Box row = box_inset(scene->strip, 14, 5);
    cut_top(&row, HEADING_HEIGHT);
    const size_t ancestors = scene->strip.h > 0 ? scene->nodes[0].depth : 0;
    const double figure = figure_box(moment, row).w;
    const double width =
        fmin(figure + WINDOW_WIDTH + ARROW_WIDTH + 6,
             fmax(row.w / (double)GREATER(ancestors, 1), figure * 0.72 + 52 + ARROW_WIDTH));
    const size_t count =
        LESSER(LESSER(ancestors, (size_t)(row.w / width + 0.01)), MOST_STRIP_CELLS);
    for (size_t i = 0; i < count; i++)
        cells[i] = (StripCell){ancestors - count + i, cut_left(&row, width)};
    /* Of those that do not fit, one is kept: the cause of a cutoff, or else the root. */
    if (count > 1 && count < ancestors)
        cells[0].depth = moment->cause != NO_FRAME && moment->cause_depth <= cells[0].depth
                             ? moment->cause_depth
                             : 0;
    return count;
}

static void paint_ancestors(Canvas *canvas, const Moment *moment, const Scene *scene) {
    const Theme *theme = canvas->theme;
    StripCell cells[MOST_STRIP_CELLS];
    const size_t count = strip_cells(moment, scene, cells);
    for (size_t i = 0; i < count; i++) {
        Box cell = cells[i].box;
        const size_t depth = cells[i].depth;
        const bool blamed = moment->cause != NO_FRAME && depth == moment->cause_depth;
        paint_joint(canvas, cut_right(&cell, ARROW_WIDTH),
                    i + 1 < count && cells[i + 1].depth > depth + 1 ? "…" : "›");
        const Box figure = figure_box(moment, (Box){cell.x, cell.y, cell.w - 52, cell.h});
        paint_figure(
            canvas, moment, &moment->states[depth], figure,
            (Paint){theme->surface, blamed ? theme->cut : theme->accent, blamed ? 3 : 1.5, 0});
        cut_left(&cell, figure.w + 3);
        paint_window(canvas, moment, depth, cell);
    }
}

static void paint_best_line(Canvas *canvas, const Moment *moment, Box row) {
    const MoveLine *line = &trace_result(moment->trace)->line;
    State *states = game_follow(moment->game, line->items, line->count);
    const double figure = figure_box(moment, row).w;
    const double width = fmin(figure + ARROW_WIDTH + 8,
                              fmax(row.w / ((double)line->count + 1), figure * 0.7 + ARROW_WIDTH));
    for (size_t i = 0; i <= line->count && row.w + 0.01 >= width; i++) {
        Box cell = cut_left(&row, width);
        const Box joint = cut_right(&cell, ARROW_WIDTH);
        if (i < line->count)
            paint_joint(canvas, joint, row.w + 0.01 >= width ? "›" : "…");
        paint_figure(canvas, moment, &states[i], figure_box(moment, box_inset(cell, 2, 0)),
                     (Paint){canvas->theme->surface, canvas->theme->good, 2, 0});
    }
    free(states);
}

void paint_strip(Canvas *canvas, const Moment *moment, const Scene *scene) {
    const Box box = scene->strip;
    Box row = box_inset(box, 14, 5);
    draw_heading(canvas, cut_top(&row, HEADING_HEIGHT),
                 moment->concluded ? tr("BEST LINE") : tr("PATH FROM THE ROOT"));
    draw_line(canvas, (Point){row.x, box.y + box.h}, (Point){row.x + row.w, box.y + box.h},
              stroked(canvas->theme->border, 1));
    if (moment->concluded)
        paint_best_line(canvas, moment, row);
    else
        paint_ancestors(canvas, moment, scene);
}
