/* Building strings: short ones by value, long ones in a growing buffer. */
#ifndef PLYSCOPE_BASE_STRING_H
#define PLYSCOPE_BASE_STRING_H

#include "plyscope/base/array.h"
#include "plyscope/base/language.h"

#include <stdbool.h>
#include <stdint.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/* Marks English text that is translated later, where it is shown. */
#define MESSAGE(text) text

/* Returned by value, so `phrase(...).text` can be an argument with nothing to free. */
typedef struct {
    char text[256];
} Phrase;

typedef struct {
    char text[1024];
} Sentence;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);
Sentence sentence(const char *format, ...) PRINTF_LIKE(1, 2);
void sentence_add(Sentence *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* 73185 as "73,185". */
Phrase count_text(uint64_t count);

/* The start of a user's text, short enough to quote in a message. */
Phrase excerpt(const char *text, size_t length);

/* Copies into `size` bytes. If `text` does not fit, cuts it between characters and returns
   false. */
bool copy_text(char *to, size_t size, const char *text);

static inline const char *text_or_empty(const char *text) {
    return text ? text : "";
}

bool same_text(const char *a, const char *b);
bool same_ignoring_case(const char *a, const char *b);
bool starts_with(const char *text, const char *start);

/* The index of `name` in a NULL-ended list, ignoring case; or -1. */
int name_index(const char *const *names, const char *name);

/* Joins a NULL-ended list as "a, b or c". */
Phrase name_list(const char *const *names);

/* Reads a whole number, written as 20000000 or as 20,000,000. */
bool parse_count(const char *text, uint64_t *count);

typedef ARRAY(char) Buffer;

void buffer_append(Buffer *buffer, const char *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
/* Adds a name to a list whose names are separated by `joint`. A joint or a backslash inside the
   name gets a backslash before it. */
void buffer_add_joined(Buffer *buffer, const char *name, const char *joint, bool is_first);
void buffer_add_character(Buffer *buffer, uint32_t character);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_truncate(Buffer *buffer, size_t length);
const char *buffer_text(const Buffer *buffer);

/* Copies of strings, which are all freed together. */
typedef ARRAY(char *) Texts;
const char *keep_text(Texts *texts, const char *text);
void release_texts(Texts *texts);

#endif
