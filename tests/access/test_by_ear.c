/* What a screen reader is told, and what the keyboard alone can do. */
#include "device.h"
#include "plyscope/app/shell/screen.h"

#include <stdlib.h>
#include <string.h>

#define NINE_LEAVES "[[3,12,8],[2,4,6],[14,5,2]]"

/* The name and the state of the focused control. */
static Sentence heard(Viewer *viewer) {
    ControlInfo info;
    for (size_t i = 0; ui_control(viewer->ui, i, &info); i++) {
        if (!(info.traits & TRAIT_FOCUSED))
            continue;
        const Sentence state = ui_control_state(viewer->ui, i);
        return sentence("%s%s%s", info.name, state.text[0] ? ": " : "", state.text);
    }
    return (Sentence){""};
}

#define assert_hears(viewer, words) assert_string_equal(heard(viewer).text, words)

static void tab_to(Viewer *viewer, const char *id) {
    for (int presses = 0; presses < 60; presses++) {
        press(viewer, "Tab");
        if (same_text(viewer->ui->widgets.focused.id, id))
            return;
    }
    fail_msg("Tab does not reach %s", id);
}

/* The values are those of Russell and Norvig's figure. */
TEST(the_arrows_walk_a_tree_whose_nodes_say_their_numbers) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    press(viewer, "C");
    const FrameNumber cutoff = viewer->workspace->frame;
    tab_to(viewer, "node");
    assert_hears(viewer,
                 "C: MIN to move, the search is here, in progress, so far v = 2, α = 3, β = 2");
    press(viewer, "Left");
    assert_hears(viewer, "B: MIN to move, finished, value 3, α = −∞, β = 3, best so far");
    press(viewer, "Up");
    assert_hears(viewer, "A (root): MAX to move, in progress, so far v = 3, α = 3, β = ∞");
    press(viewer, "Down Right Down Right");
    assert_hears(viewer, "I: leaf, pruned, score 4");
    assert_int_equal(viewer->workspace->frame, cutoff);
    press(viewer, "Up Right Space");
    assert_hears(viewer, "D: MIN to move, the search is here, in progress, α = 3, β = ∞");
    viewer_close(viewer);
}

TEST(the_focus_stays_on_its_node_when_the_scene_changes) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    tab_to(viewer, "node");
    assert_contains(heard(viewer).text, "root: X (MAX) to move");
    press(viewer, "Down Right Right Right Right Return Down");
    assert_hears(viewer, "move 1 (top left): X (MAX) to move, not reached, board X: 5; O: 1");
    viewer_close(viewer);
}

TEST(what_is_hidden_is_not_spoken) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    press(viewer, "Shift+H");
    tab_to(viewer, "node");
    press(viewer, "Down Down");
    assert_hears(viewer, "E: leaf, not reached");
    press(viewer, "Escape Shift+H P");
    while (!quiz_conceals_value(&viewer->workspace->answers.quiz))
        press(viewer, "Right");
    tab_to(viewer, "node");
    assert_contains(heard(viewer).text, "the search is here");
    assert_false(contains(heard(viewer).text, "value") || contains(heard(viewer).text, "so far v"));
    viewer_close(viewer);
}

/* Requires what ARIA does of a flat tree: parents first, and siblings counted from 1. Returns how
   many nodes there are. */
static size_t require_sound_tree(Viewer *viewer) {
    TreePlace path[DEEPEST_TREE] = {{0, 1, 1, true}};
    uint32_t level = 0;
    size_t nodes = 0;
    size_t tab_stops = 0;
    ControlInfo info;
    for (size_t i = 0; ui_control(viewer->ui, i, &info); i++) {
        const TreePlace place = info.in_tree;
        if (info.role != ROLE_NODE)
            continue;
        assert_int_equal(place.level == level + 1, path[level].has_children);
        for (; level > place.level; level--)
            assert_int_equal(path[level].place, path[level].siblings);
        assert_int_equal(place.place, level == place.level ? path[level].place + 1 : 1);
        assert_true(*info.name && ui_control_state(viewer->ui, i).text[0]);
        level = place.level;
        path[level] = place;
        tab_stops += (info.traits & TRAIT_TAB_STOP) != 0;
        nodes++;
    }
    assert_int_equal(tab_stops, 1);
    return nodes;
}

