/* The words and counts around a map's plot, and the room that they take. */
#include "plyscope/view/sizes.h"
#include "shares.h"
#include "view/paint/painters.h"

enum { NARROW_MAP = 700, SHORT_MAP = 330, TALLEST_ROW = 170 };

/* Above the plot. */
enum { TOP_HEIGHT = 66, COMPACT_TOP_HEIGHT = 28, NARROW_COMPACT_TOP_HEIGHT = 52 };
enum { HEADLINE_HEIGHT = 38, TYPE_HEADLINE = TYPE_TITLE + 3, HEADINGS_HEIGHT = 26 };
enum { SMALL_TITLE_HEIGHT = 26, SMALL_LINE_HEIGHT = 20 };
enum { SMALL_TOP_HEIGHT = SMALL_TITLE_HEIGHT + 2 * SMALL_LINE_HEIGHT };

/* At the plot's sides. The three COUNTS_ factors are multiples of the size of the counts' type. */
enum { DEPTHS_WIDTH = 48, NARROW_DEPTHS_WIDTH = 22, VISITED_PADDING = 18 };
#define COUNTS_PITCH 1.15
#define STACKED_COUNTS_PITCH 2.2
#define STACKED_COUNTS_OFFSET 0.55

/* Under the plot. */
enum { LEGEND_HEIGHT = 28, REMARK_HEIGHT = 26, NARROW_REMARK_HEIGHT = 68 };
enum { SWATCH_SIZE = 18, SWATCH_GAP = 5, KEY_GAP = 16, COMPACT_KEY_GAP = 7 };

static bool is_narrow(const Map *map) {
    return map->box.w < NARROW_MAP;
}

static Type count_type(const Canvas *canvas, const Map *map) {
    return (Type){FONT_TEXT, is_narrow(map) ? TYPE_SMALL : TYPE_NOTE, canvas->theme->muted};
}

static Type note_type(const Canvas *canvas, Color color) {
    return (Type){FONT_TEXT, canvas->is_compact ? TYPE_SMALL : TYPE_NOTE, color};
}

static Phrase of_all(const Trace *trace, size_t depth) {
    const Phrase size = size_text(size_at_depth(trace, depth));
    return size.text[0] ? phrase(tr("of %s"), size.text) : size;
}

/* The widths of the two columns of counts, as in "12" and "of 72". A narrow map puts one count
   under the other. */
typedef struct {
    double visited, of_all;
} CountWidths;

/* Measured for the last frame's counts, so that the plot stays still as the counts grow. */
static CountWidths count_widths(const Canvas *canvas, const Moment *moment, const Map *map) {
    const Trace *trace = moment->trace;
    const Type type = count_type(canvas, map);
    const Type bold = {FONT_BOLD, type.size, 0};
    const double visited = fmax(text_width(canvas, bold, tr("visited")),
                                text_width(canvas, bold, count_text(trace->counts.nodes).text));
    double all = 0;
    for (size_t depth = 0; depth < map->rows; depth++)
        all = fmax(all, text_width(canvas, type, of_all(trace, depth).text));
    return (CountWidths){visited + VISITED_PADDING, all + GAP};
}

static double top_height(const Canvas *canvas) {
    if (!canvas->is_compact)
        return TOP_HEIGHT;
    return canvas->width < NARROW_MAP ? NARROW_COMPACT_TOP_HEIGHT : COMPACT_TOP_HEIGHT;
}

static double foot_height(const Map *map) {
    if (map->box.h < SHORT_MAP)
        return LEGEND_HEIGHT;
    const double remark = is_narrow(map) ? NARROW_REMARK_HEIGHT : REMARK_HEIGHT;
    return LEGEND_HEIGHT + remark;
}

