/* Opens a file, a link, a new exercise, or a tree that is pasted, dropped, typed or made at
   random. */
#include "plyscope/app/autosave.h"
#include "plyscope/app/document.h"
#include "plyscope/app/ladder.h"
#include "plyscope/app/saved_form.h"
#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/app/shell/readings.h"

#include <stdlib.h>
#include <string.h>

static void set_incoming(Ui *ui, const char *text, bool is_path) {
    buffer_truncate(&ui->incoming.text, 0);
    buffer_add(&ui->incoming.text, text);
    ui->incoming.is_path = is_path;
    ui->incoming.refused_at = 0;
    release_texts(&ui->incoming.answers);
    options_start(&ui->incoming.options);
}

/* Prepares to read the open document again with its original options, but from its start: a move in
   one reading means nothing in another. */
static void set_document_incoming(Ui *ui) {
    const Document *document = &ui->workspace.document;
    const bool has_file = document->file.path.text[0];
    Options *options = &ui->incoming.options;
    set_incoming(ui, has_file ? document->file.path.text : document->text, has_file);
    *options = document->asked;
    options_keep(options, &ui->incoming.answers);
    options->record_move = WHOLE_RECORD;
    options->setup.moves = "";
}

static Failure ask_or_tell;

static void open_with(Ui *ui, const Options *options) {
    const char *text = buffer_text(&ui->incoming.text);
    ui->incoming.tried = *options;
    if (ui->incoming.is_path && strchr(text, '\n'))
        submit_change(ui, change_read_several(text), (Deferred){enter_staged, 0}, tell_failure);
    else
        submit_change(ui, change_read(ui->incoming.is_path ? text : NULL, text, options),
                      (Deferred){enter_staged, 0}, ask_or_tell);
}

static bool open_with_answer(Ui *ui, const char *option, const char *value, Error *error) {
    Options options = ui->incoming.options;
    if (!options_set(&options, option, keep_text(&ui->incoming.answers, value), error))
        return false;
    open_with(ui, &options);
    return true;
}

/* Handles a failed opening. The latest answer is kept if it led to another question. If it led to a
   refusal it is dropped, unless it was the encoding. */
static void ask_or_tell(Ui *ui, const Error *error) {
    const bool is_question = error->fault == FAULT_NEEDS_OPTION;
    const bool was_refused = is_question || error->fault == FAULT_INPUT;
    ui->incoming.refused_at = was_refused ? ui->workspace.studies_shown : 0;
    ui->incoming.options.encoding = ui->incoming.tried.encoding;
    if (is_question) {
        ui->incoming.options = ui->incoming.tried;
        close_dialog(ui, 0);
    }
    if (!ask_which_reading(ui, error, open_with_answer))
        tell_failure(ui, error);
}

void ask_about_document(Ui *ui, const Error *error) {
    if (error->fault != FAULT_NEEDS_OPTION || ui->dialog || ui->workspace.presenting) {
        tell_failure(ui, error);
        return;
    }
    set_document_incoming(ui);
    ui->incoming.tried = ui->incoming.options;
    ask_or_tell(ui, error);
}

static bool was_just_refused(const Ui *ui) {
    return ui->incoming.refused_at == ui->workspace.studies_shown;
}

bool can_read_again(const Ui *ui) {
    return was_just_refused(ui) || ui->workspace.document.can_be_read_again;
}

static void read_document_again(Ui *ui, const char *option, const char *value) {
    Error checked;
    if (!ui->workspace.document.can_be_read_again)
        return;
    set_document_incoming(ui);
    open_with_answer(ui, option, value, &checked);
}

void read_again(Ui *ui, const char *option, const char *value) {
    Error checked;
    if (was_just_refused(ui))
        open_with_answer(ui, option, value, &checked);
    else
        read_document_again(ui, option, value);
}

static void read_otherwise_now(Ui *ui, int64_t unused) {
    const OtherReading *other = &ui->workspace.document.other;
    (void)unused;
    if (other->option)
        read_document_again(ui, other->option, other->value);
}

void read_otherwise(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    after_saving(ui, read_otherwise_now, unused);
}

