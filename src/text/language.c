#include "plyscope/text/language.h"

#include <string.h>

const char *tr(const char *english) {
    return english;
}

void add_sentence(Sentence *to, const char *text) {
    const size_t length = strlen(to->text);
    sentence_add(to, "%s%s", length && (unsigned char)to->text[length - 1] < 0x80 ? " " : "", text);
}
