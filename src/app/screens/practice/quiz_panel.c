/* Draws the quiz's question, feedback and summary. There is no timeline, count or story here, as
   each would give answers away. */
#include "practice.h"

enum {
    FULL_PANEL_HEIGHT = 560, /* in a shorter panel, the question and the choices shrink */
    QUESTION_HEIGHT = 150,
    CHOICES_HEIGHT = 132,
    WORDY_CHOICES_HEIGHT = 156,
    FEEDBACK_HEIGHT = 210,
    SIGN_WIDTH = 26,
    LABEL_RIGHT_MARGIN = 20,
    QUESTION_TYPE = TYPE_BODY + 3,
    FEEDBACK_TYPE = TYPE_BODY + 2
};

static Control step_button(const Ui *ui, QuizStep step) {
    return button_with(ui, QUIZ_COMMANDS, "go", step);
}

static void draw_choice(const Ui *ui, Box cell, size_t choice) {
    Canvas *canvas = &ui->page->canvas;
    const Theme *theme = canvas->theme;
    const Quiz *quiz = &ANSWERS(ui)->quiz;
    Control button = button_with(ui, QUIZ_COMMANDS, "choice", (int64_t)choice);
    Phrase sign = key_to_show(ui->page, button.keys);
    const Sentence name = sentence("%c: %s", 'A' + (int)choice, quiz->prompt.labels[choice].text);
    button.name = name.text;
    Color sign_ink = theme->muted;
    Color ink = button.disabled ? theme->faint : theme->ink;
    if (button.selected) {
        sign = (Phrase){"✓"};
        ink = sign_ink = theme->on_strong;
    } else if (was_tried_in_vain(quiz_turn(quiz), choice)) {
        sign = (Phrase){"✗"};
        ink = sign_ink = theme->cut;
    }
    place_control(ui->page, cell, button);
    canvas_say(canvas, name.text);
    draw_text_in(canvas, cut_left(&cell, SIGN_WIDTH), ALIGN_CENTRE,
                 (Type){FONT_TEXT, TYPE_SMALL, sign_ink}, sign.text);
    cell.w -= quiz->prompt.has_words ? GAP_TIGHT : LABEL_RIGHT_MARGIN;
    const double size = quiz->prompt.has_words ? TYPE_BODY : TYPE_TITLE;
    draw_text_in(canvas, cell, quiz->prompt.has_words ? ALIGN_LEFT : ALIGN_CENTRE,
                 (Type){FONT_BOLD, size, ink}, quiz->prompt.labels[choice].text);
}

/* Words need the whole width of the panel beside a large screen's tree. */
static size_t choice_columns(const Ui *ui) {
    return ANSWERS(ui)->quiz.prompt.has_words && !is_compact(ui) ? 1 : 2;
}

static void draw_choices(const Ui *ui, Box box) {
    const size_t columns = choice_columns(ui);
    const size_t rows = MOST_CHOICES / columns;
    const Point size = {box.w / (double)columns, box.h / (double)rows};
    for (size_t i = 0; i < ANSWERS(ui)->quiz.prompt.choice_count; i++) {
        const size_t row = i / columns;
        const size_t column = i % columns;
        const Box cell = {box.x + (double)column * size.x, box.y + (double)row * size.y, size.x,
                          size.y};
        draw_choice(ui, box_inset(cell, GAP_TIGHT, columns == 1 ? GAP_TINY : GAP_TIGHT), i);
    }
}

static CardText feedback_heading(const Quiz *quiz, const Theme *theme) {
    const bool is_open = quiz_turn(quiz)->result == RESULT_OPEN;
    if (is_open && same_text(quiz->feedback.text, quiz->prompt.hint.text))
        return (CardText){{FONT_BOLD, QUESTION_TYPE, theme->max}, tr("Hint")};
    if (is_open)
        return (CardText){{FONT_BOLD, QUESTION_TYPE, theme->cut}, tr("Not quite. Try again.")};
    if (quiz_turn(quiz)->result == RESULT_REVEALED)
        return (CardText){{FONT_BOLD, QUESTION_TYPE, theme->max}, tr("The answer")};
    return (CardText){{FONT_BOLD, QUESTION_TYPE, theme->good}, tr("Right!")};
}

static void draw_feedback(const Ui *ui, Box box) {
    const Quiz *quiz = &ANSWERS(ui)->quiz;
    Canvas *canvas = &ui->page->canvas;
    const CardText heading = feedback_heading(quiz, canvas->theme);
    const Belief belief = quiz_belief(quiz);
    Sentence text = quiz->feedback;
    if (belief && quiz->last_try < MOST_CHOICES)
        add_sentence(&text,
                     sentence(tr("A common mistake: “%s”."), tr(BELIEFS[belief].claim)).text);
    const double room = box.h - (belief ? ROW_PITCH : 0);
    draw_card(canvas, &box, fmin(room, FEEDBACK_HEIGHT), heading.type.color, heading,
              (CardText){{FONT_TEXT, FEEDBACK_TYPE, canvas->theme->ink}, text.text});
    cut_top(&box, GAP_SMALL);
    place_follow_up(ui, &box);
}

