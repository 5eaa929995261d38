/* Screen, which each mode and dialog fills in; Ui, the state that they all share; and the functions
   that screens call to open one another, divide the window and start jobs. */
#ifndef PLYSCOPE_APP_SHELL_SCREEN_H
#define PLYSCOPE_APP_SHELL_SCREEN_H

#include "plyscope/app/shell/help.h"
#include "plyscope/teaching/lessons/command_options.h"
#include "plyscope/view/frame_view.h"
#include "plyscope/view/map.h"

/* An action and its argument, kept to be run later. */
typedef struct {
    Action *action; /* may be NULL */
    int64_t argument;
} Deferred;

/* What a mode's help has besides its commands. */
typedef struct {
    const char *note; /* a sentence shown under the mode's keys; in English */
    bool types;       /* letters go into a field, so the help omits letter shortcuts */
} ModeHelp;

/* A screen is either a mode, which fills the window under the toolbar, or a dialog over the mode.
   Both need `draw`, and a mode also needs `help`. The other fields are optional. */
struct Screen {
    size_t size; /* of its private state, which starts zeroed; nothing in it is saved */
    const ScreenCommand *commands; /* its own table, ending with END_OF_COMMANDS */
    const SharedCommands *shares;  /* further tables; in the help they come before `commands` */
    bool at_right;                 /* its button is at the right end of the toolbar */
    bool is_tool; /* its button is in the Tools menu, except while it is selected */
    /* Its button stays on a small screen's toolbar, where the other buttons move to the Tools
       menu. */
    bool stays;
    /* It is the Tools menu, so its items' keys work while it is open. */
    bool holds_toolbar_overflow;
    bool is_docked; /* a dialog that stands beside the tree, so that its effect can be watched */
    /* For a mode: called before `draw`, to set the camera and anything else that depends on the
       room. */
    void (*lay_out)(Ui *ui);
    /* Draws the screen and places its controls, again after every change. */
    void (*draw)(const Ui *ui);
    /* Called on the mode that is shown, after every event and job. It may leave the mode, or submit
       a job. */
    void (*update)(Ui *ui);
    /* For the mode that is shown: the time at which to call `tick`, or infinity for never. */
    double (*due)(const Ui *ui);
    void (*tick)(Ui *ui);
    /* Called on every listed screen, to draw over whichever mode is shown. */
    void (*overlay)(const Ui *ui);
    /* Whether the overlay hides everything and takes all the keys, as the blank screen does. */
    UiTest *covers;
    /* Called on every listed screen when a scene, link or file has opened. The screen enters itself
       if the activity is its own. */
    void (*enter_staged)(Ui *ui, Activity activity);
    /* Called when another study is shown, to drop anything that was worked out from the old one. */
    void (*forget)(Ui *ui);
    /* Frees what the private state holds, when the Ui stops. */
    void (*release)(Ui *ui);
    /* Returns the text field that takes the typing while this screen is on top, or NULL. */
    Field *(*field)(Ui *ui);
    /* Called on every listed screen with what is dropped or pasted. True if the screen took it, so
       it is not opened. */
    bool (*claims_drop)(Ui *ui, const char *text, bool is_path);
    /* For a dialog: is offered a dropped file. True if the dialog took it, so it is not opened. */
    bool (*takes_file)(Ui *ui, const char *path);

    /* What other screens ask of the mode that is shown. */

    /* The note and settings for the mode's F1 help. */
    ModeHelp (*help)(const Ui *ui);
    /* Applies any unfinished typing, and then runs `then`; with `regardless`, even if the typing is
       invalid. False, with nothing run, if there is no such typing. See commits_first. */
    bool (*commit)(Ui *ui, Deferred then, bool regardless);
    /* The game that "Save the game" writes, if it is not the study's. */
    const Game *(*game)(const Ui *ui);
    /* What Export produces, in place of the search's frames. */
    Pictures (*pictures)(const Ui *ui, int width, int height);
    const char *picture_name; /* for the file of that picture, with no ending */
    bool is_sealed;           /* it has no toolbar, and no other screen's keys work in it */
    bool hides_answers;       /* true for practice: nothing may reveal the search's results */
};

