/* The Look of a game: how its positions are drawn and clicked, and the words that describe it. Each
   game defines one in its look.c. Mark each fixed text with MESSAGE(), and it is translated where
   it is used. A function that returns text translates it with tr(), unless noted. */
#ifndef PLYSCOPE_GAMES_COMMON_LOOK_H
#define PLYSCOPE_GAMES_COMMON_LOOK_H

#include "plyscope/engine/rules/capabilities.h"
#include "plyscope/graphics/parts.h"

/* How a board is to be drawn. A game may ignore any of these. */
typedef struct {
    bool letters;  /* draw pieces as letters; see Look.has_letters */
    bool detailed; /* the board is large enough to show its coordinates */
    bool explains; /* mark what the heuristic counts */
    bool faded;    /* the search has not visited this node; draw_board then fades the board */
    bool numbered; /* show the cells' numbers, as the story is about to use them */
} BoardStyle;

/* The sentences that differ between games. A board game can use BOARD_WORDS. */
typedef struct {
    const char *move, *move_first; /* "move %s" within a sentence, and "Move %s" at its start */
    const char *owned_move;        /* "%s's move %s", with the player and then the move's caption */
    /* The sentences for a cutoff that skips one move, and for one that skips %s moves. */
    const char *one_skipped, *others_skipped;
    const char *at_leaf;        /* says that the search has reached the end of the game */
    const char *guess;          /* explains a heuristic score, %s, that is not a sum of terms */
    const char *negated_leaves; /* on a negamax worksheet: for which player the scores are */
    const char *estimate;       /* says what the value that MCTS finds means */
} Wording;

extern const Wording BOARD_WORDS;

/* The cells that are clicked to make a move: `from` picks a piece up, and `to` puts it down. `from`
   is negative if the move takes only one click. */
typedef struct {
    int from, to;
} Clicks;

/* Lets the user set up a position by clicking its cells, on a square board of at most 3×3. */
typedef struct {
    int side; /* the number of cells along one edge */
    /* Changes the clicked cell. `marks` has a character for each cell, and '.' for an empty one. */
    void (*click)(char *marks, int cell, const Setup *setup);
    /* Draws the mark in a cell that is not empty. */
    void (*paint)(Canvas *canvas, Box cell, char mark, const Setup *setup);
} MarkEditor;

