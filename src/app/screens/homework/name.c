/* The first page of graded homework, which asks who the student is. */
#include "homework.h"

#include "plyscope/app/shell/lessons.h"

enum { CARD_HEIGHT = 520, START_WIDTH = 120, COMPLAINT_HEIGHT = 30 };

static void start(Ui *ui, int64_t unused) {
    (void)unused;
    Sentence name;
    if (tidy_student_name(OWN(ui)->name.text, &name, &ui->widgets.complaint))
        submit_change(ui, change_homework(&ui->workspace, name.text, 0),
                      (Deferred){enter_staged, 0}, tell_failure);
}

static void choose_language(Ui *ui, int64_t language) {
    ui->workspace.preferences.language = (int)language;
    language_choose((Language)language);
}

static void tick_language(const Ui *ui, Control *control) {
    (void)ui;
    control->selected = language_now() == (Language)control->argument;
}

const ScreenCommand NAME_COMMANDS[] = {
    {"start", 0, "Return", MESSAGE("Begin"), .action = start, .help = MESSAGE("begin"),
     .style = STYLE_PRIMARY, .width = START_WIDTH, .turns_page = true},
    {"language", LANGUAGE_EN, .label = "English", .action = choose_language,
     .adjust = tick_language},
    {"language", LANGUAGE_JA, .label = "日本語", .action = choose_language,
     .adjust = tick_language},
    {"language", LANGUAGE_ZH, .label = "中文", .action = choose_language, .adjust = tick_language},
    END_OF_COMMANDS,
};

void draw_name_page(const Ui *ui) {
    const Theme *theme = ui->page->canvas.theme;
    Box box = begin_words_page(ui, CARD_HEIGHT);
    add_paragraph(ui, &box, FONT_TEXT, theme->ink,
                  sentence(tr("Trees to fill in: %d. They are your own, made from your name or id. "
                              "Type it as your teacher has asked, and the same way each time."),
                           (int)HOMEWORK(ui)->set->count)
                      .text);
    draw_heading(&ui->page->canvas, cut_top(&box, PANEL_HEADING_HEIGHT), tr("YOUR NAME OR ID"));
    place_field(ui->page, next_row(ui->page, &box), "student", tr("YOUR NAME OR ID"),
                &OWN(ui)->name);
    if (ui->widgets.complaint.fault)
        draw_complaint(ui, cut_top(&box, COMPLAINT_HEIGHT), "");
    FLOW(ui->page, &box, button_for(ui, NAME_COMMANDS, "start"));
    cut_top(&box, GAP_SECTION);
    warn_if_nothing_is_kept(ui, &box);
    if (!HOMEWORK(ui)->storage_fails)
        add_paragraph(
            ui, &box, FONT_TEXT, theme->muted,
            tr("This browser keeps your answers, so you can stop and come back. A private window "
               "forgets them when it closes. At the end you get a file to hand in."));
    FLOW(ui->page, &box, button_with(ui, NAME_COMMANDS, "language", LANGUAGE_EN),
         button_with(ui, NAME_COMMANDS, "language", LANGUAGE_JA),
         button_with(ui, NAME_COMMANDS, "language", LANGUAGE_ZH));
    end_scroll(ui->page);
}
