/* Panning and zooming the tree. */
#include "core.h"
#include "plyscope/app/shell/pane.h"

#define LEAST_ZOOM 0.4
#define LEAST_OVERFLOWING_ZOOM (1 / 12.0)
/* A share of the root's width. In a narrower range, a double is too coarse to place a column. */
#define LEAST_MAP_WIDTH 1e-12
#define MAP_ZOOM_POWER 2.5
/* A zoom this near to 1 comes to rest there. */
#define ZOOM_SNAP 0.05

/* How far inside the area a node is brought. */
enum {
    SIDE_MARGIN = 130,
    TOP_MARGIN = 70,
    ROOM_UNDER_VALUE = 30,
    LANE_MARGIN = 30,
    SMALL_SIDE_MARGIN = 36,
    SMALL_TOP_MARGIN = 44
};
#define LEAST_AREA_IN_MARGINS 2.5
#define SMALL_MARGIN_SHARE 0.7

bool may_overflow(const Scene *scene) {
    return scene->least_scale > 0;
}

static double width_of(MapRange range) {
    return range.right - range.left;
}

static void move_map(TreePane *pane, double left, double width) {
    left = CLAMPED(left, 0, 1 - width);
    pane->viewpoint->map_range = (MapRange){left, left + width};
}

void keep_on_map(TreePane *pane, MapRange place) {
    const double width = width_of(pane->viewpoint->map_range);
    if (place.right < pane->viewpoint->map_range.left ||
        place.left > pane->viewpoint->map_range.right)
        move_map(pane, (place.left + place.right - width) / 2, width);
}

static void zoom_map(TreePane *pane, double factor, double x) {
    const double part = CLAMPED((x - pane->map.plot.x) / pane->map.plot.w, 0, 1);
    const double before = width_of(pane->viewpoint->map_range);
    /* The map zooms faster than the tree, as it has far further to go. */
    const double after = CLAMPED(before / pow(factor, MAP_ZOOM_POWER), LEAST_MAP_WIDTH, 1);
    move_map(pane, pane->viewpoint->map_range.left + (before - after) * part, after);
}

void toggle_map(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.staging.view = ui->workspace.staging.view == VIEW_MAP ? -1 : VIEW_MAP;
    ui->pane.picks_root = false;
}

bool is_worth_panning(const TreePane *pane) {
    if (pane->shows_map)
        return width_of(pane->viewpoint->map_range) < 1;
    return pane->scene.overflow.x > 0 || pane->scene.overflow.y > 0 ||
           pane->viewpoint->camera.pan.x != 0 || pane->viewpoint->camera.pan.y != 0;
}

/* Limits a pan to half of `reach` in each direction. */
static Point within_reach(Point pan, Point reach) {
    return (Point){CLAMPED(pan.x, -reach.x / 2, reach.x / 2),
                   CLAMPED(pan.y, -reach.y / 2, reach.y / 2)};
}

/* On a small screen the tree's edges go no further than the area's. */
void shift_view(TreePane *pane, Point shift) {
    Scene *scene = &pane->scene;
    const Point before = pane->viewpoint->camera.pan;
    Point after = {before.x + shift.x, before.y + shift.y};
    if (may_overflow(scene))
        after = within_reach(after, scene->overflow);
    pane->viewpoint->camera.pan = after;
    for (SceneNode *node = scene->nodes; node < scene->nodes + scene->count; node++)
        node->at = (Point){node->at.x + after.x - before.x, node->at.y + after.y - before.y};
}

static void bring_within(TreePane *pane, Point at, Point margin) {
    Box safe = box_inset(pane->scene.area, margin.x, margin.y);
    if (may_overflow(&pane->scene))
        cut_left(&safe, fmax(0, LANE_WIDTH + LANE_MARGIN - margin.x));
    shift_view(pane, (Point){CLAMPED(at.x, safe.x, safe.x + safe.w) - at.x,
                             CLAMPED(at.y, safe.y, safe.y + safe.h) - at.y});
}

