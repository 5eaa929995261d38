/* The exam questions on the screen. */
#include "screens.h"

#include "plyscope/formats/trees/notation.h"
#include "plyscope/teaching/exercises/exercises.h"
#include "plyscope/teaching/practice/quiz.h"

#include <string.h>

#define UNKNOWN "[[6,8],[x,9],[4,7]]"
#define TUPLES "[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]]"
#define GAMBLES "max(chance(min(8,9),min(7,10)),chance(min(2,6),min(9,5)))"

static Value value_shown(const Viewer *viewer) {
    return trace_result(viewer->workspace->study->trace)->value;
}

static void type_and_enter(Viewer *viewer, const char *text) {
    send_text(viewer, text);
    press(viewer, "Return");
}

TEST(dragging_an_unknown_changes_the_cuts) {
    Viewer *viewer = viewer_open(search(UNKNOWN, ""), 1024, 768);
    ControlInfo line;
    assert_true(find_on_screen(viewer, "unknown", 0, &line));
    assert_shows(viewer, "6 < x ≤ 9");
    hold_at(viewer, (Point){line.box.x + 30, line.box.y + 20});
    assert_int_equal(viewer->workspace->study->trace->counts.cutoffs, 2);
    assert_int_equal(viewer->workspace->frame, trace_last(viewer->workspace->study->trace));
    point_at(viewer, (Point){line.box.x + line.box.w - 30, line.box.y + 20});
    let_go_at(viewer, (Point){line.box.x + line.box.w - 30, line.box.y + 20});
    assert_value(value_shown(viewer), 9);
    press(viewer, ", ,");
    assert_value(value_shown(viewer), 6);
    press(viewer, "P");
    assert_false(find_on_screen(viewer, "unknown", 0, &line));
    viewer_close(viewer);
}

TEST(every_frame_of_every_kind_is_tidy_at_every_size) {
    static const char *const searches[][2] = {
        {UNKNOWN, ""},
        {TUPLES, "algo=maxn"},
        {GAMBLES, "algo=alphabeta range=0,10"},
        {"[[14,19],[11,x,y]]", ""},
        {"A\n  B: 9\n    3\n    5\n  C: 1\n    6\n    8", "deepen"},
        {NULL, "game=nim position=1,2"}};
    static const int sizes[][2] = {{1024, 768}, {1920, 1080}, {390, 844}};
    for (size_t i = 0; i < COUNT_OF(searches) * COUNT_OF(sizes); i++) {
        const char *const *asked = searches[i / COUNT_OF(sizes)];
        Viewer *viewer = viewer_open(search(asked[0], asked[1]), sizes[i % COUNT_OF(sizes)][0],
                                     sizes[i % COUNT_OF(sizes)][1]);
        viewer->workspace->preferences.is_still = true;
        for (FrameNumber frame = 0; frame <= trace_last(viewer->workspace->study->trace); frame++) {
            if (i % COUNT_OF(sizes) < 2)
                require_tidy_screen(viewer, phrase("%zu, frame %u", i, frame).text);
            assert_true(strlen(ui_story(viewer->ui)) > 10);
            press(viewer, "Right");
        }
        viewer_close(viewer);
    }
}

TEST(an_unknown_that_is_never_seen_is_said_not_to_matter) {
    Viewer *viewer = viewer_open(search("[[14,19],[11,x,y]]", ""), 1024, 768);
    press(viewer, "C");
    assert_shows(viewer, "No value of x, y could change that.");
    viewer_close(viewer);
}

TEST(the_exam_asks_for_which_x) {
    Viewer *viewer = viewer_open(search("A=max(B=min(6,8),C=min(x,E=9))", ""), 1024, 768);
    press(viewer, "P");
    click(viewer, "kind", 1);
    assert_shows(viewer, "For which x is E pruned?");
    type_and_enter(viewer, "6");
    type_and_enter(viewer, "7");
    type_and_enter(viewer, "7");
    click(viewer, "relation", 0);

    type_and_enter(viewer, "6");
    require_tidy_screen(viewer, "the question");
    press(viewer, "Ctrl+Return");
    assert_shows(viewer, "3 of 4");
    assert_shows(viewer, "The answer is x ≤ 6.");
    assert_false(contains(screen_words(viewer), "Wrong values"));
    press(viewer, "Backspace");
    click(viewer, "relation", 1);
    press(viewer, "Return");
    press(viewer, "Ctrl+Return");
    assert_shows(viewer, "4 of 4");
    press(viewer, "Return");
    assert_true(viewer->workspace->study->trace->cases.question.exists > 0);
    viewer_close(viewer);
}

