/* Drives the viewer's screens with no window, and inspects what they draw. */
#ifndef PLYSCOPE_TESTS_SCREENS_H
#define PLYSCOPE_TESTS_SCREENS_H

#include "plyscope/render/typesetter.h"
#include "plyscope/ui/ui.h"
#include "support.h"

typedef struct {
    App *app;
    Ui *ui;
    const char *clipboard;
} Viewer;

Typesetter *shared_typesetter(void);

/* Takes the study. */
Viewer *viewer_open(Study *study, int width, int height);
void viewer_close(Viewer *viewer);

/* Keys are separated by spaces. */
void press(Viewer *viewer, const char *keys);
void click(Viewer *viewer, const char *id, int64_t argument);
bool find_on_screen(Viewer *viewer, const char *id, int64_t argument, ControlInfo *info);
void let_time_pass(Viewer *viewer, double seconds);

/* Every text on the canvas, joined by spaces; valid until the next call. */
const char *canvas_words(const Canvas *canvas);
const char *screen_words(Viewer *viewer);

#define assert_shows(viewer, words) assert_contains(screen_words(viewer), words)

/* Nothing overlaps, nothing is clipped, and every character has a glyph. */
void require_tidy(const Canvas *canvas, const char *name);
void require_tidy_screen(Viewer *viewer, const char *name);

#endif
