/* The editor's panel, and the commands that change the tree. */
#include "editor.h"

#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/pane.h"

enum {
    OK_WIDTH = 70,
    ROOM_BESIDE_TWO_BUTTONS = 38,
    SIDES_ACROSS = 3,
    LEAST_HEIGHT_FOR_KEYPAD = 400,
    LEAST_HEIGHT_FOR_FIGURES = 150,
    FIGURES_HEIGHT = 52,
    FIGURE_COUNT = 3
};

static void edit(Ui *ui, int64_t kind) {
    if (!commits_first(ui, edit, kind))
        editor_apply_or_complain(ui, (EditKind)kind, "");
}

static void set_side(Ui *ui, int64_t side) {
    if (!commits_first(ui, set_side, side))
        editor_apply_or_complain(ui, EDIT_SIDE, SIDE_NAMES[side]);
}

static bool apply_answer(Ui *ui, const char *text, Error *error) {
    return editor_apply(ui, OWN(ui)->asked, text, tell_failure, error);
}

static Sentence odds_of_children(const Ui *ui) {
    const Tree *tree = edited_tree(ui);
    Sentence odds = {""};
    for (uint32_t i = 0; i < editor_selection(ui)->child_count; i++) {
        const TreeNode *child =
            &tree->nodes.items[tree_child(tree, ui->workspace.selection.node, i)];
        sentence_add(&odds, "%s%s", i ? ", " : "", odds_text(child->odds).text);
    }
    return odds;
}

static void ask_for(Ui *ui, int64_t kind) {
    if (commits_first(ui, ask_for, kind))
        return;
    OWN(ui)->asked = (EditKind)kind;
    if (kind == EDIT_ODDS)
        ask(ui, tr("Probabilities"),
            tr("One for each child, such as 0.25, 3/4. Leave it empty for equal odds."),
            odds_of_children(ui).text, apply_answer);
    else if (kind == EDIT_GIVEN)
        ask(ui, tr("Its own number"),
            tr("The node's score at a depth limit, and for ordering. Leave it empty for none."),
            editor_selection(ui)->has_given ? value_text(editor_selection(ui)->given).text : "",
            apply_answer);
    else if (kind == EDIT_LEVELS)
        ask_for_words(
            ui, tr("Who moves at each level"),
            tr("From the top, such as max,min,min or max,chance. The list repeats as needed."),
            "max,min", apply_answer);
    else
        ask_for_words(ui, tr("Label"), tr("Leave it empty for none."),
                      tree_label(edited_tree(ui), ui->workspace.selection.node), apply_answer);
}

static bool has_two_sides(const Ui *ui) {
    return !game_players(ui->workspace.study->game);
}

static void take_half_row(const Ui *ui, Control *control) {
    control->width = (panel_width(&ui->page->canvas) - ROOM_BESIDE_TWO_BUTTONS) / 2;
}

static void adjust_edit(const Ui *ui, Control *control) {
    if (control->argument == EDIT_ADD_CHILD && !has_two_sides(ui))
        control->argument = EDIT_ADD_TUPLE;
    if (control->argument == EDIT_ADD_SIBLING && !has_two_sides(ui))
        control->argument = EDIT_ADD_SIBLING_TUPLE;
    if (!edit_applies(edited_tree(ui), (EditKind)control->argument, ui->workspace.selection.node))
        control->disabled = true;
    take_half_row(ui, control);
}

#define EDITS .action = edit, .adjust = adjust_edit
#define ASKS .action = ask_for, .adjust = adjust_edit

static const char HELP_SIBLINGS[] = MESSAGE("add a sibling; remove");
static const char HELP_SWAP[] = MESSAGE("swap with a sibling");

