/* Trees to and from text. docs/trees.md describes the notations. */
#ifndef PLYSCOPE_TREE_NOTATION_H
#define PLYSCOPE_TREE_NOTATION_H

#include "plyscope/tree/reading.h"
#include "plyscope/tree/tree.h"

/* What the text may leave unsaid. */
typedef struct {
    Side root; /* or SIDE_UNSTATED */
    Levels sides, branching;
    const char *notation; /* one of NOTATION_NAMES, or NULL to tell by content */
    size_t pick;          /* of several trees, from 1; or 0 */
    bool has_depth;       /* the user has said how deep to search */
} TreeHints;

extern const char *const NOTATION_NAMES[];
/* Untranslated. */
const char *notation_title(size_t place);

/* Tells the notation by content. `text` is UTF-8 with \n line ends; `hints` may be NULL. */
Tree *tree_read(const char *text, const TreeHints *hints, Error *error);
/* The same, filling in `reading`. */
Tree *tree_read_telling(const char *text, const TreeHints *hints, Reading *reading, Error *error);
/* "3 levels, 8 leaves; MAX first". */
Phrase tree_outline_text(const Tree *tree);

/* Nested lists where they say it all, else an expression, or records if inner nodes have numbers.
   Each reads back the same with no hints. `spread` allows line breaks. */
void tree_write(const Tree *tree, bool spread, Buffer *text);

/* In another program's notation, which also reads back the same. */
typedef void TreeWriter(const Tree *tree, Buffer *text);
/* By a file's ending; NULL if none is written so. */
TreeWriter *tree_writer(const char *ending);

/* One number as it may be typed for a leaf, or for a probability. */
bool parse_leaf(const char *text, Value *value, Error *error);
bool parse_odds(const char *text, Odds *odds, Error *error);

#endif
