/* The workspace holds all that the user is doing: the search, the place in it, the view, the
   lesson, edits, answers and the game in play. It has no screen and no clock. saved_form.h saves
   it. */
#ifndef PLYSCOPE_APP_WORKSPACE_H
#define PLYSCOPE_APP_WORKSPACE_H

#include "plyscope/app/answers.h"
#include "plyscope/app/host.h"
#include "plyscope/app/match.h"
#include "plyscope/base/messages/catalogue.h"
#include "plyscope/engine/trace/navigate.h"
#include "plyscope/engine/trace/visit.h"
#include "plyscope/formats/source.h"
#include "plyscope/graphics/theme.h"
#include "plyscope/study/study.h"
#include "plyscope/teaching/course/course.h"
#include "plyscope/teaching/exercises/exercises.h"
#include "plyscope/teaching/lessons/lesson.h"
#include "plyscope/view/inquiry.h"
#include "plyscope/view/map.h"

#define FASTEST_FRAME 0.001
#define SLOWEST_FRAME 2.0

typedef struct {
    ThemeName theme;
    bool follows_system; /* no theme has been chosen */
    double text_size;
    double frame_seconds;
    bool letters;
    bool has_no_letter_keys;
    bool is_still; /* nothing moves between frames */
    int language;  /* a Language, or -1 to follow the environment */
    int encoding;  /* the index of the common encoding that was last chosen, or -1 */
} Preferences;

#define DEFAULT_PREFERENCES                                                                        \
    ((Preferences){.follows_system = true,                                                         \
                   .text_size = 1,                                                                 \
                   .frame_seconds = 0.7,                                                           \
                   .language = -1,                                                                 \
                   .encoding = -1})

Preferences preferences_load(const SettingsStore *settings);

typedef struct {
    Sentence text;
    bool is_error;
    double until;
    bool offers_other; /* offers to read the document another way: see Document.other */
} Notice;

typedef ARRAY(Definition *) Definitions;

/* A file that is read again when it changes. */
typedef struct {
    Path path;      /* empty if there is no file */
    uint64_t stamp; /* of the version that was read; 0 if the file cannot be watched */
    uint64_t told;  /* of a later version, which the user knows was not read */
} WatchedFile;

/* Where the study came from, and the history of its edits. */
typedef struct {
    WatchedFile file;
    Options asked; /* the options that the file was opened with */
    Texts texts;   /* owns the texts that `asked` points to */
    bool own_file, title_is_given;
    bool has_courses_method; /* it is a built-in scene, and the user has changed no option */
    bool is_example;         /* its title and caption were written about one search */
    size_t example;          /* which of its game's examples it is, from 1; or 0 */
    Definition *saved;       /* the tree as opened or last saved */
    Definitions undo, redo;
    GameRecord record;
    const char *text;       /* the text that was read, if there is no file */
    bool can_be_read_again; /* from the file or from `text` */
    OtherReading other;
} Document;

/* The lesson that is open. */
typedef struct {
    Lesson *lesson; /* may be NULL */
    size_t scene;   /* the scene that is shown, or was last shown */
    bool is_shown, unsaved;
    const BuiltIn *built_in; /* NULL for any other lesson, and once it is edited */
    bool is_linked;          /* it came from a link, and has not been edited */
    uint64_t scene_identity; /* the search_identity that the scene asks for */
    bool is_altered;         /* the search that is shown is another one */
    uint64_t lineage;        /* the same in all its versions, from when it was opened or begun */
    bool came_back; /* the user stepped back into this scene's practice; cleared by that screen */
    WatchedFile file, scene_file; /* the lesson's own, and the one that the scene names */
    Phrase encoding;              /* chosen for the file; may be empty */
} OpenLesson;

/* How the user looks at the tree or the map. */
typedef struct {
    Camera camera;
    MapRange map_range;
    size_t playout_back;  /* how many moves before its end an MCTS playout is shown */
    bool shows_all_steps; /* a small screen's bar has all of its buttons */
    bool is_restored;     /* the camera is as it was saved, and stays there until the next step */
} Viewpoint;

