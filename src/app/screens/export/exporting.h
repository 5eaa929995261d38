/* What the Export dialog and its pages share. */
#ifndef PLYSCOPE_APP_SCREENS_EXPORT_EXPORTING_H
#define PLYSCOPE_APP_SCREENS_EXPORT_EXPORTING_H

#include "plyscope/app/shell/dialogs.h"
#include "plyscope/teaching/homework/homework.h"

enum { USUAL_SHEET_COUNT = 30 };
typedef enum { EXPORT_FRAMES, EXPORT_WORKSHEET, EXPORT_PAGE, EXPORT_PICTURE } ExportKind;
typedef enum {
    THIS_FRAME,
    THIS_NODE,
    THE_CUTOFFS,
    ALL_FRAMES,
    TYPED_FRAMES,
    KEY_FRAMES
} FrameChoice;
/* The argument of an export action. CONFIRMED is 0 because a Confirmation passes 0 to its
   action. */
enum { CONFIRMED, UNCONFIRMED };
typedef enum {
    CHOICE_WHICH,
    CHOICE_FORMAT,
    CHOICE_VIEW,
    CHOICE_SIZE,
    CHOICE_DELAY,
    CHOICE_MOTION,
    CHOICE_PAPER,
    CHOICE_TASK,
    CHOICE_FORM,
    CHOICE_KEY,
    CHOICE_BOXES,
    CHOICE_CONTENT,
    CHOICE_START,
    CHOICE_COUNT
} ExportChoice;

/* The choices of CHOICE_FORM. */
enum { FORM_SHEETS, FORM_PRACTICE_PAGE, FORM_GRADED_PAGE };

typedef struct {
    ExportKind kind;
    int choices[CHOICE_COUNT];
    Phrase frames, suggested;
    Phrase homework_title;
    Field place;
    uint64_t sheet_count; /* 0 for the tree that is shown */
    uint64_t sheet_seed;
    Texts names;
    Roster roster, asked_about; /* the source of `names`; and the file being asked about */
    bool shows_more;
    int part_asked;
    ViewKind view_followed;
} Exporting;

extern const Screen EXPORT_SCREEN;
#define OWN(ui) STATE_OF(ui, Exporting, EXPORT_SCREEN)

/* Each page has a function that places its choices, and an action that exports. Unless CONFIRMED,
   the action first asks before replacing a file or writing very many pictures. */
void place_frame_choices(const Ui *ui, Box *box);
void place_sheet_choices(const Ui *ui, Box *box);
void place_page_choices(const Ui *ui, Box *box);
Action export_frames, export_sheets, export_web_page;

extern const ScreenCommand SHEET_COMMANDS[], ROSTER_COMMANDS[];

/* Places one row of choices. If `labels` is NULL, the option's own labels are used. `choose` is
   choose_export, or calls it. */
void place_export_choice(const Ui *ui, Box *box, ExportChoice choice, const char *const *labels,
                         Action *choose);
Action choose_export;
/* Whenever the screen has changed to another view, makes that the exported view. */
void follow_screen(Ui *ui);
/* The editor shows the search's last frame, wherever the viewer was. */
FrameNumber frame_on_screen(const Ui *ui);
void suggest_place(Ui *ui);
/* What a web page holds. */
enum { THE_LESSON, THIS_SEARCH };
/* Sets that, and where the page opens: a whole lesson at its start, a search at this frame. */
void suggest_content(Ui *ui);
UiTest holds_lesson;
void ask_to_go_on(Ui *ui, const Sentence *doubt, bool replaces, Action *action);
/* If the file exists, asks whether to replace it and returns true. */
bool asks_before_replacing(Ui *ui, const Path *path, Action *action);
/* Closes the dialog, or returns to it with the failure. */
void finish_export(Ui *ui, const char *place, const Error *failure);

/* The worksheet's row for the students' names. */
void place_roster(const Ui *ui, Box *box);
UiTest prints_names;
bool take_roster(Ui *ui, const char *path);

#endif
