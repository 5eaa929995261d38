#include "plyscope/widgets/widgets.h"

enum { LABEL_SIZE = 16, BUTTON_PADDING = 13, CONTROL_GAP = 6, MENU_ARROW = 16 };

bool is_named(ControlName name, const Control *control) {
    return name.id && control->id && same_text(name.id, control->id) &&
           name.argument == control->argument;
}

bool is_pointed_at(const Page *page, const Control *control) {
    return !page->plain && !control->disabled && is_named(page->widgets->pointed, control);
}

static void draw_button(Page *page, Box box, const Control *control, double squeeze) {
    Canvas *canvas = &page->canvas;
    const Theme *theme = canvas->theme;
    const bool strong = !control->disabled && (control->style == STYLE_PRIMARY ||
                                               (control->selected && !control->is_tick));
    const bool flat = control->style == STYLE_MENU || control->style == STYLE_ITEM;
    Paint paint = {strong ? theme->accent
                   : flat ? theme->surface
                          : theme->control,
                   control->style == STYLE_MENU ? theme->border : 0, 1, 0};
    Type type = {control->style == STYLE_PRIMARY ? FONT_BOLD : FONT_TEXT, LABEL_SIZE * squeeze,
                 strong ? theme->on_strong : theme->ink};
    if (is_pointed_at(page, control))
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
    if (control->is_tick && control->selected)
        draw_text_in(canvas, cut_right(&inside, 18), ALIGN_RIGHT,
                     (Type){FONT_BOLD, LABEL_SIZE, theme->accent}, "✓");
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

static void place_squeezed(Page *page, Box box, Control control, double squeeze) {
    Canvas *canvas = &page->canvas;
    if (control.style == STYLE_CAPTION)
        draw_text_in(canvas, box, ALIGN_RIGHT,
                     (Type){FONT_TEXT, (LABEL_SIZE - 1) * squeeze, canvas->theme->muted},
                     control.label);
    else if (control.style == STYLE_SLIDER)
        draw_slider(canvas, box, control.level);
    else if (control.style != STYLE_AREA && control.style != STYLE_SPRING)
        draw_button(page, box, &control, squeeze);
    if (!control.id)
        return;

    /* Any button with a key tells it when pointed at. */
    if (!control.tip && control.keys && control.style != STYLE_AREA && control.style != STYLE_ITEM)
        control.tip = "";
    control.label = NULL;
    PUSH(page->controls, (PlacedControl){control, box});
}

void place_control(Page *page, Box box, Control control) {
    if (!control.hidden)
        place_squeezed(page, box, control, 1);
}

static double natural_width(const Page *page, const Control *control) {
    const double text =
        control->label ? text_width(&page->canvas, (Type){FONT_TEXT, LABEL_SIZE, 0}, control->label)
                       : 0;
    if (control->style == STYLE_SPRING)
        return 0;
    if (control->style == STYLE_CAPTION)
        return fmax(control->width, text + 4);
    return fmax(fmax(control->width, BUTTON_HEIGHT),
                text + 2 * BUTTON_PADDING + (control->style == STYLE_MENU ? MENU_ARROW : 0));
}

void place_row(Page *page, Box row, const Control *controls, size_t count) {
    double wanted = -CONTROL_GAP;
    int springs = 0;
    for (size_t i = 0; i < count; i++) {
        wanted += controls[i].hidden ? 0 : natural_width(page, &controls[i]) + CONTROL_GAP;
        springs += !controls[i].hidden && controls[i].style == STYLE_SPRING;
    }
    const double squeeze = fmin(1, row.w / wanted);
    const double spring = springs ? fmax(0, row.w - wanted) / springs : 0;
    for (const Control *control = controls; control < controls + count; control++) {
        if (control->hidden)
            continue;
        /* Padding gives way before the letters do. */
        place_squeezed(page,
                       cut_left(&row, control->style == STYLE_SPRING
                                          ? spring
                                          : natural_width(page, control) * squeeze),
                       *control, fmin(1, squeeze * (control->style == STYLE_BUTTON ? 1.1 : 1)));
        cut_left(&row, CONTROL_GAP * squeeze);
    }
}

void add_keys(Page *page, Control control) {
    control.id = "";
    control.skips_focus = true;
    PUSH(page->controls, (PlacedControl){.control = control});
}

PageMark mark_page(const Page *page) {
    return (PageMark){page->canvas.items.count, page->controls.count};
}

void keep_only_keys(Page *page, PageMark since) {
    const size_t end = page->controls.count;
    page->canvas.items.count = since.items;
    page->controls.count = since.controls;
    for (size_t i = since.controls; i < end; i++)
        if (page->controls.items[i].control.keys)
            add_keys(page, page->controls.items[i].control);
}

void add_shortcut(Page *page, const char *keys, Action *action, int64_t argument) {
    add_keys(page, (Control){.keys = keys, .action = action, .argument = argument});
}

void add_arrow_keys(Page *page, Control control) {
    static const char *const keys[] = {"Left", "Right", "Up", "Down"};
    for (control.argument = 0; control.argument < (int64_t)COUNT_OF(keys); control.argument++) {
        control.keys = keys[control.argument];
        add_keys(page, control);
    }
}

void place_choice(Page *page, Box row, Control control, const char *const *labels, int selected) {
    Control choices[12];
    size_t count = 0;
    for (; labels[count] && count < COUNT_OF(choices); count++) {
        choices[count] = control;
        choices[count].label = tr(labels[count]);
        choices[count].argument = (int64_t)count;
        choices[count].selected = (int)count == selected;
    }
    place_row(page, row, choices, count);
}

Box next_row(Box *box) {
    const Box row = cut_top(box, BUTTON_HEIGHT);
    cut_top(box, ROW_GAP);
    return row;
}

Box captioned_row(Page *page, Box *box, const char *caption) {
    Box row = next_row(box);
    draw_text_in(&page->canvas, cut_left(&row, 144), ALIGN_LEFT,
                 (Type){FONT_TEXT, LABEL_SIZE, page->canvas.theme->muted}, caption);
    cut_left(&row, 8);
    return row;
}

const PlacedControl *find_control(const Page *page, ControlName name) {
    for (size_t i = 0; i < page->controls.count; i++)
        if (is_named(name, &page->controls.items[i].control))
            return &page->controls.items[i];
    return NULL;
}
