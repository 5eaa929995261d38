/* At the foot of the panel: the counts so far, and how many nodes pruning has saved. */
#include "painters.h"
#include "plyscope/view/sizes.h"

#include <string.h>

enum { COUNTS_HEIGHT = 45, SAVINGS_HEIGHT = 20, FIGURE_HEIGHT = 26, NAME_HEIGHT = 19 };
enum { MOST_FIGURES = 4, LONGEST_LARGE_FIGURE = 6 };

static Phrase total_text(const Trace *trace, const char *all) {
    const Phrase visits = count_text(trace->counts.nodes);
    if (visits_are_nodes(trace))
        return phrase(tr("Nodes visited: %s of %s"), visits.text, all);
    return phrase(tr("Visits: %s, in a tree of %s"), visits.text, all);
}

static Phrase savings_text(const Moment *moment) {
    const Trace *trace = moment->trace;
    const Phrase all = size_text(size_to_depth(trace, DEPTH_TO_END));
    if (moment->concluded && all.text[0])
        return total_text(trace, all.text);
    const Phrase so_far = size_text(size_skipped(trace, moment->now));
    Phrase here = {""};
    if (frame_is_cutoff(&moment->frame) && !trace->verdict)
        here = size_text(size_of_cutoff(moment));
    if (here.text[0] && so_far.text[0])
        return phrase(tr("Nodes skipped: %s here, %s so far"), here.text, so_far.text);
    if (here.text[0])
        return phrase(tr("Nodes skipped here: %s"), here.text);
    if (so_far.text[0])
        return phrase(tr("Nodes skipped so far: %s"), so_far.text);
    return (Phrase){""};
}

static Type savings_type(const Theme *theme, const Moment *moment) {
    if (frame_is_cutoff(&moment->frame))
        return (Type){FONT_BOLD, TYPE_LABEL, theme->cut};
    if (moment->concluded)
        return (Type){FONT_BOLD, TYPE_LABEL, theme->ink};
    return (Type){FONT_TEXT, TYPE_LABEL, theme->muted};
}

/* The height of the line about skipped nodes. It is the same in every frame, even where the line is
   empty, so that the counts above it stay still. */
static double savings_height(const Trace *trace) {
    const bool has_savings = trace->census.by_depth.count || trace->counts.cutoffs;
    return has_savings ? SAVINGS_HEIGHT : 0;
}

double panel_counts_height(const Moment *moment) {
    return COUNTS_HEIGHT + savings_height(moment->trace);
}

void paint_figure_with_name(Canvas *canvas, Box cell, const char *figure, const char *name) {
    const Theme *theme = canvas->theme;
    const double size = strlen(figure) > LONGEST_LARGE_FIGURE ? TYPE_NUMBER : TYPE_TITLE;
    cell.w -= GAP_SMALL;
    draw_text_in(canvas, cut_top(&cell, FIGURE_HEIGHT), ALIGN_LEFT,
                 (Type){FONT_BOLD, size, theme->ink}, figure);
    draw_text_in(canvas, cut_top(&cell, NAME_HEIGHT), ALIGN_LEFT,
                 (Type){FONT_TEXT, TYPE_LABEL, theme->muted}, name);
}

typedef struct {
    uint64_t count;
    const char *name;
} NamedCount;

typedef struct {
    NamedCount items[MOST_FIGURES];
    size_t count;
} NamedCounts;

static NamedCounts named_counts(const Moment *moment, Counts counts) {
    const Method *method = &moment->trace->method;
    NamedCounts named = {.count = 0};
    named.items[named.count++] = (NamedCount){counts.nodes, tr("nodes")};
    named.items[named.count++] = (NamedCount){counts.leaves, tr(moment->presenter->leaves)};
    if (method->algorithm->prunes)
        named.items[named.count++] = (NamedCount){counts.cutoffs, tr("cutoffs")};
    if (method->table)
        named.items[named.count++] = (NamedCount){counts.hits, tr("table hits")};
    return named;
}

static double width_needed(const Canvas *canvas, NamedCount named) {
    const Type figure = {FONT_BOLD, TYPE_NUMBER, 0};
    const Type name = {FONT_TEXT, TYPE_LABEL, 0};
    return GAP_SMALL + fmax(text_width(canvas, figure, count_text(named.count).text),
                            text_width(canvas, name, named.name));
}

/* The cells are measured for the last frame's counts, so that they stay still. A row that is too
   narrow for them, as beside larger text, is drawn smaller as a whole. */
static void paint_figures(Canvas *canvas, const Moment *moment, Box row) {
    const NamedCounts now = named_counts(moment, trace_counts_at(moment->trace, moment->now));
    const NamedCounts last = named_counts(moment, moment->trace->counts);
    double needed = 0;
    for (size_t i = 0; i < last.count; i++)
        needed += width_needed(canvas, last.items[i]);
    const double scale = canvas->is_compact ? 1 : fmin(row.w / needed, 1);
    const Placement before = canvas_place(canvas, (Point){row.x, row.y}, scale, 1);
    Box cells = {0, 0, row.w / scale, row.h};
    const double growth = cells.w / needed;
    for (size_t i = 0; i < now.count; i++)
        paint_figure_with_name(canvas,
                               cut_left(&cells, width_needed(canvas, last.items[i]) * growth),
                               count_text(now.items[i].count).text, now.items[i].name);
    canvas->placement = before;
}

void paint_panel_counts(Canvas *canvas, const Moment *moment, Box row) {
    draw_paragraph(canvas, cut_bottom(&row, savings_height(moment->trace)),
                   savings_type(canvas->theme, moment), savings_text(moment).text);
    paint_figures(canvas, moment, row);
}
