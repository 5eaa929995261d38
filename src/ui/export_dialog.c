/* Exporting frames and worksheets from the window. */
#include "plyscope/export/slides.h"
#include "plyscope/export/worksheets.h"
#include "plyscope/search/exercises.h"
#include "state.h"

#include <string.h>

typedef enum { THIS_FRAME, THIS_NODE, THE_CUTOFFS, ALL_FRAMES, TYPED_FRAMES } Which;

static const int SIZES[][2] = {{1920, 1080}, {1024, 768}, {1280, 720}, {3840, 2160}};
static const int DELAYS[] = {700, 200, 1500, 3000};

static uint64_t frame_count(const Ui *ui, Frames *frames, Error *error) {
    const App *app = ui->app;
    const Trace *trace = app->study->trace;
    const Which which = (Which)ui->exporting.choices[CHOICE_WHICH];
    if (which == THIS_FRAME)
        PUSH(*frames, app->frame);
    else if (which == THIS_NODE)
        select_node_of(trace, app->frame, frames);
    else if (!select_frames(app->study,
                            which == TYPED_FRAMES ? ui->exporting.frames.text
                            : which == ALL_FRAMES ? "all"
                                                  : "cutoffs",
                            frames, error))
        return 0;
    return frames->count;
}

static void suggest_place(Ui *ui) {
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
        field_set(&exporting->place, (exporting->suggested = name).text);
}

static const char *const CHOICE_IDS[CHOICE_COUNT] = {"which", "format", "view",
                                                     "size",  "delay",  "paper"};

static bool set_frames(Ui *ui, const char *text, Error *error) {
    Frames frames = {0};
    const bool good = select_frames(ui->app->study, text, &frames, error);
    RELEASE(frames);
    if (good) {
        ui->exporting.frames = phrase("%s", text);
        ui->exporting.choices[CHOICE_WHICH] = TYPED_FRAMES;
        suggest_place(ui);
    }
    return good;
}

static void choose(Ui *ui, int64_t choice) {
    ui->complaint = (Error){0};
    if (same_text(ui->pressed.control.id, "which") && choice == TYPED_FRAMES) {
        ask(ui, tr("Which frames?"), tr("Numbers and ranges, such as 0-27, 98, last."),
            ui->exporting.frames.text, set_frames);
        return;
    }
    for (size_t i = 0; i < CHOICE_COUNT; i++)
        if (same_text(ui->pressed.control.id, CHOICE_IDS[i]))
            ui->exporting.choices[i] = (int)choice;
    suggest_place(ui);
}

static void place_choices(Ui *ui, Box *box, const char *caption, ExportChoice choice,
                          const char *const *labels, bool disabled) {
    place_choice(ui, captioned_row(ui, box, caption),
                 (Control){.id = CHOICE_IDS[choice], .action = choose, .disabled = disabled},
                 labels, ui->exporting.choices[choice]);
}

static void ask_to_go_on(Ui *ui, const Sentence *doubt, Action *action) {
    confirm(ui,
            (Confirmation){
                .title = tr("Go ahead?"), .text = *doubt, .yes = tr("Export"), .on_yes = action});
}

static void finish(Ui *ui, bool written, const char *place, const Error *error) {
    if (written) {
        close_dialog(ui, 0);
        app_notify(ui->app, sentence(tr("Saved %s"), place).text);
    } else {
        open_dialog(ui, export_dialog);
        ui->complaint = *error;
    }
}

static Sentence doubt_about(const Destination *destination, const Pictures *pictures) {
    const size_t files = destination_file_count(destination, pictures);
    Sentence doubt = {""};
    if (pictures->count > MANY_PICTURES)
        doubt = sentence(files > 1 ? tr("This will write %s files.")
                                   : tr("This will write %s pictures into one file."),
                         count_text(pictures->count).text);
    for (size_t i = 0; i < LESSER(files, MANY_PICTURES); i++) {
        if (path_kind(destination_file(destination, pictures, i).text) == PATH_FILE) {
            add_sentence(&doubt, sentence(tr("%s already exists."),
                                          destination_file(destination, pictures, i).text)
                                     .text);
            break;
        }
    }
    return doubt;
}

