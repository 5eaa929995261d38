/* The quiz's questions about α and β: what a child inherits, and which of them a score changes. */
#include "prompts.h"

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/engine/trace/grammar.h"

#include <stdlib.h>

enum { MOST_WINDOW_CHOICES = 8 };

typedef struct {
    Window window; /* as the child would see it */
    const char *reason;
    Belief belief;
} WindowChoice;

typedef struct {
    WindowChoice items[MOST_WINDOW_CHOICES];
    size_t count;
} WindowChoices;

static bool same_window(Window a, Window b) {
    return a.alpha == b.alpha && a.beta == b.beta;
}

static void offer_window(WindowChoices *choices, WindowChoice choice) {
    for (size_t i = 0; i < choices->count; i++)
        if (same_window(choices->items[i].window, choice.window))
            return;
    if (choices->count < MOST_CHOICES)
        choices->items[choices->count++] = choice;
}

static int by_alpha_then_beta(const void *a, const void *b) {
    const Window left = ((const WindowChoice *)a)->window;
    const Window right = ((const WindowChoice *)b)->window;
    if (left.alpha != right.alpha)
        return left.alpha < right.alpha ? -1 : 1;
    return (left.beta > right.beta) - (left.beta < right.beta);
}

static Phrase window_text(Window window) {
    return phrase("α = %s, β = %s", value_display(window.alpha).text,
                  value_display(window.beta).text);
}

/* The α and β with which the child before this one finished; the parent's if there is none. */
static Window window_of_sibling(const Trace *trace, FrameNumber start) {
    const FrameNumber before = parent_frame_of_start(start);
    if (trace_event(trace, before) != EVENT_UPDATE)
        return trace_frame(trace, before).window;
    return trace_frame(trace, child_end_of_score(score_of_update(before))).window;
}

static void offer_mistaken_windows(const Moment *moment, WindowChoices *choices) {
    const Value sign = shown_sign(moment, moment_state(moment));
    const VisitState *parent = &moment->visits[moment->depth - 1];
    const Window right = window_seen(moment->frame.window, sign);
    const bool parent_maximises = moment->states[moment->depth - 1].side == SIDE_MAX;
    Window parents_own = FULL_WINDOW;
    if (parent->has_value)
        parents_own = window_tested(FULL_WINDOW, parent_maximises, parent->value);

    if (moment->trace->method.algorithm->negates)
        offer_window(choices, (WindowChoice){window_seen(moment->frame.window, -sign),
                                             tr("That is how the other player sees α and β."),
                                             BELIEF_EITHER_VIEW});
    offer_window(choices,
                 (WindowChoice){FULL_WINDOW,
                                tr("That would forget what the players have found so far."),
                                BELIEF_FRESH_START});
    offer_window(choices,
                 (WindowChoice){window_seen(window_of_sibling(moment->trace, moment->now), sign),
                                tr("Those belonged to the child before, and ended with it."),
                                BELIEF_BOUNDS_TRAVEL_UP});
    offer_window(choices, (WindowChoice){window_seen(parents_own, sign),
                                         tr("The parent also passes on what it was given."),
                                         BELIEF_ONLY_PARENT_CUTS});
    const char *mixed_up =
        tr("α is a least score and β a greatest, so one cannot stand for the other.");
    const Value finite = isfinite(right.alpha) ? right.alpha : right.beta;
    const Window others[] = {{-VALUE_INFINITY, finite}, {finite, VALUE_INFINITY}, {finite, finite}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        offer_window(choices, (WindowChoice){others[i], mixed_up, NO_BELIEF});
}

void ask_what_is_inherited(const Study *study, Prompt *prompt) {
    Moment moment = moment_at(study->game, study->trace, prompt->frame);
    const State *state = moment_state(&moment);
    const Window right = window_seen(moment.frame.window, shown_sign(&moment, state));
    const char *rule = study->trace->method.algorithm->negates
                           ? tr("A child starts from its parent's −β and −α.")
                           : tr("A child starts from the α and β that its parent has now.");
    prompt->text = sentence(tr("Next comes %s. Which α and β does it start with?"),
                            child_title(study->game, state->previous, state->last).text);
    prompt->hint = sentence("%s", rule);

    WindowChoices choices = {0};
    offer_window(&choices, (WindowChoice){right, rule, NO_BELIEF});
    offer_mistaken_windows(&moment, &choices);
    /* Sorted, so that their order does not give the answer away. */
    qsort(choices.items, choices.count, sizeof *choices.items, by_alpha_then_beta);
    for (const WindowChoice *choice = choices.items; choice < choices.items + choices.count;
         choice++) {
        const Sentence reason = sentence("%s", choice->reason);
        if (same_window(choice->window, right))
            add_right_choice(prompt, window_text(right).text, reason);
        else
            add_choice(prompt, window_text(choice->window).text, reason, choice->belief);
    }
    moment_release(&moment);
}

/* A node that takes both bounds from a child that has children ends up with its score in both. */
static Belief belief_about_other_bound(const Study *study, FrameNumber update) {
    const Frame end = trace_frame(study->trace, child_end_of_score(score_of_update(update)));
    return end.flags & END_LEAF ? NO_BELIEF : BELIEF_BOUNDS_TRAVEL_UP;
}

void ask_which_bound_changes(const Study *study, Prompt *prompt) {
    const Situation now = situation_at(study, prompt->frame);
    const bool changes = now.result != now.old;
    const Phrase number = value_display(changes ? now.result : now.score);
    const Sentence not_its_own =
        sentence(tr("%s moves here, and can change only %s."), now.mover, now.own_name);
    const Belief belief = belief_about_other_bound(study, prompt->frame);
    prompt->text = sentence(tr("The score of %s is %s. What changes at this node?"), now.child.text,
                            value_display(now.score).text);
    /* Beside the child's name, "this node" could be taken for the child. */
    if (now.label.text[0])
        prompt->text = sentence(tr("The score of %s is %s. What changes at its parent, %s?"),
                                now.child.text, value_display(now.score).text, now.label.text);
    prompt->hint = bound_rule(&now);

    for (const char *const *name = CHOICES("α", "β"); *name; name++) {
        const Phrase label = phrase(tr("%s becomes %s"), *name, number.text);
        if (!same_text(*name, now.own_name))
            add_choice(prompt, label.text, not_its_own, belief);
        else if (changes)
            add_right_choice(prompt, label.text, explain_update(&now));
        else
            add_choice(prompt, label.text, explain_bound(&now, now.score), NO_BELIEF);
    }
    add_choice(prompt, tr("Both change"), not_its_own, belief);
    if (changes)
        add_choice(prompt, tr("Neither changes"), explain_bound(&now, now.old), NO_BELIEF);
    else
        add_right_choice(prompt, tr("Neither changes"), explain_update(&now));
}
