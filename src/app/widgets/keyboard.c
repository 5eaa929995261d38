/* Reads lists of keys, and spells keys as a keyboard labels them. */
#include "plyscope/app/widgets/keyboard.h"

#include "plyscope/base/utf8.h"

#include <string.h>

bool next_key(const char **keys, Phrase *key) {
    if (!*keys)
        return false;
    const char *start = *keys + strspn(*keys, " ");
    const size_t length = strcspn(start, " ");
    *key = phrase("%.*s", (int)length, start);
    *keys = start + length;
    return length > 0;
}

bool lists_key(const char *keys, const char *key) {
    Phrase listed;
    while (next_key(&keys, &listed))
        if (same_text(listed.text, key))
            return true;
    return false;
}

const char *without_shift(const char *key) {
    return starts_with(key, "Shift+") ? key + strlen("Shift+") : key;
}

bool is_letter_key(const char *key) {
    return utf8_length(without_shift(key)) == 1;
}

Phrase key_to_offer(const Keyboard *keyboard, const char *keys) {
    Phrase key;
    while (next_key(&keys, &key)) {
        const bool is_off = keyboard->has_no_letter_keys && is_letter_key(key.text);
        if (!is_off && !lists_key(keyboard->kept_keys, key.text))
            return key;
    }
    return (Phrase){""};
}

typedef struct {
    const char *keys, *caps;
} KeySpelling;

/* Each run is spelled as the one key that follows it. */
static const KeySpelling RUNS[] = {{"Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down", "Ctrl+←↑↓→"},
                                   {"Alt+Left Alt+Right Alt+Up Alt+Down", "Alt+←↑↓→"},
                                   {"1 2 3 4 5 6 7 8 9", "1 … 9"}};
static const KeySpelling CAPS[] = {{"Left", "←"},       {"Right", "→"},     {"Up", "↑"},
                                   {"Down", "↓"},       {"PageUp", "PgUp"}, {"PageDown", "PgDn"},
                                   {"Return", "Enter"}, {"Escape", "Esc"},  {"-", "−"}};

static Phrase with_own_modifier(const Keyboard *keyboard, const char *key) {
    const KeySpelling modifiers[] = {{"Ctrl+", keyboard->ctrl_cap}, {"Alt+", keyboard->alt_cap}};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++)
        if (modifiers[i].caps && starts_with(key, modifiers[i].keys))
            return phrase("%s%s", modifiers[i].caps, key + strlen(modifiers[i].keys));
    return phrase("%s", key);
}

static Phrase key_cap(const char *key) {
    const char *plus = strrchr(key, '+');
    const char *plain = plus ? plus + 1 : key;
    for (size_t i = 0; i < COUNT_OF(CAPS); i++)
        if (same_text(CAPS[i].keys, plain))
            return phrase("%.*s%s", (int)(plain - key), key, CAPS[i].caps);
    return phrase("%s", key);
}

Phrase key_caps(const Keyboard *keyboard, const char *keys) {
    for (size_t i = 0; i < COUNT_OF(RUNS); i++)
        if (same_text(RUNS[i].keys, keys))
            return with_own_modifier(keyboard, RUNS[i].caps);
    Phrase caps = {""};
    Phrase key;
    while (next_key(&keys, &key))
        caps = phrase("%s%s%s", caps.text, caps.text[0] ? "  " : "",
                      with_own_modifier(keyboard, key_cap(key.text).text).text);
    return caps;
}
