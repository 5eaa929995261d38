#include "screens.h"

Ui *ui_new(App *app, Measurer measurer, Host host) {
    Ui *ui = allocate(1, sizeof *ui);
    ui->app = app;
    ui->measurer = measurer;
    ui->host = host;
    ui->pane.camera = FITTED;
    ui->pointer = (Point){-1, -1};
    ui->exporting.sheet_seed = 1;
    ui->random_tree.shape = phrase("3,2,2");
    ui_resize(ui, 1280, 800);
    return ui;
}

void ui_free(Ui *ui) {
    release_tree_pane(&ui->pane);
    canvas_release(&ui->canvas);
    RELEASE(ui->controls);
    match_release(&ui->match);
    match_release(&ui->draft);
    comparison_unpair(&ui->compared);
    quiz_release(&ui->practice.quiz);
    exam_release(&ui->practice.exam);
    RELEASE(ui->incoming.text);
    release_chooser(&ui->chooser);
    free(ui);
}

void ui_resize(Ui *ui, int width, int height) {
    ui->width = width;
    ui->height = height;
    ui->stale = true;
}

void ui_refresh(Ui *ui) {
    if (!ui->stale)
        return;
    const Preferences *preferences = &ui->app->preferences;
    const Point size = layout_size(ui->width, ui->height, preferences->text_size);
    canvas_begin(&ui->canvas, size.x, size.y, &THEMES[preferences->theme], ui->measurer);
    ui->controls.count = ui->first_stop = 0;
    ui->typing = NULL;
    Box box = {0, 0, size.x, size.y};
    draw_toolbar(ui, cut_top(&box, TOOLBAR_HEIGHT));
    if (ui->mode)
        begin_tab_order(ui);
    if (ui->mode == draw_match || ui->mode == draw_comparison)
        ui->pane.glide_from.count = 0;
    (ui->mode ? ui->mode : draw_viewer)(ui, box);
    if (ui->dialog)
        ui->dialog(ui);
    ui->items_under_overlays = ui->canvas.items.count;
    if (!ui->plain)
        draw_overlays(ui);
    ui->stale = false;
    ui->unseen = true;
}

bool ui_has_changed(const Ui *ui) {
    return ui->stale || ui->unseen;
}

const Canvas *ui_picture(Ui *ui) {
    ui_refresh(ui);
    ui->unseen = false;
    return &ui->canvas;
}

void ui_tick(Ui *ui, double now) {
    ui->stale |= is_gliding(ui) || now >= tip_due(ui);
    ui->stale |= app_tick(ui->app, now);

    if (now >= playout_due(ui)) {
        advance_playout(ui);
        ui->stale = true;
    }
    if (now >= engine_due(ui)) {
        let_engine_move(ui);
        ui->stale = true;
    }
}

double ui_next_tick(const Ui *ui) {
    return is_gliding(ui) ? ui->app->now
                          : fmin(fmin(app_next_tick(ui->app), tip_due(ui)),
                                 fmin(engine_due(ui), playout_due(ui)));
}

/* ASCII, because X11 drops any other title when no locale is installed. */
Phrase ui_title(const Ui *ui) {
    const Study *study = ui->app->study;
    /* The number of frames would tell a student how much is pruned. */
    if (is_practising(ui))
        return phrase("plyscope - practice");
    return phrase("plyscope - %s %s - frame %u / %u", study->game->rules->name,
                  ALGORITHM_NAMES[study->trace->method.algorithm], ui->app->frame,
                  trace_last(study->trace));
}

static void quit(Ui *ui, int64_t unused) {
    (void)unused;
    ui->quit = true;
}

void ui_ask_to_quit(Ui *ui) {
    after_saving(ui, quit, 0);
    ui->stale = true;
}

bool ui_has_quit(const Ui *ui) {
    return ui->quit;
}

bool ui_control(Ui *ui, size_t index, ControlInfo *info) {
    ui_refresh(ui);
    if (index >= ui->controls.count)
        return false;
    const PlacedControl *placed = &ui->controls.items[index];
    *info = (ControlInfo){placed->control.id, placed->control.argument, in_pixels(ui, placed->box),
                          !placed->control.disabled};
    return true;
}

Box in_pixels(const Ui *ui, Box box) {
    const double scale = ui->width / ui->canvas.width;
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

const PlacedControl *find_control(const Ui *ui, ControlName name) {
    for (size_t i = 0; i < ui->controls.count; i++)
        if (is_named(name, &ui->controls.items[i].control))
            return &ui->controls.items[i];
    return NULL;
}

void use_control(Ui *ui, PlacedControl placed) {
    ui->stale = true;
    if (placed.control.disabled || !placed.control.action)
        return;
    ui->pressed = placed;
    ui->last_used = placed.box;
    ui->pointed_since = VALUE_INFINITY;
    ui->app->notice = (Notice){0};
    placed.control.action(ui, placed.control.argument);
    refresh_comparison(ui);
    ui->pressed = (PlacedControl){0};
    ui->stale = true;
}
