/* The exercise of reordering a tree for the most pruning. It shows the given tree, and the
   student's order or the best order. */
#include "plyscope/games/tree/edit.h"
#include "reorder.h"

#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/lessons.h"
#include "plyscope/games/tree/typed_tree.h"
#include "plyscope/graphics/parts.h"
#include "plyscope/view/comparison_view.h"
#include "plyscope/view/pictures/comparison_slide.h"

#include <math.h>
#include <stdlib.h>

enum { TEXT_MARGIN = 14, UPRIGHT_TEXT_HEIGHT = 66, SELECTION_MARGIN = 3 };
#define SELECTION_STROKE 3.5
static const char NODE_ID[] = "node";

typedef struct {
    ComparisonSlide slide; /* the given order and the best */
    ComparisonSlide shown; /* borrows those, or has the student's order in place of the best */
} ReorderState;

extern const Screen REORDER_SCREEN;
#define OWN(ui) STATE_OF(ui, ReorderState, REORDER_SCREEN)

static const Tree *tried_tree(const Ui *ui) {
    return game_tree(ui->workspace.answers.tried->game);
}

static uint64_t excess_leaves(const Ui *ui) {
    return ui->workspace.answers.tried->trace->counts.leaves -
           OWN(ui)->slide.pair[1]->trace->counts.leaves;
}

/* The root has no siblings to swap with, so it is selected only if it is all there is. */
static void select_node(Ui *ui, int64_t node) {
    ControlName *focused = &ui->widgets.focused;
    if (node == 0 && tried_tree(ui)->nodes.count > 1)
        return;
    ui->workspace.answers.tried_node = (uint32_t)node;
    if (focused->id && same_text(focused->id, NODE_ID))
        focused->argument = node;
}

static void try_tree(Ui *ui, Tree *tree, uint32_t node) {
    Error error;
    Study *study = study_with_definition(ui->workspace.study, tree_definition(tree), &error);
    if (!study) {
        workspace_report(&ui->workspace, &error);
        return;
    }
    study_free(ui->workspace.answers.tried);
    ui->workspace.answers.tried = study;
    select_node(ui, node);
    ui->workspace.answers.shows_best = false;
    if (!excess_leaves(ui))
        workspace_record_score(&ui->workspace, (ExerciseScore){1, 1});
}

static void start_again(Ui *ui, int64_t unused) {
    (void)unused;
    Tree *given = game_tree(OWN(ui)->slide.pair[0]->game);
    try_tree(ui, given, given->nodes.count > 1 ? 1 : 0);
}

static void forget(Ui *ui) {
    comparison_unpair(&OWN(ui)->slide);
}

static void update(Ui *ui) {
    ReorderState *own = OWN(ui);
    const Answers *answers = &ui->workspace.answers;
    Error error;
    if (!own->slide.pair[0] && !comparison_reorder(&own->slide, ui->workspace.study, &error))
        workspace_report(&ui->workspace, &error);
    else if (!answers->tried)
        start_again(ui, 0);
    if (!own->slide.pair[0] || !answers->tried) {
        fall_back_home(ui);
        return;
    }
    own->shown = own->slide;
    own->shown.is_tried_order = !answers->shows_best;
    if (!answers->shows_best)
        own->shown.pair[1] = answers->tried;
}

void begin_reordering(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    if (commits_first(ui, begin_reordering, unused))
        return;
    enter_mode(ui, &REORDER_SCREEN, ACTIVITY_REORDERING);
    update(ui);
}

static void move_node(Ui *ui, int64_t kind) {
    uint32_t node = ui->workspace.answers.tried_node;
    Error impossible;
    Tree *tree = tree_edited(tried_tree(ui), (EditKind)kind, &node, "", &impossible);
    try_tree(ui, tree, node);
    tree_release(tree);
}

/* In the array of nodes, a first child directly follows its parent. */
static uint32_t node_towards_in_tree(const Ui *ui, uint32_t from, Direction direction) {
    const TreeNode *nodes = tried_tree(ui)->nodes.items;
    const uint32_t count = (uint32_t)tried_tree(ui)->nodes.count;
    if (direction == TO_PARENT)
        return nodes[from].parent;
    if (direction == TO_CHILD) {
        const bool shows_children =
            nodes[from].child_count && nodes[from].depth < ui->workspace.study->game->depth;
        return shows_children ? from + 1 : from;
    }
    uint32_t node = from;
    do
        node = (node + (direction == TO_LEFT ? count - 1 : 1)) % count;
    while (nodes[node].depth != nodes[from].depth);
    return node;
}

