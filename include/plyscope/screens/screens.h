/* Every screen, for a Launch. */
#ifndef PLYSCOPE_SCREENS_SCREENS_H
#define PLYSCOPE_SCREENS_SCREENS_H

#include "plyscope/ui/ui.h"

extern const Screen *const SCREENS[];

#endif
