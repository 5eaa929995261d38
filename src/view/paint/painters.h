/* The painters of the pieces of a frame's picture, and the small things that they share. */
#ifndef PLYSCOPE_VIEW_PAINTERS_H
#define PLYSCOPE_VIEW_PAINTERS_H

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/graphics/parts.h"
#include "plyscope/view/frame_view.h"
#include "view/presenter.h"
#include "view/view_metrics.h"

/* A thin line as wide as the box. */
void draw_rule_across(Canvas *canvas, Box box, double y, Color color);

/* The theme's surface colour, with a solid outline. */
static inline Paint on_surface(const Theme *theme, Color line, double width) {
    return (Paint){.fill = theme->surface, .stroke = line, .width = width};
}

/* A node with its value, tag and caption. */
void paint_node(Canvas *canvas, const Moment *moment, const Scene *scene, const SceneNode *node);

/* Under the edges and the nodes: a glow on each that the story names, or that has changed. */
void paint_lights(Canvas *canvas, const Moment *moment, const Scene *scene);
/* A glow around a box, or a tint for a row. */
void paint_glow(Canvas *canvas, Box box, Color fill, Color rim);
/* The ground of what a what-if has changed. */
static inline Color changed_tint(const Theme *theme) {
    return theme->highlight;
}
/* The light on a move from the path's node at this depth; or NULL. */
const NodeLight *light_below(const Moment *moment, size_t depth);

/* A pin whose point is at `tip`. */
void paint_pin(Canvas *canvas, Point tip);
/* A node's second number, in the room. It must have one. */
void paint_note(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room);

/* The board or shape alone. */
static inline void paint_figure(Canvas *canvas, const Moment *moment, const State *state, Box box,
                                Paint outline) {
    moment->look->paint_node(moment->look, canvas, box, moment->game, state, outline,
                             (BoardStyle){.letters = moment->letters});
}

/* The label beside or under a typed node, or the move over a board. */
void paint_names(Canvas *canvas, const Moment *moment, const Scene *scene, const SceneNode *node);

/* The scene's area without the lanes' labels. */
Box area_beside_lanes(const Scene *scene);

bool node_has_tag(const Moment *moment, const Scene *scene, const SceneNode *node);
/* The box of a tag beside a node, measured from the node's centre, before the scene's scaling. */
Box side_tag_box(const Scene *scene, const SceneNode *node);
void paint_tag(Canvas *canvas, const Moment *moment, const Scene *scene, const SceneNode *node);

/* Whether the node's tag, or a neighbour's, lies where the node's caption would be. */
bool is_under_tag(const Canvas *canvas, const Moment *moment, const Scene *scene,
                  const SceneNode *node);

/* Whether to highlight the cause of a cutoff. An animation waits until half way, when the bound
   that crosses is shown to change. */
static inline bool shows_cause(const Moment *moment) {
    return moment->cause != NO_FRAME &&
           (moment->motion.frame != moment->now || update_part(moment, moment->frame.visit) >= 0.5);
}

/* The paint of a pruned node or edge. While its cutoff is animated, a blend of the two paints. */
Paint while_cut(const SceneNode *node, Paint pruned, Paint unreached);

typedef enum { ALPHA_END, BETA_END } WindowEnd;

static inline Value window_end_value(Window window, WindowEnd end) {
    return end == ALPHA_END ? window.alpha : window.beta;
}

static inline const char *window_end_name(WindowEnd end) {
    return end == ALPHA_END ? "α" : "β";
}

/* The end of the window that the mover's better scores move: α when maximising, or else β. */
static inline WindowEnd own_end(bool maximising) {
    return maximising ? ALPHA_END : BETA_END;
}

/* The end that a score must pass for a cut. */
static inline WindowEnd far_end(bool maximising) {
    return own_end(!maximising);
}

static inline Color window_end_color(const Theme *theme, WindowEnd end) {
    return end == ALPHA_END ? theme->max : theme->min;
}

/* Paints "α = 3" or "β = 5" for the node at `depth`, highlighted if that bound causes the frame's
   cutoff. */
void paint_bound(Canvas *canvas, const Moment *moment, size_t depth, WindowEnd end, Window window,
                 Box row);
/* The width that paint_bound needs. */
double bound_width(const Canvas *canvas, Window window, WindowEnd end);

/* Draws a tuple in the middle of the box, with the part at index `marked` underlined. */
void draw_tuple(Canvas *canvas, Box box, Type type, Tuple tuple, uint32_t marked);
void paint_tuples(Canvas *canvas, const Moment *moment, Box box);
void paint_cases(Canvas *canvas, const Moment *moment, Box box);

/* Whether the frames are of a log that holds its program's source. */
bool has_program_source(const Moment *moment);
void paint_program_source(Canvas *canvas, const Moment *moment, Box box, Color tone);

bool at_heuristic_leaf(const Moment *moment);

/* Paints a heuristic's score term by term. Returns false, with nothing drawn, unless the frame
   scores a leaf by a heuristic that has terms. */
bool paint_terms(Canvas *canvas, const Moment *moment, Box box);

/* Paints the board, cuts its room from the top of `column` (or the left of a wide column), and
   returns the board's box. */
Box paint_large_board(Canvas *canvas, const Moment *moment, const State *state, Box *column);

void paint_strip(Canvas *canvas, const Moment *moment, const Scene *scene);
/* The heading over the path to the frame's node, or at the end over the best line. */
const char *path_heading(const Moment *moment);
/* The move that leads to the node at that depth of the path, or "root". */
Phrase path_step_caption(const Moment *moment, size_t depth);

/* The colour of the frame's kind of event. */
Color moment_tone(const Theme *theme, const Moment *moment);
/* Paints the table, the details, the pseudocode and the counts, each if it is in `parts` and fits.
 */
TablePlace paint_parts(Canvas *canvas, const Moment *moment, Box box, unsigned parts);
/* The height that those parts would like to have; and the least that will do. */
double parts_height(const Canvas *canvas, const Moment *moment, unsigned parts, bool is_least);

/* The height that paint_terms would like. */
double terms_height(const Canvas *canvas, const Moment *moment);
/* Whether a leaf's board has the marks of a built-in heuristic, as no one feature is pointed at. */
bool shows_usual_marks(const Moment *moment);
/* `card` is where the board was drawn, with its coordinates. */
void paint_feature_marks(Canvas *canvas, const Moment *moment, Box card);

void paint_child_table(Canvas *canvas, const Moment *moment, TablePlace place);
/* The height of a table with that many rows under its heading. */
double child_table_height(const Canvas *canvas, size_t rows);

double panel_counts_height(const Moment *moment);
void paint_panel_counts(Canvas *canvas, const Moment *moment, Box row);

void paint_passes(Canvas *canvas, const Moment *moment, Box box);

/* A plot's lines differ in their marks as well as their colours. */
Color series_color(const Theme *theme, size_t index);
void draw_series_mark(Canvas *canvas, Point at, size_t index);

void paint_pseudocode(Canvas *canvas, const Moment *moment, Box box, Color tone);

/* A label of two rows: "Red's", and under it `what`, such as "scores" or "wins". */
void paint_owner(Canvas *canvas, const Moment *moment, Box rows, Side side, const char *what);

/* Draws the timeline's next segment, up to frame `end`, and sets `segment` to its box. Returns
   false if it is too thin to see; it then becomes part of the next segment. */
bool segment_to(Timeline *timeline, FrameNumber end, Box *segment);
void label_segment(const Timeline *timeline, Box segment, const char *full, const char *brief);

#endif
