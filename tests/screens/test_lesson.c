/* Lessons in the viewer: going through one, following its file, and building one. */
#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/screen.h"
#include "plyscope/base/file.h"
#include "plyscope/formats/trace_writer.h"
#include "plyscope/frontends/native.h"
#include "screens.h"

#define FENCE(kind, text) "```" kind "\n" text "\n```\n"
#define FIRST "## One\nWords *here*.\n" FENCE("plyscope", "--tree [1,2] --steps key")
#define WORDS "## Two\n- a point\n"
#define LAST_SCENE "## Three\n" FENCE("tree", "[[3],[4]]") FENCE("plyscope", "--frame 2")

static Viewer *open_lesson(const char *name, const char *text) {
    const Path path = scratch_path(name);
    Error error;
    Viewer *viewer = viewer_open(search("[0]", ""), 1024, 768);
    assert_true(write_file(path.text, text, &error));
    drop(viewer, path.text, true);
    REQUIRE(workspace_scene(viewer->workspace), "%s", viewer->workspace->notice.text.text);
    return viewer;
}

static void assert_at(const Viewer *viewer, size_t scene, FrameNumber frame) {
    assert_int_equal(viewer->workspace->open_lesson.scene + 1, scene);
    assert_int_equal(viewer->workspace->frame, frame);
}

TEST(one_key_runs_through_a_lesson_and_back) {
    static const FrameNumber steps[][2] = {{1, 0}, {1, 4}, {1, 8}, {1, 9}, {2, 0}, {3, 2}, {3, 3}};
    Viewer *viewer = open_lesson("run.md", FIRST WORDS LAST_SCENE);
    assert_shows(viewer, "One Words here.");
    for (size_t i = 1; i < COUNT_OF(steps); i++) {
        press(viewer, "PageDown");
        assert_at(viewer, steps[i][0], steps[i][1]);
    }
    assert_string_equal(ui_title(viewer->ui).text,
                        "plyscope - scene 3 / 3 - tree alphabeta - frame 3 / 17");
    for (size_t i = COUNT_OF(steps) - 1; i-- > 0;) {
        press(viewer, "PageUp");
        assert_at(viewer, steps[i][0], steps[i][1]);
    }
    press(viewer, "F3 Down Return");
    assert_shows(viewer, "a point");
    viewer_close(viewer);
}

static void rewrite(Viewer *viewer, const char *text) {
    Error error;
    assert_true(write_file(viewer->workspace->open_lesson.file.path.text, text, &error));
    let_time_pass(viewer, 1);
}

TEST(a_changed_lesson_keeps_its_place_and_a_fault_keeps_the_lesson) {
    Viewer *viewer = open_lesson("changing.md", FIRST LAST_SCENE);
    press(viewer, "End PageDown PageDown");
    rewrite(viewer, FIRST WORDS LAST_SCENE);
    assert_at(viewer, 3, 3);
    rewrite(viewer, FIRST "## Two\n" FENCE("plyscope", "--algo minimax\n--depht 2"));
    assert_contains(viewer->workspace->notice.text.text, "line 9: there is no option --depht");
    assert_at(viewer, 3, 3);
    rewrite(viewer, FIRST);
    assert_at(viewer, 1, 3);
    viewer_close(viewer);
}

TEST(the_first_editions_figures_are_true) {
    static const struct {
        const char *options;
        uint64_t nodes;
    } figures[] = {{"algo=minimax", 549946}, {"", 18297}, {"order=heuristic", 2096}};
    Lesson *lesson = lesson_built_in(FIRST_EDITION.markdown, (Overrides){0});
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        Study *study = search(NULL, figures[i].options);
        assert_int_equal(study->trace->counts.nodes, figures[i].nodes);
        assert_contains(LAST(lesson->scenes).caption, count_text(figures[i].nodes).text);
        study_free(study);
    }
    lesson_free(lesson);
}

static void add_scene(Viewer *viewer, const char *title) {
    press(viewer, "F3 Insert");
    send_text(viewer, title);
    press(viewer, "Return Escape");
}

