/* The Host for a browser's tab. The script owns the loop, and calls the FOR_SCRIPT functions here.
 */
#include "web.h"

#include "plyscope/app/open_lesson.h"
#include "plyscope/app/saved_form.h"
#include "plyscope/app/screens/screens.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/base/system.h"

#include <string.h>

/* A job first pauses for the browser after PATIENCE_SECONDS, and then every SLICE_SECONDS. It
   reports its progress every REPORT_SECONDS. */
#define PATIENCE_SECONDS 0.2
#define SLICE_SECONDS 0.05
#define REPORT_SECONDS 0.25
/* The keys that are left to the browser: for tabs, windows, the address, finding, printing,
   reloading and full screen. */
#define BROWSERS_KEYS                                                                              \
    "Ctrl+T Ctrl+N Ctrl+Q Ctrl+L Ctrl+G Ctrl+B Ctrl+E Ctrl+F Ctrl+P Ctrl+R F5 Shift+F5 F11 "
/* Alt with an arrow goes back and forward. */
static const Keyboard PC_KEYBOARD = {.kept_keys =
                                         BROWSERS_KEYS "Alt+Left Alt+Right Alt+Up Alt+Down"};
/* Ctrl with an arrow changes the desktop, ⌘Y shows the history, and there is no Insert. */
static const Keyboard MAC_KEYBOARD = {.kept_keys = BROWSERS_KEYS
                                      "Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down Ctrl+Y Insert",
                                      .ctrl_cap = "⌘",
                                      .alt_cap = "⌥"};

/* Lets the browser run, and returns later. */
void FROM_SCRIPT(pause)(void);
bool FROM_SCRIPT(setFullScreen)(bool full);
void FROM_SCRIPT(askToPaste)(void);
void FROM_SCRIPT(copyText)(const char *text);
void FROM_SCRIPT(pickFile)(void);

void FROM_SCRIPT(saveLicences)(void);

static struct {
    Host host;
    Ui *ui;
    Typesetter *typesetter;
    double pause_at, report_at;
} tab;

static bool ask_for_full_screen(void *context, bool full) {
    (void)context;
    return script_setFullScreen(full);
}

static char *ask_to_paste(void *context) {
    (void)context;
    script_askToPaste();
    return NULL;
}

static void pick_file(void *context) {
    (void)context;
    script_pickFile();
}

static void save_licences(void *context) {
    (void)context;
    script_saveLicences();
}

static void copy_picture(void *context, const Screenshot *picture) {
    Error error;
    (void)context;
    if (!copy_as_png(picture, &error))
        workspace_report(ui_workspace(tab.ui), &error);
}

static void copy_text_to_clipboard(void *context, const char *text) {
    (void)context;
    script_copyText(text);
}

static void copy_link(void *context) {
    (void)context;
    address_copy_link(tab.ui);
}

FOR_SCRIPT(void, keepAddress, void) {
    address_keep(tab.ui);
}

FOR_SCRIPT(bool, addressIsUrgent, void) {
    return address_is_urgent(tab.ui);
}

FOR_SCRIPT(void, follow, const char *address, const char *kept) {
    address_follow(tab.ui, address, kept, ARRIVAL_LATER);
}

/* Takes the first language that is given: by the address, by the user's settings, by the link
   inside an exported page, or by the browser. */
static void choose_language(const char *address, const char *inside, const Preferences *preferences,
                            const char *languages) {
    setenv("LANGUAGE", languages, true);
    const int wishes[] = {link_language(address), preferences->language, link_language(inside),
                          (int)language_of_environment()};
    size_t first = 0;
    while (first + 1 < COUNT_OF(wishes) && wishes[first] < 0)
        first++;
    language_choose((Language)wishes[first]);
}

