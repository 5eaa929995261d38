/* Editing makes a new tree, so undoing is keeping the old one. */
#ifndef PLYSCOPE_TREE_EDIT_H
#define PLYSCOPE_TREE_EDIT_H

#include "plyscope/tree/tree.h"

typedef enum {
    EDIT_VALUE,  /* text: a leaf's score */
    EDIT_LABEL,  /* text */
    EDIT_ODDS,   /* text: one probability for each child of a chance node */
    EDIT_SIDE,   /* text: max, min or chance */
    EDIT_LEVELS, /* text: as --levels, for the whole tree */
    EDIT_FLIP,   /* MAX and MIN, in the whole tree */
    EDIT_ADD_CHILD,
    EDIT_REMOVE,
    EDIT_MOVE_LEFT,
    EDIT_MOVE_RIGHT,
} EditKind;

/* Whether the edit makes sense at that node. */
bool edit_applies(const Tree *tree, EditKind kind, uint32_t node);

/* `*node` becomes the node to select in the new tree. */
Tree *tree_edited(const Tree *tree, EditKind kind, uint32_t *node, const char *text, Error *error);

/* A node's place among its siblings. */
uint32_t tree_place(const Tree *tree, uint32_t node);

#endif
