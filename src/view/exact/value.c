/* Under a node: its running value, or the one that it returned. */
#include "story.h"
#include "view/paint/painters.h"

static Phrase running_text(const Moment *moment, const SceneNode *node, Value value) {
    if (node->state.side == SIDE_CHANCE)
        return phrase("Σ %s", value_display(value).text);
    if (moment->trace->method.returns == RETURNS_BEST)
        return phrase("v = %s", value_display(value).text);
    return phrase(tr("best %s"), value_display(value).text);
}

void paint_visit_value(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room) {
    const Theme *theme = canvas->theme;
    const VisitState *visit = &node->visit;
    const Value sign = shown_sign(moment, &node->state);
    if (!visit->has_value || (moment->conceals && node_is_current(moment, node)))
        return;
    if (!visit->finished) {
        draw_pill(canvas, room, (Paint){theme->surface, theme->accent, 1.5, 0},
                  (Type){FONT_BOLD, TYPE_NOTE, theme->accent},
                  running_text(moment, node, visit->value * sign).text);
        return;
    }
    /* A bound is hollow: it is less than a value. */
    const Color strong = node->on_line ? theme->good : visit->answered ? theme->table : theme->ink;
    /* The last of converging passes returns a bound, but it meets the other one. */
    const bool settled = node->depth == 0 && moment->trace->method.algorithm->converges &&
                         trace_pass_at(moment->trace, moment->now)->settles;
    const Bound bound = settled ? BOUND_EXACT : bound_seen(visit->bound, sign);
    const bool exact = bound == BOUND_EXACT;
    draw_pill(canvas, room, (Paint){exact ? strong : theme->surface, strong, 1.8, 0},
              (Type){FONT_BOLD, TYPE_BODY, exact ? theme->on_strong : strong},
              phrase(visit->leaf ? moment->look->words->guess_tag : "%s",
                     bound_text(visit->value * sign, bound).text)
                  .text);
}
