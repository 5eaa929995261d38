/* Events that xdotool cannot make, as SDL would send them; the tables of commands; and text that
   runs both ways. */
#include "frontends/sdl/input.h"
#include "graphics/backends/lettering.h"
#include "plyscope/app/shell/screen.h"
#include "screens.h"

static void deliver(Viewer *viewer, InputState *state, SDL_Event event) {
    input_take(state, viewer->ui, NULL, &event);
    send(viewer, (Input){INPUT_POINT, .at = {-1, -1}});
}

TEST(dropped_lines_are_one_text) {
    const char *const lines[] = {"[[1, 2],", "[3, 4],", "[5, 6]]"};
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    InputState state = {0};
    for (int time = 0; time < 2; time++) {
        deliver(viewer, &state, (SDL_Event){.type = SDL_DROPBEGIN});
        for (size_t i = 0; i < COUNT_OF(lines); i++)
            deliver(viewer, &state,
                    (SDL_Event){.drop = {SDL_DROPTEXT, .file = SDL_strdup(lines[i])}});
        deliver(viewer, &state, (SDL_Event){.type = SDL_DROPCOMPLETE});
        assert_int_equal(game_tree(viewer->workspace->study->game)->nodes.count, 10);
        assert_false(viewer->workspace->notice.is_error);
    }
    viewer_close(viewer);
}

TEST(a_composition_shows_at_the_caret_and_only_a_field_takes_text) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    InputState state = {0};
    Box caret;
    ControlInfo field;
    assert_false(ui_caret(viewer->ui, &caret));
    press(viewer, "G");
    send_text(viewer, "12");
    press(viewer, "Left");
    deliver(viewer, &state, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "さん"}});
    assert_shows(viewer, "1さん2");
    assert_true(ui_caret(viewer->ui, &caret) && find_on_screen(viewer, "answer", 0, &field));
    assert_true(box_holds(field.box, box_centre(caret)));
    deliver(viewer, &state, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "3"}});
    assert_shows(viewer, " 132 ");
    press(viewer, "Return");
    assert_int_equal(viewer->workspace->frame, 132);
    assert_false(ui_caret(viewer->ui, &caret));
    viewer_close(viewer);
}

TEST(a_sideways_wheel_turns_no_page) {
    Viewer *viewer = viewer_open(search(NULL, ""), 1024, 768);
    viewer->workspace->folder = scratch_path("");
    for (int i = 0; i < 60; i++)
        assert_true(make_folder(scratch_path(phrase("folder%02d", i).text).text));
    press(viewer, "Ctrl+O");
    turn_wheel(viewer, 0);
    assert_shows(viewer, "folder00");
    turn_wheel(viewer, -1);
    assert_false(contains(screen_words(viewer), "folder00"));
    viewer_close(viewer);
}

typedef struct {
    const char *tree, *options, *keys;
} Situation;

#define SMALL_TREE "[[3, 5], [2, 9]]"
#define LESSON "F3 Return"

/* Between them, they reach every mode and most dialogs. */
static const Situation SITUATIONS[] = {
    {NULL, "moves=5,1", ""},
    {NULL, "moves=5,1 algo=mtdf", "End"},
    {NULL, "moves=5,1 algo=mcts iterations=50", "Right Right Right"},
    {"[[6, 8], [x, 9]]", "", ""},
    {NULL, "moves=5,1", "Ctrl+B Tab Tab Return"},
    {NULL, "moves=5,1", "F5"},
    {NULL, "moves=5,1", "F5 B"},
    {NULL, "moves=5,1", "Q"},
    {NULL, "moves=5,1", "Q N"},
    {NULL, "moves=5,1", "B"},
    {NULL, "game=connect4 depth=2", "B"},
    {SMALL_TREE, "", "E"},
    {SMALL_TREE, "", "K W"},
    {SMALL_TREE, "", "P"},
    {SMALL_TREE, "", "P End"},
    {SMALL_TREE, "", "M"},
    {SMALL_TREE, "", "V"},
    {SMALL_TREE, "", "O"},
    {SMALL_TREE, "", "X"},
    {SMALL_TREE, "", "G"},
    {SMALL_TREE, "", "F1"},
    {SMALL_TREE, "", "Ctrl+B"},
    {SMALL_TREE, "", "Ctrl+T"},
    {SMALL_TREE, "", "Ctrl+O"},
    {SMALL_TREE, "", LESSON},
    {SMALL_TREE, "", LESSON " F3"},
};

