/* Errors are written for the command line; in the window a flag goes by its control's name. */
#include "plyscope/app/app.h"

#include <string.h>

static const struct {
    const char *flag, *name;
} CONTROLS[] = {
    {"algo expectiminimax", MESSAGE("Expectiminimax")},
    {"returns best", MESSAGE("best score (fail-soft)")},
    {"returns bound", MESSAGE("α at MAX, β at MIN")},
    {"returns clamped", MESSAGE("clamped (fail-hard)")},
    {"position", MESSAGE("Position")},
    {"moves", MESSAGE("Moves")},
    {"depth", MESSAGE("Depth")},
    {"max-frames", MESSAGE("Frame limit")},
    {"iterations", MESSAGE("Iterations")},
    {"explore", MESSAGE("Exploration")},
    {"seed", MESSAGE("Seed")},
    {"order", MESSAGE("Move order")},
    {"table", MESSAGE("Table")},
    {"deepen", MESSAGE("Deepening")},
    {"first", MESSAGE("Moves first (MAX)")},
    {"board", MESSAGE("Board")},
    {"komi", MESSAGE("Komi")},
    {"shape", MESSAGE("Shape")},
    {"branching", MESSAGE("Shape")},
    {"count", MESSAGE("Trees")},
    {"at", MESSAGE("Moves")},
};

static const char *control_name(const Mention *mention) {
    const Phrase flag =
        phrase("%s%s%s", mention->option, *mention->value ? " " : "", mention->value);
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (same_text(flag.text, CONTROLS[i].flag))
            return tr(CONTROLS[i].name);
    return NULL;
}

Sentence in_window_terms(const Error *error) {
    return error_naming(error, control_name);
}
