/* The whole search as a bar, divided by the root's moves or by passes. */
#include "painters.h"

typedef struct {
    Canvas *canvas;
    const Moment *moment;
    Box bar;
    double drawn_to;
} Timeline;

static double place_of(const Trace *trace, Box bar, FrameNumber frame) {
    return bar.x + bar.w * frame / GREATER(trace_last(trace), 1);
}

FrameNumber timeline_frame_at(const Trace *trace, Box bar, double x) {
    return (FrameNumber)llround(CLAMPED((x - bar.x) / bar.w, 0, 1) * trace_last(trace));
}

/* From where the last segment ended. One too thin to see joins the next. */
static bool segment_to(Timeline *timeline, FrameNumber end, Box *segment) {
    const Theme *theme = timeline->canvas->theme;
    const Trace *trace = timeline->moment->trace;
    const double right = place_of(trace, timeline->bar, end);
    const double here = place_of(trace, timeline->bar, timeline->moment->now);
    if (right - timeline->drawn_to < 5 && end < trace_last(trace))
        return false;
    *segment = (Box){timeline->drawn_to + 1, timeline->bar.y, right - timeline->drawn_to - 2,
                     timeline->bar.h};
    draw_box(timeline->canvas, *segment, 5, filled(theme->control));
    if (here > segment->x)
        draw_box(timeline->canvas,
                 (Box){segment->x, segment->y, fmin(segment->w, here - segment->x), segment->h}, 5,
                 filled(color_mix(theme->surface, theme->accent, 0.24)));
    timeline->drawn_to = right;
    return true;
}

/* The label steps aside for the handle. */
static void label_segment(const Timeline *timeline, Box segment, const char *full,
                          const char *brief) {
    const Type type = {FONT_TEXT, TYPE_SMALL, timeline->canvas->theme->ink};
    const double here = place_of(timeline->moment->trace, timeline->bar, timeline->moment->now);
    const char *text = text_width(timeline->canvas, type, full) + 30 < segment.w ? full : brief;
    const double half = text_width(timeline->canvas, type, text) / 2;
    double x = box_centre(segment).x;
    if (fabs(x - here) < half + 12)
        x = here + (here > x ? -1 : 1) * (half + 12);
    if (x - half > segment.x + 1 && x + half < segment.x + segment.w - 1)
        draw_text(timeline->canvas, (Point){x, box_centre(segment).y}, ALIGN_CENTRE, type, text);
}

static void divide_by_moves(Timeline *timeline) {
    const Trace *trace = timeline->moment->trace;
    const Game *game = timeline->moment->game;
    Box segment;
    for (FrameNumber child = visit_first_child(trace, 0), next; child != NO_FRAME; child = next) {
        const Move move = trace_frame(trace, child).move;
        next = visit_next_sibling(trace, child);
        if (segment_to(timeline, LESSER(next, trace_last(trace)), &segment))
            label_segment(timeline, segment, child_title(game, game->root, move).text,
                          game->rules->move_name(game, game->root, move).text);
    }
    if (timeline->drawn_to == timeline->bar.x)
        draw_box(timeline->canvas, timeline->bar, 5, filled(timeline->canvas->theme->control));
}

static void divide_by_passes(Timeline *timeline) {
    const Trace *trace = timeline->moment->trace;
    for (size_t i = 0; i < trace->passes.count; i++) {
        const Pass *pass = &trace->passes.items[i];
        const int number = trace->method.deepen ? pass->depth : (int)i + 1;
        Box segment;
        if (segment_to(timeline, i + 1 < trace->passes.count ? pass[1].start : trace_last(trace),
                       &segment))
            label_segment(
                timeline, segment,
                phrase(trace->method.deepen ? tr("depth %d") : tr("pass %d"), number).text,
                phrase("%d", number).text);
    }
}

static void divide_by_iterations(Timeline *timeline) {
    const Trace *trace = timeline->moment->trace;
    const uint64_t count = iteration_at(trace, trace_last(trace));
    const uint64_t parts = LESSER(count, 5);
    for (uint64_t part = 1; part <= parts; part++) {
        const Phrase first = count_text(count * (part - 1) / parts + 1);
        Box segment;
        if (segment_to(timeline,
                       LESSER(iteration_start(trace, count * part / parts + 1), trace_last(trace)),
                       &segment))
            label_segment(timeline, segment,
                          phrase("%s–%s", first.text, count_text(count * part / parts).text).text,
                          first.text);
    }
}

void paint_timeline(Canvas *canvas, const Moment *moment, Box bar) {
    Timeline timeline = {canvas, moment, bar, bar.x};
    if (trace_is_sampled(moment->trace))
        divide_by_iterations(&timeline);
    else if (moment->trace->passes.count > 1)
        divide_by_passes(&timeline);
    else
        divide_by_moves(&timeline);
    if (moment->trace->verdict && moment->trace->verdict->frame != NO_FRAME) {
        const double x = place_of(moment->trace, bar, moment->trace->verdict->frame);
        draw_line(canvas, (Point){x, bar.y - 4}, (Point){x, bar.y + bar.h + 4},
                  stroked(canvas->theme->cut, 3));
        draw_side_shape(canvas, box_around((Point){x, bar.y - 6}, 16, 10), SIDE_MIN,
                        filled(canvas->theme->cut));
    }
    draw_circle(canvas, (Point){place_of(moment->trace, bar, moment->now), box_centre(bar).y}, 11,
                (Paint){canvas->theme->accent, canvas->theme->surface, 2, 0});
}

Phrase frame_caption(const Moment *moment) {
    return phrase(tr("frame %s / %s"), count_text(moment->now).text,
                  count_text(trace_last(moment->trace)).text);
}
