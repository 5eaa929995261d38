/* What the two kinds of practice share: choosing one, and the bar under them. */
#include "plyscope/app/document.h"
#include "screens.h"

bool is_practising(const Ui *ui) {
    return ui->mode == draw_quiz || ui->mode == draw_exam;
}

bool can_practise(Ui *ui, bool whole) {
    const Study *study = ui->app->study;
    Error error;
    if (study->trace->verdict || study->trace->is_partial)
        app_notify(
            ui->app,
            tr("Practice needs a whole search by plyscope itself. Choose an algorithm first."));
    else if (trace_is_sampled(study->trace))
        app_notify(ui->app, tr("MCTS is led by chance, so its steps cannot be predicted. Choose "
                               "another algorithm to practise."));
    else if (whole && !suits_a_sheet(&study->trace->method, &error))
        app_notify(
            ui->app,
            tr("The whole tree has one box for each node. It needs alpha-beta, minimax, negamax or "
               "expectiminimax, in natural or reverse order, with no table or deepening."));
    else if (whole && !scene_is_small(study->game))
        app_notify(ui->app, tr("This tree is too large to fill in whole. Try New tree, a later "
                               "position or a smaller depth."));
    else
        return true;
    return false;
}

static void practise(Ui *ui, int64_t whole) {
    if (!commit_typing(ui) || !can_practise(ui, whole))
        return;
    ui->app->notice = (Notice){0};
    enter_mode(ui, whole ? draw_exam : draw_quiz);
    /* It carries on, unless the viewer has moved to another frame meanwhile. */
    if (!whole && (ui->practice.quiz_began != ui->app->frame || ui->practice.quiz.finished))
        ui->practice.quiz_study = 0;
    ui->practice.was_whole = whole;
}

void toggle_practice(Ui *ui, int64_t unused) {
    if (is_practising(ui))
        leave_mode(ui, unused);
    else
        practise(ui, ui->practice.was_whole && ui->practice.exam_study == ui->app->studies_shown);
}

void ui_practise(Ui *ui) {
    practise(ui, false);
}

static void open_fresh(Ui *ui, int64_t unused) {
    (void)unused;
    Error error;
    if (!app_open_fresh(ui->app, ++ui->random_tree.seed, &error))
        app_report(ui->app, &error);
}

void fresh_exercise(Ui *ui, int64_t unused) {
    after_saving(ui, open_fresh, unused);
}

void draw_practice_bar(Ui *ui, Box bar) {
    const Control buttons[] = {
        {.id = "kind",
         .label = tr("Step by step"),
         .tip = tr("Predict each step before it is shown"),
         .action = practise,
         .selected = ui->mode == draw_quiz},
        {.id = "kind",
         .argument = 1,
         .label = tr("Whole tree"),
         .tip = tr("Fill in the values and the cuts, as in an exam"),
         .action = practise,
         .selected = ui->mode == draw_exam},
        {.id = "fresh",
         .label = tr("New tree"),
         .tip = tr("A fresh exercise"),
         .keys = "Ctrl+N N",
         .action = fresh_exercise},
    };
    place_tree_bar(ui, bar, buttons, COUNT_OF(buttons), leave_button());
}
