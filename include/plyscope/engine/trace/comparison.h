/* A comparison holds the results of several searches of one position. study/compare.h makes it. */
#ifndef PLYSCOPE_ENGINE_TRACE_COMPARISON_H
#define PLYSCOPE_ENGINE_TRACE_COMPARISON_H

#include "plyscope/engine/trace/trace.h"

typedef enum {
    BY_ALGORITHM,
    BY_ORDER,
    BY_TABLE,
    BY_DEPTH,
    BY_EVALUATION,
    COMPARISON_KINDS
} CompareBy;

enum { MOST_CONTENDERS = 16, MOST_PLOTTED_DEPTHS = 12 };

/* A contender is one of the searches that are compared. */
typedef struct {
    Phrase name; /* As spelled on the command line. */
    Method method;
    int depth;         /* Its own depth limit, or 0 if it has the comparison's. */
    Phrase eval;       /* Its evaluation. */
    bool has_own_eval; /* That is not the one in the comparison's options. */
    /* False if the search stopped at the frame limit; `counts` then go up to there. */
    bool finished;
    Value value;
    bool is_guess;             /* The value may rest on the heuristic. */
    Phrase best, best_caption; /* The best move's name and caption. */
    Counts counts;
    /* The nodes of the whole tree down to its depth limit, of which it skipped all but
       `counts.nodes`. 0 if they were not counted, or if that difference would not be true. */
    uint64_t tree_nodes;
    /* The nodes searched with each of the comparison's `depths` as the limit. An entry is 0 if that
       search did not finish. */
    uint64_t nodes_by_depth[MOST_CONTENDERS];
} Contender;

static inline bool knows_skipped(const Contender *contender) {
    return contender->tree_nodes > 0;
}

typedef struct {
    CompareBy by;
    Contender contenders[MOST_CONTENDERS];
    size_t count;
    int depth;        /* The depth limit of every search but MCTS. */
    double branching; /* The mean number of moves, for the lines b^d and b^(d/2); or 0 for none. */
    int depths[MOST_CONTENDERS];
    size_t depth_count;
} Comparison;

#endif
