/* How frames are stored: 20 bytes each, in blocks that never move. */
#ifndef PLYSCOPE_TRACE_TAPE_H
#define PLYSCOPE_TRACE_TAPE_H

#include "plyscope/trace/trace.h"
#include "value_pool.h"

/* The links are the whole index. A `start` links to its `end`, so a subtree is skipped in one
   step; any other frame links to its `start`. */
typedef struct {
    uint32_t tag; /* move << 8 | flags << 4 | event */
    union {
        struct {
            uint32_t alpha, beta;
        };
        struct {
            uint32_t visits, half_wins;
        }; /* counted in halves, a draw stays whole */
    };
    uint32_t value; /* in a `start`: the parent's visit */
    FrameNumber link;
} Record;

enum { BLOCK_FRAMES = 1 << 16, TALLY_FRAMES = 256 };

typedef struct {
    uint32_t nodes, leaves, cutoffs, hits;
} Tally;

typedef struct {
    Record records[BLOCK_FRAMES];
    Tally before[BLOCK_FRAMES / TALLY_FRAMES];
} Block;

typedef struct {
    FrameNumber first_frame, first_child, next_sibling;
    uint32_t frames; /* where its own begin in frames_by_node */
} SampledNode;

typedef struct Tape {
    /* A Monte Carlo search returns to its nodes, so links alone cannot index it. */
    SampledNode *sampled;
    size_t sampled_count;
    FrameNumber *frames_by_node;
    ARRAY(Block *) blocks;
    ARRAY(TableHit) hits;
    ValuePool values;
} Tape;

static inline Record *record_at(const Trace *trace, FrameNumber number) {
    return &trace->tape->blocks.items[number / BLOCK_FRAMES]->records[number % BLOCK_FRAMES];
}

static inline Event record_event(const Record *record) {
    return (Event)(record->tag & 15);
}

static inline unsigned record_flags(const Record *record) {
    return record->tag >> 4 & 15;
}

#endif
