/* The real window. */
#ifndef PLYSCOPE_WINDOW_WINDOW_H
#define PLYSCOPE_WINDOW_WINDOW_H

#include "plyscope/app/app.h"

typedef struct {
    int width, height; /* 0 suits the screen */
    bool practises;
} Launch;

/* Returns when the user quits. */
bool window_run(App *app, Launch launch, Error *error);

#endif
