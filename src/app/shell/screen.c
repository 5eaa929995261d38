/* Helpers for every screen: its private state, switching modes and dialogs, typing and pasting into
   the field, and drawing an input error. */
#include "plyscope/app/shell/screen.h"
#include "plyscope/base/utf8.h"

/* The read-only form of state_of, for drawing. NULL if the state has not been created yet. */
const void *state_seen(const Ui *ui, const Screen *screen) {
    for (size_t i = 0; i < ui->states.count; i++)
        if (ui->states.items[i].screen == screen)
            return ui->states.items[i].state;
    return NULL;
}

void *state_of(Ui *ui, const Screen *screen) {
    if (!state_seen(ui, screen))
        PUSH(ui->states, (ScreenState){screen, allocate(screen->size, 1)});
    return (void *)state_seen(ui, screen);
}

/* Call it before `dialog` is put on top. */
static void hand_focus_to(Ui *ui, const Screen *dialog) {
    for (size_t i = 0; i < ui->covered.count; i++) {
        if (ui->covered.items[i].dialog == dialog) {
            ui->widgets.focused = ui->covered.items[i].focused;
            ui->covered.count = i;
            return;
        }
    }
    if (dialog == ui->dialog)
        return;
    PUSH(ui->covered, (CoveredScreen){ui->dialog, ui->widgets.focused});
    ui->widgets.focused = (ControlName){0};
}

void open_dialog(Ui *ui, const Screen *dialog) {
    if (dialog)
        state_of(ui, dialog);
    ui->page->scrolled[SCROLL_DIALOG] = 0;
    hand_focus_to(ui, dialog);
    ui->dialog = dialog;
    ui->widgets.complaint = (Error){0};
    ui->workspace.playing = ui->pane.picks_root = false;
}

void close_dialog(Ui *ui, int64_t unused) {
    (void)unused;
    hand_focus_to(ui, NULL);
    ui->dialog = NULL;
}

static void switch_mode(Ui *ui, const Screen *mode, Activity activity) {
    ui->mode = mode;
    ui->workspace.staging.activity = activity;
    if (activity != ACTIVITY_VIEWING)
        workspace_set_inquiry(&ui->workspace, NULL);
    ui->workspace.viewpoint.camera = FITTED;
    ui->workspace.viewpoint.is_restored = false;
}

void enter_mode(Ui *ui, const Screen *mode, Activity activity) {
    open_dialog(ui, NULL); /* closes any dialog, and also pauses playing */
    ui->widgets.focused = (ControlName){0};
    ui->page->scrolled[SCROLL_PANEL] = 0;
    switch_mode(ui, mode, activity);
}

void leave_mode(Ui *ui, int64_t unused) {
    (void)unused;
    enter_mode(ui, ui->screens[0], ACTIVITY_VIEWING);
}

void fall_back_home(Ui *ui) {
    switch_mode(ui, ui->screens[0], ACTIVITY_VIEWING);
}

bool is_at_home(const Ui *ui) {
    return ui->mode == ui->screens[0];
}

bool is_presenting(const Ui *ui) {
    return ui->workspace.presenting;
}

bool has_open_question(const Ui *ui) {
    const Workspace *workspace = &ui->workspace;
    return is_at_home(ui) &&
           (workspace_inquiry(workspace) || game_has_what_if(workspace->study->game));
}

bool may_show_answers(const Ui *ui) {
    return !ui->mode->hides_answers;
}

void run_deferred(Ui *ui, Deferred deferred) {
    if (deferred.action)
        deferred.action(ui, deferred.argument);
}

/* Only a mode whose typing edits the tree has `commit`. It runs the action itself, once the typing
   is applied. */
bool commits_first(Ui *ui, Action *action, int64_t argument) {
    return ui->mode->commit && ui->mode->commit(ui, (Deferred){action, argument}, false);
}

Field *field_on_top(Ui *ui) {
    const Screen *top = ui->dialog ? ui->dialog : ui->mode;
    return top->field ? top->field(ui) : NULL;
}

void type_into_field(Ui *ui, const char *text) {
    char *repaired = copy_string(text);
    utf8_repair(repaired);
    ui->widgets.complaint = (Error){0};
    if (!field_type(field_on_top(ui), repaired))
        error_set(&ui->widgets.complaint, FAULT_INPUT,
                  "that is too long for this box; a long tree opens with File, Paste");
    free(repaired);
}

char *clipboard_text(const Ui *ui) {
    return ui->host->clipboard ? ui->host->clipboard(ui->host->context) : NULL;
}

void paste_into_field(Ui *ui, int64_t unused) {
    (void)unused;
    char *text = clipboard_text(ui);
    if (text)
        type_into_field(ui, text);
    free(text);
}

const Theme *screen_theme(const Ui *ui) {
    if (ui->forced_theme.ink)
        return &ui->forced_theme;
    return &THEMES[workspace_theme(&ui->workspace)];
}

void set_full_screen(Ui *ui, bool full) {
    const Host *host = ui->host;
    const bool is_done = host->set_full_screen && host->set_full_screen(host->context, full);
    ui->is_full_screen = full && is_done;
}

void draw_complaint(const Ui *ui, Box box, const char *otherwise) {
    Canvas *canvas = &ui->page->canvas;
    const Error *complaint = &ui->widgets.complaint;
    if (complaint->fault)
        draw_paragraph(canvas, box, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->cut},
                       in_window_terms(complaint).text);
    else
        draw_paragraph(canvas, box, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->muted}, otherwise);
}
