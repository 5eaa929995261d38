/* Keeps a student's graded homework in the host's store, a text for each tree, so that two tabs on
   different trees lose nothing. The saved form has a copy, for where the store is blocked. */
#include "plyscope/app/own_homework.h"

#include <inttypes.h>
#include <stdlib.h>

void own_homework_free(OwnHomework *homework) {
    if (!homework)
        return;
    for (size_t i = 0; i < KEPT_TEXTS; i++)
        RELEASE(homework->kept[i]);
    release_studies(&homework->trees);
    graded_free(homework->set);
    free(homework);
}

bool homework_shows_a_tree(const OwnHomework *homework) {
    return homework->name.text[0] && homework->place < homework->set->count;
}

static Phrase store_name_of_student(const OwnHomework *homework) {
    return phrase("homework-%" PRIx64, homework->set->identity);
}

static Phrase store_name(const OwnHomework *homework, size_t text) {
    return phrase("%s-%" PRIx64 "-%zu", store_name_of_student(homework).text,
                  student_number(homework->name.text), text);
}

static void set_text(Buffer *buffer, const char *text) {
    buffer_truncate(buffer, 0);
    buffer_add(buffer, text);
}

static void keep(const Workspace *workspace, size_t index, const char *text) {
    OwnHomework *homework = workspace->homework;
    if (same_text(buffer_text(&homework->kept[index]), text))
        return;
    set_text(&homework->kept[index], text);
    if (!workspace->host->settings->write(store_name(homework, index).text, text))
        homework->storage_fails = true;
}

Sentence workspace_last_student(const Workspace *workspace) {
    Buffer text = {0};
    workspace->host->settings->read(store_name_of_student(workspace->homework).text, &text);
    const Sentence name = sentence("%s", buffer_text(&text));
    RELEASE(text);
    return name;
}

static void count_empty_boxes(OwnHomework *homework) {
    Exam exam = {0};
    for (size_t i = 0; i < homework->trees.count; i++) {
        graded_exam(homework->set, homework->trees.items[i], buffer_text(&homework->kept[i]),
                    &exam);
        homework->empty_boxes[i] = exam_empty_boxes(&exam);
    }
    exam_release(&exam);
}

/* Another tab may have changed an answer. */
static void read_store(const Workspace *workspace) {
    OwnHomework *homework = workspace->homework;
    Buffer text = {0};
    for (size_t i = 0; i < KEPT_TEXTS; i++) {
        const bool is_newer_here = homework->storage_fails && homework->kept[i].count;
        buffer_truncate(&text, 0);
        if (!is_newer_here && workspace->host->settings->read(store_name(homework, i).text, &text))
            set_text(&homework->kept[i], buffer_text(&text));
    }
    RELEASE(text);
    count_empty_boxes(homework);
}

void save_homework(const OwnHomework *homework, Buffer *rest) {
    add_pair(rest, "student", homework->name.text);
    ADD_NUMBERS(rest, "exercise", (double)homework->place);
    if (homework->storage_fails)
        add_pair(rest, "storage-fails", NULL);
    for (size_t i = 0; i < KEPT_TEXTS; i++)
        if (homework->kept[i].count)
            add_pair(rest, phrase("kept-%zu", i).text, homework->kept[i].items);
}

static void restore_homework(OwnHomework *homework, const Pairs *rest) {
    homework->storage_fails = find_pair(rest, "storage-fails") != NULL;
    for (size_t i = 0; i < KEPT_TEXTS; i++) {
        const char *text = pair_value(rest, phrase("kept-%zu", i).text);
        set_text(&homework->kept[i], text_or_empty(text));
    }
}