Box box_inside_map_labels(const Canvas *canvas, const Moment *moment, const Map *map) {
    Box plot = map->box;
    if (map->form == MAP_SMALL) {
        cut_top(&plot, SMALL_TOP_HEIGHT + GAP_TINY);
        return plot;
    }
    const CountWidths counts = count_widths(canvas, moment, map);
    cut_top(&plot, top_height(canvas) + HEADINGS_HEIGHT);
    cut_bottom(&plot, foot_height(map));
    if (is_narrow(map)) {
        cut_left(&plot, NARROW_DEPTHS_WIDTH);
        cut_right(&plot, fmax(counts.visited - GAP_MEDIUM, counts.of_all));
    } else {
        cut_left(&plot, DEPTHS_WIDTH);
        cut_right(&plot, counts.visited + counts.of_all);
    }
    plot.h = fmin(plot.h, TALLEST_ROW * (double)map->rows);
    return plot;
}

static Phrase total_text(const Moment *moment, uint64_t total) {
    const Trace *trace = moment->trace;
    const Phrase visits = count_text(total);
    const Phrase all = size_text(size_to_depth(trace, moment_limit(moment)));
    if (!all.text[0])
        return phrase(tr("Nodes visited: %s"), visits.text);
    const bool repeats =
        trace->method.algorithm->revisits && !visits_are_nodes(trace) && !trace_probes_root(trace);
    if (repeats || trace->verdict)
        return phrase(tr("Visits: %s, in a tree of %s"), visits.text, all.text);
    return phrase(tr("Nodes visited: %s of %s"), visits.text, all.text);
}

/* Empty unless the number is known exactly. */
static Phrase skipped_text(const Moment *moment) {
    const Trace *trace = moment->trace;
    const TreeSize all = size_to_depth(trace, DEPTH_TO_END);
    const bool visits_all = all.certainty == SIZE_COUNTED && all.nodes == trace->counts.nodes &&
                            visits_are_nodes(trace) && !moment->presenter->grows;
    const TreeSize skipped =
        visits_all ? (TreeSize){0, SIZE_COUNTED} : size_skipped(trace, moment->now);
    if (skipped.certainty != SIZE_COUNTED)
        return (Phrase){""};
    return phrase(moment->concluded ? tr("Skipped: %s") : tr("Skipped so far: %s"),
                  count_text(skipped.nodes).text);
}

static Sentence headline(const Moment *moment, const char *title, uint64_t visits) {
    const Trace *trace = moment->trace;
    Sentence text = sentence("%s", title ? title : tr(trace->method.algorithm->title));
    if (trace->passes.count > 1)
        sentence_add(&text, " · %s %d / %d", tr("Pass"), pass_ordinal(trace, moment_pass(moment)),
                     (int)trace->passes.count);
    sentence_add(&text, " · %s", total_text(moment, visits).text);
    const Phrase skipped = skipped_text(moment);
    if (skipped.text[0])
        sentence_add(&text, " · %s", skipped.text);
    return text;
}

/* Where the numbers beside each row stand. */
typedef struct {
    double depth_x, visited_x, of_all_x;
    Align visited_align;
    double least_pitch;
    double offset; /* moves one count up and the other down from the row's middle */
} CountColumns;

static CountColumns count_columns(const Canvas *canvas, const Moment *moment, const Map *map) {
    const double size = count_type(canvas, map).size;
    const double right = map->plot.x + map->plot.w;
    if (is_narrow(map))
        return (CountColumns){.depth_x = map->plot.x - GAP_TIGHT,
                              .visited_x = right + GAP_SMALL,
                              .of_all_x = right + GAP_SMALL,
                              .visited_align = ALIGN_LEFT,
                              .least_pitch = size * STACKED_COUNTS_PITCH,
                              .offset = size * STACKED_COUNTS_OFFSET};
    const double between = right + count_widths(canvas, moment, map).visited;
    return (CountColumns){.depth_x = map->plot.x - GAP_WIDE,
                          .visited_x = between,
                          .of_all_x = between + GAP,
                          .visited_align = ALIGN_RIGHT,
                          .least_pitch = size * COUNTS_PITCH};
}

