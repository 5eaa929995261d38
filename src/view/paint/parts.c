/* Shares out the room under the story, or beside a lecture's tree, among the table of children, the
   details, the pseudocode and the counts. */
#include "painters.h"
#include "plyscope/view/child_table.h"

enum { SOURCE_HEIGHT = 400, CODE_HEIGHT = 152, DETAILS_OVERHANG = 8, FEWEST_ROWS = 3 };
/* A table that has the column to itself grows with it, from this width, for the back row. */
enum { USUAL_TABLE_WIDTH = 270 };

static bool has_table(const Moment *moment, unsigned parts) {
    /* Beside the counts, a student's source needs the room. A pin asks for the table all the same.
     */
    if (has_program_source(moment) && parts == PANEL_PARTS && !moment->view_options.pin)
        return false;
    return moment->presenter->has_child_table && (parts & PART_TABLE || moment->view_options.pin);
}

/* A family with no table has its details in the table's place. */
static bool has_details(const Moment *moment, unsigned parts) {
    return parts & PART_LINE || (parts & PART_TABLE && !moment->presenter->has_child_table);
}

/* At a leaf that a heuristic scores, its terms take the table's place. */
static bool has_terms_for_table(const Moment *moment, unsigned parts) {
    return at_heuristic_leaf(moment) && !has_details(moment, parts) && !moment->view_options.pin;
}

static double table_height(const Canvas *canvas, const Moment *moment, unsigned parts) {
    if (has_terms_for_table(moment, parts))
        return terms_height(canvas, moment);
    return child_table_height(canvas, table_rows_wanted(moment));
}

static double height_under_table(const Moment *moment, unsigned parts) {
    double height = 0;
    if (has_details(moment, parts))
        height += moment->presenter->details_height + SECTION_GAP;
    if (parts & PART_CODE)
        height += has_program_source(moment) ? SOURCE_HEIGHT : CODE_HEIGHT;
    if (parts & PART_COUNTS)
        height += panel_counts_height(moment) + SECTION_GAP;
    return height;
}

double parts_height(const Canvas *canvas, const Moment *moment, unsigned parts, bool is_least) {
    if (is_least && has_table(moment, parts))
        return child_table_height(canvas, FEWEST_ROWS) + SECTION_GAP;
    if (is_least)
        return has_details(moment, parts) ? moment->presenter->details_height + SECTION_GAP : 0;
    const double table = has_table(moment, parts) ? table_height(canvas, moment, parts) : 0;
    return table + SECTION_GAP + height_under_table(moment, parts);
}

/* The room is that of the game's longest table where it can be, so that the code stands still. */
static double room_for_table(const Canvas *canvas, const Moment *moment, Box box, unsigned parts) {
    const size_t most_rows = LESSER(moment->game->most_moves + 1, MOST_CHILD_ROWS);
    const double wanted =
        fmax(child_table_height(canvas, most_rows), table_height(canvas, moment, parts));
    const double spare = box.h - height_under_table(moment, parts) - SECTION_GAP / 2.0;
    return fmin(CLAMPED(spare, fmin(wanted, child_table_height(canvas, FEWEST_ROWS)), wanted),
                box.h);
}

static TablePlace paint_table_or_terms(Canvas *canvas, const Moment *moment, TablePlace place,
                                       unsigned parts) {
    const Box top = {place.box.x, place.box.y, place.box.w,
                     fmin(place.box.h, table_height(canvas, moment, parts))};
    if (has_terms_for_table(moment, parts) && paint_terms(canvas, moment, top))
        return (TablePlace){top, 1, .has_terms = true};
    if (!table_rows_wanted(moment) || !table_rows_in(canvas, place))
        return (TablePlace){0};
    paint_child_table(canvas, moment, place);
    return place;
}

static void paint_counts_at_foot(Canvas *canvas, const Moment *moment, Box *box) {
    const Box row = cut_bottom(box, panel_counts_height(moment));
    const Box gap = cut_bottom(box, SECTION_GAP);
    draw_rule_across(canvas, gap, box_centre(gap).y, canvas->theme->border);
    paint_panel_counts(canvas, moment, row);
}

TablePlace paint_parts(Canvas *canvas, const Moment *moment, Box box, unsigned parts) {
    const double details_height = moment->presenter->details_height;
    TablePlace table = {0};
    if (has_table(moment, parts) && !(parts & PARTS_UNDER_TABLE))
        return paint_table_or_terms(
            canvas, moment, (TablePlace){box, .scale = fmax(1, box.w / USUAL_TABLE_WIDTH)}, parts);
    const double table_room = room_for_table(canvas, moment, box, parts);
    /* The counts come first: the table and the code can make do with fewer lines. */
    if (parts & PART_COUNTS)
        paint_counts_at_foot(canvas, moment, &box);
    if (has_table(moment, parts)) {
        const Box room = cut_top(&box, fmin(table_room, box.h));
        table = paint_table_or_terms(canvas, moment, (TablePlace){room, .scale = 1}, parts);
        cut_top(&box, SECTION_GAP / 2.0);
    }
    if (has_details(moment, parts) && box.h + DETAILS_OVERHANG >= details_height) {
        moment->presenter->paint_details(canvas, moment, cut_top(&box, details_height));
        cut_top(&box, SECTION_GAP);
    }
    if (parts & PART_CODE)
        paint_pseudocode(canvas, moment, box, moment_tone(canvas->theme, moment));
    return table;
}

TablePlace paint_parts_in_turn(Canvas *canvas, const Moment *moment, Box column) {
    const Presenter *presenter = moment->presenter;
    const unsigned parts = parts_shown(&moment->view_options, false);
    TablePlace table = {0};
    column = box_inset(column, GAP, 0);
    if (has_table(moment, parts)) {
        const Box room = cut_top(&column, table_height(canvas, moment, parts));
        table = paint_table_or_terms(canvas, moment, (TablePlace){room, .scale = 1}, parts);
    }
    if (has_details(moment, parts))
        presenter->paint_details(canvas, moment, cut_top(&column, presenter->details_height));
    cut_top(&column, SECTION_GAP);
    if (parts & PART_COUNTS)
        paint_panel_counts(canvas, moment, cut_top(&column, panel_counts_height(moment)));
    cut_top(&column, SECTION_GAP);
    if (parts & PART_CODE)
        paint_pseudocode(canvas, moment, column, moment_tone(canvas->theme, moment));
    return table;
}
