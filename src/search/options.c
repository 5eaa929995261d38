/* Setting options by name. */
#include "plyscope/search/options.h"

#include "plyscope/game/go.h"
#include "plyscope/game/sgf.h"

#include <string.h>

typedef enum {
    OPTION_GAME,
    OPTION_POSITION,
    OPTION_MOVES,
    OPTION_ALGO,
    OPTION_DEPTH,
    OPTION_EVAL,
    OPTION_RETURNS,
    OPTION_ORDER,
    OPTION_ROOT,
    OPTION_LEVELS,
    OPTION_BRANCHING,
    OPTION_FIRST,
    OPTION_SEED,
    OPTION_MAX_FRAMES,
    OPTION_BOARD,
    OPTION_KOMI,
    OPTION_AT,
    OPTION_ITERATIONS,
    OPTION_EXPLORE,
    /* The switches come last. */
    OPTION_STRICT,
    OPTION_TABLE,
    OPTION_SYMMETRY,
    OPTION_DEEPEN,
} Option;

static const char *const NAMES[] = {
    "game", "position",   "moves",     "algo",   "depth", "eval",       "returns", "order",
    "root", "levels",     "branching", "first",  "seed",  "max-frames", "board",   "komi",
    "at",   "iterations", "explore",   "strict", "table", "symmetry",   "deepen",  NULL};

void options_start(Options *options) {
    *options = (Options){
        .setup = {.depth = DEPTH_DEFAULT, .komi = 0.5},
        .method = {.seed = 1, .iterations = 1000, .explore = 1.41},
        .record_move = SGF_TO_THE_END,
        .hints = {.root = SIDE_UNSTATED},
        .max_frames = DEFAULT_MAX_FRAMES,
    };
}

