/* A student's log has only `start` and `end` lines; the frames between them are worked out. */
#include "judge.h"

#include <string.h>

typedef struct {
    Judge judge;
    Source *source;
    Value lowest, highest; /* of the scores there can be */
    Value stand_in;        /* from this size on, a number beyond those means infinity */
    bool finished, abandoned;
} Log;

static Value sign_at(const Log *log, const State *state) {
    return log->judge.negates ? side_sign(state->side) : 1;
}

static Value meant(const Log *log, Value value) {
    const bool beyond = value > log->highest || value < log->lowest;
    return beyond && fabs(value) >= log->stand_in
               ? (value > log->highest ? VALUE_INFINITY : -VALUE_INFINITY)
               : value;
}

/* For a mistake after which the log no longer describes a tree. */
static void abandon(Log *log, Cause cause, const char *expected, const char *actual) {
    blame(&log->judge, cause, expected, actual);
    log->abandoned = true;
}

static bool is_leaf(const Walk *walk) {
    return (int)walk->count > walk->game->depth ||
           (!walk_top(walk)->scored && !walk_top(walk)->untried.count);
}

/* Whether an update cuts is known only from the line after it. */
static void record_update(Walk *walk, bool node_ends) {
    if (!walk->count || walk->previous.event != EVENT_SCORE)
        return;
    const Level *level = walk_top(walk);
    const unsigned flags = (level->chose_last ? UPDATE_CHOSEN : 0U) |
                           (node_ends && level->untried.count ? UPDATE_CUTOFF : 0U);
    walk_record(walk, (Frame){EVENT_UPDATE, flags, walk->previous.move, level->window, level->best,
                              .visit = level->start});
}

static bool take_move(Log *log, Phrase name, Move *move) {
    const Walk *walk = &log->judge.walk;
    Level *parent = walk_top(walk);
    uint64_t number = 0;
    Error error;
    if (is_leaf(walk)) {
        abandon(log, CAUSE_PAST_END,
                (int)walk->count > walk->game->depth
                    ? tr("the parent's end, as it is at the depth limit")
                    : tr("the parent's end, as it is a leaf"),
                phrase(tr("move %s"), name.text).text);
        return false;
    }
    const bool numeric = parse_count(name.text, &number);
    const Phrase own =
        numeric && log->source->zero_based ? phrase("%llu", (unsigned long long)number + 1) : name;
    const bool legal = game_read_move(walk->game, &parent->state, own.text, move, &error);
    for (size_t i = 0; legal && i < parent->untried.count; i++) {
        if (parent->untried.items[i] == *move) {
            memmove(parent->untried.items + i, parent->untried.items + i + 1,
                    (--parent->untried.count - i) * sizeof(Move));
            return true;
        }
    }
    log->judge.verdict->counts_from_zero |= numeric && number == 0 && !log->source->zero_based;
    abandon(log, CAUSE_ILLEGAL_MOVE, tr("a legal move not yet tried"),
            phrase(tr("move %s: %s"), name.text,
                   legal ? tr("it was searched already")
                   : log->judge.verdict->counts_from_zero
                       ? tr("if moves count from 0, add --zero-based")
                       : error.message)
                .text);
    return false;
}

/* The root's window shows how the program writes infinity, and whether it prunes at all. */
static void meet_root(Log *log, Window window, bool has_window) {
    Judge *judge = &log->judge;
    judge->prunes &= has_window;
    if (window.alpha < log->lowest || window.alpha > log->highest)
        log->stand_in = fmin(log->stand_in, fabs(window.alpha));
    if (window.beta < log->lowest || window.beta > log->highest)
        log->stand_in = fmin(log->stand_in, fabs(window.beta));
    if (judge->prunes && window.alpha < window.beta &&
        (window.alpha > log->lowest || window.beta < log->highest))
        blame(judge, CAUSE_WINDOW, "α = −∞, β = ∞",
              phrase("α = %s, β = %s", value_display(window.alpha).text,
                     value_display(window.beta).text)
                  .text);
    PUSH(judge->walk.trace->passes, (Pass){.depth = judge->walk.game->depth, .settles = true});
}

