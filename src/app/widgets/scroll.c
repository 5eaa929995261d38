/* Scrolling, for a small screen. The content is drawn in a box far taller than its view. Then
   whatever was drawn at the box's bottom is pinned to the view's bottom, and the rest scrolls above
   it. */
#include "plyscope/app/widgets/widgets.h"

#include <string.h>

enum { TALL = 200000, FOOT_GAP = GAP, THUMB_WIDTH = 4, SHORTEST_THUMB = 24 };

Box begin_scroll(Page *page, Box view, ScrollOwner owner) {
    if (!page->canvas.is_compact)
        return view;
    page->scroll = (Scroll){view, owner, mark_page(page), .is_open = true};
    return (Box){view.x, view.y, view.w, TALL};
}

static bool is_pinned(const Scroll *scroll, Box box) {
    return box.y > scroll->view.y + TALL / 2.0;
}

typedef struct {
    double moving, pinned;
} ScrollHeights;

static void take_in(const Scroll *scroll, Box box, ScrollHeights *heights) {
    if (is_pinned(scroll, box))
        heights->pinned = fmax(heights->pinned, scroll->view.y + TALL - box.y + FOOT_GAP);
    else if (box.h > 0)
        heights->moving = fmax(heights->moving, box.y + box.h - scroll->view.y + GAP_TINY);
}

static ScrollHeights measure(const Page *page) {
    const Scroll *scroll = &page->scroll;
    ScrollHeights heights = {0, 0};
    for (size_t i = scroll->since.items; i < page->canvas.items.count; i++)
        take_in(scroll, page->canvas.items.items[i].box, &heights);
    for (size_t i = scroll->since.controls; i < page->controls.count; i++)
        take_in(scroll, page->controls.items[i].box, &heights);
    return heights;
}

static void add_moved(Canvas *canvas, Item item, double down) {
    item.box.y += down;
    for (size_t i = 0; i < item.count; i++)
        canvas->points.items[item.first + i].y += down;
    PUSH(canvas->items, item);
}

static void move_items(Page *page, double offset, double rise) {
    const Scroll *scroll = &page->scroll;
    Canvas *canvas = &page->canvas;
    const size_t count = canvas->items.count - scroll->since.items;
    Item *drawn = memcpy(allocate(count, sizeof *drawn), canvas->items.items + scroll->since.items,
                         count * sizeof *drawn);
    const Box view = box_inset(scroll->view, -SCROLL_MARGIN, 0);
    canvas->items.count = scroll->since.items;
    canvas_clip(canvas, view);
    for (size_t i = 0; i < count; i++)
        if (drawn[i].box.y - offset < view.y + view.h &&
            drawn[i].box.y + drawn[i].box.h - offset >= view.y)
            add_moved(canvas, drawn[i], -offset);
    canvas_unclip(canvas);
    for (size_t i = 0; i < count; i++)
        if (is_pinned(scroll, drawn[i].box))
            add_moved(canvas, drawn[i], -rise);
    free(drawn);
}

/* A control's box after scrolling. A control out of view gets no height, but keeps its place in the
   Tab order. */
static Box moved_box(const Scroll *scroll, Box box, double offset, double rise) {
    const Box view = scroll->view;
    if (is_pinned(scroll, box))
        return (Box){box.x, box.y - rise, box.w, box.h};
    const double top = CLAMPED(box.y - offset, view.y, view.y + view.h);
    return (Box){box.x, top, box.w, CLAMPED(box.y + box.h - offset, top, view.y + view.h) - top};
}

static double offset_showing_focus(const Page *page, double offset) {
    const Scroll *scroll = &page->scroll;
    const PlacedControl *focused = find_control(page, page->widgets->focused);
    if (!focused || !page->widgets->by_keyboard || is_pinned(scroll, focused->box) ||
        focused < page->controls.items + scroll->since.controls)
        return offset;
    const double top = focused->box.y - scroll->view.y;
    return CLAMPED(offset, top + focused->box.h - scroll->view.h, top);
}

static void draw_thumb(Page *page, double offset) {
    const Scroll *scroll = &page->scroll;
    const Box view = scroll->view;
    const double length = fmax(view.h * view.h / (view.h + scroll->range), SHORTEST_THUMB);
    draw_box(&page->canvas,
             (Box){view.x + view.w + SCROLL_MARGIN - GAP_SMALL,
                   view.y + (view.h - length) * offset / scroll->range, THUMB_WIDTH, length},
             THUMB_WIDTH / 2.0, filled(page->canvas.theme->edge));
}

void end_scroll(Page *page) {
    Scroll *scroll = &page->scroll;
    if (!scroll->is_open)
        return;
    const ScrollHeights heights = measure(page);
    const double unused =
        scroll->shrinks ? fmax(0, scroll->view.h - heights.moving - heights.pinned) : 0;
    const double rise = TALL - scroll->view.h + unused;
    double *offset = &page->scrolled[scroll->owner];
    if (scroll->shrinks) {
        page->canvas.items.items[scroll->ground.items].box.h -= unused;
        page->controls.items[scroll->ground.controls].box.h -= unused;
    }
    scroll->is_open = false;
    scroll->view.h -= heights.pinned + unused;
    const bool overflows = heights.moving > scroll->view.h + GAP_TINY;
    scroll->range = overflows ? heights.moving - scroll->view.h : 0;
    *offset = CLAMPED(offset_showing_focus(page, *offset), 0, scroll->range);
    move_items(page, *offset, rise);
    for (size_t i = scroll->since.controls; i < page->controls.count; i++)
        page->controls.items[i].box = moved_box(scroll, page->controls.items[i].box, *offset, rise);
    page->caret = moved_box(scroll, page->caret, *offset, rise);
    if (scroll->range > 0)
        draw_thumb(page, *offset);
    if (scroll->range > 0 && heights.pinned > 0)
        draw_box(
            &page->canvas,
            (Box){scroll->view.x, scroll->view.y + scroll->view.h, scroll->view.w, STROKE_THIN}, 0,
            filled(page->canvas.theme->border));
}

void place_scroll_stop(Page *page, Action *on_arrow) {
    const Scroll *scroll = &page->scroll;
    if (scroll->range <= 0)
        return;
    place_control(page, scroll->view,
                  (Control){.id = "scroll",
                            .name = tr("Scroll"),
                            .on_arrow = on_arrow,
                            .style = STYLE_AREA,
                            .level = page->scrolled[scroll->owner] / scroll->range});
    /* It goes under the controls in the view, which must still get their clicks. */
    const PlacedControl stop = LAST(page->controls);
    PlacedControl *first = page->controls.items + scroll->since.controls;
    memmove(first + 1, first, (page->controls.count - 1 - scroll->since.controls) * sizeof *first);
    *first = stop;
}

bool scrolls_at(const Page *page, Point at) {
    return page->scroll.range > 0 && box_holds(box_inset(page->scroll.view, -SCROLL_MARGIN, 0), at);
}

bool scroll_by(Page *page, double down) {
    double *offset = &page->scrolled[page->scroll.owner];
    const double before = *offset;
    *offset = CLAMPED(before + down, 0, page->scroll.range);
    return *offset != before;
}
