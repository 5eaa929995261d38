/* The students' names for a set of worksheets, which are read from a file. */
#include "exporting.h"
#include "plyscope/app/shell/readings.h"
#include "plyscope/base/encoding.h"

#include <string.h>

static TakeAnswer answer_about_roster;

static bool read_roster(Ui *ui, const Roster *roster, Error *error) {
    Exporting *exporting = OWN(ui);
    Texts names = {0};
    if (!roster_open(ui->host->files, roster, &names, NULL, error)) {
        if (error->fault == FAULT_NEEDS_OPTION)
            exporting->asked_about = *roster;
        return ask_which_reading(ui, error, answer_about_roster);
    }
    release_texts(&exporting->names);
    exporting->names = names;
    exporting->roster = *roster;
    exporting->shows_more = true;
    return true;
}

static bool answer_about_roster(Ui *ui, const char *option, const char *value, Error *error) {
    Roster roster = OWN(ui)->asked_about;
    return roster_take_answer(&roster, option, value, error) && read_roster(ui, &roster, error);
}

static bool read_names(Ui *ui, const char *path, Error *error) {
    return read_roster(ui, &(Roster){.path = path_join("", path)}, error);
}

static void choose_column(Ui *ui, int64_t unused) {
    const Roster again = {OWN(ui)->roster.path, OWN(ui)->roster.encoding, .always_asks = true};
    Error error;
    (void)unused;
    if (!read_roster(ui, &again, &error))
        ui->widgets.complaint = error;
}

bool take_roster(Ui *ui, const char *path) {
    if (OWN(ui)->kind != EXPORT_WORKSHEET)
        return false;
    Error error;
    if (strchr(path, '\n'))
        error_set(&error, FAULT_INPUT, "choose just one file of names");
    else if (read_names(ui, path, &error))
        error = (Error){0};
    ui->widgets.complaint = error;
    return true;
}

static void forget_names(Ui *ui, int64_t unused) {
    (void)unused;
    release_texts(&OWN(ui)->names);
}

static void choose_names_file(Ui *ui, int64_t unused) {
    (void)unused;
    choose_file(ui, tr("Class list"), TO_CONSULT, "", read_names);
}

static bool is_on_paper(const Ui *ui) {
    return !OWN(ui)->choices[CHOICE_FORM];
}

static bool has_names(const Ui *ui) {
    return OWN(ui)->names.count > 0;
}

static bool has_no_names(const Ui *ui) {
    return !has_names(ui);
}

bool prints_names(const Ui *ui) {
    return has_names(ui) && is_on_paper(ui);
}

const ScreenCommand ROSTER_COMMANDS[] = {
    {"names", 0, .label = MESSAGE("none"), .action = forget_names, .enabled = is_on_paper,
     .selected = has_no_names},
    {"names", 1, .label = MESSAGE("from a file…"), .action = choose_names_file,
     .enabled = is_on_paper, .selected = has_names},
    {"name-column", .label = MESSAGE("Column…"), .action = choose_column,
     .available = prints_names},
    END_OF_COMMANDS,
};

void place_roster(const Ui *ui, Box *box) {
    const Texts *names = &OWN(ui)->names;
    const Option *roster = command_option("worksheet", "roster");
    Control from_file = button_with(ui, ROSTER_COMMANDS, "names", 1);
    Phrase summary;
    from_file.tip = tr(roster->tip);
    if (names->count) {
        const char *first = names->items[0];
        summary = phrase("%s… (%s)", isolated(excerpt(first, strlen(first)).text).text,
                         count_text(names->count).text);
        from_file.label = summary.text;
    }
    place_caption(ui->page, box, tr(roster->label), CAPTION_ROOM);
    FLOW(ui->page, box, button_with(ui, ROSTER_COMMANDS, "names", 0), from_file,
         button_for(ui, ROSTER_COMMANDS, "name-column"));
}
