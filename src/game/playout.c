/* A game played to its end at random. */
#include "plyscope/game/game.h"

Value game_playout(const Game *game, const State *state, Random *random, Playground *ground,
                   Moves *record) {
    if (game->rules->playout)
        return game->rules->playout(game, state, random, record);
    const size_t longest = game->longest_playout;
    RESERVE(ground->states, longest);
    for (size_t ply = 0; ply < longest; ply++) {
        game_moves(game, state, &ground->moves);
        if (!ground->moves.count)
            break;
        const Move move = ground->moves.items[random_below(random, (uint32_t)ground->moves.count)];
        game_play(game, state, move, &ground->states.items[ply]);
        state = &ground->states.items[ply];
        if (record)
            PUSH(*record, move);
    }
    return game->rules->score(game, state);
}

void playground_release(Playground *ground) {
    RELEASE(ground->states);
    RELEASE(ground->moves);
}

static bool is_graded(const Game *game) {
    return game->rules->graded && game->lowest < game->highest;
}

Value game_winnings(const Game *game, Value score) {
    if (!is_graded(game) || isinf(score))
        return score > 0 ? 1 : score < 0 ? 0 : 0.5;
    return (score / 2 - game->lowest / 2) / (game->highest / 2 - game->lowest / 2);
}

Value game_mean_score(const Game *game, Value share) {
    return is_graded(game) ? game->lowest * (1 - share) + game->highest * share : 2 * share - 1;
}
