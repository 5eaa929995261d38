/* The story for two special cases: pruning at a chance node, which uses the known range of scores
   to bound the node's average; and unknown leaves, such as x, that the search skips. */
#include "plyscope/engine/census/census.h"
#include "story.h"

#include <math.h>

/* Rounding errors add up in the sums, so value_tidy is told that the terms were this many times the
   size of the range's larger end. */
enum { ROUNDING_ALLOWANCE = 16 };

Window average_bounds(const Moment *moment, const State *state, FrameNumber visit,
                      FrameNumber now) {
    const Game *game = moment->game;
    const Window range = range_window(&moment->trace->method);
    Window bounds = range;
    for (FrameNumber number = visit; number <= now;
         number = own_frame_after(moment->trace, number)) {
        const Frame frame = trace_frame(moment->trace, number);
        if (frame.event != EVENT_UPDATE)
            continue;
        const Frame end = trace_frame(moment->trace, child_end_of_score(score_of_update(number)));
        const Odds odds = move_odds(game, state, frame.move);
        /* An exact score moves both ends. A lower bound only raises the least average, and an upper
           bound only lowers the greatest. */
        if (frame_bound(&end) != BOUND_UPPER)
            bounds.alpha += (end.value - range.alpha) * odds.share / odds.out_of;
        if (frame_bound(&end) != BOUND_LOWER)
            bounds.beta -= (range.beta - end.value) * odds.share / odds.out_of;
    }
    const Value size = ROUNDING_ALLOWANCE * fmax(fabs(range.alpha), fabs(range.beta));
    return (Window){value_tidy(bounds.alpha, size), value_tidy(bounds.beta, size)};
}

/* Tells of a cutoff because every possible average is outside the window: below α, or above β. */
static void tell_average_cutoff(Story *story, Window bounds) {
    /* Below α the left side is at most 0; above β the right side is. Comparing the two sides,
       rather than each with 0, tolerates rounding. */
    const bool is_low = bounds.beta - story->window.alpha < story->window.beta - bounds.alpha;
    const WindowEnd passed = is_low ? ALPHA_END : BETA_END;
    const Phrase nearest = value_display(is_low ? bounds.beta : bounds.alpha);
    const Phrase test = phrase("%s %s %s = %s", nearest.text, cut_relation(story->method, !is_low),
                               window_end_name(passed), story_bound(story, passed));
    HEADLINE(story, tr("%s cutoff: %s"), window_end_name(passed), test.text);
    if (is_low)
        SAY(story, tr("So the average is at most %s, and the rest is skipped."), nearest.text);
    else
        SAY(story, tr("So the average is at least %s, and the rest is skipped."), nearest.text);
}

void tell_bounded_sum(Story *story) {
    const Moment *moment = story->moment;
    const Window bounds = average_bounds(moment, story->state, moment->frame.visit, moment->now);
    const Phrase low = value_display(bounds.alpha);
    const Phrase high = value_display(bounds.beta);
    if (same_text(low.text, high.text)) {
        HEADLINE(story, tr("The average is %s"), low.text);
        SAY(story, "%s", tr("Its least and its greatest possible value have met."));
        return;
    }
    HEADLINE(story, tr("The average: %s to %s"), low.text, high.text);
    SAY(story, tr("What is not yet known lies between %s and %s."),
        value_display(range_floor(&story->method->range)).text,
        value_display(range_ceiling(&story->method->range)).text);
    const Frame end = trace_frame(moment->trace, child_end_of_score(score_of_update(moment->now)));
    if (frame_bound(&end) != BOUND_EXACT)
        SAY(story, "%s", tr("That score is only a bound, so only one end moves."));
    if (frame_is_cutoff(&moment->frame))
        tell_average_cutoff(story, bounds);
}

void tell_bounded_window(Story *story, Window above) {
    const bool has_floor = story->window.alpha > range_floor(&story->method->range);
    const bool has_ceiling = story->window.beta < range_ceiling(&story->method->range);
    if (has_floor)
        SAY(story, tr("Below α = %s here, the chance node's average could not reach %s."),
            story->alpha.text, value_display(above.alpha).text);
    if (has_ceiling)
        SAY(story, tr("Above β = %s here, the chance node's average would be over %s."),
            story->beta.text, value_display(above.beta).text);
    if (!has_floor && !has_ceiling)
        SAY(story, tr("Any score could still matter, so α = %s and β = %s."), story->alpha.text,
            story->beta.text);
}

void tell_unseen_unknowns(Story *story) {
    const Game *game = story->game;
    const Moment *moment = story->moment;
    if (!game_has_unknowns(game))
        return;
    Moves unseen = {0};
    game_moves(game, story->state, &unseen);
    if (!moment->concluded)
        drop_searched(moment->trace, moment->frame.visit, NO_FRAME, &unseen);
    const Sentence names = game->rules->unknowns->without_value(game, story->state, unseen);
    RELEASE(unseen);
    if (!names.text[0])
        return;
    if (moment->concluded)
        SAY(story, tr("The search never looked at %s, so this holds for any value there."),
            names.text);
    else
        SAY(story, tr("No value of %s could change that."), names.text);
}
