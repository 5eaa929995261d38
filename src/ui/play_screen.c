/* Playing a game against the engine, or watching it play itself. */
#include "plyscope/base/random.h"
#include "screens.h"

static const double THINKING_SECONDS[] = {0.2, 1, 3};

/* A change of algorithm leaves this alone; a change of position does not. */
static uint64_t identity_of(const Study *study) {
    return hash_text(study->game->root->hash ^ (uint64_t)study->game->size ^
                         (uint64_t)(int64_t)(study->game->komi * 4096),
                     study->game->rules->name) ^
           study->game->o_first;
}

static void new_game(Ui *ui, int64_t from_the_start) {
    const Study *study = ui->app->study;
    Match *match = &ui->match;
    const bool same_game = match->game && match->game->rules == study->game->rules;
    Options options = study->options;
    if (from_the_start)
        options.setup.position[0] = options.setup.moves[0] = '\0';
    options.setup.size = study->game->size;
    if (!match_start(match, &options, &ui->complaint))
        return;
    ui->match_identity = identity_of(study);
    ui->engine_due = ui->app->now + ENGINE_PAUSE;
    if (same_game)
        return;
    match->by_engine[match->game->root->side] = false;
    match->by_engine[opponent(match->game->root->side)] = true;
    match->strength = STRENGTH_DEPTH;
    match->depth = study->game->depth == DEPTH_TO_END ? study->trace->deepest : study->game->depth;
    match->depth = CLAMPED(match->depth, 1, 9);
    match->seconds = THINKING_SECONDS[1];
    match->iterations = study->trace->method.iterations;
}

bool has_game_to_resume(const Ui *ui) {
    return ui->match.game && ui->match_identity == identity_of(ui->app->study);
}

void toggle_playing(Ui *ui, int64_t unused) {
    ui->explains_move = false;
    ui->app->notice = (Notice){0};
    if (ui->mode == draw_match)
        leave_mode(ui, unused);
    else
        enter_mode(ui, draw_match);
    ui->engine_due = ui->app->now + ENGINE_PAUSE;
}

static bool plays_itself(const Match *match) {
    return match->by_engine[SIDE_MAX] && match->by_engine[SIDE_MIN];
}

double engine_due(const Ui *ui) {
    return ui->mode == draw_match && !ui->dialog && has_game_to_resume(ui) &&
                   !(ui->engines_paused && plays_itself(&ui->match)) &&
                   match_engine_is_due(&ui->match)
               ? ui->engine_due
               : VALUE_INFINITY;
}

void let_engine_move(Ui *ui) {
    Match *match = &ui->match;
    const Options *options = &ui->app->study->options;
    copy_text(match->options.setup.eval, sizeof options->setup.eval, options->setup.eval);
    match->options.max_frames = options->max_frames;
    /* An engine that cannot move hands its side over, or it would try for ever. */
    if (!match_engine_move(match, &options->method, ui->app->progress, &ui->complaint))
        match->by_engine[match->game->root->side] = false;
    ui->engine_due = ui->app->now + ENGINE_PAUSE;
}

static void pause_engines(Ui *ui, int64_t then_steps) {
    ui->engines_paused = then_steps || !ui->engines_paused;
    if (then_steps)
        let_engine_move(ui);
}

static void show_search(Ui *ui, int64_t of_engine) {
    Options options = ui->match.reason;
    if (!of_engine) {
        options = ui->app->study->options;
        setup_move_root(&options.setup, ui->match.game, 0, NULL, 0, &ui->complaint);
    }
    if (!app_search(ui->app, &options))
        return;
    leave_mode(ui, 0);
    ui->match_identity = identity_of(ui->app->study);
    ui->explains_move = true;
    if (of_engine)
        app_slide(ui->app, trace_last(ui->app->study->trace));
}

