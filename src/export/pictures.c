#include "plyscope/export/pictures.h"

#include "plyscope/base/file.h"
#include "writers.h"

#include <string.h>

const char *const FORMAT_NAMES[] = {"png", "svg", "pdf", "gif", "tex", NULL};

Destination destination_of(const char *path, Format usual) {
    const char *extension = path_extension(path);
    const int format = *extension ? name_index(FORMAT_NAMES, extension + 1) : -1;
    return (Destination){.path = path_join("", path),
                         .format = format < 0 ? usual : (Format)format,
                         .is_folder = format < 0};
}

size_t destination_file_count(const Destination *destination, const Pictures *pictures) {
    return format_has_pages(destination->format) ? 1 : pictures->count;
}

Path destination_file(const Destination *destination, const Pictures *pictures, size_t index) {
    const char *path = destination->path.text;
    const unsigned number = pictures->numbers ? pictures->numbers[index] : (unsigned)index;
    if (destination->is_folder && format_has_pages(destination->format))
        return path_join(path, phrase("frames.%s", FORMAT_NAMES[destination->format]).text);
    if (destination->is_folder)
        return path_join(path,
                         phrase("frame-%06u.%s", number, FORMAT_NAMES[destination->format]).text);
    if (destination_file_count(destination, pictures) == 1)
        return destination->path;
    const char *extension = path_extension(path);
    Path file;
    snprintf(file.text, sizeof file.text, "%.*s-%06u%s", (int)(extension - path), path, number,
             extension);
    return file;
}

void paint_picture(const Pictures *pictures, size_t index, Typesetter *typesetter, Canvas *canvas) {
    canvas_begin(canvas, pictures->units.x, pictures->units.y, pictures->theme,
                 typesetter_measurer(typesetter));
    pictures->paint(pictures->context, index, canvas);
}

bool export_pictures(const Pictures *pictures, const Destination *destination, Progress progress,
                     Error *error) {
    if (!destination->path.text[0] || same_text(destination->path.text, "-"))
        return FAIL(error, "pictures need a file or a folder to go to, such as frame.png");
    if (destination->is_folder && !make_folder(destination->path.text)) {
        error_from_errno(error, "cannot make the folder", destination->path.text);
        return false;
    }
    if (!format_has_pages(destination->format))
        return write_separate_files(pictures, destination, progress, error);
    Output output;
    if (!output_open(&output, destination_file(destination, pictures, 0).text, error))
        return false;
    if (write_pages(pictures, destination->format, output.file, progress, error))
        return output_finish(&output, error);
    output_abandon(&output);
    return false;
}

bool save_screenshot(const Canvas *canvas, int width, int height, const char *stem, Path *saved,
                     Error *error) {
    *saved = path_join(path_resolve(".").text, phrase("%s.png", stem).text);
    for (int copy = 2; path_kind(saved->text) != PATH_MISSING; copy++)
        *saved = path_join(path_resolve(".").text, phrase("%s-%d.png", stem, copy).text);
    Image image = {0};
    if (!image_resize(&image, width, height, error))
        return false;
    Typesetter *typesetter = typesetter_new();
    render_pixels(typesetter, canvas, &image);
    const bool done = save_png(&image, saved->text, error);
    typesetter_free(typesetter);
    image_release(&image);
    return done;
}
