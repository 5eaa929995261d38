#include "plyscope/game/game.h"

#include "notation.h"

#include <string.h>

void game_moves(const Game *game, const State *state, Moves *moves) {
    RESERVE(*moves, game->most_moves);
    moves->count = game->rules->moves(game, state, moves->items);
}

bool game_is_over(const Game *game, const State *state) {
    Moves moves = {0};
    game_moves(game, state, &moves);
    free(moves.items);
    return moves.count == 0;
}

bool game_allows(const Game *game, const State *state, Move move) {
    Moves moves = {0};
    game_moves(game, state, &moves);
    bool found = false;
    for (size_t i = 0; i < moves.count; i++)
        found |= moves.items[i] == move;
    RELEASE(moves);
    return found;
}

Phrase last_move_name(const Game *game, const State *state) {
    return game->rules->move_name(game, state->previous, state->last);
}

State *game_follow(const Game *game, const Move *moves, size_t count) {
    State *states = allocate(count + 1, sizeof *states);
    states[0] = *game->root;
    for (size_t i = 0; i < count; i++)
        game_play(game, &states[i], moves[i], &states[i + 1]);
    return states;
}

Sentence game_line_text(const Game *game, const Move *moves, size_t count, const char *joint) {
    State *states = game_follow(game, moves, count);
    Sentence text = {""};
    for (size_t i = 1; i <= count; i++)
        sentence_add(&text, "%s%s", i > 1 ? joint : "", last_move_name(game, &states[i]).text);
    free(states);
    return text;
}

void game_history_text(const Game *game, size_t back, Buffer *text) {
    for (size_t i = 1; i + back < game->history_count; i++)
        buffer_printf(text, "%s%s", i > 1 ? " " : "", last_move_name(game, &game->history[i]).text);
}

bool setup_move_root(Setup *setup, const Game *game, size_t back, const Move *moves, size_t count,
                     Error *error) {
    Buffer text = {0};
    State *states = game_follow(game, moves, count);
    game_history_text(game, back, &text);
    for (size_t i = 1; i <= count; i++)
        buffer_printf(&text, "%s%s", text.count ? " " : "", last_move_name(game, &states[i]).text);
    const bool fits = copy_text(setup->moves, sizeof setup->moves, buffer_text(&text));
    if (game->rules->position_text)
        copy_text(setup->position, sizeof setup->position,
                  game->rules->position_text(game, game->history).text);
    setup->size = game->size;
    setup->komi = game->komi;
    free(states);
    RELEASE(text);
    return fits || FAIL(error, "the list of moves has grown too long");
}

Value sum_of_terms(const Game *game, const State *state) {
    ScoreTerm terms[MOST_SCORE_TERMS];
    Value sum = 0;
    for (size_t i = game->rules->score_terms(game, state, terms); i-- > 0;)
        sum += terms[i].weight * (terms[i].max - terms[i].min);
    return sum;
}

bool game_read_move(const Game *game, const State *state, const char *text, Move *move,
                    Error *error) {
    const char *rest = text;
    if (!game->rules->read_move(game, state, &rest, move, error))
        return false;
    return !*rest || FAIL(error, "“%s” is not one move", excerpt(text, strlen(text)).text);
}

static bool play_moves(Game *game, const char *text, Error *error) {
    for (skip_gaps(&text); *text; skip_gaps(&text)) {
        const size_t number = game->history_count;
        Move move = NO_MOVE;
        if (game_is_over(game, game->root))
            return FAIL(error, "{--moves}: move %zu (%s) comes after the end of the game", number,
                        first_word(text).text);
        if (!game->rules->read_move(game, game->root, &text, &move, error)) {
            error_prefix(error, "{--moves}: move %zu", number);
            return false;
        }
        State *next = &game->history[game->history_count++];
        game_play(game, game->root, move, next);
        game->root = next;
    }
    return true;
}

static bool set_up(Game *game, const Setup *setup, Error *error) {
    const Rules *rules = game->rules;
    if (setup->eval[0] && (game->eval = name_index(rules->evals, setup->eval)) < 0)
        return FAIL(error, "{--eval}: %s has no evaluation “%s”; choose %s", rules->name,
                    setup->eval, name_list(rules->evals).text);
    game->history[0].last = NO_MOVE;
    /* The players of a record may have played on through a repetition. */
    game->plays_on = true;
    if (!rules->start(game, setup, game->history, error) || !play_moves(game, setup->moves, error))
        return false;
    game->plays_on = false;
    if (setup->depth != DEPTH_DEFAULT)
        game->depth = setup->depth;
    if (rules->choose_defaults)
        rules->choose_defaults(game, setup);
    return true;
}

/* A transcript may carry its own start before a semicolon. */
static Setup with_start_split_off(const Setup *setup) {
    Setup split = *setup;
    const char *semicolon = setup->tree || setup->position[0] ? NULL : strchr(setup->moves, ';');
    if (semicolon) {
        copy_text(split.position, sizeof split.position,
                  sentence("%.*s", (int)(semicolon - setup->moves), setup->moves).text);
        copy_text(split.moves, sizeof split.moves, semicolon + 1);
    }
    return split;
}

Game *game_open(const Setup *setup, Error *error) {
    const Setup split = with_start_split_off(setup);
    Game *game = allocate(1, sizeof *game);
    *game = (Game){.rules = setup->rules,
                   .tree = tree_retain(setup->tree),
                   .depth = DEPTH_TO_END,
                   .grain = 1,
                   .history_count = 1};
    /* Each character may bring a move and a pass that was not written. */
    game->root = game->history = allocate(2 * strlen(setup->moves) + 1, sizeof(State));
    if (set_up(game, &split, error))
        return game;
    game_close(game);
    return NULL;
}

void game_close(Game *game) {
    if (!game)
        return;
    tree_release(game->tree);
    free(game->history);
    free(game);
}

static uint64_t count_sequences(const Game *game, const State *state, int depth, Move *moves) {
    const size_t count = game->rules->moves(game, state, moves);
    if (count == 0 || depth == 1)
        return count ? count : game->rules->perft_counts_endings;
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        State child;
        game_play(game, state, moves[i], &child);
        total += count_sequences(game, &child, depth - 1, moves + count);
    }
    return total;
}

uint64_t game_perft(const Game *game, const State *state, int depth) {
    if (depth == 0)
        return 1;
    const size_t room = game->tree ? game->tree->nodes.count : game->most_moves * (size_t)depth;
    Move *moves = allocate(room, sizeof *moves);
    Game counting = *game;
    counting.plays_on = true;
    const uint64_t total = count_sequences(&counting, state, depth, moves);
    free(moves);
    return total;
}
