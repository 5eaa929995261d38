/* The viewer's screens: input in, a display list out. It knows nothing of SDL. */
#ifndef PLYSCOPE_UI_UI_H
#define PLYSCOPE_UI_UI_H

#include "plyscope/app/app.h"
#include "plyscope/draw/canvas.h"

typedef struct Ui Ui;

/* What only a real window can do. Each may be NULL. */
typedef struct {
    void (*toggle_full_screen)(void *context);
    char *(*clipboard)(void *context); /* the caller frees it */
    void *context;
} Host;

Ui *ui_new(App *app, Measurer measurer, Host host);
void ui_free(Ui *ui);

void ui_resize(Ui *ui, int width, int height);

/* Whether the picture differs from the one last taken. */
bool ui_has_changed(const Ui *ui);
const Canvas *ui_picture(Ui *ui);

/* `key` is a name such as "Left", "Shift+C", "Ctrl+V" or "?". False if it does nothing. */
bool ui_key(Ui *ui, const char *key);
void ui_text(Ui *ui, const char *text);

/* A file, or some text, dropped on the window. */
void ui_drop(Ui *ui, const char *text, bool is_path);

/* Places are in pixels. */
void ui_pointer_move(Ui *ui, Point at);
void ui_pointer_down(Ui *ui, Point at);
void ui_pointer_up(Ui *ui, Point at);
void ui_wheel(Ui *ui, double notches);

void ui_tick(Ui *ui, double now);
double ui_next_tick(const Ui *ui);

Phrase ui_title(const Ui *ui);
void ui_practise(Ui *ui);

void ui_ask_to_quit(Ui *ui);
bool ui_has_quit(const Ui *ui);

/* The last picture under a progress bar, while long work runs. Sets `cancel` to its button. */
const Canvas *ui_busy_picture(Ui *ui, uint64_t done, uint64_t total, Box *cancel);

/* A control on the screen; the box is in pixels. */
typedef struct {
    const char *id;
    int64_t argument;
    Box box;
    bool enabled;
} ControlInfo;

/* False past the last control that can be reached now. */
bool ui_control(Ui *ui, size_t index, ControlInfo *info);

#endif
