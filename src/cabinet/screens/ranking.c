#include "cabinet/screens/ranking.h"

#include "cabinet/screens/look.h"
#include "cabinet/screens/offer.h"

enum {
    RANKING_TICKS = 7 * TICKS_PER_SECOND,
    SKIP_AFTER_TICKS = 30,
    ROW_X = 44,
    ROW_Y = 48,
    ROW_W = 552,
    ROW_H = 23,
    ROW_PITCH = 27,
    ROW_DELAY = 4,
    SLIDE_TICKS = 22,
};

static void draw_row(Ui *ui, const Slot *slot, int board, int place, Rect row) {
    static const Colour MEDALS[] = {COLOUR_GOLD, RGB(0xc8d0e8), RGB(0xd88850)};
    const Scores *scores = &slot->board[board];
    bool taken = place < scores->ranking.count;
    bool fresh = taken && scores->note[place].fresh;
    Colour badge = place < COUNT_OF(MEDALS) ? MEDALS[place] : RGB(0x585098);
    int shine = fresh ? 130 + sine_wave(ui->tick, 40, 70)
                      : max_int(0, sine_wave(ui->tick - place * 6, 180, 200) - 160);
    look_slant(ui, rect_inset(row, -1), fresh ? COLOUR_WHITE : COLOUR_INK);
    look_slant(ui, row, colour_mix(taken ? COLOUR_PANEL : COLOUR_NIGHT, COLOUR_ORANGE, shine));
    look_slant(ui, (Rect){row.x, row.y, 48, row.h}, badge);
    TextStyle heading = {.font = FONT_HEADING, .align = ALIGN_CENTRE, .italic = true};
    text_draw(ui, (Rect){row.x, row.y, 48, row.h}, NUMBER(place + 1), heading);

    Rect detail = {row.x + 142, row.y, row.w - 150, row.h};
    if (taken) {
        const Score *score = &scores->ranking.place[place];
        text_draw(ui, (Rect){row.x + 58, row.y, 64, row.h}, score_initials(score),
                  place == 0 && !fresh ? widget_gold(FONT_HEADING) : heading);
        text_draw(ui, detail, slot->game->describe_score(slot->content, ui, score).text,
                  (TextStyle){.colour = COLOUR_CREAM});
    } else if (place == scores->ranking.count) {
        text_draw(ui, (Rect){row.x + 66, row.y, row.w - 80, row.h}, tr(ui, "cabinet.ranking.free"),
                  (TextStyle){.font = FONT_HEADING,
                              .colour = widget_blink(ui) ? COLOUR_CREAM : COLOUR_DIM});
    } else {
        heading.colour = RGB(0x585098);
        text_draw(ui, (Rect){row.x + 58, row.y, 64, row.h}, "---", heading);
    }
}

/* Ten empty rows would say that nobody plays here. */
static void draw_challenge(Ui *ui, const Slot *slot, int board, int ticks) {
    Rect poster = {175, 52, 290, 190};
    widget_panel(ui, rect_inset(poster, -4), COLOUR_GOLD);
    Rect before = canvas_clip(ui->canvas, poster);
    slot->game->draw_poster(slot->content, ui, poster, ticks);
    ui->canvas->clip = before;
    for (int side = -1; side <= 1; side += 2) {
        Point at = {SCREEN_W / 2 + side * 232, 146 + sine_wave(ticks, 120, 6 * side)};
        look_coin(ui, at, 34, ticks);
    }
    look_line(ui, 258, tr(ui, "cabinet.ranking.empty"), widget_gold(FONT_HEADING));
    draw_row(ui, slot, board, 0,
             (Rect){ease_out(SCREEN_W + 8, 190, ticks, SLIDE_TICKS), 286, 260, ROW_H});
}

void ranking_draw(Ui *ui, const Slot *slot, int board, int ticks) {
    widget_backdrop(ui, look_game_colour(slot->index));
    const Game *game = slot->game;
    const char *name = board == 0 ? tr_keyf(ui, "%s.title", game->name)
                                  : tr_keyf(ui, "%s.board.%s", game->name, game->boards[board - 1]);
    widget_header(ui, TR_FILL(ui, "cabinet.ranking.title", name).text);
    if (slot->board[board].ranking.count == 0) {
        draw_challenge(ui, slot, board, ticks);
        return;
    }
    for (int place = 0; place < RANKING_PLACES; place++) {
        int x = ease_out(SCREEN_W + 8, ROW_X, ticks - place * ROW_DELAY, SLIDE_TICKS);
        draw_row(ui, slot, board, place, (Rect){x, ROW_Y + place * ROW_PITCH, ROW_W, ROW_H});
    }
}

static void move_on(const ScreenTick *tick) {
    const RankingParts *parts = SCREEN_PARTS(tick);
    bool eager = tick->pad.pressed & BUTTON_START && offer_exists(parts->lineup, parts->till);
    bool plays_on = eager || running_paid_since_end(parts->running) ||
                    books_credits(parts->till->books) > 0 ||
                    (!till_is_free(parts->till) && owed_starts_in_all(parts->till->owed) > 0);
    screen_reset(tick->stack, plays_on ? SCREEN_SELECT : SCREEN_ATTRACT, 0);
}

static void enter(void *state, const ScreenTick *tick) {
    const RankingParts *parts = SCREEN_PARTS(tick);
    const Slot *slot = parts->running->playing;
    for (int board = 0; board < slot->board_count; board++) {
        if (scores_any_fresh(&slot->board[board])) {
            *(int *)state = board;
            events_music(tick->events, "ranking");
            return;
        }
    }
    move_on(tick);
}

static void tick_ranking(void *state, const ScreenTick *tick) {
    (void)state;
    const RankingParts *parts = SCREEN_PARTS(tick);
    bool skipped =
        tick->self->age > SKIP_AFTER_TICKS && tick->pad.pressed & (BUTTON_A | BUTTON_START);
    if (skipped || parts->till->money_came || tick->self->age >= RANKING_TICKS) {
        move_on(tick);
    }
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    const RankingParts *parts = SCREEN_PARTS(view);
    ranking_draw(ui, parts->running->playing, *(const int *)state, view->self->age);
    widget_hints(ui, tr(ui, "cabinet.ranking.hints"));
    look_transition(ui, view->self->age, RANKING_TICKS - view->self->age);
}

/* Its state is which of the leaderboards it shows. */
const Screen RANKING_SCREEN = {.name = "ranking",
                               .state_size = sizeof(int),
                               .enter = enter,
                               .tick = tick_ranking,
                               .draw = draw};
