/* The View menu: what is shown, the theme, the text size and the language. */
#include "app/screens/export/screenshots.h"
#include "plyscope/app/shell/dialogs.h"

/* The text size changes by tenths. */
enum { TENTHS = 10, LEAST_TENTHS = 7, MOST_TENTHS = 14 };

extern const Screen VIEW_MENU_SCREEN;

static void choose_theme(Ui *ui, int64_t theme) {
    Preferences *preferences = &ui->workspace.preferences;
    ui->workspace.staging.theme = -1;
    preferences->follows_system = false;
    preferences->theme = (ThemeName)theme;
}

static void next_theme(Ui *ui, int64_t unused) {
    (void)unused;
    choose_theme(ui, (workspace_theme(&ui->workspace) + 1) % (THEME_PRINT + 1));
}

static void change_text_size(Ui *ui, int64_t tenths) {
    Preferences *preferences = &ui->workspace.preferences;
    preferences->text_size = CLAMPED(round(preferences->text_size * TENTHS) + (double)tenths,
                                     LEAST_TENTHS, MOST_TENTHS) /
                             TENTHS;
    if (is_compact(ui))
        return;
    /* The open menu keeps its rows where they are on the screen, for the next click. */
    const double growth =
        layout_size(ui->width, ui->height, preferences->text_size).x / ui->page->canvas.width;
    const Point held =
        ui->widgets.by_keyboard ? box_centre(ui->widgets.pressed.box) : ui->widgets.pointer;
    ui->widgets.menu_anchor.x += held.x * (growth - 1);
    ui->widgets.menu_anchor.y *= growth;
    ui->widgets.menu_anchor.h *= growth;
}

static void choose_language(Ui *ui, int64_t language) {
    close_dialog(ui, 0);
    ui->workspace.preferences.language = (int)language;
    language_choose((Language)language);
}

static void toggle_letters(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ui->workspace.preferences.letters = !workspace_shows_letters(&ui->workspace);
    ui->workspace.staging.letters = false;
}

static void toggle_motion(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.preferences.is_still = !ui->workspace.preferences.is_still;
}

static void full_screen(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    set_full_screen(ui, !ui->is_full_screen);
}

static void toggle_part(Ui *ui, int64_t part) {
    Workspace *workspace = &ui->workspace;
    ViewOptions *own = &workspace->staging.view_options;
    if (own_parts_apply(own, workspace->presenting))
        own->parts ^= (unsigned)part;
    else
        workspace->parts[workspace->presenting ? PARTS_WHILE_PRESENTING : PARTS_IN_PANEL] ^=
            (unsigned)part;
    workspace->chosen.has_own_parts = false;
    workspace->staging.view = -1;
}

static void toggle_kept_bounds(Ui *ui, int64_t unused) {
    (void)unused;
    ViewOptions *view_options = &ui->workspace.staging.view_options;
    ui->workspace.chosen.keeps_windows = view_options->keeps_windows = !view_options->keeps_windows;
}

static void toggle_unseen(Ui *ui, int64_t unused) {
    (void)unused;
    ViewOptions *view_options = &ui->workspace.staging.view_options;
    ui->workspace.chosen.hides_unseen = view_options->hides_unseen = !view_options->hides_unseen;
}

static void toggle_panel(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ui->workspace.staging.view = has_panel(ui) ? VIEW_TREE : -1;
}

static void toggle_position(Ui *ui, int64_t unused) {
    Workspace *workspace = &ui->workspace;
    close_dialog(ui, unused);
    workspace->staging.view = workspace->staging.view == VIEW_POSITION ? -1 : VIEW_POSITION;
    workspace_jump(workspace, 0);
}

static bool shows_position(const Ui *ui) {
    return ui->workspace.staging.view == VIEW_POSITION;
}

static bool can_show_position(const Ui *ui) {
    return shows_position(ui) || look_of(ui->workspace.study->game->rules)->paint;
}

static bool set_title(Ui *ui, const char *text, Error *error) {
    (void)error;
    ui->workspace.staging.view_options.title =
        *text ? keep_text(&ui->workspace.document.texts, text) : NULL;
    ui->workspace.document.title_is_given = *text;
    ui->workspace.staging.title_is_comment = false;
    return true;
}

static void ask_for_title(Ui *ui, int64_t unused) {
    const char *title = ui->workspace.staging.view_options.title;
    close_dialog(ui, unused);
    ask_for_words(ui, tr("Title"),
                  tr("It heads slides and sheets, and the screen while presenting."),
                  text_or_empty(title), set_title);
}

static bool can_copy_while_presenting(const Ui *ui) {
    return is_presenting(ui) && can_copy_picture(ui);
}

static bool can_fill_screen(const Ui *ui) {
    return ui->host->set_full_screen != NULL;
}

static bool has_motion(const Ui *ui) {
    return !ui->workspace.preferences.is_still && !ui->is_calm;
}

static bool may_move(const Ui *ui) {
    return !ui->is_calm;
}

static bool can_hide_panel(const Ui *ui) {
    return !ui->workspace.presenting;
}

static bool hides_unseen(const Ui *ui) {
    return ui->workspace.staging.view_options.hides_unseen;
}

static bool keeps_bounds(const Ui *ui) {
    return ui->workspace.staging.view_options.keeps_windows;
}

/* These two disable only the menu's items. Outside the menu the keys stay enabled, so they still
   dismiss a notice. */
static bool can_grow(const Ui *ui) {
    return !ui->dialog || ui->workspace.preferences.text_size < (double)MOST_TENTHS / TENTHS;
}

