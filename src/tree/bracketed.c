/* Gives terms their meaning as nodes. */
#include "definitions.h"
#include "readers.h"

typedef struct {
    const Terms *terms;
    const char *text;
    Definitions definitions;
    Tree *tree;
    Error *error;
    /* A label that could be a mistyped number is trusted only if every list has a label. */
    Token doubtful_label;
    bool has_unlabelled_list;

} Reader;

/* What the terms around a node have said about it. */
typedef struct {
    uint32_t parent;
    Token label, weight;
    Side side;
} Facts;

#define REFUSE(reader, token, ...) FAIL_AT((reader)->error, (reader)->text, token, __VA_ARGS__)

static const char *const NOTHING[] = {"None", "null", "nil", "undefined", "_", NULL};
static const char *const CONTAINERS[] = {
    "list", "quote", "vector", "tuple",    "array",    "np.array", "numpy.array", "vec!",
    "node", "tree",  "leaf",   "treenode", "gamenode", "list.of",  "listof",      NULL};

static bool read_node(Reader *reader, const Term *term, Facts facts);

static const Term *after(const Reader *reader, const Term *term) {
    return term_at(reader->terms, term->next);
}

static bool is_nothing(const Reader *reader, const Term *term) {
    return term->token.kind == TOKEN_WORD && token_among(reader->text, term->token, NOTHING);
}

static bool under_chance(const Reader *reader, Facts facts) {
    return reader->tree->nodes.count && reader->tree->nodes.items[facts.parent].side == SIDE_CHANCE;
}

static bool add_node(Reader *reader, Token place, Facts facts, Value value) {
    TreeNode node = {.parent = facts.parent, .side = facts.side, .value = value};
    if (facts.weight.length && under_chance(reader, facts)) {
        if (!token_odds(reader->text, facts.weight, &node.odds, reader->error))
            return false;
    } else if (facts.weight.length) {
        uint64_t number = 0;
        if (facts.label.length ||
            !parse_count(token_label(reader->text, facts.weight).text, &number))
            return REFUSE(reader, facts.weight,
                          "%s looks like a probability, but its parent is not written as chance(…)",
                          token_source(reader->text, facts.weight).text);
        facts.label = facts.weight;
    }
    if (tree_add(reader->tree, node,
                 facts.label.length ? token_label(reader->text, facts.label).text : "",
                 reader->error))
        return true;
    error_at(reader->error, reader->text, place);
    return false;
}

static bool read_leaf(Reader *reader, const Term *term, Facts facts) {
    Value value = 0;
    return token_value(reader->text, term->token, &value, reader->error) &&
           add_node(reader, term->token, facts, term->negated ? -value : value);
}

static bool check_odds(Reader *reader, uint32_t node, Token place) {
    const TreeNode *nodes = reader->tree->nodes.items;
    double sum = 0;
    size_t stated = 0;
    for (size_t i = node + 1; nodes[node].side == SIDE_CHANCE && i < reader->tree->nodes.count;
         i++) {
        if (nodes[i].parent == node && nodes[i].odds.out_of > 0) {
            sum += nodes[i].odds.share / nodes[i].odds.out_of;
            stated++;
        }
    }
    if (odds_are_complete(sum, stated, nodes[node].child_count, reader->error))
        return true;
    error_at(reader->error, reader->text, place);
    return false;
}

static bool are_weighted_pairs(Reader *reader, const Term *first) {
    double sum = 0;
    for (const Term *pair = first; pair; pair = after(reader, pair)) {
        const Term *odds = term_at(reader->terms, pair->first);
        Value share = 0;
        Error ignored;
        if (!odds || pair->head.length || pair->weight.length || odds->token.kind != TOKEN_NUMBER ||
            !odds->next || after(reader, odds)->next ||
            !token_value(reader->text, odds->token, &share, &ignored))
            return false;
        sum += share;
    }
    return fabs(sum - 1) < 1e-9;
}

static Facts child_facts(uint32_t parent, const Term *child) {
    return (Facts){parent, child->key, child->weight, SIDE_UNSTATED};
}

static bool read_inner(Reader *reader, Token place, const Term *first, Facts facts) {
    if (!first)
        return REFUSE(reader, place,
                      "this node has no children; expected a number or a list inside it");
    if (facts.side == SIDE_CHANCE && are_weighted_pairs(reader, first))
        return REFUSE(reader, first->token,
                      "these pairs are ambiguous: a probability and an outcome, or two leaves? "
                      "Write 0.5: 3 for the one, min(0.5, 3) for the other");
    const uint32_t node = (uint32_t)reader->tree->nodes.count;
    if (!add_node(reader, place, facts, 0))
        return false;
    for (const Term *child = first; child; child = after(reader, child))
        if (!read_node(reader, child, child_facts(node, child)))
            return false;
    return check_odds(reader, node, place);
}

/* {"name": "B", "children": […]} and Node("B", value=3). */
typedef struct {
    const Term *children, *value;
} Record;