static void export_frames(Ui *ui, int64_t unconfirmed) {
    const App *app = ui->app;
    const int *choices = ui->exporting.choices;
    Destination destination = destination_of(chosen_path(ui, ui->exporting.place.text).text,
                                             (Format)choices[CHOICE_FORMAT]);
    Slides slides = {.study = app->study,
                     .view = destination.format == FORMAT_TEX ? VIEW_TREE
                                                              : (ViewKind)choices[CHOICE_VIEW],
                     .width = SIZES[choices[CHOICE_SIZE]][0],
                     .height = SIZES[choices[CHOICE_SIZE]][1],
                     .crops = true,
                     .delay = DELAYS[choices[CHOICE_DELAY]],
                     .theme = app->preferences.theme,
                     .whole = ui->pane.camera.whole,
                     .letters = app->preferences.letters};
    Error error;
    const bool compares = ui->exporting.kind == EXPORT_PICTURE && ui->mode == draw_comparison;
    const bool selected = compares || frame_count(ui, &slides.frames, &error) > 0;
    const Pictures pictures =
        compares   ? comparison_pictures(&ui->compared, slides.width, slides.height, slides.theme)
        : selected ? slides_pictures(&slides)
                   : (Pictures){0};
    const Sentence doubt =
        unconfirmed && selected ? doubt_about(&destination, &pictures) : (Sentence){""};
    if (doubt.text[0])
        ask_to_go_on(ui, &doubt, export_frames);
    else
        finish(ui, selected && export_pictures(&pictures, &destination, app->progress, &error),
               destination.path.text, &error);
    RELEASE(slides.frames);
}

static void export_sheets(Ui *ui, int64_t unconfirmed) {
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
        ask_to_go_on(ui, &doubt, export_sheets);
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
    finish(ui, written, sentence("%s, %s", sheet.text, path_name(key.text)).text, &error);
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
    const Phrase texts[] = {count_text(exporting->sheet_count ? exporting->sheet_count : 30),
                            ui->random_tree.shape, count_text(exporting->sheet_seed)};
    exporting->part_asked = (int)part;
    if (part == SET_THIS_TREE)
        exporting->sheet_count = 0;
    else
        ask(ui, tr("Random trees"), ui->pressed.control.tip, texts[part].text, set_part);
}

static void place_sheet_choices(Ui *ui, Box *box) {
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
    place_choices(ui, box, tr("Paper"), CHOICE_PAPER, papers, false);
}

static void place_frame_choices(Ui *ui, Box *box) {
    static const char *const which[] = {MESSAGE("this frame"),  MESSAGE("this node's"),
                                        MESSAGE("the cutoffs"), MESSAGE("all"),
                                        MESSAGE("some…"),       NULL};
    static const char *const formats[] = {"PNG", "SVG", "PDF", "GIF", "TikZ", NULL};
    static const char *const views[] = {MESSAGE("everything"), MESSAGE("the tree alone"), NULL};
    static const char *const sizes[] = {"1920×1080", "1024×768", "1280×720", "3840×2160", NULL};
    static const char *const delays[] = {"0.7 s", "0.2 s", "1.5 s", "3 s", NULL};
    const int format = ui->exporting.choices[CHOICE_FORMAT];
    const bool frames = ui->exporting.kind == EXPORT_FRAMES;
    if (frames)
        place_choices(ui, box, tr("Frames"), CHOICE_WHICH, which, false);
    place_choices(ui, box, tr("Format"), CHOICE_FORMAT, formats, false);
    if (frames)
        place_choices(ui, box, tr("Show"), CHOICE_VIEW, views, format == FORMAT_TEX);
    place_choices(ui, box, tr("Size"), CHOICE_SIZE, sizes, false);
    if (frames)
        place_choices(ui, box, tr("GIF delay"), CHOICE_DELAY, delays, format != FORMAT_GIF);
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
    ui->exporting.place.text[0] = '\0';
    ui->complaint = (Error){0};
    suggest_place(ui);
}

void export_dialog(Ui *ui) {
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
    place_field(ui, place, "place", &exporting->place);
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
