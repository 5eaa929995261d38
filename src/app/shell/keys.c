/* Sends keys, typed text and pastes to the text field, the focused control or a command. */
#include "core.h"
#include "plyscope/app/shell/documents.h"
#include "plyscope/base/utf8.h"

#include <stdlib.h>
#include <string.h>

static void paste_from_clipboard(Ui *ui) {
    char *text = clipboard_text(ui);
    if (text)
        take_paste(ui, text);
    free(text);
}

static bool key_for_field(Ui *ui, const char *key) {
    if (same_text(key, "Ctrl+V")) {
        paste_from_clipboard(ui);
        return true;
    }
    if (!field_key(field_on_top(ui), key))
        return false;
    ui->widgets.complaint = (Error){0};
    return true;
}

void use_control(Ui *ui, PlacedControl placed) {
    const Control *control = &placed.control;
    ui->stale = true;
    if (control->disabled || !does_something(control))
        return;
    ui->widgets.pressed = placed;
    ui->widgets.pointed_since = VALUE_INFINITY;
    ui->workspace.notice = (Notice){0};
    if (control->reflex) {
        control->reflex(&ui->widgets, ui->page, field_on_top(ui), control->argument);
    } else if (control->opens) {
        ui->widgets.menu_anchor = placed.box;
        open_dialog(ui, control->opens);
    } else {
        control->action(ui, control->argument);
    }
    ui->widgets.pressed = (PlacedControl){0};
    ui->stale = true;
}

bool types_something(const char *key) {
    return is_letter_key(key) || same_text(without_shift(key), "Space");
}

typedef enum { ANY_COMMAND, URGENT_COMMAND } Urgency;

/* The control of the first available command with that key; hidden if there is none. */
static Control control_for_key(const Ui *ui, const char *key, Urgency urgency) {
    Control found = {.hidden = true};
    if (ui->workspace.preferences.has_no_letter_keys && is_letter_key(key))
        return found;
    ActiveCommands active = active_commands(ui);
    for (size_t i = 0; i < active.count && found.hidden; i++) {
        if (!lists_key(active.items[i].command->keys, key))
            continue;
        const Control control = command_control(ui, active.items[i].command);
        if (control.urgent || urgency == ANY_COMMAND)
            found = control;
    }
    RELEASE(active);
    return found;
}

static bool run_command(Ui *ui, const char *key, Urgency urgency) {
    PlacedControl placed = {.control = control_for_key(ui, key, urgency)};
    if (placed.control.hidden)
        return false;
    /* A menu hangs from its button, if that is shown. */
    const PlacedControl *button =
        find_control(ui->page, (ControlName){placed.control.id, placed.control.argument});
    if (button)
        placed.box = button->box;
    use_control(ui, placed);
    return true;
}

static bool move_focus(Ui *ui, const char *key) {
    if (lists_key("Tab Shift+Tab", key))
        focus_next(&ui->widgets, ui->page, !same_text(key, "Tab"));
    else if (ui->dialog && lists_key("Left Right", key))
        focus_next(&ui->widgets, ui->page, same_text(key, "Left"));
    else if (ui->dialog && lists_key("Up Down", key))
        focus_next_row(&ui->widgets, ui->page, same_text(key, "Up"));
    else
        return false;
    return true;
}

/* Escape first clears the focus and any notice; only the next Escape leaves the screen. */
static bool escape_within(Ui *ui, bool has_focus) {
    const bool has_notice = ui->workspace.notice.text.text[0] && is_at_home(ui);
    if (ui->dialog || !(has_focus || has_notice))
        return false;
    ui->widgets.focused = (ControlName){0};
    ui->workspace.notice = (Notice){0};
    return true;
}

static bool key_for_focused(Ui *ui, PlacedControl focused, const char *key) {
    static const char *const arrows[] = {
        [TO_LEFT] = "Left", [TO_RIGHT] = "Right", [TO_PARENT] = "Up", [TO_CHILD] = "Down", NULL};
    const int direction = name_index(arrows, key);
    if (direction >= 0 && focused.control.on_arrow)
        focused.control.on_arrow(ui, direction);
    else if (lists_key("Return Space", key))
        use_control(ui, focused);
    else
        return false;
    return true;
}

