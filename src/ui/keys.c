/* Matches keys to the controls on the screen. */
#include "plyscope/base/utf8.h"
#include "screens.h"

#include <string.h>

static bool lists_key(const char *keys, const char *key) {
    while (keys && *keys) {
        const size_t length = strcspn(keys, " ");
        if (length == strlen(key) && strncmp(keys, key, length) == 0)
            return true;
        keys += length + (keys[length] == ' ');
    }
    return false;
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

static bool use_listed(Ui *ui, const char *key) {
    for (size_t i = ui->controls.count; i-- > 0;) {
        if (lists_key(ui->controls.items[i].control.keys, key)) {
            use_control(ui, ui->controls.items[i]);
            return true;
        }
    }
    return false;
}

static bool move_focus(Ui *ui, const char *key) {
    if (lists_key("Tab Shift+Tab", key))
        focus_next(ui, !same_text(key, "Tab"));
    else if (ui->dialog && lists_key("Left Right", key))
        focus_next(ui, same_text(key, "Left"));
    else if (ui->dialog && lists_key("Up Down", key))
        focus_next_row(ui, same_text(key, "Up"));
    else
        return false;
    return true;
}

/* Escape undoes one thing at a time: a lifted piece, then the focus or a notice, then the screen.
 */
static bool escape_within(Ui *ui, bool has_focus) {
    if (ui->board.picked >= 0 && find_control(ui, (ControlName){"square", ui->board.picked})) {
        ui->board.picked = -1;
        return true;
    }
    if (ui->dialog || ui->picks_root || !(has_focus || (ui->app->notice.text.text[0] && !ui->mode)))
        return false;
    ui->focused = (ControlName){0};
    ui->app->notice = (Notice){0};
    return true;
}

static bool dispatch_key(Ui *ui, const char *key) {
    const PlacedControl *focused = find_control(ui, ui->focused);
    if (!ui->controls.items)
        return false;
    if (ui->typing && (types_something(key) || key_for_field(ui, key)))
        return !types_something(key);
    if (focused && !ui->typing && lists_key(ui->dialog ? "Return Space" : "Return", key)) {
        use_control(ui, *focused);
        return true;
    }
    if (same_text(key, "Escape") && escape_within(ui, focused != NULL))
        return true;
    /* Ctrl+Enter presses a dialog's main button, wherever the focus is. */
    return use_listed(ui, ui->dialog && same_text(key, "Ctrl+Return") ? "Return" : key) ||
           move_focus(ui, key);
}

bool ui_key(Ui *ui, const char *key) {
    ui_refresh(ui);
    ui->by_keyboard = true;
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
