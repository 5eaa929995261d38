/* A game played to its end at random. */
#include "plyscope/game/game.h"

Value game_playout(const Game *game, const State *state, Random *random, Playground *ground,
                   Moves *record) {
    if (game->rules->playout)
        return game->rules->playout(game, state, random, record);
    const size_t longest = game->tree ? TREE_MAX_DEPTH : LONGEST_PLAYOUT;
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

Value game_winnings(const Game *game, Value score) {
    const Tree *tree = game->tree;
    if (!tree || isinf(score) || tree->lowest >= tree->highest)
        return score > 0 ? 1 : score < 0 ? 0 : 0.5;
    return (score / 2 - tree->lowest / 2) / (tree->highest / 2 - tree->lowest / 2);
}
