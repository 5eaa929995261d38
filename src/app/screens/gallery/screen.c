/* The built-in examples, a page for each game. */
#include "gallery.h"

#include "plyscope/app/shell/documents.h"
#include "plyscope/app/shell/lessons.h"

enum { COLUMNS = 2, ROWS = 4, PAGE = COLUMNS * ROWS };
enum {
    DIALOG_WIDTH = 920,
    DIALOG_HEIGHT = 430,
    TITLE_HEIGHT = 26,
    CARD_HEIGHT_BESIDE_CAPTION = 47
};

typedef struct {
    int page;
    size_t first;
    Lesson *examples; /* of the page's game */
} Gallery;

extern const Screen GALLERY_SCREEN;
#define OWN(ui) STATE_OF(ui, Gallery, GALLERY_SCREEN)

static void open_example(Ui *ui, int64_t index) {
    leave_mode(ui, 0);
    submit_change(ui, change_example(OWN(ui)->examples, (size_t)index), (Deferred){enter_staged, 0},
                  tell_failure);
}

static void choose_example(Ui *ui, int64_t index) {
    after_saving(ui, open_example, index);
}

typedef struct {
    const Look *look; /* NULL past the last */
    bool is_second;
} GalleryPage;

/* Every game's first page, and then the second pages. */
static GalleryPage page_at(int wanted) {
    int page = 0;
    for (size_t i = 0; ALL_RULES[i]; i++, page++)
        if (page == wanted)
            return (GalleryPage){look_of(ALL_RULES[i]), false};
    for (size_t i = 0; ALL_RULES[i]; i++) {
        if (!look_of(ALL_RULES[i])->second_page)
            continue;
        if (page == wanted)
            return (GalleryPage){look_of(ALL_RULES[i]), true};
        page++;
    }
    return (GalleryPage){0};
}

static void turn_page(Ui *ui, int64_t number) {
    const GalleryPage page = page_at((int)number);
    if (!page.look)
        return;
    const size_t first = page.is_second ? PAGE : 0;
    lesson_free(OWN(ui)->examples);
    *OWN(ui) = (Gallery){(int)number, first, lesson_built_in(page.look->examples, (Overrides){0})};
}

static void place_example(const Ui *ui, Box card, size_t index) {
    Canvas *canvas = &ui->page->canvas;
    const LessonScene *example = &OWN(ui)->examples->scenes.items[index];
    const Sentence name = sentence("%s: %s", example->title, example->caption);
    place_control(ui->page, card,
                  (Control){.id = "example",
                            .argument = (int64_t)index,
                            .label = "",
                            .name = name.text,
                            .action = choose_example});
    card = box_inset(card, GAP_WIDE, GAP_SMALL);
    draw_text_in(canvas, cut_top(&card, TITLE_HEIGHT), ALIGN_LEFT,
                 (Type){FONT_BOLD, TYPE_BODY, canvas->theme->accent}, example->title);
    draw_paragraph(canvas, card, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->ink},
                   example->caption);
}

/* The box for an example's card. On a small screen the cards form one column, each as high as its
   text. */
static Box card_of(const Ui *ui, Box *box, size_t index) {
    const int place = (int)(index % PAGE);
    const int row = place / COLUMNS;
    const char *caption = OWN(ui)->examples->scenes.items[index].caption;
    if (!is_compact(ui))
        return box_inset((Box){box->x + place % COLUMNS * box->w / COLUMNS,
                               box->y + row * box->h / ROWS, box->w / COLUMNS, box->h / ROWS},
                         GAP_TIGHT, GAP_TIGHT);
    const double words = paragraph_height(&ui->page->canvas, box->w - 2 * GAP_WIDE,
                                          (Type){FONT_TEXT, TYPE_NOTE, 0}, caption);
    return box_inset(cut_top(box, CARD_HEIGHT_BESIDE_CAPTION + words), 0, GAP_TIGHT);
}

static void draw(const Ui *ui) {
    const Gallery *gallery = OWN(ui);
    Box box = begin_dialog(ui, tr("Examples"), DIALOG_WIDTH, DIALOG_HEIGHT);
    ARRAY(const char *) titles = {0};
    for (int i = 0; page_at(i).look; i++) {
        const GalleryPage page = page_at(i);
        PUSH(titles, page.is_second ? page.look->second_page : page.look->title);
    }
    PUSH(titles, NULL);
    flow_choice(ui->page, &box, (Control){.id = "page", .action = turn_page}, titles.items,
                gallery->page);
    RELEASE(titles);
    begin_tab_order(ui->page);
    for (size_t i = gallery->first;
         i < LESSER(gallery->first + PAGE, gallery->examples->scenes.count); i++)
        place_example(ui, card_of(ui, &box, i), i);
}

void open_gallery(Ui *ui, int64_t unused) {
    (void)unused;
    const int place = name_index(GAME_NAMES, ui->workspace.study->game->rules->name);
    turn_page(ui, place >= 0 && ALL_RULES[place] ? place : 0);
    open_dialog(ui, &GALLERY_SCREEN);
}

static void release(Ui *ui) {
    lesson_free(OWN(ui)->examples);
}

const Screen GALLERY_SCREEN = {sizeof(Gallery), .draw = draw, .release = release};
