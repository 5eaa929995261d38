#include "plyscope/store/trace_writer.h"

#include "formats.h"
#include "plyscope/base/file.h"

const char *const TRACE_FORMAT_NAMES[] = {"jsonl", "csv", "text", NULL};

static const struct {
    void (*header)(const Study *study, Buffer *out);
    void (*frame)(const Replay *replay, Buffer *out);
} FORMATS[] = {{jsonl_header, jsonl_frame}, {csv_header, csv_frame}, {text_header, text_frame}};

bool trace_save(const Study *study, TraceFormat format, const char *path, Progress progress,
                Error *error) {
    enum { FLUSH_BYTES = 1 << 18 };
    Output output;
    if (!output_open(&output, path, error))
        return false;
    Buffer text = {0};
    Replay replay = replay_start(study);
    bool wanted = true;
    FORMATS[format].header(study, &text);
    while (wanted && !ferror(output.file) && replay_next(&replay)) {
        FORMATS[format].frame(&replay, &text);
        if (text.count >= FLUSH_BYTES || replay.number == trace_last(study->trace)) {
            fwrite(text.items, 1, text.count, output.file);
            buffer_truncate(&text, 0);
            wanted = progress_continues(progress, replay.number + 1, study->trace->counts.frames);
        }
    }
    replay_finish(&replay);
    RELEASE(text);
    if (wanted)
        return output_finish(&output, error);
    output_abandon(&output);
    return FAIL_CANCELLED(error);
}
