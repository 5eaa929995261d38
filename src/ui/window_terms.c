/* Errors are written for the command line; in the window a flag goes by its control's name. */
#include "screens.h"

#include <string.h>

static const struct {
    const char *flag, *name;
} CONTROLS[] = {
    {"--algo expectiminimax", MESSAGE("Expectiminimax")},
    {"--returns best", MESSAGE("best score (fail-soft)")},
    {"--returns bound", MESSAGE("α at MAX, β at MIN")},
    {"--returns clamped", MESSAGE("clamped (fail-hard)")},
    {"--position", MESSAGE("Position")},
    {"--moves", MESSAGE("Moves")},
    {"--depth", MESSAGE("Depth")},
    {"--max-frames", MESSAGE("Frame limit")},
    {"--iterations", MESSAGE("Iterations")},
    {"--explore", MESSAGE("Exploration")},
    {"--seed", MESSAGE("Seed")},
    {"--order", MESSAGE("Move order")},
    {"--table", MESSAGE("Table")},
    {"--deepen", MESSAGE("Deepening")},
    {"--first", MESSAGE("Moves first (MAX)")},
    {"--board", MESSAGE("Board")},
    {"--komi", MESSAGE("Komi")},
    {"--shape", MESSAGE("Shape")},
    {"--branching", MESSAGE("Shape")},
    {"--count", MESSAGE("Trees")},
    {"--at", MESSAGE("Moves")},
};

Sentence in_window_terms(const char *message) {
    Sentence text = {""};
    for (const char *flag; (flag = strstr(message, "--"));) {
        size_t i = 0;
        while (i < COUNT_OF(CONTROLS) && !starts_with(flag, CONTROLS[i].flag))
            i++;
        const bool known = i < COUNT_OF(CONTROLS);
        const bool opens = flag == message && !text.text[0];
        sentence_add(&text, "%.*s", (int)(flag - message), message);
        sentence_add(&text, known && !opens ? tr("“%s”") : "%s",
                     known ? tr(CONTROLS[i].name) : "--");
        message = flag + strlen(known ? CONTROLS[i].flag : "--");
    }
    sentence_add(&text, "%s", message);
    return text;
}
