/* What the checker found in a student's log. */
#ifndef PLYSCOPE_TRACE_VERDICT_H
#define PLYSCOPE_TRACE_VERDICT_H

#include "plyscope/base/string.h"

typedef enum {
    CAUSE_NONE,
    CAUSE_WINDOW,
    CAUSE_BOUNDS_SWAPPED,
    CAUSE_SIDES_SWAPPED,
    CAUSE_EARLY_CUT,
    CAUSE_MISSED_CUT,
    CAUSE_LEAF_SCORE,
    CAUSE_RETURN,
    CAUSE_ILLEGAL_MOVE,
    CAUSE_SKIPPED_MOVE,
    CAUSE_PAST_END,
    CAUSE_OUT_OF_ORDER,
} Cause;

typedef struct {
    const char *name; /* for programs */
    const char *text;
} CauseWords;

extern const CauseWords CAUSES[];

typedef struct {
    Cause cause; /* of the first mistake; the next six fields describe it */
    size_t line;
    uint32_t frame;
    ARRAY(Phrase) path;
    Phrase expected, actual;
    Phrase hint;           /* may be empty */
    bool counts_from_zero; /* it looks so, but was not said */
    Phrase conventions;
    size_t stray_lines;
} LogVerdict;

#endif
