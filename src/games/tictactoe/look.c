/* How tic-tac-toe is drawn and spoken of, and how a position is set up by clicking. */
#include "marks.h"

#include "plyscope/base/bits.h"
#include "plyscope/games/common/pieces.h"

enum { NODE_SIZE = 64 };

/* The margin is a share of the board's width. Each BOARD_PER_ number divides that width. */
static const double GRID_MARGIN = 0.05;
static const double BOARD_PER_RULE = 64;
static const double BOARD_PER_NODE_NUMBER = 4.6;
static const double BOARD_PER_DETAILED_NUMBER = 10;
enum { LARGEST_NUMBER = 26 };
static const double RULE_DARKNESS = 0.4; /* from the theme's faint colour towards its edge */

/* Shares of a cell's width. */
static const double HINT_DROP = 0.24;

/* The stroke through three cells runs a little past the centres of the first (0) and last (1). */
static const double STRIKE_START = -0.14;
static const double STRIKE_END = 1.14;

static const double WINNING_LINE_WIDTH = 0.035; /* of the grid's width */
static const double WINNING_LINE_OPACITY = 0.8;

/* The two sides' open lines are shifted apart, so that both show where they coincide. */
static const double OPEN_LINE_SHIFT = 0.04; /* of the grid's width */
static const double OPEN_LINE_SHIFT_SLOPE = 0.4;
static const double OPEN_LINE_WIDTH = 1.6;
static const double OPEN_LINE_OPACITY = 0.7;
enum { MIN_OPEN_LINE_DASH = 3 };

static Box grid_of(Box board) {
    return box_inset(board, board.w * GRID_MARGIN, board.w * GRID_MARGIN);
}

static Box grid_cell(Box grid, int cell) {
    const int row = cell / TICTACTOE_SIZE;
    const int column = cell % TICTACTOE_SIZE;
    const double size = grid.w / TICTACTOE_SIZE;
    return (Box){grid.x + column * size, grid.y + row * size, size, size};
}

static Box cell_box(Box board, const Game *game, int cell) {
    (void)game;
    if (cell >= TICTACTOE_CELLS)
        return (Box){0};
    return grid_cell(grid_of(board), cell);
}

static void paint_rules(Canvas *canvas, Box board) {
    const Box grid = grid_of(board);
    const Color color = color_mix(canvas->theme->faint, canvas->theme->edge, RULE_DARKNESS);
    const Paint rule = stroked(color, fmin(board.w / BOARD_PER_RULE, STROKE_THICK));
    for (int i = 1; i < TICTACTOE_SIZE; i++) {
        const double x = grid.x + grid.w * i / TICTACTOE_SIZE;
        const double y = grid.y + grid.h * i / TICTACTOE_SIZE;
        draw_line(canvas, (Point){x, grid.y}, (Point){x, grid.y + grid.h}, rule);
        draw_line(canvas, (Point){grid.x, y}, (Point){grid.x + grid.w, y}, rule);
    }
}

static void paint_cell_number(Canvas *canvas, Box board, int cell, bool is_detailed) {
    Type type = {FONT_TEXT, board.w / BOARD_PER_NODE_NUMBER, canvas->theme->muted};
    if (is_detailed)
        type.size = fmin(board.w / BOARD_PER_DETAILED_NUMBER, LARGEST_NUMBER);
    const Point centre = box_centre(grid_cell(grid_of(board), cell));
    draw_lettering(canvas, centre, type, phrase("%d", cell + 1).text);
}

static void strike_line(Canvas *canvas, Box grid, CellSet line, Paint paint) {
    const Point first = box_centre(grid_cell(grid, lowest_bit(line)));
    const Point last = box_centre(grid_cell(grid, last_cell_of(line)));
    draw_line(canvas, point_between(first, last, STRIKE_START),
              point_between(first, last, STRIKE_END), paint);
}

static void paint_open_lines(Canvas *canvas, Box grid, const State *state, Side side) {
    const Color color = color_faded(side_color(canvas->theme, side), OPEN_LINE_OPACITY);
    Paint paint = stroked(color, OPEN_LINE_WIDTH);
    if (side == SIDE_MIN)
        paint.dash = MIN_OPEN_LINE_DASH;
    const double shift = side_sign(side) * OPEN_LINE_SHIFT;
    grid.x += shift * grid.w;
    grid.y += shift * grid.h * OPEN_LINE_SHIFT_SLOPE;
    for (size_t i = 0; i < TICTACTOE_LINE_COUNT; i++) {
        const CellSet line = tictactoe_open_line(state, side, i);
        if (line)
            strike_line(canvas, grid, line, paint);
    }
}

