/* Drives the viewer's screens with no window, and inspects what they draw. */
#ifndef PLYSCOPE_TESTS_SCREENS_H
#define PLYSCOPE_TESTS_SCREENS_H

#include "plyscope/app/shell/ui.h"
#include "plyscope/games/common/look.h"
#include "plyscope/graphics/backends/typesetter.h"
#include "support.h"

typedef struct {
    Host host;
    SettingsStore settings;
    Workspace *workspace;
    Ui *ui;
    const char *clipboard;
    int reports, patience; /* a job is cancelled once there have been more reports than that */
} Viewer;

Typesetter *shared_typesetter(void);

/* Takes the study. */
Viewer *viewer_open(Study *study, int width, int height);
/* With `autosaves`, one test's unsaved edits may be offered to the next. */
Viewer *viewer_launch(Change *opening, const Autosaves *autosaves, int width, int height);
void viewer_close(Viewer *viewer);

/* Each is an event, and then the jobs that follow from it. */
bool send(Viewer *viewer, Input input);
#define send_key(viewer, key) send(viewer, (Input){INPUT_KEY, .text = (key)})
#define send_text(viewer, typed) send(viewer, (Input){INPUT_TEXT, .text = (typed)})
#define drop(viewer, dropped, is_path)                                                             \
    send(viewer, (Input){(is_path) ? INPUT_DROP_FILE : INPUT_DROP_TEXT, .text = (dropped)})
#define point_at(viewer, ...) send(viewer, (Input){INPUT_POINT, .at = (__VA_ARGS__)})
#define hold_at(viewer, ...) send(viewer, (Input){INPUT_PRESS, .at = (__VA_ARGS__)})
#define let_go_at(viewer, ...) send(viewer, (Input){INPUT_RELEASE, .at = (__VA_ARGS__)})
#define turn_wheel(viewer, notches) send(viewer, (Input){INPUT_WHEEL, .at = {0, (notches)}})
#define resize(viewer, width, height) send(viewer, (Input){INPUT_RESIZE, .at = {(width), (height)}})
/* Empty past the last. */
Phrase example_title(const Look *look, size_t index);
void open_example(Viewer *viewer, const Look *look, size_t index);

/* Keys are separated by spaces. */
void press(Viewer *viewer, const char *keys);
void click(Viewer *viewer, const char *id, int64_t argument);
/* Through the Tools menu, unless its button is shown. */
void click_tool(Viewer *viewer, const char *id);
bool find_on_screen(Viewer *viewer, const char *id, int64_t argument, ControlInfo *info);
void let_time_pass(Viewer *viewer, double seconds);

/* Every text on the canvas, joined by spaces; valid until the next call. */
const char *canvas_words(const Canvas *canvas);
const char *screen_words(Viewer *viewer);

#define assert_shows(viewer, words) assert_contains(screen_words(viewer), words)

/* Nothing overlaps, nothing is clipped, and every character has a glyph. On a screen, each
   button's name also holds its label. */
void require_tidy(const Canvas *canvas, const char *name);
void require_tidy_screen(Viewer *viewer, const char *name);

#endif
