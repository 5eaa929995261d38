/* Frames of a search as pictures. */
#ifndef PLYSCOPE_PICTURES_SLIDES_H
#define PLYSCOPE_PICTURES_SLIDES_H

#include "plyscope/pictures/pictures.h"
#include "plyscope/pictures/selection.h"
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
Pictures slides_pictures(const Slides *slides, Measurer measurer);

#endif
