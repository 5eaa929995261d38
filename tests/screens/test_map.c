/* The map and the census, against a replay that builds the whole tree and reads every frame. */
#include "plyscope/app/shell/screen.h"
#include "plyscope/view/sizes.h"
#include "screens.h"

#include <string.h>

typedef struct Node {
    struct Node *parent, *children;
    size_t child_count, depth;
    Move move;
    double left, width;
    bool is_over, visited, cut, answered;
    uint64_t size;
} Node;

static void grow(const Game *game, const State *state, Node *node) {
    Moves moves = {0};
    game_moves(game, state, &moves);
    node->is_over = !moves.count;
    node->child_count = (int)node->depth < game->depth ? moves.count : 0;
    node->children = allocate(node->child_count, sizeof(Node));
    node->size = 1;
    for (size_t i = 0; i < node->child_count; i++) {
        const double width = node->width / (double)moves.count;
        State child;
        game_play(game, state, moves.items[i], &child);
        node->children[i] = (Node){node, .depth = node->depth + 1, .move = moves.items[i],
                                   .left = node->left + width * (double)i, .width = width};
        grow(game, &child, &node->children[i]);
        node->size += node->children[i].size;
    }
    RELEASE(moves);
}

static void fell(Node *node) {
    for (size_t i = 0; i < node->child_count; i++)
        fell(&node->children[i]);
    free(node->children);
}

static void forget_search(Node *node) {
    node->visited = node->cut = node->answered = false;
    for (size_t i = 0; i < node->child_count; i++)
        forget_search(&node->children[i]);
}

enum { MOST_ROWS = 12 };

typedef struct {
    uint64_t visits[MOST_ROWS], skipped, last_saving;
} Replayed;

static Node *child_by_move(Node *parent, Move move) {
    Node *child = parent->children;
    while (child->move != move)
        child++;
    return child;
}

static uint64_t size_unvisited(const Node *node) {
    uint64_t size = 0;
    for (size_t i = 0; i < node->child_count; i++)
        if (!node->children[i].visited)
            size += node->children[i].size;
    return size;
}

static Replayed replay(const Trace *trace, FrameNumber now, Node *root) {
    Replayed counts = {0};
    Node *at = NULL;
    for (FrameNumber number = 0; number <= now; number++) {
        const Frame frame = trace_frame(trace, number);
        if (frame.event == EVENT_START) {
            if (!at)
                counts = (Replayed){0};
            at = at ? child_by_move(at, frame.move) : root;
            forget_search(at);
            at->visited = true;
            counts.visits[at->depth]++;
        }
        REQUIRE(at, "frame %u has no node", number);
        if (frame.event == EVENT_TABLE && frame.flags & TABLE_ANSWERED) {
            at->answered = true;
            counts.skipped += at->size - 1;
        }
        if (frame_is_cutoff(&frame)) {
            at->cut = true;
            counts.last_saving = size_unvisited(at);
            counts.skipped += counts.last_saving;
        }
        if (frame.event == EVENT_END)
            at = at->parent;
    }
    return counts;
}

static void cover_row(double *cover, const Map *map, const Node *node, MapCellKind land,
                      size_t row) {
    const double columns = (double)map->scope.columns;
    const double left = node->left * columns;
    const double right = fmin((node->left + node->width) * columns, columns);
    for (size_t column = (size_t)left; (double)column < right; column++)
        cover[(land * map->rows + row) * map->scope.columns + column] +=
            fmin(right, (double)column + 1) - fmax(left, (double)column);
}

static void cover_naively(double *cover, const Map *map, const Node *node) {
    MapCellKind land = node->visited ? MAP_VISITED : MAP_PRUNED;
    if (node->answered)
        land = MAP_TABLE;
    if (!node->visited && !node->parent->cut)
        return;
    cover_row(cover, map, node, land, node->depth);
    for (size_t row = node->depth + 1; row < map->rows && (land != MAP_VISITED || node->is_over);
         row++)
        cover_row(cover, map, node, land == MAP_VISITED ? MAP_ENDED : land, row);
    for (size_t i = 0; land == MAP_VISITED && i < node->child_count; i++)
        cover_naively(cover, map, &node->children[i]);
}

