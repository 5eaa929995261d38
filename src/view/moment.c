#include "plyscope/view/moment.h"

#include "plyscope/game/typed_tree.h"
#include "plyscope/text/language.h"

static void find_cause(Moment *moment) {
    const Trace *trace = moment->trace;
    moment->cause = bound_origin(trace, moment->now, moment_state(moment)->side == SIDE_MAX);
    const FrameNumber visit = trace_frame(trace, moment->cause).visit;
    while (moment->visits[moment->cause_depth].start != visit)
        moment->cause_depth++;
}

static void replay_playout(Moment *moment) {
    Random random =
        playout_random(&moment->trace->method, iteration_at(moment->trace, moment->now));
    Playground ground = {0};
    Moves moves = {0};
    game_playout(moment->game, moment_state(moment), &random, &ground, &moves);
    moment->playout_length = moves.count;
    moment->playout = allocate(moves.count + 1, sizeof(State));
    moment->playout[0] = *moment_state(moment);
    for (size_t i = 0; i < moves.count; i++)
        game_play(moment->game, &moment->playout[i], moves.items[i], &moment->playout[i + 1]);
    playground_release(&ground);
    RELEASE(moves);
}

Moment moment_at(const Game *game, const Trace *trace, FrameNumber now) {
    Moment moment = {.game = game,
                     .trace = trace,
                     .look = look_of(game->rules),
                     .now = now,
                     .frame = trace_frame(trace, now),
                     .cause = NO_FRAME};
    Frames path = {0};
    visit_path(trace, moment.frame.visit, &path);
    moment.depth = path.count - 1;
    moment.states = allocate(path.count + 1, sizeof(State));
    moment.visits = allocate(path.count, sizeof(VisitState));
    moment.states[0] = *game->root;
    for (size_t i = 0; i < path.count; i++) {
        moment.visits[i] = visit_state(trace, path.items[i], now);
        if (i > 0)
            game_play(game, &moment.states[i - 1], trace_frame(trace, path.items[i]).move,
                      &moment.states[i]);
    }
    if (moment.frame.event == EVENT_SCORE || moment.frame.event == EVENT_UPDATE)
        game_play(game, moment_state(&moment), moment.frame.move, &moment.states[path.count]);
    moment.concluded =
        now == trace_last(trace) &&
        (moment.visits[0].finished ||
         (trace_is_sampled(trace) && moment.frame.event == EVENT_BACKUP && moment.depth == 0));
    if (moment.frame.event == EVENT_SIMULATE)
        replay_playout(&moment);
    if (frame_is_cutoff(&moment.frame) && !(trace->verdict && now + 1 >= trace->verdict->frame))
        find_cause(&moment);
    RELEASE(path);
    return moment;
}

void moment_release(Moment *moment) {
    free(moment->states);
    free(moment->visits);
    free(moment->playout);
}

Value shown_sign(const Moment *moment, const State *state) {
    return algorithm_sign(moment->trace->method.algorithm, side_sign(state->side));
}

bool shown_maximising(const Moment *moment, const State *state) {
    return shown_sign(moment, state) * side_sign(state->side) > 0;
}

Phrase bound_text(Value value, Bound bound) {
    static const char *const relations[] = {"", "≥ ", "≤ "};
    return phrase("%s%s", relations[bound], value_display(value).text);
}

Phrase child_title(const Game *game, const State *parent, Move move) {
    const Phrase name = game->rules->move_name(game, parent, move);
    if (!game->tree)
        return same_text(name.text, "pass") ? phrase("%s", tr("a pass"))
                                            : phrase(tr("move %s"), name.text);
    if (game->tree->nodes.items[tree_child(game->tree, typed_node_index(parent), move)]
            .label_is_name)
        return name;
    return phrase(tr("child %s"), name.text);
}

const char *algorithm_title(Algorithm algorithm) {
    static const char *const titles[ALGO_COUNT] = {MESSAGE("Alpha-beta"),
                                                   MESSAGE("Minimax"),
                                                   MESSAGE("Negamax"),
                                                   "NegaScout",
                                                   "MTD(f)",
                                                   MESSAGE("Expectiminimax"),
                                                   "MCTS"};
    return tr(titles[algorithm]);
}

const char *order_title(Order order) {
    static const char *const titles[] = {MESSAGE("natural order"),   MESSAGE("reverse order"),
                                         MESSAGE("heuristic order"), MESSAGE("random order"),
                                         MESSAGE("best order"),      MESSAGE("worst order")};
    return tr(titles[order]);
}

Sentence search_title(const Game *game, const Method *method) {
    static const char *const returns[] = {"", MESSAGE("returns α or β"), MESSAGE("fail-hard")};

    const bool sampled = method->algorithm == ALGO_MCTS;
    const Phrase depth = sampled ? phrase(tr("%s iterations"), count_text(method->iterations).text)
                                 : phrase(tr("depth %d"), game->depth);
    const char *const notes[] = {
        tr(look_of(game->rules)->title),
        game->depth == DEPTH_TO_END && !sampled ? "" : depth.text,
        tr(returns[method->returns]),
        method->strict ? tr("cuts at α > β") : "",
        method->order == ORDER_NATURAL ? "" : order_title(method->order),
        method->table ? tr("table") : "",
        method->symmetry ? tr("symmetry") : "",
        method->deepen ? tr("deepening") : "",
    };
    Sentence title = sentence("%s", algorithm_title(method->algorithm));
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        if (*notes[i])
            sentence_add(&title, " · %s", notes[i]);
    return title;
}
