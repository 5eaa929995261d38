#include "commands.h"
#include "plyscope/export/slides.h"

static bool read_settings(const Arguments *arguments, Slides *slides, Error *error) {
    int view = VIEW_FULL;
    int theme = THEME_LIGHT;
    if (!setting(arguments, "frames"))
        return FAIL(
            error,
            "export needs --frames, such as --frames 19, 0-27, last, all, cutoffs or node:1/5");
    if (!setting(arguments, "output"))
        return FAIL(error, "export needs -o PATH: a file such as frame.png, or a folder");
    if (!setting_size(arguments, &slides->width, &slides->height, error) ||
        !setting_choice(arguments, "view", VIEW_NAMES, &view, error) ||
        !setting_choice(arguments, "theme", THEME_NAMES, &theme, error))
        return false;
    slides->view = (ViewKind)view;
    slides->theme = (ThemeName)theme;
    slides->whole = setting(arguments, "whole") != NULL;
    return spares_inputs(arguments, setting(arguments, "output"), error);
}

static bool write_slides(const Arguments *arguments, Slides *slides, Error *error) {
    if (!select_frames(slides->study, setting(arguments, "frames"), &slides->frames, error)) {
        error_prefix(error, "--frames");
        return false;
    }
    const Destination destination = destination_of(setting(arguments, "output"));
    const Pictures pictures = slides_pictures(slides);
    Meter meter;
    const bool written =
        export_pictures(&pictures, &destination, meter_start(&meter, "frames exported"), error);
    meter_finish(&meter);
    Buffer paths = {0};
    for (size_t i = 0; written && i < destination_file_count(&destination, &pictures); i++)
        buffer_printf(&paths, "%s\n", destination_file(&destination, &pictures, i).text);
    return written && print_result(&paths, error);
}

bool run_export(Arguments *arguments, Error *error) {
    Slides slides = {.width = 1920, .height = 1080};
    Study *study =
        read_settings(arguments, &slides, error) ? open_study(arguments, KEEP_FRAMES, error) : NULL;
    slides.study = study;
    const bool written = study && write_slides(arguments, &slides, error);
    RELEASE(slides.frames);
    study_free(study);
    return written;
}
