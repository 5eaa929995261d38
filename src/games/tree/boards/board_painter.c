/* Draws a grid of marks, discs, chess pieces, numbers and letters; or lines of text. */
#include "board_painter.h"

#include "plyscope/games/common/look.h"
#include "plyscope/games/common/pieces.h"

#include <string.h>

/* As shares of a cell's width. */
#define CELL_INSET 0.04
#define CELL_CORNER 0.14
#define CHANGED_RIM_WIDTH 0.06
#define DISC_RADIUS 0.4
#define RING_RADIUS 0.27
#define CROSS_MARGIN 0.25
#define PEN_WIDTH 0.11
#define LETTER_SIZE 0.72
#define CHESS_SIZE 1.05

#define LINE_PITCH 1.2 /* of the type's size */
#define LEAST_SHRINKING 0.5
#define ROUNDING_SLACK 0.5 /* so that a line that just fits is not cut short */
enum { MOST_TEXT_LINES = 12 };

/* Unicode has the six white pieces, and then the six black ones, which are solid. */
enum { WHITE_KING = 0x2654, PIECE_KINDS = 6, BLACK_KING = WHITE_KING + PIECE_KINDS };

static const BoardColor LIGHT_SQUARE = {0xF0DFC0FF, 0xF2F2F2FF};
static const BoardColor DARK_SQUARE = {0xC49A6CFF, 0xC4C4C4FF};
static const BoardColor CHANGED_SQUARE = {0xF5D84EFF, 0x989898FF};
static const BoardColor CHANGED_RIM = {0x3D2C00FF, BOARD_BLACK};

typedef void CellPainter(Canvas *canvas, Box cell, const char *text);

static void paint_nothing(Canvas *canvas, Box cell, const char *text) {
    (void)canvas;
    (void)cell;
    (void)text;
}

static void paint_cross(Canvas *canvas, Box cell, const char *text) {
    const Paint pen = stroked(canvas->theme->max, cell.w * PEN_WIDTH);
    const Box cross = box_inset(cell, cell.w * CROSS_MARGIN, cell.w * CROSS_MARGIN);
    (void)text;
    draw_line(canvas, (Point){cross.x, cross.y}, (Point){cross.x + cross.w, cross.y + cross.h},
              pen);
    draw_line(canvas, (Point){cross.x + cross.w, cross.y}, (Point){cross.x, cross.y + cross.h},
              pen);
}

static void paint_ring(Canvas *canvas, Box cell, const char *text) {
    (void)text;
    draw_circle(canvas, box_centre(cell), cell.w * RING_RADIUS,
                stroked(canvas->theme->min, cell.w * PEN_WIDTH));
}

static void paint_disc(Canvas *canvas, Box cell, const char *text) {
    draw_stone(canvas, box_centre(cell), cell.w * DISC_RADIUS, same_text(text, "●"));
}

/* It is part of the picture, so it may be smaller than type that has to be read. */
static void draw_sign(Canvas *canvas, Box cell, Type type, const char *text) {
    type.size *= fmin(1, cell.w / text_width(canvas, type, text));
    const int layer = canvas->layer;
    canvas->layer = DECORATION_LAYER;
    draw_text(canvas, box_centre(cell), ALIGN_CENTRE, type, text);
    canvas->layer = layer;
}

static void paint_letters(Canvas *canvas, Box cell, const char *text) {
    draw_sign(canvas, box_inset(cell, cell.w * CELL_INSET, 0),
              (Type){FONT_BOLD, cell.w * LETTER_SIZE, canvas->theme->ink}, text);
}

static void draw_chess_glyph(Canvas *canvas, Box cell, uint32_t character, Color color) {
    Buffer glyph = {0};
    buffer_add_character(&glyph, character);
    draw_sign(canvas, cell, (Type){FONT_TEXT, cell.w * CHESS_SIZE, color}, buffer_text(&glyph));
    RELEASE(glyph);
}

/* A white piece is only an outline, so the solid shape goes under it. */
static void paint_chess_piece(Canvas *canvas, Box cell, const char *text) {
    const uint32_t piece = utf8_next(&text);
    if (piece < BLACK_KING)
        draw_chess_glyph(canvas, cell, piece + PIECE_KINDS, BOARD_WHITE);
    draw_chess_glyph(canvas, cell, piece, BOARD_BLACK);
}

