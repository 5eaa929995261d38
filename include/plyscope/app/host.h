/* What a platform does for the screens, which reach the world through nothing else. */
#ifndef PLYSCOPE_APP_HOST_H
#define PLYSCOPE_APP_HOST_H

#include "plyscope/pictures/pictures.h"
#include "plyscope/store/source.h"

/* False only if it gives up; a failure to write shows in ferror(file). */
typedef bool Writer(const void *what, FILE *file, Progress progress, Error *error);

typedef struct {
    PathKind (*kind)(const char *path);
    /* Without links or dots. */
    Path (*resolve)(const char *path);
    /* A name as typed, which may begin with ~/, taken from `folder`. */
    Path (*locate)(const char *folder, const char *typed);
    /* Differs after the file is rewritten; 0 if it is missing, or cannot be watched. */
    uint64_t (*stamp)(const char *path);
    /* NULL where there are no folders to choose among, and a file has only a name. */
    bool (*list)(const char *folder, void (*found)(void *context, const char *name), void *context,
                 Error *error);
    bool (*read)(const char *path, Source *source, Progress progress, Error *error);
    /* Whole or not at all. */
    bool (*write)(const char *path, Writer *writer, const void *what, Progress progress,
                  Error *error);
    /* A short one. `encoding` is as decode_text takes it. */
    bool (*read_text)(const char *path, const char *encoding, Buffer *text, Error *error);
} Files;

/* Small texts that outlast the program, by name. */
typedef struct {
    bool (*read)(const char *name, Buffer *text);
    bool (*write)(const char *name, const char *text);
} Settings;

/* Copies of unsaved edits. Each is held by one viewer, so one that nobody holds was left by a
 * crash.
 */
typedef struct Spare Spare;
typedef struct {
    /* Each gives NULL if it cannot. The second takes the newest, and adds its text to `text`. */
    Spare *(*create)(void);
    Spare *(*take_abandoned)(Buffer *text);
    void (*write)(Spare *spare, const char *text);
    void (*let_go)(Spare *spare, bool removes);
} Spares;

/* As in export/export.h. */
typedef struct {
    bool (*pictures)(const Pictures *pictures, const Destination *destination, Progress progress,
                     Error *error);
    bool (*screenshot)(const Canvas *canvas, int width, int height, const char *stem, Path *saved,
                       Error *error);
    bool (*worksheets)(const Worksheets *set, Progress progress, Error *error);
    bool (*page)(const char *link, const char *path, Progress progress, Error *error);
} Exports;

typedef struct {
    const char *title;
    const char *start; /* a folder that ends in a separator, or a file in it */
    bool saves, confirms_replacing;
} FileRequest;

typedef enum { FILE_CHOSEN, FILE_DECLINED, NO_SYSTEM_DIALOG } FileChoice;

typedef struct {
    const Files *files;
    const Settings *settings;
    const Exports *exports;
    Measurer measurer;
    double (*clock)(void); /* in seconds, for an engine that thinks against it */
    /* Each may be NULL. */
    const Spares *spares;
    void (*set_full_screen)(void *context, bool full);
    /* The caller frees it. NULL means that the text will come later, as INPUT_PASTE. */
    char *(*clipboard)(void *context);
    /* The desktop's own dialog, which it waits for. */
    FileChoice (*choose_file)(void *context, const FileRequest *request, Path *chosen);
    /* A browser's. What is chosen comes later, as a dropped file. */
    void (*pick_file)(void *context);
    /* Each says for itself how it went. */
    void (*copy_link)(void *context);
    void (*copy_picture)(void *context, const Pictures *picture);
    void (*save_licences)(void *context); /* where no package brings them */
    const char *kept_keys;                /* that never reach the screens, separated by spaces */
    void *context;
} Host;

/* A Writer of one text. */
static inline bool write_text(const void *text, FILE *file, Progress progress, Error *error) {
    (void)progress;
    (void)error;
    fputs(text, file);
    return true;
}

#endif
