/* The command line, taken apart. */
#ifndef PLYSCOPE_CLI_ARGUMENTS_H
#define PLYSCOPE_CLI_ARGUMENTS_H

#include "plyscope/draw/theme.h"
#include "plyscope/store/source.h"

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    /* Its own options, separated by spaces; one that takes a value ends in "=". */
    const char *options;
    size_t most_files;
    bool searches;
    bool (*run)(Arguments *arguments, Error *error);
} Command;

typedef struct {
    Phrase name;
    const char *value;
} Setting;

struct Arguments {
    const Command *command;
    const char *files[2];
    size_t file_count;
    ARRAY(Setting) settings; /* all but the search options */
    Source source;
    int status; /* for a command that succeeds with a finding */
};

/* `commands` ends with the one that has no name. */
bool arguments_parse(Arguments *arguments, const Command *commands, char **words, Error *error);
void arguments_release(Arguments *arguments);

/* NULL if not given; "" for a switch. */
const char *setting(const Arguments *arguments, const char *name);

/* Each leaves its result alone if the option was not given. */
bool setting_choice(const Arguments *arguments, const char *name, const char *const *choices,
                    int *choice, Error *error);
bool setting_whole(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number, Error *error);
bool setting_size(const Arguments *arguments, int *width, int *height, Error *error);

#endif
