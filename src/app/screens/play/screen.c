/* Playing a game against the engine, or watching it play itself. */
#include "play.h"

#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/app/shell/pane.h"
#include "plyscope/view/position.h"

enum {
    PANEL_HEIGHT = 250,
    FIGURE_PANEL_HEIGHT = 90,
    WHY_WIDTH = 90,
    PAUSE_WIDTH = 100,
    PICTURE_MILLISECONDS = 1000
};

static bool has_board(const Ui *ui) {
    return look_of(ui->workspace.study->game->rules)->paint != NULL;
}

static bool is_playing(const Ui *ui) {
    return ui->mode == &PLAY_SCREEN;
}

static bool left_game_for_search(const Ui *ui) {
    return ui->workspace.way_back == ACTIVITY_PLAYING && has_game_to_resume(ui);
}

static bool escapes_to_game(const Ui *ui) {
    return is_at_home(ui) && left_game_for_search(ui);
}

static bool has_reason(const Ui *ui) {
    return match_reason(&ui->workspace.play.match) != NULL;
}

static bool engines_are_playing(const Ui *ui) {
    const Match *match = &ui->workspace.play.match;
    return match_plays_itself(match) && !game_is_over(match->game, match->game->root);
}

static bool can_undo(const Ui *ui) {
    return ui->workspace.play.match.game->history_count > 1;
}

static bool can_redo(const Ui *ui) {
    return ui->workspace.play.match.undone.count > 0;
}

static void adjust_toolbar(const Ui *ui, Control *control) {
    if (!left_game_for_search(ui))
        return;
    control->label = tr("Back to the game");
    control->style = STYLE_PRIMARY;
}

static void adjust_board(const Ui *ui, Control *control) {
    adjust_board_command(&ui->workspace.play.match, control);
}

static void adjust_pause(const Ui *ui, Control *control) {
    if (ui->workspace.play.engines_paused)
        control->label = tr("Resume");
}

static const char HELP_SCENES[] = MESSAGE("previous, next scene");
static const char HELP_ENGINES[] = MESSAGE("two engines: pause; one move");

const ScreenCommand PLAY_COMMANDS[] = {
    {"match", 0, "Q", MESSAGE("Play a game"), MESSAGE("Play against the engine"),
     .action = toggle_playing, .available = has_board, .selected = is_playing,
     .adjust = adjust_toolbar, .help = HELP_ACTIVITIES, .help_place = 1, .scope = SCOPE_TOOLBAR},
    {"match", 0, "Escape", .action = toggle_playing, .available = escapes_to_game,
     .help = NOT_IN_HELP, .scope = SCOPE_SHORTCUT},
    BOARD_COMMANDS(click_square, adjust_board),
    /* Enter moves the focus onto the board. Once a square has the focus, Enter presses that
       square. */
    {"enter-board", 0, "Return", .reflex = focus_next_square, .help = HELP_SQUARES},
    {"search", 1, "Y", MESSAGE("Why?"), MESSAGE("Open the search that chose the engine's move"),
     .action = explain_move, .enabled = has_reason, .help = MESSAGE("why the engine moved so"),
     .style = STYLE_PRIMARY, .width = WHY_WIDTH},
    {"pause", 0, "Space", MESSAGE("Pause"), .action = toggle_engines,
     .available = engines_are_playing, .adjust = adjust_pause, .help = HELP_ENGINES,
     .width = PAUSE_WIDTH},
    {"pause", 1, "PageDown", "›", MESSAGE("One move"), .action = step_engines,
     .available = engines_are_playing, .help = HELP_ENGINES},
    {"search", 0, "N", MESSAGE("Search this position"), MESSAGE("Step through a search from here"),
     .action = search_position, .help = MESSAGE("search this position")},
    UNDO_COMMAND("Backspace Ctrl+Z", .action = undo_move, .enabled = can_undo),
    REDO_COMMAND(.action = redo_move, .enabled = can_redo),
    {"new-game", 1, "Ctrl+N", MESSAGE("New game"), MESSAGE("From the usual start"),
     .action = new_game, .help = MESSAGE("a new game")},
    {"save-game", 0, "Ctrl+S", .tip = MESSAGE("Save the game"), .action = save_game,
     .adjust = adjust_save_game, .help = HELP_OPEN, .help_place = 1},
    {"previous-scene", 0, "PageUp", .action = previous_scene, .available = has_previous_scene,
     .help = HELP_SCENES},
    {"next-scene", 0, "PageDown", MESSAGE("Next"), .action = next_scene,
     .available = has_next_scene, .help = HELP_SCENES},
    LEAVE_COMMAND(.action = leave_mode),
    END_OF_COMMANDS,
};

