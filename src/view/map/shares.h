/* How a node's width is shared among its children, and where that falls on the canvas. */
#ifndef PLYSCOPE_VIEW_MAP_SHARES_H
#define PLYSCOPE_VIEW_MAP_SHARES_H

#include "plyscope/view/map.h"
#include "view/presenter.h"

/* In a scene that holds a map's nodes, a node's `left` and `right` are its range. */
void plant_map_root(Scene *scene, const Moment *moment);
/* Adds those of the node's children that meet the range and are at least so wide. */
void add_map_children(Scene *scene, const Moment *moment, size_t parent, MapRange within,
                      double least_width);

/* Makes the map's marks for its survey. */
void survey_map(Map *map, const Moment *moment);

static inline double map_x(const Map *map, double place) {
    const MapRange range = map->survey.range;
    return map->plot.x + map->plot.w * (place - range.left) / (range.right - range.left);
}

static inline Box map_row(const Map *map, size_t depth) {
    const double pitch = map->plot.h / (double)map->rows;
    const double gap = pitch > 12 ? 2 : 0;
    return (Box){map->plot.x, map->plot.y + pitch * (double)depth, map->plot.w, pitch - gap};
}

/* As much of it as is in view. */
static inline Box map_cell(const Map *map, const SceneNode *node) {
    const Box row = map_row(map, node->depth);
    const double left = fmax(map_x(map, node->left), row.x);
    return (Box){left, row.y, fmin(map_x(map, node->right), row.x + row.w) - left, row.h};
}

void paint_land(Canvas *canvas, const Moment *moment, const Map *map);
Color land_color(const Theme *theme, Land land);

#endif
