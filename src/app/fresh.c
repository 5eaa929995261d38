/* A new exercise like the one in hand. */
#include "plyscope/app/document.h"
#include "plyscope/base/random.h"
#include "plyscope/search/exercises.h"

/* The present tree's shape and turns if it is regular, or else a small usual one. */
static void shape_like(const Tree *tree, Levels *shape, TreeHints *hints) {
    uint64_t leaves = 1;
    shape->count = 0;
    for (const TreeNode *node = tree->nodes.items; node->child_count; node++) {
        hints->sides.items[shape->count] = node->side;
        shape->items[shape->count++] = node->child_count;
        leaves *= leaves <= tree->leaf_count ? node->child_count : 1;
    }
    hints->sides.count = shape->count;
    if (leaves != tree->leaf_count || leaves < 4 || leaves > 81 || shape->count < 2) {
        *shape = (Levels){{3, 2, 2}, 3};
        hints->sides.count = 0;
    }
}

static bool fresh_tree(App *app, uint64_t seed, Error *error) {
    Options options = app_options_for_game(app, NULL, NULL);
    Levels shape;
    Studies studies = {0};
    options.method.seed = seed;
    shape_like(app->study->game->tree, &shape, &options.hints);
    const bool made = make_exercises(&options, &shape, 1, &studies, error) &&
                      app_open_options(app, &studies.items[0]->options, error);
    release_studies(&studies);
    return made;
}

/* Plays at random from the game's usual start. False if the game ends on the way. */
static bool play_at_random(Options *options, size_t plies, Random *random, Error *error) {
    Moves moves = {0};
    Sentence played = {""};
    bool alive = true;
    for (size_t ply = 0; alive && ply <= plies; ply++) {
        copy_text(options->setup.moves, sizeof options->setup.moves, played.text);
        Game *game = game_open(&options->setup, error);
        if (game)
            game_moves(game, game->root, &moves);
        alive = game && moves.count > 0;
        if (alive)
            sentence_add(&played, "%s ",
                         game->rules
                             ->move_name(game, game->root,
                                         moves.items[random_below(random, (uint32_t)moves.count)])
                             .text);
        game_close(game);
    }
    RELEASE(moves);
    return alive;
}

/* Six moves in, tic-tac-toe is small enough to draw whole, and the other games are under way. */
static bool fresh_position(App *app, uint64_t seed, Error *error) {
    enum { OPENING_PLIES = 6, TRIES = 40 };
    Options options = app->study->options;
    Random random = random_seeded(seed);
    options.setup.position[0] = '\0';
    for (int tried = 0; tried < TRIES; tried++) {
        if (!play_at_random(&options, OPENING_PLIES, &random, error))
            continue;
        if (!app_open_options(app, &options, error))
            return false;
        if (app->study->trace->counts.cutoffs > 0 || !algorithm_prunes(options.method.algorithm))
            break;
    }
    return true;
}

bool app_open_fresh(App *app, uint64_t seed, Error *error) {
    return (app->study->game->tree ? fresh_tree : fresh_position)(app, seed, error);
}
