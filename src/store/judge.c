#include "judge.h"

void blame(Judge *judge, Cause cause, const char *expected, const char *actual) {
    LogVerdict *verdict = judge->verdict;
    if (verdict->cause != CAUSE_NONE)
        return;
    verdict->cause = cause;
    verdict->line = judge->line;
    verdict->frame = (FrameNumber)judge->walk.trace->counts.frames;
    verdict->expected = phrase("%s", expected);
    verdict->actual = phrase("%s", actual);
}

/* False, with nothing ruled out, if no convention would be left. */
static bool keep_only(Judge *judge, unsigned conventions) {
    const unsigned left = judge->conventions & conventions;
    judge->conventions = left && judge->verdict->cause == CAUSE_NONE ? left : judge->conventions;
    return left != 0;
}

static Value sign_at(const Judge *judge, const Level *level) {
    return judge->negates ? side_sign(level->state.side) : 1;
}

static Phrase window_text(const Judge *judge, const Level *level, Window window) {
    window = window_seen(window, sign_at(judge, level));
    return phrase("α = %s, β = %s", value_display(window.alpha).text,
                  value_display(window.beta).text);
}

static bool same_window(Window a, Window b) {
    return a.alpha == b.alpha && a.beta == b.beta;
}

Window narrowed_by(Window window, Side side, Value score) {
    return side == SIDE_MAX ? (Window){value_max(window.alpha, score), window.beta}
                            : (Window){window.alpha, value_min(window.beta, score)};
}

/* The window that the node would have if it played for the other side. */
static Window swapped_window(const Level *level) {
    return narrowed_by(level->opening, opponent(level->state.side), level->worst);
}

static unsigned conventions_cutting(Window window) {
    return window.alpha > window.beta    ? LOOSE_CUTS | STRICT_CUTS
           : window.alpha == window.beta ? LOOSE_CUTS
                                         : 0;
}

void judge_going_on(Judge *judge) {
    const Level *parent = walk_top(&judge->walk);
    if (judge->prunes && parent->scored && !keep_only(judge, ~conventions_cutting(parent->window)))
        blame(judge, CAUSE_MISSED_CUT,
              phrase(tr("the parent's end, since it has %s"),
                     window_text(judge, parent, parent->window).text)
                  .text,
              tr("another move"));
}

void judge_window(Judge *judge) {
    const Level *level = walk_top(&judge->walk);
    const bool is_root = judge->walk.count == 1;
    const Level *parent = is_root ? level : level - 1;
    const Window due = !is_root                                     ? parent->window
                       : level->opening.alpha < level->opening.beta ? level->opening
                                                                    : FULL_WINDOW;
    const Window got = level->opening;
    if (!judge->prunes || same_window(got, due))
        return;
    Cause cause = CAUSE_WINDOW;
    if (same_window(got, (Window){due.beta, due.alpha}))
        cause = CAUSE_BOUNDS_SWAPPED;
    else if (parent->scored && !same_window(got, parent->opening) &&
             same_window(got, swapped_window(parent)))
        cause = CAUSE_SIDES_SWAPPED;
    blame(judge, cause, window_text(judge, level, due).text, window_text(judge, level, got).text);
}

/* Whether the moves left out are the last ones, from either end. */
static bool stopped_short(const Judge *judge, const Level *level) {
    Moves all = {0};
    const Moves *untried = &level->untried;
    game_moves(judge->walk.game, &level->state, &all);
    const bool at_an_end = untried->items[0] == all.items[all.count - untried->count] ||
                           LAST(*untried) == all.items[untried->count - 1];
    RELEASE(all);
    return at_an_end;
}

static void judge_stopping(Judge *judge, const Level *level) {
    const Game *game = judge->walk.game;
    if (judge->prunes && level->scored && keep_only(judge, conventions_cutting(level->window)))
        return;
    Cause cause =
        judge->prunes && stopped_short(judge, level) ? CAUSE_EARLY_CUT : CAUSE_SKIPPED_MOVE;
    if (judge->prunes && level->scored &&
        swapped_window(level).alpha > swapped_window(level).beta && level->scored == 1 &&
        level->window.alpha == level->opening.alpha && level->window.beta == level->opening.beta)
        cause = CAUSE_SIDES_SWAPPED;
    const Phrase reason =
        judge->prunes ? phrase(tr(", since %s"), window_text(judge, level, level->window).text)
                      : phrase("%s", "");
    blame(judge, cause,
          phrase(tr("move %s to be searched%s"),
                 game->rules->move_name(game, &level->state, level->untried.items[0]).text,
                 reason.text)
              .text,
          tr("the node's end"));
}

static bool is_close(Value logged, Value due) {
    /* A log may print fewer digits than the tree has. */
    return logged == due ||
           (isfinite(due) && due != floor(due) && fabs(logged - due) <= 1e-6 * fmax(1, fabs(due)));
}

void judge_end(Judge *judge, Value value, bool is_leaf) {
    const Level *level = walk_top(&judge->walk);
    const Game *game = judge->walk.game;
    const Value best = is_leaf ? game->rules->score(game, &level->state) : level->best;
    if (!is_leaf && level->untried.count)
        judge_stopping(judge, level);
    unsigned fitting = 0;
    Value due = best;
    for (Returns returns = RETURNS_CLAMPED + 1; returns-- > 0;) {
        const Value returned =
            returned_value(returns, level->state.side == SIDE_MAX, level->opening, best);
        /* A leaf returns its own score, though a fail-hard search may clamp it. */
        if (is_leaf
                ? is_close(value, best) || (returns == RETURNS_CLAMPED && is_close(value, returned))
                : is_close(value, returned))
            fitting |= (unsigned)ANY_CUTS << returns;
        due = !is_leaf && judge->conventions & (unsigned)ANY_CUTS << returns ? returned : due;
    }
    if (!keep_only(judge, fitting))
        blame(judge,
              is_leaf                                         ? CAUSE_LEAF_SCORE
              : value == level->worst && level->worst != best ? CAUSE_SIDES_SWAPPED
                                                              : CAUSE_RETURN,
              phrase(tr("the value %s"), value_display(due * sign_at(judge, level)).text).text,
              value_display(value * sign_at(judge, level)).text);
}

Phrase conventions_text(const Judge *judge) {
    const char *names[RETURNS_CLAMPED + 2] = {0};
    size_t count = 0;
    for (Returns returns = 0; returns <= RETURNS_CLAMPED; returns++)
        if (judge->conventions & (unsigned)ANY_CUTS << returns)
            names[count++] = RETURNS_NAMES[returns];
    const bool loose = judge->conventions & LOOSE_CUTS;
    const bool strict = judge->conventions & STRICT_CUTS;
    return judge->prunes ? phrase("alpha-beta; returns %s; cuts at %s", name_list(names).text,
                                  loose && strict ? "α ≥ β or α > β (no tie arose)"
                                  : loose         ? "α ≥ β"
                                                  : "α > β (strict)")
                         : phrase("plain minimax");
}
