/* A game being played, move by move, by people or the engine. */
#ifndef PLYSCOPE_APP_MATCH_H
#define PLYSCOPE_APP_MATCH_H

#include "plyscope/search/study.h"

typedef enum { STRENGTH_DEPTH, STRENGTH_TIME } StrengthKind;

typedef struct {
    Options options; /* its moves are those played so far */
    Game *game;
    Moves undone; /* the latest first out */
    bool by_engine[2];
    StrengthKind strength;
    int depth;
    uint64_t iterations; /* in place of the depth, for MCTS */
    double seconds;
    bool has_reason;
    Options reason; /* the search that chose the engine's last move */
    Phrase engine_move;
} Match;

/* From the root of `options`; who plays and how strongly is kept. */
bool match_start(Match *match, const Options *options, Error *error);
void match_release(Match *match);

bool match_play(Match *match, Move move, Error *error);

/* One move back or on again. */
void match_undo(Match *match);
void match_redo(Match *match);

bool match_engine_is_due(const Match *match);
bool match_engine_move(Match *match, const Method *method, Progress progress, Error *error);

#endif
