/* Paints a board by itself, with a card that asks for its value or reveals it. */
#include "plyscope/view/position.h"

#include "plyscope/base/messages/catalogue.h"
#include "plyscope/view/frame_view.h"
#include "plyscope/view/spoken.h"

#include <math.h>

enum { CARD_WIDTH = 400, CARD_HEIGHT = 380, UPRIGHT_CARD_HEIGHT = 210, MARGIN = 24 };
/* The card's largest share of the width, and the shares of its height. */
#define MOST_UPRIGHT_CARD_SHARE 0.46
#define CARD_SHARE 0.46
#define STATUS_SHARE 0.2
#define VALUE_SHARE 0.34
#define TYPE_TO_HEIGHT 0.7
#define LARGEST_WORDS 24

typedef struct {
    Phrase status, value;
    Sentence words;
} PositionCard;

bool position_has_answer(const Game *game, const Trace *trace) {
    const bool is_whole_search = !trace->verdict && !trace->is_partial;
    return is_whole_search && game->depth > 0 && !game_is_over(game, game->root);
}

static Phrase meaning_of_value(const Game *game, const Trace *trace) {
    const Value value = trace_result(trace)->value;
    if (trace_family(trace) == FAMILY_SAMPLED)
        return phrase("%s", tr("This is an estimate from random games."));
    if (trace->deepest >= game->depth)
        return phrase(tr("This is the score of a search to depth %d."), game->depth);
    if (value == 0)
        return phrase("%s", tr("If both sides play their best, it is a draw."));
    return phrase(tr("If both sides play their best, %s wins."),
                  player_name(game, value > 0 ? SIDE_MAX : SIDE_MIN));
}

static PositionCard card_of_position(const Game *game) {
    if (game_is_over(game, game->root))
        return (PositionCard){
            phrase("%s", tr("The game is over")),
            .words = sentence("%s", look_of(game->rules)->result(game, game->root).text)};
    return (PositionCard){.status = phrase(tr("%s to move"), player_name(game, game->root->side))};
}

static void add_answer(PositionCard *card, const Game *game, const Trace *trace) {
    const Pass *result = trace_result(trace);
    card->value = phrase(tr("Value: %s"), value_display(result->value).text);
    card->words = sentence("%s", meaning_of_value(game, trace).text);
    if (!result->line.count)
        return;
    const Phrase move = child_title(game, game->root, result->line.items[0]);
    sentence_add(&card->words, "\n%s", phrase(tr("The search chooses %s."), move.text).text);
}

static void draw_line_of_card(Canvas *canvas, Box line, Color ink, const char *text) {
    draw_text_in(canvas, line, ALIGN_CENTRE, (Type){FONT_BOLD, line.h * TYPE_TO_HEIGHT, ink}, text);
    canvas_say(canvas, text);
}

/* A card with less to say is shorter. */
static void draw_position_card(Canvas *canvas, Box room, const PositionCard *card) {
    const Theme *theme = canvas->theme;
    const double full = room.h;
    if (!card->value.text[0])
        room = box_around(box_centre(room), room.w, full * (1 - VALUE_SHARE));
    Box box = paint_card(canvas, room, theme->accent);
    const double words_size = canvas->is_compact ? TYPE_NOTE : LARGEST_WORDS;
    if (!card->words.text[0])
        box = box_around(box_centre(box), box.w, full * STATUS_SHARE);
    draw_line_of_card(canvas, cut_top(&box, full * STATUS_SHARE), theme->ink, card->status.text);
    if (card->value.text[0])
        draw_line_of_card(canvas, cut_top(&box, full * VALUE_SHARE), theme->accent,
                          card->value.text);
    if (card->words.text[0])
        draw_paragraph(canvas, box_inset(box, GAP_SMALL, 0),
                       (Type){FONT_TEXT, words_size, theme->ink}, card->words.text);
}

static void paint_board_and_card(Canvas *canvas, Box box, const Game *game, bool letters,
                                 const PositionCard *card) {
    const Look *look = look_of(game->rules);
    const double margin = canvas->is_compact ? GAP : MARGIN;
    box = box_inset(box, margin, margin);
    Box room;
    if (box.h > box.w) {
        room = cut_bottom(&box, fmin(UPRIGHT_CARD_HEIGHT, box.h * MOST_UPRIGHT_CARD_SHARE));
        cut_bottom(&box, margin);
    } else {
        const double card_width = fmin(CARD_WIDTH, box.w * CARD_SHARE);
        const double board_width = board_box_in(look, box).w;
        box = box_around(box_centre(box), fmin(box.w, board_width + margin + card_width), box.h);
        room = cut_right(&box, card_width);
        room = box_around(box_centre(room), room.w, fmin(room.h, CARD_HEIGHT));
        cut_right(&box, margin);
    }
    look->paint_node(look, canvas, board_box_in(look, box), game, game->root,
                     (Paint){canvas->theme->surface, canvas->theme->edge, STROKE_THIN, 0},
                     (BoardStyle){.letters = letters, .detailed = true, .numbered = true});
    canvas_say(canvas, spoken_board(game, game->root).text);
    draw_position_card(canvas, room, card);
}

void paint_position(Canvas *canvas, Box box, const Game *game, bool letters) {
    const PositionCard card = card_of_position(game);
    paint_board_and_card(canvas, box, game, letters, &card);
}

void paint_position_question(Canvas *canvas, Box box, const Moment *moment) {
    PositionCard card = card_of_position(moment->game);
    const bool has_answer =
        position_has_answer(moment->game, moment->trace) && !moment->view_options.is_for_play;
    if (has_answer && moment->now == trace_last(moment->trace)) {
        add_answer(&card, moment->game, moment->trace);
    } else if (has_answer) {
        card.value = phrase(tr("Value: %s"), "?");
        card.words = sentence("%s", tr("What is this position worth? The next step shows it."));
    }
    paint_board_and_card(canvas, box, moment->game, moment->letters, &card);
}
