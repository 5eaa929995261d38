/* Reads what a page that plyscope exported holds, as a lesson. A page of one search becomes a
   lesson of one scene. */
#include "markdown_writer.h"
#include "plyscope/teaching/lessons/fence.h"
#include "plyscope/teaching/lessons/link.h"

static void write_built_in(const BuiltIn *built_in, Buffer *markdown) {
    Lesson *lesson = lesson_built_in(built_in->markdown, (Overrides){0});
    lesson_write(lesson, markdown);
    lesson_free(lesson);
}

static void write_one_scene(const Pairs *pairs, const char *usual_title, Buffer *markdown) {
    const char *title = pair_value(pairs, "title");
    const char *caption = pair_value(pairs, "caption");
    const char *tree = pair_value(pairs, "tree");
    add_markdown_heading("##", title ? title : usual_title, markdown);
    add_escaped(markdown, text_or_empty(caption));
    buffer_add(markdown, "\n");
    if (tree)
        add_verbatim_fence("tree", tree, markdown);
    buffer_add(markdown, "```plyscope\n");
    for (size_t i = 0; i < pairs->count; i++) {
        const Pair pair = pairs->items[i];
        if (scene_option(pair.name) && name_index(CHOICES("title", "tree"), pair.name) < 0)
            add_fence_flag(markdown, pair.name, pair.value);
    }
    buffer_add(markdown, "\n```\n");
}

static bool write_page_as_lesson(const char *link, const char *path, Buffer *markdown,
                                 Error *error) {
    Pairs pairs = {0};
    Texts texts = {0};
    const BuiltIn *built_in = NULL;
    const bool good =
        read_pairs(link, &pairs, &texts, error) && link_built_in(&pairs, &built_in, error);
    const char *lesson = pair_value(&pairs, "lesson");
    if (!link_has_lesson(&pairs))
        write_one_scene(&pairs, path ? path_ending(path_name(path), "").text : "plyscope",
                        markdown);
    else if (built_in)
        write_built_in(built_in, markdown);
    else if (lesson)
        buffer_add(markdown, lesson);
    RELEASE(pairs);
    release_texts(&texts);
    return good;
}

bool lesson_add_source(Lesson *lesson, const Source *source, const char *path, const Files *files,
                       Error *error) {
    const char *text = buffer_text(&source->lesson);
    if (!source->is_page)
        return lesson_add_text(lesson, text, path, files, error);
    Buffer markdown = {0};
    /* A page names no file, so it is read with no path. */
    const bool good = write_page_as_lesson(text, path, &markdown, error) &&
                      lesson_add_text(lesson, buffer_text(&markdown), NULL, NULL, error);
    if (!good && path)
        error_prefix(error, "%s", path);
    RELEASE(markdown);
    return good;
}
