/* SVG and PDF, through Cairo. */
#include "plyscope/render/vector.h"

#include "lettering.h"
#include "shapes.h"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

/* Cairo 1.16 loses a few hundred bytes as it embeds a CJK font. Only that one call is let off, so
   that a Cairo object which we forget is still found. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define EXCUSING_LEAKS(call) (__lsan_disable(), call, __lsan_enable())
#else
#define EXCUSING_LEAKS(call) call
#endif

typedef struct {
    Faces *faces;
    ARRAY(cairo_font_face_t *) fonts; /* by face; NULL until used */
} Outlines;

/* Cairo keeps a font in its cache for as long as it likes, so each owns all that it needs. */
typedef struct {
    FT_Library library;
    hb_blob_t *file;
} FontOwner;

static void release_owner(void *context) {
    FontOwner *owner = context;
    FT_Done_FreeType(owner->library);
    hb_blob_destroy(owner->file);
    free(owner);
}

static cairo_font_face_t *open_font(const Face *face) {
    static const cairo_user_data_key_t key;
    FontOwner *owner = allocate(1, sizeof *owner);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(face->file, &size);
    FT_Face outlines = NULL;
    owner->file = hb_blob_reference(face->file);
    if (FT_Init_FreeType(&owner->library) ||
        FT_New_Memory_Face(owner->library, (const FT_Byte *)bytes, size, face->index, &outlines))
        out_of_memory();
    cairo_font_face_t *font = cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(font, &key, owner, release_owner);
    return font;
}

static cairo_font_face_t *font_for(Outlines *outlines, size_t face) {
    while (outlines->fonts.count <= face)
        PUSH(outlines->fonts, NULL);
    if (!outlines->fonts.items[face])
        outlines->fonts.items[face] = open_font(&outlines->faces->all.items[face]);
    return outlines->fonts.items[face];
}

static void release_outlines(Outlines *outlines) {
    for (size_t i = 0; i < outlines->fonts.count; i++)
        cairo_font_face_destroy(outlines->fonts.items[i]);
    RELEASE(outlines->fonts);
}

/* Which bytes each group of glyphs stands for: this is what makes a PDF's text selectable. */
static int find_clusters(const Run *run, const hb_glyph_info_t *glyphs, unsigned count,
                         cairo_text_cluster_t *clusters) {
    int used = 0;
    unsigned start = 0;
    for (unsigned i = 0; i < count; i++) {
        const unsigned next = i + 1 < count ? glyphs[run->backwards ? count - i - 2 : i + 1].cluster
                                            : (unsigned)strlen(run->text.text);
        clusters[used].num_glyphs++;
        if (next > start) {
            clusters[used++].num_bytes = (int)(next - start);
            start = next;
        }
    }
    return used;
}

