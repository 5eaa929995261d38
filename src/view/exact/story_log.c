/* A student's log from its first mistake on, where the usual reasons no longer hold. */
#include "story.h"

void tell_logged(Story *story) {
    const Moment *moment = story->moment;
    const LogVerdict *verdict = moment->trace->verdict;
    if (moment->now == verdict->frame) {
        HEADLINE(story, tr("First mistake: line %s"), count_text(verdict->line).text);
        SAY(story, tr("Expected: %s\nLogged: %s\nLikely cause: %s"), verdict->expected.text,
            verdict->actual.text, tr(CAUSES[verdict->cause].text));
        if (verdict->hint.text[0])
            SAY(story, "\n%s", verdict->hint.text);
        return;
    }
    HEADLINE(story, "%s", tr("After the mistake"));
    if (moment->frame.event == EVENT_END || moment->frame.event == EVENT_SCORE)
        SAY(story, tr("The program's value here is %s."),
            value_display(moment->frame.value * story->sign).text);
    else if (story->prunes)
        SAY(story, tr("By its own numbers, the program has α = %s and β = %s."), story->alpha.text,
            story->beta.text);
    SAY(story, tr("Nothing after frame %s can be trusted."), count_text(verdict->frame).text);
}
