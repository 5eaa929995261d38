/* The Export dialog: its pages, and the place to write to. */
#include "exporting.h"

enum {
    DIALOG_WIDTH = 720,
    DIALOG_HEIGHT = 9 * ROW_PITCH + GAP_MEDIUM,
    WIDE_DIALOG_WIDTH = 960,
    BROWSE_ROOM = 120,
    EXPORT_ROOM = 130,
    EXPORT_WIDTH = 110,
    SMALL_COMPLAINT_HEIGHT = 96
};

static const struct {
    void (*place_choices)(const Ui *ui, Box *box);
    Action *write;
} PAGES[] = {[EXPORT_FRAMES] = {place_frame_choices, export_frames},
             [EXPORT_WORKSHEET] = {place_sheet_choices, export_sheets},
             [EXPORT_PAGE] = {place_page_choices, export_web_page},
             [EXPORT_PICTURE] = {place_frame_choices, export_frames}};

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
    /* A mode with a picture of its own has that in place of the frames. */
    OWN(ui)->kind = kind == EXPORT_FRAMES && ui->mode->pictures ? EXPORT_PICTURE : (ExportKind)kind;
    /* A tree too large for a sheet cannot be used, so start with random trees. */
    if (kind == EXPORT_WORKSHEET && !OWN(ui)->sheet_count &&
        !scene_is_small(ui->workspace.study->game))
        OWN(ui)->sheet_count = USUAL_SHEET_COUNT;
    OWN(ui)->place.text[0] = '\0';
    ui->widgets.complaint = (Error){0};
    suggest_content(ui);
    suggest_place(ui);
}

static void open_export(Ui *ui, int64_t kind) {
    if (commits_first(ui, open_export, kind))
        return;
    /* `suggested` is empty only on the first opening, when the seed needs its default. */
    if (!OWN(ui)->suggested.text[0])
        OWN(ui)->sheet_seed = (uint64_t)option_named("seed")->usual;
    follow_screen(ui);
    open_dialog(ui, &EXPORT_SCREEN);
    if (OWN(ui)->kind != (ExportKind)kind)
        choose_kind(ui, kind);
    suggest_place(ui);
}

static void write_export(Ui *ui, int64_t consent) {
    PAGES[OWN(ui)->kind].write(ui, consent);
}

static bool has_folders(const Ui *ui) {
    return ui->host->files->list != NULL;
}

static bool has_place(const Ui *ui) {
    return OWN(ui)->place.text[0] != '\0';
}

static void adjust_kind(const Ui *ui, Control *control) {
    if (ui->mode->pictures)
        control->argument = EXPORT_PICTURE;
}

static const ScreenCommand COMMANDS[] = {
    {"exporting", EXPORT_FRAMES, "X", MESSAGE("Export"),
     MESSAGE("Slides, animations, worksheets and web pages"), .action = open_export,
     .enabled = may_show_answers, .adjust = adjust_kind, .help = HELP_OUTPUT,
     .scope = SCOPE_TOOLBAR},
    {"browse", .label = MESSAGE("Browse…"), .action = browse, .available = has_folders},
    {"export", UNCONFIRMED, "Return", MESSAGE("Export"), .action = write_export,
     .enabled = has_place, .style = STYLE_PRIMARY, .width = EXPORT_WIDTH},
    END_OF_COMMANDS,
};

static const SharedCommands SHARED[] = {
    {.commands = SHEET_COMMANDS}, {.commands = ROSTER_COMMANDS}, {0}};

static void place_destination(const Ui *ui, Box *box) {
    place_caption(ui->page, box, has_folders(ui) ? tr("Save as") : tr("File name"), CAPTION_ROOM);
    Box place = next_row(ui->page, box);
    const Box button = cut_right(&place, has_folders(ui) ? BROWSE_ROOM : 0);
    place_name_field(ui, place, "place", &OWN(ui)->place);
    ROW(ui->page, button, SPRING, button_for(ui, COMMANDS, "browse"));
}

static void place_foot(const Ui *ui, Box box) {
    Box corner = cut_right(&box, EXPORT_ROOM);
    FOOT(ui->page, &corner, BUTTON_HEIGHT, SPRING, button_for(ui, COMMANDS, "export"));
    /* Beside the button, where it cannot be scrolled away. */
    Box note = box;
    if (is_compact(ui))
        note = cut_bottom(&box, ui->widgets.complaint.fault ? SMALL_COMPLAINT_HEIGHT : FINGER);
    if (has_folders(ui))
        draw_complaint(ui, note, chosen_path(ui, OWN(ui)->place.text).text);
    else
        draw_complaint(ui, note, tr("The file goes to your downloads."));
}

static void draw(const Ui *ui) {
    const char *const kinds[] = {ui->mode->pictures ? MESSAGE("Picture") : MESSAGE("Frames"),
                                 MESSAGE("Worksheet and key"), MESSAGE("Web page"), NULL};
    const Exporting *exporting = OWN(ui);
    Point size = {DIALOG_WIDTH, DIALOG_HEIGHT};
    if (exporting->kind == EXPORT_WORKSHEET && exporting->shows_more)
        size = (Point){WIDE_DIALOG_WIDTH, DIALOG_HEIGHT + ROW_PITCH};
    Box box = begin_dialog(ui, tr("Export"), size.x, size.y);
    flow_choice(ui->page, &box, (Control){.id = "kind", .action = choose_kind}, kinds,
                exporting->kind == EXPORT_PICTURE ? EXPORT_FRAMES : (int)exporting->kind);
    PAGES[exporting->kind].place_choices(ui, &box);
    place_destination(ui, &box);
    place_foot(ui, box);
}

static Field *field(Ui *ui) {
    return &OWN(ui)->place;
}

static void release(Ui *ui) {
    release_texts(&OWN(ui)->names);
}

const Screen EXPORT_SCREEN = {sizeof(Exporting),  COMMANDS,        SHARED,
                              .at_right = true,   .is_tool = true, .draw = draw,
                              .release = release, .field = field,  .takes_file = take_roster};
