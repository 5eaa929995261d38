/* The table of the options that are no part of the search. Looks an option up, and finds the
   window's label for it. */
#include "plyscope/teaching/lessons/command_options.h"

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/formats/trace_writer.h"
#include "plyscope/study/compare.h"
#include "plyscope/teaching/course/course.h"
#include "plyscope/teaching/exercises/exercises.h"
#include "plyscope/view/frame_view.h"
#include "plyscope/view/pictures/pictures.h"

#include <string.h>

/* A row lists the commands that take it, or a group such as EVERY_COMMAND. The word "scene" means
   that a lesson's scene takes it. */
static const Option OPTIONS[] = {
    {"tree", OPTION_TEXT, .argument = "TEXT", .help = "a typed tree, such as [[3,12],[2,4]]",
     .commands = EVERY_SEARCHING_COMMAND " scene"},
    {"lesson", OPTION_SWITCH, .help = "the built-in short lesson",
     .commands = EVERY_SEARCHING_COMMAND},
    {"chapter", OPTION_WHOLE, 1, CHAPTER_COUNT, .argument = "N",
     .help = "a chapter of the built-in course, from 1 to 8", .commands = EVERY_SEARCHING_COMMAND},
    {"replay", OPTION_TEXT, .argument = "MOVES",
     .help = "turn a game into a lesson, with a scene per move", .commands = "viewer export"},
    {"scene", OPTION_TEXT, .argument = "N", .help = "one scene of a lesson, counted from 1",
     .commands = EVERY_SEARCHING_COMMAND},
    {"frame", OPTION_TEXT, .argument = "N",
     .help = "open at frame N; or say last, or mistake for a log",
     .commands = "viewer export scene"},
    {"practice", OPTION_SWITCH, .help = "open in practice, step by step",
     .commands = "viewer export scene"},
    {"exam", OPTION_SWITCH, .help = "open in practice, on the whole tree",
     .commands = "viewer export scene"},
    {"ask-bounds", OPTION_SWITCH, .help = "on a whole tree, ask for α and β too",
     .label = MESSAGE("Boxes"),
     .choice_labels = CHOICES(MESSAGE("values"), MESSAGE("values, α and β")),
     .commands = "viewer export worksheet scene"},
    {"reorder", OPTION_SWITCH, .help = "find the order of the children that prunes the most",
     .commands = "viewer solve export scene"},
    {"compare", OPTION_CHOICE, .choices = COMPARE_BY_NAMES,
     .help = "open in Compare, which varies this setting", .commands = "viewer export scene"},
    {"maps", OPTION_SWITCH, .help = "in Compare, show the map of each search",
     .commands = "viewer export scene"},
    {"play", OPTION_SWITCH, .help = "open in a game against the engine",
     .commands = "viewer export scene"},
    {"present", OPTION_SWITCH, .help = "start presenting, in full screen",
     .commands = "viewer export scene"},
    {"steps", OPTION_CHOICE, .choices = CHOICES("all", "key"),
     .help = "a step for every frame, or for each child scored", .commands = "viewer export scene"},
    {"show", OPTION_TEXT, .argument = "LIST",
     .help =
         "what to show beside the tree: any of table, line, code, counts, reason and map; or none",
     .commands = "viewer export scene"},
    {"keep-bounds", OPTION_SWITCH, .help = "keep showing the α and β of finished nodes",
     .commands = "viewer export scene"},
    {"hide-unseen", OPTION_SWITCH, .help = "hide what the search has not looked at",
     .commands = "viewer export scene"},
    {"why", OPTION_TEXT, .argument = "node:PATH", .help = "show why this pruned node cannot matter",
     .commands = "viewer export scene"},
    {"pin", OPTION_TEXT, .argument = "node:PATH", .help = "keep the table of children on this node",
     .commands = "viewer export scene"},
    {"title", OPTION_TEXT, .argument = "TEXT",
     .help = "the heading; by default the title in the file", .label = MESSAGE("Title"),
     .commands = "viewer export worksheet compare scene"},
    {"from-desktop", OPTION_SWITCH, .help = "if FILE cannot be read, say why in the window",
     .commands = "viewer"},
    {"json", OPTION_SWITCH, .help = "print the result as JSON",
     .commands = "solve compare match check"},
    {"each", OPTION_SWITCH, .help = "print the exact value of each move at the root",
     .commands = "solve"},
    {"frames", OPTION_TEXT, .argument = "SPEC",
     .help = "which frames, as a list with commas: N, A-B, last, all, key, cutoffs, node:1/5, or "
             "node: for the root",
     .label = MESSAGE("Frames"), .commands = "export scene"},
    {"output", OPTION_TEXT, .argument = "PATH",
     .help = "or -o; a .png, .svg, .pdf, .gif, .pptx or .tex file; a web page (.html); a tree as "
             "text (.dot, .mmd, .forest); or a folder",
     .commands = "export"},
    {"output", OPTION_TEXT, .argument = "PATH",
     .help = "or -o; sheets to print (.pdf), or a web page (.html)", .commands = "worksheet"},
    {"output", OPTION_TEXT, .argument = "PATH",
     .help = "or -o; write the table of the class to this CSV file", .commands = "mark check"},
    {"output", OPTION_TEXT, .argument = "PATH",
     .help = "or -o; also draw the comparison in this picture file", .commands = "compare"},
    {"output", OPTION_TEXT, .argument = "PATH",
     .help = "or -o; write to this file instead of printing", .commands = "trace match"},
    {"format", OPTION_CHOICE, .choices = TRACE_FORMAT_NAMES, .help = "the format of the trace",
     .commands = "trace"},
    {"format", OPTION_CHOICE, .choices = FORMAT_NAMES,
     .help = "the format of the pictures in a folder; or beamer, for a .tex file",
     .label = MESSAGE("Format"),
     .choice_labels = CHOICES("PNG", "SVG", "PDF", "GIF", "TikZ", "PowerPoint", "Beamer"),
     .commands = "export"},
    {"size", OPTION_TEXT, .argument = "WxH",
     .help = "the size of the window, or of a picture; a picture is 1920x1080 by default",
     .label = MESSAGE("Size"), .commands = "viewer export compare"},
    {"view", OPTION_CHOICE, .choices = VIEW_NAMES,
     .help = "the tree and the panel, the tree alone, as presented, the map, the board alone, or a "
             "lesson as a web page to read; compare takes only map",
     .label = MESSAGE("Show"),
     .choice_labels = CHOICES(MESSAGE("everything"), MESSAGE("the tree alone"),
                              MESSAGE("as presented"), MESSAGE("the map"), MESSAGE("the position")),
     .commands = "viewer export compare scene"},
    {"whole", OPTION_SWITCH, .help = "draw the whole tree, even if its nodes become tiny",
     .commands = "viewer export scene"},
    {"letters", OPTION_SWITCH, .help = "draw Xiangqi pieces as letters",
     .commands = "viewer export scene"},
    {"delay", OPTION_TEXT, .argument = "MS",
     .help = "the time between a GIF's pictures (default: 700)", .label = MESSAGE("GIF delay"),
     .commands = "export"},
    {"motion", OPTION_SWITCH, .help = "in a GIF, animate each step", .label = MESSAGE("Motion"),
     .choice_labels = CHOICES(MESSAGE("off"), MESSAGE("on")), .commands = "export"},
    {"yes", OPTION_SWITCH, .help = "allow more than 2,000 pictures", .commands = "export"},
    {"key", OPTION_TEXT, .argument = "KEY.pdf",
     .help = "also write the answers, as .pdf, .csv or .json", .label = MESSAGE("Key"),
     .choice_labels = CHOICES("PDF", "CSV", "JSON"), .commands = "worksheet"},
    {"graded", OPTION_SWITCH,
     .help = "make homework to hand in: a web page with different trees for each student, and no "
             "answers",
     .commands = "worksheet"},
    {"corrected", OPTION_TEXT, .argument = "FOLDER",
     .help = "write each student's corrected trees as a PDF", .commands = "mark"},
    {"ask", OPTION_CHOICE, .choices = TASK_NAMES, .help = "the kind of question",
     .label = MESSAGE("Ask about"), .choice_labels = TASK_LABELS, .commands = "worksheet"},
    {"roster", OPTION_TEXT, .argument = "FILE",
     .help = "the class list, with one name on each line or as CSV; it names the sheets, or shows "
             "who is missing",
     .label = MESSAGE("Class list"),
     .tip = MESSAGE("A list of names, or a CSV file from your course's site"),
     .commands = "worksheet mark"},
    {"name-column", OPTION_TEXT, .argument = "A,B",
     .help = "the class list's columns of names, by heading or by number from 1",
     .label = MESSAGE("Column"), .commands = "worksheet mark"},
    {"count", OPTION_WHOLE, 1, MOST_SHEETS, 1, .argument = "N",
     .help = "how many random trees; --graded makes 5 unless you give a number",
     .label = MESSAGE("Trees"), .tip = MESSAGE("How many different sheets"),
     .commands = "worksheet"},
    {"shape", OPTION_TEXT, .argument = "3,2,2",
     .help = "the children at each level of a random tree", .label = MESSAGE("Shape"),
     .tip = MESSAGE("The number of children at each level"), .commands = "worksheet random"},
    {"paper", OPTION_CHOICE, .choices = CHOICES("a4", "letter"), .help = "the paper size",
     .label = MESSAGE("Paper"), .choice_labels = CHOICES("A4", "Letter"), .commands = "worksheet"},
    {"by", OPTION_CHOICE, .choices = COMPARE_BY_NAMES,
     .help = "the setting that differs between the searches", .commands = "compare"},
    {"pair", OPTION_TEXT, .argument = "A,B",
     .help = "draw two compared searches, one above the other",
     .commands = "compare viewer export scene"},
    {"player", OPTION_TEXT, .argument = "OPTIONS",
     .help = "one player's search options, in quotes, or random; give it once for each player",
     .commands = "match"},
    {"games", OPTION_WHOLE, 1, MOST_GAMES, USUAL_GAMES, .argument = "N",
     .help = "games for each pair of players", .label = MESSAGE("Games"),
     .tip = MESSAGE("How many games each pair of players plays"), .commands = "match"},
    {"format", OPTION_CHOICE, .choices = CHOICES("text", "csv", "json"),
     .help = "the format of the results", .commands = "match"},
    {"run", OPTION_TEXT, .argument = "PATH",
     .help = "run and check a Python file or an executable; check also takes a folder of them",
     .commands = "viewer export check"},
    {"adapter", OPTION_TEXT, .argument = "CODE",
     .help = "a line of Python that asks the program for a move",
     .commands = "viewer export check"},
    {"command", OPTION_TEXT, .argument = "CMD",
     .help = "a shell command that starts the program, which reads positions and prints moves, one "
             "on each line",
     .commands = "check"},
    {"side", OPTION_CHOICE, .choices = CHOICES("x", "o"),
     .help = "the only side that the program plays", .commands = "viewer export check"},
    {"quick", OPTION_SWITCH, .help = "try only the positions that fit in a few seconds",
     .commands = "viewer export check"},
    {"allow-waste", OPTION_SWITCH, .help = "let a correct but wasteful search pass",
     .commands = "check"},
    {"zero-based", OPTION_SWITCH, .help = "the log counts moves from 0",
     .commands = "viewer export check"},
    {"negamax", OPTION_SWITCH, .help = "the log's scores are for the player to move",
     .commands = "viewer export check"},
    {"lang", OPTION_CHOICE, .choices = LANGUAGE_NAMES,
     .help = "the language of the window and of pictures", .commands = EVERY_COMMAND},
    {"theme", OPTION_CHOICE, .choices = THEME_NAMES, .help = "the colours",
     .commands = EVERY_COMMAND " scene"},
    {"help", OPTION_SWITCH, .help = "or -h; print this help", .commands = EVERY_COMMAND},
    {"version", OPTION_SWITCH, .help = "print the version", .commands = EVERY_COMMAND},
};

