/* Matches the pointer to the controls on the screen. */
#include "core.h"
#include "plyscope/ui/pane.h"

static const PlacedControl *control_at(const Ui *ui, Point at) {
    for (size_t i = ui->page->controls.count; i-- > 0;)
        if (box_holds(ui->page->controls.items[i].box, at))
            return &ui->page->controls.items[i];
    return NULL;
}

void take_pointer_move(Ui *ui, Point at) {
    enum { CLICK_SLACK = 5 };
    ui_refresh(ui);
    const double scale = ui->page->canvas.width / ui->width;
    ui->widgets.pointer = (Point){at.x * scale, at.y * scale};
    const Control *pressed = &ui->widgets.pressed.control;
    ui->stale |= ui->page->follows_pointer;
    ui->widgets.by_keyboard &= !ui->page->follows_pointer || ui->dialog;
    if (pressed->drag && (ui->widgets.dragging ||
                          hypot(ui->widgets.pointer.x - ui->widgets.pressed_at.x,
                                ui->widgets.pointer.y - ui->widgets.pressed_at.y) > CLICK_SLACK)) {
        pressed->drag(ui, ui->widgets.pressed.box, ui->widgets.pointer, !ui->widgets.dragging);
        ui->widgets.dragging = ui->stale = true;
        return;
    }
    const PlacedControl *under = control_at(ui, ui->widgets.pointer);
    if (under ? is_named(ui->widgets.pointed, &under->control) : !ui->widgets.pointed.id)
        return;
    ui->widgets.pointed =
        under ? (ControlName){under->control.id, under->control.argument} : (ControlName){0};
    ui->widgets.pointed_since = ui->app.now;
    ui->stale = true;
}

void take_press(Ui *ui, Point at) {
    ui->widgets.by_keyboard = false;
    ui->widgets.pressed = (PlacedControl){0};
    take_pointer_move(ui, at);
    ui_refresh(ui);
    const PlacedControl *under = control_at(ui, ui->widgets.pointer);
    if (!under || under->control.disabled)
        return;
    ui->widgets.pressed = *under;
    ui->widgets.pressed_at = ui->widgets.pointer;
    ui->widgets.pointed_since = VALUE_INFINITY;
    ui->widgets.dragging = under->control.drag && !under->control.action;
    ui->widgets.focused = ui->page->typing ? ui->widgets.focused : (ControlName){0};
    if (ui->widgets.dragging)
        ui->widgets.pressed.control.drag(ui, ui->widgets.pressed.box, ui->widgets.pointer, true);
    ui->stale = true;
}

void take_release(Ui *ui, Point at) {
    take_pointer_move(ui, at);
    ui_refresh(ui);
    /* The screen may have changed under a held button; only the same control still counts. */
    const PlacedControl *under = control_at(ui, ui->widgets.pointer);
    const bool clicked = !ui->widgets.dragging && under &&
                         is_named((ControlName){ui->widgets.pressed.control.id,
                                                ui->widgets.pressed.control.argument},
                                  &under->control);
    ui->widgets.pressed = (PlacedControl){0};
    ui->widgets.dragging = false;
    if (clicked)
        use_control(ui, *under);
}

void take_wheel(Ui *ui, double notches) {
    if (notches == 0)
        return;
    ui_refresh(ui);
    if (ui->dialog)
        take_key(ui, notches > 0 ? "WheelUp" : "WheelDown");
    else if (find_control(ui->page, (ControlName){"tree", 0}) &&
             box_holds(ui->pane.scene.area, ui->widgets.pointer))
        zoom_by(ui, pow(1.2, notches), ui->widgets.pointer);
    ui->stale = true;
}
