/* Everything that the screens remember between pictures. */
#ifndef PLYSCOPE_UI_STATE_H
#define PLYSCOPE_UI_STATE_H

#include "controls.h"
#include "plyscope/app/exam.h"
#include "plyscope/app/match.h"
#include "plyscope/app/quiz.h"
#include "plyscope/export/comparison_slide.h"
#include "plyscope/tree/edit.h"

typedef struct {
    Camera camera;
    Moment moment; /* as last drawn */
    Scene scene;
    Footprints shown, glide_from;
    double glide_began;
    FrameNumber frame_shown;
    unsigned study_shown;

    Point dragged_from;
    size_t playout_back;
    double playout_due; /* 0 when it is not being watched */
} TreePane;

typedef struct {
    const char *title;
    Sentence explanation;
    Accept *accept;
    Screen *returns_to;
} Question;

typedef struct {
    const char *title;
    ChooserPurpose purpose;
    Accept *accept;
    Screen *returns_to;
    Path folder, chosen;
    ARRAY(char *) names; /* a folder's ends in a slash */
    size_t first;
    Field name;
} Chooser;

typedef struct {
    uint32_t node;
    unsigned study; /* that the selection belongs to */
    bool reveals;
    Field field;
    EditKind asked;
} Editor;

typedef struct {
    Action *action;
    int64_t argument;
} Deferred;

typedef struct {
    Quiz quiz;
    Exam exam;
    unsigned quiz_study, exam_study; /* that each was made for */
    bool was_whole;
    size_t node;
    Field field;
} Practice;

typedef enum { EXPORT_FRAMES, EXPORT_WORKSHEET, EXPORT_PICTURE } ExportKind;
typedef enum {
    CHOICE_WHICH,
    CHOICE_FORMAT,
    CHOICE_VIEW,
    CHOICE_SIZE,
    CHOICE_DELAY,
    CHOICE_PAPER,
    CHOICE_COUNT
} ExportChoice;

typedef struct {
    ExportKind kind;
    int choices[CHOICE_COUNT];
    Phrase frames, suggested;
    Field place;
    uint64_t sheet_count, sheet_seed; /* a count of 0 is the tree that is shown */
    int part_asked;
} Exporting;

typedef struct {
    Match *match;
    Box box;
    int picked; /* the cell of the piece about to move, or -1 */
    uint64_t position;
} BoardWidget;

/* Fills the window under the toolbar, in place of the viewer. */
typedef void Mode(Ui *ui, Box box);

struct Ui {
    App *app;
    Host host;
    Measurer measurer;
    int width, height;
    Canvas canvas;
    bool stale, unseen, quit;
    bool plain; /* no pointer, focus or notice: for a screenshot */
    size_t items_under_overlays;

    ARRAY(PlacedControl) controls;
    Point pointer, pressed_at;
    double pointed_since;
    ControlName pointed, focused;
    PlacedControl pressed;
    bool dragging, tip_shown;
    Box last_used, menu_anchor;

    Mode *mode;
    Screen *dialog;
    Field fields[2];
    Field *typing, *keypad_field;
    Error complaint; /* about what was typed in a dialog */
    Question question;
    Confirmation confirmation;
    Chooser chooser;
    Editor editor;
    Practice practice;
    Exporting exporting;
    Match match, draft; /* being played; being set up */
    uint64_t match_identity;
    double engine_due;
    bool explains_move, picks_root;
    BoardWidget board;
    ComparisonSlide compared;
    unsigned compared_study;
    Deferred after_saving;
    struct {
        Buffer text;
        bool is_path;
    } incoming;
    struct {
        Phrase shape;
        uint64_t seed;
    } random_tree;
    const Rules *gallery_page;
    TreePane pane;
    struct {
        char cells[10];
        bool o_first;
    } marks;
    const char *option_asked;
};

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

/* A clickable part of the tree, from which a drag pans. */
void place_pane_control(Ui *ui, Box box, Control control);

const PlacedControl *find_control(const Ui *ui, ControlName name);
Box in_pixels(const Ui *ui, Box box);

/* When a tooltip should appear; infinity if none is waiting. */
double tip_due(const Ui *ui);

Action open_help, open_options, open_position_menu, open_view_menu;
void add_view_shortcuts(Ui *ui);

void enter_mode(Ui *ui, Mode *mode);
Action leave_mode;
Control leave_button(void);

/* For a mode that the study no longer suits. */
Mode fall_back_to_viewer;

/* The app's study, whole and finished. */
void prepare_whole_tree(Ui *ui, Box area);

Mode draw_quiz, draw_exam, draw_practice_bar;
Action toggle_practice, fresh_exercise, open_export;
Screen export_dialog;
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

Action open_file_menu, open_gallery, paste_tree, save_tree, save_game, next_random_tree;
void add_file_shortcuts(Ui *ui);
void release_chooser(Chooser *chooser);

/* Does something that replaces the tree, after asking about any unsaved edits. */
void after_saving(Ui *ui, Action *action, int64_t argument);

/* Pans a zoomed view so that the point is well inside it. */
void bring_into_view(TreePane *pane, Point at);

enum { TOOLBAR_HEIGHT = 54, TRANSPORT_HEIGHT = 100, ACTION_BAR_HEIGHT = 60 };

#endif
