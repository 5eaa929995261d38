/* The real window. */
#ifndef PLYSCOPE_WINDOW_WINDOW_H
#define PLYSCOPE_WINDOW_WINDOW_H

#include "plyscope/app/app.h"

/* Returns when the user quits. A size of 0 suits the screen. */
bool window_run(App *app, int width, int height, Error *error);

#endif
