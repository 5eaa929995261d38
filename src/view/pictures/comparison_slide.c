/* A comparison as a picture: its counts, two of its searches on the tree, or each one's map. */
#include "plyscope/view/pictures/comparison_slide.h"

#include "plyscope/engine/census/census.h"
#include "plyscope/study/reorder.h"
#include "plyscope/view/comparison_view.h"
#include "plyscope/view/frame_view.h"
#include "plyscope/view/map.h"

#include <string.h>

enum { MAP_GAP = 14, COMPACT_MAP_HEIGHT = 230, LEGEND_HEIGHT = 34, MOST_MAPS_IN_ONE_ROW = 3 };
enum { LEAST_MAP_WIDTH = 220, LEAST_MAP_HEIGHT = 120 };
enum { DELAY_MILLISECONDS = 1000 };
/* The counts and the maps have room for larger type; a pair of trees has not. */
#define ROOMY_TEXT_SIZE 1.15

void comparison_unpair(ComparisonSlide *slide) {
    for (size_t i = 0; i < COUNT_OF(slide->pair); i++) {
        study_free(slide->pair[i]);
        slide->pair[i] = NULL;
    }
    for (size_t i = 0; i < MOST_CONTENDERS; i++) {
        study_free(slide->maps[i]);
        slide->maps[i] = NULL;
    }
    slide->has_maps = false;
}

/* Whether its count of nodes is of different nodes, and of all that it needs. */
static bool visits_each_node_once(const Contender *contender) {
    const Method *method = &contender->method;
    return contender->finished && !method->algorithm->revisits && !method->deepen;
}

/* One census serves all the rows, as their trees differ only in depth, and the last is deepest. */
bool comparison_count_trees(ComparisonSlide *slide, Progress progress, Error *error) {
    Contender *contenders = slide->comparison.contenders;
    size_t count = slide->comparison.count;
    while (count > 0 && !visits_each_node_once(&contenders[count - 1]))
        count--;
    if (count == 0)
        return true;
    const Options options = contender_options(slide->options, &contenders[count - 1]);
    Study *study = study_prepare(&options, COUNT_ONLY, error);
    const bool good = study && census_take(study->game, study->trace, progress, error);
    for (Contender *row = contenders; good && row < contenders + count; row++) {
        const TreeSize size =
            size_to_depth(study->trace, row->depth ? row->depth : study->game->depth);
        if (size.certainty == SIZE_COUNTED && visits_each_node_once(row))
            row->tree_nodes = size.nodes;
    }
    study_free(study);
    return good;
}

bool comparison_map(ComparisonSlide *slide, Progress progress, Error *error) {
    const Comparison *comparison = &slide->comparison;
    for (size_t i = 0; i < comparison->count; i++) {
        const Contender *contender = &comparison->contenders[i];
        if (!contender->finished)
            continue;
        const Options options = contender_options(slide->options, contender);
        Study *study = study_run(&options, KEEP_FRAMES, progress, error);
        slide->maps[i] = study;
        if (!study || !census_take(study->game, study->trace, progress, error)) {
            comparison_unpair(slide);
            return false;
        }
        slide->has_maps = true;
    }
    if (!slide->has_maps)
        return FAIL(error, "no search finished, so there is no map; raise {--max-frames}");
    return true;
}

static bool any_map_has_table_hits(const ComparisonSlide *slide) {
    for (size_t i = 0; i < slide->comparison.count; i++)
        if (slide->maps[i] && slide->maps[i]->trace->counts.hits)
            return true;
    return false;
}

typedef struct {
    Box legend, first_cell;
    size_t columns;
} MapGrid;

static size_t columns_for(size_t count, size_t rows) {
    return (count + rows - 1) / rows;
}

/* Maps that would be too narrow for their counts take more rows, as far as the height allows. */
static size_t rows_of_maps(Box box, size_t count) {
    size_t rows = (size_t)ceil(sqrt((double)count / MOST_MAPS_IN_ONE_ROW));
    while (box.w / (double)columns_for(count, rows) < LEAST_MAP_WIDTH &&
           box.h / (double)(rows + 1) >= LEAST_MAP_HEIGHT)
        rows++;
    return rows;
}

