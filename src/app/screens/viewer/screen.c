/* The main screen, which steps through a search: the tree, the panel, and the bar of step
   buttons. */
#include "app/screens/position/root.h"
#include "viewer.h"

#include "plyscope/view/position.h"

enum { CLOSE_BUTTON_SIDE = 28 };

static void go_to_node(Ui *ui, int64_t index) {
    const TreePane *pane = &ui->pane;
    const SceneNode *node = &pane->scene.nodes[index];
    if (ui->pane.picks_root && !node->stands_for)
        move_root(ui, 0, &node->state, node->depth);
    else if (node->is_blank && node->standing == NODE_UNREACHED && node->leaf_width > 0)
        workspace_notify(&ui->workspace, tr("The search has not looked at this leaf yet."));
    else if (!inquire_about(ui, node))
        workspace_jump(&ui->workspace, scene_destination(&pane->scene, &pane->moment, node));
}

static void go_to_ancestor(Ui *ui, int64_t depth) {
    workspace_jump(&ui->workspace, ui->pane.moment.visits[depth].latest);
}

static void drop_caption(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.staging.view_options.caption = NULL;
}

static const ScreenCommand COMMANDS[] = {
    {"caption", .label = "×", MESSAGE("Close"), .action = drop_caption},
    END_OF_COMMANDS,
};

/* Without the panel there is no story, and so nothing for it to name. */
static void light_named_nodes(Ui *ui, const ViewerRooms *rooms) {
    Moment *moment = &ui->pane.moment;
    if (rooms->stage.story.h > 0)
        light_story(moment, stage_gives_reason(&moment->view_options, moment->now));
    else if (has_panel(ui) && shows_tree_or_map(ui))
        light_story(moment, true);
}

static void lay_out(Ui *ui) {
    const ViewerRooms rooms = viewer_rooms(ui);
    lay_out_search(ui, rooms.parts.tree, rooms.strip);
    light_named_nodes(ui, &rooms);
    take_pointed_feature(ui);
}

static void place_on_panel(const Ui *ui, PanelPlaces places) {
    place_story_buttons(ui, places.buttons);
    place_table_controls(ui, places.table);
}

/* An article's figure has room for the parts that its scene asks for or for the story, not both. */
static void draw_figure_panel(const Ui *ui, Box panel) {
    const Moment *moment = &ui->pane.moment;
    const unsigned parts = moment->view_options.parts;
    Box column = begin_panel(ui, panel);
    if (parts && !(parts & PART_REASON))
        place_table_controls(ui, paint_parts_in_turn(&ui->page->canvas, moment, column));
    else
        place_story_buttons(
            ui, paint_brief_story(&ui->page->canvas, moment, &column, story_buttons_height(ui)));
    end_scroll(ui->page);
}

static void draw_small_panel(const Ui *ui, Box panel) {
    Canvas *canvas = &ui->page->canvas;
    Box column = begin_panel(ui, panel);
    heading_in_panel(ui, &column);
    if (view_has_story(ui)) {
        place_story_buttons(
            ui, paint_brief_story(canvas, &ui->pane.moment, &column, story_buttons_height(ui)));
        place_table_controls(ui, paint_parts_in_turn(canvas, &ui->pane.moment, column));
    }
    end_scroll(ui->page);
}

static void draw_around_tree(const Ui *ui, const ViewerRooms *rooms) {
    Canvas *canvas = &ui->page->canvas;
    const Moment *moment = &ui->pane.moment;
    draw_scene_heading(ui, rooms->heading);
    if (rooms->heading.h > 0 && !workspace_scene(&ui->workspace) && !ui->workspace.presenting)
        place_control(ui->page,
                      (Box){rooms->heading.w - CLOSE_BUTTON_SIDE - GAP_SMALL,
                            rooms->heading.y + GAP_SMALL, CLOSE_BUTTON_SIDE, CLOSE_BUTTON_SIDE},
                      button_for(ui, COMMANDS, "caption"));
    if (rooms->stage.story.h > 0)
        place_on_panel(ui, paint_stage_around_tree(canvas, moment, &rooms->stage,
                                                   story_buttons_height(ui) > 0));
    else if (rooms->parts.panel.w > 0 && workspace_is_read(&ui->workspace))
        draw_figure_panel(ui, rooms->parts.panel);
    else if (rooms->parts.panel.w > 0 && is_compact(ui))
        draw_small_panel(ui, rooms->parts.panel);
    else if (rooms->parts.panel.w > 0)
        place_on_panel(ui,
                       paint_panel(canvas, moment, rooms->parts.panel, story_buttons_height(ui)));
}

