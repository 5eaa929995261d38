/* Graded homework on a phone, from the name to the marks. */
#include "device.h"
#include "monkey.h"
#include "plyscope/app/own_homework.h"
#include "plyscope/app/saved_form.h"
#include "plyscope/base/file.h"
#include "plyscope/teaching/graded/marks.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

#define LINK "graded&title=Week%203&count=2&shape=3,2,2&ask=values&paper=a4"

static Viewer *begun_as(const char *name) {
    Viewer *viewer = device_viewer(LINK, "", 390, 844);
    require_tidy_screen(viewer, "the name");
    send_text(viewer, name);
    tap(viewer, "start", 0);
    return viewer;
}

static void work_tree(Viewer *viewer, bool cuts) {
    tap_answers(viewer, worked_answers(viewer->workspace->study, cuts).text);
    require_tidy_screen(viewer, "a tree of homework");
}

static Viewer *after_reload(Viewer *viewer) {
    SavedForm form = workspace_save(viewer->workspace);
    assert_string_equal(form.link.items, LINK);
    Viewer *again = device_viewer(form.link.items, form.rest.items, 390, 844);
    saved_form_release(&form);
    viewer_close(viewer);
    return again;
}

static Path hand_in(Viewer *viewer) {
    tap(viewer, "download", 0);
    require_tidy_screen(viewer, "handing in");
    const Phrase receipt = latest_hand_in(viewer->workspace->homework).receipt;
    assert_shows(viewer, receipt.text);
    return path_join("", phrase("%s-%s.txt",
                                name_for_a_file(viewer->workspace->homework->name.text).text,
                                receipt.text)
                             .text);
}

TEST(the_whole_round) {
    enter_scratch_folder();
    device_reset(false);
    Viewer *viewer = begun_as("Ada Lovelace");
    work_tree(viewer, true);
    tap(viewer, "overview", 0);
    assert_shows(viewer, "1: filled in ! Tree 2: not begun");
    viewer_close(viewer);

    /* The next day the name is offered, and its case does not matter. */
    viewer = device_viewer(LINK, "", 390, 844);
    assert_shows(viewer, "Ada Lovelace");
    send_text(viewer, " ada  Lovelace");
    tap(viewer, "start", 0);
    tap(viewer, "turn", 1);
    work_tree(viewer, false);
    viewer = after_reload(viewer);
    assert_shows(viewer, "Exercise 2 of 2");
    tap(viewer, "turn", 1);
    const Path first = hand_in(viewer);
    assert_string_equal(hand_in(viewer).text, first.text);
    tap(viewer, "exercise", 0);
    tap(viewer, "edge", 1);
    tap(viewer, "overview", 0);
    assert_shows(viewer, "Hand in again");
    viewer_close(viewer);

    assert_true(write_file("week.html", "<html>" PAGE_LINK_TAG LINK "</script>", &(Error){0}));
    assert_true(write_file("class.csv", "name\n\"Lovelace, Ada\"\nAlan Turing\n", &(Error){0}));
    static const int sizes[][2] = {{1024, 768}, {390, 844}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        viewer = device_viewer("", "", sizes[i][0], sizes[i][1]);
        drop(viewer, first.text, true);
        assert_shows(viewer, "Drop the homework's own page");
        drop(viewer, "week.html\nclass.csv", true);
        assert_shows(viewer, "Marked: 1");
        assert_shows(viewer, "Missing: 1 Alan Turing");
        assert_shows(viewer, "a missed cut: 1");
        require_tidy_screen(viewer, "the marks of a class");
        viewer_close(viewer);
    }
}

