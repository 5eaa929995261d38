/* Paints a student's trees with the marks and the right answers, a page for each. */
#include "plyscope/teaching/homework/printing/corrections.h"

#include "plyscope/base/file.h"
#include "plyscope/base/messages/catalogue.h"
#include "plyscope/base/system.h"
#include "plyscope/base/utf8.h"
#include "plyscope/graphics/parts.h"
#include "plyscope/teaching/homework/printing/pdf.h"
#include "plyscope/view/export/export.h"

#include <math.h>

enum { MARGIN = 42, TITLE_HEIGHT = 36, SUBTITLE_HEIGHT = 28, FOOTER_HEIGHT = 130 };
enum { LEAST_BOX_WIDTH = 56, BOX_PADDING = 26 };
enum { SIX_HEXADECIMAL_DIGITS = 0xFFFFFF };

typedef struct {
    const GradedHomework *homework;
    const MarkRow *row;
    Studies trees;
} CorrectedWork;

/* A wrong answer becomes "5 → 3", and one at a pruned node "5 → –". */
static void add_right_answers(Exam *exam) {
    for (size_t node = 0; node < exam->count; node++) {
        SheetEntry *entry = &exam->entries[node];
        for (AnswerBox box = BOX_VALUE; box <= exam_last_box(exam); box++) {
            if (entry->box_verdicts[box] != MARKED_WRONG)
                continue;
            const Phrase right = exam_right_answer(exam, node, box);
            entry->boxes[box] =
                phrase("%s → %s", entry->boxes[box].text, right.text[0] ? right.text : "–");
        }
    }
    if (exam->score.first_frame != NO_FRAME)
        exam->entries[exam->score.first_node].selected = true;
}

static double box_width(const Canvas *canvas, const Exam *exam) {
    const Type type = {FONT_BOLD, TYPE_NOTE, 0};
    double widest = LEAST_BOX_WIDTH;
    for (size_t node = 0; node < exam->count; node++)
        for (AnswerBox box = BOX_VALUE; box <= exam_last_box(exam); box++)
            widest = fmax(widest, text_width(canvas, type, exam->entries[node].boxes[box].text) +
                                      BOX_PADDING);
    return widest;
}

static void paint_header(Canvas *canvas, Box *box, const CorrectedWork *work, size_t index,
                         const Exam *exam) {
    const Color ink = canvas->theme->ink;
    const MarkRow *row = work->row;
    const char *title = *work->homework->title ? work->homework->title : tr("Homework");
    const Phrase number = phrase(tr("Exercise %d of %d"), (int)index + 1, (int)work->trees.count);
    const Phrase marks = phrase(tr("%d of %d here; %d of %d in all"), (int)exam->score.right,
                                (int)exam->score.marks, (int)row->score, (int)row->out_of);
    const Phrase receipt = phrase(tr("Receipt: %s"), hand_in_receipt(&row->delivery->hand_in).text);
    Box top = cut_top(box, TITLE_HEIGHT);
    Box under = cut_top(box, SUBTITLE_HEIGHT);
    draw_text_in(canvas, cut_right(&top, top.w / 2), ALIGN_RIGHT,
                 (Type){FONT_BOLD, TYPE_TITLE, ink}, marks.text);
    draw_text_in(canvas, top, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_TITLE, ink}, row->name);
    draw_text_in(canvas, cut_right(&under, under.w / 3), ALIGN_RIGHT,
                 (Type){FONT_TEXT, TYPE_NOTE, ink}, receipt.text);
    draw_text_in(canvas, under, ALIGN_LEFT, (Type){FONT_TEXT, TYPE_NOTE, ink},
                 sentence("%s · %s", isolated(title).text, number.text).text);
}

static Sentence remarks(const Exam *exam) {
    const ExamScore *score = &exam->score;
    if (score->first_frame == NO_FRAME)
        return sentence("%s", tr("All is right."));
    Sentence text = sentence(
        "%s\n", tr("✓ is right, ✗ is wrong, and ! is a cut that was missed. The right answer "
                   "follows each arrow. The first mistake is at the selected node, in bold."));
    if (score->belief)
        sentence_add(&text, "%s\n", belief_text(score->belief).text);
    sentence_add(&text, "%s", score->first_reason.text);
    if (score->wrong_answers && score->first_node != exam->question.node)
        sentence_add(&text, "\n%s %s", exam->question.text.text, exam->question.answer.text);
    return text;
}

static void paint_page(const void *context, size_t index, Canvas *canvas) {
    const CorrectedWork *work = context;
    const Study *tree = work->trees.items[index];
    Exam exam = {0};
    graded_exam(work->homework, tree, work->row->delivery->hand_in.answers.items[index], &exam);
    exam_check(&exam, tree);
    add_right_answers(&exam);

    Box box = box_inset((Box){0, 0, canvas->width, canvas->height}, MARGIN, MARGIN);
    paint_header(canvas, &box, work, index, &exam);
    draw_paragraph(canvas, cut_bottom(&box, FOOTER_HEIGHT),
                   (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->ink}, remarks(&exam).text);
    Moment moment = moment_at(tree->game, tree->trace, trace_last(tree->trace));
    Scene scene = scene_build_bare(canvas, &moment, box);
    scene_fit_answer_boxes(&scene, canvas, &moment, box_width(canvas, &exam), exam.has_windows);
    paint_sheet_tree(canvas, &moment, &scene, exam.entries,
                     (SheetStyle){.has_windows = exam.has_windows});
    scene_release(&scene);
    moment_release(&moment);
    exam_release(&exam);
}

static bool write_pdf(const CorrectedWork *work, const char *folder, Error *error) {
    const Point upright = PAPER_SIZES[work->homework->paper];
    const Pictures pictures = {.count = work->trees.count,
                               .theme = &SHEET_THEME,
                               .page = {upright.y, upright.x},
                               .units = {upright.y / POINTS_PER_UNIT, upright.x / POINTS_PER_UNIT},
                               .paint = paint_page,
                               .context = work};
    /* The number tells apart names that a file's name cannot. It is the same after a new hand-in,
       whose corrections then replace the old. */
    const Phrase name =
        phrase("%s-%06X.pdf", name_for_a_file(work->row->name).text,
               (unsigned)(student_number(work->row->name) & SIX_HEXADECIMAL_DIGITS));
    Output output;
    if (!output_open(&output, path_join(folder, name.text).text, error))
        return false;
    return output_settle(
        &output, write_pages(&pictures, FORMAT_PDF, output.file, NO_PROGRESS, error), error);
}

bool export_corrections(const ClassMarks *marks, const char *folder, Progress progress,
                        Error *error) {
    if (!make_folder(folder)) {
        error_from_errno(error, "cannot make", folder);
        return false;
    }
    bool good = true;
    for (size_t i = 0; good && i < marks->rows.count; i++) {
        CorrectedWork work = {marks->homework, &marks->rows.items[i], {0}};
        uint64_t fingerprint = 0;
        if (!progress_continues(progress, i, marks->rows.count))
            return FAIL_CANCELLED(error);
        if (!work.row->is_marked)
            continue;
        good = graded_trees(work.homework, work.row->delivery->hand_in.name.text, &work.trees,
                            &fingerprint, error) &&
               write_pdf(&work, folder, error);
        release_studies(&work.trees);
    }
    return good;
}
