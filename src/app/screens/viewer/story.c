/* The buttons under the story, which depend on the frame; and replaying an MCTS playout. */
#include "viewer.h"

#include "plyscope/app/shell/documents.h"

enum { WATCH_WIDTH = 110, STORY_BUTTON_HEIGHT = 32 };
#define LEAST_PLAYOUT_SECONDS 0.03

static void go_to_storing(Ui *ui, int64_t unused) {
    (void)unused;
    workspace_jump(&ui->workspace,
                   trace_hit(ui->workspace.study->trace, ui->workspace.frame).stored);
}

static void step_playout(Ui *ui, int64_t back) {
    TreePane *pane = &ui->pane;
    pane->viewpoint->playout_back = (size_t)CLAMPED((int64_t)pane->viewpoint->playout_back + back,
                                                    0, (int64_t)pane->moment.playout_length);
    OWN(ui)->playout_due = 0;
}

static void watch_playout(Ui *ui, int64_t unused) {
    (void)unused;
    TreePane *pane = &ui->pane;
    ui->workspace.playing = false;
    if (OWN(ui)->playout_due > 0)
        OWN(ui)->playout_due = 0;
    else
        OWN(ui)->playout_due = ui->workspace.now + ui->workspace.preferences.frame_seconds;
    if (!pane->viewpoint->playout_back)
        pane->viewpoint->playout_back = pane->moment.playout_length;
}

double playout_due(const Ui *ui) {
    const double due = OWN(ui)->playout_due;
    return due > 0 && ui->workspace.viewpoint.playout_back > 0 ? due : VALUE_INFINITY;
}

void advance_playout(Ui *ui) {
    ui->workspace.viewpoint.playout_back--;
    OWN(ui)->playout_due = 0;
    if (ui->workspace.viewpoint.playout_back)
        OWN(ui)->playout_due = ui->workspace.now +
                               fmax(ui->workspace.preferences.frame_seconds, LEAST_PLAYOUT_SECONDS);
}

static void go_to_mistake(Ui *ui, int64_t unused) {
    (void)unused;
    workspace_jump(&ui->workspace, ui->workspace.study->trace->verdict->frame);
}

static void prefer_quick_wins(Ui *ui, int64_t unused) {
    (void)unused;
    Options options = ui->workspace.study->options;
    options.setup.eval = options.setup.rules->evals[options.setup.rules->quick_eval];
    submit_search(ui, &options, go_to_end);
}

static void open_small_position(Ui *ui, int64_t unused) {
    (void)unused;
    Options options = ui->workspace.study->options;
    setup_start_at(&options.setup, ui->pane.moment.look->small_position);
    submit_change(ui, change_open(&options), (Deferred){0}, tell_failure);
}

static bool is_table_hit(const Ui *ui) {
    return ui->pane.moment.frame.event == EVENT_TABLE;
}

static bool has_playout(const Ui *ui) {
    return ui->pane.moment.playout_length > 0;
}

static bool can_step_playout_back(const Ui *ui) {
    return playout_position(&ui->pane.moment) > 0;
}

static bool can_step_playout_on(const Ui *ui) {
    return ui->pane.moment.playout_back > 0;
}

static bool has_verdict_elsewhere(const Ui *ui) {
    const Moment *moment = &ui->pane.moment;
    return moment->trace->verdict && moment->trace->verdict->frame != moment->now;
}

static bool looks_odd(const Ui *ui) {
    return ui->pane.moment.oddity.kind != LOOKS_RIGHT;
}

bool offers_lesson(const Ui *ui) {
    return ui->workspace.offers_lesson && ui->workspace.frame == 0 && !ui->workspace.presenting;
}

static bool offers_small_position(const Ui *ui) {
    return offers_lesson(ui) && ui->pane.moment.look->small_position;
}

static void adjust_watch(const Ui *ui, Control *control) {
    if (playout_due(ui) < VALUE_INFINITY)
        control->label = tr("Pause");
}

