/* The two small dialogs that any screen may raise: type a line, or confirm. */
#include "screens.h"

static void answer(Ui *ui, int64_t accepted) {
    const Question question = ui->question;

    Screen *asking = ui->dialog;
    ui->dialog = question.returns_to;
    ui->focused = (ControlName){0};
    ui->complaint = (Error){0};
    if (accepted && !question.accept(ui, question.field.text, &ui->complaint))
        ui->dialog = asking;
}

static void toggle_letters(Ui *ui, int64_t unused) {
    (void)unused;
    ui->question.shows_letters = !ui->question.shows_letters;
}

static void question_dialog(Ui *ui) {
    const bool letters = ui->question.shows_letters;
    Box box = begin_dialog(ui, ui->question.title, 560, 250 + letters * 2 * BUTTON_HEIGHT);
    place_field(ui, next_row(&box), "answer", &ui->question.field);
    place_keypad(ui, &box, letters);
    ROW(ui, cut_bottom(&box, BUTTON_HEIGHT),
        {.id = "letters",
         .label = letters ? "123" : "abc",
         .tip = tr("Letters or digits"),
         .action = toggle_letters,
         .skips_focus = true},
        {.id = "paste", .label = tr("Paste"), .action = paste_into_field, .skips_focus = true},
        SPRING, {.id = "cancel", .label = tr("Cancel"), .keys = "Escape", .action = answer},
        {.id = "accept",
         .label = tr("OK"),
         .keys = "Return",
         .action = answer,
         .argument = 1,
         .style = STYLE_PRIMARY,
         .width = 80});
    draw_complaint(ui, box, ui->question.explanation.text);
}

void ask(Ui *ui, const char *title, const char *explanation, const char *text, Accept *accept) {
    ui->question = (Question){.title = title,
                              .explanation = sentence("%s", explanation),
                              .accept = accept,
                              .returns_to = ui->dialog};
    field_set(&ui->question.field, text);
    open_dialog(ui, question_dialog);
}

void ask_for_words(Ui *ui, const char *title, const char *explanation, const char *text,
                   Accept *accept) {
    ask(ui, title, explanation, text, accept);
    ui->question.shows_letters = true;
}

static void decide(Ui *ui, int64_t unused) {
    const char *id = ui->pressed.control.id;
    const Confirmation confirmation = ui->confirmation;
    open_dialog(ui, same_text(id, "cancel") ? confirmation.returns_to : NULL);
    if (!same_text(id, "cancel"))
        (same_text(id, "yes") ? confirmation.on_yes : confirmation.on_no)(ui, unused);
}

static void confirmation_dialog(Ui *ui) {
    const Confirmation *confirmation = &ui->confirmation;
    Box box = begin_dialog(ui, confirmation->title, 520, 140);
    ROW(ui, cut_bottom(&box, BUTTON_HEIGHT), SPRING,
        {.id = "cancel", .label = tr("Cancel"), .keys = "Escape", .action = decide},
        {.id = "no", .label = confirmation->no, .action = decide, .hidden = !confirmation->no},
        {.id = "yes",
         .label = confirmation->yes,
         .keys = "Return",
         .action = decide,
         .style = STYLE_PRIMARY,
         .width = 90});
    draw_paragraph(&ui->canvas, box, (Type){FONT_TEXT, TYPE_BODY, ui->canvas.theme->ink},
                   confirmation->text.text);
}

void confirm(Ui *ui, Confirmation confirmation) {
    confirmation.returns_to = confirmation.no ? NULL : ui->dialog;
    ui->confirmation = confirmation;
    open_dialog(ui, confirmation_dialog);
}
