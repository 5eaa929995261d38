/* After any run of random input, the saved form restores the same display list, and every export
   shows what the screen did. MONKEY_SEED chooses another run. */
#include "monkey.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/base/child.h"
#include "restoring.h"
#include "samples.h"

#include <string.h>

enum { STEPS = 120, STEPS_BETWEEN_CHECKS = 4, MOST_FRAMES_TO_SEARCH_AGAIN = 80000 };

/* What the last export held. */
static struct {
    Buffer link, prose;
    const Theme *theme;
} exported;

static bool keep_picture(const Pictures *pictures, const Destination *destination,
                         Progress progress, Error *error) {
    (void)destination;
    (void)progress;
    (void)error;
    Canvas canvas = {0};
    canvas_begin(&canvas, pictures->units.x, pictures->units.y, pictures->theme,
                 typesetter_measurer(shared_typesetter()));
    pictures->paint(pictures->context, 0, &canvas);
    buffer_add(&exported.prose, buffer_text(&canvas.prose));
    exported.theme = canvas.theme;
    canvas_release(&canvas);
    return true;
}

static bool keep_link(const char *link, const char *path, Progress progress, Error *error) {
    (void)path;
    (void)progress;
    (void)error;
    buffer_add(&exported.link, link);
    return true;
}

static Activity activity_of(const Viewer *viewer) {
    return viewer->workspace->staging.activity;
}

static void use(Viewer *viewer, const char *id, int argument) {
    send(viewer, (Input){INPUT_USE, .text = id, .amount = argument});
}

static void open_export(Viewer *viewer, int page) {
    static const Exports exports = {.pictures = keep_picture, .page = keep_link};
    viewer->host.exports = &exports;
    RELEASE(exported.link);
    RELEASE(exported.prose);
    exported.theme = NULL;

    viewer->workspace->preferences.has_no_letter_keys = false;
    press(viewer, "Ctrl+T X");
    use(viewer, "kind", page);
}

static void require_lines_among(const char *lines, const char *story, const char *name) {
    for (; *lines; lines += strspn(lines, "\n")) {
        const Sentence line = sentence("%.*s", (int)strcspn(lines, "\n"), lines);
        REQUIRE(contains(story, line.text), "%s: “%s” was not on the screen:\n%s", name, line.text,
                story);
        lines += strcspn(lines, "\n");
    }
}

static void require_picture_of_screen(Viewer *viewer, const char *name) {
    /* A picture has its heading wherever it is shown, and the screen only while presenting. */
    const ViewOptions words = workspace_view_options(viewer->workspace);
    Buffer story = {0};
    buffer_printf(&story, "%s\n%s\n%s", buffer_text(&settled_picture(viewer)->prose),
                  words.title ? words.title : "", words.caption ? words.caption : "");
    /* The screen has the frame's number on a button. */
    if (viewer->ui->pane.shows_map)
        buffer_add(&story, frame_caption(&viewer->ui->pane.moment).text);
    const Theme *theme = settled_picture(viewer)->theme;
    open_export(viewer, 0);
    press(viewer, "Return");
    if (viewer->ui->dialog)
        press(viewer, "Return");
    REQUIRE(exported.theme == theme, "%s: the picture has another theme", name);
    require_lines_among(buffer_text(&exported.prose), buffer_text(&story), name);
    RELEASE(story);
}

/* What a link shows, leaving out what it does not hold. */
static void require_same_view(Viewer *viewer, Viewer *other, const char *name) {
    const Workspace *a = viewer->workspace;
    const Workspace *b = other->workspace;
    const Counts *counts[] = {&a->study->trace->counts, &b->study->trace->counts};
    REQUIRE(!memcmp(counts[0], counts[1], sizeof(Counts)), "%s: another search", name);
    REQUIRE(activity_of(viewer) == activity_of(other), "%s: another screen", name);
    REQUIRE(a->staging.view == b->staging.view, "%s: another view", name);
    if (activity_of(viewer) == ACTIVITY_VIEWING)
        REQUIRE(a->frame == b->frame, "%s: frame %u, not %u", name, b->frame, a->frame);
    if (activity_of(viewer) == ACTIVITY_PLAYING)
        REQUIRE(a->play.match.game->root->hash == b->play.match.game->root->hash,
                "%s: another game", name);
    if (activity_of(viewer) == ACTIVITY_COMPARING)
        REQUIRE(a->staging.comparison.by == b->staging.comparison.by, "%s: another comparison",
                name);
}

static void require_page_of_screen(Viewer *viewer, const char *name) {
    open_export(viewer, 2);
    use(viewer, "start", 0);
    press(viewer, "Return");
    while (viewer->ui->dialog && !exported.link.count && !viewer->ui->widgets.complaint.fault)
        press(viewer, "Return"); /* replaces the file, and updates the scene */
    const OpenLesson *open_lesson = &viewer->workspace->open_lesson;
    if (open_lesson->lesson && !open_lesson->is_shown)
        return;
    REQUIRE(exported.link.count, "%s: no page: %s", name, ui_story(viewer->ui));
    Viewer *student = viewer_like(viewer, exported.link.items, "");
    require_same_view(viewer, student, name);
    viewer_close(student);
}

