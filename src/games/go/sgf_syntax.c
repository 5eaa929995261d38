/* SGF's brackets and properties. */
#include "sgf_syntax.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t\r\n\v\f"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

typedef struct {
    const char *at;
    size_t line;
} Scanner;

static bool opens_game(const char *at) {
    if (*at != '(' || at[1 + strspn(at + 1, BLANKS)] != ';')
        return false;
    at += 1 + strspn(at + 1, BLANKS ";(");
    const size_t name = strspn(at, LETTERS);
    return (*at == ')' && !at[strspn(at, BLANKS ")")]) ||
           (isupper((unsigned char)*at) && at[name + strspn(at + name, BLANKS)] == '[');
}

/* Some publishers leave out the first semicolon. Unlike `(A[0]`, a record goes on to a move. */
static bool opens_game_loosely(const char *at) {
    const char *name = *at == '(' ? at + 1 + strspn(at + 1, BLANKS) : "";
    return isupper((unsigned char)name[0]) && isupper((unsigned char)name[1]) && name[2] == '[';
}

/* Mail headers and the like may come first. */
static const char *find_game(const char *text) {
    const char *first = text + strspn(text, BLANKS);
    if (opens_game_loosely(first) &&
        (strstr(first, ";B[") || strstr(first, ";W[") || strstr(first, "AB[")))
        return first;
    for (size_t i = 0; text[i] && i < 4096; i++)
        if (opens_game(text + i))
            return text + i;
    return NULL;
}

Fit fits_sgf(const char *text) {
    return find_game(text) && !strstr(text, "GM[Othello]") ? FITS_SURELY : FITS_NOT;
}

static void skip_blanks(Scanner *scanner) {
    for (; *scanner->at && strchr(BLANKS, *scanner->at); scanner->at++)
        scanner->line += *scanner->at == '\n';
}

static bool read_value(Scanner *scanner, Property *property, Error *error) {
    size_t length = 0;
    property->line = scanner->line;
    for (scanner->at++; *scanner->at != ']'; scanner->at++) {
        scanner->at += *scanner->at == '\\';
        if (!*scanner->at)
            return FAIL(error,
                        "line %zu: the value of %s is never closed; the file may be cut short",
                        property->line, property->name);
        scanner->line += *scanner->at == '\n';
        if (length + 1 < sizeof property->value && !strchr(BLANKS, *scanner->at))
            property->value[length++] = *scanner->at;
    }
    property->value[length] = '\0';
    scanner->at++;
    return true;
}

/* Old files spell names out, as in AddBlack; only the capitals count. */
static bool read_property(Scanner *scanner, size_t node, Properties *properties, Error *error) {
    Property property = {.node = node};
    size_t capitals = 0;
    const char *name = scanner->at;
    for (; *scanner->at && strchr(LETTERS, *scanner->at); scanner->at++)
        if (isupper((unsigned char)*scanner->at) && capitals++ < 2)
            property.name[capitals - 1] = *scanner->at;
    skip_blanks(scanner);
    if (*scanner->at != '[' || scanner->at == name)
        return FAIL(error, "line %zu: found “%s”; expected a property such as B[dd]", scanner->line,
                    excerpt(name, strcspn(name, "\r\n")).text);
    for (; *scanner->at == '['; skip_blanks(scanner)) {
        if (!read_value(scanner, &property, error))
            return false;
        if (capitals <= 2)
            PUSH(*properties, property);
    }
    return true;
}

/* The main line takes the first branch every time, so it ends at the first closing bracket. */
static bool read_main_line(Scanner *scanner, Properties *properties, Error *error) {
    for (size_t node = 0; *scanner->at != ')'; skip_blanks(scanner)) {
        if (!*scanner->at)
            return FAIL(error,
                        "line %zu: the record has no closing bracket; the file may be cut short",
                        scanner->line);
        if (*scanner->at == '(' || *scanner->at == ';')
            node += *scanner->at++ == ';';
        else if (!read_property(scanner, node, properties, error))
            return false;
    }
    return true;
}

/* Only the game that is opened need be sound. */
static void pass_game(Scanner *scanner) {
    Property unused = {0};
    Error ignored;
    size_t depth = 0;
    while (*scanner->at) {
        const char mark = *scanner->at;
        if (mark == '[') {
            read_value(scanner, &unused, &ignored);
            continue;
        }
        scanner->at++;
        scanner->line += mark == '\n';
        depth += mark == '(';
        if (mark == ')' && --depth == 0)
            return;
    }
}

bool sgf_main_line(const char *text, size_t pick, Properties *properties, size_t *games,
                   Error *error) {
    const char *first = find_game(text);
    if (!first)
        return FAIL(error, "the file holds no SGF record");
    Scanner scanner = {first, line_number_at(text, first)};
    for (*games = 0; *scanner.at;) {
        if (!opens_game(scanner.at) && !opens_game_loosely(scanner.at)) {
            scanner.line += *scanner.at++ == '\n';
            continue;
        }
        if (++*games == pick &&
            !read_main_line(&(Scanner){scanner.at, scanner.line}, properties, error))
            return false;
        pass_game(&scanner);
    }
    return true;
}
