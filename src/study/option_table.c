/* The table of the search options that every game has. Traces' headers, dialogs and --help list the
   rows in this order. */
#include "option_table.h"
#include "plyscope/formats/trees/file_notation.h"

#include "plyscope/base/encoding.h"
#include "plyscope/engine/trace/textbooks.h"

#include <stddef.h>
#include <string.h>

/* clang-format off */
#define HELD_AS(value) _Generic(value,    \
    bool: HELD_AS_BOOL,                   \
    uint64_t: HELD_AS_COUNT,              \
    double: HELD_AS_REAL,                 \
    const char *: HELD_AS_TEXT,           \
    ScoreRange: HELD_AS_RANGE,            \
    const Rules *: HELD_AS_RULES,         \
    const Algorithm *: HELD_AS_ALGORITHM, \
    default: HELD_AS_INT)
/* clang-format on */

/* Says which member of Options holds a row's value. */
#define FIELD(member) .field = {HELD_AS(((Options *)0)->member), offsetof(Options, member)}
/* These mark a row that only one family of algorithms takes. */
#define EXACT .group = GROUP_METHOD, .families = 1U << FAMILY_EXACT
#define SAMPLED .group = GROUP_METHOD, .families = 1U << FAMILY_SAMPLED

static bool check_game(const char *text, Error *error) {
    return rules_named(text, error) != NULL;
}

static bool allow_any(const char *text, Error *error) {
    (void)text;
    (void)error;
    return true;
}

static bool check_range(const char *text, Error *error) {
    return parse_range(text, &(ScoreRange){0}, error);
}

static const char *notation_name(size_t place) {
    return file_notation_at(place).name;
}

static bool check_notation(const char *text, Error *error) {
    enum { MOST_NOTATIONS = 31 };
    if (file_notation_named(text).name)
        return true;
    const char *names[MOST_NOTATIONS + 1] = {0};
    for (size_t i = 0; i < MOST_NOTATIONS; i++)
        names[i] = notation_name(i);
    return FAIL(error, "“%s” is not one of %s", excerpt(text, strlen(text)).text,
                name_list(names).text);
}

/* Berkeley's course treats expectimax as a separate algorithm, so that name gets advice on what to
   use here. */
static bool check_algorithm(const char *text, Error *error) {
    if (!same_ignoring_case(text, "expectimax"))
        return true;
    return FAIL(error, "expectimax is expectiminimax with chance in MIN's place; use {--algo "
                       "expectiminimax} with {--levels} max,chance");
}

static const char *algorithm_label(size_t choice) {
    return ALGORITHMS[choice]->title;
}

static const char *textbook_label(size_t choice) {
    return TEXTBOOKS[choice].title;
}

