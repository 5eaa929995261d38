/* The Compare mode: searches this position with several algorithms, orders, table settings, depths
 * or evaluations. */
#include "plyscope/app/shell/screen.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/view/comparison_view.h"
#include "plyscope/view/pictures/comparison_slide.h"

typedef struct {
    ComparisonSlide slide;
    bool is_current;
} Compared;

extern const Screen COMPARE_SCREEN;
#define OWN(ui) STATE_OF(ui, Compared, COMPARE_SCREEN)

typedef struct {
    ComparisonSlide slide; /* first, so that show_slide takes this job's data too */
    ComparisonChoice choice;
} ComparisonJob;

static bool count_searches(void *data, const Workspace *workspace, Progress progress,
                           Error *error) {
    ComparisonJob *job = data;
    return comparison_make(&job->slide, workspace->study, &job->choice, progress, error);
}

static void note_choice(Ui *ui) {
    ui->workspace.staging.comparison = comparison_choice(&OWN(ui)->slide);
}

static void show_slide(Ui *ui, void *data, const Error *failure) {
    if (failure) {
        tell_failure(ui, failure);
        return;
    }
    comparison_unpair(&OWN(ui)->slide);
    *OWN(ui) = (Compared){*(ComparisonSlide *)data, true};
    ui->mode = &COMPARE_SCREEN;
    ui->workspace.staging.activity = ACTIVITY_COMPARING;
    note_choice(ui);
}

static void compare_as(Ui *ui, ComparisonChoice choice) {
    ComparisonJob *job = submit_job(ui, count_searches, show_slide, sizeof *job);
    job->choice = choice;
}

/* A comparison has no way to mark a what-if, so the leaves go back first. */
static void compare_by(Ui *ui, int64_t by) {
    if (commits_first(ui, compare_by, by))
        return;
    if (!game_has_what_if(ui->workspace.study->game)) {
        compare_as(ui, (ComparisonChoice){(CompareBy)by, .has_maps = OWN(ui)->slide.has_maps});
        return;
    }
    Options given = ui->workspace.study->options;
    setup_set_what_if(&given.setup, "");
    submit_change(ui, change_trial_in_place(&given), (Deferred){compare_by, by}, tell_failure);
}

static bool has_evaluations(const Ui *ui) {
    const Game *game = ui->workspace.study->game;
    return game->rules->evals[1] && !game->has_one_eval;
}

/* The comparison that was last made, unless this search has nothing of that kind to vary. */
static CompareBy usual_comparison(const Ui *ui) {
    const Algorithm *algorithm = ui->workspace.study->trace->method.algorithm;
    const CompareBy last = ui->workspace.staging.comparison.by;
    const bool can_vary = has_depth(algorithm) && (last != BY_EVALUATION || has_evaluations(ui));
    return can_vary ? last : BY_ALGORITHM;
}

static void compare_as_usual(Ui *ui, int64_t unused) {
    (void)unused;
    compare_by(ui, usual_comparison(ui));
}

static void enter_if_staged(Ui *ui, Activity activity) {
    if (activity == ACTIVITY_COMPARING)
        compare_as(ui, ui->workspace.staging.comparison);
}

/* A trial, such as a row that was clicked, gives way to the user's own options. */
static void begin_comparing(Ui *ui) {
    const Workspace *workspace = &ui->workspace;
    const Options own = workspace_own_options(workspace);
    if (workspace->own_values.count > 0 && !workspace_only_tries_leaves(workspace))
        submit_change(ui, change_search_in_place(&own), (Deferred){compare_as_usual, 0},
                      tell_failure);
    else
        compare_as_usual(ui, 0);
}

static void toggle(Ui *ui, int64_t unused) {
    if (ui->mode == &COMPARE_SCREEN)
        leave_mode(ui, unused);
    else
        begin_comparing(ui);
}

/* After the study changes, leaves the mode until the comparison is made again, so old counts never
   show. */
static void update(Ui *ui) {
    if (OWN(ui)->is_current)
        return;
    fall_back_home(ui);
    compare_as_usual(ui, 0);
}

static void open_contender(Ui *ui, int64_t index) {
    const Options options = contender_options(&ui->workspace.study->options,
                                              &OWN(ui)->slide.comparison.contenders[index]);
    submit_change(ui, change_trial(&options), (Deferred){leave_mode, 0}, tell_failure);
}

static bool search_pair(void *data, const Workspace *workspace, Progress progress, Error *error) {
    (void)workspace;
    ComparisonSlide *slide = data;
    return comparison_pair(slide, slide->paired[0], slide->paired[1], progress, error);
}

