/* The bar along the top, and its menus of games and algorithms. */
#include "plyscope/app/document.h"
#include "state.h"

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

void draw_toolbar(Ui *ui, Box box) {
    const Study *study = ui->app->study;
    const bool resumes = ui->explains_move && has_game_to_resume(ui);
    paint_bar(&ui->canvas, box, false);
    ROW(ui, box_inset(box, 12, 8),
        {.id = "games",
         .label = tr(look_of(study->game->rules)->title),
         .tip = tr("Choose the game"),
         .keys = "Ctrl+G",
         .action = open_game_menu,
         .style = STYLE_MENU},
        {.id = "algorithms",
         .label = algorithm_title(study->trace->method.algorithm),
         .tip = tr("Choose the algorithm"),
         .keys = "A",
         .action = open_algorithm_menu,
         .style = STYLE_MENU},
        {.id = "position",
         .label = tr("Position"),
         .tip = tr("Where the search starts"),
         .keys = "Ctrl+B",
         .action = open_position_menu,
         .style = STYLE_MENU},
        {.id = "editor",
         .label = tr("Edit"),
         .tip = tr("Change the tree"),
         .keys = "E",
         .action = toggle_editor,
         .selected = ui->mode == draw_editor,
         .hidden = !study->game->tree,
         .disabled = is_practising(ui)},
        {.id = "options",
         .label = tr("Options"),
         .tip = tr("Depth, move order and conventions"),
         .keys = "O",
         .action = open_options,
         .style = STYLE_MENU},
        SPRING,
        {.id = "match",
         .label = resumes ? tr("Back to the game") : tr("Play a game"),
         .tip = tr("Play against the engine"),
         .keys = "Q",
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
        {.id = "file",
         .label = tr("File"),
         .tip = tr("Open, paste, examples, random trees, save"),
         .keys = "M",
         .action = open_file_menu,
         .style = STYLE_MENU},
        {.id = "view",
         .label = tr("View"),
         .tip = tr("Theme, text size, full screen, screenshot"),
         .keys = "V",
         .action = open_view_menu,
         .style = STYLE_MENU},
        {.id = "help", .label = "?", .tip = tr("Help"), .keys = "F1 ?", .action = open_help});
    add_view_shortcuts(ui);
    add_file_shortcuts(ui);
    add_position_shortcuts(ui);
}
