#include "plyscope/store/source.h"

#include "plyscope/base/file.h"
#include "plyscope/base/utf8.h"

static bool read_bytes(Source *source, Buffer *bytes, Error *error) {
    if (bytes->count > TREE_MAX_BYTES)
        return FAIL(error, "the file is larger than the limit of %d MB", TREE_MAX_BYTES >> 20);
    if (!decode_text(bytes, error))
        return false;
    source->options.setup.tree = tree_read(buffer_text(bytes), &source->options.hints, error);
    return source->options.setup.tree != NULL;
}

bool source_read_text(Source *source, const char *text, Error *error) {
    Buffer bytes = {0};
    buffer_add(&bytes, text);
    const bool good = read_bytes(source, &bytes, error);
    RELEASE(bytes);
    return good;
}

bool source_read_stream(Source *source, FILE *file, Progress progress, Error *error) {
    (void)progress;
    Buffer bytes = {0};
    const bool good =
        input_read(file, TREE_MAX_BYTES + 1, &bytes, error) && read_bytes(source, &bytes, error);
    RELEASE(bytes);
    return good;
}

bool source_read_file(Source *source, const char *path, Progress progress, Error *error) {
    FILE *file = input_open(path, error);
    if (!file)
        return false;
    const bool good = source_read_stream(source, file, progress, error);
    if (!good)
        error_prefix(error, "%s", same_text(path, "-") ? "standard input" : path);
    input_close(file);
    return good;
}

Study *source_study(Source *source, Keeping keeping, Progress progress, Error *error) {
    return study_run(&source->options, keeping, progress, error);
}

void source_release(Source *source) {
    tree_release(source->options.setup.tree);
    source->options.setup.tree = NULL;
}
