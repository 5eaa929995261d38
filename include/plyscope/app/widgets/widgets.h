/* The buttons, fields, rows and dialogs that screens are made of. After every change a screen draws
   itself on a Page and lists its controls there. The pointer is matched against the latest list. */
#ifndef PLYSCOPE_APP_WIDGETS_WIDGETS_H
#define PLYSCOPE_APP_WIDGETS_WIDGETS_H

#include "plyscope/app/widgets/field.h"
#include "plyscope/app/widgets/keyboard.h"
#include "plyscope/base/messages/catalogue.h"
#include "plyscope/graphics/parts.h"

/* Opaque here: widgets only pass the Ui on to actions. */
typedef struct Ui Ui;
typedef void Action(Ui *ui, int64_t argument);
typedef void Drag(Ui *ui, Box box, Point at, bool begins);

/* A Reflex is an action that needs only the widgets, such as moving the focus. `field` is the text
   field of the screen on top. */
typedef struct Page Page;
typedef struct Widgets Widgets;
typedef void Reflex(Widgets *widgets, const Page *page, Field *field, int64_t argument);

typedef enum {
    STYLE_BUTTON,
    STYLE_PRIMARY,
    STYLE_OUTLINED, /* a button on a tinted card */
    STYLE_MENU,
    STYLE_ITEM,
    STYLE_CAPTION,
    STYLE_SPRING, /* takes up a row's spare width */
    STYLE_SLIDER,
    STYLE_AREA, /* drawn by its owner */
} Style;

/* Where a node stands in its tree. The numbers count from 1; `level` is 0 for any other control. */
typedef struct {
    uint32_t level, place, siblings;
    bool has_children;
} TreePlace;

typedef struct {
    const char *id;
    int64_t argument;
    const char *label, *tip;
    const char *name; /* for a screen reader, where the label does not say it */
    /* Says what a node or a slider shows. That takes work, so it waits for a screen reader to ask.
     */
    Sentence (*describe)(const Ui *ui, int64_t argument);
    const char *keys; /* of the command that it was made from, for its tooltip or its menu */
    Action *action;
    Drag *drag;
    Action *on_arrow; /* takes the arrow keys while the control has the focus, as a Direction */
    Reflex *reflex;
    const struct Screen *opens; /* a dialog or menu, in place of an action */
    Style style;
    bool disabled, selected, hidden;
    bool skips_focus, is_field; /* Tab passes over it; it is a text field */
    bool is_tick;               /* a menu item ticked when selected, as several may be selected */
    bool begins_group;          /* a menu has a line above it */
    bool urgent;         /* its keys come before the field, the focused control and a notice */
    bool turns_page;     /* another button may take its place, so a double tap counts once */
    bool is_padded;      /* enlarged for a finger; where such controls overlap, the nearest wins */
    bool quiet;          /* not outlined under the pointer */
    double width, level; /* a least width; a slider's position, from 0 to 1 */
    TreePlace in_tree;
} Control;

static inline bool does_something(const Control *control) {
    return control->action || control->reflex || control->opens;
}

/* Labels and names do not outlive the drawing; tips and ids must. */
typedef struct {
    Control control;
    Box box;
    size_t name; /* an offset into the page's `names`; 0 for none */
} PlacedControl;

typedef ARRAY(Control) Controls;

typedef struct {
    const char *id;
    int64_t argument;
} ControlName;

/* What the pointer and the keyboard are doing. Only input changes it. */
struct Widgets {
    Point pointer, pressed_at;
    double pointed_since;
    Point turned_at;     /* where a tap last used a control that `turns_page` */
    double turned_until; /* a second tap there before this time is ignored */
    ControlName pointed, focused;
    PlacedControl pressed;
    bool dragging, scrolling, by_keyboard, by_touch, keypad_shifted;
    Box menu_anchor;
    Error complaint;    /* the error about the user's last input */
    Phrase composition; /* an input method's unfinished text, shown at the caret */
};

/* A place in the page's display list and in its list of controls. */
typedef struct {
    size_t items, controls;
} PageMark;

typedef enum { SCROLL_PANEL, SCROLL_DIALOG, SCROLL_OWNERS } ScrollOwner;

/* The part of the top layer that scrolls. */
typedef struct {
    Box view;
    ScrollOwner owner;
    PageMark since; /* where the scrolling content begins */
    bool is_open;
    bool shrinks; /* the view and the background at `ground` shrink to fit the content */
    PageMark ground;
    double range; /* how far the content can scroll */
} Scroll;

/* What is on top, and takes all the input. */
typedef enum { TOP_MODE, TOP_DIALOG, TOP_MENU } TopKind;

/* The result of drawing: the display list and the controls. */
struct Page {
    Canvas canvas;
    ARRAY(PlacedControl) controls;
    Buffer names;
    const Widgets *widgets;
    Keyboard keyboard;
    TopKind top;
    Phrase top_title;
    Scroll scroll;
    /* The scroll offsets: the only results that last from one drawing to the next. */
    double scrolled[SCROLL_OWNERS];
    Phrase group; /* the caption of the row being placed */
    double indent;
    bool is_captioned;
    size_t first_stop;    /* the index of the control at which Tab starts */
    bool typing;          /* a field takes the keys, as no button has the focus */
    Box caret;            /* in that field, at the start of any composition */
    bool follows_pointer; /* the page is drawn again at every move of the pointer */
    bool is_blank;        /* no notice, tip or focus ring is drawn over the page */
    bool plain;           /* no pointer, focus or notice: for a screenshot */
    Box bottom_bar;       /* the bar of buttons under the mode; it has no height if there is none */
    Point grid_centre;    /* where the arrow keys enter a board */
};

