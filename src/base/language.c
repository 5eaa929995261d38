#include "plyscope/base/language.h"

#include "plyscope/base/utf8.h"

#include <string.h>

static Language spoken;
static Translator *translate;

void language_install(Language language, Translator *translator) {
    spoken = language;
    translate = translator;
}

Language language_now(void) {
    return spoken;
}

const char *tr(const char *english) {
    return translate ? translate(english) : english;
}

void settle_spaces(char *text) {
    for (char *at = translate ? strchr(text, SOFT_SPACE) : NULL; at; at = strchr(at, SOFT_SPACE)) {
        const char *left = text + utf8_previous(text, (size_t)(at - text));
        const char *right = at + 1;
        if (is_ideographic(utf8_next(&left)) && is_ideographic(utf8_next(&right)))
            memmove(at, at + 1, strlen(at));
        else
            *at = ' ';
    }
}
