#include "transport.h"

#include "plyscope/pictures/selection.h"
#include "plyscope/ui/dialogs.h"

static void step(Ui *ui, int64_t which) {
    app_step(&ui->app, (Step)which);
}

static void play(Ui *ui, int64_t unused) {
    (void)unused;
    app_toggle_playing(&ui->app);
}

static void go_back(Ui *ui, int64_t unused) {
    (void)unused;
    app_go_back(&ui->app);
}

static bool go_to_typed(Ui *ui, const char *text, Error *error) {
    FrameNumber frame = 0;
    if (!read_frame_number(ui->app.study->trace, text, &frame, error))
        return false;
    app_jump(&ui->app, frame);
    return true;
}

static void ask_for_frame(Ui *ui, int64_t unused) {
    (void)unused;
    ask(ui, tr("Go to frame"),
        phrase(tr("From 0 to %s."), count_text(trace_last(ui->app.study->trace)).text).text, "",
        go_to_typed);
}

static void scrub(Ui *ui, Box box, Point at, bool begins) {
    App *app = &ui->app;
    if (begins)
        PUSH(app->jumps, app->frame);
    app_slide(app, timeline_frame_at(app->study->trace, box_inset(box, 10, 0), at.x));
}

static const double SPEEDS[] = {SLOWEST_FRAME, 1.5,  1,    0.7,  0.5,   0.3,   0.2,
                                0.1,           0.05, 0.02, 0.01, 0.005, 0.002, FASTEST_FRAME};
enum { FASTEST = COUNT_OF(SPEEDS) - 1 };

static int64_t speed_notch(const Ui *ui) {
    int64_t notch = 0;
    while (notch < FASTEST && SPEEDS[notch] > ui->app.preferences.frame_seconds)
        notch++;
    return notch;
}

static void change_speed(Ui *ui, int64_t notches) {
    app_set_speed(&ui->app, SPEEDS[CLAMPED(speed_notch(ui) + notches, 0, FASTEST)]);
}

static void drag_speed(Ui *ui, Box box, Point at, bool begins) {
    (void)begins;
    change_speed(ui, llround((at.x - box.x - 9) / (box.w - 18) * FASTEST) - speed_notch(ui));
}

static Control step_button(const Ui *ui, const char *id, Step which, const char *label,
                           const char *tip, const char *keys) {
    const App *app = &ui->app;
    return (Control){.id = id,
                     .argument = which,
                     .label = label,
                     .tip = tip,
                     .keys = keys,
                     .action = step,
                     .disabled = navigate(app->study->trace, app->frame, which) == app->frame};
}

static void draw_timeline_row(const Ui *ui, Box row) {
    const Trace *trace = ui->app.study->trace;
    place_zoom_buttons(ui, &row);
    const Phrase last = count_text(trace_last(trace));
    const double caption = text_width(&ui->page->canvas, (Type){FONT_TEXT, TYPE_NOTE, 0},
                                      phrase(tr("frame %s / %s"), last.text, last.text).text) +
                           30;
    place_control(ui->page, cut_right(&row, caption),
                  (Control){.id = "go-to",
                            .label = frame_caption(&ui->pane.moment).text,
                            .tip = tr("Go to a frame by its number"),
                            .keys = "G",
                            .action = ask_for_frame});
    cut_right(&row, 8);
    if (round_title(&ui->pane.moment)) {
        ROW(ui->page, cut_right(&row, 180), SPRING, CAPTION(round_title(&ui->pane.moment)),
            step_button(ui, "pass-previous", STEP_PASS_PREVIOUS, "‹",
                        tr("Previous pass or iteration"), "Shift+I"),
            step_button(ui, "pass-next", STEP_PASS_NEXT, "›", tr("Next pass or iteration"), "I"),
            SPRING);
    }
    paint_timeline(&ui->page->canvas, &ui->pane.moment, box_inset(row, 10, 5));
    place_control(ui->page, row, (Control){.id = "timeline", .drag = scrub, .style = STYLE_AREA});
}

void draw_transport(const Ui *ui, Box box) {
    const App *app = &ui->app;
    const double seconds = app->preferences.frame_seconds;
    const Phrase speed = seconds < 0.1 ? phrase("%g ms", seconds * 1000) : phrase("%g s", seconds);
    paint_bar(&ui->page->canvas, box, true);
    box = box_inset(box, 12, 9);
    draw_timeline_row(ui, cut_top(&box, 32));
    ROW(ui->page, cut_bottom(&box, 42),
        step_button(ui, "first", STEP_FIRST, "|‹", tr("First frame"), "Home"),
        step_button(ui, "back", STEP_BACK, "‹", tr("One frame back"), "Left PageUp"),
        {.id = "play",
         .label = app->playing ? tr("Pause") : tr("Play"),
         .tip = tr("Play or pause"),
         .keys = "Space",
         .action = play,
         .style = STYLE_PRIMARY,
         .width = 76},
        step_button(ui, "on", STEP_ON, "›", tr("One frame on"), "Right PageDown"),
        step_button(ui, "last", STEP_LAST, "›|", tr("Last frame"), "End"), SPRING,
        CAPTION(tr("This node")),
        step_button(ui, "node-first", STEP_NODE_FIRST, tr("« first"), tr("This node's start"),
                    "Shift+Up"),
        step_button(ui, "node-previous", STEP_NODE_PREVIOUS, tr("‹ prev"),
                    tr("This node's previous score, or its start"), "Up"),
        step_button(ui, "node-next", STEP_NODE_NEXT, tr("next ›"),
                    tr("This node's next score, or its end"), "Down"),
        step_button(ui, "node-last", STEP_NODE_LAST, tr("last »"), tr("This node's end"),
                    "Shift+Down"),
        SPRING, CAPTION(tr("Cutoff")),
        step_button(ui, "cutoff-previous", STEP_CUTOFF_PREVIOUS, "‹", tr("Previous cutoff"),
                    "Shift+C"),
        step_button(ui, "cutoff-next", STEP_CUTOFF_NEXT, "›", tr("Next cutoff"), "C"), SPRING,
        step_button(ui, "parent", STEP_PARENT, tr("Parent"),
                    tr("Up to the parent's score for this node"), "U"),
        {.id = "go-back",
         .label = tr("Back"),
         .tip = tr("Back to where the last jump began"),
         .keys = "Backspace",
         .action = go_back,
         .disabled = !app->jumps.count},
        SPRING, CAPTION(tr("Speed")),
        {.id = "speed",
         .tip = tr("Time for each frame; [ is slower and ] is faster"),
         .drag = drag_speed,
         .style = STYLE_SLIDER,
         .width = 92,
         .level = (double)speed_notch(ui) / FASTEST},
        {.label = speed.text, .style = STYLE_CAPTION, .width = 46});
    add_shortcut(ui->page, "[", change_speed, -1);
    add_shortcut(ui->page, "]", change_speed, 1);
}
