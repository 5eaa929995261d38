/* The window's main loop, which takes events, runs jobs and shows the picture. */
#include "plyscope/frontends/window.h"

#include "clipboard.h"
#include "dialogs.h"
#include "input.h"
#include "keyboard.h"
#include "plyscope/base/system.h"
#include "plyscope/frontends/native.h"
#include "plyscope/view/export/export.h"

#define FRAME_SECONDS (1.0 / 60)
/* A job that runs longer than PATIENCE_SECONDS shows its progress every REPORT_SECONDS. */
#define PATIENCE_SECONDS 0.25
#define REPORT_SECONDS 0.1

enum { LONGEST_SLEEP_MS = 60000 };

typedef struct {
    Ui *ui;
    Display display;
    bool exposed;
    InputState input;
    double shown_at, job_began;
} WindowLoop;

static void tell_size(WindowLoop *loop) {
    ui_event(loop->ui, (Input){INPUT_RESIZE, .at = {loop->display.width, loop->display.height},
                               .amount = display_density(&loop->display)});
}

static void on_window_event(WindowLoop *loop, const SDL_WindowEvent *event) {
    if (display_measure(&loop->display) || event->event == SDL_WINDOWEVENT_MOVED)
        tell_size(loop);
    if (event->event == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL))
        ui_event(loop->ui, (Input){INPUT_POINT, .at = {-1, -1}});
    if (event->event == SDL_WINDOWEVENT_EXPOSED || event->event == SDL_WINDOWEVENT_SIZE_CHANGED)
        loop->exposed = true;
}

static void on_event(WindowLoop *loop, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT)
        on_window_event(loop, &event->window);
    else
        input_take(&loop->input, loop->ui, &loop->display, event);
}

static bool set_full_screen(void *context, bool full) {
    display_set_full_screen(&((WindowLoop *)context)->display, full);
    return true;
}

static FileChoice choose_file(void *context, const FileRequest *request, Path *chosen) {
    return desktop_choose_file(((WindowLoop *)context)->display.window, request, chosen);
}

static char *read_clipboard(void *context) {
    (void)context;
    char *text = SDL_GetClipboardText();
    char *copy = copy_string(text_or_empty(text));
    SDL_free(text);
    return copy;
}

static void copy_picture(void *context, const Screenshot *picture) {
    WindowLoop *loop = context;
    Image image = {0};
    Error error;
    if (render_screenshot(picture, &image, &error) &&
        desktop_copy_image(loop->display.window, &image, &error))
        workspace_notify(ui_workspace(loop->ui), tr("The picture is copied."));
    else
        workspace_report(ui_workspace(loop->ui), &error);
    image_release(&image);
}

static bool show(WindowLoop *loop, Error *error) {
    if (!ui_has_changed(loop->ui) && !loop->exposed)
        return true;
    loop->shown_at = clock_seconds();
    const bool shown = display_show(&loop->display, ui_picture(loop->ui), loop->exposed, error);
    loop->exposed = false;
    SDL_SetWindowTitle(loop->display.window, ui_title(loop->ui).text);
    return shown;
}

static void take_events_while_busy(WindowLoop *loop) {
    SDL_PumpEvents();
    while (job_is_wanted(ui_job(loop->ui))) {
        SDL_Event event;
        if (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_QUIT, SDL_MOUSEWHEEL) <= 0)
            return;
        on_event(loop, &event);
    }
}

/* A job calls this, so the window responds with no second thread. For the first PATIENCE_SECONDS,
   input waits in the queue. Dropped files and text wait until the job has ended. */
static bool while_busy(void *context, uint64_t done, uint64_t total) {
    WindowLoop *loop = context;
    const double now = clock_seconds();
    if (now - loop->job_began >= PATIENCE_SECONDS && now - loop->shown_at >= REPORT_SECONDS) {
        Error ignored;
        ui_report(loop->ui, done, total);
        take_events_while_busy(loop);
        show(loop, &ignored);
    }
    return job_is_wanted(ui_job(loop->ui));
}

static void run_jobs(WindowLoop *loop) {
    loop->job_began = clock_seconds();
    while (ui_job(loop->ui)) {
        job_run(ui_job(loop->ui), (Progress){while_busy, loop});
        ui_end_job(loop->ui);
    }
}

static void tick(WindowLoop *loop) {
    ui_tick(loop->ui, clock_seconds());
    run_jobs(loop);
}

/* False if the time `due` came first. */
static bool wait_for_event(double due, SDL_Event *event) {
    if (isinf(due))
        return SDL_WaitEvent(event);
    const double milliseconds = ceil((due - clock_seconds()) * 1000);
    return SDL_WaitEventTimeout(event, (int)CLAMPED(milliseconds, 0, LONGEST_SLEEP_MS));
}

/* Sleeps until there is input or something is due, so an idle window uses no CPU. */
static void take_events(WindowLoop *loop) {
    const double due = fmax(ui_next_tick(loop->ui), loop->shown_at + FRAME_SECONDS);
    SDL_Event event;
    Box caret;
    if (!SDL_HasEvents(SDL_KEYDOWN, SDL_TEXTINPUT))
        display_place_typing(&loop->display, ui_caret(loop->ui, &caret) ? &caret : NULL);
    bool has_event = wait_for_event(due, &event);
    while (has_event && !ui_has_quit(loop->ui)) {
        tick(loop);
        on_event(loop, &event);
        run_jobs(loop);
        has_event = SDL_PollEvent(&event);
    }
    tick(loop);
}

bool window_run(Launch launch, int width, int height, Error *error) {
    WindowLoop loop = {0};
    if (!display_open(&loop.display, width, height, "plyscope", error)) {
        change_free(launch.opening);
        return false;
    }
    Host host = native_host(typesetter_measurer(loop.display.typesetter));
    host.set_full_screen = set_full_screen;
    host.clipboard = read_clipboard;
    host.copy_picture = copy_picture;
    host.date = date_seconds;
    if (!same_text(environment_text("PLYSCOPE_DIALOGS").text, "own"))
        host.choose_file = choose_file;
    host.context = &loop;
    launch.now = clock_seconds();
    loop.ui = ui_start(&host, launch);
    keyboard_start();
    SDL_EventState(SDL_DROPFILE, SDL_ENABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    tell_size(&loop);
    tick(&loop);
    bool good = true;
    while (good && !ui_has_quit(loop.ui)) {
        good = show(&loop, error);
        if (good)
            take_events(&loop);
    }
    RELEASE(loop.input.dropped);
    ui_stop(loop.ui);
    display_close(&loop.display);
    return good;
}
