/* Joins and splits the names of files, without touching the disk. */
#include "plyscope/base/path.h"
#include "plyscope/base/string.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool has_drive(const char *path) {
    return PATHS_HAVE_DRIVES && isalpha((unsigned char)path[0]) && path[1] == ':';
}

static bool is_absolute(const char *path) {
    return strspn(path, PATH_SEPARATORS) > 0 || has_drive(path);
}

/* The separator that the folder already uses, so that a joined path does not mix / and \. */
static char separator_of(const char *folder) {
    const char *first = strpbrk(folder, PATH_SEPARATORS);
    if (first)
        return *first;
    return '/';
}

Path path_join(const char *folder, const char *name) {
    Path path;
    if (is_absolute(name))
        folder = "";
    if (*path_name(folder))
        snprintf(path.text, sizeof path.text, "%s%c%s", folder, separator_of(folder), name);
    else
        snprintf(path.text, sizeof path.text, "%s%s", folder, name);
    return path;
}

const char *path_name(const char *path) {
    if (has_drive(path))
        path += strlen("C:");
    for (;;) {
        const char *separator = strpbrk(path, PATH_SEPARATORS);
        if (!separator)
            return path;
        path = separator + 1;
    }
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return text_or_empty(dot);
}

Path path_ending(const char *path, const char *ending) {
    Path result;
    snprintf(result.text, sizeof result.text, "%.*s%s",
             (int)(strlen(path) - strlen(path_extension(path))), path, ending);
    return result;
}

Path path_folder(const char *path) {
    Path folder = path_join("", path);
    folder.text[path_name(folder.text) - folder.text] = '\0';
    return folder;
}

Path path_completed(const char *typed, const char *const *endings) {
    const bool has_ending = name_index(endings, path_extension(typed)) >= 0;
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s", typed, has_ending ? "" : endings[0]);
    return path;
}
