/* The two small dialogs that any screen may raise: type a line, or confirm. */
#include "plyscope/app/shell/dialogs.h"

#include <string.h>

enum {
    QUESTION_WIDTH = 560,
    QUESTION_HEIGHT = 250,
    LETTER_ROWS_HEIGHT = 2 * BUTTON_HEIGHT, /* beyond the digits' */
    OK_WIDTH = 80,
    SPELL_WIDTH = 56,
    CONFIRMATION_WIDTH = 520,
    CONFIRMATION_HEIGHT = 140,
    LONG_CONFIRMATION_WIDTH = 640,
    LONG_CONFIRMATION_HEIGHT = 220,
    USUAL_TEXT_BYTES = 130,
    YES_WIDTH = 90
};

typedef struct {
    const char *title;
    Sentence explanation;
    Accept *accept;
    const Screen *returns_to;
    Field field;
    bool shows_letters;
} TypedQuestion;

static const Screen QUESTION, CONFIRMATION;
#define ASKED(ui) STATE_OF(ui, TypedQuestion, QUESTION)
#define CONFIRMING(ui) STATE_OF(ui, Confirmation, CONFIRMATION)

void hand_over(Ui *ui, const Screen *asker, const Screen *under, Accept *accept, const char *text) {
    Error error = {0};
    open_dialog(ui, under);
    ui->asker = asker;
    const bool accepted = accept(ui, text, &error);
    ui->asker = NULL;
    if (!accepted) {
        open_dialog(ui, asker);
        ui->widgets.complaint = error;
    }
}

static void accept_answer(Ui *ui, int64_t unused) {
    (void)unused;
    /* A copy, as the answer may raise another question, which overwrites this one. */
    const TypedQuestion question = *ASKED(ui);
    hand_over(ui, &QUESTION, question.returns_to, question.accept, question.field.text);
}

static void cancel_question(Ui *ui, int64_t unused) {
    (void)unused;
    open_dialog(ui, ASKED(ui)->returns_to);
}

static void toggle_letters(Ui *ui, int64_t unused) {
    (void)unused;
    ASKED(ui)->shows_letters = !ASKED(ui)->shows_letters;
}

static void adjust_letters(const Ui *ui, Control *control) {
    if (ASKED(ui)->shows_letters)
        control->label = "123";
}

static const ScreenCommand QUESTION_COMMANDS[] = {
    {"letters", .label = "abc", MESSAGE("Letters or digits"), .action = toggle_letters,
     .adjust = adjust_letters, .skips_focus = true},
    {"paste", .label = MESSAGE("Paste"), .action = paste_into_field, .skips_focus = true},
    CANCEL_COMMAND(.action = cancel_question),
    {"accept", 1, "Return", MESSAGE("OK"), .action = accept_answer, .style = STYLE_PRIMARY,
     .width = OK_WIDTH},
    END_OF_COMMANDS,
};

static void question_dialog(const Ui *ui) {
    const bool letters = ASKED(ui)->shows_letters;
    Box box = begin_dialog(ui, ASKED(ui)->title, QUESTION_WIDTH,
                           QUESTION_HEIGHT + (letters ? LETTER_ROWS_HEIGHT : 0));
    place_field(ui->page, next_row(ui->page, &box), "answer", ASKED(ui)->title, &ASKED(ui)->field);
    place_keypad(ui->page, &box, letters);
    FOOT(ui->page, &box, BUTTON_HEIGHT, button_for(ui, QUESTION_COMMANDS, "letters"),
         button_for(ui, QUESTION_COMMANDS, "paste"), SPRING,
         button_for(ui, QUESTION_COMMANDS, "cancel"), button_for(ui, QUESTION_COMMANDS, "accept"));
    draw_complaint(ui, box, ASKED(ui)->explanation.text);
}

static Field *answer_field(Ui *ui) {
    return &ASKED(ui)->field;
}

static const Screen QUESTION = {sizeof(TypedQuestion), QUESTION_COMMANDS, .draw = question_dialog,
                                .field = answer_field};

void ask(Ui *ui, const char *title, const char *explanation, const char *text, Accept *accept) {
    *ASKED(ui) = (TypedQuestion){.title = title,
                                 .explanation = sentence("%s", explanation),
                                 .accept = accept,
                                 .returns_to = ui->dialog};
    field_set(&ASKED(ui)->field, text);
    open_dialog(ui, &QUESTION);
}

