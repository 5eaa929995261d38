/* Takes the command line apart, and reads the values of its options. */
#include "arguments.h"

#include "plyscope/base/system.h"
#include "spelling.h"

#include <string.h>

const char *command_name(const CliCommand *command) {
    return command->name ? command->name : "viewer";
}

bool command_takes_scenes(const CliCommand *command) {
    return command->most_files == MOST_SCENES;
}

bool command_takes(const CliCommand *command, const Option *option) {
    if (option_is_for(option, command_name(command)) || option_is_for(option, EVERY_COMMAND))
        return true;
    const bool is_search_option = option_named(option->name) != NULL;
    return command->searches &&
           (is_search_option || option_is_for(option, EVERY_SEARCHING_COMMAND));
}

/* NULL if the command takes no option of that name. */
static const Option *option_of(const CliCommand *command, const char *name) {
    for (size_t i = 0; any_option_at(i); i++) {
        const Option *option = any_option_at(i);
        if (same_text(option->name, name) && command_takes(command, option))
            return option;
    }
    return NULL;
}

static Sentence options_of(const CliCommand *command) {
    Sentence list = {""};
    for (size_t i = 0; any_option_at(i); i++)
        if (command_takes(command, any_option_at(i)))
            sentence_add(&list, " %s", any_option_at(i)->name);
    return list;
}

static const char *command_in_words(const CliCommand *command) {
    return command->name ? command->name : "the viewer";
}

/* Always false. */
static bool refuse_option(const CliCommand *command, const CliCommand *commands, const char *word,
                          const char *name, Error *error) {
    const CliCommand *other = commands;
    while (other->name && !option_of(other, name))
        other++;
    if (option_of(other, name))
        return FAIL(error, "%s does not take --%s; it is for %s", command_in_words(command), name,
                    command_in_words(other));
    const Phrase close = nearest_word(options_of(command).text, name);
    if (close.text[0])
        return FAIL(error, "unknown option %s; did you mean --%s?", word, close.text);
    return FAIL(error, "unknown option %s; see plyscope help %s", word,
                command->name ? command->name : WINDOW_TOPIC);
}

/* Appends an option as it was typed. `last_word` is its value, or `word` itself if no separate word
   holds a value. */
static void keep_as_typed(Buffer *line, const char *word, const char *last_word) {
    add_shell_word(line, word);
    if (last_word != word)
        add_shell_word(line, last_word);
}

/* The name in "--name", "--name=value" or a short option; empty for an unknown short one. */
static Phrase option_name_in(const char *word) {
    if (same_text(word, "-o"))
        return phrase("output");
    if (same_text(word, "-h"))
        return phrase("help");
    if (!starts_with(word, "--"))
        return (Phrase){""};
    const char *name = word + strspn(word, "-");
    return phrase("%.*s", (int)strcspn(name, "="), name);
}

/* Takes the option at words[*at]. If the next word is its value, `*at` moves on to that. */
static bool take_option(Arguments *arguments, const CliCommand *commands, char **words, size_t *at,
                        Error *error) {
    const char *word = words[*at];
    const char *equals = strchr(word, '=');
    const Phrase name = option_name_in(word);
    const Option *option = option_of(arguments->command, name.text);
    if (!option)
        return refuse_option(arguments->command, commands, word, name.text, error);
    if (option->kind == OPTION_SWITCH && equals)
        return FAIL(error, "--%s takes no value", name.text);
    const char *value = "";
    if (equals)
        value = equals + 1;
    else if (option->kind != OPTION_SWITCH)
        value = words[++*at];
    if (!value)
        return FAIL(error, "%s needs a value", word);

    const bool is_search_option = option_named(name.text) != NULL;
    /* These options are repeated, with the search options, in the command that replays a run. */
    const bool is_for_a_program =
        name_index(CHOICES("tree", "adapter", "side", "zero-based", "negamax"), name.text) >= 0;
    if (is_search_option || is_for_a_program)
        keep_as_typed(&arguments->for_any_program, word, words[*at]);
    if (same_text(name.text, "game") || option_owner(option))
        keep_as_typed(&arguments->for_the_game, word, words[*at]);
    if (is_search_option)
        return options_add(&arguments->asked, name.text, value, &arguments->texts, error);
    PUSH(arguments->settings, (Setting){option, value});
    return true;
}

