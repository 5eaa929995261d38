/* Practice step by step: its commands, and the frame that it shows. */
#include "practice.h"

enum { REVEAL_WIDTH = 96 };

/* Scrolls the panel to its end, where the feedback is, or to its start, where the question is. */
static void show_end_of_panel(Ui *ui, bool end) {
    ui->page->scrolled[SCROLL_PANEL] = end ? VALUE_INFINITY : 0;
}

/* Someone who works by Tab is taken to whatever is needed next: a choice that is still open, or
   else the button that goes on. */
static void move_any_focus(Ui *ui) {
    const Quiz *quiz = &ANSWERS(ui)->quiz;
    if (!ui->widgets.focused.id || quiz->finished)
        return;
    ui->widgets.focused = (ControlName){"go", GO_ON};
    if (quiz_turn(quiz)->result != RESULT_OPEN)
        return;
    size_t choice = 0;
    while (was_tried_in_vain(quiz_turn(quiz), choice))
        choice++;
    ui->widgets.focused = (ControlName){"choice", (int64_t)choice};
}

static void answer(Ui *ui, int64_t choice) {
    quiz_answer(&ANSWERS(ui)->quiz, (size_t)choice);
    show_end_of_panel(ui, true);
    move_any_focus(ui);
}

void start_quiz(Ui *ui, FrameNumber frame) {
    quiz_start(&ANSWERS(ui)->quiz, ui->workspace.study, frame,
               workspace_has_listed_steps(&ui->workspace) ? workspace_last_step(&ui->workspace)
                                                          : NO_FRAME);
}

/* A class that only watched the answers being revealed has no score to be shown. */
static bool was_only_watched(const Quiz *quiz) {
    const QuizScore score = quiz_score(quiz);
    return score.asked == score.revealed;
}

/* One slip in five is allowed, as a quiz has many more answers than a whole tree. */
static bool went_well(const Quiz *quiz) {
    enum { QUESTIONS_TO_A_SLIP = 5 };
    const QuizScore score = quiz_score(quiz);
    return score.asked > 0 && (score.asked - score.right) * QUESTIONS_TO_A_SLIP <= score.asked;
}

static void show_any_feedback(Ui *ui) {
    const Quiz *quiz = &ANSWERS(ui)->quiz;
    show_end_of_panel(ui, !quiz->finished && quiz->feedback.text[0]);
}

static void go_back(Ui *ui, int64_t unused) {
    Quiz *quiz = &ANSWERS(ui)->quiz;
    if (quiz->current == 0 && (!quiz->finished || !quiz->turns.count))
        previous_scene(ui, unused);
    else
        quiz_back(quiz);
    show_any_feedback(ui);
}

static void go_on(Ui *ui, int64_t unused) {
    Quiz *quiz = &ANSWERS(ui)->quiz;
    const bool has_focus = is_named(ui->widgets.focused, &ui->widgets.pressed.control);
    quiz_on(quiz);
    if (has_focus)
        move_any_focus(ui);
    show_any_feedback(ui);
    if (quiz->finished)
        workspace_record_ladder_try(&ui->workspace, went_well(quiz));
    if (quiz->finished && was_only_watched(quiz))
        next_scene(ui, unused);
}

static void give_hint(Ui *ui, int64_t unused) {
    (void)unused;
    quiz_hint(&ANSWERS(ui)->quiz);
    show_any_feedback(ui);
}

static void finish(Ui *ui, int64_t unused) {
    (void)unused;
    ANSWERS(ui)->quiz.finished = true;
    show_any_feedback(ui);
}

static void start_again(Ui *ui, int64_t unused) {
    (void)unused;
    workspace_record_ladder_try(&ui->workspace, false);
    start_quiz(ui, workspace_scene(&ui->workspace) ? ui->workspace.first_step : 0);
    show_any_feedback(ui);
}

static bool is_finished(const Ui *ui) {
    return ANSWERS(ui)->quiz.finished;
}

static bool is_asking(const Ui *ui) {
    return !is_finished(ui);
}

static bool is_open(const Ui *ui) {
    return quiz_turn(&ANSWERS(ui)->quiz)->result == RESULT_OPEN;
}

static bool can_go_back(const Ui *ui) {
    return is_finished(ui) || ANSWERS(ui)->quiz.current > 0 || has_previous_scene(ui);
}

