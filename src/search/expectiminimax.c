/* Expectiminimax: minimax in which a chance node is worth the weighted average of its children. */
#include "engine.h"
#include "plyscope/game/typed_tree.h"

static Value expected_value(Search *search, const State *state, Window window) {
    Visit visit;
    if (!visit_begin(&visit, search, state, &window))
        return visit.value;

    long double sum = 0;
    Value magnitude = 0;
    Value v = 0;
    while (visit_next_child(&visit)) {
        const Odds p = typed_node(search->game, &visit.child)->odds;
        const Value s = expectiminimax(search, &visit.child, window);
        visit_score(&visit, window, s);
        /* What cannot happen counts for nothing, even if it is infinite. */
        const long double term = p.share > 0 ? (long double)s * p.share / p.out_of : 0;
        if (isnan(sum + term)) {
            error_set(
                search->error, FAULT_INPUT,
                "a chance node has both inf and -inf among its outcomes, so it has no average");
            search->stopped = true;
            break;
        }
        sum += term;
        magnitude += fabs((Value)term);
        v = value_tidy((Value)sum, magnitude);
        visit_update(&visit, window, v);
    }
    return visit_end(&visit, window, v);
}

Value expectiminimax(Search *search, const State *state, Window window) {
    if (state->side == SIDE_CHANCE)
        return expected_value(search, state, window);
    return choose_best(expectiminimax, search, state, window);
}
