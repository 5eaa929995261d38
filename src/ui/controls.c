#include "screens.h"

enum { LABEL_SIZE = 16, BUTTON_PADDING = 13, CONTROL_GAP = 6, MENU_ARROW = 16 };

bool is_named(ControlName name, const Control *control) {
    return name.id && control->id && same_text(name.id, control->id) &&
           name.argument == control->argument;
}

bool is_pointed_at(const Ui *ui, const Control *control) {
    return !ui->plain && !control->disabled && is_named(ui->pointed, control);
}

static void draw_button(Ui *ui, Box box, const Control *control, double squeeze) {
    Canvas *canvas = &ui->canvas;
    const Theme *theme = canvas->theme;
    const bool strong =
        !control->disabled && (control->style == STYLE_PRIMARY || control->selected);
    const bool flat = control->style == STYLE_MENU || control->style == STYLE_ITEM;
    Paint paint = {strong ? theme->accent
                   : flat ? theme->surface
                          : theme->control,
                   control->style == STYLE_MENU ? theme->border : 0, 1, 0};
    Type type = {control->style == STYLE_PRIMARY ? FONT_BOLD : FONT_TEXT, LABEL_SIZE * squeeze,
                 strong ? theme->on_strong : theme->ink};
    if (is_pointed_at(ui, control))
        paint.fill = color_mix(paint.fill, strong ? theme->ink : theme->accent, 0.16);
    if (control->disabled) {
        paint.fill = color_mix(paint.fill, theme->surface, 0.55);
        type.color = color_mix(theme->faint, theme->muted, 0.15);
    }
    draw_box(canvas, box, 8, paint);
    mark_solid(canvas);
    Box inside = box_inset(box, flat ? BUTTON_PADDING * squeeze - 1 : 3, 0);
    if (control->style == STYLE_MENU)
        draw_side_shape(canvas,
                        box_around(box_centre(cut_right(&inside, MENU_ARROW * squeeze - 6)), 9, 7),
                        SIDE_MIN, filled(theme->muted));
    if (control->style == STYLE_ITEM && control->keys)
        inside.w -= 8 + draw_text_in(
                            canvas, inside, ALIGN_RIGHT,
                            (Type){FONT_TEXT, TYPE_SMALL, strong ? theme->on_strong : theme->muted},
                            control->keys);
    draw_text_in(canvas, inside, flat ? ALIGN_LEFT : ALIGN_CENTRE, type, control->label);
}

static void draw_slider(Canvas *canvas, Box box, double level) {
    const Box track = box_inset(box, 9, box.h / 2 - 3);
    draw_box(canvas, track, 3, filled(canvas->theme->border));
    draw_circle(canvas, (Point){track.x + track.w * level, box_centre(box).y}, 9,
                filled(canvas->theme->accent));
}

static void place_squeezed(Ui *ui, Box box, Control control, double squeeze) {
    Canvas *canvas = &ui->canvas;
    if (control.style == STYLE_CAPTION)
        draw_text_in(canvas, box, ALIGN_RIGHT,
                     (Type){FONT_TEXT, (LABEL_SIZE - 1) * squeeze, canvas->theme->muted},
                     control.label);
    else if (control.style == STYLE_SLIDER)
        draw_slider(canvas, box, control.level);
    else if (control.style != STYLE_AREA && control.style != STYLE_SPRING)
        draw_button(ui, box, &control, squeeze);
    if (!control.id)
        return;

    /* Any button with a key tells it when pointed at. */
    if (!control.tip && control.keys && control.style != STYLE_AREA && control.style != STYLE_ITEM)
        control.tip = "";
    control.label = NULL;
    PUSH(ui->controls, (PlacedControl){control, box});
}

void place_control(Ui *ui, Box box, Control control) {
    if (!control.hidden)
        place_squeezed(ui, box, control, 1);
}

static double natural_width(const Ui *ui, const Control *control) {
    const double text =
        control->label ? text_width(&ui->canvas, (Type){FONT_TEXT, LABEL_SIZE, 0}, control->label)
                       : 0;
    if (control->style == STYLE_SPRING)
        return 0;
    if (control->style == STYLE_CAPTION)
        return fmax(control->width, text + 4);
    return fmax(fmax(control->width, BUTTON_HEIGHT),
                text + 2 * BUTTON_PADDING + (control->style == STYLE_MENU ? MENU_ARROW : 0));
}

void place_row(Ui *ui, Box row, const Control *controls, size_t count) {
    double wanted = -CONTROL_GAP;
    int springs = 0;
    for (size_t i = 0; i < count; i++) {
        wanted += controls[i].hidden ? 0 : natural_width(ui, &controls[i]) + CONTROL_GAP;
        springs += !controls[i].hidden && controls[i].style == STYLE_SPRING;
    }
    const double squeeze = fmin(1, row.w / wanted);
    const double spring = springs ? fmax(0, row.w - wanted) / springs : 0;
    for (const Control *control = controls; control < controls + count; control++) {
        if (control->hidden)
            continue;
        /* Padding gives way before the letters do. */
        place_squeezed(ui,
                       cut_left(&row, control->style == STYLE_SPRING
                                          ? spring
                                          : natural_width(ui, control) * squeeze),
                       *control, fmin(1, squeeze * (control->style == STYLE_BUTTON ? 1.1 : 1)));
        cut_left(&row, CONTROL_GAP * squeeze);
    }
}

void add_shortcut(Ui *ui, const char *keys, Action *action, int64_t argument) {
    PUSH(ui->controls, (PlacedControl){.control = {.id = "",
                                                   .keys = keys,
                                                   .action = action,
                                                   .argument = argument,
                                                   .skips_focus = true}});
}

void place_choice(Ui *ui, Box row, Control control, const char *const *labels, int selected) {
    Control choices[12];
    size_t count = 0;
    for (; labels[count] && count < COUNT_OF(choices); count++) {
        choices[count] = control;
        choices[count].label = tr(labels[count]);
        choices[count].argument = (int64_t)count;
        choices[count].selected = (int)count == selected;
    }
    place_row(ui, row, choices, count);
}

Box next_row(Box *box) {
    const Box row = cut_top(box, BUTTON_HEIGHT);
    cut_top(box, ROW_GAP);
    return row;
}

Box captioned_row(Ui *ui, Box *box, const char *caption) {
    Box row = next_row(box);
    draw_text_in(&ui->canvas, cut_left(&row, 144), ALIGN_LEFT,
                 (Type){FONT_TEXT, LABEL_SIZE, ui->canvas.theme->muted}, caption);
    cut_left(&row, 8);
    return row;
}
