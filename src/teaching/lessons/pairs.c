/* Writes and reads a link's name=value pairs, with their percent-encoding. */
#include "plyscope/teaching/lessons/pairs.h"

#include "plyscope/base/utf8.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HEXADECIMAL = 16 };

#define NEVER_ENCODED "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~,/:"

static void add_encoded(Buffer *link, unsigned char byte) {
    static const char digits[] = "0123456789ABCDEF";
    const char code[] = {'%', digits[byte / HEXADECIMAL], digits[byte % HEXADECIMAL]};
    buffer_append(link, code, sizeof code);
}

void add_pair(Buffer *link, const char *name, const char *value) {
    if (link->count)
        buffer_add(link, "&");
    buffer_add(link, name);
    if (!value)
        return;
    buffer_add(link, "=");
    /* A lesson's pictures make a value of megabytes, so plain stretches are copied whole. */
    while (*value) {
        const size_t plain = strspn(value, NEVER_ENCODED);
        buffer_append(link, value, plain);
        value += plain;
        if (*value)
            add_encoded(link, (unsigned char)*value++);
    }
}

/* Decodes each %XX; NULL if the result is not UTF-8 text. A + is left alone, and so is a % without
   two hex digits, as in "50%" typed by hand. */
static char *decoded(const char *text, size_t length, Texts *texts, Error *error) {
    Buffer bytes = {0};
    for (const char *at = text; at < text + length; at++) {
        const char *percent = memchr(at, '%', (size_t)(text + length - at));
        const char *plain_end = percent ? percent : text + length;
        buffer_append(&bytes, at, (size_t)(plain_end - at));
        if (!percent)
            break;
        at = percent;
        char byte = *at;
        if (byte == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, HEXADECIMAL);
            at += 2;
        }
        buffer_append(&bytes, &byte, 1);
    }
    char *repaired = copy_string(buffer_text(&bytes));
    utf8_repair(repaired);
    const bool is_text =
        strlen(repaired) == bytes.count && same_text(repaired, buffer_text(&bytes));
    PUSH(*texts, repaired);
    if (!is_text)
        error_set(error, FAULT_INPUT, "“%s” is not text; the link may have been cut short",
                  excerpt(text, length).text);
    RELEASE(bytes);
    return is_text ? repaired : NULL;
}

static void make_lower_case(char *text) {
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text = (char)(*text - 'A' + 'a');
}

static bool read_pair(const char *text, Pair *pair, Texts *texts, Error *error) {
    const size_t name_length = strcspn(text, "=&");
    char *name = decoded(text, name_length, texts, error);
    if (!name)
        return false;
    make_lower_case(name);
    *pair = (Pair){name, NULL};
    if (text[name_length] != '=')
        return true;
    const char *value = text + name_length + 1;
    pair->value = decoded(value, strcspn(value, "&"), texts, error);
    return pair->value != NULL;
}

bool read_pairs(const char *link, Pairs *pairs, Texts *texts, Error *error) {
    link += strspn(link, "&");
    while (*link) {
        Pair pair;
        if (!read_pair(link, &pair, texts, error))
            return false;
        PUSH(*pairs, pair);
        link += strcspn(link, "&");
        link += strspn(link, "&");
    }
    return true;
}

const Pair *find_pair(const Pairs *pairs, const char *name) {
    for (size_t i = pairs->count; i-- > 0;)
        if (same_text(pairs->items[i].name, name))
            return &pairs->items[i];
    return NULL;
}

bool is_pair_named(Pair pair, const char *name) {
    return pair.value && same_text(pair.name, name);
}

const char *pair_value(const Pairs *pairs, const char *name) {
    const Pair *pair = find_pair(pairs, name);
    if (!pair)
        return NULL;
    return text_or_empty(pair->value);
}

void add_numbers(Buffer *link, const char *name, const double *numbers, size_t count) {
    add_pair(link, name, "");
    for (size_t i = 0; i < count; i++)
        buffer_printf(link, "%s%.17g", i ? "," : "", numbers[i]);
}

double take_number(const char **list) {
    const double number = strtod(*list, NULL);
    *list += strcspn(*list, ",");
    if (**list)
        (*list)++;
    return isfinite(number) ? number : 0;
}

bool take_switch(const char **list) {
    return take_number(list) != 0;
}

uint64_t take_whole(const char **list, uint64_t most) {
    const double number = take_number(list);
    return (uint64_t)CLAMPED(number, 0, (double)most);
}

void add_hash_pair(Buffer *pairs, const char *name, uint64_t hash) {
    add_pair(pairs, name, phrase("%" PRIx64, hash).text);
}

uint64_t hash_in(const Pairs *pairs, const char *name) {
    const char *value = pair_value(pairs, name);
    return value ? strtoull(value, NULL, HEXADECIMAL) : 0;
}
