/* Every call that differs between operating systems. */
#ifndef PLYSCOPE_BASE_SYSTEM_H
#define PLYSCOPE_BASE_SYSTEM_H

#include "plyscope/base/path.h"

#include <stdio.h>

PathKind path_kind(const char *path);

/* Without links or dots, if the path or its folder exists; unchanged otherwise. */
Path path_resolve(const char *path);

/* Differs after the file is rewritten; 0 if it is missing. */
uint64_t file_stamp(const char *path);

/* A file in the user's folder for this program; empty if there is no such place. */
Path settings_file(const char *name);

/* Makes the missing parents too. On failure errno says why. */
bool make_folder(const char *path);

/* Calls `found` with each name that is not hidden. On failure errno says why. */
bool list_folder(const char *path, void (*found)(void *context, const char *name), void *context);

/* A new hidden file beside `path`, with its permissions; removed if the program is interrupted. */
FILE *draft_create(const char *path, Path *draft);
bool draft_publish(const char *draft, const char *path);
void draft_discard(const char *draft);

/* Makes interruptions clean up drafts, and a file-size limit an error instead of a crash. */
void system_start(void);

double clock_seconds(void);
bool is_terminal(FILE *stream);

/* False where it is certain that a window could not be seen. */
bool may_have_display(void);

#endif
