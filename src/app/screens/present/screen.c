/* Presenting: an overlay on any mode, with a pen, a highlight, a blank screen and a bar of its
   own. */
#include "plyscope/app/shell/screen.h"
#include "plyscope/app/open_lesson.h"

enum { PEN_TIP_RADIUS = 5, HIGHLIGHT_RADIUS = 38 };
#define DOT_RADIUS 3.5
#define PEN_WIDTH 4.5
#define HIGHLIGHT_FILL 0xFFD21F55
#define HIGHLIGHT_RIM 0xE0A800FF
#define BLACK 0x000000FF

typedef struct {
    bool was_full_screen;
} Presenting;

extern const Screen PRESENT_SCREEN, LESSON_SCREEN, VIEW_MENU_SCREEN, ALGORITHMS_SCREEN,
    OPTIONS_SCREEN, TOOLS_SCREEN;
#define OWN(ui) STATE_OF(ui, Presenting, PRESENT_SCREEN)

static void begin_presenting(Ui *ui) {
    if (ui->workspace.presenting)
        return;
    close_dialog(ui, 0);
    OWN(ui)->was_full_screen = ui->is_full_screen;
    ui->workspace.presenting = true;
    set_full_screen(ui, true);
}

/* A clicker sends F5 and Escape in turn without knowing which is due, so F5 never stops
   presenting. */
static void start(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.overlay.is_blank = false;
    if (ui->workspace.presenting && !ui->is_full_screen)
        set_full_screen(ui, true);
    begin_presenting(ui);
}

static void stop(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.presenting = ui->workspace.overlay.is_blank = false;
    set_full_screen(ui, OWN(ui)->was_full_screen);
}

static void blank(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.overlay.is_blank = true;
    ui->workspace.playing = false;
}

static void unblank(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.overlay.is_blank = false;
    ui->workspace.playing = false;
}

static void choose_tool(Ui *ui, int64_t tool) {
    ui->workspace.overlay.tool =
        ui->workspace.overlay.tool == (PointerTool)tool ? PLAIN_POINTER : (PointerTool)tool;
}

static void erase(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.overlay.marks.count = 0;
}

static bool is_blank(const Ui *ui) {
    return ui->workspace.presenting && ui->workspace.overlay.is_blank;
}

static bool is_showing(const Ui *ui) {
    return ui->workspace.presenting && !ui->workspace.overlay.is_blank;
}

/* A browser refuses the full screen to a page that has just been loaded. */
static bool lacks_full_screen(const Ui *ui) {
    return ui->host->set_full_screen && !ui->is_full_screen;
}

static bool has_marks(const Ui *ui) {
    return ui->workspace.overlay.marks.count > 0;
}

static void adjust_tool(const Ui *ui, Control *control) {
    control->selected = ui->workspace.overlay.tool == (PointerTool)control->argument;
}

/* While a field takes the typing, B and "." must type rather than blank the screen. */
static void adjust_blank(const Ui *ui, Control *control) {
    control->urgent = !ui->page->typing;
}

/* It may be the point in a leaf's score. */
static void adjust_full_stop(const Ui *ui, Control *control) {
    control->urgent = !ui->page->typing && !has_open_question(ui);
}

/* Escape first closes the class's question. */
static void adjust_stop(const Ui *ui, Control *control) {
    control->urgent = !has_open_question(ui) || ui->workspace.overlay.is_blank;
}

static const ScreenCommand COMMANDS[] = {
    {"present", 0, "F5 Shift+F5", MESSAGE("Present"), MESSAGE("Full screen, for the class"),
     .action = start, .help = HELP_PRESENT, .scope = SCOPE_TOOLBAR},
    {"pointer", HIGHLIGHT, "Ctrl+L", MESSAGE("Highlight"), .action = choose_tool,
     .available = is_showing, .adjust = adjust_tool, .help = HELP_POINTERS, .scope = SCOPE_OVERLAY},
    {"pointer", PEN, "Ctrl+P", MESSAGE("Pen"), .action = choose_tool, .available = is_showing,
     .adjust = adjust_tool, .help = HELP_POINTERS, .scope = SCOPE_OVERLAY},
    {"erase", 0, "Ctrl+Backspace", MESSAGE("Erase"), .action = erase, .available = is_showing,
     .enabled = has_marks, .help = HELP_ERASE, .scope = SCOPE_OVERLAY},
    {"blank", 2, ".", .action = blank, .available = is_showing, .adjust = adjust_full_stop,
     .help = NOT_IN_HELP, .scope = SCOPE_OVERLAY},
    {"blank", 1, "B", MESSAGE("Blank"), .action = blank, .available = is_showing,
     .adjust = adjust_blank, .help = HELP_BLANK, .help_keys = "B .", .scope = SCOPE_OVERLAY},
    {"unblank", 0, "B . Left Right Up Down PageUp PageDown Space Return F5 Shift+F5",
     .action = unblank, .available = is_blank, .help = HELP_BLANK, .scope = SCOPE_OVERLAY,
     .style = STYLE_AREA, .urgent = true, .skips_focus = true},
    {"fill-screen", .label = MESSAGE("Full screen"), .action = start,
     .available = lacks_full_screen, .style = STYLE_PRIMARY},
    {"stop-presenting", 0, "Escape", MESSAGE("Stop presenting"), .action = stop,
     .available = is_presenting, .adjust = adjust_stop, .help = HELP_STOP_PRESENTING,
     .scope = SCOPE_OVERLAY},
    END_OF_COMMANDS,
};

