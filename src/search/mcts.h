/* Monte Carlo tree search. */
#ifndef PLYSCOPE_SEARCH_MCTS_H
#define PLYSCOPE_SEARCH_MCTS_H

#include "plyscope/search/search.h"

/* False only if cancelled; a limit shows in the trace's status. */
bool mcts(const Game *game, Trace *trace, Progress progress, Error *error);

#endif
