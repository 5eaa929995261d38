/* How the window looks: theme, text size, full screen; and the screenshot. */
#include "plyscope/export/pictures.h"
#include "screens.h"

static void choose_theme(Ui *ui, int64_t theme) {
    Preferences *preferences = &ui->app->preferences;
    preferences->theme =
        theme < 0 ? (preferences->theme + 1) % (THEME_PRINT + 1) : (ThemeName)theme;
}

static void change_text_size(Ui *ui, int64_t tenths) {
    Preferences *preferences = &ui->app->preferences;
    preferences->text_size =
        CLAMPED(round(preferences->text_size * 10) + (double)tenths, 7, 14) / 10;
    /* The open menu keeps its item under the pointer, for the next click. */
    const double growth =
        layout_size(ui->width, ui->height, preferences->text_size).x / ui->canvas.width;
    const Point held = ui->by_keyboard ? box_centre(ui->pressed.box) : ui->pointer;
    ui->menu_anchor.x += held.x * (growth - 1);
    ui->menu_anchor.y += held.y * (growth - 1);
}

static void choose_language(Ui *ui, int64_t language) {
    close_dialog(ui, 0);
    ui->app->preferences.language = (int)language;
    language_choose((Language)language);
}

static void toggle_letters(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ui->app->preferences.letters = !ui->app->preferences.letters;
}

static void full_screen(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    if (ui->host.toggle_full_screen)
        ui->host.toggle_full_screen(ui->host.context);
}

static void take_screenshot(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ui->plain = ui->stale = true;
    ui_refresh(ui);
    ui->plain = false;
    Path saved;
    Error error;
    if (save_screenshot(&ui->canvas, ui->width, ui->height,
                        phrase("plyscope-frame-%06u", ui->app->frame).text, &saved, &error))
        app_notify_saved(ui->app, saved.text);
    else
        app_report(ui->app, &error);
}

static Control theme_item(const Ui *ui, ThemeName theme, const char *label) {
    return (Control){.id = "theme",
                     .argument = theme,
                     .label = label,
                     .action = choose_theme,
                     .selected = ui->app->preferences.theme == theme};
}

static Control language_item(Language language, const char *label) {
    return (Control){.id = "language",
                     .argument = language,
                     .label = label,
                     .action = choose_language,
                     .selected = language_now() == language};
}

static void view_menu(Ui *ui) {
    const Preferences *preferences = &ui->app->preferences;
    const Control items[] = {

        {.id = "text-size",
         .argument = 1,
         .label = tr("Larger text"),
         .keys = "+",
         .action = change_text_size,
         .disabled = preferences->text_size >= 1.4},
        {.id = "text-size",
         .argument = -1,
         .label = tr("Smaller text"),
         .keys = "-",
         .action = change_text_size,
         .disabled = preferences->text_size <= 0.7},
        theme_item(ui, THEME_LIGHT, tr("Light theme")),
        theme_item(ui, THEME_DARK, tr("Dark theme")),
        theme_item(ui, THEME_PRINT, tr("Print theme")),
        language_item(LANGUAGE_EN, "English"),
        language_item(LANGUAGE_JA, "日本語"),
        language_item(LANGUAGE_ZH, "中文"),
        {.id = "letters",
         .label = tr("Xiangqi pieces as letters"),
         .action = toggle_letters,
         .selected = preferences->letters},
        {.id = "full-screen", .label = tr("Full screen"), .keys = "F11", .action = full_screen},
        {.id = "screenshot", .label = tr("Screenshot"), .keys = "S", .action = take_screenshot},

    };
    place_menu(ui, items, COUNT_OF(items));
}

void open_view_menu(Ui *ui, int64_t unused) {
    (void)unused;
    open_menu(ui, view_menu);
}

void add_view_shortcuts(Ui *ui) {
    add_shortcut(ui, "T", choose_theme, -1);
    add_shortcut(ui, "+ =", change_text_size, 1);
    add_shortcut(ui, "-", change_text_size, -1);
    add_shortcut(ui, "F11", full_screen, 0);
    add_shortcut(ui, "S", take_screenshot, 0);
}
