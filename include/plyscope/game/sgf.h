/* Go records in the Smart Game Format. */
#ifndef PLYSCOPE_GAME_SGF_H
#define PLYSCOPE_GAME_SGF_H

#include "plyscope/game/game.h"

enum { SGF_MAX_BYTES = 16 << 20, SGF_TO_THE_END = -1 };

bool looks_like_sgf(const char *bytes);

/* Sets the board size, komi, position and moves from the main line, up to move `at`. `*length`
   becomes the number of moves on the whole line. */
bool sgf_read(const char *bytes, int at, Setup *setup, int *length, Error *error);

/* The game from its start to its root. */
void sgf_write(const Game *game, Buffer *text);

#endif
