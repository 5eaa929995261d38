/* The keyboard's place among the controls. */
#include "screens.h"

static bool takes_focus(const Control *control) {
    return control->action && !control->disabled && !control->skips_focus;
}

static void focus_on(Ui *ui, const Control *control) {
    ui->focused = (ControlName){control->id, control->argument};
}

void begin_tab_order(Ui *ui) {
    ui->first_stop = ui->controls.count;
}

void focus_next(Ui *ui, bool backwards) {
    const size_t count = ui->controls.count;
    const PlacedControl *focused = find_control(ui, ui->focused);
    size_t index = focused ? (size_t)(focused - ui->controls.items)
                           : ui->first_stop + (backwards ? 0 : count - 1);
    for (size_t tried = 0; tried < count; tried++) {
        index = (index + (backwards ? count - 1 : 1)) % count;
        const Control *control = &ui->controls.items[index].control;
        /* With no focus, the typing is in the field already. */
        if (takes_focus(control) && (focused || !control->is_field)) {
            focus_on(ui, control);
            return;
        }
    }
}

/* The nearest row counts first; within it the chosen button, then the nearest. */
static double distance_to(const PlacedControl *from, const PlacedControl *to, bool upwards,
                          double height) {
    const double below = box_centre(to->box).y - box_centre(from->box).y;
    const double ahead = upwards ? -below : below;
    const double aside = to->control.selected ? 0 : 1 + fabs(to->box.x - from->box.x);
    return fabs(ahead) < from->box.h / 2 ? VALUE_INFINITY
                                         : 1000 * (ahead > 0 ? ahead : ahead + height) + aside;
}

void focus_next_row(Ui *ui, bool upwards) {
    const PlacedControl *focused = find_control(ui, ui->focused);
    double nearest = VALUE_INFINITY;
    for (size_t i = 0; focused && i < ui->controls.count; i++) {
        const PlacedControl *placed = &ui->controls.items[i];
        const double distance = distance_to(focused, placed, upwards, ui->canvas.height);
        if (takes_focus(&placed->control) && distance < nearest) {
            nearest = distance;
            focus_on(ui, &placed->control);
        }
    }
    if (isinf(nearest))
        focus_next(ui, upwards);
}

void focus_present_choice(Ui *ui) {
    for (size_t i = 0; i < ui->controls.count; i++) {
        if (takes_focus(&ui->controls.items[i].control) && ui->controls.items[i].control.selected) {
            focus_on(ui, &ui->controls.items[i].control);
            return;
        }
    }
    focus_next(ui, false);
}

/* Two rings, so that one shows on any ground. */
void draw_focus_ring(Ui *ui) {
    const PlacedControl *focused = find_control(ui, ui->focused);
    if (!focused || focused->control.is_field)
        return;
    const Box ring = box_inset(focused->box, -2, -2);
    draw_box(&ui->canvas, ring, 10, stroked(ui->canvas.theme->surface, 6));
    draw_box(&ui->canvas, ring, 10, stroked(ui->canvas.theme->ink, 3));
}
