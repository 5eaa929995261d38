/* The `compare` command: a table of several searches of one game, and a picture of them. */
#include "commands.h"
#include "plyscope/formats/summary.h"
#include "plyscope/view/export/export.h"
#include "plyscope/view/pictures/comparison_slide.h"

static bool write_picture(const Arguments *arguments, ComparisonSlide *slide, Error *error) {
    const char *path = setting(arguments, "output");
    const char *pair = setting(arguments, "pair");
    const char *view = setting(arguments, "view");
    if (view && (pair || !same_text(view, "map")))
        return FAIL(error, "compare takes only --view map, and not together with --pair");
    if (!path && (pair || view))
        return FAIL(error, "--%s makes a picture, so it needs -o PATH", pair ? "pair" : "view");
    if (!path)
        return true;
    int width = USUAL_PICTURE_WIDTH;
    int height = USUAL_PICTURE_HEIGHT;
    int theme = THEME_LIGHT;
    if (!setting_size(arguments, &width, &height, error) ||
        !setting_number(arguments, "theme", &theme, error) ||
        !check_not_an_input(arguments, path, error))
        return false;
    if (!comparison_count_trees(slide, NO_PROGRESS, error))
        return false;
    if (pair && !comparison_pair_named(slide, pair, NO_PROGRESS, error))
        return false;
    if (view && !comparison_map(slide, NO_PROGRESS, error))
        return false;
    const Pictures pictures = comparison_pictures(slide, width, height, (ThemeName)theme);
    const Destination destination = destination_of(path, FORMAT_PNG);
    if (!export_pictures(&pictures, &destination, NO_PROGRESS, error))
        return false;
    warn(destination_surprise(&destination).text);
    if (pair)
        warn_of_missing_characters((const Game *[]){slide->game}, 1);
    return true;
}

bool run_compare(Arguments *arguments, Error *error) {
    const Options *options = &arguments->source.options;
    int by = BY_ALGORITHM;
    if (!setting_number(arguments, "by", &by, error) || !read_source(arguments, error))
        return false;
    Study *study = study_prepare(options, COUNT_ONLY, error);
    if (!study)
        return false;
    ComparisonSlide slide = {
        .options = &study->options, .game = study->game, .title = title_of(arguments)};
    ProgressMeter meter;
    bool good = compare_searches(options, (CompareBy)by, meter_start(&meter, "nodes searched"),
                                 &slide.comparison, error);
    meter_finish(&meter);
    good = good && write_picture(arguments, &slide, error);
    Buffer text = {0};
    if (good && setting(arguments, "json"))
        comparison_json(&slide.comparison, &text);
    else if (good)
        comparison_text(&slide.comparison, &text);
    comparison_unpair(&slide);
    study_free(study);
    return good && print_result(&text, error);
}
