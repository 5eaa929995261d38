/* The main screen: the tree, the panel and the transport. */
#include "screens.h"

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

static void step_playout(Ui *ui, int64_t back) {
    TreePane *pane = &ui->pane;
    pane->playout_back = (size_t)CLAMPED((int64_t)pane->playout_back + back, 0,
                                         (int64_t)pane->moment.playout_length);
    pane->playout_due = 0;
}

static void watch_playout(Ui *ui, int64_t unused) {
    (void)unused;
    TreePane *pane = &ui->pane;
    ui->app->playing = false;
    pane->playout_due =
        pane->playout_due > 0 ? 0 : ui->app->now + ui->app->preferences.frame_seconds;
    pane->playout_back = pane->playout_back ? pane->playout_back : pane->moment.playout_length;
}

double playout_due(const Ui *ui) {
    return ui->pane.playout_due > 0 && ui->pane.playout_back > 0 ? ui->pane.playout_due
                                                                 : VALUE_INFINITY;
}

void advance_playout(Ui *ui) {
    ui->pane.playout_due =
        --ui->pane.playout_back ? ui->app->now + fmax(ui->app->preferences.frame_seconds, 0.03) : 0;
}

static void go_to_mistake(Ui *ui, int64_t unused) {
    (void)unused;
    app_jump(ui->app, ui->app->study->trace->verdict->frame);
}

static void draw_panel(Ui *ui, Box panel) {
    const Moment *moment = &ui->pane.moment;
    const bool hit = moment->frame.event == EVENT_TABLE;
    const LogVerdict *verdict =
        moment->trace->verdict && moment->trace->verdict->frame != moment->now
            ? moment->trace->verdict
            : NULL;
    const Box room =
        paint_panel(&ui->canvas, moment, panel, hit || verdict || moment->playout_length);
    if (verdict)
        ROW(ui, room,
            {.id = "mistake",
             .label =
                 verdict->cause ? tr("Go to the first mistake") : tr("This log has no mistake"),
             .keys = "J",
             .action = go_to_mistake,
             .style = verdict->cause ? STYLE_PRIMARY : STYLE_CAPTION,
             .disabled = !verdict->cause});
    if (moment->playout_length)
        ROW(ui, room,
            {.id = "watch",
             .label = playout_due(ui) < VALUE_INFINITY ? tr("Pause") : tr("Watch it"),
             .tip = tr("Replay the playout move by move"),
             .keys = "J",
             .action = watch_playout,
             .style = STYLE_PRIMARY,
             .width = 110},
            {.id = "playout",
             .argument = 1,
             .label = "‹",
             .tip = tr("One move of the playout back"),
             .keys = ",",
             .action = step_playout,
             .disabled = playout_position(moment) == 0},
            {.id = "playout",
             .argument = -1,
             .label = "›",
             .tip = tr("One move of the playout on"),
             .keys = ".",
             .action = step_playout,
             .disabled = moment->playout_back == 0});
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
