/* How each game looks and is spoken of. */
#ifndef PLYSCOPE_VIEW_LOOK_H
#define PLYSCOPE_VIEW_LOOK_H

#include "plyscope/draw/canvas.h"
#include "plyscope/game/game.h"

typedef struct {
    bool letters;  /* Xiangqi pieces as letters */
    bool detailed; /* large enough for coordinates */
    bool explains; /* mark what the heuristic counts */
} BoardStyle;

typedef struct {
    const Rules *rules;
    const char *title;
    double width, height; /* of a node in the tree, at a size that is still legible */
    bool shown_large;     /* the current board also appears beside the tree */
    bool names_moves;     /* each node is captioned with its move */
    bool moves_pieces;    /* a move is from << 8 | to in cells; otherwise it is the cell itself */
    bool numbers_cells;   /* a move's name is its cell's number, from 1 */
    const char *notation; /* how to type a position */
    const char *const *eval_notes; /* what each of the rules' evaluations counts */
    const char *(*player)(const Game *game, Side side);

    /* NULL for the typed tree, which has no board. */
    void (*paint)(Canvas *canvas, Box box, const Game *game, const State *state, BoardStyle style);

    /* On a detailed board; an empty box for a number that is no cell. */
    Box (*cell_box)(Box board, const Game *game, int cell);

    /* What to add while the pointer is on a cell; may be NULL. */
    void (*paint_hover)(Canvas *canvas, Box board, const Game *game, const State *state, int cell);

    /* Why the game is over. */
    Phrase (*result)(const Game *game, const State *state);
} Look;

const Look *look_of(const Rules *rules);

/* "X", "Black", "MAX"... */
const char *player_name(const Game *game, Side side);
const char *side_title(Side side);
Color side_color(const Theme *theme, Side side);

/* 'X' or 'O', for a board that is still being set up. */
void paint_tictactoe_mark(Canvas *canvas, Box cell, char mark, Color color);

#endif
