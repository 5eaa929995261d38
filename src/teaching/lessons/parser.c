/* Reads a lesson's Markdown into scenes, with cmark. */
#include "plyscope/teaching/lessons/lesson.h"

#include "markdown_writer.h"
#include "plyscope/teaching/lessons/fence.h"
#include "prose/checking.h"
#include "prose/markdown.h"
#include "prose/prose.h"
#include "prose/scene_words.h"
#include "prose/shown.h"
#include "scene_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Lesson *lesson;
    const Files *files;
    const char *path;
    const char *text;
    ARRAY(size_t) line_starts; /* the offset of each line, and then of the text's end */
    LessonScene scene;
    bool in_scene, has_options;
    bool past_scene; /* under a later # heading, whose text is saved with the scene but not shown */
    int body_line;   /* where the scene's body begins */
    int line;        /* to name in an error */
    Buffer fences;
    cmark_node *caption, *article; /* documents that gather the scene's blocks */
    size_t caption_pictures;
} LessonParser;

static void find_line_starts(LessonParser *parser) {
    PUSH(parser->line_starts, 0);
    for (size_t i = 0; parser->text[i]; i++) {
        const char character = parser->text[i];
        const char next = parser->text[i + 1];
        if (character == '\n' || !next || (character == '\r' && next != '\n'))
            PUSH(parser->line_starts, i + 1);
    }
}

/* Lines count from 1. A line past the last gives the text's end. */
static const char *line_start(const LessonParser *parser, int line) {
    const size_t index = LESSER((size_t)line - 1, parser->line_starts.count - 1);
    return parser->text + parser->line_starts.items[index];
}

static int line_after_last(const LessonParser *parser) {
    return (int)parser->line_starts.count;
}

static const char *keep_lines(LessonParser *parser, int first, int end) {
    const char *from = line_start(parser, first);
    const char *to = line_start(parser, GREATER(end, first));
    Buffer lines = {0};
    buffer_append(&lines, from, (size_t)(to - from));
    const char *kept = keep_text(&parser->lesson->texts, buffer_text(&lines));
    RELEASE(lines);
    return kept;
}

static const char *keep_words(LessonParser *parser, cmark_node *node) {
    Buffer words = {0};
    keep_only_shown(node);
    add_prose(node, &words);
    const char *kept = keep_text(&parser->lesson->texts, buffer_text(&words));
    RELEASE(words);
    return kept;
}

static bool is_in_shown_scene(const LessonParser *parser) {
    return parser->in_scene && !parser->past_scene;
}

static bool take_fence(LessonParser *parser, cmark_node *node, Error *error) {
    LessonScene *scene = &parser->scene;
    const bool is_tree = is_fence(node, "tree");
    const char *text = cmark_node_get_literal(node);
    parser->line = cmark_node_get_start_line(node);
    if (!is_in_shown_scene(parser))
        return FAIL(error, "this fence belongs to no scene; put a ## heading above it");
    if (!is_tree && parser->has_options)
        return FAIL(
            error,
            "this scene has two plyscope fences; join them, or begin another with a ## heading");
    scene->line = parser->line;
    parser->line++; /* to the first line inside the fence */
    scene->searches = true;
    buffer_printf(&parser->fences, "```%s\n%s```\n", is_tree ? "tree" : "plyscope", text);
    if (!is_tree) {
        parser->has_options = true;
        return read_fence(text, &parser->line, scene, &parser->lesson->texts, error);
    }
    if (scene->tree)
        return FAIL(error, "this scene has two trees; begin another with a ## heading");
    scene->tree = keep_text(&parser->lesson->texts, text);
    scene->tree_line = parser->line;
    return true;
}

static bool is_unclosed_comment(cmark_node *node) {
    const char *text = cmark_node_get_literal(node);
    return cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK && starts_with(text, "<!--") &&
           !strstr(text, "-->");
}

/* Whether a code block looks meant for a search: its label is misspelt, as in "plyscop", or it has
   no label and starts like options or a tree. */
static bool is_mislabelled_fence(const LessonParser *parser, cmark_node *node) {
    const char *label = cmark_node_get_fence_info(node);
    if (!label)
        return false;
    if (*label)
        return starts_with(label, "ply");
    const char *text = cmark_node_get_literal(node);
    return parser->in_scene && (starts_with(text, "--") || starts_with(text, "[["));
}

/* Reports two mistakes that would otherwise go unnoticed: an unclosed comment hides the text after
   it, and a mislabelled fence is shown as words. */
static bool check_for_slips(LessonParser *parser, cmark_node *node, Error *error) {
    parser->line = cmark_node_get_start_line(node);
    if (is_unclosed_comment(node))
        return FAIL(error, "this <!-- is never closed, so it hides all that follows");
    if (is_mislabelled_fence(parser, node))
        return FAIL(error,
                    "label this fence plyscope or tree to search it, or text to show it as words");
    return true;
}

