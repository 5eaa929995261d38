/* Dialogs and menus: a layer that takes all the input while it is open. */
#include "state.h"

void open_dialog(Ui *ui, Screen *dialog) {
    ui->dialog = dialog;
    ui->focused = (ControlName){0};
    ui->complaint = (Error){0};
    ui->app->playing = false;
}

void close_dialog(Ui *ui, int64_t unused) {
    (void)unused;
    ui->dialog = NULL;
    ui->focused = (ControlName){0};
}

static void begin_layer(Ui *ui, Box box, double dimming) {
    Canvas *canvas = &ui->canvas;
    const Box all = {0, 0, canvas->width, canvas->height};
    canvas->layer++;
    ui->controls.count = 0;
    ui->typing = NULL;
    draw_box(canvas, all, 0, filled(color_faded(0x0B1020FF, dimming)));
    draw_box(canvas, box, 12, (Paint){canvas->theme->surface, canvas->theme->edge, 1, 0});
    place_control(ui, all,
                  (Control){.id = "outside",
                            .keys = "Escape",
                            .action = close_dialog,
                            .style = STYLE_AREA,
                            .skips_focus = true});
    place_control(ui, box, (Control){.id = "inside", .style = STYLE_AREA, .skips_focus = true});
}

Box begin_dialog(Ui *ui, const char *title, double width, double height) {
    enum { PADDING = 22, TITLE_HEIGHT = 44 };
    Canvas *canvas = &ui->canvas;
    Box box = box_around((Point){canvas->width / 2, canvas->height / 2},
                         fmin(width + 2 * PADDING, canvas->width - 12),
                         fmin(height + 2 * PADDING + TITLE_HEIGHT - 8, canvas->height - 4));
    begin_layer(ui, box, 0.35);
    box = box_inset(box, PADDING, PADDING - 4);
    Box heading = cut_top(&box, TITLE_HEIGHT);
    heading.h -= 10;
    place_control(ui, cut_right(&heading, heading.h),
                  (Control){.id = "close",
                            .label = "×",
                            .tip = tr("Close"),
                            .keys = "Escape",
                            .action = close_dialog,
                            .skips_focus = true});
    draw_text_in(canvas, heading, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_TITLE - 2, canvas->theme->ink},
                 title);
    return box;
}

void place_menu(Ui *ui, const Control *items, size_t count) {
    enum { PADDING = 6 };
    const Canvas *canvas = &ui->canvas;
    double width = ui->menu_anchor.w;
    double shown = 0;
    for (size_t i = 0; i < count; i++) {
        width = fmax(width, text_width(canvas, (Type){FONT_TEXT, TYPE_NOTE, 0}, items[i].label) +
                                (items[i].keys ? 100 : 44));
        shown += !items[i].hidden;
    }
    const double top = ui->menu_anchor.y + ui->menu_anchor.h + 4;
    const double pitch = fmin(BUTTON_HEIGHT, (canvas->height - top - 3 * PADDING) / shown);
    Box box = {fmin(ui->menu_anchor.x, canvas->width - width - PADDING), top, width,
               shown * pitch + 2 * PADDING};
    begin_layer(ui, box, 0.08);
    box = box_inset(box, PADDING, PADDING);
    for (size_t i = 0; i < count; i++) {
        Control item = items[i];
        item.style = STYLE_ITEM;
        if (!item.hidden)
            place_control(ui, cut_top(&box, pitch), item);
    }
}

void open_menu(Ui *ui, Screen *menu) {
    open_dialog(ui, menu);
    ui->menu_anchor = ui->last_used;
}

void draw_complaint(Ui *ui, Box box, const char *otherwise) {
    const Theme *theme = ui->canvas.theme;
    const bool complains = ui->complaint.fault != FAULT_NONE;
    draw_paragraph(&ui->canvas, box,
                   (Type){FONT_TEXT, TYPE_NOTE, complains ? theme->cut : theme->muted},
                   complains ? ui->complaint.message : otherwise);
}

static void answer(Ui *ui, int64_t accepted) {
    const Question question = ui->question;
    const Field typed = ui->fields[0];
    Screen *asking = ui->dialog;
    ui->dialog = question.returns_to;
    ui->focused = (ControlName){0};
    ui->complaint = (Error){0};
    if (accepted && !question.accept(ui, typed.text, &ui->complaint))
        ui->dialog = asking;
}

static void question_dialog(Ui *ui) {
    Box box = begin_dialog(ui, ui->question.title, 520, 250);
    place_field(ui, next_row(&box), "answer", &ui->fields[0]);
    place_keypad(ui, &box, &ui->fields[0]);
    ROW(ui, cut_bottom(&box, BUTTON_HEIGHT), SPRING,
        {.id = "cancel", .label = tr("Cancel"), .keys = "Escape", .action = answer},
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
    ui->question = (Question){title, sentence("%s", explanation), accept, ui->dialog};
    field_set(&ui->fields[0], text);
    open_dialog(ui, question_dialog);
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
