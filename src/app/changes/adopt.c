/* The last step of a change: the workspace takes over its study, document or lesson, all at once.
 */
#include "internal.h"

#include "plyscope/app/autosave.h"
#include "plyscope/app/document.h"
#include "plyscope/app/ladder.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/app/watching.h"
#include "plyscope/teaching/lessons/flags.h"

/* How much longer a notice stays if it offers another reading. */
enum { SECONDS_TO_CHOOSE = 8 };

static const char *keep_unless_null(Texts *texts, const char *text) {
    return text ? keep_text(texts, text) : NULL;
}

static void adopt_staging(Workspace *workspace, Change *change) {
    Document *document = &workspace->document;
    Staging *staging = &workspace->staging;
    ViewOptions *view_options = &staging->view_options;
    workspace_leave_scene(workspace);
    if (change->scene_lesson || change->is_staged)
        *staging = change->staging;
    else if (!change->keeps_activity)
        staging->activity = ACTIVITY_VIEWING;
    document->is_example = change->kind == CHANGE_OPEN && view_options->caption;
    document->title_is_given = view_options->title && !document->is_example;
    if (!view_options->title && change->source.title.text[0]) {
        view_options->title = change->source.title.text;
        staging->title_is_comment = change->source.title_is_comment;
    }
    view_options->title = keep_unless_null(&document->texts, view_options->title);
    view_options->caption = keep_unless_null(&document->texts, view_options->caption);
    staging->frame = staging->why = staging->pin = NULL;
    staging->frames = keep_unless_null(&document->texts, staging->frames);
    workspace->first_step = change->first_step;
    for (size_t i = 0; i < change->steps.count; i++)
        PUSH(workspace->steps, change->steps.items[i]);
}

/* Says how the file or text was understood, and keeps what is needed to read it another way. */
static void tell_reading(Workspace *workspace, const Change *change) {
    Document *document = &workspace->document;
    const Reading *reading = &change->source.reading;
    const Sentence told = source_reading_text(&change->source);
    const bool is_own_writing = change->restoring.rest.count > 0;
    if (!told.text[0] || change->scene_lesson || is_own_writing)
        return;
    if (!change->path && change->text) {
        document->text = keep_text(&document->texts, change->text);
        document->asked = change->options;
        options_keep(&document->asked, &document->texts);
    }
    document->can_be_read_again = document->text || document->file.path.text[0];
    if (document->can_be_read_again)
        document->other = reading->other;
    /* A student who opens an exercise did not write its tree, and has no use for the news. */
    const bool is_set_exercise =
        change->restoring.link.count > 0 && workspace->staging.activity != ACTIVITY_VIEWING;
    if (is_set_exercise && !document->other.option && !reading->note.text[0])
        return;
    workspace_notify(workspace, sentence(tr("Read as %s. %s"), told.text, reading->note.text).text);
    workspace->notice.offers_other = document->other.option != NULL;
    if (workspace->notice.offers_other)
        workspace->notice.until += SECONDS_TO_CHOOSE;
}

static void return_to_frame(Workspace *workspace, FrameNumber frame) {
    workspace->frame = LESSER(frame, trace_last(workspace->study->trace));
}

static void tell_reloaded(Workspace *workspace, const char *path, bool lost_place) {
    const char *name = path_name(path);
    if (lost_place)
        workspace_notify(
            workspace,
            sentence(tr("Reloaded %s, which no longer has the position that was shown"), name)
                .text);
    else
        workspace_notify(workspace, sentence(tr("Reloaded %s"), name).text);
}

static void report_damage(Workspace *workspace, const Error *damage) {
    Error told;
    error_set(&told, FAULT_INPUT, "%s. The %s frames that could be read are shown.",
              damage->message, count_text(workspace->study->trace->counts.frames).text);
    workspace_report(workspace, &told);
}

static void show_document(Workspace *workspace, Change *change) {
    workspace_close_document(workspace);
    adopt_staging(workspace, change);
    workspace_show(workspace, change->study);
    workspace->own_values.count = 0;
    /* A student who is set an exam needs a way back to it from the viewer. */
    const bool is_set_exam =
        workspace->staging.activity == ACTIVITY_EXAM && !change->keeps_activity;
    workspace->way_back = is_set_exam ? ACTIVITY_EXAM : ACTIVITY_VIEWING;
    if (change->opens_at != NO_FRAME)
        workspace->frame = change->opens_at;
    workspace->former_place.is_set = false;
    workspace_pin(workspace, change->nodes.pin);
    workspace_set_inquiry(workspace, change->nodes.inquiry);
    change->nodes.inquiry = NULL;
    if (!change->is_unsaved || change->restoring.brings_lesson)
        workspace_mark_saved(workspace);
}

static void adopt_record(Workspace *workspace, Change *change) {
    workspace->document.record = change->source.record;
    change->source.record = (GameRecord){0};
}

static void adopt_lesson(Workspace *workspace, Change *change) {
    OpenLesson *open_lesson = &workspace->open_lesson;
    const uint64_t lineage =
        change->keeps_place ? open_lesson->lineage : new_lineage(change->lesson);
    workspace_close_lesson(workspace);
    *open_lesson = (OpenLesson){.lesson = change->lesson,
                                .lineage = lineage,
                                .unsaved = change->is_unsaved,
                                .built_in = change->built_in,
                                .is_linked = change->is_linked,
                                .encoding = phrase("%s", change->options.encoding)};
    if (change->path)
        open_lesson->file =
            (WatchedFile){workspace->host->files->resolve(change->path), .stamp = change->stamp};
    change->lesson = NULL;
    change->restoring.brings_lesson = true;
}

