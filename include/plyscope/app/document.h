/* Where the app's tree came from, and the edits made to it since. */
#ifndef PLYSCOPE_APP_DOCUMENT_H
#define PLYSCOPE_APP_DOCUMENT_H

#include "plyscope/app/app.h"
#include "plyscope/store/source.h"
#include "plyscope/tree/edit.h"

/* Each replaces what is shown, or fails and changes nothing. `branching` may be NULL. */
bool app_open_file(App *app, const char *path, const Levels *branching, Error *error);
bool app_open_text(App *app, const char *text, const Levels *branching, Error *error);
bool app_open_options(App *app, const Options *options, Error *error);
bool app_open_random(App *app, const char *shape, uint64_t seed, Error *error);

/* A new exercise: a tree of the same shape, or another position of the same game. */
bool app_open_fresh(App *app, uint64_t seed, Error *error);

/* Keeps the source's SGF record, if it has one. */
void app_keep_record(App *app, Source *source);
bool app_go_to_record_move(App *app, int move, Error *error);

/* Says what is wrong with a file of which only a part is shown. */
void app_report_partial(App *app, const Error *error);

/* Follows a file that the study was read from. */
void app_watch(App *app, const char *path, const TreeHints *hints);

/* Reloads the file if it has changed. True if there is news to show. */
bool app_check_file(App *app);

bool app_edit(App *app, EditKind kind, uint32_t *node, const char *text, Error *error);
void app_undo(App *app);
void app_redo(App *app);

bool app_has_unsaved_edits(const App *app);
bool app_save_tree(App *app, const char *path, Error *error);

/* Whether the file holds only what the app itself last saved, so that it may be replaced. */
bool app_owns_file(const App *app);

/* Unsaved edits are copied here, in case the program is stopped; empty if there is no place. */
Path rescue_path(void);
void app_discard_edits(App *app);

void document_release(Document *document);

#endif
