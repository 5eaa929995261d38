/* A line of text being typed: its editing keys, and its drawing. */
#include "plyscope/app/widgets/widgets.h"
#include "plyscope/base/utf8.h"

#include <string.h>

enum { PADDING = 10, LINE_HEIGHT = 22, CARET_WIDTH = 2, CARET_ROOM = 4, SELECTION_CORNER = 2 };
#define SELECTION_TINT 0.25

void field_set(Field *field, const char *text) {
    copy_text(field->text, sizeof field->text, text);
    field->caret = strlen(field->text);
    field->selected = true;
}

static size_t after(const Field *field, size_t place) {
    const char *next = field->text + place;
    utf8_next(&next);
    return (size_t)(next - field->text);
}

static void erase(Field *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

bool field_type(Field *field, const char *text) {
    const size_t kept = field->selected ? 0 : strlen(field->text);
    if (kept + strlen(text) >= sizeof field->text)
        return false;
    if (field->selected)
        erase(field, 0, strlen(field->text));
    field->selected = false;
    const size_t length = strlen(text);
    char *at = field->text + field->caret;
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++) {
        const bool is_kept =
            (unsigned char)text[i] >= ' ' || (field->keeps_lines && strchr("\r\n\t", text[i]));
        at[i] = (char)(is_kept ? text[i] : ' ');
    }
    field->caret += length;
    return true;
}

static bool erase_by_key(Field *field, const char *key) {
    const bool backwards = same_text(key, "Backspace");
    if (!backwards && !same_text(key, "Delete"))
        return false;
    if (field->selected)
        erase(field, 0, strlen(field->text));
    else if (backwards)
        erase(field, utf8_previous(field->text, field->caret), field->caret);
    else
        erase(field, field->caret, after(field, field->caret));
    return true;
}

static bool move_by_key(Field *field, const char *key) {
    if (same_text(key, "Left"))
        field->caret = utf8_previous(field->text, field->caret);
    else if (same_text(key, "Right"))
        field->caret = after(field, field->caret);
    else if (same_text(key, "Home"))
        field->caret = 0;
    else if (same_text(key, "End"))
        field->caret = strlen(field->text);
    else
        return false;
    return true;
}

bool field_key(Field *field, const char *key) {
    if (field->yields_keys && field->selected && !same_text(key, "Backspace"))
        return false;
    if (same_text(key, "Ctrl+A"))
        field->selected = true;
    else if (erase_by_key(field, key) || move_by_key(field, key))
        field->selected = false;
    else
        return false;
    return true;
}

/* Part of the text as it is drawn, with a mark for each line end. */
static Sentence span_text(const Field *field, size_t from, size_t to) {
    Sentence text = {""};
    while (from < to) {
        const size_t length = LESSER(strcspn(field->text + from, "\r\n\t"), to - from);
        sentence_add(&text, "%.*s", (int)length, field->text + from);
        from += length;
        if (from < to)
            sentence_add(&text, "%s", field->text[from++] == '\n' ? "¶" : " ");
    }
    return text;
}

static double span_width(const Canvas *canvas, const Field *field, size_t from, size_t to) {
    return text_width(canvas, (Type){FONT_TEXT, TYPE_BODY, 0}, span_text(field, from, to).text);
}

/* Where the text shown begins, so that the caret is in view. */
static size_t first_visible(const Canvas *canvas, const Field *field, double width) {
    size_t first = field->caret;
    while (first > 0 && span_width(canvas, field, utf8_previous(field->text, first), field->caret) <
                            width - CARET_ROOM)
        first = utf8_previous(field->text, first);
    return first;
}

/* The end of as much text as fits the width. */
static size_t reach(const Canvas *canvas, const Field *field, size_t first, double width) {
    size_t end = first;
    while (field->text[end] && span_width(canvas, field, first, after(field, end)) < width)
        end = after(field, end);
    return end;
}

static void place_caret(Widgets *widgets, const Page *page, Field *field, int64_t unused) {
    enum { HALF_A_LETTER = 5 };
    (void)unused;
    const Box inside = box_inset(widgets->pressed.box, PADDING, 0);
    widgets->focused = (ControlName){widgets->pressed.control.id, 0};
    field->caret = reach(&page->canvas, field, first_visible(&page->canvas, field, inside.w),
                         widgets->pointer.x - inside.x + HALF_A_LETTER);
    field->selected = false;
}

/* The field belongs to the selected node, so typing on that node goes into it. */
static bool takes_typing(const Page *page, const char *id) {
    const ControlName focused = page->widgets->focused;
    if (!focused.id || same_text(focused.id, id))
        return true;
    const PlacedControl *placed = find_control(page, focused);
    return placed && placed->control.in_tree.level && placed->control.selected;
}

void place_field(Page *page, Box box, const char *id, const char *name, const Field *typed) {
    Canvas *canvas = &page->canvas;
    const Theme *theme = canvas->theme;
    const bool active = takes_typing(page, id);
    const Type type = {FONT_TEXT, TYPE_BODY, theme->ink};
    const Box inside = box_inset(box, PADDING, (box.h - LINE_HEIGHT) / 2);
    const char *composition = active ? page->widgets->composition.text : "";
    Field composed = *typed;
    if (*composition)
        field_type(&composed, composition);
    const Field *field = &composed;
    const size_t first = first_visible(canvas, field, inside.w);
    const double caret = span_width(canvas, field, first, field->caret);
    const Sentence shown = span_text(field, first, reach(canvas, field, first, inside.w));
    const double composed_from = fmax(0, caret - text_width(canvas, type, composition));
    page->typing = active;
    page->caret = (Box){inside.x + composed_from, box.y, CARET_WIDTH, box.h};
    Paint frame = {theme->page, theme->edge, STROKE_THIN, 0};
    if (active)
        frame = (Paint){theme->page, theme->accent, STROKE_THICK, 0};
    draw_box(canvas, box, CORNER, frame);
    if (active && field->selected)
        draw_box(canvas, (Box){inside.x, inside.y, text_width(canvas, type, shown.text), inside.h},
                 SELECTION_CORNER, filled(color_mix(theme->page, theme->accent, SELECTION_TINT)));
    draw_text(canvas, (Point){inside.x, box_centre(box).y}, ALIGN_LEFT, type, shown.text);
    if (*composition)
        draw_line(canvas, (Point){inside.x + composed_from, inside.y + inside.h + GAP_TINY},
                  (Point){inside.x + caret, inside.y + inside.h + GAP_TINY},
                  stroked(theme->accent, STROKE_THICK));
    if (active)
        draw_line(canvas, (Point){inside.x + caret + 1, inside.y},
                  (Point){inside.x + caret + 1, inside.y + inside.h},
                  stroked(theme->ink, STROKE_NORMAL));
    place_control(
        page, box,
        (Control){
            .id = id, .name = name, .reflex = place_caret, .style = STYLE_AREA, .is_field = true});
}