typedef struct Look {
    const Rules *rules;
    const char *title; /* the game's name in menus and headings */
    const Wording *words;
    /* The title of a second page in the gallery, for examples that do not fit on the first. May be
       NULL. */
    const char *second_page;
    /* The text of the game's examples.md, a lesson whose scenes the gallery shows. The build makes
       it into the array examples_NAME. */
    const unsigned char *examples;
    /* A few words on what each evaluation counts, in the order of Rules.evals. */
    const char *const *eval_notes;
    /* The name of a side, such as "Black". pieces.h has two such functions. */
    const char *(*player)(const Game *game, Side side);

    /* ---- A node in the tree ---- */

    double width, height; /* of a node, in layout units; a board of any size keeps this shape */
    bool shown_large;     /* the current board also appears beside the tree */
    bool names_moves;     /* each node has a caption that names the move to it */
    /* Draws a node in `box`, with the fill and border of `outline`. A board game uses
       draw_board. */
    void (*paint_node)(const struct Look *look, Canvas *canvas, Box box, const Game *game,
                       const State *state, Paint outline, BoardStyle style);

    /* ---- Optional: any field from here on may be 0 or NULL ---- */

    /* `least_scale` is the smallest scale at which a node is legible, where 1 is full size.
       `strip_height` is a node's greatest height in the strip of ancestors above a large tree. For
       either, 0 gives the usual value. */
    double least_scale, strip_height;
    /* Whether the position is shown as its score alone, as the leaf of a typed tree is. */
    bool (*is_number)(const Game *game, const State *state);
    /* The text of such a position, if it is more than the score: "x=7", or a tuple. */
    Phrase (*number_text)(const Game *game, const State *state);
    /* A short note to show beside the node, such as "h=5"; empty for none. */
    Phrase (*side_note)(const Game *game, const State *state);
    /* The width of the game's widest score in this type. The default is the width of "−888". */
    double (*widest_score)(const Canvas *canvas, Type type, const Game *game);
    /* A MESSAGE() to use in place of words->guess at this position, or NULL to use words->guess. */
    const char *(*other_guess)(const Game *game, const State *state);
    /* The arithmetic of a guess that has no formula, such as "(3 + 12) / 2". May be empty. */
    Phrase (*guess_arithmetic)(const Game *game, const State *state);
    /* A few words to follow a move's name where the name alone is unclear, such as "top left".
       `state` is the position before the move. */
    Phrase (*move_place)(const State *state, Move move);
    /* The board for a screen reader. The default is the position as --position takes it. */
    Sentence (*spoken_board)(const Game *game, const State *state);
    /* Says how a finished game ended, such as "X has three in a row." Required if `paint` is
       set. */
    Phrase (*result)(const Game *game, const State *state);
    /* States the rules in use, for a game whose parameters change them, as Nim's do. */
    Sentence (*rules_note)(const Game *game);
    /* Tells a student, on a worksheet, how moves are named: "The cells are 1 to 9, …". */
    const char *sheet_note;

    /* ---- The board. A game that has `paint` and `cell_box` can be played and set up. ---- */

    /* Draws the position's board and pieces in `box`. */
    void (*paint)(Canvas *canvas, Box box, const Game *game, const State *state, BoardStyle style);
    /* Where a cell is on a board that was painted in `board` with style.detailed. A cell is a place
       to click, numbered below Game.cell_count. Returns an empty box for a number that is no
       cell. */
    Box (*cell_box)(Box board, const Game *game, int cell);
    /* Where a FeatureMark's place is on such a board. Leave it out if the places are the cells. */
    Box (*place_box)(Box board, const Game *game, int place);
    /* Convert a move to its two clicks, and back. Leave both out if a move is one click, on the
       cell that has the move's number. */
    Clicks (*clicks)(Move move);
    Move (*clicked)(Clicks clicks);
    bool has_letters;   /* the user may choose to see the pieces as letters */
    bool numbers_cells; /* the key 1 clicks cell 0, the key 2 clicks cell 1, and so on */
    /* Where in a cell to draw the hint that a move is legal. The default is the middle. */
    Point (*hint_at)(Box cell);
    /* Draws on top of the board while the pointer or the keyboard's focus is on a cell. */
    void (*paint_hover)(Canvas *canvas, Box board, const Game *game, const State *state, int cell);
    const char *notation; /* the tip that tells the user how to type a position */
    /* A position whose whole search fits on the screen, which the first screen offers. */
    const char *small_position;
    /* If set, a new position is set up by clicking its cells. */
    const MarkEditor *mark_editor;
} Look;

static inline Clicks look_clicks(const Look *look, Move move) {
    if (look->clicks)
        return look->clicks(move);
    return (Clicks){.from = -1, .to = (int)move};
}

static inline bool look_is_number(const Look *look, const Game *game, const State *state) {
    return look->is_number && look->is_number(game, state);
}

/* The text that shows a position's score. */
static inline Phrase look_score(const Look *look, const Game *game, const State *state) {
    if (look->number_text)
        return look->number_text(game, state);
    return value_display(game->rules->score(game, state));
}

static inline const Look *look_of(const Rules *rules) {
    return rules->look;
}

/* The game's name for a side, such as "X", "Black" or "MAX". */
const char *player_name(const Game *game, Side side);
/* Whether the players have names besides MAX and MIN. */
bool players_are_named(const Game *game);

/* ▲ for MAX, ▼ for MIN, ● for chance. */
void draw_side_shape(Canvas *canvas, Box box, Side side, Paint paint);

/* "MAX", "MIN" or "Chance". */
const char *side_title(Side side);
Color side_color(const Theme *theme, Side side);
/* The position's label, unless that is drawn on the edge above it. */
const char *label_on_node(const Game *game, const State *state);
/* A label that is more than a letter or two gets quotation marks. */
Phrase label_in_a_sentence(const char *label);
/* Whether a label fits inside its node's shape; a longer one stands beside it. */
bool label_fits_inside(const char *label);

#define BOARD_INSET 1.5
/* Draws a rounded card with the paint `card`, and the board BOARD_INSET inside its edge. */
void draw_board(const Look *look, Canvas *canvas, Box box, const Game *game, const State *state,
                Paint card, BoardStyle style);
/* The largest box of the board's shape, centred in `room`. */
Box board_box_in(const Look *look, Box room);

/* Prepares a user's label for use in a sentence. A right-to-left label is put between Unicode's
   isolate marks, so that it does not reorder the words around it. */
Phrase isolated(const char *label);

#endif