static bool can_shrink(const Ui *ui) {
    return !ui->dialog || ui->workspace.preferences.text_size > (double)LEAST_TENTHS / TENTHS;
}

static bool has_letters(const Ui *ui) {
    return look_of(ui->workspace.study->game->rules)->has_letters;
}

static bool shows_letters(const Ui *ui) {
    return workspace_shows_letters(&ui->workspace);
}

static void tick_part(const Ui *ui, Control *control) {
    control->selected = workspace_view_options(&ui->workspace).parts & (unsigned)control->argument;
}

/* It is the first of the parts, unless the explanation is listed. */
static void adjust_table(const Ui *ui, Control *control) {
    tick_part(ui, control);
    control->begins_group = !is_presenting(ui);
}

static void tick_theme(const Ui *ui, Control *control) {
    control->selected = workspace_theme(&ui->workspace) == (ThemeName)control->argument;
}

static void tick_language(const Ui *ui, Control *control) {
    (void)ui;
    control->selected = language_now() == (Language)control->argument;
}

#define SHOWS_PART .action = toggle_part, .adjust = tick_part, .is_tick = true
#define SETS_THEME .action = choose_theme, .adjust = tick_theme, .is_tick = true
#define SETS_LANGUAGE .action = choose_language, .adjust = tick_language, .is_tick = true

static const ScreenCommand COMMANDS[] = {
    {"view", 0, "V", MESSAGE("View"), MESSAGE("Theme, text size, language, full screen"),
     .opens = &VIEW_MENU_SCREEN, .help = HELP_MENUS, .help_place = 1,
     .presenting_help = HELP_WHILE_PRESENTING, .scope = SCOPE_TOOLBAR, .style = STYLE_MENU},
    {"text-size", 1, "+", MESSAGE("Larger text"), .action = change_text_size, .enabled = can_grow,
     .help = HELP_LOOKS, .scope = SCOPE_EVERYWHERE},
    {"text-size", 1, "=", .action = change_text_size, .help = NOT_IN_HELP, .scope = SCOPE_SHORTCUT},
    {"text-size", -1, "-", MESSAGE("Smaller text"), .action = change_text_size,
     .enabled = can_shrink, .help = HELP_LOOKS, .scope = SCOPE_EVERYWHERE},
    {"part", PART_REASON, .label = MESSAGE("Explanation"), SHOWS_PART, .available = is_presenting,
     .begins_group = true},
    {"part", PART_TABLE, .label = MESSAGE("Table of children"), .action = toggle_part,
     .adjust = adjust_table, .is_tick = true},
    {"part", PART_LINE, .label = MESSAGE("Number line"), SHOWS_PART},
    {"part", PART_CODE, .label = MESSAGE("Pseudocode"), SHOWS_PART},
    {"part", PART_COUNTS, .label = MESSAGE("Counts"), SHOWS_PART},
    {"part", PART_MAP, .label = MESSAGE("A strip of the map"), SHOWS_PART},
    {"motion", .label = MESSAGE("Motion"), .action = toggle_motion, .enabled = may_move,
     .selected = has_motion, .is_tick = true, .begins_group = true},
    {"panel", .label = MESSAGE("The panel"), .action = toggle_panel, .available = can_hide_panel,
     .selected = has_panel, .is_tick = true},
    {"board-alone", .label = MESSAGE("Position, then value"), .action = toggle_position,
     .available = can_show_position, .selected = shows_position, .is_tick = true},
    {"keep-bounds", .label = MESSAGE("α and β of finished nodes"), .action = toggle_kept_bounds,
     .selected = keeps_bounds, .is_tick = true},
    {"hide-unseen", 0, "Shift+H", MESSAGE("Hide what is unseen"), .action = toggle_unseen,
     .selected = hides_unseen, .help = HELP_LOOKS, .help_place = 1, .scope = SCOPE_EVERYWHERE,
     .is_tick = true},
    {"title", .label = MESSAGE("Title…"), .action = ask_for_title},
    {"theme", THEME_LIGHT, .label = MESSAGE("Light theme"), SETS_THEME, .begins_group = true},
    {"theme", THEME_DARK, .label = MESSAGE("Dark theme"), SETS_THEME},
    {"theme", THEME_PRINT, .label = MESSAGE("Print theme"), SETS_THEME},
    {"next-theme", 0, "T", .action = next_theme, .help = HELP_LOOKS, .scope = SCOPE_SHORTCUT},
    {"language", LANGUAGE_EN, .label = "English", SETS_LANGUAGE, .begins_group = true},
    {"language", LANGUAGE_JA, .label = "日本語", SETS_LANGUAGE},
    {"language", LANGUAGE_ZH, .label = "中文", SETS_LANGUAGE},
    {"letters", .label = MESSAGE("Xiangqi pieces as letters"), .action = toggle_letters,
     .available = has_letters, .selected = shows_letters, .is_tick = true},
    {"full-screen", 0, "F11", MESSAGE("Full screen"), .action = full_screen,
     .available = can_fill_screen, .help = HELP_PRESENT, .scope = SCOPE_EVERYWHERE,
     .begins_group = true},
    /* The bar for presenting has no File menu. */
    {"copy-picture", .label = MESSAGE("Copy the picture"), .action = copy_picture,
     .available = can_copy_while_presenting},
    {"screenshot", .label = MESSAGE("Screenshot"), .action = take_screenshot,
     .available = is_presenting},
    END_OF_COMMANDS,
};

const Screen VIEW_MENU_SCREEN = {.commands = COMMANDS, .at_right = true, .draw = draw_command_menu};
