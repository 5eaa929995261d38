/* The commands that move through the frames. */
#include "viewer.h"

#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/dialogs.h"
#include "plyscope/view/pictures/selection.h"

enum { PLAY_WIDTH = 76, KEY_STEPS_WIDTH = 144, SLIDER_WIDTH = 92 };

bool shows_search(const Ui *ui) {
    return !workspace_shows_words(&ui->workspace);
}

bool shows_tree_or_map(const Ui *ui) {
    return shows_search(ui) && !shows_board_alone(ui);
}

void go_to_end(Ui *ui, int64_t unused) {
    (void)unused;
    workspace_slide(&ui->workspace, trace_last(ui->workspace.study->trace));
}

static void step(Ui *ui, int64_t which) {
    workspace_step(&ui->workspace, (Step)which);
}

static void play(Ui *ui, int64_t unused) {
    (void)unused;
    workspace_toggle_playing(&ui->workspace);
}

static void go_back(Ui *ui, int64_t unused) {
    (void)unused;
    workspace_go_back(&ui->workspace);
}

static bool go_to_typed(Ui *ui, const char *text, Error *error) {
    FrameNumber frame = 0;
    if (!read_frame_number(ui->workspace.study->trace, text, &frame, error))
        return false;
    workspace_jump(&ui->workspace, frame);
    return true;
}

static void ask_for_frame(Ui *ui, int64_t unused) {
    (void)unused;
    ask(ui, tr("Go to frame"),
        phrase(tr("From 0 to %s."), count_text(trace_last(ui->workspace.study->trace)).text).text,
        "", go_to_typed);
}

static void toggle_key_steps(Ui *ui, int64_t unused) {
    (void)unused;
    ViewOptions *view_options = &ui->workspace.staging.view_options;
    ui->workspace.chosen.key_steps = view_options->key_steps = !view_options->key_steps;
    /* The first press sets a scene's own steps aside, and the second brings them back. */
    ui->workspace.leaves_steps = ui->workspace.steps.count > 0 && !ui->workspace.leaves_steps;
}

static void toggle_all_steps(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.viewpoint.shows_all_steps = !ui->workspace.viewpoint.shows_all_steps;
}

static const double SPEEDS[] = {SLOWEST_FRAME, 1.5,  1,    0.7,  0.5,   0.3,   0.2,
                                0.1,           0.05, 0.02, 0.01, 0.005, 0.002, FASTEST_FRAME};
enum { FASTEST = COUNT_OF(SPEEDS) - 1 };

static int64_t speed_notch(const Ui *ui) {
    int64_t notch = 0;
    while (notch < FASTEST && SPEEDS[notch] > ui->workspace.preferences.frame_seconds)
        notch++;
    return notch;
}

static void change_speed(Ui *ui, int64_t notches) {
    workspace_set_speed(&ui->workspace, SPEEDS[CLAMPED(speed_notch(ui) + notches, 0, FASTEST)]);
    if (!ui->workspace.playing)
        workspace_notify(&ui->workspace, phrase(tr("Play will take %g s for each step."),
                                                ui->workspace.preferences.frame_seconds)
                                             .text);
}

static void drag_speed(Ui *ui, Box box, Point at, bool begins) {
    (void)begins;
    const double level = (at.x - box.x - SLIDER_KNOB_RADIUS) / (box.w - 2 * SLIDER_KNOB_RADIUS);
    change_speed(ui, llround(level * FASTEST) - speed_notch(ui));
}

static void nudge_speed(Ui *ui, int64_t direction) {
    change_speed(ui, raises_slider((Direction)direction) ? 1 : -1);
}

static Sentence spoken_speed(const Ui *ui, int64_t unused) {
    (void)unused;
    return sentence("%g s", ui->workspace.preferences.frame_seconds);
}

Control speed_slider(const Ui *ui) {
    return (Control){.id = "speed",
                     .tip = tr("Time for each frame; [ is slower and ] is faster"),
                     .name = tr("Speed"),
                     .describe = spoken_speed,
                     .drag = drag_speed,
                     .on_arrow = nudge_speed,
                     .style = STYLE_SLIDER,
                     .hidden = !ui->workspace.playing,
                     .width = SLIDER_WIDTH,
                     .level = (double)speed_notch(ui) / FASTEST};
}

/* A small screen keeps these buttons even in a scene with only words, so that Back and On do not
   move. */
static bool has_main_steps(const Ui *ui) {
    return shows_search(ui) || is_compact(ui);
}

static bool has_rounds(const Ui *ui) {
    return shows_search(ui) && round_title(ui->workspace.study->trace);
}

static bool has_jumped(const Ui *ui) {
    return ui->workspace.jumps.count > 0;
}

static bool is_paused(const Ui *ui) {
    return shows_search(ui) && !ui->workspace.playing;
}

static bool shows_all_steps(const Ui *ui) {
    return ui->workspace.viewpoint.shows_all_steps;
}

static bool is_pinned(const Ui *ui) {
    return ui->workspace.nodes.pin != NULL;
}

static bool can_pin(const Ui *ui) {
    return shows_tree_or_map(ui) && trace_family(ui->workspace.study->trace) == FAMILY_EXACT;
}

static void adjust_pin(const Ui *ui, Control *control) {
    control->label = pin_label(ui);
}

static void adjust_step(const Ui *ui, Control *control) {
    const Workspace *workspace = &ui->workspace;
    control->disabled =
        !shows_search(ui) ||
        workspace_frame_after(workspace, (Step)control->argument) == workspace->frame;
}

/* In a lesson the way on is a step at a time. */
static void adjust_on(const Ui *ui, Control *control) {
    if (workspace_scene(&ui->workspace))
        control->style = STYLE_PRIMARY;
}

