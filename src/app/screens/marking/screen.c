/* The dialog that marks graded homework, as the `mark` command does. */
#include "marking.h"

enum { DIALOG_WIDTH = 860, DIALOG_HEIGHT = 640, LINES_LISTED = 2, COMPLAINT_HEIGHT = 46 };

static bool take_chosen(Ui *ui, const char *path, Error *error) {
    (void)error;
    return take_marking_files(ui, path);
}

enum { ANY_FILES, THE_ROSTER };

static void choose_files(Ui *ui, int64_t which) {
    OWN(ui)->awaits_roster = which == THE_ROSTER;
    choose_file(ui, which == THE_ROSTER ? tr("Class list") : tr("Open"), TO_CONSULT, "",
                take_chosen);
}

static bool save_table_to(Ui *ui, const char *path, Error *error) {
    Buffer table = {0};
    marks_csv(&OWN(ui)->marks, &table);
    const bool is_saved =
        ui->host->files->write(path, write_text, buffer_text(&table), NO_PROGRESS, error);
    RELEASE(table);
    if (is_saved) {
        open_dialog(ui, &MARKING_SCREEN);
        workspace_notify_saved(&ui->workspace, path);
    }
    return is_saved;
}

static void save_table(Ui *ui, int64_t unused) {
    static const char *const endings[] = {".csv", NULL};
    (void)unused;
    choose_file_ending_in(ui, tr("Save the marks"), "marks.csv", endings, save_table_to);
}

typedef struct {
    const ClassMarks *marks;
    Path folder;
} CorrectionsJob;

static bool write_corrections(void *data, const Workspace *workspace, Progress progress,
                              Error *error) {
    const CorrectionsJob *job = data;
    return workspace->host->exports->corrections(job->marks, job->folder.text, progress, error);
}

static void corrections_written(Ui *ui, void *data, const Error *failure) {
    open_dialog(ui, &MARKING_SCREEN);
    tell_if_saved(ui, ((CorrectionsJob *)data)->folder.text, failure);
}

static bool save_corrections_in(Ui *ui, const char *folder, Error *error) {
    (void)error;
    *(CorrectionsJob *)submit_job(ui, write_corrections, corrections_written,
                                  sizeof(CorrectionsJob)) =
        (CorrectionsJob){&OWN(ui)->marks, path_join("", folder)};
    return true;
}

static void save_corrections(Ui *ui, int64_t unused) {
    (void)unused;
    choose_file(ui, tr("A folder for the corrected trees"), TO_PICK, "corrected",
                save_corrections_in);
}

static void start_again(Ui *ui, int64_t unused) {
    (void)unused;
    forget_marking(ui);
    ui->widgets.complaint = (Error){0};
}

static bool has_marks(const Ui *ui) {
    const ClassMarks *marks = &OWN(ui)->marks;
    return marks->rows.count > 0;
}

static bool has_anything(const Ui *ui) {
    const Marking *marking = OWN(ui);
    return marking->homework || marking->deliveries.count || marking->class_list.names.count;
}

static const ScreenCommand COMMANDS[] = {
    {"marking", .label = MESSAGE("Mark homework"), MESSAGE("Mark your students' hand-ins"),
     .opens = &MARKING_SCREEN, .scope = SCOPE_TOOLBAR},
    {"add", ANY_FILES, .label = MESSAGE("Add files…"), .action = choose_files},
    {"add", THE_ROSTER, .label = MESSAGE("Class list…"), MESSAGE("To see who is missing"),
     .action = choose_files},
    {"forget", .label = MESSAGE("Start again"), .action = start_again, .enabled = has_anything},
    {"corrected", .label = MESSAGE("Corrected trees…"), MESSAGE("A PDF to return to each student"),
     .action = save_corrections, .enabled = has_marks},
    {"save-marks", 0, "Return", MESSAGE("Save the marks…"), .action = save_table,
     .enabled = has_marks, .style = STYLE_PRIMARY},
    END_OF_COMMANDS,
};

static Sentence what_is_given(const Marking *marking) {
    Sentence text =
        sentence("%s", tr("Drop the homework's own page here, the one that you gave out."));
    if (marking->homework)
        text = sentence(tr("The homework: %s."), *marking->homework->title
                                                     ? isolated(marking->homework->title).text
                                                     : tr("untitled"));
    if (marking->deliveries.count)
        add_sentence(&text,
                     phrase(tr("Hand-ins: %s."), count_text(marking->deliveries.count).text).text);
    else
        add_sentence(&text,
                     tr("Drop the hand-ins here, or the zip that your course's site gives."));
    if (marking->class_list.names.count)
        add_sentence(&text, phrase(tr("On the class list: %s."),
                                   count_text(marking->class_list.names.count).text)
                                .text);
    return text;
}

static void draw_summary(const Ui *ui, Box box) {
    Canvas *canvas = &ui->page->canvas;
    Buffer all = {0};
    Buffer text = {0};
    for (SummaryPart part = 0; part < SUMMARY_PARTS; part++) {
        marks_summary(&OWN(ui)->marks, part, LINES_LISTED, &text);
        if (text.count)
            buffer_printf(&all, "%s%s", all.count ? " \n" : "", text.items);
    }
    draw_paragraph(canvas, box, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->ink},
                   buffer_text(&all));
    RELEASE(text);
    RELEASE(all);
}

static void draw(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const double height = has_marks(ui) ? DIALOG_HEIGHT : DIALOG_HEIGHT / 2.0;
    Box box = begin_dialog(ui, tr("Mark homework"), DIALOG_WIDTH, height);
    const Type type = {FONT_BOLD, TYPE_BODY, canvas->theme->ink};
    cut_top(&box, draw_paragraph(canvas, box, type, what_is_given(OWN(ui)).text) + GAP_WIDE);
    FLOW(ui->page, &box, button_with(ui, COMMANDS, "add", ANY_FILES),
         button_with(ui, COMMANDS, "add", THE_ROSTER), button_for(ui, COMMANDS, "forget"));
    FOOT(ui->page, &box, BUTTON_HEIGHT, SPRING, button_for(ui, COMMANDS, "corrected"),
         button_for(ui, COMMANDS, "save-marks"));
    if (ui->widgets.complaint.fault)
        draw_complaint(ui, cut_top(&box, COMPLAINT_HEIGHT), "");
    if (has_marks(ui))
        draw_summary(ui, box_inset(box, 0, GAP_TIGHT));
}

static bool claims_drop(Ui *ui, const char *text, bool is_path) {
    if (is_path)
        return has_marking_file(ui, text) && take_marking_files(ui, text);
    if (is_hand_in(text))
        take_marking_text(ui, text);
    return is_hand_in(text);
}

const Screen MARKING_SCREEN = {sizeof(Marking),
                               COMMANDS,
                               .at_right = true,
                               .is_tool = true,
                               .draw = draw,
                               .release = forget_marking,
                               .claims_drop = claims_drop,
                               .takes_file = take_marking_files};
