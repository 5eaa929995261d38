/* Worksheets and their key, as two PDFs with a page for each study. */
#ifndef PLYSCOPE_EXPORT_WORKSHEETS_H
#define PLYSCOPE_EXPORT_WORKSHEETS_H

#include "plyscope/search/study.h"

typedef enum { PAPER_A4, PAPER_LETTER } Paper;
extern const char *const PAPER_NAMES[];

enum { MOST_SHEETS = 1000 };

/* Writes both or neither. `key` may be NULL. */
bool export_worksheets(Study *const *studies, size_t count, Paper paper, const char *sheet,
                       const char *key, Progress progress, Error *error);

#endif
