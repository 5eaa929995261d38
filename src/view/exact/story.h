/* Shared by the files that explain and paint an exact search: the Story being written, the
   functions that tell each kind of frame, and the painters. */
#ifndef PLYSCOPE_VIEW_STORY_H
#define PLYSCOPE_VIEW_STORY_H

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/engine/trace/grammar.h"
#include "plyscope/engine/trace/listing.h"
#include "plyscope/view/result.h"
#include "view/paint/painters.h"

/* A frame's facts, with the signs that the class sees, and the words told about it so far. */
typedef struct {
    const Moment *moment;
    const Method *method;
    const Game *game;
    const State *state;
    const char *mover, *other;
    Value sign;
    bool prunes, negates, maximising;
    Window window, before; /* after and before this frame */
    Phrase alpha, beta;
    Narration told;
} Story;

#define HEADLINE(story, ...) ((story)->told.headline = phrase(__VA_ARGS__))
#define SAY(story, ...) add_sentence(&(story)->told.body, sentence(__VA_ARGS__).text)

/* The value of α or β after this frame. */
static inline const char *story_bound(const Story *story, WindowEnd end) {
    return end == ALPHA_END ? story->alpha.text : story->beta.text;
}

/* At a `score` or an `update`: the child's position. */
static inline const State *scored_child(const Moment *moment) {
    return &moment->states[moment->depth + 1];
}

/* These give highlighted words. story_child is the frame's child, as "X's move 6", and
   story_child_first the same for the start of a sentence. */
Phrase story_move(Story *story, size_t depth, Move move, bool is_first);

static inline Phrase story_child(Story *story) {
    return story_move(story, story->moment->depth, story->moment->frame.move, false);
}

static inline Phrase story_child_first(Story *story) {
    return story_move(story, story->moment->depth, story->moment->frame.move, true);
}

/* A move of the frame's node, for a sentence that has just named its player: "move 6 (right)". */
Phrase story_choice(Story *story, Move move);
/* The same for the best child so far. The node must have one. */
Phrase story_chosen(Story *story);

/* What a child's score does to the node's window, or to its running value in minimax. */
typedef enum { ZONE_NO_CHANGE, ZONE_UPDATE, ZONE_CUT } Zone;
Zone zone_of(const Method *method, bool maximising, Window window, Value score);

void tell_start(Story *story);
void tell_table(Story *story);
void tell_score(Story *story);
void tell_update(Story *story);
void tell_end(Story *story);
void tell_logged(Story *story);
void tell_tuples(Story *story);
/* For a chance node when scores have a known range: the story of its `update`, and of the window
   that its child starts with. `above` is the chance node's own window. */
void tell_bounded_sum(Story *story);
void tell_bounded_window(Story *story, Window above);
/* Names the unknown leaves that the frame's cutoff skips or, at the end, that the search never
   saw. */
void tell_unseen_unknowns(Story *story);

/* With several players: the tuple of the frame's child, or of the child that `score` scores. */
Tuple child_tuple(const Moment *moment);
Tuple scored_tuple(const Moment *moment, const State *child, FrameNumber score);

/* Whether the frame's update, or the one before this `end`, meets the test for a cut. */
bool closes_window(const Moment *moment);
/* The lead of a key step: the score that this update follows, as in "X's move 6 scores 3." */
void lead_with_score(const Moment *moment, Narration *told);

/* How the heuristic scores a position, as a sentence. */
Sentence guess_told(const Moment *moment, const State *state);
/* The same as bare arithmetic, such as "6 − 5 = 1"; empty unless the heuristic has terms. */
Phrase guess_working(const Game *game, const State *state);

Narration narrate_visit(const Moment *moment);
void paint_number_line(Canvas *canvas, const Moment *moment, Box box);
void paint_travel(Canvas *canvas, const Moment *moment, const Scene *scene);
void paint_path_column(Canvas *canvas, const Moment *moment, Box box);
Phrase spoken_visit_value(const Moment *moment, const SceneNode *node);
void paint_visit_value(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room);

/* What a node's pill says while the node is being searched, without the name in front: its best
   score so far, or a chance node's sum, or the range of its average. */
Phrase running_number(const Moment *moment, const State *state, FrameNumber visit, FrameNumber now);

/* Whether a child's true value is at least as good for the mover as its score, given its bound.
   With strict cuts, a score equal to α or β may be a bound in either direction. */
static inline bool is_at_least(const Story *story, Bound child_bound) {
    return bound_seen(child_bound, side_sign(story->state->side)) != BOUND_UPPER;
}

#endif
