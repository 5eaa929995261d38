#include "plyscope/app/document.h"

#include "plyscope/tree/notation.h"

#define CHECK_SECONDS 0.5

void forget_trees(Trees *trees) {
    for (size_t i = 0; i < trees->count; i++)
        tree_release(trees->items[i]);
    RELEASE(*trees);
}

void document_release(Document *document) {
    forget_trees(&document->undo);
    forget_trees(&document->redo);
    RELEASE(document->record);
    release_texts(&document->texts);
    tree_release(document->saved);
    *document = (Document){0};
}

bool app_has_unsaved_edits(const App *app) {
    return app->study->game->tree && app->study->game->tree != app->document.saved;
}

bool app_owns_file(const App *app) {
    return app->document.own_file &&
           app->host->files->stamp(app->document.path.text) == app->document.stamp;
}

void app_watch(App *app, const char *path, const Options *asked) {
    const Files *files = app->host->files;
    Document *document = &app->document;
    if (files->kind(path) != PATH_FILE)
        return;
    document->path = files->resolve(path);
    document->stamp = files->stamp(path);
    document->asked = *asked;
    options_keep(&document->asked, &document->texts);
}

FileNews app_check_file(App *app) {
    Document *document = &app->document;
    if (!document->path.text[0] || app->now < document->next_check)
        return FILE_AS_IT_WAS;
    document->next_check = app->now + CHECK_SECONDS;
    const uint64_t stamp = app->host->files->stamp(document->path.text);
    /* Editors often remove a file for a moment while they save it. */
    if (stamp == 0 || stamp == document->stamp)
        return FILE_AS_IT_WAS;
    document->stamp = stamp;
    document->own_file = false;
    if (!app_has_unsaved_edits(app))
        return FILE_TO_RELOAD;
    app_notify(
        app,
        sentence(
            tr("%s has changed on disk. Your edits here are kept; open it again to replace them."),
            path_name(document->path.text))
            .text);
    return FILE_KEPT_OUT;
}

static Buffer tree_text(const App *app) {
    Buffer text = {0};
    tree_write(app->study->game->tree, true, &text);
    buffer_add(&text, "\n");
    return text;
}

void app_discard_edits(App *app) {
    if (app->document.rescued)
        app->host->settings->remove(RESCUE_NAME);
    app->document.rescued = false;
}

/* A spare copy: failing to write it is no reason to refuse the edit. */
void app_keep_rescue_copy(App *app) {
    if (!app_has_unsaved_edits(app)) {
        app_discard_edits(app);
        return;
    }
    Buffer text = tree_text(app);
    app->document.rescued = app->host->settings->write(RESCUE_NAME, text.items);
    RELEASE(text);
}

bool app_save_tree(App *app, const char *path, Error *error) {
    Document *document = &app->document;
    Buffer text = tree_text(app);
    const bool written = app->host->files->write(path, write_text, text.items, NO_PROGRESS, error);
    RELEASE(text);
    if (!written)
        return false;
    Options plain;
    options_start(&plain);
    tree_release(document->saved);
    document->saved = tree_retain(app->study->game->tree);
    document->own_file = true;
    app_discard_edits(app);
    app_notify_saved(app, path);
    app_watch(app, path, &plain);
    return true;
}
