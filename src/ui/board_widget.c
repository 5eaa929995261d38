/* A board on which moves are made by clicking, or with the arrow keys. */
#include "screens.h"

enum { MOST_CELLS = 361 };

static Box cell_box(const BoardWidget *widget, int cell) {
    const Game *game = widget->match->game;
    return look_of(game->rules)->cell_box(widget->box, game, cell);
}

static void try_move(Ui *ui, Move move) {
    Match *match = ui->board.match;
    const Game *game = match->game;
    Move read = NO_MOVE;
    ui->complaint = (Error){0};
    ui->board.picked = -1;
    ui->engine_due = ui->app->now + ENGINE_PAUSE;
    if (game_allows(game, game->root, move))
        match_play(match, move, &ui->complaint);
    else
        game_read_move(game, game->root, game->rules->move_name(game, game->root, move).text, &read,
                       &ui->complaint);
}

static bool can_move_from(const Game *game, int cell) {
    Moves moves = {0};
    bool can = false;
    game_moves(game, game->root, &moves);
    for (size_t i = 0; i < moves.count; i++)
        can |= (int)(moves.items[i] >> 8) == cell;
    RELEASE(moves);
    return can;
}

static void click_cell(Ui *ui, int64_t cell) {
    BoardWidget *widget = &ui->board;
    const Game *game = widget->match->game;
    if (game_is_over(game, game->root) || match_engine_is_due(widget->match))
        return;
    if (!look_of(game->rules)->moves_pieces)
        try_move(ui, (Move)cell);
    else if (can_move_from(game, (int)cell))
        widget->picked = widget->picked == cell ? -1 : (int)cell;
    else if (widget->picked >= 0)
        try_move(ui, (Move)(widget->picked << 8 | cell));
}

Move pass_move(const Game *game) {
    Move move = NO_MOVE;
    Error none;
    return !game_is_over(game, game->root) && game_read_move(game, game->root, "pass", &move, &none)
               ? move
               : NO_MOVE;
}

void play_pass(Ui *ui, int64_t unused) {
    (void)unused;
    try_move(ui, pass_move(ui->board.match->game));
}

static void move_cursor(Ui *ui, int64_t direction) {
    const Point steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const BoardWidget *widget = &ui->board;
    const bool on_board = ui->focused.id && same_text(ui->focused.id, "square");
    const Box from = on_board ? cell_box(widget, (int)ui->focused.argument)
                              : box_around(box_centre(widget->box), 0, 0);
    const Point aim = {box_centre(from).x + steps[direction].x * from.w,
                       box_centre(from).y + steps[direction].y * from.h};
    double nearest = VALUE_INFINITY;
    for (int cell = 0; cell < MOST_CELLS; cell++) {
        const Box box = cell_box(widget, cell);
        const double distance = hypot(box_centre(box).x - aim.x, box_centre(box).y - aim.y);
        if (box.w > 0 && distance < nearest) {
            nearest = distance;
            ui->focused = (ControlName){"square", cell};
        }
    }
}

void show_board_cursor(Ui *ui, int64_t unused) {
    (void)unused;
    move_cursor(ui, TO_LEFT);
}

static void mark_legal_moves(Ui *ui) {
    const BoardWidget *widget = &ui->board;
    const Game *game = widget->match->game;
    const bool slides = look_of(game->rules)->moves_pieces;
    const Paint mark = {color_faded(ui->canvas.theme->accent, 0.75), 0xFFFFFFD0, 1.2, 0};
    Moves moves = {0};
    game_moves(game, game->root, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        const int from = (int)(moves.items[i] >> 8);
        const Box box =
            cell_box(widget, slides ? (widget->picked < 0 ? from : (int)(moves.items[i] & 0xFF))
                                    : (int)moves.items[i]);
        const Point at = {box_centre(box).x,
                          box.h > 2 * box.w
                              ? box.y + box.w * 0.16
                              : box_centre(box).y +
                                    (!game->size && box.w > widget->box.w / 4 ? box.h * 0.24 : 0)};
        if (box.w > 0 && slides && widget->picked < 0)
            draw_circle(&ui->canvas, at, box.w * 0.52, stroked(mark.fill, 1.5));
        else if (box.w > 0 && (!slides || from == widget->picked))
            draw_circle(&ui->canvas, at, fmin(box.w * 0.13, 8), mark);
    }
    if (slides && widget->picked >= 0)
        draw_circle(&ui->canvas, box_centre(cell_box(widget, widget->picked)),
                    cell_box(widget, widget->picked).w * 0.54, stroked(mark.fill, 5));
    RELEASE(moves);
}

void place_board(Ui *ui, Box room, Match *match) {
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};

    BoardWidget *widget = &ui->board;
    const Game *game = match->game;
    const Look *look = look_of(game->rules);
    const Box board = board_box_in(look, room);
    if (widget->match != match || widget->position != game->root->hash)
        widget->picked = -1;
    *widget = (BoardWidget){match, box_inset(board, BOARD_INSET, BOARD_INSET), widget->picked,
                            game->root->hash};
    draw_board(&ui->canvas, board, game, game->root,
               (Paint){ui->canvas.theme->surface, ui->canvas.theme->edge, 1, 0},
               (BoardStyle){.letters = ui->app->preferences.letters, .detailed = true});
    if (!match_engine_is_due(match))
        mark_legal_moves(ui);
    for (int cell = 0; cell < MOST_CELLS; cell++) {
        const Control control = {.id = "square",
                                 .argument = cell,
                                 .keys = look->numbers_cells && cell < 9 ? digits[cell] : NULL,
                                 .action = click_cell,
                                 .style = STYLE_AREA,
                                 .skips_focus = true};
        const Box box = cell_box(widget, cell);
        if (box.w <= 0)
            continue;
        place_control(ui, box, control);
        if (is_pointed_at(ui, &control))
            draw_box(&ui->canvas, box, 6, stroked(ui->canvas.theme->accent, 2));
        if (look->paint_hover && (is_pointed_at(ui, &control) || is_named(ui->focused, &control)))
            look->paint_hover(&ui->canvas, widget->box, game, game->root, cell);
    }
    add_arrow_keys(ui, move_cursor);
}
