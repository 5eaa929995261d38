#include "plyscope/trace/visit.h"

#include "plyscope/trace/samples.h"

/* The node's frame `offset` on from its latest by `now`. */
static FrameNumber sampled_frame(const Trace *trace, FrameNumber node, FrameNumber now,
                                 int offset) {
    size_t count = 0;
    const FrameNumber *frames = samples_frames(trace, node, &count);
    const size_t place = samples_frames_by(trace, node, now) - 1 + (size_t)offset;
    return place < count ? frames[place] : NO_FRAME;
}

FrameNumber visit_frame_after(const Trace *trace, FrameNumber visit, FrameNumber now) {
    return trace_is_sampled(trace) ? sampled_frame(trace, visit, now, 1)
                                   : own_frame_after(trace, visit_state(trace, visit, now).latest);
}

FrameNumber own_frame_after(const Trace *trace, FrameNumber number) {
    if (trace_is_sampled(trace))
        return sampled_frame(trace, trace_frame(trace, number).visit, number, 1);
    if (number == trace_last(trace) || trace_event(trace, number) == EVENT_END)
        return NO_FRAME;
    if (trace_event(trace, number + 1) != EVENT_START)
        return number + 1;
    const FrameNumber child_end = visit_last_frame(trace, number + 1);
    return child_end < trace_last(trace) ? child_end + 1 : NO_FRAME;
}

FrameNumber own_frame_before(const Trace *trace, FrameNumber number) {
    if (trace_is_sampled(trace))
        return sampled_frame(trace, trace_frame(trace, number).visit, number, -1);
    if (trace_event(trace, number) == EVENT_START)
        return NO_FRAME;
    if (trace_event(trace, number - 1) != EVENT_END)
        return number - 1;
    return trace_frame(trace, number - 1).visit - 1;
}

static void apply(VisitState *state, const Trace *trace, FrameNumber number) {
    const Frame frame = trace_frame(trace, number);
    state->latest = number;
    state->window = frame.window;
    if (frame.event == EVENT_START) {
        state->start_flags = frame.flags;
    } else if (frame.event == EVENT_TABLE) {
        state->hit = number;
        state->answered = frame.flags & TABLE_ANSWERED;
    } else if (frame.event == EVENT_UPDATE) {
        state->has_value = true;
        state->value = frame.value;
        state->cutoff = frame.flags & UPDATE_CUTOFF ? number : NO_FRAME;
        if (frame.flags & UPDATE_CHOSEN)
            state->chosen = trace_frame(trace, number - 2).visit;
    } else if (frame.event == EVENT_END) {
        state->has_value = state->finished = true;
        state->value = frame.value;
        state->bound = frame_bound(&frame);
        state->leaf = frame.flags & END_LEAF;
    }
}

VisitState visit_state(const Trace *trace, FrameNumber visit, FrameNumber now) {
    VisitState state = {.start = visit, .cutoff = NO_FRAME, .hit = NO_FRAME, .chosen = NO_FRAME};
    /* A sampled node's latest frame says all there is to know. */
    for (FrameNumber number = trace_is_sampled(trace) ? sampled_frame(trace, visit, now, 0) : visit;
         number <= now; number = own_frame_after(trace, number))
        apply(&state, trace, number);
    return state;
}

static FrameNumber child_after(const Trace *trace, FrameNumber number) {
    while (number < trace_last(trace)) {
        const Event event = trace_event(trace, ++number);
        if (event == EVENT_START || event == EVENT_END)
            return event == EVENT_START ? number : NO_FRAME;
    }
    return NO_FRAME;
}

FrameNumber visit_first_child(const Trace *trace, FrameNumber visit) {
    return trace_is_sampled(trace) ? samples_first_child(trace, visit) : child_after(trace, visit);
}

FrameNumber visit_next_sibling(const Trace *trace, FrameNumber child) {
    return trace_is_sampled(trace) ? samples_next_sibling(trace, child)
                                   : child_after(trace, visit_last_frame(trace, child));
}

FrameNumber visit_child(const Trace *trace, FrameNumber visit, uint32_t move, FrameNumber now) {
    FrameNumber found = NO_FRAME;
    for (FrameNumber child = visit_first_child(trace, visit); child != NO_FRAME;
         child = visit_next_sibling(trace, child))
        if (trace_frame(trace, child).move == move && (found == NO_FRAME || child <= now))
            found = child;
    return found;
}

void visit_path(const Trace *trace, FrameNumber visit, Frames *path) {
    size_t length = 0;
    for (FrameNumber up = visit; up != NO_FRAME; up = visit_parent(trace, up))
        length++;
    RESERVE(*path, length);
    path->count = length;
    for (; length > 0; visit = visit_parent(trace, visit))
        path->items[--length] = visit;
}

static Value bound_at(const Trace *trace, FrameNumber number, bool beta) {
    const Window window = trace_frame(trace, number).window;
    return beta ? window.beta : window.alpha;
}

FrameNumber bound_origin(const Trace *trace, FrameNumber number, bool beta) {
    const Value bound = bound_at(trace, number, beta);
    for (;;) {
        FrameNumber before = own_frame_before(trace, number);
        if (before == NO_FRAME && visit_parent(trace, number) != NO_FRAME)
            before = number - 1;
        if (before == NO_FRAME || bound_at(trace, before, beta) != bound)
            return number;
        number = before;
    }
}
