/* Writes and reads the link of homework to hand in, and makes a student's trees from it. A hand-in
   may be marked by a later release, so a link and a name must always give the same trees. */
#include "plyscope/teaching/graded/graded_homework.h"

#include "plyscope/base/utf8.h"
#include "plyscope/teaching/lessons/flags.h"
#include "plyscope/teaching/lessons/link.h"

#include <stdlib.h>
#include <string.h>

static const char *const PAPER_NAMES[] = {"a4", "letter", NULL};

static Phrase shape_text(const Levels *shape) {
    Phrase text = {""};
    for (size_t i = 0; i < shape->count; i++)
        text = phrase("%s%s%u", text.text, i ? "," : "", (unsigned)shape->items[i]);
    return text;
}

static void write_link(const Homework *homework, Buffer *link) {
    add_pair(link, GRADED_PAIR, NULL);
    if (homework->title)
        add_pair(link, "title", homework->title);
    add_pair(link, "count", phrase("%zu", homework->count).text);
    add_pair(link, "shape", shape_text(&homework->exercise.shape).text);
    add_pair(link, "ask", TASK_NAMES[homework->exercise.task]);
    if (homework->asks_bounds)
        add_pair(link, "ask-bounds", NULL);
    add_pair(link, "paper", PAPER_NAMES[homework->paper]);
    add_chosen_flags(&homework->exercise.options, add_pair, link);
    if (homework->language >= 0)
        link_add_language(link, (Language)homework->language);
}

static bool check_request(const Homework *homework, Error *error) {
    if (!names_a_page(homework->sheet))
        return FAIL(error, "homework to hand in is a page, so %s should end in .html",
                    homework->sheet);
    if (homework->own)
        return FAIL(error, "in homework to hand in each student gets random trees, so it cannot be "
                           "about one given search");
    if (homework->names->count)
        return FAIL(error, "the page holds no names; give the {--roster} when you mark it");
    if (homework->key)
        return FAIL(error, "each student has other trees, so there is no {--key}; marking gives "
                           "the corrected trees");
    return true;
}

bool graded_write(const Homework *homework, const Exports *exports, Progress progress,
                  Error *error) {
    if (!check_request(homework, error))
        return false;
    Buffer link = {0};
    Studies trees = {0};
    uint64_t fingerprint = 0;
    write_link(homework, &link);
    /* It is tried here, so that it cannot fail in front of a student. */
    GradedHomework *tried = graded_of_link(buffer_text(&link), error);
    const bool good = tried && graded_trees(tried, "", &trees, &fingerprint, error) &&
                      exports->page(buffer_text(&link), homework->sheet, progress, error);
    release_studies(&trees);
    graded_free(tried);
    RELEASE(link);
    return good;
}

static const char *value_or(const Pairs *pairs, const char *name, const char *otherwise) {
    const char *value = pair_value(pairs, name);
    return value ? value : otherwise;
}

static bool read_exercise(const Pairs *pairs, Exercise *exercise, Error *error) {
    int task = TASK_VALUES;
    if (!read_option_pairs(pairs, &exercise->options, error) ||
        !read_choice("ask", value_or(pairs, "ask", TASK_NAMES[task]), TASK_NAMES, &task, error))
        return false;
    const Rules *rules = exercise->options.setup.rules;
    exercise->task = (Task)task;
    exercise->hints = typed_hints(&exercise->options.setup);
    if (task == TASK_REORDER || (rules && !rules->definition_kind))
        return FAIL(error,
                    "homework to hand in has trees to fill in, and no board game or reordering");
    return parse_shape(value_or(pairs, "shape", task_shape(exercise->task)), &exercise->shape,
                       error) &&
           suits_a_sheet(&exercise->options.method, error);
}

static uint64_t identity_of(const Pairs *pairs) {
    uint64_t hash = 0;
    for (const Pair *pair = pairs->items; pair < pairs->items + pairs->count; pair++)
        if (!same_text(pair->name, "lang"))
            hash = hash_text(hash_text(hash, pair->name), text_or_empty(pair->value));
    return hash;
}

