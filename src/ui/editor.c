/* Editing a typed tree. It is shown as the search leaves it, so each edit's effect is seen. */
#include "plyscope/app/document.h"
#include "plyscope/game/typed_tree.h"
#include "screens.h"

static const Tree *tree_of(const Ui *ui) {
    return ui->app->study->game->tree;
}

static const TreeNode *selected_node(const Ui *ui) {
    return &tree_of(ui)->nodes.items[ui->editor.node];
}

/* Typing sets a leaf's score, or any other node's label. */
static Phrase typed_property(const Ui *ui) {
    return selected_node(ui)->child_count ? phrase("%s", tree_label(tree_of(ui), ui->editor.node))
                                          : value_text(selected_node(ui)->value);
}

static void select_node(Ui *ui, uint32_t node) {
    Editor *editor = &ui->editor;
    editor->node = node < tree_of(ui)->nodes.count ? node : 0;
    editor->study = ui->app->studies_shown;
    editor->reveals = true;
    field_set(&editor->field, typed_property(ui).text);
    editor->field.yields_keys = true;
    ui->complaint = (Error){0};
}

static bool apply(Ui *ui, EditKind kind, const char *text, Error *error) {
    uint32_t node = ui->editor.node;
    if (!edit_applies(tree_of(ui), kind, node))
        return true;
    if (!app_edit(ui->app, kind, &node, text, error))
        return false;
    select_node(ui, node);
    return true;
}

bool commit_typing(Ui *ui) {
    if (ui->mode != draw_editor || ui->editor.study != ui->app->studies_shown ||
        same_text(ui->editor.field.text, typed_property(ui).text))
        return true;
    const Field typed = ui->editor.field;
    return apply(ui, selected_node(ui)->child_count ? EDIT_LABEL : EDIT_VALUE, typed.text,
                 &ui->complaint);
}

static void edit(Ui *ui, int64_t kind) {
    if (commit_typing(ui))
        apply(ui, (EditKind)kind, "", &ui->complaint);
}

static void set_side(Ui *ui, int64_t side) {
    if (commit_typing(ui))
        apply(ui, EDIT_SIDE, SIDE_NAMES[side], &ui->complaint);
}

static bool apply_answer(Ui *ui, const char *text, Error *error) {
    return apply(ui, ui->editor.asked, text, error);
}

static void ask_for(Ui *ui, int64_t kind) {
    if (!commit_typing(ui))
        return;
    Sentence odds = {""};
    for (uint32_t i = 0; kind == EDIT_ODDS && i < selected_node(ui)->child_count; i++)
        sentence_add(
            &odds, "%s%s", i ? ", " : "",
            odds_text(tree_of(ui)->nodes.items[tree_child(tree_of(ui), ui->editor.node, i)].odds)
                .text);
    ui->editor.asked = (EditKind)kind;
    if (kind == EDIT_ODDS)
        ask(ui, tr("Probabilities"),
            tr("One for each child, such as 0.25, 3/4. Leave it empty for equal odds."), odds.text,
            apply_answer);
    else if (kind == EDIT_LEVELS)
        ask_for_words(
            ui, tr("Who moves at each level"),
            tr("From the top, such as max,min,min or max,chance. The list repeats as needed."),
            "max,min", apply_answer);
    else
        ask_for_words(ui, tr("Label"), tr("Leave it empty for none."),
                      tree_label(tree_of(ui), ui->editor.node), apply_answer);
}

static void select_clicked(Ui *ui, int64_t index) {
    const uint32_t node = typed_node_index(&ui->pane.scene.nodes[index].state);
    if (commit_typing(ui))
        select_node(ui, node);
}

static void select_next_leaf(Ui *ui, int64_t unused) {
    (void)unused;
    if (!commit_typing(ui))
        return;
    const Tree *tree = tree_of(ui);
    uint32_t node = ui->editor.node;
    do
        node = (node + 1) % (uint32_t)tree->nodes.count;
    while (tree->nodes.items[node].child_count > 0);
    select_node(ui, node);
}