static void paint_counts(Canvas *canvas, const Moment *moment, const Map *map,
                         const uint64_t *visits) {
    const Theme *theme = canvas->theme;
    const Type type = count_type(canvas, map);
    const Type bold = {FONT_BOLD, type.size, theme->accent};
    const CountColumns columns = count_columns(canvas, moment, map);
    const double pitch = map->plot.h / (double)map->rows;
    const size_t stride = (size_t)ceil(columns.least_pitch / pitch);
    const double top = map->plot.y - HEADINGS_HEIGHT / 2.0;
    draw_text(canvas, (Point){map->box.x, top}, ALIGN_LEFT,
              (Type){FONT_TEXT, TYPE_SMALL, theme->muted}, tr("depth"));
    draw_text(canvas, (Point){columns.visited_x, top}, columns.visited_align, bold, tr("visited"));
    for (size_t depth = 0; depth < map->rows; depth += stride) {
        const double y = box_centre(map_row(map, depth)).y;
        Phrase all = {""};
        if ((int)depth <= moment_limit(moment))
            all = of_all(moment->trace, depth);
        const double offset = all.text[0] ? columns.offset : 0;
        draw_text(canvas, (Point){columns.depth_x, y}, ALIGN_RIGHT, type,
                  phrase("%zu", depth).text);
        draw_text(canvas, (Point){columns.visited_x, y - offset}, columns.visited_align, bold,
                  count_text(visits[depth]).text);
        draw_text(canvas, (Point){columns.of_all_x, y + offset}, ALIGN_LEFT, type, all.text);
    }
}

static void paint_key(Canvas *canvas, Box *row, MapCellKind kind, const char *name) {
    const Theme *theme = canvas->theme;
    const Color outline = theme->in_grey || kind == MAP_ENDED ? theme->edge : 0;
    const Point swatch = box_centre(cut_left(row, SWATCH_SIZE));
    draw_box(canvas, box_around(swatch, SWATCH_SIZE, SWATCH_SIZE), 0,
             (Paint){map_color(theme, kind), outline, STROKE_THIN, 0});
    cut_left(row, SWATCH_GAP);
    const double width =
        draw_text_in(canvas, *row, ALIGN_LEFT, note_type(canvas, theme->ink), name);
    const double gap = canvas->is_compact ? COMPACT_KEY_GAP : KEY_GAP;
    cut_left(row, gap + width);
}

double paint_map_legend(Canvas *canvas, Box row, bool has_table) {
    const double left = row.x;
    paint_key(canvas, &row, MAP_VISITED, tr("visited"));
    if (has_table)
        paint_key(canvas, &row, MAP_TABLE, tr("table"));
    paint_key(canvas, &row, MAP_PRUNED, tr("pruned"));
    if (!canvas->is_compact)
        paint_key(canvas, &row, MAP_ENDED, tr("game over"));
    paint_key(canvas, &row, MAP_UNREACHED, tr("not reached"));
    return row.x - left;
}

static const char *how_to_read(const Moment *moment) {
    if (moment->now == 0)
        return tr("The search has only begun. Go to the last frame to see all of it.");
    if (moment->presenter->grows)
        return tr(
            "Each row is one move deeper. The more playouts a move has had, the wider it is.");
    return tr(
        "Each row is one move deeper. Under each position are the positions that it leads to.");
}

static void paint_top(Canvas *canvas, const Moment *moment, const Map *map, const char *text) {
    const Theme *theme = canvas->theme;
    Box box = map->box;
    Box top = cut_top(&box, top_height(canvas));
    if (canvas->is_compact) {
        draw_paragraph(canvas, cut_top(&top, top.h), (Type){FONT_BOLD, TYPE_BODY, theme->ink},
                       text);
        return;
    }
    draw_paragraph(canvas, cut_top(&top, HEADLINE_HEIGHT),
                   (Type){FONT_BOLD, TYPE_HEADLINE, theme->ink}, text);
    draw_text_in(canvas, top, ALIGN_LEFT, (Type){FONT_TEXT, TYPE_BODY, theme->muted},
                 how_to_read(moment));
}

