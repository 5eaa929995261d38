#include "plyscope/base/system.h"

#include "plyscope/base/random.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return PATH_MISSING;
    if (S_ISDIR(status.st_mode))
        return PATH_FOLDER;
    return S_ISREG(status.st_mode) ? PATH_FILE : PATH_DEVICE;
}

Path path_resolve(const char *path) {
    char *whole = realpath(path, NULL);
    const char *name = path_name(path);
    char *folder =
        whole || !*name
            ? NULL
            : realpath(name > path ? sentence("%.*s", (int)(name - path), path).text : ".", NULL);
    const Path result = folder ? path_join(folder, name) : path_join("", whole ? whole : path);
    free(whole);
    free(folder);
    return result;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const uint64_t time =
        (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    return scramble(scramble(scramble(time) ^ (uint64_t)status.st_size) ^ status.st_ino) | 1;
}

Path settings_file(const char *name) {
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (config && *config == '/')
        return path_join(path_join(config, "plyscope").text, name);
    return home && *home ? path_join(path_join(home, ".config/plyscope").text, name) : (Path){""};
}

bool make_folder(const char *path) {
    Path partial = path_join(path, "");
    for (char *slash = strchr(partial.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (partial.text[0] && path_kind(partial.text) != PATH_FOLDER &&
            mkdir(partial.text, 0777) != 0) {
            errno = errno == EEXIST ? ENOTDIR : errno;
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
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            found(context, entry->d_name);
    closedir(folder);
    return true;
}

/* Fixed storage, because a signal handler reads it. */
enum { DRAFT_FREE, DRAFT_CLAIMED, DRAFT_OPEN };
static struct {
    atomic_int state;
    atomic_ullong hash;
    Path path;
} drafts[64];

static void remember_draft(const Path *draft) {
    for (size_t i = 0; i < COUNT_OF(drafts); i++) {
        int expected = DRAFT_FREE;
        if (atomic_compare_exchange_strong(&drafts[i].state, &expected, DRAFT_CLAIMED)) {
            drafts[i].path = *draft;
            drafts[i].hash = hash_text(0, draft->text);
            drafts[i].state = DRAFT_OPEN;
            return;
        }
    }
}

static void forget_draft(const char *draft) {
    const uint64_t hash = hash_text(0, draft);
    for (size_t i = 0; i < COUNT_OF(drafts); i++)
        if (drafts[i].state == DRAFT_OPEN && drafts[i].hash == hash)
            drafts[i].state = DRAFT_FREE;
}

static void remove_drafts(void) {
    for (size_t i = 0; i < COUNT_OF(drafts); i++)
        if (drafts[i].state == DRAFT_OPEN)
            unlink(drafts[i].path.text);
}

FILE *draft_create(const char *path, Path *draft) {
    static atomic_uint serial;
    struct stat old;
    const bool replaces = stat(path, &old) == 0;
    if (replaces && access(path, W_OK) != 0)
        return NULL;
    snprintf(draft->text, sizeof draft->text, "%.*s.plyscope-%ld-%u.part",
             (int)(path_name(path) - path), path, (long)getpid(), serial++);
    remember_draft(draft);
    FILE *file = fopen(draft->text, "wbx");
    if (!file)
        forget_draft(draft->text);
    else if (replaces)
        fchmod(fileno(file), old.st_mode & 0777);
    return file;
}

bool draft_publish(const char *draft, const char *path) {
    if (rename(draft, path) != 0)
        return false;
    forget_draft(draft);
    return true;
}

void draft_discard(const char *draft) {
    unlink(draft);
    forget_draft(draft);
}

static void on_interruption(int number) {
    remove_drafts();
    raise(number);
}

void system_start(void) {
    const int interruptions[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_interruption, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        struct sigaction inherited;
        if (sigaction(interruptions[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(interruptions[i], &action, NULL);
    }
    signal(SIGXFSZ, SIG_IGN);
    atexit(remove_drafts);
}

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool is_terminal(FILE *stream) {
    /* Progress is reported between a failed write and the message about it. */
    const int pending = errno;
    const bool terminal = isatty(fileno(stream));
    errno = pending;
    return terminal;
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
