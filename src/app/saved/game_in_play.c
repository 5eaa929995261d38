/* Saves and restores the game in play. A link holds its moves, its sides and the engines' settings;
   the rest adds the moves taken back, and what Why? needs. */
#include "parts.h"

#include "plyscope/teaching/lessons/flags.h"

/* For each Side. The second's strength is left out when it is as the first's. */
static const char *const STRENGTH_NAMES[] = {"strength", "second-strength"};
static const char *const OWN_OPTION_NAMES[] = {"first-options", "second-options"};

static void add_engine(const Match *match, Side side, Buffer *pairs) {
    const EngineSettings *engine = &match->engines[side];
    if (side == SIDE_MAX || !match_engines_are_alike(match))
        ADD_NUMBERS(pairs, STRENGTH_NAMES[side], engine->strength, engine->depth,
                    (double)engine->iterations, engine->seconds);
    if (*engine->own.text)
        add_pair(pairs, OWN_OPTION_NAMES[side], engine->own.text);
}

static void add_game(const Match *match, Buffer *pairs) {
    Options options;
    options_start(&options);
    add_game_flags(match->game, match_options(match, options), add_pair, pairs);
    ADD_NUMBERS(pairs, "engine", match->by_engine[SIDE_MAX], match->by_engine[SIDE_MIN]);
    add_engine(match, SIDE_MAX, pairs);
    add_engine(match, SIDE_MIN, pairs);
}

void link_add_game_in_play(const Workspace *workspace, Buffer *link) {
    Buffer pairs = {0};
    add_game(&workspace->play.match, &pairs);
    add_pair(link, "match", buffer_text(&pairs));
    RELEASE(pairs);
}

void save_game_in_play(const Workspace *workspace, Buffer *rest) {
    const GameInPlay *play = &workspace->play;
    const Match *match = &play->match;
    if (!match->game)
        return;
    Buffer pairs = {0};
    Buffer reason = {0};
    add_game(match, &pairs);
    ADD_NUMBERS(&pairs, "state", play->engines_paused, play->has_chosen_strength, match->lifted + 1,
                play->edited);
    if (match->replay.is_on)
        ADD_NUMBERS(&pairs, "replay", (double)match->replay.opening_end,
                    (double)match->replay.tournament_seed, (double)match->replay.game_seed);
    add_hash_pair(&pairs, "resumes-from", play->position);
    for (size_t i = match->undone.count; i-- > 0;)
        ADD_NUMBERS(&pairs, "undone", match->undone.items[i]);
    if (match->reason) {
        add_search_flags(match->reason, add_pair, &reason);
        add_pair(&pairs, "reason", buffer_text(&reason));
    }
    add_pair(rest, "match", buffer_text(&pairs));
    RELEASE(reason);
    RELEASE(pairs);
}

/* The search is not run, as only its options are needed. NULL after an error. */
static Study *prepare_search(const Pairs *pairs, Error *error) {
    Options options;
    if (!read_option_pairs(pairs, &options, error))
        return NULL;
    return study_prepare(&options, COUNT_ONLY, error);
}

static EngineSettings read_engine(const Pairs *pairs, Side side) {
    const char *strength = pair_value(pairs, STRENGTH_NAMES[side]);
    const char *own = pair_value(pairs, OWN_OPTION_NAMES[side]);
    if (!strength)
        strength = pair_value(pairs, STRENGTH_NAMES[SIDE_MAX]);
    if (!strength)
        strength = "";
    const StrengthKind kind = (StrengthKind)take_whole(&strength, STRENGTH_TIME);
    const uint64_t depth = take_whole(&strength, MOST_PLAYED_DEPTH);
    const uint64_t iterations = take_whole(&strength, MOST_PLAYED_ITERATIONS);
    const double seconds = take_number(&strength);
    return (EngineSettings){kind, (int)GREATER(depth, 1), GREATER(iterations, 1),
                            CLAMPED(seconds, 0, MOST_THINKING_SECONDS),
                            entrant_name(text_or_empty(own))};
}

