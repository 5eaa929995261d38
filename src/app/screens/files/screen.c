/* The File menu. */
#include "app/screens/export/screenshots.h"
#include "app/screens/gallery/gallery.h"
#include "plyscope/app/autosave.h"
#include "plyscope/app/document.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/lessons.h"

extern const Screen FILES_SCREEN, NOTATIONS_SCREEN;

static void quit(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ask_to_quit(ui, unused);
}

static void copy_link(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ui->host->copy_link(ui->host->context);
}

static bool has_abandoned_edits(const Ui *ui) {
    Phrase start;
    return workspace_find_abandoned(&ui->workspace, &start);
}

static bool can_copy_link(const Ui *ui) {
    return ui->host->copy_link != NULL;
}

static bool can_quit(const Ui *ui) {
    return !lists_key(ui->host->keyboard.kept_keys, "Ctrl+Q");
}

static bool is_tree(const Ui *ui) {
    return ui->workspace.study->game->definition != NULL;
}

static bool only_lesson_is_unsaved(const Ui *ui) {
    const Workspace *workspace = &ui->workspace;
    const bool has_changes =
        workspace->open_lesson.unsaved || workspace_scene_has_changed(workspace);
    return has_changes && !workspace_has_unsaved_edits(workspace);
}

/* Outside the menu, Ctrl+S saves the lesson instead if only the lesson has changes. */
static bool can_save_tree(const Ui *ui) {
    return is_tree(ui) && (ui->dialog || !only_lesson_is_unsaved(ui));
}

static const ScreenCommand COMMANDS[] = {
    {"file", 0, "M", MESSAGE("File"), MESSAGE("Open, paste, examples, random trees, save"),
     .opens = &FILES_SCREEN, .help = HELP_MENUS, .scope = SCOPE_TOOLBAR, .style = STYLE_MENU},
    {"open", FROM_FILE, "Ctrl+O", MESSAGE("Open…"), .action = open_from, .help = HELP_OPEN,
     .scope = SCOPE_EVERYWHERE},
    {"paste", 0, "Ctrl+V", MESSAGE("Paste"), .action = paste_tree, .help = HELP_OPEN,
     .scope = SCOPE_EVERYWHERE},
    {"open", FROM_NOTHING, .label = MESSAGE("New tree"), .action = open_from, .begins_group = true},
    {"open", FROM_TYPING, .label = MESSAGE("Type a tree…"), .action = open_from},
    {"open", FROM_SHAPE, .label = MESSAGE("Random tree…"), .action = open_from},
    {"open", FROM_SAME_SHAPE, "R", MESSAGE("Another random tree"), .action = open_from,
     .help = HELP_POSITIONS, .help_place = 1, .scope = SCOPE_EVERYWHERE},
    {"level", ACTIVITY_EXAM, .label = MESSAGE("An exercise at my level"),
     .action = exercise_at_level},
    GALLERY_COMMAND(SCOPE_EVERYWHERE),
    OTHER_READING_COMMAND,
    {"read-as", .label = MESSAGE("Read as…"), .opens = &NOTATIONS_SCREEN,
     .available = can_read_again},
    {"recover", .label = MESSAGE("Recover unsaved edits…"), .action = offer_recovery,
     .available = has_abandoned_edits},
    {"copy-link", .label = MESSAGE("Copy link"), .action = copy_link, .available = can_copy_link},
    {"copy-picture", .label = MESSAGE("Copy the picture"), .action = copy_picture,
     .available = can_copy_picture},
    {"screenshot", 0, "S", MESSAGE("Screenshot"), .action = take_screenshot, .help = HELP_OUTPUT,
     .presenting_help = HELP_WHILE_PRESENTING, .scope = SCOPE_EVERYWHERE},
    {"save-trace", .label = MESSAGE("Save the trace…"), .action = save_trace, .begins_group = true},
    {"save-trace", 1, .label = MESSAGE("Save for a spreadsheet…"), .action = save_spreadsheet},
    {"save-game", .action = save_game, .adjust = adjust_save_game},
    {"save", 0, "Ctrl+S", MESSAGE("Save the tree"), .action = save_tree, .available = can_save_tree,
     .help = HELP_OPEN, .help_place = 1, .scope = SCOPE_EVERYWHERE},
    {"save", 1, .label = MESSAGE("Save the tree as…"), .action = save_tree_as,
     .available = is_tree},
    {"save-lesson", 0, "Ctrl+S", .action = save_lesson, .available = only_lesson_is_unsaved,
     .help = HELP_OPEN, .help_place = 1, .scope = SCOPE_SHORTCUT},
    {"quit", 0, "Ctrl+Q", MESSAGE("Quit"), .action = quit, .available = can_quit,
     .help = HELP_TOOLS, .help_place = 2, .scope = SCOPE_EVERYWHERE},
    END_OF_COMMANDS,
};

const Screen FILES_SCREEN = {.commands = COMMANDS, .at_right = true, .draw = draw_command_menu};
