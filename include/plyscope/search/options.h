/* The search options, by the names that the command line and a trace's header share. */
#ifndef PLYSCOPE_SEARCH_OPTIONS_H
#define PLYSCOPE_SEARCH_OPTIONS_H

#include "plyscope/game/game.h"
#include "plyscope/trace/method.h"
#include "plyscope/tree/notation.h"

enum { DEFAULT_MAX_FRAMES = 20000000, DEEPEST_BOARD_SEARCH = 128, MOST_ITERATIONS = 50000000 };

/* The largest that any reader of JSON keeps exact. */
#define MOST_SEED (((uint64_t)1 << 53) - 1)

/* Copied freely: `setup.tree` is borrowed. */
typedef struct {
    Setup setup;
    Method method;
    TreeHints hints;
    uint64_t max_frames;
    int record_move; /* how far into an SGF record to start */
    uint32_t given;  /* a bit for each option that was set by name */
} Options;

void options_start(Options *options);

/* NULL past the last. */
const char *option_name(size_t index);
bool option_exists(const char *name);
bool option_is_switch(const char *name);
bool option_given(const Options *options, const char *name);

/* `value` is NULL for a switch. */
bool options_set(Options *options, const char *name, const char *value, Error *error);

/* Several at once, as in "algo=minimax strict moves=1,5". */
bool options_set_all(Options *options, const char *list, Error *error);

/* Fills in what follows from the rest, and refuses what makes no sense together. */
bool options_settle(Options *options, Error *error);

/* Reads a whole number for the option `name`. */
bool read_whole(const char *name, const char *text, uint64_t least, uint64_t most, uint64_t *number,
                Error *error);
bool read_choice(const char *name, const char *text, const char *const *choices, int *choice,
                 Error *error);

#endif
