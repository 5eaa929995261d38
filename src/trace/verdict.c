#include "plyscope/trace/verdict.h"

const CauseWords CAUSES[] = {
    [CAUSE_NONE] = {"none", ""},
    [CAUSE_WINDOW] = {"window", MESSAGE("the window is not passed down, or not updated")},
    [CAUSE_BOUNDS_SWAPPED] = {"bounds-swapped", MESSAGE("α and β are swapped")},
    [CAUSE_SIDES_SWAPPED] = {"sides-swapped", MESSAGE("MAX and MIN are swapped")},
    [CAUSE_EARLY_CUT] = {"early-cut", MESSAGE("a cut too early")},
    [CAUSE_MISSED_CUT] = {"missed-cut", MESSAGE("a missed cut")},
    [CAUSE_LEAF_SCORE] = {"leaf-score", MESSAGE("a wrong leaf score")},
    [CAUSE_RETURN] = {"return", MESSAGE("a wrong value returned")},
    [CAUSE_ILLEGAL_MOVE] = {"illegal-move", MESSAGE("an illegal move")},
    [CAUSE_SKIPPED_MOVE] = {"skipped-move", MESSAGE("a skipped move")},
    [CAUSE_PAST_END] = {"past-end", MESSAGE("play past the end of the game")},
    [CAUSE_OUT_OF_ORDER] = {"out-of-order", MESSAGE("a start or end line is missing")},
};
