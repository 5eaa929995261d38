/* The Presenter of the exact algorithms, such as minimax and alpha-beta. It finds a frame's line of
   pseudocode and the cause of a cutoff, and divides the timeline. */
#include "plyscope/engine/trace/grammar.h"
#include "story.h"

enum { DETAILS_HEIGHT = 116 };

static void find_cause(Moment *moment) {
    const Trace *trace = moment->trace;
    moment->cause = bound_origin(trace, moment->now, moment_state(moment)->side == SIDE_MAX);
    const FrameNumber visit = trace_frame(trace, moment->cause).visit;
    while (moment->visits[moment->cause_depth].start != visit)
        moment->cause_depth++;
}

static CodeLine code_line_of_score(const Moment *moment) {
    const Trace *trace = moment->trace;
    const Frame child_start = trace_frame(trace, child_of_score(trace, moment->now));
    if (child_start.flags & START_PROBE)
        return AT_PROBE;
    return child_start.flags & START_RESEARCH ? AT_AGAIN : AT_CALL;
}

static CodeLine code_line(const Moment *moment) {
    const Frame *frame = &moment->frame;
    const Method *method = &moment->trace->method;
    const bool closed = method->algorithm->prunes && closes_window(moment);
    if (frame->event == EVENT_START)
        return AT_ENTRY;
    if (frame->event == EVENT_TABLE || moment_visit(moment)->answered)
        return AT_TABLE;
    if (frame->event == EVENT_SCORE)
        return code_line_of_score(moment);
    if (frame->event == EVENT_UPDATE && frame->flags & UPDATE_RETRY)
        return AT_RETRY;
    if (frame->event == EVENT_UPDATE)
        return closed ? AT_CUT : AT_UPDATE;
    if (frame->flags & END_LEAF)
        return AT_LEAF;
    const bool returns_at_once =
        method->returns == RETURNS_CLAMPED || (method->test_first && !method->table);
    return closed && returns_at_once ? AT_CUT : AT_RETURN;
}

static void divide_by_moves(Timeline *timeline) {
    const Trace *trace = timeline->moment->trace;
    const Game *game = timeline->moment->game;
    FrameNumber child = visit_first_child(trace, 0);
    while (child != NO_FRAME) {
        const Move move = trace_frame(trace, child).move;
        const FrameNumber next = visit_next_sibling(trace, child);
        Box segment;
        if (segment_to(timeline, LESSER(next, trace_last(trace)), &segment))
            label_segment(timeline, segment, child_title_short(game, game->root, move, false).text,
                          move_caption(game, game->root, move).text);
        child = next;
    }
    if (timeline->drawn_to == timeline->bar.x)
        draw_box(timeline->canvas, timeline->bar, TIMELINE_CORNER,
                 filled(timeline->canvas->theme->control));
}

static void label_pass(const Timeline *timeline, Box segment, const Pass *pass) {
    const Trace *trace = timeline->moment->trace;
    const bool deepens = trace->method.deepen;
    const int number = deepens ? pass->depth : pass_ordinal(trace, pass);
    const Phrase title = phrase(deepens ? tr("depth %d") : tr("pass %d"), number);
    label_segment(timeline, segment, title.text, phrase("%d", number).text);
}

static void divide_by_passes(Timeline *timeline) {
    const Trace *trace = timeline->moment->trace;
    for (size_t i = 0; i < trace->passes.count; i++) {
        const bool is_last = i + 1 == trace->passes.count;
        const FrameNumber end = is_last ? trace_last(trace) : trace->passes.items[i + 1].start;
        Box segment;
        if (segment_to(timeline, end, &segment))
            label_pass(timeline, segment, &trace->passes.items[i]);
    }
}

/* Whether the frame is a cutoff whose reason can be traced to an ancestor's bound. */
static bool has_cause(const Moment *moment) {
    const LogVerdict *verdict = moment->trace->verdict;
    if (!frame_is_cutoff(&moment->frame) || moment_state(moment)->side == SIDE_CHANCE)
        return false;
    if (!verdict)
        return true;
    /* A log's wrong cut has no cause. Its verdict points to the `end` after the cut, so the frame
       before the verdict's is left out too. */
    return verdict->is_textbook && moment->now < closing_of_end(GREATER(verdict->frame, 1));
}

static void complete(Moment *moment) {
    if (is_about_child(moment))
        game_play(moment->game, moment_state(moment), moment->frame.move,
                  &moment->states[moment->depth + 1]);
    const MoveLine *line = &trace_result(moment->trace)->line;
    if (moment->concluded && line->count && !moment->trace->verdict)
        moment->oddity = game_oddity(moment->game, line->items[0]);
    if (!moment->visits[0].finished)
        moment->concluded = false;
    if (has_cause(moment))
        find_cause(moment);
}

static void paint_details(Canvas *canvas, const Moment *moment, Box box) {
    if (game_players(moment->game))
        paint_tuples(canvas, moment, box);
    else if (!paint_terms(canvas, moment, box))
        paint_number_line(canvas, moment, box);
}

static Phrase extent(const Moment *moment) {
    if (moment->game->depth == DEPTH_TO_END)
        return (Phrase){""};
    return phrase(tr("depth %d"), moment->game->depth);
}

static const char *round_name(const Trace *trace) {
    return trace->passes.count > 1 ? tr("Pass") : NULL;
}

static void divide(Timeline *timeline) {
    if (timeline->moment->trace->passes.count > 1)
        divide_by_passes(timeline);
    else
        divide_by_moves(timeline);
}

static size_t deepest(const Moment *moment) {
    return (size_t)LESSER(moment->trace->deepest, moment_pass(moment)->depth);
}

static double weight(const VisitState *visit) {
    return visit->start;
}

static Phrase outcome(const Moment *moment, const State *state, const VisitState *visit) {
    return result_text(visit_result(moment->game, moment->trace, state, visit->start), 1);
}

static const Event EVENTS[] = {EVENT_START, EVENT_TABLE, EVENT_SCORE, EVENT_UPDATE, EVENT_END};

const Presenter EXACT_PRESENTER = {
    .complete = complete,
    .narrate = narrate_visit,
    .add_lead = lead_with_score,
    .events = EVENTS,
    .event_count = COUNT_OF(EVENTS),
    .paint_details = paint_details,
    .details_height = DETAILS_HEIGHT,
    .has_child_table = true,
    .code_line = code_line,
    .leaves = MESSAGE("leaves"),
    .extent = extent,
    .round = round_name,
    .divide = divide,
    .paint_motion = paint_travel,
    .paint_column = paint_path_column,
    .deepest = deepest,
    .weight = weight,
    .paint_value = paint_visit_value,
    .spoken_value = spoken_visit_value,
    .outcome = outcome,
};