/* With no store, the answers wait in memory while the name is being asked for again. */
static void carry_over(const OwnHomework *old, OwnHomework *homework) {
    const uint64_t owner =
        homework->name.text[0] ? student_number(homework->name.text) : old->owner;
    if (old->set->identity != homework->set->identity || old->owner != owner)
        return;
    homework->owner = owner;
    homework->storage_fails = old->storage_fails;
    for (size_t i = 0; i < KEPT_TEXTS; i++)
        set_text(&homework->kept[i], buffer_text(&old->kept[i]));
}

static void show_answers(Workspace *workspace) {
    const OwnHomework *homework = workspace->homework;
    Answers *answers = &workspace->answers;
    answers_release(answers);
    answers_begin_exam(answers, workspace->study, homework->set->asks_bounds);
    if (homework_shows_a_tree(homework))
        exam_restore_answers(&answers->exam, buffer_text(&homework->kept[homework->place]));
    answers_select_empty(answers);
}

void workspace_take_homework(Workspace *workspace, OwnHomework *homework, const Pairs *rest) {
    OwnHomework *old = workspace->homework;
    workspace->homework = homework;
    if (homework) {
        const bool has_name = homework->name.text[0];
        homework->owner = student_number(homework->name.text);
        restore_homework(homework, rest);
        if (old)
            carry_over(old, homework);
        /* Writing the name also finds out whether anything can be kept. */
        const Sentence name = has_name ? homework->name : workspace_last_student(workspace);
        if (!workspace->host->settings->write(store_name_of_student(homework).text, name.text))
            homework->storage_fails = true;
        if (has_name)
            read_store(workspace);
        show_answers(workspace);
    }
    own_homework_free(old);
}

void workspace_keep_homework(Workspace *workspace) {
    OwnHomework *homework = workspace->homework;
    if (!homework_shows_a_tree(homework))
        return;
    Buffer text = {0};
    /* What is half typed, such as a minus sign, waits in the field. */
    answers_commit(&workspace->answers, &(Error){0});
    exam_save_answers(&workspace->answers.exam, &text);
    keep(workspace, homework->place, buffer_text(&text));
    homework->empty_boxes[homework->place] = exam_empty_boxes(&workspace->answers.exam);
    RELEASE(text);
}

/* The caller releases its `answers`. */
static HandIn hand_in_at(const OwnHomework *homework, uint64_t time) {
    HandIn hand_in = {.homework = homework->set->identity,
                      .trees = homework->fingerprint,
                      .time = time,
                      .name = homework->name};
    for (size_t i = 0; i < homework->set->count; i++)
        keep_text(&hand_in.answers, buffer_text(&homework->kept[i]));
    return hand_in;
}

/* The latest hand-in is kept as its time and its receipt, such as "1798700000,1A2B-3C4D-5E6F". */
static uint64_t take_time(const char **latest) {
    return take_whole(latest, MOST_SEED);
}

LatestHandIn latest_hand_in(const OwnHomework *homework) {
    const char *receipt = buffer_text(&homework->kept[LATEST_HAND_IN]);
    HandIn again = hand_in_at(homework, take_time(&receipt));
    const LatestHandIn latest = {phrase("%s", receipt),
                                 same_text(hand_in_receipt(&again).text, receipt)};
    release_texts(&again.answers);
    return latest;
}

void workspace_hand_in(Workspace *workspace, Buffer *text) {
    const OwnHomework *homework = workspace->homework;
    read_store(workspace);
    const char *latest = buffer_text(&homework->kept[LATEST_HAND_IN]);
    uint64_t time = take_time(&latest);
    const uint64_t now = workspace->host->date ? workspace->host->date() : 0;
    /* A later hand-in must have a later time, even if the clock has been put back. */
    if (!latest_hand_in(homework).is_current)
        time = GREATER(time + 1, now);
    HandIn hand_in = hand_in_at(homework, time);
    hand_in_write(&hand_in, homework->set->title, text);
    keep(workspace, LATEST_HAND_IN,
         phrase("%" PRIu64 ",%s", time, hand_in_receipt(&hand_in).text).text);
    release_texts(&hand_in.answers);
}
