/* Opening a document, and following its file. */
#include "plyscope/app/document.h"

#include "plyscope/game/sgf.h"
#include "plyscope/text/language.h"
#include "plyscope/tree/random_tree.h"

#define CHECK_SECONDS 0.5

static void begin_document(App *app, Study *study) {
    document_release(&app->document);
    app_show(app, study);
    app->document.saved = tree_retain(study->game->tree);
}

bool app_open_options(App *app, const Options *options, Error *error) {
    Study *study = study_run(options, KEEP_FRAMES, app->progress, error);
    if (study)
        begin_document(app, study);
    return study != NULL;
}

void app_watch(App *app, const char *path, const TreeHints *hints) {
    Document *document = &app->document;
    if (path_kind(path) != PATH_FILE)
        return;
    document->path = path_resolve(path);
    document->stamp = file_stamp(path);
    document->hints = *hints;
}

void app_keep_record(App *app, Source *source) {
    app->document.record = source->record;
    app->document.record_length = source->record_length;
    source->record = (Buffer){0};
}

void app_report_partial(App *app, const Error *error) {
    Error told = *error;
    error_set(&told, FAULT_INPUT, tr("%s. The %s frames that could be read are shown."),
              error->message, count_text(app->study->trace->counts.frames).text);
    app_report(app, &told);
}

/* Reads `path`, or else `text`. A log is read against the game on show, so it is read again once
   it proves to be one, and once more if its moves count from 0. */
static bool read_source(const App *app, Source *source, const char *path, const char *text,
                        Error *error) {
    const bool good = path ? source_read_file(source, path, app->progress, error)
                           : source_read_text(source, text, error);
    const LogVerdict *verdict = source->recorded ? source->recorded->trace->verdict : NULL;
    if (!verdict || (source->expects_log && !verdict->counts_from_zero))
        return good;
    const bool zero_based = source->expects_log;
    source_release(source);
    *source =
        (Source){.options = app->study->options, .expects_log = true, .zero_based = zero_based};
    source->options.method = (Method){
        .algorithm =
            algorithm_negates(app->study->trace->method.algorithm) ? ALGO_NEGAMAX : ALGO_ALPHABETA,
        .seed = 1,
        .iterations = source->options.method.iterations,
        .explore = source->options.method.explore};
    tree_retain(source->options.setup.tree);
    return read_source(app, source, path, text, error);
}

/* Anything that is not a recording is searched by the method in use, where that suits. */
static bool open_source(App *app, const char *path, const char *text, const TreeHints *hints,
                        Error *error) {
    Source source = {0};
    options_start(&source.options);
    source.options.hints = *hints;
    source.options.max_frames = app->study->options.max_frames;
    Study *study = NULL;
    if (read_source(app, &source, path, text, error) || source_is_partial(&source, error)) {
        source.options.method =
            app_options_for_game(app, source.options.setup.rules, source.options.setup.tree).method;
        study = source_study(&source, KEEP_FRAMES, app->progress, error);
    }
    if (study) {
        begin_document(app, study);
        if (study->trace->is_partial)
            app_report_partial(app, error);
        app_keep_record(app, &source);
        app_watch(app, path ? path : "", hints);
    }
    source_release(&source);
    return study != NULL;
}

static TreeHints hints_with(const Levels *branching) {
    return (TreeHints){.root = SIDE_UNSTATED,
                       .branching = branching ? *branching : (Levels){.count = 0}};
}

bool app_go_to_record_move(App *app, int move, Error *error) {
    Options options = app->study->options;
    int length = 0;
    return sgf_read(buffer_text(&app->document.record), move, &options.setup, &length, error) &&
           app_search(app, &options);
}

bool app_open_file(App *app, const char *path, const Levels *branching, Error *error) {
    /* Reading a pipe or a terminal would stop the window. */
    if (path_kind(path) == PATH_DEVICE)
        return FAIL(error, "%s is not an ordinary file", path);
    const TreeHints hints = hints_with(branching);
    return open_source(app, path, NULL, &hints, error);
}

bool app_open_text(App *app, const char *text, const Levels *branching, Error *error) {
    const TreeHints hints = hints_with(branching);
    return open_source(app, NULL, text, &hints, error);
}

bool app_open_random(App *app, const char *shape, uint64_t seed, Error *error) {
    Levels levels;
    Random random = random_seeded(seed);
    Tree *tree = parse_shape(shape, &levels, error)
                     ? tree_random(&levels, SIDE_UNSTATED, NULL, &random, error)
                     : NULL;
    if (!tree)
        return false;
    const Options options = app_options_for_game(app, NULL, tree);
    const bool opened = app_open_options(app, &options, error);
    tree_release(tree);
    return opened;
}

static void reload(App *app) {
    const Path path = app->document.path;
    const TreeHints hints = app->document.hints;
    const FrameNumber frame = app->frame;
    Error error;
    const uint64_t stamp = app->document.stamp;
    if (!open_source(app, path.text, NULL, &hints, &error)) {
        app_report(app, &error);
        return;
    }
    /* The stamp from before the reading, in case the file changed again meanwhile. */
    app->document.stamp = stamp;
    app->frame = LESSER(frame, trace_last(app->study->trace));
    if (!app->study->trace->is_partial)
        app_notify(app, sentence(tr("Reloaded %s"), path_name(path.text)).text);
}

bool app_check_file(App *app) {
    Document *document = &app->document;
    if (!document->path.text[0] || app->now < document->next_check)
        return false;
    document->next_check = app->now + CHECK_SECONDS;
    const uint64_t stamp = file_stamp(document->path.text);
    /* Editors often remove a file for a moment while they save it. */
    if (stamp == 0 || stamp == document->stamp)
        return false;
    document->stamp = stamp;
    document->own_file = false;
    if (app_has_unsaved_edits(app))
        app_notify(app, sentence(tr("%s has changed on disk. Your edits here are kept; open it "
                                    "again to replace them."),
                                 path_name(document->path.text))
                            .text);
    else
        reload(app);
    return true;
}
