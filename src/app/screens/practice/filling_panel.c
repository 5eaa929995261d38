/* Draws the tools for filling in a tree: the field, the keypad, the unknown's question and the
   rules. */
#include "filling.h"

#include "plyscope/engine/trace/listing.h"

enum { COMPLAINT_HEIGHT = 46, RELATION_COUNT = AT_LEAST - BELOW + 1, BOX_CHOICE_WIDTH = FINGER };

/* "x ≤ 6", or "x ≤ …" for one that is not chosen. */
static Phrase relation_text(const Ui *ui, Relation relation) {
    static const char *const signs[] = {"<", "≤", ">", "≥"};
    const Answers *answers = ANSWERS(ui);
    const ExamQuestion *question = &answers->exam.question;
    const char *number = answers->is_at_question ? answers->field.text : question->number.text;
    if (question->relation != (int)relation || !*number)
        number = "…";
    return phrase("%s %s %s", ui->workspace.study->trace->cases.name.text, signs[relation], number);
}

static void place_question(const Ui *ui, Box *box) {
    const ExamQuestion *question = &ANSWERS(ui)->exam.question;
    Canvas *canvas = &ui->page->canvas;
    const Type type = {FONT_BOLD, TYPE_BODY, canvas->theme->accent};
    cut_top(box, GAP_SMALL + draw_paragraph(canvas, *box, type, question->text.text));
    Box row = next_row(ui->page, box);
    const double width = row.w / RELATION_COUNT;
    for (Relation relation = BELOW; relation <= AT_LEAST; relation++)
        place_control(ui->page, box_inset(cut_left(&row, width), GAP_TINY / 2.0, 0),
                      (Control){.id = "relation",
                                .argument = relation,
                                .label = relation_text(ui, relation).text,
                                .action = choose_relation,
                                .selected = question->relation == (int)relation});
}

static Phrase field_heading(const Ui *ui) {
    const Answers *answers = ANSWERS(ui);
    const char *label =
        game_label(ui->workspace.study->game, &ui->pane.scene.nodes[answers->node].state);
    if (answers->is_at_question)
        return phrase(tr("THE NUMBER IN %s"),
                      relation_text(ui, (Relation)answers->exam.question.relation).text);
    if (answers->box != BOX_VALUE)
        return phrase(tr("%s: ITS LAST VALUE, OR ALL IN ORDER"), BOX_NAMES[answers->box]);
    if (*label)
        return phrase(tr("%s RETURNS"), isolated(label).text);
    return phrase("%s", tr("THE SELECTED NODE RETURNS"));
}

static Sentence field_name(const Ui *ui) {
    const SceneNode *node = &ui->pane.scene.nodes[ANSWERS(ui)->node];
    if (ANSWERS(ui)->is_at_question)
        return sentence("%s", field_heading(ui).text);
    return sentence("%s: %s", node_path_name(ui, node).text, field_heading(ui).text);
}

static void place_box_choices(const Ui *ui, Box *row) {
    static const AnswerBox in_order[] = {BOX_ALPHA, BOX_BETA, BOX_VALUE};
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        place_control(ui->page, cut_left(row, BOX_CHOICE_WIDTH),
                      (Control){.id = "box",
                                .argument = in_order[i],
                                .label = BOX_NAMES[in_order[i]],
                                .action = choose_box,
                                .selected = ANSWERS(ui)->box == in_order[i],
                                .skips_focus = true});
        cut_left(row, GAP_TINY);
    }
}

/* On a small screen the rules are under the keypad, and this is the one that courses differ on. */
static void draw_cut_rule(const Ui *ui, Box *row) {
    Canvas *canvas = &ui->page->canvas;
    const Type type = {FONT_TEXT, TYPE_SMALL, canvas->theme->muted};
    const Phrase rule =
        phrase(tr("Cut when α %s β."), cut_relation(&ui->workspace.study->trace->method, true));
    const double width = text_width(canvas, type, rule.text) + GAP;
    if (width + text_width(canvas, (Type){FONT_BOLD, TYPE_SMALL, 0}, field_heading(ui).text) <
        row->w)
        draw_text_in(canvas, cut_right(row, width), ALIGN_RIGHT, type, rule.text);
}

static void place_typing(const Ui *ui, Box *box) {
    const Answers *answers = ANSWERS(ui);
    const bool may_be_bound =
        exam_has_cuts(ui) && answers->box == BOX_VALUE && !answers->is_at_question;
    Box heading = cut_top(box, PANEL_HEADING_HEIGHT);
    if (is_compact(ui) && may_be_bound)
        draw_cut_rule(ui, &heading);
    draw_heading(&ui->page->canvas, heading, field_heading(ui).text);
    Box row = next_row(ui->page, box);
    if (answers->exam.has_windows && !answers->is_at_question)
        place_box_choices(ui, &row);
    place_field(ui->page, row, "typed", field_name(ui).text, &answers->field);
    if (may_be_bound)
        place_bound_keypad(ui->page, box, ui->workspace.study->game->has_chance);
    else
        place_keypad(ui->page, box, false);
}

/* On a small screen an error goes first, as it could be out of view under the keypad. */
static bool complains_first(const Ui *ui) {
    return is_compact(ui) && ui->widgets.complaint.fault;
}

void place_filling_tools(const Ui *ui, Box *box, Control last) {
    const Answers *answers = ANSWERS(ui);
    FOOT(ui->page, box, FOOT_HEIGHT, button_for(ui, FILLING_COMMANDS, "cut-selected"),
         button_for(ui, FILLING_COMMANDS, "walk"), SPRING, last);
    if (complains_first(ui))
        draw_complaint(ui, cut_top(box, COMPLAINT_HEIGHT), "");
    if (answers->is_at_question || answers->exam.nodes[answers->node].child_count)
        place_typing(ui, box);
    if (answers->exam.question.text.text[0])
        place_question(ui, box);
}

static const char *instruction(const Ui *ui) {
    if (!exam_has_cuts(ui))
        return tr("Type the value returned at each box.");
    if (is_compact(ui))
        return tr("Type the value returned at each box. To cut an edge, tap its ring.");
    return tr("Type the value returned at each box. To cut an edge, click it, or select the node "
              "below and press Delete.");
}

double draw_filling_rules(const Ui *ui, Box box) {
    const Study *study = ui->workspace.study;
    Sentence task = sentence("%s", instruction(ui));
    add_sentence(&task, convention_text(study->game, &study->trace->method, RULES_ON_SCREEN).text);
    if (complains_first(ui))
        return 0;
    draw_complaint(ui, box_inset(box, 0, GAP_SMALL), task.text);
    return GAP_SMALL +
           paragraph_height(&ui->page->canvas, box.w, (Type){FONT_TEXT, TYPE_NOTE, 0}, task.text);
}
