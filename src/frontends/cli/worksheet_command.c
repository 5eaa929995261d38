/* The `worksheet` command: sheets of exercises and their keys. */
#include "commands.h"

#include "plyscope/base/system.h"
#include "plyscope/frontends/native.h"
#include "plyscope/graphics/backends/typesetter.h"
#include "plyscope/teaching/graded/graded_homework.h"

/* Whether the sheet is about one given search, and not about random ones. */
static bool has_own_search(const Arguments *arguments) {
    const Options *options = &arguments->source.options;
    const Rules *rules = options->setup.rules;
    if (arguments->file_count ||
        first_given(arguments, CHOICES("lesson", "chapter", "scene", "tree")))
        return true;
    if (option_given(options, "position") || option_given(options, "moves"))
        return true;
    if (!rules || rules->definition_kind)
        return false;
    const bool wants_several = setting(arguments, "count") || setting(arguments, "roster");
    return !(rules->small_position && wants_several);
}

static Task usual_task(const Options *options, bool is_own) {
    const Rules *rules = options->setup.rules;
    if (is_own || (rules && rules->small_position))
        return TASK_VALUES;
    return task_of(options, NULL);
}

static bool read_exercise(const Arguments *arguments, Homework *homework, Error *error) {
    const Options *options = &arguments->source.options;
    const bool is_own = has_own_search(arguments);
    const char *shape = setting(arguments, "shape");
    int task = (int)usual_task(options, is_own);
    int count = setting(arguments, "graded") && !is_own ? USUAL_GRADED_TREES : 1;
    if (!setting_number(arguments, "count", &count, error) ||
        !setting_number(arguments, "ask", &task, error))
        return false;
    if (is_own && (shape || count > 1))
        return FAIL(error, "--count and --shape make random trees, so they cannot go with a FILE, "
                           "a --tree or a board game");
    if (is_own && task != TASK_VALUES && task != TASK_REORDER)
        return FAIL(error, "--ask %s makes random trees; your own is asked about as it is written",
                    TASK_NAMES[task]);
    if (homework->names->count && setting(arguments, "count") &&
        homework->names->count != (size_t)count)
        return FAIL(error, "--count is %d, but the roster has %zu names; leave --count out", count,
                    homework->names->count);
    homework->count = (size_t)count;
    homework->exercise = (Exercise){*options, (Task)task, .hints = typed_hints(&options->setup)};
    if (parse_shape(shape ? shape : task_shape((Task)task), &homework->exercise.shape, error))
        return true;
    error_prefix(error, "--shape");
    return false;
}

/* Reads everything for the homework but its search. `names` is the list that the homework points
   to. */
static bool read_homework(const Arguments *arguments, Homework *homework, Texts *names,
                          Error *error) {
    if (!homework->sheet)
        return FAIL(error, "worksheet needs -o SHEET.pdf, and --key KEY.pdf for the answers");
    if (homework->asks_bounds && !names_a_page(homework->sheet))
        return FAIL(error, "--ask-bounds is for a page; a sheet always has those boxes");
    int paper = PAPER_A4;
    if (!setting_number(arguments, "paper", &paper, error))
        return false;
    homework->paper = (Paper)paper;
    if (!check_output(arguments, homework->sheet, error) ||
        !check_output(arguments, homework->key, error))
        return false;
    if (!read_roster(arguments, names, NULL, error))
        return false;
    return read_exercise(arguments, homework, error);
}

static bool write_homework(const Arguments *arguments, Homework *homework, Error *error) {
    const Texts *names = homework->names;
    homework->title = title_of(arguments);
    homework->title_is_comment = title_is_comment(arguments);
    ProgressMeter meter;
    const Progress progress = meter_start(&meter, "pages written");
    const Exports *exports = native_host((Measurer){0}).exports;
    const bool written = setting(arguments, "graded")
                             ? graded_write(homework, exports, progress, error)
                             : homework_write(homework, exports, progress, error);
    meter_finish(&meter);
    if (!written)
        return false;
    Typesetter *typesetter = typesetter_new();
    warn(homework_missing_characters(homework, typesetter_measurer(typesetter)).text);
    typesetter_free(typesetter);
    if (setting(arguments, "roster"))
        warn(
            sentence("%zu named sheets, from %s to %s", names->count, names->items[0], LAST(*names))
                .text);
    Buffer paths = {0};
    buffer_printf(&paths, "%s\n", homework->sheet);
    if (homework->key)
        buffer_printf(&paths, "%s\n", homework->key);
    return print_result(&paths, error);
}

bool run_worksheet(Arguments *arguments, Error *error) {
    Texts names = {0};
    Homework homework = {.names = &names,
                         .sheet = setting(arguments, "output"),
                         .key = setting(arguments, "key"),
                         .asks_bounds = setting(arguments, "ask-bounds") != NULL,
                         .language = setting(arguments, "lang") ? (int)language_now() : -1};
    Study *own = NULL;
    bool good = read_homework(arguments, &homework, &names, error);
    if (good && has_own_search(arguments)) {
        own = open_study(arguments, KEEP_FRAMES, error);
        good = own != NULL;
    }
    homework.own = own;
    good = good && write_homework(arguments, &homework, error);
    study_free(own);
    release_texts(&names);
    return good;
}
