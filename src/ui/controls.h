/* What the screens are made of. A screen is a function that draws itself and lists its controls,
   anew after every change; input is matched against the latest list. */
#ifndef PLYSCOPE_UI_CONTROLS_H
#define PLYSCOPE_UI_CONTROLS_H

#include "plyscope/text/language.h"
#include "plyscope/ui/ui.h"
#include "plyscope/view/frame_view.h"
#include "plyscope/view/parts.h"

typedef void Action(Ui *ui, int64_t argument);
typedef void Drag(Ui *ui, Box box, Point at, bool begins);
typedef void Screen(Ui *ui);

typedef enum {
    STYLE_BUTTON,
    STYLE_PRIMARY,
    STYLE_MENU,
    STYLE_ITEM,
    STYLE_CAPTION,
    STYLE_SPRING, /* takes up a row's spare width */
    STYLE_SLIDER,
    STYLE_AREA, /* drawn by its owner */
} Style;

typedef struct {
    const char *id;
    int64_t argument;
    const char *label, *tip;
    const char *keys; /* separated by spaces; the first is shown in the tooltip */
    Action *action;
    Drag *drag;
    Style style;
    bool disabled, selected, hidden;
    bool skips_focus, is_field;
    bool quiet;          /* not outlined under the pointer */
    double width, level; /* a least width; a slider's position */
} Control;

/* Labels do not outlive the drawing; tips and ids must. */
typedef struct {
    Control control;
    Box box;
} PlacedControl;

typedef struct {
    const char *id;
    int64_t argument;
} ControlName;

enum { BUTTON_HEIGHT = 38, ROW_GAP = 8 };

#define CAPTION(text)                                                                              \
    { .label = (text), .style = STYLE_CAPTION }
#define SPRING                                                                                     \
    { .style = STYLE_SPRING }

void place_control(Ui *ui, Box box, Control control);

/* Left to right; all shrink alike if the row is too narrow. */
void place_row(Ui *ui, Box row, const Control *controls, size_t count);
#define ROW(ui, box, ...)                                                                          \
    place_row(ui, box, (const Control[]){__VA_ARGS__},                                             \
              sizeof((const Control[]){__VA_ARGS__}) / sizeof(Control))

/* Keys for an action whose button is in a menu. */
void add_shortcut(Ui *ui, const char *keys, Action *action, int64_t argument);

bool is_pointed_at(const Ui *ui, const Control *control);

bool is_named(ControlName name, const Control *control);

/* A button for each label, of which one is selected. */
void place_choice(Ui *ui, Box row, Control control, const char *const *labels, int selected);

/* Each takes the next row of buttons off the top. */
Box next_row(Box *box);
Box captioned_row(Ui *ui, Box *box, const char *caption);

/* Each covers the screen below, closes on Escape, and returns the room inside. */
Box begin_dialog(Ui *ui, const char *title, double width, double height);
void place_menu(Ui *ui, const Control *items, size_t count);

void open_dialog(Ui *ui, Screen *dialog);
void open_menu(Ui *ui, Screen *menu);
void close_dialog(Ui *ui, int64_t unused);

/* A line of text being typed. At first all of it is selected, so typing replaces it. */
typedef struct {
    char text[2048];
    size_t caret;
    bool selected;
    bool yields_keys; /* until typed in, it leaves the arrows and Delete to the screen */
} Field;

void field_set(Field *field, const char *text);

/* It takes the typing, unless a button has the focus. */
void place_field(Ui *ui, Box box, const char *id, Field *field);

/* The same for a dialog that has no room for a keypad: a button beside it raises one. */
void place_name_field(Ui *ui, Box box, const char *id, Field *field);

/* Rows of buttons that type into the field last placed. */
void place_keypad(Ui *ui, Box *box, bool with_letters);
void paste_into_field(Ui *ui, int64_t unused);
bool field_key(Field *field, const char *key);
void field_type(Field *field, const char *text);

/* What is wrong with what was typed, or else the other text. */
void draw_complaint(Ui *ui, Box box, const char *otherwise);

/* Asks for one line; `accept` reads it and either closes the dialog or sets the error. */
typedef bool Accept(Ui *ui, const char *text, Error *error);
void ask(Ui *ui, const char *title, const char *explanation, const char *text, Accept *accept);

/* The same, with letters on its keypad from the start. */
void ask_for_words(Ui *ui, const char *title, const char *explanation, const char *text,
                   Accept *accept);

/* Cancel, an optional other choice, and the usual choice. */
typedef struct {
    const char *title;
    Sentence text;
    const char *yes, *no;
    Action *on_yes, *on_no;
    Screen *returns_to;
} Confirmation;

void confirm(Ui *ui, Confirmation confirmation);

/* Saving confirms before replacing a file; picking only names a place, for the dialog below. */
typedef enum { TO_OPEN, TO_SAVE, TO_PICK } ChooserPurpose;
void choose_file(Ui *ui, const char *title, ChooserPurpose purpose, const char *name,
                 Accept *accept);

/* A typed name, relative to the folder last seen in the chooser. */
Path chosen_path(const Ui *ui, const char *typed);

#endif
