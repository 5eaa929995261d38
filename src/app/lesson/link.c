/* Writing links. What is searched comes first, and where it starts comes last. */
#include "plyscope/app/link.h"

#include "flags.h"
#include "pairs.h"
#include "plyscope/tree/notation.h"

#include <string.h>

static void add_study(const Study *study, Buffer *link) {
    Buffer tree = {0};
    add_search_flags(study, add_pair, link);
    if (study->game->tree) {
        tree_write(study->game->tree, false, &tree);
        add_pair(link, "tree", buffer_text(&tree));
    }
    RELEASE(tree);
}

static void add_alone(const Study *study, const Staging *staging, Buffer *link) {
    add_study(study, link);
    if (staging->showing.title && *staging->showing.title && !staging->title_is_comment)
        add_pair(link, "title", staging->showing.title);
    add_showing_flags(staging, add_pair, link);
    add_starting_flags(staging, add_pair, link);
}

static void add_scene(size_t scene, const Staging *start, Buffer *link) {
    add_pair(link, "scene", phrase("%zu", scene + 1).text);
    add_starting_flags(start, add_pair, link);
}

void link_on_show(const App *app, const Staging *staging, Buffer *link) {
    const Teaching *teaching = &app->teaching;
    Staging kept = *staging;
    if (!flags_can_hold(app->study))
        kept.frame = NULL;
    if (!teaching->is_on_show) {
        add_alone(app->study, &kept, link);
        return;
    }
    Buffer markdown = {0};
    if (!teaching->built_in)
        lesson_write_shown(teaching->lesson, &markdown);
    add_pair(link, "lesson", teaching->built_in ? NULL : buffer_text(&markdown));
    RELEASE(markdown);
    if (teaching->is_altered)
        add_study(app->study, link);
    /* Naming a frame is what says that a scene's practice has been left. */
    if (!kept.frame && app->staging.practice + app->staging.exam + app->staging.reorder >
                           kept.practice + kept.exam + kept.reorder)
        kept.frame = "0";
    add_scene(teaching->scene, &kept, link);
}

bool link_can_hold(const App *app, Error *error) {
    return suits_a_page(app->study, error) &&
           (!app->teaching.is_on_show || !lesson_names_files(app->teaching.lesson) ||
            FAIL(error, "a link cannot hold the files that this lesson names"));
}

bool link_to_search(const Study *study, const Staging *staging, Buffer *link, Error *error) {
    add_alone(study, staging, link);
    return suits_a_page(study, error);
}

bool link_to_lesson(LessonPlace place, const Files *files, Buffer *link, Progress progress,
                    Error *error) {
    Buffer markdown = {0};
    /* Ours goes by name, so that it follows the student's language. */
    const bool is_named = place.is_built_in && !lesson_has_overrides(place.lesson);
    const bool good = is_named || lesson_publish(place.lesson, files, &markdown, progress, error);
    add_pair(link, "lesson", is_named ? NULL : buffer_text(&markdown));
    add_scene(place.scene, place.start, link);
    RELEASE(markdown);
    return good;
}

void link_add_language(Buffer *link, Language language) {
    add_pair(link, "lang", LANGUAGE_NAMES[language]);
}

static Phrase name_at(const char *pair) {
    return phrase("%.*s", (int)strcspn(pair, "=&"), pair);
}

/* Where the first pair that has one of the names begins; at the end if there is none. */
static const char *first_of(const char *link, const char *const *names) {
    while (*link && name_index(names, name_at(link).text) < 0) {
        link += strcspn(link, "&");
        link += *link == '&';
    }
    return link;
}

static size_t subject_length(const char *link) {
    const char *start =
        first_of(link, CHOICES("scene", "frame", "practice", "exam", "reorder", "present", "lang"));
    return (size_t)(start - link) - (*start && start > link);
}

static bool stands_alone(const char *address) {
    return *first_of(address, CHOICES("lesson")) ||
           (*first_of(address, CHOICES("game", "tree")) && !*first_of(address, CHOICES("scene")));
}

const char *address_of_link(const char *link, const char *inside) {
    const size_t length = subject_length(inside);
    if (same_text(link, inside))
        return "";
    if (!length || strncmp(link, inside, length) != 0)
        return link;
    if (!link[length])
        return "frame=0";
    return link[length] == '&' && !stands_alone(link + length + 1) ? link + length + 1 : link;
}

void link_of_address(const char *address, const char *inside, Buffer *link) {
    const size_t length = stands_alone(address) ? 0 : subject_length(inside);
    if (*address)
        buffer_printf(link, "%.*s%s%s", (int)length, inside, length ? "&" : "", address);
    else
        buffer_add(link, inside);
}

int link_language(const char *link) {
    const char *pair = first_of(link, CHOICES("lang"));
    return starts_with(pair, "lang=")
               ? name_index(LANGUAGE_NAMES, name_at(pair + strlen("lang=")).text)
               : -1;
}
