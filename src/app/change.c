#include "changing.h"

#include "plyscope/app/document.h"
#include "plyscope/tree/notation.h"
#include "plyscope/tree/random_tree.h"

#include <stdlib.h>
#include <string.h>

static Study *search(Change *change, const App *app, Progress progress, Error *error) {
    (void)app;
    return study_run(&change->options, KEEP_FRAMES, progress, error);
}

Change *change_new(Adoption adoption, const Options *options) {
    Change *change = allocate(1, sizeof *change);
    Setup *setup = &change->options.setup;
    change->adoption = adoption;
    change->make = search;
    options_start(&change->options);
    change->options = options ? *options : change->options;
    options_keep(&change->options, &change->texts);
    tree_retain(setup->tree);
    for (size_t i = 0; i < setup->line_length; i++)
        PUSH(change->line, setup->line[i]);
    setup->line = change->line.items;
    return change;
}

void change_free(Change *change) {
    tree_release(change->options.setup.tree);
    release_texts(&change->texts);
    RELEASE(change->line);
    study_free(change->study);
    source_release(&change->source);
    if (change->spare)
        change->spares->let_go(change->spare, false);
    free(change);
}

Change *change_search(const Options *options) {
    return change_new(TO_SEARCH, options);
}

Change *change_open(const Options *options) {
    return change_new(TO_DOCUMENT, options);
}

/* Takes the tree, which may be NULL after an error. */
static Change *change_tree(const App *app, Adoption adoption, Tree *tree) {
    const Options options = app_options_for_game(app, NULL, tree);
    Change *change = tree ? change_new(adoption, &options) : NULL;
    if (change && adoption != TO_DOCUMENT)
        change->options.setup.depth = app->study->options.setup.depth;
    tree_release(tree);
    return change;
}

Change *change_game(const App *app, const Rules *rules) {
    Error impossible;
    Tree *tree = rules->usual_tree ? tree_read(rules->usual_tree, NULL, &impossible) : NULL;
    const Options options = app_options_for_game(app, rules, tree);
    Change *change = change_open(&options);
    tree_release(tree);
    return change;
}

Change *change_example(const Rules *rules, const char *start, const char *options,
                       const char *lesson, Error *error) {
    Change *change = change_open(NULL);
    Setup *setup = &change->options.setup;
    change->lesson = lesson;
    setup->rules = rules;
    setup->position = rules->usual_tree ? "" : start;
    if (options_set_all(&change->options, options, &change->texts, error) &&
        (!rules->usual_tree || (setup->tree = tree_read(start, NULL, error))))
        return change;
    change_free(change);
    return NULL;
}

Change *change_random(const App *app, const char *shape, uint64_t seed, Error *error) {
    Levels levels;
    Random random = random_seeded(seed);
    if (!parse_shape(shape, &levels, error))
        return NULL;
    return change_tree(app, TO_DOCUMENT, tree_random(&levels, SIDE_UNSTATED, NULL, &random, error));
}

Change *change_record_move(const App *app, int move, Error *error) {
    Change *change = change_search(&app->study->options);
    Setup *setup = &change->options.setup;
    int length = 0;
    change->adoption = TO_RECORD_MOVE;
    change->record_move = move;
    setup_start_at(setup, "");
    memset(setup->parameters, 0, sizeof setup->parameters);
    if (setup->rules->record->read(buffer_text(&app->document.record), move, setup, &change->texts,
                                   &length, error))
        return change;
    change_free(change);
    return NULL;
}

Change *change_edit(const App *app, EditKind kind, uint32_t *node, const char *text, Error *error) {
    return change_tree(app, TO_EDITED,
                       tree_edited(app->study->game->tree, kind, node, text, error));
}

Change *change_undo(const App *app, bool redo) {
    const Trees *shelf = redo ? &app->document.redo : &app->document.undo;
    return shelf->count ? change_tree(app, redo ? TO_REDONE : TO_UNDONE, tree_retain(LAST(*shelf)))
                        : NULL;
}

bool change_make(Change *change, const App *app, Progress progress, Error *error) {
    change->study = change->make(change, app, progress, error);
    return change->study != NULL;
}

static void adopt_document(App *app, Change *change) {
    Document *document = &app->document;
    const FrameNumber frame = app->frame;
    app_discard_edits(app);
    app_close_document(app);
    app_show(app, change->study);
    app->lesson = change->lesson ? change->lesson : app->lesson;
    document->saved = change->adoption == TO_RECOVERED ? NULL : tree_retain(app->study->game->tree);
    document->spare = change->spare;
    change->spare = NULL;
    document->record = change->source.record;
    document->record_length = change->source.record_length;
    change->source.record = (Buffer){0};
    if (change->path)
        app_watch(app, change->path, &change->options);
    if (change->adoption == TO_RELOADED) {
        /* From before the reading, in case the file changed again meanwhile. */
        document->stamp = change->stamp;
        app->frame = LESSER(frame, trace_last(app->study->trace));
        app_notify(
            app, sentence(change->lost_place
                              ? tr("Reloaded %s, which no longer has the position that was on show")
                              : tr("Reloaded %s"),
                          path_name(document->path.text))
                     .text);
    }
    if (app->study->trace->is_partial) {
        Error told;
        error_set(&told, FAULT_INPUT, "%s. The %s frames that could be read are shown.",
                  change->damage.message, count_text(app->study->trace->counts.frames).text);
        app_report(app, &told);
    }
}

static void adopt_edit(App *app, Change *change) {
    Document *document = &app->document;
    const bool undone = change->adoption == TO_UNDONE;
    Trees *shelf = undone ? &document->redo : &document->undo;
    Trees *other = undone ? &document->undo : &document->redo;
    PUSH(*shelf, tree_retain(app->study->game->tree));
    if (change->adoption == TO_EDITED)
        forget_trees(other);
    else
        tree_release(other->items[--other->count]);
    app_show(app, change->study);
    app_keep_spare(app);
}

static void adopt_search(App *app, Change *change) {
    app_show(app, change->study);
}

static void adopt_record_move(App *app, Change *change) {
    app->document.asked.record_move = change->record_move;
    app->document.asked.setup.moves = "";
    app_show(app, change->study);
}

void app_adopt(App *app, Change *change) {
    static void (*const adopters[])(App *, Change *) = {
        [TO_SEARCH] = adopt_search,      [TO_RECORD_MOVE] = adopt_record_move,
        [TO_DOCUMENT] = adopt_document,  [TO_RELOADED] = adopt_document,
        [TO_RECOVERED] = adopt_document, [TO_EDITED] = adopt_edit,
        [TO_UNDONE] = adopt_edit,        [TO_REDONE] = adopt_edit};
    const bool same_tree = app->study && app->study->game->tree == change->study->game->tree;
    adopters[change->adoption](app, change);
    const Sentence missing =
        missing_characters(same_tree ? NULL : app->study->game->tree, app->host->measurer);
    if (missing.text[0] && !app->study->trace->is_partial)
        app_notify(app, missing.text);
    change->study = NULL;
}
