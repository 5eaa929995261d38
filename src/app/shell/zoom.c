/* The commands that zoom and pan the tree, and the bar that holds their buttons. */
#include "core.h"
#include "plyscope/app/shell/pane.h"

enum {
    ZOOM_BUTTONS_WIDTH = 154,
    FIRST_BUTTON_ROOM = 96,
    SMALL_LAST_BUTTON_WIDTH = 62,
    PAN_STEP = 80,
    LEAST_OVERFLOW = 12, /* a smaller overflow is not worth the "All" button */
    ARROW_MARGIN = 3,
    ARROW_LENGTH = 13,
    ARROW_HALF_WIDTH = 15
};
enum { ZOOM_OUT = -1, ZOOM_FIT, ZOOM_IN };
#define ZOOM_STEP 1.25

/* Pans by acting out a drag. The tree moves the opposite way from the view. */
static void pan(Ui *ui, int64_t direction) {
    const Point step = direction_step((Direction)direction);
    ui->pane.dragged_from = (Point){step.x * PAN_STEP, step.y * PAN_STEP};
    pan_tree(ui, ui->pane.scene.area, (Point){0, 0}, false);
}

static void pan_far(Ui *ui, int64_t direction) {
    pan(ui, direction);
    pan(ui, direction);
}

/* A Mac keeps Ctrl with an arrow for its desktops, and elsewhere a browser keeps Alt. */
const ScreenCommand PAN_COMMANDS[] = {
    {"pan", TO_LEFT, "Ctrl+Left Alt+Left", .action = pan, .help = HELP_PAN},
    {"pan", TO_RIGHT, "Ctrl+Right Alt+Right", .action = pan, .help = HELP_PAN},
    {"pan", TO_PARENT, "Ctrl+Up Alt+Up", .action = pan, .help = HELP_PAN},
    {"pan", TO_CHILD, "Ctrl+Down Alt+Down", .action = pan, .help = HELP_PAN},
    END_OF_COMMANDS,
};

static Point place_of_frame(const TreePane *pane) {
    if (!pane->shows_map)
        return scene_current(&pane->scene, &pane->moment)->at;
    const MapRange place = map_range_of_frame(&pane->moment);
    const MapRange range = pane->viewpoint->map_range;
    double part = ((place.left + place.right) / 2 - range.left) / (range.right - range.left);
    if (part < 0 || part > 1)
        part = 0.5;
    return (Point){pane->map.plot.x + pane->map.plot.w * part, 0};
}

static void zoom(Ui *ui, int64_t steps) {
    zoom_by(ui, pow(ZOOM_STEP, (double)steps), place_of_frame(&ui->pane));
}

static void fit(Ui *ui, int64_t unused) {
    (void)unused;
    TreePane *pane = &ui->pane;
    if (pane->shows_map)
        pane->viewpoint->map_range = WHOLE_MAP;
    else
        pane->viewpoint->camera = FITTED;
}

static void zoom_out_to_all(Ui *ui, int64_t unused) {
    (void)unused;
    const Scene *scene = &ui->pane.scene;
    const Point room = {scene->area.w - LANE_WIDTH - GAP, scene->area.h - 2 * GAP};
    zoom_by(ui, fmin(room.x / (room.x + scene->overflow.x), room.y / (room.y + scene->overflow.y)),
            box_centre(scene->area));
}

static bool is_zoomed(const Ui *ui) {
    const TreePane *pane = &ui->pane;
    return pane->shows_map ? is_worth_panning(pane) : pane->viewpoint->camera.zoom != 1;
}

static bool can_fit(const Ui *ui) {
    const Point moved = ui->workspace.viewpoint.camera.pan;
    return is_zoomed(ui) || (!ui->pane.shows_map && (moved.x != 0 || moved.y != 0));
}

static bool can_zoom_out(const Ui *ui) {
    const TreePane *pane = &ui->pane;
    if (pane->shows_map)
        return can_fit(ui);
    if (pane->scene.whole && !is_compact(ui))
        return pane->viewpoint->camera.zoom > 1;
    return pane->viewpoint->camera.zoom > least_zoom(pane);
}

static bool overflows(const Ui *ui) {
    const Scene *scene = &ui->pane.scene;
    return scene->whole &&
           (scene->overflow.x > LEAST_OVERFLOW || scene->overflow.y > LEAST_OVERFLOW);
}