static void read_settings(const Pairs *pairs, Match *match) {
    const char *by_engine = pair_value(pairs, "engine");
    if (!by_engine)
        by_engine = "";
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
        match->by_engine[side] = take_switch(&by_engine);
        match->engines[side] = read_engine(pairs, side);
    }
}

static ReplayedGame read_replay(const char *numbers) {
    ReplayedGame replay = {.is_on = numbers != NULL};
    if (!numbers)
        return replay;
    replay.opening_end = (size_t)take_whole(&numbers, UINT32_MAX);
    replay.tournament_seed = take_whole(&numbers, MOST_SEED);
    replay.game_seed = take_whole(&numbers, MOST_SEED);
    return replay;
}

/* Plays the moves that were taken back, which proves them legal, and returns how many they are. */
static size_t play_undone(const Pairs *pairs, Match *match) {
    size_t played = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        Pair pair = pairs->items[i];
        if (!is_pair_named(pair, "undone"))
            continue;
        const Move move = (Move)take_whole(&pair.value, UINT32_MAX);
        if (!game_allows(match->game, match->game->root, move))
            break;
        match_play(match, move);
        played++;
    }
    return played;
}

static void read_reason(const char *text, Match *match, Texts *texts) {
    Pairs pairs = {0};
    Error unreadable;
    Study *reason = NULL;
    if (text && read_pairs(text, &pairs, texts, &unreadable))
        reason = prepare_search(&pairs, &unreadable);
    if (reason && game_continues(match->game, reason->game) &&
        reason->game->line.count < match->game->line.count)
        match->reason = reason;
    else
        study_free(reason);
    RELEASE(pairs);
}

static bool read_game(const Pairs *pairs, GameInPlay *play, Texts *texts, Error *error) {
    Match *match = &play->match;
    Study *study = prepare_search(pairs, error);
    const bool good = study && match_start(match, &study->options.setup, error);
    study_free(study);
    if (!good)
        return false;
    read_settings(pairs, match);
    const size_t undone = play_undone(pairs, match);
    read_reason(pair_value(pairs, "reason"), match, texts);
    for (size_t i = 0; i < undone; i++)
        match_undo(match);
    match->replay = read_replay(pair_value(pairs, "replay"));
    const char *state = pair_value(pairs, "state");
    play->edited = match_engines_are_alike(match) ? EDITS_BOTH : EDITS_MAX;
    play->has_chosen_strength = true;
    play->position = hash_in(pairs, "resumes-from");
    if (state) {
        play->engines_paused = take_switch(&state);
        play->has_chosen_strength = take_switch(&state);
        match->lifted = (int)take_whole(&state, (uint64_t)match->game->cell_count) - 1;
        play->edited = (EditedEngines)take_whole(&state, EDITS_MIN);
    }
    return true;
}

/* Back must not take back the moves that were made since, nor end a game that was begun since. */
static bool keeps_newer_game(Workspace *workspace, const GameInPlay *saved) {
    GameInPlay *play = &workspace->play;
    if (!play->match.game)
        return false;
    if (!game_resumes_from(saved, workspace->study))
        return true;
    if (!game_continues(play->match.game, saved->match.game))
        return false;
    play->position = saved->position;
    return true;
}

void restore_game_in_play(Workspace *workspace, const Restoring *saved) {
    const char *own = pair_value(&saved->rest, "match");
    const char *text = own ? own : pair_value(&saved->link, "match");
    if (!text)
        return;
    GameInPlay play = {0};
    Pairs pairs = {0};
    Texts texts = {0};
    Error error;
    bool takes =
        read_pairs(text, &pairs, &texts, &error) && read_game(&pairs, &play, &texts, &error);
    if (takes && !own && play.match.game->rules != workspace->study->game->rules)
        takes = FAIL(&error, "the link's match is of another game");
    if (!takes)
        workspace_report(workspace, &error);
    else if (!own)
        play.position = position_identity(workspace->study);
    else if (saved->arrival == ARRIVAL_LATER)
        takes = !keeps_newer_game(workspace, &play);
    match_release(takes ? &workspace->play.match : &play.match);
    if (takes)
        workspace->play = play;
    RELEASE(pairs);
    release_texts(&texts);
}