/* On a small screen the maps are one under the other, and scroll. */
static MapGrid map_grid(const Canvas *canvas, Box box, size_t count) {
    MapGrid grid = {.columns = 1};
    if (canvas->is_compact) {
        box = box_inset(box, 0, GAP_TIGHT);
        grid.legend = cut_top(&box, LEGEND_HEIGHT);
        grid.first_cell = (Box){box.x, box.y, box.w, COMPACT_MAP_HEIGHT};
        return grid;
    }
    box = box_inset(box, MAP_GAP, GAP_TIGHT);
    grid.legend = cut_bottom(&box, LEGEND_HEIGHT);
    const size_t rows = rows_of_maps(box, count);
    grid.columns = columns_for(count, rows);
    grid.first_cell = (Box){box.x, box.y, box.w / (double)grid.columns, box.h / (double)rows};
    return grid;
}

static Box grid_cell(const MapGrid *grid, size_t index) {
    const size_t row = index / grid->columns;
    const size_t column = index % grid->columns;
    Box cell = grid->first_cell;
    cell.x += cell.w * (double)column;
    cell.y += cell.h * (double)row;
    return box_inset(cell, MAP_GAP / 2.0, GAP_TIGHT);
}

static void paint_final_map(Canvas *canvas, Box box, const Study *study, const char *title) {
    Moment moment = moment_at(study->game, study->trace, trace_last(study->trace));
    Map map = {0};
    map_lay_out(&map, canvas, &moment, box, MAP_SMALL, WHOLE_MAP);
    paint_map(canvas, &moment, &map, title, NULL);
    map_release(&map);
    moment_release(&moment);
}

static void paint_maps(Canvas *canvas, Box box, const ComparisonSlide *slide, Box *rows) {
    const MapGrid grid = map_grid(canvas, box, slide->comparison.count);
    paint_map_legend(canvas, box_inset(grid.legend, MAP_GAP / 2.0, 0),
                     any_map_has_table_hits(slide));
    for (size_t i = 0; i < slide->comparison.count; i++) {
        const Box cell = grid_cell(&grid, i);
        const Phrase title = contender_title(&slide->comparison, i);
        if (slide->maps[i])
            paint_final_map(canvas, cell, slide->maps[i], title.text);
        else
            paint_missing_map(canvas, cell, title.text, tr("Stopped before the end."));
        if (rows)
            rows[i] = cell;
    }
}

bool comparison_pair(ComparisonSlide *slide, size_t upper, size_t lower, Progress progress,
                     Error *error) {
    if (!scene_is_small(slide->game))
        return FAIL(error, "two searches can be shown together only on a tree of under 200 nodes");
    comparison_unpair(slide);
    slide->paired[0] = upper;
    slide->paired[1] = lower;
    for (size_t i = 0; i < COUNT_OF(slide->pair); i++) {
        const Options options =
            contender_options(slide->options, &slide->comparison.contenders[slide->paired[i]]);
        slide->pair[i] = study_run(&options, KEEP_FRAMES, progress, error);
        if (!slide->pair[i]) {
            comparison_unpair(slide);
            return false;
        }
    }
    return true;
}

bool comparison_pair_named(ComparisonSlide *slide, const char *names, Progress progress,
                           Error *error) {
    const char *known[MOST_CONTENDERS + 1] = {0};
    const char *comma = strchr(names, ',');
    int upper = 0;
    int lower = 0;
    for (size_t i = 0; i < slide->comparison.count; i++)
        known[i] = slide->comparison.contenders[i].name.text;
    if (!comma)
        return FAIL(error, "{--pair} needs two names with a comma between, from %s",
                    name_list(known).text);
    const Phrase first = phrase("%.*s", (int)(comma - names), names);
    return read_choice("pair", first.text, known, &upper, error) &&
           read_choice("pair", comma + 1, known, &lower, error) &&
           comparison_pair(slide, (size_t)upper, (size_t)lower, progress, error);
}