static Sentence method_note(const Moment *moment, const Map *map) {
    Sentence note = {""};
    if (moment->trace->census.certainty == SIZE_ESTIMATED)
        add_sentence(&note, tr("“About” is Knuth's estimate, from random paths."));
    if (map->is_sampled)
        add_sentence(&note, tr("The thinnest bars are drawn from samples."));
    return note;
}

static void paint_foot(Canvas *canvas, const Moment *moment, const Map *map, const char *remark) {
    const Theme *theme = canvas->theme;
    const double left = is_narrow(map) ? map->box.x : map->plot.x;
    Box foot = {left, map->plot.y + map->plot.h + GAP_TINY, map->box.x + map->box.w - left,
                foot_height(map) - GAP_TINY};
    Box legend = cut_top(&foot, LEGEND_HEIGHT);
    if (!moment->presenter->grows)
        cut_left(&legend, paint_map_legend(canvas, legend, moment->trace->method.table));
    const Sentence method = method_note(moment, map);
    if (is_narrow(map))
        draw_paragraph(canvas, cut_bottom(&foot, foot.h / 2), note_type(canvas, theme->muted),
                       method.text);
    else if (foot.h > 0 || !remark)
        draw_text_in(canvas, legend, ALIGN_RIGHT, (Type){FONT_TEXT, TYPE_SMALL, theme->muted},
                     method.text);
    /* On a short map the remark shares the legend's row. */
    const Box room = foot.h > 0 ? foot : box_inset(legend, 0, GAP_TIGHT);
    draw_paragraph(canvas, room, note_type(canvas, theme->ink), text_or_empty(remark));
}

static void paint_small_title(Canvas *canvas, Box *box, const char *title) {
    draw_text_in(canvas, cut_top(box, SMALL_TITLE_HEIGHT), ALIGN_LEFT,
                 (Type){FONT_BOLD, TYPE_LARGE, canvas->theme->ink}, title);
}

static void paint_small_top(Canvas *canvas, const Moment *moment, const Map *map, const char *title,
                            uint64_t total) {
    const Type type = {FONT_TEXT, TYPE_NOTE, canvas->theme->ink};
    Box top = {map->box.x, map->box.y, map->box.w, SMALL_TOP_HEIGHT};
    const bool has_passes = moment->trace->passes.count > 1;
    const Phrase name = phrase(has_passes ? tr("%s, last pass") : "%s", title);
    const Phrase visited = total_text(moment, total);
    paint_small_title(canvas, &top, name.text);
    draw_text_in(canvas, cut_top(&top, SMALL_LINE_HEIGHT), ALIGN_LEFT, type, visited.text);
    draw_text_in(canvas, top, ALIGN_LEFT, type, skipped_text(moment).text);
    canvas_say(canvas, sentence("%s · %s", name.text, visited.text).text);
}

void paint_missing_map(Canvas *canvas, Box box, const char *title, const char *reason) {
    paint_small_title(canvas, &box, title);
    draw_text_in(canvas, cut_top(&box, SMALL_LINE_HEIGHT), ALIGN_LEFT,
                 (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->ink}, reason);
    cut_top(&box, SMALL_LINE_HEIGHT + GAP_TINY);
    draw_box(canvas, box, 0, stroked(canvas->theme->border, STROKE_THIN));
}

void paint_map_labels(Canvas *canvas, const Moment *moment, const Map *map, const char *title,
                      const char *remark) {
    /* The map shows one pass at a time, and so do its counts. */
    uint64_t *visits = allocate(map->rows, sizeof *visits);
    trace_nodes_by_depth(moment->trace, moment->visits[0].start, moment->now, visits, map->rows);
    uint64_t total = 0;
    for (size_t depth = 0; depth < map->rows; depth++)
        total += visits[depth];
    if (map->form == MAP_FULL) {
        paint_counts(canvas, moment, map, visits);
        paint_top(canvas, moment, map, headline(moment, title, total).text);
        paint_foot(canvas, moment, map, remark);
    } else {
        paint_small_top(canvas, moment, map, title, total);
    }
    free(visits);
}
