/* The Export dialog: its pages, and the place to write to. */
#include "exporting.h"

#include <string.h>

static bool set_place(Ui *ui, const char *path, Error *error) {
    (void)error;
    field_set(&OWN(ui)->place, path);
    return true;
}

static void browse(Ui *ui, int64_t unused) {
    (void)unused;
    choose_file(ui, tr("Where to save"), TO_PICK, path_name(OWN(ui)->place.text), set_place);
}

static void choose_kind(Ui *ui, int64_t kind) {
    OWN(ui)->kind = (ExportKind)kind;
    /* A tree that no page could hold leaves only random ones. */
    if (kind == EXPORT_WORKSHEET && !OWN(ui)->sheet_count && !scene_is_small(ui->app.study->game))
        OWN(ui)->sheet_count = USUAL_SHEET_COUNT;
    OWN(ui)->place.text[0] = '\0';
    ui->widgets.complaint = (Error){0};
    suggest_place(ui);
}

static void draw(const Ui *ui) {
    static const char *const kinds[] = {MESSAGE("Frames"), MESSAGE("Worksheet and key"), NULL};
    const Exporting *exporting = OWN(ui);
    const bool sheets = exporting->kind == EXPORT_WORKSHEET;
    Box box = begin_dialog(ui, tr("Export"), 700, 8 * (BUTTON_HEIGHT + ROW_GAP) + 30);
    if (exporting->kind != EXPORT_PICTURE)
        place_choice(ui->page, next_row(&box), (Control){.id = "kind", .action = choose_kind},
                     kinds, (int)exporting->kind);
    (sheets ? place_sheet_choices : place_frame_choices)(ui, &box);
    Box place = captioned_row(ui->page, &box, tr("Place"));
    const Box button = cut_right(&place, 120);
    place_name_field(ui, place, "place", &exporting->place);
    ROW(ui->page, button, SPRING, {.id = "browse", .label = tr("Browse…"), .action = browse});
    Box corner = cut_right(&box, 130);
    ROW(ui->page, cut_bottom(&corner, BUTTON_HEIGHT), SPRING,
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

static void open_export(Ui *ui, int64_t kind) {
    if (commits_first(ui, open_export, kind))
        return;
    /* Nothing has been chosen before the first suggestion. */
    if (!OWN(ui)->suggested.text[0])
        OWN(ui)->sheet_seed = (uint64_t)option_named("seed")->usual;
    open_dialog(ui, &EXPORT_SCREEN);
    if (OWN(ui)->kind != (ExportKind)kind)
        choose_kind(ui, kind);
    suggest_place(ui);
}

static Control offer(const Ui *ui) {
    return (Control){.id = "exporting",
                     .argument = ui->mode->pictures ? EXPORT_PICTURE : EXPORT_FRAMES,
                     .label = tr("Export"),
                     .tip = tr("Slides, animations and worksheets"),
                     .keys = "X",
                     .action = open_export,
                     .disabled = ui->mode->hides_answers};
}

static Field *field(Ui *ui) {
    return &OWN(ui)->place;
}

const Screen EXPORT_SCREEN = {sizeof(Exporting), .offer = offer, .at_right = true,
                              .is_tool = true,   .draw = draw,   .field = field};