const char *option_name(size_t index) {
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

bool option_exists(const char *name) {
    return name_index(NAMES, name) >= 0;
}

bool option_is_switch(const char *name) {
    return name_index(NAMES, name) >= OPTION_STRICT;
}

bool option_given(const Options *options, const char *name) {
    return options->given >> name_index(NAMES, name) & 1;
}

bool read_whole(const char *name, const char *text, uint64_t least, uint64_t most, uint64_t *number,
                Error *error) {
    uint64_t typed = 0;
    if (!parse_count(text, &typed) || typed < least || typed > most)
        return FAIL(error, "{--%s}: “%s” is not a whole number from %s to %s", name,
                    excerpt(text, strlen(text)).text, count_text(least).text,
                    count_text(most).text);
    *number = typed;
    return true;
}

bool read_choice(const char *name, const char *text, const char *const *choices, int *choice,
                 Error *error) {
    *choice = name_index(choices, text);
    return *choice >= 0 || FAIL(error, "{--%s}: “%s” is not one of %s", name,
                                excerpt(text, strlen(text)).text, name_list(choices).text);
}

static bool set_choice(Options *options, Option option, const char *text, Error *error) {
    static const char *const roots[] = {"max", "min", NULL};
    static const char *const marks[] = {"x", "o", NULL};
    static const char *const *const choices[] = {[OPTION_ALGO] = ALGORITHM_NAMES,
                                                 [OPTION_RETURNS] = RETURNS_NAMES,
                                                 [OPTION_ORDER] = ORDER_NAMES,
                                                 [OPTION_ROOT] = roots,
                                                 [OPTION_FIRST] = marks};
    int choice = 0;
    if (!read_choice(NAMES[option], text, choices[option], &choice, error))
        return false;
    if (option == OPTION_ALGO)
        options->method.algorithm = (Algorithm)choice;
    else if (option == OPTION_RETURNS)
        options->method.returns = (Returns)choice;
    else if (option == OPTION_ORDER)
        options->method.order = (Order)choice;
    else if (option == OPTION_ROOT)
        options->hints.root = (Side)choice;
    else
        options->setup.o_first = choice == 1;
    return true;
}

static bool set_text(char *to, size_t size, Option option, const char *text, Error *error) {
    if (!*text && option != OPTION_MOVES)
        return FAIL(error, "{--%s} is empty", NAMES[option]);
    return copy_text(to, size, text) ||
           FAIL(error, "{--%s} is longer than the limit of %zu bytes", NAMES[option], size - 1);
}

static bool set_depth(Setup *setup, const char *text, Error *error) {
    uint64_t depth = DEPTH_TO_END;
    if (!same_text(text, "end") && !read_whole("depth", text, 0, DEPTH_TO_END - 1, &depth, error))
        return false;
    setup->depth = (int)depth;
    return true;
}

static bool set_small(int *number, Option option, const char *text, int least, int most,
                      Error *error) {
    uint64_t typed = 0;
    if (!read_whole(NAMES[option], text, (uint64_t)least, (uint64_t)most, &typed, error))
        return false;
    *number = (int)typed;
    return true;
}

static bool set_real(double *number, Option option, const char *text, int least, int most,
                     Error *error) {
    Value typed = 0;
    if (!parse_leaf(text, &typed, error) || typed < least || typed > most)
        return FAIL(error, "{--%s}: “%s” is not a number from %d to %d", NAMES[option],
                    excerpt(text, strlen(text)).text, least, most);
    *number = typed;
    return true;
}

static bool named_in_error(bool good, Option option, Error *error) {
    if (!good)
        error_prefix(error, "{--%s}", NAMES[option]);
    return good;
}

bool options_set(Options *options, const char *name, const char *value, Error *error) {
    const Option option = (Option)name_index(NAMES, name);
    Setup *setup = &options->setup;
    Method *method = &options->method;
    options->given |= 1U << option;
    switch (option) {
    case OPTION_GAME:
        setup->rules = rules_named(value, error);
        return named_in_error(setup->rules, option, error);
    case OPTION_POSITION:
        return set_text(setup->position, sizeof setup->position, option, value, error);
    case OPTION_MOVES:
        return set_text(setup->moves, sizeof setup->moves, option, value, error);
    case OPTION_EVAL:
        return set_text(setup->eval, sizeof setup->eval, option, value, error);
    case OPTION_DEPTH:
        return set_depth(setup, value, error);
    case OPTION_LEVELS:
        return named_in_error(parse_sides(value, &options->hints.sides, error), option, error);
    case OPTION_BRANCHING:
        return named_in_error(parse_shape(value, &options->hints.branching, error), option, error);
    case OPTION_SEED:
        return read_whole(name, value, 0, MOST_SEED, &method->seed, error);
    case OPTION_MAX_FRAMES:
        return read_whole(name, value, 1, 4000000000, &options->max_frames, error);
    case OPTION_BOARD:
        return set_small(&setup->size, option, value, 2, GO_LARGEST, error);
    case OPTION_AT:
        return set_small(&options->record_move, option, value, 0, 9999, error);
    case OPTION_KOMI:
        return set_real(&setup->komi, option, value, -GO_PASS, GO_PASS, error);
    case OPTION_EXPLORE:
        return set_real(&method->explore, option, value, 0, 1000, error);
    case OPTION_ITERATIONS:
        return read_whole(name, value, 1, MOST_ITERATIONS, &method->iterations, error);
    case OPTION_STRICT:
        method->strict = true;
        return true;
    case OPTION_TABLE:
        method->table = true;
        return true;
    case OPTION_SYMMETRY:
        method->symmetry = true;
        return true;
    case OPTION_DEEPEN:
        method->deepen = true;
        return true;
    default:
        return set_choice(options, option, value, error);
    }
}

bool options_set_all(Options *options, const char *list, Error *error) {
    for (; *(list += strspn(list, " ")); list += strcspn(list, " ")) {
        const Sentence word = sentence("%.*s", (int)strcspn(list, " "), list);
        const Phrase name = phrase("%.*s", (int)strcspn(word.text, "="), word.text);
        const char *equals = strchr(word.text, '=');
        if (!option_exists(name.text))
            return FAIL(error, "there is no option %s", name.text);
        if (!options_set(options, name.text, equals ? equals + 1 : "", error))
            return false;
    }
    return true;
}
