#include "plyscope/game/typed_tree.h"

#include "notation.h"
#include "plyscope/base/random.h"

#include <string.h>

uint32_t typed_node_index(const State *state) {
    return *(const uint32_t *)state->board;
}

const TreeNode *typed_node(const Game *game, const State *state) {
    return &game->tree->nodes.items[typed_node_index(state)];
}

static void stand_at(const Game *game, uint32_t node, State *state) {
    *(uint32_t *)state->board = node;
    state->side = game->tree->nodes.items[node].side;
    state->hash = scramble(node);
}

static bool start(Game *game, const Setup *setup, State *state, Error *error) {
    if (!game->tree)
        return FAIL(error, "{--game} tree needs a tree: give a FILE, or {--tree} '[[3,12],[2,4]]'");
    if (setup->position[0])
        return FAIL(
            error,
            "{--position} is for board games; in a tree, {--moves} leads to the starting node");
    game->most_moves = game->tree->widest;
    game->grain = game->tree->grain;
    stand_at(game, 0, state);
    return true;
}

static size_t moves(const Game *game, const State *state, Move *list) {
    const uint32_t count = typed_node(game, state)->child_count;
    for (uint32_t i = 0; i < count; i++)
        list[i] = i;
    return count;
}

static void play(const Game *game, const State *from, Move move, State *to) {
    stand_at(game, tree_child(game->tree, typed_node_index(from), move), to);
}

static Value score(const Game *game, const State *state) {
    return typed_node(game, state)->value;
}

static Value promise(const Game *game, const State *state, Move move) {
    return side_sign(state->side) *
           game->tree->nodes.items[tree_child(game->tree, typed_node_index(state), move)].value;
}

static Phrase move_name(const Game *game, const State *state, Move move) {
    const uint32_t child = tree_child(game->tree, typed_node_index(state), move);
    if (game->tree->nodes.items[child].label_is_name)
        return phrase("%s", tree_label(game->tree, child));
    return phrase("%u", move + 1);
}

/* Labels may hold spaces, so the longest that fits wins. */
static size_t match_label(const Game *game, const State *state, const char *text, Move *move) {
    size_t longest = 0;
    for (uint32_t i = 0; game->tree->labels.count > 1 && i < typed_node(game, state)->child_count;
         i++) {
        const uint32_t child = tree_child(game->tree, typed_node_index(state), i);
        const char *label = tree_label(game->tree, child);
        const size_t length = strlen(label);
        if (game->tree->nodes.items[child].label_is_name && length > longest &&
            starts_with(text, label) && (!text[length] || is_gap((unsigned char)text[length]))) {
            longest = length;
            *move = i;
        }
    }
    return longest;
}

static bool read_move(const Game *game, const State *state, const char **text, Move *move,
                      Error *error) {
    const size_t labelled = match_label(game, state, *text, move);
    const uint32_t count = typed_node(game, state)->child_count;
    const Phrase word = first_word(*text);
    uint64_t number = 0;
    if (labelled) {
        *text += labelled;
        return true;
    }
    if (!parse_count(word.text, &number) || number < 1 || number > count)
        return FAIL(error,
                    "there is no child “%s”; expected a label that only one child has, or 1 to %u",
                    word.text, count);
    *move = (Move)number - 1;
    *text += strlen(word.text);
    return true;
}

const Rules TYPED_TREE = {
    .name = "tree",
    .evals = (const char *const[]){"average", NULL},
    .start = start,
    .moves = moves,
    .play = play,
    .score = score,
    .promise = promise,
    .move_name = move_name,
    .read_move = read_move,
};
