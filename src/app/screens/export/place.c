/* What the Export dialog's pages share: rows of choices, the suggested file name, confirming, and
   reporting the result. */
#include "exporting.h"

#include <string.h>

enum { MOST_NAMES_TRIED = 1000 };

static const struct {
    const char *id, *command, *option;
    const char *label; /* where no option has one */
} ROWS[CHOICE_COUNT] = {
    [CHOICE_WHICH] = {"which", "export", "frames", NULL},
    [CHOICE_FORMAT] = {"format", "export", "format", NULL},
    [CHOICE_VIEW] = {"view", "export", "view", NULL},
    [CHOICE_SIZE] = {"size", "export", "size", NULL},
    [CHOICE_DELAY] = {"delay", "export", "delay", NULL},
    [CHOICE_MOTION] = {"motion", "export", "motion", NULL},
    [CHOICE_PAPER] = {"paper", "worksheet", "paper", NULL},
    [CHOICE_TASK] = {"task", "worksheet", "ask", NULL},
    [CHOICE_KEY] = {"key", "worksheet", "key", NULL},
    [CHOICE_BOXES] = {"boxes", "worksheet", "ask-bounds", NULL},
    [CHOICE_FORM] = {"form", .label = MESSAGE("Hand out")},
    [CHOICE_CONTENT] = {"content", .label = MESSAGE("It holds")},
    [CHOICE_START] = {"start", .label = MESSAGE("It opens")},
};

/* "frames.pdf", or else "frames-2.pdf" and so on. */
static Phrase unused_name(const Ui *ui, Phrase name) {
    const char *ending = path_extension(name.text);
    const int stem = (int)(strlen(name.text) - strlen(ending));
    Phrase tried = name;
    for (int number = 2; number < MOST_NAMES_TRIED; number++) {
        if (ui->host->files->kind(chosen_path(ui, tried.text).text) == PATH_MISSING)
            break;
        tried = phrase("%.*s-%d%s", stem, name.text, number, ending);
    }
    return tried;
}

static ViewKind view_on_screen(const Ui *ui) {
    const int view = ui->workspace.staging.view;
    if (ui->workspace.staging.activity == ACTIVITY_EDITING)
        return VIEW_TREE;
    if (view >= 0 && view != VIEW_FULL && view != VIEW_LECTURE)
        return (ViewKind)view;
    return ui->workspace.presenting ? VIEW_LECTURE : VIEW_FULL;
}

void follow_screen(Ui *ui) {
    const ViewKind view = view_on_screen(ui);
    if (view != OWN(ui)->view_followed)
        OWN(ui)->choices[CHOICE_VIEW] = (int)view;
    OWN(ui)->view_followed = view;
}

FrameNumber frame_on_screen(const Ui *ui) {
    const Workspace *workspace = &ui->workspace;
    return workspace->staging.activity == ACTIVITY_EDITING ? trace_last(workspace->study->trace)
                                                           : workspace->frame;
}

bool holds_lesson(const Ui *ui) {
    return ui->workspace.open_lesson.lesson && OWN(ui)->choices[CHOICE_CONTENT] == THE_LESSON;
}

static Phrase usual_name(const Ui *ui) {
    const Exporting *exporting = OWN(ui);
    const FormatTraits *format = &FORMATS[exporting->choices[CHOICE_FORMAT]];
    if (exporting->kind == EXPORT_WORKSHEET)
        return phrase("worksheet.%s", exporting->choices[CHOICE_FORM] ? "html" : "pdf");
    if (exporting->kind == EXPORT_PAGE)
        return phrase("%s", holds_lesson(ui) ? "lesson.html" : "search.html");
    if (exporting->kind == EXPORT_PICTURE)
        return phrase("%s%s", ui->mode->picture_name, format->ending);
    if (exporting->choices[CHOICE_WHICH] == THIS_FRAME)
        return phrase("frame-%06u%s", frame_on_screen(ui), format->ending);
    if (format->has_pages)
        return phrase("frames%s", format->ending);
    return phrase("frames");
}

void suggest_place(Ui *ui) {
    Exporting *exporting = OWN(ui);
    const Phrase name = usual_name(ui);
    /* A name that the user typed is kept; only an ending of ours follows the format. */
    const char *typed = exporting->place.text;
    if (typed[0] && !same_text(typed, exporting->suggested.text)) {
        if (names_a_page(typed) || name_index(PICTURE_ENDINGS, path_extension(typed)) >= 0)
            field_set(&exporting->place, path_ending(typed, path_extension(name.text)).text);
        return;
    }
    exporting->suggested = unused_name(ui, name);
    field_set(&exporting->place, exporting->suggested.text);
}

void ask_to_go_on(Ui *ui, const Sentence *doubt, bool replaces, Action *action) {
    Confirmation confirmation = {
        .title = tr("Go ahead?"), .text = *doubt, .yes = tr("Export"), .on_yes = action};
    if (replaces) {
        confirmation.title = tr("Replace the file?");
        confirmation.yes = tr("Replace");
    }
    confirm(ui, confirmation);
}

bool asks_before_replacing(Ui *ui, const Path *path, Action *action) {
    const Sentence doubt = sentence(tr("%s already exists."), path->text);
    if (ui->host->files->kind(path->text) != PATH_FILE)
        return false;
    ask_to_go_on(ui, &doubt, true, action);
    return true;
}

void choose_export(Ui *ui, int64_t choice) {
    ui->widgets.complaint = (Error){0};
    for (size_t i = 0; i < CHOICE_COUNT; i++)
        if (same_text(ui->widgets.pressed.control.id, ROWS[i].id))
            OWN(ui)->choices[i] = (int)choice;
    suggest_place(ui);
}

void place_export_choice(const Ui *ui, Box *box, ExportChoice choice, const char *const *labels,
                         Action *choose) {
    const char *label = ROWS[choice].label;
    if (!label) {
        const Option *option = command_option(ROWS[choice].command, ROWS[choice].option);
        label = option->label;
        if (!labels)
            labels = option->choice_labels;
    }
    place_caption(ui->page, box, tr(label), CAPTION_ROOM);
    flow_choice(ui->page, box, (Control){.id = ROWS[choice].id, .action = choose}, labels,
                OWN(ui)->choices[choice]);
}

void finish_export(Ui *ui, const char *place, const Error *failure) {
    open_dialog(ui, failure ? &EXPORT_SCREEN : NULL);
    if (failure)
        ui->widgets.complaint = *failure;
    else
        workspace_notify_saved(&ui->workspace, place);
}
