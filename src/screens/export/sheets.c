/* The Export dialog's page for worksheets and their keys. */
#include "exporting.h"
#include "plyscope/search/exercises.h"
#include "plyscope/view/sheet.h"

#include <string.h>

typedef struct {
    Path sheet, key;
    uint64_t count, seed;
    Paper paper;
} Printing;

static bool print(void *data, const App *app, Progress progress, Error *error) {
    const Printing *set = data;
    const TreeHints hints = {.root = SIDE_UNSTATED};
    Options options = app_options_for_game(app, NULL, NULL);
    Studies studies = {0};
    Levels shape;
    options.method.seed = set->seed;
    const bool written =
        (set->count == 0 ||
         (suits_a_sheet(&options.method, error) &&
          parse_shape(app->random_tree.shape.text, &shape, error) &&
          make_exercises(&options, &shape, &hints, set->count, &studies, error))) &&
        app->host->exports->worksheets(set->count ? studies.items : &app->study,
                                       GREATER(set->count, 1), set->paper,
                                       set->count ? NULL : app_showing(app).title, set->sheet.text,
                                       set->key.text, progress, error);
    release_studies(&studies);
    return written;
}

static void printed(Ui *ui, void *data, const Error *failure) {
    const Printing *set = data;
    finish_export(ui, sentence("%s, %s", set->sheet.text, path_name(set->key.text)).text, failure);
}

void export_sheets(Ui *ui, int64_t unconfirmed) {
    const Exporting *exporting = OWN(ui);
    const Path sheet = chosen_path(ui, exporting->place.text);
    const Path key = path_ending(sheet.text, "-key.pdf");
    if (unconfirmed && (asks_before_replacing(ui, &sheet, export_sheets) ||
                        asks_before_replacing(ui, &key, export_sheets)))
        return;
    *(Printing *)submit_job(ui, print, printed, sizeof(Printing)) =
        (Printing){sheet, key, exporting->sheet_count, exporting->sheet_seed,
                   (Paper)exporting->choices[CHOICE_PAPER]};
}

typedef enum { SET_COUNT, SET_SHAPE, SET_SEED, SET_THIS_TREE } SetPart;

static bool set_part(Ui *ui, const char *text, Error *error) {
    Exporting *exporting = OWN(ui);
    Levels shape;
    if (exporting->part_asked != SET_SHAPE)
        return exporting->part_asked == SET_COUNT
                   ? read_whole("count", text, 1, MOST_SHEETS, &exporting->sheet_count, error)
                   : read_whole("seed", text, 0, MOST_SEED, &exporting->sheet_seed, error);
    if (!parse_shape(text, &shape, error))
        return false;
    ui->app.random_tree.shape = phrase("%s", text);
    return true;
}

static void ask_for_part(Ui *ui, int64_t part) {
    Exporting *exporting = OWN(ui);
    const Phrase texts[] = {
        count_text(exporting->sheet_count ? exporting->sheet_count : USUAL_SHEET_COUNT),
        ui->app.random_tree.shape, count_text(exporting->sheet_seed)};
    exporting->part_asked = (int)part;
    if (part == SET_THIS_TREE)
        exporting->sheet_count = 0;
    else
        ask(ui, tr("Random trees"), ui->widgets.pressed.control.tip, texts[part].text, set_part);
}

void place_sheet_choices(const Ui *ui, Box *box) {
    const uint64_t count = OWN(ui)->sheet_count;
    place_caption(ui->page, box, tr("Trees"), CAPTION_ROOM);
    FLOW(ui->page, box,
         {.id = "set",
          .argument = SET_THIS_TREE,
          .label = tr("this one"),
          .action = ask_for_part,
          .selected = count == 0},
         {.id = "set",
          .argument = SET_COUNT,
          .label = count ? phrase(tr("%s random"), count_text(count).text).text : tr("random…"),
          .tip = tr(command_option("worksheet", "count")->tip),
          .action = ask_for_part,
          .selected = count > 0},
         {.id = "set",
          .argument = SET_SHAPE,
          .label = phrase(tr("shape %s"), ui->app.random_tree.shape.text).text,
          .tip = tr(command_option("worksheet", "shape")->tip),
          .action = ask_for_part,
          .disabled = !count},
         {.id = "set",
          .argument = SET_SEED,
          .label = phrase(tr("seed %s"), count_text(OWN(ui)->sheet_seed).text).text,
          .tip = tr(option_named("seed")->tip),
          .action = ask_for_part,
          .disabled = !count});
    place_export_choice(ui, box, CHOICE_PAPER, NULL, choose_export, false);
}
