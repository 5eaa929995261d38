/* The on-screen keypad, for typing with a mouse or a touch screen. */
#include "plyscope/app/widgets/widgets.h"

#include "plyscope/base/utf8.h"

#include <ctype.h>

enum { ASCII_END = 0x80, DIGITS_ACROSS = 8, SMALL_PITCH = FINGER + GAP_TINY };

#define ERASE 0x2190 /* ← */
#define SHIFT 0x2191 /* ↑ */

static const char *const DIGITS[] = {"12345-/∞", "67890.,←", NULL};
static const char *const NARROW_DIGITS[] = {"123456", "7890.,", "-/∞←", NULL};
static const char *const BOUNDS[] = {"12345-≤≥", "67890.∞←", NULL};
static const char *const BOUNDS_AND_FRACTIONS[] = {"123456", "7890.,", "-/∞≤≥←", NULL};
static const char *const LETTERS[] = {"1234567890+-∞←", "qwertyuiop[]=*", "asdfghjkl:()_\"",
                                      "↑zxcvbnm,./~ ", NULL};

static Phrase key_text(const Page *page, uint32_t key) {
    Buffer bytes = {0};
    if (page->widgets->keypad_shifted && key < ASCII_END)
        key = (uint32_t)toupper((int)key);
    buffer_add_character(&bytes, key);
    const Phrase text = phrase("%s", buffer_text(&bytes));
    RELEASE(bytes);
    return text;
}

static void press_key(Widgets *widgets, const Page *page, Field *field, int64_t key) {
    widgets->complaint = (Error){0};
    widgets->focused = (ControlName){0};
    if (key == ERASE)
        field_key(field, "Backspace");
    else if (key != SHIFT)
        field_type(field, key_text(page, (uint32_t)key).text);
    widgets->keypad_shifted = key == SHIFT && !widgets->keypad_shifted;
}

static void place_keys(Page *page, Box row, const char *keys) {
    const double gap = page->canvas.is_compact ? GAP_TINY : GAP_TIGHT;
    const double width = (row.w + gap) / (double)utf8_length(keys);
    while (*keys) {
        const uint32_t key = utf8_next(&keys);
        const Box cell = cut_left(&row, width);
        const Phrase text = key_text(page, key);
        Control button = {.id = "keypad",
                          .argument = key,
                          .label = text.text,
                          .reflex = press_key,
                          .selected = key == SHIFT && page->widgets->keypad_shifted,
                          .skips_focus = true};
        if (key == '-')
            button.label = "−";
        if (key == ERASE)
            button.name = tr("Erase");
        if (key == SHIFT)
            button.name = "Shift";
        if (key == ' ')
            button.name = tr("Space");
        place_control(page, (Box){cell.x, cell.y, cell.w - gap, cell.h - gap}, button);
    }
}

static void place_rows(Page *page, Box *box, const char *const *rows) {
    for (; *rows; rows++)
        place_keys(page, cut_top(box, page->canvas.is_compact ? SMALL_PITCH : BUTTON_HEIGHT),
                   *rows);
    cut_top(box, GAP_TIGHT);
}

static bool is_narrow(const Page *page, const Box *box) {
    return page->canvas.is_compact && box->w < DIGITS_ACROSS * SMALL_PITCH - GAP_TINY;
}

void place_keypad(Page *page, Box *box, bool with_letters) {
    /* A small screen has no room for finger-sized letters, and a phone has its own keyboard. */
    if (!with_letters)
        place_rows(page, box, is_narrow(page, box) ? NARROW_DIGITS : DIGITS);
    else if (!page->canvas.is_compact)
        place_rows(page, box, LETTERS);
}

void place_bound_keypad(Page *page, Box *box, bool with_fractions) {
    place_rows(page, box, with_fractions || is_narrow(page, box) ? BOUNDS_AND_FRACTIONS : BOUNDS);
}
