/* Puts a node into words, as a list of short facts. */
#include "plyscope/view/spoken.h"

#include "paint/painters.h"

static void add_fact(Sentence *facts, const char *fact) {
    if (*fact)
        sentence_add(facts, "%s%s", facts->text[0] ? ", " : "", fact);
}

Phrase spoken_title(const Moment *moment, const SceneNode *node) {
    if (node->stands_for)
        return phrase("%s %s", count_text(node->stands_for).text, tr("more"));
    if (node->depth > 0)
        return child_title(moment->game, node->state.previous, node->state.last);
    const char *label = game_label(moment->game, &node->state);
    return *label ? phrase(tr("%s (%s)"), isolated(label).text, tr("root"))
                  : phrase("%s", tr("root"));
}

static bool ends_here(const Moment *moment, const SceneNode *node) {
    return node->leaf_width > 0 || game_is_over(moment->game, &node->state);
}

static Phrase spoken_player(const Moment *moment, const SceneNode *node) {
    const Game *game = moment->game;
    if (ends_here(moment, node))
        return phrase("%s", tr("leaf"));
    const Side side = node->state.side;
    if (side == SIDE_CHANCE)
        return phrase("%s", side_title(side));
    Phrase mover = mover_title(game, &node->state);
    if (players_are_named(game) && !game_players(game))
        mover = phrase(tr("%s (%s)"), mover.text, side_title(side));
    return phrase(tr("%s to move"), mover.text);
}

static void add_edge_and_note(Sentence *facts, const Moment *moment, const Scene *scene,
                              const SceneNode *node) {
    const Game *game = moment->game;
    if (node->has_edge_words)
        add_fact(facts, phrase(tr("edge %s"), words_on_edge(game, &node->state).text).text);
    add_fact(facts, side_label(moment, scene, node).text);
}

Sentence spoken_board(const Game *game, const State *state) {
    const Look *look = look_of(game->rules);
    Sentence board = {""};
    if (look->spoken_board)
        board = look->spoken_board(game, state);
    else if (game->rules->position_text)
        board = game->rules->position_text(game, state);
    return board.text[0] ? sentence(tr("board %s"), board.text) : board;
}

static const char *spoken_standing(const Moment *moment, const SceneNode *node) {
    static const char *const standings[] = {[NODE_UNREACHED] = MESSAGE("not reached"),
                                            [NODE_ACTIVE] = MESSAGE("in progress"),
                                            [NODE_FINISHED] = MESSAGE("finished"),
                                            [NODE_PRUNED] = MESSAGE("pruned")};
    /* A tree that grows has no finished nodes: its visited ones may be visited again. */
    if (moment->presenter->grows && node->standing == NODE_FINISHED)
        return tr("visited");
    return tr(standings[node->standing]);
}

static void add_value(Sentence *facts, const Moment *moment, const SceneNode *node) {
    /* Such a leaf shows the score that is being tried, in place of its own. */
    if (node->leaf_width > 0 && node->note_kind == NOTE_GHOST && node->is_asked_about) {
        add_fact(facts, phrase(tr("score %s"), value_display(node->note.value).text).text);
        return;
    }
    /* A typed leaf has MAX's number on it under every algorithm. */
    if (node->leaf_width > 0 && !node->is_blank)
        add_fact(
            facts,
            phrase(tr("score %s"), look_score(moment->look, moment->game, &node->state).text).text);
    else if (node_is_visited(node) && node->leaf_width == 0)
        add_fact(facts, moment->presenter->spoken_value(moment, node).text);
    if (node->note_kind == NOTE_GHOST)
        add_fact(facts, phrase(tr("minimax gives %s"), result_text(node->note, 1).text).text);
    if (node->note_kind == NOTE_FORMER && !(node->is_blank && node->leaf_width > 0)) {
        const Value sign = node->leaf_width > 0 ? 1 : shown_sign(moment, &node->state);
        add_fact(facts, phrase(tr("was %s"), result_text(node->note, sign).text).text);
    }
}

