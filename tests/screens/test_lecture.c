/* Presenting, key steps, and what the back row can read. */
#include "plyscope/app/shell/screen.h"
#include "plyscope/study/study.h"
#include "screens.h"

#include <string.h>

#define NINE_LEAVES "[[3,12,8],[2,4,6],[14,5,2]]" /* Russell and Norvig's figure */
#define SIXTEEN "[[[[10,-11],[9,12]],[[14,-15],[13,14]]],[[[5,2],[4,-1]],[[3,22],[-20,21]]]]"
#define FOUR_BY_FOUR "[[10,-11,9,12],[14,-15,13,14],[5,2,4,-1],[3,22,-20,21]]"
#define TWENTY_SEVEN                                                                               \
    "[[[1,-12,3],[14,5,-6],[17,8,9]],[[-10,11,12],[3,-14,15],[6,17,-18]],[[19,2,-1],[12,-13,4],["  \
    "5,16,7]]]"

static int presses_to_the_end(Viewer *viewer) {
    int presses = 0;
    for (; viewer->workspace->frame < trace_last(viewer->workspace->study->trace); presses++)
        press(viewer, "PageDown");
    return presses;
}

TEST(a_key_step_tells_the_score_and_what_it_changed) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    assert_int_equal(presses_to_the_end(viewer), 41);
    press(viewer, "Home D");
    assert_int_equal(presses_to_the_end(viewer), 11);
    press(viewer, "Home PageDown");
    assert_shows(viewer, "β falls to 3 MIN's move to E scores 3.");
    press(viewer, "Down");
    assert_int_equal(trace_event(viewer->workspace->study->trace, viewer->workspace->frame),
                     EVENT_SCORE);
    press(viewer, "PageUp PageUp");
    assert_int_equal(viewer->workspace->frame, 0);
    viewer_close(viewer);
    viewer = viewer_open(search(NULL, "algo=mcts iterations=20"), 1024, 768);
    press(viewer, "D PageDown");
    assert_shows(viewer, "was tried.");
    assert_int_equal(presses_to_the_end(viewer), 19);
    viewer_close(viewer);
}

typedef struct {
    double least, total;
} Sizes;

/* Of the type in the tree that has a digit or a bound in it, in pixels. */
static Sizes number_sizes(Viewer *viewer) {
    const Canvas *canvas = ui_picture(viewer->ui);
    const Ui *ui = viewer->ui;
    Sizes sizes = {INFINITY, 0};
    REQUIRE(ui->pane.scene.whole, "the tree is not whole");
    for (const Item *item = canvas->items.items; item < canvas->items.items + canvas->items.count;
         item++) {
        const char *text = item->kind == ITEM_TEXT ? item_text(canvas, item) : "";
        const double size = item->size * ui->width / canvas->width;
        if (item->font == FONT_BOLD && box_holds(ui->pane.scene.area, box_centre(item->box)) &&
            (strpbrk(text, "0123456789") || strstr(text, "∞")))
            sizes = (Sizes){fmin(sizes.least, size), sizes.total + size};
    }
    return sizes;
}

TEST(presented_numbers_are_20_pixels_high) {
    static const struct {
        const char *tree;
        int width, height;
    } cases[] = {{SIXTEEN, 1024, 768}, {FOUR_BY_FOUR, 1024, 768}, {TWENTY_SEVEN, 1920, 1080}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Viewer *viewer = viewer_open(search(cases[i].tree, ""), cases[i].width, cases[i].height);
        viewer->workspace->staging.view_options =
            (ViewOptions){.keeps_windows = true, .title = "A title"};
        press(viewer, "F5");
        for (FrameNumber frame = 0; frame <= trace_last(viewer->workspace->study->trace); frame++) {
            require_tidy_screen(viewer, cases[i].tree);
            REQUIRE(number_sizes(viewer).least >= 20, "%s, frame %u: %.1f pixels", cases[i].tree,
                    frame, number_sizes(viewer).least);
            press(viewer, "Right");
        }
        viewer_close(viewer);
    }
}

TEST(larger_text_enlarges_the_numbers_and_keeps_the_tree) {
    static const char *const trees[][2] = {
        {SIXTEEN, ""}, {NINE_LEAVES, ""}, {NULL, "position=XXOOOX..."}};
    for (size_t i = 0; i < 4 * COUNT_OF(trees); i++) {
        Viewer *viewer = viewer_open(search(trees[i / 4][0], trees[i / 4][1]), i % 2 ? 1920 : 1024,
                                     i % 2 ? 1080 : 768);
        press(viewer, i % 4 > 1 ? "F5 C" : "C");
        const Sizes usual = number_sizes(viewer);
        press(viewer, "+ + + +");
        require_tidy_screen(viewer, "larger text");
        const Sizes larger = number_sizes(viewer);
        /* The most crowded row fills its width already. */
        REQUIRE(larger.least > usual.least * 0.9 && larger.total > usual.total * 1.03,
                "case %zu: from %.1f (%.0f in all) to %.1f (%.0f in all)", i, usual.least,
                usual.total, larger.least, larger.total);
        viewer_close(viewer);
    }
}

