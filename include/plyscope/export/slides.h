/* Frames of a search as pictures. */
#ifndef PLYSCOPE_EXPORT_SLIDES_H
#define PLYSCOPE_EXPORT_SLIDES_H

#include "plyscope/export/pictures.h"
#include "plyscope/export/selection.h"
#include "plyscope/view/frame_view.h"

typedef struct {
    const Study *study;
    Frames frames;
    ViewKind view;
    int width, height;
    bool crops; /* the tree alone may make a smaller picture than that */
    int delay;
    ThemeName theme;
    bool whole, letters;
} Slides;

/* The result refers to `slides`. */
Pictures slides_pictures(const Slides *slides);

#endif
