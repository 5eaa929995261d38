/* How the screen is divided, when it is large and when it is small. */
#include "core.h"
#include "plyscope/app/open_lesson.h"
#include "plyscope/app/shell/pane.h"

enum {
    LEAST_WIDTH_FOR_PANEL = 640,
    ACTION_BAR_HEIGHT = 60,
    SMALL_BAR_PADDING = 5,
    WORDS_ONLY_BANNER_HEIGHT = 32
};
/* The largest share of the height that a panel under the tree may take. */
#define MOST_PANEL_SHARE 0.52

bool is_compact(const Ui *ui) {
    return ui->page->canvas.is_compact;
}

bool is_upright(const Ui *ui) {
    const Canvas *canvas = &ui->page->canvas;
    return is_compact(ui) &&
           (canvas->width < LEAST_WIDTH_FOR_PANEL || canvas->height > canvas->width);
}

bool hides_bars(const Ui *ui) {
    return ui->workspace.presenting && !is_compact(ui) && !ui->widgets.by_touch;
}

Box small_bar_row(Box bar) {
    return box_inset(bar, GAP_SMALL, SMALL_BAR_PADDING);
}

Box toolbar_row(const Ui *ui) {
    const Box bar = {0, 0, ui->page->canvas.width, TOOLBAR_HEIGHT};
    return is_compact(ui) ? small_bar_row(bar) : box_inset(bar, GAP_WIDE, GAP);
}

/* A typed tree has no board, so its position is the tree alone. */
bool has_panel(const Ui *ui) {
    return ui->workspace.staging.view != VIEW_TREE && ui->workspace.staging.view != VIEW_POSITION;
}

bool is_sealed(const Ui *ui) {
    return ui->mode->is_sealed || workspace_is_read(&ui->workspace);
}

bool has_top_bar(const Ui *ui) {
    /* A student on a phone needs the room more than the menus. */
    const bool needs_room = is_compact(ui) && ui->mode->hides_answers && !ui->workspace.presenting;
    return !hides_bars(ui) && !needs_room && !is_sealed(ui);
}

Type notice_type(const Ui *ui) {
    const double size = is_compact(ui) ? TYPE_NOTE : TYPE_BODY;
    return (Type){FONT_TEXT, size, ui->page->canvas.theme->on_strong};
}

bool offers_other_reading(const Ui *ui) {
    return ui->workspace.notice.offers_other && !ui->dialog && ui->workspace.document.other.option;
}

double notice_height(const Ui *ui, double widest) {
    const char *text = ui->workspace.notice.text.text;
    const double height = bubble_height(&ui->page->canvas, widest, notice_type(ui), text);
    return offers_other_reading(ui) ? height + GAP_TIGHT + button_height(ui->page) : height;
}

Box notice_strip(const Ui *ui) {
    Box strip = {0, has_top_bar(ui) ? TOOLBAR_HEIGHT : 0, ui->page->canvas.width, 0};
    const bool is_shown = ui->workspace.notice.text.text[0] && !ui->page->plain && !ui->job.work;
    if (is_shown && is_compact(ui) && !ui->dialog)
        strip.h = notice_height(ui, WIDEST_NOTICE) + 2 * GAP_TIGHT;
    return strip;
}

Box scene_banner_box(const Ui *ui) {
    const Box above = notice_strip(ui);
    Box banner = {0, above.y + above.h, above.w, 0};
    if (workspace_scene_has_changed(&ui->workspace))
        banner.h =
            hides_bars(ui) ? WORDS_ONLY_BANNER_HEIGHT : button_height(ui->page) + 2 * GAP_TIGHT;
    return banner;
}

Box mode_area(const Ui *ui) {
    const Box banner = scene_banner_box(ui);
    const double top = banner.y + banner.h;
    return (Box){0, top, ui->page->canvas.width, ui->page->canvas.height - top};
}

double action_bar_height(const Ui *ui, int lines) {
    if (!is_compact(ui))
        return ACTION_BAR_HEIGHT;
    return GAP_TIGHT + (FINGER + GAP_SMALL) * (is_upright(ui) ? lines : 1);
}

Box begin_action_bar(const Ui *ui, Box bar) {
    paint_bar(&ui->page->canvas, bar, true);
    ui->page->bottom_bar = bar;
    return is_compact(ui) ? small_bar_row(bar) : box_inset(bar, GAP_WIDE, GAP_MEDIUM);
}

Box begin_panel(const Ui *ui, Box panel) {
    return begin_scroll(ui->page, paint_panel_ground(&ui->page->canvas, panel), SCROLL_PANEL);
}

ModeRooms mode_rooms(const Ui *ui, double bar_height, double wants) {
    ModeRooms parts = {.tree = mode_area(ui)};
    parts.bar = cut_bottom(&parts.tree, bar_height);
    if (is_upright(ui))
        parts.panel = cut_bottom(&parts.tree, fmin(wants, parts.tree.h * MOST_PANEL_SHARE));
    else
        parts.panel = cut_right(&parts.tree, panel_width(&ui->page->canvas));
    return parts;
}

double text_growth(const Ui *ui) {
    return is_compact(ui) ? 1 : layout_size(ui->width, ui->height, 1).x / ui->page->canvas.width;
}
