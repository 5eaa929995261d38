/* Dialogs and menus: a layer that takes all the input while it is open. */
#include "screens.h"

void open_dialog(Ui *ui, Screen *dialog) {
    ui->dialog = dialog;
    ui->focused = (ControlName){0};
    ui->complaint = (Error){0};
    ui->app->playing = ui->picks_root = false;
}

void close_dialog(Ui *ui, int64_t unused) {
    (void)unused;
    ui->dialog = NULL;
    ui->focused = (ControlName){0};
}

static void begin_layer(Ui *ui, Box box, double dimming) {
    Canvas *canvas = &ui->canvas;
    const Box all = {0, 0, canvas->width, canvas->height};
    canvas->layer++;
    ui->controls.count = ui->first_stop = 0;
    ui->typing = NULL;
    draw_box(canvas, all, 0, filled(color_faded(0x0B1020FF, dimming)));
    draw_box(canvas, box, 12, (Paint){canvas->theme->surface, canvas->theme->edge, 1, 0});
    place_control(ui, all,
                  (Control){.id = "outside",
                            .keys = "Escape",
                            .action = close_dialog,
                            .style = STYLE_AREA,
                            .skips_focus = true});
    place_control(ui, box, (Control){.id = "inside", .style = STYLE_AREA, .skips_focus = true});
}

Box begin_dialog(Ui *ui, const char *title, double width, double height) {
    enum { PADDING = 22, TITLE_HEIGHT = 44 };
    Canvas *canvas = &ui->canvas;
    Box box = box_around((Point){canvas->width / 2, canvas->height / 2},
                         fmin(width + 2 * PADDING, canvas->width - 12),
                         fmin(height + 2 * PADDING + TITLE_HEIGHT - 8, canvas->height - 4));
    begin_layer(ui, box, 0.35);
    box = box_inset(box, PADDING, PADDING - 4);
    Box heading = cut_top(&box, TITLE_HEIGHT);
    heading.h -= 10;
    place_control(ui, cut_right(&heading, heading.h),
                  (Control){.id = "close",
                            .label = "×",
                            .tip = tr("Close"),
                            .keys = "Escape",
                            .action = close_dialog,
                            .skips_focus = true});
    draw_text_in(canvas, heading, ALIGN_LEFT, (Type){FONT_BOLD, TYPE_TITLE - 2, canvas->theme->ink},
                 title);
    return box;
}

void place_menu(Ui *ui, const Control *items, size_t count) {
    enum { PADDING = 6 };
    const Canvas *canvas = &ui->canvas;
    double width = ui->menu_anchor.w;
    double shown = 0;
    for (size_t i = 0; i < count; i++) {
        width = fmax(width, text_width(canvas, (Type){FONT_TEXT, TYPE_NOTE, 0}, items[i].label) +
                                (items[i].keys ? 100 : 44));
        shown += !items[i].hidden;
    }
    const double top = fmax(ui->menu_anchor.y + ui->menu_anchor.h + 4, 2);
    const double pitch = fmin(BUTTON_HEIGHT, (canvas->height - top - 3 * PADDING) / shown);
    Box box = {CLAMPED(ui->menu_anchor.x, PADDING, canvas->width - width - PADDING), top, width,
               shown * pitch + 2 * PADDING};
    begin_layer(ui, box, 0.08);
    box = box_inset(box, PADDING, PADDING);
    for (size_t i = 0; i < count; i++) {
        Control item = items[i];
        item.style = STYLE_ITEM;
        if (!item.hidden)
            place_control(ui, cut_top(&box, pitch), item);
    }
    if (ui->by_keyboard && !find_control(ui, ui->focused))
        focus_present_choice(ui);
}

void open_menu(Ui *ui, Screen *menu) {
    open_dialog(ui, menu);
    ui->menu_anchor = ui->last_used;
}

void draw_complaint(Ui *ui, Box box, const char *otherwise) {
    const Theme *theme = ui->canvas.theme;
    const bool complains = ui->complaint.fault != FAULT_NONE;
    draw_paragraph(&ui->canvas, box,
                   (Type){FONT_TEXT, TYPE_NOTE, complains ? theme->cut : theme->muted},
                   complains ? in_window_terms(&ui->complaint).text : otherwise);
}