TEST(an_outcomes_window_is_explained) {
    Viewer *viewer = viewer_open(search("max(chance(min(8,9),min(7,10)),chance(min(2,6),min(9,5)))",
                                        "algo=alphabeta range=0,10"),
                                 1024, 768);
    /* Half of 5 and half of the best score, 10, make the 7.5 that the first gamble gave. */
    press(viewer, "G");
    type_and_enter(viewer, "30");
    assert_shows(viewer, "Below α = 5 here, the chance node's average could not reach 7.5.");
    press(viewer, "C C");
    assert_shows(viewer,
                 "That score is only a bound, so only one end moves. So the average is at most 6");
    viewer_close(viewer);
}

TEST(an_edit_that_makes_two_unknowns_matter_gives_one_a_value) {
    Viewer *viewer = viewer_open(search("[[14,19],[11,x,y]]", ""), 1024, 768);
    press(viewer, "E");
    type_and_enter(viewer, "5");
    assert_shows(viewer, "y=0");
    assert_value(value_shown(viewer), 5);
    viewer_close(viewer);
}

TEST(going_back_into_practice_finds_its_last_answer) {
    Viewer *viewer = viewer_open(search(UNKNOWN, ""), 1024, 768);
    drop(viewer, "## 1\n```plyscope\n--tree [[3,5],[2,9]] --practice\n```\n## 2\nWords.\n", false);
    Sentence last = {""};
    while (viewer->workspace->open_lesson.scene == 0) {
        last = sentence("%s", strstr(screen_words(viewer), "QUESTION"));
        press(viewer, "PageDown");
    }
    press(viewer, "PageUp");
    assert_contains(last.text, "The answer");
    assert_shows(viewer, last.text);
    viewer_close(viewer);
}

TEST(a_tuple_travels_back_down_its_edge) {
    Viewer *viewer = viewer_open(search(TUPLES, "algo=maxn"), 1024, 768);
    press(viewer, "D Right Right Right");
    /* Between key steps, back to before the child was entered. */
    for (int step = 0; step < 3; step++) {
        let_time_pass(viewer, 1);
        ui_picture(viewer->ui);
        press(viewer, "Left");
        ui_picture(viewer->ui);
        let_time_pass(viewer, 0.4);
        assert_false(contains(screen_words(viewer), "()"));
    }
    assert_int_equal(viewer->workspace->frame, 0);
    viewer_close(viewer);
}

TEST(tuples_are_edited_and_examined) {
    Viewer *viewer = viewer_open(search(TUPLES, "algo=maxn"), 1024, 768);
    press(viewer, "E");
    type_and_enter(viewer, "9,3,6");
    assert_value(value_shown(viewer), 9);
    type_and_enter(viewer, "1,2");
    assert_shows(viewer, "there are 2 scores for 3 players");
    press(viewer, "Escape Escape P");
    click(viewer, "kind", 1);
    type_and_enter(viewer, "(9, 3, 6)");
    type_and_enter(viewer, "6,1,2");
    type_and_enter(viewer, "9 3 6");
    press(viewer, "Ctrl+Return");
    assert_shows(viewer, "returns (7, 4, 1), not 6,1,2");
    click(viewer, "fresh", 0);
    assert_int_equal(game_players(viewer->workspace->study->game), 3);
    viewer_close(viewer);
}

TEST(the_editor_takes_unknowns_and_numbers_on_inner_nodes) {
    Viewer *viewer = viewer_open(search("[[6,8],[5,9]]", ""), 1024, 768);
    press(viewer, "E Return Return");
    type_and_enter(viewer, "x");
    assert_int_equal(viewer->workspace->study->trace->cases.all.count, 3);
    press(viewer, "Up");
    click(viewer, "edit", EDIT_GIVEN);
    type_and_enter(viewer, "4");
    assert_shows(viewer, "h=4");
    viewer_close(viewer);
}

