/* The last page of graded homework: what is left to do, and the hand-in with its receipt. */
#include "homework.h"

#include "plyscope/app/shell/dialogs.h"
#include "plyscope/app/shell/lessons.h"

enum { TREES_IN_ONE_COLUMN = 6, HEIGHT_WITHOUT_TREES = 480 };

static void download(Ui *ui, int64_t unused) {
    (void)unused;
    Buffer text = {0};
    Error error;
    workspace_hand_in(&ui->workspace, &text);
    const Phrase name = phrase("%s-%s.txt", name_for_a_file(HOMEWORK(ui)->name.text).text,
                               latest_hand_in(HOMEWORK(ui)).receipt.text);
    const Path path = chosen_path(ui, name.text);
    const bool is_written =
        ui->host->files->write(path.text, write_text, buffer_text(&text), NO_PROGRESS, &error);
    tell_if_saved(ui, path.text, is_written ? NULL : &error);
    RELEASE(text);
}

static void copy(Ui *ui, int64_t unused) {
    (void)unused;
    Buffer text = {0};
    workspace_hand_in(&ui->workspace, &text);
    ui->host->copy_text(ui->host->context, buffer_text(&text));
    RELEASE(text);
}

static bool can_copy(const Ui *ui) {
    return ui->host->copy_text != NULL;
}

static void ask_for_name_now(Ui *ui, int64_t unused) {
    (void)unused;
    submit_change(ui, change_homework(&ui->workspace, "", 0), (Deferred){enter_staged, 0},
                  tell_failure);
}

static void change_name(Ui *ui, int64_t unused) {
    (void)unused;
    const char *old_answers =
        HOMEWORK(ui)->storage_fails
            ? tr("Another name gets other trees, and these answers will be lost.")
            : tr("Another name gets other trees. These answers stay under this name.");
    confirm(ui, (Confirmation){.title = tr("Use another name?"),
                               .text = sentence("%s", old_answers),
                               .yes = tr("Another name"),
                               .on_yes = ask_for_name_now});
}

const ScreenCommand HAND_IN_COMMANDS[] = {
    {"download", .label = MESSAGE("Download the file"), .action = download, .style = STYLE_PRIMARY,
     .turns_page = true},
    {"copy", .label = MESSAGE("Copy as text"), .action = copy, .available = can_copy},
    {"rename", .label = MESSAGE("Another name"), .action = change_name},
    END_OF_COMMANDS,
};

static Phrase state_of_tree(const OwnHomework *homework, size_t tree) {
    const int number = (int)tree + 1;
    if (!homework->kept[tree].count)
        return phrase(tr("! Tree %d: not begun"), number);
    if (homework->empty_boxes[tree])
        return phrase(tr("! Tree %d: %d empty"), number, (int)homework->empty_boxes[tree]);
    return phrase(tr("Tree %d: filled in"), number);
}

static size_t tree_columns(const Ui *ui) {
    const size_t on_a_phone = HOMEWORK(ui)->set->count > TREES_IN_ONE_COLUMN ? 2 : 1;
    return is_upright(ui) ? on_a_phone : 2 * on_a_phone;
}

static void place_trees(const Ui *ui, Box *box) {
    const OwnHomework *homework = HOMEWORK(ui);
    const size_t columns = tree_columns(ui);
    Box row = {0};
    for (size_t i = 0; i < homework->set->count; i++) {
        if (i % columns == 0)
            row = next_row(ui->page, box);
        const Phrase state = state_of_tree(homework, i);
        Box cell = cut_left(&row, box->w / (double)columns);
        if (i % columns + 1 < columns)
            cut_right(&cell, GAP_SMALL);
        place_control(ui->page, cell,
                      (Control){.id = "exercise",
                                .argument = (int64_t)i,
                                .label = state.text,
                                .action = go_to_place,
                                .turns_page = true});
    }
}

static void tell_of_hand_in(const Ui *ui, Box *box) {
    const Theme *theme = ui->page->canvas.theme;
    const LatestHandIn latest = latest_hand_in(HOMEWORK(ui));
    if (latest.receipt.text[0] && latest.is_current)
        add_paragraph(ui, box, FONT_BOLD, theme->ink,
                      phrase(tr("Receipt: %s"), latest.receipt.text).text);
    else if (latest.receipt.text[0])
        add_paragraph(ui, box, FONT_BOLD, theme->cut,
                      sentence(tr("You have changed an answer since receipt %s. Hand in again."),
                               latest.receipt.text)
                          .text);
    add_paragraph(
        ui, box, FONT_TEXT, theme->ink,
        tr("This page sends nothing. To hand in, you must upload the file to your course's "
           "site, or paste the text there."));
}

void draw_hand_in_page(const Ui *ui) {
    const Theme *theme = ui->page->canvas.theme;
    const size_t rows = (HOMEWORK(ui)->set->count - 1) / tree_columns(ui) + 1;
    Box box = begin_words_page(ui, HEIGHT_WITHOUT_TREES + (double)rows * ROW_PITCH);
    add_paragraph(ui, &box, FONT_BOLD, theme->ink, HOMEWORK(ui)->name.text);
    warn_if_nothing_is_kept(ui, &box);
    draw_heading(&ui->page->canvas, cut_top(&box, PANEL_HEADING_HEIGHT), tr("YOUR EXERCISES"));
    place_trees(ui, &box);
    cut_top(&box, GAP);
    draw_heading(&ui->page->canvas, cut_top(&box, PANEL_HEADING_HEIGHT), tr("HAND IN"));
    FLOW(ui->page, &box, button_for(ui, HAND_IN_COMMANDS, "download"),
         button_for(ui, HAND_IN_COMMANDS, "copy"));
    tell_of_hand_in(ui, &box);
    FLOW(ui->page, &box, button_for(ui, HAND_IN_COMMANDS, "rename"));
    end_scroll(ui->page);
}