static void adjust_play(const Ui *ui, Control *control) {
    if (workspace_scene(&ui->workspace))
        control->style = STYLE_BUTTON;
    if (ui->workspace.playing)
        control->label = tr("Pause");
}

static void adjust_key_steps(const Ui *ui, Control *control) {
    control->selected = ui->workspace.staging.view_options.key_steps;
    if (!is_compact(ui))
        control->width = KEY_STEPS_WIDTH;
}

#define STEPS_WHILE(test) .action = step, .available = (test), .adjust = adjust_step

static const char HELP_STEP[] = MESSAGE("one step back, forward");
static const char HELP_SCORES[] = MESSAGE("this node: previous, next score");
static const char HELP_NODE[] = MESSAGE("this node: start, end");
static const char HELP_FRAMES[] = MESSAGE("first, last, any frame");
static const char HELP_CUTOFFS[] = MESSAGE("next, previous cutoff");
static const char HELP_ROUNDS[] = MESSAGE("next, previous pass or iteration");
static const char HELP_PLAY[] = MESSAGE("play or pause; slower, faster");

const ScreenCommand STEP_COMMANDS[] = {
    {"back", STEP_BACK, "Left PageUp", "‹", MESSAGE("One step back"), .action = step_back,
     .enabled = can_step_back, .help = HELP_STEP, .help_keys = "Left PageUp"},
    {"on", STEP_ON, "Right PageDown", "›", MESSAGE("One step on"), .action = step_on,
     .enabled = can_step_on, .adjust = adjust_on, .help = HELP_STEP, .help_keys = "Right PageDown"},
    {"key-steps", 0, "D", MESSAGE("Key steps"), MESSAGE("One press for each child that is scored"),
     .action = toggle_key_steps, .available = is_paused, .adjust = adjust_key_steps,
     .help = MESSAGE("key steps, or every frame")},
    {"node-previous", STEP_NODE_PREVIOUS, "Up", MESSAGE("‹ prev"),
     MESSAGE("This node's previous score, or its start"), STEPS_WHILE(shows_search),
     .help = HELP_SCORES},
    {"node-next", STEP_NODE_NEXT, "Down", MESSAGE("next ›"),
     MESSAGE("This node's next score, or its end"), STEPS_WHILE(shows_search), .help = HELP_SCORES},
    {"node-first", STEP_NODE_FIRST, "Shift+Up", MESSAGE("« first"), MESSAGE("This node's start"),
     STEPS_WHILE(shows_search), .help = HELP_NODE},
    {"node-last", STEP_NODE_LAST, "Shift+Down", MESSAGE("last »"), MESSAGE("This node's end"),
     STEPS_WHILE(shows_search), .help = HELP_NODE},
    {"pin", 0, "Shift+P", MESSAGE("Pin this node"),
     MESSAGE("Keep the table of children and the next four buttons on this node"),
     .action = toggle_pin, .available = can_pin, .selected = is_pinned, .adjust = adjust_pin,
     .help = MESSAGE("pin this node, or let it go")},
    {"first", STEP_FIRST, "Home", "|‹", MESSAGE("First frame"), STEPS_WHILE(has_main_steps),
     .help = HELP_FRAMES},
    {"last", STEP_LAST, "End", "›|", MESSAGE("Last frame"), STEPS_WHILE(has_main_steps),
     .help = HELP_FRAMES},
    {"go-to", 0, "G", .tip = MESSAGE("Go to a frame by its number"), .action = ask_for_frame,
     .available = shows_search, .help = HELP_FRAMES},
    {"cutoff-next", STEP_CUTOFF_NEXT, "C", "›", MESSAGE("Next cutoff"), STEPS_WHILE(shows_search),
     .help = HELP_CUTOFFS},
    {"cutoff-previous", STEP_CUTOFF_PREVIOUS, "Shift+C", "‹", MESSAGE("Previous cutoff"),
     STEPS_WHILE(shows_search), .help = HELP_CUTOFFS},
    {"pass-next", STEP_PASS_NEXT, "I", "›", MESSAGE("Next pass or iteration"),
     STEPS_WHILE(has_rounds), .help = HELP_ROUNDS},
    {"pass-previous", STEP_PASS_PREVIOUS, "Shift+I", "‹", MESSAGE("Previous pass or iteration"),
     STEPS_WHILE(has_rounds), .help = HELP_ROUNDS},
    {"parent", STEP_PARENT, "U", MESSAGE("Parent"),
     MESSAGE("Up to the parent's score for this node"), STEPS_WHILE(shows_search),
     .help = MESSAGE("up to the parent's score")},
    {"go-back", 0, "Backspace", MESSAGE("Back"), MESSAGE("Back to where the last jump began"),
     .action = go_back, .available = shows_search, .enabled = has_jumped,
     .help = MESSAGE("undo the last jump")},
    {"play", 0, "Space", MESSAGE("Play"), MESSAGE("Play or pause"), .action = play,
     .available = has_main_steps, .enabled = shows_search, .adjust = adjust_play, .help = HELP_PLAY,
     .style = STYLE_PRIMARY, .width = PLAY_WIDTH},
    {"slower", -1, "[", .action = change_speed, .available = shows_search, .help = HELP_PLAY},
    {"faster", 1, "]", .action = change_speed, .available = shows_search, .help = HELP_PLAY},
    {"all-steps", .label = "…", MESSAGE("More ways to step"), .action = toggle_all_steps,
     .enabled = shows_tree_or_map, .selected = shows_all_steps},
    END_OF_COMMANDS,
};
