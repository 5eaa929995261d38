/* Builds a scene: shares out the area, sizes the nodes, and chooses between the two layouts. */
#include "plyscope/engine/rules/formula.h"
#include "plyscope/graphics/parts.h"
#include "view/presenter.h"

/* What a value's pill and a tag need besides the widest number. */
enum { VALUE_PADDING = 34, TAG_PADDING = 33 };
/* What a box of α or β needs besides, for its name and a second number. */
enum { ROOM_FOR_A_HISTORY = 22 };
/* A tree whose leaves are staggered has narrower boxes. */
enum { STAGGERED_VALUE_WIDTH = 46 };

#define MOST_SCALE 1.7
#define MOST_SHEET_SCALE 1.25

/* The least scale at which a whole tree can be read. A small screen pans over a typed tree of up to
   three times its width. */
#define LEGIBLE_SCALE 0.8
#define LEGIBLE_PANNED_SCALE 0.51
#define PANNED_WIDTHS 1.7
/* The figure of an article is looked at and not tapped, so it may be smaller. */
#define LEAST_FIGURE_SCALE 0.6
/* The height of the window's bars, which grow with the text. */
enum { BARS_HEIGHT = 154 };

/* A typed tree is crowded below CROWDED_SCALE. One that overflows is treated as at
   OVERFLOWING_SCALE. */
#define CROWDED_SCALE 1.4
#define OVERFLOWING_SCALE 0.5
/* How many times smaller shapes become: at most in a crowded tree, and always in a bare tree. */
#define MOST_SHRINKAGE 1.95
/* Past this a letter crosses its shape's outline. A tree of a usual exercise's size need not. */
#define GENTLE_SHRINKAGE 1.55
enum { MOST_GENTLY_SHRUNK_NODES = 24 };
#define BARE_SHRINKAGE 1.45
#define CROWDED_TAG_GAP 1.5
#define COMPACT_TAG_SHARE 0.915
/* Shapes shrink by this power of how crowded the tree is, as its tags need the room. */
#define CROWDED_SHRINKAGE_POWER 1.35
/* Boards shrink by this power of the text's size. */
#define BOARD_SHRINKAGE_POWER 1.5

/* How many times larger numbers may grow. Under boards, the limit is also MOST_BOARD_NUMBER_SCALE
   times the scene's scale. */
#define MOST_NUMBER_SCALE 1.6
#define MOST_BOARD_NUMBER_SCALE 1.4
/* In a tree of under FEW_NODES, typed leaves grow if the tree keeps SCALE_KEPT of its scale. */
enum { FEW_NODES = 100 };
#define SCALE_KEPT 0.97

/* The large board: above a narrow area, above a tree of two rows, and beside the tree. */
enum { NARROW_AREA = 440, SHORTEST_BOARD = 130, TALLEST_BOARD = 190, WIDTH_BESIDE_BOARD = 216 };
enum { LEAST_HEIGHT_OVER_TWO_ROWS = 200, TALLEST_BOARD_OVER_TWO_ROWS = 250 };
enum { NARROWEST_COLUMN = 190, WIDEST_COLUMN = 330 };
#define COLUMN_SHARE 0.3

/* A scene can be zoomed USUAL_MOST_ZOOM times, or until it has FULL_ZOOM_SCALE if that is more. */
#define USUAL_MOST_ZOOM 12.0
#define FULL_ZOOM_SCALE 1.6
/* When a tree below TINY_SCALE is zoomed, its rows are this many times their tightest apart. */
#define TINY_SCALE 0.5
#define ZOOMED_ROW_SPREAD 1.2

enum { CASES_HEIGHT = 122, BRIEF_CASES_HEIGHT = 78, SHORT_AREA = 480 };

static bool has_long_guesses(const Game *game) {
    enum { SHORTEST_LONG_BONUS = 100000 };
    return game->has_own_formula &&
           (game->formula->grain < 1 || game->beyond_guesses >= SHORTEST_LONG_BONUS);
}

