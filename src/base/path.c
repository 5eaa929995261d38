#include "plyscope/base/path.h"

#include <stdio.h>
#include <string.h>

Path path_join(const char *folder, const char *name) {
    Path path;
    const size_t length = name[0] == '/' ? 0 : strlen(folder);
    const char *joint = length == 0 || folder[length - 1] == '/' ? "" : "/";
    snprintf(path.text, sizeof path.text, "%.*s%s%s", (int)length, folder, joint, name);
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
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
