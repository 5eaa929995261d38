/* Opening a file, or a tree that is pasted, dropped, typed or made at random. */
#include "plyscope/app/document.h"
#include "screens.h"

#include <string.h>

static bool open_incoming(Ui *ui, const Levels *branching, Error *error) {
    const char *text = buffer_text(&ui->incoming.text);
    if (!(ui->incoming.is_path ? app_open_file : app_open_text)(ui->app, text, branching, error))
        return false;
    leave_mode(ui, 0);
    return true;
}

static bool open_with_branching(Ui *ui, const char *text, Error *error) {
    Levels branching;
    return parse_shape(text, &branching, error) && open_incoming(ui, &branching, error);
}

/* A flat list is not an error here: the window asks for what the option would have said. */
static bool open_or_ask(Ui *ui, Error *error) {
    if (open_incoming(ui, NULL, error))
        return true;
    if (error->fault != FAULT_NEEDS_OPTION || !same_text(error_option(error), "branching"))
        return false;
    close_dialog(ui, 0);
    ask(ui, tr("What shape is the tree?"),
        tr("These are only the leaves. Give the number of children at each level, such as 2 or "
           "3,2,2; the list repeats as needed."),
        phrase("%s", error->suggestion).text, open_with_branching);
    return true;
}

static void set_incoming(Ui *ui, const char *text, bool is_path) {
    buffer_truncate(&ui->incoming.text, 0);
    buffer_add(&ui->incoming.text, text);
    ui->incoming.is_path = is_path;
}

static void open_now(Ui *ui, int64_t unused) {
    (void)unused;
    Error error;
    if (!open_or_ask(ui, &error))
        app_report(ui->app, &error);
}

void ui_drop(Ui *ui, const char *text, bool is_path) {
    set_incoming(ui, text, is_path);
    close_dialog(ui, 0);
    after_saving(ui, open_now, 0);
    ui->stale = true;
}

void paste_tree(Ui *ui, int64_t unused) {
    (void)unused;
    char *text = ui->host.clipboard ? ui->host.clipboard(ui->host.context) : NULL;
    ui_drop(ui, text ? text : "", false);
    free(text);
}

static bool open_chosen(Ui *ui, const char *path, Error *error) {
    set_incoming(ui, path, true);
    return open_or_ask(ui, error);
}

static bool open_typed(Ui *ui, const char *text, Error *error) {
    set_incoming(ui, text, false);
    return open_or_ask(ui, error);
}

static bool open_random(Ui *ui, const char *text, Error *error) {
    const char *word = strstr(text, "seed");
    const Phrase shape = phrase("%.*s", (int)(word ? (size_t)(word - text) : strlen(text)), text);
    uint64_t seed = ui->random_tree.seed + 1;
    if (word && !read_whole("seed", word + strlen("seed") + strspn(word + strlen("seed"), " ="), 0,
                            MOST_SEED, &seed, error))
        return false;
    if (!app_open_random(ui->app, shape.text, seed, error))
        return false;
    ui->random_tree.seed = seed;
    copy_text(ui->random_tree.shape.text, sizeof(Phrase), shape.text);
    for (size_t length = strlen(shape.text); length > 0 && shape.text[length - 1] == ' ';)
        ui->random_tree.shape.text[--length] = '\0';
    app_notify(
        ui->app,
        sentence(tr("Shape %s, seed %s"), ui->random_tree.shape.text, count_text(seed).text).text);
    return true;
}

static void begin_opening(Ui *ui, int64_t origin) {
    const Phrase shape = ui->random_tree.shape;
    Error error;
    if (origin == FROM_FILE)
        choose_file(ui, tr("Open"), TO_OPEN, "", open_chosen);
    else if (origin == FROM_TYPING)
        ask_for_words(
            ui, tr("Type a tree"),
            tr("Nested lists such as [[3, 12], [2, 4]], or an expression such as max(min(3, 12), "
               "min(2, 4))."),
            "", open_typed);
    else if (origin == FROM_SHAPE)
        ask(ui, tr("A random tree"),
            tr("The number of children at each level. The same seed always gives the same tree."),
            phrase("%s seed %llu", shape.text, (unsigned long long)ui->random_tree.seed + 1).text,
            open_random);
    else if (!(origin == FROM_RESCUE ? open_chosen(ui, rescue_path().text, &error)
                                     : open_random(ui, shape.text, &error)))
        app_report(ui->app, &error);
}

void open_from(Ui *ui, int64_t origin) {
    after_saving(ui, begin_opening, origin);
}
