/* Making a map's marks, and adding them up as of a frame. Where a search has too many nodes to mark
   them all, children narrower than a sample are taken at even steps, each standing for its
   neighbours. */
#include "shares.h"

enum { MOST_MARKED_WHOLE = 60000, SAMPLES_IN_A_COLUMN = 12, FEW_MARKS = 12000 };

typedef struct {
    Map *map;
    const Moment *moment;
    double sample; /* its width in columns; 0 to mark every node */
} Surveyor;

/* In columns, and the frame from which it is replaced by a second visit. */
typedef struct {
    double left, right;
    FrameNumber until;
} Plot;

static bool is_in_view(const Surveyor *surveyor, Plot plot) {
    return plot.right > 0 && plot.left < (double)surveyor->map->survey.columns;
}

static void mark(Surveyor *surveyor, Plot plot, size_t depth, Land land, FrameNumber from) {
    Map *map = surveyor->map;
    const Mark made = {(float)fmax(plot.left, 0),
                       (float)fmin(plot.right, (double)map->survey.columns),
                       from,
                       plot.until,
                       (uint16_t)depth,
                       (uint8_t)land};
    Mark *last = map->marks.count ? &LAST(map->marks) : NULL;
    if (depth >= map->rows || made.right <= made.left)
        return;
    if (last && land == LAND_PRUNED && last->land == land && last->from == from &&
        last->right == made.left)
        last->right = made.right;
    else
        PUSH(map->marks, made);
}

static void survey_visit(Surveyor *surveyor, FrameNumber visit, const State *state, size_t depth,
                         Plot plot);

/* NegaScout may search a child twice running. */
static void survey_child(Surveyor *surveyor, FrameNumber visit, const State *parent, size_t depth,
                         Plot plot) {
    const Trace *trace = surveyor->moment->trace;
    const Move move = trace_frame(trace, visit).move;
    const FrameNumber next =
        trace->method.algorithm->revisits ? visit_next_sibling(trace, visit) : NO_FRAME;
    const bool is_repeated = next != NO_FRAME && trace_frame(trace, next).move == move;
    State state;
    game_play(surveyor->moment->game, parent, move, &state);
    survey_visit(surveyor, visit, &state, depth,
                 (Plot){plot.left, plot.right, is_repeated ? next : plot.until});
    if (is_repeated)
        survey_visit(surveyor, next, &state, depth, plot);
}

/* For each move, its first visit or NO_FRAME. The caller frees it. */
static FrameNumber *first_visits(const Trace *trace, FrameNumber visit, const Moves *moves) {
    FrameNumber *visits = allocate(moves->count + 1, sizeof *visits);
    for (size_t i = 0; i < moves->count; i++)
        visits[i] = NO_FRAME;
    for (FrameNumber child = visit_first_child(trace, visit); child != NO_FRAME;
         child = visit_next_sibling(trace, child)) {
        FrameNumber *first = &visits[place_among(moves, trace_frame(trace, child).move)];
        *first = LESSER(*first, child);
    }
    return visits;
}

static void survey_children(Surveyor *surveyor, const VisitState *visit, const State *state,
                            size_t depth, Plot plot) {
    Moves moves = {0};
    game_moves(surveyor->moment->game, state, &moves);
    FrameNumber *visits = first_visits(surveyor->moment->trace, visit->start, &moves);
    const double width = plot.right - plot.left;
    const double count = (double)moves.count;
    const bool samples = width < count * surveyor->sample && moves.count > 1;
    const size_t parts = samples ? (size_t)fmax(floor(width / surveyor->sample), 1) : moves.count;
    const double phase = (double)(scramble(visit->start) >> 11) / 0x1p53;
    surveyor->map->is_sampled |= samples;
    for (size_t i = 0; i < parts; i++) {
        const size_t place = samples ? (size_t)(((double)i + phase) * count / (double)parts) : i;
        const FrameNumber child = visits[LESSER(place, moves.count - 1)];
        const Plot part = {plot.left + width * (double)i / (double)parts,
                           plot.left + width * (double)(i + 1) / (double)parts, plot.until};
        if (child != NO_FRAME && is_in_view(surveyor, part))
            survey_child(surveyor, child, state, depth + 1, part);
        else if (child == NO_FRAME && visit->cutoff != NO_FRAME)
            mark(surveyor, part, depth + 1, LAND_PRUNED, visit->cutoff);
    }
    free(visits);
    RELEASE(moves);
}

