/* Plays through a record. Whatever cannot be told as alternating legal moves, such as stones set
   up along the way, becomes a new start position. */
#include "go.h"
#include "sgf_syntax.h"

#include <string.h>

enum { MOST_MOVES = 2000, MOST_BYTES = 16 << 20 };

typedef struct {
    Setup setup;
    int size;
    Value komi;
    Game *game; /* from the latest start position */

    Sentence board; /* being set up; empty if not */
} Replay;

static bool is(const Property *property, const char *name) {
    return same_text(property->name, name);
}

/* Some servers write komi in hundredths, and then in stones where it ends in a quarter. */
static double read_komi(const char *text) {
    Phrase number = phrase("%s", text);
    char *comma = strchr(number.text, ',');
    if (comma)
        *comma = '.';
    char *unit = NULL;
    const double komi = strtod(number.text, &unit);
    if (same_text(unit, "目半") || same_text(unit, "½"))
        return komi + copysign(0.5, komi);
    if ((unsigned char)*unit >= 0x80 && !same_text(unit, "目"))
        return NAN;
    if (fabs(komi) <= 100 || fmod(komi, 25) != 0)
        return komi;
    return fmod(komi, 50) == 0 ? komi / 100 : komi / 50;
}

static bool read_header(const Properties *properties, Replay *replay, Error *error) {
    replay->size = GO_LARGEST;
    replay->komi = 0;
    for (const Property *property = properties->items;
         property < properties->items + properties->count; property++) {
        char *end = NULL;
        const long number = strtol(property->value, &end, 10);
        if (is(property, "GM") && number != 1)
            return FAIL(error, "line %zu: GM[%s] is not Go, which is GM[1]", property->line,
                        property->value);
        if (is(property, "SZ") && (number < 2 || number > GO_LARGEST ||
                                   (*end && !same_text(end, phrase(":%ld", number).text))))
            return FAIL(error, "line %zu: SZ[%s] is not a square board from 2 to 19",
                        property->line, property->value);
        if (is(property, "KM") && !(fabs(read_komi(property->value)) <= GO_PASS))
            return FAIL(error, "line %zu: KM[%s] is not a komi", property->line, property->value);
        replay->size = is(property, "SZ") ? (int)number : replay->size;
        replay->komi = is(property, "KM") ? read_komi(property->value) : replay->komi;
    }
    return true;
}

static const State *latest(const Replay *replay) {
    return replay->game->root;
}

static void begin_set_up(Replay *replay) {
    if (!replay->board.text[0])
        replay->board = replay->game->rules->position_text(replay->game, latest(replay));
}

static void set_turn(Replay *replay, Side side) {
    begin_set_up(replay);
    replay->board.text[strlen(replay->board.text) - 1] = side == SIDE_MAX ? 'b' : 'w';
}

static bool finish_set_up(Replay *replay, Error *error) {
    if (replay->game && !replay->board.text[0])
        return true;
    setup_start_at(&replay->setup, replay->board.text);
    game_close(replay->game);
    replay->game = game_open(&replay->setup, error);
    replay->board.text[0] = '\0';
    return replay->game != NULL;
}

static bool on_board(const char *point, int size) {
    return point[0] >= 'a' && point[0] < 'a' + size && point[1] >= 'a' && point[1] < 'a' + size;
}

static bool set_stones(Replay *replay, const Property *property, Error *error) {
    const int size = replay->size;
    const char *first = property->value;
    const char *last = strlen(first) == 5 && first[2] == ':' ? first + 3 : first;
    if (!*first)
        return true;
    if (strlen(last) != 2 || !on_board(first, size) || !on_board(last, size))
        return FAIL(error, "that is not a point of the %d×%d board", size, size);
    begin_set_up(replay);
    for (int row = LESSER(first[1], last[1]); row <= GREATER(first[1], last[1]); row++)
        for (int column = LESSER(first[0], last[0]); column <= GREATER(first[0], last[0]); column++)
            replay->board.text[(row - 'a') * (size + 1) + column - 'a'] =
                (char)(is(property, "AB")   ? 'X'
                       : is(property, "AW") ? 'O'
                                            : '.');
    return true;
}

static bool play_move(Replay *replay, const Property *property, Error *error) {
    const Side side = is(property, "B") ? SIDE_MAX : SIDE_MIN;
    const int size = replay->size;
    const bool passes = !property->value[0] || same_text(property->value, "tt");
    if (!passes && (strlen(property->value) != 2 || !on_board(property->value, size)))
        return FAIL(error, "that is not a point of the %d×%d board", size, size);
    Move move =
        passes ? GO_PASS : (Move)((property->value[1] - 'a') * size + property->value[0] - 'a');
    const Phrase name = replay->game->rules->move_name(replay->game, latest(replay), move);
    /* Two moves in a row, play after two passes, and a repetition that other rules allow. */
    const bool retakes =
        replay->game->line.count > 0 && !game_allows(replay->game, latest(replay), move) && !passes;
    State after;
    if (retakes)
        game_play(replay->game, latest(replay), move, &after);
    const bool simple_ko =
        retakes &&
        same_text(replay->game->rules->position_text(replay->game, &after).text,
                  replay->game->rules->position_text(replay->game, latest(replay) - 1).text);
    if (replay->board.text[0] || latest(replay)->side != side ||
        game_is_over(replay->game, latest(replay)) || (retakes && !simple_ko))
        set_turn(replay, side);
    if (!finish_set_up(replay, error) ||
        !game_read_move(replay->game, latest(replay), name.text, &move, error))
        return false;
    game_push(replay->game, move);
    return true;
}