static bool dispatch_key(Ui *ui, const char *key) {
    const PlacedControl *focused = find_control(ui->page, ui->widgets.focused);
    if (run_command(ui, key, URGENT_COMMAND))
        return true;
    if (ui->page->typing && types_something(key))
        return false;
    /* On a node the arrows walk the tree, and do not move the caret. */
    const bool walks = focused && focused->control.in_tree.level && lists_key("Left Right", key);
    if (ui->page->typing && !walks && key_for_field(ui, key))
        return true;
    if (focused && !ui->page->typing && key_for_focused(ui, *focused, key))
        return true;
    if (same_text(key, "Escape") && escape_within(ui, focused != NULL))
        return true;
    /* Ctrl+Enter presses a dialog's main button, wherever the focus is. */
    if (ui->dialog && same_text(key, "Ctrl+Return"))
        key = "Return";
    return run_command(ui, key, ANY_COMMAND) || move_focus(ui, key);
}

bool take_key(Ui *ui, const char *key) {
    ui_refresh(ui);
    ui->widgets.by_keyboard = true;
    if (!dispatch_key(ui, key))
        return false;
    ui->widgets.by_touch = false;
    ui->stale = true;
    return true;
}

/* These keys repeat while held, with or without Shift, as each moves by one step. Any other key
   acts once. */
#define STEPPING_KEYS                                                                              \
    "Left Right Up Down PageUp PageDown Tab C U I Z Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down "       \
    "Alt+Left Alt+Right Alt+Up Alt+Down Ctrl+Z Ctrl+Y Ctrl+Shift+Z , . [ ] + = -"

bool take_held_key(Ui *ui, const char *key) {
    ui_refresh(ui);
    /* While presenting, "." is a clicker's blanking button, and repeating it would flash the
       screen. */
    if (ui->workspace.presenting && same_text(key, "."))
        return true;
    if (lists_key(STEPPING_KEYS, without_shift(key)))
        return take_key(ui, key);
    if (ui->page->typing && lists_key("Backspace Delete", key) && key_for_field(ui, key))
        ui->stale = true;
    /* The key that opened a dialog must not go on to type into it. */
    return ui->held_key_was_used;
}

bool take_text(Ui *ui, const char *text, bool is_repeat) {
    ui_refresh(ui);
    ui->widgets.composition = (Phrase){""};
    if (ui->page->typing) {
        type_into_field(ui, text);
        ui->stale = true;
        return true;
    }
    /* Symbols sit on different keys in different layouts, so they are matched as text. */
    if (utf8_length(text) != 1 || strchr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", *text))
        return false;
    return is_repeat ? take_held_key(ui, text) : take_key(ui, text);
}

void take_retyping(Ui *ui, const char *text, size_t caret) {
    ui_refresh(ui);
    Field *field = ui->page->typing ? field_on_top(ui) : NULL;
    if (!field || strlen(text) >= sizeof field->text)
        return;
    field->selected = true;
    type_into_field(ui, text);
    field->caret = LESSER(caret, strlen(field->text));
}

/* A tree has several lines, or lists, or is an expression such as max(1, 2). */
static bool is_one_value(const char *text) {
    return !strpbrk(text, "\r\n[{") && !strchr(text + (*text ? 1 : 0), '(');
}

void take_paste(Ui *ui, const char *text) {
    if (ui_job(ui))
        return;
    const Field *field = field_on_top(ui);
    /* A spreadsheet's cell is copied with a line end. */
    Buffer trimmed = {0};
    buffer_add(&trimmed, text);
    while (trimmed.count && strchr(" \t\r\n", LAST(trimmed)))
        buffer_truncate(&trimmed, trimmed.count - 1);
    const bool is_on_a_node = field && field->yields_keys && field->selected;
    if (!field || (is_on_a_node && !is_one_value(buffer_text(&trimmed))))
        open_dropped(ui, text, false);
    else
        type_into_field(ui, is_on_a_node ? buffer_text(&trimmed) : text);
    RELEASE(trimmed);
}

void take_named(Ui *ui, ControlName name, bool uses) {
    ui_refresh(ui);
    const PlacedControl *placed = *name.id ? find_control(ui->page, name) : NULL;
    if (placed && uses) {
        use_control(ui, *placed);
    } else if (placed) {
        ui->widgets.focused = (ControlName){placed->control.id, name.argument};
        if (!placed->control.is_field)
            ui->widgets.by_keyboard = true;
    }
}