const ScreenCommand ZOOM_COMMANDS[] = {
    {"zoom", ZOOM_IN, "Z", "+", MESSAGE("Zoom in"), .action = zoom, .help = HELP_ZOOM},
    {"zoom", ZOOM_OUT, "Shift+Z", "−", MESSAGE("Zoom out"), .action = zoom, .enabled = can_zoom_out,
     .help = HELP_ZOOM},
    {"zoom", ZOOM_FIT, "F", MESSAGE("Fit"), MESSAGE("Fit the tree to the window"), .action = fit,
     .enabled = can_fit, .help = HELP_ZOOM},
    {"see-all", .label = MESSAGE("All"), .action = zoom_out_to_all, .available = overflows},
    END_OF_COMMANDS,
};

static bool has_node_beyond(const Scene *scene, Box area, Point step) {
    const Point centre = box_centre(area);
    for (const SceneNode *node = scene->nodes; node < scene->nodes + scene->count; node++)
        if ((node->at.x - centre.x) * step.x > area.w / 2 ||
            (node->at.y - centre.y) * step.y > area.h / 2)
            return true;
    return false;
}

/* Places an arrow, which pans, at each side where nodes are out of view, as nothing else may show
   that they exist. */
static void draw_beyond(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    Box area = ui->pane.scene.area;
    cut_left(&area, LANE_WIDTH);
    const Point centre = box_centre(area);
    for (int side = 0; side < ARROW_COUNT; side++) {
        const Point step = direction_step((Direction)side);
        if (!has_node_beyond(&ui->pane.scene, area, step))
            continue;
        const Point tip = {centre.x + step.x * (area.w / 2 - ARROW_MARGIN),
                           centre.y + step.y * (area.h / 2 - ARROW_MARGIN)};
        const Point base = {tip.x - ARROW_LENGTH * step.x, tip.y - ARROW_LENGTH * step.y};
        const Point across = {ARROW_HALF_WIDTH * step.y, ARROW_HALF_WIDTH * step.x};
        const Point corners[] = {
            tip, {base.x + across.x, base.y + across.y}, {base.x - across.x, base.y - across.y}};
        draw_polygon(canvas, corners, COUNT_OF(corners),
                     (Paint){canvas->theme->accent, canvas->theme->page, STROKE_THICK, 0});
        const Point middle = {tip.x - step.x * FINGER / 2, tip.y - step.y * FINGER / 2};
        place_control(ui->page, box_around(middle, FINGER, FINGER),
                      (Control){.id = "beyond",
                                .argument = side,
                                .name = tr("More this way"),
                                .action = pan_far,
                                .drag = pan_tree,
                                .style = STYLE_AREA,
                                .skips_focus = true});
    }
}

/* A small screen's only zoom button, in the corner under the rows' names. */
static void place_small_zoom(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const Box area = ui->pane.scene.area;
    const Box corner = {area.x + GAP_TIGHT, area.y + area.h - FINGER - GAP_TIGHT,
                        LANE_WIDTH - 2 * GAP_TIGHT, FINGER};
    Control button = button_for(ui, ZOOM_COMMANDS, "see-all");
    if (is_zoomed(ui)) {
        button = button_with(ui, ZOOM_COMMANDS, "zoom", ZOOM_FIT);
        button.tip = button.keys = NULL; /* a tooltip would cover the tree */
    }
    canvas->layer++;
    draw_beyond(ui);
    if (!button.hidden)
        draw_box(canvas, corner, CORNER, stroked(canvas->theme->accent, STROKE_HEAVY));
    place_control(ui->page, corner, button);
}

void place_zoom_buttons(const Ui *ui, Box *row, Control first) {
    if (is_compact(ui)) {
        place_small_zoom(ui);
        return;
    }
    const double width = ZOOM_BUTTONS_WIDTH + (first.hidden ? 0 : FIRST_BUTTON_ROOM);
    ROW(ui->page, cut_right(row, width), SPRING, first,
        button_with(ui, ZOOM_COMMANDS, "zoom", ZOOM_OUT),
        button_with(ui, ZOOM_COMMANDS, "zoom", ZOOM_FIT),
        button_with(ui, ZOOM_COMMANDS, "zoom", ZOOM_IN));
}

void place_tree_bar(const Ui *ui, Box bar, const Control *controls, size_t count, Control last) {
    Box room = begin_action_bar(ui, bar);
    const Box end = cut_right(&room, is_compact(ui) ? SMALL_LAST_BUTTON_WIDTH : LEAVE_BUTTON_WIDTH);
    cut_right(&room, is_compact(ui) ? GAP_SMALL : GAP_WIDE);
    Box zooming = cut_right(&room, is_compact(ui) ? 0 : ZOOM_BUTTONS_WIDTH);
    place_row(ui->page, room, controls, count);
    place_zoom_buttons(ui, &zooming, (Control){.hidden = true});
    place_control(ui->page, end, last);
}
