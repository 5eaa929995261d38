#include "commands.h"
#include "plyscope/base/system.h"
#include "plyscope/text/language.h"

static const Command COMMANDS[] = {
    {"solve", "json", 1, true, run_solve},
    {"trace", "format= output=", 1, true, run_trace},
    {"export", "frames= output= size= view= whole letters format= delay= yes zero-based negamax", 2,
     true, run_export},
    {"worksheet", "output= key= count= shape= paper=", 1, true, run_worksheet},
    {"compare", "json by= output= pair= size=", 1, true, run_compare},
    {"random", "shape= seed=", 0, false, run_random},
    {"check", "json zero-based negamax", 2, true, run_check},
    {"perft", "", 1, true, run_perft},
    {NULL, "frame= size= practice letters zero-based negamax", 2, true, run_viewer},
};

static bool run(Arguments *arguments, Error *error) {
    Buffer text = {0};
    int theme = 0;
    if (setting(arguments, "help")) {
        for (size_t i = 0; HELP[i]; i++)
            buffer_add(&text, HELP[i]);
        return print_result(&text, error);
    }
    if (setting(arguments, "version")) {
        buffer_add(&text, "plyscope " PLYSCOPE_VERSION "\n");
        return print_result(&text, error);
    }
    int language = (int)language_of_environment();
    if (!setting_choice(arguments, "lang", LANGUAGE_NAMES, &language, error))
        return false;
    language_choose((Language)language);
    return setting_choice(arguments, "theme", THEME_NAMES, &theme, error) &&
           arguments->command->run(arguments, error);
}

int main(int count, char **words) {
    static Arguments arguments;
    Error error = {0};
    system_start();
    const bool done = arguments_parse(&arguments, COMMANDS, words + (count > 0), &error) &&
                      run(&arguments, &error);
    arguments_release(&arguments);
    if (done)
        return arguments.status;
    fprintf(stderr, "plyscope: %s\n", error.message);
    return error_exit_status(&error);
}