static void walk(Ui *ui, int64_t direction) {
    select_node(ui,
                node_towards_in_tree(ui, ui->workspace.answers.tried_node, (Direction)direction));
}

static void toggle_best(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.answers.shows_best = !ui->workspace.answers.shows_best;
    workspace_record_score(&ui->workspace, (ExerciseScore){0, 1});
}

static int parents_first(const void *one, const void *other) {
    const uint32_t a = typed_node_index(&((const DrawnNode *)one)->state);
    const uint32_t b = typed_node_index(&((const DrawnNode *)other)->state);
    return (a > b) - (a < b);
}

static TreePlace place_among_siblings(const Ui *ui, const Tree *tree, uint32_t index) {
    const TreeNode *node = &tree->nodes.items[index];
    const bool shows_children = node->child_count && node->depth < ui->workspace.study->game->depth;
    TreePlace place = {(uint32_t)node->depth + 1, 1, 1, shows_children};
    if (index == 0)
        return place;
    place.siblings = tree->nodes.items[node->parent].child_count;
    while (tree_child(tree, node->parent, place.place - 1) != index)
        place.place++;
    return place;
}

static void place_node(const Ui *ui, const Tree *tree, const DrawnNode *drawn) {
    Canvas *canvas = &ui->page->canvas;
    const Answers *answers = &ui->workspace.answers;
    const uint32_t node = typed_node_index(&drawn->state);
    const Box at = drawn->box;
    const double least = is_compact(ui) ? FINGER : 0;
    const bool is_selected = node == answers->tried_node;
    place_control(ui->page, box_around(box_centre(at), fmax(at.w, least), fmax(at.h, least)),
                  (Control){.id = NODE_ID,
                            .argument = node,
                            .name = drawn->spoken.text,
                            .action = select_node,
                            .style = STYLE_AREA,
                            .disabled = answers->shows_best,
                            .selected = is_selected,
                            .skips_focus = !is_selected,
                            .is_padded = is_compact(ui),
                            .in_tree = place_among_siblings(ui, tree, node)});
    if (!is_selected || answers->shows_best)
        return;
    canvas_say(canvas, drawn->spoken.text);
    draw_box(canvas, box_inset(at, -SELECTION_MARGIN, -SELECTION_MARGIN), CORNER,
             stroked(canvas->theme->accent, SELECTION_STROKE));
}

static void draw_tried(const Ui *ui, Box box) {
    const ReorderState *own = OWN(ui);
    const Study *study =
        ui->workspace.answers.shows_best ? own->slide.pair[1] : ui->workspace.answers.tried;
    Canvas *canvas = &ui->page->canvas;
    DrawnNodes drawn = {0};
    paint_coverage(canvas, box,
                   order_caption(ui->workspace.answers.shows_best ? tr("Best order, leaves: %s")
                                                                  : tr("Your order, leaves: %s"),
                                 study)
                       .text,
                   study->game, study->trace, &drawn);
    if (drawn.count)
        qsort(drawn.items, drawn.count, sizeof *drawn.items, parents_first);
    for (size_t i = 0; i < drawn.count; i++)
        place_node(ui, game_tree(study->game), &drawn.items[i]);
    RELEASE(drawn);
}

static Sentence verdict(const Ui *ui) {
    Sentence text = sentence("%s", tr("That is the best: no order needs fewer leaves."));
    if (ui->workspace.answers.shows_best)
        text = sentence("%s", tr("No order needs fewer leaves than this one."));
    else if (excess_leaves(ui))
        text = sentence(tr("Select nodes in your tree and move them, until the search needs the "
                           "fewest leaves. Leaves still to save: %s."),
                        count_text(excess_leaves(ui)).text);
    if (workspace_score_text(&ui->workspace).text[0])
        add_sentence(&text, workspace_score_text(&ui->workspace).text);
    return text;
}

static void adjust_move(const Ui *ui, Control *control) {
    control->disabled = ui->workspace.answers.shows_best ||
                        !edit_applies(tried_tree(ui), (EditKind)control->argument,
                                      ui->workspace.answers.tried_node);
}

static bool shows_best(const Ui *ui) {
    return ui->workspace.answers.shows_best;
}

