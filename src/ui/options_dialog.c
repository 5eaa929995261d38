/* The search options. Each change searches again at once. */
#include "plyscope/game/typed_tree.h"
#include "screens.h"

static const char *const OFF_ON[] = {MESSAGE("off"), MESSAGE("on"), NULL};

/* A control's id is the option that it sets. */
static void choose(Ui *ui, int64_t choice) {
    const char *option = ui->pressed.control.id;
    Options options = ui->app->study->options;
    Method *method = &options.method;
    if (same_text(option, "returns"))
        method->returns = (Returns)choice;
    else if (same_text(option, "strict"))
        method->strict = choice;
    else if (same_text(option, "order"))
        method->order = (Order)choice;
    else if (same_text(option, "deepen"))
        method->deepen = choice;
    else if (same_text(option, "eval"))
        copy_text(options.setup.eval, sizeof options.setup.eval,
                  options.setup.rules->evals[choice]);
    if (same_text(option, "table")) {
        method->table = choice > 0;
        method->symmetry = choice > 1;
    }
    app_search(ui->app, &options);
}

static void change_depth(Ui *ui, int64_t change) {
    const Study *study = ui->app->study;
    Options options = study->options;
    const int depth =
        study->game->depth == DEPTH_TO_END ? study->trace->deepest : study->game->depth;
    options.setup.depth = change ? (int)CLAMPED(depth + change, 1, DEPTH_TO_END - 1) : DEPTH_TO_END;
    app_search(ui->app, &options);
}

static bool set_typed(Ui *ui, const char *text, Error *error) {
    Options options = ui->app->study->options;
    if (!options_set(&options, ui->option_asked, text, error))
        return false;
    app_search(ui->app, &options);
    return true;
}

static Phrase option_value(const Ui *ui, const char *option) {
    const Study *study = ui->app->study;
    if (same_text(option, "depth"))
        return study->game->depth == DEPTH_TO_END ? phrase("end")
                                                  : phrase("%d", study->game->depth);
    if (same_text(option, "explore"))
        return value_text(study->options.method.explore);
    if (same_text(option, "iterations"))
        return count_text(study->options.method.iterations);
    return count_text(same_text(option, "seed") ? study->options.method.seed
                                                : study->options.max_frames);
}

static void type_option(Ui *ui, int64_t unused) {
    (void)unused;
    ui->option_asked = ui->pressed.control.id;
    ask(ui, tr("Type a number"), ui->pressed.control.tip, option_value(ui, ui->option_asked).text,
        set_typed);
}

static void place_numbers(Ui *ui, Box *box) {
    const Game *game = ui->app->study->game;
    const bool to_end = game->depth == DEPTH_TO_END;
    ROW(ui, captioned_row(ui, box, tr("Depth")),
        {.id = "depth-step",
         .argument = -1,
         .label = "−",
         .tip = tr("One level less"),
         .action = change_depth,
         .disabled = game->depth <= 1},
        {.id = "depth",
         .label = to_end ? "∞" : option_value(ui, "depth").text,
         .tip = tr("How many moves ahead to look"),
         .action = type_option,
         .width = 56},
        {.id = "depth-step",
         .argument = 1,
         .label = "+",
         .tip = tr("One level more"),
         .action = change_depth,
         .disabled = to_end},
        {.id = "depth-step",
         .label = tr("to the end"),
         .action = change_depth,
         .selected = to_end});
    if (!game->rules->evals[1])
        return;
    Box row = captioned_row(ui, box, tr("Evaluation"));
    place_choice(ui, cut_left(&row, row.w * 0.52), (Control){.id = "eval", .action = choose},
                 game->rules->evals, game->eval);
    draw_text_in(&ui->canvas, box_inset(row, 4, 0), ALIGN_RIGHT,
                 (Type){FONT_TEXT, TYPE_NOTE, ui->canvas.theme->muted},
                 tr(look_of(game->rules)->eval_notes[game->eval]));
}

