/* Draws a board with its legal moves, and turns clicks on it into moves. */
#include "plyscope/app/shell/board.h"
#include "plyscope/view/spoken.h"

#include <math.h>

enum {
    HINT_MOST_RADIUS = 8,
    LIFTED_RING_WIDTH = 5,
    DIALOG_FRAME_HEIGHT = 132,
    ANY_BOARD_SIDE = 400
};

/* Radii, in widths of a cell. */
#define HINT_RADIUS 0.13
#define LIFTABLE_RADIUS 0.52
#define LIFTED_RADIUS 0.54

#define HINT_OPACITY 0.75
#define HINT_RIM 0xFFFFFFD0
#define HINT_RIM_WIDTH 1.2
/* The board's largest share of a dialog's width, on a small screen held sideways. */
#define MOST_BOARD_SHARE 0.45

static void try_move(Ui *ui, Match *match, Move move) {
    const Game *game = match->game;
    Move read = NO_MOVE;
    ui->widgets.complaint = (Error){0};
    match->lifted = -1;
    if (game_allows(game, game->root, move))
        match_play(match, move);
    else /* reading the illegal move's name gives the reason why it is illegal */
        game_read_move(game, game->root, game->rules->move_name(game, game->root, move).text, &read,
                       &ui->widgets.complaint);
}

static bool can_move_from(const Game *game, int cell) {
    Moves moves = {0};
    bool can = false;
    game_moves(game, game->root, &moves);
    for (size_t i = 0; i < moves.count && !can; i++)
        can = look_clicks(look_of(game->rules), moves.items[i]).from == cell;
    RELEASE(moves);
    return can;
}

void click_board(Ui *ui, Match *match, int64_t cell) {
    const Game *game = match->game;
    const Look *look = look_of(game->rules);
    if (game_is_over(game, game->root) || match_engine_is_due(match))
        return;
    if (cell == CLICK_PASS)
        try_move(ui, match, game->rules->pass);
    else if (!look->clicked)
        try_move(ui, match, (Move)cell);
    else if (cell == CLICK_PUT_BACK || can_move_from(game, (int)cell))
        match->lifted = match->lifted == cell ? -1 : (int)cell;
    else if (match->lifted >= 0)
        try_move(ui, match, look->clicked((Clicks){match->lifted, (int)cell}));
}

static bool has_numbered_cell(const Game *game, int cell) {
    const Look *look = look_of(game->rules);
    const Box board = {0, 0, ANY_BOARD_SIDE, ANY_BOARD_SIDE};
    return look->numbers_cells && cell < game->cell_count &&
           look->cell_box(board, game, cell).w > 0;
}

void adjust_board_command(const Match *match, Control *control) {
    const Game *game = match->game;
    if (control->argument == CLICK_PASS)
        control->hidden = game_pass(game, game->root) == NO_MOVE || match_engine_is_due(match);
    else if (control->argument == CLICK_PUT_BACK)
        control->hidden = match->lifted < 0;
    else
        control->hidden = !has_numbered_cell(game, (int)control->argument);
}

static void mark_legal_moves(Canvas *canvas, Box board, const Match *match) {
    const Game *game = match->game;
    const Look *look = look_of(game->rules);
    const Paint mark = {color_faded(canvas->theme->accent, HINT_OPACITY), HINT_RIM, HINT_RIM_WIDTH,
                        0};
    Moves moves = {0};
    game_moves(game, game->root, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        const Clicks clicks = look_clicks(look, moves.items[i]);
        const bool to_lift = clicks.from >= 0 && match->lifted < 0;
        const Box box = look->cell_box(board, game, to_lift ? clicks.from : clicks.to);
        const Point at = look->hint_at ? look->hint_at(box) : box_centre(box);
        if (to_lift)
            draw_circle(canvas, at, box.w * LIFTABLE_RADIUS, stroked(mark.fill, STROKE_NORMAL));
        else if (box.w > 0 && clicks.from == match->lifted)
            draw_circle(canvas, at, fmin(box.w * HINT_RADIUS, HINT_MOST_RADIUS), mark);
    }
    if (match->lifted >= 0) {
        const Box box = look->cell_box(board, game, match->lifted);
        draw_circle(canvas, box_centre(box), box.w * LIFTED_RADIUS,
                    stroked(mark.fill, LIFTED_RING_WIDTH));
    }
    RELEASE(moves);
}

void place_board(const Ui *ui, Box room, const Match *match, Action *click) {

    Page *page = ui->page;
    Canvas *canvas = &page->canvas;
    const Game *game = match->game;
    const Look *look = look_of(game->rules);
    const Box card = board_box_in(look, room);
    const Box board = box_inset(card, BOARD_INSET, BOARD_INSET);
    draw_board(look, canvas, card, game, game->root,
               (Paint){canvas->theme->surface, canvas->theme->edge, STROKE_THIN, 0},
               (BoardStyle){.letters = workspace_shows_letters(&ui->workspace), .detailed = true});
    if (!match_engine_is_due(match))
        mark_legal_moves(canvas, board, match);
    for (int cell = 0; cell < game->cell_count; cell++) {
        Phrase name = {""};
        if (!look->clicked)
            name = game->rules->move_name(game, game->root, (Move)cell);
        const Control control = {.id = "square",
                                 .argument = cell,
                                 .name = name.text,
                                 .action = click,
                                 .style = STYLE_AREA,
                                 .skips_focus = true};
        const Box box = look->cell_box(board, game, cell);
        if (box.w <= 0)
            continue;
        place_control(page, box, control);
        if (is_pointed_at(page, &control))
            draw_box(canvas, box, CORNER_SMALL, stroked(canvas->theme->accent, STROKE_THICK));
        if (look->paint_hover &&
            (is_pointed_at(page, &control) || is_named(ui->widgets.focused, &control)))
            look->paint_hover(canvas, board, game, game->root, cell);
    }
    page->grid_centre = box_centre(board);
    canvas_say(canvas, spoken_board(game, game->root).text);
}

Box cut_board(const Ui *ui, Box *box, double width, double gap) {
    if (is_upright(ui))
        return box_inset(cut_top(box, box->w + ROW_GAP), 0, ROW_GAP / 2.0);
    Box board = cut_left(box, is_compact(ui) ? fmin(width, box->w * MOST_BOARD_SHARE) : width);
    if (is_compact(ui))
        board.h = fmin(board.w, ui->page->canvas.height - DIALOG_FRAME_HEIGHT);
    cut_left(box, gap);
    return board;
}
