/* The typefaces: those compiled in, and the system's for characters that they lack. */
#ifndef PLYSCOPE_RENDER_FACES_H
#define PLYSCOPE_RENDER_FACES_H

#include "plyscope/draw/canvas.h"

#include <hb.h>

typedef struct {
    hb_blob_t *file;
    unsigned index; /* within a collection */
    hb_font_t *font;
    char *path; /* NULL if compiled in */
} Face;

typedef struct {
    uint32_t character;
    size_t face;
} Borrowed;

/* The first FONT_COUNT faces are the Fonts themselves. */
typedef struct {
    ARRAY(Face) all;
    size_t built_in;
    ARRAY(Borrowed) borrowed;
} Faces;

/* A stretch of text in one face and one direction. */
typedef struct {
    size_t face;
    hb_script_t script;
    bool backwards;
    Sentence text;
} Run;

void faces_open(Faces *faces);
void faces_close(Faces *faces);
bool faces_build_in(const Faces *faces, uint32_t character);

/* Takes the next run off the front of `*text`. */
Run faces_next_run(Faces *faces, Font font, const char **text);

/* The run's glyphs and advances, in thousandths of the type size; the caller destroys it. */
hb_buffer_t *faces_shape(const Faces *faces, const Run *run);
double faces_run_width(const Faces *faces, const Run *run);

#endif
