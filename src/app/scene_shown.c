/* Describes what is shown as a scene: to compare it with the lesson's scene, to update that, or to
   add another. */
#include "plyscope/app/open_lesson.h"

#include "plyscope/teaching/lessons/flags.h"
#include "plyscope/teaching/lessons/pairs.h"

/* A quiz begins with the first question after its frame. */
static FrameNumber frame_to_start_at(const Workspace *workspace) {
    const Quiz *quiz = &workspace->answers.quiz;
    const bool is_in_quiz =
        workspace->staging.activity == ACTIVITY_QUIZ && workspace->answers.has_quiz;
    if (is_in_quiz && !quiz->finished && quiz->current > 0)
        return quiz_turn(quiz)->frame - 1;
    return workspace->frame;
}

/* Parts are named only if they are the scene's own, or are not the usual ones. */
static ViewOptions view_options_to_save(const Workspace *workspace) {
    const ViewOptions *staged = &workspace->staging.view_options;
    ViewOptions shown = workspace_view_options(workspace);
    shown.rich = (RichWords){0};
    if (workspace_is_read(workspace)) {
        shown.title = staged->title;
        shown.caption = staged->caption;
    }
    if (shown.parts == parts_shown(staged, workspace_is_lecture(workspace))) {
        shown.has_own_parts = staged->has_own_parts;
        shown.parts = staged->parts;
    }
    return shown;
}

Staging workspace_staging(const Workspace *workspace, Phrase *frame) {
    Staging staging = workspace->staging;
    const FrameNumber number = frame_to_start_at(workspace);
    staging.view_options = view_options_to_save(workspace);
    if (!workspace_has_listed_steps(workspace))
        staging.frames = NULL;
    if (staging.activity != ACTIVITY_VIEWING || !workspace_inquiry(workspace))
        staging.why = NULL;
    staging.present = workspace->presenting;
    staging.as_article = workspace_is_read(workspace);
    *frame = phrase("%u", number);
    staging.frame = frame->text;
    return staging;
}

Staging workspace_scene_staging(const Workspace *workspace, ViewOptions chosen) {
    Staging staging = USUAL_STAGING;
    staging.view_options = chosen;
    lesson_staging(workspace->open_lesson.lesson, workspace->open_lesson.scene, &staging);
    return staging;
}

bool have_the_same_view(const Staging *a, const Staging *b) {
    Buffer of_a = {0};
    Buffer of_b = {0};
    add_view_option_flags(a, add_pair, &of_a);
    add_view_option_flags(b, add_pair, &of_b);
    const bool are_same = same_text(buffer_text(&of_a), buffer_text(&of_b));
    RELEASE(of_a);
    RELEASE(of_b);
    return are_same;
}

void workspace_compare_with_scene(Workspace *workspace) {
    OpenLesson *open_lesson = &workspace->open_lesson;
    if (!open_lesson->is_shown)
        return;
    /* Dragging an unknown, or asking "what if?", is what a scene is for. */
    const Options options = workspace_only_tries_leaves(workspace)
                                ? workspace_own_options(workspace)
                                : workspace->study->options;
    open_lesson->is_altered =
        !workspace_shows_words(workspace) &&
        search_identity(workspace->study, &options) != open_lesson->scene_identity;
}

static const char *title_shown(const Workspace *workspace) {
    const char *title = workspace->staging.view_options.title;
    return text_or_empty(title);
}

static bool is_retitled(const Workspace *workspace) {
    const Staging own = workspace_scene_staging(workspace, workspace->chosen);
    return !same_text(own.view_options.title, title_shown(workspace));
}

/* Whether the scene is a comparison, and Compare is open. */
static bool compares_as_staged(const Workspace *workspace, const Staging *own) {
    return own->activity == ACTIVITY_COMPARING && workspace->staging.activity == ACTIVITY_COMPARING;
}

bool workspace_scene_is_altered(const Workspace *workspace) {
    if (!workspace_scene(workspace))
        return false;
    const Staging own = workspace_scene_staging(workspace, workspace->chosen);
    const bool compares_others = compares_as_staged(workspace, &own) &&
                                 own.comparison.by != workspace->staging.comparison.by;
    return workspace->open_lesson.is_altered || compares_others;
}

ViewOptions workspace_view_options(const Workspace *workspace) {
    ViewOptions view_options = workspace->staging.view_options;
    const bool is_lecture = workspace_is_lecture(workspace);
    if (!own_parts_apply(&view_options, is_lecture))
        view_options.parts = workspace->parts[is_lecture ? PARTS_WHILE_PRESENTING : PARTS_IN_PANEL];
    view_options.has_own_parts = true;
    view_options.pin = workspace->nodes.pin;
    view_options.inquiry = workspace_inquiry(workspace);
    if (workspace_scene(workspace))
        view_options.rich = workspace_scene(workspace)->rich;
    /* A scene's caption was written about the scene's own search. */
    if (workspace_scene_is_altered(workspace))
        view_options.caption = NULL;
    if (workspace_is_read(workspace))
        view_options.title = view_options.caption = NULL;
    return view_options;
}

bool workspace_scene_has_changed(const Workspace *workspace) {
    return workspace_scene_is_altered(workspace) ||
           (workspace_scene(workspace) && is_retitled(workspace));
}