/* Back to a person's turn, since the engine would only repeat its move. */
static void undo(Ui *ui, int64_t redo) {
    Match *match = &ui->match;
    ui->complaint = (Error){0};
    ui->engines_paused |= plays_itself(match);
    do
        (redo ? match_redo : match_undo)(match);
    while (!plays_itself(match) && match_engine_is_due(match) &&
           (redo ? match->undone.count > 0 : match->game->history_count > 1));
    ui->engine_due = ui->app->now + ENGINE_PAUSE;
}

static void choose_player(Ui *ui, int64_t engine) {
    ui->engines_paused = false;
    ui->match.by_engine[same_text(ui->pressed.control.id, "first-player") ? SIDE_MAX : SIDE_MIN] =
        engine;
    ui->complaint = (Error){0};
}

static void change_depth(Ui *ui, int64_t change) {
    ui->match.strength = STRENGTH_DEPTH;
    if (trace_is_sampled(ui->app->study->trace))
        ui->match.iterations = CLAMPED(
            change > 0 ? ui->match.iterations * 2 : ui->match.iterations >> -change, 1, 1000000);
    else
        ui->match.depth = (int)CLAMPED(ui->match.depth + change, 1, 20);
}

static void choose_time(Ui *ui, int64_t index) {
    ui->match.strength = STRENGTH_TIME;
    ui->match.seconds = THINKING_SECONDS[index];
}

static Box short_row(Ui *ui, Box *box, const char *caption) {
    Box row = next_row(box);
    draw_text_in(&ui->canvas, cut_left(&row, 84), ALIGN_LEFT,
                 (Type){FONT_TEXT, TYPE_NOTE, ui->canvas.theme->muted}, caption);
    return row;
}

static void draw_settings(Ui *ui, Box *box) {
    static const char *const players[] = {MESSAGE("you"), MESSAGE("engine"), NULL};
    static const char *const times[] = {"0.2 s", "1 s", "3 s", NULL};
    const Match *match = &ui->match;
    int time = -1;
    for (int i = 0; i < 3 && match->strength == STRENGTH_TIME; i++)
        time = THINKING_SECONDS[i] == match->seconds ? i : time;
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++)
        place_choice(ui, short_row(ui, box, player_name(match->game, side)),
                     (Control){.id = side == SIDE_MAX ? "first-player" : "second-player",
                               .action = choose_player,
                               .width = 100},
                     players, match->by_engine[side]);
    ROW(ui, short_row(ui, box, tr("Strength")),
        {.id = "strength", .argument = -1, .label = "−", .action = change_depth},
        {.id = "strength",
         .label = trace_is_sampled(ui->app->study->trace)
                      ? phrase(tr("%s iterations"), count_text(match->iterations).text).text
                      : phrase(tr("depth %d"), match->depth).text,
         .tip = tr("At depth 1 the engine follows its evaluation's simple rules, and breaks ties "
                   "at random"),
         .action = change_depth,
         .selected = time < 0,
         .width = 118},
        {.id = "strength", .argument = 1, .label = "+", .action = change_depth});
    place_choice(ui, short_row(ui, box, tr("or time")),
                 (Control){.id = "time", .action = choose_time, .width = 64}, times, time);
}

