/* Links, which the page's address and an exported page both hold. */
#include "plyscope/app/document.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/app/saved_form.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/base/file.h"
#include "plyscope/formats/trace_writer.h"
#include "plyscope/frontends/native.h"
#include "screens.h"

#include <string.h>

#define NINE_LEAVES "[[3,12,8],[2,4,6],[14,5,2]]" /* Russell and Norvig's figure */

static void follow(Viewer *viewer, const char *link) {
    open_link(viewer->ui, link, "", ARRIVAL_LATER);
    send_key(viewer, "");
}

static Viewer *opened_at(const char *link) {
    Viewer *viewer = viewer_open(search(NULL, "depth=1"), 1024, 768);
    follow(viewer, link);
    REQUIRE(!viewer->ui->dialog, "%s: %s", link, screen_words(viewer));
    return viewer;
}

/* Valid until the next call. */
static const char *link_of(Viewer *viewer) {
    static SavedForm form;
    saved_form_release(&form);
    form = workspace_save(viewer->workspace);
    return buffer_text(&form.link);
}

static char *trace_text(const Study *study) {
    char *text = NULL;
    size_t length = 0;
    Error error;
    FILE *file = open_memstream(&text, &length);
    assert_true(trace_write(&(TraceFile){study, TRACE_JSONL}, file, NO_PROGRESS, &error));
    fclose(file);
    return text;
}

static void require_same_again(Viewer *viewer) {
    const char *link = link_of(viewer);
    Viewer *again = opened_at(link);
    char *traces[] = {trace_text(viewer->workspace->study), trace_text(again->workspace->study)};
    REQUIRE(same_text(traces[0], traces[1]), "another search from %s", link);
    assert_string_equal(ui_title(viewer->ui).text, ui_title(again->ui).text);
    REQUIRE(!link[strspn(link, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                               "%&=-._~,/:")],
            "an unsafe character in %s", link);
    free(traces[0]);
    free(traces[1]);
    viewer_close(again);
}

TEST(a_link_brings_back_the_same_trace_at_the_same_frame) {
    static const char *const searches[] = {
        "position=XXOOOX... algo=minimax", "moves=1,5 table symmetry order=random seed=9",
        "game=connect4 depth=3 deepen",    "game=othello depth=2 algo=negascout moves=f5",
        "game=xiangqi depth=1 strict",     "game=go algo=mcts iterations=30 komi=6.5 explore=0.7"};
    Random random = random_seeded(16);
    for (size_t round = 0; round < 60; round++) {
        const bool is_tree = round >= COUNT_OF(searches);
        Viewer *viewer = viewer_open(search(is_tree ? random_tree_text(&random, true).text : NULL,
                                            is_tree ? "returns=bound" : searches[round]),
                                     1024, 768);
        workspace_slide(
            viewer->workspace,
            (FrameNumber)random_below(&random, trace_last(viewer->workspace->study->trace) + 1));
        require_same_again(viewer);
        viewer_close(viewer);
    }
}

TEST(labels_and_titles_come_back_as_they_were) {
    Viewer *viewer = opened_at("tree=max(\"</script>%26 50%\": 1, \"木#+\": 2)&title=a%3Db%26c");
    assert_shows(viewer, "木#+");
    assert_string_equal(viewer->workspace->staging.view_options.title, "a=b&c");
    assert_string_equal(tree_label(game_tree(viewer->workspace->study->game), 1), "</script>& 50%");
    assert_contains(link_of(viewer), "&title=a%3Db%26c");
    require_same_again(viewer);
    viewer_close(viewer);
}

TEST(a_link_holds_the_screen_and_the_way_of_showing) {
    Viewer *viewer = opened_at("tree=" NINE_LEAVES "&steps=key&keep-bounds=1&show=code&exam");
    assert_shows(viewer, "B RETURNS");
    assert_contains(link_of(viewer), "&steps=key&keep-bounds&show=code&frame=0&exam");
    click(viewer, "kind", 0);
    assert_contains(link_of(viewer), "&practice");
    require_same_again(viewer);
    viewer_close(viewer);
}