static bool read_fields(const Reader *reader, const Term *list, Record *record, Facts *facts) {
    static const char *const children[] = {"children", NULL};
    static const char *const values[] = {"value", "score", "utility", "val", NULL};
    static const char *const labels[] = {"name", "label", "id", "move", NULL};
    static const char *const sides[] = {"type", "player", "kind", "side", NULL};
    static const char *const weights[] = {"p", "prob", "probability", NULL};
    Facts found = *facts;
    bool understood = true;
    EACH(field, reader->terms, list) {
        if (token_among(reader->text, field->key, children))
            record->children = field->first ? field : NULL;
        else if (token_among(reader->text, field->key, values))
            record->value = is_nothing(reader, field) ? NULL : field;
        else if (token_among(reader->text, field->key, labels) ||
                 (!field->key.length && field->token.kind == TOKEN_STRING))
            found.label = field->token;
        else if (token_among(reader->text, field->key, sides))
            found.side = token_side(reader->text, field->token);
        else if (token_among(reader->text, field->key, weights))
            found.weight = field->token;
        else
            understood = false;
    }
    const bool is_record =
        facts->side == SIDE_UNSTATED && (record->children || (record->value && understood));
    *facts = is_record ? found : *facts;
    return is_record;
}

static bool could_be_label(const Reader *reader, const Term *item) {
    if (!item || !token_is_name(item->token) || term_name(item).length ||
        (reader->definitions.all.count &&
         (item->token.kind == TOKEN_WORD ||
          definition_of(&reader->definitions, reader->text, item->token) ||
          !reader->terms->has_bare_number || !item->next ||
          token_is_name(after(reader, item)->token))))
        return false;
    if (!token_is_numeric(reader->text, item->token))
        return item->token.kind == TOKEN_STRING || item->token.mark < '0' || item->token.mark > '9';
    /* "3" is a label only where the scores go unquoted; "inf" is how JSON writes a score. */
    Value value = 0;
    Error ignored;
    return reader->terms->has_bare_number &&
           token_value(reader->text, item->token, &value, &ignored) && isfinite(value);
}

/* Takes what may open a list, as in (max …), ['A', …] and ("A", None, …). */
static const Term *read_opening(Reader *reader, const Term *item, Facts *facts, bool *opened) {
    for (bool labelled = false; item && !term_name(item).length; item = after(reader, item)) {
        const Side side = token_side(reader->text, item->token);
        const bool is_word = item->token.kind == TOKEN_WORD;
        if (side != SIDE_UNSTATED && facts->side == SIDE_UNSTATED &&
            !definition_of(&reader->definitions, reader->text, item->token)) {
            facts->side = side;
        } else if (is_word && !*opened && token_among(reader->text, item->token, CONTAINERS) &&
                   !definition_of(&reader->definitions, reader->text, item->token)) {
            continue;
        } else if (!labelled && !is_nothing(reader, item) && could_be_label(reader, item) &&
                   !(is_word && facts->side != SIDE_UNSTATED)) {
            facts->label = item->token;
            labelled = true;
            if ((is_word || token_is_numeric(reader->text, item->token)) &&
                !reader->doubtful_label.length)
                reader->doubtful_label = item->token;
        } else if (!labelled || !is_nothing(reader, item)) {
            break;
        }
        *opened = true;
    }
    return item;
}

static bool is_plain_list(const Reader *reader, const Term *term) {
    const Term *first = term_at(reader->terms, term->first);
    return term_is_list(term) && !term->head.length && !term_name(term).length &&
           !could_be_label(reader, first) &&
           !(first && token_side(reader->text, first->token) != SIDE_UNSTATED);
}

static bool read_labelled(Reader *reader, const Term *list, const Term *first, Facts facts) {
    const Term *second = first ? after(reader, first) : NULL;
    const bool scored = first && !term_name(first).length && facts.side == SIDE_UNSTATED &&
                        token_is_numeric(reader->text, first->token);
    if (scored && (!second || (!second->next && (is_nothing(reader, second) ||
                                                 (term_is_list(second) && !second->first)))))
        return read_leaf(reader, first, facts);
    if (scored && !second->next && is_plain_list(reader, second) &&
        could_be_label(reader,
                       term_at(reader->terms, term_at(reader->terms, second->first)->first)))
        return REFUSE(reader, first->token,
                      "%s is ambiguous: a leaf, or a placeholder for this node's value? Write None "
                      "for a placeholder",
                      token_source(reader->text, first->token).text);
    /* ("B", [3, 12]) and max([3, 12]) hold their children in one list. */
    if (first && !second && is_plain_list(reader, first))
        return read_inner(reader, first->token, term_at(reader->terms, first->first), facts);
    return read_inner(reader, list->token, first, facts);
}