/* Exactly, or where the map samples, each row's share of each kind to within a fiftieth. */
static void require_coverage(const Map *map, const Node *root, FrameNumber now, const char *name) {
    const size_t columns = map->scope.columns;
    double *expected = allocate(MAP_UNREACHED * map->rows * columns, sizeof *expected);
    float *found = map_coverage(map, now);
    cover_naively(expected, map, root);
    for (size_t row = 0; row < MAP_UNREACHED * map->rows; row++) {
        double apart = 0;
        for (size_t i = row * columns; i < (row + 1) * columns; i++) {
            apart += found[i] - expected[i];
            REQUIRE(map->is_sampled || fabs(found[i] - expected[i]) < 0.01,
                    "%s, frame %u: kind %zu in row %zu is %g, not %g", name, now, row / map->rows,
                    row % map->rows, (double)found[i], expected[i]);
        }
        REQUIRE(fabs(apart) < (double)columns / 50, "%s, frame %u: row %zu is out by %g", name, now,
                row, apart);
    }
    free(found);
    free(expected);
}

static void require_counts(const Moment *moment, const Node *root, Replayed replayed) {
    const Trace *trace = moment->trace;
    uint64_t visits[MOST_ROWS];
    trace_nodes_by_depth(trace, moment->visits[0].start, moment->now, visits, MOST_ROWS);
    assert_memory_equal(visits, replayed.visits, sizeof visits);
    assert_int_equal(size_to_depth(trace, DEPTH_TO_END).nodes, root->size);
    const TreeSize skipped = size_skipped(trace, moment->now);
    assert_int_equal(skipped.certainty == SIZE_COUNTED,
                     visits_are_nodes(trace) && trace->counts.cutoffs + trace->counts.hits > 0);
    assert_true(skipped.certainty != SIZE_COUNTED || skipped.nodes == replayed.skipped);
    if (!frame_is_cutoff(&moment->frame) || trace->method.deepen)
        return;
    const TreeSize saved = size_of_cutoff(moment);
    assert_true(saved.certainty != SIZE_COUNTED || saved.nodes == replayed.last_saving);
    assert_true(saved.certainty != SIZE_ESTIMATED ||
                fabs((double)saved.nodes / (double)replayed.last_saving - 1) < 0.4);
}

static void compare_with_replay(const char *tree, const char *options, Random *random, int frames) {
    Viewer *viewer = viewer_open(search(tree, options), 1024, 768);
    const Study *study = viewer->workspace->study;
    Node root = {.width = 1};
    grow(study->game, study->game->root, &root);
    press(viewer, "H");
    for (int i = 0; i < frames; i++) {
        const FrameNumber any = random_below(random, trace_last(study->trace) + 1);
        workspace_slide(viewer->workspace,
                        i % 2 ? any : navigate(study->trace, any, STEP_CUTOFF_NEXT));
        resize(viewer, 1024, 768);
        require_tidy_screen(viewer, options);
        require_counts(&viewer->ui->pane.moment, &root,
                       replay(study->trace, viewer->workspace->frame, &root));
        require_coverage(&viewer->ui->pane.map, &root, viewer->workspace->frame, options);
    }
    fell(&root);
    viewer_close(viewer);
}

TEST(counts_and_colours_are_a_naive_replays) {
    static const char *const searches[] = {"",
                                           "algo=minimax moves=5",
                                           "order=worst",
                                           "table symmetry",
                                           "algo=negascout order=random moves=1",
                                           "algo=mtdf eval=lines depth=4",
                                           "deepen table moves=2,5",
                                           "distinct strict moves=5",
                                           "game=connect4 depth=4 order=heuristic",
                                           "game=othello depth=5 algo=negamax",
                                           "game=xiangqi depth=2",
                                           "game=go depth=3"};
    Random random = random_seeded(17);
    for (size_t i = 0; i < COUNT_OF(searches); i++)
        compare_with_replay(NULL, searches[i], &random, 6);
    for (int i = 0; i < 60; i++)
        compare_with_replay(random_tree_text(&random, true).text,
                            i % 2 ? "order=reverse" : "algo=negascout", &random, 4);
}

/* Tic-tac-toe's nodes at each depth are the published ones; alpha-beta's are an independent
 * model's. */
