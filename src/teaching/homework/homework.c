/* Makes a set of exercises for a class, and writes it as sheets or as a page, with its key. */
#include "plyscope/teaching/homework/homework.h"

#include "key_table.h"
#include "plyscope/base/encoding.h"
#include "plyscope/study/reorder.h"
#include "plyscope/teaching/homework/roster.h"
#include "plyscope/teaching/lessons/flags.h"
#include "plyscope/teaching/lessons/link.h"
#include "plyscope/view/scene.h"

#include <stdlib.h>

bool roster_take_answer(Roster *roster, const char *option, const char *value, Error *error) {
    if (!same_text(option, "encoding"))
        roster->columns = phrase("%s", value);
    else if (check_encoding(value, error))
        roster->encoding = phrase("%s", value);
    else
        return false;
    return true;
}

bool roster_open(const Files *files, const Roster *roster, Texts *names, Texts *ids, Error *error) {
    const RosterRequest request = {roster->columns.text, roster->always_asks, MOST_SHEETS, ids};
    Buffer text = {0};
    bool good = files->read_text(roster->path.text, roster->encoding.text, &text, error);
    if (good) {
        good = roster_read(buffer_text(&text), request, names, error);
        if (!good)
            error_prefix(error, "%s", roster->path.text);
    }
    RELEASE(text);
    return good;
}

static bool can_be_lettered(const Study *study) {
    const Game *game = study->game;
    const bool is_whole_tree = game->definition && game->history_count <= 1;
    /* Lettering searches the tree again, which would lose the frames of a log or a damaged
       trace. */
    if (!is_whole_tree || !flags_can_hold(study))
        return false;
    return scene_is_small(game) && definition_facts(game->definition).nodes < MOST_SCENE_NODES;
}

/* Makes `count` random searches, or a lettered copy of the user's own search. Makes nothing if the
   user's search cannot be lettered, and that search is then used as it is. */
static bool make_studies(const Homework *homework, size_t count, Studies *studies, Error *error) {
    const Study *own = homework->own;
    const Method *method = own ? &own->trace->method : &homework->exercise.options.method;
    if (!suits_a_sheet(method, error))
        return false;
    if (!own) {
        Exercise exercise = homework->exercise;
        exercise.is_practice = names_a_page(homework->sheet);
        return make_exercises(&exercise, count, studies, error);
    }
    if (!can_be_lettered(own))
        return true;
    Study *lettered = study_lettered(own, error);
    if (!lettered)
        return false;
    PUSH(*studies, lettered);
    return true;
}

static const Study *study_for_sheet(const Homework *homework, const Studies *studies,
                                    size_t sheet) {
    if (!homework->own)
        return studies->items[sheet];
    return studies->count ? studies->items[0] : homework->own;
}

static bool ask_for_order(const Study *study, SheetPage *page, Error *error) {
    Study *best = study_reordered(study, error);
    Texts leaves = {0};
    Texts pruned = {0};
    if (!best)
        return false;
    sheet_answers(best->game, best->trace, &leaves, &pruned);
    page->question = phrase("%s", tr("The fewest leaves in any order, and which:"));
    page->answer = sentence("%zu:", leaves.count);
    for (size_t i = 0; i < leaves.count; i++)
        sentence_add(&page->answer, " %s", leaves.items[i]);
    release_texts(&leaves);
    release_texts(&pruned);
    study_free(best);
    return true;
}

static bool fill_in_page(const Homework *homework, const Study *study, size_t sheet, size_t count,
                         SheetPage *page, Error *error) {
    *page = (SheetPage){.title = homework->title};
    if (count > 1)
        page->number = (int)sheet + 1;
    if (homework->names->count)
        page->name = homework->names->items[sheet];
    if (homework->exercise.task == TASK_REORDER)
        return ask_for_order(study, page, error);
    ask_about_unknown(study->trace, &page->question, &page->answer);
    return true;
}

