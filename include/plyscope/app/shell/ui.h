/* What a host calls: input goes in, and a display list comes out. The host owns the loop. After the
   start, and after each event and tick, it runs any waiting job and shows the picture if that has
   changed. */
#ifndef PLYSCOPE_APP_SHELL_UI_H
#define PLYSCOPE_APP_SHELL_UI_H

#include "plyscope/app/change.h"
#include "plyscope/app/widgets/widgets.h"

typedef struct Screen Screen;

typedef struct {
    const Screen *const *screens; /* ends with NULL; the first is the home mode */
    Change *opening;              /* the first study, already made; the Ui frees it */
    Preferences preferences;
    ViewOptions chosen; /* also applied to whatever is opened later */
    bool offers_lesson;
    double now;               /* in seconds, on the clock that ui_tick will be given */
    bool awaits_link;         /* the host will open a link next, so recovery is not offered yet */
    const Error *refusal;     /* why the requested file could not be opened; may be NULL */
    const char *refused_path; /* that file, for asking the user how to read it */
} Launch;

typedef enum {
    INPUT_KEY, /* text: a name such as "Left", "Shift+C", "Ctrl+V" or "?" */
    INPUT_TEXT,
    INPUT_COMPOSE,   /* text: what an input method has so far; empty when it has finished */
    INPUT_DROP_FILE, /* text: the path of a file on each line */
    INPUT_DROP_TEXT,
    INPUT_POINT,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,  /* at.y: notches; amount: 1 if it may scroll but not zoom */
    INPUT_RESIZE, /* at: the size; amount: the pixels to a point, or 0 for 1 */
    INPUT_QUIT,
    INPUT_PASTE,
    INPUT_RETYPE,      /* text: the field's whole text; amount: the caret's byte offset */
    INPUT_PINCH,       /* at: between the fingers; amount: the growth, or 0 as it begins */
    INPUT_ABANDON,     /* the press is over, and was no click */
    INPUT_FOCUS,       /* focuses a control; text: its id; amount: its argument */
    INPUT_USE,         /* presses a control, named as for INPUT_FOCUS */
    INPUT_WINDOWED,    /* the system has ended the full screen */
    INPUT_FULL_SCREEN, /* the system now allows it, so presenting may have it back */
    INPUT_READ_SCENE,  /* the reader of an article has scrolled; amount: to which scene, from 0 */
    INPUT_STOP_READING,
    INPUT_NOTICE, /* text: a notice to show */
} InputKind;

typedef struct {
    InputKind kind;
    const char *text;
    Point at;       /* in pixels */
    bool is_repeat; /* of a key that is held down */
    double amount;
    bool is_touch;
} Input;

/* The host must outlive the Ui. */
Ui *ui_start(const Host *host, Launch launch);
/* Returns whether the input was used: false for a key, a typed character or a turn of the wheel
   that does nothing, and for a press from which a drag would do nothing. */
bool ui_event(Ui *ui, Input input);
void ui_tick(Ui *ui, double now);
void ui_stop(Ui *ui);

typedef struct {
    bool is_dark; /* followed unless the user chose a theme */
    bool is_calm; /* it asks for reduced motion */
    ForcedColors forced;
} SystemSettings;
void ui_follow_system(Ui *ui, SystemSettings system);

/* When ui_tick next has something to do; infinity if never. */
double ui_next_tick(const Ui *ui);
bool ui_has_quit(const Ui *ui);
/* Whether the picture differs from the one last taken. */
bool ui_has_changed(const Ui *ui);
const Canvas *ui_picture(Ui *ui);
/* A number that changes whenever the picture and its controls are made again. */
uint64_t ui_edition(Ui *ui);
/* Where the typing goes, in pixels. False if no field takes it: an input method must then be off,
   so that letters arrive as keys. */
bool ui_caret(Ui *ui, Box *caret);
/* The text field of the screen on top; may be NULL. */
const Field *ui_field(Ui *ui);
Phrase ui_title(const Ui *ui);
/* The picture's prose, a paragraph to a line, for reading aloud. */
const char *ui_story(Ui *ui);

/* Long work, which changes nothing on screen until ui_end_job. Events and pictures go on meanwhile,
   but input can only cancel the job. */
typedef struct Job Job;
/* The job that is waiting or running; NULL if there is none. */
Job *ui_job(Ui *ui);
void job_run(Job *job, Progress progress);
/* For the progress bar. `total` is 0 when unknown. */
void ui_report(Ui *ui, uint64_t done, uint64_t total);
bool job_is_wanted(const Job *job);
void ui_end_job(Ui *ui);

typedef enum {
    ROLE_BUTTON,
    ROLE_FIELD,
    ROLE_NODE,
    ROLE_SLIDER,
    ROLE_ITEM, /* of a menu */
    ROLE_TICKED_ITEM,
} ControlRole;

enum {
    TRAIT_DISABLED = 1,
    TRAIT_SELECTED = 2,
    TRAIT_OPENS = 4, /* a dialog or a menu */
    TRAIT_TAB_STOP = 8,
    TRAIT_FOCUSED = 16,
    TRAIT_OPENS_MENU = 32,
};

/* A control on the screen; the box is in pixels. The texts last until the next input. */
typedef struct {
    const char *id;
    int64_t argument;
    Box box;
    bool enabled;
    const char *name, *tip; /* each may be empty */
    ControlRole role;
    unsigned traits;
    TreePlace in_tree;
    double level; /* of a slider */
} ControlInfo;

/* Describes the control at `index`, among those that can be reached. False past the last. */
bool ui_control(Ui *ui, size_t index, ControlInfo *info);
/* What that control shows, if it is a node or a slider; otherwise empty. */
Sentence ui_control_state(Ui *ui, size_t index);
/* What those controls are in, and its title, which is empty for a mode. */
TopKind ui_top(Ui *ui, const char **title);
Workspace *ui_workspace(Ui *ui);

#endif
