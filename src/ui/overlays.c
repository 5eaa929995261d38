/* What floats over every screen: the notice, a tooltip, the progress bar. */
#include "screens.h"

#include <string.h>

#define TIP_DELAY 0.55

double tip_due(const Ui *ui) {
    const PlacedControl *pointed = ui->tip_shown ? NULL : find_control(ui, ui->pointed);
    return pointed && pointed->control.tip ? ui->pointed_since + TIP_DELAY : VALUE_INFINITY;
}

/* A dark box of text, as near to `at` (the middle of its top or bottom) as the screen allows. */
static Box draw_bubble(Canvas *canvas, Point at, bool upwards, double widest, Color ground,
                       Type type, const char *text) {
    enum { PADDING = 11 };
    const double width = fmin(text_width(canvas, type, text) + 6, fmin(widest, canvas->width - 40));
    const double height = fmin(paragraph_height(canvas, width, type, text), canvas->height / 3);
    Box box = {0, 0, width + 2 * PADDING, height + PADDING * 1.4};
    box.x = CLAMPED(at.x - box.w / 2, 6, canvas->width - box.w - 6);
    box.y = CLAMPED(upwards ? at.y - box.h : at.y, 4, canvas->height - box.h - 4);
    canvas->layer++;
    draw_box(canvas, box, 8, filled(ground));
    draw_paragraph(canvas, box_inset(box, PADDING, PADDING * 0.7), type, text);
    return box;
}

static void dismiss_notice(Ui *ui, int64_t unused) {
    (void)unused;
    ui->app->notice = (Notice){0};
}

static void draw_notice(Ui *ui) {
    Canvas *canvas = &ui->canvas;
    const Notice *notice = &ui->app->notice;
    /* At the foot of the panel, where it hides nothing of the tree or the board. */
    const Point at = {canvas->width - (ui->dialog ? canvas->width : panel_width(canvas)) / 2,
                      canvas->height -
                          (ui->dialog ? 0
                           : ui->mode ? ACTION_BAR_HEIGHT
                                      : TRANSPORT_HEIGHT) -
                          6};
    const Box box =
        draw_bubble(canvas, at, true, ui->dialog ? 680 : panel_width(canvas) - 36,
                    notice->is_error ? canvas->theme->cut : canvas->theme->ink,
                    (Type){FONT_TEXT, TYPE_BODY, canvas->theme->on_strong}, notice->text.text);
    place_control(
        ui, box,
        (Control){
            .id = "notice", .action = dismiss_notice, .style = STYLE_AREA, .skips_focus = true});
}

static void draw_tip(Ui *ui, const PlacedControl *placed) {
    Canvas *canvas = &ui->canvas;
    const char *keys = placed->control.keys;
    const char *tip = placed->control.tip;
    const Phrase key = phrase("%.*s", keys ? (int)strcspn(keys, " ") : 0, keys ? keys : "");
    const Sentence text =
        keys && *tip ? sentence("%s (%s)", tip, key.text) : sentence("%s%s", tip, key.text);
    const bool upwards = placed->box.y > canvas->height / 2;
    draw_bubble(canvas,
                (Point){box_centre(placed->box).x,
                        upwards ? placed->box.y - 6 : placed->box.y + placed->box.h + 6},
                upwards, 380, canvas->theme->ink,
                (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->on_strong}, text.text);
}

void draw_overlays(Ui *ui) {
    draw_focus_ring(ui);
    if (ui->app->notice.text.text[0])
        draw_notice(ui);
    ui->tip_shown = false;
    ui->tip_shown = ui->app->now >= tip_due(ui);
    if (ui->tip_shown)
        draw_tip(ui, find_control(ui, ui->pointed));
}

const Canvas *ui_busy_picture(Ui *ui, uint64_t done, uint64_t total, Box *cancel) {
    Canvas *canvas = &ui->canvas;
    const Theme *theme = canvas->theme;
    /* The app is in the middle of a change, so the old picture is kept, not drawn again. */
    canvas->items.count = ui->items_under_overlays;
    Box box = box_around((Point){canvas->width / 2, canvas->height / 2}, 440, 160);
    draw_box(canvas, (Box){0, 0, canvas->width, canvas->height}, 0, filled(0x0B102060));
    draw_box(canvas, box, 12, (Paint){theme->surface, theme->edge, 1, 0});
    box = box_inset(box, 22, 18);
    const Phrase text =
        total ? phrase(tr("Working: %s of %s"), count_text(done).text, count_text(total).text)
              : phrase(tr("Working: %s so far"), count_text(done).text);
    draw_text_in(canvas, next_row(&box), ALIGN_LEFT, (Type){FONT_BOLD, TYPE_BODY + 2, theme->ink},
                 text.text);
    const Box track = cut_top(&box, 12);
    const double part = total ? (double)done / (double)total : fmod(log((double)done + 1), 1);
    draw_box(canvas, track, 6, filled(theme->control));
    draw_box(canvas,
             total ? (Box){track.x, track.y, track.w * part, track.h}
                   : (Box){track.x + track.w * 0.75 * part, track.y, track.w / 4, track.h},
             6, filled(theme->accent));
    Box row = cut_bottom(&box, BUTTON_HEIGHT);
    const Box button = cut_right(&row, 150);
    place_control(ui, button, (Control){.label = tr("Cancel (Esc)")});
    *cancel = in_pixels(ui, button);
    ui->stale = true;
    return canvas;
}