static ProseOrigin origin_of(LessonParser *parser, ProsePart part) {
    return (ProseOrigin){parser->lesson,
                         &parser->scene,
                         part,
                         parser->path,
                         parser->files,
                         .has_lines = true,
                         .pictures_before = parser->caption_pictures};
}

/* The fence that closes the code would have closed the article. */
static bool ends_inside_code(const char *article) {
    bool is_inside = starts_with(article, "```");
    for (const char *at = strstr(article, "\n```"); at; at = strstr(at + 1, "\n```"))
        is_inside = !is_inside;
    return is_inside;
}

static bool check_article(const LessonParser *parser, const char *text, Error *error) {
    if (!is_in_shown_scene(parser))
        return FAIL(error, "this fence belongs to no scene; put a ## heading above it");
    if (ends_inside_code(text))
        return FAIL(error, "this article ends early; put four backquotes around one that has code");
    return true;
}

static void take_article(LessonParser *parser, cmark_node *fence) {
    const char *text = cmark_node_get_literal(fence);
    ProseOrigin origin = origin_of(parser, PROSE_ARTICLE);
    Error slip;
    if (!check_article(parser, text, &slip))
        add_omission(&origin, fence, &slip);
    if (!is_in_shown_scene(parser))
        return;
    add_verbatim_fence("article", text, &parser->fences);
    cmark_node *document = read_markdown(text);
    origin.lines_before = cmark_node_get_start_line(fence);
    check_prose(document, origin);
    move_children(document, parser->article);
    cmark_node_free(document);
}

static void drop_lesson_fence(cmark_node *node, void *unused) {
    (void)unused;
    if (is_lesson_fence(node))
        cmark_node_free(node);
}

static bool take_block(LessonParser *parser, cmark_node *block, Error *error) {
    bool good = true;
    cmark_iter *walk = cmark_iter_new(block);
    while (good && cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (is_search_fence(node))
            good = take_fence(parser, node, error);
        else if (is_fence(node, "article"))
            take_article(parser, node);
        else
            good = check_for_slips(parser, node, error);
    }
    cmark_iter_free(walk);
    if (is_in_shown_scene(parser) && !is_lesson_fence(block)) {
        cmark_node_append_child(parser->caption, block);
        visit_nodes(block, drop_lesson_fence, NULL);
        parser->caption_pictures += check_prose(block, origin_of(parser, PROSE_CAPTION));
    }
    return good;
}

static bool find_file(LessonParser *parser, Error *error) {
    const char *name = parser->scene.file_name;
    Path file;
    const bool is_found = parser->lesson->is_recovered
                              ? place_scene_file(name, parser->path, parser->files, &file, error)
                              : find_scene_file(name, parser->path, parser->files, &file, error);
    if (!is_found)
        return false;
    parser->scene.file = keep_text(&parser->lesson->texts, file.text);
    return true;
}

static bool end_scene(LessonParser *parser, int end_line, Error *error) {
    Lesson *lesson = parser->lesson;
    LessonScene *scene = &parser->scene;
    if (!parser->in_scene) {
        if (!lesson->scenes.count)
            lesson->preamble = keep_lines(parser, 1, end_line);
        return true;
    }
    parser->line = scene->line;
    if (lesson->scenes.count == MOST_SCENES)
        return FAIL(error, "a lesson may have at most %d scenes", MOST_SCENES);
    if (scene->file_name && !find_file(parser, error))
        return false;
    scene->body = keep_lines(parser, parser->body_line, end_line);
    set_scene_caption(lesson, scene, parser->caption);
    set_scene_article(lesson, scene, parser->article);
    scene->fences = keep_text(&lesson->texts, buffer_text(&parser->fences));
    PUSH(lesson->scenes, *scene);
    *scene = (LessonScene){0};
    return true;
}

/* A heading is either one line that begins with #, or text with a line of - or = under it. */
static int line_after_heading(const LessonParser *parser, int first) {
    const char *start = line_start(parser, first);
    int line = first + 1;
    if (start[strspn(start, " ")] == '#')
        return line;
    for (; line < line_after_last(parser); line++) {
        const char *text = line_start(parser, line);
        if (strspn(text, " -=\r") == strcspn(text, "\n"))
            return line + 1;
    }
    return line;
}