TEST(a_scene_is_a_place_in_its_lesson_even_when_it_is_altered) {
    Viewer *viewer = opened_at("scene=5&frame=9");
    assert_string_equal(link_of(viewer), "lesson&scene=5&frame=9");
    assert_int_equal(viewer->workspace->first_step, 0);
    press(viewer, "A");
    click(viewer, "algorithm", name_index(ALGORITHM_NAMES, "negamax"));
    assert_contains(link_of(viewer), "algo=negamax&scene=5");
    require_same_again(viewer);
    follow(viewer, "lesson&scene=6");
    assert_true(viewer->ui->mode->hides_answers);
    press(viewer, "Escape");
    require_same_again(viewer);
    viewer_close(viewer);
}

TEST(a_link_from_practice_comes_back_to_the_question) {
    Viewer *viewer = opened_at("Lesson&scene=6");
    press(viewer, "Right Right Right Right Right Right");
    const Sentence asked = sentence("%s", strchr(strstr(ui_story(viewer->ui), "QUESTION 4"), '\n'));
    Viewer *again = opened_at(link_of(viewer));
    assert_contains(ui_story(again->ui), asked.text);
    viewer_close(again);
    viewer_close(viewer);
}

TEST(going_back_in_a_lesson_that_is_being_built_loses_no_scene) {
    Viewer *viewer = opened_at("tree=" NINE_LEAVES);
    press(viewer, "F3 Insert Return Escape");
    const Sentence earlier = sentence("%s", link_of(viewer));
    follow(viewer, "game=connect4&depth=1");
    press(viewer, "F3 Insert Return Escape");
    follow(viewer, earlier.text);
    assert_contains(ui_title(viewer->ui).text, "scene 1 / 2 - tree");
    viewer_close(viewer);
}

TEST(a_bad_link_says_why_and_the_viewer_keeps_what_it_had) {
    static const char *const cases[][2] = {
        {"algo=minmax", "algo: “minmax” is not one of"},
        {"frame=99999999", "frame"},
        {"output=x.png", "no option “output”"},
        {"section-2", "no option “section-2”"},
        {"depth", "depth needs a value"},
        {"table=no", "table takes no value"},
        {"tree=%E6%9C", "cut short"},
        {"tree=1%002", "is not text"},
        {"tree=[[1,2],[3", "line 1"},
        {"scene=10", "from 1 to 9"},
        {"lesson=hello", "not Markdown with a plyscope fence"},
        {"lesson=%23%23 A%0A```plyscope%0A/etc/passwd%0A```", "can name no file"},
        {"lang=fr", "en, ja or zh"},
    };
    Viewer *viewer = opened_at("position=XXOOOX...&frame=7");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        follow(viewer, cases[i][0]);
        assert_contains(ui_story(viewer->ui), "The link cannot be opened");
        assert_contains(ui_story(viewer->ui), cases[i][1]);
        require_tidy_screen(viewer, cases[i][0]);
        assert_string_equal(link_of(viewer), "game=tictactoe&position=XXOOOX...&frame=7");
    }
    viewer_close(viewer);
}

