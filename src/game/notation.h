/* Shared by the games' readers of moves and positions. */
#ifndef PLYSCOPE_GAME_NOTATION_H
#define PLYSCOPE_GAME_NOTATION_H

#include "plyscope/game/game.h"

/* The next character as lower-case ASCII where it has such a form; moves past it. */
uint32_t take_plain(const char **text);

bool is_gap(uint32_t character);
void skip_gaps(const char **text);

/* The text up to the next space or comma, for messages. */
Phrase first_word(const char *text);

/* Moves past `word` if the text starts with it, in any case. */
bool take_word(const char **text, const char *word);

#endif