static size_t place_in_scene(const Ui *ui) {
    const Scene *scene = &ui->pane.scene;
    size_t place = scene->count - 1;
    while (place > 0 && typed_node_index(&scene->nodes[place].state) != ui->editor.node)
        place--;
    return place;
}

static void walk(Ui *ui, int64_t direction) {
    select_clicked(
        ui, (int64_t)node_towards(&ui->pane.scene, place_in_scene(ui), (Direction)direction));
}

static void undo(Ui *ui, int64_t redo) {
    if (same_text(ui->editor.field.text, typed_property(ui).text))
        (redo ? app_redo : app_undo)(ui->app);
    select_node(ui, ui->editor.node);
}

static void finish(Ui *ui, int64_t cancels) {
    if (cancels && !same_text(ui->editor.field.text, typed_property(ui).text))
        select_node(ui, ui->editor.node);
    else if (commit_typing(ui))
        leave_mode(ui, 0);
}

static void save(Ui *ui, int64_t as_new) {
    if (commit_typing(ui))
        save_tree(ui, as_new);
}

static Control edit_button(const Ui *ui, EditKind kind, const char *label, const char *tip,
                           const char *keys) {
    const bool asks = kind == EDIT_LABEL || kind == EDIT_ODDS || kind == EDIT_LEVELS;
    return (Control){.id = "edit",
                     .argument = kind,
                     .label = label,
                     .tip = tip,
                     .keys = keys,
                     .action = asks ? ask_for : edit,
                     .disabled = !edit_applies(tree_of(ui), kind, ui->editor.node),
                     .width = (panel_width(&ui->canvas) - 38) / 2};
}

static void draw_tools(Ui *ui, Box box) {
    static const char *const sides[] = {"MAX", "MIN", MESSAGE("Chance"), NULL};
    Canvas *canvas = &ui->canvas;
    const Trace *trace = ui->app->study->trace;
    const bool is_leaf = !selected_node(ui)->child_count;
    draw_heading(canvas, cut_top(&box, 26),
                 is_leaf ? tr("THIS LEAF'S SCORE") : tr("THIS NODE'S LABEL"));
    Box typing = next_row(&box);
    const Box enter = cut_right(&typing, 70);
    cut_right(&typing, 6);
    place_field(ui, typing, "typed", &ui->editor.field);
    place_control(ui, enter,
                  (Control){.id = "enter",
                            .label = tr("OK"),
                            .tip = tr("Keep it, and go on to the next leaf"),
                            .keys = "Return",
                            .action = select_next_leaf,
                            .skips_focus = true});
    if (!is_leaf)
        place_choice(ui, next_row(&box),
                     (Control){.id = "side", .action = set_side, .width = (box.w - 12) / 3}, sides,
                     (int)selected_node(ui)->side);
    else if (box.h > 400)
        place_keypad(ui, &box, false);
    ROW(ui, next_row(&box),
        edit_button(ui, EDIT_ADD_CHILD, tr("Add a child"), tr("Add a leaf below this node"),
                    "Insert Ctrl+N"),
        edit_button(ui, EDIT_REMOVE, tr("Remove"), tr("Remove this node and all below it"),
                    "Delete"));
    ROW(ui, next_row(&box),
        edit_button(ui, EDIT_MOVE_LEFT, tr("← Move left"), tr("Swap with the sibling on the left"),
                    "Shift+Left"),
        edit_button(ui, EDIT_MOVE_RIGHT, tr("Move right →"),
                    tr("Swap with the sibling on the right"), "Shift+Right"));
    ROW(ui, next_row(&box), edit_button(ui, EDIT_LABEL, tr("Label…"), tr("Name this node"), "F2"),
        edit_button(ui, EDIT_ODDS, tr("Probabilities…"), tr("The odds of a chance node's children"),
                    NULL));
    draw_heading(canvas, cut_top(&box, 26), tr("THE WHOLE TREE"));
    ROW(ui, next_row(&box),
        edit_button(ui, EDIT_FLIP, tr("Flip MAX and MIN"), tr("Swap the players everywhere"),
                    "Ctrl+F"),
        edit_button(ui, EDIT_LEVELS, tr("Levels…"), tr("Who moves at each level"), NULL));
    if (box.h > 150) {
        Box figures = cut_bottom(&box, 52);
        const double width = figures.w / 3;
        paint_figure_with_name(canvas, cut_left(&figures, width),
                               value_display(trace_result(trace)->value).text, tr("value"));
        paint_figure_with_name(canvas, cut_left(&figures, width),
                               count_text(trace->counts.leaves).text, tr("leaves"));
        paint_figure_with_name(canvas, figures, count_text(trace->counts.cutoffs).text,
                               tr("cutoffs"));
    }
    draw_complaint(ui, box_inset(box, 0, 4),
                   tr("Select a node with a click or the arrow keys, then type."));
}

