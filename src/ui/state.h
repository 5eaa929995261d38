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
    Field field;
    bool shows_letters;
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
    FrameNumber quiz_began;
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
    size_t first_stop;
    bool dragging, tip_shown, by_keyboard;
    Box last_used, menu_anchor;

    Mode *mode;
    Screen *dialog;
    Field *field;       /* a screen has at most one */
    Field *typing;      /* the same, unless a button has the focus */
    Field *spelled_out; /* the one that the on-screen keys were raised for */
    bool keypad_shifted;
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
    bool engines_paused, explains_move, picks_root;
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

#endif
