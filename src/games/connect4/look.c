/* How Connect Four is drawn and spoken of. Each member of CONNECT4_LOOK is described in look.h. */
#include "connect4.h"

#include "plyscope/base/utf8.h"
#include "plyscope/games/common/pieces.h"

enum { NODE_WIDTH = 92, NODE_HEIGHT = 80 };
enum { THREAT_LENGTH = CONNECT4_LINE - 1 };

static const Color FRAME_BLUE = 0x2F6FD6FF;
static const double FRAME_TINT = 0.42; /* from the theme's surface towards that blue */
static const Color FRAME_GREY = 0xE4E4E4FF;
static const Color GREY_HOLE = 0x707070FF;
static const Color GREY_NUMBER = 0x222222FF;
static const double THREAT_SHADE = 0.2; /* from the stone's colour towards black */

/* Shares of the board's width. */
static const double FRAME_MARGIN = 0.02;
static const double FRAME_CORNER = 0.05;

/* Shares of a column's width. */
static const double STONE_RADIUS = 0.41;
static const double HINT_DROP = 0.16;

/* Shares of a stone's radius. */
static const double HOLE_RADIUS = 0.9;
static const double GREY_HOLE_RADIUS = 0.3;
static const double RIM_WIDTH = 0.13;
static const double THREAT_RING_WIDTH = 0.25;
static const double WINNING_RING_RADIUS = 0.58;
static const double WINNING_RING_WIDTH = 0.22;
static const double LAST_MOVE_RADIUS = 0.33;
static const double INITIAL_SIZE = 1.2;

static const struct {
    BoardColor fill, rim;
    Color contrast;
    double threat_radius; /* different for each side, so that both rings show in one cell */
} STONES[] = {
    [SIDE_MAX] = {.fill = {0xC2182BFF, BOARD_BLACK}, .contrast = BOARD_WHITE, .threat_radius = 0.7},
    [SIDE_MIN] = {.fill = {0xFFD83BFF, BOARD_WHITE},
                  .rim = {0x5A4700FF, BOARD_BLACK},
                  .contrast = BOARD_BLACK,
                  .threat_radius = 0.35},
};

/* A cell, and where it is drawn. */
typedef struct {
    int column, row;
    bool is_in_top_row;
    Point centre;
    double radius; /* of a stone */
} Connect4Slot;

static const char *player(const Game *game, Side side) {
    (void)game;
    return side == SIDE_MAX ? tr("Red") : tr("Yellow");
}

/* A smaller board keeps its cells' shape, in the middle of the box. */
static Box frame_of(Box board, BoardSize size) {
    const double scale =
        fmin((double)CONNECT4_COLUMNS / size.columns, (double)CONNECT4_ROWS / size.rows);
    return box_around(box_centre(board), board.w * scale * size.columns / CONNECT4_COLUMNS,
                      board.h * scale * size.rows / CONNECT4_ROWS);
}

static Box column_box(Box board, BoardSize size, int column) {
    const Box holes =
        box_inset(frame_of(board, size), board.w * FRAME_MARGIN, board.w * FRAME_MARGIN);
    return (Box){holes.x + column * holes.w / size.columns, holes.y, holes.w / size.columns,
                 holes.h};
}

/* What is clicked is a whole column. */
static Box cell_box(Box board, const Game *game, int cell) {
    if (cell >= connect4_size(game).columns)
        return (Box){0};
    return column_box(board, connect4_size(game), cell);
}

static Connect4Slot slot_at(Box board, BoardSize size, int column, int row) {
    const Box strip = column_box(board, size, column);
    const double rows_above = size.rows - row - 0.5;
    const Point centre = {box_centre(strip).x, strip.y + strip.h * rows_above / size.rows};
    return (Connect4Slot){column, row, row == size.rows - 1, centre,
                          frame_of(board, size).w / size.columns * STONE_RADIUS};
}

static Box place_box(Box board, const Game *game, int place) {
    const int column_pitch = connect4_place(1, 0);
    const Connect4Slot slot =
        slot_at(board, connect4_size(game), place / column_pitch, place % column_pitch);
    return box_around(slot.centre, slot.radius / STONE_RADIUS, slot.radius / STONE_RADIUS);
}

static bool is_empty(const State *state, int column, int row) {
    return connect4_cell(state, column, row) == SIDE_UNSTATED;
}

static void paint_hole(Canvas *canvas, Connect4Slot slot, BoardStyle style) {
    const Theme *theme = canvas->theme;
    const bool has_number = style.detailed && slot.is_in_top_row;
    if (!theme->in_grey)
        draw_dot(canvas, slot.centre, slot.radius * HOLE_RADIUS, theme->surface);
    else if (!has_number)
        draw_dot(canvas, slot.centre, slot.radius * GREY_HOLE_RADIUS, GREY_HOLE);
}

