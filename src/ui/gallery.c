/* The built-in examples, a page for each game. */
#include "plyscope/app/examples.h"
#include "screens.h"

static void open_example(Ui *ui, int64_t index) {
    Error error;
    leave_mode(ui, 0);
    if (!app_open_example(ui->app, &EXAMPLES[index], &error))
        app_report(ui->app, &error);
}

static void choose_example(Ui *ui, int64_t index) {
    after_saving(ui, open_example, index);
}

static void turn_to_game(Ui *ui, int64_t index) {
    ui->gallery_page = ALL_RULES[index];
}

static void place_example(Ui *ui, Box card, size_t index) {
    Canvas *canvas = &ui->canvas;
    place_control(
        ui, card,
        (Control){
            .id = "example", .argument = (int64_t)index, .label = "", .action = choose_example});
    card = box_inset(card, 12, 6);
    draw_text_in(canvas, cut_top(&card, 26), ALIGN_LEFT,
                 (Type){FONT_BOLD, TYPE_BODY, canvas->theme->accent}, tr(EXAMPLES[index].title));
    draw_paragraph(canvas, card, (Type){FONT_TEXT, TYPE_NOTE, canvas->theme->ink},
                   tr(EXAMPLES[index].lesson));
}

static void gallery_dialog(Ui *ui) {
    enum { COLUMNS = 2, ROWS = 4 };
    Box box = begin_dialog(ui, tr("Examples"), 800, 430);
    const char *titles[12] = {0};
    int page = 0;
    for (int i = 0; ALL_RULES[i]; i++) {
        titles[i] = look_of(ALL_RULES[i])->title;
        page = ALL_RULES[i] == ui->gallery_page ? i : page;
    }
    place_choice(ui, next_row(&box), (Control){.id = "page", .action = turn_to_game}, titles, page);
    int place = 0;
    begin_tab_order(ui);
    for (size_t i = 0; i < EXAMPLE_COUNT; i++) {
        if (!same_text(EXAMPLES[i].game, ui->gallery_page->name))
            continue;
        const int row = place / COLUMNS;
        place_example(ui,
                      box_inset((Box){box.x + place % COLUMNS * box.w / COLUMNS,
                                      box.y + row * box.h / ROWS, box.w / COLUMNS, box.h / ROWS},
                                4, 4),
                      i);
        place++;
    }
}

void open_gallery(Ui *ui, int64_t unused) {
    (void)unused;
    ui->gallery_page = ui->app->study->game->rules;
    open_dialog(ui, gallery_dialog);
}