/* Room for numbers is set aside once for the whole search, so that nothing moves as they come. */
static double widest_number(const Canvas *canvas, const Moment *moment) {
    const Type type = {FONT_BOLD, TYPE_NOTE, 0};
    if (has_long_guesses(moment->game))
        return text_width(canvas, type, "−88888");
    if (moment->look->widest_score)
        return moment->look->widest_score(canvas, type, moment->game);
    return text_width(canvas, type, "−888");
}

/* The sizes are the same for minimax and alpha-beta, so switching between them moves nothing. A
   `shrinkage` above 1 makes the shapes smaller, which leaves more room for numbers. */
static NodeSizes node_sizes(const Canvas *canvas, const Moment *moment, double shrinkage) {
    const Look *look = moment->look;
    const double width = look->width / shrinkage;
    const double height = look->height / shrinkage;
    const double number = widest_number(canvas, moment);
    NodeSizes sizes = {
        .width = width,
        .height = height,
        .above = height / 2,
        .below = height / 2 + PILL_GAP + PILL_HEIGHT,
        .most_scale = MOST_SCALE,
        .leaf_scale = 1,
        .tag_gap = look->is_number && shrinkage > 1 ? CROWDED_TAG_GAP : TAG_GAP,
        .value_width = fmax(width, number + VALUE_PADDING),
    };
    if (moment->view_options.hides_unseen)
        sizes.least_leaf_width = number * TYPE_NUMBER / TYPE_NOTE + LEAF_PADDING;
    if (look->names_moves)
        sizes.above += CAPTION_HEIGHT + GAP_TINY;
    if (moment->presenter->value_width > 0)
        sizes.value_width = fmax(width, moment->presenter->value_width);
    if (!moment->presenter->grows && !game_players(moment->game))
        sizes.tag_width = number + TAG_PADDING;
    /* On a phone the longest α or β has smaller type, so that a textbook's tree still fits. */
    if (canvas->is_compact && look->is_number)
        sizes.tag_width *= COMPACT_TAG_SHARE;
    return sizes;
}

static bool hides_visits(const Trace *trace, const SceneNode *node) {
    return node->standing == NODE_FINISHED && !node->child_count && !node->stands_for &&
           visit_first_child(trace, node->visit.start) != NO_FRAME;
}

static void count_folded(Scene *scene, const Trace *trace) {
    for (SceneNode *node = scene->nodes; node < scene_end(scene); node++)
        if (hides_visits(trace, node))
            node->folded = trace_counts_at(trace, node->visit.latest).nodes -
                           trace_counts_at(trace, node->visit.start).nodes;
}

/* Whether a caption or a tag stands under any node at this depth. */
static bool row_has_captions(const Scene *scene, size_t depth) {
    for (const SceneNode *node = scene->nodes; node < scene_end(scene); node++) {
        const bool has_tag_below = scene->sizes.tag_below && node->standing == NODE_ACTIVE;
        if (node->depth == depth && (node->folded || node->visit.answered || has_tag_below))
            return true;
    }
    return false;
}

static void lower_forks(Scene *scene) {
    for (SceneNode *node = scene->nodes; node < scene_end(scene); node++)
        node->low_fork = node->child_count && row_has_captions(scene, node->depth);
}

/* A wide tree's tiny nodes stand in rows that are far apart already. If those spread as fast as
   the nodes grow, no parent would be in view with its children. */
static void plan_zoom(Scene *scene, const Game *game) {
    scene->most_zoom = fmax(USUAL_MOST_ZOOM, FULL_ZOOM_SCALE / scene->scale);
    if (!scene->whole || scene->scale >= TINY_SCALE)
        return;
    const double tightest = node_body_height(&scene->sizes) + least_edge_height(game);
    scene->rows_spread_from = scene->row_pitch / (ZOOMED_ROW_SPREAD * tightest * scene->scale);
}

Point scene_stretch(const Scene *scene, double zoom) {
    /* A zoom may have been kept from a scene whose nodes were smaller. */
    zoom = CLAMPED(zoom, 1, fmax(scene->most_zoom, 1));
    return (Point){zoom, fmax(zoom / fmax(scene->rows_spread_from, 1), 1)};
}