TEST(an_address_leaves_out_what_the_page_has_inside) {
    static const char *const cases[][3] = {
        /* inside, link, address */
        {"", "game=go&frame=3", "game=go&frame=3"},
        {"game=tree&tree=1&frame=2", "game=tree&tree=1&frame=2", ""},
        {"game=tree&tree=1&frame=2", "game=tree&tree=1&frame=0", "frame=0"},
        {"game=tree&tree=1&exam", "game=tree&tree=12&frame=0", "game=tree&tree=12&frame=0"},
        {"game=go&frame=2", "game=go&algo=mcts&frame=0", "algo=mcts&frame=0"},
        {"game=tree&frame=2", "game=tree&tree=1&frame=0", "game=tree&tree=1&frame=0"},
        {"lesson=A&scene=1&lang=ja", "lesson=A&scene=3&frame=4", "scene=3&frame=4"},
        {"lesson=A&scene=1", "lesson=A&game=go&scene=3", "game=go&scene=3"},
        {"lesson=A&scene=1", "lesson&scene=3", "lesson&scene=3"},
        {"lesson&scene=1", "lesson=A&scene=3", "lesson=A&scene=3"},
        {"lesson=A&scene=1", "game=go&frame=0", "game=go&frame=0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer link = {0};
        assert_string_equal(address_of_link(cases[i][1], cases[i][0]), cases[i][2]);
        link_of_address(cases[i][2], cases[i][0], &link);
        assert_string_equal(buffer_text(&link), cases[i][1]);
        RELEASE(link);
    }
}

static Sentence link_in_page(const char *path) {
    Buffer page = {0};
    Error error;
    FILE *file = input_open(path, &error);
    REQUIRE(file && input_read(file, 1 << 20, &page, &error), "%s", error.message);
    input_close(file);
    const char *start = strchr(buffer_text(&page), '>') + 1;
    const Sentence link = sentence("%.*s", (int)strcspn(start, "<"), start);
    assert_string_equal(start + strlen(link.text), "</script>rest");
    RELEASE(page);
    return link;
}

TEST(the_window_exports_a_page_with_a_lesson_that_needs_no_file) {
    Error error;
    enter_scratch_folder();
    const Path blank = scratch_path("blank.html");
    scratch_path("lesson.html");
    assert_true(write_file(blank.text, "<script type=\"text/plain\" id=\"inside\">old</script>rest",
                           &error));
    assert_true(write_file("tree.txt", NINE_LEAVES, &error));
    assert_true(write_file("week.md",
                           "## One\nWords\n## Two\nA *tree*\n```plyscope\ntree.txt --strict\n```\n",
                           &error));
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    drop(viewer, "week.md", true);
    press(viewer, "Right Right Right X");
    click(viewer, "kind", 2);
    click(viewer, "start", 0);
    require_tidy_screen(viewer, "the web page's choices");
    setenv("PLYSCOPE_PAGE", "missing.html", true);
    press(viewer, "Return");
    assert_shows(viewer, "cannot read missing.html");
    setenv("PLYSCOPE_PAGE", blank.text, true);
    press(viewer, "Return");
    scratch_path("week3.html");
    press(viewer, "F3");
    click(viewer, "lesson-page", 0);
    send_text(viewer, "week3");
    press(viewer, "Return");
    remove("tree.txt");
    Viewer *student = opened_at(link_in_page("week3.html").text);
    assert_contains(ui_title(student->ui).text, "scene 1 / 2");
    viewer_close(student);
    student = opened_at(link_in_page("lesson.html").text);
    assert_string_equal(ui_title(student->ui).text, ui_title(viewer->ui).text);
    assert_shows(student, "A tree");
    assert_true(student->workspace->study->trace->method.strict);
    viewer_close(student);
    viewer_close(viewer);
}

TEST(every_control_that_does_something_has_a_name_and_the_story_is_told) {
    static const char *const screens[] = {"",  "O", "X", "V", "M", "F3",
                                          "L", "B", "G", "P", "Q", "K"};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Viewer *viewer = viewer_open(search(NULL, "position=X...O...."), 1024, 768);
        ControlInfo info;
        press(viewer, screens[i]);
        for (size_t place = 0; ui_control(viewer->ui, place, &info); place++)
            REQUIRE(*info.name || !(info.traits & TRAIT_TAB_STOP), "after “%s”, %s has no name",
                    screens[i], info.id);
        assert_true(*ui_story(viewer->ui) || viewer->ui->page->top == TOP_MENU);
        viewer_close(viewer);
    }
}

TEST(the_theme_follows_the_system_until_one_is_chosen) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    viewer->settings = NATIVE_SETTINGS;
    ui_follow_system(viewer->ui, (SystemSettings){.is_dark = true, .is_calm = true});
    assert_ptr_equal(ui_picture(viewer->ui)->theme, &THEMES[THEME_DARK]);
    press(viewer, "End +");
    let_time_pass(viewer, 0.01);
    assert_true(preferences_load(&NATIVE_SETTINGS).follows_system);
    assert_true(isinf(ui_next_tick(viewer->ui)));
    press(viewer, "V");
    click(viewer, "theme", THEME_LIGHT);
    let_time_pass(viewer, 0.01);
    ui_follow_system(viewer->ui, (SystemSettings){.is_dark = true, .is_calm = true});
    assert_ptr_equal(ui_picture(viewer->ui)->theme, &THEMES[THEME_LIGHT]);
    assert_false(preferences_load(&NATIVE_SETTINGS).follows_system);
    viewer_close(viewer);
    remove(settings_file("settings.txt").text);
}
