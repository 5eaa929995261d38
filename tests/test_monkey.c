/* Thousands of random keys and clicks, in every game and language. The sanitizers find what goes
   wrong inside; here every screen must also stay tidy. */
#include "screens.h"

#include <unistd.h>

/* Long work is cancelled, which tests that too. */
static bool impatient(void *calls, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    return ++*(int *)calls < 12;
}

static bool touches_files(const char *id) {
    static const char *const ids[] = {"entry",      "browse",    "export", "screenshot", "save",
                                      "save-trace", "save-game", "yes",    "quit",       NULL};
    return name_index(ids, id) >= 0;
}

static void click_something(Viewer *viewer, Random *random) {
    ControlInfo info;
    uint32_t count = 0;
    while (ui_control(viewer->ui, count, &info))
        count++;
    /* A board's many squares must not crowd out the buttons. */
    for (int tries = 0; tries < 4; tries++)
        if (ui_control(viewer->ui, random_below(random, count), &info) && info.box.w > 0 &&
            !same_text(info.id, "square"))
            break;
    if (touches_files(info.id) || (same_text(info.id, "open") && info.argument == 0) ||
        same_text(info.id, "zoom") || same_text(info.id, "whole"))
        return;
    ui_pointer_down(viewer->ui, box_centre(info.box));
    ui_pointer_up(viewer->ui, box_centre(info.box));
}

TEST(random_input_breaks_nothing) {
    static const char *const keys[] = {
        "Right",  "Right",  "Down",     "Up",      "Left",   "End",    "C",         "U",
        "I",      "J",      "N",        "Shift+N", "Escape", "Escape", "Backspace", "Delete",
        "Insert", "Ctrl+Z", "PageDown", "P",       "Q",      "K",      "E",         "A",
        "O",      "B",      "L",        "G",       "R",      "F1",     "Space"};
    static const char *const starts[] = {"moves=5,1",
                                         "game=connect4 depth=3",
                                         "game=othello depth=2",
                                         "game=xiangqi depth=1",
                                         "game=go depth=2",
                                         "game=go algo=mcts iterations=50"};
    static const char *const texts[] = {"1", "-2", "0.5", "max,chance", "[[1,2],3]", "?"};
    Random random = random_seeded(14);
    scratch_path("settings.txt");
    assert_int_equal(chdir(settings_file("").text), 0);
    for (size_t round = 0; round < 21; round++) {
        int calls = 0;
        language_choose((Language)(round % 3));
        Viewer *viewer = viewer_open(round % 7 == 6 ? search("[[3,[5,1]],[2,9]]", "")
                                                    : search(NULL, starts[round % 7]),
                                     round % 2 ? 1920 : 1024, round % 2 ? 1080 : 768);
        viewer->app->progress = (Progress){impatient, &calls};
        for (int step = 0; step < 250; step++, calls = 0) {
            const uint32_t kind = random_below(&random, 10);
            if (kind < 4)
                ui_key(viewer->ui, keys[random_below(&random, COUNT_OF(keys))]);
            else if (kind < 9)
                click_something(viewer, &random);
            else
                ui_text(viewer->ui, texts[random_below(&random, COUNT_OF(texts))]);
            require_tidy_screen(viewer, phrase("round %zu, step %d", round, step).text);
        }
        viewer_close(viewer);
    }
}
