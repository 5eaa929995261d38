/* Works out which options would make a search and its staging again. */
#include "plyscope/teaching/lessons/flags.h"
#include "plyscope/base/random.h"
#include "plyscope/teaching/lessons/pairs.h"

bool flags_can_hold(const Study *study) {
    return !study->trace->verdict && !study->trace->is_partial;
}

const char *kept_log_of(const Study *study) {
    const Trace *trace = study->trace;
    return trace->verdict && !trace->is_partial ? trace->verdict->kept.text : NULL;
}

bool suits_a_page(const Study *study, Error *error) {
    if (flags_can_hold(study) || kept_log_of(study))
        return true;
    return FAIL(error, "a page or link cannot hold a damaged file, a log of over 64 MB, or a log "
                       "whose players were given by {--levels} or {--root}");
}

static void add_option(const Option *option, OptionValue value, AddFlag *add_flag, Buffer *out) {
    if (option->kind == OPTION_SWITCH)
        add_flag(out, option->name, NULL);
    else if (option->kind == OPTION_TEXT)
        add_flag(out, option->name, value.text);
    else
        add_flag(out, option->name, option_text(option, value).text);
}

static bool differs_from_usual(const Option *option, OptionValue value, const Options *usual) {
    if (option->kind == OPTION_TEXT)
        return *value.text != '\0';
    return value.number != options_get(usual, option).number;
}

void add_game_flags(const Game *game, Options options, AddFlag *add_flag, Buffer *out) {
    Options usual;
    Buffer moves = {0};
    options_start(&usual);
    game_history_text(game, &moves);
    options.setup.moves = buffer_text(&moves);
    for (size_t i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        const OptionValue value = options_get(&options, option);
        if (differs_from_usual(option, value, &usual) && !option->unrecorded &&
            option_suits(option, options.method.algorithm))
            add_option(option, value, add_flag, out);
    }
    RELEASE(moves);
}

void add_search_flags(const Study *study, AddFlag *add_flag, Buffer *out) {
    Options options = study->options;
    options.method = study->trace->method;
    add_game_flags(study->game, options, add_flag, out);
}

void add_log_flags(const Study *study, AddFlag *add_flag, Buffer *out) {
    const KeptLog *kept = &study->trace->verdict->kept;
    Options asked = study->options;
    Options game_alone;
    options_start(&game_alone);
    asked.method = kept->method;
    if (kept->is_own_game) {
        add_flag(out, "game", "own");
    } else {
        game_alone.setup = asked.setup;
        add_game_flags(study->game, game_alone, add_flag, out);
    }
    for (const char *const *name = CHOICES("algo", "returns", "strict", "range"); *name; name++)
        if (option_given(&asked, *name))
            add_option(option_named(*name), options_get(&asked, option_named(*name)), add_flag,
                       out);
}

uint64_t search_identity(const Study *study, const Options *options) {
    /* A larger tree cannot be edited, and would be slow to write out. */
    enum { MOST_NODES_WRITTEN = 100000 };
    const Definition *tree = study->game->definition;
    const size_t nodes = definition_facts(tree).bulk;
    Buffer text = {0};
    add_game_flags(study->game, *options, add_pair, &text);
    buffer_printf(&text, " %d %zu ", flags_can_hold(study), nodes);
    if (tree && nodes <= MOST_NODES_WRITTEN)
        definition_write(tree, false, &text);
    const uint64_t identity = hash_text(0, buffer_text(&text));
    RELEASE(text);
    return identity;
}

void add_reading_flags(const Options *options, AddFlag *add_flag, Buffer *out) {
    for (size_t i = 0; option_at(i); i++)
        if (option_at(i)->unrecorded && option_given(options, option_at(i)->name))
            add_option(option_at(i), options_get(options, option_at(i)), add_flag, out);
}

void add_chosen_flags(const Options *options, AddFlag *add_flag, Buffer *out) {
    Options usual;
    options_start(&usual);
    for (size_t i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        const OptionValue value = options_get(options, option);
        const bool is_chosen =
            differs_from_usual(option, value, &usual) ||
            (option_given(options, option->name) && option->kind != OPTION_SWITCH);
        if (is_chosen && option_suits(option, options->method.algorithm))
            add_option(option, value, add_flag, out);
    }
}

void add_given_flags(const Options *options, AddFlag *add_flag, Buffer *out) {
    for (size_t i = 0; option_at(i); i++)
        if (option_given(options, option_at(i)->name))
            add_option(option_at(i), options_get(options, option_at(i)), add_flag, out);
}

/* The parts as a value for --show, such as "line,code". */
static Sentence parts_text(unsigned parts) {
    Sentence text = {""};
    if (!parts)
        return sentence("none");
    for (size_t i = 0; PART_NAMES[i]; i++)
        if (parts & (1U << i))
            sentence_add(&text, "%s%s", text.text[0] ? "," : "", PART_NAMES[i]);
    return text;
}

void add_view_option_flags(const Staging *staging, AddFlag *add_flag, Buffer *out) {
    const ViewOptions *view_options = &staging->view_options;
    if (view_options->key_steps)
        add_flag(out, "steps", "key");
    if (staging->frames)
        add_flag(out, "frames", staging->frames);
    if (view_options->keeps_windows)
        add_flag(out, "keep-bounds", NULL);
    if (view_options->hides_unseen)
        add_flag(out, "hide-unseen", NULL);
    if (staging->asks_bounds)
        add_flag(out, "ask-bounds", NULL);
    if (staging->whole)
        add_flag(out, "whole", NULL);
    if (staging->letters)
        add_flag(out, "letters", NULL);
    if (staging->view >= 0)
        add_flag(out, "view", VIEW_NAMES[staging->view]);
    if (staging->theme >= 0)
        add_flag(out, "theme", THEME_NAMES[staging->theme]);
    if (view_options->has_own_parts)
        add_flag(out, "show", parts_text(view_options->parts).text);
}

static void add_comparison_flags(const ComparisonChoice *choice, AddFlag *add_flag, Buffer *out) {
    add_flag(out, "compare", COMPARE_BY_NAMES[choice->by]);
    if (choice->pair.text[0])
        add_flag(out, "pair", choice->pair.text);
    if (choice->has_maps)
        add_flag(out, "maps", NULL);
}

void add_starting_flags(const Staging *staging, AddFlag *add_flag, Buffer *out) {
    const char *activity = ACTIVITY_OPTIONS[staging->activity];
    if (staging->frame)
        add_flag(out, "frame", staging->frame);
    if (staging->pin)
        add_flag(out, "pin", staging->pin);
    if (staging->why)
        add_flag(out, "why", staging->why);
    if (staging->activity == ACTIVITY_COMPARING)
        add_comparison_flags(&staging->comparison, add_flag, out);
    else if (*activity)
        add_flag(out, activity, NULL);
    if (staging->present)
        add_flag(out, "present", NULL);
    if (staging->as_article)
        add_flag(out, "view", ARTICLE_VIEW);
}

bool read_option_pairs(const Pairs *pairs, Options *options, Error *error) {
    options_start(options);
    for (size_t i = 0; i < pairs->count; i++) {
        const Pair pair = pairs->items[i];
        if (option_named(pair.name) &&
            !options_set(options, pair.name, text_or_empty(pair.value), error))
            return false;
    }
    return true;
}