/* The tree as last laid out, for whichever mode shows one. */
typedef struct {
    Viewpoint *viewpoint; /* the workspace's */
    Moment moment;
    Scene scene;
    Footprints shown, glide_from; /* where the nodes are, and where their glide began */
    double glide_began;
    /* The frame that is shown, and the frame that a step's motion starts from. With no step, they
       are equal. */
    FrameNumber frame_shown, moves_from;
    Map map;

    bool shows_map;     /* the map replaces the tree, so panning and zooming move the map */
    bool is_new;        /* nothing of this study has been shown yet */
    size_t selected;    /* the node that the focus last followed, in a mode that selects one */
    bool picks_root;    /* the user is choosing a node to be the new root */
    double laid_out_in; /* the area's width */
    Point dragged_from;
} TreePane;

/* `work` may read the workspace, and changes only `data`. `end` gets NULL unless the work failed or
   was cancelled; it must release what `data` holds, and `data` is then freed. */
typedef bool JobWork(void *data, const Workspace *workspace, Progress progress, Error *error);
typedef void JobEnd(Ui *ui, void *data, const Error *failure);

struct Job {
    JobWork *work;
    JobEnd *end;
    void *data;
    const Workspace *workspace;
    const Screen *asker; /* the dialog that started the job, where a failure is shown */
    bool cancelled, succeeded, was_seen;
    uint64_t done, total;
    Error error;
};

typedef struct {
    const Screen *screen;
    void *state;
} ScreenState;

typedef struct {
    InputKind kind;
    Phrase text;
} TypedAhead;

/* A screen that a dialog has covered, and where its focus was. */
typedef struct {
    const Screen *dialog; /* NULL for the mode */
    ControlName focused;
} CoveredScreen;

/* The state of the whole interface. A screen draws from a const Ui, so drawing can change only the
   page. */
struct Ui {
    const Host *host;
    Workspace workspace;
    Widgets widgets;
    Page *page;
    TreePane pane;
    const Screen *const *screens;
    const Screen *mode, *dialog;
    ARRAY(CoveredScreen) covered; /* from the mode upwards */
    ARRAY(ScreenState) states;
    Job job;
    ARRAY(TypedAhead) typed_ahead; /* keys that wait for the job to end */
    const Screen *asker; /* the dialog whose answer is being handled, or whose job is ending */
    int width, height;
    double density;     /* pixels per point; sizes for fingers and eyes are in points */
    bool is_calm;       /* the system asks for reduced motion */
    Theme forced_theme; /* of the colours that the system forces; all zero if it forces none */
    /* `stale`: the picture must be drawn again. `unseen`: the host has not taken the latest
       picture. */
    bool stale, unseen, quit, quits_after_job;
    bool held_key_was_used, is_full_screen;
    uint64_t edition;
    double wheel_turned;   /* small turns, added up until they make a notch */
    Deferred after_saving; /* what to do once edits are saved or discarded */
    struct {
        Buffer text;
        bool is_path;           /* one path, or several with one on each line */
        Buffer rest;            /* of a saved form, whose link is `text` */
        Options options, tried; /* with the answers accepted so far; and with the latest too */
        Texts answers;          /* the texts that those options borrow */
        uint64_t refused_at;    /* workspace.studies_shown when it was refused; 0 if it was not */
    } incoming;                 /* the file or text that is being opened */
    Field typed_tree;           /* the last one, which is offered again as it is in no file */
    Phrase offered;             /* the first words of the edits offered for recovery */
};

/* A screen's private state. state_of creates it on first use; state_seen is for a const Ui, and
   returns NULL before then. STATE_OF picks the right function and casts the result. */
void *state_of(Ui *ui, const Screen *screen);
const void *state_seen(const Ui *ui, const Screen *screen);
/* clang-format off */
#define STATE_OF(ui, Type, screen) \
    _Generic((ui), Ui *: (Type *)state_of((Ui *)(ui), &(screen)), \
                   const Ui *: (const Type *)state_seen(ui, &(screen)))
/* clang-format on */

enum { TOOLBAR_HEIGHT = 54, TRANSPORT_HEIGHT = 100, PANEL_HEADING_HEIGHT = 26 };

/* Switches to a mode, closing any dialog and resetting the camera. leave_mode switches to the home
   mode. */
void enter_mode(Ui *ui, const Screen *mode, Activity activity);
Action leave_mode;
/* Returns to the home mode but leaves any dialog open. For a mode that cannot show the new
   study. */
void fall_back_home(Ui *ui);
bool is_at_home(const Ui *ui);
/* Opens a dialog in place of any that is open, and pauses playing. NULL opens none. A screen that
   is returned to has its focus back. */
