/* Numbers as programs and people write them. */
#ifndef PLYSCOPE_TREE_NUMBER_H
#define PLYSCOPE_TREE_NUMBER_H

#include "plyscope/tree/notation.h"

typedef enum { NUMBER_NONE, NUMBER_GOOD, NUMBER_NAN, NUMBER_TOO_LARGE } NumberKind;

/* 1/3 stays a fraction; anything else is out of 1. */
NumberKind scan_number(const char *text, size_t length, Odds *number);

/* Why `typed` cannot be a leaf. */
void explain_number(NumberKind kind, const char *typed, Error *error);

#endif
