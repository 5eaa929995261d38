/* The change that restores a saved form, or opens a link. The link is read as a scene, so it can do
   no more than a lesson can. */
#include "internal.h"

#include "plyscope/base/encoding.h"
#include "plyscope/teaching/lessons/fence.h"
#include "plyscope/teaching/lessons/link.h"

#include <string.h>

/* `markdown` is the link's, and is used only if that names no built-in lesson. */
static bool is_open_already(const OpenLesson *open_lesson, const BuiltIn *built_in,
                            const char *markdown) {
    if (!open_lesson->lesson)
        return false;
    if (built_in)
        return open_lesson->built_in == built_in;
    Buffer open = {0};
    lesson_write_shown(open_lesson->lesson, &open);
    const bool is_same = same_text(buffer_text(&open), markdown);
    RELEASE(open);
    return is_same;
}

static bool take_saved_lesson(Change *change, const Workspace *workspace, Error *error) {
    const Pairs *rest = &change->restoring.rest;
    change->built_in = saved_built_in(rest);
    change->lesson = read_saved_lesson(rest, workspace->host->files, error);
    return change->lesson != NULL;
}

/* Reads the lesson into the change, unless the workspace has it open. The rest of a saved form has
   the author's text, which is better than the link's. */
static bool take_lesson(Change *change, const Workspace *workspace, Error *error) {
    const char *markdown = pair_value(&change->restoring.link, "lesson");
    const BuiltIn *built_in = NULL;
    if (!link_built_in(&change->restoring.link, &built_in, error))
        return false;
    if (change->restoring.arrival == ARRIVAL_LATER &&
        is_open_already(&workspace->open_lesson, built_in, markdown))
        return true;
    if (has_saved_lesson(&change->restoring.rest))
        return take_saved_lesson(change, workspace, error);
    change->is_linked = true;
    if (built_in) {
        change->built_in = built_in;
        change->lesson = lesson_built_in(built_in->markdown, (Overrides){0});
        return true;
    }
    if (!is_lesson_text(markdown))
        return FAIL(error, "what follows lesson= is not Markdown with a plyscope fence");
    change->lesson = lesson_new((Overrides){0});
    return lesson_add_text(change->lesson, markdown, NULL, NULL, error);
}

/* A search is known by its fences, and a slide of words by its title. */
static bool is_same_scene(const LessonScene *scene, const LessonScene *wanted) {
    return same_text(scene->shown_fences, wanted->shown_fences) &&
           (wanted->searches || same_text(scene->title, wanted->title));
}

static void show_open_scene(Change *change, size_t scene) {
    lesson_free(change->lesson);
    change->lesson = NULL;
    change->scene = scene;
}

/* The scene's search has been updated since, or it has been removed, so the link's frame and the
   rest of its form mean nothing now. */
static void show_successor(Change *change, const Lesson *lesson) {
    const size_t scene =
        scene_titled(lesson, change->lesson->scenes.items[change->scene].title, change->scene);
    show_open_scene(change, scene);
    change->restoring.link.count = 0;
    change->restoring.rest.count = 0;
}

/* The browser's Back button may lead to an older version of the lesson that is being built. The
   open lesson is then kept, and the link's scene is looked up in it. */
static bool keep_newer_lesson(Change *change, const Workspace *workspace, Error *error) {
    const OpenLesson *open_lesson = &workspace->open_lesson;
    if (!change->lesson)
        return true;
    if (change->restoring.arrival != ARRIVAL_LATER || !open_lesson->lesson)
        return may_replace_lesson(workspace, error);
    const bool is_older =
        hash_in(&change->restoring.rest, "lesson-lineage") == open_lesson->lineage;
    const bool may_be_older = is_older || open_lesson->unsaved;
    const LessonScene *wanted = &change->lesson->scenes.items[change->scene];
    for (size_t i = 0; may_be_older && i < open_lesson->lesson->scenes.count; i++) {
        if (is_same_scene(&open_lesson->lesson->scenes.items[i], wanted)) {
            show_open_scene(change, i);
            return true;
        }
    }
    if (!is_older)
        return may_replace_lesson(workspace, error);
    show_successor(change, open_lesson->lesson);
    return true;
}

