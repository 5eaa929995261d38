/* The names that a screen reader speaks for the controls. */
#ifndef PLYSCOPE_APP_WIDGETS_SPOKEN_NAMES_H
#define PLYSCOPE_APP_WIDGETS_SPOKEN_NAMES_H

#include "plyscope/app/widgets/widgets.h"

/* Adds the control's name to the page's `names`, and returns its offset; 0 if it has none. */
size_t keep_name(Page *page, const Control *control);

#endif
