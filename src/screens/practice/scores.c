/* How the marks are shown. */
#include "practice.h"

void draw_tally(Canvas *canvas, Box *box, const char *name, size_t count) {
    Box row = cut_top(box, 28);
    draw_text_in(canvas, cut_right(&row, 60), ALIGN_RIGHT,
                 (Type){FONT_BOLD, TYPE_BODY, canvas->theme->ink}, count_text(count).text);
    draw_text_in(canvas, row, ALIGN_LEFT, (Type){FONT_TEXT, TYPE_BODY, canvas->theme->ink}, name);
}

void draw_percentage(Canvas *canvas, Box *box, size_t right, size_t out_of) {
    const Color tone = right == out_of ? canvas->theme->good : canvas->theme->accent;
    const Box card = paint_card(canvas, cut_top(box, 68), tone);
    const Phrase text =
        out_of ? phrase(tr("%d%%: %s of %s"),
                        (int)LESSER((200 * right + out_of) / (2 * out_of), 99U + (right == out_of)),
                        count_text(right).text, count_text(out_of).text)
               : phrase("%s", tr("Nothing to mark"));
    draw_text_in(canvas, card, ALIGN_CENTRE, (Type){FONT_BOLD, 30, tone}, text.text);
    cut_top(box, 6);
}
