/* Draws the exam's tree, with a control for each box and each edge. */
#include "filling.h"

#include <string.h>

#include "plyscope/view/spoken.h"

enum { EDGE_TARGET_SIDE = 20 };

/* An edge is clicked through several small targets, since its bounding box would cover its
   neighbours. These are their distances from the edge's ring, in units of TARGET_PITCH of its
   length. */
static const double ALONG_EDGE[] = {-1, 1, -2, 2};
#define TARGET_PITCH 0.14
#define NEAREST_TO_PARENT 0.1

static void place_edge_target(const Ui *ui, const SceneNode *node, double pitches,
                              Control control) {
    const Scene *scene = &ui->pane.scene;
    const SceneEdge edge = scene_edge(scene, node);
    const double part = fmax(NEAREST_TO_PARENT, cut_place(node) + TARGET_PITCH * pitches);
    const double side = EDGE_TARGET_SIDE * scene->scale;
    place_pane_control(ui, box_around(point_between(edge.from, edge.to, part), side, side),
                       control);
}

static void place_edge(const Ui *ui, size_t index, const char *path) {
    const SceneNode *node = &ui->pane.scene.nodes[index];
    const Phrase name = phrase("%s: %s", tr("Cut above"), path);
    Control control = {.id = "edge",
                       .argument = (int64_t)index,
                       .name = name.text,
                       .selected = ANSWERS(ui)->exam.entries[index].cut,
                       .action = toggle_exam_cut};
    place_edge_target(ui, node, 0, control);
    if (is_compact(ui))
        return;
    control.id = "along";
    control.name = NULL;
    control.quiet = true;
    for (size_t i = 0; i < COUNT_OF(ALONG_EDGE); i++)
        place_edge_target(ui, node, ALONG_EDGE[i], control);
}

/* An inner node's control takes in the boxes under it. */
static Box node_with_boxes(const Scene *scene, const SceneNode *node) {
    const Box box = scene_node_box(scene, node);
    if (!node->child_count)
        return box;
    const double width = fmax(box.w, scene->sizes.value_width * scene->scale);
    return (Box){node->at.x - width / 2, box.y, width,
                 node->at.y + scene->sizes.below * scene->scale - box.y};
}

static Sentence describe_entry(const Ui *ui, int64_t index) {
    const Exam *exam = &ANSWERS(ui)->exam;
    const Scene *scene = &ui->pane.scene;
    return spoken_entry(&ui->pane.moment, scene, &scene->nodes[index], &exam->entries[index],
                        exam->has_windows);
}

/* The focus is usually in the field, so a screen reader would not notice the selection move. */
static void say_selection(const Ui *ui) {
    const size_t selected = ANSWERS(ui)->node;
    const Phrase path = node_path_name(ui, &ui->pane.scene.nodes[selected]);
    canvas_say(&ui->page->canvas,
               sentence("%s: %s", path.text, describe_entry(ui, (int64_t)selected).text).text);
}

void draw_exam_tree(const Ui *ui) {
    const Answers *answers = ANSWERS(ui);
    const Exam *exam = &answers->exam;
    const Scene *scene = &ui->pane.scene;
    /* What is being typed shows in its box before it is kept. */
    SheetEntry *entries = memcpy(allocate(exam->count, sizeof *entries), exam->entries,
                                 exam->count * sizeof *entries);
    if (!answers->is_at_question)
        entries[answers->node].boxes[answers->box] = phrase("%s", answers->field.text);
    paint_sheet_tree(
        &ui->page->canvas, &ui->pane.moment, scene, entries,
        (SheetStyle){.has_windows = exam->has_windows, .has_handles = exam_has_cuts(ui)});
    free(entries);
    place_tree_area(ui, scene->area);
    for (size_t i = 1; exam_has_cuts(ui) && i < scene->count; i++)
        place_edge(ui, i, node_path_name(ui, &scene->nodes[i]).text);
    place_node_controls(ui, (NodeControls){click_exam_node, describe_entry, node_with_boxes,
                                           &scene->nodes[answers->node]});
    say_selection(ui);
}