TEST(minimax_and_alpha_beta_share_one_layout) {
    static const char *const trees[][2] = {
        {SIXTEEN, ""}, {NULL, "position=XXOOOX..."}, {NULL, "distinct depth=2"}, {NULL, "moves=5"}};
    for (size_t i = 0; i < 2 * COUNT_OF(trees); i++) {
        Viewer *viewer = viewer_open(search(trees[i / 2][0], trees[i / 2][1]), 1024, 768);
        const Scene *scene = &viewer->ui->pane.scene;
        Box before[32];
        press(viewer, i % 2 ? "Z" : "F");
        let_time_pass(viewer, 1);
        ui_picture(viewer->ui);
        const size_t count = LESSER(scene->count, COUNT_OF(before));
        for (size_t node = 0; node < count; node++)
            before[node] = scene_node_box(scene, &scene->nodes[node]);
        press(viewer, "A");
        click(viewer, "algorithm", name_index(ALGORITHM_NAMES, "minimax"));
        ui_picture(viewer->ui);
        for (size_t node = 0; node < count; node++) {
            const Box after = scene_node_box(scene, &scene->nodes[node]);
            assert_true(after.x == before[node].x && after.y == before[node].y &&
                        after.w == before[node].w);
        }
        viewer_close(viewer);
    }
}

TEST(a_clicker_loses_nothing) {
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    press(viewer, "Right Right F5 F5 B");
    assert_true(ui_picture(viewer->ui) && !viewer->ui->dialog);
    assert_true(viewer->ui->page->is_blank && viewer->ui->is_full_screen);
    press(viewer, "PageDown Escape");
    assert_int_equal(viewer->workspace->frame, 2);
    assert_false(viewer->ui->is_full_screen);
    press(viewer, "P PageDown PageDown Shift+F5");
    for (int time = 0; time < 2; time++) {
        send_text(viewer, ".");
        send(viewer, (Input){INPUT_TEXT, ".", .is_repeat = true});
        assert_true(ui_picture(viewer->ui) && viewer->ui->page->is_blank);
        press(viewer, "B B B Escape F5");
        assert_shows(viewer, "QUESTION 2");
        assert_false(contains(screen_words(viewer), "Right!") ||
                     contains(screen_words(viewer), "Not quite"));
    }
    viewer_close(viewer);
}

TEST(each_part_shows_or_hides) {
    static const struct {
        unsigned part;
        const char *sign;
    } parts[] = {{PART_TABLE, "MAX at A"}, {PART_CODE, "for child"}, {PART_COUNTS, "leaves"}};
    Viewer *viewer = viewer_open(search(NINE_LEAVES, ""), 1024, 768);
    for (int presenting = 0; presenting < 2; presenting++) {
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            assert_int_equal(contains(screen_words(viewer), parts[i].sign), !presenting);
            press(viewer, "V");
            click(viewer, "part", parts[i].part);
            press(viewer, "Escape");
            assert_int_equal(contains(screen_words(viewer), parts[i].sign), presenting);
            require_tidy_screen(viewer, parts[i].sign);
        }
        press(viewer, "F5");
    }
    assert_false(contains(screen_words(viewer), "no change"));
    press(viewer, "V");
    click(viewer, "part", PART_LINE);
    press(viewer, "Escape");
    assert_shows(viewer, "no change");
    viewer_close(viewer);
}

TEST(an_odd_choice_is_explained_and_mended_in_one_click) {
    static const char *const cases[][3] = {
        {"position=XXOOX.O..", "would win at", "8"},
        {"position=.O..X...X order=reverse", "would block", "1"}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *const *one = cases[i / 2];
        Viewer *viewer = viewer_open(search(NULL, one[0]), 1024, 768);
        press(viewer, i % 2 ? "F5 End" : "End");
        assert_shows(viewer, one[1]);
        require_tidy_screen(viewer, one[0]);
        click(viewer, "quick", 0);
        assert_string_equal(best_move(viewer->workspace->study).text, one[2]);
        assert_false(contains(screen_words(viewer), "would"));
        viewer_close(viewer);
    }
}

TEST(visits_are_numbered_under_another_order) {
    Viewer *viewer = viewer_open(search("[1,9,5]", "order=best"), 1024, 768);
    press(viewer, "End");
    assert_shows(viewer, "1 B #3 9 C #1 5 D #2");
    viewer_close(viewer);
    viewer = viewer_open(search(SIXTEEN, "order=reverse"), 1024, 768);
    viewer->workspace->staging.view_options.keeps_windows = true;
    press(viewer, "End");
    for (int size = 0; size < 4; size++) {
        press(viewer, "+");
        require_tidy_screen(viewer, "numbered visits among tags");
    }
    viewer_close(viewer);
}

TEST(kept_bounds_stay_apart_in_any_small_tree) {
    Random random = random_seeded(15);
    for (int round = 0; round < 60; round++) {
        const Sentence tree = random_tree_text(&random, round % 4 == 0);
        Viewer *viewer = viewer_open(search(tree.text, round % 3 ? "" : "order=reverse"),
                                     round % 2 ? 1920 : 1024, round % 2 ? 1080 : 768);
        viewer->workspace->staging.view_options.keeps_windows = true;
        press(viewer, round % 5 < 2 ? "F5 End" : "End");
        for (int size = 0; size < 3; size++) {
            require_tidy_screen(viewer, tree.text);
            press(viewer, "+ +");
        }
        viewer_close(viewer);
    }
}
