/* Commands: what a key or a button does. Each screen has a table of them, from which come its
   keys, its buttons and menu items, its help, and the names that a screen reader speaks. */
#ifndef PLYSCOPE_APP_SHELL_COMMANDS_H
#define PLYSCOPE_APP_SHELL_COMMANDS_H

#include "plyscope/app/shell/ui.h"

/* Where a command's keys work. If the mode uses the same key, a command "under" the mode loses to
   it, and a command "over" the mode wins. Neither kind works from behind an open dialog. */
typedef enum {
    SCOPE_SCREEN,     /* only while the command's own screen is on top */
    SCOPE_TOOLBAR,    /* under any mode; it is also the screen's toolbar button */
    SCOPE_SHORTCUT,   /* under any mode, with no button */
    SCOPE_EVERYWHERE, /* under any mode, and as an item in its own screen's menu */
    SCOPE_OVERLAY,    /* over any mode, as the keys for presenting are */
} CommandScope;

typedef bool UiTest(const Ui *ui);

/* One row of a command table. Mark its texts with MESSAGE; they are translated when shown. For
   example: {"again", 0, "Home", MESSAGE("Start again"), .action = start_again}. */
typedef struct {
    const char *id;          /* names the command to button_for, hosts and tests */
    int64_t argument;        /* passed to the action; tells apart rows with the same id */
    const char *keys;        /* such as "Ctrl+Y Ctrl+Shift+Z"; tips and menus show the first */
    const char *label, *tip; /* the button's text, and its tooltip */
    const char *name;        /* what a screen reader says, if the label is not enough */

    /* What the command does. Set one of these three. */
    Action *action;      /* called with the Ui and `argument` */
    Reflex *reflex;      /* for a command that changes only the focus or the field */
    const Screen *opens; /* a dialog or menu to open */

    /* Optional tests. A command that is not available has no button, and other commands get its
       keys. One that is not enabled has a grey button, and its keys do nothing. One that is
       selected is highlighted or ticked. */
    UiTest *available, *enabled, *selected;
    /* Optional. Changes the control after those tests, for a label that varies or a state that
       depends on the argument. */
    void (*adjust)(const Ui *ui, Control *control);

    /* Its line in the F1 help; NULL for none. Commands with the same text share a line. */
    const char *help;
    /* The keys that the line lists, up to three; NULL for just the first of `keys`. */
    const char *help_keys;
    /* From 0 to 3: in a shared line, keys with a lower number come first. Ties go in table
       order. */
    int help_place;
    /* A second help line that also lists its key, shown while presenting. */
    const char *presenting_help;

    CommandScope scope;
    Style style;
    double width; /* the button's least width; 0 fits the label */
    /* These five are copied to the Control; widgets.h describes them. */
    bool urgent, skips_focus, is_tick, begins_group, turns_page;
} ScreenCommand;

#define END_OF_COMMANDS                                                                            \
    { 0 }

/* A further command table that a screen uses beside its own. A list of these ends with {0}. */
typedef struct {
    const ScreenCommand *commands;
    UiTest *applies;     /* whether the table's keys work at present; NULL for always */
    bool is_alternative; /* the help lists the table only while it applies */
} SharedCommands;

/* Makes the command's button or menu item, in its present state. */
Control command_control(const Ui *ui, const ScreenCommand *command);
/* The control for the first available row with that id (and argument); hidden if there is no such
   row. */
Control button_for(const Ui *ui, const ScreenCommand *table, const char *id);
Control button_with(const Ui *ui, const ScreenCommand *table, const char *id, int64_t argument);
/* The control for the screen's SCOPE_TOOLBAR command; hidden if it has none. */
Control toolbar_button(const Ui *ui, const Screen *screen);
/* Whether the screen's toolbar button goes in the Tools menu instead of on the toolbar. */
bool is_in_menu(const Ui *ui, const Screen *screen, const Control *button);
/* A `draw` function for a menu: lists the open dialog's own commands, and then its shared ones. */
void draw_command_menu(const Ui *ui);

/* Commands are searched for a key in this order, and the first available one gets it. */
typedef enum { LAYER_JOB, LAYER_OVERLAY, LAYER_SCREEN, LAYER_BEHIND } CommandLayer;

typedef struct {
    const ScreenCommand *command;
    CommandLayer layer;
} ActiveCommand;
typedef ARRAY(ActiveCommand) ActiveCommands;

/* The commands that keys can reach at present, in layer order, whether available or not. The caller
   releases the list. */
ActiveCommands active_commands(const Ui *ui);

/* Rows that several tables have. Pass the remaining fields: ARROW_COMMANDS(.action = walk). */
/* clang-format off */
#define ARROW_COMMANDS(...) \
    {"arrow", TO_LEFT, "Left", __VA_ARGS__}, {"arrow", TO_RIGHT, "Right", __VA_ARGS__}, \
    {"arrow", TO_PARENT, "Up", __VA_ARGS__}, {"arrow", TO_CHILD, "Down", __VA_ARGS__}
/* The keys 1 to 9, with the arguments 0 to 8. */
#define DIGIT_COMMANDS(id, ...) \
    {id, 0, "1", __VA_ARGS__}, {id, 1, "2", __VA_ARGS__}, {id, 2, "3", __VA_ARGS__}, \
    {id, 3, "4", __VA_ARGS__}, {id, 4, "5", __VA_ARGS__}, {id, 5, "6", __VA_ARGS__}, \
    {id, 6, "7", __VA_ARGS__}, {id, 7, "8", __VA_ARGS__}, {id, 8, "9", __VA_ARGS__}
/* The argument is the number of pages to turn. */
#define PAGE_COMMANDS(...) \
    {"page", -1, "PageUp WheelUp", "‹", .name = MESSAGE("Previous page"), __VA_ARGS__}, \
    {"page", 1, "PageDown WheelDown", "›", .name = MESSAGE("Next page"), __VA_ARGS__}
#define UNDO_COMMAND(keys, ...) \
    {"undo", UNDO, keys, MESSAGE("Undo"), .help = MESSAGE("undo, redo"), .help_keys = "Ctrl+Z", \
     __VA_ARGS__}
#define REDO_COMMAND(...) \
    {"undo", REDO, "Ctrl+Y Ctrl+Shift+Z", MESSAGE("Redo"), .help = MESSAGE("undo, redo"), \
     __VA_ARGS__}
#define CANCEL_COMMAND(...) {"cancel", 0, "Escape", MESSAGE("Cancel"), __VA_ARGS__}
#define LEAVE_COMMAND(...) \
    {"leave", 0, "Escape", MESSAGE("Leave"), MESSAGE("Back to stepping through the search"), \
     .help = MESSAGE("leave"), .width = LEAVE_BUTTON_WIDTH, __VA_ARGS__}
/* clang-format on */

enum { UNDO, REDO };
enum { LEAVE_BUTTON_WIDTH = 114 };

#endif
