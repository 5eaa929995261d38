/* Runs a search into a trace. */
#ifndef PLYSCOPE_SEARCH_SEARCH_H
#define PLYSCOPE_SEARCH_SEARCH_H

#include "plyscope/base/progress.h"
#include "plyscope/game/game.h"
#include "plyscope/trace/trace.h"

/* Uses the trace's method. On failure the trace holds an unfinished search. */
bool search_run(const Game *game, Trace *trace, Progress progress, Error *error);

#endif