static CellPainter *painter_of(const char *text) {
    static const struct {
        const char *characters;
        CellPainter *paint;
    } kinds[] = {{"._-·", paint_nothing},
                 {"Xx", paint_cross},
                 {"Oo", paint_ring},
                 {"●○", paint_disc},
                 {"♔♕♖♗♘♙♚♛♜♝♞♟", paint_chess_piece}};
    const uint32_t character = utf8_next(&text);
    for (size_t i = 0; !*text && i < COUNT_OF(kinds); i++)
        if (is_among(character, kinds[i].characters))
            return kinds[i].paint;
    return paint_letters;
}

static bool has_chess_pieces(const CellGrid *grid) {
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->lengths[row]; column++)
            if (painter_of(grid->cells[row][column].text) == paint_chess_piece)
                return true;
    return false;
}

static bool has_changed(const CellGrid *grid, const CellGrid *before, int row, int column) {
    if (!before || row >= before->rows)
        return false;
    return column >= before->lengths[row] ||
           !same_text(grid->cells[row][column].text, before->cells[row][column].text);
}

static void paint_chess_square(Canvas *canvas, Box cell, bool is_dark, bool is_changed) {
    const BoardColor plain = is_dark ? DARK_SQUARE : LIGHT_SQUARE;
    const double rim = cell.w * CHANGED_RIM_WIDTH;
    draw_box(canvas, cell, 0, filled(board_color(canvas, is_changed ? CHANGED_SQUARE : plain)));
    if (is_changed)
        draw_box(canvas, box_inset(cell, rim / 2, rim / 2), 0,
                 stroked(board_color(canvas, CHANGED_RIM), rim));
}

static void paint_plain_cell(Canvas *canvas, Box cell, bool is_changed) {
    const Box inside = box_inset(cell, cell.w * CELL_INSET, cell.w * CELL_INSET);
    if (is_changed)
        draw_last_move(canvas, inside, cell.w * CELL_CORNER);
    else
        draw_box(canvas, inside, cell.w * CELL_CORNER, filled(canvas->theme->control));
}

void paint_cell_grid(Canvas *canvas, Box box, const CellGrid *grid, const CellGrid *before) {
    const double side = fmin(box.w / grid->columns, box.h / grid->rows);
    const Point centre = box_centre(box);
    const bool is_chess = has_chess_pieces(grid);
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->lengths[row]; column++) {
            const char *text = grid->cells[row][column].text;
            const Box cell = {centre.x + (column - grid->lengths[row] / 2.0) * side,
                              centre.y + (row - grid->rows / 2.0) * side, side, side};
            if (is_chess)
                paint_chess_square(canvas, cell, (row + column) % 2 == 1,
                                   has_changed(grid, before, row, column));
            else
                paint_plain_cell(canvas, cell, has_changed(grid, before, row, column));
            painter_of(text)(canvas, cell, text);
        }
    }
}

/* Returns how many there are. */
static size_t split_lines(const char *text, Phrase lines[MOST_TEXT_LINES]) {
    size_t count = 0;
    while (*text && count < MOST_TEXT_LINES) {
        const size_t length = strcspn(text, "\n");
        lines[count++] = phrase("%.*s", (int)length, text);
        text += length;
        if (*text == '\n')
            text++;
    }
    if (*text)
        lines[count - 1] = phrase("…");
    return count;
}

void paint_text_lines(Canvas *canvas, Box box, const char *text) {
    Phrase lines[MOST_TEXT_LINES];
    const size_t count = split_lines(text, lines);
    Type type = {FONT_CODE, fmin(TYPE_TITLE, box.h / (double)count / LINE_PITCH),
                 canvas->theme->ink};
    double widest = 1;
    for (size_t i = 0; i < count; i++)
        widest = fmax(widest, text_width(canvas, type, lines[i].text));
    const double shrinking = CLAMPED(box.w / widest, LEAST_SHRINKING, 1);
    const double width = fmin(widest * shrinking + ROUNDING_SLACK, box.w);
    type.size *= shrinking;
    Box block = box_around(box_centre(box), width, (double)count * type.size * LINE_PITCH);
    for (size_t i = 0; i < count; i++)
        draw_text_in(canvas, cut_top(&block, type.size * LINE_PITCH), ALIGN_LEFT, type,
                     lines[i].text);
}
