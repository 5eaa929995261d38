/* What the viewer remembers between runs. No command reads it. */
#include "plyscope/app/app.h"

#include "plyscope/base/encoding.h"

#include <string.h>

static void read_setting(Preferences *preferences, const char *name, const char *value) {
    const double number = strtod(value, NULL);
    if (same_text(name, "theme"))
        preferences->follows_system = name_index(THEME_NAMES, value) < 0;
    if (same_text(name, "theme") && !preferences->follows_system)
        preferences->theme = (ThemeName)name_index(THEME_NAMES, value);
    else if (same_text(name, "language"))
        preferences->language = name_index(LANGUAGE_NAMES, value);
    else if (same_text(name, "text-size") && number >= 0.7 && number <= 1.4)
        preferences->text_size = number;
    else if (same_text(name, "frame-seconds") && number >= FASTEST_FRAME && number <= SLOWEST_FRAME)
        preferences->frame_seconds = number;
    else if (same_text(name, "motion"))
        preferences->is_still = same_text(value, "no");
    else if (same_text(name, "encoding"))
        preferences->encoding = common_encoding_named(value);
    else if (same_text(name, "letters"))
        preferences->letters = same_text(value, "yes");
}

/* A line that makes no sense is passed over: the worst that follows is a default. */
Preferences preferences_load(const Settings *settings) {
    Preferences preferences = DEFAULT_PREFERENCES;
    Buffer text = {0};
    settings->read("settings.txt", &text);
    for (const char *line = buffer_text(&text); *line; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        char name[32];
        char value[32];
        if (sscanf(phrase("%.*s", (int)length, line).text, " %31[^= ] = %31s", name, value) == 2)
            read_setting(&preferences, name, value);
        line += length;
    }
    RELEASE(text);
    return preferences;
}

/* Only what was changed in the window is kept, not what a flag chose for this run. */
void app_remember_preferences(App *app) {
    const Preferences now = app->preferences;
    const Preferences was = app->remembered;
    const bool chose_theme = !now.follows_system && (now.theme != was.theme || was.follows_system);
    if (!chose_theme && now.language == was.language && now.text_size == was.text_size &&
        now.frame_seconds == was.frame_seconds && now.letters == was.letters &&
        now.is_still == was.is_still && now.encoding == was.encoding)
        return;
    Preferences kept = preferences_load(app->host->settings);
    kept.theme = chose_theme ? now.theme : kept.theme;
    kept.letters = now.letters != was.letters ? now.letters : kept.letters;
    kept.language = now.language != was.language ? now.language : kept.language;
    kept.encoding = now.encoding != was.encoding ? now.encoding : kept.encoding;
    app->remembered = now;
    const char *theme = kept.follows_system && !chose_theme ? "auto" : THEME_NAMES[kept.theme];
    const char *language = kept.language < 0 ? "auto" : LANGUAGE_NAMES[kept.language];
    const char *letters = kept.letters ? "yes" : "no";
    const char *motion = now.is_still ? "no" : "yes";
    Sentence text =
        sentence("theme = %s\nlanguage = %s\ntext-size = %g\nframe-seconds = %g\nletters = "
                 "%s\nmotion = %s\n",
                 theme, language, now.text_size, now.frame_seconds, letters, motion);
    if (kept.encoding >= 0)
        sentence_add(&text, "encoding = %s\n", common_encoding((size_t)kept.encoding)->name);
    app->host->settings->write("settings.txt", text.text);
}
