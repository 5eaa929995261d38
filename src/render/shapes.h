/* The display list's shapes on any Cairo surface. */
#ifndef PLYSCOPE_RENDER_SHAPES_H
#define PLYSCOPE_RENDER_SHAPES_H

#include "plyscope/draw/canvas.h"

#include <cairo.h>

void set_color(cairo_t *cairo, Color color);

/* Any item but text. `sharp` moves boxes and level or upright lines onto whole pixels. */
void paint_shape(cairo_t *cairo, const Canvas *canvas, const Item *item, double scale, bool sharp);

#endif
