/* The notations, in the order in which they are recognised. */
#include "tree/around/remarks.h"
#include "tree/foreign/foreign.h"
#include "tree/program/program.h"
#include "tree/read/own.h"
#include "tree/read/preamble.h"
#include "tree/read/readers.h"

#include <string.h>

typedef struct {
    const char *name, *title, *skips;
    Finder *find; /* NULL for our own, which are told apart by their looks */
    NotationReader *read;
    TreeWriter *write;
    const char *endings[2];
} Notation;

#define STYLES MESSAGE("styles, comments or surrounding text")
#define CODE MESSAGE("code or comments")
#define TITLES MESSAGE("titles, comments or settings")

/* clang-format off */
#define EVERY_NOTATION(X) \
    X("cs188", MESSAGE("CS188 test"), TITLES, find_cs188, .read = read_cs188) \
    X("efg", MESSAGE("Gambit"), TITLES, find_efg, .read = read_efg) \
    X("mermaid", MESSAGE("Mermaid"), STYLES, find_mermaid, read_mermaid, write_mermaid, \
      {".mmd", ".mermaid"}) \
    X("dot", MESSAGE("Graphviz DOT"), STYLES, find_dot, read_dot, write_dot, {".dot", ".gv"}) \
    X("forest", MESSAGE("LaTeX forest"), STYLES, find_forest, read_forest, write_forest, \
      {".forest"}) \
    X("qtree", MESSAGE("LaTeX qtree"), STYLES, find_qtree, .read = read_qtree) \
    X("tikz", MESSAGE("TikZ"), STYLES, find_tikz, .read = read_tikz) \
    X("prolog", MESSAGE("Prolog facts"), CODE, find_prolog, .read = read_prolog) \
    X("sets", MESSAGE("sets of nodes and edges"), TITLES, find_sets, .read = read_sets) \
    X("program", MESSAGE("a program"), CODE, find_program, .read = read_program) \
    X("dictionary", MESSAGE("a dictionary"), CODE, find_dictionary, .read = read_program) \
    X("drawing", MESSAGE("a drawing"), TITLES, find_drawing, .read = read_drawing) \
    X("newick", MESSAGE("Newick"), TITLES, find_newick, .read = read_newick) \
    X("outline", MESSAGE("an outline"), TITLES, .read = read_own_outline) \
    X("lists", MESSAGE("nested lists"), TITLES, .read = read_own_lists) \
    X("flat", MESSAGE("flat leaves"), TITLES, .read = read_own_flat)
/* clang-format on */

#define AS_ROW(...) {__VA_ARGS__},
#define AS_NAME(name, ...) name,
static const Notation NOTATIONS[] = {EVERY_NOTATION(AS_ROW)};
const char *const NOTATION_NAMES[] = {EVERY_NOTATION(AS_NAME) NULL};

const char *notation_title(size_t place) {
    return NOTATIONS[place].title;
}

enum { MOST_FOREIGN_BYTES = 16 << 20 };

static const Notation *recognise(const char *text, const TreeHints *hints) {
    Span found;
    for (const Notation *row = NOTATIONS; !hints->notation && row->find; row++)
        if (row->find(text, text, &found))
            return row;
    return &NOTATIONS[name_index(NOTATION_NAMES,
                                 hints->notation ? hints->notation : own_notation(text, hints))];
}

/* Skips all but one tree. A forced notation that finds none gets the whole text. */
static bool narrow(Job *job, const Notation *notation) {
    const size_t length = strlen(job->text);
    if (length > MOST_FOREIGN_BYTES)
        return FAIL(job->error, "the text is larger than the limit of %d MB",
                    MOST_FOREIGN_BYTES >> 20);
    Span spans[MOST_CANDIDATES + 1] = {{job->kept, job->kept + length}};
    Candidate *candidates = allocate(COUNT_OF(spans), sizeof *candidates);
    size_t count = 0;
    size_t chosen = 0;
    for (Span found = {job->kept, job->kept};
         count < COUNT_OF(spans) && notation->find(job->kept, found.end, &found); count++) {
        spans[count] = found;
        candidates[count].offset = (size_t)(found.start - job->kept);
    }
    const bool good = job_choose(job, candidates, count, &chosen);
    free(candidates);
    if (!good)
        return false;
    job_skip(job, job->kept, spans[chosen].start);
    job_skip(job, spans[chosen].end, job->kept + length);
    job->kept[spans[chosen].end - job->kept] = '\0';
    job->start = spans[chosen].start;
    return true;
}

