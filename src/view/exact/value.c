/* Paints and speaks the pill under a node of an exact search: its running value, or the value that
   it returned. */
#include "story.h"

#define RETURNED_STROKE 1.8
enum { GUESS_DASH = 4 };

Phrase running_number(const Moment *moment, const State *state, FrameNumber visit,
                      FrameNumber now) {
    if (state->side != SIDE_CHANCE || !moment->trace->method.algorithm->prunes)
        return value_display(visit_state(moment->trace, visit, now).value *
                             shown_sign(moment, state));
    const Window bounds = average_bounds(moment, state, visit, now);
    return phrase("[%s, %s]", value_display(bounds.alpha).text, value_display(bounds.beta).text);
}

static Phrase running_text(const Moment *moment, const SceneNode *node) {
    const Method *method = &moment->trace->method;
    /* Practice may show a node's next update early. */
    const FrameNumber now = GREATER(moment->now, node->visit.latest);
    const Phrase number = running_number(moment, &node->state, node->visit.start, now);
    if (node->state.side == SIDE_CHANCE)
        return method->algorithm->prunes ? number : phrase("Σ %s", number.text);
    if (method->returns == RETURNS_BEST)
        return phrase("v = %s", number.text);
    return phrase(tr("best %s"), number.text);
}

/* A pill in one colour: solid, or else hollow. */
typedef struct {
    Paint paint;
    Color ink;
} PillStyle;

static PillStyle pill_style(const Theme *theme, Color color, double stroke, bool is_solid) {
    if (is_solid)
        return (PillStyle){{color, color, stroke, 0}, theme->on_strong};
    return (PillStyle){on_surface(theme, color, stroke), color};
}

static void paint_tuple(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room) {
    const Theme *theme = canvas->theme;
    const Tuple tuple = visit_tuple(moment, &node->state, &node->visit);
    if (!tuple.count)
        return;
    Color color = theme->accent;
    if (node->visit.finished)
        color = node->on_line ? theme->good : theme->ink;
    const PillStyle style = pill_style(theme, color, STROKE_NORMAL, node->visit.finished);
    draw_box(canvas, room, room.h / 2, style.paint);
    mark_solid(canvas);
    draw_tuple(canvas, box_inset(room, GAP_TIGHT, 0), (Type){FONT_BOLD, TYPE_BODY, style.ink},
               tuple, game_mover(moment->game, &node->state));
}

static void paint_running(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room) {
    const Theme *theme = canvas->theme;
    draw_pill(canvas, room, on_surface(theme, theme->accent, STROKE_NORMAL),
              (Type){FONT_BOLD, TYPE_NOTE, theme->accent}, running_text(moment, node).text);
}

static Color returned_color(const Theme *theme, const SceneNode *node) {
    if (node->on_line)
        return theme->good;
    return node->visit.answered ? theme->table : theme->ink;
}

static void paint_returned(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room) {
    const Theme *theme = canvas->theme;
    const Value sign = shown_sign(moment, &node->state);
    const VisitResult result =
        visit_result(moment->game, moment->trace, &node->state, node->visit.start);
    Phrase text = result_text(result, sign);
    if (node->visit.leaf && result.is_guess)
        text = phrase("h = %s", value_display(result.value * sign).text);
    /* Only a proven value gets a solid pill. A bound's is hollow, and a guess's is dashed too. */
    const bool is_proven = result.bound == BOUND_EXACT && !result.is_guess;
    PillStyle style = pill_style(theme, returned_color(theme, node), RETURNED_STROKE, is_proven);
    if (result.is_guess)
        style.paint.dash = GUESS_DASH;
    draw_pill(canvas, room, style.paint, (Type){FONT_BOLD, TYPE_BODY, style.ink}, text.text);
}

static bool shows_value(const Moment *moment, const SceneNode *node) {
    return node->visit.has_value && !(moment->conceals && node_is_current(moment, node));
}

Phrase spoken_visit_value(const Moment *moment, const SceneNode *node) {
    if (!shows_value(moment, node))
        return (Phrase){""};
    if (game_players(moment->game)) {
        const Tuple tuple = visit_tuple(moment, &node->state, &node->visit);
        return tuple.count ? phrase(tr("value %s"), tuple_text(tuple, value_display).text)
                           : (Phrase){""};
    }
    if (!node->visit.finished)
        return phrase(tr("so far %s"), running_text(moment, node).text);
    const VisitResult result =
        visit_result(moment->game, moment->trace, &node->state, node->visit.start);
    return phrase(tr("value %s"), result_text(result, shown_sign(moment, &node->state)).text);
}

void paint_visit_value(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room) {
    if (!shows_value(moment, node))
        return;
    if (game_players(moment->game))
        paint_tuple(canvas, moment, node, room);
    else if (node->visit.finished)
        paint_returned(canvas, moment, node, room);
    else
        paint_running(canvas, moment, node, room);
}
