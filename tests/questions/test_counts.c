/* The counts that the panel, the map and Compare show and say, against a walk of the whole tree. */
#include "plyscope/app/shell/screen.h"
#include "plyscope/study/compare.h"
#include "plyscope/view/comparison_view.h"
#include "screens.h"

#include <string.h>

static const struct { int width, height; } PROJECTORS[] = {{1024, 768}, {1920, 1080}};

enum { LEAST_TENTHS = 7, MOST_TENTHS = 14, COUNTS_HEIGHT = 80 };

static void set_text_size(Viewer *viewer, int tenths) {
    viewer->workspace->preferences.text_size = tenths / 10.0;
    resize(viewer, viewer->ui->width, viewer->ui->height);
}

static uint64_t nodes_below(const Game *game, const State *state, int depth) {
    Moves moves = {0};
    uint64_t nodes = 1;
    if (depth < game->depth)
        game_moves(game, state, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        State child;
        game_play(game, state, moves.items[i], &child);
        nodes += nodes_below(game, &child, depth + 1);
    }
    RELEASE(moves);
    return nodes;
}

typedef struct {
    uint64_t nodes, leaves, cutoffs;
} Tally;

/* Reads every frame up to `now`. */
static Tally tally(const Trace *trace, FrameNumber now) {
    Tally counts = {0};
    for (FrameNumber number = 0; number <= now; number++) {
        const Frame frame = trace_frame(trace, number);
        counts.nodes += frame.event == EVENT_START;
        counts.cutoffs += frame_is_cutoff(&frame);
    }
    counts.leaves = trace_counts_at(trace, now).leaves;
    return counts;
}

static Phrase skipped_by(const Study *study) {
    const uint64_t all = nodes_below(study->game, study->game->root, 0);
    return count_text(all - tally(study->trace, trace_last(study->trace)).nodes);
}

static void require_nothing_cut_short(Viewer *viewer, Box within, const char *name) {
    const Canvas *canvas = ui_picture(viewer->ui);
    for (size_t i = 0; i < canvas->items.count; i++) {
        const Item *item = &canvas->items.items[i];
        /* One button's label is just that sign. */
        if (item->kind == ITEM_TEXT && box_holds(within, box_centre(item->box)) &&
            !same_text(item_text(canvas, item), "…"))
            REQUIRE(!strstr(item_text(canvas, item), "…"), "%s: “%s” is cut short", name,
                    item_text(canvas, item));
    }
}

/* The story's card is the first box with large corners in the panel. */
static Box story_card(const Canvas *canvas, Box panel) {
    const Item *item = canvas->items.items;
    while (item->kind != ITEM_BOX || item->size != CORNER_LARGE || item->box.x < panel.x)
        item++;
    return item->box;
}

static void require_panel_counts(Viewer *viewer, const char *name) {
    const Trace *trace = viewer->workspace->study->trace;
    const Tally counts = tally(trace, viewer->workspace->frame);
    Phrase expected =
        phrase("%s nodes %s leaves", count_text(counts.nodes).text, count_text(counts.leaves).text);
    if (trace->method.algorithm->prunes)
        expected = phrase("%s %s cutoffs", expected.text, count_text(counts.cutoffs).text);
    if (trace_family(trace) == FAMILY_SAMPLED)
        expected = phrase(" nodes %s playouts", count_text(counts.leaves).text);
    REQUIRE(strstr(screen_words(viewer), expected.text), "%s: no “%s”", name, expected.text);
    const Scene *scene = &viewer->ui->pane.scene;
    const Canvas *canvas = ui_picture(viewer->ui);
    Box panel = {scene->area.x + scene->area.w + scene->side.w, 0, canvas->width,
                 scene->area.y + scene->area.h};
    require_nothing_cut_short(viewer, story_card(canvas, panel), name);
    require_nothing_cut_short(viewer, cut_bottom(&panel, COUNTS_HEIGHT), name);
    require_tidy_screen(viewer, name);
}