static bool read_start(Log *log, const json_t *object, Error *error) {
    Judge *judge = &log->judge;
    Walk *walk = &judge->walk;
    const Phrase name =
        scalar_text(json_array_get(json_object_get(object, "path"), walk->count - 1));
    const FrameNumber parent = walk->count ? walk_top(walk)->start : NO_FRAME;
    Window window = FULL_WINDOW;
    Move move = NO_MOVE;
    const bool has_window =
        field_value(object, "alpha", &window.alpha) && field_value(object, "beta", &window.beta);
    if (walk->count && judge->prunes && !has_window)
        return FAIL(error, "expected \"alpha\" and \"beta\"");
    record_update(walk, false);
    if (walk->count && !take_move(log, name, &move))
        return true;
    if (walk->count)
        judge_going_on(judge);
    Level *level = walk_enter(walk, move, name);
    window = has_window ? window_seen(window, sign_at(log, &level->state)) : FULL_WINDOW;
    if (walk->count == 1)
        meet_root(log, window, has_window);
    level->window = level->opening =
        judge->prunes ? (Window){meant(log, window.alpha), meant(log, window.beta)} : FULL_WINDOW;
    game_moves(walk->game, &level->state, &level->untried);
    judge_window(judge);
    level->start =
        walk_record(walk, (Frame){EVENT_START, 0, move, level->opening, 0, .visit = parent});
    return true;
}

static bool read_end(Log *log, const json_t *object, Error *error) {
    Walk *walk = &log->judge.walk;
    Level *level = walk_top(walk);
    Value value = 0;
    if (!field_value(object, "value", &value))
        return FAIL(error, "expected a \"value\" that is a number");
    value = meant(log, value * sign_at(log, &level->state)) + 0.0;
    record_update(walk, true);
    judge_end(&log->judge, value, is_leaf(walk));
    const bool inside = !level->scored || isinf(value) ||
                        (value > level->opening.alpha && value < level->opening.beta);
    const Bound bound = inside                          ? BOUND_EXACT
                        : value <= level->opening.alpha ? BOUND_UPPER
                                                        : BOUND_LOWER;
    walk_record(walk, (Frame){EVENT_END, bound | (level->scored ? 0U : END_LEAF), 0, level->window,
                              value, .visit = level->start});
    LAST(walk->trace->passes).value = walk->score = value;
    log->finished = --walk->count == 0;
    if (log->finished)
        return true;
    Level *parent = level - 1;
    walk_record(walk, (Frame){EVENT_SCORE, 0, level->state.last, parent->window, value,
                              .visit = parent->start});
    parent->chose_last = walk_weigh(walk);
    parent->window =
        log->judge.prunes ? narrowed_by(parent->window, parent->state.side, value) : FULL_WINDOW;
    return true;
}

static void note_path(LogVerdict *verdict, const json_t *path) {
    for (size_t i = 0; i < json_array_size(path); i++)
        PUSH(verdict->path, scalar_text(json_array_get(path, i)));
}

static bool read_event(Log *log, const json_t *object, Error *error) {
    LogVerdict *verdict = log->judge.verdict;
    const Walk *walk = &log->judge.walk;
    const json_t *path = json_object_get(object, "path");
    const bool starts = same_ignoring_case(field_text(object, "event"), "start");
    const bool was_right = verdict->cause == CAUSE_NONE;
    if (!json_is_array(path))
        return FAIL(error, "expected a \"path\", such as [] for the root or [1, 5]");
    for (size_t i = 0; i < json_array_size(path); i++)
        if (!json_is_number(json_array_get(path, i)) && !json_is_string(json_array_get(path, i)))
            return FAIL(error, "each move in the \"path\" must be a number or a string; "
                               "tic-tac-toe's cells are 1 to 9");
    if (!walk_is_at(walk, path, starts))
        abandon(log, CAUSE_OUT_OF_ORDER,
                walk->count ? tr("the end of the node that is open, or the start of a child of it")
                            : tr("the root's start, with the path []"),
                starts ? tr("this start") : tr("this end"));
    else if (!(starts ? read_start : read_end)(log, object, error))
        return false;
    if (was_right && verdict->cause != CAUSE_NONE)
        note_path(verdict, path);
    return trace_has_room(walk->trace, error);
}

