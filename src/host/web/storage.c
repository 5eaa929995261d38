/* Settings and spare copies, in the browser's storage. Where that is blocked nothing is found and
   nothing is kept. */
#include "web.h"

/* Each gives NULL for none; the caller frees what it gives. */
char *FROM_SCRIPT(stored)(const char *name);
char *FROM_SCRIPT(takeSpare)(bool is_new);
bool FROM_SCRIPT(store)(const char *name, const char *text);
void FROM_SCRIPT(letSpareGo)(const char *name, bool removes);

static bool read_setting(const char *name, Buffer *text) {
    char *stored = script_stored(name);
    const bool found = stored != NULL;
    if (found)
        buffer_add(text, stored);
    free(stored);
    return found;
}

static bool write_setting(const char *name, const char *text) {
    return script_store(name, text);
}

const Settings WEB_SETTINGS = {read_setting, write_setting};

/* A spare is its name. */

static Spare *create(void) {
    return (Spare *)script_takeSpare(true);
}

static Spare *take_abandoned(Buffer *text) {
    char *name = script_takeSpare(false);
    if (name)
        read_setting(name, text);
    return (Spare *)name;
}

static void write_copy(Spare *spare, const char *text) {
    script_store((const char *)spare, text);
}

static void let_go(Spare *spare, bool removes) {
    script_letSpareGo((const char *)spare, removes);
    free(spare);
}

const Spares WEB_SPARES = {create, take_abandoned, write_copy, let_go};
