/* The layout for phones and narrow windows. With SMALL_PICTURES set to a folder, each screen of the
   tour is saved there to be looked at. */
#include "plyscope/app/shell/screen.h"
#include "plyscope/graphics/backends/raster.h"
#include "samples.h"
#include "screens.h"

#include <string.h>

#define NINE_LEAVES "[[3,12,8],[2,4,6],[14,5,2]]" /* Russell and Norvig's figure */
#define TWELVE_LEAVES "[[[5,6],[7,4]],[[3,-16],[6,9]],[[17,5],[9,8]]]"

static const Point SIZES[] = {{390, 844}, {844, 390}, {360, 640}, {700, 600}};

static void send_touch(Viewer *viewer, InputKind kind, Point at) {
    send(viewer, (Input){kind, .at = at, .is_touch = true});
}

static void swipe(Viewer *viewer, Point from, Point by) {
    const Point to = {from.x + by.x, from.y + by.y};
    send_touch(viewer, INPUT_PRESS, from);
    send_touch(viewer, INPUT_POINT, point_between(from, to, 0.5));
    send_touch(viewer, INPUT_POINT, to);
    send_touch(viewer, INPUT_RELEASE, to);
}

/* Scrolls to it first, as a finger would. */
static void tap(Viewer *viewer, const char *id, int64_t argument) {
    ControlInfo info;
    let_time_pass(viewer, 0.5);
    for (int swipes = 0; swipes < 40; swipes++) {
        REQUIRE(find_on_screen(viewer, id, argument, &info), "no control %s %d", id, (int)argument);
        const Point middle = box_centre(viewer->ui->page->scroll.view);
        if (info.box.h > 20)
            break;
        swipe(viewer, middle, (Point){0, info.box.y > middle.y ? -60 : 60});
    }
    send_touch(viewer, INPUT_PRESS, box_centre(info.box));
    send_touch(viewer, INPUT_RELEASE, box_centre(info.box));
    point_at(viewer, (Point){-1, -1});
}

/* Xiangqi's pieces are pictures, as large as their board lets them be. */
static void require_legible(const Canvas *canvas, const char *name) {
    /* A lesson's tree shrinks until all of it is in view. */
    const double least = contains(name, "-scene") ? 10 : 13.99;
    for (size_t i = 0; i < canvas->items.count; i++) {
        const Item *item = &canvas->items.items[i];
        const char *text = item->kind == ITEM_TEXT ? item_text(canvas, item) : "";
        if (item->layer == DECORATION_LAYER || contains("帥仕相傌俥炮兵將士象馬車砲卒", text))
            continue;
        REQUIRE(item->size > least, "%s: “%s” is of size %g", name, text, item->size);
        /* Type is made as small as it may be before it is cut short. A path may be. */
        const bool is_cut = contains(text, "…") && strlen(strstr(text, "…")) == strlen("…");
        REQUIRE(item->size > 14.01 || !is_cut || contains(text, "/"), "%s: “%s” is cut short", name,
                text);
    }
}

/* A board's squares are as large as the screen lets them be. */
static void require_tappable(Viewer *viewer, const char *name) {
    const Page *page = viewer->ui->page;
    const Box view = page->scroll.view;
    for (size_t i = 0; i < page->controls.count; i++) {
        const Control *control = &page->controls.items[i].control;
        const Box box = page->controls.items[i].box;
        const Box area = viewer->ui->pane.scene.area;
        const bool is_cut_off =
            control->is_padded
                ? box.x <= area.x || box.y <= area.y || box.x + box.w >= area.x + area.w - 0.01 ||
                      box.y + box.h >= area.y + area.h - 0.01
                : box.y == view.y || fabs(box.y + box.h - view.y - view.h) < 0.01;
        if (*control->id && !is_cut_off && !same_text(control->id, "square") &&
            !same_text(control->id, "notice"))
            REQUIRE(box.w > 43.99 && box.h > 43.99 && box.x >= 0 &&
                        box.x + box.w < page->canvas.width + 0.01,
                    "%s: %s %d is %g×%g at %g", name, control->id, (int)control->argument, box.w,
                    box.h, box.x);
    }
}

static void save_picture(Viewer *viewer, const char *name) {
    Image image = {0};
    Error error;
    if (!getenv("SMALL_PICTURES"))
        return;
    assert_true(image_resize(&image, viewer->ui->width, viewer->ui->height, &error));
    render_pixels(shared_typesetter(), ui_picture(viewer->ui), &image);
    assert_true(
        save_png(&image, sentence("%s/%s.png", getenv("SMALL_PICTURES"), name).text, &error));
    image_release(&image);
}

