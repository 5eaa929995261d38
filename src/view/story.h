/* What the narrators of the several events share. */
#ifndef PLYSCOPE_VIEW_STORY_H
#define PLYSCOPE_VIEW_STORY_H

#include "plyscope/text/language.h"
#include "plyscope/view/narration.h"

/* The frame in the numbers that the class sees. */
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

/* The frame's child, as "move 6". */
Phrase story_child(const Story *story);

/* Capitalises "move 6", but never a user's label. */
Phrase story_child_first(const Story *story);

void tell_start(Story *story);
void tell_table(Story *story);
void tell_score(Story *story);
void tell_update(Story *story);
void tell_end(Story *story);
void tell_logged(Story *story);

#endif
