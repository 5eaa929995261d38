#include "plyscope/store/source.h"

#include "plyscope/base/encoding.h"
#include "plyscope/base/file.h"

#include "plyscope/game/go.h"
#include "plyscope/game/sgf.h"

#include "readers.h"

#include <string.h>

/* The user's komi overrides the record's, and the user's moves follow its own. */
static bool read_record(Source *source, const Buffer *bytes, Error *error) {
    Options *options = &source->options;
    const Setup asked = options->setup;
    if (bytes->count > SGF_MAX_BYTES)
        return FAIL(error, "the file is larger than the limit of %d MB", SGF_MAX_BYTES >> 20);
    if ((asked.rules && asked.rules != &GO) || asked.position[0])
        return FAIL(error,
                    "this is a Go record, so it cannot go with another {--game} or a {--position}");
    if (!sgf_read(buffer_text(bytes), options->record_move, &options->setup, &source->record_length,
                  error))
        return false;
    if (asked.size && asked.size != options->setup.size)
        return FAIL(error, "{--board} is %d, but the record's board is %d", asked.size,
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

static bool is_trace_for_reading(const char *text) {
    const char *second = text + strcspn(text, "\n");
    second += strspn(second, "\n ");
    return starts_with(text, "frame,event,path,") ||
           (starts_with(text, "# ") &&
            (starts_with(second, "0  start ") || starts_with(second, "0  select ")));
}

static bool read_bytes(Source *source, Buffer *bytes, Error *error) {
    if (bytes->count > TREE_MAX_BYTES)
        return FAIL(error, "the file is larger than the limit of %d MB", TREE_MAX_BYTES >> 20);
    /* A record may be in any encoding, which its own reader sorts out. */
    if (!looks_like_sgf(buffer_text(bytes)) && !decode_text(bytes, error))
        return false;
    if (looks_like_sgf(buffer_text(bytes)))
        return read_record(source, bytes, error);
    if (is_trace_for_reading(buffer_text(bytes)))
        return FAIL(error, "this is a trace as CSV or text, which is only for reading; one saved "
                           "as JSON Lines (.jsonl) opens again");
    tree_release(source->options.setup.tree);
    source->options.setup.tree = tree_read(buffer_text(bytes), &source->options.hints, error);
    return source->options.setup.tree != NULL;
}

static bool is_trace(const char *head) {
    const char *mark = strstr(head, "\"plyscope-trace\"");
    const char *first_frame = strstr(head, "\"event\"");
    return mark && (!first_frame || mark < first_frame);
}

static bool is_log(const char *head) {
    return (strstr(head, "\"event\"") && strstr(head, "\"path\"")) ||
           (strstr(head, "'event'") && strstr(head, "'path'"));
}

/* A trace given to `check` brings its own game, unless the user has named one. */
static bool adopt_header(Source *source, Lines *lines, Error *error) {
    json_t *header = lines_first_object(lines, error);
    const bool good =
        source->options.given || source->options.setup.tree || read_header(source, header, error);
    source->negamax |= same_text(field_text(header, "view"), "mover");
    if (same_text(field_text(header, "algo"), "minimax"))
        source->options.method.algorithm = ALGO_MINIMAX;
    json_decref(header);
    return good;
}

static bool read_frames(Source *source, Lines *lines, Progress progress, Error *error) {
    const bool has_header = is_trace(buffer_text(&lines->block));
    if (source->expects_log || !has_header)
        return (!has_header || adopt_header(source, lines, error)) &&
               read_log(source, lines, progress, error);
    for (size_t i = 0; option_name(i); i++)
        if (option_given(&source->options, option_name(i)) &&
            !same_text(option_name(i), "max-frames"))
            return FAIL(error, "a trace holds its own search, so it cannot go with {--%s}",
                        option_name(i));
    return read_trace(source, lines, progress, error);
}

/* Frames are read as a stream; everything else, and UTF-16, is read whole. */
static bool read_any(Source *source, Lines *lines, Progress progress, Error *error) {
    Buffer *bytes = &lines->block;
    const bool wide = strlen(buffer_text(bytes)) < bytes->count;
    const bool has_frames =
        source->expects_log || is_trace(buffer_text(bytes)) || is_log(buffer_text(bytes));
    if (has_frames && !wide)
        return read_frames(source, lines, progress, error);
    if (lines->file && !input_read(lines->file, TREE_MAX_BYTES + 1, bytes, error))
        return false;
    lines->file = NULL;
    if (wide && bytes->count <= TREE_MAX_BYTES && !looks_like_sgf(buffer_text(bytes)))
        return decode_text(bytes, error) && read_any(source, lines, progress, error);
    return read_bytes(source, bytes, error);
}

bool source_read_text(Source *source, const char *text, Error *error) {
    Lines lines = {0};
    buffer_add(&lines.block, text);
    const bool good = read_any(source, &lines, NO_PROGRESS, error);
    lines_release(&lines);
    return good;
}

bool source_read_stream(Source *source, FILE *file, Progress progress, Error *error) {
    enum { HEAD_BYTES = 1 << 16 };
    Lines lines = {.file = file};
    const bool good = input_read(file, HEAD_BYTES, &lines.block, error) &&
                      read_any(source, &lines, progress, error);
    lines_release(&lines);
    return good;
}

bool source_is_partial(Source *source, const Error *error) {
    Trace *trace = source->recorded ? source->recorded->trace : NULL;
    if (trace)
        trace->is_partial =
            error->fault == FAULT_INPUT && trace->counts.frames > 0 && trace->status == TRACE_GOOD;
    return trace && trace->is_partial;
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
    Study *recorded = source->recorded;
    if (recorded && !recorded->trace->counts.frames) {
        error_set(error, FAULT_INPUT,
                  "the log does not begin with the root's start, whose path is []");
        return NULL;
    }
    source->recorded = NULL;
    return recorded ? recorded : study_run(&source->options, keeping, progress, error);
}

void source_release(Source *source) {
    RELEASE(source->record);
    study_free(source->recorded);
    source->recorded = NULL;
    tree_release(source->options.setup.tree);
    source->options.setup.tree = NULL;
}