TEST(the_panel_keeps_its_counts_at_every_text_size) {
    static const char *const searches[] = {"", "table order=worst", "algo=minimax moves=5",
                                           "game=connect4 depth=5 deepen", "algo=mcts"};
    static const char *const steps[] = {"Home", "Right Right", "C", "C C C", "End", "Left"};
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        Viewer *viewer = viewer_open(search(NULL, searches[i]), 1024, 768);
        for (size_t step = 0; step < COUNT_OF(steps); step++) {
            if (steps[step][0] == 'C' && !viewer->workspace->study->trace->counts.cutoffs)
                continue;
            if (step > 0)
                press(viewer, steps[step]);
            for (size_t size = 0; size < COUNT_OF(PROJECTORS); size++) {
                resize(viewer, PROJECTORS[size].width, PROJECTORS[size].height);
                for (int tenths = LEAST_TENTHS; tenths <= MOST_TENTHS; tenths++) {
                    set_text_size(viewer, tenths);
                    require_panel_counts(viewer, phrase("%s, %s, %d wide, text %d", searches[i],
                                                        steps[step], PROJECTORS[size].width, tenths)
                                                     .text);
                }
            }
        }
        viewer_close(viewer);
    }
}

TEST(the_map_and_compare_keep_their_counts_at_every_text_size) {
    static const char *const views[] = {"End H", "K", "2", "H", "4", "H"};
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    for (size_t view = 0; view < COUNT_OF(views); view++) {
        press(viewer, views[view]);
        for (size_t size = 0; size < COUNT_OF(PROJECTORS); size++) {
            resize(viewer, PROJECTORS[size].width, PROJECTORS[size].height);
            for (int tenths = LEAST_TENTHS; tenths <= MOST_TENTHS; tenths++) {
                const Phrase name =
                    phrase("view %zu, %d wide, text %d", view, PROJECTORS[size].width, tenths);
                set_text_size(viewer, tenths);
                assert_shows(viewer, "18,297");
                assert_shows(viewer, "531,649");
                require_nothing_cut_short(viewer, (Box){0, 0, INFINITY, INFINITY}, name.text);
                require_tidy_screen(viewer, name.text);
            }
        }
    }
    viewer_close(viewer);
}

TEST(the_map_shows_and_says_how_many_nodes_were_skipped) {
    static const char *const searches[] = {"",
                                           "depth=4",
                                           "table symmetry",
                                           "algo=minimax moves=5",
                                           "algo=minimax table",
                                           "distinct order=best",
                                           "game=connect4 depth=5"};
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        Viewer *viewer = viewer_open(search(NULL, searches[i]), 1024, 768);
        const Phrase skipped = phrase("Skipped: %s", skipped_by(viewer->workspace->study).text);
        press(viewer, "H");
        assert_shows(viewer, "Skipped so far: 0 ");
        press(viewer, "End");
        assert_shows(viewer, phrase("%s ", skipped.text).text);
        assert_contains(ui_story(viewer->ui), phrase("%s\n", skipped.text).text);
        viewer_close(viewer);
    }
}

TEST(the_map_claims_no_total_that_it_does_not_know) {
    static const char *const searches[] = {"deepen", "algo=negascout", "algo=mtdf", "algo=mcts",
                                           "game=othello depth=10"};
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        Viewer *viewer = viewer_open(search(NULL, searches[i]), 1024, 768);
        press(viewer, "End H");
        assert_null(strstr(screen_words(viewer), "Skipped"));
        viewer_close(viewer);
    }
}

/* The line of the story that begins so. */
static Sentence line_said(Viewer *viewer, const char *start) {
    const char *line = strstr(ui_story(viewer->ui), phrase("\n%s. ", start).text);
    REQUIRE(line, "nothing is said of %s", start);
    return sentence("%.*s", (int)strcspn(line + 1, "\n"), line + 1);
}

