/* The node that a quiz's question is about, just before the frame that is to be predicted. */
#ifndef PLYSCOPE_TEACHING_PRACTICE_SITUATION_H
#define PLYSCOPE_TEACHING_PRACTICE_SITUATION_H

#include "plyscope/study/study.h"

/* The numbers are as shown on screen, so under negamax they are from the mover's side. */
typedef struct {
    const Method *method;
    Value sign; /* 1 or -1: turns the trace's numbers into these */
    bool maximising, by_chance;
    bool prunes;     /* a player's node that has a window */
    bool is_bounded; /* a chance node that has a window */
    const char *mover;
    const char *own_name;   /* the variable that the node updates: α, β or v */
    const char *other_name; /* the bound that the node does not update */
    const char *operation;  /* max or min */
    Window opening, after;  /* as the node began, and once the frame is done */
    Value score;            /* for an update, the child's score; for a return, the best score */
    Value result;           /* the variable's new value, or the value returned */

    /* The rest is only for an update. */
    Value old;
    Value tested;        /* the value that test_first compares with the other bound */
    bool closes;         /* the window closes, so the remaining moves are cut */
    bool is_deep_cut;    /* the bound that cuts was set above the parent */
    Window average;      /* the least and most that the average can be, if is_bounded */
    Phrase child, label; /* the second is the node's own, and may be empty */
    Odds odds;
} Situation;

Situation situation_at(const Study *study, FrameNumber number);

static inline Value situation_other_bound(const Situation *now) {
    return now->maximising ? now->after.beta : now->after.alpha;
}

#endif