static const ScreenCommand COMMANDS[] = {
    ARROW_COMMANDS(.action = walk, .help = MESSAGE("select another node")),
    {"move", EDIT_MOVE_LEFT, "Shift+Left", MESSAGE("← Move left"),
     MESSAGE("Swap with the sibling on the left"), .action = move_node, .adjust = adjust_move,
     .help = MESSAGE("swap with a sibling")},
    {"move", EDIT_MOVE_RIGHT, "Shift+Right", MESSAGE("Move right →"),
     MESSAGE("Swap with the sibling on the right"), .action = move_node, .adjust = adjust_move,
     .help = MESSAGE("swap with a sibling")},
    {"best", 0, "Return", MESSAGE("The best"),
     MESSAGE("Show an order that needs the fewest leaves"), .action = toggle_best,
     .selected = shows_best, .help = MESSAGE("the best order, or yours")},
    {"again", 0, "Home", MESSAGE("Start again"), .action = start_again,
     .help = MESSAGE("start again")},
    {"previous-scene", 0, "PageUp", .action = previous_scene,
     .help = MESSAGE("previous, next scene")},
    {"next-scene", 1, "PageDown", MESSAGE("Next"), .action = next_scene,
     .available = has_next_scene, .help = MESSAGE("previous, next scene")},
    {"fresh", 1, "N", MESSAGE("New tree"), .action = fresh_tree_to_reorder,
     .available = has_no_other_scene, .help = MESSAGE("a fresh exercise")},
    LEAVE_COMMAND(.action = leave_mode),
    END_OF_COMMANDS,
};

/* Draws the verdict at the box's bottom, and cuts its room off. */
static void draw_verdict(const Ui *ui, Box *box) {
    Canvas *canvas = &ui->page->canvas;
    const Sentence text = verdict(ui);
    const Color ink = excess_leaves(ui) ? canvas->theme->ink : canvas->theme->good;
    const Type type = {FONT_BOLD, is_compact(ui) ? TYPE_NOTE : TYPE_BODY, ink};
    const double margin = is_compact(ui) ? GAP_TINY : GAP_MEDIUM;
    double height = paragraph_height(canvas, box->w - 2 * TEXT_MARGIN, type, text.text);
    if (is_upright(ui))
        height = fmax(height, UPRIGHT_TEXT_HEIGHT);
    draw_paragraph(canvas, box_inset(cut_bottom(box, height + 2 * margin), TEXT_MARGIN, margin),
                   type, text.text);
}

static void draw(const Ui *ui) {
    const Study *given = OWN(ui)->slide.pair[0];
    Box box = mode_area(ui);
    const Box bar = cut_bottom(&box, action_bar_height(ui, 2));
    draw_scene_heading(ui, cut_heading(ui, &box));
    draw_verdict(ui, &box);
    const bool is_beside = is_compact(ui) && !is_upright(ui);
    const Box half = is_beside ? cut_left(&box, box.w / 2) : cut_top(&box, box.h / 2);
    paint_coverage(&ui->page->canvas, half, order_caption(tr("As given, leaves: %s"), given).text,
                   given->game, given->trace, NULL);
    draw_tried(ui, box);
    ROW(ui->page, begin_action_bar(ui, bar), button_with(ui, COMMANDS, "move", EDIT_MOVE_LEFT),
        button_with(ui, COMMANDS, "move", EDIT_MOVE_RIGHT), button_for(ui, COMMANDS, "again"),
        SPRING, button_for(ui, COMMANDS, "best"), button_for(ui, COMMANDS, "next-scene"),
        button_for(ui, COMMANDS, "fresh"), button_for(ui, COMMANDS, "leave"));
}

static ModeHelp help(const Ui *ui) {
    (void)ui;
    return (ModeHelp){MESSAGE("The search is run again after every change."), false};
}

bool suits_reordering(const Ui *ui) {
    return game_tree(ui->workspace.study->game) && may_show_answers(ui);
}

static void enter_if_staged(Ui *ui, Activity activity) {
    if (activity == ACTIVITY_REORDERING)
        begin_reordering(ui, 0);
}

static Pictures pictures(const Ui *ui, int width, int height) {
    return comparison_pictures(&OWN(ui)->shown, width, height, workspace_theme(&ui->workspace));
}

const Screen REORDER_SCREEN = {sizeof(ReorderState),
                               COMMANDS,
                               .draw = draw,
                               .update = update,
                               .enter_staged = enter_if_staged,
                               .forget = forget,
                               .release = forget,
                               .help = help,
                               .pictures = pictures,
                               .picture_name = "comparison"};
