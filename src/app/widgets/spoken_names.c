/* Makes the name that a screen reader speaks for a control. It always holds the words of the
   label, as those are what someone says who works the computer by voice. */
#include "spoken_names.h"

#include "plyscope/base/utf8.h"

#include <ctype.h>
#include <string.h>

enum { FIRST_LETTER_PAST_ASCII = 0x370 /* Greek */, FIRST_SIGN = 0x2000 };

static bool is_letter_or_digit(uint32_t character) {
    if (character < ASCII_LIMIT)
        return isalnum((int)character);
    return is_ideographic(character) ||
           (character >= FIRST_LETTER_PAST_ASCII && character < FIRST_SIGN);
}

static bool has_words(const char *label) {
    for (uint32_t character = utf8_next(&label); character; character = utf8_next(&label))
        if (is_letter_or_digit(character))
            return true;
    return false;
}

static Sentence name_to_speak(const Control *control) {
    const char *label = text_or_empty(control->label);
    const char *name = text_or_empty(control->name);
    const char *tip = text_or_empty(control->tip);
    if (*name && has_words(label) && !strstr(name, label))
        return sentence("%s: %s", name, label);
    if (*name)
        return sentence("%s", name);
    /* A label such as › means nothing when read aloud. */
    return sentence("%s", *tip && !has_words(label) ? tip : label);
}

size_t keep_name(Page *page, const Control *control) {
    if (!does_something(control) && !control->on_arrow)
        return 0;
    const Sentence name = name_to_speak(control);
    if (!name.text[0])
        return 0;
    const size_t start = page->names.count + 1;
    buffer_append(&page->names, "", 1);
    if (page->group.text[0])
        buffer_printf(&page->names, "%s: ", page->group.text);
    buffer_add(&page->names, name.text);
    return start;
}

const char *spoken_name(const Page *page, const PlacedControl *placed) {
    return placed->name ? page->names.items + placed->name : "";
}