/* From its top to its end, wherever it scrolls. */
static void inspect(Viewer *viewer, const char *screen) {
    const Phrase name =
        phrase("%s-%d-%s", LANGUAGE_NAMES[language_now()], viewer->ui->width, screen);
    Page *page = viewer->ui->page;
    let_time_pass(viewer, 0.5);
    save_picture(viewer, name.text);
    const double before = page->scrolled[page->scroll.owner];
    do {
        viewer->ui->stale = true;
        viewer->ui->widgets.by_keyboard = false;
        require_tidy_screen(viewer, name.text);
        assert_true(is_compact(viewer->ui));
        require_legible(&page->canvas, name.text);
        require_tappable(viewer, name.text);
    } while (scroll_by(page, page->scroll.view.h / 2));
    page->scrolled[page->scroll.owner] = before;
    viewer->ui->stale = true;
}

typedef struct {
    const char *name, *tree, *options;
    FrameNumber frame;
    const char *taps; /* ids, each with any argument after a colon */
} Stop;

static const Stop TOUR[] = {
    {"first", NULL, "", 0, ""},
    {"cutoff", NULL, "", 98, ""},
    {"steps", NULL, "", 98, "all-steps"},
    {"last", NULL, "", 73185, ""},
    {"nine", NINE_LEAVES, "", 21, ""},
    {"twelve", TWELVE_LEAVES, "algo=negamax order=reverse", 30, ""},
    {"chance", "max(chance(1, 9), chance(3, 4, 8))", "algo=expectiminimax", 9, ""},
    {"deepen", NULL, "deepen table depth=4", 300, "all-steps"},
    {"mcts", NULL, "algo=mcts iterations=60", 150, ""},
    {"connect4", NULL, "game=connect4 depth=4", 77, ""},
    {"othello", NULL, "game=othello depth=3", 30, ""},
    {"xiangqi", NULL, "game=xiangqi depth=2", 30, ""},
    {"go", NULL, "game=go algo=mcts iterations=40", 102, ""},
    {"map", NULL, "", 47378, "all-steps map all-steps"},
    {"map-go", NULL, "game=go algo=mcts iterations=400", 1500, "all-steps map all-steps"},
    {"map-deep", NULL, "game=othello depth=10 deepen table", 3000, "all-steps map all-steps"},
    {"maps", NULL, "position=X...O....", 0, "tools compare maps"},
    {"mistake", NINE_LEAVES, "", 0, "tools practise kind:1 check yes mistake"},
    {"games", NULL, "", 0, "games"},
    {"menu", NINE_LEAVES, "", 0, "tools"},
    {"file", NINE_LEAVES, "", 0, "tools file"},
    {"view", NULL, "", 0, "tools view"},
    {"position", NULL, "", 0, "tools position"},
    {"marks", NULL, "", 0, "tools position set-up"},
    {"moves", NULL, "game=othello depth=1", 0, "tools position set-up"},
    {"options", NULL, "", 0, "tools options"},
    {"number", NULL, "", 0, "go-to"},
    {"words", NULL, "", 0, "tools file open:1"},
    {"chooser", NULL, "", 0, "tools file open"},
    {"gallery", NULL, "", 0, "tools file gallery"},
    {"help", NULL, "", 0, "tools help"},
    {"export", NULL, "", 0, "tools exporting"},
    {"sheets", NULL, "", 0, "tools exporting kind:1"},
    {"page", NULL, "", 0, "tools exporting kind:2"},
    {"editor", NINE_LEAVES, "", 0, "tools editor"},
    {"play", NULL, "", 0, "tools match square:4"},
    {"engines", NULL, "", 0, "tools match first-player:1 pause edited-engine:1"},
    {"players", NULL, "depth=2", 0, "tools match run-match"},
    {"results", NULL, "depth=2", 0, "tools match run-match run"},
    {"replays", NULL, "depth=2", 0, "tools match run-match run match-page:2"},
    {"replay", NULL, "depth=2", 0, "tools match run-match run match-page:2 replay pause:1"},
    {"weights", NULL, "game=othello depth=2", 3, "tools options more:1 weights"},
    {"gomoku", NULL, "board=15 moves=h8,h9 depth=1", 3, ""},
    {"depths", NULL, "game=connect4 depth=4", 0, "tools compare by:3"},
    {"evaluations", NULL, "depth=2 eval=X2-2*O2", 0, "tools compare by:4"},
    {"play-go", NULL, "game=go algo=mcts iterations=10", 0, "tools match"},
    {"compare", NULL, "position=X...O....", 0, "tools compare"},
    {"pair", NINE_LEAVES, "", 0, "tools compare pair"},
    {"quiz", NINE_LEAVES, "", 0, "tools practise"},
    {"answer", NINE_LEAVES, "", 0, "tools practise go:1"},
    {"summary", NINE_LEAVES, "", 0, "tools practise choice go:3"},
    {"exam", TWELVE_LEAVES, "", 0, "tools practise kind:1"},
    {"marked", NINE_LEAVES, "", 0, "tools practise kind:1 check"},
    {"lessons", NULL, "", 0, "tools lesson"},
    {"slide", NULL, "", 0, "built-in-lesson"},
    {"scene", NULL, "", 0, "built-in-lesson tools lesson scene:4 on:2 on:2 on:2"},
    {"outline", NULL, "", 0, "built-in-lesson tools lesson arrange"},
    {"present", NULL, "", 0, "built-in-lesson on:2 tools present on:2"},
};

