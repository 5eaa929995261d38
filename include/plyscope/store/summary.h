/* The result of a search: value, best line and counts. */
#ifndef PLYSCOPE_STORE_SUMMARY_H
#define PLYSCOPE_STORE_SUMMARY_H

#include "plyscope/search/study.h"

void summary_text(const Study *study, Buffer *out);
void summary_json(const Study *study, Buffer *out);

#endif
