/* What floats over every screen: the notice, a tooltip, the progress bar. */
#include "core.h"

#include <string.h>

enum {
    WIDEST_TIP = 380,
    PROGRESS_WIDTH = 440,
    PROGRESS_HEIGHT = 160,
    PROGRESS_SIDE_PADDING = 22,
    PROGRESS_TOP_PADDING = 18,
    PROGRESS_TYPE = TYPE_BODY + 2,
    TRACK_HEIGHT = 12,
    CANCEL_WIDTH = 150
};

#define TIP_DELAY 0.55
#define PROGRESS_DIMMING 0.38
/* The width of the block that moves along the track when the total is unknown, as a share of the
   track. */
#define WANDERER_SHARE 0.25

double tip_time(const Ui *ui) {
    const PlacedControl *pointed = find_control(ui->page, ui->widgets.pointed);
    if (!pointed || !pointed->control.tip || ui->widgets.by_touch)
        return VALUE_INFINITY;
    return ui->widgets.pointed_since + TIP_DELAY;
}

static void draw_tip(const Ui *ui, const PlacedControl *placed) {
    Canvas *canvas = &ui->page->canvas;
    const char *tip = placed->control.tip;
    const Phrase key = key_to_show(ui->page, placed->control.keys);
    const size_t told = canvas->prose.count;
    Sentence text = sentence("%s%s", tip, key.text);
    if (key.text[0] && *tip)
        text = sentence("%s (%s)", tip, key.text);
    const Box box = placed->box;
    const bool upwards = box.y > canvas->height / 2;
    const Point at = {box_centre(box).x, upwards ? box.y - GAP_SMALL : box.y + box.h + GAP_SMALL};
    draw_bubble(canvas, at, upwards, WIDEST_TIP, canvas->theme->ink,
                (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->on_strong}, text.text);
    /* A screen reader has the tip from the control itself. */
    buffer_truncate(&canvas->prose, told);
}

static void cancel_job(Ui *ui, int64_t unused) {
    (void)unused;
    ui->job.cancelled = true;
}

const ScreenCommand JOB_COMMANDS[] = {
    {"stop", 0, "Escape", MESSAGE("Cancel (Esc)"), .action = cancel_job, .urgent = true},
    END_OF_COMMANDS,
};

static Phrase progress_text(const Job *job) {
    if (!job->total)
        return phrase(tr("Working: %s so far"), count_text(job->done).text);
    return phrase(tr("Working: %s of %s"), count_text(job->done).text, count_text(job->total).text);
}

static Box filled_part(const Job *job, Box track) {
    if (job->total)
        return (Box){track.x, track.y, track.w * ((double)job->done / (double)job->total), track.h};
    const double along = fmod(log((double)job->done + 1), 1);
    return (Box){track.x + track.w * (1 - WANDERER_SHARE) * along, track.y,
                 track.w * WANDERER_SHARE, track.h};
}

static void draw_progress(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const Theme *theme = canvas->theme;
    Box box = box_around((Point){canvas->width / 2, canvas->height / 2},
                         fmin(PROGRESS_WIDTH, canvas->width - 2 * GAP), PROGRESS_HEIGHT);
    place_layer(ui->page, box, PROGRESS_DIMMING);
    box = box_inset(box, PROGRESS_SIDE_PADDING, PROGRESS_TOP_PADDING);
    draw_text_in(canvas, next_row(ui->page, &box), ALIGN_LEFT,
                 (Type){FONT_BOLD, PROGRESS_TYPE, theme->ink}, progress_text(&ui->job).text);
    canvas_say(canvas, tr("Working"));
    ui->page->top = TOP_DIALOG;
    ui->page->top_title = phrase("%s", tr("Working"));
    const Box track = cut_top(&box, TRACK_HEIGHT);
    draw_box(canvas, track, CORNER_SMALL, filled(theme->control));
    draw_box(canvas, filled_part(&ui->job, track), CORNER_SMALL, filled(theme->accent));
    Box row = cut_bottom(&box, button_height(ui->page));
    place_control(ui->page, cut_right(&row, CANCEL_WIDTH), button_for(ui, JOB_COMMANDS, "stop"));
}

void draw_overlays(const Ui *ui) {
    if (ui->job.work) {
        draw_progress(ui);
        return;
    }
    draw_focus_ring(ui->page);
    if (ui->workspace.notice.text.text[0])
        draw_notice(ui);
    if (ui->workspace.now >= tip_time(ui))
        draw_tip(ui, find_control(ui->page, ui->widgets.pointed));
}
