/* Gives the script a lesson that is being read: its words as HTML, and the state of its figure. */
#include "web.h"

#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/lessons.h"

/* The first three build the article, in this order. `course` heads the list of chapters. */
void FROM_SCRIPT(beginArticle)(const char *title, const char *style, const char *course);
void FROM_SCRIPT(section)(const char *title_html, const char *words_html, bool has_figure);
void FROM_SCRIPT(chapter)(const char *title, const char *address, bool is_open);
void FROM_SCRIPT(endReading)(void);
void FROM_SCRIPT(figureButton)(const char *id, const char *label, bool is_enabled, bool is_primary);
void FROM_SCRIPT(sceneShown)(size_t scene, bool is_exercise);

/* What the article's text depends on. All zero while there is none. */
typedef struct {
    uint64_t lineage;
    Language language;
    const Theme *theme;
} ArticleVersion;

static ArticleVersion version_of(const Workspace *workspace) {
    if (!workspace_is_read(workspace))
        return (ArticleVersion){0};
    return (ArticleVersion){workspace->open_lesson.lineage, language_now(),
                            &THEMES[workspace_theme(workspace)]};
}

static Sentence style_of(const Theme *theme) {
    return sentence("--page:#%08X;--band:#%08X;--border:#%08X;--ink:#%08X;--muted:#%08X;"
                    "--accent:#%08X;--on-accent:#%08X",
                    theme->surface, theme->band, theme->border, theme->ink, theme->muted,
                    theme->accent, theme->on_strong);
}

static void give_section(const Lesson *lesson, size_t scene) {
    Buffer title = {0};
    Buffer words = {0};
    lesson_title_html(lesson, scene, &title);
    lesson_scene_html(lesson, scene, &words);
    script_section(buffer_text(&title), buffer_text(&words), lesson->scenes.items[scene].searches);
    RELEASE(title);
    RELEASE(words);
}

static void give_chapter(const BuiltIn *chapter, const BuiltIn *open) {
    Buffer address = {0};
    link_add_built_in(chapter, &address);
    add_pair(&address, "view", ARTICLE_VIEW);
    script_chapter(built_in_title(chapter).text, buffer_text(&address), chapter == open);
    RELEASE(address);
}

static void give_article(const OpenLesson *open_lesson, const Theme *theme) {
    const Lesson *lesson = open_lesson->lesson;
    const BuiltIn *built_in = open_lesson->built_in;
    if (built_in)
        script_beginArticle(built_in_title(built_in).text, style_of(theme).text, tr("The course"));
    else
        script_beginArticle(lesson->title, style_of(theme).text, "");
    for (size_t i = 0; i < lesson->scenes.count; i++)
        give_section(lesson, i);
    for (size_t i = 0; built_in && i < CHAPTER_COUNT; i++)
        give_chapter(&CHAPTERS[i], built_in);
}

static bool is_exercise(Activity activity) {
    return activity == ACTIVITY_QUIZ || activity == ACTIVITY_EXAM ||
           activity == ACTIVITY_REORDERING;
}

static void give_figure(const Ui *ui) {
    const bool has_step = scene_has_step(ui, true);
    script_figureButton("back", tr("Back"), scene_has_step(ui, false) || has_previous_scene(ui),
                        false);
    script_figureButton("next", has_step ? tr("Next step") : tr("Read on"),
                        has_step || has_next_scene(ui), has_step);
    script_figureButton("exercise", tr("Open the exercise"), true, true);
    script_figureButton("show", tr("Show the figure"), true, false);
    script_figureButton("enlarge", tr("Larger"), true, false);
    script_figureButton("shrink", tr("Close"), true, true);
    script_figureButton("explore", tr("Explore"), true, false);
    script_sceneShown(ui->workspace.open_lesson.scene, is_exercise(ui->workspace.staging.activity));
}

void mirror_article(const Ui *ui) {
    static ArticleVersion given;
    const ArticleVersion wanted = version_of(&ui->workspace);
    const bool is_same = wanted.lineage == given.lineage && wanted.language == given.language &&
                         wanted.theme == given.theme;
    given = wanted;
    const bool is_read = wanted.theme != NULL;
    if (!is_read) {
        script_endReading();
        return;
    }
    if (!is_same)
        give_article(&ui->workspace.open_lesson, wanted.theme);
    give_figure(ui);
}
