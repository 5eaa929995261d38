/* The bar under the tree: the timeline, and the buttons that move through the frames. */
#include "viewer.h"

enum {
    BAR_PADDING = 9,
    TOP_ROW_HEIGHT = 32,
    BUTTON_ROW_HEIGHT = 42,
    TIMELINE_MARGIN = 10,
    TIMELINE_HEIGHT = 22,
    FRAME_BUTTON_PADDING = 30,
    MAP_BUTTON_ROOM = 70,
    ROUNDS_ROOM = 180,
    SPEED_CAPTION_WIDTH = 46,
    /* On a small screen. */
    SMALL_FRAME_BUTTON_PADDING = 14,
    MAIN_STEPS_WIDTH = 368,
    THUMB_BUTTON_WIDTH = 62
};
#define LEAST_IN_SECONDS 0.1
#define MILLISECONDS 1000

#define BUTTON(id) button_for(ui, STEP_COMMANDS, id)

static void scrub(Ui *ui, Box box, Point at, bool begins) {
    Workspace *workspace = &ui->workspace;
    if (begins)
        PUSH(workspace->jumps, workspace->frame);
    workspace_slide(workspace, timeline_frame_at(workspace->study->trace,
                                                 box_inset(box, TIMELINE_MARGIN, 0), at.x));
}

static void place_timeline(const Ui *ui, Box row) {
    paint_timeline(&ui->page->canvas, &ui->pane.moment,
                   box_around(box_centre(row), row.w - 2 * TIMELINE_MARGIN, TIMELINE_HEIGHT));
    place_control(ui->page, row, (Control){.id = "timeline", .drag = scrub, .style = STYLE_AREA});
}

static void place_frame_button(const Ui *ui, Box *row) {
    const Phrase last = count_text(trace_last(ui->workspace.study->trace));
    const char *form = is_compact(ui) ? "%s / %s" : tr("frame %s / %s");
    const double widest = text_width(&ui->page->canvas, (Type){FONT_TEXT, TYPE_NOTE, 0},
                                     phrase(form, last.text, last.text).text);
    const double padding = is_compact(ui) ? SMALL_FRAME_BUTTON_PADDING : FRAME_BUTTON_PADDING;
    const Phrase label = phrase(form, count_text(ui->pane.moment.now).text, last.text);
    const Phrase name = frame_caption(&ui->pane.moment);
    Control button = BUTTON("go-to");
    button.label = label.text;
    button.name = name.text;
    place_at_right(ui->page, row, fmax(FINGER, widest + padding), GAP, button);
}

static void add(Controls *to, const Control *controls, size_t count) {
    for (size_t i = 0; i < count; i++)
        PUSH(*to, controls[i]);
}

static void add_rounds(const Ui *ui, Controls *to) {
    const char *title = round_title(ui->workspace.study->trace);
    if (title)
        add(to,
            CONTROLS(SPRING, CAPTION(title), BUTTON("pass-previous"), BUTTON("pass-next"), SPRING));
}

static void add_main_steps(const Ui *ui, Controls *to) {
    add(to,
        CONTROLS(BUTTON("first"), BUTTON("back"), BUTTON("play"), BUTTON("on"), BUTTON("last")));
}

/* Adds the buttons after the main five. The speed's caption borrows its text from `speed`. */
static void add_other_steps(const Ui *ui, Phrase *speed, Controls *to) {
    const double seconds = ui->workspace.preferences.frame_seconds;
    *speed = seconds < LEAST_IN_SECONDS ? phrase("%g ms", seconds * MILLISECONDS)
                                        : phrase("%g s", seconds);
    /* A class seldom needs Pin, Parent and Back, so they wait behind "…". */
    const bool shows_all = ui->workspace.viewpoint.shows_all_steps;
    const Control pin = BUTTON("pin");
    const bool shows_pin = !pin.hidden && (shows_all || pin.selected);
    const Control caption = CAPTION(tr("In this node"));
    add(to, CONTROLS(SPRING, shows_pin ? pin : caption, BUTTON("node-first"),
                     BUTTON("node-previous"), BUTTON("node-next"), BUTTON("node-last")));
    add(to,
        CONTROLS(SPRING, CAPTION(tr("Cutoff")), BUTTON("cutoff-previous"), BUTTON("cutoff-next")));
    if (shows_all)
        add(to, CONTROLS(SPRING, BUTTON("parent"), BUTTON("go-back")));
    add(to, CONTROLS(SPRING, BUTTON("key-steps"), speed_slider(ui),
                     {.label = speed->text,
                      .style = STYLE_CAPTION,
                      .width = SPEED_CAPTION_WIDTH,
                      .hidden = !ui->workspace.playing}));
}

