/* A series of pictures, and the files that it would become. */
#ifndef PLYSCOPE_VIEW_PICTURES_PICTURES_H
#define PLYSCOPE_VIEW_PICTURES_PICTURES_H

#include "plyscope/base/path.h"
#include "plyscope/graphics/canvas.h"
#include "plyscope/study/study.h"

typedef enum {
    FORMAT_PNG,
    FORMAT_SVG,
    FORMAT_PDF,
    FORMAT_GIF,
    FORMAT_TEX,
    FORMAT_PPTX,
    FORMAT_BEAMER,
    FORMAT_COUNT
} Format;

typedef struct {
    const char *ending; /* with its dot; of two formats that share one, the first is the usual */
    bool has_pages;     /* all the pictures go into one file */
    bool is_animation;
    bool is_latex;    /* it is set in a document's fonts, and usually shows only the tree */
    bool keeps_size;  /* a picture is never cropped to its tree */
    bool sets_titles; /* it sets a title itself, so the picture leaves that out */
} FormatTraits;

extern const FormatTraits FORMATS[FORMAT_COUNT];
/* As --format takes them. */
extern const char *const FORMAT_NAMES[];
/* The endings of files of pictures, with ".pdf" first; and those of a web page. */
extern const char *const PICTURE_ENDINGS[], *const PAGE_ENDINGS[];

/* The user must confirm an export of more pictures than this. */
enum { MANY_PICTURES = 2000 };
/* The pictures that an animation has between two frames, and how long each is shown. */
enum { PICTURES_BETWEEN = 11, MILLISECONDS_BETWEEN = 40 };

/* The page size in points for a picture in pixels: 1920 pixels make a usual slide's 13⅓ inches. */
static inline Point slide_page(int width, int height) {
    return (Point){width / 2.0, height / 2.0};
}

typedef struct {
    const char *title; /* empty if there is none */
    bool is_left_out;  /* the picture does not show the title */
    bool begins_scene;
} PictureHeading;

typedef struct {
    size_t count;
    const uint32_t *numbers; /* for the files' names; may be NULL for one picture */
    int width, height;       /* in pixels */
    Point units;             /* the canvas's size */
    Point page;              /* the size of a PDF's page, in points */
    int delay;               /* how long an animation shows each frame, in milliseconds */
    /* Whether the picture lies between two frames, and so is shown only briefly. May be NULL. */
    bool (*is_between)(const void *context, size_t index);
    const Theme *theme;

    /* Paints one picture on a canvas that has been begun. Several threads may call it at once. */
    void (*paint)(const void *context, size_t index, Canvas *canvas);
    /* May be NULL, for one scene with no title. */
    PictureHeading (*heading)(const void *context, size_t index);
    /* Adds to a painted picture's prose whatever its view leaves out of the story. May be NULL. */
    void (*complete_story)(const void *context, size_t index, Canvas *canvas);
    const void *context;
} Pictures;

PictureHeading picture_heading(const Pictures *pictures, size_t index);

/* The part of a finished canvas from `top` to `bottom`, which are in its units. */
typedef struct {
    const Canvas *canvas;
    int width; /* in pixels */
    double top, bottom;
} Screenshot;

typedef struct {
    Path path;
    Format format;
    bool is_folder;
} Destination;

/* The path's ending, such as .pdf, gives the format; `usual` wins if it has that ending. A path
   with no such ending is a folder, for files in the `usual` format. */
Destination destination_of(const char *path, Format usual);

/* Whether the path ends in .html or .htm. */
bool names_a_page(const char *path);

/* What to tell a user who wrote talk.odp and got a folder; empty if nothing is odd. */
Sentence destination_surprise(const Destination *destination);

size_t destination_file_count(const Destination *destination, const Pictures *pictures);
Path destination_file(const Destination *destination, const Pictures *pictures, size_t index);

/* Names the file that is written, or the first and the last of several. */
Sentence destination_text(const Destination *destination, const Pictures *pictures);

/* A warning if the text has a character that no font can show; empty otherwise. */
Sentence missing_character_in(const char *text, Measurer measurer);
/* The same for a tree's labels. `definition` may be NULL. */
Sentence missing_characters(const Definition *definition, Measurer measurer);

#endif