TEST(every_kind_of_search_is_a_sound_tree_at_any_frame) {
    static const struct {
        const char *tree, *options, *keys;
    } searches[] = {{NINE_LEAVES, "algo=negamax order=reverse", ""},
                    {NINE_LEAVES, "", "E"},
                    {NINE_LEAVES, "", "P"},
                    {"max(chance(1, 9), chance(3, 4, 8))", "algo=expectiminimax", ""},
                    {NULL, "moves=5", ""},
                    {NULL, "moves=5", "Shift+H"},
                    {NULL, "algo=mcts iterations=60", ""},
                    {NULL, "game=xiangqi depth=2", ""},
                    {NULL, "game=nim", ""}};
    Random random = random_seeded(35);
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        Viewer *viewer = viewer_open(search(searches[i].tree, searches[i].options), 390, 844);
        press(viewer, searches[i].keys);
        for (int tries = 0; tries < 25; tries++) {
            const FrameNumber last = trace_last(viewer->workspace->study->trace);
            workspace_slide(viewer->workspace, (FrameNumber)random_below(&random, last + 1));
            viewer->ui->stale = true;
            assert_true(require_sound_tree(viewer) >= 1);
        }
        viewer_close(viewer);
    }
}

TEST(the_whole_tree_is_filled_in_from_its_nodes) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    ControlInfo field;
    press(viewer, "P");
    click(viewer, "kind", 1);
    assert_true(find_on_screen(viewer, "typed", 0, &field));
    assert_string_equal(field.name, "root › B: B RETURNS");
    assert_contains(ui_story(viewer->ui), "root › B: MIN to move, value empty");
    tab_to(viewer, "node");
    send_text(viewer, "3");
    press(viewer, "Right");
    send_text(viewer, "9");
    press(viewer, "Down Right Delete");
    assert_hears(viewer, "I: leaf, score 4, cut off");
    press(viewer, "Ctrl+Return Return");
    assert_hears(viewer, "J: leaf, score 6, not cut off (missed)");
    press(viewer, "Up Up");
    assert_hears(viewer, "A (root): MAX to move, value empty (marked wrong)");
    press(viewer, "Down");
    assert_hears(viewer, "B: MIN to move, value 3 (marked right)");
    viewer_close(viewer);
}

TEST(a_tree_is_reordered_by_ear) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    drop(viewer, "## One\n```plyscope\n--tree [[3,5],[9,2]] --reorder\n```\n", false);
    tab_to(viewer, "node");
    press(viewer, "Right Down Right");
    assert_contains(heard(viewer).text, "leaf, score 2");
    press(viewer, "Shift+Left Right");
    assert_contains(heard(viewer).text, "leaf, score 9, cut off");
    assert_contains(ui_story(viewer->ui), "That is the best");
    viewer_close(viewer);
}

TEST(the_focus_returns_from_a_dialog_and_from_one_over_that) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    const char *title = NULL;
    tab_to(viewer, "tools");
    press(viewer, "Space");
    assert_int_equal(ui_top(viewer->ui, &title), TOP_MENU);
    tab_to(viewer, "exporting");
    press(viewer, "Space");
    assert_int_equal(ui_top(viewer->ui, &title), TOP_DIALOG);
    assert_string_equal(title, "Export");
    click(viewer, "kind", 1);
    tab_to(viewer, "set");
    press(viewer, "Tab");
    const Sentence asker = heard(viewer);
    press(viewer, "Return");
    ui_top(viewer->ui, &title);
    assert_string_equal(title, "Random trees");
    press(viewer, "Escape");
    assert_hears(viewer, asker.text);
    press(viewer, "Escape");
    assert_int_equal(ui_top(viewer->ui, &title), TOP_MODE);
    assert_hears(viewer, "Tools");
    viewer_close(viewer);
}

TEST(space_presses_the_focused_button_and_reveals_only_without_one) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    const Quiz *quiz = &viewer->workspace->answers.quiz;
    press(viewer, "P");
    tab_to(viewer, "go");
    assert_hears(viewer, "Hint");
    press(viewer, "Space");
    assert_int_equal(quiz_turn(quiz)->result, RESULT_OPEN);
    assert_shows(viewer, "Hint");
    press(viewer, "Escape Space");
    assert_int_equal(quiz_turn(quiz)->result, RESULT_REVEALED);
    viewer_close(viewer);
}

TEST(the_focus_follows_a_question_and_its_answers) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    const Quiz *quiz = &viewer->workspace->answers.quiz;
    press(viewer, "P");
    tab_to(viewer, "choice");
    for (int question = 0; question < 6; question++) {
        assert_contains(ui_story(viewer->ui), "the search is here");
        assert_contains(ui_story(viewer->ui), heard(viewer).text);
        for (size_t tries = 0; tries <= quiz->prompt.answer; tries++)
            press(viewer, "Space");
        assert_hears(viewer, "Next");
        press(viewer, "Space");
        assert_true(starts_with(heard(viewer).text, "A: "));
    }
    viewer_close(viewer);
}

