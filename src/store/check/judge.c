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

/* Adds to a mistake on the present line. */
static void add_hint(Judge *judge, const char *hint) {
    LogVerdict *verdict = judge->verdict;
    if (verdict->cause != CAUSE_NONE && verdict->line == judge->line && !verdict->hint.text[0])
        verdict->hint = phrase("%s", hint);
}

static bool allows_both_ties(unsigned conventions) {
    return conventions & LOOSE_CUTS && conventions & STRICT_CUTS;
}

/* False, with nothing ruled out, if no convention would be left. */
static bool keep_only(Judge *judge, unsigned conventions) {
    const unsigned left = judge->conventions & conventions;
    if (!left || judge->verdict->cause != CAUSE_NONE)
        return left != 0;
    if (allows_both_ties(judge->conventions) && !allows_both_ties(left))
        judge->tie_line = judge->line;
    judge->conventions = left;
    return true;
}

static void hint_at_tie(Judge *judge, Window window) {
    if (window.alpha == window.beta && judge->tie_line)
        add_hint(judge, phrase(judge->conventions & LOOSE_CUTS
                                   ? tr("Line %s cut at α = β, so this tie must cut too.")
                                   : tr("Line %s went on at α = β, so this tie may not cut. Does "
                                        "the test come before the update?"),
                               count_text(judge->tie_line).text)
                            .text);
}

static void hint_at_zero(Judge *judge, const Level *level, Value logged) {
    if (logged == 0 && level->scored && level->best * side_sign(level->state.side) < 0)
        add_hint(
            judge,
            tr("Does the best score start at 0? It must start at −∞ for MAX and at ∞ for MIN."));
}

/* Once a side has chosen rightly, a later slip of its has some other cause. */
static bool may_be_swapped(const Judge *judge, const Level *level) {
    return !judge->plays_its_side[level->state.side];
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
    if (!judge->prunes || !parent->scored || keep_only(judge, ~conventions_cutting(parent->window)))
        return;
    blame(judge, CAUSE_MISSED_CUT,
          phrase(tr("the parent's end, since it has %s"),
                 window_text(judge, parent, parent->window).text)
              .text,
          tr("another move"));
    hint_at_tie(judge, parent->window);
}

void judge_window(Judge *judge) {
    const Level *level = walk_top(&judge->walk);
    const bool is_root = judge->walk.count == 1;
    const Level *parent = is_root ? level : level - 1;
    const Window due = !is_root                                     ? parent->window
                       : level->opening.alpha < level->opening.beta ? level->opening
                                                                    : FULL_WINDOW;
    const Window got = level->opening;
    if (!judge->prunes)
        return;
    if (same_window(got, due)) {
        judge->plays_its_side[parent->state.side] |=
            parent->scored && !same_window(due, parent->opening);
        return;
    }
    Cause cause = CAUSE_WINDOW;
    if (same_window(got, (Window){due.beta, due.alpha}))
        cause = CAUSE_BOUNDS_SWAPPED;
    else if (parent->scored && may_be_swapped(judge, parent) &&
             !same_window(got, parent->opening) && same_window(got, swapped_window(parent)))
        cause = CAUSE_SIDES_SWAPPED;
    blame(judge, cause, window_text(judge, level, due).text, window_text(judge, level, got).text);
    hint_at_zero(judge, parent, parent->state.side == SIDE_MAX ? got.alpha : got.beta);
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

/* The one score left the window alone, but would have closed it for the other side. */
static bool cut_for_other_side(const Judge *judge, const Level *level) {
    return judge->prunes && level->scored == 1 && may_be_swapped(judge, level) &&
           same_window(level->window, level->opening) &&
           swapped_window(level).alpha > swapped_window(level).beta;
}

static void judge_stopping(Judge *judge, const Level *level) {
    const Game *game = judge->walk.game;
    if (judge->prunes && level->scored && keep_only(judge, conventions_cutting(level->window)))
        return;
    Cause cause =
        judge->prunes && stopped_short(judge, level) ? CAUSE_EARLY_CUT : CAUSE_SKIPPED_MOVE;
    if (cut_for_other_side(judge, level))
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
    hint_at_tie(judge, level->window);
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
    const bool had_choice = !is_leaf && level->worst != best;
    if (keep_only(judge, fitting)) {
        judge->plays_its_side[level->state.side] |= had_choice && value == best;
        return;
    }
    const bool swapped = had_choice && value == level->worst && may_be_swapped(judge, level);
    blame(judge,
          is_leaf   ? CAUSE_LEAF_SCORE
          : swapped ? CAUSE_SIDES_SWAPPED
                    : CAUSE_RETURN,
          phrase(tr("the value %s"), value_display(due * sign_at(judge, level)).text).text,
          value_display(value * sign_at(judge, level)).text);
    if (had_choice && value == judge->walk.score)
        add_hint(judge, tr("That is the last child's score, not the best."));
    hint_at_zero(judge, level, value);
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