TEST(a_lesson_is_built_with_no_text_editor) {
    const char *odd_title = "# *not* `code` <b> [x]";
    const Path path = scratch_path("built.md");
    Viewer *viewer = viewer_open(search(NULL, "position=XXOOOX... strict"), 1024, 768);
    press(viewer, "D Right");
    add_scene(viewer, "A board");
    drop(viewer, "max(\"a b\" = min(1, 2), 3)", false);
    add_scene(viewer, odd_title);
    add_scene(viewer, "Not wanted");
    press(viewer, "F3");
    click(viewer, "arrange", 0);
    click(viewer, "remove", 2);
    press(viewer, "Return");
    click(viewer, "raise", 1);
    click(viewer, "recaption", 1);
    send_text(viewer, "## ```plyscope");
    press(viewer, "Return");
    require_tidy_screen(viewer, "arranging");
    press(viewer, "Escape Ctrl+Q Return");
    assert_false(ui_has_quit(viewer->ui));
    send_text(viewer, path.text);
    press(viewer, "Return");
    assert_true(ui_has_quit(viewer->ui));
    viewer_close(viewer);

    viewer = viewer_open(search("[0]", ""), 1024, 768);
    drop(viewer, path.text, true);
    assert_int_equal(viewer->workspace->open_lesson.lesson->scenes.count, 2);
    assert_string_equal(workspace_scene(viewer->workspace)->title, odd_title);
    assert_shows(viewer, "a b");
    press(viewer, "End PageDown");
    assert_string_equal(workspace_scene(viewer->workspace)->caption, "## ```plyscope");
    assert_true(viewer->workspace->study->trace->method.strict &&
                viewer->workspace->staging.view_options.key_steps);
    assert_at(viewer, 2, 6);
    viewer_close(viewer);
}

TEST(a_caption_that_looks_like_a_list_stays_words) {
    Lesson *lesson = lesson_built_in(FIRST_EDITION.markdown, (Overrides){0});
    Lesson *again = lesson_new((Overrides){0});
    Buffer markdown = {0};
    Error error;
    lesson_set_caption(lesson, 0, "  - 3 is the least");
    lesson_write(lesson, &markdown);
    REQUIRE(lesson_add_text(again, markdown.items, NULL, NULL, &error), "%s", error.message);
    assert_string_equal(again->scenes.items[0].caption, "- 3 is the least");
    RELEASE(markdown);
    lesson_free(again);
    lesson_free(lesson);
}

static Buffer trace_text(const Study *study) {
    Buffer text = {0};
    Error error;
    FILE *file = tmpfile();
    REQUIRE(file && trace_write(&(TraceFile){study, TRACE_JSONL}, file, NO_PROGRESS, &error),
            "no trace");
    REQUIRE(fseek(file, 0, SEEK_SET) == 0 && input_read(file, SIZE_MAX, &text, &error), "no trace");
    fclose(file);
    return text;
}

TEST(any_search_comes_back_from_its_scene_the_same) {
    static const char *const searches[][2] = {
        {NULL, "moves=5,1,9 first=o distinct test-first returns=clamped order=random seed=7"},
        {NULL, "game=go board=7 komi=6.5 moves=c3,d4 algo=mcts iterations=9 explore=0.3"},
        {NULL, "game=xiangqi moves=h2e2 depth=1"},
        {NULL, "game=othello moves=f5d6 depth=2 eval=discs table deepen"},
        {NULL, "game=connect4 moves=445 depth=2 algo=mtdf"},
        {"max(\"it's \\\"x\\\"\" = min(1, 2), chance(1/4: 3, 3/4: 0.5))", "moves=1"},
        {"1 2 3 4 5 6", "branching=3,2 root=min depth=1"}};
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        Error error;
        Source source;
        Lesson *lesson = lesson_new((Overrides){0});
        Study *study = search(searches[i][0], searches[i][1]);
        REQUIRE(lesson_add_study(lesson, "A", study, &USUAL_STAGING, &error), "%s", error.message);
        Study *again = lesson_study(lesson, 0, NULL, &source, NO_PROGRESS, &error);
        REQUIRE(again, "%s", error.message);
        Buffer texts[] = {trace_text(study), trace_text(again)};
        assert_string_equal(texts[0].items, texts[1].items);
        RELEASE(texts[0]);
        RELEASE(texts[1]);
        source_release(&source);
        study_free(study);
        study_free(again);
        lesson_free(lesson);
    }
}

