/* Writes the part of the saved form that others may be given: for the address, a copied link or an
   exported page. */
#include "link.h"

#include "parts.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/teaching/lessons/flags.h"

#include <string.h>

/* Writing out a huge tree or log at every step would only show that it fits no address. */
static bool is_small_enough(const Study *study) {
    enum { LONGEST_LINKED_LOG = 4 * LONGEST_ADDRESS };
    if (kept_log_of(study))
        return strlen(kept_log_of(study)) <= LONGEST_LINKED_LOG;
    return definition_facts(study->game->definition).bulk <= LONGEST_ADDRESS;
}

static bool options_can_repeat(const Study *study) {
    return (flags_can_hold(study) || kept_log_of(study)) && is_small_enough(study);
}

static bool differs_from_scene(const Workspace *workspace) {
    return workspace->open_lesson.is_altered || workspace->own_values.count > 0;
}

bool link_holds_search(const Workspace *workspace) {
    return options_can_repeat(workspace->study) ||
           (workspace_scene(workspace) && !differs_from_scene(workspace));
}

static void add_game_if_played(const Workspace *workspace, const Staging *staging, Buffer *link) {
    if (staging->activity == ACTIVITY_PLAYING &&
        game_resumes_from(&workspace->play, workspace->study))
        link_add_game_in_play(workspace, link);
}

/* The pair "restyled" says that the link's title and view replace the scene's, and are not added to
   them. */
static void add_own_view(const Staging *staging, Buffer *link) {
    const char *title = staging->view_options.title;
    add_pair(link, "restyled", NULL);
    if (!staging->title_is_comment)
        add_pair(link, "title", text_or_empty(title));
    add_view_option_flags(staging, add_pair, link);
}

/* A link that names no frame takes its screen from its scene. */
static bool starts_as_scene_does(const Workspace *workspace, const Staging *staging,
                                 const Staging *own) {
    const bool is_at_first_step =
        staging->frame && same_text(staging->frame, phrase("%u", workspace->first_step).text);
    const bool has_same_screen =
        staging->activity == own->activity && (staging->present || !own->present);
    return is_at_first_step && has_same_screen && staging->activity != ACTIVITY_COMPARING &&
           workspace_has_nodes_of(workspace, own);
}

static void add_scene(const Workspace *workspace, Staging staging, bool with_search, Buffer *link) {
    const Staging own = workspace_scene_staging(workspace, (ViewOptions){0});
    if (!with_search && starts_as_scene_does(workspace, &staging, &own))
        staging.frame = NULL;
    if (with_search)
        link_add_study(workspace->study, link);
    link_add_scene(workspace->open_lesson.scene, &staging, link);
    if (with_search || workspace_scene_has_changed(workspace) ||
        !have_the_same_view(&own, &staging))
        add_own_view(&staging, link);
    add_game_if_played(workspace, &staging, link);
}

static void add_lesson(const OpenLesson *open_lesson, Buffer *link) {
    if (open_lesson->built_in) {
        link_add_built_in(open_lesson->built_in, link);
        return;
    }
    Buffer markdown = {0};
    lesson_write_shown(open_lesson->lesson, &markdown);
    add_pair(link, "lesson", markdown.items);
    RELEASE(markdown);
}

/* A scene's file or the command line's options may be gone when the link is read. */
static bool scene_needs_its_search(const Workspace *workspace) {
    const bool may_differ_later =
        workspace_scene(workspace)->file || lesson_has_overrides(workspace->open_lesson.lesson);
    if (workspace_shows_words(workspace))
        return false;
    return differs_from_scene(workspace) ||
           (may_differ_later && options_can_repeat(workspace->study));
}

void write_link(const Workspace *workspace, Buffer *link) {
    Phrase frame;
    Staging staging = workspace_staging(workspace, &frame);
    if (!link_holds_search(workspace))
        staging.frame = staging.frames = staging.why = staging.pin = NULL;
    if (workspace_scene(workspace)) {
        add_lesson(&workspace->open_lesson, link);
        add_scene(workspace, staging, scene_needs_its_search(workspace), link);
    } else if (is_small_enough(workspace->study)) {
        link_add_staged_study(workspace->study, &staging, link);
        add_game_if_played(workspace, &staging, link);
    }
}

bool link_can_hold(const Workspace *workspace, Error *error) {
    if (!suits_a_page(workspace->study, error))
        return false;
    if (workspace_scene(workspace) && lesson_names_files(workspace->open_lesson.lesson))
        return FAIL(error, "a link cannot hold the files that this lesson names");
    return true;
}

static bool link_lesson_page(const Workspace *workspace, bool at_scene, const Staging *staging,
                             Buffer *link, Progress progress, Error *error) {
    const OpenLesson *open_lesson = &workspace->open_lesson;
    if (!link_add_lesson(open_lesson->lesson, open_lesson->built_in, workspace->host->files, link,
                         progress, error))
        return false;
    if (!at_scene || !open_lesson->is_shown) {
        Staging start = USUAL_STAGING;
        start.activity = at_scene ? staging->activity : ACTIVITY_VIEWING;
        start.as_article = staging->as_article;
        link_add_scene(0, &start, link);
        return true;
    }
    add_scene(workspace, *staging, differs_from_scene(workspace), link);
    return !differs_from_scene(workspace) || suits_a_page(workspace->study, error);
}

bool workspace_page_link(const Workspace *workspace, PageRequest request, Buffer *link,
                         Progress progress, Error *error) {
    const bool is_practice = request.practice != ACTIVITY_VIEWING;
    Phrase frame;
    Staging staging = workspace_staging(workspace, &frame);
    staging.present = false;
    staging.as_article = request.as_article;
    if (!request.opens_here || is_practice) {
        staging.frame = staging.why = NULL;
        staging.activity = request.practice;
    }
    if (request.has_lesson) {
        const bool at_scene = is_practice || (request.opens_here && workspace_scene(workspace));
        return link_lesson_page(workspace, at_scene, &staging, link, progress, error);
    }
    const bool good = link_to_search(workspace->study, &staging, link, error);
    add_game_if_played(workspace, &staging, link);
    return good;
}
