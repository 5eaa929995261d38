/* The main screen: the tree, the panel and the transport. */
#include "state.h"

static void go_to_node(Ui *ui, int64_t index) {
    const TreePane *pane = &ui->pane;
    const SceneNode *node = &pane->scene.nodes[index];
    if (ui->picks_root && !node->stands_for) {
        ui->app->notice = (Notice){0};
        ui->picks_root = false;
        root_at(ui, &node->state, node->depth);
    } else {
        app_jump(ui->app, scene_destination(&pane->scene, &pane->moment, node));
    }
}

static void go_to_ancestor(Ui *ui, int64_t depth) {
    app_jump(ui->app, ui->pane.moment.visits[depth].latest);
}

static void go_to_storing(Ui *ui, int64_t unused) {
    (void)unused;
    app_jump(ui->app, trace_hit(ui->app->study->trace, ui->app->frame).stored);
}

static void draw_panel(Ui *ui, Box panel) {
    const Moment *moment = &ui->pane.moment;
    const bool hit = moment->frame.event == EVENT_TABLE;
    const Box room = paint_panel(&ui->canvas, moment, panel, hit);
    if (hit)
        ROW(ui, room,
            {.id = "stored",
             .label = tr("Go to where it was stored"),
             .tip = tr("Backspace returns here"),
             .keys = "J",
             .action = go_to_storing,
             .style = STYLE_PRIMARY});
}

void draw_viewer(Ui *ui, Box box) {
    Canvas *canvas = &ui->canvas;
    TreePane *pane = &ui->pane;
    const Box transport = cut_bottom(&box, TRANSPORT_HEIGHT);
    const Box panel = cut_right(&box, panel_width(canvas));
    prepare_tree_pane(ui, ui->app->study, ui->app->frame, box);
    paint_tree(canvas, &pane->moment, &pane->scene);
    place_node_controls(ui, "node", go_to_node);
    StripCell cells[MOST_STRIP_CELLS];
    const size_t count = strip_cells(&pane->moment, &pane->scene, cells);
    for (size_t i = 0; i < count; i++)
        place_control(ui, cells[i].box,
                      (Control){.id = "ancestor",
                                .argument = (int64_t)cells[i].depth,
                                .action = go_to_ancestor,
                                .style = STYLE_AREA,
                                .skips_focus = true});
    draw_panel(ui, panel);
    draw_transport(ui, transport);
}
