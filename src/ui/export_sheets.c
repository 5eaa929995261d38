/* The Export dialog's page for worksheets and their keys. */
#include "exporting.h"
#include "plyscope/export/worksheets.h"
#include "plyscope/search/exercises.h"

#include <string.h>

void export_sheets(Ui *ui, int64_t unconfirmed) {
    App *app = ui->app;
    const Exporting *exporting = &ui->exporting;
    const Path sheet = chosen_path(ui, exporting->place.text);
    const Path key = path_join(
        "", sentence("%.*s-key.pdf", (int)(strlen(sheet.text) - strlen(path_extension(sheet.text))),
                     sheet.text)
                .text);
    const Path *existing = path_kind(sheet.text) == PATH_FILE ? &sheet
                           : path_kind(key.text) == PATH_FILE ? &key
                                                              : NULL;
    if (existing && unconfirmed) {
        const Sentence doubt = sentence(tr("%s already exists."), existing->text);
        ask_to_go_on(ui, &doubt, true, export_sheets);
        return;
    }
    Options options = app_options_for_game(app, NULL, NULL);
    Studies studies = {0};
    Levels shape;
    Error error;
    const size_t count = exporting->sheet_count;
    options.method.seed = exporting->sheet_seed;
    const bool written =
        (count == 0 || (suits_a_sheet(&options.method, &error) &&
                        parse_shape(ui->random_tree.shape.text, &shape, &error) &&
                        make_exercises(&options, &shape, count, &studies, &error))) &&
        export_worksheets(count ? studies.items : &app->study, GREATER(count, 1),
                          (Paper)exporting->choices[CHOICE_PAPER], sheet.text, key.text,
                          app->progress, &error);
    release_studies(&studies);
    finish_export(ui, written, sentence("%s, %s", sheet.text, path_name(key.text)).text, &error);
}

typedef enum { SET_COUNT, SET_SHAPE, SET_SEED, SET_THIS_TREE } SetPart;

static bool set_part(Ui *ui, const char *text, Error *error) {
    Exporting *exporting = &ui->exporting;
    Levels shape;
    if (exporting->part_asked != SET_SHAPE)
        return exporting->part_asked == SET_COUNT
                   ? read_whole("count", text, 1, MOST_SHEETS, &exporting->sheet_count, error)
                   : read_whole("seed", text, 0, MOST_SEED, &exporting->sheet_seed, error);
    if (!parse_shape(text, &shape, error))
        return false;
    ui->random_tree.shape = phrase("%s", text);
    return true;
}

static void ask_for_part(Ui *ui, int64_t part) {
    Exporting *exporting = &ui->exporting;
    const Phrase texts[] = {
        count_text(exporting->sheet_count ? exporting->sheet_count : USUAL_SHEET_COUNT),
        ui->random_tree.shape, count_text(exporting->sheet_seed)};
    exporting->part_asked = (int)part;
    if (part == SET_THIS_TREE)
        exporting->sheet_count = 0;
    else
        ask(ui, tr("Random trees"), ui->pressed.control.tip, texts[part].text, set_part);
}

void place_sheet_choices(Ui *ui, Box *box) {
    static const char *const papers[] = {"A4", "Letter", NULL};
    const uint64_t count = ui->exporting.sheet_count;
    ROW(ui, captioned_row(ui, box, tr("Trees")),
        {.id = "set",
         .argument = SET_THIS_TREE,
         .label = tr("this one"),
         .action = ask_for_part,
         .selected = count == 0},
        {.id = "set",
         .argument = SET_COUNT,
         .label = count ? phrase(tr("%s random"), count_text(count).text).text : tr("random…"),
         .tip = tr("How many different sheets"),
         .action = ask_for_part,
         .selected = count > 0},
        {.id = "set",
         .argument = SET_SHAPE,
         .label = phrase(tr("shape %s"), ui->random_tree.shape.text).text,
         .tip = tr("The number of children at each level"),
         .action = ask_for_part,
         .disabled = !count},
        {.id = "set",
         .argument = SET_SEED,
         .label = phrase(tr("seed %s"), count_text(ui->exporting.sheet_seed).text).text,
         .tip = tr("The same seed repeats the same random choices"),
         .action = ask_for_part,
         .disabled = !count});
    place_export_choice(ui, box, tr("Paper"), CHOICE_PAPER, papers, false);
}
