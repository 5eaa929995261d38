/* One line of text being typed. */
#include "plyscope/base/utf8.h"
#include "state.h"

#include <string.h>

void field_set(Field *field, const char *text) {
    copy_text(field->text, sizeof field->text, text);
    field->caret = strlen(field->text);
    field->selected = true;
}

static void erase(Field *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

void field_type(Field *field, const char *text) {
    if (field->selected)
        erase(field, 0, strlen(field->text));
    field->selected = false;
    const size_t length = strlen(text);
    if (strlen(field->text) + length >= sizeof field->text)
        return;
    char *at = field->text + field->caret;
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++)
        at[i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    field->caret += length;
}

bool field_key(Field *field, const char *key) {
    if (field->yields_keys && field->selected && !same_text(key, "Backspace"))
        return false;
    const char *after = field->text + field->caret;
    utf8_next(&after);
    const size_t next = (size_t)(after - field->text);
    const size_t previous = utf8_previous(field->text, field->caret);
    if (field->selected && (same_text(key, "Backspace") || same_text(key, "Delete")))
        erase(field, 0, strlen(field->text));
    else if (same_text(key, "Backspace"))
        erase(field, previous, field->caret);
    else if (same_text(key, "Delete"))
        erase(field, field->caret, next);
    else if (same_text(key, "Left") || same_text(key, "Right"))
        field->caret = same_text(key, "Left") ? previous : next;
    else if (same_text(key, "Home") || same_text(key, "End"))
        field->caret = same_text(key, "Home") ? 0 : strlen(field->text);
    else if (!same_text(key, "Ctrl+A"))
        return false;
    field->selected = same_text(key, "Ctrl+A");
    return true;
}

static void take_focus(Ui *ui, int64_t unused) {
    (void)unused;
    ui->focused = (ControlName){ui->pressed.control.id, 0};
}

/* The stretch around the caret that fits. */
static Sentence visible_part(const Canvas *canvas, Type type, const Field *field, double width,
                             double *caret_x) {
    size_t first = field->caret;
    while (first > 0 &&
           text_width(canvas, type,
                      sentence("%.*s", (int)(field->caret - utf8_previous(field->text, first)),
                               field->text + utf8_previous(field->text, first))
                          .text) < width - 4)
        first = utf8_previous(field->text, first);
    const char *start = field->text + first;
    const char *end = field->text + field->caret;
    *caret_x = text_width(canvas, type, sentence("%.*s", (int)(end - start), start).text);
    for (const char *next = end;
         utf8_next(&next) &&
         text_width(canvas, type, sentence("%.*s", (int)(next - start), start).text) < width;)
        end = next;
    return sentence("%.*s", (int)(end - start), start);
}

void place_field(Ui *ui, Box box, const char *id, Field *field) {
    Canvas *canvas = &ui->canvas;
    const Theme *theme = canvas->theme;
    const bool active = ui->focused.id ? same_text(ui->focused.id, id) : !ui->typing;
    const Type type = {FONT_TEXT, TYPE_BODY, theme->ink};
    const Box inside = box_inset(box, 10, 8);
    double caret = 0;
    const Sentence shown = visible_part(canvas, type, field, inside.w, &caret);
    ui->typing = active ? field : ui->typing;
    draw_box(canvas, box, 8,
             (Paint){theme->page, active ? theme->accent : theme->border, active ? 2 : 1, 0});
    if (active && field->selected)
        draw_box(canvas, (Box){inside.x, inside.y, text_width(canvas, type, shown.text), inside.h},
                 2, filled(color_mix(theme->page, theme->accent, 0.25)));
    draw_text(canvas, (Point){inside.x, box_centre(box).y}, ALIGN_LEFT, type, shown.text);
    if (active)
        draw_line(canvas, (Point){inside.x + caret + 1, inside.y},
                  (Point){inside.x + caret + 1, inside.y + inside.h}, stroked(theme->ink, 1.5));
    place_control(ui, box, (Control){.id = id, .action = take_focus, .style = STYLE_AREA});
}

static const char *const KEYPAD[] = {"1", "2", "3", "4", "5", "-", "∞",
                                     "6", "7", "8", "9", "0", ".", "←"};

static void press_keypad(Ui *ui, int64_t key) {
    ui->complaint = (Error){0};
    if (same_text(KEYPAD[key], "←"))
        field_key(ui->keypad_field, "Backspace");
    else
        field_type(ui->keypad_field, KEYPAD[key]);
}

void place_keypad(Ui *ui, Box *box, Field *field) {
    const size_t columns = COUNT_OF(KEYPAD) / 2;
    const double width = (box->w + 4) / (double)columns;
    Box row = {0};
    ui->keypad_field = field;
    for (size_t i = 0; i < COUNT_OF(KEYPAD); i++) {
        row = i % columns ? row : cut_top(box, BUTTON_HEIGHT);
        const Box cell = cut_left(&row, width);
        place_control(ui, (Box){cell.x, cell.y, cell.w - 4, cell.h - 4},
                      (Control){.id = "keypad",
                                .argument = (int64_t)i,
                                .label = same_text(KEYPAD[i], "-") ? "−" : KEYPAD[i],
                                .action = press_keypad,
                                .skips_focus = true});
    }
    cut_top(box, 4);
}
