/* A Presenter is a table of all that is shown differently for each family of algorithms, exact or
   sampled. Also here: small helpers for motion and for passes. */
#ifndef PLYSCOPE_VIEW_PRESENTER_H
#define PLYSCOPE_VIEW_PRESENTER_H

#include "plyscope/engine/trace/listing.h"
#include "plyscope/view/narration.h"
#include "view/scene/growth.h"

/* The timeline while it is being divided, from left to right. */
typedef struct {
    Canvas *canvas;
    const Moment *moment;
    Box bar;
    double drawn_to;
} Timeline;

enum { MOST_FAMILY_EVENTS = 5 };

typedef struct Presenter {
    /* Fills in the fields of the Moment that only this family's frames have. */
    void (*complete)(Moment *moment);

    /* The panel. */
    Narration (*narrate)(const Moment *moment);
    void (*add_lead)(const Moment *moment, Narration *told); /* at a key step */
    const Event *events;                                     /* at most MOST_FAMILY_EVENTS */
    size_t event_count;
    void (*paint_details)(Canvas *canvas, const Moment *moment, Box box);
    double details_height;
    bool has_child_table;

    CodeLine (*code_line)(const Moment *moment);
    const char *leaves; /* the name of the count: "leaves" or "playouts" */

    /* Around the tree. */
    Phrase (*extent)(const Moment *moment); /* how far the search goes; may be empty */
    const char *(*round)(const Trace *trace);
    void (*divide)(Timeline *timeline);
    void (*paint_column)(Canvas *canvas, const Moment *moment, Box box);

    /* The tree. If it `grows`, as in MCTS, no node ever finishes, and a node that has not been
       added may never be. */
    bool grows;
    double value_width; /* of the pill under a node; 0 to fit the game's scores */
    size_t (*deepest)(const Moment *moment);
    /* If there is room for only one visited node's children, the node with more weight gets it. */
    double (*weight)(const VisitState *visit);
    void (*paint_value)(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room);
    /* What paint_value shows, in words; may be empty. */
    Phrase (*spoken_value)(const Moment *moment, const SceneNode *node);
    /* A visit's result so far, such as "≥ 3" or "n = 12". */
    Phrase (*outcome)(const Moment *moment, const State *state, const VisitState *visit);
    /* These may be NULL. */
    void (*rank_children)(const Moment *moment, const SceneNode *parent, SceneChildren *children);
    Paint (*edge)(const Theme *theme, const Moment *moment, const Scene *scene,
                  const SceneNode *node, Paint usual);
    void (*paint_motion)(Canvas *canvas, const Moment *moment, const Scene *scene);
    void (*label_row)(Canvas *canvas, const Moment *moment, const Scene *scene,
                      const SceneNode *first, const SceneNode *end);
} Presenter;

/* Each returns the words highlighted, and notes that they name that move or node. `depth` is that
   of `parent` or `state`. A move takes its player's colour. */
Phrase name_move(Narration *told, const State *parent, size_t depth, Move move, const char *words);
Phrase name_node(Narration *told, const State *state, size_t depth, Hue hue, const char *words);

/* How far, from 0 to 1, an update of this visit has been animated; negative if none is in
   motion. */
double update_part(const Moment *moment, FrameNumber visit);
/* While a cutoff is animated, marks the nodes that it skips as pruned, and sets their `uncut`. */
void scene_set_in_motion(Scene *scene, const Moment *moment);

/* Slow at both ends: the smoothstep curve. */
static inline double eased(double part) {
    return part * part * (3 - 2 * part);
}

/* The number of the pass as it is shown, counted from 1. */
static inline int pass_ordinal(const Trace *trace, const Pass *pass) {
    return (int)(pass - trace->passes.items) + 1;
}

/* The pass before this one; NULL for the first. */
static inline const Pass *pass_preceding(const Trace *trace, const Pass *pass) {
    return pass > trace->passes.items ? pass - 1 : NULL;
}

extern const Presenter EXACT_PRESENTER, SAMPLED_PRESENTER;

static inline const Presenter *presenter_of(const Trace *trace) {
    static const Presenter *const presenters[FAMILY_COUNT] = {
        [FAMILY_EXACT] = &EXACT_PRESENTER, [FAMILY_SAMPLED] = &SAMPLED_PRESENTER};
    return presenters[trace_family(trace)];
}

#endif
