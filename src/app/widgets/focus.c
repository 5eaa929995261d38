/* The keyboard focus: moving it by Tab and the arrow keys, and drawing its ring. */
#include "plyscope/app/widgets/widgets.h"

enum { RING_CORNER = 10, HALO_WIDTH = 6, ROW_WEIGHT = 1000 };

Point direction_step(Direction direction) {
    static const Point steps[ARROW_COUNT] = {
        [TO_LEFT] = {-1, 0}, [TO_RIGHT] = {1, 0}, [TO_PARENT] = {0, -1}, [TO_CHILD] = {0, 1}};
    return steps[direction];
}

bool takes_focus(const Control *control) {
    const bool takes_keys = does_something(control) || control->on_arrow;
    return takes_keys && !control->disabled && !control->skips_focus;
}

static void focus_on(Widgets *widgets, const Control *control) {
    widgets->focused = (ControlName){control->id, control->argument};
}

void begin_tab_order(Page *page) {
    page->first_stop = page->controls.count;
}

void focus_next(Widgets *widgets, const Page *page, bool backwards) {
    const size_t count = page->controls.count;
    const PlacedControl *focused = find_control(page, page->widgets->focused);
    const size_t stride = backwards ? count - 1 : 1;
    size_t index = page->first_stop;
    if (focused)
        index = (size_t)(focused - page->controls.items);
    else if (!backwards)
        index += count - 1;
    for (size_t tried = 0; tried < count; tried++) {
        index = (index + stride) % count;
        const Control *control = &page->controls.items[index].control;
        /* With no focus, the typing is in the field already. */
        if (takes_focus(control) && (focused || !control->is_field)) {
            focus_on(widgets, control);
            return;
        }
    }
}

/* Ranks a control for Up or Down. The nearest row wins; within that row the selected button, and
   then the nearest. */
static double distance_to(const PlacedControl *from, const PlacedControl *to, bool upwards,
                          double height) {
    const double below = box_centre(to->box).y - box_centre(from->box).y;
    const double ahead = upwards ? -below : below;
    const double aside = to->control.selected ? 0 : 1 + fabs(to->box.x - from->box.x);
    if (fabs(ahead) < from->box.h / 2)
        return VALUE_INFINITY;
    const double wrapped = ahead > 0 ? ahead : ahead + height;
    return ROW_WEIGHT * wrapped + aside;
}

void focus_next_row(Widgets *widgets, const Page *page, bool upwards) {
    const PlacedControl *focused = find_control(page, page->widgets->focused);
    double nearest = VALUE_INFINITY;
    for (size_t i = 0; focused && i < page->controls.count; i++) {
        const PlacedControl *placed = &page->controls.items[i];
        const double distance = distance_to(focused, placed, upwards, page->canvas.height);
        if (takes_focus(&placed->control) && distance < nearest) {
            nearest = distance;
            focus_on(widgets, &placed->control);
        }
    }
    if (isinf(nearest))
        focus_next(widgets, page, upwards);
}

void focus_present_choice(Widgets *widgets, const Page *page) {
    for (size_t i = 0; i < page->controls.count; i++) {
        if (takes_focus(&page->controls.items[i].control) &&
            page->controls.items[i].control.selected) {
            focus_on(widgets, &page->controls.items[i].control);
            return;
        }
    }
    focus_next(widgets, page, false);
}

/* Two rings of different colours, so that one shows on any background. */
void draw_focus_ring(Page *page) {
    const PlacedControl *focused = find_control(page, page->widgets->focused);
    if (!focused || focused->control.is_field)
        return;
    const Box ring = box_inset(focused->box, -GAP_TINY, -GAP_TINY);
    draw_box(&page->canvas, ring, RING_CORNER, stroked(page->canvas.theme->surface, HALO_WIDTH));
    draw_box(&page->canvas, ring, RING_CORNER, stroked(page->canvas.theme->ink, STROKE_HEAVY));
}

void focus_next_square(Widgets *widgets, const Page *page, Field *field, int64_t direction) {
    (void)field;
    const Point step = direction_step((Direction)direction);
    const PlacedControl *focused = find_control(page, widgets->focused);
    Box from = box_around(page->grid_centre, 0, 0);
    if (focused && same_text(focused->control.id, "square"))
        from = focused->box;
    const Point aim = {box_centre(from).x + step.x * from.w, box_centre(from).y + step.y * from.h};
    double nearest = VALUE_INFINITY;
    for (size_t i = 0; i < page->controls.count; i++) {
        const PlacedControl *placed = &page->controls.items[i];
        const double distance =
            hypot(box_centre(placed->box).x - aim.x, box_centre(placed->box).y - aim.y);
        if (same_text(placed->control.id, "square") && distance < nearest) {
            nearest = distance;
            focus_on(widgets, &placed->control);
        }
    }
}
