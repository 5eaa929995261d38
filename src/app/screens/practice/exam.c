/* Practice on the whole tree: checking it, and what may follow the marks. */
#include "practice.h"

enum { CHECK_WIDTH = 90 };

static void check_now(Ui *ui, int64_t unused) {
    (void)unused;
    Exam *exam = &ANSWERS(ui)->exam;
    exam_check(exam, ui->workspace.study);
    workspace_record_score(&ui->workspace, (ExerciseScore){exam->score.right, exam->score.marks});
    const bool has_seen_steps = ANSWERS(ui)->quiz.current > 0;
    workspace_record_ladder_try(&ui->workspace, exam_is_perfect(ui) && !has_seen_steps);
    answers_select(ANSWERS(ui), exam->score.first_node, BOX_VALUE);
    reveal_selection(ui);
    ui->page->scrolled[SCROLL_PANEL] = 0;
}

static void check(Ui *ui, int64_t unused) {
    if (!commit_typing(ui))
        return;
    const size_t empty = exam_empty_boxes(&ANSWERS(ui)->exam);
    if (!empty) {
        check_now(ui, unused);
        return;
    }
    confirm(ui, (Confirmation){
                    .title = tr("Check it now?"),
                    .text = sentence(tr("Boxes that are still empty: %s. Each loses its mark."),
                                     count_text(empty).text),
                    .yes = tr("Check"),
                    .on_yes = check_now});
}

static void carry_on(Ui *ui, int64_t unused) {
    (void)unused;
    ANSWERS(ui)->exam.checked = false;
}

static void show_mistake(Ui *ui, int64_t unused) {
    leave_mode(ui, unused);
    ui->workspace.way_back = ACTIVITY_EXAM;
    if (ui->workspace.staging.view == VIEW_POSITION)
        ui->workspace.staging.view = -1;
    workspace_jump(&ui->workspace, ANSWERS(ui)->exam.score.first_frame);
    if (!is_compact(ui))
        workspace_notify(
            &ui->workspace,
            tr("This is the frame of the first mistake. Practise returns to your answers."));
}

static void toggle_bounds(Ui *ui, int64_t unused) {
    (void)unused;
    if (!commit_typing(ui))
        return;
    ui->workspace.staging.asks_bounds = !ui->workspace.staging.asks_bounds;
    ui->widgets.focused = (ControlName){0}; /* back to the field */
}

static bool is_filling_in(const Ui *ui) {
    return !ANSWERS(ui)->exam.checked;
}

bool exam_is_perfect(const Ui *ui) {
    return ANSWERS(ui)->exam.checked && ANSWERS(ui)->exam.score.first_frame == NO_FRAME;
}

static bool has_mistake(const Ui *ui) {
    return ANSWERS(ui)->exam.checked && !exam_is_perfect(ui);
}

static bool leads_to_fresh(const Ui *ui) {
    return exam_is_perfect(ui) && has_no_other_scene(ui);
}

static bool leads_to_scene(const Ui *ui) {
    return exam_is_perfect(ui) && has_next_scene(ui);
}

static bool is_in_lesson(const Ui *ui) {
    return workspace_scene(&ui->workspace) != NULL;
}

/* Until something is written, the keys that brought the class here go on to other scenes. */
static bool is_only_shown(const Ui *ui) {
    const Answers *answers = ANSWERS(ui);
    const bool is_untouched = !exam_has_answers(&answers->exam) && !answers->field.text[0];
    return is_in_lesson(ui) && is_presenting(ui) && is_untouched && !ui->widgets.focused.id;
}

static bool can_start_again(const Ui *ui) {
    return exam_is_perfect(ui) || (is_filling_in(ui) && exam_has_answers(&ANSWERS(ui)->exam));
}

/* A scene's exercise is as its author set it. */
static bool can_choose_boxes(const Ui *ui) {
    return exam_has_cuts(ui) && is_filling_in(ui) && !is_staged_by_scene(ui);
}

static bool has_window_boxes(const Ui *ui) {
    return ANSWERS(ui)->exam.has_windows;
}

static const char HELP_CHECKED[] = MESSAGE("once checked: correct it; go on");
static const char HELP_SCENES[] = MESSAGE("previous, next scene");

const ScreenCommand EXAM_COMMANDS[] = {
    {"check", 0, "Ctrl+Return", MESSAGE("Check"), MESSAGE("Mark the whole tree"), .action = check,
     .available = is_filling_in, .help = MESSAGE("check the whole tree"), .style = STYLE_PRIMARY,
     .width = CHECK_WIDTH, .turns_page = true},
    {"correct", 0, "Backspace", MESSAGE("Correct it"), .action = carry_on, .available = has_mistake,
     .help = HELP_CHECKED, .turns_page = true},
    {"mistake", 0, "Return", MESSAGE("Show that step"), .action = show_mistake,
     .available = has_mistake, .help = HELP_CHECKED, .style = STYLE_PRIMARY, .turns_page = true},
    {"another", 0, "Return", MESSAGE("New tree"), .action = new_exercise,
     .available = leads_to_fresh, .help = HELP_CHECKED, .style = STYLE_PRIMARY, .turns_page = true},
    {"go-on", 0, "Return", .action = next_scene, .available = leads_to_scene, .help = HELP_CHECKED},
    {"clear", .label = MESSAGE("Start again"), MESSAGE("Erase your answers on this tree"),
     .action = ask_to_clear, .available = can_start_again},
    {"bounds", .label = MESSAGE("α and β too"),
     MESSAGE("Boxes for α and β at each node, as on paper"), .action = toggle_bounds,
     .available = can_choose_boxes, .selected = has_window_boxes},
    {"previous-scene", 0, "PageUp", .action = previous_scene, .available = is_in_lesson,
     .help = HELP_SCENES},
    {"next-scene", 0, "PageDown", .action = next_scene, .available = is_in_lesson,
     .help = HELP_SCENES},
    {"pass-over", 0, "Left", .action = previous_scene, .available = is_only_shown,
     .help = NOT_IN_HELP, .urgent = true},
    {"pass-over", 1, "Right", .action = next_scene, .available = is_only_shown, .help = NOT_IN_HELP,
     .urgent = true},
    FRESH_COMMAND("Ctrl+N"),
    END_OF_COMMANDS,
};
