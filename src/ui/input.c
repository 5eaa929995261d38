/* Matches keys and the pointer to the controls on the screen. */
#include "plyscope/base/utf8.h"
#include "screens.h"

#include <string.h>

static void use(Ui *ui, PlacedControl placed) {
    ui->stale = true;
    if (placed.control.disabled || !placed.control.action)
        return;
    ui->pressed = placed;
    ui->last_used = placed.box;
    ui->pointed_since = VALUE_INFINITY;
    placed.control.action(ui, placed.control.argument);
    refresh_comparison(ui);
    ui->pressed = (PlacedControl){0};
    ui->stale = true;
}

static bool lists_key(const char *keys, const char *key) {
    while (keys && *keys) {
        const size_t length = strcspn(keys, " ");
        if (length == strlen(key) && strncmp(keys, key, length) == 0)
            return true;
        keys += length + (keys[length] == ' ');
    }
    return false;
}

const PlacedControl *find_control(const Ui *ui, ControlName name) {
    for (size_t i = 0; i < ui->controls.count; i++)
        if (is_named(name, &ui->controls.items[i].control))
            return &ui->controls.items[i];
    return NULL;
}

static void move_focus(Ui *ui, bool backwards) {
    const size_t count = ui->controls.count;
    const PlacedControl *focused = find_control(ui, ui->focused);
    size_t index = focused ? (size_t)(focused - ui->controls.items) : backwards ? 0 : count - 1;
    for (size_t tried = 0; tried < count; tried++) {
        index = (index + (backwards ? count - 1 : 1)) % count;
        const Control *control = &ui->controls.items[index].control;
        if (control->action && !control->disabled && !control->skips_focus) {
            ui->focused = (ControlName){control->id, control->argument};
            return;
        }
    }
}

static bool key_for_field(Ui *ui, const char *key) {
    if (same_text(key, "Ctrl+V") && !(ui->typing->yields_keys && ui->typing->selected))
        paste_into_field(ui, 0);
    else if (!field_key(ui->typing, key))
        return false;
    ui->complaint = (Error){0};
    return true;
}

/* Such a key is about to arrive as text. */
static bool types_something(const char *key) {
    key += starts_with(key, "Shift+") ? strlen("Shift+") : 0;
    return utf8_length(key) == 1 || same_text(key, "Space");
}

static bool dispatch_key(Ui *ui, const char *key) {
    const PlacedControl *focused = find_control(ui, ui->focused);
    if (!ui->controls.items)
        return false;
    if (ui->typing && (types_something(key) || key_for_field(ui, key)))
        return !types_something(key);
    if (focused && !ui->typing &&
        (same_text(key, "Return") || (ui->dialog && same_text(key, "Space")))) {
        use(ui, *focused);
        return true;
    }
    if (same_text(key, "Escape") && !ui->dialog &&
        (focused || (ui->app->notice.text.text[0] && !ui->mode))) {
        ui->focused = (ControlName){0};
        ui->app->notice = (Notice){0};
        return true;
    }
    for (size_t i = ui->controls.count; i-- > 0;) {
        if (lists_key(ui->controls.items[i].control.keys, key)) {
            use(ui, ui->controls.items[i]);
            return true;
        }
    }
    const bool forwards = lists_key(ui->dialog ? "Tab Down Right" : "Tab", key);
    if (!forwards && !lists_key(ui->dialog ? "Shift+Tab Up Left" : "Shift+Tab", key))
        return false;
    move_focus(ui, !forwards);
    return true;
}

bool ui_key(Ui *ui, const char *key) {
    ui_refresh(ui);
    const bool used = dispatch_key(ui, key);
    ui->stale |= used;
    return used;
}

void ui_text(Ui *ui, const char *text) {
    ui_refresh(ui);
    if (ui->typing) {
        field_type(ui->typing, text);
        ui->complaint = (Error){0};
        ui->stale = true;
    } else if (utf8_length(text) == 1 && !strchr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", *text)) {
        /* Symbols sit on different keys in different layouts, so they are matched as text. */
        ui_key(ui, text);
    }
}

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
        use(ui, *under);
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
