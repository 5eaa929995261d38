/* Functions shared by the shell's own files, and not by screens: input, overlays and the camera. */
#ifndef PLYSCOPE_APP_SHELL_CORE_H
#define PLYSCOPE_APP_SHELL_CORE_H

#include "plyscope/app/shell/screen.h"

/* DIALOG_COMMANDS work in every dialog, after its own. JOB_COMMANDS are the only commands during a
   job. */
extern const ScreenCommand DIALOG_COMMANDS[], JOB_COMMANDS[];

void draw_overlays(const Ui *ui);
void draw_notice(const Ui *ui);
enum { WIDEST_NOTICE = 680 };
Type notice_type(const Ui *ui);
/* Whether the notice has a button under it, and their height together. */
bool offers_other_reading(const Ui *ui);
double notice_height(const Ui *ui, double widest);
/* When the pointed control's tooltip appears; infinity if it has none. */
double tip_time(const Ui *ui);
void use_control(Ui *ui, PlacedControl placed);
/* Whether a node of the scene has the focus. The focus's argument is then its index. */
bool has_focused_node(const Ui *ui);
void focus_node(Ui *ui, const SceneNode *node);
/* Pans the scene that has been laid out. */
void shift_view(TreePane *pane, Point shift);
/* Pans a zoomed map if the place is out of view. */
void keep_on_map(TreePane *pane, MapRange place);
/* On a small screen the tree is never shrunk to fit, so it may overflow. */
bool may_overflow(const Scene *scene);
double least_zoom(const TreePane *pane);
bool take_key(Ui *ui, const char *key);
bool take_held_key(Ui *ui, const char *key);
bool take_text(Ui *ui, const char *text, bool is_repeat);
/* Whether the key types a character, which will then also arrive as INPUT_TEXT. */
bool types_something(const char *key);
/* Queues the input until the job ends. False if it should be handled at once instead. */
bool keep_typed_ahead(Ui *ui, Input input);
void forget_first_typed_ahead(Ui *ui, bool was_used);
void take_pointer_move(Ui *ui, Point at);
bool take_press(Ui *ui, Input input);
void take_release(Ui *ui, Point at);
bool take_wheel(Ui *ui, double notches, bool only_scrolls);
void take_pinch(Ui *ui, Point at, double growth);
void abandon_press(Ui *ui);
void take_paste(Ui *ui, const char *text);
void take_retyping(Ui *ui, const char *text, size_t caret);
/* For a screen reader, which names a control in place of pointing at it. */
void take_named(Ui *ui, ControlName name, bool uses);

#endif