static bool read_homework(const Pairs *pairs, GradedHomework *homework, Error *error) {
    uint64_t count = 0;
    int paper = PAPER_A4;
    if (!read_whole("count", value_or(pairs, "count", ""), 1, MOST_GRADED_TREES, &count, error) ||
        !read_choice("paper", value_or(pairs, "paper", PAPER_NAMES[paper]), PAPER_NAMES, &paper,
                     error))
        return false;
    homework->identity = identity_of(pairs);
    homework->title = value_or(pairs, "title", "");
    homework->count = (size_t)count;
    homework->asks_bounds = find_pair(pairs, "ask-bounds") != NULL;
    homework->paper = (Paper)paper;
    return read_exercise(pairs, &homework->exercise, error) &&
           find_standard(&homework->exercise, homework->count, &homework->standard, error);
}

GradedHomework *graded_of_link(const char *link, Error *error) {
    GradedHomework *homework = allocate(1, sizeof *homework);
    Pairs pairs = {0};
    homework->link = keep_text(&homework->texts, link);
    const bool good =
        read_pairs(link, &pairs, &homework->texts, error) && read_homework(&pairs, homework, error);
    RELEASE(pairs);
    if (good)
        return homework;
    graded_free(homework);
    return NULL;
}

GradedHomework *graded_of_page(const char *page, Error *error) {
    if (!is_graded_page(page)) {
        error_set(error, FAULT_INPUT,
                  "this is not a page of homework to hand in, as worksheet --graded writes");
        return NULL;
    }
    const char *start = strstr(page, PAGE_LINK_TAG) + strlen(PAGE_LINK_TAG);
    Buffer link = {0};
    buffer_append(&link, start, strcspn(start, "<"));
    GradedHomework *homework = graded_of_link(buffer_text(&link), error);
    RELEASE(link);
    return homework;
}

void graded_free(GradedHomework *homework) {
    if (homework)
        release_texts(&homework->texts);
    free(homework);
}

static bool is_space(uint32_t character) {
    enum { NO_BREAK_SPACE = 0xA0, IDEOGRAPHIC_SPACE = 0x3000 };
    return character <= ' ' || character == NO_BREAK_SPACE || character == IDEOGRAPHIC_SPACE;
}

bool tidy_student_name(const char *typed, Sentence *name, Error *error) {
    Buffer tidy = {0};
    bool follows_space = false;
    while (*typed) {
        const uint32_t character = utf8_next(&typed);
        if (!is_space(character) && follows_space && tidy.count)
            buffer_add(&tidy, " ");
        if (!is_space(character))
            buffer_add_character(&tidy, character);
        follows_space = is_space(character);
    }
    const size_t length = utf8_length(buffer_text(&tidy));
    *name = sentence("%s", buffer_text(&tidy));
    RELEASE(tidy);
    if (length == 0)
        return FAIL(error, "type your name or your id first");
    return length <= LONGEST_STUDENT_NAME ||
           FAIL(error, "a name may have at most %d characters", LONGEST_STUDENT_NAME);
}

uint64_t student_number(const char *name) {
    Sentence lower = sentence("%s", name);
    for (char *letter = lower.text; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter = (char)(*letter - 'A' + 'a');
    return hash_text(0, lower.text);
}

bool graded_trees(const GradedHomework *homework, const char *name, Studies *trees,
                  uint64_t *fingerprint, Error *error) {
    const uint64_t seed = scramble(homework->identity) ^ student_number(name);
    if (!make_standard_exercises(&homework->exercise, homework->standard, seed, homework->count,
                                 trees, error))
        return false;
    if (!scene_is_small(trees->items[0]->game))
        return FAIL(error,
                    "this tree is too large to fill in; choose a smaller {--depth} or {--shape}");
    Buffer text = {0};
    for (size_t i = 0; i < trees->count; i++)
        definition_write(trees->items[i]->game->definition, false, &text);
    *fingerprint = hash_text(0, buffer_text(&text));
    RELEASE(text);
    return true;
}

bool graded_exam(const GradedHomework *homework, const Study *tree, const char *answers,
                 Exam *exam) {
    exam_start(exam, tree);
    exam_ask_for_windows(exam, tree, homework->asks_bounds);
    return exam_restore_answers(exam, answers);
}
