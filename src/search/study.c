#include "plyscope/search/study.h"

Study *study_prepare(const Options *options, Keeping keeping, Error *error) {
    Study *study = allocate(1, sizeof *study);
    study->options = *options;
    if (options_settle(&study->options, error))
        study->game = game_open(&study->options.setup, error);
    if (!study->game) {
        free(study);
        return NULL;
    }
    if (study->options.method.algorithm == ALGO_MCTS)
        study->game->depth = DEPTH_TO_END;
    study->trace = trace_new(&study->options.method, keeping == KEEP_FRAMES,
                             keeping == KEEP_FRAMES ? options->max_frames : UINT64_MAX);
    return study;
}

void study_free(Study *study) {
    if (!study)
        return;
    trace_free(study->trace);
    game_close(study->game);
    free(study);
}

static bool fits(const Options *options, int depth, Progress progress) {
    Options shallower = *options;
    Error ignored;
    shallower.setup.depth = depth;
    Study *study = study_prepare(&shallower, COUNT_ONLY, &ignored);
    if (!study)
        return false;
    study->trace->most_frames = options->max_frames;
    const bool done = search_run(study->game, study->trace, progress, &ignored);
    study_free(study);
    return done;
}

/* The depth is found by trying, so the advice is sure to work. */
static void suggest_depth(const Options *options, int too_deep, Progress progress, Error *error) {
    int depth = 0;
    while (depth + 1 < too_deep && fits(options, depth + 1, progress))
        depth++;
    const Phrase limit = count_text(options->max_frames);
    if (depth > 0)
        error_set(error, FAULT_INPUT,
                  "the search needs more than %s frames; try {--depth} %d, or raise {--max-frames}",
                  limit.text, depth);
    else
        error_set(error, FAULT_INPUT,
                  "the search needs more than %s frames, even at {--depth} 1; raise {--max-frames}",
                  limit.text);
}

Study *study_run(const Options *options, Keeping keeping, Progress progress, Error *error) {
    Study *study = study_prepare(options, keeping, error);
    if (!study || search_run(study->game, study->trace, progress, error))
        return study;
    const bool too_long = study->trace->status == TRACE_FULL && !trace_is_sampled(study->trace);
    const int depth = study->game->depth;
    study_free(study);
    if (too_long)
        suggest_depth(options, depth, progress, error);
    return NULL;
}
