/* The program's words, in the language chosen. */
#ifndef PLYSCOPE_TEXT_LANGUAGE_H
#define PLYSCOPE_TEXT_LANGUAGE_H

#include "plyscope/base/string.h"

#if defined(__GNUC__)
__attribute__((format_arg(1)))
#endif
const char *
tr(const char *english);

/* Appends it, after a space where the language has spaces. */
void add_sentence(Sentence *to, const char *text);

#endif