static void pair_up(Ui *ui, size_t upper, size_t lower) {
    const ComparisonSlide *shown = &OWN(ui)->slide;
    if (scene_is_small(shown->game))
        *(ComparisonSlide *)submit_job(ui, search_pair, show_slide, sizeof(ComparisonSlide)) =
            (ComparisonSlide){shown->options, shown->game, shown->comparison,
                              .paired = {upper, lower}};
    else
        workspace_notify(&ui->workspace,
                         tr("This tree is too large to draw twice. Try a later position, a "
                            "smaller depth or an example."));
}

static void show_counts(Ui *ui) {
    comparison_unpair(&OWN(ui)->slide);
    note_choice(ui);
}

static void toggle_pair(Ui *ui, int64_t unused) {
    (void)unused;
    if (OWN(ui)->slide.pair[0])
        show_counts(ui);
    else
        pair_up(ui, 0, OWN(ui)->slide.comparison.count > 1 ? 1 : 0);
}

static bool search_maps(void *data, const Workspace *workspace, Progress progress, Error *error) {
    (void)workspace;
    return comparison_map(data, progress, error);
}

static void toggle_maps(Ui *ui, int64_t unused) {
    (void)unused;
    const ComparisonSlide *shown = &OWN(ui)->slide;
    if (shown->has_maps)
        show_counts(ui);
    else
        *(ComparisonSlide *)submit_job(ui, search_maps, show_slide, sizeof(ComparisonSlide)) =
            (ComparisonSlide){shown->options, shown->game, .comparison = shown->comparison};
}

static void next_upper(Ui *ui, int64_t unused) {
    (void)unused;
    const ComparisonSlide *slide = &OWN(ui)->slide;
    pair_up(ui, (slide->paired[0] + 1) % slide->comparison.count, slide->paired[1]);
}

static void next_lower(Ui *ui, int64_t unused) {
    (void)unused;
    const ComparisonSlide *slide = &OWN(ui)->slide;
    pair_up(ui, slide->paired[0], (slide->paired[1] + 1) % slide->comparison.count);
}

static void turn_comparison(Ui *ui, int64_t step) {
    const int64_t kinds = has_evaluations(ui) ? COMPARISON_KINDS : BY_EVALUATION;
    compare_by(ui, (OWN(ui)->slide.comparison.by + kinds + step) % kinds);
}

/* Also closes the Tools menu, if the command was chosen there. */
static void toggle_from_menu(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    toggle(ui, unused);
}

static bool is_comparing(const Ui *ui) {
    return ui->mode == &COMPARE_SCREEN;
}

static bool is_paired(const Ui *ui) {
    return OWN(ui)->slide.pair[0] != NULL;
}

static bool has_maps(const Ui *ui) {
    return OWN(ui)->slide.has_maps;
}

static void adjust_by(const Ui *ui, Control *control) {
    control->selected = OWN(ui)->slide.comparison.by == (CompareBy)control->argument;
}

#define COMPARES                                                                                   \
    .action = compare_by, .adjust = adjust_by, .help = MESSAGE("what the searches differ in")

static const char HELP_TURN[] = MESSAGE("previous, next comparison");
static const char HELP_PICTURES[] = MESSAGE("two trees; maps");
static const char HELP_PAIR[] = MESSAGE("change the upper, lower tree");

static const ScreenCommand COMMANDS[] = {
    {"compare", 0, "K", MESSAGE("Compare"),
     MESSAGE("This position under other algorithms, orders and depths"), .action = toggle_from_menu,
     .enabled = may_show_answers, .selected = is_comparing, .help = HELP_OUTPUT,
     .scope = SCOPE_TOOLBAR},
    {"by", BY_ALGORITHM, "1", MESSAGE("Algorithms"), COMPARES},
    {"by", BY_ORDER, "2", MESSAGE("Orders"), COMPARES},
    {"by", BY_TABLE, "3", MESSAGE("Table"), COMPARES},
    {"by", BY_DEPTH, "4", MESSAGE("Depths"), COMPARES},
    {"by", BY_EVALUATION, "5", MESSAGE("Evaluations"), COMPARES, .available = has_evaluations},
    {"scene", 0, "PageUp", .action = previous_scene, .available = is_staged_by_scene,
     .help = MESSAGE("previous, next scene")},
    {"scene", 1, "PageDown", MESSAGE("Next"), .action = next_scene, .available = is_staged_by_scene,
     .enabled = has_next_scene, .help = MESSAGE("previous, next scene")},
    {"turn", -1, "PageUp Left", .action = turn_comparison, .help = HELP_TURN},
    {"turn", 1, "PageDown Right", .action = turn_comparison, .help = HELP_TURN},
    {"pair", 0, "W", MESSAGE("Two trees"),
     MESSAGE("Two searches of a small tree, one above the other"), .action = toggle_pair,
     .selected = is_paired, .help = HELP_PICTURES},
    {"maps", 0, "H", MESSAGE("Maps"), MESSAGE("The whole of each search, side by side"),
     .action = toggle_maps, .selected = has_maps, .help = HELP_PICTURES},
    {"paired", 0, "Up", .tip = MESSAGE("Change the upper search"), .action = next_upper,
     .available = is_paired, .help = HELP_PAIR},
    {"paired", 1, "Down", .tip = MESSAGE("Change the lower search"), .action = next_lower,
     .available = is_paired, .help = HELP_PAIR},
    LEAVE_COMMAND(.action = leave_mode),
    END_OF_COMMANDS,
};

