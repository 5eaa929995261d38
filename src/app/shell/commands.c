/* Makes controls from commands, and lists the commands that keys can reach. */
#include "core.h"

static const char *translated(const char *text) {
    return text && *text ? tr(text) : text;
}

Control command_control(const Ui *ui, const ScreenCommand *command) {
    Control control = {.id = command->id,
                       .argument = command->argument,
                       .label = translated(command->label),
                       .tip = translated(command->tip),
                       .name = translated(command->name),
                       .keys = command->keys,
                       .action = command->action,
                       .reflex = command->reflex,
                       .opens = command->opens,
                       .style = command->style,
                       .hidden = command->available && !command->available(ui),
                       .skips_focus = command->skips_focus,
                       .is_tick = command->is_tick,
                       .begins_group = command->begins_group,
                       .urgent = command->urgent,
                       .turns_page = command->turns_page,
                       .width = command->width};
    if (control.hidden)
        return control;
    control.disabled = command->enabled && !command->enabled(ui);
    control.selected = command->selected && command->selected(ui);
    if (command->adjust)
        command->adjust(ui, &control);
    return control;
}

/* `argument` is NULL for any. */
static Control first_available(const Ui *ui, const ScreenCommand *table, const char *id,
                               const int64_t *argument) {
    for (const ScreenCommand *command = table; command->id; command++) {
        if (!same_text(command->id, id) || (argument && command->argument != *argument))
            continue;
        const Control control = command_control(ui, command);
        if (!control.hidden)
            return control;
    }
    return (Control){.hidden = true};
}

Control button_for(const Ui *ui, const ScreenCommand *table, const char *id) {
    return first_available(ui, table, id, NULL);
}

Control button_with(const Ui *ui, const ScreenCommand *table, const char *id, int64_t argument) {
    return first_available(ui, table, id, &argument);
}

static const ScreenCommand *toolbar_command(const Screen *screen) {
    for (const ScreenCommand *command = screen->commands; command && command->id; command++)
        if (command->scope == SCOPE_TOOLBAR)
            return command;
    return NULL;
}

Control toolbar_button(const Ui *ui, const Screen *screen) {
    const ScreenCommand *command = toolbar_command(screen);
    return command ? command_control(ui, command) : (Control){.hidden = true};
}

/* Whether the toolbar has a button back to a game or an exercise. A small toolbar then has room for
   little else. */
static bool offers_way_back(const Ui *ui) {
    for (const Screen *const *screen = ui->screens; *screen; screen++)
        if ((*screen)->is_tool && toolbar_button(ui, *screen).style == STYLE_PRIMARY)
            return true;
    return false;
}

bool is_in_menu(const Ui *ui, const Screen *screen, const Control *button) {
    if (button->style == STYLE_PRIMARY)
        return false;
    if (!is_compact(ui))
        return screen->is_tool;
    const bool has_little_room = offers_way_back(ui) || is_presenting(ui);
    return !screen->stays || (!screen->at_right && has_little_room);
}

static bool is_on_own_screen(CommandScope scope) {
    return scope == SCOPE_SCREEN || scope == SCOPE_EVERYWHERE;
}

static bool is_under_any_mode(CommandScope scope) {
    return scope == SCOPE_TOOLBAR || scope == SCOPE_SHORTCUT || scope == SCOPE_EVERYWHERE;
}

static bool is_over_any_mode(CommandScope scope) {
    return scope == SCOPE_OVERLAY;
}

static void add_commands(ActiveCommands *active, const ScreenCommand *table,
                         bool (*has_scope)(CommandScope), CommandLayer layer) {
    for (const ScreenCommand *command = table; command && command->id; command++)
        if (has_scope(command->scope))
            PUSH(*active, (ActiveCommand){command, layer});
}

static void add_screen(const Ui *ui, ActiveCommands *active, const Screen *screen) {
    add_commands(active, screen->commands, is_on_own_screen, LAYER_SCREEN);
    for (const SharedCommands *shared = screen->shares; shared && shared->commands; shared++)
        if (!shared->applies || shared->applies(ui))
            add_commands(active, shared->commands, is_on_own_screen, LAYER_SCREEN);
}

void place_menu(const Ui *ui, const Control *items, size_t count) {
    place_menu_items(ui->page, text_or_empty(toolbar_button(ui, ui->dialog).label), items, count,
                     close_dialog);
}

void draw_command_menu(const Ui *ui) {
    ActiveCommands commands = {0};
    Controls items = {0};
    add_screen(ui, &commands, ui->dialog);
    for (size_t i = 0; i < commands.count; i++)
        PUSH(items, command_control(ui, commands.items[i].command));
    place_menu(ui, items.items, items.count);
    RELEASE(items);
    RELEASE(commands);
}

static void add_toolbar_overflow(const Ui *ui, ActiveCommands *active) {
    for (const Screen *const *screen = ui->screens; *screen; screen++) {
        const Control button = toolbar_button(ui, *screen);
        if (!button.hidden && is_in_menu(ui, *screen, &button))
            PUSH(*active, (ActiveCommand){toolbar_command(*screen), LAYER_SCREEN});
    }
}

static bool is_covered(const Ui *ui) {
    for (const Screen *const *screen = ui->screens; *screen; screen++)
        if ((*screen)->covers && (*screen)->covers(ui))
            return true;
    return false;
}

ActiveCommands active_commands(const Ui *ui) {
    ActiveCommands active = {0};
    const bool covered = is_covered(ui);
    if (ui->job.work && !covered) {
        add_commands(&active, JOB_COMMANDS, is_on_own_screen, LAYER_JOB);
        return active;
    }
    if (ui->dialog) {
        add_screen(ui, &active, ui->dialog);
        if (ui->dialog->holds_toolbar_overflow)
            add_toolbar_overflow(ui, &active);
        add_commands(&active, DIALOG_COMMANDS, is_on_own_screen, LAYER_BEHIND);
        return active;
    }
    if (is_sealed(ui)) {
        add_screen(ui, &active, ui->mode);
        return active;
    }
    for (const Screen *const *screen = ui->screens; *screen; screen++)
        add_commands(&active, (*screen)->commands, is_over_any_mode, LAYER_OVERLAY);
    if (covered)
        return active;
    add_screen(ui, &active, ui->mode);
    for (const Screen *const *screen = ui->screens; *screen; screen++)
        add_commands(&active, (*screen)->commands, is_under_any_mode, LAYER_BEHIND);
    return active;
}

const ScreenCommand DIALOG_COMMANDS[] = {
    {"close", 0, "Escape", "×", MESSAGE("Close"), .action = close_dialog, .skips_focus = true},
    END_OF_COMMANDS,
};

Box begin_dialog(const Ui *ui, const char *title, double width, double height) {
    return place_dialog(ui->page, title, width, height, button_for(ui, DIALOG_COMMANDS, "close"));
}

Box docked_box(const Ui *ui) {
    const double share_of_a_phone = 0.48;
    const Canvas *canvas = &ui->page->canvas;
    Box area = mode_area(ui);
    if (is_upright(ui))
        return cut_bottom(&area, canvas->height * share_of_a_phone);
    return cut_right(&area, panel_width(canvas));
}

Box begin_docked_dialog(const Ui *ui, const char *title) {
    return place_docked_dialog(ui->page, title, docked_box(ui),
                               button_for(ui, DIALOG_COMMANDS, "close"));
}
