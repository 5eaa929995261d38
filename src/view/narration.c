#include "sampling.h"
#include "story.h"

Zone zone_of(const Method *method, bool maximising, Window window, Value score) {
    if (maximising ? score <= window.alpha : score >= window.beta)
        return ZONE_NO_CHANGE;
    const Window after = maximising ? (Window){score, window.beta} : (Window){window.alpha, score};
    return algorithm_prunes(method->algorithm) && window_closed(method, after) ? ZONE_CUT
                                                                               : ZONE_UPDATE;
}

Phrase story_child(const Story *story) {
    return child_title(story->game, story->state, story->moment->frame.move);
}

Phrase story_child_first(const Story *story) {
    const Phrase name =
        story->game->rules->move_name(story->game, story->state, story->moment->frame.move);
    if (same_text(name.text, story_child(story).text))
        return name;
    if (!story->game->tree && same_text(name.text, "pass"))
        return phrase("%s", tr("A pass"));
    return story->game->tree ? phrase(tr("Child %s"), name.text) : phrase(tr("Move %s"), name.text);
}

Narration narrate(const Moment *moment) {
    static void (*const narrators[])(Story *) = {[EVENT_START] = tell_start,
                                                 [EVENT_SCORE] = tell_score,
                                                 [EVENT_UPDATE] = tell_update,
                                                 [EVENT_END] = tell_end,
                                                 [EVENT_TABLE] = tell_table};
    if (trace_is_sampled(moment->trace))
        return narrate_sampling(moment);
    const Method *method = &moment->trace->method;
    const State *state = moment_state(moment);
    const Value sign = shown_sign(moment, state);
    const FrameNumber previous = own_frame_before(moment->trace, moment->now);
    const Window window = window_seen(moment->frame.window, sign);
    Story story = {
        .moment = moment,
        .method = method,
        .game = moment->game,
        .state = state,
        .mover = player_name(moment->game, state->side),
        .other = player_name(moment->game, opponent(state->side)),
        .sign = sign,
        .prunes = algorithm_prunes(method->algorithm),
        .negates = algorithm_negates(method->algorithm),
        .maximising = shown_maximising(moment, state),
        .window = window,
        .before = previous == NO_FRAME
                      ? window
                      : window_seen(trace_frame(moment->trace, previous).window, sign),
        .alpha = value_display(window.alpha),
        .beta = value_display(window.beta),
    };
    (is_past_mistake(moment) ? tell_logged : narrators[moment->frame.event])(&story);
    return story.told;
}
