/* Panning and zooming the tree. */
#include "core.h"
#include "plyscope/ui/pane.h"

#define LEAST_ZOOM 0.4
#define MOST_ZOOM 12.0

bool is_worth_panning(const TreePane *pane) {
    return pane->scene.overflow.x > 0 || pane->scene.overflow.y > 0 || pane->camera.pan.x != 0 ||
           pane->camera.pan.y != 0;
}

/* `reach` is from one end to the other. */
static Point within_reach(Point pan, Point reach) {
    return (Point){CLAMPED(pan.x, -reach.x / 2, reach.x / 2),
                   CLAMPED(pan.y, -reach.y / 2, reach.y / 2)};
}

/* On a small screen the tree's edges go no further than the area's. */
void shift_view(TreePane *pane, Point shift) {
    Scene *scene = &pane->scene;
    const Point before = pane->camera.pan;
    Point after = {before.x + shift.x, before.y + shift.y};
    pane->camera.pan = after =
        scene->least_scale > 0 ? within_reach(after, scene->overflow) : after;
    for (SceneNode *node = scene->nodes; node < scene->nodes + scene->count; node++)
        node->at = (Point){node->at.x + after.x - before.x, node->at.y + after.y - before.y};
}

void bring_into_view(TreePane *pane, Point at) {
    Scene *scene = &pane->scene;
    const Box safe = box_inset(scene->area, fmin(130 * scene->scale, scene->area.w / 2.5),
                               fmin(70 * scene->scale, scene->area.h / 2.5));
    if (is_worth_panning(pane))
        shift_view(pane, (Point){CLAMPED(at.x, safe.x, safe.x + safe.w) - at.x,
                                 CLAMPED(at.y, safe.y, safe.y + safe.h) - at.y});
}

void pan_tree(Ui *ui, Box box, Point at, bool begins) {
    (void)box;
    TreePane *pane = &ui->pane;
    const Point from = begins ? ui->widgets.pressed_at : pane->dragged_from;
    const double zoom = fmax(pane->camera.zoom, 1);
    const Point reach = pane->scene.least_scale > 0
                            ? pane->scene.overflow
                            : (Point){zoom * pane->scene.area.w, zoom * pane->scene.area.h};
    pane->camera.pan = within_reach(
        (Point){pane->camera.pan.x + at.x - from.x, pane->camera.pan.y + at.y - from.y}, reach);
    pane->dragged_from = at;
}

/* A whole tree that fits has nothing more to show. */
double least_zoom(const TreePane *pane) {
    const bool fits = pane->scene.overflow.x <= 0 && pane->scene.overflow.y <= 0;
    if (!pane->scene.whole)
        return LEAST_ZOOM;
    if (pane->scene.least_scale > 0)
        return fits ? fmin(pane->camera.zoom, 1) : 1 / MOST_ZOOM;
    return pane->camera.zoom >= 1 ? 1 : LEAST_ZOOM;
}

void zoom_by(Ui *ui, double factor, Point about) {
    Camera *camera = &ui->pane.camera;
    const Point centre = box_centre(ui->pane.scene.area);
    const double before = camera->zoom;
    camera->zoom = CLAMPED(before * factor, least_zoom(&ui->pane), MOST_ZOOM);
    /* It comes to rest at 1, but a slow pinch must be able to leave. */
    if (fabs(camera->zoom - 1) < fmin(0.05, fabs(before - 1)))
        camera->zoom = 1;
    const bool keeps_pan = camera->zoom > 1 || is_compact(ui);
    const double growth = camera->zoom / (is_compact(ui) ? before : fmax(before, 1));
    camera->pan = keeps_pan
                      ? (Point){about.x - centre.x - (about.x - centre.x - camera->pan.x) * growth,
                                about.y - centre.y - (about.y - centre.y - camera->pan.y) * growth}
                      : (Point){0, 0};
}

void toggle_whole(Ui *ui, int64_t unused) {
    (void)unused;
    ui->pane.camera = (Camera){.zoom = 1, .whole = !ui->pane.camera.whole};
}
