/* Writes the help from the tables of commands and options. Shell completion parses this text. */
#include "commands.h"

#include <string.h>

#include "plyscope/base/utf8.h"
#include "plyscope/engine/rules/formula.h"

#define SEARCH_TOPIC "search"

/* Columns of the terminal. */
enum { INDENT = 2, CHOICES_COLUMN = 6, SUMMARY_COLUMN = 13, HELP_COLUMN = 26, LINE_WIDTH = 80 };

/* A command's help lists its options in these groups, in this order. */
typedef enum {
    HELP_OWN,
    HELP_INPUT,
    HELP_VIEW,
    HELP_STUDENT,
    HELP_GENERAL,
    HELP_SEARCH,
    HELP_GROUP_COUNT
} HelpGroup;

static const char *const GROUP_HEADINGS[HELP_GROUP_COUNT] = {
    [HELP_OWN] = "Options:",
    [HELP_INPUT] = "What to open. FILE is a tree, a board, a game record, a lesson, a saved trace "
                   "or a student's log; - is standard input. These replace FILE or pick from it:",
    [HELP_VIEW] = "How to show it:",
    [HELP_STUDENT] = "To replay a student's program or log:",
    [HELP_GENERAL] = "For every command:",
    [HELP_SEARCH] = "Search options, which \"plyscope help " SEARCH_TOPIC "\" explains:",
};

/* How many characters the last line has so far. */
static size_t column_of(const Buffer *text) {
    const char *all = buffer_text(text);
    const char *line_end = strrchr(all, '\n');
    return utf8_length(line_end ? line_end + 1 : all);
}

/* Adds words, and breaks the line at a space or after a bar where it would be too long. */
static void add_wrapped(Buffer *text, const char *words, int indent) {
    const char *gap = "";
    while (*words) {
        size_t length = strcspn(words, " |");
        if (words[length] == '|')
            length++;
        const Phrase word = phrase("%.*s", (int)length, words);
        if (column_of(text) + strlen(gap) + utf8_length(word.text) > LINE_WIDTH)
            buffer_printf(text, "\n%*s%s", indent, "", word.text);
        else
            buffer_printf(text, "%s%s", gap, word.text);
        words += length;
        gap = *words == ' ' ? " " : "";
        words += strspn(words, " ");
    }
}

static void add_paragraph(Buffer *text, const char *words) {
    buffer_add(text, "\n");
    add_wrapped(text, words, 0);
    buffer_add(text, "\n");
}

/* Adds a term, and its meaning in a second column: beside the term if there is room. */
static void add_entry(Buffer *text, const char *term, const char *meaning) {
    buffer_printf(text, "%*s", INDENT, "");
    add_wrapped(text, term, CHOICES_COLUMN);
    if (column_of(text) >= HELP_COLUMN)
        buffer_add(text, "\n");
    buffer_printf(text, "%*s", HELP_COLUMN - (int)column_of(text), "");
    add_wrapped(text, meaning, HELP_COLUMN);
    buffer_add(text, "\n");
}

static Sentence spelling(const Option *option) {
    Sentence text = sentence("--%s", option->name);
    if (option->argument)
        sentence_add(&text, " %s", option->argument);
    for (size_t i = 0; option->choices && option->choices[i]; i++)
        sentence_add(&text, "%c%s", i ? '|' : ' ', option->choices[i]);
    for (size_t i = 0; option->listed_text && option->listed_text(i); i++)
        sentence_add(&text, "%c%s", i ? '|' : ' ', option->listed_text(i));
    return text;
}

static void add_option(Buffer *text, const Option *option) {
    Sentence meaning = sentence("%s", option->help);
    if (option_is_number(option) && option->usual > 0)
        sentence_add(&meaning, " (default: %s)",
                     option_text(option, (OptionValue){option->usual, ""}).text);
    add_entry(text, spelling(option).text, meaning.text);
}

static HelpGroup group_of(const Option *option, const CliCommand *command) {
    if (option_is_for(option, EVERY_COMMAND))
        return HELP_GENERAL;
    if (!command->searches)
        return HELP_OWN;
    if (option_named(option->name))
        return HELP_SEARCH;
    if (option_is_for(option, EVERY_SEARCHING_COMMAND))
        return HELP_INPUT;
    /* Only the commands that show whole lessons have so many options that these groups help. */
    if (!command_takes_scenes(command) || !option_is_for(option, "viewer"))
        return HELP_OWN;
    if (option_is_for(option, "scene"))
        return HELP_VIEW;
    return option_is_for(option, "check") ? HELP_STUDENT : HELP_OWN;
}

