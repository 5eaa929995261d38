#include "plyscope/base/file.h"

#include <errno.h>
#include <string.h>

/* The system has its own translations only where a locale is installed. */
static const char *reason_for(int cause) {
    static const struct {
        int cause;
        const char *text;
    } reasons[] = {{ENOENT, MESSAGE("No such file or directory")},
                   {ENOTDIR, MESSAGE("Not a directory")},
                   {EISDIR, MESSAGE("Is a directory")},
                   {EACCES, MESSAGE("Permission denied")},
                   {ENOSPC, MESSAGE("No space left on device")},
                   {EROFS, MESSAGE("Read-only file system")},
                   {ENAMETOOLONG, MESSAGE("File name too long")}};
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].cause == cause)
            return tr(reasons[i].text);
    return strerror(cause);
}

void error_from_errno(Error *error, const char *doing, const char *path) {
    const int cause = errno ? errno : EIO;
    const bool wrong_path = cause == ENOENT || cause == ENOTDIR || cause == EISDIR ||
                            cause == EACCES || cause == ENAMETOOLONG || cause == ELOOP;
    error_set(error, wrong_path ? FAULT_INPUT : FAULT_SYSTEM, "%s %s: %s", tr(doing), path,
              reason_for(cause));
}

FILE *input_open(const char *path, Error *error) {
    if (same_text(path, "-"))
        return stdin;
    errno = EISDIR;
    FILE *file = path_kind(path) == PATH_FOLDER ? NULL : fopen(path, "rb");
    if (!file)
        error_from_errno(error, "cannot read", path);
    return file;
}

void input_close(FILE *file) {
    if (file != stdin)
        fclose(file);
}

bool input_read(FILE *file, size_t most, Buffer *bytes, Error *error) {
    char block[16384];
    while (bytes->count < most && !feof(file) && !ferror(file))
        buffer_append(bytes, block,
                      fread(block, 1, LESSER(sizeof block, most - bytes->count), file));
    return !ferror(file) || FAIL_SYSTEM(error, "reading failed: %s", strerror(errno));
}

bool output_open(Output *output, const char *path, Error *error) {
    const PathKind kind = path_kind(path);
    output->draft.text[0] = '\0';
    output->path = path_join("", path);
    output->file = NULL;
    if (same_text(path, "-")) {
        output->path = path_join("", "standard output");
        output->file = stdout;
    } else if (kind == PATH_DEVICE) {
        output->file = fopen(path, "wb");
    } else if (kind == PATH_FOLDER || !*path_name(path)) {
        errno = *path ? EISDIR : ENOENT;
    } else {
        /* Resolved, so that a link is written through and not replaced. */
        output->path = path_resolve(path);
        output->file = draft_create(output->path.text, &output->draft);
    }
    if (!output->file)
        error_from_errno(error, "cannot write", path);
    return output->file != NULL;
}

bool output_flush(Output *output, Error *error) {
    if (fflush(output->file) == 0 && !ferror(output->file))
        return true;
    error_from_errno(error, "cannot write", output->path.text);
    return false;
}

static bool close_output(Output *output) {
    const bool written = fflush(output->file) == 0 && !ferror(output->file);
    const bool closed = output->file == stdout || fclose(output->file) == 0;
    output->file = NULL;
    return written && closed;
}

bool output_finish(Output *output, Error *error) {
    const char *draft = output->draft.text;
    if (close_output(output) && (!*draft || draft_publish(draft, output->path.text)))
        return true;
    error_from_errno(error, "cannot write", output->path.text);
    output_abandon(output);
    return false;
}

void output_abandon(Output *output) {
    if (output->file)
        close_output(output);
    if (output->draft.text[0])
        draft_discard(output->draft.text);
}

bool output_settle(Output *output, bool wanted, Error *error) {
    if (!wanted)
        output_abandon(output);
    return wanted && output_finish(output, error);
}

bool write_file(const char *path, const char *text, Error *error) {
    Output output;
    if (!output_open(&output, path, error))
        return false;
    fputs(text, output.file);
    return output_finish(&output, error);
}
