/* How the main screen is divided between the tree and what stands around it. */
#include "viewer.h"

/* For the panel of a small screen. */
enum { LEAST_STORY_HEIGHT = 176, FIGURE_STORY_HEIGHT = 136, PANEL_PADDING = 2 * GAP };
#define STORY_SHARE 0.3

bool view_has_story(const Ui *ui) {
    return has_panel(ui) && ui->workspace.staging.view != VIEW_MAP;
}

static void cut_small_panel(const Ui *ui, ModeRooms *parts) {
    const double heading = heading_in_panel(ui, NULL);
    const bool has_story = view_has_story(ui);
    double story = 0;
    if (has_story)
        story = fmax(LEAST_STORY_HEIGHT, parts->tree.h * STORY_SHARE);
    if (has_story && workspace_is_read(&ui->workspace))
        story = FIGURE_STORY_HEIGHT;
    if (has_story && offers_lesson(ui))
        story += FINGER;
    if (story + heading > 0)
        *parts = mode_rooms(ui, parts->bar.h, fmax(story, PANEL_PADDING) + heading);
}

/* The panel keeps its width on the screen, so that larger text takes nothing from the tree. */
static double large_panel_width(const Ui *ui) {
    if (!has_panel(ui))
        return 0;
    const double growth = fmax(text_growth(ui), 1);
    return panel_width(&(Canvas){.width = ui->page->canvas.width * growth}) / growth;
}

ViewerRooms viewer_rooms(const Ui *ui) {
    const ViewOptions view_options = workspace_view_options(&ui->workspace);
    ViewerRooms rooms = {.parts.tree = mode_area(ui)};
    Box *tree = &rooms.parts.tree;
    const bool has_docked_dialog = ui->dialog && ui->dialog->is_docked;
    rooms.parts.bar = cut_bottom(tree, has_docked_dialog ? 0 : transport_height(ui));
    const bool has_side_panel = has_panel(ui) && !workspace_is_lecture(&ui->workspace);
    if (has_docked_dialog && !is_compact(ui) && !has_side_panel)
        cut_right(tree, docked_box(ui).w);
    if (!shows_search(ui))
        return rooms;
    if (shows_board_alone(ui)) {
        rooms.heading = is_compact(ui) ? cut_top(tree, heading_in_panel(ui, NULL) + GAP)
                                       : cut_heading(ui, tree);
        return rooms;
    }
    if (is_compact(ui)) {
        cut_small_panel(ui, &rooms.parts);
    } else if (ui->workspace.staging.view == VIEW_MAP) {
        rooms.heading = cut_heading(ui, tree);
    } else if (workspace_is_lecture(&ui->workspace) && has_panel(ui)) {
        rooms.stage = stage_in(&ui->page->canvas, *tree, &view_options, ui->workspace.frame);
        *tree = rooms.stage.tree;
    } else {
        rooms.parts.panel = cut_right(tree, large_panel_width(ui));
        rooms.heading = cut_heading(ui, tree);
    }
    if (has_docked_dialog && is_upright(ui))
        tree->h = fmin(tree->h, docked_box(ui).y - tree->y);
    rooms.banner = cut_banner(ui, tree);
    rooms.inquiry = cut_inquiry_bar(ui, tree);
    rooms.strip = cut_map_strip(ui, tree);
    return rooms;
}
