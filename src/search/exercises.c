#include "plyscope/search/exercises.h"

#include "engine.h"
#include "plyscope/tree/random_tree.h"

enum { SAMPLES = 101, MOST_FAILURES = 5000, MOST_LEAVES = 1000 };

typedef struct {
    Options options;
    const Levels *shape;
    const TreeHints *hints;
    Random random;
    ARRAY(uint64_t) seen;
} Drawing;

static Counts count_alphabeta(const Options *options, Tree *tree, bool strict) {
    Options counted = *options;
    Error error;
    counted.setup.tree = tree;
    counted.method.algorithm = &ALPHABETA;
    counted.method.strict = strict;
    Study *study = study_run(&counted, COUNT_ONLY, NO_PROGRESS, &error);
    const Counts counts = study ? study->trace->counts : (Counts){0};
    study_free(study);
    return counts;
}

/* The leaves that alpha-beta needs; 0 if the tree has no cutoff, or a tie that would decide one. */
static uint64_t difficulty(const Drawing *drawing, Tree *tree) {
    if (tree->has_chance || !drawing->options.method.algorithm->prunes)
        return tree->leaf_count;
    const Counts loose = count_alphabeta(&drawing->options, tree, false);
    return loose.cutoffs > 0 && loose.nodes == count_alphabeta(&drawing->options, tree, true).nodes
               ? loose.leaves
               : 0;
}

static Tree *draw_tree(Drawing *drawing, Error *error) {
    return tree_random(drawing->shape, drawing->hints->root, &drawing->hints->sides,
                       &drawing->random, error);
}

static bool usual_difficulty(Drawing *drawing, uint64_t *usual, Error *error) {
    unsigned tally[MOST_LEAVES + 1] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        Tree *tree = draw_tree(drawing, error);
        const bool fits = tree && (tree->leaf_count <= MOST_LEAVES ||
                                   FAIL(error, "that shape has %s leaves, too many to work by hand",
                                        count_text(tree->leaf_count).text));
        tally[fits ? difficulty(drawing, tree) : 0]++;
        tree_release(tree);
        if (!fits)
            return false;
    }
    *usual = 0;
    /* The lower quartile: the median tree of a small shape has hardly anything to cut. */
    for (unsigned below = 0; 4 * below < SAMPLES - tally[0];)
        below += tally[++*usual];
    return *usual > 0 || FAIL(error, "trees of that shape have no cutoffs; give two levels or more "
                                     "with several children each, such as 3,2,2");
}

static bool is_new(Drawing *drawing, const Tree *tree) {
    Buffer text = {0};
    tree_write(tree, false, &text);
    const uint64_t hash = hash_text(0, buffer_text(&text));
    RELEASE(text);
    for (size_t i = 0; i < drawing->seen.count; i++)
        if (drawing->seen.items[i] == hash)
            return false;
    PUSH(drawing->seen, hash);
    return true;
}

static Study *next_exercise(Drawing *drawing, uint64_t usual, Error *error) {
    for (int tries = 0; tries < MOST_FAILURES; tries++) {
        Options options = drawing->options;
        Tree *tree = options.setup.tree = draw_tree(drawing, error);
        const uint64_t leaves = difficulty(drawing, tree);
        const bool suits =
            leaves + usual / 16 >= usual && leaves <= usual + usual / 16 && is_new(drawing, tree);
        Study *study = suits ? study_run(&options, KEEP_FRAMES, NO_PROGRESS, error) : NULL;
        tree_release(tree);
        if (suits)
            return study;
    }
    error_set(error, FAULT_INPUT,
              "that shape does not give so many different trees; ask for fewer, or a larger shape");
    return NULL;
}

bool make_exercises(const Options *options, const Levels *shape, const TreeHints *hints,
                    size_t count, Studies *studies, Error *error) {
    Drawing drawing = {.options = *options,
                       .shape = shape,
                       .hints = hints,
                       .random = random_seeded(options->method.seed)};
    uint64_t usual = 0;
    bool good = usual_difficulty(&drawing, &usual, error);
    while (good && studies->count < count) {
        Study *study = next_exercise(&drawing, usual, error);
        good = study != NULL;
        if (good)
            PUSH(*studies, study);
    }
    RELEASE(drawing.seen);
    return good;
}

void release_studies(Studies *studies) {
    for (size_t i = 0; i < studies->count; i++)
        study_free(studies->items[i]);
    RELEASE(*studies);
}
