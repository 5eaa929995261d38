#include "plyscope/app/exam.h"

#include "plyscope/text/language.h"
#include "plyscope/tree/notation.h"
#include "plyscope/view/narration.h"

#include <string.h>

void exam_start(Exam *exam, const Moment *moment, const Scene *scene) {
    exam_release(exam);
    exam->count = scene->count;
    exam->nodes = allocate(scene->count, sizeof *exam->nodes);
    exam->entries = allocate(scene->count, sizeof *exam->entries);
    for (size_t i = 0; i < scene->count; i++) {
        const SceneNode *node = &scene->nodes[i];
        const bool visited = node->standing == NODE_FINISHED;
        const FrameNumber end = scene_destination(scene, moment, node);
        const Value sign = shown_sign(moment, &node->state);
        exam->nodes[i] = (ExamNode){node->parent,
                                    !node->child_count,
                                    visited,
                                    node->cut_off,
                                    node->visit.value * sign,
                                    bound_seen(node->visit.bound, sign),
                                    visited ? node->visit.start : end,
                                    end};
    }
}

void exam_release(Exam *exam) {
    free(exam->nodes);
    free(exam->entries);
    *exam = (Exam){0};
}

static void take_marks_away(Exam *exam) {
    exam->checked = false;
    for (size_t i = 0; i < exam->count; i++) {
        SheetEntry *entry = &exam->entries[i];
        entry->value_verdict = entry->cut_verdict = UNMARKED;
        entry->skipped = entry->cut || (i > 0 && exam->entries[exam->nodes[i].parent].skipped);
    }
}

static bool read_answer(const char *text, Value *value, Bound *bound, Error *error) {
    static const char *const relations[] = {"≥", "≤", ">=", "<="};
    *bound = BOUND_EXACT;
    text += strspn(text, " ");
    for (size_t i = 0; i < COUNT_OF(relations) && *bound == BOUND_EXACT; i++) {
        if (starts_with(text, relations[i])) {
            *bound = i % 2 ? BOUND_UPPER : BOUND_LOWER;
            text += strlen(relations[i]);
        }
    }
    return parse_leaf(text, value, error);
}

bool exam_write(Exam *exam, size_t node, const char *text, Error *error) {
    Value value = 0;
    Bound bound = BOUND_EXACT;
    if (*text && !read_answer(text, &value, &bound, error))
        return false;
    exam->entries[node].value = phrase("%s", text);
    take_marks_away(exam);
    return true;
}

void exam_toggle_cut(Exam *exam, size_t node) {
    exam->entries[node].cut = node > 0 && !exam->entries[node].cut;
    take_marks_away(exam);
}

/* A bound need not be written, but one that is must be the right one. A recurring decimal counts
   to two places. */
static bool value_is_right(const ExamNode *node, const char *text) {
    Value value = 0;
    Bound bound = BOUND_EXACT;
    Error unreadable;
    if (!read_answer(text, &value, &bound, &unreadable) ||
        (bound != BOUND_EXACT && bound != node->bound))
        return false;
    const bool recurs = strstr(value_display(node->value).text, "…") != NULL;
    return value == node->value || (recurs && fabs(value - node->value) < 0.01);
}

static void note_mistake(Exam *exam, size_t node, FrameNumber frame, const char *reason) {
    if (frame >= exam->score.first_frame)
        return;
    exam->score.first_frame = frame;
    exam->score.first_node = node;
    exam->score.first_reason = sentence("%s", reason);
}

static void mark_cut(Exam *exam, size_t index) {
    const ExamNode *node = &exam->nodes[index];
    SheetEntry *entry = &exam->entries[index];
    /* Below a real cut, further crossings-out change nothing. */
    if (!node->cut && !(entry->cut && node->visited))
        return;
    exam->score.marks++;
    entry->cut_verdict = !node->cut ? MARKED_WRONG : entry->cut ? MARKED_RIGHT : MARKED_MISSED;
    exam->score.right += entry->cut_verdict == MARKED_RIGHT;
    exam->score.missed_cuts += entry->cut_verdict == MARKED_MISSED;
    exam->score.wrong_cuts += entry->cut_verdict == MARKED_WRONG;
    if (entry->cut_verdict == MARKED_MISSED)
        note_mistake(exam, index, node->start, tr("A cut was missed."));
    else if (entry->cut_verdict == MARKED_WRONG)
        note_mistake(exam, index, node->start, tr("An edge was cut that the search follows."));
}

static void mark_value(Exam *exam, size_t index) {
    const ExamNode *node = &exam->nodes[index];
    SheetEntry *entry = &exam->entries[index];
    if (node->is_leaf || (!node->visited && !entry->value.text[0]))
        return;
    const bool right = node->visited && value_is_right(node, entry->value.text);
    entry->value_verdict = right ? MARKED_RIGHT : MARKED_WRONG;
    exam->score.marks++;
    exam->score.right += right;
    exam->score.wrong_values += !right;
    if (!node->visited)
        note_mistake(exam, index, node->end, tr("A pruned node was given a value."));
    else if (!right)
        note_mistake(exam, index, node->end,
                     entry->value.text[0]
                         ? phrase(tr("The selected node returns %s, not %s."),
                                  bound_text(node->value, node->bound).text, entry->value.text)
                               .text
                         : tr("The selected node was left without its value."));
}

void exam_check(Exam *exam, const Study *study) {
    exam->score = (ExamScore){.first_frame = NO_FRAME};
    for (size_t i = 0; i < exam->count; i++) {
        mark_cut(exam, i);
        mark_value(exam, i);
    }
    exam->checked = true;
    if (exam->score.first_frame == NO_FRAME)
        return;
    Moment moment = moment_at(study->game, study->trace, exam->score.first_frame);
    if (moment.frame.event != EVENT_START) {
        add_sentence(&exam->score.first_reason, narrate(&moment).body.text);
    } else if (study->trace->method.algorithm->prunes) {
        const Window window =
            window_seen(moment.frame.window, shown_sign(&moment, moment_state(&moment)->previous));
        add_sentence(&exam->score.first_reason,
                     phrase(tr("There α = %s and β = %s, so the window is still open."),
                            value_display(window.alpha).text, value_display(window.beta).text)
                         .text);
    }
    moment_release(&moment);
}