static const SharedCommands SHARED[] = {{.commands = STRENGTH_COMMANDS}, {0}};

static void update(Ui *ui) {
    if (has_board(ui) && !has_game_to_resume(ui))
        start_game_here(ui);
    if (!has_game_to_resume(ui))
        fall_back_home(ui);
}

/* Beside an article there is room only for the game itself. */
static void draw_as_figure(const Ui *ui) {
    const ModeRooms parts = mode_rooms(ui, action_bar_height(ui, 1), FIGURE_PANEL_HEIGHT);
    place_board(ui, box_inset(parts.tree, GAP_SMALL, GAP_SMALL), &ui->workspace.play.match,
                click_square);
    draw_play_panel(ui, parts.panel);
    ROW(ui->page, begin_action_bar(ui, parts.bar), button_with(ui, PLAY_COMMANDS, "undo", UNDO),
        button_for(ui, PLAY_COMMANDS, "new-game"), SPRING);
}

static void draw(const Ui *ui) {
    if (workspace_is_read(&ui->workspace)) {
        draw_as_figure(ui);
        return;
    }
    ModeRooms parts = mode_rooms(ui, action_bar_height(ui, 2), PANEL_HEIGHT);
    if (is_staged_by_scene(ui))
        draw_scene_heading(ui, cut_heading(ui, &parts.tree));
    const double margin = is_compact(ui) ? GAP_TIGHT : GAP_SECTION;
    place_board(ui, box_inset(parts.tree, margin, margin), &ui->workspace.play.match, click_square);
    draw_play_panel(ui, parts.panel);
    ROW(ui->page, begin_action_bar(ui, parts.bar), button_with(ui, PLAY_COMMANDS, "undo", UNDO),
        button_with(ui, PLAY_COMMANDS, "undo", REDO), button_for(ui, PLAY_COMMANDS, "new-game"),
        button_for(ui, PLAY_COMMANDS, "save-game"), button_with(ui, PLAY_COMMANDS, "search", 0),
        SPRING, button_for(ui, PLAY_COMMANDS, "next-scene"),
        button_for(ui, PLAY_COMMANDS, "leave"));
}

static void enter_if_staged(Ui *ui, Activity activity) {
    if (activity != ACTIVITY_PLAYING)
        return;
    if (has_board(ui))
        begin_playing(ui);
    else
        workspace_notify(&ui->workspace, tr("Only a game with a board can be played."));
}

static void paint_picture(const void *context, size_t index, Canvas *canvas) {
    const Workspace *workspace = context;
    (void)index;
    paint_position(canvas, (Box){0, 0, canvas->width, canvas->height}, workspace->play.match.game,
                   workspace_shows_letters(workspace));
}

static Pictures pictures(const Ui *ui, int width, int height) {
    return (Pictures){.count = 1,
                      .width = width,
                      .height = height,
                      .units = layout_size(width, height, 1),
                      .page = slide_page(width, height),
                      .delay = PICTURE_MILLISECONDS,
                      .theme = &THEMES[workspace_theme(&ui->workspace)],
                      .paint = paint_picture,
                      .context = &ui->workspace};
}

static ModeHelp help(const Ui *ui) {
    (void)ui;
    return (ModeHelp){
        MESSAGE("In Go, point at a stone to see its group's liberties, and how many they are."),
        false};
}

static const Game *game_played(const Ui *ui) {
    return ui->workspace.play.match.game;
}

const Screen PLAY_SCREEN = {sizeof(PlayState),
                            PLAY_COMMANDS,
                            SHARED,
                            .at_right = true,
                            .is_tool = true,
                            .draw = draw,
                            .update = update,
                            .due = engine_due,
                            .tick = let_engine_move,
                            .enter_staged = enter_if_staged,
                            .pictures = pictures,
                            .picture_name = "position",
                            .help = help,
                            .game = game_played};
