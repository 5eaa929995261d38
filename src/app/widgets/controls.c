/* Draws one control and lists it on the page. Also finds controls. */
#include "spoken_names.h"
#include "squeezing.h"

enum {
    CAPTION_SIZE = LABEL_SIZE - 1,
    LABEL_MARGIN = 3,
    MENU_ARROW_WIDTH = 9,
    MENU_ARROW_HEIGHT = 7,
    TICK_WIDTH = 18,
    TRACK_RADIUS = 3
};

/* How much of another colour is mixed in. */
#define POINTED_TINT 0.16
#define DISABLED_FILL_TINT 0.55
#define DISABLED_INK_TINT 0.15

Phrase key_to_show(const Page *page, const char *keys) {
    return key_caps(&page->keyboard, key_to_offer(&page->keyboard, keys).text);
}

bool is_named(ControlName name, const Control *control) {
    return name.id && control->id && same_text(name.id, control->id) &&
           name.argument == control->argument;
}

bool is_pointed_at(const Page *page, const Control *control) {
    return !page->plain && !control->disabled && is_named(page->widgets->pointed, control);
}

static void draw_menu_arrow(Canvas *canvas, Box box) {
    const Point corners[] = {
        {box.x, box.y}, {box.x + box.w, box.y}, {box.x + box.w / 2, box.y + box.h}};
    draw_polygon(canvas, corners, COUNT_OF(corners), filled(canvas->theme->muted));
}

static bool is_strong(const Control *control) {
    const bool is_chosen = control->selected && !control->is_tick;
    return !control->disabled && (control->style == STYLE_PRIMARY || is_chosen);
}

static bool is_flat(const Control *control) {
    return control->style == STYLE_MENU || control->style == STYLE_ITEM;
}

static Color button_fill(const Page *page, const Control *control) {
    const Theme *theme = page->canvas.theme;
    const bool strong = is_strong(control);
    const bool is_white = is_flat(control) || control->style == STYLE_OUTLINED;
    Color fill = is_white ? theme->surface : theme->control;
    if (strong)
        fill = theme->accent;
    if (is_pointed_at(page, control))
        return color_mix(fill, strong ? theme->ink : theme->accent, POINTED_TINT);
    if (control->disabled)
        return color_mix(fill, theme->surface, DISABLED_FILL_TINT);
    return fill;
}

static Type label_type(const Theme *theme, const Control *control, double squeeze) {
    Type type = {FONT_TEXT, LABEL_SIZE * squeeze, theme->ink};
    if (control->style == STYLE_PRIMARY)
        type.font = FONT_BOLD;
    if (is_strong(control))
        type.color = theme->on_strong;
    if (control->disabled)
        type.color = color_mix(theme->faint, theme->muted, DISABLED_INK_TINT);
    return type;
}

/* Draws a menu's arrow, or an item's tick and key, and cuts their room off `inside`. */
static void draw_beside_label(Page *page, Box *inside, const Control *control, double squeeze) {
    Canvas *canvas = &page->canvas;
    const Theme *theme = canvas->theme;
    if (control->style == STYLE_MENU) {
        const Box room = cut_right(inside, MENU_ARROW * squeeze - GAP_SMALL);
        draw_menu_arrow(canvas, box_around(box_centre(room), MENU_ARROW_WIDTH, MENU_ARROW_HEIGHT));
    }
    if (control->is_tick && control->selected)
        draw_text_in(canvas, cut_right(inside, TICK_WIDTH), ALIGN_RIGHT,
                     (Type){FONT_BOLD, LABEL_SIZE, theme->accent}, "✓");
    if (control->style == STYLE_ITEM && control->keys && !canvas->is_compact) {
        const Type type = {FONT_TEXT, TYPE_SMALL,
                           is_strong(control) ? theme->on_strong : theme->muted};
        inside->w -= GAP + draw_text_in(canvas, *inside, ALIGN_RIGHT, type,
                                        key_to_show(page, control->keys).text);
    }
}

static void draw_button(Page *page, Box box, const Control *control, double squeeze) {
    Canvas *canvas = &page->canvas;
    const bool flat = is_flat(control);
    /* With no colours, a tint is too little to show where a button is. */
    const bool needs_border = canvas->theme->in_grey && !flat && !control->disabled;
    const bool has_border =
        needs_border || control->style == STYLE_MENU || control->style == STYLE_OUTLINED;
    const Color border = has_border ? canvas->theme->border : 0;
    draw_box(canvas, box, CORNER, (Paint){button_fill(page, control), border, STROKE_THIN, 0});
    mark_solid(canvas);
    Box inside = box_inset(box, flat ? BUTTON_PADDING * squeeze - 1 : LABEL_MARGIN, 0);
    draw_beside_label(page, &inside, control, squeeze);
    draw_text_in(canvas, inside, flat ? ALIGN_LEFT : ALIGN_CENTRE,
                 label_type(canvas->theme, control, squeeze), control->label);
}

static void draw_slider(Canvas *canvas, Box box, double level) {
    const Box track = box_inset(box, SLIDER_KNOB_RADIUS, box.h / 2 - TRACK_RADIUS);
    draw_box(canvas, track, TRACK_RADIUS, filled(canvas->theme->border));
    draw_circle(canvas, (Point){track.x + track.w * level, box_centre(box).y}, SLIDER_KNOB_RADIUS,
                filled(canvas->theme->accent));
}

void place_squeezed(Page *page, Box box, Control control, double squeeze) {
    Canvas *canvas = &page->canvas;
    if (control.style == STYLE_CAPTION)
        draw_text_in(canvas, box, ALIGN_RIGHT,
                     (Type){FONT_TEXT, CAPTION_SIZE * (canvas->is_compact ? 1 : squeeze),
                            canvas->theme->muted},
                     control.label);
    else if (control.style == STYLE_SLIDER)
        draw_slider(canvas, box, control.level);
    else if (control.style != STYLE_AREA && control.style != STYLE_SPRING)
        draw_button(page, box, &control, squeeze);
    if (!control.id)
        return;

    const size_t name = keep_name(page, &control);
    /* An empty tip makes a button's tooltip show just its key. */
    if (!control.tip && key_to_show(page, control.keys).text[0] && control.style != STYLE_AREA &&
        control.style != STYLE_ITEM)
        control.tip = "";
    control.label = control.name = NULL;
    PUSH(page->controls, (PlacedControl){control, box, name});
}

void place_control(Page *page, Box box, Control control) {
    if (!control.hidden)
        place_squeezed(page, box, control, 1);
}

void place_at_right(Page *page, Box *box, double width, double gap, Control control) {
    place_control(page, cut_right(box, width), control);
    cut_right(box, gap);
}

PageMark mark_page(const Page *page) {
    return (PageMark){page->canvas.items.count, page->controls.count};
}

const PlacedControl *find_control(const Page *page, ControlName name) {
    for (size_t i = 0; i < page->controls.count; i++)
        if (is_named(name, &page->controls.items[i].control))
            return &page->controls.items[i];
    return NULL;
}
