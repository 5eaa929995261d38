/* Writes a set of exercises for a class, as PDF sheets or a web page, with their answer key. */
#ifndef PLYSCOPE_TEACHING_HOMEWORK_HOMEWORK_H
#define PLYSCOPE_TEACHING_HOMEWORK_HOMEWORK_H

#include "plyscope/formats/files.h"
#include "plyscope/teaching/exercises/exercises.h"
#include "plyscope/teaching/homework/worksheet.h"
#include "plyscope/view/pictures/exports.h"

typedef struct {
    const Study *own;  /* the user's own search; NULL for random exercises */
    Exercise exercise; /* if `own` is set, only the task is used */
    size_t count;
    const Texts *names; /* if there are any, a sheet for each */
    Paper paper;
    bool asks_bounds;        /* a web page has boxes for α and β */
    const char *title;       /* may be NULL */
    bool title_is_comment;   /* the title is a comment in the tree's file, so a web page omits it */
    const char *sheet, *key; /* paths, whose endings choose the formats; `key` may be NULL */
    int language;            /* of a web page; -1 for the student's own language */
} Homework;

bool homework_write(const Homework *homework, const Exports *exports, Progress progress,
                    Error *error);

/* A warning if its title, a name or a label would be printed with a box in it; empty otherwise. */
Sentence homework_missing_characters(const Homework *homework, Measurer measurer);

/* A file of students' names, and the user's choices about how to read it. */
typedef struct {
    Path path;
    Phrase encoding, columns; /* each may be empty */
    bool always_asks;         /* ask for the columns even if the headings are clear */
} Roster;

/* Takes the user's answer to a question that reading it raised. */
bool roster_take_answer(Roster *roster, const char *option, const char *value, Error *error);
/* `ids` is as a RosterRequest has it. */
bool roster_open(const Files *files, const Roster *roster, Texts *names, Texts *ids, Error *error);

#endif
