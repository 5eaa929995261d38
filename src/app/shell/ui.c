/* The Ui's life: its start, each event and tick, the end of a job, and its stop. */
#include "core.h"

#include "plyscope/app/autosave.h"
#include "plyscope/app/document.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/app/shell/pane.h"
#include "plyscope/app/watching.h"
#include "plyscope/teaching/lessons/command_options.h"

#include <math.h>
#include <stdlib.h>

/* Until the host tells the size. */
enum { FIRST_WIDTH = 1280, FIRST_HEIGHT = 800 };

static void update(Ui *ui) {
    if (!ui_job(ui) && ui->mode->update)
        ui->mode->update(ui);
    if (ui_job(ui) || ui->quit)
        return;
    if (workspace_follow_language(&ui->workspace))
        ui->stale = true;
    workspace_note_what_is_shown(&ui->workspace);
    workspace_autosave(&ui->workspace);
}

static void open_another(Ui *ui, int64_t unused) {
    (void)unused;
    open_from(ui, FROM_FILE);
}

Ui *ui_start(const Host *host, Launch launch) {
    Ui *ui = allocate(1, sizeof *ui);
    *ui = (Ui){.host = host,
               .workspace = workspace_new(host, launch.preferences, launch.chosen, launch.now),
               .widgets.pointer = {-1, -1},
               .page = allocate(1, sizeof(Page)),
               .pane = {.viewpoint = &ui->workspace.viewpoint,
                        .glide_began = -VALUE_INFINITY,
                        .is_new = true},
               .screens = launch.screens,
               .mode = launch.screens[0],
               .width = FIRST_WIDTH,
               .height = FIRST_HEIGHT,
               .density = 1,
               .stale = true};
    ui->page->widgets = &ui->widgets;
    for (const Screen *const *screen = ui->screens; *screen; screen++)
        state_of(ui, *screen);
    workspace_adopt(&ui->workspace, launch.opening);
    change_free(launch.opening);
    ui->workspace.offers_lesson = launch.offers_lesson;
    enter_staged(ui, 0);
    if (launch.refusal && launch.refusal->fault == FAULT_NEEDS_OPTION)
        open_dropped(ui, launch.refused_path, true);
    else if (launch.refusal)
        confirm(ui, (Confirmation){.title = tr("The file cannot be opened"),
                                   .text = in_window_terms(launch.refusal),
                                   .yes = tr("Open…"),
                                   .on_yes = open_another});
    else if (!launch.awaits_link)
        offer_recovery(ui, 0);
    update(ui);
    return ui;
}

void ui_stop(Ui *ui) {
    while (ui_job(ui)) {
        error_set(&ui->job.error, FAULT_CANCELLED, "cancelled");
        ui_end_job(ui);
    }
    for (size_t i = 0; i < ui->states.count; i++)
        if (ui->states.items[i].screen->release)
            ui->states.items[i].screen->release(ui);
    for (size_t i = 0; i < ui->states.count; i++)
        free(ui->states.items[i].state);
    workspace_remember_preferences(&ui->workspace);
    RELEASE(ui->states);
    RELEASE(ui->covered);
    RELEASE(ui->typed_ahead);
    RELEASE(ui->incoming.text);
    RELEASE(ui->incoming.rest);
    release_texts(&ui->incoming.answers);
    pane_release(&ui->pane);
    canvas_release(&ui->page->canvas);
    RELEASE(ui->page->controls);
    RELEASE(ui->page->names);
    free(ui->page);
    workspace_stop_autosaving(&ui->workspace, true);
    workspace_release(&ui->workspace);
    free(ui);
}

/* A browser swallows the Escape that ends its full screen, but the user meant it to end presenting
   too. */
static void leave_full_screen(Ui *ui) {
    if (ui->is_full_screen)
        ui->workspace.presenting = false;
    ui->is_full_screen = false;
}

static bool take_input(Ui *ui, Input input) {
    switch (input.kind) {
    case INPUT_KEY:
        if (input.is_repeat)
            return take_held_key(ui, input.text);
        ui->held_key_was_used = take_key(ui, input.text);
        return ui->held_key_was_used;
    case INPUT_TEXT:
        return take_text(ui, input.text, input.is_repeat);
    case INPUT_RETYPE:
        take_retyping(ui, input.text, (size_t)input.amount);
        break;
    case INPUT_PASTE:
        take_paste(ui, input.text);
        break;
    case INPUT_FOCUS:
    case INPUT_USE:
        take_named(ui, (ControlName){input.text, (int64_t)input.amount}, input.kind == INPUT_USE);
        break;
    case INPUT_WINDOWED:
        leave_full_screen(ui);
        break;
    case INPUT_FULL_SCREEN:
        if (is_presenting(ui))
            set_full_screen(ui, true);
        break;
    case INPUT_READ_SCENE:
        follow_reader(ui, (size_t)input.amount);
        break;
    case INPUT_STOP_READING:
        ui->workspace.reading = false;
        break;
    case INPUT_NOTICE:
        workspace_notify(&ui->workspace, input.text);
        break;
    case INPUT_PINCH:
        take_pinch(ui, input.at, input.amount);
        break;
    case INPUT_ABANDON:
        abandon_press(ui);
        break;
    case INPUT_COMPOSE:
        ui->widgets.composition = phrase("%s", input.text);
        break;
    case INPUT_POINT:
        take_pointer_move(ui, input.at);
        return true;
    case INPUT_PRESS:
        return take_press(ui, input);
    case INPUT_RELEASE:
        take_release(ui, input.at);
        return true;
    case INPUT_WHEEL:
        return take_wheel(ui, input.at.y, input.amount > 0);
    case INPUT_RESIZE:
        ui->width = (int)input.at.x;
        ui->height = (int)input.at.y;
        ui->density = input.amount > 0 ? input.amount : 1;
        break;
    case INPUT_QUIT:
        if (ui_job(ui))
            ui->job.cancelled = ui->quits_after_job = true;
        else
            ask_to_quit(ui, 0);
        break;
    case INPUT_DROP_FILE:
    case INPUT_DROP_TEXT:
        if (!ui_job(ui))
            open_dropped(ui, input.text, input.kind == INPUT_DROP_FILE);
    }
    ui->stale = true;
    return true;
}

