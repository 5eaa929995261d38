/* The tree in the window: laying it out, zooming, panning, gliding and clicking. */
#ifndef PLYSCOPE_APP_SHELL_PANE_H
#define PLYSCOPE_APP_SHELL_PANE_H

#include "plyscope/app/shell/screen.h"

/* The three parts of a mode's area: the tree, the panel, and the bar at the bottom. */
typedef struct {
    Box tree, panel, bar;
} ModeRooms;
/* Divides the mode's area. On an upright screen the panel goes under the tree, with the height
   `wants` if there is room. */
ModeRooms mode_rooms(const Ui *ui, double bar_height, double wants);

/* How many times larger than usual the layout's units are. */
double text_growth(const Ui *ui);

/* Each lays out ui->pane, with its camera and glide. The mode paints it. */
void lay_out_frame(Ui *ui, FrameNumber frame, Box area);
/* Lays out the workspace's frame, moving from the previous step. The map fills `area` in the map
   view; otherwise it goes in `strip`, if that has any height. */
void lay_out_search(Ui *ui, Box area, Box strip);
/* Whether the viewer shows the position as a large board, with no tree. */
UiTest shows_board_alone;
/* Lays out the whole tree at the search's last frame. */
typedef enum {
    ROOM_FOR_TAGS,
    ROOM_FOR_VALUES,
    ROOM_FOR_VALUE_BOXES,
    ROOM_FOR_WINDOW_BOXES
} RoomAtNodes;
void lay_out_whole_tree(Ui *ui, Box area, RoomAtNodes room);
void pane_forget(TreePane *pane);
void pane_release(TreePane *pane);
bool is_gliding(const TreePane *pane);
/* Pans a zoomed view so that the node is well inside it. */
void bring_into_view(TreePane *pane, const SceneNode *node);
Drag pan_tree;
Action toggle_whole, toggle_map;
/* Whether some of the tree may be out of view. */
bool is_worth_panning(const TreePane *pane);
void zoom_by(Ui *ui, double factor, Point about);
size_t node_towards(const Scene *scene, size_t from, Direction direction);

/* Places a control on part of the tree. Dragging from it pans. */
void place_pane_control(const Ui *ui, Box box, Control control);
/* Places the background control, where a drag pans and the wheel zooms. */
void place_tree_area(const Ui *ui, Box area);

/* What a mode's nodes do and say. Each function takes a node's index, and any field may be NULL. */
typedef struct {
    Action *action;
    Sentence (*describe)(const Ui *ui, int64_t node); /* the default is the node in the search */
    Box (*box)(const Scene *scene, const SceneNode *node); /* the default is scene_node_box */
    /* In a mode whose own arrow keys select a node. Otherwise they walk the focus. */
    const SceneNode *selected;
} NodeControls;
/* Places a control on each node, parents before children. The tree is one stop
   for Tab: at the node with the focus, or else at the selected or the current one. */
void place_node_controls(const Ui *ui, NodeControls controls);
/* Adds the node's words to the prose, where no story tells what the picture shows. */
void say_node(const Ui *ui, const SceneNode *node);
/* For the `lay_out` of a mode that selects: if the focus is on a node, it moves with the
   selection. */
void focus_follows_selection(Ui *ui, size_t selected);
/* Tables for any mode with a tree to list in its `shares`. */
extern const ScreenCommand PAN_COMMANDS[], ZOOM_COMMANDS[];
/* Cuts room from the row's right for `first`, which may be hidden, and the zoom buttons. A small
   screen gets just one button over the tree, to undo a pinch or to show everything. */
void place_zoom_buttons(const Ui *ui, Box *row, Control first);
/* The node's path from the root, for a screen reader. */
Phrase node_path_name(const Ui *ui, const SceneNode *node);
/* Draws the bar under a tree: `controls` from the left, then the zoom buttons, then `last`. */
void place_tree_bar(const Ui *ui, Box bar, const Control *controls, size_t count, Control last);

#endif
