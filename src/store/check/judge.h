/* Judges a student's search line by line, under every convention still possible. All the numbers
   here are MAX's. */
#ifndef PLYSCOPE_STORE_JUDGE_H
#define PLYSCOPE_STORE_JUDGE_H

#include "store/read/readers.h"

typedef struct {
    Walk walk;
    unsigned conventions; /* a bit for each Returns, and again for strict cuts */
    bool prunes, negates;
    bool plays_its_side[2]; /* MAX has been seen to take the highest, MIN the lowest */
    size_t line, tie_line;  /* the latter settled whether a tie cuts */
    LogVerdict *verdict;
} Judge;

enum { LOOSE_CUTS = 0007, STRICT_CUTS = 0070, ANY_CUTS = 0011 };

/* Only the first mistake is kept. It belongs to the next frame recorded. */
void blame(Judge *judge, Cause cause, const char *expected, const char *actual);

/* Before the child is entered: whether its parent should have gone on at all. */
void judge_going_on(Judge *judge);

/* With the node on top of the walk. */
void judge_window(Judge *judge);
void judge_end(Judge *judge, Value value, bool is_leaf);

Window narrowed_by(Window window, Side side, Value score);
Phrase conventions_text(const Judge *judge);

#endif
