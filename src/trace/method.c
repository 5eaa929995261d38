#include "plyscope/trace/method.h"

const char *const ALGORITHM_NAMES[] = {"alphabeta", "minimax",        "negamax", "negascout",
                                       "mtdf",      "expectiminimax", "mcts",    NULL};
const char *const RETURNS_NAMES[] = {"best", "bound", "clamped", NULL};
const char *const ORDER_NAMES[] = {"natural", "reverse", "heuristic", "random",
                                   "best",    "worst",   NULL};
const char *const BOUND_NAMES[] = {"exact", "lower", "upper", NULL};
