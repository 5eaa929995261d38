/* Editing a typed tree. It is shown as the search leaves it, so each edit's effect is seen. */
#include "editor.h"

#include "plyscope/app/shell/pane.h"

enum { PANEL_HEIGHT = 290, SELECTION_MARGIN = 3, SELECTION_CORNER = 10 };
#define SELECTION_STROKE 3.5

static void undo_or_redo(Ui *ui, int64_t which) {
    Change *change = editor_has_typing(ui) ? NULL : change_undo(&ui->workspace, which == REDO);
    editor_select(ui, ui->workspace.selection.node);
    if (change)
        submit_change(ui, change, (Deferred){0}, tell_failure);
}

static void finish(Ui *ui, int64_t unused) {
    if (!commits_first(ui, leave_mode, unused))
        leave_mode(ui, unused);
}

static void cancel(Ui *ui, int64_t unused) {
    if (editor_has_typing(ui))
        editor_select(ui, ui->workspace.selection.node);
    else
        finish(ui, unused);
}

static void save(Ui *ui, int64_t unused) {
    if (!commits_first(ui, save_tree, unused))
        save_tree(ui, unused);
}

static void paint_with_selection(const Ui *ui) {
    const Scene *scene = &ui->pane.scene;
    const SceneNode *node = &scene->nodes[editor_place_in_scene(ui)];
    const double margin = SELECTION_MARGIN * scene->scale;

    paint_tree(&ui->page->canvas, &ui->pane.moment, scene);
    canvas_clip(&ui->page->canvas, scene->area);
    draw_box(&ui->page->canvas, box_inset(scene_node_box(scene, node), -margin, -margin),
             SELECTION_CORNER, stroked(ui->page->canvas.theme->accent, SELECTION_STROKE));
    canvas_unclip(&ui->page->canvas);
}

/* A moved root or a depth limit would leave nodes off the screen, and a what-if would hide a leaf's
 * own score. */
static bool shows_every_node(const Game *game) {
    return game->history_count == 1 && game->depth == DEPTH_TO_END && !game_has_what_if(game);
}

static void update(Ui *ui) {
    const Game *game = ui->workspace.study->game;
    if (!game_tree(game) || game_tree(game)->nodes.count >= MOST_SCENE_NODES ||
        !shows_every_node(game))
        fall_back_home(ui);
    else if (!ui->workspace.selection.is_current)
        editor_select(ui, ui->workspace.selection.node);
}

static ModeRooms rooms(const Ui *ui) {
    return mode_rooms(ui, action_bar_height(ui, 1), PANEL_HEIGHT);
}

static void lay_out(Ui *ui) {
    lay_out_whole_tree(ui, rooms(ui).tree, ROOM_FOR_TAGS);
    if (OWN(ui)->reveals)
        bring_into_view(&ui->pane, &ui->pane.scene.nodes[editor_place_in_scene(ui)]);
    OWN(ui)->reveals = false;
    focus_follows_selection(ui, editor_place_in_scene(ui));
}

static void begin(Ui *ui, int64_t unused) {
    enter_mode(ui, &EDITOR_SCREEN, ACTIVITY_EDITING);
    editor_select(ui, 0);
    editor_next_leaf(ui, unused);
}

static void toggle(Ui *ui, int64_t unused) {
    Options whole = ui->workspace.study->options;
    whole.setup.line_length = 0;
    whole.setup.depth = DEPTH_DEFAULT;
    setup_set_what_if(&whole.setup, "");
    if (ui->mode == &EDITOR_SCREEN)
        finish(ui, unused);
    else if (edited_tree(ui)->nodes.count >= MOST_SCENE_NODES)
        workspace_notify(&ui->workspace,
                         phrase(tr("The editor takes trees of fewer than %s nodes. Edit the "
                                   "file instead; it reloads when you save it."),
                                count_text(MOST_SCENE_NODES).text)
                             .text);
    else if (shows_every_node(ui->workspace.study->game))
        begin(ui, unused);
    else
        submit_search(ui, &whole, begin);
}

