/* What a platform does for the screens, which reach the world through nothing else. */
#ifndef PLYSCOPE_APP_HOST_H
#define PLYSCOPE_APP_HOST_H

#include "plyscope/app/widgets/keyboard.h"
#include "plyscope/base/threads.h"
#include "plyscope/formats/files.h"
#include "plyscope/view/pictures/exports.h"

/* Reads and writes small named texts that are kept between runs. */
typedef struct {
    bool (*read)(const char *name, Buffer *text);
    bool (*write)(const char *name, const char *text);
} SettingsStore;

/* Copies of a workspace with unsaved work. Each is held by one viewer, so one that nobody holds was
   left by a crash. */
typedef struct Autosave Autosave;
typedef struct {
    /* Both return NULL on failure. take_abandoned takes the newest copy that no viewer holds, and
       adds its contents to `text`. */
    Autosave *(*create)(void);
    Autosave *(*take_abandoned)(Buffer *text);
    void (*write)(Autosave *autosave, const char *text);
    void (*release)(Autosave *autosave, bool removes);
} Autosaves;

typedef struct {
    const char *title;
    const char *start; /* a folder that ends in a separator, or a file in it */
    bool saves, confirms_replacing;
} FileRequest;

typedef struct {
    Path name;
    bool is_sure; /* false in a frame that may block downloads, as a page is not told of that */
} Download;

typedef enum { FILE_CHOSEN, FILE_DECLINED, NO_SYSTEM_DIALOG } FileChoice;

typedef struct {
    const Files *files;
    const SettingsStore *settings;
    const Exports *exports;
    Measurer measurer;
    double (*clock)(void); /* in seconds, for an engine with a time limit */
    /* Each of the fields below may be NULL. */
    const Autosaves *autosaves;
    const Threads *threads;
    uint64_t (*date)(void); /* in seconds since 1970 */
    /* False if the platform refuses. */
    bool (*set_full_screen)(void *context, bool full);
    /* The clipboard's text, which the caller frees. NULL means that the text will come later, as
       INPUT_PASTE. */
    char *(*clipboard)(void *context);
    /* Opens the desktop's own file dialog, and waits for the answer. */
    FileChoice (*choose_file)(void *context, const FileRequest *request, Path *chosen);
    /* Opens a browser's file picker. The chosen file comes later, as a dropped file. */
    void (*pick_file)(void *context);
    /* Where files are downloaded: what became of the one that was last written. */
    Download (*last_download)(void);
    /* Each of these four tells the user whether it worked. */
    void (*copy_text)(void *context, const char *text);
    void (*copy_link)(void *context);
    void (*copy_picture)(void *context, const Screenshot *picture);
    /* for a platform where no package installs the licences */
    void (*save_licences)(void *context);
    bool shows_articles; /* it can set a lesson's words as text around the screen */
    Keyboard keyboard;
    void *context;
} Host;

#endif
