#include "plyscope/app/match.h"

#include "plyscope/game/tictactoe.h"

#include "plyscope/base/system.h"

static bool reopen(Match *match, const Options *options, Error *error) {
    Game *game = game_open(&options->setup, error);
    if (!game)
        return false;
    game_close(match->game);
    match->game = game;
    match->options = *options;
    return true;
}

bool match_start(Match *match, const Options *options, Error *error) {
    if (!reopen(match, options, error))
        return false;
    match->undone.count = 0;
    match->has_reason = false;
    return true;
}

void match_release(Match *match) {
    game_close(match->game);
    match->game = NULL;
    RELEASE(match->undone);
}

bool match_play(Match *match, Move move, Error *error) {
    Options options = match->options;
    if (!setup_move_root(&options.setup, match->game, 0, &move, 1, error) ||
        !reopen(match, &options, error))
        return false;
    const bool as_before = match->undone.count && LAST(match->undone) == move;
    match->undone.count = as_before ? match->undone.count - 1 : 0;
    return true;
}

void match_undo(Match *match) {
    Options options = match->options;
    const Move last = match->game->root->last;
    Error error;
    if (match->game->history_count > 1 &&
        setup_move_root(&options.setup, match->game, 1, NULL, 0, &error) &&
        reopen(match, &options, &error))
        PUSH(match->undone, last);
    match->has_reason = false;
}

void match_redo(Match *match) {
    Error error;
    if (match->undone.count)
        match_play(match, LAST(match->undone), &error);
}

bool match_engine_is_due(const Match *match) {
    return match->game && match->by_engine[match->game->root->side] &&
           !game_is_over(match->game, match->game->root);
}

typedef struct {
    Progress outer;
    double deadline;
    bool cancelled;
} Clock;

static bool has_time(void *context, uint64_t done, uint64_t total) {
    Clock *clock = context;
    clock->cancelled |= !progress_continues(clock->outer, done, total);
    return !clock->cancelled && clock_seconds() < clock->deadline;
}

/* Only a search that "Why?" could show is allowed to choose. */
static Study *think(const Options *options, Progress progress, Error *error) {
    Study *study = study_prepare(options, COUNT_ONLY, error);
    if (study)
        study->trace->most_frames = options->max_frames;
    if (study && search_run(study->game, study->trace, progress, error))
        return study;
    study_free(study);
    return NULL;
}

static bool look_further(Options *options, const Study *last) {
    if (trace_is_sampled(last->trace))
        return (options->method.iterations *= 2) <= MOST_ITERATIONS;
    return last->trace->deepest >= options->setup.depth++ &&
           options->setup.depth < DEEPEST_BOARD_SEARCH;
}

/* Searches ever deeper, and keeps the last search that finished in time. */
static Study *think_for(Options *options, double seconds, Progress progress, Error *error) {
    Clock clock = {progress, clock_seconds() + seconds, false};
    options->setup.depth = 1;
    options->method.iterations = 64;
    Study *best = think(options, progress, error);
    for (Study *deeper; best && look_further(options, best) &&
                        (deeper = think(options, (Progress){has_time, &clock}, error));
         best = deeper)
        study_free(best);
    if (!clock.cancelled)
        return best;
    study_free(best);
    return NULL;
}

bool match_engine_move(Match *match, const Method *method, Progress progress, Error *error) {
    Options options = match->options;
    options.method = *method;
    options.method.seed = (method->seed + match->game->history_count) & MOST_SEED;
    options.setup.depth = match->depth;
    options.method.iterations = match->iterations;
    /* All wins score alike there, so in natural order it would dawdle past a win in one. */
    if (match->game->rules == &TICTACTOE && method->order == ORDER_NATURAL &&
        method->algorithm != ALGO_MCTS)
        options.method.order = ORDER_HEURISTIC;
    /* One move ahead, many moves tie; chance picks among them. */
    if (match->strength == STRENGTH_DEPTH && match->depth == 1 && method->algorithm != ALGO_MCTS)
        options.method.order = ORDER_RANDOM;
    Study *study = match->strength == STRENGTH_TIME
                       ? think_for(&options, match->seconds, progress, error)
                       : think(&options, progress, error);
    const bool played =
        study && match_play(match, trace_result(study->trace)->line.items[0], error);
    if (played) {
        match->has_reason = true;
        match->reason = study->options;
        match->engine_move = last_move_name(match->game, match->game->root);
    }
    study_free(study);
    return played;
}