/* Draws a ring for each side that would have four in a row with a stone here. */
static void paint_threats(Canvas *canvas, const State *state, Connect4Slot slot) {
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
        if (!connect4_in_line(state, side, THREAT_LENGTH, slot.column, slot.row))
            continue;
        const BoardColor ring = {color_mix(STONES[side].fill.usual, BOARD_BLACK, THREAT_SHADE),
                                 BOARD_BLACK};
        draw_circle(canvas, slot.centre, slot.radius * STONES[side].threat_radius,
                    stroked(board_color(canvas, ring), slot.radius * THREAT_RING_WIDTH));
    }
}

/* The grey theme has no red or yellow, so a stone shows the first letter of its player's name. */
static void paint_initial(Canvas *canvas, Connect4Slot slot, Side side) {
    const char *name = player(NULL, side);
    const char *rest = name;
    utf8_next(&rest);
    const Type type = {FONT_BOLD, slot.radius * INITIAL_SIZE, STONES[side].contrast};
    draw_text(canvas, slot.centre, ALIGN_CENTRE, type,
              phrase("%.*s", (int)(rest - name), name).text);
}

static bool is_last_move(const State *state, Connect4Slot slot) {
    const bool is_topmost = slot.is_in_top_row || is_empty(state, slot.column, slot.row + 1);
    return is_topmost && state->last == (Move)slot.column;
}

static void paint_stone(Canvas *canvas, const State *state, Connect4Slot slot, BoardStyle style) {
    const Side side = connect4_cell(state, slot.column, slot.row);
    const Color contrast = STONES[side].contrast;
    const Paint stone = {.fill = board_color(canvas, STONES[side].fill),
                         .stroke = board_color(canvas, STONES[side].rim),
                         .width = slot.radius * RIM_WIDTH};
    draw_circle(canvas, slot.centre, slot.radius, stone);

    const bool wins = connect4_in_line(state, side, CONNECT4_LINE, slot.column, slot.row);
    if (wins)
        draw_circle(canvas, slot.centre, slot.radius * WINNING_RING_RADIUS,
                    stroked(contrast, slot.radius * WINNING_RING_WIDTH));
    if (is_last_move(state, slot))
        draw_dot(canvas, slot.centre, slot.radius * LAST_MOVE_RADIUS, contrast);
    else if (canvas->theme->in_grey && style.detailed && !wins)
        paint_initial(canvas, slot, side);
}

static void paint_slot(Canvas *canvas, const State *state, Connect4Slot slot, BoardStyle style) {
    if (!is_empty(state, slot.column, slot.row)) {
        paint_stone(canvas, state, slot, style);
        return;
    }
    paint_hole(canvas, slot, style);
    if (style.explains)
        paint_threats(canvas, state, slot);
}

static void paint_column_number(Canvas *canvas, Connect4Slot top) {
    const BoardColor ink = {canvas->theme->muted, GREY_NUMBER};
    const Type type = {FONT_TEXT, coordinate_size(top.radius / STONE_RADIUS),
                       board_color(canvas, ink)};
    draw_lettering(canvas, top.centre, type, phrase("%d", top.column + 1).text);
}

static void paint(Canvas *canvas, Box box, const Game *game, const State *state, BoardStyle style) {
    const BoardSize size = connect4_size(game);
    const BoardColor frame = {color_mix(canvas->theme->surface, FRAME_BLUE, FRAME_TINT),
                              FRAME_GREY};
    draw_box(canvas, frame_of(box, size), fmin(box.w * FRAME_CORNER, CORNER_SMALL),
             filled(board_color(canvas, frame)));
    for (int column = 0; column < size.columns; column++) {
        for (int row = 0; row < size.rows; row++)
            paint_slot(canvas, state, slot_at(box, size, column, row), style);
        if (style.detailed && is_empty(state, column, size.rows - 1))
            paint_column_number(canvas, slot_at(box, size, column, size.rows - 1));
    }
}

static Phrase result(const Game *game, const State *state) {
    if (game->rules->score(game, state) == 0)
        return phrase("%s", tr("The board is full: a draw."));
    return phrase(tr("%s has four in a row."), player(game, opponent(state->side)));
}

/* The hint goes at the top of the column. */
static Point hint_at(Box column) {
    return (Point){box_centre(column).x, column.y + column.w * HINT_DROP};
}

/* The build makes this array from examples.md. */
extern const unsigned char examples_connect4[];

const Look CONNECT4_LOOK = {
    .rules = &CONNECT4_RULES,
    .title = MESSAGE("Connect Four"),
    .width = NODE_WIDTH,
    .height = NODE_HEIGHT,
    .shown_large = true,
    .names_moves = true,
    .numbers_cells = true,
    .notation = MESSAGE("Rows from the top, split by /. X is Red, O is Yellow and a dot is empty."),
    .eval_notes = (const char *const[]){MESSAGE("open threes and twos, and the centre"),
                                        MESSAGE("a quicker win scores more; all else is 0")},
    .player = player,
    .paint_node = draw_board,
    .paint = paint,
    .cell_box = cell_box,
    .place_box = place_box,
    .result = result,
    .hint_at = hint_at,
    .words = &BOARD_WORDS,
    .examples = examples_connect4,
};
