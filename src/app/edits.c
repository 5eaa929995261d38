/* Changes to a tree: undo and redo, saving, and the spare copy. */
#include "plyscope/app/document.h"
#include "plyscope/base/file.h"

static void forget_trees(Trees *trees) {
    for (size_t i = 0; i < trees->count; i++)
        tree_release(trees->items[i]);
    RELEASE(*trees);
}

void document_release(Document *document) {
    forget_trees(&document->undo);
    forget_trees(&document->redo);
    RELEASE(document->record);
    tree_release(document->saved);
    *document = (Document){0};
}

static bool write_tree(const Tree *tree, const char *path, Error *error) {
    Buffer text = {0};
    tree_write(tree, true, &text);
    buffer_add(&text, "\n");
    const bool written = write_file(path, buffer_text(&text), error);
    RELEASE(text);
    return written;
}

Path rescue_path(void) {
    return settings_file("unsaved-tree.txt");
}

/* A spare copy: failing to write it is no reason to refuse the edit. */
static void keep_rescue_copy(App *app) {
    const Path path = rescue_path();
    Error ignored;
    if (!app_has_unsaved_edits(app))
        app_discard_edits(app);
    else if (path.text[0] && make_folder(settings_file("").text))
        app->document.rescued = write_tree(app->study->game->tree, path.text, &ignored);
}

void app_discard_edits(App *app) {
    if (app->document.rescued)
        remove(rescue_path().text);
    app->document.rescued = false;
}

/* The tree that was shown goes on `shelf`. */
static bool replace_tree(App *app, Tree *tree, Trees *shelf, Error *error) {
    Options options = app_options_for_game(app, NULL, tree);
    options.setup.depth = app->study->options.setup.depth;
    Study *study = study_run(&options, KEEP_FRAMES, app->progress, error);
    if (!study)
        return false;
    PUSH(*shelf, tree_retain(app->study->game->tree));
    app_show(app, study);
    keep_rescue_copy(app);
    return true;
}

bool app_edit(App *app, EditKind kind, uint32_t *node, const char *text, Error *error) {
    uint32_t selected = *node;
    Tree *tree = tree_edited(app->study->game->tree, kind, &selected, text, error);
    const bool edited = tree && replace_tree(app, tree, &app->document.undo, error);
    tree_release(tree);
    if (edited) {
        forget_trees(&app->document.redo);
        *node = selected;
    }
    return edited;
}

static void restore(App *app, Trees *from, Trees *to) {
    Error error;
    if (!from->count)
        return;
    if (replace_tree(app, LAST(*from), to, &error))
        tree_release(from->items[--from->count]);
    else
        app_report(app, &error);
}

void app_undo(App *app) {
    restore(app, &app->document.undo, &app->document.redo);
}

void app_redo(App *app) {
    restore(app, &app->document.redo, &app->document.undo);
}

bool app_has_unsaved_edits(const App *app) {
    return app->study->game->tree && app->study->game->tree != app->document.saved;
}

bool app_owns_file(const App *app) {
    return app->document.own_file && file_stamp(app->document.path.text) == app->document.stamp;
}

bool app_save_tree(App *app, const char *path, Error *error) {
    Document *document = &app->document;
    if (!write_tree(app->study->game->tree, path, error))
        return false;
    tree_release(document->saved);
    document->saved = tree_retain(app->study->game->tree);
    document->own_file = true;
    app_discard_edits(app);
    app_notify_saved(app, path);
    app_watch(app, path, &(TreeHints){.root = SIDE_UNSTATED});
    return true;
}