static void tap_all(Viewer *viewer, const char *taps) {
    for (; *(taps += strspn(taps, " ")); taps += strcspn(taps, " ")) {
        const Phrase id = phrase("%.*s", (int)strcspn(taps, " :"), taps);
        const char *colon = taps + strlen(id.text);
        if (same_text(id.text, "built-in-lesson"))
            tap_all(viewer, "tools lesson built-in");
        else
            tap(viewer, id.text, *colon == ':' ? strtol(colon + 1, NULL, 10) : 0);
    }
}

static void make_stop(const Stop *stop, Point size) {
    Viewer *viewer = viewer_open(search(stop->tree, stop->options), (int)size.x, (int)size.y);
    workspace_slide(viewer->workspace, stop->frame);
    viewer->ui->stale = true;
    tap_all(viewer, stop->taps);
    inspect(viewer, stop->name);
    viewer_close(viewer);
}

TEST(every_screen_is_legible_and_tappable_in_every_language) {
    enter_scratch_folder();
    for (Language language = LANGUAGE_EN; LANGUAGE_NAMES[language]; language++) {
        language_choose(language);
        for (size_t size = 0; size < (language ? 2 : COUNT_OF(SIZES)); size++)
            for (size_t i = 0; i < COUNT_OF(TOUR); i++)
                /* Two whole trees cannot be panned, so they shrink with the screen. */
                if (size < 2 || !same_text(TOUR[i].name, "pair"))
                    make_stop(&TOUR[i], SIZES[size]);
        make_stop(&(Stop){"game-file", sample_game_file(), "", 20, ""}, SIZES[0]);
        make_stop(&(Stop){"watched", sample_watched_log(), "", 3, ""}, SIZES[0]);
    }
    language_choose(LANGUAGE_EN);
}

/* A window of 1280 or 1920 at 400%, less a scrollbar; the page keeps the picture this tall. */
TEST(nothing_is_cut_off_at_a_zoom_of_400) {
    static const Point sizes[] = {{305, 560}, {465, 560}};
    enter_scratch_folder();
    for (size_t size = 0; size < COUNT_OF(sizes); size++)
        for (size_t i = 0; i < COUNT_OF(TOUR); i++)
            /* Two whole trees shrink with the screen, which the zoom has already made up for. */
            if (!same_text(TOUR[i].name, "pair"))
                make_stop(&TOUR[i], sizes[size]);
}

TEST(the_layout_goes_by_points_and_not_by_pixels) {
    static const struct {
        Point pixels;
        double density;
        bool is_compact;
    } screens[] = {{{1170, 2532}, 3, true},  {{2532, 1170}, 3, true}, {{1536, 2048}, 2, true},
                   {{2048, 1536}, 2, false}, {{800, 600}, 1, false},  {{640, 900}, 1, true}};
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        send(viewer, (Input){INPUT_RESIZE, .at = screens[i].pixels, .amount = screens[i].density});
        const Canvas *canvas = ui_picture(viewer->ui);
        assert_int_equal(canvas->is_compact, screens[i].is_compact);
        assert_true(!canvas->is_compact ||
                    canvas->width == screens[i].pixels.x / screens[i].density);
    }
    viewer_close(viewer);
}

static bool is_in_view(Viewer *viewer, const SceneNode *node) {
    return box_holds(viewer->ui->pane.scene.area, node->at);
}

TEST(the_view_follows_the_search_over_a_tree_that_is_wider_than_the_screen) {
    Viewer *viewer = viewer_open(search(TWELVE_LEAVES, ""), 390, 844);
    const TreePane *pane = &viewer->ui->pane;
    do {
        tap(viewer, "on", STEP_ON);
        let_time_pass(viewer, 0.5);
        ui_picture(viewer->ui);
        assert_true(pane->scene.whole && pane->scene.overflow.x > 0);
        const SceneNode *scored = scene_scored(&pane->scene, &pane->moment);
        assert_true(
            is_in_view(viewer, scored ? scored : scene_current(&pane->scene, &pane->moment)));
    } while (viewer->workspace->frame < trace_last(viewer->workspace->study->trace));
    viewer_close(viewer);
}

