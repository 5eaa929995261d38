/* Paints a comparison of searches (a table with bars, and a plot), and a tree that shows which
   nodes one search skips. */
#ifndef PLYSCOPE_VIEW_COMPARISON_VIEW_H
#define PLYSCOPE_VIEW_COMPARISON_VIEW_H

#include "plyscope/engine/trace/comparison.h"
#include "plyscope/games/common/look.h"

Phrase contender_title(const Comparison *comparison, size_t index);

/* Gives a screen reader the title, and a line for each contender with all its numbers. */
void say_comparison(Canvas *canvas, const Game *game, const Comparison *comparison);

/* Paints and says the table and the plot. Unless `rows` is NULL, it gets the box of each contender.
 */
void paint_comparison(Canvas *canvas, Box box, const Game *game, const Comparison *comparison,
                      Box *rows);

typedef struct {
    State state;
    Box box;
    Sentence spoken; /* its title and what it shows, for a screen reader */
} DrawnNode;
typedef ARRAY(DrawnNode) DrawnNodes;

/* Paints a small tree, with the nodes that the search never visits crossed out. Unless `drawn` is
   NULL, each node's position and box are added to it. */
void paint_coverage(Canvas *canvas, Box box, const char *title, const Game *game,
                    const Trace *trace, DrawnNodes *drawn);

#endif