/* In another program's notation, only what stands above the tree can be its heading. */
static void take_heading(Job *job, const Notation *notation) {
    const char *first = past_blanks(job->text);
    const bool is_comment = *first == '#';
    const bool is_above_tree = line_end(first) - job->text <= job->start - job->kept;
    if (!notation->find || is_comment || is_above_tree)
        job->reading->heading = tree_title(job->text);
    job->reading->heading_is_comment = is_comment;
}

/* Our own notations and a program see to their own remarks. */
static bool read_foreign(Job *job, const Notation *notation) {
    return narrow(job, notation) && notation->read(job) &&
           (notation->read == read_program || ask_about_remarks(job, job->kept));
}

static bool has_sound_characters(Job *job) {
    const char *lost = strstr(job->kept, "\uFFFD");
    return !lost ||
           REFUSE_AT(job, lost, "a character was lost here when the file was saved or converted");
}

static bool read_text(Job *job) {
    if (!has_sound_characters(job))
        return false;
    const Notation *notation = recognise(job->text, job->hints);
    job->reading->notation = notation->name;
    job->reading->title = notation->title;
    job->reading->skips = notation->skips;
    const bool is_read = notation->find ? read_foreign(job, notation) : notation->read(job);
    if (!is_read)
        return false;
    if (job->hints->branching.count && notation->read != read_program &&
        notation->read != read_own_flat)
        return FAIL(job->error, "the tree already has a shape; leave out {--branching}");
    take_heading(job, notation);
    return job->has_picked || reading_pick(job->reading, job->hints->pick, 1, job->error);
}

/* Under a root of chance, whoever moves first does so further down. */
static bool finish(Job *job) {
    const TreeHints *hints = job->hints;
    const bool starts_by_chance = job->tree->nodes.items[0].side == SIDE_CHANCE;
    if (starts_by_chance && hints->root == SIDE_UNSTATED)
        return tree_finish(job->tree, job->first_mover, &hints->sides, job->error);
    return (starts_by_chance || state_root(job->tree, job->first_mover, job->error)) &&
           tree_finish(job->tree, hints->root, &hints->sides, job->error);
}

static Tree *read_tree(const char *text, const TreeHints *hints, Reading *reading, bool lists_lines,
                       Error *error) {
    static const TreeHints none = {.root = SIDE_UNSTATED};
    if (strlen(text) > TREE_MAX_BYTES) {
        error_set(error, FAULT_INPUT, "the text is larger than the limit of %d MB",
                  TREE_MAX_BYTES >> 20);
        return NULL;
    }
    hints = hints ? hints : &none;
    char *kept = copy_string(text);
    Job job = {text, kept, kept, hints, tree_new(), reading, error, .first_mover = SIDE_UNSTATED};
    const bool is_read = read_text(&job);
    if (!is_read && reading->title && error->fault == FAULT_INPUT)
        error_suffix(error, phrase(tr("(read as %s)"), tr(reading->title)).text);
    if (is_read && lists_lines)
        job_list_skipped(&job);
    free(kept);
    if (is_read && finish(&job)) {
        if (job.tree->givens_differ)
            reading_note(reading, tr("The numbers on inner nodes count only at a depth limit, or "
                                     "for ordering."));
        return job.tree;
    }
    tree_release(job.tree);
    return NULL;
}

Tree *tree_read_telling(const char *text, const TreeHints *hints, Reading *reading, Error *error) {
    return read_tree(text, hints, reading, true, error);
}

Tree *tree_read(const char *text, const TreeHints *hints, Error *error) {
    return read_tree(text, hints, &(Reading){0}, false, error);
}

Phrase tree_outline_text(const Tree *tree) {
    static const char *const firsts[] = {MESSAGE("MAX first"), MESSAGE("MIN first"),
                                         MESSAGE("chance first")};
    if (!tree->depth)
        return phrase("%s", tr("a single leaf"));
    return phrase(tr("%s, %s; %s"),
                  phrase(tree->depth == 1 ? tr("%u level") : tr("%u levels"), tree->depth).text,
                  phrase(tree->leaf_count == 1 ? tr("%s leaf") : tr("%s leaves"),
                         count_text(tree->leaf_count).text)
                      .text,
                  tr(firsts[tree->nodes.items[0].side]));
}

TreeWriter *tree_writer(const char *ending) {
    for (const Notation *row = NOTATIONS; row < NOTATIONS + COUNT_OF(NOTATIONS); row++)
        for (size_t i = 0; i < COUNT_OF(row->endings) && row->endings[i]; i++)
            if (same_ignoring_case(ending, row->endings[i]))
                return row->write;
    return NULL;
}
