/* Puts a comparison's rows into words, to be shown and to be read aloud. */
#include "comparison_rows.h"

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/view/moment.h"

#include <string.h>

enum { LONGEST_SHOWN_FORMULA = 18 };

static const struct {
    const char *name, *spoken;
} COUNTS[] = {[COUNT_NODES] = {MESSAGE("nodes"), MESSAGE("Nodes: %s.")},
              [COUNT_LEAVES] = {MESSAGE("leaves"), MESSAGE("Leaves: %s.")},
              [COUNT_CUTOFFS] = {MESSAGE("cutoffs"), MESSAGE("Cutoffs: %s.")},
              [COUNT_SKIPPED] = {MESSAGE("skipped"), NULL}};

static const char *method_title(CompareBy by, const Method *method) {
    if (by == BY_ALGORITHM)
        return tr(method->algorithm->title);
    if (by == BY_ORDER)
        return order_title(method->order);
    if (method->deepen)
        return method->table ? tr("table and deepening") : tr("deepening");
    if (method->symmetry)
        return tr("symmetry");
    return method->table ? tr("table") : tr("plain");
}

Phrase contender_title(const Comparison *comparison, size_t index) {
    const Contender *contender = &comparison->contenders[index];
    if (comparison->by == BY_DEPTH)
        return phrase(tr("depth %d"), contender->depth);
    if (comparison->by == BY_EVALUATION && strlen(contender->name.text) > LONGEST_SHOWN_FORMULA)
        return phrase("%s", tr("your own formula"));
    if (comparison->by == BY_EVALUATION)
        return phrase("%s", tr(contender->name.text));
    return phrase("%s", method_title(comparison->by, &contender->method));
}

const char *count_name(ComparedCount kind) {
    return tr(COUNTS[kind].name);
}

/* The first row that knows what it skipped; or NULL. */
static const Contender *first_to_know_skipped(const Comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        if (knows_skipped(&comparison->contenders[i]))
            return &comparison->contenders[i];
    return NULL;
}

ComparedCount counts_shown(const Comparison *comparison) {
    return first_to_know_skipped(comparison) ? COUNT_KINDS : COUNT_SKIPPED;
}

uint64_t count_of(const Contender *contender, ComparedCount kind) {
    const uint64_t counts[] = {
        [COUNT_NODES] = contender->counts.nodes,
        [COUNT_LEAVES] = contender->counts.leaves,
        [COUNT_CUTOFFS] = contender->counts.cutoffs,
        [COUNT_SKIPPED] =
            knows_skipped(contender) ? contender->tree_nodes - contender->counts.nodes : 0};
    return counts[kind];
}

Phrase contender_count(const Contender *contender, ComparedCount kind) {
    if (kind == COUNT_SKIPPED && !knows_skipped(contender))
        return phrase("–");
    return phrase("%s%s", contender->finished ? "" : "> ",
                  count_text(count_of(contender, kind)).text);
}

Phrase contender_value(const Contender *contender) {
    const Algorithm *algorithm = contender->method.algorithm;
    if (!contender->finished)
        return phrase("?");
    if (algorithm->show_value)
        return algorithm->show_value(contender->value);
    return phrase("%s%s", contender->is_guess ? "≈ " : "", value_display(contender->value).text);
}

Phrase comparison_title(const Comparison *comparison) {
    const char *algorithm = tr(comparison->contenders[0].method.algorithm->title);
    if (comparison->by == BY_ORDER)
        return phrase(tr("%s in each move order"), algorithm);
    if (comparison->by == BY_TABLE)
        return phrase(tr("%s with a table and with deepening"), algorithm);
    if (comparison->by == BY_DEPTH)
        return phrase(tr("%s at each depth"), algorithm);
    if (comparison->by == BY_EVALUATION)
        return phrase(tr("%s with each evaluation"), algorithm);
    return phrase("%s", tr("One position, several algorithms"));
}

Phrase comparison_subject(const Game *game, const Comparison *comparison) {
    Phrase limit = phrase("%s", tr("to the end"));
    if (comparison->depth != DEPTH_TO_END)
        limit = phrase(tr("depth %d"), comparison->depth);
    const Phrase subject = phrase("%s · %s", tr(look_of(game->rules)->title), limit.text);
    const Contender *counted = first_to_know_skipped(comparison);
    if (!counted || comparison->by == BY_DEPTH)
        return subject;
    return phrase("%s · %s", subject.text,
                  phrase(tr("nodes in all: %s"), count_text(counted->tree_nodes).text).text);
}

static Sentence spoken_title(const Comparison *comparison, size_t index) {
    return sentence("%s.", contender_title(comparison, index).text);
}

static void add_fact(Sentence *text, const char *format, const char *figure) {
    add_sentence(text, phrase(format, figure).text);
}

static Sentence spoken_row(const Comparison *comparison, size_t index) {
    const Contender *contender = &comparison->contenders[index];
    Sentence text = spoken_title(comparison, index);
    if (contender->finished)
        add_fact(&text, tr("Value: %s."), contender_value(contender).text);
    else
        add_sentence(&text, tr("Stopped before the end."));
    if (contender->best_caption.text[0])
        add_fact(&text, tr("Best move: %s."), contender->best_caption.text);
    for (ComparedCount kind = COUNT_NODES; kind < COUNT_SKIPPED; kind++)
        add_fact(&text, tr(COUNTS[kind].spoken), count_text(count_of(contender, kind)).text);
    if (knows_skipped(contender))
        add_sentence(&text, phrase(tr("Skipped: %s of %s nodes."),
                                   contender_count(contender, COUNT_SKIPPED).text,
                                   count_text(contender->tree_nodes).text)
                                .text);
    return text;
}

void say_rows(Canvas *canvas, const Comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        canvas_say(canvas, spoken_row(comparison, i).text);
}

void say_comparison(Canvas *canvas, const Game *game, const Comparison *comparison) {
    canvas_say(canvas, comparison_title(comparison).text);
    canvas_say(canvas, comparison_subject(game, comparison).text);
    say_rows(canvas, comparison);
}

void say_nodes_by_depth(Canvas *canvas, const Comparison *comparison) {
    /* Then each row is one point, and has been said. */
    if (comparison->by == BY_DEPTH)
        return;
    for (size_t i = 0; i < comparison->count; i++) {
        const uint64_t *nodes = comparison->contenders[i].nodes_by_depth;
        Sentence text = spoken_title(comparison, i);
        size_t points = 0;
        for (; points < comparison->depth_count && nodes[points] > 0; points++)
            add_sentence(&text, phrase(tr("Nodes to depth %d: %s."), comparison->depths[points],
                                       count_text(nodes[points]).text)
                                    .text);
        if (points > 0)
            canvas_say(canvas, text.text);
    }
}
