/* Making the picture: the mode lays itself out, and then all is drawn from a const Ui. */
#include "core.h"

/* A button that is not shown keeps its keys. */
static void draw_toolbar(const Ui *ui) {
    const Box box = {0, 0, ui->page->canvas.width, TOOLBAR_HEIGHT};
    ARRAY(Control) buttons = {0};
    for (int right = 0; right < 2; right++) {
        for (const Screen *const *screen = ui->screens; *screen; screen++) {
            if (!(*screen)->offer || (*screen)->at_right != right)
                continue;
            const Control button = (*screen)->offer(ui);
            const bool in_menu =
                (*screen)->is_tool && !button.selected && button.style != STYLE_PRIMARY;
            if (!in_menu && !ui->app.presenting)
                PUSH(buttons, button);
            else if (!button.hidden)
                add_keys(ui->page, button);
        }
        if (!right)
            PUSH(buttons, (Control)SPRING);
    }
    if (!ui->app.presenting) {
        paint_bar(&ui->page->canvas, box, false);
        place_row(ui->page, box_inset(box, 12, 8), buttons.items, buttons.count);
    }
    RELEASE(buttons);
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
}

void ui_refresh(Ui *ui) {
    if (!ui->stale)
        return;
    Page *page = ui->page;
    const Preferences *preferences = &ui->app.preferences;
    const Point size = layout_size(ui->width, ui->height, preferences->text_size);
    const int theme = ui->app.staging.theme;
    canvas_begin(&page->canvas, size.x, size.y,
                 &THEMES[theme < 0 ? (int)preferences->theme : theme], ui->host->measurer);
    page->controls.count = page->first_stop = 0;
    page->typing = page->has_menu = page->follows_pointer = page->is_blank = false;
    if (ui->mode->lay_out)
        ui->mode->lay_out(ui);
    else
        ui->pane.glide_from.count = 0;
    draw_screens(ui);
    if (!page->typing)
        ui->widgets.composition = (Phrase){""};
    /* A menu's items are known only once they are placed. */
    if (page->has_menu && ui->widgets.by_keyboard && !find_control(page, ui->widgets.focused))
        focus_present_choice(&ui->widgets, page);
    if (!page->plain && !page->is_blank)
        draw_overlays(ui);
    ui->stale = false;
    ui->unseen = true;
}

bool ui_has_changed(const Ui *ui) {
    return ui->stale || ui->unseen;
}

const Canvas *ui_picture(Ui *ui) {
    ui_refresh(ui);
    ui->unseen = false;
    return &ui->page->canvas;
}

static Box in_pixels(const Ui *ui, Box box) {
    const double scale = ui->width / ui->page->canvas.width;
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

bool ui_caret(Ui *ui, Box *caret) {
    ui_refresh(ui);
    *caret = in_pixels(ui, ui->page->caret);
    return ui->page->typing;
}

bool ui_control(Ui *ui, size_t index, ControlInfo *info) {
    ui_refresh(ui);
    if (index >= ui->page->controls.count)
        return false;
    const PlacedControl *placed = &ui->page->controls.items[index];
    *info = (ControlInfo){placed->control.id, placed->control.argument, in_pixels(ui, placed->box),
                          !placed->control.disabled};
    return true;
}