TEST(its_pages_are_tidy_at_any_size_and_in_any_language) {
    static const int sizes[][2] = {{800, 600}, {1024, 768}, {1920, 1080}, {360, 640}, {844, 390}};
    for (size_t i = 0; i < 3 * COUNT_OF(sizes); i++) {
        const int *size = sizes[i % COUNT_OF(sizes)];
        language_choose((Language)(i / COUNT_OF(sizes)));
        device_reset(i % 2);
        /* Twenty trees with an unknown take a while to choose, so only two have one. */
        const char *link =
            i % 2 ? "graded&count=20&ask-bounds" : "graded&count=2&ask=unknown&ask-bounds";
        Viewer *viewer = device_viewer(link, "", size[0], size[1]);
        press(viewer, "Return");
        require_tidy_screen(viewer, "no name");
        send_text(viewer, "Ada");
        press(viewer, "Return");
        require_tidy_screen(viewer, "a tree");
        click(viewer, "overview", 0);
        require_tidy_screen(viewer, "the list of trees");
        viewer_close(viewer);
    }
    language_choose(LANGUAGE_EN);
}

TEST(the_window_sets_the_same_homework_as_the_command_line) {
    enter_scratch_folder();
    device_reset(false);
    assert_true(write_file("blank.html", "<html>" PAGE_LINK_TAG "</script>", &(Error){0}));
    setenv("PLYSCOPE_PAGE", "blank.html", true);
    Viewer *viewer = device_viewer("", "", 1024, 768);
    press(viewer, "X");
    click(viewer, "kind", 1);
    click(viewer, "more", 0);
    click(viewer, "form", 2);
    click(viewer, "boxes", 1);
    click(viewer, "homework-title", 0);
    send_text(viewer, "Week 3");
    press(viewer, "Return");
    require_tidy_screen(viewer, "a page to hand in");
    send_text(viewer, "set.html");
    press(viewer, "Return");
    GradedHomework *set = graded_open(viewer->host.files, "set.html", &(Error){0});
    REQUIRE(set, "%s", screen_words(viewer));
    assert_string_equal(set->link,
                        "graded&title=Week%203&count=5&shape=3,2,2&ask=values&ask-bounds&paper=a4");
    graded_free(set);
    viewer_close(viewer);
}

TEST(a_blocked_store_is_told_and_a_reload_still_loses_nothing) {
    device_reset(true);
    Viewer *viewer = begun_as("Ada");
    work_tree(viewer, true);
    assert_shows(viewer, "not keeping your answers");
    tap(viewer, "turn", 1);
    viewer = after_reload(viewer);
    tap(viewer, "overview", 0);
    assert_shows(viewer, "1: filled in");
    assert_shows(viewer, "not keeping your answers");
    viewer_close(viewer);
}

TEST(two_tabs_and_two_students_keep_their_own_answers) {
    device_reset(false);
    Viewer *one = begun_as("Ada");
    Viewer *other = begun_as("Ada");
    Viewer *friend = begun_as("Alan");
    tap(other, "turn", 1);
    work_tree(one, true);
    work_tree(other, true);
    tap(one, "overview", 0);
    assert_shows(one, "1: filled in Tree 2: filled in");
    tap(friend, "overview", 0);
    assert_shows(friend, "! Tree 1: not begun ! Tree 2: not begun");
    viewer_close(one);
    viewer_close(other);
    viewer_close(friend);
}

TEST(no_input_leads_out_of_it) {
    Random random = chosen_random();
    enter_scratch_folder();
    device_reset(false);
    Viewer *viewer = begun_as("Ada");
    drop(viewer, "[1,2]", false);
    for (int i = 0; i < 1500; i++) {
        give_random_input(viewer, &random, 1);
        assert_int_equal(viewer->workspace->staging.activity, ACTIVITY_HOMEWORK);
        assert_false(viewer->workspace->answers.exam.checked || viewer->workspace->presenting);
    }
    language_choose(LANGUAGE_EN);
    viewer_close(viewer);
}