typedef enum { PLAIN_POINTER, HIGHLIGHT, PEN } PointerTool;

/* `at` is in fractions of the screen's width and height, so that marks survive a change of size. */
typedef struct {
    Point at;
    bool begins;
} PenPoint;

/* What a presenter has put over the screen. */
typedef struct {
    PointerTool tool;
    bool is_blank;
    ARRAY(PenPoint) marks;
} Overlay;

/* The editor's selected node, and what is typed for it. */
typedef struct {
    uint32_t node;
    bool is_current; /* the selection was made in the tree that is shown */
    Field field;
} Selection;

/* An option that has another value for a trial, such as the search behind the engine's move. The
   user's own value comes back for the next task. */
typedef struct {
    const Option *option;
    double number;
    Sentence text;
} OwnValue;

/* The copy of the workspace that outlasts a crash, while there is unsaved work. */
typedef struct {
    Autosave *copy; /* may be NULL */
    uint64_t hash;  /* of the text that was last written */
    uint64_t edition;
    double due;
    bool is_behind; /* something may have changed since it was written */
} Autosaving;

/* The place that the user left when the search was changed. The new search may not have it, but a
   later one may. */
typedef struct {
    Bookmark bookmark;
    FrameNumber landing; /* where it led; it is good only while that frame is shown */
    bool is_set;
} FormerPlace;

/* How far a student has come on the ladder of exercises. It is kept on the device. */
typedef struct {
    size_t level;
    uint64_t exercise;  /* the search_identity of the latest one */
    size_t shown_level; /* of that one, which may have raised `level` */
    bool counts;        /* it has had no try, and its answers have not been shown */
} Ladder;

/* The indices of Workspace.parts. */
enum { PARTS_IN_PANEL, PARTS_WHILE_PRESENTING };

typedef struct {
    /* The search, and where it came from. */
    Study *study;
    ARRAY(OwnValue) own_values;
    Document document;
    OpenLesson open_lesson;
    struct {
        Phrase shape;
        uint64_t seed;
    } random_tree; /* the settings of the latest random tree */

    /* The place. */
    FrameNumber frame, first_step;
    Frames steps;      /* the frames that `staging` lists as the only steps; may be empty */
    bool leaves_steps; /* the user has set that list aside */
    Frames jumps;      /* the frame at which each jump began, for workspace_go_back */
    FormerPlace former_place;
    ChosenNodes nodes; /* `staging` has their names */

    /* The view. */
    Staging staging;    /* how the study is shown; the document owns its texts */
    ViewOptions chosen; /* the user's choices, used wherever a scene does not say */
    unsigned parts[2];  /* the user's choice of parts to show beside the tree */
    Viewpoint viewpoint;
    bool presenting;
    bool reading; /* see workspace_is_read */
    Overlay overlay;
    const char *banner; /* shown above the tree, until the search is changed */
    bool offers_lesson; /* nothing has been opened yet */

    /* What the user has done in each activity. */
    Selection selection;
    Answers answers; /* for the study that is shown */
    AnswerBook book; /* for the others */
    GameInPlay play;
    struct OwnHomework *homework; /* NULL unless graded homework is being done */
    Activity way_back; /* an exam or a game that waits for the user; else ACTIVITY_VIEWING */

    /* The rest is not in the saved form. */
    const Host *host;
    Preferences preferences, remembered;
    Ladder ladder;
    Language language; /* of the texts that were translated when they were made */
    Path folder;       /* last seen in the file chooser; empty at first */
    double now;        /* seconds */
    Notice notice;
    bool playing;
    double played_until;
    double next_file_check;
    Autosaving autosaving;
    /* These count the studies that have been shown; those that Back should return to; and all
       changes to the study or the lesson. */
    uint64_t studies_shown, places_shown, edition;
} Workspace;

