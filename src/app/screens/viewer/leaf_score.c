/* Gives the open leaf another score: by its slider, its two buttons, the arrow keys or the digits.
 */
#include "viewer.h"

#include "plyscope/app/shell/dialogs.h"

#include <stdlib.h>
#include <string.h>

bool has_open_leaf(const Ui *ui) {
    return shows_nodes(ui) && inquiry_has_slider(workspace_inquiry(&ui->workspace));
}

static const Inquiry *open_leaf(const Ui *ui) {
    return workspace_inquiry(&ui->workspace);
}

static Value present_score(const Ui *ui) {
    return inquiry_score(ui->workspace.study->game, open_leaf(ui));
}

static void search_with_changes(Ui *ui, const char *changes) {
    Options options = ui->workspace.study->options;
    setup_set_what_if(&options.setup, changes);
    submit_change(ui, change_trial_in_place(&options), (Deferred){0}, tell_failure);
}

void put_leaves_back(Ui *ui, int64_t unused) {
    (void)unused;
    search_with_changes(ui, "");
}

/* A pruned leaf needs no new search, as the search never looks at it. */
static void try_score(Ui *ui, Value score) {
    const Game *game = ui->workspace.study->game;
    const Inquiry *inquiry = open_leaf(ui);
    if (ui_job(ui) || score == present_score(ui))
        return;
    if (inquiry->ghost) {
        inquiry->ghost->tried = score;
        return;
    }
    State *states = game_follow(game, inquiry->path.items, inquiry->path.count);
    search_with_changes(
        ui, game->rules->what_if->changes_with(game, &states[inquiry->path.count], score).text);
    free(states);
}

static void step_score(Ui *ui, int64_t direction) {
    OWN(ui)->typed = (Phrase){""};
    try_score(ui, score_beside(open_leaf(ui)->slider, present_score(ui), direction > 0));
}

static void drag_score(Ui *ui, Box box, Point at, bool begins) {
    (void)begins;
    OWN(ui)->typed = (Phrase){""};
    if (has_open_leaf(ui))
        try_score(ui, slider_score_at(open_leaf(ui)->slider, box, at.x));
}

/* A range is a promise that the search may have relied on. */
static bool try_typed(Ui *ui, const char *text, Error *error) {
    const Method *method = &ui->workspace.study->trace->method;
    const Window allowed = range_window(method);
    Value score = 0;
    if (!parse_number(text, &score, error))
        return false;
    if (score < allowed.alpha || score > allowed.beta)
        return FAIL(error, "every score lies from %s to %s", value_display(allowed.alpha).text,
                    value_display(allowed.beta).text);
    if (has_open_leaf(ui))
        try_score(ui, score);
    return true;
}

/* After a pause, a digit begins a new number. */
static bool is_typing_score(const Ui *ui) {
    const double longest_pause = 2.5;
    return OWN(ui) && OWN(ui)->typed.text[0] &&
           ui->workspace.now < OWN(ui)->typed_at + longest_pause;
}

/* A sign waits for the digits that follow it. */
static void type_character(Ui *ui, int64_t character) {
    Phrase *typed = &OWN(ui)->typed;
    Error error;
    if (character == '-' || !is_typing_score(ui))
        *typed = (Phrase){""};
    *typed = phrase("%s%c", typed->text, (char)character);
    OWN(ui)->typed_at = ui->workspace.now;
    if (strchr("-./", (int)character) || try_typed(ui, typed->text, &error))
        return;
    *typed = (Phrase){""};
    workspace_report(&ui->workspace, &error);
}

static void type_digit(Ui *ui, int64_t from_one) {
    type_character(ui, '1' + from_one);
}

static void ask_for_score(Ui *ui, int64_t unused) {
    const bool ends_typing = is_typing_score(ui) && ui->widgets.by_keyboard;
    (void)unused;
    OWN(ui)->typed = (Phrase){""};
    if (ends_typing)
        return;
    ask(ui, tr("Type a number"), tr("A score to try for this leaf."),
        value_text(present_score(ui)).text, try_typed);
}

const ScreenCommand SCORE_COMMANDS[] = {
    {"score", -1, "Down", "−", MESSAGE("A lower score"), .name = MESSAGE("A lower score"),
     .action = step_score, .help = MESSAGE("another score, or type one")},
    {"score", 1, "Up", "+", MESSAGE("A higher score"), .name = MESSAGE("A higher score"),
     .action = step_score, .help = MESSAGE("another score, or type one")},
    {"type-score", 0, "Return", .tip = MESSAGE("Type a number"), .name = MESSAGE("Type a number"),
     .action = ask_for_score, .help = MESSAGE("another score, or type one"), .style = STYLE_AREA},
    DIGIT_COMMANDS("digit", .action = type_digit, .help = NOT_IN_HELP),
    {"character", '0', "0", .action = type_character, .help = NOT_IN_HELP},
    {"character", '-', "-", .action = type_character, .help = NOT_IN_HELP},
    {"character", '.', ". ,", .action = type_character, .available = is_typing_score,
     .help = NOT_IN_HELP, .urgent = true},
    {"character", '/', "/", .action = type_character, .available = is_typing_score,
     .help = NOT_IN_HELP},
    END_OF_COMMANDS,
};

void place_score_controls(const Ui *ui, const InquiryBar *bar) {
    place_control(ui->page, bar->words, button_for(ui, SCORE_COMMANDS, "type-score"));
    place_control(ui->page, bar->lower, button_with(ui, SCORE_COMMANDS, "score", -1));
    place_control(
        ui->page, bar->slider,
        (Control){
            .id = "score-slider", .drag = drag_score, .style = STYLE_AREA, .skips_focus = true});
    place_control(ui->page, bar->raise, button_with(ui, SCORE_COMMANDS, "score", 1));
}
