/* The Export dialog: its pages, their choices, and the place to write to. */
#include "exporting.h"
#include "plyscope/export/pictures.h"

#include <string.h>

static Screen export_dialog;

/* "frames.pdf", or else "frames-2.pdf" and so on. */
static Phrase unused_name(const Ui *ui, Phrase name) {
    const char *ending = path_extension(name.text);
    const int stem = (int)(strlen(name.text) - strlen(ending));
    Phrase tried = name;
    for (int number = 2;
         number < 1000 && path_kind(chosen_path(ui, tried.text).text) != PATH_MISSING; number++)
        tried = phrase("%.*s-%d%s", stem, name.text, number, ending);
    return tried;
}

void suggest_place(Ui *ui) {
    Exporting *exporting = &ui->exporting;
    const Format format = (Format)exporting->choices[CHOICE_FORMAT];
    const bool single = exporting->choices[CHOICE_WHICH] == THIS_FRAME;
    Phrase name = single ? phrase("frame-%06u.%s", ui->app->frame, FORMAT_NAMES[format])
                  : format_has_pages(format) ? phrase("frames.%s", FORMAT_NAMES[format])
                                             : phrase("frames");
    if (exporting->kind == EXPORT_WORKSHEET)
        name = phrase("worksheet.pdf");
    else if (exporting->kind == EXPORT_PICTURE)
        name = phrase("comparison.%s", FORMAT_NAMES[format]);
    /* A place of the user's own choosing keeps its name, and follows only the format. */
    const char *typed = exporting->place.text;
    if (typed[0] && !same_text(typed, exporting->suggested.text))
        field_set(&exporting->place,
                  sentence("%.*s%s", (int)(strlen(typed) - strlen(path_extension(typed))), typed,
                           path_extension(name.text))
                      .text);
    else
        field_set(&exporting->place, (exporting->suggested = unused_name(ui, name)).text);
}

static const char *const CHOICE_IDS[CHOICE_COUNT] = {"which", "format", "view",
                                                     "size",  "delay",  "paper"};

static void choose(Ui *ui, int64_t choice) {
    ui->complaint = (Error){0};
    if (same_text(ui->pressed.control.id, "which") && choice == TYPED_FRAMES) {
        ask_which_frames(ui);
        return;
    }
    for (size_t i = 0; i < CHOICE_COUNT; i++)
        if (same_text(ui->pressed.control.id, CHOICE_IDS[i]))
            ui->exporting.choices[i] = (int)choice;
    suggest_place(ui);
}

void place_export_choice(Ui *ui, Box *box, const char *caption, ExportChoice choice,
                         const char *const *labels, bool disabled) {
    place_choice(ui, captioned_row(ui, box, caption),
                 (Control){.id = CHOICE_IDS[choice], .action = choose, .disabled = disabled},
                 labels, ui->exporting.choices[choice]);
}

void ask_to_go_on(Ui *ui, const Sentence *doubt, bool replaces, Action *action) {
    confirm(ui, (Confirmation){.title = replaces ? tr("Replace the file?") : tr("Go ahead?"),
                               .text = *doubt,
                               .yes = replaces ? tr("Replace") : tr("Export"),
                               .on_yes = action});
}

void finish_export(Ui *ui, bool written, const char *place, const Error *error) {
    if (written) {
        close_dialog(ui, 0);
        app_notify_saved(ui->app, place);
    } else {
        open_dialog(ui, export_dialog);
        ui->complaint = *error;
    }
}

static bool set_place(Ui *ui, const char *path, Error *error) {
    (void)error;
    field_set(&ui->exporting.place, path);
    return true;
}

static void browse(Ui *ui, int64_t unused) {
    (void)unused;
    choose_file(ui, tr("Where to save"), TO_PICK, path_name(ui->exporting.place.text), set_place);
}

static void choose_kind(Ui *ui, int64_t kind) {
    ui->exporting.kind = (ExportKind)kind;
    /* A tree that no page could hold leaves only random ones. */
    if (kind == EXPORT_WORKSHEET && !ui->exporting.sheet_count &&
        !scene_is_small(ui->app->study->game))
        ui->exporting.sheet_count = USUAL_SHEET_COUNT;
    ui->exporting.place.text[0] = '\0';
    ui->complaint = (Error){0};
    suggest_place(ui);
}

static void export_dialog(Ui *ui) {
    static const char *const kinds[] = {MESSAGE("Frames"), MESSAGE("Worksheet and key"), NULL};
    Exporting *exporting = &ui->exporting;
    const bool sheets = exporting->kind == EXPORT_WORKSHEET;
    Box box = begin_dialog(ui, tr("Export"), 700, 8 * (BUTTON_HEIGHT + ROW_GAP) + 30);
    if (exporting->kind != EXPORT_PICTURE)
        place_choice(ui, next_row(&box), (Control){.id = "kind", .action = choose_kind}, kinds,
                     (int)exporting->kind);
    (sheets ? place_sheet_choices : place_frame_choices)(ui, &box);
    Box place = captioned_row(ui, &box, tr("Place"));
    const Box button = cut_right(&place, 120);
    place_name_field(ui, place, "place", &exporting->place);
    ROW(ui, button, SPRING, {.id = "browse", .label = tr("Browse…"), .action = browse});
    Box corner = cut_right(&box, 130);
    ROW(ui, cut_bottom(&corner, BUTTON_HEIGHT), SPRING,
        {.id = "export",
         .argument = 1,
         .label = tr("Export"),
         .keys = "Return",
         .action = sheets ? export_sheets : export_frames,
         .style = STYLE_PRIMARY,
         .disabled = !exporting->place.text[0],
         .width = 110});
    draw_complaint(ui, box, chosen_path(ui, exporting->place.text).text);
}

void open_export(Ui *ui, int64_t kind) {
    if (!commit_typing(ui))
        return;
    open_dialog(ui, export_dialog);
    if (ui->exporting.kind != (ExportKind)kind)
        choose_kind(ui, kind);
    suggest_place(ui);
}
