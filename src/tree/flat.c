/* The leaves alone, in a row, a column or a table, with the shape given apart. */
#include "commas.h"
#include "readers.h"

#include <string.h>

typedef struct {
    Token number, label;
    Value value;
} Leaf;

typedef struct {
    Lexer lexer;
    ARRAY(Leaf) leaves;
    CommaWatch commas;
    size_t rows, numbered_rows;
    size_t first_row;    /* how many numbers it has */
    bool says_numbering; /* the first heading is "leaf", "no." or the like, or is left empty */
    Tree *tree;
    Error *error;
} Flat;

#define REFUSE(flat, token, ...) FAIL_AT((flat)->error, (flat)->lexer.text, token, __VA_ARGS__)

static bool is_cell_edge(const char *text, Token token) {
    return token_is_separator(token) || token_is_joint(token) || token.kind == TOKEN_BULLET ||
           token.kind == TOKEN_OPEN || (token.start > 0 && text[token.start - 1] == '\t');
}

/* Moves past words that open the line: a row's heading, or a whole title. Returns the heading. */
static Token skip_heading(Flat *flat) {
    const char *text = flat->lexer.text;
    const Token first = flat->lexer.token;
    if (!token_is_name(first) || token_is_numeric(text, first) ||
        (first.mark >= '0' && first.mark <= '9') ||
        (first.mark == '"' && strchr("-0123456789", text[first.start + 1])))
        return (Token){0};
    Lexer scan = flat->lexer;
    Lexer after_words = scan;
    size_t numbers = 0;
    bool edged = false;
    do {
        const Token token = scan.token;
        const bool wordy =
            (token_is_name(token) && !token_is_numeric(text, token)) || token.kind == TOKEN_EQUALS;
        edged = (edged && !wordy) || (numbers == 0 && is_cell_edge(text, token)) ||
                token.kind == TOKEN_EQUALS;
        numbers = wordy ? 0 : numbers + token_is_numeric(text, token);
        lexer_advance(&scan);
        after_words =
            wordy && (flat->leaves.count == 0 || token.start == first.start) ? scan : after_words;
    } while (line_goes_on(scan.token));
    const bool is_title = numbers == 0 || (numbers == 1 && !edged);
    if (is_title && flat->leaves.count && numbers == 0)
        return (Token){0};
    flat->lexer = is_title && !flat->leaves.count ? scan : after_words;
    return first;
}

static bool read_cell(Flat *flat) {
    const char *text = flat->lexer.text;
    const Token token = flat->lexer.token;
    Leaf leaf = {.number = token};
    commas_see(&flat->commas, text, token);
    if (token.kind == TOKEN_OPEN && flat->lexer.depth > 1)
        return REFUSE(flat, token,
                      "these brackets already give the tree its shape; leave out --branching");
    if (token.kind == TOKEN_DASH)
        return REFUSE(flat, token,
                      "this dash is ambiguous: a bullet or a minus sign? Remove it, or join it to "
                      "its number");
    if (token.kind != TOKEN_NUMBER && token.kind != TOKEN_UNCLOSED && !token_is_name(token))
        return true;
    if (token.kind == TOKEN_STRING && !token_label(text, token).text[0])
        return true;
    if (flat->leaves.count == TREE_MAX_LEAVES)
        return REFUSE(flat, token, "the tree has more than the limit of %s leaves",
                      count_text(TREE_MAX_LEAVES).text);
    if (!token_value(text, token, &leaf.value, flat->error))
        return false;
    PUSH(flat->leaves, leaf);
    return true;
}

static bool read_row(Flat *flat) {
    static const char *const numberings[] = {"leaf", "index",    "no",   "id", "number",
                                             "node", "position", "番号", "葉", "序号",
                                             "编号", "叶",       NULL};
    const size_t before = flat->leaves.count;
    const Token first_cell = flat->lexer.token;
    while ((token_is_separator(flat->lexer.token) || flat->lexer.token.kind == TOKEN_BULLET) &&
           line_goes_on(lexer_peek(&flat->lexer)) && !before)
        lexer_advance(&flat->lexer);
    const Token heading = skip_heading(flat);
    if (!before && heading.length)
        flat->says_numbering =
            token_is_separator(first_cell) || word_mentions(flat->lexer.text, heading, numberings);
    for (bool first = !heading.length; first || line_goes_on(flat->lexer.token); first = false) {
        if (!read_cell(flat))
            return false;
        lexer_advance(&flat->lexer);
    }
    const size_t added = flat->leaves.count - before;
    if (added == 1)
        LAST(flat->leaves).label = heading;
    if (added == 2 &&
        flat->leaves.items[before].value == flat->leaves.items[0].value + (Value)flat->rows &&
        (flat->leaves.items[0].value == 0 || flat->leaves.items[0].value == 1))
        flat->numbered_rows++;
    flat->first_row = before ? flat->first_row : added;
    flat->rows += added > 0;
    return true;
}

/* Whether the first of two rows counts 1, 2, 3… and the second does not carry on from it. */
static bool counts_along_top(const Flat *flat) {
    const Leaf *leaves = flat->leaves.items;
    const size_t width = flat->first_row;
    if (flat->rows != 2 || width < 3 || flat->leaves.count != 2 * width ||
        (leaves[0].value != 0 && leaves[0].value != 1))
        return false;
    size_t counted = 1;
    while (counted < 2 * width && leaves[counted].value == leaves[0].value + (Value)counted)
        counted++;
    return counted >= width && counted < 2 * width;
}

