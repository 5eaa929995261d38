/* One Look for each game, in its painter's file. */
#ifndef PLYSCOPE_VIEW_LOOKS_H
#define PLYSCOPE_VIEW_LOOKS_H

#include "plyscope/text/language.h"
#include "plyscope/view/look.h"

extern const Look TICTACTOE_LOOK;

#endif
