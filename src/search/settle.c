/* Whether the options make sense together, and what they leave to be implied. */
#include "plyscope/search/options.h"

#include "plyscope/game/go.h"
#include "plyscope/game/sgf.h"
#include "plyscope/game/tictactoe.h"
#include "plyscope/game/typed_tree.h"

static bool suits_game(const Options *options, Error *error) {
    const struct {
        const char *option;
        const Rules *rules;
    } owners[] = {{"root", &TYPED_TREE}, {"levels", &TYPED_TREE}, {"branching", &TYPED_TREE},
                  {"first", &TICTACTOE}, {"board", &GO},          {"komi", &GO}};
    const Rules *rules = options->setup.rules;
    if (options->setup.tree && rules != &TYPED_TREE)
        return FAIL(error, "a typed tree was given, but {--game} is %s; leave out one of them",
                    rules->name);
    for (size_t i = 0; i < COUNT_OF(owners); i++)
        if (option_given(options, owners[i].option) && rules != owners[i].rules)
            return FAIL(error, "{--%s} is for {--game} %s, not %s%s", owners[i].option,
                        owners[i].rules->name, rules->name,
                        same_text(owners[i].option, "root")
                            ? tr(", where the position says who is to move")
                            : "");
    if (options->record_move != SGF_TO_THE_END)
        return FAIL(error, "{--at} counts the moves of an SGF record, and there is none");
    if (options->method.symmetry && !rules->symmetric_hash)
        return FAIL(error, "{--symmetry} is for tic-tac-toe; %s has no mirror images defined",
                    rules->name);
    return true;
}

static bool suits_sampling(const Options *options, Error *error) {
    const Method *method = &options->method;
    if (method->algorithm != ALGO_MCTS)
        return !(option_given(options, "iterations") || option_given(options, "explore")) ||
               FAIL(error, "{--iterations} and {--explore} are for {--algo mcts}");
    if (method->table || method->symmetry || method->deepen || method->strict ||
        method->returns != RETURNS_BEST || method->order != ORDER_NATURAL ||
        option_given(options, "depth"))
        return FAIL(error, "MCTS has no depth, window, move order or table: it samples whole "
                           "games, so it takes {--iterations}, {--explore} and {--seed} instead");
    return true;
}

static bool suits_algorithm(Options *options, Error *error) {
    Method *method = &options->method;
    const Tree *tree = options->setup.tree;
    if (tree && tree->has_chance && !option_given(options, "algo"))
        method->algorithm = ALGO_EXPECTIMINIMAX;
    if (tree && tree->has_chance && method->algorithm != ALGO_EXPECTIMINIMAX)
        return FAIL(
            error,
            "this tree has chance nodes, which %s cannot search: %s; use {--algo expectiminimax}",
            ALGORITHM_NAMES[method->algorithm],
            algorithm_prunes(method->algorithm)
                ? tr("an average depends on every child, so none can be pruned")
                : tr("they take an average, not a maximum or a minimum"));
    if (method->algorithm == ALGO_MTDF && method->returns != RETURNS_BEST)
        return FAIL(
            error,
            "MTD(f) needs {--returns best}: with {--returns %s} a pass may move its bound by "
            "only one step, and might never finish",
            RETURNS_NAMES[method->returns]);
    if (!algorithm_prunes(method->algorithm)) {
        method->returns = RETURNS_BEST;
        method->strict = false;
    }
    method->table |= method->symmetry || method->algorithm == ALGO_MTDF;
    return true;
}

bool options_settle(Options *options, Error *error) {
    if (!options->setup.rules)
        options->setup.rules = options->setup.tree ? &TYPED_TREE : &TICTACTOE;
    return suits_game(options, error) && suits_sampling(options, error) &&
           suits_algorithm(options, error);
}
