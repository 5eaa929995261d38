/* Tells the notations apart. */
#include "preamble.h"
#include "readers.h"

#include <string.h>

typedef struct {
    bool nests; /* a list inside a list, or over several lines */
    bool has_list;
    bool names_children; /* a line such as `a: b c` */
    bool indents;
    bool opens_with_name;
} Looks;

static Looks look_over(const char *text) {
    Lexer lexer = lexer_start(text);
    const size_t top = token_indent(text, lexer.token);
    const Token first = lexer.token;
    const bool numbered = first.kind == TOKEN_NUMBER && text[first.start + first.length - 1] == '.';
    Looks looks = {
        .opens_with_name = numbered || (first.kind != TOKEN_NUMBER && first.kind != TOKEN_OPEN),
        .has_list = first.kind == TOKEN_STRING && lexer_peek(&lexer).kind == TOKEN_EQUALS,
    };
    bool joined = false;
    for (Token previous = {0}; lexer.token.kind != TOKEN_END && !looks.nests;
         previous = lexer.token, lexer_advance(&lexer)) {
        const Token token = lexer.token;
        const bool opens = token.kind == TOKEN_OPEN;
        const bool continues =
            token.starts_line && (lexer.depth > opens || (opens && token_is_joint(previous)));
        looks.nests = lexer.depth > 1 || continues;
        looks.has_list |= opens && (token.mark != '(' || !token_is_name(previous) ||
                                    !token.spaced || token_side(text, previous) != SIDE_UNSTATED);
        if (token.starts_line)
            looks.indents |=
                token_indent(text, token) > top || (token.kind == TOKEN_BULLET && token.length > 1);
        joined =
            (joined && !token.starts_line) || (token_is_joint(token) && token_is_name(previous));
        looks.names_children |= joined && token_is_name(token) && !token_is_numeric(text, token) &&
                                token_side(text, token) == SIDE_UNSTATED &&
                                (token.mark < '0' || token.mark > '9');
    }
    return looks;
}

/* `body` is the text without its preamble; flat leaves make use of their headings. */
static bool read_by_looks(const char *text, const char *body, const TreeHints *hints, Tree *tree,
                          Error *error) {
    const Looks looks = hints->branching.count ? (Looks){0} : look_over(body);
    if (looks.indents && looks.opens_with_name && !looks.nests && !looks.names_children)
        return read_outline(body, &hints->sides, tree, error);
    if (looks.nests || looks.has_list || looks.names_children)
        return read_bracketed(body, tree, error);
    return read_flat(text, &hints->branching, tree, error);
}

static bool read_text(const char *text, const TreeHints *hints, Tree *tree, Error *error) {
    if (strlen(text) > TREE_MAX_BYTES)
        return FAIL(error, "the text is larger than the limit of %d MB", TREE_MAX_BYTES >> 20);
    if (lexer_start(text).token.kind == TOKEN_END)
        return FAIL(error, "the input is empty; expected a tree such as [[3, 12], [2, 4]]");
    const Preamble preamble = find_preamble(text);
    char *body = preamble.length ? without_preamble(text, preamble) : NULL;
    const bool good = read_by_looks(text, body ? body : text, hints, tree, error);
    free(body);
    return good && state_root(tree, preamble.root, error);
}

Tree *tree_read(const char *text, const TreeHints *hints, Error *error) {
    static const TreeHints none = {.root = SIDE_UNSTATED};
    hints = hints ? hints : &none;
    Tree *tree = tree_new();
    if (read_text(text, hints, tree, error) && tree_finish(tree, hints->root, &hints->sides, error))
        return tree;
    tree_release(tree);
    return NULL;
}
