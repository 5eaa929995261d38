/* What floats over every screen: the notice, a tooltip, the progress bar. */
#include "core.h"

#include <string.h>

#define TIP_DELAY 0.55

double tip_time(const Ui *ui) {
    const PlacedControl *pointed = find_control(ui->page, ui->widgets.pointed);
    return pointed && pointed->control.tip ? ui->widgets.pointed_since + TIP_DELAY : VALUE_INFINITY;
}

static void dismiss_notice(Ui *ui, int64_t unused) {
    (void)unused;
    ui->app.notice = (Notice){0};
}

static void draw_notice(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const Notice *notice = &ui->app.notice;
    /* At the foot of the panel, where it hides nothing of the tree or the board. */
    const Point at = {canvas->width - (ui->dialog ? canvas->width : panel_width(canvas)) / 2,
                      canvas->height -
                          (ui->dialog || ui->app.presenting ? 0
                           : !is_at_home(ui)                ? ACTION_BAR_HEIGHT
                                                            : TRANSPORT_HEIGHT) -
                          6};
    const Box box =
        draw_bubble(canvas, at, true, ui->dialog ? 680 : panel_width(canvas) - 36,
                    notice->is_error ? canvas->theme->cut : canvas->theme->ink,
                    (Type){FONT_TEXT, TYPE_BODY, canvas->theme->on_strong}, notice->text.text);
    place_control(
        ui->page, box,
        (Control){
            .id = "notice", .action = dismiss_notice, .style = STYLE_AREA, .skips_focus = true});
}

static void draw_tip(const Ui *ui, const PlacedControl *placed) {
    Canvas *canvas = &ui->page->canvas;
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

static void cancel_job(Ui *ui, int64_t unused) {
    (void)unused;
    ui->job.cancelled = true;
}

static void draw_progress(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const Theme *theme = canvas->theme;
    const uint64_t done = ui->job.done;
    const uint64_t total = ui->job.total;
    Box box = box_around((Point){canvas->width / 2, canvas->height / 2}, 440, 160);
    place_layer(ui->page, box, 0.38);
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
    place_control(ui->page, cut_right(&row, 150),
                  (Control){.id = "stop",
                            .label = tr("Cancel (Esc)"),
                            .keys = "Escape",
                            .action = cancel_job,
                            .urgent = true});
}

void draw_overlays(const Ui *ui) {
    if (ui->job.work) {
        draw_progress(ui);
        return;
    }
    draw_focus_ring(ui->page);
    if (ui->app.notice.text.text[0])
        draw_notice(ui);
    if (ui->app.now >= tip_time(ui))
        draw_tip(ui, find_control(ui->page, ui->widgets.pointed));
}