const Option *any_option_at(size_t index) {
    size_t search_options = 0;
    while (option_at(search_options)) {
        if (search_options == index)
            return option_at(index);
        search_options++;
    }
    const size_t row = index - search_options;
    return row < COUNT_OF(OPTIONS) ? &OPTIONS[row] : NULL;
}

bool option_is_for(const Option *option, const char *command) {
    return option->commands &&
           strstr(sentence(" %s ", option->commands).text, phrase(" %s ", command).text);
}

const Option *command_option(const char *command, const char *name) {
    for (size_t i = 0;; i++) {
        const Option *option = any_option_at(i);
        if (!option || (same_text(option->name, name) && option_is_for(option, command)))
            return option;
    }
}

static const char *label_of_value(const Option *option, const char *value) {
    const int choice = option->choices ? name_index(option->choices, value) : -1;
    if (choice < 0)
        return option->label;
    return option_choice_label(option, (size_t)choice);
}

/* Every row is tried, since two options may share a name while only one has a label. */
static const char *label_of(const Mention *mention) {
    for (size_t i = 0; any_option_at(i); i++) {
        const Option *option = any_option_at(i);
        if (!same_text(option->name, mention->option))
            continue;
        const char *label = label_of_value(option, mention->value);
        if (label)
            return tr(label);
    }
    return NULL;
}

Sentence in_window_terms(const Error *error) {
    return error_naming(error, label_of);
}
