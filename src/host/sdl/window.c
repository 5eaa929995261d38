/* The loop: SDL's events become the screens' input, and jobs are run. */
#include "plyscope/host/window.h"

#include "display.h"
#include "plyscope/base/system.h"
#include "plyscope/host/native.h"

#define FRAME_SECONDS (1.0 / 60)
#define PATIENCE_SECONDS 0.25

typedef struct {
    Ui *ui;
    Display display;
    bool exposed;
    bool key_was_used; /* so the text that the same key sends is dropped */
    double shown_at, job_began;
} Viewer;

static Phrase key_name(const SDL_Keysym *key) {
    static const struct {
        SDL_Keycode code;
        const char *name;
    } named[] = {
        {SDLK_LEFT, "Left"},     {SDLK_RIGHT, "Right"},     {SDLK_UP, "Up"},
        {SDLK_DOWN, "Down"},     {SDLK_PAGEUP, "PageUp"},   {SDLK_PAGEDOWN, "PageDown"},
        {SDLK_HOME, "Home"},     {SDLK_END, "End"},         {SDLK_BACKSPACE, "Backspace"},
        {SDLK_DELETE, "Delete"}, {SDLK_INSERT, "Insert"},   {SDLK_SPACE, "Space"},
        {SDLK_RETURN, "Return"}, {SDLK_KP_ENTER, "Return"}, {SDLK_ESCAPE, "Escape"},
        {SDLK_TAB, "Tab"},       {SDLK_F1, "F1"},           {SDLK_F2, "F2"},
        {SDLK_F11, "F11"},
    };
    Phrase name = {""};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == key->sym)
            name = phrase("%s", named[i].name);
    if (key->sym >= SDLK_a && key->sym <= SDLK_z)
        name = phrase("%c", 'A' + key->sym - SDLK_a);
    else if (key->sym > 0xFF && !name.text[0] && key->scancode >= SDL_SCANCODE_A &&
             key->scancode <= SDL_SCANCODE_Z)
        name =
            phrase("%c", 'A' + key->scancode - SDL_SCANCODE_A); /* a layout with no Latin letters */
    if (!name.text[0] || key->mod & KMOD_ALT)
        return (Phrase){""};
    return phrase("%s%s%s", key->mod & (KMOD_CTRL | KMOD_GUI) ? "Ctrl+" : "",
                  key->mod & KMOD_SHIFT ? "Shift+" : "", name.text);
}

static void tell_size(Viewer *viewer) {
    ui_event(viewer->ui,
             (Input){INPUT_RESIZE, .at = {viewer->display.width, viewer->display.height}});
}

static void on_window_event(Viewer *viewer, const SDL_WindowEvent *event) {
    if (display_measure(&viewer->display))
        tell_size(viewer);
    if (event->event == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL))
        ui_event(viewer->ui, (Input){INPUT_POINT, .at = {-1, -1}});
    viewer->exposed |= event->event == SDL_WINDOWEVENT_EXPOSED;
}

