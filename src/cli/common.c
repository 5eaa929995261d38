#include "commands.h"
#include "plyscope/base/file.h"
#include "plyscope/render/typesetter.h"

static bool show_progress(void *context, uint64_t done, uint64_t total) {
    Meter *meter = context;
    const double now = clock_seconds();
    const bool live = is_terminal(stderr);
    /* A log gets only work of known length, and only a line now and then. */
    if (now - meter->began < 1 || now - meter->shown_at < (live ? 0.2 : 2) || (!live && !total))
        return true;
    meter->shown_at = now;
    fprintf(stderr, "%s%s%s%s %s%s", live ? "\r\033[K" : "", count_text(done).text,
            total ? " of " : "", total ? count_text(total).text : "", meter->unit,
            live ? "" : "\n");
    return true;
}

Progress meter_start(Meter *meter, const char *unit) {
    *meter = (Meter){unit, clock_seconds(), 0};
    return (Progress){show_progress, meter};
}

void meter_finish(const Meter *meter) {
    if (meter->shown_at > 0 && is_terminal(stderr))
        fputs("\r\033[K", stderr);
}

static bool read_file(Source *source, const char *path, Error *error) {
    Meter meter;
    const bool good = NATIVE_FILES.read(path, source, meter_start(&meter, "frames read"), error);
    meter_finish(&meter);
    return good;
}

bool read_source(Arguments *arguments, Error *error) {
    Source *source = &arguments->source;
    const char *typed = setting(arguments, "tree");
    const bool expects_log = source->expects_log;
    const bool has_game = typed || arguments->file_count == 2;
    source->expects_log = false;
    source->zero_based = setting(arguments, "zero-based") != NULL;
    source->negamax = setting(arguments, "negamax") != NULL;
    if (typed && arguments->file_count == arguments->command->most_files)
        return FAIL(error, "both a FILE (%s) and --tree were given; keep one",
                    arguments->files[arguments->file_count - 1]);
    if (typed && !source_read_text(source, typed, error)) {
        error_prefix(error, "--tree");
        return false;
    }
    if (arguments->file_count == 2 && !read_file(source, arguments->files[1], error))
        return false;
    if (!arguments->file_count)
        return true;
    /* Only a log can go with a game that is given apart. */
    study_free(source->recorded);
    source->recorded = NULL;
    source->expects_log = expects_log || has_game;
    return read_file(source, arguments->files[0], error);
}

Study *open_study(Arguments *arguments, Keeping keeping, Error *error) {
    /* Only the viewer makes do with part of a file; `error` then says what is wrong with the rest.
     */
    if (!read_source(arguments, error) &&
        (arguments->command->name || !source_is_partial(&arguments->source, error)))
        return NULL;
    Meter meter;
    Study *study =
        source_study(&arguments->source, keeping, meter_start(&meter, "nodes searched"), error);
    meter_finish(&meter);
    return study;
}

bool spares_inputs(const Arguments *arguments, const char *output, Error *error) {
    for (size_t i = 0; i < arguments->file_count; i++)
        if (same_file(arguments->files[i], output))
            return FAIL(
                error, "%s is the input too, and would be lost; choose another name for the output",
                same_text(output, "-") ? "standard output" : output);
    return true;
}

void warn(const char *text) {
    if (*text)
        fprintf(stderr, "plyscope: %s\n", text);
}

void warn_of_missing_characters(const Game *game) {
    Typesetter *typesetter = typesetter_new();
    warn(missing_characters(game->tree, typesetter_measurer(typesetter)).text);
    typesetter_free(typesetter);
}

bool print_result(Buffer *text, Error *error) {
    const bool printed = write_file("-", buffer_text(text), error);
    RELEASE(*text);
    return printed;
}
