/* Negamax: alpha-beta with every score seen by the player to move, so that both maximise. */
#include "engine.h"

Value maximise(ChildScore *score_child, Search *search, const State *state, Window window) {
    Visit visit;
    if (!visit_begin(&visit, search, state, &window))
        return visit.value;

    Value v = -VALUE_INFINITY;
    while (visit_next_child(&visit)) {
        const Value s = score_child(&visit, window, v);
        visit_score(&visit, window, s);
        v = value_max(v, s);
        window.alpha = value_max(window.alpha, v);
        visit_update(&visit, window, v);
        if (window_closed(search->method, window))
            break;
    }
    return visit_end(&visit, window, v);
}

static Value search_in_full(Visit *visit, Window window, Value v) {
    (void)v;
    return negated(negamax, visit, window);
}

Value negamax(Search *search, const State *state, Window window) {
    return maximise(search_in_full, search, state, window);
}
