#include "plyscope/base/value.h"

#include <float.h>
#include <stdio.h>

static bool reads_back(Value value, int digits) {
    return strtod(phrase("%.*g", digits, value).text, NULL) == value;
}

Phrase value_text(Value value) {
    if (isinf(value))
        return phrase("%s", value > 0 ? "inf" : "-inf");
    if (fabs(value) < 1e16 && value == floor(value))
        return phrase("%lld", (long long)value);
    int digits = DBL_DIG;
    while (digits < DBL_DECIMAL_DIG && !reads_back(value, digits))
        digits++;
    return phrase("%.*g", digits, value);
}

Phrase value_display(Value value) {
    enum { LONGEST_SHOWN = 12 };
    const char *sign = value < 0 ? "−" : "";
    const Value size = fabs(value);
    if (isinf(value))
        return phrase("%s∞", sign);
    if (size == floor(size) || size < 1e-3 || reads_back(size, LONGEST_SHOWN))
        return phrase("%s%s", sign, value_text(size).text);
    /* Cut, not rounded: the dots say that these digits go on. */
    return phrase("%s%.3f…", sign, floor(size * 1000) / 1000);
}

Value value_tidy(Value value, Value magnitude) {
    if (!isfinite(value) || !isfinite(magnitude))
        return value;
    const Value noise = magnitude * 4 * DBL_EPSILON;
    if (fabs(value) <= noise)
        return 0;
    const Value decimal = strtod(phrase("%.11g", value).text, NULL);
    return fabs(decimal - value) <= noise && value != floor(value) ? decimal : value;
}

/* Knuth's exact sum of two doubles. An infinity has no rest. */
static Precise exact_sum(double a, double b) {
    const double sum = a + b;
    const double of_b = sum - a;
    return (Precise){sum, isfinite(sum) ? (a - (sum - of_b)) + (b - of_b) : 0};
}

Precise precise_sum(Precise a, Precise b) {
    const Precise highs = exact_sum(a.high, b.high);
    return exact_sum(highs.high, highs.low + a.low + b.low);
}

Precise precise_product(double a, double b) {
    return (Precise){a * b, isfinite(a * b) ? fma(a, b, -(a * b)) : 0};
}

Precise precise_quotient(Precise a, double b) {
    const double high = a.high / b;
    return exact_sum(high, isfinite(high) ? (fma(-high, b, a.high) + a.low) / b : 0);
}
