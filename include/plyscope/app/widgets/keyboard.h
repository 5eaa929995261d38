/* Keys by name: lists of them, which ones a platform offers, and how its keyboard labels them. A
   name is as in "Left", "Shift+C" or "Ctrl+V", and a list has spaces between its names. */
#ifndef PLYSCOPE_APP_WIDGETS_KEYBOARD_H
#define PLYSCOPE_APP_WIDGETS_KEYBOARD_H

#include "plyscope/base/string.h"

/* All zero suits a PC's window. */
typedef struct {
    const char *kept_keys;          /* the system or the browser has these, so none is offered */
    const char *ctrl_cap, *alt_cap; /* shown in place of "Ctrl+" and "Alt+" */
    bool has_no_letter_keys;        /* the user has turned off every key that types a character */
} Keyboard;

/* `keys` may be NULL. */
bool lists_key(const char *keys, const char *key);
/* Moves the first key of the list into `key`. False if the list is empty. */
bool next_key(const char **keys, Phrase *key);

const char *without_shift(const char *key);
/* Whether the key is a letter, a digit or a sign, with no Ctrl or Alt. */
bool is_letter_key(const char *key);
/* The first key of the list that the user can press; may be empty. */
Phrase key_to_offer(const Keyboard *keyboard, const char *keys);

/* The keys as the keyboard labels them: "Left Return" becomes "←  Enter". */
Phrase key_caps(const Keyboard *keyboard, const char *keys);

#endif