typedef enum { TO_LEFT, TO_RIGHT, TO_PARENT, TO_CHILD, TO_NEXT } Direction;
enum { ARROW_COUNT = TO_CHILD + 1 };
/* A unit vector on the screen, for one of the four arrow directions. */
Point direction_step(Direction direction);

static inline bool raises_slider(Direction direction) {
    return direction == TO_RIGHT || direction == TO_PARENT;
}

/* SCROLL_MARGIN is the room on each side of a scrolling view. */
enum { SCROLL_MARGIN = 8, SLIDER_KNOB_RADIUS = 9 };
double button_height(const Page *page);

#define CAPTION(text)                                                                              \
    { .label = (text), .style = STYLE_CAPTION }
#define SPRING                                                                                     \
    { .style = STYLE_SPRING }

void place_control(Page *page, Box box, Control control);
/* Cuts `width` off the box's right for the control, and then a gap. */
void place_at_right(Page *page, Box *box, double width, double gap, Control control);

/* Places controls from left to right. If the row is too narrow they all shrink; but on a small
   screen they first wrap into as many lines as the row's height allows. */
void place_row(Page *page, Box row, const Control *controls, size_t count);
double row_height(const Page *page, double width, const Control *controls, size_t count);
/* Each cuts the lines that its controls need from the box: flow_row from the top, foot_row from the
   bottom. `height` applies only on a large screen. */
void flow_row(Page *page, Box *box, const Control *controls, size_t count);
void foot_row(Page *page, Box *box, double height, const Control *controls, size_t count);
#define CONTROLS(...)                                                                              \
    (const Control[]){__VA_ARGS__}, sizeof((const Control[]){__VA_ARGS__}) / sizeof(Control)
#define ROW(page, box, ...) place_row(page, box, CONTROLS(__VA_ARGS__))
#define FLOW(page, box, ...) flow_row(page, box, CONTROLS(__VA_ARGS__))
#define FOOT(page, box, height, ...) foot_row(page, box, height, CONTROLS(__VA_ARGS__))

/* The first of the keys that the user can press, as the keyboard labels it; may be empty. */
Phrase key_to_show(const Page *page, const char *keys);
const char *spoken_name(const Page *page, const PlacedControl *placed);

/* On a small screen, returns a very tall box to draw in, in place of `view`. What is cut from its
   top scrolls, and what is cut from its bottom stays put. A dialog or menu has called this
   already. */
Box begin_scroll(Page *page, Box view, ScrollOwner owner);
void end_scroll(Page *page);
/* If the top layer has more than it shows, gives Tab a stop there, so that the arrows can scroll.
 */
void place_scroll_stop(Page *page, Action *on_arrow);
bool scrolls_at(const Page *page, Point at);
/* False if nothing moved, as the view is at that end already. */
bool scroll_by(Page *page, double down);

PageMark mark_page(const Page *page);

bool is_pointed_at(const Page *page, const Control *control);

bool is_named(ControlName name, const Control *control);

/* A button for each label, of which one is selected. */
void flow_choice(Page *page, Box *box, Control control, const char *const *labels, int selected);

/* Cuts one row of button height off the box's top. */
Box next_row(Page *page, Box *box);
/* Captions the next row: in `width` at its left, or above it if the row would be too narrow. */
void place_caption(Page *page, Box *box, const char *caption, double width);
/* Draws a paragraph at the box's top, and cuts its room off. */
void place_note(Page *page, Box *box, const char *text);

const PlacedControl *find_control(const Page *page, ControlName name);

/* Each covers all that is on the page so far. A click outside does what `close` does. */
Box place_dialog(Page *page, const char *title, double width, double height, Control close);
/* A dialog in that box, beside which the page stays bright. */
Box place_docked_dialog(Page *page, const char *title, Box box, Control close);
void place_menu_items(Page *page, const char *title, const Control *items, size_t count,
                      Action *close);
/* Dims the page and draws a box over it. The controls placed so far are dropped. */
void place_layer(Page *page, Box box, double dimming);
double bubble_height(const Canvas *canvas, double widest, Type type, const char *text);
/* A box of text, as near to `at` (the middle of its top or bottom) as the page allows. */
Box draw_bubble(Canvas *canvas, Point at, bool upwards, double widest, Color ground, Type type,
                const char *text);

/* Draws the text field. It takes the typing unless a button has the focus. A screen has at most one
   field. `name` tells a screen reader what to type. */
void place_field(Page *page, Box box, const char *id, const char *name, const Field *typed);
/* Places rows of buttons that type into the field. */
void place_keypad(Page *page, Box *box, bool with_letters);
/* The same with digits, ≤ and ≥. */
void place_bound_keypad(Page *page, Box *box, bool with_fractions);

/* With nothing focused, Tab goes to the next control placed after this. */
void begin_tab_order(Page *page);
bool takes_focus(const Control *control);
void focus_next(Widgets *widgets, const Page *page, bool backwards);
void focus_next_row(Widgets *widgets, const Page *page, bool upwards);
/* Focuses the selected control, or else the first. */
void focus_present_choice(Widgets *widgets, const Page *page);
/* Moves the focus between a board's "square" controls. The argument is a Direction. */
Reflex focus_next_square;
void draw_focus_ring(Page *page);

#endif
