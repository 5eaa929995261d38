/* Why a frame happens, in words and with its real numbers. */
#ifndef PLYSCOPE_VIEW_NARRATION_H
#define PLYSCOPE_VIEW_NARRATION_H

#include "plyscope/view/moment.h"

typedef struct {
    Phrase headline;
    Sentence body;
} Narration;

/* In a student's log: the first mistake's frame, or any after it. */
bool is_past_mistake(const Moment *moment);

Narration narrate(const Moment *moment);

/* What a child's score does to the node's window, or to its running value in minimax. */
typedef enum { ZONE_NO_CHANGE, ZONE_UPDATE, ZONE_CUT } Zone;
Zone zone_of(const Method *method, bool maximising, Window window, Value score);

#endif
