#include "commands.h"
#include "plyscope/export/export.h"
#include "plyscope/games/typed_tree.h"
#include "plyscope/search/exercises.h"
#include "plyscope/view/sheet.h"

static bool gather(Arguments *arguments, Studies *studies, Error *error) {
    const Options *options = &arguments->source.options;
    const bool has_own = arguments->file_count || setting(arguments, "lesson") ||
                         setting(arguments, "scene") || setting(arguments, "tree") ||
                         option_given(options, "position") || option_given(options, "moves") ||
                         (options->setup.rules && !options->setup.rules->usual_tree);
    const char *shape_text = setting(arguments, "shape");
    const TreeHints hints = typed_hints(&options->setup);
    int count = 1;
    Levels shape;
    if (!setting_number(arguments, "count", &count, error))
        return false;
    if (has_own && (shape_text || count > 1))
        return FAIL(error, "--count and --shape make random trees, so they cannot go with a FILE, "
                           "a --tree or a board game");
    if (!has_own && !parse_shape(shape_text ? shape_text : "3,2,2", &shape, error)) {
        error_prefix(error, "--shape");
        return false;
    }
    if (!has_own)
        return suits_a_sheet(&options->method, error) &&
               make_exercises(options, &shape, &hints, (size_t)count, studies, error);
    Study *study = open_study(arguments, KEEP_FRAMES, error);
    if (study)
        PUSH(*studies, study);
    return study != NULL;
}

bool run_worksheet(Arguments *arguments, Error *error) {
    const char *sheet = setting(arguments, "output");
    const char *key = setting(arguments, "key");
    int paper = PAPER_A4;
    if (!sheet)
        return FAIL(error, "worksheet needs -o SHEET.pdf, and --key KEY.pdf for the answers");
    if (!setting_number(arguments, "paper", &paper, error) ||
        !spares_inputs(arguments, sheet, error) || (key && !spares_inputs(arguments, key, error)))
        return false;
    Studies studies = {0};
    Meter meter;
    const Progress progress = meter_start(&meter, "pages written");
    const bool written = gather(arguments, &studies, error) &&
                         export_worksheets(studies.items, studies.count, (Paper)paper,
                                           title_of(arguments), sheet, key, progress, error);
    meter_finish(&meter);
    if (written)
        warn_of_missing_characters((const Game *[]){studies.items[0]->game}, 1);
    release_studies(&studies);
    if (!written)
        return false;
    Buffer paths = {0};
    buffer_printf(&paths, "%s\n%s%s", sheet, key ? key : "", key ? "\n" : "");
    return print_result(&paths, error);
}