static void begin_scene(LessonParser *parser, cmark_node *heading) {
    const int line = cmark_node_get_start_line(heading);
    parser->body_line = line_after_heading(parser, line);
    parser->scene =
        (LessonScene){.heading = keep_lines(parser, line, parser->body_line),
                      .origin = keep_text(&parser->lesson->texts, text_or_empty(parser->path)),
                      .line = line};
    check_prose(heading, origin_of(parser, PROSE_TITLE));
    set_scene_title(parser->lesson, &parser->scene, heading);
    options_start(&parser->scene.options);
    parser->in_scene = true;
    parser->has_options = parser->past_scene = false;
    parser->caption_pictures = 0;
    remove_children(parser->caption);
    remove_children(parser->article);
    buffer_truncate(&parser->fences, 0);
}

static bool take_blocks(LessonParser *parser, cmark_node *document, Error *error) {
    for (cmark_node *block = cmark_node_first_child(document), *next = NULL; block; block = next) {
        next = cmark_node_next(block);
        const int level = cmark_node_get_heading_level(block);
        if (level == 1) {
            parser->past_scene = true;
            if (!parser->in_scene && !*parser->lesson->title)
                parser->lesson->title = keep_words(parser, block);
        } else if (level == 2) {
            if (!end_scene(parser, cmark_node_get_start_line(block), error))
                return false;
            begin_scene(parser, block);
        } else if (!take_block(parser, block, error)) {
            return false;
        }
    }
    return end_scene(parser, line_after_last(parser), error);
}

/* Replaces front matter (metadata between two --- lines) with spaces, as cmark would read it as a
   heading. The newlines stay, so that line numbers are right. */
static void blank_front_matter(char *markdown) {
    if (!starts_with(markdown, "---"))
        return;
    const char *closing = strstr(markdown, "\n---");
    const char *fence = strstr(markdown, "```");
    if (!closing || (fence && fence < closing))
        return;
    const char *end = closing + strlen("\n---");
    for (char *at = markdown; at < end; at++)
        if (*at != '\n')
            *at = ' ';
}

/* Adds the scenes of the parser's text; after an error, perhaps only some. */
static bool parse_scenes(LessonParser *parser, Error *error) {
    const size_t before = parser->lesson->scenes.count;
    char *blanked = copy_string(parser->text);
    blank_front_matter(blanked);
    cmark_node *document = read_markdown(blanked);
    parser->caption = cmark_node_new(CMARK_NODE_DOCUMENT);
    parser->article = cmark_node_new(CMARK_NODE_DOCUMENT);
    find_line_starts(parser);
    bool good = take_blocks(parser, document, error);
    if (good && parser->lesson->scenes.count == before)
        good = FAIL(error, "there is no scene; each begins with a ## heading");
    cmark_node_free(document);
    free(blanked);
    RELEASE(parser->scene.settings);
    RELEASE(parser->line_starts);
    cmark_node_free(parser->caption);
    cmark_node_free(parser->article);
    RELEASE(parser->fences);
    return good;
}

/* Checks a scene as far as is possible without searching, and adds its fences for students. */
static bool add_checked_fences(const Lesson *lesson, size_t scene, const Files *files,
                               Buffer *fences, Error *error) {
    Source source;
    if (!lesson_source(lesson, scene, files, &source, NO_PROGRESS, error)) {
        source_release(&source);
        return false;
    }
    Study *study = source.recorded ? NULL : study_prepare(&source.options, COUNT_ONLY, error);
    const bool good = source.recorded || study;
    if (good)
        add_shown_fences(lesson, scene, source.recorded ? source.recorded : study, fences);
    else
        lesson_blame(lesson, scene, error);
    study_free(study);
    source_release(&source);
    return good;
}

/* Checks a scene and sets its `shown_fences`. A scene's file is not read until the scene is
   shown. */
static bool finish_scene(Lesson *lesson, size_t index, const Files *files, Error *error) {
    LessonScene *scene = &lesson->scenes.items[index];
    Buffer fences = {0};
    bool good = true;
    if (scene->file)
        add_file_fence(scene->file, &fences);
    else if (scene->searches)
        good = add_checked_fences(lesson, index, files, &fences, error);
    scene->shown_fences = keep_text(&lesson->texts, buffer_text(&fences));
    RELEASE(fences);
    return good;
}

bool lesson_add_text(Lesson *lesson, const char *markdown, const char *path, const Files *files,
                     Error *error) {
    LessonParser parser = {
        .lesson = lesson, .files = files, .path = path, .text = markdown, .line = 1};
    const size_t before = lesson->scenes.count;
    bool good = parse_scenes(&parser, error);
    if (!good) {
        error_prefix(error, "line %d", parser.line);
        if (path)
            error_prefix(error, "%s", path);
    }
    for (size_t i = before; good && i < lesson->scenes.count; i++)
        good = finish_scene(lesson, i, files, error);
    if (!good)
        while (lesson->scenes.count > before)
            lesson_remove(lesson, before);
    return good;
}
