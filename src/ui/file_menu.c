#include "plyscope/app/document.h"
#include "screens.h"

static void quit(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ui_ask_to_quit(ui);
}

static void file_menu(Ui *ui) {
    const App *app = ui->app;
    const bool is_tree = app->study->game->tree != NULL;
    const Control items[] = {
        {.id = "open",
         .argument = FROM_FILE,
         .label = tr("Open…"),
         .keys = "Ctrl+O",
         .action = open_from},
        {.id = "paste", .label = tr("Paste"), .keys = "Ctrl+V", .action = paste_tree},
        {.id = "open", .argument = FROM_TYPING, .label = tr("Type a tree…"), .action = open_from},
        {.id = "open", .argument = FROM_SHAPE, .label = tr("Random tree…"), .action = open_from},
        {.id = "open",
         .argument = FROM_SAME_SHAPE,
         .label = tr("Another random tree"),
         .keys = "R",
         .action = open_from},
        {.id = "gallery", .label = tr("Examples…"), .keys = "L", .action = open_gallery},
        {.id = "open",
         .argument = FROM_RESCUE,
         .label = tr("Recover unsaved edits"),
         .action = open_from,
         .hidden = app->document.rescued || path_kind(rescue_path().text) != PATH_FILE},
        {.id = "save-trace", .label = tr("Save the trace…"), .action = save_trace},
        {.id = "save-game",
         .label = tr("Save as SGF…"),
         .action = save_game,
         .hidden = !app->study->game->size},
        {.id = "save",
         .label = tr("Save the tree"),
         .keys = "Ctrl+S",
         .action = save_tree,
         .hidden = !is_tree},
        {.id = "save",
         .argument = 1,
         .label = tr("Save the tree as…"),
         .action = save_tree,
         .hidden = !is_tree},
        {.id = "quit", .label = tr("Quit"), .keys = "Ctrl+Q", .action = quit},
    };
    place_menu(ui, items, COUNT_OF(items));
}

void open_file_menu(Ui *ui, int64_t unused) {
    (void)unused;
    open_menu(ui, file_menu);
}

void add_file_shortcuts(Ui *ui) {
    add_shortcut(ui, "Ctrl+O", open_from, FROM_FILE);
    add_shortcut(ui, "Ctrl+V", paste_tree, 0);
    add_shortcut(ui, "R", open_from, FROM_SAME_SHAPE);
    add_shortcut(ui, "L", open_gallery, 0);
    add_shortcut(ui, "Ctrl+Q", quit, 0);
    if (ui->app->study->game->tree)
        add_shortcut(ui, "Ctrl+S", save_tree, 0);
}
