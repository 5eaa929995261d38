#include "plyscope/base/utf8.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool is_surrogate(uint32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

uint32_t utf8_next(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const char *at = *text;
    const unsigned char lead = (unsigned char)*at;
    *text += lead != 0;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return UTF8_INVALID;
    const int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if (!is_continuation(at[i]))
            return UTF8_INVALID;
        character = character << 6 | ((unsigned char)at[i] & 0x3FU);
    }
    if (character < least[more] || character > 0x10FFFF || is_surrogate(character))
        return UTF8_INVALID;
    *text += more;
    return character;
}

size_t utf8_previous(const char *text, size_t offset) {
    while (offset > 0 && is_continuation(text[--offset]))
        continue;
    return offset;
}

bool is_among(uint32_t character, const char *set) {
    for (uint32_t member; (member = utf8_next(&set));)
        if (member == character)
            return true;
    return false;
}

size_t utf8_length(const char *text) {
    size_t length = 0;
    while (utf8_next(&text))
        length++;
    return length;
}

void utf8_append(Buffer *buffer, uint32_t character) {
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    const int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char bytes[4];
    for (int i = more; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(leads[more] | character);
    buffer_append(buffer, bytes, (size_t)more + 1);
}

bool is_ideographic(uint32_t character) {
    return (character >= 0x2E80 && character <= 0x9FFF) ||
           (character >= 0xF900 && character <= 0xFFEF) || character >= 0x20000;
}

void utf8_repair(char *text) {
    for (const char *at = text; *at;) {
        const char *start = at;
        if (utf8_next(&at) == UTF8_INVALID && at == start + 1)
            text[start - text] = '?';
    }
}

uint32_t plain_character(uint32_t character) {
    static const struct {
        uint32_t first, last;
        char plain;
    } kin[] = {
        {0x00A0, 0x00A0, ' '}, {0x00AB, 0x00AB, '"'},  {0x00BB, 0x00BB, '"'},
        {0x2000, 0x200B, ' '}, {0x2010, 0x2015, '-'},  {0x2018, 0x201B, '\''},
        {0x201C, 0x201F, '"'}, {0x2028, 0x2029, '\n'}, {0x202F, 0x202F, ' '},
        {0x2044, 0x2044, '/'}, {0x2212, 0x2212, '-'},  {0x3000, 0x3000, ' '},
        {0x3001, 0x3001, ','}, {0x300C, 0x300F, '"'},  {0x3010, 0x3010, '['},
        {0x3011, 0x3011, ']'}, {0xFE63, 0xFE63, '-'},  {0xFEFF, 0xFEFF, ' '},
        {0xFF64, 0xFF64, ','},
    };
    if (character < 0x80)
        return character;
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    for (size_t i = 0; i < COUNT_OF(kin); i++)
        if (character >= kin[i].first && character <= kin[i].last)
            return (uint32_t)kin[i].plain;
    return character;
}

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* Without a mark, UTF-16 shows itself by the zero bytes of its ASCII characters. */
static Encoding detect_encoding(const Buffer *bytes) {
    if (bytes->count < 2)
        return ENCODING_UTF8;
    if (memcmp(bytes->items, "\xFF\xFE", 2) == 0)
        return ENCODING_UTF16_LITTLE;
    if (memcmp(bytes->items, "\xFE\xFF", 2) == 0)
        return ENCODING_UTF16_BIG;
    const size_t sample = LESSER(bytes->count, 256);
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes->items[i] == 0;
    if (GREATER(zeros[0], zeros[1]) * 4 < sample)
        return ENCODING_UTF8;
    return zeros[1] > zeros[0] ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
}

static uint32_t utf16_unit(const char **at, const char *end, Encoding encoding) {
    if (end - *at < 2) {
        *at = end;
        return UTF8_INVALID;
    }
    const uint32_t first = (unsigned char)(*at)[0];
    const uint32_t second = (unsigned char)(*at)[1];
    *at += 2;
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_character(const char **at, const char *end, Encoding encoding) {
    if (encoding == ENCODING_UTF8)
        return utf8_next(at);
    const uint32_t high = utf16_unit(at, end, encoding);
    if (!is_surrogate(high))
        return high;
    const uint32_t low = utf16_unit(at, end, encoding);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return UTF8_INVALID;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

bool decode_text(Buffer *bytes, Error *error) {
    enum { DOS_END_OF_FILE = 0x1A };
    const Encoding encoding = detect_encoding(bytes);
    const char *at = buffer_text(bytes);
    const char *end = at + bytes->count;
    Buffer text = {0};
    size_t line = 1;
    size_t column = 1;
    for (uint32_t previous = 0, character = 0; at < end; previous = character) {
        character = next_character(&at, end, encoding);
        if (character == 0 || character == UTF8_INVALID) {
            RELEASE(text);
            return FAIL(
                error,
                "line %zu, column %zu: this is not UTF-8 or UTF-16 text; save the file as UTF-8",
                line, column);
        }
        if (character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE ||
            (character == '\n' && previous == '\r'))
            continue;
        const bool ends_line = character == '\r' || character == '\n';
        utf8_append(&text, ends_line ? '\n' : character);
        line += ends_line;
        column = ends_line ? 1 : column + 1;
    }
    RELEASE(*bytes);
    *bytes = text;
    return true;
}
