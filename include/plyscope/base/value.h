/* Scores, and how they are written. */
#ifndef PLYSCOPE_BASE_VALUE_H
#define PLYSCOPE_BASE_VALUE_H

#include "plyscope/base/error.h"

#include <math.h>

/* Never NaN; the infinities are ordinary values. */
typedef double Value;

#define VALUE_INFINITY ((Value)INFINITY)

/* For files: the shortest ASCII that reads back the same, such as "0.1" or "-inf". */
Phrase value_text(Value value);

/* For people: a real minus sign, "∞", and "2.333…" for a long fraction. */
Phrase value_display(Value value);

/* A number of about twice a double's precision. Unlike long double, it is the same on every
   platform, and so are the traces. */
typedef struct {
    double high, low; /* `high` is the nearest double */
} Precise;

Precise precise_sum(Precise a, Precise b);
Precise precise_product(double a, double b);
Precise precise_quotient(Precise a, double b);

/* Removes the binary noise from a sum whose terms were about `magnitude` in size, so that
   0.1 + 0.2 is 0.3 and ties stay ties. */
Value value_tidy(Value value, Value magnitude);

static inline Value value_max(Value a, Value b) {
    return a > b ? a : b;
}

static inline Value value_min(Value a, Value b) {
    return a < b ? a : b;
}

#endif
