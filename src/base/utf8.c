#include "plyscope/base/utf8.h"
#include "plyscope/base/array.h"

#include <string.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

bool is_surrogate(uint32_t character) {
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

bool has_right_to_left(const char *text) {
    static const uint32_t blocks[][2] = {{0x590, 0x8FF},     {0x200F, 0x200F},  {0x202B, 0x202B},
                                         {0x202E, 0x202E},   {0xFB1D, 0xFDFF},  {0xFE70, 0xFEFC},
                                         {0x10800, 0x10FFF}, {0x1E800, 0x1EFFF}};
    for (uint32_t character; (character = utf8_next(&text));)
        for (size_t i = 0; i < COUNT_OF(blocks) && character >= blocks[i][0]; i++)
            if (character <= blocks[i][1])
                return true;
    return false;
}