static double show_run(cairo_t *cairo, Outlines *outlines, const Run *run, Point at, double size) {
    hb_buffer_t *shaped = faces_shape(outlines->faces, run);
    unsigned count = 0;
    const hb_glyph_info_t *found = hb_buffer_get_glyph_infos(shaped, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(shaped, NULL);
    cairo_glyph_t *glyphs = allocate(count, sizeof *glyphs);
    cairo_text_cluster_t *clusters = allocate(count, sizeof *clusters);
    for (unsigned i = 0; i < count; i++) {
        glyphs[i] = (cairo_glyph_t){found[i].codepoint, at.x + places[i].x_offset * size / 1000,
                                    at.y - places[i].y_offset * size / 1000};
        at.x += places[i].x_advance * size / 1000;
    }
    cairo_set_font_face(cairo, font_for(outlines, run->face));
    cairo_set_font_size(cairo, size);
    if (count > 0)
        cairo_show_text_glyphs(cairo, run->text.text, -1, glyphs, (int)count, clusters,
                               find_clusters(run, found, count, clusters),
                               run->backwards ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
    free(glyphs);
    free(clusters);
    hb_buffer_destroy(shaped);
    return at.x;
}

static void paint_vectors(cairo_t *cairo, Outlines *outlines, const Canvas *canvas, double scale) {
    cairo_reset_clip(cairo);
    set_color(cairo, canvas->theme->page);
    cairo_paint(cairo);
    for (const Item *item = canvas->items.items; item < canvas->items.items + canvas->items.count;
         item++) {
        if (item->kind != ITEM_TEXT) {
            paint_shape(cairo, canvas, item, scale, false);
            continue;
        }
        Point at = {item->box.x * scale, item_baseline(item) * scale};
        set_color(cairo, item->paint.fill);
        const Runs *runs = faces_split(outlines->faces, item->font, item_text(canvas, item));
        for (size_t i = 0; i < runs->count; i++)
            at.x = show_run(cairo, outlines, &runs->items[i], at, item->size * scale);
    }
}

static cairo_status_t write_to_buffer(void *buffer, const unsigned char *bytes, unsigned count) {
    buffer_append(buffer, (const char *)bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t write_to_file(void *file, const unsigned char *bytes, unsigned count) {
    fwrite(bytes, 1, count, file);
    return CAIRO_STATUS_SUCCESS;
}

/* Cairo writes letters as outlines, which look the same everywhere. Invisible text over them
   keeps the words searchable and selectable. */
static void write_svg_words(const Canvas *canvas, double scale, FILE *file) {
    fputs("<g fill-opacity=\"0\" font-family=\"Inter, sans-serif\" xml:space=\"preserve\">\n",
          file);
    for (const Item *item = canvas->items.items; item < canvas->items.items + canvas->items.count;
         item++) {
        if (item->kind != ITEM_TEXT)
            continue;
        fprintf(file, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" textLength=\"%.1f\">",
                item->box.x * scale, item_baseline(item) * scale, item->size * scale,
                item->box.w * scale);
        for (const char *at = item_text(canvas, item); *at; at++)
            fputs(*at == '<'   ? "&lt;"
                  : *at == '>' ? "&gt;"
                  : *at == '&' ? "&amp;"
                               : (const char[]){*at, 0},
                  file);
        fputs("</text>\n", file);
    }
    fputs("</g>\n", file);
}

void write_svg(Typesetter *typesetter, const Canvas *canvas, int width, int height, FILE *file) {
    Buffer svg = {0};
    Outlines outlines = {.faces = typesetter_faces(typesetter)};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(write_to_buffer, &svg, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_t *cairo = cairo_create(surface);
    paint_vectors(cairo, &outlines, canvas, width / canvas->width);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    release_outlines(&outlines);
    const char *closing = strstr(buffer_text(&svg), "</svg>");
    if (!closing)
        out_of_memory();
    fwrite(svg.items, 1, (size_t)(closing - svg.items), file);
    write_svg_words(canvas, width / canvas->width, file);
    fputs(closing, file);
    RELEASE(svg);
}

struct Pdf {
    cairo_surface_t *surface;
    cairo_t *cairo;
    Outlines outlines;
    Point page;
};

Pdf *pdf_begin(Typesetter *typesetter, Point page, FILE *file) {
    Pdf *pdf = allocate(1, sizeof *pdf);
    pdf->surface = cairo_pdf_surface_create_for_stream(write_to_file, file, page.x, page.y);
    /* With no date, the same command gives the same bytes. */
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "plyscope");
    pdf->cairo = cairo_create(pdf->surface);
    pdf->outlines.faces = typesetter_faces(typesetter);
    pdf->page = page;
    return pdf;
}

void pdf_add_page(Pdf *pdf, const Canvas *canvas) {
    paint_vectors(pdf->cairo, &pdf->outlines, canvas, pdf->page.x / canvas->width);
    cairo_show_page(pdf->cairo);
}

bool pdf_finish(Pdf *pdf, Error *error) {
    cairo_status_t status = cairo_status(pdf->cairo);
    cairo_destroy(pdf->cairo);
    EXCUSING_LEAKS(cairo_surface_finish(pdf->surface));
    status = status ? status : cairo_surface_status(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    release_outlines(&pdf->outlines);
    free(pdf);
    return status == CAIRO_STATUS_SUCCESS ||
           FAIL_SYSTEM(error, "cannot make the PDF: %s", cairo_status_to_string(status));
}