/* The workspace has no study until it adopts a change. */
Workspace workspace_new(const Host *host, Preferences preferences, ViewOptions chosen, double now);
/* Shows the study, and takes ownership of it. Other code should go through change.h. */
void workspace_show(Workspace *workspace, Study *study);
/* The options of the search shown, without the values that only a trial gave them. */
Options workspace_own_options(const Workspace *workspace);
/* The study with those options, as a model for another search. It borrows all that it holds. */
Study workspace_model(const Workspace *workspace);
/* Keeps the user's own values when `next` is about to be shown as a trial. If it is no trial, the
   values that it changes become the user's own. */
void workspace_note_options(Workspace *workspace, const Study *next, bool is_trial);
/* Whether a trial has moved an unknown or asked "what if?", and changed nothing else. */
bool workspace_only_tries_leaves(const Workspace *workspace);
/* The present options, adjusted to suit another algorithm. */
Options workspace_options_for_algorithm(const Workspace *workspace, const Algorithm *algorithm);

/* A request for an exercise with the conventions of the search shown. Its shape is not yet set. */
Exercise workspace_exercise(const Workspace *workspace, Task task);

bool workspace_has_unsaved_edits(const Workspace *workspace);
/* Saves the preferences if they have changed. */
void workspace_remember_preferences(Workspace *workspace);

void workspace_notify(Workspace *workspace, const char *text);
/* Says which file was written. In a browser that is the download, whatever `path` is. */
void workspace_notify_saved(Workspace *workspace, const char *path);
/* False if the file that was last written is a download that the browser may have blocked. */
bool workspace_is_sure_of_saving(const Workspace *workspace);
void workspace_report(Workspace *workspace, const Error *error);

/* Lets time pass. True if anything changed. */
bool workspace_tick(Workspace *workspace, double now);

/* When workspace_tick next has something to do; infinity if never. */
double workspace_next_tick(const Workspace *workspace);

/* These four give what the screen shows, from the user's choices and the scene's. */
ViewOptions workspace_view_options(const Workspace *workspace);
ThemeName workspace_theme(const Workspace *workspace);
bool workspace_shows_letters(const Workspace *workspace);
bool workspace_shows_whole(const Workspace *workspace);
/* Stops showing a lesson's scene: drops its title, caption and staging, but keeps the search. */
void workspace_leave_scene(Workspace *workspace);

/* The inquiry at the frame that is shown; or NULL. */
const Inquiry *workspace_inquiry(const Workspace *workspace);
/* Takes ownership of the inquiry. NULL closes the one that is open. */
void workspace_set_inquiry(Workspace *workspace, Inquiry *inquiry);
/* Whether the pin and the ghost are those that the staging names. */
bool workspace_has_nodes_of(const Workspace *workspace, const Staging *staging);
/* Pins a node, or with NULL none. */
void workspace_pin(Workspace *workspace, const MoveLine *path);

void workspace_step(Workspace *workspace, Step step);
/* The frame that one step forward or back leads to, in key steps if those are chosen. At either end
   it is the current frame. */
FrameNumber workspace_next_step(const Workspace *workspace, bool onwards);
/* The frame that any kind of step leads to. */
FrameNumber workspace_frame_after(const Workspace *workspace, Step step);
/* Whether only the frames in `steps` are stepped through. */
bool workspace_has_listed_steps(const Workspace *workspace);
FrameNumber workspace_last_step(const Workspace *workspace);

/* Both go to a frame. workspace_go_back undoes a jump. A slide, such as a drag along the timeline,
   only continues the last jump. */
void workspace_jump(Workspace *workspace, FrameNumber frame);
void workspace_slide(Workspace *workspace, FrameNumber frame);
void workspace_go_back(Workspace *workspace);

void workspace_toggle_playing(Workspace *workspace);
void workspace_set_speed(Workspace *workspace, double frame_seconds);

#endif
