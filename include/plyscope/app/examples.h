/* The gallery: searches that each teach one thing. */
#ifndef PLYSCOPE_APP_EXAMPLES_H
#define PLYSCOPE_APP_EXAMPLES_H

#include "plyscope/app/app.h"

typedef struct {
    const char *game, *title, *lesson;
    const char *start;   /* a tree, a position, or empty */
    const char *options; /* as "algo=minimax strict" */
} Example;

extern const Example EXAMPLES[];
extern const size_t EXAMPLE_COUNT;

bool app_open_example(App *app, const Example *example, Error *error);

#endif