static void draw_large(const Ui *ui, Box box) {
    Controls buttons = {0};
    Phrase speed;
    box = box_inset(box, GAP_WIDE, BAR_PADDING);
    Box top = cut_top(&box, TOP_ROW_HEIGHT);
    place_zoom_buttons(ui, &top, button_for(ui, MAP_COMMANDS, "whole"));
    ROW(ui->page, cut_right(&top, MAP_BUTTON_ROOM), SPRING, button_for(ui, MAP_COMMANDS, "map"));
    place_frame_button(ui, &top);
    add_rounds(ui, &buttons);
    if (buttons.count)
        place_row(ui->page, cut_right(&top, ROUNDS_ROOM), buttons.items, buttons.count);
    place_timeline(ui, top);
    buttons.count = 0;
    add_main_steps(ui, &buttons);
    add_other_steps(ui, &speed, &buttons);
    PUSH(buttons, BUTTON("all-steps"));
    place_row(ui->page, cut_bottom(&box, BUTTON_ROW_HEIGHT), buttons.items, buttons.count);
    RELEASE(buttons);
}

static bool can_be_whole(const Ui *ui) {
    return scene_can_be_whole(ui->workspace.study->game);
}

/* Unlike the large screen's button, this one is shown even if the tree is already whole, so that
   the bar keeps its height. */
static const ScreenCommand SMALL_WHOLE = {"whole", .label = MESSAGE("Whole"),
                                          .action = toggle_whole, .available = can_be_whole,
                                          .selected = is_kept_whole};

/* The buttons that a small screen shows only after "…" is pressed. */
static Controls further_steps(const Ui *ui, Phrase *speed) {
    Controls buttons = {0};
    add_other_steps(ui, speed, &buttons);
    PUSH(buttons, button_for(ui, MAP_COMMANDS, "map"));
    add_rounds(ui, &buttons);
    PUSH(buttons, command_control(ui, &SMALL_WHOLE));
    return buttons;
}

/* Back and On are in the same place in every kind of scene, so they can be tapped without
   looking. */
static void place_main_steps(const Ui *ui, Box row) {
    Control back = BUTTON("back");
    Control on = BUTTON("on");
    back.width = on.width = THUMB_BUTTON_WIDTH;
    ROW(ui->page, row, BUTTON("first"), back, BUTTON("play"), on, BUTTON("last"), SPRING,
        BUTTON("all-steps"));
}

/* With no tree to step through, the bar only goes back and on. */
static void draw_without_tree(const Ui *ui, Box bar) {
    const OpenLesson *open_lesson = &ui->workspace.open_lesson;
    Phrase caption = {""};
    if (open_lesson->is_shown)
        caption = phrase(tr("Scene %d of %d"), (int)open_lesson->scene + 1,
                         (int)open_lesson->lesson->scenes.count);
    if (!is_compact(ui)) {
        ROW(ui->page, box_around(box_centre(bar), bar.w - 2 * GAP_WIDE, BUTTON_ROW_HEIGHT),
            BUTTON("back"), BUTTON("on"), CAPTION(caption.text));
        return;
    }
    Box box = small_bar_row(bar);
    if (is_upright(ui))
        place_main_steps(ui, cut_bottom(&box, FINGER));
    else
        place_main_steps(ui, cut_left(&box, MAIN_STEPS_WIDTH));
    ROW(ui->page, box, SPRING, CAPTION(caption.text), SPRING);
}

static void draw_small(const Ui *ui, Box bar) {
    Box box = small_bar_row(bar);
    Box line = cut_bottom(&box, FINGER);
    cut_bottom(&box, GAP_SMALL);
    if (is_upright(ui)) {
        place_main_steps(ui, line);
        line = cut_bottom(&box, FINGER);
    } else {
        place_main_steps(ui, cut_left(&line, MAIN_STEPS_WIDTH));
        cut_left(&line, GAP_SMALL);
    }
    place_frame_button(ui, &line);
    place_timeline(ui, line);
    if (ui->workspace.viewpoint.shows_all_steps) {
        Phrase speed;
        Controls buttons = further_steps(ui, &speed);
        place_row(ui->page, box, buttons.items, buttons.count);
        RELEASE(buttons);
    }
    place_zoom_buttons(ui, &box, (Control){.hidden = true});
}

double transport_height(const Ui *ui) {
    if (workspace_is_read(&ui->workspace))
        return 0;
    if (!is_compact(ui))
        return hides_bars(ui) ? 0 : TRANSPORT_HEIGHT;
    if (!ui->workspace.viewpoint.shows_all_steps || !shows_tree_or_map(ui))
        return action_bar_height(ui, 2);
    Phrase speed;
    Controls further = further_steps(ui, &speed);
    const double more =
        row_height(ui->page, ui->page->canvas.width - 2 * GAP_SMALL, further.items, further.count);
    RELEASE(further);
    return action_bar_height(ui, 2) + more + GAP_SMALL;
}

void draw_transport(const Ui *ui, Box bar) {
    if (hides_bars(ui) || bar.h <= 0)
        return;
    begin_action_bar(ui, bar);
    if (!shows_tree_or_map(ui))
        draw_without_tree(ui, bar);
    else if (is_compact(ui))
        draw_small(ui, bar);
    else
        draw_large(ui, bar);
}