static void paint(Canvas *canvas, Box box, const Game *game, const State *state, BoardStyle style) {
    const Theme *theme = canvas->theme;
    const Box grid = grid_of(box);
    if (state->last != NO_MOVE)
        draw_last_move(canvas, grid_cell(grid, (int)state->last), 0);
    paint_rules(canvas, box);
    for (int cell = 0; cell < TICTACTOE_CELLS; cell++) {
        const char mark = tictactoe_cell(game, state, cell);
        const Side owner = mark == tictactoe_mark(game, SIDE_MAX) ? SIDE_MAX : SIDE_MIN;
        if (mark != '.')
            tictactoe_paint_mark(canvas, grid_cell(grid, cell), mark, owner);
        else if (style.numbered || style.detailed)
            paint_cell_number(canvas, box, cell, style.detailed);
    }
    const CellSet winning_line = tictactoe_winning_line(state);
    if (winning_line) {
        const Color color = color_faded(theme->ink, WINNING_LINE_OPACITY);
        strike_line(canvas, grid, winning_line, stroked(color, grid.w * WINNING_LINE_WIDTH));
    }
    if (style.explains && game->eval == TICTACTOE_LINES) {
        paint_open_lines(canvas, grid, state, SIDE_MAX);
        paint_open_lines(canvas, grid, state, SIDE_MIN);
    }
}

static Phrase result(const Game *game, const State *state) {
    if (!tictactoe_winning_line(state))
        return phrase("%s", tr("The board is full: a draw."));
    return phrase(tr("%s has three in a row."), tictactoe_player(game, opponent(state->side)));
}

static Phrase move_place(const State *state, Move move) {
    static const char *const places[] = {
        MESSAGE("top left"),    MESSAGE("top"),    MESSAGE("top right"),
        MESSAGE("left"),        MESSAGE("centre"), MESSAGE("right"),
        MESSAGE("bottom left"), MESSAGE("bottom"), MESSAGE("bottom right")};
    (void)state;
    return phrase("%s", tr(places[move]));
}

static double widest_score(const Canvas *canvas, Type type, const Game *game) {
    return text_width(canvas, type, game->formula ? "−888" : "−∞");
}

/* The hint goes below the cell's number. */
static Point hint_at(Box cell) {
    const Point centre = box_centre(cell);
    return (Point){centre.x, centre.y + cell.h * HINT_DROP};
}

static char mark_to_move(const char *marks, const Setup *setup) {
    int lead_of_x = 0;
    for (const char *mark = marks; *mark; mark++) {
        if (*mark == 'X')
            lead_of_x++;
        else if (*mark == 'O')
            lead_of_x--;
    }
    if (lead_of_x == 0)
        return tictactoe_settings_asked(setup).o_moves_first ? 'O' : 'X';
    return lead_of_x > 0 ? 'O' : 'X';
}

/* A first click places the mark whose turn it is, a second the other, a third clears. */
static void cycle_mark(char *marks, int cell, const Setup *setup) {
    const char before = marks[cell];
    marks[cell] = '.';
    const char due = mark_to_move(marks, setup);
    if (before == '.')
        marks[cell] = due;
    else if (before == due)
        marks[cell] = due == 'X' ? 'O' : 'X';
}

static void paint_edited_mark(Canvas *canvas, Box cell, char mark, const Setup *setup) {
    const char first = tictactoe_settings_asked(setup).o_moves_first ? 'O' : 'X';
    tictactoe_paint_mark(canvas, cell, mark, mark == first ? SIDE_MAX : SIDE_MIN);
}

static const MarkEditor MARK_EDITOR = {TICTACTOE_SIZE, cycle_mark, paint_edited_mark};

/* "X: 1, 5; O: 2", by the numbers that the story uses. */
static Sentence spoken_board(const Game *game, const State *state) {
    Sentence text = {""};
    for (const char *mark = "XO"; *mark; mark++) {
        Phrase cells = {""};
        for (int cell = 0; cell < TICTACTOE_CELLS; cell++)
            if (tictactoe_cell(game, state, cell) == *mark)
                cells = phrase("%s%s%d", cells.text, cells.text[0] ? ", " : "", cell + 1);
        if (cells.text[0])
            sentence_add(&text, "%s%c: %s", text.text[0] ? "; " : "", *mark, cells.text);
    }
    return text.text[0] ? text : sentence("%s", tr("empty"));
}

extern const unsigned char examples_tictactoe[];

const Look TICTACTOE_LOOK = {
    .rules = &TICTACTOE_RULES,
    .title = MESSAGE("Tic-tac-toe"),
    .width = NODE_SIZE,
    .height = NODE_SIZE,
    .numbers_cells = true,
    .eval_notes = TICTACTOE_EVAL_NOTES,
    .player = tictactoe_player,
    .paint_node = draw_board,
    .paint = paint,
    .cell_box = cell_box,
    .result = result,
    .move_place = move_place,
    .spoken_board = spoken_board,
    .widest_score = widest_score,
    .hint_at = hint_at,
    .sheet_note = MESSAGE("The cells are 1 to 9, in reading order."),
    .mark_editor = &MARK_EDITOR,
    .words = &BOARD_WORDS,
    .small_position = "XXOOOX...",
    .examples = examples_tictactoe,
};
