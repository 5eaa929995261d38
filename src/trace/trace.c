#include "tape.h"

const char *const EVENT_NAMES[] = {"start",  "score",  "update",   "end",    "table",
                                   "select", "expand", "simulate", "backup", NULL};

Trace *trace_new(const Method *method, bool keeps_frames, uint64_t most_frames) {
    Trace *trace = allocate(1, sizeof *trace);
    trace->method = *method;
    trace->counts.nodes = method->algorithm->estimates; /* no `expand` adds the root */
    trace->most_frames = keeps_frames ? LESSER(most_frames, NO_FRAME - 1) : most_frames;
    trace->tape = keeps_frames ? allocate(1, sizeof(Tape)) : NULL;
    return trace;
}

void trace_free(Trace *trace) {
    if (!trace)
        return;
    Tape *tape = trace->tape;
    if (tape) {
        for (size_t i = 0; i < tape->blocks.count; i++)
            free(tape->blocks.items[i]);
        RELEASE(tape->blocks);
        RELEASE(tape->hits);
        free(tape->sampled);
        free(tape->frames_by_node);
        pool_release(&tape->values);
        free(tape);
    }
    for (size_t i = 0; i < trace->passes.count; i++)
        RELEASE(trace->passes.items[i].line);
    RELEASE(trace->passes);
    RELEASE(trace->root_moves);
    if (trace->verdict)
        RELEASE(trace->verdict->path);
    free(trace->verdict);
    free(trace);
}

static bool adds_node(Event event) {
    return event == EVENT_START || event == EVENT_EXPAND;
}

static bool has_samples(Event event) {
    return 1U << event &
           (1U << EVENT_SELECT | 1U << EVENT_EXPAND | 1U << EVENT_SIMULATE | 1U << EVENT_BACKUP);
}

static void count_frame(Counts *counts, Event event, unsigned flags) {
    counts->frames++;
    counts->nodes += adds_node(event);
    counts->leaves += (event == EVENT_END && flags & END_LEAF) || event == EVENT_SIMULATE;
    counts->cutoffs += event == EVENT_UPDATE && flags & UPDATE_CUTOFF;
    counts->hits += event == EVENT_TABLE;
}

static Tally *tally_before(const Trace *trace, uint64_t group) {
    enum { PER_BLOCK = BLOCK_FRAMES / TALLY_FRAMES };
    return &trace->tape->blocks.items[group / PER_BLOCK]->before[group % PER_BLOCK];
}

static bool begin_group(Trace *trace) {
    const Counts *counts = &trace->counts;
    if (counts->frames % BLOCK_FRAMES == 0) {
        Block *block = malloc(sizeof *block);
        if (!block)
            return false;
        PUSH(trace->tape->blocks, block);
    }
    *tally_before(trace, counts->frames / TALLY_FRAMES) =
        (Tally){(uint32_t)counts->nodes, (uint32_t)counts->leaves, (uint32_t)counts->cutoffs,
                (uint32_t)counts->hits};
    return true;
}

static void store(Trace *trace, FrameNumber number, const Frame *frame) {
    ValuePool *pool = &trace->tape->values;
    const bool starts = adds_node(frame->event);
    Record *record = record_at(trace, number);
    record->tag = frame->move << 8 | frame->flags << 4 | frame->event;
    record->value = starts ? frame->visit : pool_encode(pool, frame->value);
    record->link = starts ? NO_FRAME : frame->visit;
    if (has_samples(frame->event)) {
        record->visits = frame->samples.visits;
        record->half_wins = pool_encode(pool, 2 * frame->samples.wins);
    } else {
        record->alpha = pool_encode(pool, frame->window.alpha);
        record->beta = pool_encode(pool, frame->window.beta);
    }
    if (frame->event == EVENT_END)
        record_at(trace, frame->visit)->link = number;
}

FrameNumber trace_record(Trace *trace, const Frame *frame) {
    const FrameNumber number = (FrameNumber)trace->counts.frames;
    if (trace->counts.frames >= trace->most_frames)
        trace->status = TRACE_FULL;
    else if (trace->tape && number % TALLY_FRAMES == 0 && trace->status == TRACE_GOOD &&
             !begin_group(trace))
        trace->status = TRACE_NO_MEMORY;
    if (trace->status != TRACE_GOOD)
        return NO_FRAME;
    if (trace->tape)
        store(trace, number, frame);
    count_frame(&trace->counts, frame->event, frame->flags);
    return number;
}

bool trace_has_room(const Trace *trace, Error *error) {
    if (trace->status == TRACE_NO_MEMORY)
        return FAIL_SYSTEM(error, "out of memory after %s frames",
                           count_text(trace->counts.frames).text);
    return trace->status == TRACE_GOOD ||
           FAIL(error, "there are more than %s frames; raise {--max-frames}",
                count_text(trace->most_frames).text);
}

void trace_record_hit(Trace *trace, TableHit hit) {
    if (trace->tape && hit.frame != NO_FRAME)
        PUSH(trace->tape->hits, hit);
}

Frame trace_frame(const Trace *trace, FrameNumber number) {
    const Record *record = record_at(trace, number);
    const ValuePool *pool = &trace->tape->values;
    const bool starts = adds_node(record_event(record));
    Frame frame = {
        .event = record_event(record),
        .flags = record_flags(record),
        .move = record->tag >> 8,
        .value = starts ? 0 : pool_decode(pool, record->value),
        .visit = starts ? number : record->link,
    };
    if (has_samples(frame.event))
        frame.samples = (Samples){record->visits, pool_decode(pool, record->half_wins) / 2};
    else
        frame.window = (Window){pool_decode(pool, record->alpha), pool_decode(pool, record->beta)};
    return frame;
}

Event trace_event(const Trace *trace, FrameNumber number) {
    return record_event(record_at(trace, number));
}

TableHit trace_hit(const Trace *trace, FrameNumber number) {
    return trace->tape->hits.items[trace_counts_at(trace, number).hits - 1];
}

FrameNumber visit_parent(const Trace *trace, FrameNumber visit) {
    return visit == 0 ? NO_FRAME : record_at(trace, visit)->value;
}

Counts trace_counts_at(const Trace *trace, FrameNumber number) {
    const Tally *tally = tally_before(trace, number / TALLY_FRAMES);
    Counts counts = {number - number % TALLY_FRAMES, tally->nodes, tally->leaves, tally->cutoffs,
                     tally->hits};
    while (counts.frames <= number) {
        const Record *record = record_at(trace, (FrameNumber)counts.frames);
        count_frame(&counts, record_event(record), record_flags(record));
    }
    return counts;
}

FrameNumber trace_cutoff(const Trace *trace, uint64_t nth) {
    if (nth == 0 || nth > trace->counts.cutoffs)
        return NO_FRAME;
    FrameNumber low = 0;
    for (FrameNumber high = trace_last(trace); low < high;) {
        const FrameNumber middle = low + (high - low) / 2;
        if (trace_counts_at(trace, middle).cutoffs < nth)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Pass *trace_pass_at(const Trace *trace, FrameNumber number) {
    const Pass *pass = trace_result(trace);
    while (pass->start > number)
        pass--;
    return pass;
}

uint64_t trace_nodes_at_depth(const Trace *trace, int depth) {
    uint64_t nodes = 0;
    for (size_t i = 0; i < trace->passes.count; i++)
        nodes += trace->passes.items[i].depth == depth ? trace->passes.items[i].nodes : 0;
    return nodes;
}
