/* NegaScout: trust the first move, and ask of each later one only "is it better than α?". That
   question, a null window, is cheap; a yes costs a second search for the real score. */
#include "engine.h"

static Value scout(Visit *visit, Window window, Value v) {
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
    Visit visit;
    if (!visit_begin(&visit, search, state, &window))
        return visit.value;

    Value v = -VALUE_INFINITY;
    while (visit_next_child(&visit)) {
        /* There is no null window next to infinity. */
        const bool in_full = visit.searched == 1 || isinf(window.alpha);
        const Value s = in_full ? negated(negascout, &visit, window) : scout(&visit, window, v);
        visit_score(&visit, window, s);
        v = value_max(v, s);
        window.alpha = value_max(window.alpha, v);
        visit_update(&visit, window, v);
        if (window_closed(search->method, window))
            break;
    }
    return visit_end(&visit, window, v);
}