void adjust_other_reading(const Ui *ui, Control *control) {
    control->label = ui->workspace.document.other.label.text;
    control->hidden = !ui->workspace.document.other.option;
}

static void open_now(Ui *ui, int64_t unused) {
    (void)unused;
    open_with(ui, &ui->incoming.options);
}

static bool is_claimed(Ui *ui, const char *text, bool is_path) {
    if (ui->mode->is_sealed) {
        workspace_notify(&ui->workspace, tr("Nothing else opens in this homework."));
        return true;
    }
    for (const Screen *const *screen = ui->screens; *screen; screen++)
        if ((*screen)->claims_drop && (*screen)->claims_drop(ui, text, is_path))
            return true;
    return false;
}

void open_dropped(Ui *ui, const char *text, bool is_path) {
    if (is_path && ui->dialog && ui->dialog->takes_file && ui->dialog->takes_file(ui, text))
        return;
    if (is_claimed(ui, text, is_path))
        return;
    set_incoming(ui, text, is_path);
    close_dialog(ui, 0);
    after_saving(ui, open_now, 0);
}

static bool open_chosen(Ui *ui, const char *path, Error *error) {
    (void)error;
    set_incoming(ui, path, true);
    open_now(ui, 0);
    return true;
}

static bool open_typed(Ui *ui, const char *text, Error *error) {
    (void)error;
    field_set(&ui->typed_tree, text);
    set_incoming(ui, text, false);
    open_now(ui, 0);
    return true;
}

/* Records a random tree's shape and seed, and announces them. The shape is in ui->incoming.text. */
static void note_random(Ui *ui, int64_t seed) {
    Phrase *shape = &ui->workspace.random_tree.shape;
    *shape = phrase("%s", buffer_text(&ui->incoming.text));
    size_t length = strlen(shape->text);
    while (length > 0 && shape->text[length - 1] == ' ')
        shape->text[--length] = '\0';
    ui->workspace.random_tree.seed = (uint64_t)seed;
    workspace_notify(
        &ui->workspace,
        sentence(tr("Shape %s, seed %s"), shape->text, count_text((uint64_t)seed).text).text);
}

void paste_tree(Ui *ui, int64_t unused) {
    (void)unused;
    char *text = clipboard_text(ui);
    if (text || !ui->host->clipboard)
        open_dropped(ui, text_or_empty(text), false);
    else
        close_dialog(ui, 0);
    free(text);
}

static bool open_random(Ui *ui, const char *text, Error *error) {
    const char *word = strstr(text, "seed");
    Phrase shape = phrase("%s", text);
    uint64_t seed = ui->workspace.random_tree.seed + 1;
    if (word) {
        const char *after = word + strlen("seed");
        shape = phrase("%.*s", (int)(word - text), text);
        if (!read_whole("seed", after + strspn(after, " ="), 0, MOST_SEED, &seed, error))
            return false;
    }
    Change *change = change_random(&ui->workspace, shape.text, seed, error);
    if (!change)
        return false;
    set_incoming(ui, shape.text, false);
    submit_change(ui, change, (Deferred){note_random, (int64_t)seed}, tell_failure);
    return true;
}

static void begin_opening(Ui *ui, int64_t origin) {
    const Phrase shape = ui->workspace.random_tree.shape;
    Error error;
    if (origin == FROM_FILE)
        choose_file(ui, tr("Open"), TO_OPEN, "", open_chosen);
    else if (origin == FROM_TYPING)
        ask_for_lines(
            ui, tr("Type a tree"),
            tr("Nested lists such as [[3, 12], [2, 4]], or an expression such as max(min(3, 12), "
               "min(2, 4))."),
            ui->typed_tree.text, open_typed);
    else if (origin == FROM_SHAPE)
        ask(ui, tr("A random tree"),
            tr("The number of children at each level. The same seed always gives the same tree."),
            phrase("%s seed %llu", shape.text,
                   (unsigned long long)ui->workspace.random_tree.seed + 1)
                .text,
            open_random);
    else if (origin == FROM_NOTHING)
        submit_change(ui, change_blank_tree(&ui->workspace), (Deferred){enter_staged, 0},
                      tell_failure);
    else if (!open_random(ui, shape.text, &error))
        workspace_report(&ui->workspace, &error);
}

