/* The present position under several searches. */
#include "plyscope/view/comparison_view.h"
#include "screens.h"

static void compare_by(Ui *ui, int64_t by) {
    const App *app = ui->app;
    Comparison comparison;
    Error error;
    if (!commit_typing(ui))
        return;
    if (!compare_searches(&app->study->options, (CompareBy)by, app->progress, &comparison,
                          &error)) {
        app_report(ui->app, &error);
        return;
    }
    comparison_unpair(&ui->compared);
    ui->compared = (ComparisonSlide){
        .options = &app->study->options, .game = app->study->game, .comparison = comparison};
    ui->compared_study = app->studies_shown;
    ui->mode = draw_comparison;
}

void toggle_comparison(Ui *ui, int64_t unused) {
    if (ui->mode == draw_comparison)
        leave_mode(ui, unused);
    else
        compare_by(ui, ui->compared.comparison.by);
}

void refresh_comparison(Ui *ui) {
    if (ui->mode != draw_comparison || ui->compared_study == ui->app->studies_shown)
        return;
    ui->mode = NULL;
    compare_by(ui, ui->compared.comparison.by);
}

static void open_contender(Ui *ui, int64_t index) {
    const Options options =
        contender_options(&ui->app->study->options, &ui->compared.comparison.contenders[index]);
    if (app_search(ui->app, &options))
        leave_mode(ui, 0);
}

static void pair_up(Ui *ui, size_t upper, size_t lower) {
    Error error;
    if (!scene_is_small(ui->compared.game))
        app_notify(ui->app, tr("This tree is too large to draw twice. Try a later position, a "
                               "smaller depth or an example."));
    else if (!comparison_pair(&ui->compared, upper, lower, &error))
        app_report(ui->app, &error);
}

static void toggle_pair(Ui *ui, int64_t unused) {
    (void)unused;
    if (ui->compared.pair[0])
        comparison_unpair(&ui->compared);
    else
        pair_up(ui, 0, ui->compared.comparison.count > 1);
}

static void next_in_pair(Ui *ui, int64_t lower) {
    const size_t *paired = ui->compared.paired;
    const size_t count = ui->compared.comparison.count;
    pair_up(ui, (paired[0] + !lower) % count, (paired[1] + (size_t)lower) % count);
}

static Control by_button(const Comparison *comparison, CompareBy by, const char *label,
                         const char *keys) {
    return (Control){.id = "by",
                     .argument = by,
                     .label = label,
                     .keys = keys,
                     .action = compare_by,
                     .selected = comparison->by == by};
}

void draw_comparison(Ui *ui, Box box) {
    const ComparisonSlide *slide = &ui->compared;
    const Comparison *comparison = &slide->comparison;
    if (ui->compared_study != ui->app->studies_shown) {
        fall_back_to_viewer(ui, box);
        return;
    }
    const Box bar = cut_bottom(&box, ACTION_BAR_HEIGHT);
    const bool paired = slide->pair[0] != NULL;
    Box rows[MOST_CONTENDERS];
    paint_comparison_slide(&ui->canvas, box, slide, rows);
    for (size_t i = 0; i < comparison->count && !paired; i++) {
        const Control control = {.id = "contender",
                                 .argument = (int64_t)i,
                                 .tip = tr("Step through this search"),
                                 .action = open_contender,
                                 .style = STYLE_AREA};
        place_control(ui, rows[i], control);
        if (is_pointed_at(ui, &control))
            draw_box(&ui->canvas, rows[i], 8, stroked(ui->canvas.theme->accent, 2));
    }
    ROW(ui, begin_action_bar(ui, bar), by_button(comparison, BY_ALGORITHM, tr("Algorithms"), "1"),
        by_button(comparison, BY_ORDER, tr("Orders"), "2"),
        by_button(comparison, BY_TABLE, tr("Table"), "3"), SPRING,
        {.id = "pair",
         .label = tr("Two trees"),
         .tip = tr("Two searches of a small tree, one above the other"),
         .keys = "W",
         .action = toggle_pair,
         .selected = paired},
        {.id = "paired",
         .label = phrase("↑ %s", contender_title(comparison, slide->paired[0])).text,
         .tip = tr("Change the upper search"),
         .keys = "Up",
         .action = next_in_pair,
         .hidden = !paired},
        {.id = "paired",
         .argument = 1,
         .label = phrase("↓ %s", contender_title(comparison, slide->paired[1])).text,
         .tip = tr("Change the lower search"),
         .keys = "Down",
         .action = next_in_pair,
         .hidden = !paired},
        SPRING, leave_button());
    add_shortcut(ui, "PageDown Right", compare_by, (comparison->by + 1) % (BY_TABLE + 1));
    add_shortcut(ui, "PageUp Left", compare_by, (comparison->by + BY_TABLE) % (BY_TABLE + 1));
}
