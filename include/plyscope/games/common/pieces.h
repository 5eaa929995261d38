/* Colours, stones, backgrounds and players' names that several board games share. */
#ifndef PLYSCOPE_GAMES_COMMON_PIECES_H
#define PLYSCOPE_GAMES_COMMON_PIECES_H

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/games/common/look.h"

#define BOARD_BLACK 0x000000FFU
#define BOARD_WHITE 0xFFFFFFFFU
#define BLACK_STONE_FILL 0x111111FFU

/* A board keeps its own colours in every theme but the grey one, which is for print. */
typedef struct {
    Color usual, in_grey;
} BoardColor;

Color board_color(const Canvas *canvas, BoardColor color);

/* For Look.player. */
const char *black_or_white(const Game *game, Side side);
const char *max_or_min(const Game *game, Side side);

/* Fills the box with the board's colour, with rounded corners. */
void draw_board_background(Canvas *canvas, Box box, BoardColor color);
/* Marks the cell of the last move: fills it, and gives it a rim that shows from the back row. */
void draw_last_move(Canvas *canvas, Box cell, double corner);
void draw_dot(Canvas *canvas, Point at, double radius, Color color);
void draw_stone(Canvas *canvas, Point at, double radius, bool black);
/* A colour that shows on top of a black or a white stone. */
Color stone_contrast(bool black);

/* The size of type for coordinates, on a board with cells this wide. */
double coordinate_size(double cell);

#endif
