/* The mains are in mains/, and the manual prints them too. */
#include "languages.h"

#include "plyscope/base/path.h"

extern const char main_java[], main_javascript[], main_cpp[], main_c[], main_python[];

#define ENDINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const SourceLanguage LANGUAGES[] = {
    {"Java", ENDINGS(".java"), "Check.java", "javac *.java && java Check", main_java},
    {"JavaScript", ENDINGS(".js", ".mjs", ".cjs", ".html"), "check.js", "node check.js",
     main_javascript},
    {"C++", ENDINGS(".cpp", ".cc", ".cxx"), "check.cpp", "c++ -O2 -o check check.cpp && ./check",
     main_cpp},
    {"C", ENDINGS(".c"), "check.c", "cc -O2 -o check check.c && ./check", main_c},
    {"Python", ENDINGS(".py"), "check.py", "python3 check.py", main_python},
};

const SourceLanguage *language_of_file(const char *path) {
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        for (const char *const *ending = LANGUAGES[i].endings; *ending; ending++)
            if (same_ignoring_case(path_extension(path), *ending))
                return &LANGUAGES[i];
    return NULL;
}
