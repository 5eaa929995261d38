/* A viewer with no window, and the checks on what it draws. */
#include "screens.h"

#include "plyscope/app/screens/screens.h"
#include "plyscope/app/shell/screen.h"
#include "plyscope/base/utf8.h"
#include "plyscope/frontends/native.h"

#include <limits.h>
#include <math.h>
#include <string.h>

Typesetter *shared_typesetter(void) {
    static Typesetter *typesetter;
    if (!typesetter)
        typesetter = typesetter_new();
    return typesetter;
}

static char *read_clipboard(void *context) {
    const Viewer *viewer = context;
    return copy_string(viewer->clipboard ? viewer->clipboard : "");
}

static bool grant_full_screen(void *context, bool full) {
    (void)context;
    (void)full;
    return true;
}

/* One test's preferences must not reach the next. */
static bool write_nothing(const char *name, const char *text) {
    (void)name;
    (void)text;
    return true;
}

Viewer *viewer_open(Study *study, int width, int height) {
    return viewer_launch(change_made(study, NULL, NULL), NULL, width, height);
}

Viewer *viewer_launch(Change *opening, const Autosaves *autosaves, int width, int height) {
    Viewer *viewer = allocate(1, sizeof *viewer);
    *viewer = (Viewer){native_host(typesetter_measurer(shared_typesetter())), NATIVE_SETTINGS,
                       .patience = INT_MAX};
    viewer->settings.write = write_nothing;
    viewer->host.autosaves = autosaves;
    viewer->host.settings = &viewer->settings;
    viewer->host.clipboard = read_clipboard;
    viewer->host.set_full_screen = grant_full_screen;
    viewer->host.context = viewer;
    viewer->ui =
        ui_start(&viewer->host, (Launch){SCREENS, opening, .preferences = DEFAULT_PREFERENCES});
    viewer->workspace = ui_workspace(viewer->ui);
    resize(viewer, width, height);
    return viewer;
}

void viewer_close(Viewer *viewer) {
    ui_stop(viewer->ui);
    free(viewer);
}

static bool has_patience(void *context, uint64_t done, uint64_t total) {
    (void)done;
    (void)total;
    Viewer *viewer = context;
    return ++viewer->reports <= viewer->patience;
}

static void run_jobs(Viewer *viewer) {
    for (Job *job; (job = ui_job(viewer->ui)); ui_end_job(viewer->ui))
        job_run(job, (Progress){has_patience, viewer});
}

bool send(Viewer *viewer, Input input) {
    const bool used = ui_event(viewer->ui, input);
    run_jobs(viewer);
    return used;
}

void open_example(Viewer *viewer, const Look *look, size_t index) {
    press(viewer, "L");
    int64_t page = name_index(GAME_NAMES, look->rules->name);
    for (ControlInfo next; index >= 8 && find_on_screen(viewer, "page", page + 1, &next);)
        page++;
    click(viewer, "page", page);
    click(viewer, "example", (int64_t)index);
    REQUIRE(viewer->workspace->staging.view_options.caption && !viewer->workspace->notice.is_error,
            "%s", viewer->workspace->notice.text.text);
}

Phrase example_title(const Look *look, size_t index) {
    Lesson *examples = lesson_built_in(look->examples, (Overrides){0});
    const Phrase title =
        phrase("%s", index < examples->scenes.count ? examples->scenes.items[index].title : "");
    lesson_free(examples);
    return title;
}

void press(Viewer *viewer, const char *keys) {
    for (size_t length; (length = strcspn(keys, " ")); keys += length + (keys[length] == ' '))
        REQUIRE(send_key(viewer, phrase("%.*s", (int)length, keys).text), "no use for %s", keys);
}

bool find_on_screen(Viewer *viewer, const char *id, int64_t argument, ControlInfo *info) {
    for (size_t i = 0; ui_control(viewer->ui, i, info); i++)
        if (same_text(info->id, id) && info->argument == argument)
            return true;
    return false;
}

void let_time_pass(Viewer *viewer, double seconds) {
    ui_picture(viewer->ui);
    ui_tick(viewer->ui, viewer->workspace->now + seconds);
    run_jobs(viewer);
}

void click(Viewer *viewer, const char *id, int64_t argument) {
    ControlInfo info;
    if (!viewer->workspace->playing)
        let_time_pass(viewer, 0.3);
    REQUIRE(find_on_screen(viewer, id, argument, &info), "no control %s %d", id, (int)argument);
    hold_at(viewer, box_centre(info.box));
    let_go_at(viewer, box_centre(info.box));
    point_at(viewer, (Point){-1, -1});
}

void click_tool(Viewer *viewer, const char *id) {
    ControlInfo info;
    if (!find_on_screen(viewer, id, 0, &info))
        click(viewer, "tools", 0);
    click(viewer, id, 0);
}

/* Highlighted words are an item of their own, in the middle of a line. */
static bool runs_on(const Item *before, const Item *item) {
    const double gap = item->box.x - (before->box.x + before->box.w);
    return before->box.y == item->box.y && fabs(gap) < 1e-6;
}

