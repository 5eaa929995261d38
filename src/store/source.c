#include "plyscope/store/source.h"

#include "plyscope/base/file.h"
#include "plyscope/base/utf8.h"

#include "plyscope/game/go.h"
#include "plyscope/game/sgf.h"

#include <string.h>

/* The user's komi overrides the record's, and the user's moves follow its own. */
static bool read_record(Source *source, const Buffer *bytes, Error *error) {
    Options *options = &source->options;
    const Setup asked = options->setup;
    if (bytes->count > SGF_MAX_BYTES)
        return FAIL(error, "the file is larger than the limit of %d MB", SGF_MAX_BYTES >> 20);
    if ((asked.rules && asked.rules != &GO) || asked.position[0])
        return FAIL(error,
                    "this is a Go record, so it cannot go with another --game or a --position");
    if (!sgf_read(buffer_text(bytes), options->record_move, &options->setup, &source->record_length,
                  error))
        return false;
    if (asked.size && asked.size != options->setup.size)
        return FAIL(error, "--board is %d, but the record's board is %d", asked.size,
                    options->setup.size);
    Buffer moves = {0};
    buffer_printf(&moves, "%s %s", options->setup.moves, asked.moves);
    const bool fits = copy_text(options->setup.moves, sizeof options->setup.moves, moves.items);
    RELEASE(moves);
    options->setup.komi = option_given(options, "komi") ? asked.komi : options->setup.komi;
    options->record_move = SGF_TO_THE_END;
    buffer_add(&source->record, buffer_text(bytes));
    return fits || FAIL(error, "the list of moves has grown too long");
}

static bool read_bytes(Source *source, Buffer *bytes, Error *error) {
    if (bytes->count > TREE_MAX_BYTES)
        return FAIL(error, "the file is larger than the limit of %d MB", TREE_MAX_BYTES >> 20);
    /* A record may be in any encoding, which its own reader sorts out. */
    if (!looks_like_sgf(buffer_text(bytes)) && !decode_text(bytes, error))
        return false;
    if (looks_like_sgf(buffer_text(bytes)))
        return read_record(source, bytes, error);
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
    RELEASE(source->record);
    tree_release(source->options.setup.tree);
    source->options.setup.tree = NULL;
}
