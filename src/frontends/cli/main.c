/* The program's entry: the table of commands, and the options that all of them take. */
#include "commands.h"
#include "plyscope/base/draft.h"
#include "plyscope/base/messages/catalogue.h"
#include "plyscope/base/system.h"

static bool run_help(Arguments *arguments, Error *error);

/* The examples use double quotes, which Windows's cmd understands too. */
#define SMALL_TREE "--tree \"[[3,12],[2,4]]\""

static const CliCommand COMMANDS[] = {
    {"export", run_export, MOST_SCENES, .searches = true,
     .summary = "write slides, pictures, an animation or a web page",
     .about = "Writes a search or a lesson as slides, pictures, an animation or a web page. The "
              "ending of PATH chooses the format. Pictures of a single search need --frames. "
              "Options that say how to open it, such as --practice, are only for a web page.",
     .usages = CHOICES("[FILE...] [OPTIONS] -o PATH"),
     .examples = CHOICES(SMALL_TREE " --frames key -o slides.pdf", "--lesson -o lesson.html")},
    {"worksheet", run_worksheet, 1, .searches = true,
     .summary = "write exercises and their answers, or homework to hand in",
     .about = "Writes exercises and their answers, about your own tree or about random trees.",
     .usages = CHOICES("[FILE] [OPTIONS] -o SHEET.pdf [--key KEY.pdf]",
                       "[OPTIONS] [--graded] -o PAGE.html"),
     .examples = CHOICES("--count 30 -o sheets.pdf --key keys.pdf",
                         "--graded --title \"Week 3\" -o week-3.html")},
    {"mark", run_mark, MOST_SCENES, .summary = "mark the homework that students handed in",
     .about = "Marks homework that was made by worksheet --graded. Give the homework's page, and "
              "then the students' hand-ins as files, folders or zips.",
     .usages = CHOICES("PAGE.html HAND-IN... [OPTIONS]"),
     .examples = CHOICES("week-3.html submissions --roster class.csv -o marks.csv")},
    {"check", run_check, 2, .searches = true,
     .summary = "find the mistake in a student's own search program",
     .about = "Checks a student's search. It runs the program, or reads a log that the program "
              "printed. The exit status is 1 if the search is wrong or wasteful.",
     .usages = CHOICES("--run PATH [FILE] [OPTIONS]", "LOG [FILE] [OPTIONS]"),
     .examples =
         CHOICES("--run tictactoe.py --quick", "my.log --tree \"[[7,12],[-5,-10],[20,-2]]\"")},
    {"solve", run_solve, 1, .searches = true, .summary = "print the value and the best move",
     .about = "Prints the value of a search, the best line of play, and the counts of nodes, "
              "leaves and cutoffs.",
     .usages = CHOICES("[FILE] [OPTIONS]"),
     .examples = CHOICES(SMALL_TREE, "--position XO./.X./..O --each --json")},
    {"compare", run_compare, 1, .searches = true,
     .summary = "count the nodes that several algorithms visit",
     .about = "Searches one position in several ways, and prints a table of their counts.",
     .usages = CHOICES("[FILE] [OPTIONS]"),
     .examples = CHOICES("--by order", SMALL_TREE " --pair minimax,alphabeta -o both.png")},
    {"match", run_match, 1, .searches = true, .summary = "play engines against each other",
     .about = "Plays engines against each other, and prints their wins, draws and losses.",
     .usages = CHOICES("[FILE] [OPTIONS] --player OPTIONS --player OPTIONS"),
     .examples = CHOICES("--game connect4 --player \"--depth 2\" --player \"--depth 5\"")},
    {"random", run_random, 0, .summary = "print a random tree",
     .about = "Prints a random tree whose leaves are all different.",
     .usages = CHOICES("--shape 3,2,2 [OPTIONS]"), .examples = CHOICES("--shape 3,2,2 --seed 7")},
    {"trace", run_trace, 1, .searches = true, .summary = "print every step of a search, as data",
     .about = "Prints every frame of a search, as JSON Lines, CSV or text.",
     .usages = CHOICES("[FILE] [OPTIONS]"),
     .examples = CHOICES(SMALL_TREE " --format text", "--position XO./.X./..O -o search.jsonl")},
    {"perft", run_perft, 1, .searches = true,
     .summary = "count the move sequences of a given length",
     .about = "Counts the sequences of N moves that begin with each legal move. The last line is "
              "the total.",
     .usages = CHOICES("[FILE] [OPTIONS] --depth N"),
     .examples = CHOICES("--game othello --depth 5")},
    {"help", run_help, 1,
     .about = "Prints the help for a command, for the window, or for the search options.",
     .usages = CHOICES("[COMMAND|window|search]"), .examples = CHOICES("export")},
    {NULL, run_viewer, MOST_SCENES, .searches = true,
     .about = "With no command, plyscope opens a window in which you step through a search. F1 "
              "lists its keys. Several files open as a lesson, with a scene for each.",
     .usages = CHOICES("[FILE...] [OPTIONS]"),
     .examples =
         CHOICES("--chapter 3 --present", SMALL_TREE " --practice", "--game go --algo mcts")},
};

static bool run_help(Arguments *arguments, Error *error) {
    return print_help(COMMANDS, arguments->files[0], error);
}

static bool run(Arguments *arguments, Error *error) {
    if (setting(arguments, "help"))
        return print_help(COMMANDS, arguments->command->name, error);
    if (setting(arguments, "version"))
        return print_line("plyscope " PLYSCOPE_VERSION, error);
    int language = (int)language_of_environment();
    if (!setting_number(arguments, "lang", &language, error))
        return false;
    language_choose((Language)language);
    int only_checked = 0;
    return setting_number(arguments, "theme", &only_checked, error) &&
           arguments->command->run(arguments, error);
}

int main(int count, char **words) {
    static Arguments arguments;
    Error error = {0};
    drafts_start();
    words = system_start(words);
    if (count > 0)
        words++; /* past the program's own name */
    const bool done =
        arguments_parse(&arguments, COMMANDS, words, &error) && run(&arguments, &error);
    arguments_release(&arguments);
    if (done)
        return arguments.status;
    warn(error.message);
    return error_exit_status(&error);
}
