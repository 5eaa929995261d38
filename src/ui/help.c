/* The keys of the screen on show, and what the marks in the tree mean. */
#include "screens.h"

typedef struct {
    const char *keys, *meaning;
} Entry;

static const Entry VIEWING[] = {
    {"←  →  PgUp  PgDn", MESSAGE("a frame back, on")},
    {"↑  ↓", MESSAGE("this node: previous, next score")},
    {"Shift+↑  Shift+↓", MESSAGE("this node: start, end")},
    {"Home  End  G", MESSAGE("first, last, any frame")},
    {"C  Shift+C", MESSAGE("next, previous cutoff")},
    {"I  Shift+I", MESSAGE("next, previous pass or iteration")},
    {"U", MESSAGE("up to the parent's score")},
    {"Backspace", MESSAGE("undo the last jump")},
    {"Space  [  ]", MESSAGE("play or pause; slower, faster")},
    {"N  Shift+N", MESSAGE("root here; root one move back")},
    {"J  ,  .", MESSAGE("the panel's button; a playout's moves")},
    {"W", MESSAGE("the whole tree")},
    {NULL,
     MESSAGE("Click a node to go to its latest frame, or a pruned node to go to its cutoff.")},
};

static const Entry EDITING[] = {
    {"←  →  ↑  ↓", MESSAGE("select another node")},
    {"Enter", MESSAGE("keep what is typed; next leaf")},
    {"Insert  Delete", MESSAGE("add a child; remove the node")},
    {"Shift+←  Shift+→", MESSAGE("swap with a sibling")},
    {"F2", MESSAGE("name this node")},
    {"Ctrl+F", MESSAGE("flip MAX and MIN")},
    {"Ctrl+Z  Ctrl+Y", MESSAGE("undo, redo")},
    {"Ctrl+S  Ctrl+R", MESSAGE("save; a random tree")},
    {"Esc", MESSAGE("drop what is typed, or leave")},
    {NULL, MESSAGE("The search is run again after every change.")},
};

static const Entry PREDICTING[] = {
    {"A  B  C  D", MESSAGE("answer")},
    {"H", MESSAGE("a hint")},
    {"→  PgDn  Space", MESSAGE("reveal, then the next question")},
    {"←  PgUp", MESSAGE("the question before")},
    {"End", MESSAGE("finish, and see the summary")},
    {"N", MESSAGE("a fresh exercise")},
    {"Esc", MESSAGE("leave")},
    {NULL, MESSAGE("With a clicker, let the class predict, then reveal.")},
};

static const Entry FILLING_IN[] = {
    {"←  →  ↑  ↓", MESSAGE("select another node")},
    {"Enter", MESSAGE("keep what is typed; next box")},
    {"Delete", MESSAGE("cut the edge above, or restore it")},
    {"Ctrl+Enter", MESSAGE("check the whole tree")},
    {"Ctrl+N", MESSAGE("a fresh exercise")},
    {"Esc", MESSAGE("leave")},
    {NULL, MESSAGE("A value may begin with <= or >= to show that it is only a bound.")},
};

static const Entry PLAYING[] = {
    {"←  →  ↑  ↓  Enter", MESSAGE("choose a square; move")},
    {"1 … 9", MESSAGE("a numbered cell or column")},
    {"Delete", MESSAGE("pass the turn")},
    {"Y", MESSAGE("why the engine moved so")},
    {"Space  PgDn", MESSAGE("two engines: pause; one move")},
    {"N", MESSAGE("search this position")},
    {"Ctrl+Z  Ctrl+Y", MESSAGE("undo, redo")},
    {"Ctrl+N", MESSAGE("a new game")},
    {"Esc", MESSAGE("leave")},
    {NULL, MESSAGE("In Go, point at a stone to see its group's liberties, and how many they are.")},
};

static const Entry COMPARING[] = {
    {"1  2  3", MESSAGE("algorithms, orders, the table")},
    {"PgUp  PgDn", MESSAGE("the previous, next of those")},
    {"W", MESSAGE("two trees")},
    {"↑  ↓", MESSAGE("change the upper, lower tree")},
    {"Esc", MESSAGE("leave")},
    {NULL, MESSAGE("Click a row to step through that search.")},
};

static const Entry WITHOUT_LETTERS[] = {
    {"Tab  Enter", MESSAGE("reach and press any button")},
    {"Ctrl+G  Ctrl+B", MESSAGE("the game and position menus")},
    {"Ctrl+O  Ctrl+V", MESSAGE("open, paste")},
    {"Ctrl+←↑↓→", MESSAGE("pan (or drag; the wheel zooms)")},
    {"F11  F1", MESSAGE("full screen; this help")},
    {NULL, NULL},
};

static const Entry LETTERS[] = {
    {"A  O  M  V", MESSAGE("algorithm, options, file, view")},
    {"B  L  R", MESSAGE("set up, examples, random tree")},
    {"E  P  Q", MESSAGE("edit, practise, play a game")},
    {"K  X  S", MESSAGE("compare, export, screenshot")},
    {"Z  Shift+Z  F", MESSAGE("zoom in, out; fit")},
    {"+  −  T", MESSAGE("text size; theme")},
    {NULL, NULL},
};

static const Entry *own_keys(const Ui *ui) {
    const struct {
        Mode *mode;
        const Entry *entries;
    } pages[] = {{draw_editor, EDITING},
                 {draw_quiz, PREDICTING},
                 {draw_exam, FILLING_IN},
                 {draw_match, PLAYING},
                 {draw_comparison, COMPARING}};
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        if (pages[i].mode == ui->mode)
            return pages[i].entries;
    return VIEWING;
}

/* Returns the note that ends the list. */
static const char *draw_entries(Canvas *canvas, Box *column, const Entry *entry, double pitch) {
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

static void help_dialog(Ui *ui) {
    Canvas *canvas = &ui->canvas;
    Box box = begin_dialog(ui, tr("Keys and marks"), 960, 480);
    add_shortcut(ui, "F1 ? Return", close_dialog, 0);
    const Box note = cut_bottom(&box, 30);
    draw_legend(canvas, cut_bottom(&box, 72));
    const size_t rows = COUNT_OF(VIEWING);
    const double pitch = (box.h - 6) / (double)rows;
    Box left = cut_left(&box, box.w / 2);
    cut_left(&box, 14);
    draw_heading(canvas, cut_top(&left, pitch), tr("ON THIS SCREEN"));
    draw_heading(canvas, cut_top(&box, pitch), tr("ALSO"));
    draw_text_in(canvas, note, ALIGN_CENTRE, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->muted},
                 tr(draw_entries(canvas, &left, own_keys(ui), pitch)));
    /* Where there is typing, the letters go into it. */
    if (ui->mode != draw_editor && ui->mode != draw_exam)
        draw_entries(canvas, &box, LETTERS, pitch);
    draw_entries(canvas, &box, WITHOUT_LETTERS, pitch);
}

void open_help(Ui *ui, int64_t unused) {
    (void)unused;
    open_dialog(ui, help_dialog);
}