static bool is_move(const Property *property) {
    return is(property, "B") || is(property, "W");
}

static bool apply(Replay *replay, const Property *property, Error *error) {
    if (is_move(property))
        return play_move(replay, property, error);
    if (is(property, "PL") &&
        (replay->board.text[0] ||
         latest(replay)->side != (strchr("Ww2", property->value[0]) ? SIDE_MIN : SIDE_MAX)))
        set_turn(replay, strchr("Ww2", property->value[0]) ? SIDE_MIN : SIDE_MAX);
    return !(is(property, "AB") || is(property, "AW") || is(property, "AE")) ||
           set_stones(replay, property, error);
}

/* A handicap that no move follows leaves White to play. */
static bool is_bare_handicap(const Properties *properties) {
    bool handicap = false;
    bool stones = false;
    for (const Property *property = properties->items;
         property < properties->items + properties->count; property++) {
        if (is_move(property) || is(property, "PL"))
            return false;
        handicap |= is(property, "HA") && strtol(property->value, NULL, 10) >= 2;
        stones |= is(property, "AB");
    }
    return handicap && stones;
}

static bool play_through(Replay *replay, const Properties *properties, int at, Error *error) {
    int played = 0;
    if (!finish_set_up(replay, error))
        return false;
    for (const Property *property = properties->items;
         property < properties->items + properties->count; property++) {
        const Side side = is(property, "B") ? SIDE_MAX : SIDE_MIN;
        if (is_move(property) && played++ == at) {
            if (replay->board.text[0] || latest(replay)->side != side)
                set_turn(replay, side);
            break;
        }
        if (!apply(replay, property, error)) {
            error_prefix(error, "line %zu, %s[%s]", property->line, property->name,
                         property->value);
            return false;
        }
    }
    if (is_bare_handicap(properties))
        set_turn(replay, SIDE_MIN);
    return finish_set_up(replay, error);
}

static bool replay_record(Replay *replay, const Properties *properties, int at, int *length,
                          Error *error) {
    const Option *parameters = GO_RULES.parameters;
    if (!read_header(properties, replay, error))
        return false;
    *length = 0;
    for (size_t i = 0; i < properties->count; i++)
        *length += is_move(&properties->items[i]);
    if (*length > MOST_MOVES)
        return FAIL(error, "the record has more than the limit of %d moves", MOST_MOVES);
    if (at > *length)
        return FAIL(error, "{--at}: the record has only %d moves", *length);
    setup_set_parameter(&replay->setup, &parameters[GO_SIZE], &(OptionValue){replay->size, ""});
    return play_through(replay, properties, at, error);
}

/* The user's komi overrides the record's, and the user's moves follow its own. */
static bool add_to_setup(const Replay *replay, Setup *setup, Texts *texts, Error *error) {
    const Option *parameters = GO_RULES.parameters;
    const OptionValue *size = setup_parameter(setup, &parameters[GO_SIZE]);
    if (size && size->number != replay->size)
        return FAIL(error, "{--board} is %d, but the record's board is %d", (int)size->number,
                    replay->size);
    Buffer moves = {0};
    game_history_text(replay->game, &moves);
    buffer_printf(&moves, " %s", setup->moves);
    setup->rules = &GO_RULES;
    setup->position = keep_text(texts, replay->game->start.text);
    setup->moves = keep_text(texts, moves.items);
    RELEASE(moves);
    setup_set_parameter(setup, &parameters[GO_SIZE], &(OptionValue){replay->size, ""});
    if (!setup_parameter(setup, &parameters[GO_KOMI]))
        setup_set_parameter(setup, &parameters[GO_KOMI], &(OptionValue){replay->komi, ""});
    return true;
}

static bool read_record(const char *bytes, int at, Setup *setup, Texts *texts, int *length,
                        Error *error) {
    if (strlen(bytes) > MOST_BYTES)
        return FAIL(error, "the file is larger than the limit of %d MB", MOST_BYTES >> 20);
    if ((setup->rules && setup->rules != &GO_RULES) || *setup->position)
        return FAIL(error,
                    "this is a Go record, so it cannot go with another {--game} or a {--position}");
    Properties properties = {0};
    RESERVE(properties, 1);
    Replay replay = {.setup = {.rules = &GO_RULES, .eval = "", .depth = DEPTH_DEFAULT}};
    const bool good = sgf_main_line(bytes, &properties, error) &&
                      replay_record(&replay, &properties, at, length, error) &&
                      add_to_setup(&replay, setup, texts, error);
    game_close(replay.game);
    RELEASE(properties);
    return good;
}

const RecordFormat SGF = {".sgf", MESSAGE("Save as SGF…"), looks_like_sgf, read_record, sgf_write};
