/* How each family finds its way among its frames. visit.h says what each step means. */
#ifndef PLYSCOPE_TRACE_NAVIGATOR_H
#define PLYSCOPE_TRACE_NAVIGATOR_H

#include "plyscope/trace/visit.h"

typedef struct {
    FrameNumber (*own_before)(const Trace *trace, FrameNumber number);
    FrameNumber (*own_after)(const Trace *trace, FrameNumber number);
    FrameNumber (*last_frame)(const Trace *trace, FrameNumber visit);
    FrameNumber (*first_child)(const Trace *trace, FrameNumber visit);
    FrameNumber (*next_sibling)(const Trace *trace, FrameNumber child);
    FrameNumber (*round_start)(const Trace *trace, FrameNumber within, bool next);
    VisitState (*state)(const Trace *trace, FrameNumber visit, FrameNumber now);
} Navigator;

extern const Navigator EXACT_NAVIGATOR, SAMPLED_NAVIGATOR;

static inline VisitState visit_begun(FrameNumber visit) {
    return (VisitState){.start = visit, .cutoff = NO_FRAME, .hit = NO_FRAME, .chosen = NO_FRAME};
}

#endif
