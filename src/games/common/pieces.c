/* Draws what several games' boards have in common: a background, stones and coordinates. */
#include "plyscope/games/common/pieces.h"

static const double BACKGROUND_CORNER = 0.04; /* of the board's width */

static const Color WHITE_STONE_RIM = 0x222222FF;
static const double RIM_WIDTH = 0.14; /* of the stone's radius */
static const double WIDEST_RIM = 1.4;

/* The size of coordinates, as shares of a cell's width. A small cell needs the larger share. */
static const double USUAL_COORDINATE = 0.36;
static const double CRAMPED_COORDINATE = 0.52;
enum { LARGEST_COORDINATE = 22 };

Color board_color(const Canvas *canvas, BoardColor color) {
    return canvas->theme->in_grey ? color.in_grey : color.usual;
}

const char *black_or_white(const Game *game, Side side) {
    (void)game;
    return side == SIDE_MAX ? tr("Black") : tr("White");
}

const char *max_or_min(const Game *game, Side side) {
    (void)game;
    return side_title(side);
}

void draw_board_background(Canvas *canvas, Box box, BoardColor color) {
    const double corner = fmin(box.w * BACKGROUND_CORNER, CORNER_SMALL);
    draw_box(canvas, box, corner, filled(board_color(canvas, color)));
}

void draw_last_move(Canvas *canvas, Box cell, double corner) {
    const double rim_share = 0.06;
    const Theme *theme = canvas->theme;
    const double width = fmin(cell.w * rim_share, STROKE_HEAVY);
    draw_box(canvas, cell, corner, filled(theme->highlight));
    if (theme->highlight_rim)
        draw_box(canvas, box_inset(cell, width / 2, width / 2), corner,
                 stroked(theme->highlight_rim, width));
}

void draw_dot(Canvas *canvas, Point at, double radius, Color color) {
    draw_circle(canvas, at, radius, filled(color));
}

void draw_stone(Canvas *canvas, Point at, double radius, bool black) {
    Paint paint = {.fill = BLACK_STONE_FILL, .width = fmin(radius * RIM_WIDTH, WIDEST_RIM)};
    if (!black) {
        paint.fill = BOARD_WHITE;
        paint.stroke = WHITE_STONE_RIM;
    }
    draw_circle(canvas, at, radius, paint);
}

Color stone_contrast(bool black) {
    return black ? BOARD_WHITE : BOARD_BLACK;
}

double coordinate_size(double cell) {
    const double least = fmin(cell * CRAMPED_COORDINATE, TYPE_SMALL);
    return fmin(fmax(cell * USUAL_COORDINATE, least), LARGEST_COORDINATE);
}
