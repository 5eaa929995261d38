/* The Presenter of MCTS. It replays a frame's playout, divides the timeline by iterations, and
   paints wins and visits on the tree's nodes, edges and rows. */
#include "sampling.h"

#include <math.h>

enum { DETAILS_HEIGHT = 160, VALUE_WIDTH = 86, TIMELINE_PARTS = 5 };

/* The label that says whose wins a row counts, and how far under the row's middle it is. */
enum { WINNER_LABEL_HEIGHT = 34, LEAST_WINNER_LABEL_DROP = 49 };

/* From this many visits on, a pill has no room for fractions of a win. */
enum { MANY_VISITS = 1000 };

#define THINNEST_EDGE 1.2
#define MOST_EDGE_GROWTH 11.0

static void replay_playout(Moment *moment) {
    Random random =
        playout_random(&moment->trace->method, iteration_at(moment->trace, moment->now));
    PlayoutScratch scratch = {0};
    Moves moves = {0};
    game_playout(moment->game, moment_state(moment), &random, &scratch, &moves);
    moment->playout_length = moves.count;
    moment->playout = allocate(moves.count + 1, sizeof(State));
    moment->playout[0] = *moment_state(moment);
    for (size_t i = 0; i < moves.count; i++)
        game_play(moment->game, &moment->playout[i], moves.items[i], &moment->playout[i + 1]);
    playout_scratch_release(&scratch);
    RELEASE(moves);
}

/* Whether the path takes this move from the node, or the frame is selecting it. */
static bool is_followed(const Moment *moment, const SceneNode *parent, Move move) {
    if (!on_path(moment, parent))
        return false;
    if (parent->depth < moment->depth)
        return moment->states[parent->depth + 1].last == move;
    return moment->frame.event == EVENT_SELECT && moment->frame.move == move;
}

/* The path's own child, which may have a single visit, comes first; then the most visited. */
static void rank_by_samples(const Moment *moment, const SceneNode *parent,
                            SceneChildren *children) {
    for (size_t i = 0; i < children->count; i++) {
        SceneChild *child = &children->items[i];
        if (child->visit == NO_FRAME)
            child->weight = 0;
        else if (is_followed(moment, parent, child->move))
            child->weight = UINT32_MAX;
        else
            child->weight = 1 + samples_at(moment->trace, child->visit, moment->now).visits;
    }
}

/* A sampled node's wins are not those of the player to move, so its row says whose they are. */
static void paint_winner(Canvas *canvas, const Moment *moment, const Scene *scene,
                         const SceneNode *first, const SceneNode *end) {
    Side side = scene_parent(scene, first)->state.side;
    if (first == scene->nodes)
        side = credited_side(moment, first->depth);
    for (const SceneNode *node = first + 1; node < end; node++)
        if (scene_parent(scene, node)->state.side != side)
            return;
    const double to_pill = (scene->sizes.below - PILL_HEIGHT / 2.0) * scene->scale;
    const Point centre = {scene->area.x + LANE_WIDTH / 2.0,
                          first->at.y + fmax(to_pill, LEAST_WINNER_LABEL_DROP)};
    const Box label = box_around(centre, LANE_LABEL_WIDTH, WINNER_LABEL_HEIGHT);
    const double next_lane_label = first->at.y + scene->row_pitch - LANE_LABEL_HEIGHT / 2.0;
    const double lowest = fmin(scene->area.y + scene->area.h, next_lane_label);
    if (label.y > scene->area.y && label.y + label.h < lowest)
        paint_owner(canvas, moment, label, side, tr("wins"));
}

static void divide_by_iterations(Timeline *timeline) {
    const Trace *trace = timeline->moment->trace;
    const uint64_t count = iteration_at(trace, trace_last(trace));
    const uint64_t parts = LESSER(count, TIMELINE_PARTS);
    for (uint64_t part = 0; part < parts; part++) {
        const Phrase first = count_text(count * part / parts + 1);
        const uint64_t last = count * (part + 1) / parts;
        const FrameNumber end = LESSER(iteration_start(trace, last + 1), trace_last(trace));
        Box segment;
        if (segment_to(timeline, end, &segment))
            label_segment(timeline, segment,
                          phrase("%s–%s", first.text, count_text(last).text).text, first.text);
    }
}

static bool ends_iteration(const Moment *moment) {
    return moment->frame.event == EVENT_BACKUP && moment->depth == 0;
}

/* The lead of a key step: the root's move that this iteration tried. That move's node is backed up
   in the frame just before the root's. */
