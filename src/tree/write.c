#include "plyscope/tree/notation.h"

typedef struct {
    const Tree *tree;
    bool as_lists, spread;
    Buffer *text;
} Writer;

static bool lists_say_it_all(const Tree *tree) {
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const TreeNode *node = &tree->nodes.items[i];
        if (node->label ||
            (node->child_count && node->side != (node->depth % 2 ? SIDE_MIN : SIDE_MAX)))
            return false;
    }
    return true;
}

static void write_label(const char *label, Buffer *text) {
    buffer_add(text, "\"");
    for (; *label; label++) {
        if (*label == '"' || *label == '\\')
            buffer_add(text, "\\");
        buffer_append(text, label, 1);
    }
    buffer_add(text, "\" = ");
}

static void write_node(const Writer *writer, uint32_t index) {
    const TreeNode *node = &writer->tree->nodes.items[index];
    Buffer *text = writer->text;
    if (node->odds.out_of > 0)
        buffer_printf(text, "%s: ", odds_text(node->odds).text);
    if (node->label)
        write_label(tree_label(writer->tree, index), text);
    if (!node->child_count) {
        buffer_add(text, value_text(node->value).text);
        return;
    }
    bool breaks = false;
    for (uint32_t i = 0; i < node->child_count && writer->spread; i++)
        breaks |= writer->tree->nodes.items[tree_child(writer->tree, index, i)].child_count > 0;
    buffer_add(text, writer->as_lists ? "" : SIDE_NAMES[node->side]);
    buffer_add(text, writer->as_lists ? "[" : "(");
    for (uint32_t i = 0; i < node->child_count; i++) {
        buffer_add(text, i == 0 ? "" : breaks ? "," : ", ");
        if (breaks)
            buffer_printf(text, "\n%*s", 2 * LESSER(node->depth + 1, 12), "");
        write_node(writer, tree_child(writer->tree, index, i));
    }
    if (breaks)
        buffer_printf(text, "\n%*s", 2 * LESSER(node->depth, 12), "");
    buffer_add(text, writer->as_lists ? "]" : ")");
}

void tree_write(const Tree *tree, bool spread, Buffer *text) {
    const Writer writer = {tree, lists_say_it_all(tree), spread, text};
    write_node(&writer, 0);
}
