#include "formats.h"

#include <string.h>

void csv_header(const Study *study, Buffer *out) {
    buffer_add(out, trace_is_sampled(study->trace)
                        ? "frame,event,path,visits,wins,child,result\n"
                        : "frame,event,path,alpha,beta,child,score,pruned,value,bound\n");
}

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
    add_value(out, window_samples(frame->window).visits, true);
    add_value(out, window_samples(frame->window).wins, true);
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

void csv_frame(const Replay *replay, Buffer *out) {
    Buffer path = {0};
    buffer_printf(out, "%u,%s", replay->number, EVENT_NAMES[replay->frame.event]);
    for (size_t i = 1; i <= replay->depth; i++)
        buffer_printf(&path, "%s%s", i > 1 ? "/" : "",
                      last_move_name(replay->game, &replay->path[i]).text);
    add_text(out, buffer_text(&path));
    (trace_is_sampled(replay->trace) ? add_samples : add_window_and_scores)(replay, out);
    buffer_add(out, "\n");
    RELEASE(path);
}
