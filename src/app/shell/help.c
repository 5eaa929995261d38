/* Gathers the commands' keys into the lines of the help. */
#include "plyscope/app/shell/help.h"

#include "plyscope/app/shell/screen.h"

const char HELP_BLANK[] = MESSAGE("blank the screen");
const char HELP_POINTERS[] = MESSAGE("highlight; pen");
const char HELP_ERASE[] = MESSAGE("erase the pen's marks");
const char HELP_WHILE_PRESENTING[] = MESSAGE("screenshot; what to show");
const char HELP_STOP_PRESENTING[] = MESSAGE("stop presenting");
const char HELP_MENUS[] = MESSAGE("algorithm, options, file, view");
const char HELP_POSITIONS[] = MESSAGE("set up, examples, random tree");
const char HELP_ACTIVITIES[] = MESSAGE("edit, practise, play a game");
const char HELP_OUTPUT[] = MESSAGE("compare, export, screenshot");
const char HELP_ZOOM[] = MESSAGE("zoom in, out; fit");
const char HELP_LOOKS[] = MESSAGE("text size; theme; hide the unseen");
const char HELP_GAME_MENUS[] = MESSAGE("the game and position menus");
const char HELP_OPEN[] = MESSAGE("open, paste, save");
const char HELP_TOOLS[] = MESSAGE("tools; quit");
const char HELP_PAN[] = MESSAGE("pan (or drag; the wheel zooms)");
const char HELP_PRESENT[] = MESSAGE("present; full screen");
const char HELP_LESSON[] = MESSAGE("lesson; help");
const char NOT_IN_HELP[] = "";

/* The common lines, in their order. */
static const char *const PRESENTING[] = {
    HELP_BLANK, HELP_POINTERS, HELP_ERASE, HELP_WHILE_PRESENTING, HELP_STOP_PRESENTING, NULL};
static const char *const LETTERS[] = {
    HELP_MENUS, HELP_POSITIONS, HELP_ACTIVITIES, HELP_OUTPUT, HELP_ZOOM, HELP_LOOKS, NULL};
static const char *const WITHOUT_LETTERS[] = {HELP_GAME_MENUS, HELP_OPEN,   HELP_TOOLS, HELP_PAN,
                                              HELP_PRESENT,    HELP_LESSON, NULL};

enum { MOST_PLACES = 4, MOST_KEYS_OF_A_COMMAND = 3 };

typedef ARRAY(const ScreenCommand *) CommandList;

static void add_table(CommandList *list, const ScreenCommand *table) {
    for (const ScreenCommand *command = table; command && command->id; command++)
        if (command->help && command->help != NOT_IN_HELP)
            PUSH(*list, command);
}

static bool is_in_line(const ScreenCommand *command, const char *meaning) {
    return same_text(command->help, meaning) || command->presenting_help == meaning;
}

/* Adds the command's key number `rank`, from 0, among those that the user can press.
   Only `help_keys` can give more than one key. */
static void add_key(const Keyboard *keyboard, HelpLine *line, const ScreenCommand *command,
                    int rank) {
    const char *keys = command->help_keys ? command->help_keys : command->keys;
    Phrase key = {""};
    if (rank > 0 && !command->help_keys)
        return;
    for (int offered = 0; offered <= rank;) {
        if (!next_key(&keys, &key))
            return;
        if (key_to_offer(keyboard, key.text).text[0])
            offered++;
    }
    if (!line->keys.text[0])
        line->keys = key;
    else if (!lists_key(line->keys.text, key.text))
        line->keys = phrase("%s %s", line->keys.text, key.text);
}

/* Builds one line: every command's first key, then their second keys, and so on. */
static HelpLine line_for(const Ui *ui, const CommandList *list, const char *meaning) {
    HelpLine line = {.meaning = meaning};
    for (int rank = 0; rank < MOST_KEYS_OF_A_COMMAND; rank++)
        for (int place = 0; place < MOST_PLACES; place++)
            for (size_t i = 0; i < list->count; i++)
                if (list->items[i]->help_place == place && is_in_line(list->items[i], meaning))
                    add_key(&ui->page->keyboard, &line, list->items[i], rank);
    return line;
}

static bool is_common(const char *meaning) {
    return name_index(PRESENTING, meaning) >= 0 || name_index(LETTERS, meaning) >= 0 ||
           name_index(WITHOUT_LETTERS, meaning) >= 0;
}

static bool has_line(const HelpLines *lines, const char *meaning) {
    for (size_t i = 0; i < lines->count; i++)
        if (same_text(lines->items[i].meaning, meaning))
            return true;
    return false;
}

HelpLines mode_help(const Ui *ui) {
    CommandList list = {0};
    HelpLines lines = {0};
    for (const SharedCommands *shared = ui->mode->shares; shared && shared->commands; shared++)
        if (!shared->is_alternative || shared->applies(ui))
            add_table(&list, shared->commands);
    add_table(&list, ui->mode->commands);
    for (size_t i = 0; i < list.count; i++) {
        const char *meaning = list.items[i]->help;
        if (!is_common(meaning) && !has_line(&lines, meaning))
            PUSH(lines, line_for(ui, &list, meaning));
    }
    RELEASE(list);
    return lines;
}

static void add_lines(const Ui *ui, HelpLines *lines, const CommandList *list,
                      const char *const *meanings) {
    for (; *meanings; meanings++)
        PUSH(*lines, line_for(ui, list, *meanings));
}

HelpLines common_help(const Ui *ui) {
    CommandList list = {0};
    HelpLines lines = {0};
    for (const Screen *const *screen = ui->screens; *screen; screen++) {
        add_table(&list, (*screen)->commands);
        for (const SharedCommands *shared = (*screen)->shares; shared && shared->commands; shared++)
            add_table(&list, shared->commands);
    }
    if (ui->workspace.presenting)
        add_lines(ui, &lines, &list, PRESENTING);
    else if (!ui->mode->help(ui).types)
        add_lines(ui, &lines, &list, LETTERS);
    PUSH(lines, (HelpLine){{FOCUS_KEYS}, MESSAGE("reach and press any button")});
    add_lines(ui, &lines, &list, WITHOUT_LETTERS);
    RELEASE(list);
    return lines;
}