static void place_conventions(Ui *ui, Box *box) {
    static const char *const returns[] = {MESSAGE("best score (fail-soft)"),
                                          MESSAGE("α at MAX, β at MIN"),
                                          MESSAGE("clamped (fail-hard)"), NULL};
    static const char *const cuts[] = {"α ≥ β", "α > β", NULL};
    static const char *const orders[] = {MESSAGE("natural"),
                                         MESSAGE("reverse"),
                                         MESSAGE("heuristic"),
                                         MESSAGE("random"),
                                         MESSAGE("best"),
                                         MESSAGE("worst"),
                                         NULL};
    const Method *method = &ui->app->study->trace->method;
    const char *const tables[] = {
        MESSAGE("off"), MESSAGE("on"),
        ui->app->study->game->rules->symmetric_hash ? MESSAGE("on, with symmetry") : NULL, NULL};
    const bool prunes = algorithm_prunes(method->algorithm);
    place_choice(ui, captioned_row(ui, box, tr("A node returns")),
                 (Control){.id = "returns", .action = choose, .disabled = !prunes}, returns,
                 (int)method->returns);
    place_choice(ui, captioned_row(ui, box, tr("Cut when")),
                 (Control){.id = "strict", .action = choose, .disabled = !prunes}, cuts,
                 method->strict);
    place_choice(ui, captioned_row(ui, box, tr("Move order")),
                 (Control){.id = "order", .action = choose}, orders, (int)method->order);
    place_choice(
        ui, captioned_row(ui, box, tr("Table")),
        (Control){.id = "table",
                  .tip = method->algorithm == ALGO_MTDF
                             ? tr("MTD(f) always uses the table")
                             : tr("A transposition table remembers positions already searched"),
                  .action = choose},
        tables, method->table + method->symmetry);
    place_choice(ui, captioned_row(ui, box, tr("Deepening")),
                 (Control){.id = "deepen",
                           .tip = tr("Search to depth 1, then 2, and so on"),
                           .action = choose},
                 OFF_ON, method->deepen);
}

static void place_sampling(Ui *ui, Box *box) {
    ROW(ui, captioned_row(ui, box, tr("Iterations")),
        {.id = "iterations",
         .label = option_value(ui, "iterations").text,
         .tip = tr("How many playouts to make"),
         .action = type_option,
         .width = 100});
    ROW(ui, captioned_row(ui, box, tr("Exploration")),
        {.id = "explore",
         .label = option_value(ui, "explore").text,
         .tip = tr("The constant in UCB: larger spreads the visits more evenly"),
         .action = type_option,
         .width = 100});
}

static void options_dialog(Ui *ui) {
    const Study *study = ui->app->study;
    const Counts *counts = &study->trace->counts;
    const bool sampled = trace_is_sampled(study->trace);
    Box box = begin_dialog(ui, tr("Options"), 740,
                           (sampled ? 4 : 8 + (study->game->rules->evals[1] != NULL)) *
                               (BUTTON_HEIGHT + ROW_GAP));
    (sampled ? place_sampling : place_numbers)(ui, &box);
    if (!sampled)
        place_conventions(ui, &box);
    ROW(ui, captioned_row(ui, &box, tr("Seed")),
        {.id = "seed",
         .label = option_value(ui, "seed").text,
         .tip = tr("The same seed repeats the same random choices"),
         .action = type_option,
         .width = 56},
        {.label = tr("Frame limit"), .style = STYLE_CAPTION, .width = 130},
        {.id = "max-frames",
         .label = option_value(ui, "max-frames").text,
         .tip = tr("A longer search is refused; a frame takes about 20 bytes"),
         .action = type_option});
    Box row = cut_bottom(&box, BUTTON_HEIGHT);
    place_control(ui, cut_right(&row, 100),
                  (Control){.id = "done",
                            .label = tr("Done"),
                            .keys = "Return",
                            .action = close_dialog,
                            .style = STYLE_PRIMARY});
    if (!is_practising(ui))
        draw_text_in(&ui->canvas, row, ALIGN_LEFT,
                     (Type){FONT_BOLD, TYPE_NOTE, ui->canvas.theme->ink},
                     phrase(tr("This search: %s nodes, %s leaves, %s cutoffs"),
                            count_text(counts->nodes).text, count_text(counts->leaves).text,
                            count_text(counts->cutoffs).text)
                         .text);
}

void open_options(Ui *ui, int64_t unused) {
    (void)unused;
    open_dialog(ui, options_dialog);
}