static void draw_status(Ui *ui, Box box) {
    const Match *match = &ui->match;
    const Game *game = match->game;
    const Theme *theme = ui->canvas.theme;
    const bool over = game_is_over(game, game->root);
    const Value score = over ? game->rules->score(game, game->root) : 0;
    const Color tone = ui->complaint.fault ? theme->cut : over ? theme->good : theme->accent;
    const Phrase headline =
        !over        ? phrase(tr("%s to move"), player_name(game, game->root->side))
        : score == 0 ? phrase("%s", tr("A draw"))
                     : phrase(tr("%s wins"), player_name(game, score > 0 ? SIDE_MAX : SIDE_MIN));
    const Phrase news =
        over ? look_of(game->rules)->result(game, game->root)
        : match->has_reason
            ? phrase(tr("The engine played %s."), match->engine_move.text)
            : phrase("%s", match_engine_is_due(match)
                               ? ""
                               : tr("Click to move, or use the arrow keys and Enter."));
    box = paint_card(&ui->canvas, box, tone);
    draw_text_in(&ui->canvas, cut_top(&box, 34), ALIGN_LEFT, (Type){FONT_BOLD, TYPE_TITLE, tone},
                 headline.text);
    ROW(ui, cut_bottom(&box, BUTTON_HEIGHT),
        {.id = "search",
         .argument = 1,
         .label = tr("Why?"),
         .tip = tr("Open the search that chose the engine's move"),
         .keys = "Y",
         .action = show_search,
         .style = STYLE_PRIMARY,
         .disabled = !match->has_reason,
         .width = 90},
        {.id = "pass",
         .label = tr("Pass the turn"),
         .tip = tr("Pass the turn"),
         .keys = "Delete",
         .action = play_pass,
         .hidden = pass_move(game) == NO_MOVE || match_engine_is_due(match)},
        {.id = "pause",
         .label = ui->engines_paused ? tr("Go on") : tr("Pause"),
         .keys = "Space",
         .action = pause_engines,
         .hidden = over || !plays_itself(match),
         .width = 100},
        {.id = "pause",
         .argument = 1,
         .label = "›",
         .tip = tr("One move"),
         .keys = "PageDown",
         .action = pause_engines,
         .hidden = over || !plays_itself(match)});
    draw_paragraph(&ui->canvas, box, (Type){FONT_TEXT, TYPE_BODY, theme->ink},
                   ui->complaint.fault && !ui->dialog ? in_window_terms(&ui->complaint).text
                                                      : news.text);
}

static void draw_moves(Ui *ui, Box box) {
    enum { SHOWN = 24 };
    const Game *game = ui->match.game;
    Sentence moves = sentence("%s", game->history_count > SHOWN + 1 ? "… " : "");
    for (size_t i = GREATER(game->history_count, SHOWN + 1) - SHOWN; i < game->history_count; i++)
        sentence_add(&moves, "%s ", last_move_name(game, &game->history[i]).text);
    if (box.h < 60)
        return;
    draw_heading(&ui->canvas, cut_top(&box, 26),
                 phrase(tr("MOVES: %d"), (int)game->history_count - 1).text);
    draw_paragraph(&ui->canvas, box, (Type){FONT_TEXT, TYPE_BODY, ui->canvas.theme->ink},
                   moves.text);
}

void draw_match(Ui *ui, Box box) {
    if (!ui->app->study->game->tree && !has_game_to_resume(ui))
        new_game(ui, false);
    if (!has_game_to_resume(ui)) {
        fall_back_to_viewer(ui, box);
        return;
    }
    const Match *match = &ui->match;
    const Box bar = cut_bottom(&box, ACTION_BAR_HEIGHT);
    Box panel = paint_panel_ground(&ui->canvas, cut_right(&box, panel_width(&ui->canvas)));
    place_board(ui, box_inset(box, 16, 16), &ui->match);
    add_shortcut(ui, "Return", show_board_cursor, 0);
    draw_status(ui, cut_top(&panel, 176));
    cut_top(&panel, 12);
    draw_settings(ui, &panel);
    draw_moves(ui, panel);
    ROW(ui, begin_action_bar(ui, bar),
        undo_button(undo, "Backspace Ctrl+Z", match->game->history_count > 1),
        redo_button(undo, match->undone.count),
        {.id = "new-game",
         .argument = 1,
         .label = tr("New game"),
         .tip = tr("From the usual start"),
         .keys = "Ctrl+N",
         .action = new_game},
        {.id = "save-game",
         .label = tr("Save as SGF…"),
         .tip = tr("Save the game"),
         .keys = "Ctrl+S",
         .action = save_game,
         .hidden = !match->game->size},
        {.id = "search",
         .label = tr("Search this position"),
         .tip = tr("Step through a search from here"),
         .keys = "N",
         .action = show_search},
        SPRING, leave_button());
}
