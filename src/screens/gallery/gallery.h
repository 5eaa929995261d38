/* The built-in examples, which two menus offer. */
#ifndef PLYSCOPE_SCREENS_GALLERY_GALLERY_H
#define PLYSCOPE_SCREENS_GALLERY_GALLERY_H

#include "plyscope/ui/screen.h"

Control gallery_item(void);

#endif
