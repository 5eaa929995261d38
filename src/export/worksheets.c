#include "plyscope/export/export.h"

#include "plyscope/base/file.h"
#include "plyscope/view/sheet.h"
#include "writers.h"

#define POINTS_PER_UNIT 0.75
#define COMFORTABLE_SCALE 0.8
#define LEAST_SCALE 0.42

typedef struct {
    Study *const *studies;
    size_t count;
    const char *title;
    bool is_key;
} Set;

static void paint(const void *context, size_t index, Canvas *canvas) {
    const Set *set = context;
    paint_worksheet(canvas, set->studies[index]->game, set->studies[index]->trace,
                    (SheetPage){set->count > 1 ? (int)index + 1 : 0, set->is_key, set->title});
}

static double scale_on(Point page, const Study *study) {
    Typesetter *typesetter = typesetter_new();
    Canvas canvas = {0};
    canvas_begin(&canvas, page.x / POINTS_PER_UNIT, page.y / POINTS_PER_UNIT, &THEMES[THEME_PRINT],
                 typesetter_measurer(typesetter));
    const double scale = worksheet_scale(&canvas, study->game, study->trace);
    canvas_release(&canvas);
    typesetter_free(typesetter);
    return scale;
}

/* Upright, unless the tree would be small and is larger sideways. */
static bool choose_page(Paper paper, const Study *study, Point *page, Error *error) {
    const Point upright = paper == PAPER_A4 ? (Point){595.276, 841.89} : (Point){612, 792};
    const Point sideways = {upright.y, upright.x};
    const double upright_scale = scale_on(upright, study);
    const double sideways_scale = scale_on(sideways, study);
    *page =
        upright_scale >= COMFORTABLE_SCALE || upright_scale >= sideways_scale ? upright : sideways;
    return fmax(upright_scale, sideways_scale) >= LEAST_SCALE ||
           FAIL(error, "this tree is too large to fill in on one page; choose a later position, a "
                       "smaller {--depth} or {--shape}, or random trees with {--count}");
}

static bool check_paths(const char *sheet, const char *key, Error *error) {
    const char *const paths[] = {sheet, key};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (paths[i] && !path_is_stream(paths[i]) &&
            !same_ignoring_case(path_extension(paths[i]), ".pdf"))
            return FAIL(error, "worksheets are PDFs, so %s should end in .pdf", paths[i]);
    if (key && same_text(path_resolve(sheet).text, path_resolve(key).text))
        return FAIL(error, "the sheet and the key are both %s; give each its own name", sheet);
    return true;
}

bool export_worksheets(Study *const *studies, size_t count, Paper paper, const char *title,
                       const char *sheet, const char *key, Progress progress, Error *error) {
    Set set = {studies, count, title, false};
    Pictures pictures = {
        .count = count, .theme = &THEMES[THEME_PRINT], .paint = paint, .context = &set};
    if (!check_paths(sheet, key, error) || !suits_a_sheet(&studies[0]->trace->method, error) ||
        !choose_page(paper, studies[0], &pictures.page, error))
        return false;
    pictures.units = (Point){pictures.page.x / POINTS_PER_UNIT, pictures.page.y / POINTS_PER_UNIT};
    Output outputs[2] = {0};
    const size_t files = key ? 2 : 1;
    bool good = true;
    for (size_t i = 0; good && i < files; i++) {
        set.is_key = i == 1;
        good = output_open(&outputs[i], i ? key : sheet, error) &&
               write_pages(&pictures, FORMAT_PDF, outputs[i].file, progress, error) &&
               output_flush(&outputs[i], error);
    }
    for (size_t i = 0; i < files; i++)
        good = output_settle(&outputs[i], good, error);
    return good;
}
