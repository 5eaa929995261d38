/* A comparison of searches as one picture: their counts, two of them as trees, or their maps. */
#ifndef PLYSCOPE_VIEW_PICTURES_COMPARISON_SLIDE_H
#define PLYSCOPE_VIEW_PICTURES_COMPARISON_SLIDE_H

#include "plyscope/study/compare.h"
#include "plyscope/view/pictures/pictures.h"

typedef struct {
    const Options *options;
    const Game *game;
    Comparison comparison;
    Study *pair[2]; /* if set, these two are shown one above the other */
    size_t paired[2];
    bool is_reordering;  /* the pair is one tree in its given order and in its best order */
    bool is_tried_order; /* or, in place of the best order, in a student's */
    Study *maps[MOST_CONTENDERS]; /* if any is set, the maps are shown side by side */
    bool has_maps;
    const char *title; /* of the exported picture; may be NULL */
} ComparisonSlide;

/* Which comparison is wanted, and in which form. All zero is the counts of the algorithms. */
typedef struct {
    CompareBy by;
    bool has_maps;
    Phrase pair; /* two contenders' names, as in "minimax,alphabeta"; or empty */
} ComparisonChoice;

/* Runs all the searches of a comparison. The slide borrows from the study. */
bool comparison_make(ComparisonSlide *slide, const Study *study, const ComparisonChoice *choice,
                     Progress progress, Error *error);
ComparisonChoice comparison_choice(const ComparisonSlide *slide);
/* Fills in the contenders' `tree_nodes`, as comparison_make does. */
bool comparison_count_trees(ComparisonSlide *slide, Progress progress, Error *error);
/* Like comparison_pair, for two names with a comma between. */
bool comparison_pair_named(ComparisonSlide *slide, const char *names, Progress progress,
                           Error *error);
/* Runs two of the contenders again, keeping their frames. The tree must be small. */
bool comparison_pair(ComparisonSlide *slide, size_t upper, size_t lower, Progress progress,
                     Error *error);
/* Runs again each contender that finished, to show its map; the tree may be of any size. */
bool comparison_map(ComparisonSlide *slide, Progress progress, Error *error);
bool comparison_reorder(ComparisonSlide *slide, const Study *study, Error *error);
/* A caption such as "Best order, leaves: 5". `which` is a format with a %s for the leaf count. */
Phrase order_caption(const char *which, const Study *study);
/* Frees the pair and the maps, so that the slide shows the counts again. */
void comparison_unpair(ComparisonSlide *slide);

/* `rows` is as for paint_comparison. */
void paint_comparison_slide(Canvas *canvas, Box box, const ComparisonSlide *slide, Box *rows);
Pictures comparison_pictures(const ComparisonSlide *slide, int width, int height, ThemeName theme);

#endif
