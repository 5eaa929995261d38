/* The part of the tree that a frame shows, and where each node stands. */
#ifndef PLYSCOPE_VIEW_SCENE_H
#define PLYSCOPE_VIEW_SCENE_H

#include "plyscope/view/moment.h"
#include "plyscope/view/result.h"

typedef enum { NODE_UNREACHED, NODE_ACTIVE, NODE_FINISHED, NODE_PRUNED } NodeStanding;

/* A second number, under a node's own: minimax's value, or the one from before a what-if. */
typedef enum { NOTE_NONE, NOTE_GHOST, NOTE_FORMER } NoteKind;

typedef struct {
    State state;
    uint64_t id; /* follows from the path, so a node keeps it from frame to frame */
    size_t parent, first_child, child_count;
    size_t depth;
    NodeStanding standing;
    VisitState visit;    /* if active or finished */
    bool chosen;         /* the best child so far */
    bool on_line;        /* on the best line, once the search is over */
    bool cut_off;        /* pruned by its own parent */
    bool out_of_reach;   /* below the depth limit or a table hit: unvisited, yet not pruned */
    bool has_edge_words; /* odds or a label stand on the edge above it */
    bool low_tag;        /* its α and β tag is lowered, to stay clear of the edge above */
    bool low_fork;     /* the edges to its children fork lower, to pass under the row's captions */
    size_t folded;     /* visits below it that are not drawn */
    size_t stands_for; /* if not 0, this is a stub: a box that counts this many hidden siblings */
    FrameNumber nearest_visit; /* of a stub: the nearest hidden sibling's visit, or NO_FRAME */
    double leaf_width;         /* of a typed leaf's box; 0 for any other node */
    double number_scale;       /* enlarges its value and its tag, if its row has room */
    uint32_t turn;      /* 1 if searched first among its siblings, and so on; 0 until visited */
    double left, right; /* the room it takes either side, before scaling */
    Point at;           /* the centre of its board or shape */
    double opacity;
    bool is_staggered;
    double drop; /* how far such a leaf hangs under its row, before scaling */
    /* While a cutoff is animated: falls from 1 to 0 as the node comes to look pruned. */
    double uncut;

    /* With ViewOptions.hides_unseen: it is drawn with no score or board; or not at all. */
    bool is_blank, is_left_out;
    bool is_pinned, is_asked_about;
    bool has_changed; /* by a what-if, in its value or in whether it is pruned */
    NoteKind note_kind;
    VisitResult note;
} SceneNode;

/* These give SceneNode.id. `depth` is that of `state`. */
uint64_t node_id(const State *state, size_t depth);
uint64_t child_id(uint64_t parent, Move move);

static inline bool node_is_visited(const SceneNode *node) {
    return node->standing == NODE_ACTIVE || node->standing == NODE_FINISHED;
}

/* The sizes that all nodes of a scene share, before scaling. A tag is the box with α and β. */
typedef struct {
    double width, height;
    double above, below; /* from its centre to where edges meet it */
    double value_width, tag_width;
    double tag_gap;          /* between a shape and its tag */
    double least_leaf_width; /* so that a hidden score cannot be told from its box */
    double most_scale;
    double leaf_scale; /* enlarges typed leaves, if the rest of the tree need hardly shrink */

    bool staggers;  /* every other leaf hangs lower, so that the tree is half as wide */
    bool tag_below; /* a wide board has room for α and β under it */
} NodeSizes;

typedef struct {
    double zoom; /* 1 fits the area */
    Point pan;
    bool whole;       /* show the whole tree even if that is too small to read */
    bool hides_cases; /* hide an unknown's cases, which would give an answer away */
    bool has_windows; /* keep room for boxes of α and β under each node */
    bool may_stagger; /* its leaves, which only a sheet's painter can draw so */
    bool untagged;    /* keep no room for α and β */
    double text_size; /* how many times larger than usual the layout's units are; 0 means 1 */
    bool is_figure;   /* on a compact canvas, shrink the tree rather than pan over it */
    bool is_tapped;   /* on a compact canvas, keep nodes a finger's width apart */
} Camera;

#define FITTED ((Camera){.zoom = 1})

/* Nodes come row by row, left to right; node 0 is the highest. */
typedef struct {
    SceneNode *nodes;
    size_t count;
    NodeSizes sizes;
    double scale;
    bool whole;
    Box area;
    /* Boxes around the tree, each with no size when it is not shown: `strip` has the path, `band`
       the passes, `side` the large board, and `cases` an unknown's cases. */
    Box strip, band, side, cases;
    double row_pitch;
    double least_scale, least_pitch; /* lower limits for a whole tree, which may then overflow */
    Point overflow;                  /* how much larger the tree is than the area */
    double most_zoom;                /* at which the nodes can be read, however small they began */
    double rows_spread_from;         /* the zoom up to which the rows have room enough already */
} Scene;

enum { MOST_SCENE_NODES = 3000, LANE_WIDTH = 62 };

Scene scene_build(const Canvas *canvas, const Moment *moment, Box area, Camera camera);
/* The whole tree and nothing around it, with no room kept for α and β. */
Scene scene_build_bare(const Canvas *canvas, const Moment *moment, Box area);
/* Like scene_build_bare, but a typed tree's shapes shrink to leave more room for its numbers. */
Scene scene_build_for_numbers(const Canvas *canvas, const Moment *moment, Box area);
/* Lays a bare scene out again, with an answer box of `width` under each node. `has_windows` adds
   two more boxes, for α and β. */
void scene_fit_answer_boxes(Scene *scene, const Canvas *canvas, const Moment *moment, double width,
                            bool has_windows);
void scene_release(Scene *scene);

/* How many times further apart than when fitted the nodes stand at that zoom, across and down. */
Point scene_stretch(const Scene *scene, double zoom);

/* Whether the whole tree could be drawn, however small. */
bool scene_can_be_whole(const Game *game);

/* Whether the tree is small enough to work through by hand. */
bool scene_is_small(const Game *game);

/* The room that a whole scene needs at its present scale. */
Point scene_natural_size(const Scene *scene);

Box scene_node_box(const Scene *scene, const SceneNode *node);
const SceneNode *scene_current(const Scene *scene, const Moment *moment);
/* The child whose score the frame is about; NULL if there is none, or it is not shown. */
const SceneNode *scene_scored(const Scene *scene, const Moment *moment);

/* Replaces the line's contents with the moves from the root to the node. */
void scene_path(const SceneNode *node, MoveLine *path);

/* Where a click leads: the node's latest frame, its start if that is still to come, or the
   cutoff that prunes it. */
FrameNumber scene_destination(const Scene *scene, const Moment *moment, const SceneNode *node);

/* Where nodes stood, so that the next scene can glide from there. */
typedef struct {
    uint64_t id;
    Point at;
} Footprint;
typedef ARRAY(Footprint) Footprints;

void scene_footprints(const Scene *scene, Footprints *footprints);

/* Moves the nodes to `part` of the way from their footprints (0) to their own places (1), and fades
   new nodes in. Returns false if nothing has to move. */
bool scene_glide(Scene *scene, const Footprints *from, double part);

#endif
