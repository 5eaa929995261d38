/* The keys, and what the marks in the tree mean. */
#include "screens.h"

typedef struct {
    const char *keys, *meaning;
} Entry;

static const Entry MOVING[] = {
    {"←  →  PgUp  PgDn", MESSAGE("a frame back, on")},
    {"↑  ↓", MESSAGE("this node: previous, next score")},
    {"Shift+↑  Shift+↓", MESSAGE("this node: start, end")},
    {"Home  End  G", MESSAGE("first, last, any frame")},
    {"C  Shift+C", MESSAGE("next, previous cutoff")},
    {"I  Shift+I", MESSAGE("next, previous pass or iteration")},
    {"U", MESSAGE("up to the parent's score")},
    {"Backspace", MESSAGE("undo the last jump")},
    {"Space  [  ]", MESSAGE("play or pause; slower, faster")},
    {"Tab  Enter", MESSAGE("reach and press any button")},
};

static const Entry LOOKING[] = {
    {"Z  Shift+Z  F", MESSAGE("zoom in, out; fit")},
    {"Ctrl+←↑↓→", MESSAGE("pan (or drag; the wheel zooms)")},
    {"+  −  T", MESSAGE("text size; theme")},
    {"F11  S", MESSAGE("full screen; screenshot")},
    {"A  O  B", MESSAGE("algorithm, options, position")},
    {"N  Shift+N", MESSAGE("root here; root one move back")},
    {"E  P  Q", MESSAGE("edit, practise, play a game")},
    {"K  X  L", MESSAGE("compare, export, examples")},
    {"Ctrl+O  Ctrl+V  R", MESSAGE("open, paste, random tree")},
    {"F1  ?", MESSAGE("this help")},
};

static void draw_entries(Canvas *canvas, Box column, const Entry *entries, size_t count,
                         double pitch) {
    for (size_t i = 0; i < count; i++) {
        Box row = cut_top(&column, pitch);
        draw_text_in(canvas, cut_left(&row, column.w * 0.38), ALIGN_LEFT,
                     (Type){FONT_BOLD, TYPE_NOTE, canvas->theme->accent}, entries[i].keys);
        draw_text_in(canvas, box_inset(row, 5, 0), ALIGN_LEFT,
                     (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->ink}, tr(entries[i].meaning));
    }
}

static void draw_legend(Canvas *canvas, Box row) {
    const Theme *theme = canvas->theme;
    const struct {
        Paint paint;
        const char *sample, *meaning;
    } marks[] = {
        {{theme->page, theme->faint, 1, 0}, NULL, tr("not reached")},
        {{theme->surface, theme->accent, 4, 0}, NULL, tr("in progress")},
        {{theme->surface, theme->edge, 1.5, 0}, NULL, tr("finished")},
        {{theme_tint(theme, theme->cut), theme->cut, 1.8, 5}, NULL, tr("pruned")},
        {{theme->surface, theme->accent, 1.5, 0}, "v = 1", tr("best so far")},
        {{theme->ink, theme->ink, 1.8, 0}, "1", tr("exact value")},
        {{theme->surface, theme->ink, 1.8, 0}, "≥ 1", tr("only a bound")},
    };
    const size_t count = COUNT_OF(marks);
    const double width = row.w / (double)count;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        Box cell = cut_left(&row, width);
        const Point centre = box_centre(cut_top(&cell, 44));
        if (marks[i].sample)
            draw_pill(canvas, box_around(centre, 70, 26), marks[i].paint,
                      (Type){FONT_BOLD, TYPE_NOTE,
                             marks[i].paint.fill == theme->ink ? theme->on_strong
                                                               : marks[i].paint.stroke},
                      marks[i].sample);
        else
            draw_box(canvas, box_around(centre, 36, 36), 7, marks[i].paint);
        draw_text_in(canvas, box_inset(cell, 3, 0), ALIGN_CENTRE,
                     (Type){FONT_TEXT, TYPE_NOTE, theme->ink}, marks[i].meaning);
    }
}

static void help_dialog(Ui *ui) {
    Canvas *canvas = &ui->canvas;
    Box box = begin_dialog(ui, tr("Keys and marks"), 940, 440);
    add_shortcut(ui, "F1 ? Return", close_dialog, 0);
    draw_text_in(
        canvas, cut_bottom(&box, 30), ALIGN_CENTRE,
        (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->muted},
        tr("Click a node to go to its latest frame, or a pruned node to go to its cutoff."));
    draw_legend(canvas, cut_bottom(&box, 72));
    const size_t rows = COUNT_OF(MOVING);
    const double pitch = (box.h - 12) / (double)rows;
    draw_entries(canvas, cut_left(&box, box.w / 2), MOVING, COUNT_OF(MOVING), pitch);
    cut_left(&box, 14);
    draw_entries(canvas, box, LOOKING, COUNT_OF(LOOKING), pitch);
}

void open_help(Ui *ui, int64_t unused) {
    (void)unused;
    open_dialog(ui, help_dialog);
}
