/* The parsed command line: its command, files and options, and what was read from them. */
#ifndef PLYSCOPE_FRONTENDS_CLI_ARGUMENTS_H
#define PLYSCOPE_FRONTENDS_CLI_ARGUMENTS_H

#include "plyscope/teaching/course/course.h"
#include "plyscope/teaching/lessons/command_options.h"
#include "plyscope/teaching/lessons/lesson.h"

/* The viewer has no command name, so its help goes by this one. */
#define WINDOW_TOPIC "window"

typedef struct Arguments Arguments;

typedef struct {
    const char *name; /* NULL for the viewer */
    bool (*run)(Arguments *arguments, Error *error);
    size_t most_files;
    bool searches; /* it runs a search, and so takes the search options */

    /* The rest is for the help. Each list ends with NULL, and its lines follow "plyscope NAME". */
    const char *summary; /* its line in the list of commands; without one it is not listed */
    const char *about;
    const char *const *usages, *const *examples;
} CliCommand;

struct Arguments {
    const CliCommand *command;
    const char *files[MOST_SCENES];
    size_t file_count;
    SettingList settings;        /* all but the search options */
    SettingList for_every_scene; /* `settings` without the STARTING_OPTIONS */
    /* Options as they were typed, for the commands that `check` prints: the one that replays a
       search, and the one that replays a lost game. */
    Buffer for_any_program, for_the_game;
    Options asked;           /* the search options, before a file adds to them */
    Texts texts;             /* the texts that `asked` points to */
    bool checks_log;         /* FILE is a log, and only its verdict is wanted */
    bool has_log_apart;      /* FILE is a log, so a lesson only gives its game */
    Lesson *lesson;          /* NULL unless a lesson was read */
    const BuiltIn *built_in; /* NULL unless that lesson is --lesson or a --chapter */
    Source source;
    int status; /* the exit status of a command that succeeds; 1 if check found a mistake */
};

/* `commands` ends with the viewer, which needs no name. */
bool arguments_parse(Arguments *arguments, const CliCommand *commands, char **words, Error *error);
void arguments_release(Arguments *arguments);
/* The command of that name; the viewer if the word is NULL or names no command. */
const CliCommand *command_named(const CliCommand *commands, const char *word);
const char *command_name(const CliCommand *command);
/* Whether the command takes a whole lesson, or several files as one lesson. */
bool command_takes_scenes(const CliCommand *command);
bool command_takes(const CliCommand *command, const Option *option);

/* The value of an option that is no search option: NULL if not given, and "" for a switch. */
const char *setting(const Arguments *arguments, const char *name);
const char *setting_or(const Arguments *arguments, const char *name, const char *otherwise);
/* The first of `names` that was given, or NULL. The list ends with NULL. */
const char *first_given(const Arguments *arguments, const char *const *names);

/* These read a choice or a whole number, and --size. Each leaves its result alone if the option was
   not given. */
bool setting_number(const Arguments *arguments, const char *name, int *number, Error *error);
bool setting_size(const Arguments *arguments, int *width, int *height, Error *error);

#endif