void open_from(Ui *ui, int64_t origin) {
    if (origin != FROM_FILE || !ui->host->pick_file) {
        after_saving(ui, begin_opening, origin);
        return;
    }
    /* The host delivers the picked file as a drop, and unsaved edits are asked about then. */
    close_dialog(ui, 0);
    ui->host->pick_file(ui->host->context);
}

static const char *name_in_link(const Mention *mention) {
    static Phrase name;
    name = phrase("%s%s%s", mention->option, *mention->value ? "=" : "", mention->value);
    return name.text;
}

void refuse_link(Ui *ui, const Error *error) {
    if (error->fault == FAULT_CANCELLED)
        workspace_report(&ui->workspace, error);
    else
        confirm(ui, (Confirmation){.title = tr("The link cannot be opened"),
                                   .text = error_naming(error, name_in_link),
                                   .yes = tr("OK"),
                                   .on_yes = offer_recovery,
                                   .only_tells = true});
    ui->stale = true;
}

static void enter_link(Ui *ui, int64_t arrival) {
    workspace_claim_abandoned(&ui->workspace);
    if (!ui->workspace.staging.present)
        ui->workspace.presenting = false;
    ui->workspace.reading = ui->workspace.staging.as_article && ui->host->shows_articles;
    enter_staged(ui, 0);
    if (arrival == ARRIVAL_AT_START && !ui->mode->is_sealed)
        offer_recovery(ui, 0);
}

static void open_link_now(Ui *ui, int64_t arrival) {
    Change *change = change_restore(buffer_text(&ui->incoming.text),
                                    buffer_text(&ui->incoming.rest), (Arrival)arrival);
    submit_change(ui, change, (Deferred){enter_link, arrival}, refuse_link);
}

void open_link(Ui *ui, const char *link, const char *rest, Arrival arrival) {
    set_incoming(ui, link, false);
    buffer_truncate(&ui->incoming.rest, 0);
    buffer_add(&ui->incoming.rest, rest);
    close_dialog(ui, 0);
    /* Back is how a browser's user takes back another algorithm or title, so only edits of the tree
       are asked about. */
    if (workspace_has_unsaved_edits(&ui->workspace))
        after_saving(ui, open_link_now, arrival);
    else
        open_link_now(ui, arrival);
    ui->stale = true;
}

static void open_fresh(Ui *ui, bool reorders) {
    submit_change(ui, change_new_exercise(workspace_fresh_seed(&ui->workspace), reorders),
                  (Deferred){0}, tell_failure);
}

static void open_at_level_now(Ui *ui, int64_t practice) {
    submit_change(ui,
                  change_ladder_exercise(workspace_fresh_seed(&ui->workspace), (Activity)practice),
                  (Deferred){enter_staged, 0}, tell_failure);
}

static void open_fresh_exercise(Ui *ui, int64_t unused) {
    (void)unused;
    if (workspace_is_on_ladder(&ui->workspace))
        open_at_level_now(ui, ui->workspace.staging.activity);
    else
        open_fresh(ui, false);
}

static void open_fresh_to_reorder(Ui *ui, int64_t unused) {
    (void)unused;
    open_fresh(ui, true);
}

void new_exercise(Ui *ui, int64_t unused) {
    after_saving(ui, open_fresh_exercise, unused);
}

void fresh_tree_to_reorder(Ui *ui, int64_t unused) {
    after_saving(ui, open_fresh_to_reorder, unused);
}

void exercise_at_level(Ui *ui, int64_t practice) {
    close_dialog(ui, 0);
    after_saving(ui, open_at_level_now, practice);
}

static void follow_up_now(Ui *ui, int64_t belief) {
    const uint64_t seed = workspace_fresh_seed(&ui->workspace);
    submit_change(ui, change_follow_up(&ui->workspace, (Belief)belief, seed),
                  (Deferred){enter_staged, 0}, tell_failure);
}

void follow_up(Ui *ui, int64_t belief) {
    after_saving(ui, follow_up_now, belief);
}