typedef void Inspection(const Ui *ui, void *context);

static void inspect(Viewer *viewer, Inspection *inspection, void *context) {
    ui_picture(viewer->ui);
    inspection(viewer->ui, context);
}

static void inspect_exercises(Viewer *viewer, Inspection *inspection, void *context) {
    drop(viewer,
         "## One\n```plyscope\n--tree [[3,5],[2,9]] --reorder\n```\n"
         "## Two\n```plyscope\n--tree [[3,5],[2,9]] --exam\n```\n",
         false);
    inspect(viewer, inspection, context);
    press(viewer, "PageDown");
    inspect(viewer, inspection, context);
    press(viewer, "Ctrl+Return");
    inspect(viewer, inspection, context);
}

static void inspect_everywhere(Inspection *inspection, void *context) {
    static const int sizes[][2] = {{1024, 768}, {390, 844}};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        for (size_t i = 0; i < COUNT_OF(SITUATIONS); i++) {
            const Situation *situation = &SITUATIONS[i];
            Viewer *viewer = viewer_open(search(situation->tree, situation->options),
                                         sizes[size][0], sizes[size][1]);
            press(viewer, situation->keys);
            inspect(viewer, inspection, context);
            viewer_close(viewer);
        }
        Viewer *viewer = viewer_open(search(SMALL_TREE, ""), sizes[size][0], sizes[size][1]);
        inspect_exercises(viewer, inspection, context);
        viewer_close(viewer);
    }
}

static bool share_a_key(const char *some, const char *others) {
    Phrase key;
    while (next_key(&some, &key))
        if (lists_key(others, key.text))
            return true;
    return false;
}

/* A higher layer may take a key from a lower one, and an urgent command from any other. */
static void require_no_clash(const Ui *ui, void *unused) {
    (void)unused;
    ActiveCommands active = active_commands(ui);
    for (size_t i = 0; i < active.count; i++) {
        const Control one = command_control(ui, active.items[i].command);
        for (size_t j = 0; j < i && !one.hidden; j++) {
            const Control other = command_control(ui, active.items[j].command);
            if (!other.hidden && active.items[i].layer == active.items[j].layer &&
                one.urgent == other.urgent)
                REQUIRE(!share_a_key(one.keys, other.keys), "%s and %s share a key", one.id,
                        other.id);
        }
    }
    RELEASE(active);
}

TEST(no_key_has_two_commands_at_once) {
    inspect_everywhere(require_no_clash, NULL);
}

typedef struct {
    HelpLines lines;
    ActiveCommands commands;
} HelpSurvey;

static void add_lines(HelpSurvey *survey, HelpLines lines) {
    for (size_t i = 0; i < lines.count; i++)
        PUSH(survey->lines, lines.items[i]);
    RELEASE(lines);
}

/* The help is of the modes, and cannot be opened over a dialog. */
static void survey_help(const Ui *ui, void *context) {
    HelpSurvey *survey = context;
    if (ui->dialog)
        return;
    add_lines(survey, mode_help(ui));
    add_lines(survey, common_help(ui));
    ActiveCommands active = active_commands(ui);
    for (size_t i = 0; i < active.count; i++)
        if (active.items[i].command->keys)
            PUSH(survey->commands, active.items[i]);
    RELEASE(active);
}

static bool explains(const HelpLine *line, const ScreenCommand *command) {
    return (command->help && same_text(command->help, line->meaning)) ||
           command->presenting_help == line->meaning;
}

