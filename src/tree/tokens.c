#include "tokens.h"

#include "number.h"
#include "plyscope/base/utf8.h"

#include <ctype.h>
#include <string.h>

static uint32_t take(const char **at) {
    return plain_character(utf8_next(at));
}

static uint32_t look(const char *at) {
    return take(&at);
}

static bool one_of(uint32_t character, const char *set) {
    return character && character < 0x80 && strchr(set, (int)character);
}

static bool is_blank(uint32_t character) {
    return character && character <= ' ';
}

static bool is_bullet(uint32_t character) {
    const bool box_drawing = character >= 0x2500 && character <= 0x257F;
    return box_drawing || character == 0x2022 || character == 0x2023 || character == 0x25E6 ||
           character == 0x25AA || character == 0x00B7 || character == 0x30FB ||
           character == 0xF0B7 || character == '|';
}

/* In Lisp a semicolon starts a comment; elsewhere it separates. */
static bool starts_lisp_comment(const Lexer *lexer, const char *at, Token token) {
    const char *rest = at + strspn(at, "; ");
    if (token.starts_line || (lexer->depth == 0 && token.spaced && lexer->token.mark == ')'))
        return isalpha((unsigned char)*rest) || (unsigned char)*rest >= 0x80 ||
               lexer->outermost == '(';
    if (lexer->depth == 0 || lexer->outermost != '(' ||
        !(token.spaced || isalpha((unsigned char)*rest)))
        return false;
    int balance = 0;
    for (const char *scan = at; *scan && scan < at + 400; scan++) {
        balance += (*scan == '(') - (*scan == ')');
        if (*scan == '\n' || balance < 0)
            return balance == 0;
    }
    return false;
}

static bool starts_line_comment(const Lexer *lexer, const char *at, Token token) {
    switch (*at) {
    case '#':
        return at[1] != '(';
    case '/':
        return at[1] == '/';
    case '%':
        return token.spaced || token.starts_line;
    case '`':
        return starts_with(at, "```");
    case '-':
        return lexer->depth > 0 && starts_with(at, "-- ");
    case ';':
        return starts_lisp_comment(lexer, at, token);
    default:
        return look(at) == '#';
    }
}

static const char *skip_blanks(const Lexer *lexer, const char *at, Token *token) {
    for (;; token->spaced = true) {
        const char *close = starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
        if (close)
            at = close + 2;
        else if (is_blank(look(at)))
            token->starts_line |= take(&at) == '\n';
        else if (starts_line_comment(lexer, at, *token))
            at += strcspn(at, "\n");
        else
            return at;
    }
}

/* A typewriter quote ends only at its like, so typographic ones may stand inside. */
static const char *string_end(const char *at) {
    const uint32_t opener = utf8_next(&at);
    for (uint32_t character; (character = utf8_next(&at)) && character != '\n';) {
        if (character == '\\' && *at != '\n')
            utf8_next(&at);
        else if (opener < 0x80 ? character == opener
                               : plain_character(character) == plain_character(opener))
            return at;
    }
    return NULL;
}

static const char *arrow_end(const char *at) {
    const uint32_t first = take(&at);
    if (first == 0x2192)
        return at;
    return (first == '-' || first == '=') && take(&at) == '>' ? at : NULL;
}

static const char *word_end(const char *at) {
    do
        take(&at);
    while (*at && !is_blank(look(at)) && !one_of(look(at), "[](){},;:=\"#|") && !arrow_end(at) &&
           !starts_with(at, "//") && !starts_with(at, "/*"));
    return at;
}

/* Python's float('inf') is one number. */
static const char *float_call_end(const char *word, const char *end) {
    if (end - word < 5 || end - word > 8 || !starts_with(end - 5, "float("))
        return NULL;
    const char *close = one_of(look(end + 1), "'\"") ? string_end(end + 1) : NULL;
    return close && *close == ')' ? close + 1 : NULL;
}

static TokenKind scan_word(const char *start, const char **end) {
    *end = word_end(start);
    const char *call = float_call_end(start, *end);
    if (call)
        *end = call;
    Odds number;
    if (scan_number(start, (size_t)(*end - start), &number) != NUMBER_NONE)
        return TOKEN_NUMBER;
    const char *second = start;
    if (take(&second) == '-' && second == *end)
        return TOKEN_DASH;
    return start + strspn(start, "-+*`\\") >= *end ? TOKEN_BULLET : TOKEN_WORD;
}

static TokenKind scan_token(const char *start, const char **end) {
    static const struct {
        const char *marks;
        TokenKind kind;
    } punctuation[] = {{"[({", TOKEN_OPEN},    {"])}", TOKEN_CLOSE}, {",", TOKEN_COMMA},
                       {";", TOKEN_SEMICOLON}, {":", TOKEN_COLON},   {"=", TOKEN_EQUALS}};
    *end = start;
    const uint32_t first = take(end);
    const char *arrow = arrow_end(start);
    if (!first)
        return TOKEN_END;
    if (arrow || starts_with(start, ":=") || starts_with(start, "<-")) {
        *end = arrow ? arrow : start + 2;
        return arrow ? TOKEN_ARROW : TOKEN_EQUALS;
    }
    for (size_t i = 0; i < COUNT_OF(punctuation); i++)
        if (one_of(first, punctuation[i].marks))
            return punctuation[i].kind;
    if (one_of(first, "'\"")) {
        const char *close = string_end(start);
        *end = close ? close : *end;
        return close ? TOKEN_STRING : TOKEN_UNCLOSED;
    }
    if (starts_with(start, "/*"))
        return TOKEN_UNCLOSED;
    return is_bullet(first) ? TOKEN_BULLET : scan_word(start, end);
}

