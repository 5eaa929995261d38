/* The map, in place of the tree or as a strip under it; and the Whole and Map commands. */
#include "viewer.h"

enum { SPOT_CORNER = 2 };

Box cut_map_strip(const Ui *ui, Box *tree) {
    const bool is_shown = workspace_view_options(&ui->workspace).parts & PART_MAP &&
                          ui->workspace.staging.view != VIEW_MAP;
    return cut_bottom(tree, is_shown ? MAP_STRIP_HEIGHT : 0);
}

static void go_to_spot(Ui *ui, int64_t unused) {
    (void)unused;
    if (box_holds(ui->pane.map.plot, ui->widgets.pointer))
        workspace_jump(&ui->workspace,
                       map_spot(&ui->pane.moment, &ui->pane.map, ui->widgets.pointer).destination);
}

/* Whether there is a node to describe. A finger cannot hover, so on a touch screen it is the
   current frame's node, which is the one just tapped. */
static bool find_spot(const Ui *ui, MapSpot *spot) {
    const Map *map = &ui->pane.map;
    if (ui->widgets.by_touch) {
        *spot = map_spot_of_frame(&ui->pane.moment, map);
        return spot->box.w >= 0; /* or else it is out of view */
    }
    const bool is_busy = ui->dialog || ui->page->plain || ui->widgets.dragging;
    if (is_busy || !box_holds(map->plot, ui->widgets.pointer))
        return false;
    *spot = map_spot(&ui->pane.moment, map, ui->widgets.pointer);
    return true;
}

void draw_map(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const Map *map = &ui->pane.map;
    const bool is_full = map->form == MAP_FULL;
    MapSpot spot = {0};
    const bool points = is_full && find_spot(ui, &spot);
    if (!is_full)
        paint_bar(canvas, map->box, true);
    paint_map(canvas, &ui->pane.moment, map, NULL,
              points ? spot.description.text
                     : tr("Click to go there. Zoom in until the boards appear."));
    if (points && !ui->widgets.by_touch)
        draw_box(canvas, box_inset(spot.box, -STROKE_THICK, -STROKE_THIN), SPOT_CORNER,
                 stroked(canvas->theme->ink, STROKE_THICK));
    Control control = {
        .id = "spot", .action = go_to_spot, .style = STYLE_AREA, .skips_focus = true};
    if (is_full) {
        ui->page->follows_pointer = true;
        place_tree_area(ui, map->plot);
        control.drag = pan_tree;
    }
    place_control(ui->page, is_full ? map->plot : map->box, control);
}

bool is_kept_whole(const Ui *ui) {
    return workspace_shows_whole(&ui->workspace);
}

static bool offers_whole(const Ui *ui) {
    const TreePane *pane = &ui->pane;
    if (pane->shows_map || shows_board_alone(ui))
        return false;
    return is_kept_whole(ui) || (!pane->scene.whole && scene_can_be_whole(pane->moment.game));
}

static bool only_map_is_whole(const Ui *ui) {
    return !ui->pane.scene.whole && !offers_whole(ui);
}

static bool is_map_chosen(const Ui *ui) {
    return ui->workspace.staging.view == VIEW_MAP;
}

static const char HELP_WHOLE[] = MESSAGE("the whole tree; the map");

const ScreenCommand MAP_COMMANDS[] = {
    {"whole", 0, "W", MESSAGE("Whole"), MESSAGE("Show the whole tree, however small"),
     .action = toggle_whole, .available = offers_whole, .selected = is_kept_whole,
     .help = HELP_WHOLE},
    {"whole-as-map", 0, "W", .action = toggle_map, .available = only_map_is_whole,
     .help = HELP_WHOLE},
    {"map", 0, "H", MESSAGE("Map"), MESSAGE("The whole search in one picture"),
     .action = toggle_map, .selected = is_map_chosen, .help = HELP_WHOLE},
    END_OF_COMMANDS,
};
