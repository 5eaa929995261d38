/* Judges one answer, and puts a case in the report. The tracer may misread a program, so a traced
   program fails only by what it does: a bad move, a crash or a loop. Its log then only says why. */
#include "steps.h"

#include "plyscope/formats/trees/tree_file.h"

static LogHints hints_for(const Grader *grader, const TestCase *test) {
    if (!grader->runner.driver->is_tracer)
        return grader->assignment->hints;
    LogHints hints = {.has_usual_moves = true};
    /* An agent is told its depth, so the usual advice about that does not suit it. */
    if (test->agent)
        hints.depth_advice = "The depth counts one move by every agent, and not each ply.";
    return hints;
}

static LogVerdict *verdict_of_stop(const ProgramAnswer *answer) {
    LogVerdict *verdict = allocate(1, sizeof *verdict);
    *verdict = (LogVerdict){GRADE_WRONG, answer->failure, .source_line = answer->source_line,
                            .actual = answer->reason};
    return verdict;
}

/* NULL if the log cannot be read. */
static LogVerdict *judge_printed_log(const Grader *grader, const TestCase *test,
                                     ProgramAnswer *answer) {
    const Options options = test_case_options(test, grader->assignment->options);
    const OpenRequest request = {&options, .expects_log = true, .only_judges = true,
                                 .log_hints = hints_for(grader, test)};
    Source source;
    Error error;
    LogVerdict *verdict = NULL;
    if (source_open_typed(&source, &request, buffer_text(&answer->log), &error)) {
        verdict = source.recorded->trace->verdict;
        source.recorded->trace->verdict = NULL;
    } else {
        answer->failure = CAUSE_CRASH;
        answer->reason = phrase("its log cannot be read: %s", error.message);
        answer->doubt = answer->reason;
    }
    source_release(&source);
    return verdict;
}

LogVerdict *judge_answer(Grader *grader, const TestCase *test, ProgramAnswer *answer) {
    if (answer->failure)
        return verdict_of_stop(answer);
    if (!answer->log.count)
        return judge_bare_move(grader, test, answer);
    LogVerdict *verdict = judge_printed_log(grader, test, answer);
    /* A main that returns nothing ends with any status, which counts only if the log breaks off. */
    const bool breaks_off = !verdict || verdict->cause == CAUSE_OUT_OF_ORDER;
    if (breaks_off && answer->ending.text[0]) {
        answer->failure = CAUSE_CRASH;
        answer->reason = answer->ending;
        answer->doubt = (Phrase){""};
    }
    if (!answer->failure)
        return verdict;
    verdict_free(verdict);
    return verdict_of_stop(answer);
}

bool is_failure(const Grader *grader, const LogVerdict *verdict, const ProgramAnswer *answer) {
    if (!grader->runner.driver->is_tracer || answer->failure)
        return verdict->grade == GRADE_WRONG;
    /* With a depth limit the move is weighed by the log, which proves nothing if it lacks moves. */
    const bool lacks_moves =
        verdict->cause == CAUSE_SKIPPED_MOVE || verdict->cause == CAUSE_EARLY_CUT;
    return verdict->plays_wrongly && !(has_depth_limit(grader) && lacks_moves);
}

void report_test_case(Grader *grader, const TestCase *test, LogVerdict *verdict,
                      ProgramAnswer *answer) {
    GradeReport *report = grader->report;
    verdict_free(report->verdict);
    source_release(&report->source);
    report->verdict = verdict;
    const Options options = test_case_options(test, grader->assignment->options);
    report->source = source_of_options(&options);
    report->log_hints = hints_for(grader, test);
    report->agent = text_or_empty(test->agent);
    grader->doubt = answer->doubt;
    grader->slip = answer->slip;
    report->is_about_the_move = verdict->cause == CAUSE_WRONG_MOVE || !answer->is_traced;
    report->is_own_log = !grader->runner.driver->is_tracer;
    RELEASE(report->log);
    if (answer->is_traced && !answer->failure) {
        report->log = answer->log;
        answer->log = (Buffer){0};
    }
    RELEASE(report->position);
    buffer_add(&report->position, test->position);
    if (test->tree)
        definition_write(test->tree, false, &report->position);
}