static void lead_with_move_tried(const Moment *moment, Narration *told) {
    const Trace *trace = moment->trace;
    const State *root = moment->game->root;
    if (!ends_iteration(moment) || moment->concluded ||
        trace_event(trace, moment->now - 1) != EVENT_BACKUP)
        return;
    const Move move = trace_frame(trace, trace_frame(trace, moment->now - 1).visit).move;
    const Phrase title = move_title(moment->game, root, move, true);
    told->lead = phrase(tr("%s was tried."), name_move(told, root, 0, move, title.text).text);
}

static void complete(Moment *moment) {
    if (!ends_iteration(moment))
        moment->concluded = false;
    if (moment->frame.event == EVENT_SIMULATE)
        replay_playout(moment);
}

static CodeLine code_line(const Moment *moment) {
    const Event event = moment->frame.event;
    if (moment->concluded)
        return AT_RETURN;
    if (event == EVENT_SELECT)
        return moment->frame.move == NO_MOVE ? AT_SELECT : AT_DESCEND;
    if (event == EVENT_EXPAND)
        return AT_EXPAND;
    return event == EVENT_SIMULATE ? AT_SIMULATE : AT_BACKUP;
}

static Phrase extent(const Moment *moment) {
    return phrase(tr("%s iterations"), count_text(moment->trace->method.iterations).text);
}

static const char *round_name(const Trace *trace) {
    (void)trace;
    return tr("Iteration");
}

/* The tree is deep only along its best line, so report only the depth that this frame needs. That
   keeps the root in view when possible. */
static size_t deepest(const Moment *moment) {
    const bool looks_at_children = moment->frame.event == EVENT_SELECT;
    const size_t depth = looks_at_children ? moment->depth + 1 : moment->depth;
    return GREATER(depth, 2);
}

static double weight(const VisitState *visit) {
    return visit->samples.visits;
}

static void paint_value(Canvas *canvas, const Moment *moment, const SceneNode *node, Box room) {
    (void)moment;
    const Theme *theme = canvas->theme;
    const Samples samples = node->visit.samples;
    Color ground = theme->ink;
    if (node->on_line)
        ground = theme->good;
    else if (node->standing == NODE_ACTIVE)
        ground = theme->accent;
    const Phrase wins =
        samples.visits < MANY_VISITS ? wins_text(samples.wins) : value_text(round(samples.wins));
    draw_pill(canvas, room, filled(ground), (Type){FONT_BOLD, TYPE_NOTE, theme->on_strong},
              phrase("%s/%u", wins.text, samples.visits).text);
}

static Phrase spoken_value(const Moment *moment, const SceneNode *node) {
    (void)moment;
    const Samples samples = node->visit.samples;
    return phrase(tr("wins %s, visits %s"), wins_text(samples.wins).text,
                  count_text(samples.visits).text);
}

static Phrase outcome(const Moment *moment, const State *state, const VisitState *visit) {
    (void)state;
    return phrase("n = %u", trace_frame(moment->trace, visit->latest).samples.visits);
}

/* An edge is thicker the greater its node's share of the root's visits. */
static Paint edge(const Theme *theme, const Moment *moment, const Scene *scene,
                  const SceneNode *node, Paint usual) {
    const double share =
        (double)node->visit.samples.visits / GREATER(moment->visits[0].samples.visits, 1);
    const bool is_selected =
        moment->frame.event == EVENT_SELECT && is_frames_move(moment, scene, node);
    const double width = THINNEST_EDGE + MOST_EDGE_GROWTH * sqrt(fmin(share, 1));
    return stroked(is_selected ? theme->accent : usual.stroke, width);
}

static const Event EVENTS[] = {EVENT_SELECT, EVENT_EXPAND, EVENT_SIMULATE, EVENT_BACKUP};

const Presenter SAMPLED_PRESENTER = {
    .complete = complete,
    .narrate = narrate_sampling,
    .add_lead = lead_with_move_tried,
    .events = EVENTS,
    .event_count = COUNT_OF(EVENTS),
    .paint_details = paint_sampling_details,
    .details_height = DETAILS_HEIGHT,

    .code_line = code_line,
    .leaves = MESSAGE("playouts"),
    .extent = extent,
    .round = round_name,
    .divide = divide_by_iterations,
    .paint_column = paint_sampling_column,
    .grows = true,
    .value_width = VALUE_WIDTH,
    .deepest = deepest,
    .weight = weight,
    .paint_value = paint_value,
    .spoken_value = spoken_value,
    .outcome = outcome,
    .rank_children = rank_by_samples,
    .edge = edge,
    .label_row = paint_winner,
};
