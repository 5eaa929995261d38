/* Names the files that pictures become, and finds what to warn of before they are written. */
#include "plyscope/view/pictures/pictures.h"
#include "plyscope/base/option.h"
#include "plyscope/base/utf8.h"

#include <string.h>

const FormatTraits FORMATS[FORMAT_COUNT] = {
    [FORMAT_PNG] = {".png", .has_pages = false},
    [FORMAT_SVG] = {".svg", .has_pages = false},
    [FORMAT_PDF] = {".pdf", .has_pages = true},
    [FORMAT_GIF] = {".gif", .has_pages = true, .is_animation = true},
    [FORMAT_TEX] = {".tex", .has_pages = true, .is_latex = true},
    [FORMAT_PPTX] = {".pptx", .has_pages = true, .keeps_size = true},
    [FORMAT_BEAMER] = {".tex", .has_pages = true, .is_latex = true, .sets_titles = true},
};
const char *const FORMAT_NAMES[] = {"png", "svg", "pdf", "gif", "tex", "pptx", "beamer", NULL};
const char *const PICTURE_ENDINGS[] = {".pdf", ".png", ".svg", ".gif", ".tex", ".pptx", NULL};
const char *const PAGE_ENDINGS[] = {".html", ".htm", NULL};

PictureHeading picture_heading(const Pictures *pictures, size_t index) {
    if (!pictures->heading)
        return (PictureHeading){"", .begins_scene = index == 0};
    return pictures->heading(pictures->context, index);
}

static bool has_ending_of(const char *path, Format format) {
    return same_ignoring_case(path_extension(path), FORMATS[format].ending);
}

Destination destination_of(const char *path, Format usual) {
    const Path whole = path_join("", path);
    if (has_ending_of(path, usual))
        return (Destination){whole, usual, .is_folder = false};
    for (Format format = 0; format < FORMAT_COUNT; format++)
        if (has_ending_of(path, format))
            return (Destination){whole, format, .is_folder = false};
    return (Destination){whole, usual, .is_folder = true};
}

bool names_a_page(const char *path) {
    return name_index(PAGE_ENDINGS, path_extension(path)) >= 0;
}

Sentence destination_surprise(const Destination *destination) {
    const char *name = path_name(destination->path.text);
    const char *extension = path_extension(name);
    /* An ending of digits, as in lecture-2.1, is usual for a folder and needs no warning. */
    const bool is_number = !extension[strspn(extension, ".0123456789")];
    if (!destination->is_folder || is_number)
        return (Sentence){""};
    return sentence(tr("%s is a folder, because %s is not one of the formats: .png, .svg, .pdf, "
                       ".gif, .tex and .pptx."),
                    name, extension);
}

size_t destination_file_count(const Destination *destination, const Pictures *pictures) {
    return FORMATS[destination->format].has_pages ? 1 : pictures->count;
}

Path destination_file(const Destination *destination, const Pictures *pictures, size_t index) {
    const char *path = destination->path.text;
    const unsigned number = pictures->numbers ? pictures->numbers[index] : (unsigned)index;
    const FormatTraits *format = &FORMATS[destination->format];
    if (destination->is_folder && format->has_pages)
        return path_join(path, phrase("frames%s", format->ending).text);
    if (destination->is_folder)
        return path_join(path, phrase("frame-%06u%s", number, format->ending).text);
    if (destination_file_count(destination, pictures) == 1)
        return destination->path;
    return path_ending(path, phrase("-%06u%s", number, path_extension(path)).text);
}

Sentence destination_text(const Destination *destination, const Pictures *pictures) {
    const size_t count = destination_file_count(destination, pictures);
    const Path first = destination_file(destination, pictures, 0);
    if (count == 1)
        return sentence("%s", first.text);
    const Path last = destination_file(destination, pictures, count - 1);
    return sentence("%s … %s", first.text, path_name(last.text));
}

Sentence missing_character_in(const char *text, Measurer measurer) {
    const char *rest = text;
    for (uint32_t character = utf8_next(&rest); character; character = utf8_next(&rest)) {
        const bool may_be_missing = measurer.covers && character >= ASCII_LIMIT;
        if (may_be_missing && !measurer.covers(measurer.context, character))
            return sentence(tr("No installed font has U+%04X, in “%s”, so it is drawn as a box. "
                               "Install a font that has it, such as one of the Noto family."),
                            character, text);
    }
    return (Sentence){""};
}

Sentence missing_characters(const Definition *definition, Measurer measurer) {
    const size_t nodes = definition_facts(definition).nodes;
    Sentence missing = {""};
    for (size_t node = 0; node < nodes && !missing.text[0]; node++)
        missing = missing_character_in(definition->kind->label(definition, node), measurer);
    return missing;
}