void bring_into_view(TreePane *pane, const SceneNode *node) {
    const Scene *scene = &pane->scene;
    const Point reach = {fmax(SIDE_MARGIN, node->right * node->number_scale),
                         fmax(TOP_MARGIN, scene->sizes.below + ROOM_UNDER_VALUE)};
    const Point margin = {fmin(reach.x * scene->scale, scene->area.w / LEAST_AREA_IN_MARGINS),
                          fmin(reach.y * scene->scale, scene->area.h / LEAST_AREA_IN_MARGINS)};
    if (!is_worth_panning(pane))
        return;
    if (!may_overflow(scene)) {
        bring_within(pane, node->at, margin);
        return;
    }
    /* A small screen may not fit the node and all its children, so the node is brought in last. */
    for (size_t i = 0; i < node->child_count; i++)
        bring_within(pane, scene->nodes[node->first_child + i].at,
                     (Point){SMALL_SIDE_MARGIN, SMALL_TOP_MARGIN});
    bring_within(pane, node->at, (Point){margin.x * SMALL_MARGIN_SHARE, SMALL_TOP_MARGIN});
}

void pan_tree(Ui *ui, Box box, Point at, bool begins) {
    (void)box;
    TreePane *pane = &ui->pane;
    const Point from = begins ? ui->widgets.pressed_at : pane->dragged_from;
    const Point stretch = scene_stretch(&pane->scene, pane->viewpoint->camera.zoom);
    pane->dragged_from = at;
    if (pane->shows_map) {
        const double width = width_of(pane->viewpoint->map_range);
        move_map(pane, pane->viewpoint->map_range.left - (at.x - from.x) / pane->map.plot.w * width,
                 width);
        return;
    }
    Point reach = {stretch.x * pane->scene.area.w, stretch.y * pane->scene.area.h};
    if (may_overflow(&pane->scene))
        reach = pane->scene.overflow;
    pane->viewpoint->camera.pan =
        within_reach((Point){pane->viewpoint->camera.pan.x + at.x - from.x,
                             pane->viewpoint->camera.pan.y + at.y - from.y},
                     reach);
}

/* The lower limit of the zoom. Once a whole tree fits, zooming out would show nothing more. */
double least_zoom(const TreePane *pane) {
    const bool fits = pane->scene.overflow.x <= 0 && pane->scene.overflow.y <= 0;
    if (!pane->scene.whole)
        return LEAST_ZOOM;
    if (may_overflow(&pane->scene))
        return fits ? fmin(pane->viewpoint->camera.zoom, 1) : LEAST_OVERFLOWING_ZOOM;
    return pane->viewpoint->camera.zoom >= 1 ? 1 : LEAST_ZOOM;
}

/* How many times further apart the nodes come to stand. Under a zoom of 1, only a small screen's
   tree shrinks. */
static Point growth_between(const Ui *ui, double before, double after) {
    const Point from = scene_stretch(&ui->pane.scene, before);
    const Point to = scene_stretch(&ui->pane.scene, after);
    const double shrinkage = is_compact(ui) ? fmin(after, 1) / fmin(before, 1) : 1;
    return (Point){shrinkage * to.x / from.x, shrinkage * to.y / from.y};
}

void zoom_by(Ui *ui, double factor, Point about) {
    if (ui->pane.shows_map) {
        zoom_map(&ui->pane, factor, about.x);
        return;
    }
    Camera *camera = &ui->workspace.viewpoint.camera;
    const Point centre = box_centre(ui->pane.scene.area);
    const double before = camera->zoom;
    camera->zoom =
        CLAMPED(before * factor, least_zoom(&ui->pane), fmax(ui->pane.scene.most_zoom, 1));
    /* The zoom snaps to 1 only when moving towards it, so that a slow pinch can leave 1. */
    if (fabs(camera->zoom - 1) < fmin(ZOOM_SNAP, fabs(before - 1)))
        camera->zoom = 1;
    if (camera->zoom <= 1 && !is_compact(ui)) {
        camera->pan = (Point){0, 0};
        return;
    }
    const Point growth = growth_between(ui, before, camera->zoom);
    const Point held = {about.x - centre.x, about.y - centre.y};
    camera->pan = (Point){held.x - (held.x - camera->pan.x) * growth.x,
                          held.y - (held.y - camera->pan.y) * growth.y};
}

void toggle_whole(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.staging.whole = !ui->workspace.staging.whole;
    ui->workspace.viewpoint.camera = FITTED;
}
