/* Paints a comparison of searches: a table with bars, or on a small screen a card for each. */
#include "plyscope/view/comparison_view.h"

#include "comparison_plot.h"
#include "comparison_rows.h"
#include "view/paint/painters.h"

enum { MARGIN = 22, TITLE_HEIGHT = 38 };
/* The share of the title's row that names the game and its depth. */
#define SUBJECT_SHARE 0.45

/* The table. The counts take the width that they need, and their bars share the rest. */
enum { HEADINGS_HEIGHT = 28, TALLEST_ROW = 48, MARK_WIDTH = 34 };
enum { NAME_WIDTH = 210, VALUE_WIDTH = 86 };
enum { BAR_HEIGHT = 18, BAR_CORNER = 3, SHORTEST_BAR = 2, LEAST_BAR_ROOM = 44 };
/* Of a bar's room, so that it stands nearer to its own count than to the next. */
#define CLEAR_SHARE 0.2
/* The most of the height that the table takes from the plot. */
enum { FEW_CONTENDERS = 9 };
#define TABLE_SHARE 0.5
#define LONG_TABLE_SHARE 0.66

/* The cards. */
enum { CARD_PITCH = 106, CARD_PADDING = 3, CARD_MARK_WIDTH = 22, COMPACT_PLOT_HEIGHT = 260 };
enum { CARD_TITLE_HEIGHT = 28, CARD_RESULT_HEIGHT = 22, CARD_CAPTION_HEIGHT = 20 };

/* The depths are all one line of the plot. */
static size_t series_of(const Comparison *comparison, size_t index) {
    return comparison->by == BY_DEPTH ? 0 : index;
}

static bool has_dash(const Comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        if (!knows_skipped(&comparison->contenders[i]))
            return counts_shown(comparison) > COUNT_SKIPPED;
    return false;
}

/* Notes on the results that could mislead without an explanation. */
static Sentence caveats(const Game *game, const Comparison *comparison) {
    Sentence text = {""};
    if (comparison->by == BY_ORDER)
        add_sentence(&text, tr("Best and worst sort by true value. Where moves are equally good, "
                               "another order may visit even fewer nodes."));
    const Contender *last = &comparison->contenders[comparison->count - 1];
    if (comparison->by == BY_DEPTH &&
        !same_text(last->eval.text, comparison->contenders[0].eval.text))
        add_sentence(&text,
                     tr("The deepest search needs no guess, so it scores a win on another scale."));
    if (comparison->by == BY_EVALUATION)
        add_sentence(
            &text,
            tr("Each evaluation has its own scale, so compare the moves, and not the values."));
    if (has_dash(comparison))
        add_sentence(&text, tr("A dash means not known: the search returns to some nodes, or there "
                               "are too many to count."));
    if (comparison->branching > 1)
        add_sentence(&text, phrase(tr("The dotted lines are rough guides: they count only leaves, "
                                      "as if every position had b = %s moves."),
                                   value_display(comparison->branching).text)
                                .text);
    if (comparison->by != BY_ALGORITHM)
        return text;
    for (size_t i = 1; i < comparison->count; i++) {
        const Algorithm *algorithm = comparison->contenders[i].method.algorithm;
        if (algorithm->table_note && !comparison->contenders[0].method.table)
            add_sentence(&text, tr(algorithm->table_note));
        if (algorithm->family == FAMILY_SAMPLED)
            add_sentence(&text, tr(look_of(game->rules)->words->estimate));
    }
    return text;
}

/* The columns of counts. Each has room for its widest number, and then for a bar or a gap. */
typedef struct {
    ComparedCount count;
    double widths[COUNT_KINDS];
    double spare;
} ComparedColumns;

static ComparedColumns columns_in(const Canvas *canvas, const Comparison *comparison, double room) {
    const Type number = {FONT_BOLD, TYPE_BODY, 0};
    const Type name = {FONT_BOLD, TYPE_NOTE, 0};
    ComparedColumns columns = {.count = counts_shown(comparison)};
    double needed = 0;
    for (ComparedCount kind = COUNT_NODES; kind < columns.count; kind++) {
        double width = text_width(canvas, name, count_name(kind));
        for (size_t i = 0; i < comparison->count; i++)
            width = fmax(width, text_width(canvas, number,
                                           contender_count(&comparison->contenders[i], kind).text));
        columns.widths[kind] = ceil(width);
        needed += columns.widths[kind];
    }
    const double gaps = (double)columns.count;
    columns.spare = fmax((room - needed) / gaps, GAP);
    const double squeeze = (room - columns.spare * gaps) / needed;
    for (ComparedCount kind = COUNT_NODES; kind < columns.count; kind++)
        columns.widths[kind] *= squeeze;
    return columns;
}

