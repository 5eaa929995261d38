/* Setting up a position of a board game, by making moves or by typing it. */
#include "screens.h"

static void restart(Ui *ui, int64_t unused) {
    (void)unused;
    Options options = ui->draft.options;
    options.setup.position[0] = options.setup.moves[0] = '\0';
    options.setup.size = ui->draft.game->size;
    match_start(&ui->draft, &options, &ui->complaint);
}

static void undo(Ui *ui, int64_t redo) {
    ui->complaint = (Error){0};
    (redo ? match_redo : match_undo)(&ui->draft);
}

static bool set_typed(Ui *ui, const char *text, Error *error) {
    Options options = ui->draft.options;
    const bool keeps_moves = same_text(ui->option_asked, "komi");
    if (!keeps_moves)
        options.setup.moves[0] = '\0';
    if (same_text(ui->option_asked, "board"))
        options.setup.position[0] = '\0';
    if (same_text(ui->option_asked, "position"))
        options.setup.size = 0;
    return options_set(&options, ui->option_asked, text, error) &&
           match_start(&ui->draft, &options, error);
}

/* A control's id is the option that it sets. */
static void type_option(Ui *ui, int64_t unused) {
    (void)unused;
    const Game *game = ui->draft.game;
    const char *option = ui->option_asked = ui->pressed.control.id;
    Sentence text = game->rules->position_text(game, game->root);
    if (same_text(option, "moves"))
        text = sentence("%s", ui->draft.options.setup.moves);
    else if (!same_text(option, "position"))
        text = sentence("%s", value_text(same_text(option, "komi") ? game->komi : game->size).text);
    Sentence explanation = sentence("%s", ui->pressed.control.tip);
    Moves moves = {0};
    game_moves(game, game->history, &moves);
    if (same_text(option, "moves") && moves.count)
        add_sentence(
            &explanation,
            phrase(tr("The first could be %s."),
                   game->rules->move_name(game, game->history, moves.items[moves.count / 2]).text)
                .text);
    RELEASE(moves);
    if (same_text(option, "komi") || same_text(option, "board"))
        ask(ui, same_text(option, "komi") ? tr("Komi") : tr("Board"), explanation.text, text.text,
            set_typed);
    else
        ask_for_words(ui, same_text(option, "moves") ? tr("Moves") : tr("Position"),
                      explanation.text, text.text, set_typed);
}

static void search(Ui *ui, int64_t unused) {
    if (app_search(ui->app, &ui->draft.options))
        close_dialog(ui, unused);
}

static void position_dialog(Ui *ui) {
    const Game *game = ui->draft.game;
    const bool over = game_is_over(game, game->root);
    Box box = begin_dialog(ui, tr("Set up a position"), 800, 460);
    place_board(ui, cut_left(&box, box.w - 330), &ui->draft);
    cut_left(&box, 18);
    draw_paragraph(&ui->canvas, cut_top(&box, 52),
                   (Type){FONT_BOLD, TYPE_BODY, ui->canvas.theme->ink},
                   over ? look_of(game->rules)->result(game, game->root).text
                        : phrase(tr("%s to move"), player_name(game, game->root->side)).text);
    ROW(ui, next_row(&box), undo_button(undo, "Backspace Ctrl+Z", game->history_count > 1),
        redo_button(undo, ui->draft.undone.count),
        {.id = "pass",
         .label = tr("Pass the turn"),
         .keys = "Delete",
         .action = play_pass,
         .hidden = pass_move(game) == NO_MOVE});
    ROW(ui, next_row(&box), {.id = "restart", .label = tr("The usual start"), .action = restart});
    ROW(ui, next_row(&box),
        {.id = "position",
         .label = tr("Type a position…"),
         .tip = tr(look_of(game->rules)->notation),
         .action = type_option},
        {.id = "moves",
         .label = tr("Type moves…"),
         .tip = tr("From the start, split by spaces or commas."),
         .action = type_option});
    if (game->size)
        ROW(ui, next_row(&box),
            {.id = "board",
             .label = phrase(tr("Board %d×%d"), game->size, game->size).text,
             .tip = tr("Lines on each side, from 2 to 19"),
             .action = type_option},
            {.id = "komi",
             .label = phrase(tr("Komi %s"), value_display(game->komi).text).text,
             .tip = tr("Points added to White's score"),
             .action = type_option});
    ROW(ui, cut_bottom(&box, BUTTON_HEIGHT), SPRING,
        {.id = "search",
         .label = tr("Search"),
         .keys = "Return",
         .action = search,
         .style = STYLE_PRIMARY,
         .width = 100});
    draw_complaint(ui, box,
                   tr("Make moves for both sides: click, or use the arrow keys and Enter."));
}

void open_position_dialog(Ui *ui) {
    Error error;
    if (match_start(&ui->draft, &ui->app->study->options, &error))
        open_dialog(ui, position_dialog);
}
