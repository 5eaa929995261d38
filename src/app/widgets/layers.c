/* What floats over a screen: dialogs and menus, which take all the input, and bubbles of text. */
#include "plyscope/app/widgets/widgets.h"

#define SHADE 0x0B1020FF
#define DIALOG_DIMMING 0.35
#define MENU_DIMMING 0.08

enum {
    DIALOG_PADDING = 22,
    TITLE_HEIGHT = 44,
    TITLE_SIZE = TYPE_TITLE - 2,
    MENU_PADDING = 6,
    ITEM_PADDING = 44,
    ITEM_PADDING_WITH_KEY = 100,
    BUBBLE_PADDING = 11,
    BUBBLE_SIDE_ROOM = 40,
    BUBBLES_TO_A_SCREEN = 3 /* a bubble's text takes at most a third of the screen's height */
};
#define BUBBLE_PADDING_ABOVE (BUBBLE_PADDING * 0.7)

void place_layer(Page *page, Box box, double dimming) {
    Canvas *canvas = &page->canvas;
    canvas->layer++;
    page->controls.count = page->first_stop = 0;
    page->typing = false;
    page->top = TOP_MODE;
    page->scroll = (Scroll){0};
    page->group = (Phrase){""};
    buffer_truncate(&canvas->prose, 0);
    draw_box(canvas, (Box){0, 0, canvas->width, canvas->height}, 0,
             filled(color_faded(SHADE, dimming)));
    draw_box(canvas, box, CORNER_LARGE,
             (Paint){canvas->theme->surface, canvas->theme->edge, STROKE_THIN, 0});
}

static void begin_layer(Page *page, Box box, double dimming, Action *close) {
    place_layer(page, box, dimming);
    place_control(page, (Box){0, 0, page->canvas.width, page->canvas.height},
                  (Control){.id = "outside",

                            .action = close,
                            .style = STYLE_AREA,
                            .skips_focus = true});
    place_control(page, box, (Control){.id = "inside", .style = STYLE_AREA, .skips_focus = true});
}

/* Makes the new layer's content scroll, and its background, at `ground`, shrink to fit that
   content. */
static Box scroll_in_layer(Page *page, Box view, PageMark ground) {
    view = begin_scroll(page, view, SCROLL_DIALOG);
    page->scroll.shrinks = true;
    page->scroll.ground = ground;
    return view;
}

static PageMark last_placed(const Page *page) {
    return (PageMark){page->canvas.items.count - 1, page->controls.count - 1};
}

/* On a small screen a dialog starts at full height and later shrinks towards the top, clear of a
   phone's keyboard. */
static Box dialog_box(const Canvas *canvas, double width, double height) {
    const Point centre = {canvas->width / 2, canvas->height / 2};
    width += 2 * DIALOG_PADDING;
    if (canvas->is_compact)
        return box_around(centre, fmin(width, canvas->width - GAP_TIGHT), canvas->height - GAP);
    return box_around(
        centre, fmin(width, canvas->width - GAP_WIDE),
        fmin(height + 2 * DIALOG_PADDING + TITLE_HEIGHT - GAP, canvas->height - GAP_TIGHT));
}

static Box place_titled_layer(Page *page, Box box, double dimming, const char *title,
                              Control close) {
    Canvas *canvas = &page->canvas;
    begin_layer(page, box, dimming, close.action);
    const PageMark ground = last_placed(page);
    Box heading;
    if (canvas->is_compact) {
        box = box_inset(box, SCROLL_MARGIN + GAP_TINY, SCROLL_MARGIN);
        heading = cut_top(&box, FINGER + GAP_SMALL);
        heading.h = FINGER;
    } else {
        box = box_inset(box, DIALOG_PADDING, DIALOG_PADDING - GAP_TIGHT);
        heading = cut_top(&box, TITLE_HEIGHT);
        heading.h = TITLE_HEIGHT - GAP_MEDIUM;
    }
    place_control(page, cut_right(&heading, heading.h), close);
    draw_text_in(canvas, heading, ALIGN_LEFT, (Type){FONT_BOLD, TITLE_SIZE, canvas->theme->ink},
                 title);
    canvas_say(canvas, title);
    page->top = TOP_DIALOG;
    page->top_title = phrase("%s", title);
    return scroll_in_layer(page, box, ground);
}

