#include "commands.h"
#include "plyscope/base/system.h"
#include "plyscope/host/window.h"
#include "plyscope/pictures/selection.h"
#include "plyscope/screens/screens.h"

/* Whoever opened a file by its icon has no terminal to read the message in. */
static void show_refusal(const Error *refusal, Preferences preferences, int width, int height) {
    Options usual;
    Error ignored;
    options_start(&usual);
    Study *study =
        may_have_display() ? study_run(&usual, KEEP_FRAMES, NO_PROGRESS, &ignored) : NULL;
    if (study)
        window_run((Launch){SCREENS, change_made(study, NULL, NULL, NULL), preferences,
                            .refusal = refusal},
                   width, height, &ignored);
}

bool run_viewer(Arguments *arguments, Error *error) {
    Preferences preferences = preferences_load(&NATIVE_SETTINGS);
    if (preferences.language >= 0 && !setting(arguments, "lang"))
        language_choose((Language)preferences.language);
    int theme = (int)preferences.theme;
    int width = 0;
    int height = 0;
    if (!setting_number(arguments, "theme", &theme, error) ||
        !setting_size(arguments, &width, &height, error))
        return false;
    preferences.theme = (ThemeName)theme;
    preferences.letters |= setting(arguments, "letters") != NULL;
    Study *study = open_study(arguments, KEEP_FRAMES, error);
    if (!study && arguments->file_count &&
        (setting(arguments, "from-desktop") || !is_attended(stderr)))
        show_refusal(error, preferences, width, height);
    if (!study)
        return false;
    Launch launch = {SCREENS, change_made(study, &arguments->source, arguments->files[0], error),
                     preferences, .first = setting(arguments, "practice") ? start_practice : NULL};
    const char *frame = setting(arguments, "frame");
    if (!frame || read_frame_number(study->trace, frame, &launch.frame, error))
        return window_run(launch, width, height, error);
    error_prefix(error, "{--frame}");
    change_free(launch.opening);
    return false;
}