void open_dialog(Ui *ui, const Screen *dialog);
Action close_dialog;
void run_deferred(Ui *ui, Deferred deferred);
/* For an action that needs the mode's unfinished typing applied first. If true, the caller should
   return: `action` is run once the typing is applied, unless that fails. False if there is no such
   typing. */
bool commits_first(Ui *ui, Action *action, int64_t argument);
/* The field of the screen on top; may be NULL. */
Field *field_on_top(Ui *ui);
void type_into_field(Ui *ui, const char *text);
Action paste_into_field;
/* The clipboard's text, which the caller frees. NULL if the host cannot give it at once. */
char *clipboard_text(const Ui *ui);

/* Lays the picture out and draws it again, if anything has changed. */
void ui_refresh(Ui *ui);
/* The theme that the screen is drawn in. An export has the workspace's. */
const Theme *screen_theme(const Ui *ui);
void set_full_screen(Ui *ui, bool full);
/* Whether the screen is small, so that things stack and are large enough for a finger. */
bool is_compact(const Ui *ui);
/* Whether the screen is small, and too narrow for a panel beside the tree. */
bool is_upright(const Ui *ui);
bool is_presenting(const Ui *ui);
/* Whether the viewer shows a ghost, an open leaf or a what-if, which Escape will close. */
bool has_open_question(const Ui *ui);
/* Whether the view is one with the story beside the tree. */
bool has_panel(const Ui *ui);
/* False in practice, where the search's results would give the answers away. */
bool may_show_answers(const Ui *ui);
/* True while presenting, except on a small or touch screen, which has no keys or pointer to bring
   the bars back. */
bool hides_bars(const Ui *ui);

Box toolbar_row(const Ui *ui);
/* The room in a bar for its buttons, on a small screen. */
Box small_bar_row(Box bar);
/* On a small screen a notice would cover something that is needed, so it has a strip of its own
   under the toolbar. That has no height otherwise. */
Box notice_strip(const Ui *ui);
/* The strip under that which says that the scene has changed; it has no height otherwise. */
Box scene_banner_box(const Ui *ui);
/* Whether the mode is all there is: no toolbar, and no other screen's keys. */
bool is_sealed(const Ui *ui);
/* Whether the screen has a toolbar, or the bar of presenting in its place. */
bool has_top_bar(const Ui *ui);
/* The room under the bar and the strips. */
Box mode_area(const Ui *ui);
Box begin_dialog(const Ui *ui, const char *title, double width, double height);
/* Where a docked dialog stands, and the room in it. */
Box docked_box(const Ui *ui);
Box begin_docked_dialog(const Ui *ui, const char *title);
void place_menu(const Ui *ui, const Control *items, size_t count);
/* Paints the bar under a mode, and returns the room for its buttons. */
Box begin_action_bar(const Ui *ui, Box bar);
/* That bar's height. `lines` is how many lines its buttons take on an upright screen. */
double action_bar_height(const Ui *ui, int lines);
/* Paints a panel's background, and returns the room in it. It may scroll, so end_scroll must
   follow. */
Box begin_panel(const Ui *ui, Box panel);
/* Draws the error about the user's last input or, if there is none, the text `otherwise`. */
void draw_complaint(const Ui *ui, Box box, const char *otherwise);

/* Hands long work to the host, and returns its data: `size` zeroed bytes, for the caller to fill.
 */
void *submit_job(Ui *ui, JobWork *work, JobEnd *end, size_t size);
/* Reports an error. tell_failure shows it in the dialog that started the job, or else as a
   notice. */
typedef void Failure(Ui *ui, const Error *error);
Failure tell_failure;
/* For the end of a job that wrote a file: reports the failure, or says that the file was saved. */
void tell_if_saved(Ui *ui, const char *path, const Error *failure);
/* Makes the change in a job, and frees it. Once the workspace has adopted it, `then` is run. */
void submit_change(Ui *ui, Change *change, Deferred then, Failure *failure);
/* Searches the same document again; a failure is a notice. `then` may be NULL. */
void submit_search(Ui *ui, const Options *options, Action *then);

/* Searches from a new root: undoes `back` moves, and then plays the last `depth` moves that lead to
   `state`. */
void move_root(Ui *ui, size_t back, const State *state, size_t depth);

#endif