FOR_SCRIPT(void, start, const char *address, const char *kept, const char *inside,
           const char *languages, bool is_mac, bool has_full_screen) {
    const Preferences preferences = preferences_load(&WEB_SETTINGS);
    Options usual;
    Error error;
    choose_language(address, inside, &preferences, languages);
    tab.typesetter = typesetter_new();
    browser_load_fonts(tab.typesetter);
    tab.host = (Host){&WEB_FILES,
                      &WEB_SETTINGS,
                      &WEB_EXPORTS,
                      typesetter_measurer(tab.typesetter),
                      clock_seconds,
                      .autosaves = &WEB_AUTOSAVES,
                      .clipboard = ask_to_paste,
                      .pick_file = pick_file,
                      .last_download = last_download,
                      .date = date_seconds,
                      .copy_text = copy_text_to_clipboard,
                      .copy_link = copy_link,
                      .copy_picture = copy_picture,
                      .save_licences = save_licences,
                      .shows_articles = true,
                      .keyboard = is_mac ? MAC_KEYBOARD : PC_KEYBOARD};
    if (has_full_screen)
        tab.host.set_full_screen = ask_for_full_screen;
    options_start(&usual);
    Study *study = study_run(&usual, KEEP_FRAMES, NO_PROGRESS, &error);
    if (!study)
        out_of_memory();
    const bool has_link = *address || *kept || *inside;
    tab.ui = ui_start(&tab.host, (Launch){SCREENS, change_made(study, NULL, NULL), preferences,
                                          .offers_lesson = !has_link, .now = clock_seconds(),
                                          .awaits_link = has_link});
    address_start(tab.ui, inside);
    if (has_link)
        address_follow(tab.ui, address, kept, ARRIVAL_AT_START);
}

FOR_SCRIPT(bool, send, InputKind kind, const char *text, double x, double y, double amount,
           bool is_repeat, bool is_touch) {
    return ui_event(tab.ui, (Input){kind, text, {x, y}, is_repeat, amount, is_touch});
}

/* Whether a clicker's key has nothing left to do here. An arrow is one only in the viewer, as other
   screens move a cursor with it, and so does a focused tree. */
FOR_SCRIPT(bool, isOutOfSteps, bool onwards, bool is_arrow) {
    const Ui *ui = tab.ui;
    const bool is_busy = ui->dialog || ui_job(tab.ui) || ui->workspace.overlay.is_blank;
    if (is_busy || (is_arrow && (!is_at_home(ui) || ui->widgets.focused.id)))
        return false;
    return !scene_has_step(ui, onwards) && !workspace_has_scene_beside(&ui->workspace, onwards);
}

FOR_SCRIPT(void, followSystem, bool is_dark, bool is_calm, Color page, Color ink, Color link) {
    ui_follow_system(tab.ui, (SystemSettings){is_dark, is_calm, {page, ink, link}});
}

/* In the order of `Notice` in script/bridge.ts. */
FOR_SCRIPT(void, notify, size_t which) {
    static const char *const notices[] = {
        MESSAGE("The link is copied."),
        MESSAGE("The browser does not let this page copy. The link is in the address bar."),
        MESSAGE("The picture is copied."),
        MESSAGE("The browser does not let this page copy, so the picture is downloaded."),
        MESSAGE("The browser does not let this button paste. Use the keyboard, or Type a tree."),
        MESSAGE("The browser cannot read that file."),
        MESSAGE("plyscope ran out of memory, and has started again."),
        MESSAGE("plyscope stopped on a fault of its own, and has started again."),
        MESSAGE("It is copied. Now paste it into your course's site."),
        MESSAGE("The browser does not let this page copy. Download the file instead.")};
    ui_event(tab.ui, (Input){INPUT_NOTICE, .text = tr(notices[which])});
}

/* A job calls this, and pauses here to let the browser run. Until the first pause, input waits. */
static bool while_busy(void *context, uint64_t done, uint64_t total) {
    (void)context;
    if (clock_seconds() >= tab.pause_at) {
        if (clock_seconds() >= tab.report_at) {
            ui_report(tab.ui, done, total);
            tab.report_at = clock_seconds() + REPORT_SECONDS;
        }
        script_pause();
        tab.pause_at = clock_seconds() + SLICE_SECONDS;
    }
    return job_is_wanted(ui_job(tab.ui));
}

/* Runs the waiting jobs. This is the only FOR_SCRIPT function that may pause. */
FOR_SCRIPT(void, work, void) {
    tab.pause_at = tab.report_at = clock_seconds() + PATIENCE_SECONDS;
    while (ui_job(tab.ui)) {
        job_run(ui_job(tab.ui), (Progress){while_busy, NULL});
        ui_end_job(tab.ui);
    }
}

FOR_SCRIPT(void, tick, void) {
    ui_tick(tab.ui, clock_seconds());
}

FOR_SCRIPT(double, secondsToTick, void) {
    if (ui_job(tab.ui))
        return VALUE_INFINITY;
    return ui_next_tick(tab.ui) - clock_seconds();
}

FOR_SCRIPT(bool, hasChanged, void) {
    return ui_has_changed(tab.ui);
}

FOR_SCRIPT(void, mirror, void) {
    mirror_screen(tab.ui);
}

FOR_SCRIPT(void, paint, double width) {
    const Canvas *picture = ui_picture(tab.ui);
    browser_paint(tab.typesetter, picture, width / picture->width);
}