static void adjust_mistake(const Ui *ui, Control *control) {
    static const char *const labels[] = {MESSAGE("This log has no mistake"),
                                         MESSAGE("Go to the wasted work"),
                                         MESSAGE("Go to the first mistake")};
    const LogVerdict *verdict = ui->pane.moment.trace->verdict;
    control->label = tr(labels[verdict->grade]);
    if (!verdict->cause) {
        control->style = STYLE_CAPTION;
        control->disabled = true;
    }
}

const ScreenCommand STORY_COMMANDS[] = {
    {"stored", 0, "J", MESSAGE("Go to where it was stored"), MESSAGE("Backspace returns here"),
     .action = go_to_storing, .available = is_table_hit, .help = HELP_STORY,
     .style = STYLE_PRIMARY},
    {"watch", 0, "J", MESSAGE("Watch it"), MESSAGE("Replay the playout move by move"),
     .action = watch_playout, .available = has_playout, .adjust = adjust_watch, .help = HELP_STORY,
     .style = STYLE_PRIMARY, .width = WATCH_WIDTH},
    {"playout", 1, ",", "‹", MESSAGE("One move of the playout back"), .action = step_playout,
     .available = has_playout, .enabled = can_step_playout_back, .help = HELP_PLAYOUT_OR_UNKNOWN},
    {"playout", -1, ".", "›", MESSAGE("One move of the playout on"), .action = step_playout,
     .available = has_playout, .enabled = can_step_playout_on, .help = HELP_PLAYOUT_OR_UNKNOWN},
    {"mistake", 0, "J", .action = go_to_mistake, .available = has_verdict_elsewhere,
     .adjust = adjust_mistake, .help = HELP_STORY, .style = STYLE_PRIMARY},
    {"quick", 0, "J", MESSAGE("Prefer quick wins"),
     MESSAGE("A quicker win, or a slower loss, then scores more"), .action = prefer_quick_wins,
     .available = looks_odd, .help = HELP_STORY, .style = STYLE_PRIMARY},
    {"built-in", .label = MESSAGE("New to this? Take the lesson"),
     MESSAGE("From minimax to alpha-beta"), .action = open_built_in, .available = offers_lesson,
     .style = STYLE_PRIMARY},
    {"small-position", .label = MESSAGE("A small position"),
     MESSAGE("A whole search that fits on the screen"), .action = open_small_position,
     .available = offers_small_position, .style = STYLE_OUTLINED},
    {"own-tree", FROM_NOTHING, .label = MESSAGE("Your own tree"),
     MESSAGE("Start from a root and two leaves"), .action = open_from, .available = offers_lesson,
     .style = STYLE_OUTLINED},
    END_OF_COMMANDS,
};

static double button_row_height(const Ui *ui) {
    return is_compact(ui) ? FINGER : STORY_BUTTON_HEIGHT;
}

double story_buttons_height(const Ui *ui) {
    if (offers_lesson(ui))
        return 2 * button_row_height(ui) + GAP_SMALL;
    for (const ScreenCommand *command = STORY_COMMANDS; command->id; command++)
        if (command->available(ui))
            return button_row_height(ui);
    return 0;
}

static void place_ways_in(const Ui *ui, Box room) {
    Box row = cut_bottom(&room, button_row_height(ui));
    place_control(ui->page, cut_top(&room, row.h), button_for(ui, STORY_COMMANDS, "built-in"));
    place_at_right(ui->page, &row, (row.w - GAP_SMALL) / 2, GAP_SMALL,
                   button_for(ui, STORY_COMMANDS, "own-tree"));
    place_control(ui->page, row, button_for(ui, STORY_COMMANDS, "small-position"));
}

void place_story_buttons(const Ui *ui, Box room) {
    if (offers_lesson(ui)) {
        place_ways_in(ui, room);
        return;
    }
    ROW(ui->page, room, button_for(ui, STORY_COMMANDS, "quick"));
    ROW(ui->page, room, button_for(ui, STORY_COMMANDS, "mistake"));
    ROW(ui->page, room, button_for(ui, STORY_COMMANDS, "watch"),
        button_with(ui, STORY_COMMANDS, "playout", 1),
        button_with(ui, STORY_COMMANDS, "playout", -1));
    ROW(ui->page, room, button_for(ui, STORY_COMMANDS, "stored"));
}
