/* What can be pressed on the tree, and the buttons that zoom it. */
#include "core.h"
#include "plyscope/ui/pane.h"

enum { ZOOM_BUTTONS_WIDTH = 154, MOST_NAMED_NODES = 400 };

static Box overlap(Box a, Box b) {
    const Point corner = {fmax(a.x, b.x), fmax(a.y, b.y)};
    return (Box){corner.x, corner.y, fmin(a.x + a.w, b.x + b.w) - corner.x,
                 fmin(a.y + a.h, b.y + b.h) - corner.y};
}

void place_pane_control(const Ui *ui, Box box, Control control) {
    const Box padded = box_around(box_centre(box), fmax(box.w, FINGER), fmax(box.h, FINGER));
    const Box visible = overlap(is_compact(ui) ? padded : box, ui->pane.scene.area);
    control.style = STYLE_AREA;
    control.drag = pan_tree;
    control.skips_focus = !ui->pane.picks_root;
    control.is_padded = is_compact(ui);
    if (visible.w <= 0 || visible.h <= 0)
        return;
    place_control(ui->page, visible, control);
    if (is_pointed_at(ui->page, &control) && !control.quiet)
        draw_box(&ui->page->canvas, box_inset(visible, -4, -4), 10,
                 stroked(color_faded(ui->page->canvas.theme->accent, 0.5), 2));
}

Phrase node_name(const Ui *ui, const SceneNode *node) {
    const Game *game = ui->pane.moment.game;
    const SceneNode *nodes = ui->pane.scene.nodes;
    if (node->stands_for)
        return phrase("%s %s", count_text(node->stands_for).text, tr("more"));
    if (node->depth == 0)
        return phrase("%s", tr("root"));
    const Phrase above = node > nodes ? node_name(ui, &nodes[node->parent]) : (Phrase){"…"};
    return phrase("%s › %s", above.text, last_move_name(game, &node->state).text);
}

static void nudge(Ui *ui, int64_t direction) {
    const Point steps[] = {{80, 0}, {-80, 0}, {0, 80}, {0, -80}};
    ui->pane.dragged_from = (Point){0, 0};
    pan_tree(ui, ui->pane.scene.area, steps[direction], false);
}

void place_node_controls(const Ui *ui, const char *id, Action *action) {
    static const char *const keys[] = {"Ctrl+Left", "Ctrl+Right", "Ctrl+Up", "Ctrl+Down"};
    const Scene *scene = &ui->pane.scene;
    place_control(ui->page, scene->area,
                  (Control){.id = "tree", .drag = pan_tree, .style = STYLE_AREA});
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        add_shortcut(ui->page, keys[i], nudge, (int64_t)i);
    for (size_t i = 0; action && i < scene->count; i++)

        place_pane_control(ui, scene_node_box(scene, &scene->nodes[i]),
                           (Control){.id = id,
                                     .argument = (int64_t)i,
                                     .name = scene->count < MOST_NAMED_NODES
                                                 ? node_name(ui, &scene->nodes[i]).text
                                                 : NULL,
                                     .action = action});
}

size_t node_towards(const Scene *scene, size_t from, Direction direction) {
    const SceneNode *nodes = scene->nodes;
    if (direction == TO_PARENT)
        return nodes[from].parent;
    if (direction == TO_CHILD)
        return nodes[from].child_count ? nodes[from].first_child : from;
    size_t node = from;
    do
        node = (node + (direction == TO_LEFT ? scene->count - 1 : 1)) % scene->count;
    while (nodes[node].depth != nodes[from].depth);
    return node;
}

static void zoom(Ui *ui, int64_t direction) {
    if (direction == 0)
        ui->pane.camera = (Camera){.zoom = 1, .whole = ui->pane.camera.whole};
    else
        zoom_by(ui, pow(1.25, (double)direction),
                scene_current(&ui->pane.scene, &ui->pane.moment)->at);
}

static void explain_not_whole(Ui *ui, int64_t unused) {
    (void)unused;
    app_notify(&ui->app, phrase(tr("Only a tree of under %s nodes can be drawn whole."),
                                count_text(MOST_SCENE_NODES).text)
                             .text);
}

static bool offers_whole(const Ui *ui) {
    const TreePane *pane = &ui->pane;
    return is_at_home(ui) &&
           (pane->camera.whole || (!pane->scene.whole && scene_can_be_whole(pane->moment.game)));
}

void place_zoom_buttons(const Ui *ui, Box *row) {
    const bool can_be_whole = offers_whole(ui);
    const TreePane *pane = &ui->pane;
    const bool fitted =
        pane->camera.zoom == 1 && pane->camera.pan.x == 0 && pane->camera.pan.y == 0;
    if (is_at_home(ui) && !pane->scene.whole && !can_be_whole)
        add_shortcut(ui->page, "W", explain_not_whole, 0);
    const Control buttons[] = {
        SPRING,
        {.id = "whole",
         .label = tr("Whole"),
         .tip = tr("Show the whole tree, however small"),
         .keys = "W",
         .action = toggle_whole,
         .selected = pane->camera.whole,
         .hidden = !can_be_whole},
        {.id = "zoom",
         .argument = -1,
         .label = "−",
         .tip = tr("Zoom out"),
         .keys = "Shift+Z",
         .action = zoom,
         .disabled =
             pane->camera.zoom <= (pane->scene.whole && !is_compact(ui) ? 1 : least_zoom(pane))},
        {.id = "zoom",
         .label = tr("Fit"),
         .tip = tr("Fit the tree to the window"),
         .keys = "F",
         .action = zoom,
         .disabled = fitted},
        {.id = "zoom",
         .argument = 1,
         .label = "+",
         .tip = tr("Zoom in"),
         .keys = "Z",
         .action = zoom}};
    if (!is_compact(ui)) {
        place_row(ui->page, cut_right(row, ZOOM_BUTTONS_WIDTH + (can_be_whole ? 96 : 0)), buttons,
                  COUNT_OF(buttons));
        return;
    }
    for (const Control *button = buttons + 1; button < buttons + COUNT_OF(buttons); button++)
        if (!button->hidden)
            add_keys(ui->page, *button);
    if (pane->camera.zoom == 1)
        return;
    const Box area = pane->scene.area;
    ui->page->canvas.layer++;
    ROW(ui->page, ((Box){area.x, area.y + 4, area.w - 4, FINGER}), SPRING,
        {.id = "zoom", .label = tr("Fit"), .action = zoom});
}

void place_tree_bar(const Ui *ui, Box bar, const Control *controls, size_t count, Control last) {
    Box room = begin_action_bar(ui, bar);
    const Box end = cut_right(&room, is_compact(ui) ? 62 : 114);
    cut_right(&room, is_compact(ui) ? 6 : 12);
    Box zooming = cut_right(&room, is_compact(ui) ? 0 : ZOOM_BUTTONS_WIDTH);
    place_row(ui->page, room, controls, count);
    place_zoom_buttons(ui, &zooming);
    place_control(ui->page, end, last);
}
