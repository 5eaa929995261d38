/* One Look for each game, in its painter's file. */
#ifndef PLYSCOPE_VIEW_LOOKS_H
#define PLYSCOPE_VIEW_LOOKS_H

#include "plyscope/text/language.h"
#include "plyscope/view/look.h"

extern const Look TICTACTOE_LOOK, CONNECT4_LOOK, OTHELLO_LOOK, XIANGQI_LOOK, GO_LOOK;

const char *black_or_white(const Game *game, Side side);
void draw_dot(Canvas *canvas, Point at, double radius, Color color);
void draw_stone(Canvas *canvas, Point at, double radius, bool black);

/* The size of type for coordinates, on a board with cells this wide. */
double coordinate_size(double cell);

#endif