static void apply_camera(Scene *scene, double zoom, Point pan) {
    const Point centre = box_centre(scene->area);
    const Point stretch = scene_stretch(scene, zoom);
    scene->scale *= stretch.x;
    scene->row_pitch *= stretch.y;
    scene->overflow = (Point){(scene->area.w + scene->overflow.x) * stretch.x - scene->area.w,
                              (scene->area.h + scene->overflow.y) * stretch.y - scene->area.h};
    for (SceneNode *node = scene->nodes; node < scene_end(scene); node++)
        node->at = (Point){centre.x + (node->at.x - centre.x) * stretch.x + pan.x,
                           centre.y + (node->at.y - centre.y) * stretch.y + pan.y};
}

static Scene scene_in(const Canvas *canvas, const Moment *moment, Box area) {
    Scene scene = scene_empty();
    scene.sizes = node_sizes(canvas, moment, 1);
    scene.area = area;
    return scene;
}

Scene scene_build_bare(const Canvas *canvas, const Moment *moment, Box area) {
    Scene scene = scene_in(canvas, moment, area);
    scene.sizes.tag_width = 0;
    scene.whole = lay_out_whole(canvas, moment, &scene, 0);
    return scene;
}

void scene_fit_answer_boxes(Scene *scene, const Canvas *canvas, const Moment *moment, double width,
                            bool has_windows) {
    scene->sizes.value_width = width;
    if (has_windows)
        scene->sizes.below += 2 * PILL_HEIGHT;
    scene->sizes.most_scale = MOST_SHEET_SCALE;
    if (scene->whole)
        scene->whole = lay_out_whole(canvas, moment, scene, 0);
}

Scene scene_build_for_numbers(const Canvas *canvas, const Moment *moment, Box area) {
    Scene scene = scene_build_bare(canvas, moment, area);
    if (!scene.whole || !moment->look->is_number || canvas->is_compact)
        return scene;
    scene.sizes = node_sizes(canvas, moment, BARE_SHRINKAGE);
    scene.sizes.tag_width = 0;
    lay_out_whole(canvas, moment, &scene, 0);
    return scene;
}

static bool is_small_figure(const Canvas *canvas, Camera camera) {
    return camera.is_figure && canvas->is_compact;
}

static double usual_least_scale(const Canvas *canvas, Camera camera) {
    return is_small_figure(canvas, camera) ? LEAST_FIGURE_SCALE : 1;
}

static bool shows_passes(const Trace *trace) {
    return trace->method.deepen || trace_probes_root(trace);
}

/* Cuts the large board's room from the area: beside the tree, or above it if the area is narrow or
   the tree has only two rows, which need width more than height. */
static Box take_room_for_board(const Moment *moment, Scene *scene) {
    Box *area = &scene->area;
    const double two_rows = 2 * node_body_height(&scene->sizes) + EDGE_HEIGHT;
    const double free_height = area->h - two_rows;
    if (area->w < NARROW_AREA) {
        const double height = CLAMPED(free_height, SHORTEST_BOARD, TALLEST_BOARD);
        return cut_top(area, fmin(height, area->w - WIDTH_BESIDE_BOARD));
    }
    const bool has_two_rows = moment->game->depth == 1 && !shows_passes(moment->trace);
    if (has_two_rows && free_height > LEAST_HEIGHT_OVER_TWO_ROWS)
        return cut_top(area, fmin(free_height - GAP_MEDIUM, TALLEST_BOARD_OVER_TWO_ROWS));
    return cut_right(area, CLAMPED(area->w * COLUMN_SHARE, NARROWEST_COLUMN, WIDEST_COLUMN));
}

