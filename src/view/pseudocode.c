/* The algorithm as a textbook would print it under the chosen conventions. */
#include "painters.h"
#include "plyscope/game/typed_tree.h"

typedef enum {
    AT_NONE,
    AT_ENTRY,
    AT_TABLE,
    AT_LEAF,
    AT_CALL,
    AT_PROBE,
    AT_RETRY,
    AT_AGAIN,
    AT_UPDATE,
    AT_CUT,
    AT_RETURN
} Place;

typedef struct {
    Phrase lines[16];
    size_t count, lit;
    Place now;
} Listing;

#define LINE(listing, place, ...) add_line(listing, place, phrase(__VA_ARGS__))

static void add_line(Listing *listing, Place place, Phrase text) {
    if (place == listing->now)
        listing->lit = listing->count;
    listing->lines[listing->count++] = text;
}

static Place place_now(const Moment *moment) {
    const Frame *frame = &moment->frame;
    const Method *method = &moment->trace->method;
    const bool closed = algorithm_prunes(method->algorithm) && window_closed(method, frame->window);
    if (frame->event == EVENT_START)
        return AT_ENTRY;
    if (frame->event == EVENT_TABLE || moment_visit(moment)->answered)
        return AT_TABLE;
    if (frame->event == EVENT_SCORE) {
        const unsigned flags =
            trace_frame(moment->trace, trace_frame(moment->trace, moment->now - 1).visit).flags;
        return flags & START_PROBE ? AT_PROBE : flags & START_RESEARCH ? AT_AGAIN : AT_CALL;
    }
    if (frame->event == EVENT_UPDATE)
        return frame->flags & UPDATE_RETRY ? AT_RETRY : closed ? AT_CUT : AT_UPDATE;
    if (frame->flags & END_LEAF)
        return AT_LEAF;
    return closed && method->returns == RETURNS_CLAMPED ? AT_CUT : AT_RETURN;
}

static bool turns_alternate(const Moment *moment) {
    const Tree *tree = moment->game->tree;
    const State *state = moment_state(moment);
    for (uint32_t i = 0; tree && i < LESSER(typed_node(moment->game, state)->child_count, 1000);
         i++)
        if (tree->nodes.items[tree_child(tree, typed_node_index(state), i)].side !=
            opponent(state->side))
            return false;
    return !tree || !tree->has_chance;
}

static void list_opening(Listing *listing, const Moment *moment, const char *name,
                         const char *first_value) {
    const Method *method = &moment->trace->method;
    const bool prunes = algorithm_prunes(method->algorithm);
    const bool limited = moment->game->depth != DEPTH_TO_END || method->deepen;
    LINE(listing, AT_ENTRY, "%s(node%s):", name, prunes ? ", α, β" : "");
    if (method->table)
        LINE(listing, AT_TABLE, "  %s",
             prunes ? phrase("look_up(node)  # %s", tr("return or narrow")).text
                    : "if stored(node): return entry");
    LINE(listing, AT_LEAF, "  if %s: return %s", limited ? "leaf or limit" : "leaf(node)",
         algorithm_negates(method->algorithm) ? "mover_score"
         : limited                            ? "score"
                                              : "score(node)");
    if (method->returns == RETURNS_BEST)
        LINE(listing, AT_NONE, "  v = %s", first_value);
    LINE(listing, AT_NONE, "  for child in %s:",
         method->order == ORDER_NATURAL   ? "children(node)"
         : method->order == ORDER_REVERSE ? "reversed(children)"
                                          : "ordered(children)");
}

static void list_closing(Listing *listing, const Method *method, bool maximising) {
    const char *own = maximising ? "α" : "β";
    const char *pick = maximising ? "max" : "min";
    if (method->returns != RETURNS_BEST)
        LINE(listing, AT_UPDATE, "    %s = %s(%s, s)", own, pick, own);
    else if (algorithm_prunes(method->algorithm))
        LINE(listing, AT_UPDATE, "    v = %s(v, s); %s = %s(%s, v)", pick, own, pick, own);
    else
        LINE(listing, AT_UPDATE, "    v = %s(v, s)", pick);
    if (algorithm_prunes(method->algorithm))
        LINE(listing, AT_CUT, "    if α %s β: %s", method->strict ? ">" : "≥",
             method->returns != RETURNS_CLAMPED ? "break"
             : maximising                       ? "return β"
                                                : "return α");
    LINE(listing, AT_RETURN, "  %sreturn %s", method->table ? "store(node); " : "",
         method->returns == RETURNS_BEST ? "v" : own);
}

