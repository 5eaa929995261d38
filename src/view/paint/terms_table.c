/* A heuristic score, term by term. */
#include "painters.h"

static void paint_cells(Canvas *canvas, Box row, Type type, const char *const *texts) {
    const double width = fmin(row.w * 0.155, 58);
    for (size_t i = 4; i > 0; i--)
        draw_text_in(canvas, box_inset(cut_right(&row, width), 1, 0), ALIGN_RIGHT, type, texts[i]);
    draw_text_in(canvas, row, ALIGN_LEFT, type, texts[0]);
}

bool paint_terms(Canvas *canvas, const Moment *moment, Box box) {
    const Theme *theme = canvas->theme;
    const Game *game = moment->game;
    ScoreTerm terms[MOST_SCORE_TERMS];
    const size_t count =
        at_heuristic_leaf(moment) ? game->rules->score_terms(game, moment_state(moment), terms) : 0;
    if (count == 0)
        return false;
    if (!moment->look->shown_large) {
        draw_board(moment->look, canvas,
                   board_box_in(moment->look, cut_left(&box, fmin(box.h, 96))), game,
                   moment_state(moment), (Paint){theme->surface, theme->edge, 1, 0},
                   (BoardStyle){.explains = true});
        cut_left(&box, 8);
    }
    const double pitch = fmin(box.h / ((double)count + 2), 28);
    const double size = fmin(TYPE_NOTE, pitch - 2);
    paint_cells(
        canvas, cut_top(&box, pitch), (Type){FONT_BOLD, fmin(size, TYPE_SMALL), theme->muted},
        (const char *[]){"", player_name(game, SIDE_MAX), player_name(game, SIDE_MIN), "×", "="});
    for (const ScoreTerm *term = terms; term < terms + count; term++)
        paint_cells(canvas, cut_top(&box, pitch), (Type){FONT_TEXT, size, theme->ink},
                    (const char *[]){tr(term->name), value_display(term->max).text,
                                     value_display(term->min).text,
                                     value_display(term->weight).text,
                                     value_display(term->weight * (term->max - term->min)).text});
    draw_line(canvas, (Point){box.x, box.y}, (Point){box.x + box.w, box.y},
              stroked(theme->border, 1));
    paint_cells(canvas, cut_top(&box, pitch), (Type){FONT_BOLD, size, theme->accent},
                (const char *[]){tr("total"), "", "", "", value_display(moment->frame.value).text});
    return true;
}
