/* Random trees fit to be set as exercises. */
#ifndef PLYSCOPE_SEARCH_EXERCISES_H
#define PLYSCOPE_SEARCH_EXERCISES_H

#include "plyscope/search/study.h"
#include "plyscope/tree/notation.h"

typedef ARRAY(Study *) Studies;

/* `count` different trees of one shape and turns, searched with `options` and drawn from its seed.
   Each has a cutoff and no tie, and all need about as many leaves as is usual for the shape. */
bool make_exercises(const Options *options, const Levels *shape, const TreeHints *hints,
                    size_t count, Studies *studies, Error *error);
void release_studies(Studies *studies);

#endif
