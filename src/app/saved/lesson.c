/* Saves and restores the open lesson as its author has it, with its notes, and a student's scores
   in it. */
#include "parts.h"

#include "plyscope/app/open_lesson.h"

static void save_text(const Lesson *lesson, Buffer *rest) {
    for (size_t first = 0; first < lesson->scenes.count;) {
        Buffer markdown = {0};
        const char *origin = NULL;
        first += lesson_write_part(lesson, first, &origin, &markdown);
        add_pair(rest, "lesson-origin", text_or_empty(origin));
        add_pair(rest, "lesson-text", buffer_text(&markdown));
        RELEASE(markdown);
    }
}

void save_lesson_part(const Workspace *workspace, Buffer *rest) {
    const OpenLesson *open_lesson = &workspace->open_lesson;
    const Lesson *lesson = open_lesson->lesson;
    if (!lesson)
        return;
    const bool link_has_it_all = open_lesson->is_linked && open_lesson->is_shown;
    if (open_lesson->built_in)
        add_pair(rest, "built-in", open_lesson->built_in->name);
    else if (!link_has_it_all)
        save_text(lesson, rest);
    ADD_NUMBERS(rest, "lesson-state", (double)open_lesson->scene, open_lesson->unsaved,
                open_lesson->is_linked);
    add_pair(rest, "lesson-file", open_lesson->file.path.text);
    add_hash_pair(rest, "lesson-lineage", open_lesson->lineage);
    add_hash_pair(rest, "lesson-stamp", open_lesson->file.stamp);
    add_pair(rest, "lesson-encoding", open_lesson->encoding.text);
    for (size_t i = 0; i < lesson->scenes.count; i++) {
        const LessonScene *scene = &lesson->scenes.items[i];
        if (scene->first_try.out_of || scene->was_given_away)
            ADD_NUMBERS(rest, "score", (double)i, (double)scene->first_try.right,
                        (double)scene->first_try.out_of, scene->was_given_away);
        if (scene->shown_title)
            add_pair(rest, "shown-title", sentence("%zu,%s", i, scene->shown_title).text);
    }
}

const BuiltIn *saved_built_in(const Pairs *rest) {
    const char *name = pair_value(rest, "built-in");
    return name ? built_in_named(name) : NULL;
}

bool has_saved_lesson(const Pairs *rest) {
    return find_pair(rest, "lesson-text") || saved_built_in(rest);
}

Lesson *read_saved_lesson(const Pairs *rest, const Files *files, Error *error) {
    if (saved_built_in(rest))
        return lesson_built_in(saved_built_in(rest)->markdown, (Overrides){0});
    Lesson *lesson = lesson_new((Overrides){0});
    const char *origin = NULL;
    lesson->is_recovered = true;
    for (size_t i = 0; i < rest->count; i++) {
        const Pair pair = rest->items[i];
        if (is_pair_named(pair, "lesson-origin"))
            origin = *pair.value ? pair.value : NULL;
        if (is_pair_named(pair, "lesson-text") &&
            !lesson_add_text(lesson, pair.value, origin, files, error)) {
            lesson_free(lesson);
            return NULL;
        }
    }
    return lesson;
}

static void restore_scene_pair(Lesson *lesson, Pair pair) {
    const bool is_score = is_pair_named(pair, "score");
    if (!is_score && !is_pair_named(pair, "shown-title"))
        return;
    const size_t index = take_whole(&pair.value, lesson->scenes.count);
    if (index == lesson->scenes.count)
        return;
    LessonScene *scene = &lesson->scenes.items[index];
    if (is_score) {
        scene->first_try.right = take_whole(&pair.value, UINT32_MAX);
        scene->first_try.out_of = take_whole(&pair.value, UINT32_MAX);
        scene->was_given_away = take_switch(&pair.value);
    } else {
        scene->shown_title = keep_text(&lesson->texts, pair.value);
    }
}

void restore_lesson_part(Workspace *workspace, const Restoring *saved) {
    OpenLesson *open_lesson = &workspace->open_lesson;
    const Pairs *rest = &saved->rest;
    const char *state = pair_value(rest, "lesson-state");
    if (!saved->brings_lesson || !state)
        return;
    const size_t scene = take_whole(&state, open_lesson->lesson->scenes.count - 1);
    if (!open_lesson->is_shown)
        open_lesson->scene = scene;
    open_lesson->unsaved = take_switch(&state);
    open_lesson->is_linked = take_switch(&state);
    open_lesson->file = (WatchedFile){.path = path_join("", pair_value(rest, "lesson-file")),
                                      .stamp = hash_in(rest, "lesson-stamp")};
    open_lesson->lineage = hash_in(rest, "lesson-lineage");
    open_lesson->encoding = phrase("%s", pair_value(rest, "lesson-encoding"));
    for (size_t i = 0; i < rest->count; i++)
        restore_scene_pair(open_lesson->lesson, rest->items[i]);
}
