/* Makes one Cairo object, and forgets it if told to: surface, context or pdf. */
#include <cairo-pdf.h>
#include <string.h>

static void make(const char *forgotten) {
    cairo_surface_t *surface = strcmp(forgotten, "pdf") == 0
                                   ? cairo_pdf_surface_create_for_stream(NULL, NULL, 8, 8)
                                   : cairo_image_surface_create(CAIRO_FORMAT_A8, 8, 8);
    cairo_t *cairo = cairo_create(surface);
    if (strcmp(forgotten, "context") != 0)
        cairo_destroy(cairo);
    if (strcmp(forgotten, "surface") != 0 && strcmp(forgotten, "pdf") != 0)
        cairo_surface_destroy(surface);
}

int main(int count, char **words) {
    /* Several, as the last may still be seen on the stack. */
    for (int i = 0; i < 8; i++)
        make(count > 1 ? words[1] : "");
    return 0;
}
