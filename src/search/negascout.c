/* NegaScout is negamax that trusts the first move, and asks of each later one only "is it better
   than α?". That question, a null window, is cheap; a yes costs a second search for the score. */
#include "engine.h"

static Value scout(Visit *visit, Window window, Value v) {
    /* There is no null window next to infinity. */
    if (visit->searched == 1 || isinf(window.alpha))
        return negated(negascout, visit, window);

    Search *search = visit->search;
    search->next_flags = START_PROBE;
    const Value s =
        negated(negascout, visit, (Window){window.alpha, next_score(search, window.alpha, 1)});
    const bool settled = s <= window.alpha || search->last_bound == BOUND_EXACT ||
                         window_closed(search->method, (Window){s, window.beta});
    if (settled)
        return s;
    visit_score(visit, window, s);
    visit_retry(visit, window, v);
    return negated(negascout, visit, window);
}

Value negascout(Search *search, const State *state, Window window) {
    return maximise(scout, search, state, window);
}
