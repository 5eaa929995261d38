/* Which of a node's children a row has room for; the rest become counts at its ends. */
#include "focus.h"

enum { STUB_WIDTH = 56 };

static int by_visit(const void *a, const void *b) {
    const Child *left = a;
    const Child *right = b;
    if (left->weight != right->weight)
        return left->weight > right->weight ? -1 : 1;
    if (left->visit != right->visit)
        return left->visit < right->visit ? -1 : 1;
    return left->move < right->move ? -1 : 1;
}

bool is_foretold(const Moment *moment, size_t depth, Move move) {
    const Trace *trace = moment->trace;
    const Pass *pass = trace_pass_at(trace, moment->now);
    return trace->method.deepen && pass > trace->passes.items && depth <= pass[-1].line.count &&
           pass[-1].line.items[depth - 1] == move;
}

/* The child to keep in view: the one on the best line, or else the latest searched. */
static size_t keystone(const Focus *focus, const SceneNode *parent) {
    const Children *children = &focus->children;
    const MoveLine *line = &trace_result(focus->moment->trace)->line;
    size_t key = focus->moment->trace->method.order == ORDER_REVERSE ? children->count - 1 : 0;
    for (size_t i = 0; i < children->count && !focus->moment->presenter->rank_children; i++) {
        const Child child = children->items[i];
        if (parent->on_line && parent->depth < line->count &&
            child.move == line->items[parent->depth])
            return i;
        const FrameNumber latest = children->items[key].visit;
        if (child.visit != NO_FRAME
                ? latest == NO_FRAME || child.visit > latest
                : latest == NO_FRAME && is_foretold(focus->moment, parent->depth + 1, child.move))
            key = i;
    }
    return key;
}

/* Two places in the list of children. */
typedef struct {
    size_t hidden, shown;
} Exchange;

/* The best child so far explains the node's value, so if it is outside the window it takes the
   place at the window's edge. */
static Exchange exchange_for_best(const Focus *focus, const SceneNode *parent, size_t first,
                                  size_t count, size_t key) {
    const Children *children = &focus->children;
    const size_t last = first + count - 1;
    for (size_t i = 0; i < children->count && node_is_visited(parent); i++) {
        const size_t edge = i < first ? first : last;
        if (children->items[i].visit != NO_FRAME &&
            children->items[i].visit == parent->visit.chosen && (i < first || i > last) &&
            edge != key)
            return (Exchange){i, edge};
    }
    return (Exchange){0, 0};
}

static void exchange(Children *children, Exchange places) {
    const Child hidden = children->items[places.hidden];
    children->items[places.hidden] = children->items[places.shown];
    children->items[places.shown] = hidden;
}

static void add_stub(Focus *focus, size_t parent, size_t first, size_t count) {
    if (!count)
        return;
    size_t visited = 0;
    /* It stands for the nearest child, to which a click on it leads. */
    const Child nearest = focus->children.items[first ? first : count - 1];
    for (size_t i = first; i < first + count; i++)
        visited += focus->children.items[i].visit != NO_FRAME;
    SceneNode *stub = scene_add_child(focus->scene, focus->moment, parent,
                                      (Child){nearest.move, .visit = NO_FRAME});
    stub->nearest_visit = nearest.visit;
    stub->stands_for = count;
    stub->id = focus->scene->nodes[parent].id + 1 + (first > 0);
    stub->on_line = false;
    stub->left = stub->right = STUB_WIDTH / 2.0;
    if (visited) {
        stub->standing =
            visited == count && !focus->moment->presenter->grows ? NODE_FINISHED : NODE_UNREACHED;
        stub->cut_off = stub->out_of_reach = false;
    }
}

static double add_children(Focus *focus, size_t parent, size_t first, size_t count) {
    Scene *scene = focus->scene;
    const size_t start = scene->count;
    add_stub(focus, parent, 0, first);
    for (size_t i = first; i < first + count; i++) {
        SceneNode *node = scene_add_child(scene, focus->moment, parent, focus->children.items[i]);
        scene_measure(focus->canvas, focus->moment, scene, node, on_path(focus->moment, node));
    }
    add_stub(focus, parent, first + count, focus->children.count - first - count);
    double width = 0;
    for (size_t i = start; i < scene->count; i++)
        width += node_width(&scene->nodes[i]);
    return width;
}

void take_back(Scene *scene, size_t parent) {
    scene->count -= scene->nodes[parent].child_count;
    scene->nodes[parent].child_count = 0;
}

double show_children(Focus *focus, size_t parent) {
    Children *children = &focus->children;
    const Order order = focus->moment->trace->method.order;
    scene_list_children(focus->moment, &focus->scene->nodes[parent], children);
    size_t count =
        LESSER(children->count, (size_t)(focus->width / (focus->moment->look->is_number
                                                             ? LEAF_HEIGHT + NODE_GAP / 2.0
                                                             : column_width(focus->scene)) +
                                         1));
    const Presenter *presenter = focus->moment->presenter;
    if (presenter->rank_children)
        presenter->rank_children(focus->moment, &focus->scene->nodes[parent], children);
    for (bool sorted =
             !presenter->rank_children && (order == ORDER_NATURAL || order == ORDER_REVERSE);
         count > 0; count--) {
        /* In a window, the moves already searched matter more than their natural places. */
        if (count < children->count && !sorted) {
            qsort(children->items, children->count, sizeof(Child), by_visit);
            sorted = true;
        }
        const size_t key = keystone(focus, &focus->scene->nodes[parent]);
        const size_t behind = order == ORDER_REVERSE ? LESSER(count - 1, 1) : GREATER(count, 2) - 2;
        const size_t first = LESSER(key > behind ? key - behind : 0, children->count - count);
        const Exchange best =
            exchange_for_best(focus, &focus->scene->nodes[parent], first, count, key);
        exchange(children, best);
        const double width = add_children(focus, parent, first, count);
        exchange(children, best);
        if (width <= focus->width || count == 1)
            return width;
        take_back(focus->scene, parent);
    }
    return 0;
}
