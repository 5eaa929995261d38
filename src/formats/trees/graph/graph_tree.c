/* Makes a tree of a graph. A node with two parents is copied. */
#include "caption.h"
#include "graph.h"

static const char *label_of(const Graph *graph, const Vertex *vertex, const char *move) {
    if (vertex->label)
        return vertex->label;
    if (move)
        return move;
    if (!vertex->name)
        return "";
    /* A name that served as the caption has already been read for a label. */
    if (graph->names_are_captions && (!vertex->caption || is_serial(vertex->name)))
        return "";
    return vertex->name;
}

static bool grow(Graph *graph, uint32_t index, TreeNode node, const char *move) {
    ParseContext *parse = graph->parse;
    Vertex *vertex = VERTEX(graph, index);
    const uint32_t own = (uint32_t)parse->tree->nodes.count;
    if (vertex->is_open)
        return REFUSE_AT(parse, vertex->place,
                         "%s is below itself, which makes a cycle; a tree has none",
                         vertex_text(vertex).text);
    const size_t depth = own ? parse->tree->nodes.items[node.parent].depth + 1U : 0;
    if (!vertex->is_reached && !(settle_vertex(graph, index) && settle_odds(graph, index, depth)))
        return false;
    vertex->is_open = vertex->is_reached = true;
    node.side = vertex->side;
    node.value = node.given = vertex->value;
    node.has_given = vertex->has_value;
    node.unknown = vertex->unknown;
    const char *label = label_of(graph, vertex, move);
    const char *on_edge = text_or_empty(move);
    if (!tree_add(parse->tree, node, *label ? label : on_edge, parse->error) ||
        !tree_add_edge_label(parse->tree, on_edge, parse->error))
        return parse_blame(parse, vertex->place);
    EACH_EDGE(edge, graph, index) {
        TreeNode child = {.parent = own};
        const char *child_move = edge->label;
        Odds odds;
        if (vertex->side == SIDE_CHANCE && edge_odds(edge, &odds)) {
            child.odds = odds;
            child_move = NULL;
        }
        if (!grow(graph, edge->to, child, child_move))
            return false;
    }
    vertex->is_open = false;
    return true;
}

/* The first inner node that has no parent. If there is none, the graph has a cycle, so any inner
   node is returned: growing the tree from it may find the cycle and report it. */
static uint32_t find_root(const Graph *graph) {
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        if (!VERTEX(graph, i)->parents && has_edges(VERTEX(graph, i)))
            return i;
    for (uint32_t i = 0; i < graph->vertices.count; i++)
        if (has_edges(VERTEX(graph, i)))
            return i;
    return 0;
}

/* A node with words but no edge and no number is a diagram's legend. */
static bool is_legend(const Graph *graph, const Vertex *vertex) {
    return graph->names_are_captions && is_isolated(vertex) &&
           !read_caption(shown_words(vertex), true).numbers;
}

static bool all_are_reached(Graph *graph, uint32_t root) {
    for (size_t i = 0; i < graph->vertices.count; i++) {
        const Vertex *vertex = VERTEX(graph, i);
        if (!vertex->is_reached && !is_legend(graph, vertex))
            return REFUSE_AT(graph->parse, vertex->place,
                             "%s is not below the root %s; a tree has one root and no cycle",
                             vertex_text(vertex).text, vertex_text(VERTEX(graph, root)).text);
    }
    return true;
}

bool graph_to_tree(Graph *graph, uint32_t root) {
    ParseContext *parse = graph->parse;
    if (!graph->vertices.count)
        return REFUSE_AT(parse, parse->start, "there are no nodes");
    const bool takes_all = root == NOT_FOUND;
    if (takes_all)
        root = find_root(graph);
    if (!grow(graph, root, (TreeNode){0}, NULL) || (takes_all && !all_are_reached(graph, root)))
        return false;
    return confirm_odds(graph);
}
