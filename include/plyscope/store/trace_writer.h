/* A recorded search as a file. docs/trace-format.md describes the three forms. */
#ifndef PLYSCOPE_STORE_TRACE_WRITER_H
#define PLYSCOPE_STORE_TRACE_WRITER_H

#include "plyscope/search/study.h"

#include <stdio.h>

enum { TRACE_FORMAT_VERSION = 1 };

typedef enum { TRACE_JSONL, TRACE_CSV, TRACE_TEXT } TraceFormat;
extern const char *const TRACE_FORMAT_NAMES[];

/* Whole or not at all; "-" is standard output. */
bool trace_save(const Study *study, TraceFormat format, const char *path, Progress progress,
                Error *error);

#endif
