/* The main screen: the tree, the panel and the transport. */
#include "transport.h"

typedef struct {
    double playout_due; /* 0 when it is not being watched */
} Viewer;

extern const Screen VIEWER_SCREEN;
#define OWN(ui) STATE_OF(ui, Viewer, VIEWER_SCREEN)

static void go_to_node(Ui *ui, int64_t index) {
    const TreePane *pane = &ui->pane;
    const SceneNode *node = &pane->scene.nodes[index];
    if (ui->pane.picks_root && !node->stands_for)
        move_root(ui, 0, &node->state, node->depth);
    else
        app_jump(&ui->app, scene_destination(&pane->scene, &pane->moment, node));
}

static void go_to_ancestor(Ui *ui, int64_t depth) {
    app_jump(&ui->app, ui->pane.moment.visits[depth].latest);
}

static void go_to_storing(Ui *ui, int64_t unused) {
    (void)unused;
    app_jump(&ui->app, trace_hit(ui->app.study->trace, ui->app.frame).stored);
}

static void step_playout(Ui *ui, int64_t back) {
    TreePane *pane = &ui->pane;
    pane->playout_back = (size_t)CLAMPED((int64_t)pane->playout_back + back, 0,
                                         (int64_t)pane->moment.playout_length);
    OWN(ui)->playout_due = 0;
}

static void watch_playout(Ui *ui, int64_t unused) {
    (void)unused;
    TreePane *pane = &ui->pane;
    ui->app.playing = false;
    OWN(ui)->playout_due =
        OWN(ui)->playout_due > 0 ? 0 : ui->app.now + ui->app.preferences.frame_seconds;
    pane->playout_back = pane->playout_back ? pane->playout_back : pane->moment.playout_length;
}

static double playout_due(const Ui *ui) {
    return OWN(ui)->playout_due > 0 && ui->pane.playout_back > 0 ? OWN(ui)->playout_due
                                                                 : VALUE_INFINITY;
}

static void advance_playout(Ui *ui) {
    OWN(ui)->playout_due =
        --ui->pane.playout_back ? ui->app.now + fmax(ui->app.preferences.frame_seconds, 0.03) : 0;
}

static void go_to_mistake(Ui *ui, int64_t unused) {
    (void)unused;
    app_jump(&ui->app, ui->app.study->trace->verdict->frame);
}

