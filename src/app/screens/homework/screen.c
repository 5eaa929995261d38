/* Graded homework, as a student does it. It shows no answers, and no key leads out of it. */
#include "homework.h"

enum { TURN_WIDTH = 56, WARNING_HEIGHT = 46 };

static void turn(Ui *ui, int64_t by) {
    go_to_place(ui, (int64_t)HOMEWORK(ui)->place + by);
}

static void go_to_hand_in(Ui *ui, int64_t unused) {
    (void)unused;
    go_to_place(ui, (int64_t)HOMEWORK(ui)->set->count);
}

static bool asks_for_name(const Ui *ui) {
    return !HOMEWORK(ui)->name.text[0];
}

static bool shows_a_tree(const Ui *ui) {
    return homework_shows_a_tree(HOMEWORK(ui));
}

static bool is_handing_in(const Ui *ui) {
    return !asks_for_name(ui) && !shows_a_tree(ui);
}

static bool has_tree_before(const Ui *ui) {
    return !asks_for_name(ui) && HOMEWORK(ui)->place > 0;
}

static void adjust_onward(const Ui *ui, Control *control) {
    if (HOMEWORK(ui)->place + 1 == HOMEWORK(ui)->set->count)
        control->label = tr("Finish");
}

static const char HELP_TREES[] = MESSAGE("previous, next exercise");

static const ScreenCommand COMMANDS[] = {
    {"turn", -1, "PageUp", "‹", .name = MESSAGE("Previous exercise"), .action = turn,
     .enabled = has_tree_before, .help = HELP_TREES, .width = TURN_WIDTH, .turns_page = true},
    {"turn", 1, "PageDown Ctrl+Return", MESSAGE("Next tree"), .action = turn,
     .available = shows_a_tree, .adjust = adjust_onward, .help = HELP_TREES, .style = STYLE_PRIMARY,
     .turns_page = true},
    {"overview", .label = MESSAGE("Hand in…"), MESSAGE("See what is left, and hand in"),
     .action = go_to_hand_in, .available = shows_a_tree, .turns_page = true},
    END_OF_COMMANDS,
};

/* The zoom has only its buttons here, as there is no Help in which to turn letter keys off. */
static const SharedCommands SHARED[] = {
    {NAME_COMMANDS, asks_for_name, .is_alternative = true},
    {HAND_IN_COMMANDS, is_handing_in, .is_alternative = true},
    {FILLING_COMMANDS, shows_a_tree, .is_alternative = true},
    {PAN_COMMANDS, .applies = shows_a_tree},
    {0},
};

static ModeRooms rooms(const Ui *ui) {
    const double warning = HOMEWORK(ui)->storage_fails ? WARNING_HEIGHT : 0;
    ModeRooms parts = mode_rooms(ui, action_bar_height(ui, 1), FILLING_PANEL_HEIGHT + warning);
    if (is_compact(ui) && !is_upright(ui)) {
        parts.panel.h += parts.bar.h;
        parts.bar.w -= parts.panel.w;
    }
    return parts;
}

static void lay_out(Ui *ui) {
    if (shows_a_tree(ui))
        lay_out_exam(ui, rooms(ui).tree);
}

static void draw_bar(const Ui *ui, Box bar) {
    const OwnHomework *homework = HOMEWORK(ui);
    Canvas *canvas = &ui->page->canvas;
    Phrase where =
        phrase(tr("Exercise %d of %d"), (int)homework->place + 1, (int)homework->set->count);
    if (!is_compact(ui))
        where = phrase("%s · %s", where.text, isolated(homework->name.text).text);
    Box row = begin_action_bar(ui, bar);
    place_control(ui->page, cut_left(&row, TURN_WIDTH), button_with(ui, COMMANDS, "turn", -1));
    place_at_right(ui->page, &row, LEAVE_BUTTON_WIDTH, GAP_WIDE,
                   button_for(ui, COMMANDS, "overview"));
    place_zoom_buttons(ui, &row, (Control){.hidden = true});
    cut_left(&row, GAP_WIDE);
    draw_text_in(canvas, row, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_BODY, canvas->theme->ink},
                 where.text);
    canvas_say(canvas, where.text);
}

static void draw_tree_page(const Ui *ui) {
    const ModeRooms parts = rooms(ui);
    draw_exam_tree(ui);
    Box box = begin_panel(ui, parts.panel);
    warn_if_nothing_is_kept(ui, &box);
    place_filling_tools(ui, &box, button_with(ui, COMMANDS, "turn", 1));
    draw_filling_rules(ui, box);
    end_scroll(ui->page);
    draw_bar(ui, parts.bar);
}

static void draw(const Ui *ui) {
    if (asks_for_name(ui))
        draw_name_page(ui);
    else if (shows_a_tree(ui))
        draw_tree_page(ui);
    else
        draw_hand_in_page(ui);
}

static void update(Ui *ui) {
    workspace_keep_homework(&ui->workspace);
}

static void enter_if_staged(Ui *ui, Activity activity) {
    if (activity != ACTIVITY_HOMEWORK)
        return;
    enter_mode(ui, &HOMEWORK_SCREEN, activity);
    field_set(&OWN(ui)->name, workspace_last_student(&ui->workspace).text);
    reveal_selection(ui);
}

static Field *field(Ui *ui) {
    if (asks_for_name(ui))
        return &OWN(ui)->name;
    return shows_a_tree(ui) ? filling_field(ui) : NULL;
}

static ModeHelp help(const Ui *ui) {
    (void)ui;
    return (ModeHelp){MESSAGE("A value may begin with <= or >= to show that it is only a bound."),
                      true};
}

const Screen HOMEWORK_SCREEN = {sizeof(HomeworkState),
                                COMMANDS,
                                SHARED,
                                .enter_staged = enter_if_staged,
                                .lay_out = lay_out,
                                .draw = draw,
                                .update = update,
                                .field = field,
                                .help = help,
                                .is_sealed = true,
                                .hides_answers = true};