static void adopt_document(Workspace *workspace, Change *change) {
    Document *document = &workspace->document;
    const FrameNumber frame = workspace->frame;
    show_document(workspace, change);
    if (change->scene_lesson)
        document->example = change->scene + 1;
    if (change->path)
        workspace_watch(workspace, change->path, &change->options);

    tell_reading(workspace, change);
    adopt_record(workspace, change);
    if (change->kind == CHANGE_RELOAD) {
        /* The stamp was taken before reading, so a change to the file during the read is
           noticed. */
        document->file.stamp = change->stamp;
        return_to_frame(workspace, frame);
        tell_reloaded(workspace, document->file.path.text, change->lost_place);
    }
}

static void adopt_scene(Workspace *workspace, Change *change) {
    OpenLesson *open_lesson = &workspace->open_lesson;
    const FrameNumber frame = workspace->frame;
    show_document(workspace, change);
    adopt_record(workspace, change);
    open_lesson->scene = change->scene;
    open_lesson->is_shown = true;
    workspace->document.has_courses_method = open_lesson->built_in && !change->alters_scene;
    open_lesson->scene_identity = change->scene_identity;
    if (!change->alters_scene)
        open_lesson->scene_identity = search_identity(workspace->study, &workspace->study->options);
    if (workspace_scene(workspace)->file)
        open_lesson->scene_file =
            watched_file(workspace->host->files, workspace_scene(workspace)->file);
    const Activity activity = workspace->staging.activity;
    open_lesson->came_back = change->at_end && activity == ACTIVITY_QUIZ;
    if (change->keeps_place) {
        return_to_frame(workspace, frame);
        if (change->path)
            tell_reloaded(workspace, change->path, false);
    } else if (change->at_end && activity == ACTIVITY_VIEWING &&
               !workspace_shows_words(workspace)) {
        workspace->frame = workspace_last_step(workspace);
    }
}

static void drop_last(Definitions *stack) {
    definition_release(LAST(*stack));
    stack->count--;
}

static void adopt_edit(Workspace *workspace, Change *change) {
    Document *document = &workspace->document;
    Definition *replaced = definition_retain(workspace->study->game->definition);
    if (change->kind == CHANGE_UNDO) {
        PUSH(document->redo, replaced);
        drop_last(&document->undo);
    } else if (change->kind == CHANGE_REDO) {
        PUSH(document->undo, replaced);
        drop_last(&document->redo);
    } else {
        PUSH(document->undo, replaced);
        release_definitions(&document->redo);
    }
    show_searched_again(workspace, change);
    workspace->own_values.count = 0;
}

static void adopt_search(Workspace *workspace, Change *change) {
    if (workspace_shows_words(workspace))
        workspace_leave_scene(workspace);
    if (!change->is_trial)
        workspace->document.has_courses_method = false;
    workspace_note_options(workspace, change->study, change->is_trial);
    show_searched_again(workspace, change);
}

static void adopt_record_move(Workspace *workspace, Change *change) {
    workspace->document.asked.record_move = change->record_move;
    workspace->document.asked.setup.moves = "";
    adopt_search(workspace, change);
}

static void warn_of_missing_characters_in_tree(Workspace *workspace) {
    const Sentence missing =
        missing_characters(workspace->study->game->definition, workspace->host->measurer);
    if (missing.text[0])
        workspace_notify(workspace, missing.text);
}

void workspace_adopt(Workspace *workspace, Change *change) {
    static void (*const adopters[])(Workspace *, Change *) = {
        [CHANGE_SEARCH] = adopt_search, [CHANGE_RECORD_MOVE] = adopt_record_move,
        [CHANGE_OPEN] = adopt_document, [CHANGE_RELOAD] = adopt_document,
        [CHANGE_SCENE] = adopt_scene,   [CHANGE_EDIT] = adopt_edit,
        [CHANGE_UNDO] = adopt_edit,     [CHANGE_REDO] = adopt_edit};
    const bool same_tree =
        workspace->study && workspace->study->game->definition == change->study->game->definition;
    if (workspace->homework)
        answers_release(&workspace->answers);
    put_answers_away(workspace);
    if (change->lesson)
        adopt_lesson(workspace, change);
    const bool asked_bounds = workspace->staging.asks_bounds;
    adopters[change->kind](workspace, change);
    /* A student who has chosen those boxes keeps them from one exercise to the next. */
    if (change->is_exercise)
        workspace->staging.asks_bounds = asked_bounds;
    if (change->on_ladder != OFF_LADDER)
        workspace_step_on_ladder(workspace, change->on_ladder == LADDER_STEP);
    workspace->offers_lesson = change->is_fresh;
    change->study = NULL;
    restore_parts(workspace, &change->restoring);
    workspace_compare_with_scene(workspace);
    take_answers_out(workspace);
    workspace_take_homework(workspace, change->homework, &change->restoring.rest);
    change->homework = NULL;
    if (change->autosave)
        workspace_take_autosave(workspace, change->autosave);
    change->autosave = NULL;
    if (!change->stays)
        workspace->places_shown++;
    /* Damage to the file is the more important news. */
    if (workspace->study->trace->is_partial)
        report_damage(workspace, &change->damage);
    else if (!same_tree)
        warn_of_missing_characters_in_tree(workspace);
    workspace_tell_omissions(workspace);
    if (!workspace_scene(workspace))
        workspace->reading = false;
}
