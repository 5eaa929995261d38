#include "formats.h"

#include <string.h>

/* A spreadsheet would run a cell that starts like a formula, so it gets an apostrophe. */
static void add_text(Buffer *out, const char *text) {
    const char first = text[strspn(text, " ")];
    const bool formula = first && strchr("=+-@", first);
    const bool quoted = formula || text[strcspn(text, ",\";\t")];
    buffer_add(out, quoted ? ",\"" : ",");
    buffer_add(out, formula ? "'" : "");
    for (; *text; text++) {
        buffer_append(out, text, 1);
        buffer_add(out, *text == '"' ? "\"" : "");
    }
    buffer_add(out, quoted ? "\"" : "");
}

static void add_value(Buffer *out, Value value, bool present) {
    buffer_add(out, ",");
    buffer_add(out, present ? value_text(value).text : "");
}

static void add_samples(const Replay *replay, Buffer *out) {
    const Frame *frame = &replay->frame;
    add_value(out, frame->samples.visits, true);
    add_value(out, frame->samples.wins, true);
    add_text(out, frame->event == EVENT_SELECT && frame->move != NO_MOVE
                      ? replay_move_name(replay, frame->move).text
                      : "");
    add_value(out, frame->value, frame->event == EVENT_SIMULATE || frame->event == EVENT_BACKUP);
}

static void add_window_and_scores(const Replay *replay, Buffer *out) {
    const Frame *frame = &replay->frame;
    const bool scores = frame->event == EVENT_SCORE;
    const bool has_value = frame->event == EVENT_END || frame->event == EVENT_TABLE;
    Buffer list = {0};
    add_value(out, frame->window.alpha, true);
    add_value(out, frame->window.beta, true);
    add_text(out, scores ? replay_move_name(replay, frame->move).text : "");
    add_value(out, frame->value, scores);

    for (size_t i = 0; i < replay->pruned.count; i++)
        buffer_printf(&list, "%s%s", i ? " " : "",
                      replay_move_name(replay, replay->pruned.items[i]).text);
    add_text(out, buffer_text(&list));
    add_value(out, frame->value, has_value);
    add_text(out, has_value ? BOUND_NAMES[replay->bound] : "");
    RELEASE(list);
}

static const struct {
    const char *names;
    void (*add)(const Replay *replay, Buffer *out);
} COLUMNS[FAMILY_COUNT] = {
    [FAMILY_EXACT] = {"alpha,beta,child,score,pruned,value,bound", add_window_and_scores},
    [FAMILY_SAMPLED] = {"visits,wins,child,result", add_samples}};

void csv_header(const Study *study, Buffer *out) {
    buffer_printf(out, "frame,event,path,%s\n", COLUMNS[trace_family(study->trace)].names);
}

void csv_frame(const Replay *replay, Buffer *out) {
    Buffer path = {0};
    buffer_printf(out, "%u,%s", replay->number, EVENT_NAMES[replay->frame.event]);
    for (size_t i = 1; i <= replay->depth; i++)
        buffer_printf(&path, "%s%s", i > 1 ? "/" : "",
                      last_move_name(replay->game, &replay->path[i]).text);
    add_text(out, buffer_text(&path));
    COLUMNS[trace_family(replay->trace)].add(replay, out);
    buffer_add(out, "\n");
    RELEASE(path);
}
