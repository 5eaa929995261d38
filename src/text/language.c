#include "plyscope/text/language.h"

const char *tr(const char *english) {
    return english;
}
