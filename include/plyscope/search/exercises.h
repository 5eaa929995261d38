/* Random trees and positions fit to be set as exercises. */
#ifndef PLYSCOPE_SEARCH_EXERCISES_H
#define PLYSCOPE_SEARCH_EXERCISES_H

#include "plyscope/search/study.h"
#include "plyscope/tree/notation.h"

enum { MOST_SHEETS = 1000 };

typedef ARRAY(Study *) Studies;

typedef enum { TASK_VALUES, TASK_UNKNOWN, TASK_GIVEN, TASK_RANGE, TASK_TUPLES, TASK_REORDER } Task;
/* Both are NULL-ended. */
extern const char *const TASK_NAMES[];
extern const char *const TASK_LABELS[];

/* The kind of question that a search is. It is never TASK_REORDER. */
Task task_of(const Options *options, const Game *game);
const char *task_shape(Task task);

typedef struct {
    Options options; /* the seed is theirs, and so is the game, if that has small positions */
    Task task;
    Levels shape;
    TreeHints hints;
    bool is_practice; /* which shows its answers, so it has none of the same seed's sheets */
} Exercise;

/* Each is worth asking, and no tie decides a cutoff. Trees all differ, and have letters; a game
   may have too few small positions, and then they repeat. */
bool make_exercises(const Exercise *exercise, size_t count, Studies *studies, Error *error);
void release_studies(Studies *studies);

#endif
