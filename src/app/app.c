#include "plyscope/app/app.h"

#include "plyscope/app/command_options.h"
#include "plyscope/looks/looks.h"

#include <string.h>

void app_show(App *app, Study *study) {
    study_free(app->study);
    app->study = study;
    app->lesson = study->game->history_count > 1 && look_of(study->game->rules)->result &&
                          game_is_over(study->game, study->game->root)
                      ? MESSAGE("The game is over, so there is nothing to search. The Position "
                                "menu moves the root back.")
                      : NULL;
    /* From here on the options are the window's, where none is "left out". */
    study->options.given = 0;
    app->frame = 0;
    app->jumps.count = 0;
    app->playing = false;
    if (app->notice.is_error)
        app->notice = (Notice){0};
}

Options app_options_for_algorithm(const App *app, const Algorithm *algorithm) {
    Options options = app->study->options;
    Error impossible;
    options.method = method_with(options.method, algorithm);
    options_set(&options, "algo", algorithm->name, &impossible);
    return options;
}

Options app_options_for_game(const App *app, const Rules *rules, Tree *tree) {
    const Options *old = &app->study->options;
    Options options;
    options_start(&options);
    options.setup.rules = rules;
    options.setup.tree = tree;
    options.max_frames = old->max_frames;
    options.method = old->method;
    /* These need the true value of every child, which a large game does not give up quickly. */
    if (rules && rules != old->setup.rules &&
        (old->method.order == ORDER_BEST || old->method.order == ORDER_WORST))
        options.method.order = ORDER_HEURISTIC;
    options.method.symmetry &= rules && rules->symmetric_hash;
    if (setup_has_chance(&old->setup) || setup_has_chance(&options.setup))
        options.method.algorithm = ALGORITHMS[0];
    return options;
}

void app_notify(App *app, const char *text) {
    app->notice = (Notice){sentence("%s", text), false, app->now + 4 + (double)strlen(text) / 40};
}

void app_notify_saved(App *app, const char *path) {
    app_notify(app, sentence(tr("Saved %s"), path).text);
}

void app_report(App *app, const Error *error) {
    app_notify(app, in_window_terms(error).text);
    app->notice.is_error = error->fault != FAULT_CANCELLED;
    app->notice.until += app->notice.is_error ? 8 : 0;
}

static bool play_on(App *app) {
    const double due =
        floor((app->now - app->played_until) / app->preferences.frame_seconds + 1e-6);
    const FrameNumber last = trace_last(app->study->trace);
    if (due < 1)
        return false;
    app->played_until += due * app->preferences.frame_seconds;
    app->frame = (FrameNumber)fmin(app->frame + due, last);
    app->playing = app->frame < last;
    return true;
}

bool app_tick(App *app, double now) {
    app->now = now;
    const bool expired = app->notice.text.text[0] && now >= app->notice.until;
    if (expired)
        app->notice = (Notice){0};
    return (app->playing && play_on(app)) || expired;
}

double app_next_tick(const App *app) {
    double next = app->notice.text.text[0] ? app->notice.until : VALUE_INFINITY;
    if (app->document.path.text[0])
        next = fmin(next, app->document.next_check);
    return app->playing ? fmin(next, app->played_until + app->preferences.frame_seconds) : next;
}

void app_slide(App *app, FrameNumber frame) {
    app->frame = frame;
    app->playing = false;
}

void app_jump(App *app, FrameNumber frame) {
    if (frame != app->frame)
        PUSH(app->jumps, app->frame);
    app_slide(app, frame);
}

void app_step(App *app, Step step) {
    const FrameNumber frame = navigate(app->study->trace, app->frame, step);
    (step == STEP_BACK || step == STEP_ON ? app_slide : app_jump)(app, frame);
}

void app_go_back(App *app) {
    if (app->jumps.count)
        app_slide(app, app->jumps.items[--app->jumps.count]);
}

void app_toggle_playing(App *app) {
    if (!app->playing && app->frame == trace_last(app->study->trace))
        app_jump(app, 0);
    app->playing = !app->playing;
    app->played_until = app->now;
}

void app_set_speed(App *app, double frame_seconds) {
    app->preferences.frame_seconds = CLAMPED(frame_seconds, FASTEST_FRAME, SLOWEST_FRAME);
    app->played_until = app->now;
}
