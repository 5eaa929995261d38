/* Saving trees, games and traces, and asking before edits would be lost. */
#include "plyscope/app/document.h"
#include "plyscope/base/file.h"
#include "plyscope/game/sgf.h"
#include "plyscope/store/trace_writer.h"
#include "screens.h"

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
        app_notify_saved(ui->app, path);
    return saved;
}

void save_game(Ui *ui, int64_t unused) {
    (void)unused;
    choose_file(ui, tr("Save the game"), TO_SAVE, "game.sgf", save_game_to);
}

static bool save_trace_to(Ui *ui, const char *path, Error *error) {
    const char *ending = path_extension(path);
    const TraceFormat format = same_ignoring_case(ending, ".csv")   ? TRACE_CSV
                               : same_ignoring_case(ending, ".txt") ? TRACE_TEXT
                                                                    : TRACE_JSONL;
    if (!trace_save(ui->app->study, format, path, ui->app->progress, error))
        return false;
    app_notify_saved(ui->app, path);
    return true;
}

void save_trace(Ui *ui, int64_t unused) {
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