static void draw_with_pen(Ui *ui, Box box, Point at, bool begins) {
    PUSH(ui->workspace.overlay.marks, (PenPoint){{at.x / box.w, at.y / box.h}, begins});
}

static void paint_marks(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const PenPoint *marks = ui->workspace.overlay.marks.items;
    const size_t count = ui->workspace.overlay.marks.count;
    ARRAY(Point) stroke = {0};
    for (size_t i = 0; i < count; i++) {
        PUSH(stroke, (Point){marks[i].at.x * canvas->width, marks[i].at.y * canvas->height});
        if (i + 1 < count && !marks[i + 1].begins)
            continue;
        if (stroke.count == 1)
            draw_circle(canvas, stroke.items[0], DOT_RADIUS, filled(canvas->theme->cut));
        else
            draw_lines(canvas, stroke.items, stroke.count, stroked(canvas->theme->cut, PEN_WIDTH));
        stroke.count = 0;
    }
    RELEASE(stroke);
}

static void draw_blank(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const Box all = {0, 0, canvas->width, canvas->height};
    place_layer(ui->page, all, 0);
    draw_box(canvas, all, 0, filled(BLACK));
    ui->page->is_blank = true;
    place_control(ui->page, all, button_for(ui, COMMANDS, "unblank"));
}

static bool shows_bar(const Ui *ui, Box bar) {
    const Widgets *widgets = &ui->widgets;
    /* A key puts the bar away, wherever the pointer was left. */
    const bool is_called_up =
        box_holds(bar, widgets->pointer) && !widgets->by_keyboard && !widgets->dragging;
    return !ui->page->plain && (is_called_up || !hides_bars(ui));
}

static void draw_bar(const Ui *ui) {
    Page *page = ui->page;
    const Box bar = {0, 0, page->canvas.width, TOOLBAR_HEIGHT};
    if (!shows_bar(ui, bar))
        return;
    page->canvas.layer++;
    paint_bar(&page->canvas, bar, false);

    const Control pen = button_with(ui, COMMANDS, "pointer", PEN);
    const Control eraser = button_for(ui, COMMANDS, "erase");
    const Control leave = button_for(ui, COMMANDS, "stop-presenting");
    if (is_compact(ui))
        ROW(page, toolbar_row(ui), toolbar_button(ui, &TOOLS_SCREEN), pen, eraser, SPRING, leave);
    else
        ROW(page, toolbar_row(ui), toolbar_button(ui, &LESSON_SCREEN),
            toolbar_button(ui, &ALGORITHMS_SCREEN), toolbar_button(ui, &OPTIONS_SCREEN),
            toolbar_button(ui, &VIEW_MENU_SCREEN), SPRING,
            button_with(ui, COMMANDS, "pointer", HIGHLIGHT), pen, eraser,
            button_with(ui, COMMANDS, "blank", 1), SPRING, button_for(ui, COMMANDS, "fill-screen"),
            leave);
}

static void draw_pointer(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    if (ui->workspace.overlay.tool == PEN)
        draw_circle(canvas, ui->widgets.pointer, PEN_TIP_RADIUS, filled(canvas->theme->cut));
    else if (ui->workspace.overlay.tool == HIGHLIGHT)
        draw_circle(canvas, ui->widgets.pointer, HIGHLIGHT_RADIUS,
                    (Paint){HIGHLIGHT_FILL, HIGHLIGHT_RIM, STROKE_HEAVY, 0});
}

static void overlay(const Ui *ui) {
    Page *page = ui->page;
    Canvas *canvas = &page->canvas;
    if (!ui->workspace.presenting)
        return;
    if (ui->workspace.overlay.is_blank) {
        draw_blank(ui);
        return;
    }
    page->follows_pointer = true;
    paint_marks(ui);
    if (ui->workspace.overlay.tool == PEN)
        place_control(
            page, (Box){0, 0, canvas->width, canvas->height},
            (Control){
                .id = "pen", .drag = draw_with_pen, .style = STYLE_AREA, .skips_focus = true});
    if (!page->plain && ui->widgets.pointer.x >= 0)
        draw_pointer(ui);
    draw_bar(ui);
}

static void enter_staged(Ui *ui, Activity activity) {
    (void)activity;
    if (ui->workspace.staging.present && !workspace_is_read(&ui->workspace))
        begin_presenting(ui);
}

const Screen PRESENT_SCREEN = {sizeof(Presenting), COMMANDS,
                               .at_right = true,   .overlay = overlay,
                               .covers = is_blank, .enter_staged = enter_staged};