static void paint_with_selection(Ui *ui) {
    const Scene *scene = &ui->pane.scene;
    const SceneNode *node = &scene->nodes[place_in_scene(ui)];
    const double margin = 3 * scene->scale;
    if (ui->editor.reveals)
        bring_into_view(&ui->pane, node->at);
    ui->editor.reveals = false;
    paint_tree(&ui->canvas, &ui->pane.moment, scene);
    canvas_clip(&ui->canvas, scene->area);
    draw_box(&ui->canvas, box_inset(scene_node_box(scene, node), -margin, -margin), 10,
             stroked(ui->canvas.theme->accent, 3.5));
    canvas_unclip(&ui->canvas);
}

/* A moved root or a depth limit would leave nodes off the screen. */
static bool shows_every_node(const Game *game) {
    return game->history_count == 1 && game->depth == DEPTH_TO_END;
}

void draw_editor(Ui *ui, Box box) {

    const App *app = ui->app;
    if (!tree_of(ui) || !scene_can_be_whole(app->study->game) ||
        !shows_every_node(app->study->game)) {
        fall_back_to_viewer(ui, box);
        return;
    }
    if (ui->editor.study != app->studies_shown)
        select_node(ui, ui->editor.node);
    const Box bar = cut_bottom(&box, ACTION_BAR_HEIGHT);
    const Box panel = cut_right(&box, panel_width(&ui->canvas));
    prepare_whole_tree(ui, box);
    paint_with_selection(ui);
    place_node_controls(ui, "node", select_clicked);
    draw_tools(ui, paint_panel_ground(&ui->canvas, panel));
    const Control buttons[] = {
        undo_button(undo, "Ctrl+Z", app->document.undo.count),
        redo_button(undo, app->document.redo.count),
        {.id = "save",
         .label = tr("Save"),
         .tip = tr("Save the tree"),
         .keys = "Ctrl+S",
         .action = save},
        {.id = "random",
         .argument = FROM_SAME_SHAPE,
         .label = tr("Random"),
         .tip = tr("Another random tree"),
         .keys = "Ctrl+R",
         .action = open_from},
        CAPTION(app_has_unsaved_edits(app) ? tr("not saved") : ""),
    };
    place_tree_bar(ui, bar, buttons, COUNT_OF(buttons),
                   (Control){.id = "done",
                             .label = tr("Done"),
                             .tip = tr("Back to stepping through the search"),
                             .keys = "Ctrl+E",
                             .action = finish,
                             .style = STYLE_PRIMARY});
    add_shortcut(ui, "Escape", finish, 1);

    add_arrow_keys(ui, walk);
}

void toggle_editor(Ui *ui, int64_t unused) {
    if (ui->mode == draw_editor) {
        finish(ui, unused);
        return;
    }
    Options whole = ui->app->study->options;
    whole.setup.moves[0] = '\0';
    whole.setup.depth = DEPTH_DEFAULT;
    if (tree_of(ui)->nodes.count >= MOST_SCENE_NODES) {
        app_notify(ui->app, phrase(tr("The editor takes trees of fewer than %s nodes. Edit the "
                                      "file instead; it reloads when you save it."),
                                   count_text(MOST_SCENE_NODES).text)
                                .text);
    } else if (shows_every_node(ui->app->study->game) || app_search(ui->app, &whole)) {
        enter_mode(ui, draw_editor);
        select_node(ui, 0);
        select_next_leaf(ui, 0);
    }
}
