/* The map shows the whole search in one picture: a row for each depth, in which each node has a
   share of its parent's width. A pruned subtree is then just a rectangle, and is drawn without
   generating its nodes. */
#ifndef PLYSCOPE_VIEW_MAP_H
#define PLYSCOPE_VIEW_MAP_H

#include "plyscope/view/scene.h"

/* A part of the root's width, which runs from 0 to 1. */
typedef struct {
    double left, right;
} MapRange;
#define WHOLE_MAP ((MapRange){0, 1})

/* What the search did with a part of the tree. Each kind has its own colour. */
typedef enum { MAP_VISITED, MAP_TABLE, MAP_PRUNED, MAP_ENDED, MAP_UNREACHED } MapCellKind;

/* A stretch of a row that has one kind from frame `from` until just before `until`. A segment of
   any kind but MAP_VISITED also covers the rows below it. */
typedef struct {
    float left, right; /* in columns */
    FrameNumber from, until;
    uint16_t depth;
    uint8_t kind; /* a `MapCellKind` */
} MapSegment;

/* What the segments depend on. They are made again when any of these fields changes. */
typedef struct {
    const Trace *trace;
    FrameNumber since;
    MapRange range;
    size_t columns;
} MapScope;

enum { MAP_STRIP_HEIGHT = 56 };
typedef enum { MAP_FULL, MAP_SMALL, MAP_STRIP } MapForm;

/* A map that has been laid out. Start with all zeros. Laying it out again is quick if only the
   frame has changed. */
typedef struct {
    MapForm form;
    Box box, plot;
    size_t rows;
    MapScope scope;
    ARRAY(MapSegment) segments;
    bool is_sampled; /* only a sample of the narrowest nodes is drawn */
} Map;

void map_lay_out(Map *map, const Canvas *canvas, const Moment *moment, Box box, MapForm form,
                 MapRange range);
void map_release(Map *map);

/* In a full map, a NULL `title` gives the algorithm's name, and `remark` goes under the plot unless
   it is NULL. A small map needs a title. */
void paint_map(Canvas *canvas, const Moment *moment, const Map *map, const char *title,
               const char *remark);
/* In place of a small map: its title, and why there is no map. */
void paint_missing_map(Canvas *canvas, Box box, const char *title, const char *reason);
/* Paints the legend of the map's colours, and returns its width. */
double paint_map_legend(Canvas *canvas, Box row, bool has_table);

/* How much of each column, from 0 to 1, each kind covers at frame `now`. The array is indexed by
   kind (except MAP_UNREACHED), then row, then column. The caller frees it. */
float *map_coverage(const Map *map, FrameNumber now);

/* The part of the map's width that the frame's node takes. */
MapRange map_range_of_frame(const Moment *moment);

typedef struct {
    Box box;
    FrameNumber destination;
    Sentence description;
} MapSpot;

/* The node that is drawn at a point of the plot: where many share a column, a near one of the kind
   whose colour is there. If that row has no node there, the nearest node above the point. */
MapSpot map_spot(const Moment *moment, const Map *map, Point at);
MapSpot map_spot_of_frame(const Moment *moment, const Map *map);

#endif
