/* Trees to and from text. docs/trees.md describes the notations. */
#ifndef PLYSCOPE_TREE_NOTATION_H
#define PLYSCOPE_TREE_NOTATION_H

#include "plyscope/tree/tree.h"

/* What the text may leave unsaid. */
typedef struct {
    Side root; /* or SIDE_UNSTATED */
    Levels sides, branching;
} TreeHints;

/* Tells the notation by content. `text` is UTF-8 with \n line ends; `hints` may be NULL. */
Tree *tree_read(const char *text, const TreeHints *hints, Error *error);

/* Nested lists where they say it all, an expression otherwise; either reads back the same with
   no hints. `spread` allows line breaks. */
void tree_write(const Tree *tree, bool spread, Buffer *text);

/* One number as it may be typed for a leaf, or for a probability. */
bool parse_leaf(const char *text, Value *value, Error *error);
bool parse_odds(const char *text, Odds *odds, Error *error);

/* The line of words or the # comment that the text opens with; empty if there is none. */
Phrase tree_title(const char *text);

#endif
