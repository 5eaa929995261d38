/* The keys of the screen on show, and what the marks in the tree mean. */
#include "plyscope/ui/screen.h"

extern const Screen HELP_SCREEN;

static const KeyHelp WITHOUT_LETTERS[] = {
    {"Tab  Enter", MESSAGE("reach and press any button")},
    {"Ctrl+G  Ctrl+B", MESSAGE("the game and position menus")},
    {"Ctrl+O  Ctrl+V", MESSAGE("open, paste")},
    {"Ctrl+←↑↓→", MESSAGE("pan (or drag; the wheel zooms)")},
    {"F5  F3  F11  F1", MESSAGE("present, lesson, full screen, help")},
    {NULL, NULL},
};

static const KeyHelp LETTERS[] = {
    {"A  O  M  V", MESSAGE("algorithm, options, file, view")},
    {"B  L  R", MESSAGE("set up, examples, random tree")},
    {"E  P  Q", MESSAGE("edit, practise, play a game")},
    {"K  X  S", MESSAGE("compare, export, screenshot")},
    {"Z  Shift+Z  F", MESSAGE("zoom in, out; fit")},
    {"+  −  T", MESSAGE("text size; theme")},
    {NULL, NULL},
};

static const KeyHelp PRESENTING[] = {
    {"B  .", MESSAGE("blank the screen")},
    {"Ctrl+L  Ctrl+P", MESSAGE("highlight; pen")},
    {"Ctrl+Backspace", MESSAGE("erase the pen's marks")},
    {"S  V", MESSAGE("screenshot; what to show")},
    {"Esc", MESSAGE("stop presenting")},
    {NULL, NULL},
};

/* Returns the note that ends the list. */
static const char *draw_entries(Canvas *canvas, Box *column, const KeyHelp *entry, double pitch) {
    for (; entry->keys; entry++) {
        Box row = cut_top(column, pitch);
        draw_text_in(canvas, cut_left(&row, column->w * 0.36), ALIGN_LEFT,
                     (Type){FONT_BOLD, TYPE_NOTE, canvas->theme->accent}, entry->keys);
        draw_text_in(canvas, box_inset(row, 5, 0), ALIGN_LEFT,
                     (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->ink}, tr(entry->meaning));
    }
    return entry->meaning;
}

static void draw_legend(Canvas *canvas, Box row) {
    const Theme *theme = canvas->theme;
    const struct {
        Paint paint;
        Color ink;
        const char *sample, *meaning;
    } marks[] = {
        {{theme->page, theme->faint, 1.6, 0}, 0, NULL, tr("not reached")},
        {{theme->surface, theme->accent, 4, 0}, 0, NULL, tr("in progress")},
        {{theme->surface, theme->edge, 1.5, 0}, 0, NULL, tr("finished")},
        {{theme_tint(theme, theme->cut), theme->cut, 1.8, 5}, 0, NULL, tr("pruned")},
        {{theme->surface, theme->accent, 1.5, 0}, theme->accent, "v = 1", tr("best so far")},
        {{theme->ink, theme->ink, 1.8, 0}, theme->on_strong, "1", tr("exact value")},
        {{theme->surface, theme->ink, 1.8, 0}, theme->ink, "≥ 1", tr("only a bound")},
        {{0, 0, 0, 0}, theme->muted, "↓46", tr("nodes below")},
    };
    const size_t count = COUNT_OF(marks);
    const double width = row.w / (double)count;
    for (size_t i = 0; i < count; i++) {
        Box cell = cut_left(&row, width);
        const Point centre = box_centre(cut_top(&cell, 44));
        if (marks[i].sample)
            draw_pill(canvas, box_around(centre, 70, 26), marks[i].paint,
                      (Type){FONT_BOLD, TYPE_NOTE, marks[i].ink}, marks[i].sample);
        else
            draw_box(canvas, box_around(centre, 36, 36), 7, marks[i].paint);
        draw_text_in(canvas, box_inset(cell, 3, 0), ALIGN_CENTRE,
                     (Type){FONT_TEXT, TYPE_NOTE, theme->ink}, marks[i].meaning);
    }
}

static void draw(const Ui *ui) {
    enum { ROWS = 14 };
    const Help help = ui->mode->help(ui);
    Canvas *canvas = &ui->page->canvas;
    Box box = begin_dialog(ui, tr("Keys and marks"), 960, 480);
    add_shortcut(ui->page, "F1 ? Return", close_dialog, 0);
    const Box note = cut_bottom(&box, 30);
    draw_legend(canvas, cut_bottom(&box, 72));
    const double pitch = (box.h - 6) / ROWS;
    Box left = cut_left(&box, box.w / 2);
    cut_left(&box, 14);
    draw_heading(canvas, cut_top(&left, pitch), tr("ON THIS SCREEN"));
    draw_heading(canvas, cut_top(&box, pitch), tr("ALSO"));
    draw_text_in(canvas, note, ALIGN_CENTRE, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->muted},
                 tr(draw_entries(canvas, &left, help.entries, pitch)));
    if (ui->app.presenting)
        draw_entries(canvas, &box, PRESENTING, pitch);
    else if (!help.types)
        draw_entries(canvas, &box, LETTERS, pitch);
    draw_entries(canvas, &box, WITHOUT_LETTERS, pitch);
}

static Control offer(const Ui *ui) {
    (void)ui;
    return (Control){
        .id = "help", .label = "?", .tip = tr("Help"), .keys = "F1 ?", .opens = &HELP_SCREEN};
}

const Screen HELP_SCREEN = {.offer = offer, .at_right = true, .draw = draw};