static bool has_command(const HelpSurvey *survey, const HelpLine *line, const char *key) {
    for (size_t i = 0; i < survey->commands.count; i++) {
        const ScreenCommand *command = survey->commands.items[i].command;
        if (explains(line, command) && lists_key(command->keys, key))
            return true;
    }
    return false;
}

static bool has_line(const HelpSurvey *survey, const ScreenCommand *command) {
    for (size_t i = 0; i < survey->lines.count; i++) {
        const HelpLine *line = &survey->lines.items[i];
        if (explains(line, command) && share_a_key(command->keys, line->keys.text))
            return true;
    }
    return false;
}

TEST(every_key_in_the_help_is_a_commands) {
    HelpSurvey survey = {0};
    inspect_everywhere(survey_help, &survey);
    for (size_t i = 0; i < survey.lines.count; i++) {
        const HelpLine *line = &survey.lines.items[i];
        const char *keys = line->keys.text;
        Phrase key;
        REQUIRE(*keys, "no key for “%s”", line->meaning);
        if (same_text(keys, FOCUS_KEYS))
            continue;
        while (next_key(&keys, &key))
            REQUIRE(has_command(&survey, line, key.text), "%s does not “%s”", key.text,
                    line->meaning);
    }
    RELEASE(survey.lines);
    RELEASE(survey.commands);
}

TEST(every_command_with_a_key_is_in_the_help) {
    static const char *const excused[] = {"another", "arrow",     "banner",   "blank",     "done",
                                          "match",   "pass-over", "put-back", "text-size", NULL};
    HelpSurvey survey = {0};
    inspect_everywhere(survey_help, &survey);
    for (size_t i = 0; i < survey.commands.count; i++) {
        const ScreenCommand *command = survey.commands.items[i].command;
        const bool is_excused =
            command->help == NOT_IN_HELP && name_index(excused, command->id) >= 0;
        REQUIRE(is_excused || has_line(&survey, command), "%s (%s) is not in the help", command->id,
                command->keys);
    }
    RELEASE(survey.lines);
    RELEASE(survey.commands);
}

static void require_key_without_button(Viewer *viewer) {
    ControlInfo button;
    assert_false(find_on_screen(viewer, "cutoff-next", STEP_CUTOFF_NEXT, &button));
    press(viewer, "C");
    assert_int_equal(viewer->workspace->frame,
                     navigate(viewer->workspace->study->trace, 0, STEP_CUTOFF_NEXT));
    assert_false(find_on_screen(viewer, "options", 0, &button));
    press(viewer, "O");
    assert_shows(viewer, "This search.");
    viewer_close(viewer);
}

TEST(a_key_works_while_its_bar_is_hidden) {
    Viewer *presenter = viewer_open(search(SMALL_TREE, ""), 1024, 768);
    press(presenter, "F5");
    require_key_without_button(presenter);
    require_key_without_button(viewer_open(search(SMALL_TREE, ""), 390, 844));
}

static Sentence runs_of(const char *text) {
    const TextRuns *runs = faces_split(typesetter_faces(shared_typesetter()), FONT_TEXT, text);
    Sentence listed = {""};
    for (size_t i = 0; i < runs->count; i++)
        sentence_add(&listed, "%c%s|", runs->items[i].backwards ? '<' : '>',
                     runs->items[i].text.text);
    return listed;
}

#define ALEF "\u05D0"
#define BET "\u05D1"

TEST(words_that_run_from_right_to_left_come_in_that_order) {
    assert_string_equal(runs_of(ALEF " 12 " BET).text, "<" BET "|< |>12|<" ALEF " |");
    assert_string_equal(runs_of(ALEF "!").text, "<!|<" ALEF "|");
    assert_string_equal(runs_of("go " ALEF " " BET).text, ">go |<" ALEF " " BET "|");
    assert_string_equal(
        runs_of(sentence("%s › %s = 5", isolated(ALEF).text, isolated(BET).text).text).text,
        "<" ALEF "|> › |<" BET "|> = 5|");
}