static void draw_panel(const Ui *ui, Box panel) {
    const Moment *moment = &ui->pane.moment;
    const bool hit = moment->frame.event == EVENT_TABLE;
    const LogVerdict *verdict =
        moment->trace->verdict && moment->trace->verdict->frame != moment->now
            ? moment->trace->verdict
            : NULL;
    const Box room =
        paint_panel(&ui->page->canvas, moment, panel, hit || verdict || moment->playout_length);
    if (verdict)
        ROW(ui->page, room,
            {.id = "mistake",
             .label =
                 verdict->cause ? tr("Go to the first mistake") : tr("This log has no mistake"),
             .keys = "J",
             .action = go_to_mistake,
             .style = verdict->cause ? STYLE_PRIMARY : STYLE_CAPTION,
             .disabled = !verdict->cause});
    if (moment->playout_length)
        ROW(ui->page, room,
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
        ROW(ui->page, room,
            {.id = "stored",
             .label = tr("Go to where it was stored"),
             .tip = tr("Backspace returns here"),
             .keys = "J",
             .action = go_to_storing,
             .style = STYLE_PRIMARY});
}

static void dismiss_banner(Ui *ui, int64_t unused) {
    (void)unused;
    ui->app.lesson = ui->pane.picks_root ? ui->app.lesson : NULL;
    ui->pane.picks_root = false;
    ui->widgets.focused = (ControlName){0};
}

/* A sentence above the tree, which stays until it is closed; NULL for none. */
static const char *banner_text(const Ui *ui) {
    if (ui->pane.picks_root)
        return tr("Click the new root, or use the arrow keys and Enter.");
    return ui->app.lesson ? tr(ui->app.lesson) : NULL;
}

static Box cut_banner(const Ui *ui, Box *box) {
    const char *text = banner_text(ui);
    const Type type = {FONT_TEXT, TYPE_BODY, 0};
    return cut_top(box, text ? fmin(paragraph_height(&ui->page->canvas, box->w - 68, type, text),
                                    2.7 * TYPE_BODY) +
                                   14
                             : 0);
}

static void draw_banner(const Ui *ui, Box banner, const char *text) {
    Canvas *canvas = &ui->page->canvas;
    const Type type = {FONT_TEXT, TYPE_BODY, canvas->theme->ink};
    draw_box(canvas, banner, 0, filled(theme_tint(canvas->theme, canvas->theme->accent)));
    banner = box_inset(banner, 14, 7);
    place_control(ui->page, box_around(box_centre(cut_right(&banner, 40)), 28, 28),
                  (Control){.id = "banner",
                            .label = "×",
                            .tip = tr("Close"),
                            .keys = ui->pane.picks_root ? "Escape" : NULL,
                            .urgent = true,
                            .action = dismiss_banner});
    draw_paragraph(canvas, banner, type, text);
}

static void walk_to_root(Ui *ui, int64_t direction) {
    const Scene *scene = &ui->pane.scene;
    const bool on_node = ui->widgets.focused.id && same_text(ui->widgets.focused.id, "node") &&
                         (size_t)ui->widgets.focused.argument < scene->count;
    ui->widgets.focused = (ControlName){
        "node", on_node ? (int64_t)node_towards(scene, (size_t)ui->widgets.focused.argument,
                                                (Direction)direction)
                        : 0};
}

static void lay_out(Ui *ui) {
    Box area = quarters(ui, TRANSPORT_HEIGHT).tree;
    cut_banner(ui, &area);
    lay_out_frame(ui, ui->app.frame, area);
}

static void draw(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const TreePane *pane = &ui->pane;
    Quarters parts = quarters(ui, TRANSPORT_HEIGHT);
    if (banner_text(ui))
        draw_banner(ui, cut_banner(ui, &parts.tree), banner_text(ui));
    paint_tree(canvas, &pane->moment, &pane->scene);
    place_node_controls(ui, "node", go_to_node);
    StripCell cells[MOST_STRIP_CELLS];
    const size_t count = strip_cells(&pane->moment, &pane->scene, cells);
    for (size_t i = 0; i < count; i++)
        place_control(ui->page, cells[i].box,
                      (Control){.id = "ancestor",
                                .argument = (int64_t)cells[i].depth,
                                .action = go_to_ancestor,
                                .style = STYLE_AREA,
                                .skips_focus = true});
    draw_panel(ui, parts.panel);
    draw_transport(ui, parts.bar);
    if (ui->pane.picks_root)
        add_arrow_keys(ui->page, (Control){.action = walk_to_root});
}

static const KeyHelp VIEWING[] = {
    {"←  →  PgUp  PgDn", MESSAGE("a frame back, on")},
    {"↑  ↓", MESSAGE("this node: previous, next score")},
    {"Shift+↑  Shift+↓", MESSAGE("this node: start, end")},
    {"Home  End  G", MESSAGE("first, last, any frame")},
    {"C  Shift+C", MESSAGE("next, previous cutoff")},
    {"I  Shift+I", MESSAGE("next, previous pass or iteration")},
    {"U", MESSAGE("up to the parent's score")},
    {"Backspace", MESSAGE("undo the last jump")},
    {"Space  [  ]", MESSAGE("play or pause; slower, faster")},
    {"N  Shift+N", MESSAGE("root here; root one move back")},
    {"J  ,  .", MESSAGE("the panel's button; a playout's moves")},
    {"W", MESSAGE("the whole tree")},
    {NULL,
     MESSAGE("Click a node to go to its latest frame, or a pruned node to go to its cutoff.")},
};

static Help help(const Ui *ui) {
    (void)ui;
    return (Help){VIEWING, false};
}

const Screen VIEWER_SCREEN = {sizeof(Viewer),     .lay_out = lay_out,      .draw = draw,
                              .due = playout_due, .tick = advance_playout, .help = help};