TEST(the_usual_trees_fit_a_phone) {
    for (int student = 0; student < 40; student++) {
        device_reset(false);
        Viewer *viewer = begun_as(phrase("s%d", student).text);
        ControlInfo arrow;
        for (Direction side = TO_LEFT; side <= TO_CHILD; side++)
            assert_false(find_on_screen(viewer, "beyond", side, &arrow));
        work_tree(viewer, true);
        assert_int_equal(exam_empty_boxes(&viewer->workspace->answers.exam), 0);
        exam_check(&viewer->workspace->answers.exam, viewer->workspace->study);
        assert_int_equal(viewer->workspace->answers.exam.score.first_frame, NO_FRAME);
        viewer_close(viewer);
    }
}

TEST(students_get_different_trees_with_the_same_marks) {
    static const char *const kinds[] = {
        "shape=3,2,2", "shape=3,3,2&ask-bounds",    "ask=unknown", "ask=given", "ask=range",
        "ask=maxn",    "algo=negamax&order=reverse"};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        Error error;
        GradedHomework *homework =
            graded_of_link(phrase("graded&count=2&%s", kinds[kind]).text, &error);
        REQUIRE(homework, "%s", error.message);
        uint64_t last_trees = 0;
        size_t marks = 0;
        for (int student = 0; student < 25; student++) {
            Studies trees = {0};
            Exam exam = {0};
            uint64_t fingerprint = 0;
            assert_true(
                graded_trees(homework, phrase("s%d", student).text, &trees, &fingerprint, &error));
            graded_exam(homework, trees.items[1], "", &exam);
            exam_check(&exam, trees.items[1]);
            REQUIRE(!marks || exam.score.marks == marks, "%s has other marks", kinds[kind]);
            assert_true(fingerprint != last_trees);
            marks = exam.score.marks;
            last_trees = fingerprint;
            exam_release(&exam);
            release_studies(&trees);
        }
        graded_free(homework);
    }
}

TEST(a_student_is_found_by_an_id_beside_the_name) {
    GradedHomework *homework = graded_of_link("graded&count=1", &(Error){0});
    Delivery delivery = {.hand_in = {.homework = homework->identity, .name = {"Tom Smith (1002)"}}};
    Studies trees = {0};
    ClassList class_list = {0};
    ClassMarks marks;
    graded_trees(homework, delivery.hand_in.name.text, &trees, &delivery.hand_in.trees,
                 &(Error){0});
    keep_text(&delivery.hand_in.answers, "v0=1");
    keep_text(&class_list.names, "Smith, Thomas");
    keep_text(&class_list.ids, "Smith, Thomas\n1002\n");
    assert_true(mark_class(homework, &(Deliveries){&delivery, 1, 1}, &class_list, &marks,
                           NO_PROGRESS, &(Error){0}));
    assert_int_equal(marks.rows.count, 1);
    assert_string_equal(marks.rows.items[0].name, "Smith, Thomas");
    RELEASE(marks.rows);
    release_texts(&class_list.names);
    release_texts(&class_list.ids);
    release_texts(&delivery.hand_in.answers);
    release_studies(&trees);
    graded_free(homework);
}

TEST(no_changed_character_goes_unnoticed) {
    HandIn written = {.homework = 1, .trees = 2, .time = 3, .name = {"Åda & <b>"}};
    Buffer text = {0};
    keep_text(&written.answers, "v0=≤-3;c2");
    hand_in_write(&written, "", &text);
    char *code = strstr(text.items, HAND_IN_START);
    const char *end = strstr(code, "\nPLYSCOPEEND");
    for (char *digit = code + strlen(HAND_IN_START) - 1; digit < end; digit++) {
        const char own = *digit;
        const bool is_changed = own != '\n' && digit > code + strlen(HAND_IN_START);
        HandIn read;
        if (is_changed)
            *digit = own == '0' ? '1' : '0';
        assert_int_equal(hand_in_read(code, &read, &(Error){0}), !is_changed);
        if (!is_changed)
            assert_string_equal(hand_in_receipt(&read).text, hand_in_receipt(&written).text);
        release_texts(&read.answers);
        *digit = own;
    }
    release_texts(&written.answers);
    RELEASE(text);
}
