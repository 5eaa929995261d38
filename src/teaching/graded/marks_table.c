/* Writes a class's marks as a table for a spreadsheet, and as a summary to read. */
#include "plyscope/teaching/graded/marks.h"

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/formats/csv.h"

enum { FILE_COLUMN, NAME_COLUMN, SCORE_COLUMN, OUT_OF_COLUMN, NOTE_COLUMN, FIRST_TREE_COLUMN };
enum { MOST_COLUMNS = FIRST_TREE_COLUMN + MOST_GRADED_TREES, MISTAKES_LISTED = 5 };

static void add_headings(size_t trees, Buffer *table) {
    const char *cells[MOST_COLUMNS] = {"file", "name", "score", "out_of", "note"};
    Phrase numbered[MOST_GRADED_TREES];
    for (size_t i = 0; i < trees; i++) {
        numbered[i] = phrase("exercise_%zu", i + 1);
        cells[FIRST_TREE_COLUMN + i] = numbered[i].text;
    }
    csv_add_row(table, cells, FIRST_TREE_COLUMN + trees);
}

/* A row that is not marked has no numbers, so that it cannot pass for a score of 0. */
static Phrase mark_cell(const MarkRow *row, size_t number) {
    return row->is_marked ? phrase("%zu", number) : (Phrase){""};
}

static void add_row(const MarkRow *row, size_t trees, Buffer *table) {
    const Phrase score = mark_cell(row, row->score);
    const Phrase out_of = mark_cell(row, row->out_of);
    const char *cells[MOST_COLUMNS] = {[FILE_COLUMN] =
                                           row->delivery ? row->delivery->file.text : "",
                                       [NAME_COLUMN] = row->name,
                                       [SCORE_COLUMN] = score.text,
                                       [OUT_OF_COLUMN] = out_of.text,
                                       [NOTE_COLUMN] = row->note.text};
    Phrase scores[MOST_GRADED_TREES];
    for (size_t i = 0; i < trees; i++) {
        scores[i] = mark_cell(row, row->scores[i]);
        cells[FIRST_TREE_COLUMN + i] = scores[i].text;
    }
    csv_add_row(table, cells, FIRST_TREE_COLUMN + trees);
}

void marks_csv(const ClassMarks *marks, Buffer *table) {
    add_headings(marks->homework->count, table);
    for (size_t i = 0; i < marks->rows.count; i++)
        add_row(&marks->rows.items[i], marks->homework->count, table);
    csv_finish(table);
}

static void summarise_scores(const ClassMarks *marks, size_t unused, Buffer *text) {
    (void)unused;
    size_t marked = 0;
    size_t score = 0;
    size_t out_of = 0;
    for (const MarkRow *row = marks->rows.items; row < marks->rows.items + marks->rows.count;
         row++) {
        if (!row->is_marked)
            continue;
        marked++;
        score += row->score;
        out_of += row->out_of;
    }
    buffer_printf(text, "%s\n", phrase(tr("Marked: %s"), count_text(marked).text).text);
    if (marked)
        buffer_printf(text, "%s\n",
                      phrase(tr("The mean is %s of %s."),
                             phrase("%.1f", (double)score / (double)marked).text,
                             phrase("%.4g", (double)out_of / (double)marked).text)
                          .text);
}

static Phrase slip_name(size_t slip) {
    static const char *const names[SLIP_KINDS] = {
        [SLIP_VALUE] = MESSAGE("a wrong or missing value"),
        [SLIP_BOUND] = MESSAGE("a wrong or missing α or β"),
        [SLIP_MISSED_CUT] = MESSAGE("a missed cut"),
        [SLIP_WRONG_CUT] = MESSAGE("a wrong cut"),
        [SLIP_UNKNOWN] = MESSAGE("a wrong answer about the unknown")};
    if (slip < BELIEF_COUNT)
        return phrase(tr("answers that fit “%s”"), tr(BELIEFS[slip].claim));
    return phrase("%s", tr(names[slip]));
}

/* Lists the commonest of the kinds from `first` to `end`, each with the students who made it. */
static void list_commonest(size_t *students, size_t first, size_t end, Buffer *text) {
    for (int listed = 0; listed < MISTAKES_LISTED; listed++) {
        size_t commonest = first;
        for (size_t slip = first; slip < end; slip++)
            if (students[slip] > students[commonest])
                commonest = slip;
        if (!students[commonest])
            return;
        if (!text->count)
            buffer_printf(text, "%s\n",
                          tr("The commonest mistakes, and how many students made each"));
        buffer_printf(text, "%s: %s\n", slip_name(commonest).text,
                      count_text(students[commonest]).text);
        students[commonest] = 0;
    }
}

static void summarise_mistakes(const ClassMarks *marks, size_t unused, Buffer *text) {
    (void)unused;
    size_t students[SLIP_KINDS] = {0};
    for (const MarkRow *row = marks->rows.items; row < marks->rows.items + marks->rows.count; row++)
        for (size_t slip = 0; slip < SLIP_KINDS; slip++)
            students[slip] += row->is_marked && row->slips[slip];
    list_commonest(students, NO_BELIEF + 1, BELIEF_COUNT, text);
    list_commonest(students, BELIEF_COUNT, SLIP_KINDS, text);
}

static void list_rows(const ClassMarks *marks, bool (*is_listed)(const MarkRow *row),
                      const char *heading, size_t most, Buffer *text) {
    Buffer lines = {0};
    size_t count = 0;
    for (const MarkRow *row = marks->rows.items; row < marks->rows.items + marks->rows.count;
         row++) {
        if (!is_listed(row) || ++count > most)
            continue;
        if (row->delivery)
            buffer_printf(&lines, "%s: ", row->delivery->file.text);
        buffer_printf(&lines, "%s\n",
                      row->delivery && !row->is_marked ? row->note.text : row->name);
    }
    if (count)
        buffer_printf(text, "%s\n%s", phrase(heading, count_text(count).text).text,
                      buffer_text(&lines));
    if (count > most)
        buffer_printf(text, "%s\n", tr("The rest are in the table."));
    RELEASE(lines);
}

static bool is_unmarked(const MarkRow *row) {
    return row->delivery && !row->is_marked;
}

static bool is_marked_stranger(const MarkRow *row) {
    return row->is_marked && row->is_stranger;
}

static bool is_missing(const MarkRow *row) {
    return !row->delivery;
}

static void summarise_unmarked(const ClassMarks *marks, size_t most, Buffer *text) {
    list_rows(marks, is_unmarked, tr("Not marked: %s"), most, text);
}

static void summarise_strangers(const ClassMarks *marks, size_t most, Buffer *text) {
    list_rows(marks, is_marked_stranger, tr("Marked, but not found on the roster: %s"), most, text);
}

static void summarise_missing(const ClassMarks *marks, size_t most, Buffer *text) {
    list_rows(marks, is_missing, tr("Missing: %s"), most, text);
}

void marks_summary(const ClassMarks *marks, SummaryPart part, size_t most, Buffer *text) {
    static void (*const writers[SUMMARY_PARTS])(const ClassMarks *, size_t, Buffer *) = {
        summarise_scores, summarise_mistakes, summarise_unmarked, summarise_strangers,
        summarise_missing};
    buffer_truncate(text, 0);
    writers[part](marks, most, text);
}
