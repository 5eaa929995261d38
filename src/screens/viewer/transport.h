/* The timeline and the buttons that move through the frames. */
#ifndef PLYSCOPE_SCREENS_VIEWER_TRANSPORT_H
#define PLYSCOPE_SCREENS_VIEWER_TRANSPORT_H

#include "plyscope/ui/pane.h"

/* A box with no height leaves only the keys. */
void draw_transport(const Ui *ui, Box box);

#endif
