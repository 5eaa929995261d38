#include "plyscope/ui/pane.h"
#include "plyscope/base/random.h"

#define GLIDE_SECONDS 0.22
#define LEAST_ZOOM 0.4
#define MOST_ZOOM 12.0

enum { ZOOM_BUTTONS_WIDTH = 154 };

static double glide_seconds(const Ui *ui) {
    return ui->app.playing ? fmin(GLIDE_SECONDS, ui->app.preferences.frame_seconds * 0.7)
                           : GLIDE_SECONDS;
}

bool is_gliding(const TreePane *pane) {
    return pane->glide_from.count > 0;
}

void pane_forget(TreePane *pane) {
    moment_release(&pane->moment);
    scene_release(&pane->scene);
    pane->moment = (Moment){0};
    pane->is_new = true;
}

void pane_release(TreePane *pane) {
    pane_forget(pane);
    RELEASE(pane->shown);
    RELEASE(pane->glide_from);
}

Quarters quarters(const Ui *ui, double bar_height) {
    Quarters parts = {.tree = mode_area(ui)};
    parts.bar = cut_bottom(&parts.tree, bar_height);
    parts.panel = cut_right(&parts.tree, panel_width(&ui->page->canvas));
    return parts;
}

double text_growth(const Ui *ui) {
    return layout_size(ui->width, ui->height, 1).x / ui->page->canvas.width;
}

void bring_into_view(TreePane *pane, Point at) {
    Scene *scene = &pane->scene;
    const Box safe = box_inset(scene->area, fmin(130 * scene->scale, scene->area.w / 2.5),
                               fmin(70 * scene->scale, scene->area.h / 2.5));
    const Point shift = {CLAMPED(at.x, safe.x, safe.x + safe.w) - at.x,
                         CLAMPED(at.y, safe.y, safe.y + safe.h) - at.y};
    if (pane->camera.zoom <= 1 && pane->camera.pan.x == 0 && pane->camera.pan.y == 0)
        return;
    pane->camera.pan = (Point){pane->camera.pan.x + shift.x, pane->camera.pan.y + shift.y};
    for (size_t i = 0; i < scene->count; i++)
        scene->nodes[i].at =
            (Point){scene->nodes[i].at.x + shift.x, scene->nodes[i].at.y + shift.y};
}

static void glide(Ui *ui, bool begins) {
    TreePane *pane = &ui->pane;
    if (begins) {
        const Footprints spare = pane->glide_from;
        pane->glide_from = pane->shown;
        pane->shown = spare;
        pane->glide_began = ui->app.now;
    }
    const double part = (ui->app.now - pane->glide_began) / glide_seconds(ui);
    if (part >= 1 || ui->page->plain || glide_seconds(ui) < 0.05 ||
        !scene_glide(&pane->scene, &pane->glide_from, part))
        pane->glide_from.count = 0;
    scene_footprints(&pane->scene, &pane->shown);
}

static void lay_out(Ui *ui, FrameNumber frame, Box area, bool untagged) {
    TreePane *pane = &ui->pane;
    const Study *study = ui->app.study;
    const bool stepped = frame != pane->frame_shown;
    if (stepped || pane->is_new)
        pane->playout_back = 0;
    pane_forget(pane);
    pane->is_new = false;
    pane->frame_shown = frame;
    pane->moment = moment_at(study->game, study->trace, frame);
    pane->moment.playout_back = pane->playout_back;
    pane->moment.letters = ui->app.preferences.letters || ui->app.staging.letters;
    pane->moment.showing = app_showing(&ui->app);
    Camera camera = pane->camera;
    camera.text_size = text_growth(ui);
    camera.untagged = untagged;
    pane->scene = scene_build(&ui->page->canvas, &pane->moment, area, camera);
    if (stepped)
        bring_into_view(pane, scene_current(&pane->scene, &pane->moment)->at);
    glide(ui, stepped);
}

void lay_out_frame(Ui *ui, FrameNumber frame, Box area) {
    TreePane *pane = &ui->pane;
    if (pane->is_new) {
        const Game *game = ui->app.study->game;
        const uint64_t subject =
            hash_text(scramble(game->root->hash ^ (uintptr_t)game->tree) + (uint64_t)game->depth,
                      game->rules->name);
        pane->shown.count = pane->glide_from.count = 0;
        pane->camera = subject == pane->subject ? pane->camera : FITTED;
        pane->camera.whole |= ui->app.staging.whole && scene_can_be_whole(game);
        pane->subject = subject;
    }
    lay_out(ui, frame, area, false);
}

void lay_out_whole_tree(Ui *ui, Box area, bool untagged) {
    ui->pane.camera.whole = true;
    ui->pane.frame_shown = trace_last(ui->app.study->trace);
    lay_out(ui, ui->pane.frame_shown, area, untagged);
}

static void pan(Ui *ui, Box box, Point at, bool begins) {
    (void)box;
    TreePane *pane = &ui->pane;
    const Point from = begins ? ui->widgets.pressed_at : pane->dragged_from;
    const double reach = 0.5 * fmax(pane->camera.zoom, 1);
    pane->camera.pan.x = CLAMPED(pane->camera.pan.x + at.x - from.x, -reach * pane->scene.area.w,
                                 reach * pane->scene.area.w);
    pane->camera.pan.y = CLAMPED(pane->camera.pan.y + at.y - from.y, -reach * pane->scene.area.h,
                                 reach * pane->scene.area.h);
    pane->dragged_from = at;
}