static bool leads_to_scene(const Ui *ui) {
    return is_finished(ui) && has_next_scene(ui);
}

static bool leads_to_fresh(const Ui *ui) {
    return is_finished(ui) && has_no_other_scene(ui);
}

bool was_tried_in_vain(const QuizTurn *turn, size_t choice) {
    return turn->wrong >> choice & 1;
}

static void adjust_choice(const Ui *ui, Control *control) {
    const Quiz *quiz = &ANSWERS(ui)->quiz;
    const size_t choice = (size_t)control->argument;
    control->hidden = choice >= quiz->prompt.choice_count;
    if (control->hidden)
        return;
    control->selected = !is_open(ui) && choice == quiz->prompt.answer;
    control->disabled =
        !control->selected && (!is_open(ui) || was_tried_in_vain(quiz_turn(quiz), choice));
}

static void adjust_on(const Ui *ui, Control *control) {
    if (is_open(ui))
        control->label = tr("Reveal");
    else
        control->tip = NULL;
}

#define CHOOSES                                                                                    \
    .label = "", .turns_page = true, .action = answer, .available = is_asking,                     \
    .adjust = adjust_choice, .help = MESSAGE("answer")
#define ONWARD_KEYS "Right PageDown Space Return"

static const char HELP_ON[] = MESSAGE("reveal, then the next question");

const ScreenCommand QUIZ_COMMANDS[] = {
    /* Letters, as a student might type 1 to 4 meaning that value. Shift works too, since B alone
       blanks the screen while presenting. */
    {"choice", 0, "A Shift+A", CHOOSES},
    {"choice", 1, "B Shift+B", CHOOSES},
    {"choice", 2, "C Shift+C", CHOOSES},
    {"choice", 3, "D Shift+D", CHOOSES},
    {"go", GO_HINT, "H", MESSAGE("Hint"), MESSAGE("Hint"), .action = give_hint,
     .available = is_asking, .enabled = is_open, .help = MESSAGE("a hint")},
    {"go", GO_ON, ONWARD_KEYS, MESSAGE("Next"), MESSAGE("Reveal the answer, then go on"),
     .action = go_on, .available = is_asking, .adjust = adjust_on, .help = HELP_ON,
     .help_keys = "Right PageDown Space", .style = STYLE_PRIMARY, .width = REVEAL_WIDTH,
     .turns_page = true},
    {"next-scene", 1, ONWARD_KEYS, MESSAGE("Next"), .action = next_scene,
     .available = leads_to_scene, .help = HELP_ON, .style = STYLE_PRIMARY, .turns_page = true},
    {"go", GO_BACK, "Left PageUp", "‹", MESSAGE("The question before"), .action = go_back,
     .enabled = can_go_back, .help = MESSAGE("the question before"), .help_keys = "Left PageUp"},
    {"go", GO_FINISH, "End", MESSAGE("Finish"), MESSAGE("Stop here and see the summary"),
     .action = finish, .available = is_asking, .help = MESSAGE("finish, and see the summary")},
    {"go", GO_AGAIN, "Home", MESSAGE("Start again"), .action = start_again,
     .available = is_finished, .help = MESSAGE("start again")},
    FRESH_COMMAND("N"),
    {"another", 0, "Return", MESSAGE("New tree"), .action = new_exercise,
     .available = leads_to_fresh, .help = NOT_IN_HELP, .style = STYLE_PRIMARY, .turns_page = true},
    END_OF_COMMANDS,
};

/* Shows the next frame's α and β, but not its cut, which would give the next answer away. */
static void show_update_early(TreePane *pane, FrameNumber update) {
    const Frame frame = trace_frame(pane->moment.trace, update);
    VisitState *visit =
        &pane->scene.nodes[scene_current(&pane->scene, &pane->moment) - pane->scene.nodes].visit;
    visit->window = pane->moment.visits[pane->moment.depth].window = frame.window;
    visit->value = frame.value;
    visit->has_value = true;
    visit->latest = update;
}

void lay_out_quiz(Ui *ui, Box area) {
    const Quiz *quiz = &ANSWERS(ui)->quiz;
    lay_out_frame(ui, quiz_frame(quiz), area);
    ui->pane.moment.conceals = quiz_conceals_value(quiz);
    if (quiz_holds_back_update(quiz))
        show_update_early(&ui->pane, quiz_turn(quiz)->frame);
}