static bool has_tree(const Ui *ui) {
    return edited_tree(ui) != NULL;
}

static bool is_editing(const Ui *ui) {
    return ui->mode == &EDITOR_SCREEN;
}

static bool can_undo(const Ui *ui) {
    return ui->workspace.document.undo.count > 0;
}

static bool can_redo(const Ui *ui) {
    return ui->workspace.document.redo.count > 0;
}

static const ScreenCommand COMMANDS[] = {
    {"editor", 0, "E", MESSAGE("Edit"), MESSAGE("Change the tree"), .action = toggle,
     .available = has_tree, .enabled = may_show_answers, .selected = is_editing,
     .help = HELP_ACTIVITIES, .scope = SCOPE_TOOLBAR},
    UNDO_COMMAND("Ctrl+Z", .action = undo_or_redo, .enabled = can_undo),
    REDO_COMMAND(.action = undo_or_redo, .enabled = can_redo),
    {"save", 0, "Ctrl+S", MESSAGE("Save"), MESSAGE("Save the tree"), .action = save,
     .help = HELP_OPEN, .help_place = 1},
    {"random", FROM_SAME_SHAPE, "Ctrl+R", MESSAGE("Random"), MESSAGE("Another random tree"),
     .action = open_from, .help = MESSAGE("a random tree")},
    {"cancel", 0, "Escape", .action = cancel, .help = MESSAGE("drop what is typed, or leave")},
    {"done", 0, "Ctrl+E", MESSAGE("Done"), MESSAGE("Back to stepping through the search"),
     .action = finish, .help = NOT_IN_HELP, .style = STYLE_PRIMARY},
    END_OF_COMMANDS,
};

static const SharedCommands SHARED[] = {
    {.commands = EDIT_COMMANDS}, {.commands = ZOOM_COMMANDS}, {.commands = PAN_COMMANDS}, {0}};

static void draw(const Ui *ui) {
    const ModeRooms parts = rooms(ui);
    paint_with_selection(ui);
    place_tree_area(ui, ui->pane.scene.area);
    place_node_controls(
        ui, (NodeControls){.action = editor_select_in_scene,
                           .selected = &ui->pane.scene.nodes[editor_place_in_scene(ui)]});
    draw_editor_tools(ui, begin_panel(ui, parts.panel));
    end_scroll(ui->page);
    const Control buttons[] = {
        button_with(ui, COMMANDS, "undo", UNDO),
        button_with(ui, COMMANDS, "undo", REDO),
        button_for(ui, COMMANDS, "save"),
        button_for(ui, COMMANDS, "random"),
        {.label = tr("not saved"),
         .style = STYLE_CAPTION,
         .hidden = !workspace_has_unsaved_edits(&ui->workspace) || is_upright(ui)},
    };
    place_tree_bar(ui, parts.bar, buttons, COUNT_OF(buttons), button_for(ui, COMMANDS, "done"));
}

static void enter_if_staged(Ui *ui, Activity activity) {
    if (activity == ACTIVITY_EDITING && ui->workspace.selection.is_current)
        enter_mode(ui, &EDITOR_SCREEN, activity);
    else if (activity == ACTIVITY_EDITING)
        begin(ui, 0);
}

static Field *field(Ui *ui) {
    return &ui->workspace.selection.field;
}

static ModeHelp help(const Ui *ui) {
    (void)ui;
    return (ModeHelp){MESSAGE("The search is run again after every change."), true};
}

const Screen EDITOR_SCREEN = {sizeof(EditorState),
                              COMMANDS,
                              SHARED,
                              .lay_out = lay_out,
                              .draw = draw,
                              .update = update,
                              .enter_staged = enter_if_staged,
                              .field = field,
                              .help = help,
                              .commit = editor_commit};