static bool read_list(Reader *reader, const Term *list, Facts facts) {
    const Term *first = term_at(reader->terms, list->first);
    bool opened = false;
    if (list->head.length) {
        facts.side = token_side(reader->text, list->head);
        if (facts.side == SIDE_UNSTATED && !token_among(reader->text, list->head, CONTAINERS))
            facts.label = list->head;
    } else if (token_side(reader->text, facts.label) != SIDE_UNSTATED &&
               facts.side == SIDE_UNSTATED) {
        facts.side = token_side(reader->text, facts.label);
        facts.label = (Token){0};
    }
    Record record = {0};
    if (read_fields(reader, list, &record, &facts))
        return record.children ? read_inner(reader, record.children->token,
                                            term_at(reader->terms, record.children->first), facts)
                               : read_node(reader, record.value, facts);
    /* {"A": …} only names what is inside. */
    if (list->token.mark == '{' && first && first->key.length && !first->next &&
        facts.side == SIDE_UNSTATED &&
        (!facts.label.length || token_side(reader->text, first->key) != SIDE_UNSTATED)) {
        facts.label = first->key;
        return read_node(reader, first, facts);
    }
    first = read_opening(reader, first, &facts, &opened);
    if (opened || list->head.length)
        return read_labelled(reader, list, first, facts);
    reader->has_unlabelled_list = true;
    return read_inner(reader, list->token, first, facts);
}

static bool read_arrows(Reader *reader, Definition *entry, Facts facts) {
    const uint32_t node = (uint32_t)reader->tree->nodes.count;
    if (!add_node(reader, entry->term->token, facts, 0))
        return false;
    for (; entry; entry = definition_next(&reader->definitions, entry)) {
        const Facts bare = {.parent = node, .side = SIDE_UNSTATED};
        if (!term_is_list(entry->term) && !read_node(reader, entry->term, bare))
            return false;
        EACH(child, reader->terms, entry->term)
            if (!read_node(reader, child, child_facts(node, child)))
                return false;
    }
    return true;
}

static bool read_named(Reader *reader, Token name, Facts facts) {
    Definition *entry = definition_of(&reader->definitions, reader->text, name);
    if (!entry)
        return REFUSE(reader, name,
                      "%s has no value and no children; expected a line such as %s = 3",
                      token_source(reader->text, name).text, token_source(reader->text, name).text);
    if (entry->open)
        return REFUSE(reader, name, "%s is below itself, which makes a cycle; a tree has none",
                      entry->name);
    entry->open = true;

    facts.label = name;
    /* `a: b` names a's only child. */
    const bool lists_children =
        definition_next(&reader->definitions, entry) ||
        (token_is_name(entry->term->token) && !token_is_numeric(reader->text, entry->term->token));
    const bool done =
        lists_children ? read_arrows(reader, entry, facts) : read_node(reader, entry->term, facts);
    entry->open = false;
    entry->reached = true;
    return done;
}

static bool read_node(Reader *reader, const Term *term, Facts facts) {
    if (term_is_list(term))
        return read_list(reader, term, facts);
    if (reader->definitions.all.count && token_is_name(term->token) &&
        !token_is_numeric(reader->text, term->token))
        return read_named(reader, term->token, facts);
    return read_leaf(reader, term, facts);
}

static bool all_were_reached(Reader *reader) {
    for (size_t i = 0; i < reader->definitions.all.count; i++) {
        const Definition *entry = &reader->definitions.all.items[i];
        if (!entry->reached && !(i > 0 && same_text(entry[-1].name, entry->name)))
            return REFUSE(reader, term_name(entry->term),
                          "%s is not below the root %s; a tree has one root and no cycle",
                          entry->name, tree_label(reader->tree, 0));
    }
    return true;
}

static bool read_root(Reader *reader, const Term *root) {
    static const char *const variables[] = {"tree", NULL};
    Facts facts = {.side = SIDE_UNSTATED};
    if (reader->definitions.all.count)
        return read_named(reader, term_name(root), facts) && all_were_reached(reader);
    /* `tree = [...]` names a variable; `A = max(...)` names the root. */
    if ((token_side(reader->text, root->head) != SIDE_UNSTATED || !term_is_list(root)) &&
        !(root->key.kind == TOKEN_WORD && token_among(reader->text, root->key, variables)))
        facts.label = root->key;
    if (!read_node(reader, root, facts))
        return false;
    if (reader->doubtful_label.length && reader->has_unlabelled_list)
        return REFUSE(reader, reader->doubtful_label,
                      "%s is not a number, and as a label it is ambiguous because other lists have "
                      "none; write a score, or label every list",
                      token_source(reader->text, reader->doubtful_label).text);
    return true;
}

bool read_bracketed(const char *text, Tree *tree, Error *error) {
    Terms terms;
    Reader reader = {.terms = &terms, .text = text, .tree = tree, .error = error};
    const Term *root = NULL;
    const bool done = terms_parse(&terms, text, error) &&
                      definitions_collect(&terms, &reader.definitions, &root, error) &&
                      read_root(&reader, root);
    definitions_release(&reader.definitions);
    RELEASE(terms.all);
    return done;
}