const char *canvas_words(const Canvas *canvas) {
    static Buffer words;
    buffer_truncate(&words, 0);
    const Item *previous = NULL;
    for (size_t i = 0; i < canvas->items.count; i++) {
        const Item *item = &canvas->items.items[i];
        if (item->kind != ITEM_TEXT)
            continue;
        if (previous && runs_on(previous, item))
            buffer_truncate(&words, words.count - 1);
        buffer_printf(&words, "%s ", item_text(canvas, item));
        previous = item;
    }
    return buffer_text(&words);
}

const char *screen_words(Viewer *viewer) {
    return canvas_words(ui_picture(viewer->ui));
}

#define SLACK 0.6

static bool encloses(Box outer, Box inner) {
    return inner.x > outer.x - SLACK && inner.y > outer.y - SLACK &&
           inner.x + inner.w < outer.x + outer.w + SLACK &&
           inner.y + inner.h < outer.y + outer.h + SLACK;
}

static bool takes_room(const Item *item) {
    return item->solid || item->kind == ITEM_TEXT;
}

static Phrase describe(const Canvas *canvas, const Item *item) {
    return phrase("“%s” at %.0f,%.0f %.0f×%.0f",
                  item->kind == ITEM_TEXT ? item_text(canvas, item) : "a shape", item->box.x,
                  item->box.y, item->box.w, item->box.h);
}

static void require_glyphs(const Canvas *canvas, const Item *item, const char *name) {
    const char *text = item_text(canvas, item);
    for (uint32_t character; (character = utf8_next(&text));)
        REQUIRE(typesetter_builds_in(shared_typesetter(), character),
                "%s: no glyph for U+%04X in %s", name, character, describe(canvas, item).text);
}

static void require_no_overlap(const Canvas *canvas, const Item *item, const char *name) {
    const Item *end = canvas->items.items + canvas->items.count;
    for (const Item *later = item + 1; later < end; later++) {
        if (canvas->is_compact && later->kind == ITEM_CLIP)
            return;
        if (later->layer == item->layer && takes_room(later) &&
            boxes_meet(box_inset(item->box, SLACK, SLACK), later->box))
            REQUIRE(item->solid && encloses(item->box, later->box), "%s: %s overlaps %s", name,
                    describe(canvas, later).text, describe(canvas, item).text);
    }
}

void require_tidy(const Canvas *canvas, const char *name) {
    const Item *end = canvas->items.items + canvas->items.count;
    Box visible = {0, 0, canvas->width, canvas->height};
    for (const Item *item = canvas->items.items; item < end; item++) {
        if (item->kind == ITEM_CLIP)
            visible = item->box;
        if (!takes_room(item))
            continue;
        /* On a small screen, what is behind a clip can be scrolled or panned to. */
        const bool may_be_cut =
            canvas->is_compact && (visible.w < canvas->width || visible.h < canvas->height);
        if (may_be_cut && !encloses(visible, item->box))
            continue;
        REQUIRE(encloses(visible, item->box), "%s: %s is clipped", name,
                describe(canvas, item).text);
        if (item->kind == ITEM_TEXT)
            require_glyphs(canvas, item, name);
        /* A huge tree, drawn whole, has too many specks to compare each with every other. */
        if (item->box.h > 2 * SLACK)
            require_no_overlap(canvas, item, name);
    }
}

/* The last of the texts that are drawn on the button in that box; empty if there is none. */
static const char *label_in(const Canvas *canvas, Box box) {
    const char *label = "";
    bool is_on_button = false;
    for (size_t i = 0; i < canvas->items.count; i++) {
        const Item *item = &canvas->items.items[i];
        if (item->solid)
            is_on_button = encloses(box, item->box) && encloses(item->box, box);
        else if (is_on_button && (item->kind == ITEM_CLIP || item->layer != item[-1].layer))
            is_on_button = false;
        else if (is_on_button && item->kind == ITEM_TEXT && encloses(box, item->box))
            label = item_text(canvas, item);
    }
    return label;
}

/* Someone who works the computer by voice says what is written on a button. */
static void require_labels_in_names(Viewer *viewer, const char *name) {
    const Canvas *canvas = ui_picture(viewer->ui);
    ControlInfo info;
    for (size_t i = 0; ui_control(viewer->ui, i, &info); i++) {
        const PlacedControl *placed = &viewer->ui->page->controls.items[i];
        if (placed->control.style == STYLE_AREA || !*info.name)
            continue;
        const char *label = label_in(canvas, placed->box);
        const bool is_sign = utf8_length(label) <= 2 && !strpbrk(label, "0123456789OKXv");
        REQUIRE(is_sign || contains(label, "…") || contains(info.name, label),
                "%s: the button “%s” is named “%s”", name, label, info.name);
    }
}

/* Nodes cross while they glide, so they are let come to rest first. */
void require_tidy_screen(Viewer *viewer, const char *name) {
    const bool was_playing = viewer->workspace->playing;
    viewer->workspace->playing = false;
    let_time_pass(viewer, 0.3);
    ui_picture(viewer->ui);
    if (ui_next_tick(viewer->ui) <= viewer->workspace->now)
        let_time_pass(viewer, 0.2);
    require_tidy(ui_picture(viewer->ui), name);
    viewer->workspace->playing = was_playing;
    require_labels_in_names(viewer, name);
}