TEST(an_unsaved_lesson_is_not_replaced_and_survives_a_crash) {
    Viewer *viewer =
        viewer_launch(change_made(search("[7, 8]", ""), NULL, NULL), &NATIVE_AUTOSAVES, 1024, 768);
    add_scene(viewer, "Mine");
    drop(viewer, FIRST, false);
    assert_contains(viewer->workspace->notice.text.text, "not saved");
    viewer_close(viewer);
    viewer =
        viewer_launch(change_made(search("[0]", ""), NULL, NULL), &NATIVE_AUTOSAVES, 1024, 768);
    press(viewer, "Return Ctrl+Q");
    assert_string_equal(workspace_scene(viewer->workspace)->title, "Mine");
    click(viewer, "no", 0);
    assert_true(ui_has_quit(viewer->ui));
    viewer_close(viewer);
}

TEST(what_a_text_editor_wrote_is_not_lost_to_the_window) {
    Viewer *viewer = open_lesson("shared.md", FIRST LAST_SCENE);
    press(viewer, "F3");
    click(viewer, "arrange", 0);
    click(viewer, "recaption", 0);
    assert_contains(viewer->workspace->notice.text.text, "Markdown");
    click(viewer, "recaption", 1);
    send_text(viewer, "Plain");
    press(viewer, "Return Escape");
    rewrite(viewer, FIRST WORDS LAST_SCENE);
    assert_shows(viewer, "changed on disk");
    press(viewer, "Ctrl+S Return");
    assert_string_equal(path_name(viewer->workspace->open_lesson.file.path.text), "shared-2.md");
    assert_int_equal(remove(viewer->workspace->open_lesson.file.path.text), 0);
    viewer_close(viewer);
}

TEST(a_tree_typed_after_the_built_in_lesson_has_none_of_its_settings) {
    for (int presses = 0; presses < 150; presses += 7) {
        Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
        ControlInfo choice;
        press(viewer, "F3 Return");
        for (int i = 0; i < presses; i++)
            send_key(viewer, "PageDown");
        drop(viewer, "[[3,12,8],[2,4,6],[14,5,2]]", false);
        assert_int_equal(viewer->workspace->study->trace->counts.leaves, 7);
        press(viewer, "X");
        click(viewer, "kind", 2);
        assert_true(find_on_screen(viewer, "place", 0, &choice));
        assert_string_equal(path_name(ui_field(viewer->ui)->text), "search.html");
        viewer_close(viewer);
    }
}

TEST(the_arrows_pass_over_an_exercise_that_is_only_shown) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    drop(viewer, "## One\n```plyscope\n--tree [[3,5],[2,9]] --exam\n```\n## Two\nWords.\n", false);
    press(viewer, "F5 Right");
    assert_int_equal(viewer->workspace->open_lesson.scene, 1);
    press(viewer, "Left");
    send_text(viewer, "3");
    press(viewer, "Return Right");
    assert_int_equal(viewer->workspace->open_lesson.scene, 0);
    viewer_close(viewer);
}

TEST(a_typed_tree_is_offered_again_after_another_has_replaced_it) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    press(viewer, "M");
    click(viewer, "open", FROM_TYPING);
    send_text(viewer, "[[3,5],[2,9]]");
    press(viewer, "Return R M");
    click(viewer, "open", FROM_TYPING);
    assert_string_equal(ui_field(viewer->ui)->text, "[[3,5],[2,9]]");
    viewer_close(viewer);
}