const ScreenCommand EDIT_COMMANDS[] = {
    ARROW_COMMANDS(.action = editor_walk, .help = MESSAGE("select another node")),
    {"enter", 0, "Return", MESSAGE("OK"), MESSAGE("Keep it, and go on to the next leaf"),
     .action = editor_next_leaf, .help = MESSAGE("keep what is typed; next leaf"),
     .skips_focus = true},
    {"edit", EDIT_ADD_CHILD, "Insert Ctrl+N", MESSAGE("Add a child"),
     MESSAGE("Add a leaf below this node"), EDITS, .help = MESSAGE("add a child")},
    {"edit", EDIT_ADD_SIBLING, "Ctrl+Return", MESSAGE("Add a sibling"),
     MESSAGE("Add a leaf just after this node"), EDITS, .help = HELP_SIBLINGS},
    {"edit", EDIT_REMOVE, "Delete", MESSAGE("Remove"), MESSAGE("Remove this node and all below it"),
     EDITS, .help = HELP_SIBLINGS},
    {"edit", EDIT_MOVE_LEFT, "Shift+Left", MESSAGE("← Move left"),
     MESSAGE("Swap with the sibling on the left"), EDITS, .help = HELP_SWAP},
    {"edit", EDIT_MOVE_RIGHT, "Shift+Right", MESSAGE("Move right →"),
     MESSAGE("Swap with the sibling on the right"), EDITS, .help = HELP_SWAP},
    {"edit", EDIT_LABEL, "F2", MESSAGE("Label…"), MESSAGE("Name this node"), ASKS,
     .help = MESSAGE("name this node")},
    {"edit", EDIT_ODDS, .label = MESSAGE("Probabilities…"),
     MESSAGE("The odds of a chance node's children"), ASKS},
    {"edit", EDIT_GIVEN, .label = MESSAGE("Its number…"),
     MESSAGE("A heuristic value, written on this node"), ASKS, .enabled = has_two_sides},
    {"edit", EDIT_FLIP, "Ctrl+F", MESSAGE("Flip MAX and MIN"),
     MESSAGE("Swap the players everywhere"), EDITS, .enabled = has_two_sides,
     .help = MESSAGE("flip MAX and MIN")},
    {"new", FROM_NOTHING, .label = MESSAGE("New tree"),
     MESSAGE("Start again, from a root and two leaves"), .action = open_from,
     .adjust = take_half_row},
    {"edit", EDIT_LEVELS, .label = MESSAGE("Levels…"), MESSAGE("Who moves at each level"), ASKS,
     .enabled = has_two_sides},
    END_OF_COMMANDS,
};

static void place_edits(const Ui *ui, Box *box, EditKind left, EditKind right) {
    FLOW(ui->page, box, button_with(ui, EDIT_COMMANDS, "edit", left),
         button_with(ui, EDIT_COMMANDS, "edit", right));
}

static void place_typing(const Ui *ui, Box *box) {
    static const char *const sides[] = {"MAX", "MIN", MESSAGE("Chance"), NULL};
    const bool is_scored = editor_is_leaf(ui, ui->workspace.selection.node);
    const char *heading = is_scored ? tr("THIS LEAF'S SCORE") : tr("THIS NODE'S LABEL");
    const Phrase path = node_path_name(ui, &ui->pane.scene.nodes[editor_place_in_scene(ui)]);
    draw_heading(&ui->page->canvas, cut_top(box, PANEL_HEADING_HEIGHT), heading);
    Box typing = next_row(ui->page, box);
    const Box enter = cut_right(&typing, OK_WIDTH);
    cut_right(&typing, GAP_SMALL);
    place_field(ui->page, typing, "typed", sentence("%s: %s", path.text, heading).text,
                &ui->workspace.selection.field);
    place_control(ui->page, enter, button_for(ui, EDIT_COMMANDS, "enter"));
    if (!is_scored && has_two_sides(ui))
        flow_choice(ui->page, box,
                    (Control){.id = "side",
                              .action = set_side,
                              .width = (box->w - 2 * GAP_SMALL) / SIDES_ACROSS},
                    sides, (int)editor_selection(ui)->side);
    else if (is_scored && box->h > LEAST_HEIGHT_FOR_KEYPAD)
        place_keypad(ui->page, box, false);
}

static void draw_figures(Canvas *canvas, Box row, const Trace *trace) {
    const double width = row.w / FIGURE_COUNT;
    paint_figure_with_name(canvas, cut_left(&row, width),
                           value_display(trace_result(trace)->value).text, tr("value"));
    paint_figure_with_name(canvas, cut_left(&row, width), count_text(trace->counts.leaves).text,
                           tr("leaves"));
    paint_figure_with_name(canvas, row, count_text(trace->counts.cutoffs).text, tr("cutoffs"));
}

void draw_editor_tools(const Ui *ui, Box box) {
    Canvas *canvas = &ui->page->canvas;
    place_typing(ui, &box);
    place_edits(ui, &box, EDIT_ADD_CHILD, EDIT_ADD_SIBLING);
    place_edits(ui, &box, EDIT_MOVE_LEFT, EDIT_MOVE_RIGHT);
    place_edits(ui, &box, EDIT_LABEL,
                editor_selection(ui)->side == SIDE_CHANCE ? EDIT_ODDS : EDIT_GIVEN);
    FLOW(ui->page, &box, button_with(ui, EDIT_COMMANDS, "edit", EDIT_REMOVE));
    draw_heading(canvas, cut_top(&box, PANEL_HEADING_HEIGHT), tr("THE WHOLE TREE"));
    place_edits(ui, &box, EDIT_FLIP, EDIT_LEVELS);
    FLOW(ui->page, &box, button_for(ui, EDIT_COMMANDS, "new"));
    if (box.h > LEAST_HEIGHT_FOR_FIGURES && has_two_sides(ui)) {
        const Box row =
            is_compact(ui) ? cut_top(&box, FIGURES_HEIGHT) : cut_bottom(&box, FIGURES_HEIGHT);
        draw_figures(canvas, row, ui->workspace.study->trace);
    }
    draw_complaint(ui, box_inset(box, 0, GAP_TIGHT),
                   tr("Select a node with a click or the arrow keys, then type."));
}
