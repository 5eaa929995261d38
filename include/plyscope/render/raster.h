/* A display list as pixels. */
#ifndef PLYSCOPE_RENDER_RASTER_H
#define PLYSCOPE_RENDER_RASTER_H

#include "plyscope/render/typesetter.h"

#include <stdio.h>

typedef struct {
    int width, height;
    uint32_t *pixels; /* 0x??RRGGBB, row after row */
} Image;

/* Keeps the memory of an image that already has this size. */
bool image_resize(Image *image, int width, int height, Error *error);
void image_release(Image *image);

/* The canvas is scaled to the image's width. */
void render_pixels(Typesetter *typesetter, const Canvas *canvas, Image *image);

/* A failure shows in ferror(file). */
void write_png(const Image *image, FILE *file);
bool save_png(const Image *image, const char *path, Error *error);

#endif