static void draw_question(const Ui *ui, Box box) {
    const Quiz *quiz = &ANSWERS(ui)->quiz;
    Canvas *canvas = &ui->page->canvas;
    const Theme *theme = canvas->theme;
    const double squeeze = fmin(1, box.h / FULL_PANEL_HEIGHT);
    draw_card(canvas, &box, QUESTION_HEIGHT * squeeze, theme->accent,
              (CardText){{FONT_BOLD, TYPE_SMALL, theme->muted},
                         phrase(tr("QUESTION %d"), (int)quiz->current + 1).text},
              (CardText){{FONT_BOLD, QUESTION_TYPE, theme->ink}, quiz->prompt.text.text});
    say_node(ui, scene_current(&ui->pane.scene, &ui->pane.moment));
    if (is_compact(ui)) {
        draw_choices(ui, cut_top(&box, 2 * (FINGER + 2 * GAP_TIGHT)));
    } else {
        cut_top(&box, GAP_SMALL);
        const double height = choice_columns(ui) == 1 ? WORDY_CHOICES_HEIGHT : CHOICES_HEIGHT;
        draw_choices(ui, cut_top(&box, height * squeeze));
    }
    FOOT(ui->page, &box, FOOT_HEIGHT, step_button(ui, GO_BACK), step_button(ui, GO_HINT),
         step_button(ui, GO_FINISH), SPRING, step_button(ui, GO_ON));
    if (!is_compact(ui))
        box = box_inset(box, 0, GAP);
    if (quiz->feedback.text[0]) {
        draw_feedback(ui, box);
        return;
    }
    /* A small screen's panel may have to scroll, so there the scene's words come last. */
    heading_in_panel(ui, &box);
    draw_paragraph(canvas, box_inset(box, GAP_TIGHT, 0), (Type){FONT_TEXT, TYPE_NOTE, theme->muted},
                   convention_text(ui->workspace.study->game, &ui->workspace.study->trace->method,
                                   RULES_ON_SCREEN)
                       .text);
}

static void draw_summary(const Ui *ui, Box box) {
    Canvas *canvas = &ui->page->canvas;
    const QuizScore score = quiz_score(&ANSWERS(ui)->quiz);
    draw_percentage(canvas, &box, score.right, score.asked);
    draw_tally(canvas, &box, tr("Right first time"), score.right);
    draw_tally(canvas, &box, tr("After a hint or another try"), score.corrected);
    draw_tally(canvas, &box, tr("Revealed"), score.revealed);
    cut_top(&box, GAP_WIDE);
    draw_heading(canvas, cut_top(&box, PANEL_HEADING_HEIGHT), tr("WHERE THE SLIPS WERE"));
    draw_tally(canvas, &box, tr("What a child inherits"), score.slips[ASK_INHERIT]);
    draw_tally(canvas, &box, tr("Updating after a score"), score.slips[ASK_BOUND]);
    draw_tally(canvas, &box, tr("Cutting or going on"), score.slips[ASK_CUT]);
    draw_tally(canvas, &box, tr("What a cut means"),
               score.slips[ASK_CAUSE] + score.slips[ASK_SKIPPED] + score.slips[ASK_KNOWN]);
    draw_tally(canvas, &box, tr("The value returned"), score.slips[ASK_RETURN]);
    FOOT(ui->page, &box, FOOT_HEIGHT, step_button(ui, GO_BACK), step_button(ui, GO_AGAIN), SPRING,
         button_for(ui, QUIZ_COMMANDS, "next-scene"), button_for(ui, QUIZ_COMMANDS, "another"));
    if (workspace_is_on_ladder(&ui->workspace))
        draw_paragraph(canvas, box_inset(box, 0, GAP),
                       (Type){FONT_BOLD, TYPE_BODY, canvas->theme->accent}, standing_text(ui).text);
}

void draw_quiz(const Ui *ui, Box panel) {
    paint_tree(&ui->page->canvas, &ui->pane.moment, &ui->pane.scene);
    place_tree_area(ui, ui->pane.scene.area);
    place_node_controls(ui, (NodeControls){0});
    if (ANSWERS(ui)->quiz.finished)
        draw_summary(ui, begin_panel(ui, panel));
    else
        draw_question(ui, begin_panel(ui, panel));
    end_scroll(ui->page);
}
