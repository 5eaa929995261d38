/* Gathers from the trace what a quiz's question needs to know about its node. */
#include "situation.h"

#include "plyscope/engine/trace/grammar.h"
#include "plyscope/engine/trace/listing.h"
#include "plyscope/view/moment.h"

#include <math.h>

static Value own_bound(const Situation *now, Window window) {
    return now->maximising ? window.alpha : window.beta;
}

static void name_variables(Situation *now) {
    if (now->maximising) {
        now->own_name = "α";
        now->other_name = "β";
        now->operation = "max";
    } else {
        now->own_name = "β";
        now->other_name = "α";
        now->operation = "min";
    }
    if (!now->prunes)
        now->own_name = "v";
}

static Value value_before_update(const Situation *now, Side side, const Frame *previous,
                                 const VisitState *earlier) {
    if (now->prunes)
        return own_bound(now, window_seen(previous->window, now->sign));
    if (earlier->has_value)
        return earlier->value;
    if (now->by_chance)
        return 0;
    return -side_sign(side) * VALUE_INFINITY;
}

static bool update_closes(const Situation *now, const Frame *update) {
    if (now->is_bounded)
        return frame_is_cutoff(update);
    if (!now->prunes)
        return false;
    if (now->method->test_first)
        return window_closed(now->method, window_tested(now->after, now->maximising, now->tested));
    return window_closed(now->method, now->after);
}

static void describe_update(Situation *now, const Moment *moment, FrameNumber number) {
    const State *state = moment_state(moment);
    const Frame *update = &moment->frame;
    if (now->prunes)
        now->result = own_bound(now, now->after);
    now->tested = now->method->returns == RETURNS_BEST ? update->value * now->sign : now->score;
    now->closes = update_closes(now, update);
    if (now->is_bounded)
        now->average = average_bounds(moment, state, update->visit, number);
    now->is_deep_cut = moment->cause != NO_FRAME && moment->cause_depth + 1 < moment->depth;
    now->child = child_title(moment->game, state, update->move);
    now->label = isolated(label_on_node(moment->game, state));
    now->odds = move_odds(moment->game, state, update->move);
}

Situation situation_at(const Study *study, FrameNumber number) {
    const Trace *trace = study->trace;
    Moment moment = moment_at(study->game, trace, number);
    const State *state = moment_state(&moment);
    const Value sign = shown_sign(&moment, state);
    const FrameNumber before = own_frame_before(trace, number);
    const Frame previous = trace_frame(trace, before);
    const VisitState earlier = visit_state(trace, moment.frame.visit, before);
    const FrameNumber opening = earlier.hit != NO_FRAME ? earlier.hit : earlier.start;
    const bool by_chance = state->side == SIDE_CHANCE;
    Situation now = {.method = &trace->method,
                     .sign = sign,
                     .maximising = shown_maximising(&moment, state),
                     .by_chance = by_chance,
                     .prunes = trace->method.algorithm->prunes && !by_chance,
                     .is_bounded = trace->method.algorithm->prunes && by_chance,
                     .mover = player_name(study->game, state->side),
                     .opening = window_seen(trace_frame(trace, opening).window, sign),
                     .after = window_seen(moment.frame.window, sign),
                     .score = previous.value * sign,
                     .result = moment.frame.value * sign};
    name_variables(&now);
    if (moment.frame.event == EVENT_UPDATE) {
        now.old = value_before_update(&now, state->side, &previous, &earlier);
        describe_update(&now, &moment, number);
    }
    moment_release(&moment);
    return now;
}