static Sentence exercise_title(const Homework *homework, size_t index, size_t count) {
    const Phrase number = phrase(tr("Exercise %d of %d"), (int)index + 1, (int)count);
    if (homework->title && !homework->title_is_comment)
        return sentence("%s · %s", homework->title, number.text);
    return sentence("%s", number.text);
}

static bool add_exercise_scenes(const Homework *homework, const Worksheets *set, Lesson *lesson,
                                Error *error) {
    Staging staging = USUAL_STAGING;
    staging.asks_bounds = homework->asks_bounds;
    staging.activity =
        homework->exercise.task == TASK_REORDER ? ACTIVITY_REORDERING : ACTIVITY_EXAM;
    for (size_t i = 0; i < set->count; i++) {
        const Sentence title = exercise_title(homework, i, set->count);
        if (!lesson_add_study(lesson, title.text, set->studies[i], &staging, error))
            return false;
    }
    return true;
}

/* The page holds a lesson, with a scene for each exercise. */
static bool write_web_page(const Homework *homework, const Worksheets *set, const Exports *exports,
                           Progress progress, Error *error) {
    if (!scene_is_small(set->studies[0]->game))
        return FAIL(error,
                    "this tree is too large to fill in; choose a smaller {--depth} or {--shape}");
    Lesson *lesson = lesson_new((Overrides){0});
    const LessonPosition start = {.lesson = lesson, .start = &USUAL_STAGING};
    Buffer link = {0};
    bool good = add_exercise_scenes(homework, set, lesson, error) &&
                link_to_lesson(start, NULL, &link, progress, error);
    if (good) {
        if (homework->language >= 0)
            link_add_language(&link, (Language)homework->language);
        good = exports->page(buffer_text(&link), homework->sheet, progress, error);
    }
    RELEASE(link);
    lesson_free(lesson);
    return good;
}

static bool write_files(const Homework *homework, Worksheets set, const Exports *exports,
                        Progress progress, Error *error) {
    const bool is_page = names_a_page(homework->sheet);
    if (is_page && !write_web_page(homework, &set, exports, progress, error))
        return false;
    if (is_page && !homework->key)
        return true;
    set.sheet = is_page ? NULL : homework->sheet;
    set.key = homework->key;
    Buffer table = {0};
    if (set.key && write_key_table(&set, &table))
        set.table = buffer_text(&table);
    const bool good = exports->worksheets(&set, progress, error);
    RELEASE(table);
    return good;
}

static size_t sheet_count(const Homework *homework) {
    if (homework->names->count)
        return homework->names->count;
    return homework->own ? 1 : homework->count;
}

bool homework_write(const Homework *homework, const Exports *exports, Progress progress,
                    Error *error) {
    if (names_a_page(homework->sheet) && homework->names->count)
        return FAIL(error, "a page is the same for every student, so it takes no {--roster}");
    const size_t count = sheet_count(homework);
    Studies made = {0};
    const Study **studies = allocate(count, sizeof(const Study *));
    SheetPage *pages = allocate(count, sizeof *pages);
    bool good = make_studies(homework, count, &made, error);
    for (size_t i = 0; good && i < count; i++) {
        studies[i] = study_for_sheet(homework, &made, i);
        good = fill_in_page(homework, studies[i], i, count, &pages[i], error);
    }
    if (good) {
        const Worksheets set = {
            .studies = studies, .pages = pages, .count = count, .paper = homework->paper};
        good = write_files(homework, set, exports, progress, error);
    }
    free(pages);
    free(studies);
    release_studies(&made);
    return good;
}

Sentence homework_missing_characters(const Homework *homework, Measurer measurer) {
    Sentence missing = missing_character_in(text_or_empty(homework->title), measurer);
    for (size_t i = 0; i < homework->names->count && !missing.text[0]; i++)
        missing = missing_character_in(homework->names->items[i], measurer);
    if (!missing.text[0] && homework->own)
        missing = missing_characters(homework->own->game->definition, measurer);
    return missing;
}
