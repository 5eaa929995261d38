/* Loads and saves the viewer's preferences. The other commands of the command line ignore them. */
#include "plyscope/app/workspace.h"

#include "plyscope/base/encoding.h"

#include <string.h>

#define SMALLEST_TEXT_SIZE 0.7
#define LARGEST_TEXT_SIZE 1.4

static const char SETTINGS_FILE[] = "settings.txt";

static void read_theme(Preferences *preferences, const char *value) {
    const int theme = name_index(THEME_NAMES, value);
    preferences->follows_system = theme < 0;
    if (theme >= 0)
        preferences->theme = (ThemeName)theme;
}

static void read_setting(Preferences *preferences, const char *name, const char *value) {
    const double number = strtod(value, NULL);
    if (same_text(name, "theme"))
        read_theme(preferences, value);
    else if (same_text(name, "language"))
        preferences->language = name_index(LANGUAGE_NAMES, value);
    else if (same_text(name, "text-size") && number >= SMALLEST_TEXT_SIZE &&
             number <= LARGEST_TEXT_SIZE)
        preferences->text_size = number;
    else if (same_text(name, "frame-seconds") && number >= FASTEST_FRAME && number <= SLOWEST_FRAME)
        preferences->frame_seconds = number;
    else if (same_text(name, "motion"))
        preferences->is_still = same_text(value, "no");
    else if (same_text(name, "encoding"))
        preferences->encoding = common_encoding_named(value);
    else if (same_text(name, "letters"))
        preferences->letters = same_text(value, "yes");
    else if (same_text(name, "letter-keys"))
        preferences->has_no_letter_keys = same_text(value, "no");
}

/* A line that makes no sense is ignored: at worst, a preference keeps its default. */
Preferences preferences_load(const SettingsStore *settings) {
    Preferences preferences = DEFAULT_PREFERENCES;
    Buffer text = {0};
    settings->read(SETTINGS_FILE, &text);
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

static void write_preferences(const Preferences *preferences, const SettingsStore *settings) {
    const char *theme = preferences->follows_system ? "auto" : THEME_NAMES[preferences->theme];
    const char *language =
        preferences->language < 0 ? "auto" : LANGUAGE_NAMES[preferences->language];
    Sentence text = sentence("theme = %s\n", theme);
    sentence_add(&text, "language = %s\n", language);
    sentence_add(&text, "text-size = %g\n", preferences->text_size);
    sentence_add(&text, "frame-seconds = %g\n", preferences->frame_seconds);
    sentence_add(&text, "letters = %s\n", preferences->letters ? "yes" : "no");
    sentence_add(&text, "motion = %s\n", preferences->is_still ? "no" : "yes");
    if (preferences->has_no_letter_keys)
        sentence_add(&text, "letter-keys = no\n");
    if (preferences->encoding >= 0)
        sentence_add(&text, "encoding = %s\n",
                     common_encoding((size_t)preferences->encoding)->name);
    settings->write(SETTINGS_FILE, text.text);
}

static bool chose_theme(const Preferences *now, const Preferences *was) {
    return !now->follows_system && (now->theme != was->theme || was->follows_system);
}

static bool have_changed(const Preferences *now, const Preferences *was) {
    const bool look_changed =
        chose_theme(now, was) || now->text_size != was->text_size || now->letters != was->letters;
    const bool motion_changed =
        now->frame_seconds != was->frame_seconds || now->is_still != was->is_still;
    const bool locale_changed = now->language != was->language || now->encoding != was->encoding;
    const bool keys_changed = now->has_no_letter_keys != was->has_no_letter_keys;
    return look_changed || motion_changed || locale_changed || keys_changed;
}

/* Only what was changed in the window is kept, not what a flag chose for this run. */
void workspace_remember_preferences(Workspace *workspace) {
    const Preferences *now = &workspace->preferences;
    const Preferences *was = &workspace->remembered;
    if (!have_changed(now, was))
        return;
    Preferences kept = preferences_load(workspace->host->settings);
    if (chose_theme(now, was)) {
        kept.theme = now->theme;
        kept.follows_system = false;
    }
    if (now->letters != was->letters)
        kept.letters = now->letters;
    if (now->has_no_letter_keys != was->has_no_letter_keys)
        kept.has_no_letter_keys = now->has_no_letter_keys;
    if (now->language != was->language)
        kept.language = now->language;
    if (now->encoding != was->encoding)
        kept.encoding = now->encoding;
    kept.text_size = now->text_size;
    kept.frame_seconds = now->frame_seconds;
    kept.is_still = now->is_still;
    workspace->remembered = *now;
    write_preferences(&kept, workspace->host->settings);
}
