/* The look of a tree that was made from a real game: its nodes are boards, under their moves. */
#include "../tree_game.h"
#include "board_painter.h"

#include "plyscope/games/common/pieces.h"
#include "plyscope/games/games.h"

#include <string.h>

enum { BARE_WIDTH = 64, BARE_HEIGHT = 44, SHAPE_WIDTH = 34, SHAPE_HEIGHT = 28, NODE_PADDING = 3 };
/* A cell is as large as the node's greatest sides allow, up to LARGEST_CELL. */
enum { LARGEST_CELL = 21, WIDEST_NODE = 168, TALLEST_NODE = 128 };
/* A board with smaller cells than this is also shown large, beside the tree. */
enum { LEAST_LEGIBLE_CELL = 20, MOST_CELLS_AT_A_GLANCE = 24 };
enum { CHARACTER_WIDTH = 10, LINE_HEIGHT = 19, NARROWEST_TEXT = 84 };
enum { BADGE_SIZE = 18 };
#define FADED_OPACITY 0.74

static const char *board_at(const Game *game, const State *state) {
    return state ? tree_board(game_tree(game), typed_node_index(state)) : "";
}

static void paint_without_board(Canvas *canvas, Box box, const Game *game, const State *state) {
    const Theme *theme = canvas->theme;
    if (typed_node(game, state)->is_unexplored)
        draw_text_in(canvas, box, ALIGN_CENTRE, (Type){FONT_BOLD, TYPE_BODY, theme->muted}, "?");
    else if (!is_leaf(typed_node(game, state)))
        draw_side_shape(canvas, box_around(box_centre(box), SHAPE_WIDTH, SHAPE_HEIGHT), state->side,
                        filled(side_color(theme, state->side)));
}

/* After an extra turn the row no longer says who moves, so a badge on the corner does. */
static void paint_mover(Canvas *canvas, Box box, const Game *game, const State *state) {
    const Theme *theme = canvas->theme;
    if (!game_tree(game)->positions->has_mixed_rows || is_leaf(typed_node(game, state)))
        return;
    const Point centre = {box.x, box.y};
    draw_side_shape(canvas, box_around(centre, BADGE_SIZE, BADGE_SIZE), state->side,
                    (Paint){side_color(theme, state->side), theme->surface, STROKE_THIN, 0});
}

static void paint_node(const Look *look, Canvas *canvas, Box box, const Game *game,
                       const State *state, Paint outline, BoardStyle style) {
    const char *board = board_at(game, state);
    const Box inside = box_inset(box, NODE_PADDING, NODE_PADDING);
    CellGrid grid;
    CellGrid before;
    (void)look;
    draw_box(canvas, box, CORNER_SMALL, outline);
    mark_solid(canvas);
    const Placement placement =
        canvas_place(canvas, (Point){0, 0}, 1, style.faded ? FADED_OPACITY : 1);
    if (read_cell_grid(board, &grid))
        paint_cell_grid(canvas, inside, &grid,
                        read_cell_grid(board_at(game, state->previous), &before) ? &before : NULL);
    else if (*board)
        paint_text_lines(canvas, inside, board);
    else
        paint_without_board(canvas, inside, game, state);
    if (*board)
        paint_mover(canvas, box, game, state);
    canvas->placement = placement;
}

static const char *player(const Game *game, Side side) {
    const TreePositions *positions = game_tree(game)->positions;
    const bool is_named = positions && side != SIDE_CHANCE && positions->players[side].text[0];
    return is_named ? positions->players[side].text : max_or_min(game, side);
}

static const char *other_guess(const Game *game, const State *state) {
    const bool is_a_mean = !is_leaf(typed_node(game, state)) && !game->uses_givens;
    if (is_a_mean)
        return TREE_LOOK.words->guess;
    return MESSAGE("The game is not over here, and its evaluation function gives %s.");
}

static double widest_score(const Canvas *canvas, Type type, const Game *game) {
    return TREE_LOOK.widest_score(canvas, type, game);
}

static Sentence spoken_board(const Game *game, const State *state) {
    return sentence("%s", board_at(game, state));
}

static const Wording WORDS = {
    .move = MESSAGE("move %s"),
    .move_first = MESSAGE("Move %s"),
    .owned_move = MESSAGE("%s's move %s"),
    .one_skipped = MESSAGE("The one remaining move is skipped."),
    .others_skipped = MESSAGE("The other %s moves are skipped."),
    .at_leaf = MESSAGE("The game is over here, so the position can be scored at once."),
    .guess = MESSAGE("The game is not over here, and its evaluation function gives %s."),
    .negated_leaves = MESSAGE("Every number is as the player to move there sees it."),
    .estimate = MESSAGE("MCTS only estimates the value."),
};

extern const unsigned char examples_tree[];

const Look LOGGED_LOOK = {
    .rules = &LOGGED_RULES,
    .title = MESSAGE("Your own game"),
    .words = &WORDS,
    .examples = examples_tree,
    .player = player,
    .width = BARE_WIDTH,
    .height = BARE_HEIGHT,
    .names_moves = true,
    .paint_node = paint_node,
    .spoken_board = spoken_board,
    .other_guess = other_guess,
    .widest_score = widest_score,
};

static void fit_to_grid(Look *look, const CellGrid *grid) {
    const double cell = fmin(
        LARGEST_CELL, fmin((double)WIDEST_NODE / grid->columns, (double)TALLEST_NODE / grid->rows));
    look->shown_large =
        cell < LEAST_LEGIBLE_CELL || grid->rows * grid->columns > MOST_CELLS_AT_A_GLANCE;
    /* With the large board beside them, the nodes can spare room for each other. */
    const double shrinking = look->shown_large ? fmin(1, TALLEST_NODE / (cell * grid->columns)) : 1;
    look->width = fmax(BARE_WIDTH, shrinking * cell * grid->columns + 2 * NODE_PADDING);
    look->height = shrinking * cell * grid->rows + 2 * NODE_PADDING;
}

static void fit_to_text(Look *look, const char *text) {
    size_t lines = 0;
    size_t longest = 0;
    for (; *text; text += *text == '\n', lines++) {
        longest = GREATER(longest, strcspn(text, "\n"));
        text += strcspn(text, "\n");
    }
    look->width = (double)CLAMPED(longest * CHARACTER_WIDTH, NARROWEST_TEXT, WIDEST_NODE);
    look->height = (double)CLAMPED(lines * LINE_HEIGHT, BARE_HEIGHT, TALLEST_NODE);
    look->shown_large = lines * LINE_HEIGHT > TALLEST_NODE;
}

/* A log's root may have no board, so this is the first that there is. */
static const char *first_board(const Tree *tree) {
    for (uint32_t node = 0; tree->positions->has_boards; node++)
        if (*tree_board(tree, node))
            return tree_board(tree, node);
    return "";
}

Look look_for_positions(const Tree *tree) {
    Look look = LOGGED_LOOK;
    CellGrid grid;
    look.eval_notes = TREE_LOOK.eval_notes;
    if (read_cell_grid(first_board(tree), &grid))
        fit_to_grid(&look, &grid);
    else if (*first_board(tree))
        fit_to_text(&look, first_board(tree));
    return look;
}