TEST(the_map_of_tic_tac_toe_has_the_known_counts) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1920, 1080);
    workspace_slide(viewer->workspace, 47378);
    press(viewer, "W");
    assert_shows(
        viewer,
        "0 1 of 1 1 7 of 9 2 23 of 72 3 98 of 504 4 292 of 3,024 5 914 of 15,120 6 1,736 of 54,720 "
        "7 3,380 of 148,176 8 3,380 of 200,448 9 2,019 of 127,872");
    assert_shows(viewer, "Nodes visited: 11,850 of 549,946");
    press(viewer, "W End");
    assert_shows(viewer, "Nodes visited: 18,297 of 549,946");
    press(viewer, "Left");
    assert_shows(viewer, "Nodes skipped so far: 531,649");
    viewer_close(viewer);
}

TEST(an_estimate_is_called_one_and_is_near) {
    /* The sum of Othello's published perft counts to depth 10, less its 228 games that end at 9. */
    const double nodes =
        1 + 4 + 12 + 56 + 244 + 1396 + 8200 + 55092 + 390216 + 3005288 + 24571284 - 228;
    Viewer *viewer = viewer_open(search(NULL, "game=othello depth=10"), 1024, 768);
    const TreeSize size = size_to_depth(viewer->workspace->study->trace, 10);
    assert_int_equal(size.certainty, SIZE_ESTIMATED);
    assert_true(fabs((double)size.nodes / nodes - 1) < 0.1);
    press(viewer, "H");
    assert_shows(viewer, "Nodes visited: 1 of about 2");
    assert_shows(viewer, "Knuth's estimate");
    require_tidy_screen(viewer, "an estimate");
    viewer_close(viewer);
    viewer = viewer_open(search(NULL, "game=go algo=mcts iterations=300"), 1024, 768);
    press(viewer, "H End");
    assert_contains(ui_story(viewer->ui), "Nodes visited: 301\n");
    viewer_close(viewer);
}

static Point place_on_map(const Map *map, double part, size_t depth) {
    return (Point){map->plot.x + map->plot.w * part,
                   map->plot.y + map->plot.h * ((double)depth + 0.5) / (double)map->rows};
}

/* The canvas is scaled to the window. */
static Point in_pixels(Viewer *viewer, Point at) {
    const double scale = viewer->ui->width / ui_picture(viewer->ui)->width;
    return (Point){at.x * scale, at.y * scale};
}

TEST(pointing_describes_and_a_click_goes_there) {
    Viewer *viewer = viewer_open(search("[[3,12,8],[2,4,6],[14,5,2]]", ""), 1024, 768);
    const Map *map = &viewer->ui->pane.map;
    press(viewer, "End H");
    ui_picture(viewer->ui);
    point_at(viewer, in_pixels(viewer, place_on_map(map, 0.5, 1)));
    assert_shows(viewer, "C · value ≤ 2 · visits: 2 · nodes: 4");
    const Point pruned = in_pixels(viewer, place_on_map(map, 0.6, 2));
    hold_at(viewer, pruned);
    let_go_at(viewer, pruned);
    assert_shows(viewer, "C › J · pruned");
    assert_int_equal(viewer->workspace->frame, trace_cutoff(viewer->workspace->study->trace, 1));
    press(viewer, "H");
    assert_shows(viewer, "Nodes skipped: 2 here, 2 so far");
    viewer_close(viewer);
}

/* The fill of the last box that is painted over the point. */
static Color color_at(const Canvas *canvas, Point at) {
    for (size_t i = canvas->items.count; i-- > 0;) {
        const Item *item = &canvas->items.items[i];
        if (item->kind == ITEM_BOX && item->paint.fill && box_holds(item->box, at))
            return item->paint.fill;
    }
    return 0;
}

/* The colour that the legend shows before that name; 0 if it has no such name. */
static Color legend_color(const Canvas *canvas, const char *name) {
    for (size_t i = canvas->items.count; i-- > 1;) {
        const Item *item = &canvas->items.items[i];
        if (item->kind == ITEM_TEXT && same_text(item_text(canvas, item), name))
            return item[-1].kind == ITEM_BOX ? item[-1].paint.fill : 0;
    }
    return 0;
}

static const char *legend_name_for(const char *description) {
    if (strstr(description, "table"))
        return "table";
    if (strstr(description, "pruned"))
        return "pruned";
    return strstr(description, "not reached") ? "not reached" : "visited";
}

