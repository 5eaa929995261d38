/* Files, folders, the clock and the terminal on a POSIX system. */
#include "plyscope/base/system.h"

#include "plyscope/base/random.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_LINKS = 40, NEW_FOLDER_MODE = 0777, NANOSECONDS_PER_SECOND = 1000000000 };

const char PATH_SEPARATORS[] = "/";
const bool PATHS_HAVE_DRIVES = false;

FILE *file_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

void file_remove(const char *path) {
    remove(path);
}

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return PATH_MISSING;
    if (S_ISDIR(status.st_mode))
        return PATH_FOLDER;
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_DEVICE;
}

static bool follow_link(Path *path) {
    Path target = {""};
    if (readlink(path->text, target.text, sizeof target.text - 1) <= 0)
        return false;
    *path = path_join(path_folder(path->text).text, target.text);
    return true;
}

/* The descriptor that a name such as /dev/stdout or /dev/fd/3 stands for; -1 for any other. */
static int descriptor_named(const char *name) {
    const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    Path path = path_join("", name);
    int links = 0;
    do {
        uint64_t number = 0;
        for (size_t i = 0; i < COUNT_OF(folders); i++)
            if (starts_with(path.text, folders[i]) &&
                parse_count(path.text + strlen(folders[i]), &number) && number < INT32_MAX)
                return (int)number;
    } while (links++ < MOST_LINKS && follow_link(&path));
    return -1;
}

bool path_is_stream(const char *path) {
    return descriptor_named(path) >= 0 || path_kind(path) == PATH_DEVICE;
}

FILE *stream_open(const char *path) {
    const int descriptor = descriptor_named(path);
    if (descriptor < 0)
        return fopen(path, "wb");
    /* Opening the path again would empty a file that the shell opened with >>. */
    const int copy = dup(descriptor);
    if (copy < 0)
        return NULL;
    FILE *file = fdopen(copy, "wb");
    if (!file)
        close(copy);
    return file;
}

/* "-" stands for the descriptor `standard`. */
static bool identify(const char *path, int standard, struct stat *status) {
    if (same_text(path, "-"))
        return fstat(standard, status) == 0;
    return stat(path, status) == 0;
}

bool same_file(const char *input, const char *output) {
    struct stat from;
    struct stat to;
    if (!identify(input, STDIN_FILENO, &from) || !identify(output, STDOUT_FILENO, &to))
        return false;
    return S_ISREG(from.st_mode) && from.st_dev == to.st_dev && from.st_ino == to.st_ino;
}

FILE *file_hold(const char *path) {
    FILE *file = fopen(path, "abe");
    /* Fail only if another process holds the lock; some file systems have no locks at all. */
    if (file && flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fclose(file);
        return NULL;
    }
    return file;
}

static bool find_real_path(const char *path, Path *found) {
    char *real = realpath(path, NULL);
    if (!real)
        return false;
    *found = path_join("", real);
    free(real);
    return true;
}

Path path_resolve(const char *given) {
    /* realpath gives up at a link to a file that is yet to be made. */
    Path end = path_join("", given);
    for (int links = 0; links < MOST_LINKS && path_kind(end.text) == PATH_MISSING; links++)
        if (!follow_link(&end))
            break;
    Path real;
    if (find_real_path(end.text, &real))
        return real;
    const char *name = path_name(end.text);
    const Path folder = path_folder(end.text);
    if (*name && find_real_path(folder.text[0] ? folder.text : ".", &real))
        return path_join(real.text, name);
    return end;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const uint64_t time =
        (uint64_t)status.st_mtim.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)status.st_mtim.tv_nsec;
    return scramble(scramble(scramble(time) ^ (uint64_t)status.st_size) ^ status.st_ino) | 1;
}

Path settings_file(const char *name) {
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (config && *config == '/')
        return path_join(path_join(config, "plyscope").text, name);
    if (home && *home)
        return path_join(path_join(home, ".config/plyscope").text, name);
    return (Path){""};
}

Path screenshot_folder(void) {
    const Path home = environment_text("HOME");
    const Path pictures = path_join(home.text, "Pictures");
    if (access(".", W_OK) == 0)
        return (Path){""};
    return access(pictures.text, W_OK) == 0 ? pictures : home;
}

Path environment_text(const char *name) {
    const char *text = getenv(name);
    return path_join("", text_or_empty(text));
}

Phrase system_locale(void) {
    return (Phrase){""};
}

bool make_folder(const char *path) {
    Path partial = path_join(path, "");
    for (char *slash = strchr(partial.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (partial.text[0] && path_kind(partial.text) != PATH_FOLDER &&
            mkdir(partial.text, NEW_FOLDER_MODE) != 0) {
            if (errno == EEXIST)
                errno = ENOTDIR;
            return false;
        }
        *slash = '/';
    }
    return true;
}

bool list_folder(const char *path, void (*found)(void *context, const char *name), void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.')
            found(context, entry->d_name);
    closedir(folder);
    return true;
}

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool is_terminal(FILE *stream) {
    /* Keeps errno, as a progress report may call this between a failed write and its message. */
    const int pending = errno;
    const bool terminal = isatty(fileno(stream));
    errno = pending;
    return terminal;
}

bool is_attended(FILE *stream) {
    struct stat status;
    return is_terminal(stream) || (fstat(fileno(stream), &status) == 0 && S_ISFIFO(status.st_mode));
}

bool may_have_display(void) {
#ifdef __APPLE__
    return true;
#else
    const char *const names[] = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = getenv(names[i]);
        if (value && *value)
            return true;
    }
    return false;
#endif
}
