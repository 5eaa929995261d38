#include "flat.h"

bool add_leaf(Flat *flat, Token number, Token label) {
    Leaf leaf = {.number = number, .label = label};
    if (flat->leaves.count == TREE_MAX_LEAVES)
        return REFUSE(flat, number, "the tree has more than the limit of %s leaves",
                      count_text(TREE_MAX_LEAVES).text);
    if (!token_value(flat->lexer.text, number, &leaf.value, flat->error))
        return false;
    PUSH(flat->leaves, leaf);
    return true;
}
