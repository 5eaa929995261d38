/* What went wrong: a code for the program, and one line for the user. */
#ifndef PLYSCOPE_BASE_ERROR_H
#define PLYSCOPE_BASE_ERROR_H

#include "plyscope/base/string.h"

typedef enum {
    FAULT_NONE,
    FAULT_INPUT,
    FAULT_NEEDS_OPTION, /* the input would do, given a value for its option */
    FAULT_SYSTEM,
    FAULT_CANCELLED,
} Fault;

/* Where a message names an option, or one value of it. */
typedef struct {
    char option[24], value[24];
    size_t start, length;
} Mention;

/* One way to read an input that has several: the option that says so, and words for a button. */
typedef struct {
    const char *option;
    char value[64];
    char label[96];
} OfferedAnswer;

enum { MOST_ANSWERS = 6 };

/* A piece of a line that is not text in the encoding that was tried. */
typedef struct {
    char bytes[64];
    size_t count;
} Undecoded;

typedef struct {
    Fault fault;
    char message[768]; /* for the command line */
    Mention mentions[4];
    size_t mention_count;
    size_t line, place_length; /* if the message opens with a line and a column; or 0 */

    /* The rest goes with FAULT_NEEDS_OPTION. */
    char suggestion[48]; /* a likely value, where any may be typed */
    OfferedAnswer answers[MOST_ANSWERS];
    size_t answer_count;
    size_t doubt_length; /* of the message, before it lists the answers */
    Undecoded undecoded;
} Error;

/* The format is translated. It names an option in braces, as in "raise {--max-frames}" or
   "needs {--returns best}", and the first that it names is the one that the error concerns. */
void error_set(Error *error, Fault fault, const char *format, ...) PRINTF_LIKE(3, 4);
/* Names the place of an error that a lower layer found. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_locate(Error *error, size_t line, size_t column);
/* Puts other words for the line and column that it opens with, if it does. */
void error_relocate(Error *error, const char *place);
void error_suffix(Error *error, const char *remark);
/* Makes the error a question, or gives it one more answer; the likeliest comes first. The message
   lists them all. One that there is no room for is left out. */
void error_offer(Error *error, const char *option, const char *value, const char *label);
/* Puts words in the place of an option that the user did not give. */
void error_reword(Error *error, const char *option, const char *words);
/* The option that it concerns; empty if none. */
const char *error_option(const Error *error);
/* The message for a front end that has other names for the options. NULL keeps the flag. */
Sentence error_naming(const Error *error, const char *(*name)(const Mention *mention));
int error_exit_status(const Error *error);

/* For `return FAIL(...)` in functions that answer whether they succeeded. */
#define FAIL(error, ...) (error_set(error, FAULT_INPUT, __VA_ARGS__), false)
#define FAIL_SYSTEM(error, ...) (error_set(error, FAULT_SYSTEM, __VA_ARGS__), false)
#define FAIL_CANCELLED(error) (error_set(error, FAULT_CANCELLED, "cancelled"), false)

#endif