static void survey_visit(Surveyor *surveyor, FrameNumber visit, const State *state, size_t depth,
                         Plot plot) {
    const Trace *trace = surveyor->moment->trace;
    const VisitState ended = visit_state(trace, visit, trace_last(trace));
    mark(surveyor, (Plot){plot.left, plot.right, ended.answered ? ended.hit : plot.until}, depth,
         LAND_VISITED, visit);
    if (ended.answered)
        mark(surveyor, plot, depth, LAND_TABLE, ended.hit);
    else if (!ended.leaf && depth + 1 < surveyor->map->rows)
        survey_children(surveyor, &ended, state, depth, plot);
    else if (depth + 1 < surveyor->map->rows && game_is_over(surveyor->moment->game, state))
        mark(surveyor, plot, depth + 1, LAND_ENDED, visit);
}

/* A tree that grows has other widths at every frame. */
static void survey_growth(Surveyor *surveyor, FrameNumber node, const State *state, size_t depth,
                          Plot plot) {
    const Moment *moment = surveyor->moment;
    const double playouts = fmax(samples_at(moment->trace, node, moment->now).visits, 1);
    const double width = plot.right - plot.left;
    const double sampled = width * (double)(scramble(node) >> 11) / 0x1p53;
    Moves moves = {0};
    mark(surveyor, plot, depth, LAND_VISITED, 0);
    if (visit_first_child(moment->trace, node) <= moment->now)
        game_moves(moment->game, state, &moves);
    FrameNumber *children = first_visits(moment->trace, node, &moves);
    double before = 0;
    for (size_t i = 0; i < moves.count; i++) {
        if (children[i] > moment->now)
            continue;
        const double share =
            width * samples_at(moment->trace, children[i], moment->now).visits / playouts;
        const Plot part = {plot.left + before, fmin(plot.left + before + share, plot.right),
                           NO_FRAME};
        const bool is_wanted = width < surveyor->sample
                                   ? before <= sampled && sampled < before + share
                                   : share > 0 && is_in_view(surveyor, part);
        State child;
        before += share;
        if (!is_wanted)
            continue;
        game_play(moment->game, state, moves.items[i], &child);
        survey_growth(surveyor, children[i], &child, depth + 1,
                      width < surveyor->sample ? plot : part);
    }
    surveyor->map->is_sampled |= width < surveyor->sample && moves.count;
    free(children);
    RELEASE(moves);
}

void survey_map(Map *map, const Moment *moment) {
    const MapRange range = map->survey.range;
    const double scale = (double)map->survey.columns / (range.right - range.left);
    const Plot whole = {-range.left * scale, (1 - range.left) * scale, NO_FRAME};
    const bool grows = moment->presenter->grows;
    Surveyor surveyor = {map, moment,
                         grows ? 1
                         : moment->trace->counts.nodes <= MOST_MARKED_WHOLE
                             ? 0
                             : 1.0 / SAMPLES_IN_A_COLUMN};
    /* Where little was visited, finer samples cost little. */
    for (int tries = 0; tries < 4; tries++) {
        map->marks.count = map->is_sampled = 0;
        (grows ? survey_growth : survey_visit)(&surveyor, moment->visits[0].start,
                                               moment->game->root, 0, whole);
        if (grows || !map->is_sampled || map->marks.count > FEW_MARKS)
            break;
        surveyor.sample /= 6;
    }
}

float *map_coverage(const Map *map, FrameNumber now) {
    const size_t columns = map->survey.columns;
    const size_t layer = map->rows * columns;
    float *cover = allocate(LAND_UNREACHED * layer, sizeof *cover);
    for (const Mark *mark = map->marks.items; mark < map->marks.items + map->marks.count; mark++) {
        if (now < mark->from || now >= mark->until)
            continue;
        float *row = cover + mark->land * layer + mark->depth * columns;
        for (size_t column = (size_t)mark->left; (float)column < mark->right; column++)
            row[column] +=
                LESSER(mark->right, (float)(column + 1)) - GREATER(mark->left, (float)column);
    }
    for (size_t land = LAND_VISITED + 1; land < LAND_UNREACHED; land++)
        for (size_t i = columns; i < layer; i++)
            cover[land * layer + i] += cover[land * layer + i - columns];
    return cover;
}