static void list_negamax(Listing *listing, const Moment *moment) {
    const Method *method = &moment->trace->method;
    const bool flips = turns_alternate(moment);
    const char *name = method->algorithm == ALGO_NEGAMAX ? "negamax" : "scout";
    const Phrase call =
        flips ? phrase("−%s(child, −β, −α)", name) : phrase("%s", "for_mover(child, α, β)");
    list_opening(listing, moment, name, "−∞");
    if (method->algorithm == ALGO_NEGAMAX) {
        LINE(listing, AT_CALL, "    s = %s", call.text);
    } else {
        const Phrase step = value_display(moment->game->grain);
        LINE(listing, AT_NONE, "    if first or α = ±∞:");
        LINE(listing, AT_CALL, "      s = %s", call.text);
        LINE(listing, AT_PROBE,
             flips ? "    else: s = −scout(child, −α−%s, −α)"
                   : "    else: s = for_mover(child, α, α+%s)",
             step.text);
        LINE(listing, AT_RETRY, "      if α < s %s β and not exact:", method->strict ? "≤" : "<");
        LINE(listing, AT_AGAIN, "        s = %s", call.text);
    }
    list_closing(listing, method, true);
}

static void list_passes(Listing *listing, const Moment *moment) {
    const Phrase step = value_display(moment->game->grain);
    const bool exact = frame_bound(&moment->frame) == BOUND_EXACT;
    listing->now = moment->frame.event == EVENT_START           ? AT_CALL
                   : exact || moment->concluded                 ? AT_RETURN
                   : frame_bound(&moment->frame) == BOUND_UPPER ? AT_UPDATE
                                                                : AT_CUT;
    LINE(listing, AT_NONE, "mtdf(root, g):");
    LINE(listing, AT_NONE, "  lower, upper = −∞, ∞");
    LINE(listing, AT_NONE, "  while lower < upper:");
    LINE(listing, AT_NONE, "    β = g + %s if g = lower else g", step.text);
    LINE(listing, AT_CALL, "    g = alphabeta(root, β − %s, β)", step.text);
    LINE(listing, AT_UPDATE, "    if g < β: upper = g");
    LINE(listing, AT_CUT, "    else: lower = g");
    LINE(listing, AT_RETURN, "  return g");
}

static void list_code(Listing *listing, const Moment *moment) {
    const Method *method = &moment->trace->method;
    const Side side = moment_state(moment)->side;
    const Event event = moment->frame.event;
    if (method->algorithm == ALGO_MTDF && moment->depth == 0 &&
        (event == EVENT_START || event == EVENT_END)) {
        list_passes(listing, moment);
    } else if (algorithm_negates(method->algorithm)) {
        list_negamax(listing, moment);
    } else if (side == SIDE_CHANCE) {
        list_opening(listing, moment, "expected_value", "0");
        LINE(listing, AT_CALL, "    s = value(child)");
        LINE(listing, AT_UPDATE, "    v = v + probability(child) × s");
        LINE(listing, AT_RETURN, "  return v");
    } else {
        const char *callee = side == SIDE_MAX ? "min_value" : "max_value";
        list_opening(listing, moment, side == SIDE_MAX ? "max_value" : "min_value",
                     side == SIDE_MAX ? "−∞" : "∞");
        LINE(listing, AT_CALL, "    s = %s(child%s)", turns_alternate(moment) ? callee : "value",
             algorithm_prunes(method->algorithm) ? ", α, β" : "");
        list_closing(listing, method, side == SIDE_MAX);
    }
}

void paint_listing(Canvas *canvas, Box box, const Phrase *lines, size_t count, size_t lit,
                   Color tone) {
    const double least_pitch = 16;
    const size_t shown = LESSER(count, (size_t)(box.h / least_pitch));
    const size_t first = LESSER(lit > shown / 2 ? lit - shown / 2 : 0, count - shown);
    const double pitch = fmin(box.h / (double)GREATER(shown, 1), 26);
    Type type = {FONT_CODE, fmin(pitch - 3, 17), 0};
    for (size_t i = 0; i < count; i++)
        type.size *= fmin(1, box.w / text_width(canvas, type, lines[i].text));
    for (size_t i = first; i < first + shown; i++) {
        const Box row = cut_top(&box, pitch);
        if (i == lit)
            draw_box(canvas, box_inset(row, -8, 0), 6, filled(tone));
        type.color = i == lit ? canvas->theme->on_strong : canvas->theme->ink;
        draw_text(canvas, (Point){row.x, box_centre(row).y}, ALIGN_LEFT, type, lines[i].text);
    }
}

void paint_pseudocode(Canvas *canvas, const Moment *moment, Box box, Color tone) {
    Listing listing = {.now = place_now(moment)};
    list_code(&listing, moment);
    paint_listing(canvas, box, listing.lines, listing.count, listing.lit, tone);
}
