/* Text files in the encodings that people save them in. */
#ifndef PLYSCOPE_BASE_ENCODING_H
#define PLYSCOPE_BASE_ENCODING_H

#include "plyscope/base/error.h"

/* Turns a file's bytes (UTF-8 or UTF-16, any line ends) into UTF-8 with \n, in place. */
bool decode_text(Buffer *bytes, Error *error);

#endif