TEST(the_steps_stand_still_between_words_and_a_search) {
    Viewer *viewer = viewer_open(search(NULL, ""), 390, 844);
    ControlInfo step;
    tap_all(viewer, "built-in-lesson");
    assert_true(find_on_screen(viewer, "on", STEP_ON, &step));
    for (int taps = 0; viewer->workspace->open_lesson.scene < 4; taps++) {
        assert_true(taps < 100);
        send_touch(viewer, INPUT_PRESS, box_centre(step.box));
        send_touch(viewer, INPUT_RELEASE, box_centre(step.box));
    }
    viewer_close(viewer);
}

TEST(a_student_sees_all_of_the_tree_and_loses_no_answer) {
    const char *wide = "[[1,2,3,4,5,6,7],[8,9,1,2,3,4,5],[6,7,8,9,1,2,3]]";
    Viewer *viewer = viewer_open(search(wide, ""), 390, 844);
    const Scene *scene = &viewer->ui->pane.scene;
    tap_all(viewer, "tools practise kind:1 keypad:51 walk:4 walk:4");
    ui_picture(viewer->ui);
    assert_true(is_in_view(viewer, &scene->nodes[scene->count - 1]));
    tap(viewer, "see-all", 0);
    ui_picture(viewer->ui);
    for (size_t i = 0; i < scene->count; i++)
        assert_true(is_in_view(viewer, &scene->nodes[i]));
    tap(viewer, "fresh", 0);
    assert_shows(viewer, "Your answers have not been checked");
    tap_all(viewer, "cancel check yes mistake practise");
    assert_shows(viewer, "THE FIRST MISTAKE");
    viewer_close(viewer);
}

static void pinch(Viewer *viewer, Point at, double growth) {
    send(viewer, (Input){INPUT_PINCH, .at = at});
    for (int step = 0; step < 50; step++)
        send(viewer, (Input){INPUT_PINCH, .at = at, .amount = pow(growth, 1.0 / 50)});
    ui_picture(viewer->ui);
}

TEST(a_pinch_zooms_about_the_fingers_and_out_to_the_whole_tree) {
    Viewer *viewer = viewer_open(search(TWELVE_LEAVES, ""), 390, 844);
    const Scene *scene = &viewer->ui->pane.scene;
    ui_picture(viewer->ui);
    const Point held = scene->nodes[2].at;
    const double scale = scene->scale;
    pinch(viewer, held, 2);
    assert_true(fabs(scene->scale / scale - 2) < 0.01);
    assert_true(hypot(scene->nodes[2].at.x - held.x, scene->nodes[2].at.y - held.y) < 1);
    swipe(viewer, held, (Point){-60, 40});
    ui_picture(viewer->ui);
    assert_true(hypot(scene->nodes[2].at.x - held.x + 60, scene->nodes[2].at.y - held.y - 40) < 1);
    assert_int_equal(viewer->workspace->frame, 0);
    pinch(viewer, held, 0.1);
    for (size_t i = 0; i < scene->count; i++)
        assert_true(is_in_view(viewer, &scene->nodes[i]));
    tap(viewer, "zoom", 0);
    ui_picture(viewer->ui);
    assert_true(scene->scale == scale);
    viewer_close(viewer);
}

TEST(a_swipe_scrolls_without_pressing_and_the_focus_scrolls_too) {
    Viewer *viewer = viewer_open(search(NULL, ""), 844, 390);
    ControlInfo info;
    tap_all(viewer, "tools view");
    assert_true(find_on_screen(viewer, "full-screen", 0, &info) && info.box.h == 0);
    assert_true(find_on_screen(viewer, "part", PART_COUNTS, &info));
    swipe(viewer, box_centre(info.box), (Point){0, -30});
    assert_int_equal(viewer->workspace->parts[0], PANEL_PARTS);
    assert_true(viewer->ui->page->scrolled[SCROLL_DIALOG] == 30);
    press(viewer, "Tab Shift+Tab Shift+Tab Shift+Tab");
    ui_picture(viewer->ui);
    const ControlName focused = viewer->ui->widgets.focused;
    assert_true(find_on_screen(viewer, focused.id, focused.argument, &info) &&
                info.box.h == FINGER);
    assert_true(viewer->ui->page->scrolled[SCROLL_DIALOG] > 200);
    viewer_close(viewer);
}