static bool fills(const Levels *branching, size_t leaves) {
    uint64_t product = 1;
    for (size_t depth = 0; depth < TREE_MAX_DEPTH && branching->count && product <= leaves;
         depth++) {
        product *= branching->items[depth % branching->count];
        if (product == leaves && depth + 1 >= branching->count)
            return true;
    }
    return false;
}

/* A spreadsheet often numbers its leaves, down the side or along the top. */
static bool drop_numbering(Flat *flat, const Levels *branching) {
    const bool down = flat->rows > 2 && flat->numbered_rows == flat->rows;
    const size_t half = flat->leaves.count / 2;
    if (!down && !counts_along_top(flat))
        return true;
    if (!flat->says_numbering && fills(branching, 2 * half) && !fills(branching, half))
        return true;
    if (!flat->says_numbering && down)
        return REFUSE(flat, flat->leaves.items[0].number,
                      "the first column is ambiguous: row numbers or leaves? Remove it, or put all "
                      "the leaves in one row");
    if (!flat->says_numbering)
        return REFUSE(flat, flat->leaves.items[0].number,
                      "the first row is ambiguous: column numbers or leaves? Remove it, or put all "
                      "the leaves in one row");
    for (size_t i = 0; i < half; i++)
        flat->leaves.items[i] = flat->leaves.items[down ? 2 * i + 1 : half + i];
    flat->leaves.count = half;
    flat->commas = down ? (CommaWatch){0} : flat->commas;
    return true;
}

static bool read_leaves(Flat *flat, const Levels *branching) {
    while (flat->lexer.token.kind != TOKEN_END)
        if (!read_row(flat))
            return false;
    if (!drop_numbering(flat, branching))
        return false;
    if (!flat->leaves.count) {
        const Token first = lexer_start(flat->lexer.text).token;
        return REFUSE(flat, first,
                      "found “%s” and no scores; expected a tree such as [[3, 12], [2, 4]]",
                      token_source(flat->lexer.text, first).text);
    }
    return commas_are_clear(&flat->commas, flat->lexer.text, flat->error);
}

static size_t likely_branching(size_t leaves) {
    for (size_t width = 2; width * width <= leaves; width++) {
        size_t product = width;
        while (product < leaves)
            product *= width;
        if (product == leaves)
            return width;
    }
    return leaves;
}

static bool ask_for_branching(Flat *flat) {
    const size_t count = flat->leaves.count;
    const size_t width = likely_branching(count);
    size_t factor = 2;
    while (count % factor)
        factor++;
    const Phrase shape = width < count || factor == count
                             ? phrase("%zu", width)
                             : phrase("%zu,%zu", factor, count / factor);
    return REFUSE(
        flat, flat->leaves.items[0].number,
        "a flat list of %zu leaves needs --branching to give it a shape; try --branching %s", count,
        shape.text);
}

static bool find_depth(Flat *flat, const Levels *branching, size_t *depth) {
    uint64_t leaves = 1;
    uint64_t fewer = 0;
    for (*depth = 0; *depth < TREE_MAX_DEPTH && leaves <= TREE_MAX_LEAVES &&
                     (leaves < flat->leaves.count || *depth < branching->count);
         ++*depth) {
        fewer = *depth >= branching->count ? leaves : 0;
        leaves *= branching->items[*depth % branching->count];
    }
    if (leaves == flat->leaves.count)
        return true;
    if (fewer && fewer != leaves)
        return REFUSE(flat, flat->leaves.items[0].number,
                      "there are %s leaves, but that --branching needs %s or %s",
                      count_text(flat->leaves.count).text, count_text(fewer).text,
                      count_text(leaves).text);
    return REFUSE(flat, flat->leaves.items[0].number,
                  "there are %s leaves, but that --branching needs %s",
                  count_text(flat->leaves.count).text, count_text(leaves).text);
}

static bool grow(Flat *flat, const Levels *branching, size_t level, size_t depth, uint32_t parent) {
    TreeNode node = {.parent = parent, .side = SIDE_UNSTATED};
    const uint32_t index = (uint32_t)flat->tree->nodes.count;
    if (level == depth) {
        const Leaf *leaf = &flat->leaves.items[flat->rows++];
        node.value = leaf->value;
        return tree_add(flat->tree, node,
                        leaf->label.length ? token_label(flat->lexer.text, leaf->label).text : "",
                        flat->error);
    }
    bool good = tree_add(flat->tree, node, "", flat->error);
    for (uint32_t i = 0; good && i < branching->items[level % branching->count]; i++)
        good = grow(flat, branching, level + 1, depth, index);
    return good;
}

bool read_flat(const char *text, const Levels *branching, Tree *tree, Error *error) {
    Flat flat = {.lexer = lexer_start(text), .tree = tree, .error = error};
    size_t depth = 0;
    bool good = read_leaves(&flat, branching);
    if (good && branching->count)
        good = find_depth(&flat, branching, &depth);
    else if (good && flat.leaves.count > 1)
        good = ask_for_branching(&flat);
    flat.rows = 0;
    good = good && grow(&flat, branching, 0, depth, 0);
    RELEASE(flat.leaves);
    return good;
}