const Option SEARCH_OPTIONS[] = {
    {.name = "game",
     .kind = OPTION_CHOICE,
     .usual = -1,
     .choices = GAME_NAMES,
     .check = check_game,
     .help = "the game to search; own is only for a student's log",
     .group = GROUP_SUBJECT,
     FIELD(setup.rules)},
    {.name = "position",
     .kind = OPTION_TEXT,
     .argument = "P",
     .help = "the starting position, such as XO./.X./..O",
     .label = MESSAGE("Position"),
     FIELD(setup.position)},
    {.name = "moves",
     .kind = OPTION_TEXT,
     .check = allow_any,
     .argument = "M",
     .help = "moves to play first, with spaces or commas between",
     .label = MESSAGE("Moves"),
     .tip = MESSAGE("From the start, split by spaces or commas."),
     FIELD(setup.moves)},
    {.name = "at",
     .kind = OPTION_WHOLE,
     .least = 0,
     .most = 9999,
     .usual = WHOLE_RECORD,
     .argument = "N",
     .help = "start after move N of a game record",
     .label = MESSAGE("Moves"),
     .unrecorded = true,
     FIELD(record_move)},
    {.name = "as",
     .kind = OPTION_TEXT,
     .check = check_notation,
     .listed_text = notation_name,
     .help = "the file's notation; by default plyscope detects it",
     .label = MESSAGE("Read as…"),
     .unrecorded = true,
     FIELD(notation)},
    {.name = "pick",
     .kind = OPTION_WHOLE,
     .least = 1,
     .most = 99999,
     .argument = "N",
     .help = "which tree or game, if the file has several",
     .label = MESSAGE("Number"),
     .unrecorded = true,
     FIELD(pick)},
    {.name = "encoding",
     .kind = OPTION_TEXT,
     .check = check_encoding,
     .argument = "NAME",
     .help = "the encoding of files that are not UTF-8",
     .commands = "mark",
     .unrecorded = true,
     FIELD(encoding)},
    {.name = "algo",
     .kind = OPTION_CHOICE,
     .choices = ALGORITHM_NAMES,
     .check = check_algorithm,
     .help = "the algorithm",
     .choice_label = algorithm_label,
     .group = GROUP_SUBJECT,
     FIELD(method.algorithm)},
    {.name = "iterations",
     .kind = OPTION_WHOLE,
     .least = 1,
     .most = MOST_ITERATIONS,
     .usual = 1000,
     .argument = "N",
     .help = "how many playouts MCTS makes",
     .label = MESSAGE("Iterations"),
     .tip = MESSAGE("How many playouts to make"),
     .page = PAGE_FIRST,
     SAMPLED,
     FIELD(method.iterations)},
    {.name = "explore",
     .kind = OPTION_REAL,
     .least = 0,
     .most = 1000,
     .usual = 1.41,
     .argument = "C",
     .help = "MCTS's exploration constant",
     .label = MESSAGE("Exploration"),
     .tip = MESSAGE("A larger number spreads the visits more evenly"),
     .page = PAGE_FIRST,
     SAMPLED,
     FIELD(method.explore)},
    {.name = "textbook",
     .kind = OPTION_CHOICE,
     .choices = TEXTBOOK_NAMES,
     .help = "follow a course's conventions and pseudocode",
     .label = MESSAGE("Textbook"),
     .choice_label = textbook_label,
     .recorded_if_on = true,
     .page = PAGE_FIRST,
     EXACT,
     FIELD(method.textbook)},
    {.name = "depth",
     .kind = OPTION_WHOLE,
     .least = 0,
     .most = DEPTH_TO_END - 1,
     .usual = DEPTH_DEFAULT,
     .endless = "end",
     .argument = "N|end",
     .help = "how many moves ahead to look",
     .label = MESSAGE("Depth"),
     .tip = MESSAGE("How many moves ahead to look"),
     .page = PAGE_FIRST,
     EXACT,
     FIELD(setup.depth)},
    {.name = "eval",
     .kind = OPTION_TEXT,
     .argument = "NAME|FORMULA",
     .help = "how to score a position; see the lists below",
     .label = MESSAGE("Evaluation"),
     EXACT,
     FIELD(setup.eval)},
    {.name = "returns",
     .kind = OPTION_CHOICE,
     .choices = RETURNS_NAMES,
     .help = "what a node returns: its best score (fail-soft), α at MAX and β at MIN, or a score "
             "from α to β (fail-hard)",
     .label = MESSAGE("A node returns"),
     .choice_labels = CHOICES(MESSAGE("its best score"), MESSAGE("α at MAX, β at MIN"),
                              MESSAGE("a score from α to β")),
     .tip = MESSAGE("Books call the first fail-soft, and the last fail-hard"),
     .needs_window = true,
     EXACT,
     FIELD(method.returns)},
    {.name = "strict",
     .kind = OPTION_SWITCH,
     .help = "cut at α > β, not at α ≥ β",
     .label = MESSAGE("Cut when"),
     .choice_labels = CHOICES("α ≥ β", "α > β"),
     .needs_window = true,
     EXACT,
     FIELD(method.strict)},
    {.name = "order",
     .kind = OPTION_CHOICE,
     .choices = ORDER_NAMES,
     .help = "which moves are tried first",
     .label = MESSAGE("Move order"),
     .choice_labels = CHOICES(MESSAGE("natural"), MESSAGE("reverse"), MESSAGE("heuristic"),
                              MESSAGE("random"), MESSAGE("best"), MESSAGE("worst")),
     .page = PAGE_FIRST,
     EXACT,
     FIELD(method.order)},
    {.name = "table",
     .kind = OPTION_SWITCH,
     .help = "use a transposition table",
     .label = MESSAGE("Table"),
     .tip = MESSAGE("A transposition table remembers positions already searched"),
     EXACT,
     FIELD(method.table)},
    {.name = "symmetry",
     .kind = OPTION_SWITCH,
     .help = "use a table in which mirror images share an entry",
     EXACT,
     FIELD(method.symmetry)},
    {.name = "deepen",
     .kind = OPTION_SWITCH,
     .help = "use iterative deepening",
     .label = MESSAGE("Deepening"),
     .tip = MESSAGE("Search to depth 1, then 2, and so on"),
     EXACT,
     FIELD(method.deepen)},
    {.name = "test-first",
     .kind = OPTION_SWITCH,
     .help = "test for a cutoff before updating α or β",
     .label = MESSAGE("After a score"),
     .choice_labels = CHOICES(MESSAGE("update, then test"), MESSAGE("test, then update")),
     .needs_window = true,
     .recorded_if_on = true,
     EXACT,
     FIELD(method.test_first)},
    {.name = "distinct",
     .kind = OPTION_SWITCH,
     .help = "leave out a move that mirrors an earlier one",
     .label = MESSAGE("Mirror images"),
     .choice_labels = CHOICES(MESSAGE("searched"), MESSAGE("left out")),
     .group = GROUP_METHOD,
     .recorded_if_on = true,
     FIELD(setup.distinct)},
    {.name = "range",
     .kind = OPTION_TEXT,
     .check = check_range,
     .argument = "LO,HI",
     .help = "the lowest and highest possible score; it sets the root's α and β, and lets chance "
             "nodes be pruned",
     .label = MESSAGE("Range of scores"),
     .tip = MESSAGE("The lowest and highest score that a leaf can have, such as -2,2. Leave it "
                    "empty for none."),
     .recorded_if_on = true,
     .page = PAGE_LAST,
     EXACT,
     FIELD(method.range)},
    {.name = "seed",
     .kind = OPTION_WHOLE,
     .least = 0,
     .most = (double)MOST_SEED,
     .usual = 1,
     .argument = "N",
     .help = "the seed of all random choices",
     .label = MESSAGE("Seed"),
     .tip = MESSAGE("The same seed repeats the same random choices"),
     .commands = "random",
     .group = GROUP_RUN,
     .page = PAGE_LAST,
     FIELD(method.seed)},
    {.name = "max-frames",
     .kind = OPTION_WHOLE,
     .least = 1,
     .most = 4e9,
     .usual = 2e7,
     .argument = "N",
     .help = "refuse to record more frames than this",
     .label = MESSAGE("Frame limit"),
     .tip = MESSAGE("A longer search is refused; a frame takes about 8 bytes"),
     .group = GROUP_RUN,
     .unrecorded = true,
     .page = PAGE_LAST,
     FIELD(max_frames)},
};
const size_t SEARCH_OPTION_COUNT = COUNT_OF(SEARCH_OPTIONS);
