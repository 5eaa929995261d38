/* Every change of the study on show comes in three steps. It is asked for, which is quick; it is
   made, which may be long and touches nothing of the app; and the app adopts it, all at once. */
#ifndef PLYSCOPE_APP_CHANGE_H
#define PLYSCOPE_APP_CHANGE_H

#include "plyscope/app/app.h"
#include "plyscope/tree/edit.h"

typedef struct Change Change;

/* Each copies what it borrows. Those that take an error give NULL with it. */
Change *change_search(const Options *options); /* of the same document */
Change *change_open(const Options *options);
/* Reads `path`, or else `text`. `branching` may be NULL. */
Change *change_read(const char *path, const char *text, const char *branching);
Change *change_reload(const App *app);
/* Opens the newest copy of unsaved edits that a stopped viewer left. */
Change *change_recover(void);
/* `start` is a tree, a position or empty; `options` is as for options_set_all. */
Change *change_example(const Rules *rules, const char *start, const char *options,
                       const char *lesson, Error *error);
Change *change_game(const App *app, const Rules *rules);
Change *change_random(const App *app, const char *shape, uint64_t seed, Error *error);
/* A new exercise: a tree of the same shape, or another position of the same game. */
Change *change_fresh(uint64_t seed);
Change *change_record_move(const App *app, int move, Error *error);
/* `*node` becomes the node to select afterwards. */
Change *change_edit(const App *app, EditKind kind, uint32_t *node, const char *text, Error *error);
/* NULL if there is nothing to undo or redo. */
Change *change_undo(const App *app, bool redo);
/* Already made: takes the study, and the record of the source that it was read from. `source` and
   `path` may be NULL; `damage` says what is wrong with a file that was read only in part. */
Change *change_made(Study *study, Source *source, const char *path, const Error *damage);

bool change_make(Change *change, const App *app, Progress progress, Error *error);
void app_adopt(App *app, Change *change);
void change_free(Change *change);

#endif
