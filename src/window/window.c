/* SDL's events become the screens' input. */
#include "plyscope/window/window.h"

#include "display.h"
#include "plyscope/base/system.h"
#include "plyscope/ui/ui.h"

#define FRAME_SECONDS (1.0 / 60)
#define PATIENCE_SECONDS 0.25

typedef struct {
    App *app;
    Ui *ui;
    Display display;
    bool exposed;
    bool key_was_used; /* so the text that the same key sends is dropped */
    double shown_at, busy_shown_at;
    Box cancel_button;
    bool cancelled;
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

static void on_window_event(Viewer *viewer, const SDL_WindowEvent *event) {
    if (display_measure(&viewer->display))
        ui_resize(viewer->ui, viewer->display.width, viewer->display.height);
    if (event->event == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL))
        ui_pointer_move(viewer->ui, (Point){-1, -1});
    viewer->exposed |= event->event == SDL_WINDOWEVENT_EXPOSED;
}

static void on_button(Viewer *viewer, const SDL_MouseButtonEvent *event) {
    if (event->button == SDL_BUTTON_LEFT)
        (event->state == SDL_PRESSED ? ui_pointer_down : ui_pointer_up)(
            viewer->ui, display_pixel(&viewer->display, event->x, event->y));
}

static void on_event(Viewer *viewer, const SDL_Event *event) {
    Ui *ui = viewer->ui;
    viewer->cancelled = false;
    viewer->cancel_button = (Box){0};
    ui_tick(ui, clock_seconds());
    switch (event->type) {
    case SDL_QUIT:
        ui_ask_to_quit(ui);
        break;
    case SDL_WINDOWEVENT:
        on_window_event(viewer, &event->window);
        break;
    case SDL_KEYDOWN:
        viewer->key_was_used = ui_key(ui, key_name(&event->key.keysym).text);
        break;
    case SDL_TEXTINPUT:
        if (!viewer->key_was_used)
            ui_text(ui, event->text.text);
        viewer->key_was_used = false;
        break;
    case SDL_KEYUP:
        viewer->key_was_used = false;
        break;
    case SDL_MOUSEMOTION:
        ui_pointer_move(ui, display_pixel(&viewer->display, event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        on_button(viewer, &event->button);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        ui_drop(ui, event->drop.file, event->type == SDL_DROPFILE);
        SDL_free(event->drop.file);
        break;
    case SDL_MOUSEWHEEL:
        ui_wheel(ui, event->wheel.y);
        break;
    default:
        break;
    }
}

/* Long work calls this, so the window stays alive with no second thread. */
static bool while_busy(void *context, uint64_t done, uint64_t total) {
    Viewer *viewer = context;
    const double now = clock_seconds();
    if (viewer->cancelled || now - viewer->app->now < PATIENCE_SECONDS ||
        now - viewer->busy_shown_at < 0.1)
        return !viewer->cancelled;
    viewer->busy_shown_at = now;
    SDL_PumpEvents();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_MOUSEWHEEL) > 0;) {
        viewer->cancelled |= event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
        viewer->cancelled |=
            event.type == SDL_MOUSEBUTTONDOWN &&
            box_holds(viewer->cancel_button,
                      display_pixel(&viewer->display, event.button.x, event.button.y));
    }
    viewer->cancelled |= SDL_HasEvent(SDL_QUIT);
    Error ignored;
    display_show(&viewer->display, ui_busy_picture(viewer->ui, done, total, &viewer->cancel_button),
                 &ignored);
    return !viewer->cancelled;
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

/* Sleeps until there is input or something is due, so an idle window uses no CPU. */
static void take_events(Viewer *viewer) {
    const double due = fmax(ui_next_tick(viewer->ui), viewer->shown_at + FRAME_SECONDS);
    SDL_Event event;
    int got = isinf(due)
                  ? SDL_WaitEvent(&event)
                  : SDL_WaitEventTimeout(
                        &event, (int)CLAMPED(ceil((due - clock_seconds()) * 1000), 0, 60000));
    for (; got && !ui_has_quit(viewer->ui); got = SDL_PollEvent(&event))
        on_event(viewer, &event);
    viewer->cancelled = false;
    ui_tick(viewer->ui, clock_seconds());
}

bool window_run(App *app, Launch launch, Error *error) {
    Viewer viewer = {.app = app};
    if (!display_open(&viewer.display, launch.width, launch.height, "plyscope", error))
        return false;
    viewer.ui = ui_new(app, typesetter_measurer(viewer.display.typesetter),
                       (Host){toggle_full_screen, read_clipboard, &viewer});
    SDL_EventState(SDL_DROPFILE, SDL_ENABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    app->progress = (Progress){while_busy, &viewer};
    app->notice.until += clock_seconds();
    ui_resize(viewer.ui, viewer.display.width, viewer.display.height);
    ui_tick(viewer.ui, clock_seconds());
    if (launch.practises)
        ui_practise(viewer.ui);
    bool good = true;
    while (!ui_has_quit(viewer.ui) && (good = show(&viewer, error))) {
        take_events(&viewer);
        app_remember_preferences(app);
    }
    app->progress = NO_PROGRESS;
    ui_free(viewer.ui);
    display_close(&viewer.display);
    return good;
}