/* Whether the link replaces this setting of its scene, and does not add to it. */
static bool replaces_setting(const Pairs *link, bool has_own_search, const Option *option) {
    const bool says_where_to_start = name_index(STARTING_OPTIONS, option->name) >= 0 ||
                                     name_index(ACTIVITY_OPTIONS, option->name) >= 0;
    if (starts_with(option->name, "frame") && has_own_search)
        return true;
    if (same_text(option->name, "frame"))
        return false;
    return find_pair(link, says_where_to_start ? "frame" : "restyled") != NULL;
}

/* Copies the lesson's scene as the base for the link's scene. */
static void copy_scene(const LessonScene *original, const Pairs *link, LessonScene *scene) {
    const bool has_own_search = find_pair(link, "game") || find_pair(link, "tree");
    if (!has_own_search) {
        *scene = *original;
        scene->settings = (SettingList){0};
    }
    scene->title = original->title;
    scene->shown_title = original->shown_title;
    scene->caption = original->caption;
    for (size_t i = 0; i < original->settings.count; i++)
        if (!replaces_setting(link, has_own_search, original->settings.items[i].option))
            PUSH(scene->settings, original->settings.items[i]);
}

static const Lesson *lesson_of(const Change *change, const Workspace *workspace) {
    return change->lesson ? change->lesson : workspace->open_lesson.lesson;
}

static bool take_scene(Change *change, const Workspace *workspace, LessonScene *scene,
                       Error *error) {
    const Pairs *link = &change->restoring.link;
    const char *scene_number = pair_value(link, "scene");
    uint64_t number = 1;
    if (!take_lesson(change, workspace, error))
        return false;
    const size_t count = lesson_of(change, workspace)->scenes.count;
    if (scene_number && !read_whole("scene", scene_number, 1, count, &number, error))
        return false;
    change->kind = CHANGE_SCENE;
    change->scene = (size_t)number - 1;
    if (!keep_newer_lesson(change, workspace, error))
        return false;
    copy_scene(&lesson_of(change, workspace)->scenes.items[change->scene], link, scene);
    return true;
}

/* A lesson may have been open beside the search that was shown. */
static bool take_any_lesson(Change *change, const Workspace *workspace, LessonScene *scene,
                            Error *error) {
    const Restoring *saved = &change->restoring;
    if (link_has_lesson(&saved->link))
        return take_scene(change, workspace, scene, error);
    if (saved->arrival == ARRIVAL_LATER || !has_saved_lesson(&saved->rest))
        return true;
    return may_replace_lesson(workspace, error) && take_saved_lesson(change, workspace, error);
}

/* Decodes a link's tree as a file's text is decoded, since the tree may have any kind of line
   ends. */
static bool decode_tree(Change *change, Pair *pair, Error *error) {
    Buffer text = {0};
    buffer_add(&text, pair->value);
    const bool good = decode_text(&text, "", error) || FAIL(error, "this is not UTF-8 text");
    pair->value = keep_text(&change->texts, buffer_text(&text));
    RELEASE(text);
    return good;
}

/* In an address a switch is often given a value, as in exam=1 or exam=true. */
static bool means_on(const char *value) {
    return name_index(CHOICES("", "1", "true", "yes", "on"), value) >= 0;
}

static bool take_pair(Change *change, Pair pair, LessonScene *scene, Error *error) {
    const char *value = text_or_empty(pair.value);
    int language = 0;
    if (name_index(CHOICES("lesson", "chapter", "scene", "frame", "restyled", "match"),
                   pair.name) >= 0)
        return true;
    if (same_text(pair.name, "lang"))
        return read_choice("lang", value, LANGUAGE_NAMES, &language, error);
    if (is_pair_named(pair, "title")) {
        scene->title = value;
        scene->shown_title = NULL;
        /* The option's own reader would refuse an empty title. */
        if (!*value)
            return true;
    }
    if (is_pair_named(pair, "view") && same_text(value, ARTICLE_VIEW)) {
        change->staging.as_article = true;
        return link_has_lesson(&change->restoring.link) ||
               FAIL(error, "only a lesson can be read as an article");
    }
    if (same_text(pair.name, "caption")) {
        scene->caption = value;
        return true;
    }
    const Option *option = scene_option(pair.name);
    if (!option)
        return FAIL(error, "a link has no option “%s”", excerpt(pair.name, strlen(pair.name)).text);
    if (option->kind != OPTION_SWITCH && !pair.value)
        return FAIL(error, "{--%s} needs a value", option->name);
    if (option->kind == OPTION_SWITCH && !means_on(value))
        return FAIL(error, "{--%s} takes no value", option->name);
    if (same_text(pair.name, "tree") && !decode_tree(change, &pair, error))
        return false;
    if (option_named(pair.name) || same_text(pair.name, "tree"))
        change->alters_scene = true;
    return scene_take(scene, option, option->kind == OPTION_SWITCH ? "" : pair.value, 0, error);
}

