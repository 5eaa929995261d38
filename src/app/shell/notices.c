/* Places the notice where it hides nothing that the user needs. */
#include "core.h"
#include "plyscope/app/shell/documents.h"

enum { NOTICE_SIDE_ROOM = 36 };

static void dismiss_notice(Ui *ui, int64_t unused) {
    (void)unused;
    ui->workspace.notice = (Notice){0};
}

static const ScreenCommand NOTICE_COMMANDS[] = {OTHER_READING_COMMAND, END_OF_COMMANDS};

static double bottom_bar_height(const Ui *ui) {
    if (hides_bars(ui))
        return 0;
    return is_at_home(ui) ? TRANSPORT_HEIGHT : action_bar_height(ui, 1);
}

static bool covers_button(const Page *page, Box box) {
    for (size_t i = 0; i < page->controls.count; i++) {
        const PlacedControl *placed = &page->controls.items[i];
        const bool is_button = placed->control.style != STYLE_AREA || placed->control.is_field;
        if (is_button && boxes_meet(placed->box, box))
            return true;
    }
    return false;
}

/* In the panel, where it hides nothing of the tree or the board: as low as it can be without
   covering a button. */
static Box room_in_panel(const Ui *ui) {
    const Canvas *canvas = &ui->page->canvas;
    const double width = panel_width(canvas) - NOTICE_SIDE_ROOM;
    const double height = notice_height(ui, width);
    const Box lowest = {canvas->width - panel_width(canvas) + NOTICE_SIDE_ROOM / 2.0,
                        canvas->height - bottom_bar_height(ui) - GAP_SMALL - height, width, height};
    Box room = lowest;
    while (room.y > TOOLBAR_HEIGHT && covers_button(ui->page, box_inset(room, 0, -GAP_TIGHT)))
        room.y -= GAP_TIGHT;
    return room.y > TOOLBAR_HEIGHT ? room : lowest;
}

static Box notice_room(const Ui *ui) {
    const Canvas *canvas = &ui->page->canvas;
    if (!is_compact(ui) && !ui->dialog)
        return room_in_panel(ui);
    Box room = {(canvas->width - WIDEST_NOTICE) / 2, notice_strip(ui).y + GAP_TIGHT, WIDEST_NOTICE,
                notice_height(ui, WIDEST_NOTICE)};
    if (ui->dialog)
        room.y = canvas->height - GAP_SMALL - room.h;
    /* A small screen's dialog may reach the bottom, and its title can best be spared. */
    if (ui->dialog && is_compact(ui) && covers_button(ui->page, room))
        room.y = GAP_TIGHT;
    return room;
}

void draw_notice(const Ui *ui) {
    Canvas *canvas = &ui->page->canvas;
    const Notice *notice = &ui->workspace.notice;
    const Color ground = notice->is_error ? canvas->theme->cut : canvas->theme->ink;
    const Box room = notice_room(ui);
    const Box box = draw_bubble(canvas, (Point){box_centre(room).x, room.y}, false, room.w, ground,
                                notice_type(ui), notice->text.text);
    place_control(
        ui->page, box,
        (Control){
            .id = "notice", .action = dismiss_notice, .style = STYLE_AREA, .skips_focus = true});
    if (!offers_other_reading(ui))
        return;
    Control other = button_for(ui, NOTICE_COMMANDS, "other-reading");
    other.style = STYLE_PRIMARY;
    place_control(ui->page, (Box){box.x, box.y + box.h + GAP_TIGHT, box.w, button_height(ui->page)},
                  other);
}
