/* The trace of a Monte Carlo search. A node keeps its statistics for the whole search, so here a
   "visit" is the node itself, known by its first frame: 0, or the `expand` that added it. */
#ifndef PLYSCOPE_TRACE_SAMPLES_H
#define PLYSCOPE_TRACE_SAMPLES_H

#include "plyscope/base/random.h"
#include "plyscope/trace/trace.h"

typedef struct {
    uint32_t visits;
    Value wins; /* for the player who moved into the node */
} Samples;

/* A frame keeps its node's samples where α and β would be; doubled, half a win stays whole. */
static inline Window sample_window(uint32_t visits, Value wins) {
    return (Window){visits, 2 * wins};
}

static inline Samples window_samples(Window window) {
    return (Samples){(uint32_t)window.alpha, window.beta / 2};
}

static inline Value exploration(Value constant, Value log_parent_visits, uint32_t visits) {
    return constant * sqrt(log_parent_visits / visits);
}

static inline bool is_more_visited(uint32_t visits, Value wins, uint32_t other_visits,
                                   Value other_wins) {
    return visits > other_visits || (visits == other_visits && wins > other_wins);
}

/* Each playout has its own seed, so it can be played again instead of being stored. */
static inline Random playout_random(const Method *method, uint64_t iteration) {
    return random_seeded(scramble(method->seed) + iteration);
}

/* Groups the frames by node. Call it once, after the last frame; the rest need it. */
void samples_index(Trace *trace);

/* A node's frames, in order. */
const FrameNumber *samples_frames(const Trace *trace, FrameNumber node, size_t *count);

/* How many of them there have been by `now`. */
size_t samples_frames_by(const Trace *trace, FrameNumber node, FrameNumber now);

Samples samples_at(const Trace *trace, FrameNumber node, FrameNumber now);
FrameNumber samples_first_child(const Trace *trace, FrameNumber node);
FrameNumber samples_next_sibling(const Trace *trace, FrameNumber node);

/* From 1. */
uint64_t iteration_at(const Trace *trace, FrameNumber now);
FrameNumber iteration_start(const Trace *trace, uint64_t iteration);

#endif
