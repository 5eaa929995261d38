/* The commands, and the headers that nearly all of them need. */
#ifndef PLYSCOPE_FRONTENDS_CLI_COMMANDS_H
#define PLYSCOPE_FRONTENDS_CLI_COMMANDS_H

#include "inputs.h"
#include "meter.h"
#include "plyscope/frontends/native.h"
#include "printing.h"

enum { USUAL_PICTURE_WIDTH = 1920, USUAL_PICTURE_HEIGHT = 1080 };

bool run_viewer(Arguments *arguments, Error *error);
bool run_solve(Arguments *arguments, Error *error);
bool run_trace(Arguments *arguments, Error *error);
bool run_export(Arguments *arguments, Error *error);
bool run_random(Arguments *arguments, Error *error);
bool run_worksheet(Arguments *arguments, Error *error);
bool run_mark(Arguments *arguments, Error *error);
bool run_compare(Arguments *arguments, Error *error);
bool run_match(Arguments *arguments, Error *error);
bool run_check(Arguments *arguments, Error *error);
bool run_perft(Arguments *arguments, Error *error);

/* Forms of `export` and of `check`. */
bool run_page_export(Arguments *arguments, const char *path, Error *error);
bool grade_class(Arguments *arguments, const Assignment *assignment, Error *error);

/* `topic` is a command's name or another subject of the help; NULL gives the overview. */
bool print_help(const CliCommand *commands, const char *topic, Error *error);

#endif
