/* Paints text in the page's exports. A browser gives no access to font files, so the browser itself
   draws the characters that the built-in fonts lack, as a mask called a stencil. */
#include "graphics/backends/outlines.h"
#include "graphics/backends/platform.h"
#include "plyscope/graphics/backends/browser.h"

#include <math.h>

bool FROM_SCRIPT(hasLetter)(uint32_t character);
double FROM_SCRIPT(measure)(const char *text);
void FROM_SCRIPT(stencil)(const char *text, bool backwards, double size, unsigned char *coverage,
                          int stride, int height);

/* The size of a stencil's type, in pixels. A stencil has a margin of half of that at each end. */
enum { STENCIL_SIZE = 96, STENCIL_HEIGHT = 2 * STENCIL_SIZE };
/* The baseline's distance from a stencil's top, in type sizes. painter.ts uses the same value. */
#define STENCIL_BASELINE 1.5

static double foreign_width(const TextRun *run) {
    return script_measure(run->text.text);
}

static void paint_foreign(cairo_t *cairo, const TextRun *run, Point baseline, double size) {
    cairo_surface_t *stencil = cairo_image_surface_create(
        CAIRO_FORMAT_A8, (int)ceil((foreign_width(run) + 1) * STENCIL_SIZE), STENCIL_HEIGHT);
    if (cairo_image_surface_get_data(stencil))
        script_stencil(run->text.text, run->backwards, STENCIL_SIZE,
                       cairo_image_surface_get_data(stencil),
                       cairo_image_surface_get_stride(stencil), STENCIL_HEIGHT);
    cairo_surface_mark_dirty(stencil);
    cairo_save(cairo);
    cairo_translate(cairo, baseline.x - size / 2, baseline.y - size * STENCIL_BASELINE);
    cairo_scale(cairo, size / STENCIL_SIZE, size / STENCIL_SIZE);
    cairo_mask_surface(cairo, stencil, 0, 0);
    cairo_restore(cairo);
    cairo_surface_destroy(stencil);
}

size_t borrow_face(Faces *faces, uint32_t character) {
    static const ForeignFonts browsers = {foreign_width, paint_foreign};
    if (!script_hasLetter(character))
        return FONT_TEXT;
    if (faces->all.count == faces->built_in)
        PUSH(faces->all, (Face){.foreign = &browsers});
    return faces->built_in;
}

struct Lettering {
    Outlines outlines;
};

Lettering *lettering_new(Faces *faces) {
    Lettering *lettering = allocate(1, sizeof *lettering);
    lettering->outlines.faces = faces;
    return lettering;
}

void lettering_free(Lettering *lettering) {
    outlines_release(&lettering->outlines);
    free(lettering);
}

void lettering_paint(Lettering *lettering, cairo_t *cairo, const TextRun *run, Point baseline,
                     double size) {
    outlines_paint(&lettering->outlines, cairo, run, baseline, size);
}
