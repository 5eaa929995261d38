/* The Export dialog's page for worksheets and their keys. */
#include "exporting.h"
#include "plyscope/teaching/exercises/exercises.h"
#include "plyscope/teaching/graded/graded_homework.h"
#include "plyscope/view/sheet.h"

typedef struct {
    Path sheet, key;
    Homework homework;
    bool is_graded;
} SheetsJob;

static bool print(void *data, const Workspace *workspace, Progress progress, Error *error) {
    const SheetsJob *set = data;
    if (set->is_graded)
        return graded_write(&set->homework, workspace->host->exports, progress, error);
    return homework_write(&set->homework, workspace->host->exports, progress, error);
}

static void printed(Ui *ui, void *data, const Error *failure) {
    const SheetsJob *set = data;
    const Sentence both = sentence("%s, %s", set->sheet.text, path_name(set->key.text));
    const Sentence missing = homework_missing_characters(&set->homework, ui->host->measurer);
    finish_export(ui, set->is_graded ? set->sheet.text : both.text, failure);
    /* It takes a dialog, as a notice would be gone before the sheets are printed. */
    if (!failure && missing.text[0] && !names_a_page(set->sheet.text))
        confirm(ui, (Confirmation){.title = tr("The sheets lack a letter"),
                                   .text = missing,
                                   .yes = tr("OK"),
                                   .on_yes = close_dialog,
                                   .only_tells = true});
}

static bool is_graded(const Ui *ui) {
    return OWN(ui)->choices[CHOICE_FORM] == FORM_GRADED_PAGE;
}

void export_sheets(Ui *ui, int64_t consent) {
    const Exporting *exporting = OWN(ui);
    const Path typed = chosen_path(ui, exporting->place.text);
    const char *const *endings = exporting->choices[CHOICE_FORM] ? CHOICES(".html", ".htm", ".pdf")
                                                                 : CHOICES(".pdf", ".html", ".htm");
    const Path sheet = path_completed(typed.text, endings);
    const Path key = path_ending(
        sheet.text, CHOICES("-key.pdf", "-key.csv", "-key.json")[exporting->choices[CHOICE_KEY]]);
    if (consent == UNCONFIRMED &&
        (asks_before_replacing(ui, &sheet, export_sheets) ||
         (!is_graded(ui) && asks_before_replacing(ui, &key, export_sheets))))
        return;
    static const Texts nobody;

    const Texts *names = names_a_page(sheet.text) ? &nobody : &exporting->names;
    SheetsJob *set = submit_job(ui, print, printed, sizeof *set);
    Exercise *exercise = &set->homework.exercise;
    Error checked;
    *set = (SheetsJob){sheet,
                       key,
                       {.count = exporting->sheet_count,
                        .names = names,
                        .paper = (Paper)exporting->choices[CHOICE_PAPER],

                        .title_is_comment = ui->workspace.staging.title_is_comment,
                        .sheet = set->sheet.text,
                        .key = is_graded(ui) ? NULL : set->key.text,
                        .asks_bounds = exporting->choices[CHOICE_BOXES] != 0,
                        .language = -1},
                       is_graded(ui)};
    if (is_graded(ui) && exporting->homework_title.text[0])
        set->homework.title = exporting->homework_title.text;
    if (!exporting->sheet_count) {
        set->homework.own = ui->workspace.study;
        set->homework.title = workspace_view_options(&ui->workspace).title;
    }
    *exercise = workspace_exercise(&ui->workspace, (Task)exporting->choices[CHOICE_TASK]);
    exercise->options.method.seed = exporting->sheet_seed;
    parse_shape(ui->workspace.random_tree.shape.text, &exercise->shape, &checked);
}

typedef enum { SET_COUNT, SET_SHAPE, SET_SEED, SET_THIS_TREE } SetPart;

static bool set_part(Ui *ui, const char *text, Error *error) {
    Exporting *exporting = OWN(ui);
    Levels shape;
    if (exporting->part_asked == SET_COUNT)
        return read_whole("count", text, 1, MOST_SHEETS, &exporting->sheet_count, error);
    if (exporting->part_asked == SET_SEED)
        return read_whole("seed", text, 0, MOST_SEED, &exporting->sheet_seed, error);
    if (!parse_shape(text, &shape, error))
        return false;
    ui->workspace.random_tree.shape = phrase("%s", text);
    return true;
}

static void ask_for_part(Ui *ui, int64_t part) {
    Exporting *exporting = OWN(ui);
    const Phrase texts[] = {
        count_text(exporting->sheet_count ? exporting->sheet_count : USUAL_SHEET_COUNT),
        ui->workspace.random_tree.shape, count_text(exporting->sheet_seed)};
    exporting->part_asked = (int)part;
    if (part == SET_COUNT && prints_names(ui))
        exporting->sheet_count = exporting->names.count;
    else
        ask(ui, tr("Random trees"), ui->widgets.pressed.control.tip, texts[part].text, set_part);
}

static void use_this_tree(Ui *ui, int64_t unused) {
    (void)unused;
    Exporting *exporting = OWN(ui);
    if (exporting->choices[CHOICE_TASK] != TASK_REORDER)
        exporting->choices[CHOICE_TASK] = TASK_VALUES;
    exporting->sheet_count = 0;
}

