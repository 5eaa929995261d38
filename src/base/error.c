#include "plyscope/base/error.h"

#include "plyscope/base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

/* Messages quote users' text, which may hold line ends or terminal escapes. */
static void keep_to_one_line(char *message) {
    utf8_repair(message);
    settle_spaces(message);
    for (char *at = message; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7f)
            *at = ' ';
}

void error_set(Error *error, Fault fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, tr(format), arguments);
    va_end(arguments);
    error->fault = fault;
    keep_to_one_line(error->message);
}

void error_prefix(Error *error, const char *format, ...) {
    const Error cause = *error;
    char place[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, tr(format), arguments);
    va_end(arguments);
    error_set(error, cause.fault, "%s: %s", place, cause.message);
}
