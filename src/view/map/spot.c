/* Describes a node of the map in words, and says where a click on it leads. */
#include "plyscope/base/messages/catalogue.h"
#include "plyscope/view/sizes.h"
#include "shares.h"

/* A narrow map names only the last few moves of a path. */
enum { WIDE_MAP = 900, MOST_MOVES_NAMED = 12, FEW_MOVES_NAMED = 2 };

static Phrase standing_text(const Moment *moment, const Scene *path, const SceneNode *node) {
    const Presenter *presenter = moment->presenter;
    if (node->standing == NODE_PRUNED)
        return phrase("%s", tr("pruned"));
    if (!node_is_visited(node) && map_kind_of(path, node) == MAP_TABLE)
        return phrase("%s", tr("skipped, thanks to the table"));
    if (!node_is_visited(node))
        return phrase("%s", tr("not reached"));
    if (!presenter->grows && !node->visit.finished)
        return phrase("%s", tr("in progress"));
    const Phrase outcome = presenter->outcome(moment, &node->state, &node->visit);
    if (presenter->grows)
        return outcome;
    if (node->visit.answered)
        return phrase(tr("value %s, from the table"), outcome.text);
    return phrase(tr("value %s"), outcome.text);
}

static Sentence path_text(const Game *game, const Scene *path, size_t most_named) {
    const size_t moves = path->count - 1;
    if (moves == 0)
        return sentence("%s", tr("root"));
    const size_t left_out = moves - LESSER(moves, most_named);
    Sentence text = sentence("%s", left_out ? "…" : "");
    for (size_t i = left_out + 1; i <= moves; i++)
        sentence_add(&text, "%s%s", text.text[0] ? " › " : "",
                     isolated(last_move_caption(game, &path->nodes[i].state).text).text);
    return text;
}

static void add_counts(Sentence *text, const Moment *moment, const SceneNode *node) {
    const Trace *trace = moment->trace;
    if (node_is_visited(node)) {
        const FrameNumber end = LESSER(visit_last_frame(trace, node->visit.start), moment->now);
        const uint64_t visits =
            trace_counts_at(trace, end).nodes - trace_counts_at(trace, node->visit.start).nodes + 1;
        sentence_add(text, " · %s", phrase(tr("visits: %s"), count_text(visits).text).text);
    }
    const TreeSize all = size_of_subtree(moment, &node->state, node->depth);
    if (all.certainty != SIZE_UNKNOWN)
        sentence_add(text, " · %s", phrase(tr("nodes: %s"), size_text(all).text).text);
}

/* Releases the path. */
static MapSpot spot_at_end(const Moment *moment, const Map *map, Scene path) {
    const SceneNode *node = &path.nodes[path.count - 1];
    const size_t most_named = map->box.w < WIDE_MAP ? FEW_MOVES_NAMED : MOST_MOVES_NAMED;
    MapSpot spot = {.box = map_cell(map, node),
                    .destination = scene_destination(&path, moment, node),
                    .description = path_text(moment->game, &path, most_named)};
    sentence_add(&spot.description, " · %s", standing_text(moment, &path, node).text);
    if (!moment->presenter->grows)
        add_counts(&spot.description, moment, node);
    scene_release(&path);
    return spot;
}

MapSpot map_spot(const Moment *moment, const Map *map, Point at) {
    return spot_at_end(moment, map, map_path_at(moment, map, at));
}

MapSpot map_spot_of_frame(const Moment *moment, const Map *map) {
    Scene path = {.nodes = allocate(moment->depth + 1, sizeof(SceneNode))};
    plant_map_root(&path, moment);
    for (size_t depth = 1; depth <= moment->depth; depth++) {
        const SceneChild child = {.move = moment->states[depth].last,
                                  .visit = moment->visits[depth].start};
        scene_add_child(&path, moment, depth - 1, child);
    }
    const MapRange place = map_range_of_frame(moment);
    path.nodes[moment->depth].left = place.left;
    path.nodes[moment->depth].right = place.right;
    return spot_at_end(moment, map, path);
}
