/* Each game's look. */
#ifndef PLYSCOPE_LOOKS_LOOKS_H
#define PLYSCOPE_LOOKS_LOOKS_H

#include "plyscope/games/games.h"
#include "plyscope/look/look.h"

const Look *look_of(const Rules *rules);
/* "X", "Black", "MAX"... */
const char *player_name(const Game *game, Side side);
/* Whether the players have names besides MAX and MIN. */
bool players_are_named(const Game *game);

#endif
