/* The viewer's controls, by key and by click. */
#include "screens.h"

TEST(keys_and_buttons_lead_to_the_same_frames) {
    static const struct {
        const char *key, *id;
        int64_t argument;
        FrameNumber frame;
    } steps[] = {
        {"Down", "node-next", STEP_NODE_NEXT, 9351},
        {"Down", "node-next", STEP_NODE_NEXT, 14327},
        {"Up", "node-previous", STEP_NODE_PREVIOUS, 9351},
        {"Shift+Down", "node-last", STEP_NODE_LAST, 73185},
        {"Shift+Up", "node-first", STEP_NODE_FIRST, 0},
        {"C", "cutoff-next", STEP_CUTOFF_NEXT, 19},
        {"C", "cutoff-next", STEP_CUTOFF_NEXT, 98},
        {"Shift+C", "cutoff-previous", STEP_CUTOFF_PREVIOUS, 19},
        {"U", "parent", STEP_PARENT, 21},
        {"PageDown", "on", STEP_ON, 22},
        {"Backspace", "go-back", 0, 19},
        {"Left", "back", STEP_BACK, 18},
        {"End", "last", STEP_LAST, 73185},
        {"Home", "first", STEP_FIRST, 0},
    };
    Viewer *keyboard = viewer_open(search(NULL, ""), 1024, 768);
    Viewer *mouse = viewer_open(search(NULL, ""), 1920, 1080);
    click(mouse, "all-steps", 0);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        press(keyboard, steps[i].key);
        click(mouse, steps[i].id, steps[i].argument);
        assert_int_equal(keyboard->workspace->frame, steps[i].frame);
        assert_int_equal(mouse->workspace->frame, steps[i].frame);
    }
    viewer_close(keyboard);
    viewer_close(mouse);
}

static bool enabled(Viewer *viewer, const char *id, Step step) {
    ControlInfo info;
    assert_true(find_on_screen(viewer, id, step, &info));
    return info.enabled;
}

TEST(node_buttons_are_grey_only_at_start_and_end) {
    Viewer *viewer = viewer_open(search("[[7,12],[-5,-10],[20,-2]]", ""), 1024, 768);
    for (FrameNumber frame = 0; frame <= 33; frame++, press(viewer, "Right")) {
        const Event event = trace_event(viewer->workspace->study->trace, frame);
        assert_int_equal(enabled(viewer, "node-first", STEP_NODE_FIRST), event != EVENT_START);
        assert_int_equal(enabled(viewer, "node-previous", STEP_NODE_PREVIOUS),
                         event != EVENT_START);
        assert_int_equal(enabled(viewer, "node-next", STEP_NODE_NEXT), event != EVENT_END);
        assert_int_equal(enabled(viewer, "node-last", STEP_NODE_LAST), event != EVENT_END);
    }
    viewer_close(viewer);
}

TEST(clicking_a_node_goes_to_its_frame) {
    /* Nodes count row by row: 2 is the second MIN node, and 7 the leaf −10. */
    static const FrameNumber clicks[][2] = {{2, 13}, {1, 10}, {3, 21}, {2, 18}, {7, 17}, {0, 12}};
    enum { FIRST_LEAF = 4 };
    Viewer *viewer = viewer_open(search("[[7,12],[-5,-10],[20,-2]]", ""), 1024, 768);
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        click(viewer, "node", clicks[i][0]);
        /* The first click on a leaf asks about it. */
        if (clicks[i][0] >= FIRST_LEAF)
            click(viewer, "node", clicks[i][0]);
        assert_int_equal(viewer->workspace->frame, clicks[i][1]);
    }
    viewer_close(viewer);
}

TEST(playing_follows_the_clock_and_idling_needs_none) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    ui_picture(viewer->ui);
    assert_true(isinf(ui_next_tick(viewer->ui)));
    press(viewer, "[ [ [ [ Space");
    let_time_pass(viewer, 6.5);
    assert_int_equal(viewer->workspace->frame, 3);
    press(viewer, "] ] ] ] ] ] ] ] ] ] ] ] ] ]");
    let_time_pass(viewer, 2);
    assert_int_equal(viewer->workspace->frame, 2003);
    let_time_pass(viewer, 100);
    assert_int_equal(viewer->workspace->frame, 73185);
    let_time_pass(viewer, 1);
    ui_picture(viewer->ui);
    assert_true(isinf(ui_next_tick(viewer->ui)));
    viewer_close(viewer);
}

TEST(a_tooltip_names_the_key) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    ControlInfo info;
    assert_true(find_on_screen(viewer, "cutoff-next", STEP_CUTOFF_NEXT, &info));
    point_at(viewer, box_centre(info.box));
    assert_false(contains(screen_words(viewer), "Next cutoff"));
    let_time_pass(viewer, ui_next_tick(viewer->ui));
    assert_contains(screen_words(viewer), "Next cutoff (C)");
    assert_true(isinf(ui_next_tick(viewer->ui)));
    viewer_close(viewer);
}

TEST(a_frame_out_of_range_is_explained) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    press(viewer, "G");
    send_text(viewer, "99999");
    press(viewer, "Return");
    assert_contains(screen_words(viewer), "no frame 99999");
    press(viewer, "Backspace Return");
    assert_int_equal(viewer->workspace->frame, 9999);
    viewer_close(viewer);
}

TEST(options_and_positions_are_chosen_in_the_window) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    click(viewer, "position", 0);
    click(viewer, "set-up", 0);
    click(viewer, "cell", 4);
    click(viewer, "cell", 0);
    click(viewer, "cell", 0);
    assert_contains(screen_words(viewer), "impossible");
    click(viewer, "cell", 0);
    click(viewer, "cell", 1);
    click(viewer, "search", 0);
    click(viewer, "options", 0);
    click(viewer, "order", ORDER_REVERSE);
    click(viewer, "more", 1);
    click(viewer, "strict", 1);
    click(viewer, "returns", RETURNS_CLAMPED);
    click(viewer, "done", 0);
    assert_contains(screen_words(viewer), "if α > β: return β");
    Study *expected = search(NULL, "moves=5,2 strict returns=clamped order=reverse");
    assert_int_equal(viewer->workspace->study->trace->counts.frames,
                     expected->trace->counts.frames);
    study_free(expected);
    viewer_close(viewer);
}

TEST(a_search_that_fails_leaves_the_viewer_as_it_was) {
    Viewer *viewer = viewer_open(search(NULL, "max-frames=100000"), 1024, 768);
    press(viewer, "C A");
    click(viewer, "algorithm", name_index(ALGORITHM_NAMES, "minimax"));
    assert_contains(screen_words(viewer), "“Depth” 5");
    assert_int_equal(viewer->workspace->frame, 19);
    assert_string_equal(viewer->workspace->study->trace->method.algorithm->name, "alphabeta");
    viewer_close(viewer);
}