static void draw_bar(const Ui *ui, Box bar) {
    const ComparisonSlide *slide = &OWN(ui)->slide;
    if (bar.h <= 0)
        return;
    const Phrase upper_title =
        phrase("↑ %s", contender_title(&slide->comparison, slide->paired[0]).text);
    const Phrase lower_title =
        phrase("↓ %s", contender_title(&slide->comparison, slide->paired[1]).text);
    Control upper = button_with(ui, COMMANDS, "paired", 0);
    Control lower = button_with(ui, COMMANDS, "paired", 1);
    upper.label = upper_title.text;
    lower.label = lower_title.text;
    ROW(ui->page, begin_action_bar(ui, bar), button_with(ui, COMMANDS, "by", BY_ALGORITHM),
        button_with(ui, COMMANDS, "by", BY_ORDER), button_with(ui, COMMANDS, "by", BY_TABLE),
        button_with(ui, COMMANDS, "by", BY_DEPTH), button_with(ui, COMMANDS, "by", BY_EVALUATION),
        SPRING, button_for(ui, COMMANDS, "maps"), button_for(ui, COMMANDS, "pair"), upper, lower,
        SPRING, button_with(ui, COMMANDS, "scene", 1), button_for(ui, COMMANDS, "leave"));
}

static void draw(const Ui *ui) {
    const ComparisonSlide *slide = &OWN(ui)->slide;
    const Comparison *comparison = &slide->comparison;
    Box box = mode_area(ui);
    const double bar_height = action_bar_height(ui, is_paired(ui) ? 4 : 3);
    const Box bar = cut_bottom(&box, workspace_is_read(&ui->workspace) ? 0 : bar_height);
    const bool paired = is_paired(ui);
    if (is_staged_by_scene(ui))
        draw_scene_heading(ui, cut_heading(ui, &box));
    Box rows[MOST_CONTENDERS];
    if (!paired && is_compact(ui))
        box = begin_scroll(ui->page, box_inset(box, SCROLL_MARGIN, GAP_TINY), SCROLL_PANEL);
    if (!paired && is_staged_by_scene(ui))
        heading_in_panel(ui, &box);
    paint_comparison_slide(&ui->page->canvas, box, slide, rows);
    for (size_t i = 0; i < comparison->count && !paired; i++) {
        const Phrase title = contender_title(comparison, i);
        const Control control = {.id = "contender",
                                 .argument = (int64_t)i,
                                 .name = title.text,
                                 .tip = tr("Step through this search"),
                                 .action = open_contender,
                                 .style = STYLE_AREA};
        place_control(ui->page, rows[i], control);
        if (is_pointed_at(ui->page, &control))
            draw_box(&ui->page->canvas, rows[i], CORNER,
                     stroked(ui->page->canvas.theme->accent, STROKE_THICK));
    }
    end_scroll(ui->page);
    draw_bar(ui, bar);
}

static void forget(Ui *ui) {
    comparison_unpair(&OWN(ui)->slide);
    OWN(ui)->is_current = false;
}

static ModeHelp help(const Ui *ui) {
    (void)ui;
    return (ModeHelp){MESSAGE("Click a row to step through that search."), false};
}

static Pictures pictures(const Ui *ui, int width, int height) {
    return comparison_pictures(&OWN(ui)->slide, width, height, workspace_theme(&ui->workspace));
}

const Screen COMPARE_SCREEN = {sizeof(Compared),
                               COMMANDS,
                               .at_right = true,
                               .is_tool = true,
                               .draw = draw,
                               .update = update,
                               .forget = forget,
                               .release = forget,
                               .help = help,
                               .pictures = pictures,
                               .picture_name = "comparison",
                               .enter_staged = enter_if_staged};
