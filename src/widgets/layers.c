/* Dialogs and menus: a layer that takes all the input while it is open. */
#include "plyscope/widgets/widgets.h"

void place_layer(Page *page, Box box, double dimming) {
    Canvas *canvas = &page->canvas;
    canvas->layer++;
    page->controls.count = page->first_stop = 0;
    page->typing = false;
    draw_box(canvas, (Box){0, 0, canvas->width, canvas->height}, 0,
             filled(color_faded(0x0B1020FF, dimming)));
    draw_box(canvas, box, 12, (Paint){canvas->theme->surface, canvas->theme->edge, 1, 0});
}

static void begin_layer(Page *page, Box box, double dimming, Action *close) {
    place_layer(page, box, dimming);
    place_control(page, (Box){0, 0, page->canvas.width, page->canvas.height},
                  (Control){.id = "outside",
                            .keys = "Escape",
                            .action = close,
                            .style = STYLE_AREA,
                            .skips_focus = true});
    place_control(page, box, (Control){.id = "inside", .style = STYLE_AREA, .skips_focus = true});
}

Box place_dialog(Page *page, const char *title, double width, double height, Action *close) {
    enum { PADDING = 22, TITLE_HEIGHT = 44 };
    Canvas *canvas = &page->canvas;
    Box box = box_around((Point){canvas->width / 2, canvas->height / 2},
                         fmin(width + 2 * PADDING, canvas->width - 12),
                         fmin(height + 2 * PADDING + TITLE_HEIGHT - 8, canvas->height - 4));
    begin_layer(page, box, 0.35, close);
    box = box_inset(box, PADDING, PADDING - 4);
    Box heading = cut_top(&box, TITLE_HEIGHT);
    heading.h -= 10;
    place_control(page, cut_right(&heading, heading.h),
                  (Control){.id = "close",
                            .label = "×",
                            .tip = tr("Close"),
                            .keys = "Escape",
                            .action = close,
                            .skips_focus = true});
    draw_text_in(canvas, heading, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_TITLE - 2, canvas->theme->ink},
                 title);
    return box;
}

void place_menu_items(Page *page, const Control *items, size_t count, Action *close) {
    enum { PADDING = 6 };
    const Canvas *canvas = &page->canvas;
    double width = page->widgets->menu_anchor.w;
    double shown = 0;
    for (size_t i = 0; i < count; i++) {
        width = fmax(width, text_width(canvas, (Type){FONT_TEXT, TYPE_NOTE, 0}, items[i].label) +
                                (items[i].keys ? 100 : 44));
        shown += !items[i].hidden;
    }
    const double top = fmax(page->widgets->menu_anchor.y + page->widgets->menu_anchor.h + 4, 2);
    const double pitch = fmin(BUTTON_HEIGHT, (canvas->height - top - 3 * PADDING) / shown);
    Box box = {CLAMPED(page->widgets->menu_anchor.x, PADDING, canvas->width - width - PADDING), top,
               width, shown * pitch + 2 * PADDING};
    begin_layer(page, box, 0.08, close);
    box = box_inset(box, PADDING, PADDING);
    for (size_t i = 0; i < count; i++) {
        Control item = items[i];
        item.style = STYLE_ITEM;
        if (!item.hidden)
            place_control(page, cut_top(&box, pitch), item);
    }
    page->has_menu = true;
}

Box draw_bubble(Canvas *canvas, Point at, bool upwards, double widest, Color ground, Type type,
                const char *text) {
    enum { PADDING = 11 };
    const double width = fmin(text_width(canvas, type, text) + 6, fmin(widest, canvas->width - 40));
    const double height = fmin(paragraph_height(canvas, width, type, text), canvas->height / 3);
    Box box = {0, 0, width + 2 * PADDING, height + PADDING * 1.4};
    box.x = CLAMPED(at.x - box.w / 2, 6, canvas->width - box.w - 6);
    box.y = CLAMPED(upwards ? at.y - box.h : at.y, 4, canvas->height - box.h - 4);
    canvas->layer++;
    draw_box(canvas, box, 8, filled(ground));
    draw_paragraph(canvas, box_inset(box, PADDING, PADDING * 0.7), type, text);
    return box;
}
