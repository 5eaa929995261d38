/* The rules interface: what a search needs to know about any game. */
#ifndef PLYSCOPE_GAME_GAME_H
#define PLYSCOPE_GAME_GAME_H

#include "plyscope/base/random.h"
#include "plyscope/tree/tree.h"

/* Each game codes its moves in 24 bits. */
typedef uint32_t Move;
enum { NO_MOVE = 0xFFFFFF };
typedef ARRAY(Move) Moves;

/* A position. It may be copied freely, as long as the positions before it stay alive. */
typedef struct State {
    const struct State *previous; /* for rules about repetition */
    uint64_t hash;
    uint32_t ply;
    Move last;
    Side side;
    _Alignas(8) unsigned char board[464]; /* each game's own */
} State;

/* Where a game starts, as the user said it. An empty text means the game's default. */
typedef struct {
    const struct Rules *rules;
    Tree *tree;
    char position[1024];
    char moves[16384];
    char eval[16];
    int depth; /* DEPTH_DEFAULT, DEPTH_TO_END or plies */
    bool o_first;
    int size;
    double komi;
} Setup;

enum { DEPTH_DEFAULT = -1, DEPTH_TO_END = 1000 };

typedef struct Game {
    const struct Rules *rules;
    Tree *tree;
    int eval; /* a place in rules->evals */
    int depth;
    bool o_first;
    int size;
    double komi;
    bool plays_on; /* a repeated position does not end the game */
    size_t most_moves;
    Value grain;    /* no two scores are closer */
    State *history; /* from the start position to the root */
    size_t history_count;
    const State *root;
} Game;

/* One part of a heuristic score. */
typedef struct {
    const char *name;
    Value max, min; /* the part is `weight` × (max − min) */
    Value weight;
} ScoreTerm;

enum { MOST_SCORE_TERMS = 6 };

typedef struct Rules {
    const char *name;
    const char *const *evals;  /* the first is the default */
    bool perft_counts_endings; /* as its published counts do, for a game that ends early */

    /* Reads the start, and sets the game's most_moves and its usual depth. */
    bool (*start)(Game *game, const Setup *setup, State *state, Error *error);

    /* Fills in at most game->most_moves, in natural order; none when the game is over. */
    size_t (*moves)(const Game *game, const State *state, Move *moves);

    /* Sets the board, hash and side of `to`; game_play sets the rest. */
    void (*play)(const Game *game, const State *from, Move move, State *to);

    /* For MAX: the result if the game is over, otherwise the heuristic's guess. */
    Value (*score)(const Game *game, const State *state);

    /* For ordering: larger is more promising for the mover. */
    Value (*promise)(const Game *game, const State *state, Move move);

    Phrase (*move_name)(const Game *game, const State *state, Move move);

    /* Reads the first move in `text` and moves past it; an illegal one fails with the reason. */
    bool (*read_move)(const Game *game, const State *state, const char **text, Move *move,
                      Error *error);

    /* As --position takes it. */
    Sentence (*position_text)(const Game *game, const State *state);

    /* The rest may be NULL. */

    /* Chooses the depth and evaluation when the user has not, now that the root is known. */
    void (*choose_defaults)(Game *game, const Setup *setup);
    size_t (*score_terms)(const Game *game, const State *state, ScoreTerm *terms);

    /* Equal for positions that are mirror images. */
    uint64_t (*symmetric_hash)(const State *state);

    /* Whatever of the path could change a search this deep; 0 if nothing. */
    uint64_t (*path_hash)(const Game *game, const State *state, int depth);
    /* A quicker or wiser game_playout. */
    Value (*playout)(const Game *game, const State *state, Random *random, Moves *record);
} Rules;

/* NULL-ended. */
extern const Rules *const ALL_RULES[];
const Rules *rules_named(const char *name, Error *error);

Game *game_open(const Setup *setup, Error *error);
void game_close(Game *game);

static inline void game_play(const Game *game, const State *from, Move move, State *to) {
    to->previous = from;
    to->ply = from->ply + 1;
    to->last = move;
    game->rules->play(game, from, move, to);
}

/* Replaces the list's contents with the legal moves. */
void game_moves(const Game *game, const State *state, Moves *moves);
bool game_is_over(const Game *game, const State *state);
bool game_allows(const Game *game, const State *state, Move move);

/* The name of the move that led to `state`. */
Phrase last_move_name(const Game *game, const State *state);

/* The root and the position after each move; the caller frees them. */
State *game_follow(const Game *game, const Move *moves, size_t count);
Sentence game_line_text(const Game *game, const Move *moves, size_t count, const char *joint);

/* Appends the moves from the start to the root, leaving out the last `back`. */
void game_history_text(const Game *game, size_t back, Buffer *text);

/* Makes `setup` describe the game with its root `back` moves earlier and then `moves` later. */
bool setup_move_root(Setup *setup, const Game *game, size_t back, const Move *moves, size_t count,
                     Error *error);

/* The heuristic's score, from rules->score_terms. */
Value sum_of_terms(const Game *game, const State *state);

/* Reads exactly one move. */
bool game_read_move(const Game *game, const State *state, const char *text, Move *move,
                    Error *error);

/* Room for playouts, to be used again and again; it starts zeroed. */
typedef struct {
    ARRAY(State) states;
    Moves moves;
} Playground;

enum { LONGEST_PLAYOUT = 200 };

/* Plays random moves to the end, or for LONGEST_PLAYOUT, and returns a score whose sign says who
   won. `record` gets the moves, and may be NULL. */
Value game_playout(const Game *game, const State *state, Random *random, Playground *ground,
                   Moves *record);
void playground_release(Playground *ground);

/* MAX's share of a win, from 0 to 1. A typed tree's leaves count by where they lie between the
   lowest and the highest. */
Value game_winnings(const Game *game, Value score);

/* Move sequences of exactly `depth` plies. */
uint64_t game_perft(const Game *game, const State *state, int depth);

static inline Side opponent(Side side) {
    return side == SIDE_MAX ? SIDE_MIN : SIDE_MAX;
}

/* Multiplies MAX's score into the mover's. */
static inline Value side_sign(Side side) {
    return side == SIDE_MIN ? -1 : 1;
}

#endif
