/* What the screens that replace the viewer share: coming, going, and the bar under them. */
#include "screens.h"

void enter_mode(Ui *ui, Mode *mode) {
    open_dialog(ui, NULL);
    ui->mode = mode;
    ui->pane.camera = FITTED;
}

void leave_mode(Ui *ui, int64_t unused) {
    (void)unused;
    enter_mode(ui, NULL);
}

void fall_back_to_viewer(Ui *ui, Box box) {
    ui->mode = NULL;
    ui->pane.camera = FITTED;
    draw_viewer(ui, box);
}

Control leave_button(void) {
    return (Control){.id = "leave",
                     .label = tr("Leave"),
                     .tip = tr("Back to stepping through the search"),
                     .keys = "Escape",
                     .action = leave_mode,
                     .width = 114};
}

Control undo_button(Action *action, const char *keys, bool can) {
    return (Control){
        .id = "undo", .label = tr("Undo"), .keys = keys, .action = action, .disabled = !can};
}

Control redo_button(Action *action, bool can) {
    return (Control){.id = "undo",
                     .argument = 1,
                     .label = tr("Redo"),
                     .keys = "Ctrl+Y Ctrl+Shift+Z",
                     .action = action,
                     .disabled = !can};
}

Box begin_action_bar(Ui *ui, Box bar) {
    paint_bar(&ui->canvas, bar, true);
    return box_inset(bar, 12, 10);
}

void place_tree_bar(Ui *ui, Box bar, const Control *controls, size_t count, Control last) {
    Box room = begin_action_bar(ui, bar);
    const Box end = cut_right(&room, 114);
    cut_right(&room, 12);
    Box zooming = cut_right(&room, ZOOM_BUTTONS_WIDTH);
    place_row(ui, room, controls, count);
    place_zoom_buttons(ui, &zooming);
    place_control(ui, end, last);
}
