/* Every game, in the order of src/games/meson.build. The first is the default. */
#ifndef PLYSCOPE_GAMES_GAMES_H
#define PLYSCOPE_GAMES_GAMES_H

#include "plyscope/game/game.h"

/* Both are NULL-ended. */
extern const Rules *const ALL_RULES[];
extern const char *const GAME_NAMES[];

const Rules *rules_named(const char *name, Error *error);

#endif
