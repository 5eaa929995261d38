/* The main screen: the tree, the panel and the transport. */
#include "screens.h"

static void go_to_node(Ui *ui, int64_t index) {
    const TreePane *pane = &ui->pane;
    const SceneNode *node = &pane->scene.nodes[index];
    if (ui->picks_root && !node->stands_for)
        root_at(ui, &node->state, node->depth);
    else
        app_jump(ui->app, scene_destination(&pane->scene, &pane->moment, node));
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

static void dismiss_banner(Ui *ui, int64_t unused) {
    (void)unused;
    ui->app->lesson = ui->picks_root ? ui->app->lesson : NULL;
    ui->picks_root = false;
    ui->focused = (ControlName){0};
}

/* A sentence above the tree, which stays until it is closed. */
static void draw_banner(Ui *ui, Box *box, const char *text) {
    Canvas *canvas = &ui->canvas;
    const Type type = {FONT_TEXT, TYPE_BODY, canvas->theme->ink};
    const double height = fmin(paragraph_height(canvas, box->w - 68, type, text), 2.7 * TYPE_BODY);
    Box banner = cut_top(box, height + 14);
    draw_box(canvas, banner, 0, filled(theme_tint(canvas->theme, canvas->theme->accent)));
    banner = box_inset(banner, 14, 7);
    place_control(ui, box_around(box_centre(cut_right(&banner, 40)), 28, 28),
                  (Control){.id = "banner",
                            .label = "×",
                            .tip = tr("Close"),
                            .keys = ui->picks_root ? "Escape" : NULL,
                            .action = dismiss_banner});
    draw_paragraph(canvas, banner, type, text);
}

static void walk_to_root(Ui *ui, int64_t direction) {
    const Scene *scene = &ui->pane.scene;
    const bool on_node = ui->focused.id && same_text(ui->focused.id, "node") &&
                         (size_t)ui->focused.argument < scene->count;
    ui->focused =
        (ControlName){"node", on_node ? (int64_t)node_towards(scene, (size_t)ui->focused.argument,
                                                              (Direction)direction)
                                      : 0};
}

void draw_viewer(Ui *ui, Box box) {
    Canvas *canvas = &ui->canvas;
    TreePane *pane = &ui->pane;
    const Box transport = cut_bottom(&box, TRANSPORT_HEIGHT);
    const Box panel = cut_right(&box, panel_width(canvas));
    if (ui->picks_root || ui->app->lesson)
        draw_banner(ui, &box,
                    tr(ui->picks_root
                           ? MESSAGE("Click the new root, or use the arrow keys and Enter.")
                           : ui->app->lesson));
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
    if (ui->picks_root)
        add_arrow_keys(ui, walk_to_root);
}