TEST(no_step_of_the_lesson_is_silent_on_any_screen) {
    static const int sizes[][2] = {{1024, 768}, {390, 844}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Viewer *viewer = viewer_open(search(NULL, ""), sizes[i][0], sizes[i][1]);
        const OpenLesson *open_lesson = &viewer->workspace->open_lesson;
        press(viewer, "F3 Return");
        assert_contains(ui_story(viewer->ui), "board X: ");
        while (open_lesson->scene + 1 < open_lesson->lesson->scenes.count) {
            const size_t scene = open_lesson->scene;
            char *before = copy_string(ui_story(viewer->ui));
            press(viewer, "PageDown");
            REQUIRE(!same_text(before, ui_story(viewer->ui)), "a step says again: %s", before);
            if (open_lesson->scene != scene)
                assert_contains(ui_story(viewer->ui),
                                open_lesson->lesson->scenes.items[open_lesson->scene].title);
            free(before);
        }
        viewer_close(viewer);
    }
}

TEST(letter_keys_can_be_turned_off_for_good) {
    device_reset(false);
    Viewer *viewer = device_viewer("tree=[[6,8],[x,9]]", "", 1024, 768);
    press(viewer, "F1");
    assert_shows(viewer, "next, previous cutoff");
    click(viewer, "letter-keys", 0);
    assert_false(contains(screen_words(viewer), "next, previous cutoff"));
    viewer_close(viewer);

    viewer = device_viewer("tree=[[6,8],[x,9]]", "", 1024, 768);
    viewer->workspace->preferences = preferences_load(viewer->host.settings);
    assert_false(send_key(viewer, "C") || send_key(viewer, "Shift+H") || send_text(viewer, "."));
    press(viewer, "Right");
    tab_to(viewer, "unknown");
    press(viewer, "Left Left");
    assert_int_equal(viewer->workspace->study->trace->counts.cutoffs, 1);
    press(viewer, "Right");
    assert_hears(viewer, "x: x = 7");
    assert_int_equal(viewer->workspace->study->trace->counts.cutoffs, 0);
    viewer_close(viewer);
}

TEST(the_arrows_scroll_a_small_screens_panel) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 360, 640);
    assert_false(contains(screen_words(viewer), "return v"));
    tab_to(viewer, "scroll");
    for (int presses = 0; presses < 20; presses++)
        press(viewer, "Down");
    assert_shows(viewer, "return v");
    assert_int_equal(viewer->workspace->frame, 0);
    viewer_close(viewer);
}

TEST(a_mac_is_shown_its_own_keys) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    viewer->host.keyboard =
        (Keyboard){"Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down", .ctrl_cap = "⌘", .alt_cap = "⌥"};
    press(viewer, "M");
    assert_shows(viewer, "⌘O");
    press(viewer, "Escape F1");
    assert_shows(viewer, "⌥←↑↓→");
    assert_false(contains(screen_words(viewer), "Ctrl"));
    require_tidy_screen(viewer, "a Mac's help");
    press(viewer, "Escape Z Z Alt+Left");
    assert_true(viewer->workspace->viewpoint.camera.pan.x > 0);
    viewer_close(viewer);
}

static void require_notice_covers_no_button(Viewer *viewer) {
    ControlInfo notice;
    ControlInfo other;
    workspace_notify(viewer->workspace,
                     "Read as a list. This is long, so that it takes two lines.");
    viewer->ui->stale = true;
    assert_true(find_on_screen(viewer, "notice", 0, &notice));
    for (size_t i = 0; ui_control(viewer->ui, i, &other); i++)
        if (other.traits & TRAIT_TAB_STOP || other.role == ROLE_NODE)
            REQUIRE(!boxes_meet(notice.box, other.box), "the notice covers %s", other.name);
}

TEST(a_notice_covers_no_button_and_no_node) {
    static const int sizes[][2] = {{390, 844}, {844, 390}, {1024, 768}, {1920, 1080}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), sizes[i][0], sizes[i][1]);
        require_notice_covers_no_button(viewer);
        press(viewer, "P");
        require_notice_covers_no_button(viewer);
        click(viewer, "kind", 1);
        require_notice_covers_no_button(viewer);
        viewer_close(viewer);
    }
}

static bool grants_full_screen;

static bool set_full_screen_if_granted(void *context, bool full) {
    (void)context;
    return full && grants_full_screen;
}

TEST(presenting_offers_a_full_screen_that_was_refused) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    ControlInfo button;
    viewer->host.set_full_screen = set_full_screen_if_granted;
    press(viewer, "F5");
    point_at(viewer, (Point){500, 10});
    assert_true(find_on_screen(viewer, "fill-screen", 0, &button));
    require_tidy_screen(viewer, "the bar of presenting");
    grants_full_screen = true;
    send(viewer, (Input){INPUT_USE, .text = "fill-screen"});
    assert_true(viewer->ui->is_full_screen && viewer->workspace->presenting);
    assert_false(find_on_screen(viewer, "fill-screen", 0, &button));
    viewer_close(viewer);
}
