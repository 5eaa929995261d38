/* What the files of the main screen share. */
#ifndef PLYSCOPE_APP_SCREENS_VIEWER_VIEWER_H
#define PLYSCOPE_APP_SCREENS_VIEWER_VIEWER_H

#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/app/shell/pane.h"

typedef struct {
    double playout_due; /* when the playout's next move is shown; 0 if it is not being watched */
    Phrase typed;       /* the keys pressed so far for a leaf's score */
    double typed_at;
} ViewerState;

extern const Screen VIEWER_SCREEN;
#define OWN(ui) STATE_OF(ui, ViewerState, VIEWER_SCREEN)

extern const ScreenCommand BANNER_COMMANDS[], STEP_COMMANDS[], STORY_COMMANDS[], UNKNOWN_COMMANDS[],
    MAP_COMMANDS[], INQUIRY_COMMANDS[], SCORE_COMMANDS[];
#define HELP_STORY MESSAGE("press the button in the panel")
#define HELP_PLAYOUT_OR_UNKNOWN MESSAGE("step through a playout; change x")

typedef struct {
    ModeRooms parts;
    Stage stage; /* while presenting */
    Box heading, banner, strip, inquiry;
} ViewerRooms;
ViewerRooms viewer_rooms(const Ui *ui);
/* False for the map and the tree alone. A small screen's panel then has only a scene's words. */
UiTest view_has_story;

/* False for a scene that is only words. */
UiTest shows_search;
/* False also for a board alone. */
UiTest shows_tree_or_map;

Action go_to_end;
/* The slider for the speed of playing. */
Control speed_slider(const Ui *ui);

void draw_transport(const Ui *ui, Box bar);
double transport_height(const Ui *ui);

/* Each cuts its room off the tree's box; an empty box if the banner or strip is not shown. */
Box cut_banner(const Ui *ui, Box *tree);
Box cut_map_strip(const Ui *ui, Box *tree);
void draw_banner(const Ui *ui, Box banner);
void draw_map(const Ui *ui);
UiTest is_kept_whole;
void place_unknown(const Ui *ui);

/* Whether there is a tree, whose nodes can be asked about. */
static inline bool shows_nodes(const Ui *ui) {
    return shows_tree_or_map(ui) && ui->workspace.staging.view != VIEW_MAP;
}

/* Asks about the scene's node, if there is anything to ask. */
bool inquire_about(Ui *ui, const SceneNode *node);
/* Whether a leaf is open, to be given another score. */
UiTest has_open_leaf;
Box cut_inquiry_bar(const Ui *ui, Box *tree);
void draw_inquiry_bar(const Ui *ui, Box box);

/* Takes back every what-if. */
Action put_leaves_back;
void place_score_controls(const Ui *ui, const InquiryBar *bar);

/* Makes each row of the table of children a jump, and its heading a pin. */
void place_table_controls(const Ui *ui, TablePlace place);
Action toggle_pin;
/* Tells the frame which feature the pointer or the focus is on. */
void take_pointed_feature(Ui *ui);
const char *pin_label(const Ui *ui);

/* Whether this is the first screen, which offers three ways in. */
UiTest offers_lesson;
/* The room that the buttons under the story need; 0 if there are none. */
double story_buttons_height(const Ui *ui);
void place_story_buttons(const Ui *ui, Box room);
double playout_due(const Ui *ui);
void advance_playout(Ui *ui);

#endif
