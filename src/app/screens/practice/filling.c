/* The commands that select a tree's boxes and cut its edges. */
#include "filling.h"

#include "practice.h"

void reveal_selection(Ui *ui) {
    ui->widgets.complaint = (Error){0};
    OWN(ui)->reveals = true;
}

bool commit_typing(Ui *ui) {
    return answers_commit(ANSWERS(ui), &ui->widgets.complaint);
}

static void select_box(Ui *ui, size_t node, AnswerBox box) {
    if (!commit_typing(ui))
        return;
    answers_select(ANSWERS(ui), node, box);
    reveal_selection(ui);
}

void toggle_exam_cut(Ui *ui, int64_t node) {
    if (commit_typing(ui))
        exam_toggle_cut(&ANSWERS(ui)->exam, (size_t)node);
}

/* The box under the pointer; or the value's, for a key or a screen reader. */
static AnswerBox box_pointed_at(const Ui *ui, size_t node) {
    if (!ANSWERS(ui)->exam.has_windows || !box_holds(ui->widgets.pressed.box, ui->widgets.pointer))
        return BOX_VALUE;
    return sheet_box_at(&ui->pane.scene, &ui->pane.scene.nodes[node], ui->widgets.pointer);
}

/* A leaf has no box, so clicking it means its edge. */
void click_exam_node(Ui *ui, int64_t node) {
    if (ANSWERS(ui)->exam.nodes[node].child_count)
        select_box(ui, (size_t)node, box_pointed_at(ui, (size_t)node));
    else
        toggle_exam_cut(ui, node);
}

void choose_box(Ui *ui, int64_t box) {
    select_box(ui, ANSWERS(ui)->node, (AnswerBox)box);
}

void choose_relation(Ui *ui, int64_t relation) {
    if (!commit_typing(ui))
        return;
    answers_select_question(ANSWERS(ui), (Relation)relation);
    ui->page->scrolled[SCROLL_PANEL] = 0;
}

static void walk(Ui *ui, int64_t direction) {
    const Answers *answers = ANSWERS(ui);
    select_box(ui, node_towards(&ui->pane.scene, answers->node, (Direction)direction),
               answers->box);
}

static void go_to_next_box(Ui *ui, int64_t unused) {
    (void)unused;
    if (!commit_typing(ui))
        return;
    answers_select_next(ANSWERS(ui));
    reveal_selection(ui);
}

static bool is_filling_in(const Ui *ui) {
    return !ANSWERS(ui)->exam.checked;
}

bool exam_has_cuts(const Ui *ui) {
    return ui->workspace.study->trace->method.algorithm->prunes;
}

static void adjust_cut(const Ui *ui, Control *control) {
    control->argument = (int64_t)ANSWERS(ui)->node;
    control->disabled = ANSWERS(ui)->node == 0 || ANSWERS(ui)->is_at_question;
    control->hidden = !exam_has_cuts(ui);
}

const ScreenCommand FILLING_COMMANDS[] = {
    ARROW_COMMANDS(.action = walk, .help = MESSAGE("select another node")),
    {"walk", TO_NEXT, "Return", MESSAGE("Next box"), MESSAGE("Next box"), .action = go_to_next_box,
     .available = is_filling_in, .help = MESSAGE("keep what is typed; next box")},
    {"cut-selected", 0, "Delete Ctrl+X", MESSAGE("Cut above"),
     MESSAGE("Cut the edge above the selected node, or restore it"), .action = toggle_exam_cut,
     .available = is_filling_in, .adjust = adjust_cut,
     .help = MESSAGE("cut the edge above, or restore it")},
    END_OF_COMMANDS,
};

void lay_out_exam(Ui *ui, Box area) {
    TreePane *pane = &ui->pane;
    const bool is_laid_out_anew = pane->is_new || pane->laid_out_in != area.w;
    lay_out_whole_tree(
        ui, area, ANSWERS(ui)->exam.has_windows ? ROOM_FOR_WINDOW_BOXES : ROOM_FOR_VALUE_BOXES);
    if (OWN(ui)->reveals || (is_laid_out_anew && !ui->workspace.viewpoint.is_restored))
        bring_into_view(pane, &pane->scene.nodes[ANSWERS(ui)->node]);
    OWN(ui)->reveals = false;
    focus_follows_selection(ui, ANSWERS(ui)->node);
}

Field *filling_field(Ui *ui) {
    Answers *answers = ANSWERS(ui);
    const bool has_box = answers->is_at_question || answers->exam.nodes[answers->node].child_count;
    return has_box && is_filling_in(ui) ? &answers->field : NULL;
}
