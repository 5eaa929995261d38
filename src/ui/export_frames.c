/* The Export dialog's page for frames, and for the comparison's picture. */
#include "exporting.h"
#include "plyscope/export/slides.h"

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

void ask_which_frames(Ui *ui) {
    ask(ui, tr("Which frames?"), tr("Numbers and ranges, such as 0-27, 98, last."),
        ui->exporting.frames.text, set_frames);
}

static Sentence doubt_about(const Destination *destination, const Pictures *pictures,
                            bool *replaces) {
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
            *replaces = true;
            break;
        }
    }
    return doubt;
}

void export_frames(Ui *ui, int64_t unconfirmed) {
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
    bool replaces = false;
    const Sentence doubt =
        unconfirmed && selected ? doubt_about(&destination, &pictures, &replaces) : (Sentence){""};
    if (doubt.text[0])
        ask_to_go_on(ui, &doubt, replaces, export_frames);
    else
        finish_export(ui,
                      selected && export_pictures(&pictures, &destination, app->progress, &error),
                      destination.path.text, &error);
    RELEASE(slides.frames);
}

void place_frame_choices(Ui *ui, Box *box) {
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
        place_export_choice(ui, box, tr("Frames"), CHOICE_WHICH, which, false);
    place_export_choice(ui, box, tr("Format"), CHOICE_FORMAT, formats, false);
    if (frames)
        place_export_choice(ui, box, tr("Show"), CHOICE_VIEW, views, format == FORMAT_TEX);
    place_export_choice(ui, box, tr("Size"), CHOICE_SIZE, sizes, false);
    if (frames)
        place_export_choice(ui, box, tr("GIF delay"), CHOICE_DELAY, delays, format != FORMAT_GIF);
}
