/* The help dialog: the keys of the mode that is shown, and what the marks in the tree mean. */
#include "plyscope/app/shell/screen.h"

enum {
    DIALOG_WIDTH = 960,
    DIALOG_HEIGHT = 560,
    FEWEST_ROWS = 16,
    SMALL_HEADING_HEIGHT = 32,
    COLUMN_GAP = 14,
    MEANING_MARGIN = 5,
    NOTE_HEIGHT = 30,
    ONE_BUTTON_WIDTH = 200,
    TWO_BUTTONS_WIDTH = 310
};
/* Of a column's width. */
#define KEYS_SHARE 0.39

enum {
    LEGEND_HEIGHT = 72,
    SAMPLE_HEIGHT = 44,
    PILL_WIDTH = 70,
    PILL_HEIGHT = 26,
    NODE_SIDE = 36,
    NODE_CORNER = 7,
    NAME_MARGIN = 3,
    /* On a small screen. */
    MARKS_ACROSS = 5,
    NARROW_MARKS_ACROSS = 3,
    NARROW_WIDTH = 480
};

/* These match how the tree draws its nodes. */
enum { IN_PROGRESS_STROKE = 4, PRUNED_DASH = 5, GUESS_DASH = 4 };
#define UNREACHED_STROKE 1.6
#define MARKED_STROKE 1.8

extern const Screen HELP_SCREEN;

/* `pitch` is the line's height on a large screen. On a small screen the text wraps instead. */
static void draw_line_of_help(Page *page, Box *column, const HelpLine *line, double pitch) {
    Canvas *canvas = &page->canvas;
    const Type bold = {FONT_BOLD, TYPE_NOTE, canvas->theme->accent};
    const Type plain = {FONT_TEXT, TYPE_NOTE, canvas->theme->ink};
    const double left = column->w * KEYS_SHARE;
    const Phrase keys = key_caps(&page->keyboard, line->keys.text);
    const char *meaning = tr(line->meaning);
    if (canvas->is_compact) {
        const double right = column->w - left - 2 * MEANING_MARGIN;
        Box row =
            cut_top(column, GAP_TIGHT + fmax(paragraph_height(canvas, left, bold, keys.text),
                                             paragraph_height(canvas, right, plain, meaning)));
        draw_paragraph(canvas, cut_left(&row, left), bold, keys.text);
        draw_paragraph(canvas, box_inset(row, MEANING_MARGIN, 0), plain, meaning);
        return;
    }
    Box row = cut_top(column, pitch);
    draw_text_in(canvas, cut_left(&row, left), ALIGN_LEFT, bold, keys.text);
    draw_text_in(canvas, box_inset(row, MEANING_MARGIN, 0), ALIGN_LEFT, plain, meaning);
    canvas_say(canvas, sentence("%s: %s", keys.text, meaning).text);
}

/* Draws and releases `lines`. A line is left out if none of its keys can be pressed. */
static void draw_column(Page *page, Box *column, const char *heading, HelpLines lines,
                        double pitch) {
    draw_heading(&page->canvas, cut_top(column, pitch), heading);
    for (size_t i = 0; i < lines.count; i++)
        if (key_to_show(page, lines.items[i].keys.text).text[0])
            draw_line_of_help(page, column, &lines.items[i], pitch);
    RELEASE(lines);
}

/* Draws the legend of the tree's marks, in several rows on a small screen. */
static void draw_legend(Canvas *canvas, Box *box) {
    const Theme *theme = canvas->theme;
    const struct {
        Paint paint;
        Color ink;
        const char *sample, *meaning;
    } marks[] = {
        {{theme->page, theme->unreached, UNREACHED_STROKE, 0}, 0, NULL, tr("not reached")},
        {{theme->surface, theme->accent, IN_PROGRESS_STROKE, 0}, 0, NULL, tr("in progress")},
        {{theme->surface, theme->edge, STROKE_NORMAL, 0}, 0, NULL, tr("finished")},
        {{theme_tint(theme, theme->cut), theme->cut, MARKED_STROKE, PRUNED_DASH},
         0,
         NULL,
         tr("pruned")},
        {{theme->surface, theme->accent, STROKE_NORMAL, 0},
         theme->accent,
         "v = 1",
         tr("best so far")},
        {{theme->ink, theme->ink, MARKED_STROKE, 0}, theme->on_strong, "1", tr("exact value")},
        {{theme->surface, theme->ink, MARKED_STROKE, 0}, theme->ink, "≥ 1", tr("only a bound")},
        {{theme->surface, theme->muted, MARKED_STROKE, GUESS_DASH},
         theme->ink,
         "≈ 1",
         tr("a guess")},
        {{0, 0, 0, 0}, theme->muted, "↓46", tr("nodes below")},
    };
    size_t across = COUNT_OF(marks);
    if (canvas->is_compact)
        across = box->w < NARROW_WIDTH ? NARROW_MARKS_ACROSS : MARKS_ACROSS;
    Box row = {0};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (i % across == 0)
            row = cut_top(box, LEGEND_HEIGHT);
        Box cell = cut_left(&row, box->w / (double)across);
        const Point centre = box_centre(cut_top(&cell, SAMPLE_HEIGHT));
        if (marks[i].sample)
            draw_pill(canvas, box_around(centre, PILL_WIDTH, PILL_HEIGHT), marks[i].paint,
                      (Type){FONT_BOLD, TYPE_NOTE, marks[i].ink}, marks[i].sample);
        else
            draw_box(canvas, box_around(centre, NODE_SIDE, NODE_SIDE), NODE_CORNER, marks[i].paint);
        draw_text_in(canvas, box_inset(cell, NAME_MARGIN, 0), ALIGN_CENTRE,
                     (Type){FONT_TEXT, TYPE_NOTE, theme->ink}, marks[i].meaning);
    }
}

