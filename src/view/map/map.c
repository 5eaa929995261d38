/* Lays a map out, and paints it with a marker at the frame's node. */
#include "shares.h"
#include "view/paint/painters.h"

#define COLUMN_WIDTH 1.5
enum { MARGIN = 18, STRIP_PADDING = 5 };

/* The marker is an outline round a node wider than LEAST_FRAMED_WIDTH, or else a line with a
   dot. */
enum { LEAST_FRAMED_WIDTH = 14, FRAME_CORNER = 3, HALO_STROKE = 6 };
enum { LINE_OVERHANG = 3, DOT_RADIUS = 7, SMALL_DOT_RADIUS = 5 };
enum { NAME_RISE = 14, NAME_INDENT = 34 };

static size_t row_count(const Moment *moment) {
    const Trace *trace = moment->trace;
    const size_t counted = moment->presenter->grows ? 0 : trace->census.by_depth.count;
    return GREATER((size_t)trace->deepest + 1, counted);
}

static Box inside_margins(const Canvas *canvas, Box box, MapForm form) {
    if (form != MAP_FULL)
        return box;
    if (canvas->is_compact)
        return box_inset(box, GAP_SMALL, GAP_TIGHT);
    return box_inset(box, MARGIN, GAP_MEDIUM);
}

static bool same_scope(const MapScope *a, const MapScope *b) {
    const bool same_range = a->range.left == b->range.left && a->range.right == b->range.right;
    return a->trace == b->trace && a->since == b->since && a->columns == b->columns && same_range;
}

void map_lay_out(Map *map, const Canvas *canvas, const Moment *moment, Box box, MapForm form,
                 MapRange range) {
    map->form = form;
    map->box = inside_margins(canvas, box, form);
    map->rows = row_count(moment);
    if (form == MAP_STRIP)
        map->plot = box_inset(map->box, GAP_MEDIUM, STRIP_PADDING);
    else
        map->plot = box_inside_map_labels(canvas, moment, map);
    const MapScope before = map->scope;
    map->scope =
        (MapScope){.trace = moment->trace,
                   .since = moment->presenter->grows ? moment->now : moment->visits[0].start,
                   .range = range,
                   .columns = (size_t)fmax(map->plot.w / COLUMN_WIDTH, 1)};
    if (!same_scope(&before, &map->scope))
        make_map_segments(map, moment);
}

void map_release(Map *map) {
    RELEASE(map->segments);
    *map = (Map){0};
}

static void paint_marker_line(Canvas *canvas, const Map *map, Point at) {
    const Theme *theme = canvas->theme;
    const Box line = {at.x, map->plot.y, 0, map->plot.h};
    const bool is_full = map->form == MAP_FULL;
    draw_box(canvas, box_inset(line, -STROKE_THICK, 0), 0, filled(theme->page));
    draw_box(canvas, box_inset(line, -STROKE_THIN, -LINE_OVERHANG), 0, filled(theme->ink));
    draw_circle(canvas, at, is_full ? DOT_RADIUS : SMALL_DOT_RADIUS,
                (Paint){theme->ink, theme->page, STROKE_THICK, 0});
    if (!is_full)
        return;
    const Box plot = map->plot;
    const Type type = {FONT_BOLD, TYPE_SMALL, theme->ink};
    const char *name = tr("the search is here");
    const double half = text_width(canvas, type, name) / 2;
    const double x = CLAMPED(at.x, plot.x + half + NAME_INDENT, plot.x + plot.w - half);
    draw_text(canvas, (Point){x, plot.y - NAME_RISE}, ALIGN_CENTRE, type, name);
}

static void paint_marker(Canvas *canvas, const Moment *moment, const Map *map) {
    const MapRange place = map_range_of_frame(moment);
    const MapRange range = map->scope.range;
    const Box plot = map->plot;
    if (moment->concluded || place.right < range.left || place.left > range.right)
        return;
    const Box row = map_row(map, LESSER(moment->depth, map->rows - 1));
    const double middle = (fmax(place.left, range.left) + fmin(place.right, range.right)) / 2;
    const Point centre = {map_x(map, middle), box_centre(row).y};
    const double width =
        fmin(map_x(map, place.right), plot.x + plot.w) - fmax(map_x(map, place.left), plot.x);
    /* A node that shows its board is framed, so that the line does not cross it. */
    if (width > LEAST_FRAMED_WIDTH && map->form == MAP_FULL) {
        const Box frame = box_around(centre, width, row.h);
        draw_box(canvas, frame, FRAME_CORNER, stroked(canvas->theme->page, HALO_STROKE));
        draw_box(canvas, frame, FRAME_CORNER, stroked(canvas->theme->ink, STROKE_HEAVY));
    } else {
        paint_marker_line(canvas, map, centre);
    }
}

void paint_map(Canvas *canvas, const Moment *moment, const Map *map, const char *title,
               const char *remark) {
    paint_map_plot(canvas, moment, map);
    paint_marker(canvas, moment, map);
    if (map->form != MAP_STRIP)
        paint_map_labels(canvas, moment, map, title, remark);
}
