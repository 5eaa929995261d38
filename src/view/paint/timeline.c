/* The whole search as a bar, divided by the root's moves or by passes. */
#include "painters.h"

static double place_of(const Trace *trace, Box bar, FrameNumber frame) {
    return bar.x + bar.w * frame / GREATER(trace_last(trace), 1);
}

FrameNumber timeline_frame_at(const Trace *trace, Box bar, double x) {
    return (FrameNumber)llround(CLAMPED((x - bar.x) / bar.w, 0, 1) * trace_last(trace));
}

bool segment_to(Timeline *timeline, FrameNumber end, Box *segment) {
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
void label_segment(const Timeline *timeline, Box segment, const char *full, const char *brief) {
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

void paint_timeline(Canvas *canvas, const Moment *moment, Box bar) {
    Timeline timeline = {canvas, moment, bar, bar.x};
    moment->presenter->divide(&timeline);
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
