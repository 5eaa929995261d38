/* A node in words, for a screen reader: all that the picture shows of it, and no more. */
#ifndef PLYSCOPE_VIEW_SPOKEN_H
#define PLYSCOPE_VIEW_SPOKEN_H

#include "plyscope/view/sheet.h"

/* Its name in the story: "root", "move 6 (right)" or a letter. A stub's is "3 more". */
Phrase spoken_title(const Moment *moment, const SceneNode *node);
/* "board X: 1, 5; O: 2"; empty for a game with no board. */
Sentence spoken_board(const Game *game, const State *state);
/* Its player, its state in the search, its value, α and β, and its board. */
Sentence spoken_node(const Moment *moment, const Scene *scene, const SceneNode *node);
/* The same for a node of a sheet, with what is written at it and how that is marked. */
Sentence spoken_entry(const Moment *moment, const Scene *scene, const SceneNode *node,
                      const SheetEntry *entry, bool has_windows);

#endif