bool ui_event(Ui *ui, Input input) {
    const bool used = !keep_typed_ahead(ui, input) && take_input(ui, input);
    update(ui);
    return used;
}

void ui_follow_system(Ui *ui, SystemSettings system) {
    if (ui->workspace.preferences.follows_system)
        ui->workspace.preferences.theme = system.is_dark ? THEME_DARK : THEME_LIGHT;
    ui->is_calm = system.is_calm;
    ui->forced_theme = system.forced.ink ? theme_of_forced_colors(system.forced) : (Theme){0};
    ui->stale = true;
}

static double mode_due(const Ui *ui) {
    return ui->mode->due ? ui->mode->due(ui) : VALUE_INFINITY;
}

static double tip_due(const Ui *ui) {
    return tip_time(ui) > ui->workspace.now ? tip_time(ui) : VALUE_INFINITY;
}

static void follow_files(Ui *ui) {
    Workspace *workspace = &ui->workspace;
    const FileNews news = workspace_check_files(workspace, !ui->dialog);
    if (news != FILES_AS_THEY_WERE)
        ui->stale = true;
    if (news == DOCUMENT_TO_RELOAD)
        submit_change(ui, change_reload(workspace), (Deferred){0}, ask_about_document);
    else if (news == LESSON_TO_RELOAD)
        submit_change(ui, change_reload_lesson(workspace), (Deferred){enter_staged, 0},
                      tell_failure);
    else if (news == SCENE_TO_RELOAD)
        submit_change(ui, change_reload_scene(workspace), (Deferred){enter_staged, 0},
                      tell_failure);
}

void ui_tick(Ui *ui, double now) {
    if (ui_job(ui))
        return;
    if (is_gliding(&ui->pane) || now >= tip_due(ui))
        ui->stale = true;
    if (workspace_tick(&ui->workspace, now))
        ui->stale = true;
    workspace_remember_preferences(&ui->workspace);
    if (now >= workspace_next_autosave(&ui->workspace))
        workspace_autosave(&ui->workspace);
    follow_files(ui);
    if (!ui_job(ui) && now >= mode_due(ui)) {
        ui->stale = true;
        ui->mode->tick(ui);
    }
}

double ui_next_tick(const Ui *ui) {
    if (is_gliding(&ui->pane))
        return ui->workspace.now;
    const Workspace *workspace = &ui->workspace;
    const double for_files =
        fmin(workspace_next_file_check(workspace), workspace_next_autosave(workspace));
    const double for_screen = fmin(tip_due(ui), mode_due(ui));
    return fmin(workspace_next_tick(workspace), fmin(for_files, for_screen));
}

static void take_typed_ahead(Ui *ui) {
    while (ui->typed_ahead.count && !ui_job(ui) && !ui->quit) {
        const TypedAhead first = ui->typed_ahead.items[0];
        forget_first_typed_ahead(ui, ui_event(ui, (Input){first.kind, .text = first.text.text}));
    }
}

void ui_end_job(Ui *ui) {
    const Job job = ui->job;
    ui->job = (Job){0};
    ui->asker = job.asker;
    job.end(ui, job.data, job.succeeded ? NULL : &job.error);
    ui->asker = NULL;
    free(job.data);
    ui->stale = true;
    if (ui->quits_after_job && !ui_job(ui)) {
        ui->quits_after_job = false;
        ask_to_quit(ui, 0);
    }
    update(ui);
    if (job.succeeded && !job.cancelled)
        take_typed_ahead(ui);
    else
        ui->typed_ahead.count = 0;
}

/* ASCII, because X11 drops any other title when no locale is installed. */
Phrase ui_title(const Ui *ui) {
    const Study *study = ui->workspace.study;
    const OpenLesson *open_lesson = &ui->workspace.open_lesson;
    Phrase start = {"plyscope"};
    if (open_lesson->is_shown)
        start = phrase("plyscope - scene %zu / %zu", open_lesson->scene + 1,
                       open_lesson->lesson->scenes.count);
    /* The number of frames would tell a student how much is pruned. */
    if (ui->mode->hides_answers)
        return phrase("%s - practice", start.text);
    if (workspace_shows_words(&ui->workspace))
        return phrase("%s - frame 0 / 0", start.text);
    return phrase("%s - %s %s - frame %u / %u", start.text, study->game->rules->name,
                  study->trace->method.algorithm->name, ui->workspace.frame,
                  trace_last(study->trace));
}

bool ui_has_quit(const Ui *ui) {
    return ui->quit;
}

Workspace *ui_workspace(Ui *ui) {
    return &ui->workspace;
}