void ask_for_words(Ui *ui, const char *title, const char *explanation, const char *text,
                   Accept *accept) {
    ask(ui, title, explanation, text, accept);
    ASKED(ui)->shows_letters = true;
}

void ask_for_lines(Ui *ui, const char *title, const char *explanation, const char *text,
                   Accept *accept) {
    ask_for_words(ui, title, explanation, text, accept);
    ASKED(ui)->field.keeps_lines = true;
}

static bool take_spelling(Ui *ui, const char *text, Error *error) {
    (void)error;
    field_set(field_on_top(ui), text);
    return true;
}

static void spell_out(Ui *ui, int64_t unused) {
    (void)unused;
    ask_for_words(ui, tr("Type a name"), "", field_on_top(ui)->text, take_spelling);
}

static const ScreenCommand SPELL = {"spell", .label = "abc",
                                    MESSAGE("Type with keys on the screen"), .action = spell_out,
                                    .skips_focus = true};

void place_name_field(const Ui *ui, Box box, const char *id, const Field *field) {
    if (is_compact(ui)) {
        place_field(ui->page, box, id, tr("File name"), field);
        return;
    }
    const Box button = cut_right(&box, SPELL_WIDTH);
    cut_right(&box, GAP_SMALL);
    place_field(ui->page, box, id, tr("File name"), field);
    place_control(ui->page, button, command_control(ui, &SPELL));
}

static void cancel_confirmation(Ui *ui, int64_t unused) {
    (void)unused;
    open_dialog(ui, CONFIRMING(ui)->returns_to);
}

static void say_yes(Ui *ui, int64_t unused) {
    open_dialog(ui, NULL);
    CONFIRMING(ui)->on_yes(ui, unused);
}

static void say_no(Ui *ui, int64_t unused) {
    open_dialog(ui, NULL);
    CONFIRMING(ui)->on_no(ui, unused);
}

static bool can_cancel(const Ui *ui) {
    return !CONFIRMING(ui)->only_tells;
}

static void adjust_yes(const Ui *ui, Control *control) {
    control->label = CONFIRMING(ui)->yes;
}

static void adjust_no(const Ui *ui, Control *control) {
    control->label = CONFIRMING(ui)->no;
    control->hidden = !control->label;
}

static const ScreenCommand CONFIRMATION_COMMANDS[] = {
    CANCEL_COMMAND(.action = cancel_confirmation, .available = can_cancel),
    {"no", .action = say_no, .adjust = adjust_no},
    {"yes", 0, "Return", .action = say_yes, .turns_page = true, .adjust = adjust_yes,
     .style = STYLE_PRIMARY, .width = YES_WIDTH},
    END_OF_COMMANDS,
};

static void confirmation_dialog(const Ui *ui) {
    const Confirmation *confirmation = CONFIRMING(ui);
    Point size = {CONFIRMATION_WIDTH, CONFIRMATION_HEIGHT};
    if (strlen(confirmation->text.text) > USUAL_TEXT_BYTES)
        size = (Point){LONG_CONFIRMATION_WIDTH, LONG_CONFIRMATION_HEIGHT};
    Box box = begin_dialog(ui, confirmation->title, size.x, size.y);
    FOOT(ui->page, &box, BUTTON_HEIGHT, SPRING, button_for(ui, CONFIRMATION_COMMANDS, "cancel"),
         button_for(ui, CONFIRMATION_COMMANDS, "no"), button_for(ui, CONFIRMATION_COMMANDS, "yes"));
    draw_paragraph(&ui->page->canvas, box,
                   (Type){FONT_TEXT, TYPE_BODY, ui->page->canvas.theme->ink},
                   confirmation->text.text);
}

static const Screen CONFIRMATION = {sizeof(Confirmation), CONFIRMATION_COMMANDS,
                                    .draw = confirmation_dialog};

void confirm(Ui *ui, Confirmation confirmation) {
    confirmation.returns_to = confirmation.no ? NULL : ui->dialog;
    *CONFIRMING(ui) = confirmation;
    open_dialog(ui, &CONFIRMATION);
}