static void paint_bar_of_count(Canvas *canvas, Box cell, const Comparison *comparison, size_t index,
                               ComparedCount kind) {
    const Contender *contender = &comparison->contenders[index];
    uint64_t most = 1;
    for (size_t i = 0; i < comparison->count; i++)
        most = GREATER(most, count_of(&comparison->contenders[i], kind));
    const uint64_t count = count_of(contender, kind);
    cut_right(&cell, cell.w * CLEAR_SHARE);
    Box bar = box_inset(cell, GAP, fmax(cell.h / 2 - BAR_HEIGHT / 2.0, GAP_TINY));
    bar.w = count ? fmax(SHORTEST_BAR, bar.w * (double)count / (double)most) : 0;
    draw_box(canvas, bar, BAR_CORNER,
             filled(series_color(canvas->theme, series_of(comparison, index))));
}

static void paint_headings(Canvas *canvas, Box row, const ComparedColumns *columns) {
    const Type type = {FONT_BOLD, TYPE_NOTE, canvas->theme->muted};
    cut_left(&row, NAME_WIDTH);
    draw_text_in(canvas, cut_left(&row, VALUE_WIDTH), ALIGN_CENTRE, type, tr("value"));
    draw_text_in(canvas, cut_left(&row, VALUE_WIDTH), ALIGN_CENTRE, type, tr("best move"));
    cut_left(&row, GAP_WIDE);
    for (ComparedCount kind = COUNT_NODES; kind < columns->count; kind++) {
        draw_text_in(canvas, cut_left(&row, columns->widths[kind]), ALIGN_RIGHT, type,
                     count_name(kind));
        cut_left(&row, columns->spare);
    }
}

static void paint_row_counts(Canvas *canvas, Box row, const Comparison *comparison, size_t index,
                             const ComparedColumns *columns) {
    for (ComparedCount kind = COUNT_NODES; kind < columns->count; kind++) {
        draw_text_in(canvas, cut_left(&row, columns->widths[kind]), ALIGN_RIGHT,
                     (Type){FONT_BOLD, TYPE_BODY, canvas->theme->ink},
                     contender_count(&comparison->contenders[index], kind).text);
        const Box beside = cut_left(&row, columns->spare);
        if (beside.w >= LEAST_BAR_ROOM)
            paint_bar_of_count(canvas, beside, comparison, index, kind);
    }
}

static void paint_table(Canvas *canvas, Box box, const Comparison *comparison, Box *rows) {
    const Theme *theme = canvas->theme;
    const ComparedColumns columns =
        columns_in(canvas, comparison, box.w - NAME_WIDTH - 2 * VALUE_WIDTH - GAP_WIDE);
    paint_headings(canvas, cut_top(&box, HEADINGS_HEIGHT), &columns);
    const double pitch = box.h / (double)comparison->count;
    for (size_t i = 0; i < comparison->count; i++) {
        const Contender *contender = &comparison->contenders[i];
        Box row = box_inset(cut_top(&box, pitch), 0, GAP_TINY);
        if (rows)
            rows[i] = row;
        draw_box(canvas, row, CORNER, on_surface(theme, theme->border, STROKE_THIN));
        draw_series_mark(canvas, box_centre(cut_left(&row, MARK_WIDTH)), series_of(comparison, i));
        draw_text_in(canvas, cut_left(&row, NAME_WIDTH - MARK_WIDTH), ALIGN_LEFT,
                     (Type){FONT_BOLD, TYPE_BODY, series_color(theme, series_of(comparison, i))},
                     contender_title(comparison, i).text);
        draw_text_in(canvas, cut_left(&row, VALUE_WIDTH), ALIGN_CENTRE,
                     (Type){FONT_BOLD, TYPE_BODY, theme->ink}, contender_value(contender).text);
        draw_text_in(canvas, cut_left(&row, VALUE_WIDTH), ALIGN_CENTRE,
                     (Type){FONT_TEXT, TYPE_BODY, theme->ink}, contender->best_caption.text);
        cut_left(&row, GAP_WIDE);
        paint_row_counts(canvas, row, comparison, i, &columns);
    }
}

