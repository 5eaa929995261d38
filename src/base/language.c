#include "plyscope/base/language.h"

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
