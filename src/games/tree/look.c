#include "plyscope/games/typed_tree.h"
#include "plyscope/look/parts.h"

#include <math.h>

static const char *player(const Game *game, Side side) {
    (void)game;
    return side_title(side);
}

static void paint_node(const Look *look, Canvas *canvas, Box box, const Game *game,
                       const State *state, Paint outline, BoardStyle style) {
    (void)look;
    (void)style;
    const Theme *theme = canvas->theme;
    const char *label = game_label(game, state);
    if (game_is_over(game, state)) {
        draw_box(canvas, box, 6, outline);
        draw_text_in(canvas, box_inset(box, 2, 0), ALIGN_CENTRE,
                     (Type){FONT_BOLD, TYPE_BODY, theme->ink},
                     value_display(typed_node(game, state)->value).text);
        return;
    }
    const double lean = state->side == SIDE_CHANCE ? 0 : side_sign(state->side) * box.h * 0.17;
    if (outline.fill == theme->surface)
        outline.fill =
            color_mix(outline.fill, side_color(theme, state->side), theme->in_grey ? 0 : 0.22);
    draw_side_shape(canvas, box, state->side, outline);
    mark_solid(canvas);
    draw_text_in(
        canvas,
        box_around((Point){box_centre(box).x, box_centre(box).y + lean}, box.w * 0.45, box.h),
        ALIGN_CENTRE, (Type){FONT_BOLD, box.h * 0.4, theme->ink},
        label_fits_inside(label) ? label : "");
}

static double widest_score(const Canvas *canvas, Type type, const Game *game) {
    const TreeNode *nodes = game->tree->nodes.items;
    const int limit = typed_node(game, game->root)->depth + game->depth;
    double widest =
        text_width(canvas, type, game->has_chance || game->depth != DEPTH_TO_END ? "−8.88" : "−∞");
    for (size_t i = 0; i < LESSER(game->tree->nodes.count, 400); i++)
        if (!nodes[i].child_count || nodes[i].depth == limit)
            widest = fmax(widest, text_width(canvas, type, value_display(nodes[i].value).text));
    return widest;
}

static const char *other_guess(const Game *game, const State *state) {
    return typed_node(game, state)->all_infinite
               ? MESSAGE("No leaf below is finite, so there is no mean, and the heuristic says %s.")
               : NULL;
}

static const Wording WORDS = {
    .move = MESSAGE("child %s"),
    .move_first = MESSAGE("Child %s"),
    .one_skipped = MESSAGE("The one remaining child is skipped."),
    .others_skipped = MESSAGE("The other %s children are skipped."),
    .at_leaf = MESSAGE("This node has no children, so its score is simply read."),
    .guess = MESSAGE("The heuristic is the mean of the finite leaves below, %s."),
    /* Without the h, the node would seem to have searched its children. */
    .guess_tag = "h = %s",
    .negated_leaves =
        MESSAGE("The leaves show MAX's scores; write every number as the player to move sees it."),
    .estimate = MESSAGE("MCTS only estimates the value."),
};

static const Example EXAMPLES[] = {
    {MESSAGE("A first cutoff"),
     MESSAGE("Once MAX is sure of 7, one leaf of −5 is enough to dismiss a move."),
     "[[7, 12], [-5, -10], [20, -2]]", ""},
    {MESSAGE("A deep cutoff"), MESSAGE("A bound set at the root cuts three levels further down."),
     "[[6, 8], [[[4, 9], [7, 11]], [[12, 10], [3, 5]]]]", ""},
    {MESSAGE("A tie"),
     MESSAGE("α equals β here. Cut when α > β, in Options, and the 2 is searched too."),
     "[[5, 8], [5, 2], [9, 4]]", ""},
    {MESSAGE("Best order"),
     MESSAGE("With the best move always first, 5 of the 9 leaves are enough."),
     "[[7, 8, 9], [4, 5, 6], [1, 2, 3]]", ""},
    {MESSAGE("Worst order"), MESSAGE("The same tree, mirrored: nothing at all is pruned."),
     "[[3, 2, 1], [6, 5, 4], [9, 8, 7]]", ""},
    {MESSAGE("Chance"), MESSAGE("The gamble's best prize is larger, but its average is not."),
     "max(safe = min(4, 6), gamble = chance(1/4: min(10, 12), 3/4: min(1, 5)))", ""},
    {MESSAGE("A re-search"),
     MESSAGE("NegaScout's probe finds that the second move is better, and must look again."),
     "[[3, 5], [8, 6], [2, 9]]", "algo=negascout"},
    {MESSAGE("Closing in"), MESSAGE("MTD(f) finds the value by asking only yes-or-no questions."),
     "[[[2, 6], [9, 1]], [[3, 4], [8, 7]]]", "algo=mtdf"},
    {0},
};

const Look TREE_LOOK = {
    .rules = &TREE_RULES,
    .title = MESSAGE("Typed tree"),
    .words = &WORDS,
    .examples = EXAMPLES,
    .player = player,
    .width = 52,
    .height = 44,
    .paint_node = paint_node,
    .least_scale = 0.55,
    .strip_height = 40,
    .is_number = game_is_over,
    .other_guess = other_guess,
    .widest_score = widest_score,
};
