#include "commands.h"
#include "plyscope/base/system.h"
#include "plyscope/export/export.h"
#include "plyscope/pictures/slides.h"
#include "plyscope/render/typesetter.h"

#include <string.h>

/* Milliseconds, unless it ends in "s" alone. */
static bool read_delay(const char *text, int *delay, Error *error) {
    char *unit = NULL;
    const double number = strtod(text, &unit);
    const double milliseconds = same_text(unit, "s") ? number * 1000 : number;
    if (!(milliseconds >= 20 && milliseconds <= 60000) ||
        !(!*unit || same_text(unit, "s") || same_text(unit, "ms")))
        return FAIL(error,
                    "--delay: “%s” is not a time from 20 ms to 60 s; write milliseconds, as in "
                    "700, or seconds, as in 0.7s",
                    text);
    *delay = (int)lround(milliseconds);
    return true;
}

static bool confirmed(const Arguments *arguments, const Destination *destination,
                      const Pictures *pictures, Error *error) {
    if (pictures->count <= MANY_PICTURES || setting(arguments, "yes"))
        return true;
    const char *things = format_has_pages(destination->format) ? "pictures in one file" : "files";
    char reply[16] = "";
    if (is_terminal(stdin) && is_terminal(stderr)) {
        fprintf(stderr, "This will write %s %s. Go ahead? [y/N] ", count_text(pictures->count).text,
                things);
        if (fgets(reply, sizeof reply, stdin) && strspn(reply, "yY"))
            return true;
    }
    return FAIL(error, "that is %s %s; add --yes to write them all",
                count_text(pictures->count).text, things);
}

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
        !setting_number(arguments, "view", &view, error) ||
        !setting_number(arguments, "theme", &theme, error))
        return false;
    if (setting(arguments, "delay") &&
        !read_delay(setting(arguments, "delay"), &slides->delay, error))
        return false;
    slides->view = (ViewKind)view;
    slides->crops = !setting(arguments, "size");
    slides->theme = (ThemeName)theme;
    slides->letters = setting(arguments, "letters") != NULL;
    slides->whole = setting(arguments, "whole") != NULL;
    return spares_inputs(arguments, setting(arguments, "output"), error);
}

static bool write_slides(const Arguments *arguments, Slides *slides, Error *error) {
    if (!select_frames(slides->study, setting(arguments, "frames"), &slides->frames, error)) {
        error_prefix(error, "--frames");
        return false;
    }
    int format = FORMAT_PNG;
    if (!setting_number(arguments, "format", &format, error))
        return false;
    const Destination destination = destination_of(setting(arguments, "output"), (Format)format);
    if (setting(arguments, "format") && destination.format != (Format)format)
        return FAIL(error, "--format is %s, but %s ends otherwise", FORMAT_NAMES[format],
                    destination.path.text);
    if (destination.format == FORMAT_TEX && !setting(arguments, "view"))
        slides->view = VIEW_TREE;
    Typesetter *typesetter = typesetter_new();
    const Pictures pictures = slides_pictures(slides, typesetter_measurer(typesetter));
    typesetter_free(typesetter);
    for (size_t i = 0; i < destination_file_count(&destination, &pictures); i++)
        if (!spares_inputs(arguments, destination_file(&destination, &pictures, i).text, error))
            return false;
    if (!confirmed(arguments, &destination, &pictures, error))
        return false;
    Meter meter;
    const bool written =
        export_pictures(&pictures, &destination, meter_start(&meter, "frames exported"), error);
    meter_finish(&meter);
    if (written)
        warn(destination_surprise(&destination).text);
    /* TikZ is set in the fonts of the document that it goes into. */
    if (written && destination.format != FORMAT_TEX)
        warn_of_missing_characters(slides->study->game);
    Buffer paths = {0};
    for (size_t i = 0; written && i < destination_file_count(&destination, &pictures); i++)
        buffer_printf(&paths, "%s\n", destination_file(&destination, &pictures, i).text);
    return written && print_result(&paths, error);
}

bool run_export(Arguments *arguments, Error *error) {
    Slides slides = {.width = 1920, .height = 1080, .delay = 700};
    Study *study =
        read_settings(arguments, &slides, error) ? open_study(arguments, KEEP_FRAMES, error) : NULL;
    slides.study = study;
    const bool written = study && write_slides(arguments, &slides, error);
    RELEASE(slides.frames);
    study_free(study);
    return written;
}