static bool draws_comparison_otherwise(const Workspace *workspace, const Staging *own) {
    const ComparisonChoice *shown = &workspace->staging.comparison;
    return compares_as_staged(workspace, own) &&
           (shown->has_maps != own->comparison.has_maps ||
            !same_text(shown->pair.text, own->comparison.pair.text));
}

static bool differs_in_details(const Workspace *workspace, const Staging *own) {
    return draws_comparison_otherwise(workspace, own) || !workspace_has_nodes_of(workspace, own);
}

bool workspace_scene_can_be_updated(const Workspace *workspace) {
    if (!workspace_scene(workspace) || workspace_shows_words(workspace))
        return workspace_scene_has_changed(workspace);
    const Staging own = workspace_scene_staging(workspace, workspace->chosen);
    Staging shown = workspace->staging;
    if (!workspace_has_listed_steps(workspace))
        shown.frames = NULL;
    return workspace_scene_has_changed(workspace) || workspace->own_values.count > 0 ||
           !have_the_same_view(&own, &shown) || differs_in_details(workspace, &own);
}

bool workspace_scene_has_edits(const Workspace *workspace) {
    const OpenLesson *open_lesson = &workspace->open_lesson;
    if (!workspace_scene_has_changed(workspace))
        return false;
    if (workspace_has_unsaved_edits(workspace) || is_retitled(workspace))
        return true;
    /* A student or a presenter who tries other options is not writing the lesson. */
    const bool is_own_lesson = !open_lesson->built_in && !open_lesson->is_linked;
    const bool is_trying = workspace_is_lecture(workspace) || workspace->own_values.count > 0 ||
                           workspace->way_back == ACTIVITY_PLAYING;
    return is_own_lesson && !is_trying;
}

/* The scene keeps its own start, as the user may have left its practice only to edit the tree. */
static bool update_search(Workspace *workspace, Error *error) {
    const Staging own = workspace_scene_staging(workspace, workspace->chosen);
    Phrase frame;
    Staging staging = workspace_staging(workspace, &frame);
    /* A scene with a ghost starts where that is shown. */
    if (!staging.why) {
        frame = phrase("%u", workspace->first_step);
        if (!own.frame || !workspace->first_step)
            staging.frame = NULL;
    }
    if (staging.activity != ACTIVITY_COMPARING)
        staging.comparison = own.comparison;
    staging.activity = own.activity;
    staging.present = own.present;
    return lesson_update(workspace->open_lesson.lesson, workspace->open_lesson.scene,
                         workspace->study, &staging, workspace->host->files, error);
}

bool workspace_update_scene(Workspace *workspace, Error *error) {
    OpenLesson *open_lesson = &workspace->open_lesson;
    if (!workspace_shows_words(workspace) && !update_search(workspace, error))
        return false;
    if (!same_text(workspace_scene(workspace)->title, title_shown(workspace)))
        lesson_set_title(open_lesson->lesson, open_lesson->scene, title_shown(workspace));
    if (workspace->leaves_steps) {
        workspace->steps.count = 0;
        workspace->staging.frames = NULL;
        workspace->leaves_steps = false;
    }
    workspace_settle_scene(workspace);
    return true;
}

/* A game's scene begins at the position that the game has reached. */
static bool add_search(Lesson *lesson, const Workspace *workspace, const char *title,
                       Error *error) {
    Phrase frame;
    Staging staging = workspace_staging(workspace, &frame);
    const bool is_game = staging.activity == ACTIVITY_PLAYING;
    staging.present = staging.as_article = false;
    /* With no frame named, a scene opens at the first of its own frames, or else at 0. */
    if (is_game || (same_text(frame.text, "0") && !staging.frames))
        staging.frame = NULL;
    if (!is_game)
        return lesson_add_study(lesson, title, workspace->study, &staging, error);
    const Match *match = &workspace->play.match;
    Options options = match_options(match, workspace_own_options(workspace));
    const EngineSettings *engine =
        &match->engines[match->by_engine[SIDE_MAX] ? SIDE_MAX : SIDE_MIN];
    if (workspace->play.has_chosen_strength && engine->strength == STRENGTH_DEPTH) {
        options.method.iterations = engine->iterations;
        if (has_depth(options.method.algorithm))
            options.setup.depth = engine->depth;
    }
    Study *reached = study_prepare(&options, COUNT_ONLY, error);
    staging.frames = NULL;
    const bool good = reached && lesson_add_study(lesson, title, reached, &staging, error);
    study_free(reached);
    return good;
}

bool workspace_add_scene(Workspace *workspace, const char *title, Error *error) {
    OpenLesson *open_lesson = &workspace->open_lesson;
    const bool is_new = !open_lesson->lesson;
    Lesson *lesson = is_new ? lesson_new((Overrides){0}) : open_lesson->lesson;
    if (!add_search(lesson, workspace, title, error)) {
        if (is_new)
            lesson_free(lesson);
        return false;
    }
    const char *caption = workspace->staging.view_options.caption;
    if (caption && !open_lesson->is_shown)
        lesson_set_caption(lesson, lesson->scenes.count - 1, caption);
    if (is_new)
        open_lesson->lineage = new_lineage(lesson);
    open_lesson->lesson = lesson;
    open_lesson->scene = lesson->scenes.count - 1;
    open_lesson->is_shown = true;
    workspace->first_step = frame_to_start_at(workspace);
    workspace_settle_scene(workspace);
    return true;
}
