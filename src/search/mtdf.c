/* MTD(f): null-window alpha-beta searches, each proving a bound, until the bounds meet. The
   table keeps a pass from repeating the work of those before. */
#include "engine.h"

Value mtdf(Search *search, Value guess, MoveLine *line) {
    const Bound proves_move = search->game->root->side == SIDE_MAX ? BOUND_LOWER : BOUND_UPPER;
    Value g = isinf(guess) ? 0 : guess;
    Window known = FULL_WINDOW;
    while (known.alpha < known.beta && !search->stopped) {
        const Window test = g == known.alpha ? (Window){g, next_score(search, g, 1)}
                                             : (Window){next_score(search, g, -1), g};
        search->next_flags = START_PROBE;
        g = run_pass(search, alphabeta, test);
        if (search->last_bound != BOUND_UPPER)
            known.alpha = g;
        if (search->last_bound != BOUND_LOWER)
            known.beta = g;
        LAST(search->trace->passes).known = known;
        if (search->last_bound == proves_move || search->last_bound == BOUND_EXACT) {
            line->count = 0;
            line_append(line, &search->plies[0].line);
        }
    }
    return g;
}
