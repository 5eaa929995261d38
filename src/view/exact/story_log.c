/* A student's log where the usual reasons do not hold: from its first mistake on, and wherever the
   program has ways of its own. */
#include "story.h"

static void tell_mistake(Story *story, const LogVerdict *verdict) {
    const bool is_wrong = verdict->grade == GRADE_WRONG;
    const size_t line = verdict->source_line ? verdict->source_line : verdict->line;
    if (line)
        HEADLINE(story, is_wrong ? tr("First mistake: line %s") : tr("Wasted work: line %s"),
                 count_text(line).text);
    else
        HEADLINE(story, "%s", is_wrong ? tr("First mistake") : tr("Wasted work"));
    SAY(story, tr("Expected: %s\nLogged: %s\nLikely cause: %s"), verdict->expected.text,
        verdict->actual.text, tr(CAUSES[verdict->cause].text));
    if (verdict->hint.text[0])
        SAY(story, "\n%s", verdict->hint.text);
}

static void tell_line(Story *story) {
    const Moment *moment = story->moment;
    const Frame *frame = &moment->frame;
    const Phrase value = value_display(frame->value * story->sign);
    if (frame->event == EVENT_START)
        story->told.headline = story->state->side == SIDE_CHANCE ? phrase("%s", tr("A chance node"))
                               : game_is_over(story->game, story->state)
                                   ? phrase("%s", tr("Reach a leaf"))
                                   : phrase(tr("%s to move"), story->mover);
    else if (frame->event == EVENT_SCORE)
        HEADLINE(story, tr("%s scores %s"), story_child_first(story).text, value.text);
    else if (frame->event == EVENT_UPDATE)
        HEADLINE(story,
                 story->state->side == SIDE_CHANCE ? tr("The sum is now %s")
                                                   : tr("The best so far is %s"),
                 value.text);
    else
        HEADLINE(story, tr("Return %s"), value.text);
    if (story->prunes && (frame->event == EVENT_START || frame->event == EVENT_UPDATE))
        SAY(story, tr("By its own numbers, the program has α = %s and β = %s."), story->alpha.text,
            story->beta.text);
    if (frame_is_cutoff(frame))
        SAY(story, "%s", tr("The program tries no more moves here."));
    if (frame->event == EVENT_END && frame->flags & END_LEAF)
        SAY(story, "%s", tr("The program gives this score with no search below."));
    else if (frame->event == EVENT_END || frame->event == EVENT_SCORE)
        SAY(story, tr("The program's value here is %s."), value.text);
}

void tell_logged(Story *story) {
    const Moment *moment = story->moment;
    const LogVerdict *verdict = moment->trace->verdict;
    if (moment->now == verdict->frame)
        tell_mistake(story, verdict);
    else
        tell_line(story);
    if (verdict->is_negated)
        SAY(story, "%s", tr("In the program MIN maximises, so its signs are the other way about."));
    if (moment->now != verdict->frame && is_past_mistake(moment))
        SAY(story, tr("Nothing after frame %s can be trusted."), count_text(verdict->frame).text);
}
