/* Matches the pointer to the controls on the screen. */
#include "screens.h"

static const PlacedControl *control_at(const Ui *ui, Point at) {
    for (size_t i = ui->controls.count; i-- > 0;)
        if (box_holds(ui->controls.items[i].box, at))
            return &ui->controls.items[i];
    return NULL;
}

void ui_pointer_move(Ui *ui, Point at) {
    enum { CLICK_SLACK = 5 };
    ui_refresh(ui);
    const double scale = ui->canvas.width / ui->width;
    ui->pointer = (Point){at.x * scale, at.y * scale};
    const Control *pressed = &ui->pressed.control;
    if (pressed->drag && (ui->dragging || hypot(ui->pointer.x - ui->pressed_at.x,
                                                ui->pointer.y - ui->pressed_at.y) > CLICK_SLACK)) {
        pressed->drag(ui, ui->pressed.box, ui->pointer, !ui->dragging);
        ui->dragging = ui->stale = true;
        return;
    }
    const PlacedControl *under = control_at(ui, ui->pointer);
    if (under ? is_named(ui->pointed, &under->control) : !ui->pointed.id)
        return;
    ui->pointed =
        under ? (ControlName){under->control.id, under->control.argument} : (ControlName){0};
    ui->pointed_since = ui->app->now;
    ui->stale = true;
}

void ui_pointer_down(Ui *ui, Point at) {
    ui->by_keyboard = false;
    ui->pressed = (PlacedControl){0};
    ui_pointer_move(ui, at);
    ui_refresh(ui);
    const PlacedControl *under = control_at(ui, ui->pointer);
    if (!under || under->control.disabled)
        return;
    ui->pressed = *under;
    ui->pressed_at = ui->pointer;
    ui->pointed_since = VALUE_INFINITY;
    ui->dragging = under->control.drag && !under->control.action;
    ui->focused = ui->typing ? ui->focused : (ControlName){0};
    if (ui->dragging)
        ui->pressed.control.drag(ui, ui->pressed.box, ui->pointer, true);
    ui->stale = true;
}

void ui_pointer_up(Ui *ui, Point at) {
    ui_pointer_move(ui, at);
    ui_refresh(ui);
    /* The screen may have changed under a held button; only the same control still counts. */
    const PlacedControl *under = control_at(ui, ui->pointer);
    const bool clicked =
        !ui->dragging && under &&
        is_named((ControlName){ui->pressed.control.id, ui->pressed.control.argument},
                 &under->control);
    ui->pressed = (PlacedControl){0};
    ui->dragging = false;
    if (clicked)
        use_control(ui, *under);
}

void ui_wheel(Ui *ui, double notches) {
    ui_refresh(ui);
    if (ui->dialog)
        ui_key(ui, notches > 0 ? "WheelUp" : "WheelDown");
    else if (find_control(ui, (ControlName){"tree", 0}) &&
             box_holds(ui->pane.scene.area, ui->pointer))
        zoom_by(ui, pow(1.2, notches), ui->pointer);
    ui->stale = true;
}
