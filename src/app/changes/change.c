/* What every change has in common, and the changes that need no file: a new search, another
   game, an edit of the tree and its undoing. */
#include "internal.h"

#include "plyscope/engine/census/census.h"

#include <stdlib.h>
#include <string.h>

static Study *search(Change *change, const Workspace *workspace, Progress progress, Error *error) {
    (void)workspace;
    return study_run(&change->options, KEEP_FRAMES, progress, error);
}

Change *change_new(ChangeKind kind, const Options *options) {
    Change *change = allocate(1, sizeof *change);
    Setup *setup = &change->options.setup;
    change->kind = kind;
    change->make = search;
    change->staging = USUAL_STAGING;
    change->opens_at = NO_FRAME;
    if (options)
        change->options = *options;
    else
        options_start(&change->options);
    options_keep(&change->options, &change->texts);
    definition_retain(setup->definition);
    for (size_t i = 0; i < setup->line_length; i++)
        PUSH(change->line, setup->line[i]);
    setup->line = change->line.items;
    return change;
}

void change_free(Change *change) {
    definition_release(change->options.setup.definition);
    release_texts(&change->texts);
    RELEASE(change->line);
    RELEASE(change->steps);
    chosen_nodes_release(&change->nodes);
    RELEASE(change->restoring.link);
    RELEASE(change->restoring.rest);
    lesson_free(change->lesson);
    own_homework_free(change->homework);
    study_free(change->study);
    source_release(&change->source);
    if (change->autosave)
        change->autosaves->release(change->autosave, false);
    free(change);
}

const char *change_keep_text(Change *change, const char *text) {
    return text ? keep_text(&change->texts, text) : NULL;
}

/* A built-in scene's algorithm and move order are there to make its point. The user never chose
   them, so a tree of the user's own does not take them over. */
static Study model_for_own_tree(const Workspace *workspace) {
    Study model = workspace_model(workspace);
    if (workspace->document.has_courses_method) {
        Options usual;
        options_start(&usual);
        model.options.method = usual.method;
    }
    return model;
}

bool change_open_source(Change *change, const Workspace *workspace, Progress progress,
                        Error *error) {
    const Study model = model_for_own_tree(workspace);
    const OpenRequest request = {&change->options, &model,
                                 .former_encoding = change->former_encoding};
    Source *source = &change->source;
    source_release(source);
    if (!change->path)
        return source_open_typed(source, &request, change->text, error);
    const bool good = workspace->host->files->open(change->path, &request, source, progress, error);
    /* Keeps the chosen encoding only if it was used again: the file may have been saved as UTF-8
       since. */
    if (change->former_encoding && same_text(source->encoding.text, change->former_encoding))
        change->options.encoding = change->former_encoding;
    return good;
}

Change *change_search(const Options *options) {
    return change_new(CHANGE_SEARCH, options);
}

Change *change_search_in_place(const Options *options) {
    Change *change = change_search(options);
    change->stays = true;
    return change;
}

Change *change_trial(const Options *options) {
    Change *change = change_search(options);
    change->is_trial = true;
    return change;
}

Change *change_trial_in_place(const Options *options) {
    Change *change = change_trial(options);
    change->stays = true;
    return change;
}

Change *change_open(const Options *options) {
    return change_new(CHANGE_OPEN, options);
}

/* Keeps the user's search options across an edit, as far as they still apply to the edited tree. */
static void keep_search_options(Change *change, const Study *old) {
    Options *options = &change->options;
    Definition *edited = options->setup.definition;
    options->setup.depth = old->options.setup.depth;
    options->method.range = old->options.method.range;
    setup_take_definition(&options->setup, old->game, edited);
    if (game_players(old->game) && definition_facts(edited).players)
        options->method = old->options.method;
    options_keep(&change->options, &change->texts);
}

/* After an edit the search may need a value for another unknown. It is then tried again with the
   value that the error suggests. */
