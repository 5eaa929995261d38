#include "go.h"
#include "sgf.h"

static void write_point(const Game *game, Move point, Buffer *text) {
    if (point == GO_PASS)
        buffer_add(text, "[]");
    else
        buffer_printf(text, "[%c%c]", 'a' + (int)point % go_size(game),
                      'a' + (int)point / go_size(game));
}

void sgf_write(const Game *game, Buffer *text) {
    buffer_printf(text,
                  "(;FF[4]GM[1]CA[UTF-8]AP[plyscope:" PLYSCOPE_VERSION "]RU[Chinese]SZ[%d]KM[%s]",
                  go_size(game), value_text(go_komi(game)).text);
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
        const char *name = side == SIDE_MAX ? "\nAB" : "\nAW";
        for (int point = 0; point < go_size(game) * go_size(game); point++) {
            if (go_stone(game, game->history, point) != side)
                continue;
            buffer_add(text, name);
            write_point(game, (Move)point, text);
            name = "";
        }
    }
    buffer_add(text, game->history->side == SIDE_MIN ? "PL[W]" : "");
    for (size_t i = 1; i < game->history_count; i++) {
        buffer_printf(text, "%s;%c", i % 10 == 1 ? "\n" : "",
                      game->history[i].side == SIDE_MIN ? 'B' : 'W');
        write_point(game, game->history[i].last, text);
    }
    buffer_add(text, ")\n");
}