/* Whether the spot is of that kind, in the point's own row or above it, and right beside it. */
static bool answers_as(const MapSpot *spot, const char *name, Point at) {
    const bool is_near = box_holds(box_inset(spot->box, -3.1, -1e6), at);
    const bool is_in_row = !same_text(name, "visited") || at.y <= spot->box.y + spot->box.h;
    return is_near && is_in_row && same_text(legend_name_for(spot->description.text), name);
}

static void require_answers_as_drawn(const char *options, const char *keys, const char *name) {
    enum { POINTS = 400, FIRST_DEEP_ROW = 4 };
    Viewer *viewer = viewer_open(search(NULL, options), 1024, 768);
    press(viewer, keys);
    const Canvas *canvas = ui_picture(viewer->ui);
    const TreePane *pane = &viewer->ui->pane;
    Box deep = pane->map.plot;
    cut_top(&deep, deep.h * FIRST_DEEP_ROW / (double)pane->map.rows);
    Color color = legend_color(canvas, name);
    if (!color)
        color = canvas->theme->accent; /* MCTS has no legend */
    Random random = random_seeded(5);
    int asked = 0;
    int wrong = 0;
    for (int tries = 0; tries < 1000 * POINTS && asked < POINTS; tries++) {
        const Point at = {deep.x + deep.w * random_below(&random, 99991) / 99991,
                          deep.y + deep.h * random_below(&random, 99991) / 99991};
        if (color_at(canvas, at) != color)
            continue;
        const MapSpot spot = map_spot(&pane->moment, &pane->map, at);
        asked++;
        wrong += !answers_as(&spot, name, at);
    }
    REQUIRE(asked == POINTS && wrong == 0, "%s: %d of %d points drawn as %s answer otherwise",
            options, wrong, asked, name);
    viewer_close(viewer);
}

TEST(a_point_answers_as_the_colour_that_is_drawn_there) {
    require_answers_as_drawn("", "End H", "visited");
    require_answers_as_drawn("", "End H", "pruned");
    require_answers_as_drawn("", "End H Z Z Z", "visited");
    require_answers_as_drawn("table", "End H", "table");
    require_answers_as_drawn("table", "End H", "visited");
    require_answers_as_drawn("order=worst", "End H", "visited");
    require_answers_as_drawn("order=worst", "End H", "pruned");
    require_answers_as_drawn("game=connect4 depth=8", "End H", "visited");
    require_answers_as_drawn("algo=negascout deepen", "End H", "visited");
    require_answers_as_drawn("moves=5,1", "C C C C C C H", "not reached");
    require_answers_as_drawn("algo=mcts iterations=3000", "End H", "visited");
}

TEST(a_tap_on_a_sliver_goes_to_a_node_of_its_row_and_describes_it) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    const TreePane *pane = &viewer->ui->pane;
    for (size_t depth = 5; depth <= 9; depth++) {
        press(viewer, depth == 5 ? "End H" : "End");
        const Canvas *canvas = ui_picture(viewer->ui);
        Point at = place_on_map(&pane->map, 0.3, depth);
        at.y -= pane->map.plot.h / 20 - 0.5;
        while (color_at(canvas, at) != legend_color(canvas, "visited"))
            at.x += 0.7;
        hold_at(viewer, in_pixels(viewer, at));
        let_go_at(viewer, in_pixels(viewer, at));
        viewer->ui->widgets.by_touch = true;
        resize(viewer, 1024, 768);
        assert_contains(ui_story(viewer->ui), " · visits: ");
        assert_int_equal(pane->moment.depth, depth);
        assert_int_equal(pane->moment.frame.event, EVENT_END);
    }
    viewer_close(viewer);
}

TEST(the_map_explains_itself_in_everyday_words) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    press(viewer, "C H");
    assert_shows(viewer, "Each row is one move deeper.");
    assert_shows(viewer, "the search is here");
    assert_null(strstr(screen_words(viewer), "this frame"));
    assert_null(strstr(screen_words(viewer), "parent's width"));
    viewer_close(viewer);
}

TEST(zooming_in_reaches_the_frames_own_board) {
    Viewer *viewer = viewer_open(search(NULL, "game=connect4 depth=7"), 1024, 768);
    const TreePane *pane = &viewer->ui->pane;
    press(viewer, "C C C H");
    for (int presses = 0; presses < 22; presses++) {
        press(viewer, "Z");
        require_tidy_screen(viewer, "a zoomed map");
    }
    const MapRange place = map_range_of_frame(&pane->moment);
    assert_true(place.right > pane->viewpoint->map_range.left &&
                place.left < pane->viewpoint->map_range.right);
    assert_true((place.right - place.left) /
                    (pane->viewpoint->map_range.right - pane->viewpoint->map_range.left) >
                0.2);
    press(viewer, "F");
    assert_true(pane->viewpoint->map_range.left == 0 && pane->viewpoint->map_range.right == 1);
    viewer_close(viewer);
}

