/* Getting things in and out: open, paste, drop, random, save. */
#include "plyscope/app/document.h"
#include "plyscope/base/file.h"
#include "plyscope/game/sgf.h"
#include "plyscope/store/trace_writer.h"
#include "state.h"

#include <string.h>

static void carry_on(Ui *ui, int64_t unused) {
    const Deferred next = ui->after_saving;
    ui->after_saving = (Deferred){0};
    close_dialog(ui, unused);
    if (next.action)
        next.action(ui, next.argument);
}

static bool save_to(Ui *ui, const char *path, Error *error) {
    if (!app_save_tree(ui->app, path, error))
        return false;
    carry_on(ui, 0);
    return true;
}

static void save_then_carry_on(Ui *ui, int64_t as_new) {
    const Path path = ui->app->document.path;
    Error error;
    if (as_new || !app_owns_file(ui->app))
        choose_file(ui, tr("Save the tree"), TO_SAVE, path.text[0] ? path.text : "tree.txt",
                    save_to);
    else if (!save_to(ui, path.text, &error))
        app_report(ui->app, &error);
}

void save_tree(Ui *ui, int64_t as_new) {
    ui->after_saving = (Deferred){0};
    save_then_carry_on(ui, as_new);
}

static bool save_game_to(Ui *ui, const char *path, Error *error) {
    Buffer text = {0};
    sgf_write(ui->mode == draw_match ? ui->match.game : ui->app->study->game, &text);
    const bool saved = write_file(path, buffer_text(&text), error);
    RELEASE(text);
    if (saved)
        app_notify(ui->app, sentence(tr("Saved %s"), path).text);
    return saved;
}

void save_game(Ui *ui, int64_t unused) {
    (void)unused;
    choose_file(ui, tr("Save the game"), TO_SAVE, "game.sgf", save_game_to);
}

static bool save_trace_to(Ui *ui, const char *path, Error *error) {
    const char *ending = path_extension(path);
    const TraceFormat format = same_text(ending, ".csv")   ? TRACE_CSV
                               : same_text(ending, ".txt") ? TRACE_TEXT
                                                           : TRACE_JSONL;
    if (!trace_save(ui->app->study, format, path, ui->app->progress, error))
        return false;
    app_notify(ui->app, sentence(tr("Saved %s"), path).text);
    return true;
}

static void save_trace(Ui *ui, int64_t unused) {
    (void)unused;
    choose_file(ui, tr("Save the trace (.jsonl, .csv or .txt)"), TO_SAVE, "trace.jsonl",
                save_trace_to);
}

static void discard_then_carry_on(Ui *ui, int64_t unused) {
    /* If what follows fails, the edits are still there, and so is the need for their copy. */
    const bool rescued = ui->app->document.rescued;
    carry_on(ui, unused);
    if (rescued && (ui->quit || !app_has_unsaved_edits(ui->app)))
        remove(rescue_path().text);
}

void after_saving(Ui *ui, Action *action, int64_t argument) {
    ui->after_saving = (Deferred){action, argument};
    /* Typing that is not a score is no edit, and must not keep the window from closing. */
    commit_typing(ui);
    if (app_has_unsaved_edits(ui->app))
        confirm(ui,
                (Confirmation){.title = tr("Save your edits first?"),
                               .text = sentence("%s", tr("The tree has edits that are not saved.")),
                               .yes = tr("Save"),
                               .on_yes = save_then_carry_on,
                               .no = tr("Discard"),
                               .on_no = discard_then_carry_on});
    else
        carry_on(ui, 0);
}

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
    static const char marker[] = "--branching ";
    if (open_incoming(ui, NULL, error))
        return true;
    const char *suggestion = NULL;
    for (const char *found = error->message; (found = strstr(found, marker)); found++)
        suggestion = found + strlen(marker);
    if (!suggestion || *suggestion < '1' || *suggestion > '9')
        return false;
    const Phrase shape = phrase("%.*s", (int)strspn(suggestion, "0123456789,"), suggestion);
    close_dialog(ui, 0);
    ask(ui, tr("What shape is the tree?"),
        tr("These are only the leaves. Give the number of children at each level, such as 2 or "
           "3,2,2; the list repeats as needed."),
        shape.text, open_with_branching);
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

typedef enum { FROM_FILE, FROM_TYPING, FROM_SHAPE, FROM_SAME_SHAPE, FROM_RESCUE } Origin;

static void begin_opening(Ui *ui, int64_t origin) {
    const Phrase shape = ui->random_tree.shape;
    Error error;
    if (origin == FROM_FILE)
        choose_file(ui, tr("Open"), TO_OPEN, "", open_chosen);
    else if (origin == FROM_TYPING)
        ask(ui, tr("Type a tree"),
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

static void open_from(Ui *ui, int64_t origin) {
    after_saving(ui, begin_opening, origin);
}

void next_random_tree(Ui *ui, int64_t unused) {
    (void)unused;
    open_from(ui, FROM_SAME_SHAPE);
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
    add_shortcut(ui, "R", next_random_tree, 0);
    add_shortcut(ui, "L", open_gallery, 0);
    if (ui->app->study->game->tree)
        add_shortcut(ui, "Ctrl+S", save_tree, 0);
}
