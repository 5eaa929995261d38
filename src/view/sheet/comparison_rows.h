/* The words and numbers of a comparison's rows, which its table and its cards share. */
#ifndef PLYSCOPE_VIEW_SHEET_COMPARISON_ROWS_H
#define PLYSCOPE_VIEW_SHEET_COMPARISON_ROWS_H

#include "plyscope/view/comparison_view.h"

typedef enum { COUNT_NODES, COUNT_LEAVES, COUNT_CUTOFFS, COUNT_SKIPPED, COUNT_KINDS } ComparedCount;

const char *count_name(ComparedCount kind);
/* How many of the kinds have a column. The last has none if no row knows it. */
ComparedCount counts_shown(const Comparison *comparison);
/* 0 if it is not known. */
uint64_t count_of(const Contender *contender, ComparedCount kind);
/* "18,297"; "> 5,000" if the search stopped; or a dash if it is not known. */
Phrase contender_count(const Contender *contender, ComparedCount kind);
Phrase contender_value(const Contender *contender);

Phrase comparison_title(const Comparison *comparison);
Phrase comparison_subject(const Game *game, const Comparison *comparison);

/* These give a screen reader the table, and the points of the plot. */
void say_rows(Canvas *canvas, const Comparison *comparison);
void say_nodes_by_depth(Canvas *canvas, const Comparison *comparison);

#endif
