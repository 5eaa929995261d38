#include "plyscope/pictures/pictures.h"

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
    return path_ending(path, phrase("-%06u%s", number, path_extension(path)).text);
}
