/* Builds a graph, and reads each vertex's label, side and score from its words. */
#include "graph.h"

#include "caption.h"

enum { MOST_PAIRS = 4096 };

uint32_t graph_add(Graph *graph, const char *place) {
    PUSH(graph->vertices, (Vertex){place, .side = SIDE_UNSTATED, .side_by_style = SIDE_UNSTATED,
                                   .first_edge = NOT_FOUND, .last_edge = NOT_FOUND});
    return (uint32_t)graph->vertices.count - 1;
}

uint32_t graph_named(Graph *graph, Span name, const char *place) {
    const uint32_t number = lookup_add(&graph->names, name);
    if (number == graph->named.count) {
        const uint32_t vertex = graph_add(graph, place);
        PUSH(graph->named, vertex);
        VERTEX(graph, vertex)->name = graph->names.names.items[number];
    }
    return graph->named.items[number];
}

Vertex *graph_find(const Graph *graph, Span name) {
    const uint32_t number = lookup_find(&graph->names, name);
    return number == NOT_FOUND ? NULL : VERTEX(graph, graph->named.items[number]);
}

void graph_caption(Graph *graph, uint32_t vertex, const char *caption) {
    VERTEX(graph, vertex)->caption = keep_text(&graph->texts, caption);
}

void graph_link(Graph *graph, uint32_t from, uint32_t to, const char *label, const char *place) {
    const uint32_t edge = (uint32_t)graph->edges.count;
    Vertex *parent = VERTEX(graph, from);
    PUSH(graph->edges, (GraphEdge){.place = place, .to = to, .next = NOT_FOUND});
    if (label && *label)
        LAST(graph->edges).label = keep_text(&graph->texts, label);
    if (parent->last_edge == NOT_FOUND)
        parent->first_edge = edge;
    else
        graph->edges.items[parent->last_edge].next = edge;
    parent->last_edge = edge;
    VERTEX(graph, to)->parents++;
}

static void link_once(Graph *graph, uint32_t from, uint32_t to, const char *label,
                      const char *place) {
    const Vertex *child = VERTEX(graph, to);
    const size_t known = graph->links.names.count;
    const Sentence key = sentence("%u %u %s", from, to, text_or_empty(label));
    const bool is_new = lookup_add(&graph->links, span_of(key.text)) == known;
    if (is_new || (!child->caption && read_caption(child->name, true).numbers))
        graph_link(graph, from, to, label, place);
}

void graph_link_all(Graph *graph, VertexRange from, VertexRange to, const char *label,
                    const char *place) {
    for (size_t i = 0; i < from.count; i++)
        for (size_t j = 0; j < to.count; j++)
            link_once(graph, from.items[i], to.items[j], label, place);
}

bool graph_check_pairs(Graph *graph, VertexRange from, VertexRange to, const char *place) {
    if (from.count > 1 && (uint64_t)from.count * to.count > MOST_PAIRS)
        return REFUSE_AT(graph->parse, place, "this makes more than the limit of %d edges at once",
                         MOST_PAIRS);
    return true;
}

bool graph_score(Graph *graph, uint32_t vertex, Span number, const char *place) {
    VERTEX(graph, vertex)->has_value = true;
    return parse_number(span_text(number).text, &VERTEX(graph, vertex)->value,
                        graph->parse->error) ||
           parse_blame(graph->parse, place);
}

bool is_serial(const char *name) {
    const char *number =
        starts_with(name, "node") ? name + strlen("node") : past_optional(name, 'n');
    return *number && !*past_any(number, DIGITS);
}

Phrase vertex_text(const Vertex *vertex) {
    const char *words = vertex->caption;
    if (!words || !*words)
        words = vertex->name ? vertex->name : vertex->label;
    if (!words)
        return phrase("%s", tr("this node"));
    return phrase("“%s”", span_excerpt(rest_of_line(words)).text);
}

/* `words` is the vertex's caption, or else its name. */
static bool read_words(Graph *graph, Vertex *vertex, const char *words) {
    const bool is_leaf = !has_edges(vertex);
    const Caption caption = read_caption(words, is_leaf);
    const bool has_plain_number = caption.numbers == 1 && !caption.is_doubtful;
    if (is_leaf && caption.numbers && !has_plain_number)
        return REFUSE_AT(graph->parse, vertex->place,
                         "the score of %s is not clear; give a leaf one plain number",
                         vertex_text(vertex).text);
    if (caption.side != SIDE_UNSTATED)
        vertex->side = caption.side;
    if (caption.numbers)
        vertex->value = caption.value;
    if (has_plain_number && (vertex->caption || is_leaf))
        vertex->has_value = true;
    vertex->unknown = vertex->has_value ? 0 : caption.unknown;
    /* If the vertex already has a score, an x is its name and not an unknown. */
    if (caption.unknown && vertex->has_value)
        vertex->label = keep_text(&graph->texts, words);
    if (caption.label.text[0] && (vertex->caption || !is_serial(words)))
        vertex->label = keep_text(&graph->texts, caption.label.text);
    return true;
}

bool settle_vertex(Graph *graph, uint32_t index) {
    Vertex *vertex = VERTEX(graph, index);
    if (vertex->is_settled)
        return true;
    vertex->is_settled = true;
    const char *words = graph->names_are_captions ? shown_words(vertex) : vertex->caption;
    if (words && !read_words(graph, vertex, words))
        return false;
    if (vertex->side == SIDE_UNSTATED)
        vertex->side = vertex->side_by_style;
    if (!has_edges(vertex) && !vertex->has_value && !vertex->unknown)
        return REFUSE_AT(graph->parse, vertex->place, "%s has no score and no children",
                         vertex_text(vertex).text);
    return true;
}

void graph_release(Graph *graph) {
    RELEASE(graph->vertices);
    RELEASE(graph->edges);
    RELEASE(graph->named);
    lookup_release(&graph->names);
    lookup_release(&graph->links);
    release_texts(&graph->texts);
}

bool read_with_graph(ParseContext *parse, bool (*read)(Graph *graph)) {
    Graph graph = {.parse = parse};
    const bool good = read(&graph);
    graph_release(&graph);
    return good;
}