static void take_room_around_tree(const Canvas *canvas, const Moment *moment, Camera camera,
                                  Scene *scene) {
    const bool is_short = canvas->is_compact || scene->area.h < SHORT_AREA;
    /* A tree that has been asked for whole keeps all the room. On a small screen the large board
       would be no larger than the nodes. */
    const bool shows_board = moment->look->shown_large && !camera.whole && !canvas->is_compact;
    /* A small figure can spare the room only for a playout, which the tree cannot show. */
    const bool has_room = !is_small_figure(canvas, camera) || moment->frame.event == EVENT_SIMULATE;
    if ((moment->presenter->grows && has_room) || shows_board)
        scene->side = take_room_for_board(moment, scene);
    if (shows_passes(moment->trace))
        scene->band = cut_top(&scene->area, BAND_HEIGHT);
    /* The cases give the value away. */
    const bool hides_cases =
        camera.hides_cases || (moment->view_options.hides_unseen && !moment->concluded);
    if (moment->trace->cases.all.count && !hides_cases)
        scene->cases = cut_bottom(&scene->area, is_short ? BRIEF_CASES_HEIGHT : CASES_HEIGHT);
}

static void choose_sizes(const Canvas *canvas, const Moment *moment, Camera camera,
                         double shrinkage, Scene *scene) {
    const bool is_wide = moment->look->shown_large;
    scene->sizes = node_sizes(canvas, moment, is_wide ? 1 : shrinkage);
    scene->sizes.tag_below = is_wide;
    const bool needs_no_tags = camera.is_figure && !moment->trace->method.algorithm->prunes;
    if (is_wide || camera.untagged || needs_no_tags)
        scene->sizes.tag_width = 0;
    if (camera.has_windows) {
        scene->sizes.below += 2 * PILL_HEIGHT;
        scene->sizes.value_width += ROOM_FOR_A_HISTORY;
    }
}

static bool is_panned(const Canvas *canvas, const Look *look) {
    return canvas->is_compact && look->is_number;
}

static double least_whole_scale(const Canvas *canvas, const Look *look, Camera camera) {
    if (camera.whole)
        return 0;
    double legible = LEGIBLE_SCALE;
    if (is_panned(canvas, look))
        legible = LEGIBLE_PANNED_SCALE;
    else if (is_small_figure(canvas, camera))
        legible = LEAST_FIGURE_SCALE;
    else if (look->least_scale > 0)
        legible = look->least_scale;
    /* Zooming out does not shrink the picture; it lets more of the tree in. */
    return legible * fmin(camera.zoom, 1);
}

/* Lays out the whole tree, if it would be legible. That is judged in the room that there is at the
   usual size of text, so larger text never hides a tree. */
static bool try_whole(const Canvas *canvas, const Moment *moment, Camera camera, Scene *scene) {
    const Box area = scene->area;
    const double widths = is_panned(canvas, moment->look) ? PANNED_WIDTHS : 1;
    scene->area.w *= camera.text_size * widths;
    scene->area.h = (area.h + BARS_HEIGHT) * camera.text_size - BARS_HEIGHT;
    const bool fits =
        lay_out_whole(canvas, moment, scene, least_whole_scale(canvas, moment->look, camera));
    scene->area = area;
    if (fits && canvas->is_compact)
        lay_out_whole(canvas, moment, scene, 0);
    return fits;
}

/* How many times smaller to draw the shapes. A typed tree's triangles say little, so they shrink
   when it is crowded; boards shrink only for larger text. */
static double shape_shrinkage(const Canvas *canvas, const Look *look, Camera camera,
                              const Scene *scene) {
    if (!look->is_number)
        return pow(camera.text_size, BOARD_SHRINKAGE_POWER);
    const double scale = scene->overflow.x > 0 ? OVERFLOWING_SCALE : scene->scale;
    double for_crowding = pow(fmax(CROWDED_SCALE / scale, 1), CROWDED_SHRINKAGE_POWER);
    if (!canvas->is_compact && scene->count <= MOST_GENTLY_SHRUNK_NODES)
        for_crowding = fmin(for_crowding, GENTLE_SHRINKAGE);
    /* A smaller shape could not hold its letter. */
    return fmin(camera.text_size * for_crowding, MOST_SHRINKAGE);
}