static void nudge(Ui *ui, int64_t direction) {
    const Point steps[] = {{80, 0}, {-80, 0}, {0, 80}, {0, -80}};
    ui->pane.dragged_from = (Point){0, 0};
    pan(ui, ui->pane.scene.area, steps[direction], false);
}

static Box overlap(Box a, Box b) {
    const Point corner = {fmax(a.x, b.x), fmax(a.y, b.y)};
    return (Box){corner.x, corner.y, fmin(a.x + a.w, b.x + b.w) - corner.x,
                 fmin(a.y + a.h, b.y + b.h) - corner.y};
}

void place_pane_control(const Ui *ui, Box box, Control control) {
    const Box visible = overlap(box, ui->pane.scene.area);
    control.style = STYLE_AREA;
    control.drag = pan;
    control.skips_focus = !ui->pane.picks_root;
    if (visible.w <= 0 || visible.h <= 0)
        return;
    place_control(ui->page, visible, control);
    if (is_pointed_at(ui->page, &control) && !control.quiet)
        draw_box(&ui->page->canvas, box_inset(visible, -4, -4), 10,
                 stroked(color_faded(ui->page->canvas.theme->accent, 0.5), 2));
}

void place_node_controls(const Ui *ui, const char *id, Action *action) {
    static const char *const keys[] = {"Ctrl+Left", "Ctrl+Right", "Ctrl+Up", "Ctrl+Down"};
    const Scene *scene = &ui->pane.scene;
    place_control(ui->page, scene->area, (Control){.id = "tree", .drag = pan, .style = STYLE_AREA});
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        add_shortcut(ui->page, keys[i], nudge, (int64_t)i);
    for (size_t i = 0; action && i < scene->count; i++)

        place_pane_control(ui, scene_node_box(scene, &scene->nodes[i]),
                           (Control){.id = id, .argument = (int64_t)i, .action = action});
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

void zoom_by(Ui *ui, double factor, Point about) {
    Camera *camera = &ui->pane.camera;
    const Point centre = box_centre(ui->pane.scene.area);
    const double before = camera->zoom;
    camera->zoom =
        CLAMPED(before * factor, ui->pane.scene.whole && before >= 1 ? 1 : LEAST_ZOOM, MOST_ZOOM);
    if (fabs(camera->zoom - 1) < 0.05)
        camera->zoom = 1;
    const double growth = camera->zoom / fmax(before, 1);
    camera->pan = camera->zoom <= 1
                      ? (Point){0, 0}
                      : (Point){about.x - centre.x - (about.x - centre.x - camera->pan.x) * growth,
                                about.y - centre.y - (about.y - centre.y - camera->pan.y) * growth};
}

static void zoom(Ui *ui, int64_t direction) {
    if (direction == 0)
        ui->pane.camera = (Camera){.zoom = 1, .whole = ui->pane.camera.whole};
    else
        zoom_by(ui, pow(1.25, (double)direction),
                scene_current(&ui->pane.scene, &ui->pane.moment)->at);
}

static void toggle_whole(Ui *ui, int64_t unused) {
    (void)unused;
    ui->pane.camera = (Camera){.zoom = 1, .whole = !ui->pane.camera.whole};
}

static void explain_not_whole(Ui *ui, int64_t unused) {
    (void)unused;
    app_notify(&ui->app, phrase(tr("Only a tree of under %s nodes can be drawn whole."),
                                count_text(MOST_SCENE_NODES).text)
                             .text);
}

void place_zoom_buttons(const Ui *ui, Box *row) {
    const TreePane *pane = &ui->pane;
    const bool fitted =
        pane->camera.zoom == 1 && pane->camera.pan.x == 0 && pane->camera.pan.y == 0;
    const bool offers_whole =
        is_at_home(ui) &&
        (pane->camera.whole || (!pane->scene.whole && scene_can_be_whole(pane->moment.game)));
    if (is_at_home(ui) && !pane->scene.whole && !offers_whole)
        add_shortcut(ui->page, "W", explain_not_whole, 0);
    ROW(ui->page, cut_right(row, ZOOM_BUTTONS_WIDTH + (offers_whole ? 96 : 0)), SPRING,
        {.id = "whole",
         .label = tr("Whole"),
         .tip = tr("Show the whole tree, however small"),
         .keys = "W",
         .action = toggle_whole,
         .selected = pane->camera.whole,
         .hidden = !offers_whole},
        {.id = "zoom",
         .argument = -1,
         .label = "−",
         .tip = tr("Zoom out"),
         .keys = "Shift+Z",
         .action = zoom,
         .disabled = pane->camera.zoom <= (pane->scene.whole ? 1 : LEAST_ZOOM)},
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
         .action = zoom});
}

void place_tree_bar(const Ui *ui, Box bar, const Control *controls, size_t count, Control last) {
    Box room = begin_action_bar(ui, bar);
    const Box end = cut_right(&room, 114);
    cut_right(&room, 12);
    Box zooming = cut_right(&room, ZOOM_BUTTONS_WIDTH);
    place_row(ui->page, room, controls, count);
    place_zoom_buttons(ui, &zooming);
    place_control(ui->page, end, last);
}
