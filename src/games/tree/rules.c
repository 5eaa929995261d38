#include "scores.h"

#include "plyscope/base/random.h"
#include "plyscope/game/notation.h"

#include <string.h>

uint32_t typed_node_index(const State *state) {
    return (uint32_t)state->board.bits[0];
}

const TreeNode *typed_node(const Game *game, const State *state) {
    return &game->scored->nodes.items[typed_node_index(state)];
}

Unknown typed_unknown(const Game *game, const State *state) {
    return game->tree ? game->tree->nodes.items[typed_node_index(state)].unknown : 0;
}

static void stand_at(const Game *game, uint32_t node, State *state) {
    state->board.bits[0] = node;
    /* Each of several players maximises a score of their own. */
    state->side = game->players ? SIDE_MAX : game->tree->nodes.items[node].side;
    state->hash = scramble(node);
}

static bool start(Game *game, const Setup *setup, State *state, Error *error) {
    if (!game->tree && game->rules == &LOGGED_RULES)
        return FAIL(error, "{--game} own takes a student's log as its tree, and there is none");
    if (!game->tree)
        return FAIL(error, "{--game} tree needs a tree: give a FILE, or {--tree} '[[3,12],[2,4]]'");
    if (setup->position[0])
        return FAIL(
            error,
            "{--position} is for board games; in a tree, {--moves} leads to the starting node");
    Lets lets;
    if (!lets_read(game->tree, setup->let, &lets, error))
        return false;
    if (setup->tuples && !game->tree->players)
        return FAIL(error,
                    "{--algo maxn} needs a tuple of the same 2 to %d numbers at every leaf, as in "
                    "[[(1,2,6), (4,2,3)], [(6,1,2), (7,4,1)]], and no chance or unknown",
                    TREE_MAX_PLAYERS);
    const Tree *tree = game->scored =
        lets.last ? tree_let(game->tree, &lets) : tree_retain(game->tree);
    game->let = lets_text(game->tree, &lets);
    game->players = setup->tuples ? tree->players : 0;
    game->most_moves = tree->widest;
    game->longest_playout = TREE_MAX_DEPTH;
    game->has_chance = tree->has_chance;
    game->skips_turns = true;
    game->grain = tree->grain;
    game->lowest = tree->lowest;
    game->highest = tree->highest;
    game->has_minus_infinity = tree->has_minus_infinity;
    game->has_infinity = tree->has_infinity;
    stand_at(game, 0, state);
    return true;
}

static bool is_over(const Game *game, const State *state) {
    const TreeNode *node = typed_node(game, state);
    return !node[game->players > 0].child_count;
}

static size_t moves(const Game *game, const State *state, Move *list) {
    const uint32_t count = is_over(game, state) ? 0 : typed_node(game, state)->child_count;
    for (uint32_t i = 0; i < count; i++)
        list[i] = i;
    return count;
}

static void play(const Game *game, const State *from, Move move, State *to) {
    stand_at(game, tree_child(game->tree, typed_node_index(from), move), to);
}

static uint32_t mover(const Game *game, const State *state) {
    return typed_node(game, state)->depth % game->players;
}

static Value utility(const Game *game, const State *state, uint32_t player) {
    return typed_node(game, state)[1 + player].value;
}

static Value worth(const Game *game, const TreeNode *node) {
    if (node->unknown)
        return CLAMPED(0, game->floor, game->ceiling);
    return game->eval == EVAL_GIVEN && node->has_given ? node->given : node->value;
}

static Value score(const Game *game, const State *state) {
    return game->players && is_over(game, state) ? utility(game, state, mover(game, state))
                                                 : worth(game, typed_node(game, state));
}

