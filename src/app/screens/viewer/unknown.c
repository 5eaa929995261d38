/* Moving an unknown leaf along its number line. */
#include "viewer.h"

/* Searches with the unknown at this value, and goes to the last frame, where all the cuts show. */
static void set_unknown(Ui *ui, Value value) {
    Options options = ui->workspace.study->options;
    const Cases *cases = &ui->workspace.study->trace->cases;
    const Game *game = ui->workspace.study->game;
    if (ui_job(ui))
        return;
    if (value == cases->shown) {
        go_to_end(ui, 0);
        return;
    }
    const Sentence values = game->rules->unknowns->values_with(game, cases, value);
    setup_set_unknown_values(&options.setup, game, values.text);
    submit_change(ui, change_trial_in_place(&options), (Deferred){go_to_end, 0}, tell_failure);
}

static void drag_unknown(Ui *ui, Box box, Point at, bool begins) {
    (void)begins;
    if (ui->workspace.study->trace->cases.all.count)
        set_unknown(ui, cases_value_at(&ui->pane.moment, box, at.x));
}

static int64_t case_shown(const Cases *cases) {
    int64_t shown = 0;
    while (shown + 1 < (int64_t)cases->all.count &&
           !interval_holds(cases->all.items[shown].of, cases->shown))
        shown++;
    return shown;
}

static void turn_case(Ui *ui, int64_t step) {
    const Cases *cases = &ui->workspace.study->trace->cases;
    const int64_t next = CLAMPED(case_shown(cases) + step, 0, (int64_t)cases->all.count - 1);
    set_unknown(ui, interval_sample(cases->all.items[next].of));
}

static void nudge_unknown(Ui *ui, int64_t direction) {
    turn_case(ui, raises_slider((Direction)direction) ? 1 : -1);
}

static Sentence spoken_unknown(const Ui *ui, int64_t unused) {
    (void)unused;
    const Cases *cases = &ui->workspace.study->trace->cases;
    return sentence("%s = %s", cases->name.text, value_display(cases->shown).text);
}

static bool shows_unknown(const Ui *ui) {
    return !ui->pane.shows_map && ui->pane.scene.cases.h > 0;
}

const ScreenCommand UNKNOWN_COMMANDS[] = {
    {"case", -1, ",", .action = turn_case, .available = shows_unknown,
     .help = HELP_PLAYOUT_OR_UNKNOWN},
    {"case", 1, ".", .action = turn_case, .available = shows_unknown,
     .help = HELP_PLAYOUT_OR_UNKNOWN},
    END_OF_COMMANDS,
};

void place_unknown(const Ui *ui) {
    if (!shows_unknown(ui))
        return;
    const Cases *cases = &ui->workspace.study->trace->cases;
    place_control(
        ui->page, ui->pane.scene.cases,
        (Control){.id = "unknown",
                  .tip = tr("Drag it, and watch the cuts change"),
                  .name = cases->name.text,
                  .describe = spoken_unknown,
                  .drag = drag_unknown,
                  .on_arrow = nudge_unknown,
                  .style = STYLE_AREA,
                  .level = (double)case_shown(cases) / (double)GREATER(cases->all.count - 1, 1)});
}
