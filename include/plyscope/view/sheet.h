/* A whole tree with boxes to fill in: for worksheets, their keys, and the exam in the window. */
#ifndef PLYSCOPE_VIEW_SHEET_H
#define PLYSCOPE_VIEW_SHEET_H

#include "plyscope/view/scene.h"

typedef enum { UNMARKED, MARKED_RIGHT, MARKED_WRONG, MARKED_MISSED } Verdict;

/* What is written at one node. */
typedef struct {
    Phrase value, alpha, beta;
    bool cut;     /* the edge above it */
    bool skipped; /* at or below a cut */
    bool chosen, selected;
    Verdict value_verdict, cut_verdict;
} SheetEntry;

typedef struct {
    bool has_windows; /* boxes for α and β too */
    bool has_handles; /* where an edge can be clicked */
} SheetStyle;

#define CUT_PLACE 0.6

/* Drawn from the entries alone, one for each scene node: the search's progress does not show. */
void paint_sheet_tree(Canvas *canvas, const Moment *moment, const Scene *scene,
                      const SheetEntry *entries, SheetStyle style);

/* A typed leaf keeps the number that was typed; a board's follows the search's point of view. */
Phrase sheet_leaf_text(const Moment *moment, const State *leaf, Value score);

/* The rules that a student needs to get the key's answers. */
Sentence convention_text(const Game *game, const Method *method);

/* Whether every node has one visit, in an order that a student can know. */
bool suits_a_sheet(const Method *method, Error *error);

typedef struct {
    int number; /* 0 for a single sheet */
    bool is_key;
    const char *title; /* may be NULL */
} SheetPage;

void paint_worksheet(Canvas *canvas, const Game *game, const Trace *trace, SheetPage page);

/* How large the tree would be drawn on this canvas; 0 if it cannot be. */
double worksheet_scale(const Canvas *canvas, const Game *game, const Trace *trace);

#endif
