#include "plyscope/screens/screens.h"

#include "screens/list.h"

#define DECLARED(screen) extern const Screen screen;
#define LISTED(screen) &(screen),

EVERY_SCREEN(DECLARED)

const Screen *const SCREENS[] = {EVERY_SCREEN(LISTED) NULL};