static void on_event(Viewer *viewer, const SDL_Event *event) {
    Ui *ui = viewer->ui;
    const Display *display = &viewer->display;
    switch (event->type) {
    case SDL_QUIT:
        ui_event(ui, (Input){.kind = INPUT_QUIT});
        break;
    case SDL_WINDOWEVENT:
        on_window_event(viewer, &event->window);
        break;
    case SDL_KEYDOWN:
        viewer->key_was_used =
            ui_event(ui, (Input){INPUT_KEY, .text = key_name(&event->key.keysym).text});
        break;
    case SDL_TEXTINPUT:
        if (!viewer->key_was_used)
            ui_event(ui, (Input){INPUT_TEXT, .text = event->text.text});
        viewer->key_was_used = false;
        break;
    case SDL_KEYUP:
        viewer->key_was_used = false;
        break;
    case SDL_MOUSEMOTION:
        ui_event(ui, (Input){INPUT_POINT,
                             .at = display_pixel(display, event->motion.x, event->motion.y)});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT)
            ui_event(ui, (Input){event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                                 .at = display_pixel(display, event->button.x, event->button.y)});
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        ui_event(ui, (Input){event->type == SDL_DROPFILE ? INPUT_DROP_FILE : INPUT_DROP_TEXT,
                             .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEWHEEL:
        ui_event(ui, (Input){INPUT_WHEEL, .at = {0, event->wheel.y}});
        break;
    default:
        break;
    }
}

static void toggle_full_screen(void *context) {
    SDL_Window *window = ((Viewer *)context)->display.window;
    SDL_SetWindowFullscreen(window, SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN
                                        ? 0
                                        : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static char *read_clipboard(void *context) {
    (void)context;
    char *text = SDL_GetClipboardText();
    char *copy = copy_string(text ? text : "");
    SDL_free(text);
    return copy;
}

static bool show(Viewer *viewer, Error *error) {
    if (!ui_has_changed(viewer->ui) && !viewer->exposed)
        return true;
    viewer->exposed = false;
    viewer->shown_at = clock_seconds();
    const bool shown = display_show(&viewer->display, ui_picture(viewer->ui), error);
    SDL_SetWindowTitle(viewer->display.window, ui_title(viewer->ui).text);
    return shown;
}

/* A job calls this, so the window stays alive with no second thread. Until a job proves long,
   input waits in the queue; a drop waits until it has ended. */
static bool while_busy(void *context, uint64_t done, uint64_t total) {
    Viewer *viewer = context;
    const double now = clock_seconds();
    if (now - viewer->job_began >= PATIENCE_SECONDS && now - viewer->shown_at >= 0.1) {
        Error ignored;
        ui_report(viewer->ui, done, total);
        SDL_PumpEvents();
        for (SDL_Event event;
             job_is_wanted(ui_job(viewer->ui)) &&
             SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_QUIT, SDL_MOUSEWHEEL) > 0;)
            on_event(viewer, &event);
        show(viewer, &ignored);
    }
    return job_is_wanted(ui_job(viewer->ui));
}

static void run_jobs(Viewer *viewer) {
    viewer->job_began = clock_seconds();
    for (Job *job; (job = ui_job(viewer->ui)); ui_end_job(viewer->ui))
        job_run(job, (Progress){while_busy, viewer});
}

static void tick(Viewer *viewer) {
    ui_tick(viewer->ui, clock_seconds());
    run_jobs(viewer);
}

/* Sleeps until there is input or something is due, so an idle window uses no CPU. */
static void take_events(Viewer *viewer) {
    const double due = fmax(ui_next_tick(viewer->ui), viewer->shown_at + FRAME_SECONDS);
    SDL_Event event;
    int got = isinf(due)
                  ? SDL_WaitEvent(&event)
                  : SDL_WaitEventTimeout(
                        &event, (int)CLAMPED(ceil((due - clock_seconds()) * 1000), 0, 60000));
    for (; got && !ui_has_quit(viewer->ui); got = SDL_PollEvent(&event)) {
        tick(viewer);
        on_event(viewer, &event);
        run_jobs(viewer);
    }
    tick(viewer);
}

bool window_run(Launch launch, int width, int height, Error *error) {
    Viewer viewer = {0};
    if (!display_open(&viewer.display, width, height, "plyscope", error)) {
        change_free(launch.opening);
        return false;
    }
    Host host = native_host(typesetter_measurer(viewer.display.typesetter));
    host.toggle_full_screen = toggle_full_screen;
    host.clipboard = read_clipboard;
    host.context = &viewer;
    launch.now = clock_seconds();
    viewer.ui = ui_start(&host, launch);
    SDL_EventState(SDL_DROPFILE, SDL_ENABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    tell_size(&viewer);
    tick(&viewer);
    bool good = true;
    while (!ui_has_quit(viewer.ui) && (good = show(&viewer, error)))
        take_events(&viewer);
    ui_stop(viewer.ui);
    display_close(&viewer.display);
    return good;
}
