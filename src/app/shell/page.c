/* Makes the picture: the mode lays itself out, and then everything is drawn from a const Ui. */
#include "core.h"

/* In points. */
enum {
    LEAST_LARGE_WIDTH = 800,
    LEAST_LARGE_HEIGHT = 540,
    LEAST_UPRIGHT_WIDTH = 1000,
    NARROWEST = 360
};
/* A screen this much lower than that is still drawn at its full size, as its panels scroll. */
#define LOW_TOLERANCE 0.85

/* Adds the buttons for one side of the toolbar. A selected tool comes out of the Tools menu. */
static void add_toolbar_buttons(const Ui *ui, bool at_right, Controls *buttons) {
    for (const Screen *const *screen = ui->screens; *screen; screen++) {
        if ((*screen)->at_right != at_right)
            continue;
        const Control button = toolbar_button(ui, *screen);
        if (!is_in_menu(ui, *screen, &button) || (button.selected && !is_compact(ui)))
            PUSH(*buttons, button);
    }
}

static void draw_toolbar(const Ui *ui) {
    if (ui->workspace.presenting || !has_top_bar(ui))
        return;
    Controls buttons = {0};
    add_toolbar_buttons(ui, false, &buttons);
    PUSH(buttons, (Control)SPRING);
    add_toolbar_buttons(ui, true, &buttons);
    paint_bar(&ui->page->canvas, (Box){0, 0, ui->page->canvas.width, TOOLBAR_HEIGHT}, false);
    place_row(ui->page, toolbar_row(ui), buttons.items, buttons.count);
    RELEASE(buttons);
}

static void scroll_by_key(Ui *ui, int64_t direction) {
    const double share_of_the_view = 0.4;
    const double step = ui->page->scroll.view.h * share_of_the_view;
    scroll_by(ui->page, direction == TO_CHILD || direction == TO_RIGHT ? step : -step);
}

static void draw_screens(const Ui *ui) {
    draw_toolbar(ui);
    if (!is_at_home(ui))
        begin_tab_order(ui->page);
    ui->mode->draw(ui);
    for (const Screen *const *screen = ui->screens; *screen; screen++)
        if ((*screen)->overlay)
            (*screen)->overlay(ui);
    if (ui->dialog)
        ui->dialog->draw(ui);
    end_scroll(ui->page);
    place_scroll_stop(ui->page, scroll_by_key);
}

/* An 800×600 projector counts as large and keeps the full layout; an upright tablet counts as
   small. */
static bool is_small(double width, double height) {
    return width < LEAST_LARGE_WIDTH || height < LEAST_LARGE_HEIGHT ||
           (width < LEAST_UPRIGHT_WIDTH && height > width);
}

/* On a small screen the text size is a zoom, limited so that NARROWEST units still fit. */
static double most_growth(Point points) {
    const double by_height = points.y / NARROWEST;
    return fmin(points.x / NARROWEST, fmax(by_height, fmin(by_height / LOW_TOLERANCE, 1)));
}

static void begin_canvas(const Ui *ui) {
    const Preferences *preferences = &ui->workspace.preferences;
    const Point points = {ui->width / ui->density, ui->height / ui->density};
    const bool compacts = is_small(points.x, points.y);
    const double growth = fmin(fmax(preferences->text_size, 1), most_growth(points));
    const Point size = compacts ? (Point){points.x / growth, points.y / growth}
                                : layout_size(ui->width, ui->height, preferences->text_size);

    canvas_begin(&ui->page->canvas, size.x, size.y, screen_theme(ui), ui->host->measurer);
    ui->page->canvas.is_compact = compacts;
}

static void make_page(Ui *ui) {
    Page *page = ui->page;
    begin_canvas(ui);
    page->scroll = (Scroll){0};
    page->bottom_bar = (Box){0};
    page->controls.count = page->first_stop = 0;
    buffer_truncate(&page->names, 0);
    page->typing = page->follows_pointer = page->is_blank = false;
    page->top = TOP_MODE;
    page->keyboard = ui->host->keyboard;
    page->keyboard.has_no_letter_keys = ui->workspace.preferences.has_no_letter_keys;
    if (ui->mode->lay_out)
        ui->mode->lay_out(ui);
    else
        ui->pane.glide_from.count = ui->pane.moment.motion.frame = 0;
    draw_screens(ui);
}

/* Whether a field would go without its typing for a focused control that has gone. */
static bool has_lost_focus(Ui *ui) {
    const ControlName focused = ui->widgets.focused;
    return focused.id && field_on_top(ui) && !ui->page->typing && !find_control(ui->page, focused);
}

void ui_refresh(Ui *ui) {
    if (!ui->stale)
        return;
    Page *page = ui->page;
    make_page(ui);
    if (has_lost_focus(ui)) {
        ui->widgets.focused = (ControlName){0};
        make_page(ui);
    }
    if (!page->typing)
        ui->widgets.composition = (Phrase){""};
    /* A menu's items are known only once they are placed. */
    if (page->top == TOP_MENU && ui->widgets.by_keyboard &&
        !find_control(page, ui->widgets.focused))
        focus_present_choice(&ui->widgets, page);
    if (!page->plain && !page->is_blank)
        draw_overlays(ui);
    ui->stale = false;
    ui->unseen = true;
    ui->edition++;
}

bool ui_has_changed(const Ui *ui) {
    return ui->stale || ui->unseen;
}

const Canvas *ui_picture(Ui *ui) {
    ui_refresh(ui);
    ui->unseen = false;
    ui->job.was_seen = true;
    return &ui->page->canvas;
}

uint64_t ui_edition(Ui *ui) {
    ui_refresh(ui);
    return ui->edition;
}