static void paint_contender_card(Canvas *canvas, Box card, const Comparison *comparison,
                                 size_t index) {
    const Theme *theme = canvas->theme;
    const Contender *contender = &comparison->contenders[index];
    draw_box(canvas, card, CORNER, on_surface(theme, theme->border, STROKE_THIN));
    card = box_inset(card, GAP, CARD_PADDING);
    Box top = cut_top(&card, CARD_TITLE_HEIGHT);
    draw_series_mark(canvas, box_centre(cut_left(&top, CARD_MARK_WIDTH)),
                     series_of(comparison, index));
    draw_text_in(canvas, top, ALIGN_LEFT,
                 (Type){FONT_BOLD, TYPE_BODY, series_color(theme, series_of(comparison, index))},
                 contender_title(comparison, index).text);
    const Phrase result = phrase("%s %s · %s %s", tr("value"), contender_value(contender).text,
                                 tr("best move"), contender->best_caption.text);
    draw_text_in(canvas, cut_top(&card, CARD_RESULT_HEIGHT), ALIGN_LEFT,
                 (Type){FONT_TEXT, TYPE_NOTE, theme->ink}, result.text);
    const ComparedColumns columns = columns_in(canvas, comparison, card.w);
    for (ComparedCount kind = COUNT_NODES; kind < columns.count; kind++) {
        Box cell = cut_left(&card, columns.widths[kind]);
        cut_left(&card, columns.spare);
        draw_text_in(canvas, cut_bottom(&cell, CARD_CAPTION_HEIGHT), ALIGN_LEFT,
                     (Type){FONT_TEXT, TYPE_SMALL, theme->muted}, count_name(kind));
        draw_text_in(canvas, cell, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_BODY, theme->ink},
                     contender_count(contender, kind).text);
    }
}

/* paint_as_cards and paint_as_table each return the box that is left for the plot. */
static Box paint_as_cards(Canvas *canvas, Box box, const Game *game, const Comparison *comparison,
                          Box *rows) {
    const Type bold = {FONT_BOLD, TYPE_BODY, canvas->theme->ink};
    const Type plain = {FONT_TEXT, TYPE_NOTE, canvas->theme->ink};
    cut_top(&box, GAP_TIGHT);
    cut_top(&box, draw_paragraph(canvas, box, bold, comparison_title(comparison).text));
    cut_top(&box, GAP_TIGHT + draw_paragraph(canvas, box, plain,
                                             comparison_subject(game, comparison).text));
    say_rows(canvas, comparison);
    for (size_t i = 0; i < comparison->count; i++) {
        const Box card = box_inset(cut_top(&box, CARD_PITCH), 0, CARD_PADDING);
        if (rows)
            rows[i] = card;
        paint_contender_card(canvas, card, comparison, i);
    }
    cut_top(&box, draw_paragraph(canvas, box, plain, caveats(game, comparison).text));
    return cut_top(&box, COMPACT_PLOT_HEIGHT);
}

static Box paint_as_table(Canvas *canvas, Box box, const Game *game, const Comparison *comparison,
                          Box *rows) {
    const Theme *theme = canvas->theme;
    const Phrase title = comparison_title(comparison);
    box = box_inset(box, MARGIN, GAP_MEDIUM);
    Box top = cut_top(&box, TITLE_HEIGHT);
    draw_text_in(canvas, cut_right(&top, top.w * SUBJECT_SHARE), ALIGN_RIGHT,
                 (Type){FONT_TEXT, TYPE_BODY, theme->muted},
                 comparison_subject(game, comparison).text);
    draw_text_in(canvas, top, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_TITLE, theme->ink}, title.text);
    say_comparison(canvas, game, comparison);
    const double tallest = HEADINGS_HEIGHT + TALLEST_ROW * (double)comparison->count;
    paint_table(
        canvas,
        cut_top(&box, fmin(tallest, box.h * (comparison->count > FEW_CONTENDERS ? LONG_TABLE_SHARE
                                                                                : TABLE_SHARE))),
        comparison, rows);
    const Sentence note = caveats(game, comparison);
    cut_top(&box, GAP_TIGHT);
    cut_top(&box, GAP_TIGHT + draw_paragraph(canvas, box, (Type){FONT_TEXT, TYPE_NOTE, theme->ink},
                                             note.text));
    return box;
}

static NodePlot plot_of(const Comparison *comparison) {
    NodePlot plot = {comparison->depths, comparison->depth_count, comparison->branching,
                     .line_count = 0};
    for (size_t i = 0; i < comparison->count; i++) {
        const Contender *contender = &comparison->contenders[i];
        PlotLine *line = &plot.lines[series_of(comparison, i)];
        plot.line_count = series_of(comparison, i) + 1;
        line->title = comparison->by == BY_DEPTH
                          ? phrase("%s", tr(contender->method.algorithm->title))
                          : contender_title(comparison, i);
        for (size_t depth = 0; depth < comparison->depth_count; depth++)
            line->nodes[depth] += (double)contender->nodes_by_depth[depth];
    }
    return plot;
}

void paint_comparison(Canvas *canvas, Box box, const Game *game, const Comparison *comparison,
                      Box *rows) {
    Box plot;
    if (canvas->is_compact)
        plot = paint_as_cards(canvas, box, game, comparison, rows);
    else
        plot = paint_as_table(canvas, box, game, comparison, rows);
    if (!comparison->depth_count)
        return;
    const NodePlot lines = plot_of(comparison);
    paint_comparison_plot(canvas, plot, &lines);
    say_nodes_by_depth(canvas, comparison);
}
