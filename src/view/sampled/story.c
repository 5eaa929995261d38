#include "sampling.h"

static int by_ucb(const void *a, const void *b) {
    const Candidate *left = a;
    const Candidate *right = b;
    if (left->exploit + left->explore != right->exploit + right->explore)
        return left->exploit + left->explore > right->exploit + right->explore ? -1 : 1;
    return left->node < right->node ? -1 : 1;
}

static int by_visits(const void *a, const void *b) {
    const Samples left = ((const Candidate *)a)->samples;
    const Samples right = ((const Candidate *)b)->samples;
    if (left.visits != right.visits || left.wins != right.wins)
        return is_more_visited(left.visits, left.wins, right.visits, right.wins) ? -1 : 1;
    return ((const Candidate *)a)->node < ((const Candidate *)b)->node ? -1 : 1;
}

Candidates rank_children(const Moment *moment, FrameNumber node, Ranking ranking) {
    const Trace *trace = moment->trace;
    const Value log_visits = log(GREATER(samples_at(trace, node, moment->now).visits, 1));
    Candidates found = {0};
    RESERVE(found, 1);
    for (FrameNumber child = visit_first_child(trace, node); child <= moment->now;
         child = visit_next_sibling(trace, child)) {
        const Samples samples = samples_at(trace, child, moment->now);
        if (samples.visits)
            PUSH(found,
                 (Candidate){trace_frame(trace, child).move, child, samples,
                             samples.wins / samples.visits,
                             exploration(trace->method.explore, log_visits, samples.visits)});
    }
    qsort(found.items, found.count, sizeof(Candidate), ranking == BY_UCB ? by_ucb : by_visits);
    return found;
}

Side credited_side(const Moment *moment, size_t depth) {
    return depth ? moment->states[depth - 1].side : opponent(moment->states[0].side);
}

Phrase wins_text(Value wins) {
    return value_text(round(wins * 100) / 100);
}

static void add_working(Sentence *to, const Moment *moment, const Candidate *child) {
    const Value parts[] = {round(child->exploit * 1000), round(child->explore * 1000)};
    const Value sum = round((child->exploit + child->explore) * 1000);
    /* Rounded, the parts may not add up to the sum that the bars show. */
    sentence_add(to, "\n%s/%u + %s\u00A0√(ln(%u)/%u)\n= %.3f + %.3f %s %.3f",
                 wins_text(child->samples.wins).text, child->samples.visits,
                 value_display(moment->trace->method.explore).text, moment->frame.samples.visits,
                 child->samples.visits, parts[0] / 1000, parts[1] / 1000,
                 parts[0] + parts[1] == sum ? "=" : "≈", sum / 1000);
}

static Narration tell_selection(const Moment *moment) {
    const State *state = moment_state(moment);
    if (moment->frame.move == NO_MOVE && game_is_over(moment->game, state))
        return (Narration){
            phrase("%s", tr("Selection stops")),
            sentence("%s", tr("The game is over here, so there is nothing to expand."))};
    if (moment->frame.move == NO_MOVE)
        return (Narration){phrase("%s", tr("Selection stops")),
                           sentence("%s", tr("This node has a move that has not been tried. Every "
                                             "move is tried once before UCB chooses among them."))};
    Candidates children = rank_children(moment, moment->frame.visit, BY_UCB);
    Narration told = {
        phrase(tr("Select %s"), child_title(moment->game, state, moment->frame.move).text),
        sentence(tr("It has the highest UCB for %s:"), player_name(moment->game, state->side))};
    for (const Candidate *child = children.items; child < children.items + children.count; child++)
        if (child->move == moment->frame.move)
            add_working(&told.body, moment, child);
    RELEASE(children);
    return told;
}

static Narration tell_playout(const Moment *moment) {
    const Game *game = moment->game;
    const State *end = &moment->playout[moment->playout_length];
    const Value winnings = moment->frame.value;
    Narration told = {winnings == 0.5
                          ? phrase("%s", tr("Playout: a draw"))
                          : phrase(tr("Playout: %s wins"),
                                   player_name(game, winnings > 0.5 ? SIDE_MAX : SIDE_MIN)),
                      moment->playout_length == 1
                          ? sentence("%s", tr("It took one random move."))
                          : sentence(tr("It took %d random moves."), (int)moment->playout_length)};
    if (game->rules->graded) {
        told.headline =
            phrase(tr("Playout: the leaf %s"), value_display(game->rules->score(game, end)).text);
        add_sentence(&told.body,
                     phrase(tr("Among these leaves, that counts as %s of a win for MAX."),
                            wins_text(winnings).text)
                         .text);
    } else {
        add_sentence(&told.body,
                     game_is_over(game, end)
                         ? moment->look->result(game, end).text
                         : tr("The game has still not ended, so the heuristic decides it."));
    }
    return told;
}

static const char *scale_text(const Game *game) {
    if (!game->rules->graded)
        return tr("A win counts 1 and a draw 0.5.");
    const bool differ = (game->lowest < game->highest) + (game->lowest <= game->highest) +
                            game->has_minus_infinity + game->has_infinity >
                        1;
    return differ ? tr("The best leaf counts 1 and the worst 0.")
                  : tr("All the leaves are equal, so every playout counts the same.");
}

static Narration tell_backup(const Moment *moment) {
    const Game *game = moment->game;
    const Samples samples = moment->frame.samples;
    const Side side = credited_side(moment, moment->depth);
    const Value gain = side == SIDE_MAX ? moment->frame.value : 1 - moment->frame.value;
    Candidates children = moment->concluded ? rank_children(moment, 0, BY_VISITS) : (Candidates){0};
    Narration told = {phrase(tr("Back up: %s/%u"), wins_text(samples.wins).text, samples.visits),
                      sentence(moment->depth
                                   ? tr("%s moved into this node, and gains %s from the playout.")
                                   : tr("The root's wins are counted for %s, who gains "
                                        "%s. The iteration is complete."),
                               player_name(game, side), wins_text(gain).text)};
    if (children.count)
        told = (Narration){
            phrase(tr("Choose %s"), child_title(game, game->root, children.items[0].move).text),
            sentence(tr("It has the most visits, %s of %s. For %s they average %.2f."),
                     count_text(children.items[0].samples.visits).text,
                     count_text(samples.visits).text, player_name(game, game->root->side),
                     children.items[0].exploit)};
    if (moment->depth || children.count)
        add_sentence(&told.body, scale_text(game));
    RELEASE(children);
    return told;
}

Narration narrate_sampling(const Moment *moment) {
    const State *state = moment_state(moment);
    if (moment->frame.event == EVENT_EXPAND)
        return (Narration){
            phrase(tr("Expand %s"), child_title(moment->game, state->previous, state->last).text),
            sentence(
                "%s",
                tr("One untried move, picked at random, becomes a new node with no visits yet."))};
    if (moment->frame.event == EVENT_SELECT)
        return tell_selection(moment);
    return moment->frame.event == EVENT_SIMULATE ? tell_playout(moment) : tell_backup(moment);
}