/* Lisp's '( and #( are plain brackets, unless the quote opens a label such as '(a)'. */
static const char *skip_list_prefix(const Lexer *lexer, const char *at) {
    const char *next = at;
    const uint32_t first = take(&next);
    const bool quotes =
        one_of(first, "'`") &&
        (lexer->depth == 0 || lexer->token.kind == TOKEN_WORD || lexer->token.kind == TOKEN_CLOSE);
    return (quotes || first == '#') && look(next) == '(' ? next : at;
}

void lexer_advance(Lexer *lexer) {
    const char *at = lexer->text + lexer->token.start + lexer->token.length;
    Token token = {.starts_line = at == lexer->text};
    lexer->depth -= lexer->token.kind == TOKEN_CLOSE && lexer->depth > 0;
    const char *start = skip_list_prefix(lexer, skip_blanks(lexer, at, &token));
    const char *end = start;
    token.kind = (uint8_t)scan_token(start, &end);
    token.start = (uint32_t)(start - lexer->text);
    token.length = (uint32_t)(end - start);
    token.mark = (char)(look(start) < 0x80 ? look(start) : '?');
    if (token.kind == TOKEN_OPEN && lexer->depth++ == 0)
        lexer->outermost = token.mark;
    lexer->token = token;
}

Lexer lexer_start(const char *text) {
    Lexer lexer = {.text = text};
    lexer_advance(&lexer);
    return lexer;
}

Token lexer_peek(const Lexer *lexer) {
    Lexer ahead = *lexer;
    lexer_advance(&ahead);
    return ahead.token;
}

Phrase token_source(const char *text, Token token) {
    return excerpt(text + token.start, token.length);
}

static bool unescape_code(const char **at, const char *end, uint32_t *character) {
    if (end - *at < 6 || !starts_with(*at, "\\u") ||
        strspn(phrase("%.4s", *at + 2).text, "0123456789abcdefABCDEF") < 4)
        return false;
    *character = (uint32_t)strtoul(phrase("%.4s", *at + 2).text, NULL, 16);
    *at += 6;
    return true;
}

static uint32_t unescape(const char **at, const char *end) {
    uint32_t character = 0;
    uint32_t low = 0;
    if (!unescape_code(at, end, &character)) {
        *at += **at == '\\' && one_of((unsigned char)(*at)[1], "\\'\"");
        return utf8_next(at);
    }
    if (character >> 10 == 0x36 && unescape_code(at, end, &low) && low >> 10 == 0x37)
        return 0x10000 + ((character & 0x3FF) << 10) + (low & 0x3FF);
    return character == 0 || character >> 11 == 0x1B ? '?' : character;
}

Sentence token_label(const char *text, Token token) {
    const char *at = text + token.start;
    if (token.kind != TOKEN_STRING)
        return sentence("%.*s", (int)token.length, at);
    const char *end = at + utf8_previous(at, token.length);
    Buffer characters = {0};
    for (utf8_next(&at); at < end && characters.count < sizeof(Sentence);)
        utf8_append(&characters, unescape(&at, end));
    const Sentence label = sentence("%s", buffer_text(&characters));
    RELEASE(characters);
    return label;
}

bool token_among(const char *text, Token token, const char *const *words) {
    if (!token_is_name(token) || token.length > 40)
        return false;
    const Sentence label = token_label(text, token);
    char plain[41] = "";
    size_t length = 0;
    for (const char *at = label.text; *at; length++) {
        const uint32_t character = take(&at);
        plain[length] = (char)(character < 0x80 ? character : '?');
    }
    return name_index(words, plain) >= 0;
}

Side token_side(const char *text, Token token) {
    static const char *const words[][7] = {
        [SIDE_MAX] = {"max", "math.max", "maxnode", "maximum", NULL},
        [SIDE_MIN] = {"min", "math.min", "minnode", "minimum", NULL},
        [SIDE_CHANCE] = {"chance", "chancenode", "expect", "exp", "avg", "average", NULL},
    };
    for (size_t side = 0; side < COUNT_OF(words); side++)
        if (token_among(text, token, words[side]))
            return (Side)side;
    return SIDE_UNSTATED;
}

static NumberKind token_number(const char *text, Token token, Odds *number) {
    if (token.kind == TOKEN_NUMBER)
        return scan_number(text + token.start, token.length, number);
    if (token.kind != TOKEN_STRING)
        return NUMBER_NONE;
    const Sentence inside = token_label(text, token);
    return scan_number(inside.text, strlen(inside.text), number);
}

bool token_is_numeric(const char *text, Token token) {
    Odds number;
    return token.kind == TOKEN_NUMBER || token_number(text, token, &number) != NUMBER_NONE;
}

bool token_value(const char *text, Token token, Value *value, Error *error) {
    Odds number = {0, 1};
    const NumberKind kind = token_number(text, token, &number);
    *value = number.share / number.out_of;
    if (kind == NUMBER_GOOD)
        return true;
    explain_number(kind, token_source(text, token).text, error);
    error_at(error, text, token);
    return false;
}

bool token_odds(const char *text, Token token, Odds *odds, Error *error) {
    if (parse_odds(token_label(text, token).text, odds, error))
        return true;
    error_at(error, text, token);
    return false;
}

void error_at(Error *error, const char *text, Token token) {
    size_t line = 1;
    size_t column = 1;
    for (const char *at = text; at < text + token.start;) {
        const bool ends_line = utf8_next(&at) == '\n';
        line += ends_line;
        column = ends_line ? 1 : column + 1;
    }
    error_prefix(error, "line %zu, column %zu", line, column);
}
