/* The lines of the help, which are made from the command tables. */
#ifndef PLYSCOPE_APP_SHELL_HELP_H
#define PLYSCOPE_APP_SHELL_HELP_H

#include "plyscope/app/shell/commands.h"

/* The help lines that every mode has. Commands of several screens may share a line, if a browser
   keeps the keys of all of them or of none. */
extern const char HELP_BLANK[], HELP_POINTERS[], HELP_ERASE[], HELP_WHILE_PRESENTING[],
    HELP_STOP_PRESENTING[];
extern const char HELP_MENUS[], HELP_POSITIONS[], HELP_ACTIVITIES[], HELP_OUTPUT[], HELP_ZOOM[],
    HELP_LOOKS[];
extern const char HELP_GAME_MENUS[], HELP_OPEN[], HELP_TOOLS[], HELP_PAN[], HELP_PRESENT[],
    HELP_LESSON[];

/* The `help` of a command that the help leaves out, such as a second key for the same action. */
extern const char NOT_IN_HELP[];

/* Tab and Enter belong to no table, since they act on whichever control has the focus. */
#define FOCUS_KEYS "Tab Return"

typedef struct {
    Phrase keys;         /* as in the command tables; empty if none can be pressed */
    const char *meaning; /* in English */
} HelpLine;
typedef ARRAY(HelpLine) HelpLines;

/* The help lines of the mode that is shown, and the lines common to all modes. The caller releases
   the result. */
HelpLines mode_help(const Ui *ui);
HelpLines common_help(const Ui *ui);

#endif