static void require_scene_of_screen(Viewer *viewer, const char *name) {
    Error error;
    Buffer markdown = {0};
    if (workspace_shows_words(viewer->workspace) || activity_of(viewer) == ACTIVITY_PLAYING)
        return;
    REQUIRE(workspace_add_scene(viewer->workspace, "New", &error), "%s: %s", name, error.message);
    const Lesson *lesson = viewer->workspace->open_lesson.lesson;
    buffer_printf(&markdown, "## New\n%s", LAST(lesson->scenes).body);
    Viewer *other = viewer_like(viewer, "tree=[0]", "");
    drop(other, markdown.items, false);
    require_same_view(viewer, other, name);
    RELEASE(markdown);
    viewer_close(other);
}

static void require_exports_of_screen(Viewer *copy, const char *link, const char *name) {
    if (activity_of(copy) == ACTIVITY_EDITING)
        return;
    Viewer *linked = viewer_like(copy, link, "");
    require_same_view(copy, linked, phrase("%s, link", name).text);
    viewer_close(linked);
    /* With as much room as an exported picture has, so that neither leaves a part out. */
    resize(copy, 1920, 1080);
    copy->workspace->preferences.text_size = 0.8;
    copy->workspace->overlay.is_blank = false;
    if (!copy->ui->mode->hides_answers) {
        require_picture_of_screen(copy, phrase("%s, picture", name).text);
        require_page_of_screen(copy, phrase("%s, page", name).text);
    }
    require_scene_of_screen(copy, phrase("%s, scene", name).text);
}

static void require_faithful_saving(Viewer *viewer, const char *name) {
    settled_picture(viewer);
    SavedForm form = workspace_save(viewer->workspace);
    Viewer *copy = viewer_like(viewer, buffer_text(&form.link), buffer_text(&form.rest));
    require_same_picture(viewer, copy, name);
    /* What is not drawn must have come back too. */
    SavedForm again = workspace_save(copy->workspace);
    assert_string_equal(buffer_text(&again.link), buffer_text(&form.link));
    assert_string_equal(buffer_text(&again.rest), buffer_text(&form.rest));
    require_exports_of_screen(copy, buffer_text(&form.link), name);
    viewer_close(copy);
    saved_form_release(&again);
    saved_form_release(&form);
}

static bool can_be_checked(const Viewer *viewer) {
    const Study *study = viewer->workspace->study;
    const bool is_quick = study->trace->counts.frames < MOST_FRAMES_TO_SEARCH_AGAIN;
    return !viewer->ui->dialog && !ui_has_quit(viewer->ui) && is_quick && !study->trace->verdict;
}

#define TREE "tree=[[3,[5,1]],[2,9],[4,6]]"
#define SCENE(title, options) "%23%23 " title "%0AWords.%0A```plyscope%0A" options "%0A```%0A"

TEST(what_is_on_the_screen_is_what_gets_saved) {
    const Sentence game_file = sentence("tree=%s", sample_game_file());
    const Sentence watched_log = sentence("tree=%s", sample_watched_log());
    const char *const starts[] = {
        TREE,
        TREE "&exam",
        TREE "&practice&steps=key",
        TREE "&compare=order",
        TREE "&reorder",
        TREE "&present&title=Title&caption=Words",
        "tree=[[6,8],[x,9],[4,y]]&let=y=7&exam",
        "tree=[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]]&algo=maxn&exam",
        "position=XO..X...O&play",
        "game=nim&position=1,2,2&play",
        "board=4&row=3&depth=2&eval=X2-2*O2&frame=3",
        "game=connect4&depth=2&view=position",
        "game=go&algo=mcts&iterations=30&frame=20",
        "lesson&scene=2",
        "lesson&scene=6",
        "lesson=" SCENE("One", "--tree [[1,2],[0,5]] --exam")
            SCENE("Two", "--position XO..X...O --frames 0,9,last")
                SCENE("Three", "--position XXOOOX... --compare algo --maps"),
        "lesson=" SCENE("One", "--tree [[1,x],[0,5]] --frame 3 --show reason")
            SCENE("Two", "--position XO..X...O --play"),
        game_file.text,
        watched_log.text,
    };
    static const int sizes[][2] = {{1024, 768}, {1920, 1080}, {390, 844}};
    Random random = chosen_random();
    const Path folder = enter_new_folder();
    size_t checks = 0;
    for (size_t round = 0; round < COUNT_OF(starts); round++) {
        const int *size = PICK(&random, sizes);
        language_choose(LANGUAGE_EN);
        Viewer *viewer = viewer_at(starts[round]);
        resize(viewer, size[0], size[1]);
        for (int step = 1, due = 0; step <= STEPS; step++) {
            give_random_input(viewer, &random, (uint32_t)round % 3);
            if (step < due || !can_be_checked(viewer))
                continue;
            require_faithful_saving(viewer, phrase("round %zu, step %d", round, step).text);
            due = step + STEPS_BETWEEN_CHECKS;
            checks++;
        }
        viewer_close(viewer);
    }
    assert_true(checks > 10 * COUNT_OF(starts));
    RELEASE(exported.link);
    RELEASE(exported.prose);
    scratch_remove(&folder);
}
