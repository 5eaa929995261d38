#include "formats.h"
#include "plyscope/game/tictactoe.h"
#include "plyscope/store/json.h"
#include "plyscope/store/trace_writer.h"

#include <inttypes.h>

static void add_key(Buffer *out, const char *key) {
    buffer_add(out, ",\"");
    buffer_add(out, key);
    buffer_add(out, "\":");
}

static void add_text(Buffer *out, const char *key, const char *text) {
    add_key(out, key);
    json_add_text(out, text);
}

static void add_value(Buffer *out, const char *key, Value value) {
    add_key(out, key);
    json_add_value(out, value);
}

static void add_switch(Buffer *out, const char *key, bool on) {
    add_key(out, key);
    buffer_add(out, on ? "true" : "false");
}

static void add_start(const Study *study, Buffer *out) {

    const Game *game = study->game;
    if (game->tree) {
        Buffer tree = {0};
        tree_write(game->tree, false, &tree);
        add_text(out, "tree", buffer_text(&tree));
        RELEASE(tree);
    } else {
        add_text(out, "position", game->rules->position_text(game, game->history).text);
    }
    Buffer moves = {0};
    game_history_text(game, 0, &moves);
    if (moves.count)
        add_text(out, "moves", moves.items);
    RELEASE(moves);
    if (game->rules == &TICTACTOE)
        add_text(out, "first", game->o_first ? "o" : "x");
    if (game->size) {
        add_value(out, "board", game->size);
        add_value(out, "komi", game->komi);
    }
    if (trace_is_sampled(study->trace)) {
        add_value(out, "iterations", (Value)study->trace->method.iterations);
        add_value(out, "explore", study->trace->method.explore);
    } else if (game->depth == DEPTH_TO_END)
        add_text(out, "depth", "end");
    else
        add_value(out, "depth", game->depth);
    add_text(out, "eval", game->rules->evals[game->eval]);
}

void jsonl_header(const Study *study, Buffer *out) {
    const Method *method = &study->trace->method;
    buffer_printf(out, "{\"format\":\"plyscope-trace\",\"version\":%d", TRACE_FORMAT_VERSION);
    add_text(out, "game", study->game->rules->name);
    add_text(out, "algo", ALGORITHM_NAMES[method->algorithm]);
    add_text(out, "view", algorithm_negates(method->algorithm) ? "mover" : "max");
    add_start(study, out);
    add_text(out, "returns", RETURNS_NAMES[method->returns]);
    add_switch(out, "strict", method->strict);
    add_text(out, "order", ORDER_NAMES[method->order]);
    add_switch(out, "table", method->table);
    add_switch(out, "symmetry", method->symmetry);
    add_switch(out, "deepen", method->deepen);
    const char *joint = ",\"lines\":[";
    for (const Pass *pass = study->trace->passes.items; pass <= trace_result(study->trace);
         pass++) {
        if (pass->settles || pass == trace_result(study->trace)) {
            buffer_add(out, joint);
            json_add_line(out, study->game, &pass->line);
            joint = ",";
        }
    }
    buffer_add(out, "]");
    if (method->table)
        add_value(out, "entries", (Value)study->trace->table_entries);
    buffer_printf(out, ",\"seed\":%" PRIu64 ",\"frames\":%" PRIu64 "}\n", method->seed,
                  study->trace->counts.frames);
}

static void add_pruned(const Replay *replay, Buffer *out) {
    add_key(out, "pruned");
    for (size_t i = 0; i < replay->pruned.count; i++) {
        buffer_add(out, i ? "," : "[");
        json_add_text(out, replay_move_name(replay, replay->pruned.items[i]).text);
    }
    buffer_add(out, replay->pruned.count ? "]" : "[]");
}

static void add_hit(const Replay *replay, Buffer *out) {
    const TableHit hit = trace_hit(replay->trace, replay->number);
    add_value(out, "value", replay->frame.value);
    add_text(out, "bound", BOUND_NAMES[replay->bound]);
    add_text(out, "effect", replay->frame.flags & TABLE_ANSWERED ? "answered" : "narrowed");
    add_value(out, "stored", hit.stored);
    if (hit.depth != DEPTH_TO_END)
        add_value(out, "depth", hit.depth);
}

static void add_start_details(const Replay *replay, Buffer *out) {
    if (replay->frame.flags)
        add_switch(out, replay->frame.flags & START_PROBE ? "probe" : "research", true);
    if (replay->depth == 0 && replay->trace->method.deepen)
        add_value(out, "depth", trace_pass_at(replay->trace, replay->number)->depth);
}

static void add_details(const Replay *replay, Buffer *out) {
    const Frame *frame = &replay->frame;
    if (frame->event == EVENT_START) {
        add_start_details(replay, out);
    } else if (frame->event == EVENT_SCORE) {
        add_text(out, "child", replay_move_name(replay, frame->move).text);
        add_value(out, "score", frame->value);
    } else if (frame_is_cutoff(frame)) {
        add_pruned(replay, out);
    } else if (frame->event == EVENT_UPDATE && frame->flags & UPDATE_RETRY) {
        add_switch(out, "retry", true);
    } else if (frame->event == EVENT_UPDATE && replay->path[replay->depth].side == SIDE_CHANCE) {
        add_value(out, "sum", frame->value);
    } else if (frame->event == EVENT_TABLE) {
        add_hit(replay, out);
    } else if (frame->event == EVENT_END) {
        add_value(out, "value", frame->value);
        add_text(out, "bound", BOUND_NAMES[replay->bound]);
    }
}

static void add_samples(const Replay *replay, Buffer *out) {
    const Frame *frame = &replay->frame;
    add_value(out, "visits", window_samples(frame->window).visits);
    add_value(out, "wins", window_samples(frame->window).wins);
    if (frame->event == EVENT_SELECT && frame->move != NO_MOVE)
        add_text(out, "child", replay_move_name(replay, frame->move).text);
    if (frame->event == EVENT_SIMULATE || frame->event == EVENT_BACKUP)
        add_value(out, "result", frame->value);
}

void jsonl_frame(const Replay *replay, Buffer *out) {
    buffer_add(out, "{\"frame\":");
    json_add_value(out, replay->number);
    add_text(out, "event", EVENT_NAMES[replay->frame.event]);
    buffer_add(out, ",\"path\":[");
    for (size_t i = 1; i <= replay->depth; i++) {
        buffer_add(out, i > 1 ? "," : "");
        json_add_text(out, last_move_name(replay->game, &replay->path[i]).text);
    }
    buffer_add(out, "]");
    if (trace_is_sampled(replay->trace)) {
        add_samples(replay, out);
    } else {
        add_value(out, "alpha", replay->frame.window.alpha);
        add_value(out, "beta", replay->frame.window.beta);
        add_details(replay, out);
    }
    buffer_add(out, "}\n");
}