/* A link's frame says only which frame to show first. The scene's steps still begin where the scene
   says. */
static bool take_frame(Change *change, const Study *study, Error *error) {
    const char *frame = pair_value(&change->restoring.link, "frame");
    if (!frame && study->trace->verdict && change->kind != CHANGE_SCENE)
        change->opens_at = study->trace->verdict->frame;
    if (!frame || read_frame_number(study->trace, frame, &change->opens_at, error))
        return true;
    error_prefix(error, "{--frame}");
    return false;
}

static Study *search_as_linked(Change *change, const Workspace *workspace, LessonScene *scene,
                               Progress progress, Error *error) {
    const Pairs *link = &change->restoring.link;
    if (!take_any_lesson(change, workspace, scene, error))
        return NULL;
    for (size_t i = 0; i < link->count; i++)
        if (!take_pair(change, link->items[i], scene, error))
            return NULL;
    if (change->kind == CHANGE_SCENE && change->alters_scene)
        change->scene_identity =
            lesson_identity(lesson_of(change, workspace), change->scene, workspace->host->files);
    /* A link that says all about its view takes nothing from the user's choices. */
    const bool has_whole_view = find_pair(link, "restyled") != NULL;
    change->staging.view_options = has_whole_view ? (ViewOptions){0} : workspace->chosen;
    const Lesson alone = {.scenes = {.items = scene, .count = 1, .capacity = 1}};
    Study *study = stage_scene(change, &alone, 0, workspace->host->files, progress, error);
    if (study && !take_frame(change, study, error)) {
        study_free(study);
        return NULL;
    }
    return study;
}

static bool asks_only_for_practice(const Pairs *link) {
    for (size_t i = 0; i < link->count; i++)
        if (name_index(CHOICES("practice", "exam", "ask-bounds", "lang"), link->items[i].name) < 0)
            return false;
    return find_pair(link, "practice") || find_pair(link, "exam");
}

static Study *restore_homework(Change *change, const Workspace *workspace, Progress progress,
                               Error *error) {
    const Pairs *rest = &change->restoring.rest;
    const char *student = pair_value(rest, "student");
    const char *place = pair_value(rest, "exercise");
    change->student = text_or_empty(student);
    change->place = place ? take_whole(&place, MOST_GRADED_TREES) : 0;
    return make_homework(change, workspace, progress, error);
}

Study *restore_saved_form(Change *change, const Workspace *workspace, Progress progress,
                          Error *error) {
    Restoring *saved = &change->restoring;
    if (!read_pairs(change->text, &saved->link, &change->texts, error) ||
        !read_pairs(change->rest, &saved->rest, &change->texts, error))
        return NULL;
    if (find_pair(&saved->link, GRADED_PAIR))
        return restore_homework(change, workspace, progress, error);

    LessonScene scene = {.origin = "", .searches = true};
    options_start(&scene.options);
    change->is_staged = true;
    change->is_fresh = asks_only_for_practice(&saved->link);
    Study *study = search_as_linked(change, workspace, &scene, progress, error);
    change->text = scene.tree; /* what Read as… would read again */
    RELEASE(scene.settings);
    return study;
}

Change *change_restore(const char *link, const char *rest, Arrival arrival) {
    Change *change = change_open(NULL);
    change->make = restore_saved_form;
    change->text = keep_text(&change->texts, link);
    change->rest = keep_text(&change->texts, rest);
    change->restoring.arrival = arrival;
    return change;
}
