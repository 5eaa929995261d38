/* A typed tree as a game. A move is a child's place among its siblings, from 0. */
#ifndef PLYSCOPE_GAME_TYPED_TREE_H
#define PLYSCOPE_GAME_TYPED_TREE_H

#include "plyscope/game/game.h"

extern const Rules TYPED_TREE;

uint32_t typed_node_index(const State *state);
const TreeNode *typed_node(const Game *game, const State *state);

#endif
