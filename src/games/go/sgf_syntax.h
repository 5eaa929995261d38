/* The properties of an SGF file's main line, whatever its encoding. */
#ifndef PLYSCOPE_GAMES_SGF_SYNTAX_H
#define PLYSCOPE_GAMES_SGF_SYNTAX_H

#include "sgf.h"

/* One for each value: AB[aa][bb] gives two. */
typedef struct {
    char name[3];
    char value[24]; /* without white space; cut short if longer, as only short ones are read */
    size_t node, line;
} Property;

typedef ARRAY(Property) Properties;

bool sgf_main_line(const char *bytes, Properties *properties, Error *error);

#endif