static void save_licences(Ui *ui, int64_t unused) {
    close_dialog(ui, unused);
    ui->host->save_licences(ui->host->context);
}

static bool has_licences(const Ui *ui) {
    return ui->host->save_licences != NULL;
}

static void toggle_letter_keys(Ui *ui, int64_t unused) {
    (void)unused;
    Preferences *preferences = &ui->workspace.preferences;
    preferences->has_no_letter_keys = !preferences->has_no_letter_keys;
}

static void adjust_letter_keys(const Ui *ui, Control *control) {
    if (ui->workspace.preferences.has_no_letter_keys)
        control->label = tr("Turn letter keys on");
}

static const ScreenCommand COMMANDS[] = {
    {"help", 0, "F1 ?", "?", MESSAGE("Help"), MESSAGE("Help"), .opens = &HELP_SCREEN,
     .help = HELP_LESSON, .scope = SCOPE_TOOLBAR},
    {"done", 0, "F1 ? Return", .action = close_dialog},
    {"letter-keys", .label = MESSAGE("Turn letter keys off"),
     MESSAGE("Keys of one letter, digit or sign, which speech input can set off by mistake"),
     .action = toggle_letter_keys, .adjust = adjust_letter_keys},
    {"licences", .label = MESSAGE("Licences"), .action = save_licences, .available = has_licences},
    END_OF_COMMANDS,
};

static void draw_small(const Ui *ui, Box box) {
    Page *page = ui->page;
    draw_legend(&page->canvas, &box);
    draw_column(page, &box, tr("ON THIS SCREEN"), mode_help(ui), SMALL_HEADING_HEIGHT);
    place_note(page, &box, tr(ui->mode->help(ui).note));
    draw_column(page, &box, tr("ALSO"), common_help(ui), SMALL_HEADING_HEIGHT);
    FLOW(page, &box, button_for(ui, COMMANDS, "letter-keys"), button_for(ui, COMMANDS, "licences"));
}

static void draw_large(const Ui *ui, Box box) {
    Page *page = ui->page;
    Canvas *canvas = &page->canvas;
    Box note = cut_bottom(&box, NOTE_HEIGHT);
    Box legend = cut_bottom(&box, LEGEND_HEIGHT);
    draw_legend(canvas, &legend);
    const HelpLines own = mode_help(ui);
    const double pitch = (box.h - GAP_SMALL) / (double)GREATER(own.count + 1, FEWEST_ROWS);
    Box left = cut_left(&box, box.w / 2);
    draw_column(page, &left, tr("ON THIS SCREEN"), own, pitch);
    ROW(page, cut_right(&note, has_licences(ui) ? TWO_BUTTONS_WIDTH : ONE_BUTTON_WIDTH), SPRING,
        button_for(ui, COMMANDS, "letter-keys"), button_for(ui, COMMANDS, "licences"));
    canvas_say(canvas, tr(ui->mode->help(ui).note));
    draw_text_in(canvas, note, ALIGN_LEFT, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->muted},
                 tr(ui->mode->help(ui).note));
    cut_left(&box, COLUMN_GAP);
    draw_column(page, &box, tr("ALSO"), common_help(ui), pitch);
}

static void draw(const Ui *ui) {
    const Box box = begin_dialog(ui, tr("Keys and marks"), DIALOG_WIDTH, DIALOG_HEIGHT);
    if (is_compact(ui))
        draw_small(ui, box);
    else
        draw_large(ui, box);
}

const Screen HELP_SCREEN = {.commands = COMMANDS, .at_right = true, .draw = draw};