/* Always false. */
static bool refuse_command(const CliCommand *commands, const char *word, Error *error) {
    Sentence names = {""};
    for (const CliCommand *command = commands; command->name; command++)
        sentence_add(&names, " %s", command->name);
    const Phrase close = nearest_word(names.text, word);
    return FAIL(error, "“%s” is neither a command nor a file; %s%s", word,
                close.text[0] ? "the nearest command is " : "see plyscope --help", close.text);
}

static bool take_file(Arguments *arguments, const CliCommand *commands, const char *word,
                      Error *error) {
    /* A word that names no file, and has no dot or slash, is probably a mistyped command or the
       rest of an unquoted value. */
    const bool is_no_path = path_kind(word) == PATH_MISSING && !strpbrk(word, "./");
    if (!arguments->command->name && is_no_path && !strchr(word, '-'))
        return refuse_command(commands, word, error);
    const bool is_one_too_many = arguments->file_count == arguments->command->most_files;
    if (is_one_too_many || (arguments->file_count > 1 && is_no_path))
        return FAIL(error, "unexpected “%s”; put quotes around a value that has spaces", word);
    arguments->files[arguments->file_count++] = word;
    return true;
}

const CliCommand *command_named(const CliCommand *commands, const char *word) {
    const CliCommand *command = commands;
    while (command->name && !(word && same_text(word, command->name)))
        command++;
    return command;
}

/* A dash alone is standard input. */
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0';
}

bool arguments_parse(Arguments *arguments, const CliCommand *commands, char **words, Error *error) {
    *arguments = (Arguments){.command = command_named(commands, words[0])};
    options_start(&arguments->asked);
    if (arguments->command->name)
        words++;
    bool only_files = false;
    for (size_t at = 0; words[at]; at++) {
        bool good = true;
        if (only_files || !is_option(words[at]))
            good = take_file(arguments, commands, words[at], error);
        else if (same_text(words[at], "--"))
            only_files = true;
        else
            good = take_option(arguments, commands, words, &at, error);
        if (!good)
            return false;
    }
    arguments->source = source_of_options(&arguments->asked);
    return true;
}

void arguments_release(Arguments *arguments) {
    RELEASE(arguments->for_any_program);
    RELEASE(arguments->for_the_game);
    RELEASE(arguments->for_every_scene);
    lesson_free(arguments->lesson);
    RELEASE(arguments->settings);
    source_release(&arguments->source);
    release_texts(&arguments->texts);
}

const char *setting(const Arguments *arguments, const char *name) {
    for (size_t i = arguments->settings.count; i-- > 0;)
        if (same_text(arguments->settings.items[i].option->name, name))
            return arguments->settings.items[i].value;
    return NULL;
}

const char *setting_or(const Arguments *arguments, const char *name, const char *otherwise) {
    const char *value = setting(arguments, name);
    return value ? value : otherwise;
}

const char *first_given(const Arguments *arguments, const char *const *names) {
    for (; *names; names++)
        if (setting(arguments, *names))
            return *names;
    return NULL;
}

bool setting_number(const Arguments *arguments, const char *name, int *number, Error *error) {
    const char *text = setting(arguments, name);
    OptionValue value = {*number, ""};
    const bool good =
        !text || option_read(option_of(arguments->command, name), text, &value, error);
    *number = (int)value.number;
    return good;
}

/* Reads a size such as "1920x1080". The cross may be x, X or ×. */
static bool parse_size(const char *text, uint64_t *across, uint64_t *down) {
    const size_t digits = strspn(text, "0123456789");
    const char *cross = text + digits;
    const size_t cross_length = starts_with(cross, "×") ? strlen("×") : strspn(cross, "xX");
    return parse_count(phrase("%.*s", (int)digits, text).text, across) &&
           parse_count(cross + cross_length, down);
}

bool setting_size(const Arguments *arguments, int *width, int *height, Error *error) {
    enum { SMALLEST = 160, LARGEST = 8192 };
    const char *value = setting(arguments, "size");
    if (!value)
        return true;
    uint64_t across = 0;
    uint64_t down = 0;
    if (!parse_size(value, &across, &down) || LESSER(across, down) < SMALLEST ||
        GREATER(across, down) > LARGEST)
        return FAIL(error,
                    "--size: “%s” is not a size such as 1920x1080, with each side from %d to %d",
                    value, SMALLEST, LARGEST);
    *width = (int)across;
    *height = (int)down;
    return true;
}
