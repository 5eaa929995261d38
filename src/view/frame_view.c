#include "view/paint/painters.h"

Point layout_size(int width, int height, double text_size) {
    const double usual = fmin(width / 1100.0, height / 800.0);
    const double scale = fmin(usual * text_size, fmin(width / 820.0, height / 560.0));
    return (Point){width / scale, height / scale};
}

double panel_width(const Canvas *canvas) {
    /* Enough for a keypad's eight keys in a row. */
    return canvas->is_compact ? fmin(382, canvas->width * 0.5)
                              : CLAMPED(canvas->width * 0.29, 348, 430);
}

void paint_bar(Canvas *canvas, Box box, bool rule_on_top) {
    const double y = rule_on_top ? box.y : box.y + box.h;
    draw_box(canvas, box, 0, filled(canvas->theme->surface));
    draw_line(canvas, (Point){box.x, y}, (Point){box.x + box.w, y},
              stroked(canvas->theme->border, 1));
}