static Study *search_edited(Change *change, const Workspace *workspace, Progress progress,
                            Error *error) {
    enum { MOST_UNKNOWNS = 16 };
    Study *study = search(change, workspace, progress, error);
    for (int tried = 0; tried < MOST_UNKNOWNS; tried++) {
        if (study || error->fault != FAULT_NEEDS_OPTION)
            break;
        const char *values = keep_text(&change->texts, error->suggestion);
        setup_set_unknown_values(&change->options.setup, workspace->study->game, values);
        study = search(change, workspace, progress, error);
    }
    return study;
}

/* Takes ownership of the tree, which may be NULL after an error. */
static Change *change_tree(const Workspace *workspace, ChangeKind kind, Definition *tree) {
    if (!tree)
        return NULL;
    const Study model =
        kind == CHANGE_OPEN ? model_for_own_tree(workspace) : workspace_model(workspace);
    const Options options = options_for_game(&model, NULL, tree);
    Change *change = change_new(kind, &options);
    change->keeps_activity = true;
    if (kind != CHANGE_OPEN) {
        keep_search_options(change, workspace->study);
        change->stays = true;
        change->make = search_edited;
    }
    definition_release(tree);
    return change;
}

Change *change_game(const Workspace *workspace, const Rules *rules) {
    Definition *tree = rules->definition_kind ? rules->definition_kind->example() : NULL;
    const Study model = workspace_model(workspace);
    const Options options = options_for_game(&model, rules, tree);
    Change *change = change_open(&options);
    definition_release(tree);
    return change;
}

Change *change_random(const Workspace *workspace, const char *shape, uint64_t seed, Error *error) {
    return change_tree(workspace, CHANGE_OPEN, random_tree_of_shape(shape, seed, error));
}

Change *change_blank_tree(const Workspace *workspace) {
    Change *change = change_tree(workspace, CHANGE_OPEN, blank_tree());
    change->is_staged = true;
    change->staging.view_options = workspace->chosen;
    change->staging.activity = ACTIVITY_EDITING;
    return change;
}

Change *change_record_move(const Workspace *workspace, int move, Error *error) {
    Change *change = change_new(CHANGE_RECORD_MOVE, &workspace->study->options);
    Setup *setup = &change->options.setup;
    GameRecord record = workspace->document.record;
    Reading unused_reading = {0};
    change->record_move = move;
    setup_start_at(setup, "");
    memset(setup->parameters, 0, sizeof setup->parameters);
    const bool good = record_read(&record, move, setup, &change->texts, &unused_reading, error);
    RELEASE(unused_reading.skipped);
    if (good)
        return change;
    change_free(change);
    return NULL;
}

Change *change_edit(const Workspace *workspace, Definition *edited) {
    return change_tree(workspace, CHANGE_EDIT, edited);
}

Change *change_undo(const Workspace *workspace, bool redo) {
    const Definitions *stack = redo ? &workspace->document.redo : &workspace->document.undo;
    if (!stack->count)
        return NULL;
    return change_tree(workspace, redo ? CHANGE_REDO : CHANGE_UNDO,
                       definition_retain(LAST(*stack)));
}

/* Finds the pinned node and the ghost, and opens where the ghost is. */
static bool stage_nodes(Change *change, Progress progress, Error *error) {
    const Staging *staging = &change->staging;
    FrameNumber at = change->opens_at;
    if (at == NO_FRAME && staging->frame)
        at = change->first_step;
    if (!staging_nodes(staging, change->study, at, &change->steps, &change->nodes, progress, error))
        return false;
    if (change->nodes.inquiry)
        change->opens_at = change->nodes.inquiry->frame;
    return true;
}

bool change_make(Change *change, const Workspace *workspace, Progress progress, Error *error) {
    change->study = change->make(change, workspace, progress, error);
    if (!change->study || !census_take(change->study->game, change->study->trace, progress, error))
        return false;
    if (stage_nodes(change, progress, error))
        return true;
    if (change->scene_lesson)
        lesson_blame(change->scene_lesson, change->scene, error);
    return false;
}

bool change_stage(Change *change, const Setting *settings, size_t count, Error *error) {
    change->steps.count = 0;
    change->opens_at = NO_FRAME;
    change->is_staged = true;
    return staging_apply(&change->staging, settings, count, error) &&
           staging_steps(&change->staging, change->study, &change->first_step, &change->steps,
                         error) &&
           stage_nodes(change, NO_PROGRESS, error);
}
