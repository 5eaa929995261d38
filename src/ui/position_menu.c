/* Choosing where the search starts. */
#include "plyscope/app/document.h"
#include "plyscope/game/tictactoe.h"
#include "screens.h"

static void set_up(Ui *ui, int64_t unused) {
    (void)unused;
    (ui->app->study->game->rules == &TICTACTOE ? open_marks_dialog : open_position_dialog)(ui);
}

static void move_root(Ui *ui, size_t back, const Move *moves, size_t count) {
    Options options = ui->app->study->options;
    Error error;
    leave_mode(ui, 0);
    if (setup_move_root(&options.setup, ui->app->study->game, back, moves, count, &error))
        app_search(ui->app, &options);
    else
        app_report(ui->app, &error);
}

void root_at(Ui *ui, const State *state, size_t depth) {
    Move *moves = allocate(depth, sizeof *moves);
    for (size_t i = depth; i-- > 0; state = state->previous)
        moves[i] = state->last;
    move_root(ui, 0, moves, depth);
    free(moves);
}

static void root_here(Ui *ui, int64_t unused) {
    (void)unused;
    if (ui->pane.moment.depth > 0)
        root_at(ui, moment_state(&ui->pane.moment), ui->pane.moment.depth);
}

static void pick_root(Ui *ui, int64_t unused) {
    leave_mode(ui, unused);

    ui->picks_root = true;
    ui->focused = (ControlName){ui->by_keyboard ? "node" : NULL, 0};
}

static void root_back(Ui *ui, int64_t all_the_way) {
    const size_t played = ui->app->study->game->history_count - 1;
    if (played > 0)
        move_root(ui, all_the_way ? played : 1, NULL, 0);
}

static bool go_to_typed_move(Ui *ui, const char *text, Error *error) {
    uint64_t move = 0;
    return read_whole("at", text, 0, (uint64_t)ui->app->document.record_length, &move, error) &&
           app_go_to_record_move(ui->app, (int)move, error);
}

static void ask_for_move(Ui *ui, int64_t unused) {
    leave_mode(ui, unused);
    ask(ui, tr("Search after which move?"),
        phrase(tr("From 0 to %s."), count_text((uint64_t)ui->app->document.record_length).text)
            .text,
        "", go_to_typed_move);
}

static void position_menu(Ui *ui) {
    const Game *game = ui->app->study->game;
    const Control items[] = {
        {.id = "set-up",
         .label = tr("Set up a position…"),
         .keys = "B",
         .action = set_up,
         .hidden = game->tree != NULL},
        {.id = "gallery", .label = tr("Examples…"), .keys = "L", .action = open_gallery},
        {.id = "record-move",
         .label = tr("Go to a move of the record…"),
         .action = ask_for_move,
         .hidden = !ui->app->document.record.count},
        {.id = "root-here",
         .label = tr("Make this node the root"),
         .keys = "N",
         .action = root_here,
         .disabled = ui->mode || ui->pane.moment.depth == 0},
        {.id = "pick-root", .label = tr("Make another node the root…"), .action = pick_root},
        {.id = "root-back",
         .label = tr("Move the root back one move"),
         .keys = "Shift+N",
         .action = root_back,
         .disabled = game->history_count == 1},
        {.id = "root-back",
         .argument = 1,
         .label = tr("Move the root back to the start"),
         .action = root_back,
         .disabled = game->history_count == 1},
    };
    place_menu(ui, items, COUNT_OF(items));
}

void open_position_menu(Ui *ui, int64_t unused) {
    (void)unused;
    open_menu(ui, position_menu);
}

void add_position_shortcuts(Ui *ui) {
    if (!ui->app->study->game->tree)
        add_shortcut(ui, "B", set_up, 0);
    if (!ui->mode) {
        add_shortcut(ui, "N", root_here, 0);
        add_shortcut(ui, "Shift+N", root_back, 0);
    }
}
