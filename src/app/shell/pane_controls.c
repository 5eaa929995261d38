/* Controls on the tree's nodes, and moving between nodes by arrow key. */
#include "core.h"
#include "plyscope/app/shell/pane.h"
#include "plyscope/view/spoken.h"

/* In a larger tree, a screen reader is told only of the nodes around its own. */
enum { MOST_NAMED_NODES = 400, OUTLINE_CORNER = 10 };
static const char NODE_ID[] = "node";
#define OUTLINE_OPACITY 0.5

static Box overlap(Box a, Box b) {
    const Point corner = {fmax(a.x, b.x), fmax(a.y, b.y)};
    return (Box){corner.x, corner.y, fmin(a.x + a.w, b.x + b.w) - corner.x,
                 fmin(a.y + a.h, b.y + b.h) - corner.y};
}

static void place_in_view(const Ui *ui, Box box, Control control) {
    const Box area = ui->pane.scene.area;
    const Box padded = box_around(box_centre(box), fmax(box.w, FINGER), fmax(box.h, FINGER));
    const Box visible = overlap(is_compact(ui) ? padded : box, area);
    const bool is_in_view = visible.w > 0 && visible.h > 0;
    control.style = STYLE_AREA;
    control.drag = pan_tree;
    control.is_padded = is_compact(ui);
    /* The keyboard can still reach a node that is out of view. */
    if (!is_in_view && control.in_tree.level)
        place_control(ui->page, (Box){area.x, area.y, 0, 0}, control);
    if (!is_in_view)
        return;
    place_control(ui->page, visible, control);
    if (is_pointed_at(ui->page, &control) && !control.quiet)
        draw_box(
            &ui->page->canvas, box_inset(visible, -GAP_TIGHT, -GAP_TIGHT), OUTLINE_CORNER,
            stroked(color_faded(ui->page->canvas.theme->accent, OUTLINE_OPACITY), STROKE_THICK));
}

void place_pane_control(const Ui *ui, Box box, Control control) {
    control.skips_focus = true;
    place_in_view(ui, box, control);
}

Phrase node_path_name(const Ui *ui, const SceneNode *node) {
    const Game *game = ui->pane.moment.game;
    const SceneNode *nodes = ui->pane.scene.nodes;
    if (node->stands_for)
        return phrase("%s %s", count_text(node->stands_for).text, tr("more"));
    if (node->depth == 0)
        return phrase("%s", tr("root"));
    const Phrase above = node > nodes ? node_path_name(ui, &nodes[node->parent]) : (Phrase){"…"};
    return phrase("%s › %s", above.text, last_move_caption(game, &node->state).text);
}

void place_tree_area(const Ui *ui, Box area) {
    place_control(ui->page, area, (Control){.id = "tree", .drag = pan_tree, .style = STYLE_AREA});
}

bool has_focused_node(const Ui *ui) {
    const ControlName focused = ui->widgets.focused;
    const bool is_on_a_node = focused.id && same_text(focused.id, NODE_ID);
    return is_on_a_node && (size_t)focused.argument < ui->pane.scene.count;
}

void focus_node(Ui *ui, const SceneNode *node) {
    ui->widgets.focused = (ControlName){NODE_ID, node - ui->pane.scene.nodes};
}

void focus_follows_selection(Ui *ui, size_t selected) {
    if (selected != ui->pane.selected && has_focused_node(ui))
        focus_node(ui, &ui->pane.scene.nodes[selected]);
    ui->pane.selected = selected;
}

static size_t first_shown_child(const Scene *scene, size_t parent) {
    const SceneNode *node = &scene->nodes[parent];
    for (size_t child = node->first_child; child < node->first_child + node->child_count; child++)
        if (!scene->nodes[child].is_left_out)
            return child;
    return parent;
}

static void walk_focus(Ui *ui, int64_t direction) {
    const Scene *scene = &ui->pane.scene;
    const size_t from = (size_t)ui->widgets.focused.argument;
    const SceneNode *to = &scene->nodes[node_towards(scene, from, (Direction)direction)];
    focus_node(ui, to);
    bring_into_view(&ui->pane, to);
}

static Sentence describe_node(const Ui *ui, int64_t index) {
    return spoken_node(&ui->pane.moment, &ui->pane.scene, &ui->pane.scene.nodes[index]);
}

void say_node(const Ui *ui, const SceneNode *node) {
    const Moment *moment = &ui->pane.moment;
    canvas_say(&ui->page->canvas, sentence("%s: %s", spoken_title(moment, node).text,
                                           spoken_node(moment, &ui->pane.scene, node).text)
                                      .text);
}

static TreePlace place_in_tree(const Scene *scene, const SceneNode *node) {
    const size_t index = (size_t)(node - scene->nodes);
    TreePlace place = {(uint32_t)(node->depth - scene->nodes->depth) + 1, 1, 1,
                       first_shown_child(scene, index) != index};
    if (index == 0)
        return place;
    const SceneNode *parent = &scene->nodes[node->parent];
    place.place = place.siblings = 0;
    for (size_t i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
        if (!scene->nodes[i].is_left_out)
            place.siblings++;
        if (i == index)
            place.place = place.siblings;
    }
    return place;
}

static bool is_at_or_above(const Scene *scene, const SceneNode *above, const SceneNode *node) {
    while (node->depth > above->depth)
        node = &scene->nodes[node->parent];
    return node == above;
}

static void place_subtree(const Ui *ui, const NodeControls *controls, const SceneNode *node,
                          const SceneNode *tab_stop) {
    const Scene *scene = &ui->pane.scene;
    Control control = {.id = NODE_ID,
                       .argument = node - scene->nodes,
                       .action = controls->action,
                       .on_arrow = controls->selected ? NULL : walk_focus,
                       .selected = controls->selected && node == controls->selected,
                       .skips_focus = node != tab_stop,
                       .quiet = !controls->action,
                       .in_tree.level = 1};
    Phrase title;
    if (scene->count <= MOST_NAMED_NODES ||
        is_at_or_above(scene, &scene->nodes[node->parent], tab_stop)) {
        title = spoken_title(&ui->pane.moment, node);
        control.name = title.text;
        control.describe = controls->describe;
        control.in_tree = place_in_tree(scene, node);
    }
    place_in_view(ui, controls->box(scene, node), control);
    for (size_t i = node->first_child; i < node->first_child + node->child_count; i++)
        if (!scene->nodes[i].is_left_out)
            place_subtree(ui, controls, &scene->nodes[i], tab_stop);
}

void place_node_controls(const Ui *ui, NodeControls controls) {
    const Scene *scene = &ui->pane.scene;
    const SceneNode *tab_stop =
        controls.selected ? controls.selected : scene_current(scene, &ui->pane.moment);
    if (has_focused_node(ui))
        tab_stop = &scene->nodes[ui->widgets.focused.argument];
    if (!controls.describe)
        controls.describe = describe_node;
    if (!controls.box)
        controls.box = scene_node_box;
    place_subtree(ui, &controls, scene->nodes, tab_stop);
}

size_t node_towards(const Scene *scene, size_t from, Direction direction) {
    const SceneNode *nodes = scene->nodes;
    if (direction == TO_PARENT)
        return nodes[from].parent;
    if (direction == TO_CHILD)
        return first_shown_child(scene, from);
    size_t node = from;
    do
        node = (node + (direction == TO_LEFT ? scene->count - 1 : 1)) % scene->count;
    while (node != from && (nodes[node].depth != nodes[from].depth || nodes[node].is_left_out));
    return node;
}