/* Any task but values and reordering needs random trees. The shape follows the task, unless the
   user has changed it. */
static void choose_task(Ui *ui, int64_t task) {
    Exporting *exporting = OWN(ui);
    if (same_text(ui->workspace.random_tree.shape.text,
                  task_shape((Task)exporting->choices[CHOICE_TASK])))
        ui->workspace.random_tree.shape = phrase("%s", task_shape((Task)task));
    if (!exporting->sheet_count && task != TASK_VALUES && task != TASK_REORDER)
        exporting->sheet_count = USUAL_SHEET_COUNT;
    choose_export(ui, task);
}

static void choose_form(Ui *ui, int64_t form) {
    Exporting *exporting = OWN(ui);
    const bool has_unfit_count =
        !exporting->sheet_count || exporting->sheet_count > MOST_GRADED_TREES;
    if (form == FORM_GRADED_PAGE && has_unfit_count)
        exporting->sheet_count = USUAL_GRADED_TREES;
    choose_export(ui, form);
}

static bool set_title(Ui *ui, const char *text, Error *error) {
    (void)error;
    OWN(ui)->homework_title = phrase("%s", text);
    return true;
}

static void ask_for_title(Ui *ui, int64_t unused) {
    (void)unused;
    ask_for_words(ui, tr("Title"), tr("Another title or seed gives every student other trees."),
                  OWN(ui)->homework_title.text, set_title);
}

static void adjust_title(const Ui *ui, Control *control) {
    if (OWN(ui)->homework_title.text[0])
        control->label = OWN(ui)->homework_title.text;
}

static void show_more(Ui *ui, int64_t unused) {
    (void)unused;
    OWN(ui)->shows_more = true;
}

static bool uses_random_trees(const Ui *ui) {
    return OWN(ui)->sheet_count > 0;
}

static bool uses_this_tree(const Ui *ui) {
    return !uses_random_trees(ui);
}

const ScreenCommand SHEET_COMMANDS[] = {
    {"set", SET_THIS_TREE, .label = MESSAGE("this one"), .action = use_this_tree,
     .selected = uses_this_tree},
    {"set", SET_COUNT, .action = ask_for_part, .selected = uses_random_trees},
    {"set", SET_SHAPE, .action = ask_for_part, .enabled = uses_random_trees},
    {"set", SET_SEED, .action = ask_for_part, .enabled = uses_random_trees},
    {"homework-title", .label = MESSAGE("untitled"), .action = ask_for_title,
     .available = is_graded, .adjust = adjust_title},
    {"more", .label = MESSAGE("More…"),
     MESSAGE("Other questions, names, a table of answers, a page"), .action = show_more},
    END_OF_COMMANDS,
};

static Control part_button(const Ui *ui, SetPart part, const char *label, const Option *option) {
    Control button = button_with(ui, SHEET_COMMANDS, "set", part);
    button.label = label;
    button.tip = tr(option->tip);
    return button;
}

static Phrase count_label(const Ui *ui) {
    if (uses_this_tree(ui))
        return phrase("%s", tr("random…"));
    const uint64_t count = prints_names(ui) ? OWN(ui)->names.count : OWN(ui)->sheet_count;
    return phrase(tr("%s random"), count_text(count).text);
}

static void place_trees(const Ui *ui, Box *box) {
    const Phrase count = count_label(ui);
    const Phrase shape = phrase(tr("shape %s"), ui->workspace.random_tree.shape.text);
    const Phrase seed = phrase(tr("seed %s"), count_text(OWN(ui)->sheet_seed).text);
    place_caption(ui->page, box, tr("Trees"), CAPTION_ROOM);
    FLOW(ui->page, box, button_with(ui, SHEET_COMMANDS, "set", SET_THIS_TREE),
         part_button(ui, SET_COUNT, count.text, command_option("worksheet", "count")),
         part_button(ui, SET_SHAPE, shape.text, command_option("worksheet", "shape")),
         part_button(ui, SET_SEED, seed.text, option_named("seed")));
}

void place_sheet_choices(const Ui *ui, Box *box) {
    place_trees(ui, box);
    place_export_choice(ui, box, CHOICE_PAPER, NULL, choose_export);
    if (!OWN(ui)->shows_more) {
        place_caption(ui->page, box, "", CAPTION_ROOM);
        FLOW(ui->page, box, button_for(ui, SHEET_COMMANDS, "more"));
        return;
    }
    place_export_choice(ui, box, CHOICE_TASK, NULL, choose_task);
    place_export_choice(ui, box, CHOICE_FORM,
                        CHOICES(MESSAGE("sheets to print"), MESSAGE("a page that marks itself"),
                                MESSAGE("a page to hand in")),
                        choose_form);
    if (is_graded(ui)) {
        place_caption(ui->page, box, tr("Title"), CAPTION_ROOM);
        FLOW(ui->page, box, button_for(ui, SHEET_COMMANDS, "homework-title"));
    } else {
        place_export_choice(ui, box, CHOICE_KEY, NULL, choose_export);
    }
    if (OWN(ui)->choices[CHOICE_FORM] == FORM_SHEETS)
        place_roster(ui, box);
    else
        place_export_choice(ui, box, CHOICE_BOXES, NULL, choose_export);
}