static void enlarge_leaves(const Canvas *canvas, const Moment *moment, Scene *scene) {
    static const double growths[] = {1.2, 1.1, 1};
    const double least_scale = scene->scale * SCALE_KEPT;
    for (size_t i = 0; i < COUNT_OF(growths); i++) {
        scene->sizes.leaf_scale = growths[i];
        if (lay_out_whole(canvas, moment, scene, least_scale))
            return;
    }
}

/* Gives as much of a whole tree's room to its numbers as can be spared. */
static void favour_numbers(const Canvas *canvas, const Moment *moment, Camera camera,
                           Scene *scene) {
    const bool is_typed = moment->look->is_number;
    const double shrinkage = shape_shrinkage(canvas, moment->look, camera, scene);
    /* In a small figure the letters of shrunken shapes could not be read. */
    if (shrinkage > 1 && !is_small_figure(canvas, camera)) {
        choose_sizes(canvas, moment, camera, shrinkage, scene);
        lay_out_whole(canvas, moment, scene, 0);
    }
    if (is_typed && scene->count < FEW_NODES && scene->scale < CROWDED_SCALE && !canvas->is_compact)
        enlarge_leaves(canvas, moment, scene);
    if (camera.untagged || scene->sizes.tag_below)
        return;
    double most = MOST_NUMBER_SCALE;
    if (!is_typed)
        most = fmin(most, MOST_BOARD_NUMBER_SCALE * scene->scale);
    enlarge_numbers(moment->game, scene, most);
}

/* 0 unless that row has only typed leaves. */
static size_t leaves_in_last_row(const Scene *scene) {
    const size_t depth = scene->nodes[scene->count - 1].depth;
    size_t count = 0;
    for (const SceneNode *node = scene->nodes; node < scene_end(scene); node++) {
        if (node->depth == depth && node->leaf_width == 0)
            return 0;
        count += node->depth == depth;
    }
    return count;
}

/* A phone has height to spare, so a tree to be tapped that is too wide staggers its leaves. */
static void stagger_if_too_wide(const Canvas *canvas, const Moment *moment, Scene *scene) {
    const bool is_upright = canvas->height > canvas->width;
    const bool has_plain_leaves = moment->look->is_number && !has_words_on_edges(moment->game) &&
                                  !game_players(moment->game) && !moment->game->uses_givens;
    if (!is_upright || !has_plain_leaves ||
        (double)leaves_in_last_row(scene) * FINGER <= scene->area.w - LANE_WIDTH)
        return;
    scene->sizes.staggers = true;
    scene->sizes.value_width = STAGGERED_VALUE_WIDTH;
    lay_out_whole(canvas, moment, scene, 0);
}

Scene scene_build(const Canvas *canvas, const Moment *moment, Box area, Camera camera) {
    Scene scene = scene_in(canvas, moment, area);
    camera.text_size = fmax(camera.text_size, 1);
    if (canvas->is_compact) {
        scene.least_scale = fmin(camera.zoom, usual_least_scale(canvas, camera));
        if (camera.is_tapped)
            scene.least_pitch = FINGER * scene.least_scale;
    }
    choose_sizes(canvas, moment, camera, 1, &scene);
    take_room_around_tree(canvas, moment, camera, &scene);
    scene.whole = try_whole(canvas, moment, camera, &scene);
    if (scene.whole)
        favour_numbers(canvas, moment, camera, &scene);
    else
        lay_out_focus(canvas, moment, &scene, fmin(camera.zoom, 1));
    if (scene.whole && camera.may_stagger && canvas->is_compact)
        stagger_if_too_wide(canvas, moment, &scene);
    if (!moment->presenter->grows)
        count_folded(&scene, moment->trace);
    if (!scene.whole)
        lower_forks(&scene);
    scene_set_in_motion(&scene, moment);
    annotate_scene(&scene, moment);
    plan_zoom(&scene, moment->game);
    apply_camera(&scene, camera.zoom, camera.pan);
    return scene;
}

void scene_release(Scene *scene) {
    free(scene->nodes);
    *scene = (Scene){0};
}
