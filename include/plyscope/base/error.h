/* What went wrong, in one line for the user. */
#ifndef PLYSCOPE_BASE_ERROR_H
#define PLYSCOPE_BASE_ERROR_H

#include "plyscope/base/language.h"

#include <stdbool.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/* The values are the program's exit statuses. */
typedef enum { FAULT_NONE = 0, FAULT_INPUT = 2, FAULT_SYSTEM = 3, FAULT_CANCELLED = 130 } Fault;

typedef struct {
    Fault fault;
    char message[768];
} Error;

/* The format is translated. */
void error_set(Error *error, Fault fault, const char *format, ...) PRINTF_LIKE(3, 4);

/* Names the place of an error that a lower layer found. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return FAIL(...)` in functions that answer whether they succeeded. */
#define FAIL(error, ...) (error_set(error, FAULT_INPUT, __VA_ARGS__), false)
#define FAIL_SYSTEM(error, ...) (error_set(error, FAULT_SYSTEM, __VA_ARGS__), false)
#define FAIL_CANCELLED(error) (error_set(error, FAULT_CANCELLED, "cancelled"), false)

#endif