static bool read_events(Log *log, Lines *lines, Progress progress, Error *error) {
    LogVerdict *verdict = log->judge.verdict;
    while (!log->abandoned && lines_next(lines, error)) {
        const char *text = buffer_text(&lines->line);
        json_t *object = lines_object(lines);
        const int event = name_index(EVENT_NAMES, field_text(object, "event"));
        const bool counts = (event == EVENT_START || event == EVENT_END) && !log->finished;
        bool good = object || !strchr(text, '{') ||
                    !(strstr(text, "\"event\"") || strstr(text, "'event'")) ||
                    FAIL(error, "this is not JSON: %s", excerpt(text, strlen(text)).text);
        log->judge.line = counts ? lines->number : log->judge.line;
        verdict->stray_lines += (event < 0 || log->finished) && text[strspn(text, " \t")] &&
                                !*field_text(object, "format");
        good = good && (!counts || read_event(log, object, error));
        json_decref(object);
        if (!good) {
            error_prefix(error, "line %zu", lines->number);
            return false;
        }
        if (lines->number % 4096 == 0 && !progress_continues(progress, lines->number, 0))
            return FAIL_CANCELLED(error);
    }
    return log->abandoned ||
           (error->fault == FAULT_NONE &&
            (log->judge.line ||
             FAIL(error, "there is no line such as {\"event\":\"start\",\"path\":[]} in the log")));
}

static void conclude(Log *log, Study *study) {
    Judge *judge = &log->judge;
    Trace *trace = study->trace;
    LogVerdict *verdict = judge->verdict;
    if (!log->finished && verdict->cause == CAUSE_NONE) {
        blame(judge, CAUSE_OUT_OF_ORDER, tr("an end for every start"), tr("no more lines"));
        for (size_t i = 1; i < judge->walk.count; i++)
            PUSH(verdict->path, judge->walk.levels[i].name);
    }
    if (!judge->prunes && verdict->cause == CAUSE_SKIPPED_MOVE)
        verdict->hint = phrase("%s", tr("A log without \"alpha\" and \"beta\" is read as plain "
                                        "minimax, which searches every move."));
    verdict->conventions = conventions_text(judge);
    verdict->frame = verdict->cause == CAUSE_NONE || !trace->counts.frames
                         ? NO_FRAME
                         : LESSER(verdict->frame, trace_last(trace));
    trace->method.algorithm = judged_algorithm(judge->prunes, judge->negates);
    trace->method.strict = judge->prunes && !(judge->conventions & LOOSE_CUTS);
    trace->method.returns = RETURNS_BEST;
    while (judge->prunes && !(judge->conventions & (unsigned)ANY_CUTS << trace->method.returns))
        trace->method.returns++;
    study->options.method = trace->method;
    if (trace->counts.frames)
        follow_chosen(trace, 0, &LAST(trace->passes).line);
}

bool read_log(Source *source, Lines *lines, Progress progress, Error *error) {
    Options options = source->options;
    const Method asked = options.method;
    if (!asked.algorithm->judged || asked.table || asked.symmetry || asked.deepen ||
        setup_has_chance(&options.setup))
        return FAIL(
            error,
            "a log can be of minimax, alpha-beta or negamax, without a table, deepening or chance");
    Study *study = source->recorded = study_prepare(&options, KEEP_FRAMES, error);
    if (!study)
        return false;
    const Game *game = study->game;
    Log log = {
        .source = source, .lowest = game->lowest, .highest = game->highest, .stand_in = 999999999};
    log.judge = (Judge){.walk = walk_start(study),
                        .prunes = asked.algorithm->prunes,
                        .negates = source->negamax || asked.algorithm->negates,
                        .verdict = study->trace->verdict = allocate(1, sizeof(LogVerdict))};
    log.judge.conventions =
        (asked.strict ? STRICT_CUTS : LOOSE_CUTS | STRICT_CUTS) &
        (option_given(&options, "returns") ? (unsigned)ANY_CUTS << asked.returns : ~0U);
    const bool good = read_events(&log, lines, progress, error);
    conclude(&log, study);
    walk_finish(&log.judge.walk);
    return good;
}
