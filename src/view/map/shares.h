/* What the map's files share: how a node's width is divided among its children, and where that
   falls on the canvas. */
#ifndef PLYSCOPE_VIEW_MAP_SHARES_H
#define PLYSCOPE_VIEW_MAP_SHARES_H

#include "plyscope/view/map.h"
#include "view/presenter.h"

/* Starts a scene of the map's nodes at the root. In such a scene, a node's `left` and `right` are
   its MapRange. */
void plant_map_root(Scene *scene, const Moment *moment);
/* The child's share of its parent's width: equal for all, or in MCTS its share of the playouts. */
double map_share_of(const Moment *moment, const SceneNode *parent, SceneChild child, size_t count);
/* Adds the children of `parent` that overlap `within` and are at least `least_width` wide. */
void add_map_children(Scene *scene, const Moment *moment, size_t parent, MapRange within,
                      double least_width);

/* Makes the map's segments again, for its present scope. */
void make_map_segments(Map *map, const Moment *moment);

/* One row of one kind, in what map_coverage returns. */
static inline float *coverage_row(const Map *map, float *coverage, MapCellKind kind, size_t depth) {
    return coverage + (kind * map->rows + depth) * map->scope.columns;
}

/* Rows that are taller than this have gaps between them. */
enum { THIN_MAP_ROW = 12 };

static inline double map_x(const Map *map, double place) {
    const MapRange range = map->scope.range;
    return map->plot.x + map->plot.w * (place - range.left) / (range.right - range.left);
}

static inline Box map_row(const Map *map, size_t depth) {
    const double pitch = map->plot.h / (double)map->rows;
    const double gap = pitch > THIN_MAP_ROW ? GAP_TINY : 0;
    return (Box){map->plot.x, map->plot.y + pitch * (double)depth, map->plot.w, pitch - gap};
}

/* The node's box on the map, clipped to the part that is in view. */
static inline Box map_cell(const Map *map, const SceneNode *node) {
    const Box row = map_row(map, node->depth);
    const double left = fmax(map_x(map, node->left), row.x);
    return (Box){left, row.y, fmin(map_x(map, node->right), row.x + row.w) - left, row.h};
}

void paint_map_plot(Canvas *canvas, const Moment *moment, const Map *map);
Color map_color(const Theme *theme, MapCellKind kind);
MapCellKind map_kind_of(const Scene *cells, const SceneNode *node);
/* The least part of the root's width at which a node is painted as a cell of its own. */
double map_least_cell_share(const Map *map);
/* The kind of the bar that is painted at height `y` in one column of a row. */
MapCellKind map_bar_at(const Map *map, FrameNumber now, size_t depth, size_t column, double y);

/* The nodes from the root to the one that is drawn at the point. The caller releases them. */
Scene map_path_at(const Moment *moment, const Map *map, Point at);

/* These two are for any form but the strip, which has no labels. */
Box box_inside_map_labels(const Canvas *canvas, const Moment *moment, const Map *map);
void paint_map_labels(Canvas *canvas, const Moment *moment, const Map *map, const char *title,
                      const char *remark);

#endif
