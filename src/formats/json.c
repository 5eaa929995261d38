/* Appends texts, numbers, lines of moves and counts to a buffer as JSON. */
#include "plyscope/formats/json.h"

#include "plyscope/base/utf8.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

static bool is_plain(unsigned char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

static bool needs_escapes(const char *text) {
    for (; *text; text++)
        if (!is_plain((unsigned char)*text))
            return true;
    return false;
}

void json_add_text(Buffer *json, const char *text) {
    if (!needs_escapes(text)) {
        buffer_add(json, "\"");
        buffer_add(json, text);
        buffer_add(json, "\"");
        return;
    }
    char *valid = copy_string(text);
    utf8_repair(valid);
    json_t *string = json_string(valid);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    if (!quoted)
        out_of_memory();
    buffer_add(json, quoted);
    free(quoted);
    json_decref(string);
    free(valid);
}

void json_add_text_or_null(Buffer *json, const char *text) {
    if (*text)
        json_add_text(json, text);
    else
        buffer_add(json, "null");
}

const char *json_bool_text(bool value) {
    return value ? "true" : "false";
}

void json_add_separator(Buffer *json, size_t index) {
    if (index > 0)
        buffer_add(json, ",");
}

void json_add_value(Buffer *json, Value value) {
    if (isinf(value))
        buffer_add(json, value > 0 ? "\"inf\"" : "\"-inf\"");
    else
        buffer_add(json, value_text(value).text);
}

void json_add_line(Buffer *json, const Game *game, const MoveLine *line) {
    State *states = game_follow(game, line->items, line->count);
    buffer_add(json, "[");
    for (size_t i = 0; i < line->count; i++) {
        json_add_separator(json, i);
        json_add_text(json, last_move_name(game, &states[i + 1]).text);
    }
    buffer_add(json, "]");
    free(states);
}

void json_add_counts(Buffer *json, const Counts *counts) {
    buffer_printf(json,
                  ",\"nodes\":%" PRIu64 ",\"leaves\":%" PRIu64 ",\"cutoffs\":%" PRIu64
                  ",\"frames\":%" PRIu64,
                  counts->nodes, counts->leaves, counts->cutoffs, counts->frames);
}

void json_add_tuple(Buffer *json, Tuple tuple) {
    buffer_add(json, "[");
    for (uint32_t i = 0; i < tuple.count; i++) {
        json_add_separator(json, i);
        json_add_value(json, tuple.parts[i]);
    }
    buffer_add(json, "]");
}

const char *field_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text_or_empty(text);
}