static Sentence right_answers(Study *study) {
    Sentence answers = {""};
    Quiz quiz = {0};
    for (quiz_start(&quiz, study, 0, NO_FRAME); !quiz.finished; quiz_on(&quiz)) {
        sentence_add(&answers, "%s ", quiz.prompt.labels[quiz.prompt.answer].text);
        quiz_answer(&quiz, (quiz.prompt.answer + 1) % quiz.prompt.choice_count);
        assert_true(quiz.feedback.text[0]);
        quiz_answer(&quiz, quiz.prompt.answer);
    }
    quiz_release(&quiz);
    study_free(study);
    return answers;
}

TEST(the_quiz_knows_tuples_and_bounded_averages) {
    assert_string_equal(right_answers(search(TUPLES, "algo=maxn")).text,
                        "(1, 2, 6) (7, 4, 1) (7, 4, 1) ");
    assert_string_equal(
        right_answers(search("max(8,chance(2,9))", "algo=alphabeta range=0,10")).text,
        "α becomes 8 Go on 1 Cut 6 Neither changes 8 ");
}

TEST(a_student_is_told_how_far_from_the_best_order_they_are) {
    Viewer *viewer = viewer_open(search("[[9,2],[6,8]]", ""), 1024, 768);
    press(viewer, "O");
    click(viewer, "more", 1);
    click(viewer, "more", 1);
    click(viewer, "reorder", 0);
    assert_shows(viewer, "Leaves still to save: 1.");
    press(viewer, "Shift+Right");
    assert_shows(viewer, "Your order, leaves: 4");
    press(viewer, "Down Shift+Right");
    assert_shows(viewer, "That is the best");
    press(viewer, "Home Return");
    assert_shows(viewer, "Best order, leaves: 3");
    require_tidy_screen(viewer, "reordering");
    resize(viewer, 390, 844);
    require_tidy_screen(viewer, "reordering on a phone");
    press(viewer, "N");
    assert_shows(viewer, "Leaves still to save");
    viewer_close(viewer);
}

TEST(a_set_of_exercises_keeps_the_first_tries) {
    Viewer *viewer = viewer_open(search(UNKNOWN, ""), 1024, 768);
    drop(viewer,
         "## 1\n```plyscope\n--tree [1,2] --exam\n```\n## 2\n```plyscope\n--tree [4,3] "
         "--exam\n```\n",
         false);
    type_and_enter(viewer, "1");
    press(viewer, "Ctrl+Return Backspace");
    type_and_enter(viewer, "2");
    press(viewer, "Ctrl+Return");
    assert_shows(viewer, "Done: 1 of 2. Your score, by first tries: 0 of 1.");
    assert_false(contains(screen_words(viewer), "New tree"));
    click(viewer, "skip-scene", true);
    type_and_enter(viewer, "4");
    press(viewer, "Ctrl+Return");
    assert_shows(viewer, "Done: 2 of 2. Your score, by first tries: 1 of 2.");
    viewer_close(viewer);
}

TEST(the_dialog_names_the_sheets_and_writes_a_table) {
    Viewer *viewer = viewer_open(search(UNKNOWN, ""), 1024, 768);
    Buffer key = {0};
    Error error;
    enter_scratch_folder();
    assert_true(
        viewer->host.files->write("class.txt", write_text, "Ada\nAlan\n", NO_PROGRESS, &error));
    press(viewer, "X");
    click(viewer, "kind", 1);
    click(viewer, "more", 0);
    click(viewer, "task", TASK_UNKNOWN);
    click(viewer, "key", 1);
    click(viewer, "names", true);
    type_and_enter(viewer, "class.txt");
    assert_shows(viewer, "2 random");
    require_tidy_screen(viewer, "more about worksheets");
    remove("set.pdf");
    remove("set-key.csv");
    type_and_enter(viewer, "set.pdf");
    assert_true(viewer->host.files->read_text("set-key.csv", "", &key, &error));
    assert_contains(key.items, "\n2,Alan,");
    assert_contains(key.items, "let=x=");
    RELEASE(key);
    viewer_close(viewer);
}
