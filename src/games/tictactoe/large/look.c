/* How tic-tac-toe is drawn on any other board than the usual. */
#include "board.h"
#include "games/tictactoe/marks.h"

#include "plyscope/games/common/pieces.h"

enum { NODE_SIZE = 96, LARGEST_NUMBER = 26 };

/* Shares of the board's width. */
static const double PLAIN_MARGIN = 0.03;
static const double COORDINATE_MARGIN = 0.065;

/* Shares of a cell's width. */
static const double RULE_WIDTH = 0.05;
static const double NUMBER_SIZE = 0.36;
static const double WINNING_LINE_WIDTH = 0.12;
static const double HINT_DROP = 0.28;
/* In a smaller cell a cross cannot be told from a nought, so a mark is a dot of its colour. */
enum { SMALLEST_CELL_FOR_MARKS = 9 };
static const double DOT_RADIUS = 0.48;

static bool has_coordinates(const Game *game) {
    return game->cell_count > MOST_NUMBERED_CELLS;
}

static Box grid_of(Box board, const Game *game, bool is_detailed) {
    Box room = box_inset(board, board.w * PLAIN_MARGIN, board.w * PLAIN_MARGIN);
    if (is_detailed && has_coordinates(game)) {
        cut_left(&room, board.w * (COORDINATE_MARGIN - PLAIN_MARGIN));
        cut_top(&room, board.w * (COORDINATE_MARGIN - PLAIN_MARGIN));
    }
    return board_grid(room, tictactoe_settings(game)->size);
}

static Box cell_in(Box grid, const Game *game, int cell) {
    const BoardSize size = tictactoe_settings(game)->size;
    return board_grid_cell(grid, size, cell % size.columns, cell / size.columns);
}

static Box cell_box(Box board, const Game *game, int cell) {
    return cell < game->cell_count ? cell_in(grid_of(board, game, true), game, cell) : (Box){0};
}

static void paint_rules(Canvas *canvas, Box grid, BoardSize size) {
    const double cell = grid.w / size.columns;
    const Paint rule = stroked(canvas->theme->faint, fmin(cell * RULE_WIDTH, STROKE_THICK));
    for (int i = 0; i <= size.columns; i++)
        draw_line(canvas, (Point){grid.x + i * cell, grid.y},
                  (Point){grid.x + i * cell, grid.y + grid.h}, rule);
    for (int i = 0; i <= size.rows; i++)
        draw_line(canvas, (Point){grid.x, grid.y + i * cell},
                  (Point){grid.x + grid.w, grid.y + i * cell}, rule);
}

static void paint_coordinates(Canvas *canvas, Box board, Box grid, BoardSize size) {
    const double cell = grid.w / size.columns;
    const double outside = board.w * COORDINATE_MARGIN / 2;
    const Type type = {FONT_TEXT, coordinate_size(cell), canvas->theme->muted};
    for (int i = 0; i < size.columns; i++)
        draw_lettering(canvas, (Point){grid.x + (i + 0.5) * cell, grid.y - outside}, type,
                       phrase("%c", 'a' + i).text);
    for (int i = 0; i < size.rows; i++)
        draw_lettering(canvas, (Point){grid.x - outside, grid.y + (i + 0.5) * cell}, type,
                       phrase("%d", i + 1).text);
}

static void paint_mark(Canvas *canvas, Box cell, const Game *game, Side owner) {
    if (cell.w >= SMALLEST_CELL_FOR_MARKS || canvas->theme->in_grey)
        tictactoe_paint_mark(canvas, cell, tictactoe_mark(game, owner), owner);
    else
        draw_dot(canvas, box_centre(cell), cell.w * DOT_RADIUS, side_color(canvas->theme, owner));
}

static void paint_winning_lines(Canvas *canvas, Box grid, const Game *game, const State *state) {
    FeatureMarks lines = {0};
    mark_lines(game, state, large_board(state)->row, opponent(state->side), &lines);
    for (size_t i = 0; i < lines.count; i++) {
        const Box first = cell_in(grid, game, lines.items[i].from);
        draw_line(canvas, box_centre(first), box_centre(cell_in(grid, game, lines.items[i].to)),
                  stroked(canvas->theme->ink, first.w * WINNING_LINE_WIDTH));
    }
    RELEASE(lines);
}

static void paint(Canvas *canvas, Box box, const Game *game, const State *state, BoardStyle style) {
    const LargeBoard *board = large_board(state);
    const Box grid = grid_of(box, game, style.detailed);
    if (state->last != NO_MOVE)
        draw_last_move(canvas, cell_in(grid, game, (int)state->last), 0);
    paint_rules(canvas, grid, tictactoe_settings(game)->size);
    if (style.detailed && has_coordinates(game))
        paint_coordinates(canvas, box, grid, tictactoe_settings(game)->size);
    for (int i = 0; i < game->cell_count; i++) {
        const Box cell = cell_in(grid, game, i);
        const Type type = {FONT_TEXT, fmin(cell.w * NUMBER_SIZE, LARGEST_NUMBER),
                           canvas->theme->muted};
        if (board->owners[i] != NO_MARK)
            paint_mark(canvas, cell, game, (Side)board->owners[i]);
        else if (style.detailed && !has_coordinates(game))
            draw_lettering(canvas, box_centre(cell), type, phrase("%d", i + 1).text);
    }
    if (has_won(board, opponent(state->side)))
        paint_winning_lines(canvas, grid, game, state);
}

static Phrase result(const Game *game, const State *state) {
    const Side last_mover = opponent(state->side);
    if (!has_won(large_board(state), last_mover))
        return phrase("%s", tr("The board is full: a draw."));
    return phrase(tr("%s has %d in a row."), tictactoe_player(game, last_mover),
                  large_board(state)->row);
}

static Sentence rules_note(const Game *game) {
    return sentence(tr("%d in a row win."), tictactoe_settings(game)->row);
}

/* The hint goes below the cell's number. */
static Point hint_at(Box cell) {
    return (Point){box_centre(cell).x, box_centre(cell).y + cell.h * HINT_DROP};
}

extern const unsigned char examples_tictactoe[];

const Look LARGE_TICTACTOE_LOOK = {
    .rules = &LARGE_TICTACTOE_RULES,
    .title = MESSAGE("Tic-tac-toe"),
    .width = NODE_SIZE,
    .height = NODE_SIZE,
    .shown_large = true,
    .names_moves = true,
    .notation = MESSAGE("Rows from the top, split by /, of X, O and dots."),
    .eval_notes = TICTACTOE_EVAL_NOTES,
    .player = tictactoe_player,
    .paint_node = draw_board,
    .paint = paint,
    .cell_box = cell_box,
    .hint_at = hint_at,
    .result = result,
    .rules_note = rules_note,
    .words = &BOARD_WORDS,
    .examples = examples_tictactoe,
};