/* The picture has no room for a finished node's α and β, but words do. */
static void add_window(Sentence *facts, const Moment *moment, const SceneNode *node) {
    const bool has_window = moment->trace->method.algorithm->prunes && node_is_visited(node);
    if (!has_window || node->leaf_width > 0)
        return;
    const Window window = window_seen(node->visit.window, shown_sign(moment, &node->state));
    add_fact(facts, phrase("α = %s", value_display(window.alpha).text).text);
    add_fact(facts, phrase("β = %s", value_display(window.beta).text).text);
}

static void add_remarks(Sentence *facts, const SceneNode *node) {
    if (node->on_line)
        add_fact(facts, tr("on the best line"));
    else if (node->chosen)
        add_fact(facts, tr("best so far"));
    if (node->standing == NODE_FINISHED && node->visit.answered)
        add_fact(facts, tr("table"));
    if (node->folded)
        add_fact(facts, phrase(tr("%s hidden"), count_text(node->folded).text).text);
    if (node->is_pinned)
        add_fact(facts, tr("pinned"));
}

Sentence spoken_node(const Moment *moment, const Scene *scene, const SceneNode *node) {
    Sentence facts = {""};
    if (node->stands_for)
        return sentence("%s", spoken_standing(moment, node));
    /* A hidden board would show whether the game is over. */
    const bool is_hidden_board = node->is_blank && !moment->look->is_number;
    if (!is_hidden_board)
        add_fact(&facts, spoken_player(moment, node).text);
    if (node_is_current(moment, node))
        add_fact(&facts, tr("the search is here"));
    add_fact(&facts, spoken_standing(moment, node));
    add_value(&facts, moment, node);
    add_window(&facts, moment, node);
    add_remarks(&facts, node);
    add_edge_and_note(&facts, moment, scene, node);
    if (!is_hidden_board)
        add_fact(&facts, spoken_board(moment->game, &node->state).text);
    return facts;
}

static void add_verdict(Sentence *facts, Verdict verdict) {
    static const char *const verdicts[] = {[MARKED_RIGHT] = MESSAGE("marked right"),
                                           [MARKED_WRONG] = MESSAGE("marked wrong"),
                                           [MARKED_MISSED] = MESSAGE("missed")};
    if (verdict != UNMARKED)
        sentence_add(facts, " (%s)", tr(verdicts[verdict]));
}

static void add_boxes(Sentence *facts, const SheetEntry *entry, bool has_windows) {
    const AnswerBox last = has_windows ? BOX_BETA : BOX_VALUE;
    for (AnswerBox box = BOX_VALUE; box <= last; box++) {
        const char *written = entry->boxes[box].text[0] ? entry->boxes[box].text : tr("empty");
        if (box == BOX_VALUE)
            add_fact(facts, phrase(tr("value %s"), written).text);
        else
            add_fact(facts, phrase("%s %s", BOX_NAMES[box], written).text);
        add_verdict(facts, entry->box_verdicts[box]);
    }
}

Sentence spoken_entry(const Moment *moment, const Scene *scene, const SceneNode *node,
                      const SheetEntry *entry, bool has_windows) {
    const Game *game = moment->game;
    Sentence facts = {""};
    if (node->child_count) {
        add_fact(&facts, spoken_player(moment, node).text);
        add_boxes(&facts, entry, has_windows);
    } else {
        const Value score = game->rules->score(game, &node->state);
        add_fact(&facts, tr("leaf"));
        add_fact(&facts,
                 phrase(tr("score %s"), sheet_leaf_text(moment, &node->state, score).text).text);
    }
    if (entry->cut)
        add_fact(&facts, tr("cut off"));
    else if (entry->skipped)
        add_fact(&facts, tr("below a cut"));
    else if (entry->cut_verdict != UNMARKED)
        add_fact(&facts, tr("not cut off"));
    add_verdict(&facts, entry->cut_verdict);
    add_edge_and_note(&facts, moment, scene, node);
    add_fact(&facts, spoken_board(moment->game, &node->state).text);
    return facts;
}