/* The size in pixels of the smallest text in the middle of the tree's area. */
static double smallest_type_in_tree(Viewer *viewer) {
    const Canvas *canvas = ui_picture(viewer->ui);
    const Box inside = box_inset(viewer->ui->pane.scene.area, LANE_WIDTH, 0);
    double smallest = INFINITY;
    for (size_t i = 0; i < canvas->items.count; i++) {
        const Item *item = &canvas->items.items[i];
        const bool is_words = item->kind == ITEM_TEXT && item->layer != DECORATION_LAYER;
        if (is_words && box_holds(inside, box_centre(item->box)))
            smallest = fmin(smallest, item->size);
    }
    return smallest * viewer->ui->width / canvas->width;
}

TEST(a_large_whole_tree_can_be_read_at_the_greatest_zoom) {
    static const char *const searches[] = {"depth=3", "moves=5,1,9", "game=connect4 depth=4",
                                           "game=xiangqi depth=2", "game=othello depth=5"};
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        Viewer *viewer = viewer_open(search(NULL, searches[i]), 1024, 768);
        const TreePane *pane = &viewer->ui->pane;
        press(viewer, "C C C W");
        let_time_pass(viewer, 1);
        let_time_pass(viewer, 1);
        ui_picture(viewer->ui);
        const Point before = scene_current(&pane->scene, &pane->moment)->at;
        for (int presses = 0; presses < 40; presses++)
            press(viewer, "Z");
        const double smallest = smallest_type_in_tree(viewer);
        const SceneNode *node = scene_current(&pane->scene, &pane->moment);
        const double board = scene_node_box(&pane->scene, node).h;
        assert_true(pane->scene.whole);
        REQUIRE(smallest >= 13 && smallest < INFINITY, "%s: type of %g pixels", searches[i],
                smallest);
        assert_true(board >= pane->moment.look->height);
        assert_true(pane->scene.row_pitch < pane->scene.area.h - board);
        assert_true(hypot(node->at.x - before.x, node->at.y - before.y) < 1);
        viewer_close(viewer);
    }
}

TEST(under_mcts_a_node_is_as_wide_as_its_playouts) {
    Viewer *viewer = viewer_open(search(NULL, "algo=mcts iterations=500"), 1024, 768);
    const Trace *trace = viewer->workspace->study->trace;
    const TreePane *pane = &viewer->ui->pane;
    press(viewer, "End H");
    ui_picture(viewer->ui);
    uint32_t visits[9] = {0};
    for (size_t i = 0; i < trace->root_moves.count; i++)
        visits[trace->root_moves.items[i].move] = trace->root_moves.items[i].visits;
    for (uint32_t move = 0, before = 0; move < 9; before += visits[move++]) {
        const MapSpot spot =
            map_spot(&pane->moment, &pane->map, place_on_map(&pane->map, (before + 0.5) / 500, 1));
        assert_string_equal(spot.description.text,
                            phrase("%u · n = %u", move + 1, visits[move]).text);
        assert_true(fabs(spot.box.w / pane->map.plot.w - visits[move] / 500.0) < 1e-9);
    }
    assert_shows(viewer,
                 phrase("Nodes visited: %s of 549,946", count_text(trace->counts.nodes).text).text);
    viewer_close(viewer);
}

TEST(compare_has_maps_and_the_strip_is_a_way_there) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    press(viewer, "K H 2");
    assert_shows(viewer, "natural order Nodes visited: 18,297 of 549,946");
    require_tidy_screen(viewer, "a map for each order");
    press(viewer, "1");
    require_tidy_screen(viewer, "a map for each algorithm");
    press(viewer, "Escape V");
    click(viewer, "part", PART_MAP);
    press(viewer, "Escape");
    click(viewer, "spot", 0);
    require_tidy_screen(viewer, "the strip");
    assert_true(viewer->workspace->frame > 0 && !viewer->ui->pane.shows_map);
    viewer_close(viewer);
}