static void require_row(Viewer *viewer, const Comparison *comparison, size_t index, bool has_maps) {
    const Options options =
        contender_options(&viewer->workspace->study->options, &comparison->contenders[index]);
    Error error;
    Study *study = study_run(&options, KEEP_FRAMES, NO_PROGRESS, &error);
    const Trace *trace = study->trace;
    const Tally counts = tally(trace, trace_last(trace));
    const Phrase title = contender_title(comparison, index);
    const Sentence said = line_said(viewer, title.text);
    assert_contains(said.text, " Value: ");
    assert_contains(said.text, " Best move: ");
    assert_contains(said.text,
                    phrase("Nodes: %s. Leaves: %s. Cutoffs: %s.", count_text(counts.nodes).text,
                           count_text(counts.leaves).text, count_text(counts.cutoffs).text)
                        .text);
    if (trace->passes.count > 1 || trace->method.algorithm->revisits) {
        assert_null(strstr(said.text, "Skipped"));
    } else {
        const Phrase skipped = skipped_by(study);
        assert_contains(said.text, phrase("Skipped: %s of ", skipped.text).text);
        assert_shows(viewer, phrase(has_maps ? "Skipped: %s " : " %s ", skipped.text).text);
    }
    ControlInfo row;
    assert_true(find_on_screen(viewer, "contender", (int64_t)index, &row));
    study_free(study);
}

TEST(compare_shows_and_says_every_row_as_counts_and_as_maps) {
    static const char *const searches[] = {"moves=1", "game=connect4 depth=4"};
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        Viewer *viewer = viewer_open(search(NULL, searches[i]), 1024, 768);
        press(viewer, "K");
        for (int view = 0; view < 2 * COMPARISON_KINDS; view++) {
            const CompareBy by = (CompareBy)(view % COMPARISON_KINDS);
            Comparison comparison;
            Error error;
            assert_true(compare_searches(&viewer->workspace->study->options, by, NO_PROGRESS,
                                         &comparison, &error));
            if (view == COMPARISON_KINDS)
                press(viewer, "H");
            click(viewer, "by", by);
            for (size_t row = 0; row < comparison.count; row++)
                require_row(viewer, &comparison, row, view >= COMPARISON_KINDS);
        }
        viewer_close(viewer);
    }
}

/* Russell and Norvig's tree, in which alpha-beta skips two leaves. */
TEST(compare_says_its_numbers_beside_two_trees_and_on_a_phone) {
    const char *row = "Alpha-beta. Value: 3. Best move: B. Nodes: 11. Leaves: 7. Cutoffs: 1. "
                      "Skipped: 2 of 13 nodes.";
    Viewer *viewer = viewer_open(search("[[3,12,8],[2,4,6],[14,5,2]]", ""), 390, 844);
    press(viewer, "K");
    assert_contains(ui_story(viewer->ui), row);
    assert_contains(ui_story(viewer->ui), "Alpha-beta. Nodes to depth 1: 4. Nodes to depth 2: 11.");
    press(viewer, "W");
    assert_contains(ui_story(viewer->ui), row);
    assert_contains(ui_story(viewer->ui), "Alpha-beta: skips 2 of 13 nodes");
    viewer_close(viewer);
}

TEST(compare_gives_no_total_for_a_search_that_stopped_or_a_tree_too_large) {
    Viewer *viewer = viewer_open(search(NULL, "max-frames=100000"), 1024, 768);
    press(viewer, "K");
    assert_contains(line_said(viewer, "Minimax").text, "Stopped before the end.");
    assert_null(strstr(line_said(viewer, "Minimax").text, "Skipped"));
    assert_contains(line_said(viewer, "Alpha-beta").text, "Skipped: 531,649 of 549,946 nodes.");
    press(viewer, "H");
    assert_shows(viewer, "Minimax Stopped before the end.");
    viewer_close(viewer);
    viewer = viewer_open(search(NULL, "game=othello depth=10"), 1024, 768);
    viewer->workspace->staging.comparison.by = BY_DEPTH;
    press(viewer, "K");
    /* Othello's published perft counts to depth 4 are 1, 4, 12, 56 and 244. */
    assert_contains(line_said(viewer, "depth 4").text, " of 317 nodes.");
    assert_null(strstr(line_said(viewer, "depth 10").text, "Skipped"));
    assert_shows(viewer, "as if every position had b = ");
    viewer_close(viewer);
}
