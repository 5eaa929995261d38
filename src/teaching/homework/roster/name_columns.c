/* Finds the columns that hold the names, from --name-column, the headings or the cells. Asks the
   user if the columns are still uncertain. */
#include "name_columns.h"

#include "offers.h"

#include <string.h>

typedef struct {
    int column;
    Heading heading;
    bool has_twin; /* another column's heading has the same rank */
} HeadedColumn;

static const HeadedColumn NO_HEADED_COLUMN = {.column = NO_COLUMN};

static size_t count_name_like(const RosterTable *table, int except) {
    size_t count = 0;
    for (int column = 0; column < table->width; column++)
        if (column != except && could_hold_names(table, column))
            count++;
    return count;
}

static HeadedColumn surest_column(const RosterTable *table, HeadingKind kind) {
    HeadedColumn best = NO_HEADED_COLUMN;
    for (int column = 0; column < table->width; column++) {
        const Heading heading = heading_of(roster_heading(table, column));
        if (heading.kind != kind)
            continue;
        if (best.column == NO_COLUMN || heading.rank < best.heading.rank)
            best = (HeadedColumn){column, heading, false};
        else if (heading.rank == best.heading.rank)
            best.has_twin = true;
    }
    return best;
}

/* Whether, in every row, the cell in `column` contains the cell in `other`, as a whole name
   contains a family name. */
static bool includes_column(const RosterTable *table, int column, int other) {
    for (size_t i = first_student_row(table->headings); i < table->rows->count; i++)
        if (!strstr(roster_cell(table, i, column), roster_cell(table, i, other)))
            return false;
    return true;
}

/* Each may be NO_HEADED_COLUMN. */
typedef struct {
    HeadedColumn whole, given, family;
} NameHeadings;

static bool has_both_parts(const NameHeadings *found) {
    return found->given.column != NO_COLUMN && found->family.column != NO_COLUMN;
}

/* The column of the given or the family name, if there is just one of them; or NO_COLUMN. */
static int lone_part(const NameHeadings *found) {
    if (has_both_parts(found))
        return NO_COLUMN;
    return found->given.column != NO_COLUMN ? found->given.column : found->family.column;
}

static NameHeadings find_name_headings(const RosterTable *table) {
    NameHeadings found = {.whole = surest_column(table, WHOLE_NAME),
                          .given = surest_column(table, GIVEN_NAME),
                          .family = surest_column(table, FAMILY_NAME)};
    const int part = lone_part(&found);
    /* Beside "Vorname", "Name" is the family name, unless its cells have the given name too. */
    if (part != NO_COLUMN && found.whole.heading.may_be_part &&
        !includes_column(table, found.whole.column, part)) {
        if (found.given.column == NO_COLUMN)
            found.given = found.whole;
        else
            found.family = found.whole;
        found.whole = NO_HEADED_COLUMN;
    }
    if (has_both_parts(&found) && found.whole.column != NO_COLUMN &&
        !could_hold_names(table, found.whole.column))
        found.whole = NO_HEADED_COLUMN;
    return found;
}

static bool headings_are_certain(const RosterTable *table, const NameHeadings *found) {
    const HeadedColumn *whole = &found->whole;
    if (whole->column == NO_COLUMN && has_both_parts(found))
        return !found->given.has_twin && !found->family.has_twin;
    if (whole->column == NO_COLUMN)
        return count_name_like(table, lone_part(found)) == 0;
    if (whole->has_twin)
        return false;
    const bool may_lack_a_part = whole->heading.may_be_part && !has_both_parts(found) &&
                                 !holds_whole_names(table, whole->column);
    return !may_lack_a_part || count_name_like(table, whole->column) == 0;
}

/* Chooses the columns by their headings. False if the headings leave the choice in doubt. */
static bool follow_headings(const RosterTable *table, NameColumns *columns) {
    const NameHeadings found = find_name_headings(table);
    *columns = (NameColumns){.headings = table->headings,
                             .whole = found.whole.column,
                             .parts = {found.given.column, found.family.column},
                             .part_count = 2,
                             .is_given_then_family = true};
    return headings_are_certain(table, &found);
}

/* For a table with no known headings: the choice is certain only if just one column looks like
   names. */
static bool find_only_column(const RosterTable *table, NameColumns *columns) {
    *columns = (NameColumns){.headings = table->headings, .whole = 0};
    if (table->width == 1)
        return true;
    while (columns->whole < table->width && !could_hold_names(table, columns->whole))
        columns->whole++;
    return count_name_like(table, NO_COLUMN) == 1 && judge_first_row(table) != MAY_BE_EITHER;
}

/* Adds the column whose heading is `wanted`, and takes that row as the headings. False if none of
   the top rows has such a cell. */
static bool take_column_by_heading(const RosterTable *table, const char *wanted,
                                   NameColumns *columns) {
    for (size_t row = 0; row < LESSER(table->rows->count, MOST_TITLE_ROWS); row++) {
        for (int column = 0; column < table->width; column++) {
            if (!same_ignoring_case(roster_cell(table, row, column), wanted))
                continue;
            columns->headings = (int)row;
            columns->parts[columns->part_count++] = column;
            return true;
        }
    }
    return false;
}

static bool take_column(const RosterTable *table, const char *wanted, NameColumns *columns,
                        Error *error) {
    uint64_t number = 0;
    if (columns->part_count == MOST_NAME_PARTS)
        return FAIL(error, "{--name-column} takes at most %d columns", MOST_NAME_PARTS);
    if (parse_count(wanted, &number) && number >= 1 && number <= (uint64_t)table->width) {
        columns->parts[columns->part_count++] = (int)number - 1;
        return true;
    }
    if (*wanted && take_column_by_heading(table, wanted, columns))
        return true;
    return FAIL(error, "{--name-column}: “%s” is neither a heading nor a number from 1 to %d",
                excerpt(wanted, strlen(wanted)).text, table->width);
}

static bool take_columns(const RosterTable *table, const char *list, NameColumns *columns,
                         Error *error) {
    *columns = (NameColumns){.headings = table->headings, .whole = NO_COLUMN};
    /* A heading may itself hold a comma. */
    if (strchr(list, ',') && take_column_by_heading(table, list, columns))
        return true;
    const char *at = list + strspn(list, ", ");
    while (*at) {
        const size_t length = strcspn(at, ",");
        if (!take_column(table, phrase("%.*s", (int)length, at).text, columns, error))
            return false;
        at += length;
        at += strspn(at, ", ");
    }
    return true;
}

bool find_name_columns(const CsvRows *rows, RosterRequest request, NameColumns *columns,
                       Error *error) {
    RosterTable table = {.rows = rows, .headings = find_headings(rows)};
    for (size_t i = 0; i < rows->count; i++)
        table.width = GREATER(table.width, (int)rows->items[i].cells.count);
    const bool knows_headings = table.headings != NO_HEADINGS;
    if (!knows_headings && table.width > 1 && judge_first_row(&table) == IS_HEADINGS)
        table.headings = 0;
    if (*request.columns)
        return take_columns(&table, request.columns, columns, error);
    bool is_certain;
    if (knows_headings)
        is_certain = follow_headings(&table, columns);
    else
        is_certain = find_only_column(&table, columns);
    if (is_certain && !request.always_asks)
        return true;
    error_set(error, FAULT_NEEDS_OPTION, "%s",
              is_certain ? tr("Each button shows how the first student's name would read.")
                         : tr("the headings do not say for certain where the names are"));
    offer_name_columns(&table, error);
    return false;
}