bool comparison_make(ComparisonSlide *slide, const Study *study, const ComparisonChoice *choice,
                     Progress progress, Error *error) {
    *slide = (ComparisonSlide){.options = &study->options, .game = study->game};
    if (!compare_searches(&study->options, choice->by, progress, &slide->comparison, error) ||
        !comparison_count_trees(slide, progress, error))
        return false;
    if (choice->pair.text[0])
        return comparison_pair_named(slide, choice->pair.text, progress, error);
    return !choice->has_maps || comparison_map(slide, progress, error);
}

ComparisonChoice comparison_choice(const ComparisonSlide *slide) {
    const Contender *contenders = slide->comparison.contenders;
    ComparisonChoice choice = {.by = slide->comparison.by, .has_maps = slide->has_maps};
    if (slide->pair[0])
        choice.pair = phrase("%s,%s", contenders[slide->paired[0]].name.text,
                             contenders[slide->paired[1]].name.text);
    return choice;
}

bool comparison_reorder(ComparisonSlide *slide, const Study *study, Error *error) {
    *slide = (ComparisonSlide){.game = study->game, .is_reordering = true};
    if (!can_reorder(study, error))
        return false;
    if (!scene_is_small(study->game))
        return FAIL(error, "two searches can be shown together only on a tree of under 200 nodes");
    slide->pair[1] = study_reordered(study, error);
    if (slide->pair[1])
        slide->pair[0] = study_in_given_order(study, error);
    if (!slide->pair[0])
        comparison_unpair(slide);
    return slide->pair[0] != NULL;
}

Phrase order_caption(const char *which, const Study *study) {
    return phrase(which, count_text(study->trace->counts.leaves).text);
}

static Phrase pair_caption(const ComparisonSlide *slide, size_t index) {
    if (!slide->is_reordering)
        return phrase("%s", contender_title(&slide->comparison, slide->paired[index]).text);
    if (index == 0)
        return order_caption(tr("As given, leaves: %s"), slide->pair[index]);
    if (slide->is_tried_order)
        return order_caption(tr("Your order, leaves: %s"), slide->pair[index]);
    return order_caption(tr("Best order, leaves: %s"), slide->pair[index]);
}

static void paint_pair(Canvas *canvas, Box box, const ComparisonSlide *slide) {
    /* A phone held sideways has no height for one above the other. */
    const bool is_beside = canvas->is_compact && box.w > 2 * box.h;
    const Point half = {box.w / 2, box.h / 2};
    for (size_t i = 0; i < COUNT_OF(slide->pair); i++) {
        const Study *study = slide->pair[i];
        const Box room = is_beside ? cut_left(&box, half.x) : cut_top(&box, half.y);
        paint_coverage(canvas, room, pair_caption(slide, i).text, study->game, study->trace, NULL);
    }
}

void paint_comparison_slide(Canvas *canvas, Box box, const ComparisonSlide *slide, Box *rows) {
    if (!slide->has_maps && !slide->pair[0]) {
        paint_comparison(canvas, box, slide->game, &slide->comparison, rows);
        return;
    }
    if (!slide->is_reordering)
        say_comparison(canvas, slide->game, &slide->comparison);
    if (slide->has_maps)
        paint_maps(canvas, box, slide, rows);
    else
        paint_pair(canvas, box, slide);
}

static void paint(const void *context, size_t index, Canvas *canvas) {
    (void)index;
    const ViewOptions view_options = {.title = ((const ComparisonSlide *)context)->title};
    Box box = {0, 0, canvas->width, canvas->height};
    paint_heading(canvas, cut_top(&box, heading_height(canvas, box.w, &view_options, false)),
                  &view_options, false);
    paint_comparison_slide(canvas, box, context, NULL);
}

static PictureHeading heading(const void *context, size_t index) {
    (void)index;
    const char *title = ((const ComparisonSlide *)context)->title;
    return (PictureHeading){text_or_empty(title), .begins_scene = true};
}

Pictures comparison_pictures(const ComparisonSlide *slide, int width, int height, ThemeName theme) {
    return (Pictures){.count = 1,
                      .width = width,
                      .height = height,
                      .units = layout_size(width, height, slide->pair[0] ? 1 : ROOMY_TEXT_SIZE),
                      .page = slide_page(width, height),
                      .delay = DELAY_MILLISECONDS,
                      .theme = &THEMES[theme],
                      .paint = paint,
                      .heading = heading,
                      .context = slide};
}
