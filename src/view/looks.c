#include "looks.h"

#include "plyscope/game/typed_tree.h"

static const char *tree_player(const Game *game, Side side) {
    (void)game;
    return side_title(side);
}

static const Look TREE_LOOK = {.rules = &TYPED_TREE,
                               .title = MESSAGE("Typed tree"),
                               .width = 52,
                               .height = 44,
                               .player = tree_player};

const Look *look_of(const Rules *rules) {
    static const Look *const looks[] = {&TICTACTOE_LOOK, &CONNECT4_LOOK, &OTHELLO_LOOK,
                                        &XIANGQI_LOOK, &GO_LOOK};
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        if (looks[i]->rules == rules)
            return looks[i];
    return &TREE_LOOK;
}

const char *player_name(const Game *game, Side side) {
    return look_of(game->rules)->player(game, side);
}

const char *side_title(Side side) {
    if (side == SIDE_CHANCE)
        return tr("Chance");
    return side == SIDE_MAX ? "MAX" : "MIN";
}

Color side_color(const Theme *theme, Side side) {
    if (side == SIDE_CHANCE)
        return theme->good;
    return side == SIDE_MAX ? theme->max : theme->min;
}

const char *black_or_white(const Game *game, Side side) {
    (void)game;
    return side == SIDE_MAX ? tr("Black") : tr("White");
}

void draw_dot(Canvas *canvas, Point at, double radius, Color color) {
    draw_circle(canvas, at, radius, filled(color));
}

void draw_stone(Canvas *canvas, Point at, double radius, bool black) {
    draw_circle(canvas, at, radius,
                (Paint){black ? 0x111111FF : 0xFFFFFFFF, black ? 0 : 0x222222FF,
                        fmin(radius * 0.14, 1.4), 0});
}

double coordinate_size(double cell) {
    return fmin(fmax(cell * 0.36, fmin(cell * 0.52, 14)), 22);
}