static void draw_tree(const Ui *ui) {
    const TreePane *pane = &ui->pane;
    paint_tree(&ui->page->canvas, &pane->moment, &pane->scene);
    place_tree_area(ui, ui->pane.scene.area);
    place_node_controls(ui, (NodeControls){.action = go_to_node});
    place_unknown(ui);
    StripCell cells[MOST_STRIP_CELLS];
    const size_t count = strip_cells(&pane->moment, &pane->scene, cells);
    for (size_t i = 0; i < count; i++)
        place_control(ui->page, cells[i].box,
                      (Control){.id = "ancestor",
                                .argument = (int64_t)cells[i].depth,
                                .action = go_to_ancestor,
                                .style = STYLE_AREA,
                                .skips_focus = true});
}

/* A scene may leave out the story, and a step would then be silent. */
static void say_what_changes(const Ui *ui) {
    const Scene *scene = &ui->pane.scene;
    const SceneNode *scored = scene_scored(scene, &ui->pane.moment);
    if (!moment_ghost(&ui->pane.moment)) {
        if (scored)
            say_node(ui, scored);
        say_node(ui, scene_current(scene, &ui->pane.moment));
        return;
    }
    for (size_t i = scene->count; i-- > 0;)
        if (scene->nodes[i].note_kind == NOTE_GHOST)
            say_node(ui, &scene->nodes[i]);
}

static void draw_board_alone(const Ui *ui, const ViewerRooms *rooms) {
    Box words = box_inset(rooms->heading, SCROLL_MARGIN, 0);
    cut_top(&words, GAP);
    if (is_compact(ui))
        heading_in_panel(ui, &words);
    else
        draw_scene_heading(ui, rooms->heading);
    paint_position_question(&ui->page->canvas, rooms->parts.tree, &ui->pane.moment);
}

static void draw(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const ViewerRooms rooms = viewer_rooms(ui);
    if (workspace_shows_words(&ui->workspace)) {
        /* In an article the caption is beside the figure, which is then only a title. */
        ViewOptions words = workspace_view_options(&ui->workspace);
        words.title = ui->workspace.staging.view_options.title;
        paint_text_slide(canvas, rooms.parts.tree, &words);
        draw_transport(ui, rooms.parts.bar);
        return;
    }
    if (shows_board_alone(ui)) {
        draw_board_alone(ui, &rooms);
        draw_transport(ui, rooms.parts.bar);
        return;
    }
    draw_banner(ui, rooms.banner);
    if (!ui->pane.shows_map)
        draw_tree(ui);
    if (ui->pane.shows_map || rooms.strip.h > 0)
        draw_map(ui);
    draw_inquiry_bar(ui, rooms.inquiry);
    draw_around_tree(ui, &rooms);
    if (!ui->pane.shows_map && !has_panel(ui))
        say_what_changes(ui);
    draw_transport(ui, rooms.parts.bar);
}

static ModeHelp help(const Ui *ui) {
    (void)ui;
    return (ModeHelp){
        MESSAGE("Click a node to go to it. Click a pruned node or a typed leaf to ask about it."),
        false};
}

static bool shows_story(const Ui *ui) {
    if (!view_has_story(ui))
        return false;
    const ViewerRooms rooms = viewer_rooms(ui);
    return rooms.stage.story.h > 0 || rooms.parts.panel.w > 0;
}

static const SharedCommands SHARED[] = {
    {BANNER_COMMANDS, .applies = shows_tree_or_map},
    {SCORE_COMMANDS, .applies = has_open_leaf, .is_alternative = true},
    {.commands = STEP_COMMANDS},
    {.commands = INQUIRY_COMMANDS},
    {.commands = ROOT_COMMANDS},
    {STORY_COMMANDS, .applies = shows_story},
    {UNKNOWN_COMMANDS, .applies = shows_tree_or_map},
    {MAP_COMMANDS, .applies = shows_search},
    {ZOOM_COMMANDS, .applies = shows_tree_or_map},
    {PAN_COMMANDS, .applies = shows_tree_or_map},
    {0},
};

const Screen VIEWER_SCREEN = {sizeof(ViewerState),     COMMANDS,     SHARED,
                              .lay_out = lay_out,      .draw = draw, .due = playout_due,
                              .tick = advance_playout, .help = help};
