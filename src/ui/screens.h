/* What the screens offer one another. */
#ifndef PLYSCOPE_UI_SCREENS_H
#define PLYSCOPE_UI_SCREENS_H

#include "state.h"

/* Rebuilds the picture and the controls, if anything has changed. */
void ui_refresh(Ui *ui);

void draw_toolbar(Ui *ui, Box box);
void draw_viewer(Ui *ui, Box box);
void draw_transport(Ui *ui, Box box);
void draw_overlays(Ui *ui);

/* Lays out ui->pane for the frame, with its camera and glide. The caller paints it. */
void prepare_tree_pane(Ui *ui, const Study *study, FrameNumber frame, Box area);
void place_node_controls(Ui *ui, const char *id, Action *action);
void zoom_by(Ui *ui, double factor, Point about);
bool is_gliding(const Ui *ui);
void release_tree_pane(TreePane *pane);
void place_zoom_buttons(Ui *ui, Box *row);

/* The arrow keys, for a screen on which a node of the whole tree is selected. */
typedef enum { TO_LEFT, TO_RIGHT, TO_PARENT, TO_CHILD, TO_NEXT } Direction;
void add_arrow_keys(Ui *ui, Action *action);
size_t node_towards(const Scene *scene, size_t from, Direction direction);

/* A clickable part of the tree, from which a drag pans. */
void place_pane_control(Ui *ui, Box box, Control control);

const PlacedControl *find_control(const Ui *ui, ControlName name);
void use_control(Ui *ui, PlacedControl placed);

/* With nothing focused, Tab goes to the next control placed after this. */
void begin_tab_order(Ui *ui);
void focus_next(Ui *ui, bool backwards);
void focus_next_row(Ui *ui, bool upwards);
void focus_present_choice(Ui *ui);
void draw_focus_ring(Ui *ui);
Box in_pixels(const Ui *ui, Box box);

/* When a tooltip should appear; infinity if none is waiting. */
double tip_due(const Ui *ui);

Action open_help, open_options, open_position_menu, open_view_menu;
void add_view_shortcuts(Ui *ui);

void enter_mode(Ui *ui, Mode *mode);
Action leave_mode;
Control leave_button(void);

/* The action's argument is 1 to redo. */
Control undo_button(Action *action, const char *keys, bool can);
Control redo_button(Action *action, bool can);

/* Paints the bar under a mode, and returns the room for its buttons. */
Box begin_action_bar(Ui *ui, Box bar);

/* The buttons from the left, then the zoom buttons, then `last`. */
void place_tree_bar(Ui *ui, Box bar, const Control *controls, size_t count, Control last);

/* For a mode that the study no longer suits. */
Mode fall_back_to_viewer;

/* The app's study, whole and finished. */
void prepare_whole_tree(Ui *ui, Box area);

Mode draw_quiz, draw_exam, draw_practice_bar;
Action toggle_practice, fresh_exercise, open_export;

bool is_practising(const Ui *ui);

/* If not, a notice says why. */
bool can_practise(Ui *ui, bool whole);
void draw_tally(Canvas *canvas, Box *box, const char *name, size_t count);
void draw_percentage(Canvas *canvas, Box *box, size_t right, size_t out_of);

Mode draw_comparison;
Action toggle_comparison;

/* Compares again if the study has changed under the comparison. */
void refresh_comparison(Ui *ui);

/* Lets the last move be seen before the engine replies. */
#define ENGINE_PAUSE 0.45

/* When the playout being watched is to show its next move; infinity if none is. */
double playout_due(const Ui *ui);
void advance_playout(Ui *ui);

Mode draw_match;
Action toggle_playing, play_pass;
bool has_game_to_resume(const Ui *ui);

/* When the engine is to move; infinity if it is not. */
double engine_due(const Ui *ui);
void let_engine_move(Ui *ui);

void place_board(Ui *ui, Box room, Match *match);
Action show_board_cursor;

/* NO_MOVE where passing is not allowed. */
Move pass_move(const Game *game);

void open_marks_dialog(Ui *ui);
void open_position_dialog(Ui *ui);
void add_position_shortcuts(Ui *ui);

/* Searches from a position `depth` moves below the present root. */
void root_at(Ui *ui, const State *state, size_t depth);

Mode draw_editor;
Action toggle_editor;

/* Applies what has been typed in the editor. False if that cannot be read. */
bool commit_typing(Ui *ui);

typedef enum { FROM_FILE, FROM_TYPING, FROM_SHAPE, FROM_SAME_SHAPE, FROM_RESCUE } Origin;
Action open_from; /* an Origin */
Action open_file_menu, open_gallery, paste_tree, save_tree, save_game, save_trace;
void add_file_shortcuts(Ui *ui);
void release_chooser(Chooser *chooser);

/* Does something that replaces the tree, after asking about any unsaved edits. */
void after_saving(Ui *ui, Action *action, int64_t argument);

/* Pans a zoomed view so that the point is well inside it. */
void bring_into_view(TreePane *pane, Point at);

enum {
    TOOLBAR_HEIGHT = 54,
    TRANSPORT_HEIGHT = 100,
    ACTION_BAR_HEIGHT = 60,
    ZOOM_BUTTONS_WIDTH = 154
};

#endif
