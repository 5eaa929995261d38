/* The bar along the top, and its menus of games and algorithms. */
#include "plyscope/app/document.h"
#include "screens.h"

static void change_game(Ui *ui, int64_t index) {
    leave_mode(ui, 0);
    Error error;
    const Rules *rules = ALL_RULES[index];
    Tree *tree =
        look_of(rules)->paint ? NULL : tree_read("[[7,12],[-5,-10],[20,-2]]", NULL, &error);
    const Options options = app_options_for_game(ui->app, rules, tree);
    if (!app_open_options(ui->app, &options, &error))
        app_report(ui->app, &error);
    tree_release(tree);
}

static void choose_game(Ui *ui, int64_t index) {
    close_dialog(ui, 0);
    if (ALL_RULES[index] != ui->app->study->game->rules)
        after_saving(ui, change_game, index);
}

static void game_menu(Ui *ui) {
    Control items[12];
    size_t count = 0;
    for (; ALL_RULES[count]; count++)
        items[count] = (Control){.id = "game",
                                 .argument = (int64_t)count,
                                 .label = tr(look_of(ALL_RULES[count])->title),
                                 .action = choose_game,
                                 .selected = ALL_RULES[count] == ui->app->study->game->rules};
    place_menu(ui, items, count);
}

static void choose_algorithm(Ui *ui, int64_t algorithm) {
    close_dialog(ui, 0);
    const Options options = app_options_for_algorithm(ui->app, (Algorithm)algorithm);
    app_search(ui->app, &options);
}

static void algorithm_menu(Ui *ui) {
    Control items[ALGO_COUNT];
    for (Algorithm algorithm = 0; algorithm < ALGO_COUNT; algorithm++)
        items[algorithm] =
            (Control){.id = "algorithm",
                      .argument = algorithm,
                      .label = algorithm_title(algorithm),
                      .action = choose_algorithm,
                      .selected = algorithm == ui->app->study->trace->method.algorithm};
    place_menu(ui, items, ALGO_COUNT);
}

static void open_game_menu(Ui *ui, int64_t unused) {
    (void)unused;
    open_menu(ui, game_menu);
}

static void open_algorithm_menu(Ui *ui, int64_t unused) {
    (void)unused;
    open_menu(ui, algorithm_menu);
}

static Control menu_button(const char *id, const char *label, const char *tip, const char *keys,
                           Action *action) {
    return (Control){
        .id = id, .label = label, .tip = tip, .keys = keys, .action = action, .style = STYLE_MENU};
}

void draw_toolbar(Ui *ui, Box box) {
    const Study *study = ui->app->study;
    const bool resumes = ui->explains_move && has_game_to_resume(ui);
    paint_bar(&ui->canvas, box, false);
    ROW(ui, box_inset(box, 12, 8),
        menu_button("games", tr(look_of(study->game->rules)->title), tr("Choose the game"),
                    "Ctrl+G", open_game_menu),
        menu_button("algorithms", algorithm_title(study->trace->method.algorithm),
                    tr("Choose the algorithm"), "A", open_algorithm_menu),
        menu_button("position", tr("Position"), tr("Where the search starts"), "Ctrl+B",
                    open_position_menu),
        {.id = "editor",
         .label = tr("Edit"),
         .tip = tr("Change the tree"),
         .keys = "E",
         .action = toggle_editor,
         .selected = ui->mode == draw_editor,
         .hidden = !study->game->tree,
         .disabled = is_practising(ui)},
        menu_button("options", tr("Options"), tr("Depth, move order and conventions"), "O",
                    open_options),
        SPRING,
        {.id = "match",
         .label = resumes ? tr("Back to the game") : tr("Play a game"),
         .tip = tr("Play against the engine"),
         .keys = resumes && !ui->mode ? "Q Escape" : "Q",
         .action = toggle_playing,
         .style = resumes ? STYLE_PRIMARY : STYLE_BUTTON,
         .selected = ui->mode == draw_match,
         .hidden = study->game->tree != NULL},
        {.id = "practise",
         .label = tr("Practise"),
         .tip = tr("Predict the search, and have it marked"),
         .keys = "P",
         .action = toggle_practice,
         .selected = is_practising(ui)},
        {.id = "compare",
         .label = tr("Compare"),
         .tip = tr("This position under other algorithms and orders"),
         .keys = "K",
         .action = toggle_comparison,
         .selected = ui->mode == draw_comparison,
         .disabled = is_practising(ui)},
        {.id = "exporting",
         .argument = ui->mode == draw_comparison ? EXPORT_PICTURE : EXPORT_FRAMES,
         .label = tr("Export"),
         .tip = tr("Slides, animations and worksheets"),
         .keys = "X",
         .action = open_export,
         .disabled = is_practising(ui)},
        menu_button("file", tr("File"), tr("Open, paste, examples, random trees, save"), "M",
                    open_file_menu),
        menu_button("view", tr("View"), tr("Theme, text size, language, full screen"), "V",
                    open_view_menu),
        {.id = "help", .label = "?", .tip = tr("Help"), .keys = "F1 ?", .action = open_help});
    add_view_shortcuts(ui);
    add_file_shortcuts(ui);
    add_position_shortcuts(ui);
}
