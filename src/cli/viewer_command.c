#include "commands.h"
#include "plyscope/app/document.h"
#include "plyscope/export/selection.h"
#include "plyscope/window/window.h"

static bool set_scene(Arguments *arguments, App *app, Error *error) {
    app_keep_record(app, &arguments->source);
    const char *frame = setting(arguments, "frame");
    if (app->study->trace->is_partial)
        app_report_partial(app, error);
    if (arguments->file_count)
        app_watch(app, arguments->files[0], &arguments->source.options.hints);
    if (frame && !read_frame_number(app->study->trace, frame, &app->frame, error)) {
        error_prefix(error, "--frame");
        return false;
    }
    return true;
}

bool run_viewer(Arguments *arguments, Error *error) {
    Preferences preferences = preferences_load();
    if (preferences.language >= 0 && !setting(arguments, "lang"))
        language_choose((Language)preferences.language);
    int theme = (int)preferences.theme;
    int width = 0;
    int height = 0;
    if (!setting_choice(arguments, "theme", THEME_NAMES, &theme, error) ||
        !setting_size(arguments, &width, &height, error))
        return false;
    preferences.theme = (ThemeName)theme;
    preferences.letters |= setting(arguments, "letters") != NULL;
    Study *study = open_study(arguments, KEEP_FRAMES, error);
    if (!study)
        return false;
    App *app = app_new(study, preferences);
    const bool good =
        set_scene(arguments, app, error) &&
        window_run(app, (Launch){width, height, setting(arguments, "practice") != NULL}, error);
    app_free(app);
    return good;
}
