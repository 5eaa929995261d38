/* Writes a set of worksheets and their key, on upright or sideways pages as suits their trees. */
#include "plyscope/teaching/homework/printing/pdf.h"

#include "plyscope/base/file.h"
#include "plyscope/graphics/backends/typesetter.h"
#include "plyscope/view/export/export.h"

#include <math.h>

#define COMFORTABLE_SCALE 0.8
#define LEAST_SCALE 0.42

const Point PAPER_SIZES[] = {[PAPER_A4] = {595.276, 841.89}, [PAPER_LETTER] = {612, 792}};

typedef struct {
    const Worksheets *set;
    bool is_key;
} SheetPrinter;

static void paint_page(const void *context, size_t index, Canvas *canvas) {
    const SheetPrinter *printer = context;
    const Study *study = printer->set->studies[index];
    SheetPage page = printer->set->pages[index];
    page.is_key = printer->is_key;
    paint_worksheet(canvas, study->game, study->trace, &page);
}

/* The smallest scale at which any of the set's trees would be drawn on this page. */
static double scale_on(Point page, const Worksheets *set) {
    Typesetter *typesetter = typesetter_new();
    Canvas canvas = {0};
    canvas_begin(&canvas, page.x / POINTS_PER_UNIT, page.y / POINTS_PER_UNIT, &SHEET_THEME,
                 typesetter_measurer(typesetter));
    double scale = VALUE_INFINITY;
    for (size_t i = 0; i < set->count; i++)
        scale = fmin(scale, worksheet_scale(&canvas, set->studies[i]->game, set->studies[i]->trace,
                                            &set->pages[i]));
    canvas_release(&canvas);
    typesetter_free(typesetter);
    return scale;
}

/* Upright, unless the tree would be small and is larger sideways. */
static bool choose_page(const Worksheets *set, Point *page, Error *error) {
    const Point upright = PAPER_SIZES[set->paper];
    const Point sideways = {upright.y, upright.x};
    const double upright_scale = scale_on(upright, set);
    const double sideways_scale = scale_on(sideways, set);
    const bool stays_upright =
        upright_scale >= COMFORTABLE_SCALE || upright_scale >= sideways_scale;
    *page = stays_upright ? upright : sideways;
    return fmax(upright_scale, sideways_scale) >= LEAST_SCALE ||
           FAIL(error, "this tree is too large to fill in on one page; choose a later position, a "
                       "smaller {--depth} or {--shape}, or random trees with {--count}");
}

static bool is_pdf(const char *path) {
    return path_is_stream(path) || same_ignoring_case(path_extension(path), ".pdf");
}

static bool check_paths(const Worksheets *set, Error *error) {
    if (set->sheet && !is_pdf(set->sheet))
        return FAIL(error, "worksheets are PDFs or a page, so %s should end in .pdf or .html",
                    set->sheet);
    if (set->key && !set->table && !is_pdf(set->key))
        return FAIL(error, "a key is a PDF or a table, so %s should end in .pdf, .csv or .json",
                    set->key);
    if (set->sheet && set->key &&
        same_text(path_resolve(set->sheet).text, path_resolve(set->key).text))
        return FAIL(error, "the sheet and the key are both %s; give each its own name", set->sheet);
    return true;
}

static bool write_pdf(const Worksheets *set, bool is_key, Point page, FILE *file, Progress progress,
                      Error *error) {
    const SheetPrinter printer = {set, is_key};
    const Pictures pictures = {.count = set->count,
                               .theme = &SHEET_THEME,
                               .page = page,
                               .units = {page.x / POINTS_PER_UNIT, page.y / POINTS_PER_UNIT},
                               .paint = paint_page,
                               .context = &printer};
    return write_pages(&pictures, FORMAT_PDF, file, progress, error);
}

static bool write_output(const Worksheets *set, bool is_key, Point page, Output *output,
                         Progress progress, Error *error) {
    if (!output_open(output, is_key ? set->key : set->sheet, error))
        return false;
    if (is_key && set->table)
        fputs(set->table, output->file);
    else if (!write_pdf(set, is_key, page, output->file, progress, error))
        return false;
    return output_flush(output, error);
}

bool export_worksheets(const Worksheets *set, Progress progress, Error *error) {
    Point page;
    if (!check_paths(set, error) || !choose_page(set, &page, error))
        return false;
    Output sheet = {0};
    Output key = {0};
    bool good = true;
    if (set->sheet)
        good = write_output(set, false, page, &sheet, progress, error);
    if (good && set->key)
        good = write_output(set, true, page, &key, progress, error);
    /* Neither file gets its final name until both have been written. */
    if (set->sheet)
        good = output_settle(&sheet, good, error);
    if (set->key)
        good = output_settle(&key, good, error);
    return good;
}
