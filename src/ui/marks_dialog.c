/* Setting up a tic-tac-toe position by clicking its cells. */
#include "plyscope/game/tictactoe.h"
#include "screens.h"

#include <string.h>

static Options drafted_options(const Ui *ui) {
    Options options = ui->app->study->options;
    copy_text(options.setup.position, sizeof options.setup.position, ui->marks.cells);
    options.setup.moves[0] = '\0';
    options.setup.o_first = ui->marks.o_first;
    return options;
}

static int count_marks(const Ui *ui, char mark) {
    int count = 0;
    for (const char *cell = ui->marks.cells; *cell; cell++)
        count += *cell == mark;
    return count;
}

/* A first click places the mark whose turn it is, a second the other, a third clears. */
static void cycle_cell(Ui *ui, int64_t index) {
    char *cell = &ui->marks.cells[index];
    const char was = *cell;
    *cell = '.';
    const char due = count_marks(ui, 'X') + ui->marks.o_first > count_marks(ui, 'O') ? 'O' : 'X';
    if (was == '.')
        *cell = due;
    else if (was == due)
        *cell = due == 'X' ? 'O' : 'X';
}

static void choose_first(Ui *ui, int64_t o_first) {
    ui->marks.o_first = o_first;
}

static void clear(Ui *ui, int64_t unused) {
    (void)unused;
    copy_text(ui->marks.cells, sizeof ui->marks.cells, ".........");
}

static void search(Ui *ui, int64_t unused) {
    const Options options = drafted_options(ui);
    if (app_search(ui->app, &options))
        close_dialog(ui, unused);
}

static void place_cells(Ui *ui, Box board) {
    static const char *const keys[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    Canvas *canvas = &ui->canvas;
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        const char mark = ui->marks.cells[i];
        const Box cell = box_inset((Box){board.x + i % 3 * board.w / 3, board.y + row * board.h / 3,
                                         board.w / 3, board.h / 3},
                                   3, 3);
        place_control(ui, cell,
                      (Control){.id = "cell",
                                .argument = i,
                                .label = mark == '.' ? keys[i] : "",
                                .keys = keys[i],
                                .action = cycle_cell});
        if (mark != '.')
            paint_tictactoe_mark(canvas, cell, mark,
                                 side_color(canvas->theme, (mark == 'O') == ui->marks.o_first
                                                               ? SIDE_MAX
                                                               : SIDE_MIN));
    }
}

static Sentence verdict(const Game *game, const Error *error) {
    if (!game)
        return in_window_terms(error);
    if (game_is_over(game, game->root))
        return sentence("%s", look_of(game->rules)->result(game, game->root).text);
    return sentence(tr("%s to move"), player_name(game, game->root->side));
}

static void marks_dialog(Ui *ui) {
    static const char *const marks[] = {"X", "O", NULL};
    const Theme *theme = ui->canvas.theme;
    const Options options = drafted_options(ui);
    Error error;
    Game *game = game_open(&options.setup, &error);
    Box box = begin_dialog(ui, tr("Set up a position"), 660, 320);
    place_cells(ui, cut_left(&box, 320));
    cut_left(&box, 20);
    draw_paragraph(&ui->canvas, cut_top(&box, 76), (Type){FONT_TEXT, TYPE_NOTE, theme->muted},
                   tr("Click a cell, or type its number, to place a mark; do it again to change or "
                      "clear it."));
    place_choice(ui, captioned_row(ui, &box, tr("Moves first (MAX)")),
                 (Control){.id = "first", .action = choose_first}, marks, ui->marks.o_first);
    ROW(ui, cut_bottom(&box, BUTTON_HEIGHT),
        {.id = "clear", .label = tr("Empty board"), .action = clear}, SPRING,
        {.id = "search",
         .label = tr("Search"),
         .keys = "Return",
         .action = search,
         .style = STYLE_PRIMARY,
         .disabled = !game,
         .width = 100});
    draw_paragraph(&ui->canvas, box_inset(box, 0, 10),
                   (Type){FONT_BOLD, TYPE_BODY, game ? theme->ink : theme->cut},
                   verdict(game, &error).text);
    game_close(game);
}

void open_marks_dialog(Ui *ui) {
    const Game *game = ui->app->study->game;
    copy_text(ui->marks.cells, sizeof ui->marks.cells,
              game->rules->position_text(game, game->root).text);
    ui->marks.o_first = game->o_first;
    open_dialog(ui, marks_dialog);
}