static Value promise(const Game *game, const State *state, Move move) {
    const uint32_t child = tree_child(game->tree, typed_node_index(state), move);
    return side_sign(state->side) * worth(game, &game->scored->nodes.items[child]);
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
    for (size_t length = 1; length <= 4 * TREE_MAX_LABEL && text[length - 1]; length++) {
        uint32_t place = 0;
        if ((!text[length] || is_gap((unsigned char)text[length])) &&
            tree_find_child(game->tree, typed_node_index(state), text, length, &place)) {
            longest = length;
            *move = place;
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

static const char *label_of(const Game *game, const State *state, bool *names_move) {
    *names_move = typed_node(game, state)->label_is_name;
    return tree_label(game->tree, typed_node_index(state));
}

static Odds odds(const Game *game, const State *state) {
    return typed_node(game, state)->odds;
}

static bool check_sides(const char *text, Error *error) {
    Levels sides;
    return parse_sides(text, &sides, error);
}

static bool check_shape(const char *text, Error *error) {
    Levels shape;
    return parse_shape(text, &shape, error);
}

/* They say how to read the text, and the tree then holds all that they said. */
enum { ROOT, LEVELS, BRANCHING };
static const Option PARAMETERS[] = {
    [ROOT] = {"root", OPTION_CHOICE, .choices = CHOICES("max", "min"),
              .help = "who moves at a typed tree's root", .unrecorded = true,
              .instead = MESSAGE(", where the position says who is to move")},
    [LEVELS] = {"levels", OPTION_TEXT, .check = check_sides, .argument = "max,min,min",
                .help = "who moves at each level of a typed tree", .unrecorded = true},
    [BRANCHING] = {"branching", OPTION_TEXT, .check = check_shape, .argument = "3,2,2",
                   .help = "the shape of a flat list of leaves", .label = MESSAGE("Shape"),
                   .unrecorded = true},
    {0},
};

TreeHints typed_hints(const Setup *setup) {
    const OptionValue *root = setup_parameter(setup, &PARAMETERS[ROOT]);
    const OptionValue *levels = setup_parameter(setup, &PARAMETERS[LEVELS]);
    const OptionValue *branching = setup_parameter(setup, &PARAMETERS[BRANCHING]);
    TreeHints hints = {.root = root ? (Side)root->number : SIDE_UNSTATED,
                       .has_depth = setup->depth != DEPTH_DEFAULT};
    Error checked;
    if (levels)
        parse_sides(levels->text, &hints.sides, &checked);
    if (branching)
        parse_shape(branching->text, &hints.branching, &checked);
    return hints;
}

static const char *const EVALS[] = {MESSAGE("average"), MESSAGE("given"), NULL};

#define ANY_TREE                                                                                   \
    .usual_tree = "[[7,12],[-5,-10],[20,-2]]", .graded = true, .evals = EVALS, .start = start,     \
    .moves = moves, .play = play, .score = score, .promise = promise, .is_over = is_over,          \
    .odds = odds

const Rules TREE_RULES = {.name = "tree",
                          .parameters = PARAMETERS,
                          ANY_TREE,
                          .move_name = move_name,
                          .read_move = read_move,
                          .label = label_of,
                          .choose_defaults = choose_evaluation,
                          .check = check_scores,
                          .mover = mover,
                          .utility = utility};

/* A log's moves keep their names, even those that are numbers. */
static Phrase logged_name(const Game *game, const State *state, Move move) {
    const char *label =
        tree_label(game->tree, tree_child(game->tree, typed_node_index(state), move));
    return *label ? phrase("%s", label) : move_name(game, state, move);
}

static bool read_logged_name(const Game *game, const State *state, const char **text, Move *move,
                             Error *error) {
    for (*move = 0; *move < typed_node(game, state)->child_count; ++*move) {
        if (same_text(*text, logged_name(game, state, *move).text)) {
            *text += strlen(*text);
            return true;
        }
    }
    return read_move(game, state, text, move, error);
}

const Rules LOGGED_RULES = {.name = "own",
                            .first_format = 2,
                            ANY_TREE,
                            .move_name = logged_name,
                            .read_move = read_logged_name};
