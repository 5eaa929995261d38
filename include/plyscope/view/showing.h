/* How a search is shown, as opposed to what is searched. All zero is the usual way. */
#ifndef PLYSCOPE_VIEW_SHOWING_H
#define PLYSCOPE_VIEW_SHOWING_H

#include "plyscope/base/string.h"

typedef enum { VIEW_FULL, VIEW_TREE, VIEW_LECTURE, VIEW_MAP } ViewKind;
extern const char *const VIEW_NAMES[];

/* What may be shown or hidden beside the tree. */
enum {
    PART_LINE = 1,
    PART_CODE = 2,
    PART_COUNTS = 4,
    PANEL_PARTS = 7,
    PART_REASON = 8,
    PART_MAP = 16
};
/* In the order of their bits. */
extern const char *const PART_NAMES[];

typedef struct {
    bool key_steps;
    bool keeps_windows; /* a finished node still shows its α and β */
    bool has_own_parts; /* or else the panel has them all, and a lecture none */
    unsigned parts;
    const char *title, *caption; /* borrowed; may be NULL */
} Showing;

/* The panel always gives the reason, so a choice that names it is meant for a lecture alone. */
static inline bool own_parts_apply(const Showing *showing, bool is_lecture) {
    return showing->has_own_parts && (is_lecture || !(showing->parts & PART_REASON));
}

static inline unsigned parts_shown(const Showing *showing, bool is_lecture) {
    return own_parts_apply(showing, is_lecture) ? showing->parts : is_lecture ? 0 : PANEL_PARTS;
}

#endif