/* The search options are many, and the same for each command, so they are only named here. */
static void add_search_option_names(Buffer *text) {
    Buffer names = {0};
    for (size_t i = 0; option_at(i); i++)
        buffer_printf(&names, "--%s ", option_at(i)->name);
    buffer_printf(text, "%*s", INDENT, "");
    add_wrapped(text, buffer_text(&names), INDENT);
    buffer_add(text, "\n");
    RELEASE(names);
}

static void add_group(Buffer *text, const CliCommand *command, HelpGroup group) {
    Buffer entries = {0};
    for (size_t i = 0; any_option_at(i); i++) {
        const Option *option = any_option_at(i);
        if (command_takes(command, option) && group_of(option, command) == group)
            add_option(&entries, option);
    }
    if (entries.count) {
        add_paragraph(text, GROUP_HEADINGS[group]);
        if (group == HELP_SEARCH)
            add_search_option_names(text);
        else
            buffer_add(text, buffer_text(&entries));
    }
    RELEASE(entries);
}

static void add_command_lines(Buffer *text, const CliCommand *command, const char *const *lines) {
    for (; *lines; lines++) {
        buffer_add(text, "  plyscope ");
        if (command->name)
            buffer_printf(text, "%s ", command->name);
        buffer_printf(text, "%s\n", *lines);
    }
}

static void add_command_help(Buffer *text, const CliCommand *command) {
    buffer_add(text, "Usage:\n");
    add_command_lines(text, command, command->usages);
    add_paragraph(text, command->about);
    add_paragraph(text, "Examples:");
    add_command_lines(text, command, command->examples);
    for (int group = 0; group < HELP_GROUP_COUNT; group++)
        add_group(text, command, (HelpGroup)group);
    add_paragraph(text, "Exit status: 0 done, 1 check found a mistake, 2 bad input, 3 the system "
                        "failed.");
}

static void add_features(Buffer *text) {
    for (const Rules *const *rules = ALL_RULES; *rules; rules++) {
        const Setup setup = {*rules, .position = "", .moves = "", .eval = "",
                             .depth = DEPTH_DEFAULT};
        Game *game = (*rules)->features ? game_open(&setup, &(Error){0}) : NULL;
        if (game)
            add_entry(text, (*rules)->name, feature_names(game).text);
        game_close(game);
    }
}

static void add_search_help(Buffer *text) {
    buffer_add(text,
               "The search options say what to search, and how. They work for the window, and\n"
               "for every command that runs a search.\n"
               "\nExamples:\n"
               "  plyscope solve --game connect4 --moves 4453 --depth 6 --table\n"
               "  plyscope solve --depth 2 --eval \"3*X2 + X1 - (3*O2 + O1)\"\n");
    add_paragraph(text, "Options. Where there are choices, the first is the default:");
    for (size_t i = 0; option_at(i); i++)
        add_option(text, option_at(i));
    add_paragraph(text, "Each game's built-in evaluations, for --eval NAME:");
    for (const Rules *const *rules = ALL_RULES; *rules; rules++)
        add_entry(text, (*rules)->name, name_list((*rules)->evals).text);
    add_paragraph(text, "Each game's features, for --eval FORMULA:");
    add_features(text);
}

/* This must fit a terminal of 24 lines. */
static void add_overview(Buffer *text, const CliCommand *commands) {
    buffer_add(text,
               "plyscope shows a class how game-tree search works, one step at a time.\n"
               "\nTo start, open the window. There, F1 lists the keys.\n"
               "  plyscope --lesson --present        a short lesson on minimax and alpha-beta\n"
               "  plyscope --tree \"[[3,12],[2,4]]\"   step through a tree of your own\n"
               "  plyscope FILE                      open a tree, a game record or a lesson\n"
               "\nCommands, as in \"plyscope export ...\":\n");
    for (const CliCommand *command = commands; command->name; command++)
        if (command->summary)
            buffer_printf(text, "  %-*s%s\n", SUMMARY_COLUMN - INDENT, command->name,
                          command->summary);
    buffer_add(text, "\nMore help:\n"
                     "  plyscope COMMAND --help            one command's options, with examples\n"
                     "  plyscope help window               the window's options\n"
                     "  plyscope help search               games, algorithms, depth, move order\n");
}

bool print_help(const CliCommand *commands, const char *topic, Error *error) {
    const CliCommand *command = command_named(commands, topic);
    Buffer text = {0};
    if (!topic)
        add_overview(&text, commands);
    else if (same_text(topic, SEARCH_TOPIC))
        add_search_help(&text);
    else if (command->name || same_text(topic, WINDOW_TOPIC))
        add_command_help(&text, command);
    else
        return FAIL(error, "there is no help on “%s”; give a command, %s or %s", topic,
                    WINDOW_TOPIC, SEARCH_TOPIC);
    return print_result(&text, error);
}