Box place_dialog(Page *page, const char *title, double width, double height, Control close) {
    return place_titled_layer(page, dialog_box(&page->canvas, width, height), DIALOG_DIMMING, title,
                              close);
}

Box place_docked_dialog(Page *page, const char *title, Box box, Control close) {
    const Box inside = place_titled_layer(page, box, 0, title, close);
    page->scroll.shrinks = false;
    return inside;
}

static double item_width(const Canvas *canvas, const Control *item) {
    const bool shows_key = item->keys && !canvas->is_compact;
    return text_width(canvas, (Type){FONT_TEXT, TYPE_NOTE, 0}, item->label) +
           (shows_key ? ITEM_PADDING_WITH_KEY : ITEM_PADDING);
}

void place_menu_items(Page *page, const char *title, const Control *items, size_t count,
                      Action *close) {
    const Canvas *canvas = &page->canvas;
    double width = page->widgets->menu_anchor.w;
    double shown = 0;
    for (size_t i = 0; i < count; i++) {
        width = fmax(width, item_width(canvas, &items[i]));
        if (!items[i].hidden)
            shown++;
    }
    width = fmin(width, canvas->width - 2 * MENU_PADDING);
    const Box anchor = page->widgets->menu_anchor;
    const double top =
        canvas->is_compact ? FINGER + GAP : fmax(anchor.y + anchor.h + GAP_TIGHT, GAP_TINY);
    const double room = canvas->height - top - 2 * MENU_PADDING - GAP_SMALL;
    const double tallest = fmax(BUTTON_HEIGHT, anchor.h);
    const double pitch = canvas->is_compact ? FINGER : fmin(tallest, room / shown);
    Box box = {CLAMPED(anchor.x, MENU_PADDING, canvas->width - width - MENU_PADDING), top, width,
               fmin(shown * pitch, room) + 2 * MENU_PADDING};
    begin_layer(page, box, MENU_DIMMING, close);
    box = scroll_in_layer(page, box_inset(box, MENU_PADDING, MENU_PADDING), last_placed(page));
    for (size_t i = 0; i < count; i++) {
        Control item = items[i];
        item.style = STYLE_ITEM;
        if (item.hidden)
            continue;
        const Box row = cut_top(&box, pitch);
        place_control(page, row, item);
        if (item.begins_group)
            draw_box(&page->canvas, (Box){row.x, row.y, row.w, STROKE_THIN}, 0,
                     filled(canvas->theme->border));
    }
    page->top = TOP_MENU;
    page->top_title = phrase("%s", title);
}

static Point bubble_size(const Canvas *canvas, double widest, Type type, const char *text) {
    const double width = fmin(text_width(canvas, type, text) + GAP_SMALL,
                              fmin(widest, canvas->width - BUBBLE_SIDE_ROOM));
    const double height =
        fmin(paragraph_height(canvas, width, type, text), canvas->height / BUBBLES_TO_A_SCREEN);
    return (Point){width + 2 * BUBBLE_PADDING, height + 2 * BUBBLE_PADDING_ABOVE};
}

double bubble_height(const Canvas *canvas, double widest, Type type, const char *text) {
    return bubble_size(canvas, widest, type, text).y;
}

Box draw_bubble(Canvas *canvas, Point at, bool upwards, double widest, Color ground, Type type,
                const char *text) {
    const Point size = bubble_size(canvas, widest, type, text);
    Box box = {0, 0, size.x, size.y};
    box.x = CLAMPED(at.x - box.w / 2, GAP_SMALL, canvas->width - box.w - GAP_SMALL);
    box.y = CLAMPED(upwards ? at.y - box.h : at.y, GAP_TIGHT, canvas->height - box.h - GAP_TIGHT);
    canvas->layer++;
    draw_box(canvas, box, CORNER, filled(ground));
    draw_paragraph(canvas, box_inset(box, BUBBLE_PADDING, BUBBLE_PADDING_ABOVE), type, text);
    return box;
}
