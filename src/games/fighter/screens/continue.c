/* The ten-count. Start and a credit buy another go. Only B hurries the count, because someone who
 * goes on pressing A, with a coin in or not, does not mean to give up. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/score.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/session/tickets.h"
#include "games/fighter/view/lettering.h"

enum { COUNT_SECONDS = 10, DEAF_TICKS = 45, FLOOR_Y = 320 };

typedef struct {
    int side; /* that is shown */
} TenCount;

static void enter(void *state, const ScreenTick *tick) {
    TenCount *count = state;
    count->side = seats_find(((const SessionTick *)tick->context)->session, SEAT_BEATEN);
    events_sound(tick->events, "voice.continue", 0);
}

/* Otherwise a continue buys a rematch, or more training. */
static bool retries_cpu(const Session *session, int seat) {
    return session->match_config.level[1 - seat] > 0 &&
           session->player[1 - seat].standing != SEAT_PLAYING;
}

static bool has_ladder(const Session *session) {
    return session->mode == MODE_TEAMS || session->mode == MODE_SINGLE;
}

static void buy_another_go(const SessionTick *turn, int seat) {
    Session *session = turn->session;
    Player *player = &session->player[seat];
    events_spend(turn->events, seat, PURCHASE_CONTINUE);
    events_sound(turn->events, "menu.ok", 0);
    player->standing = SEAT_PLAYING;
    if (mode_is_practice(session->mode)) {
        tickets_buy_training(turn, seat);
        return;
    }
    score_restart(player);
    player->picked = false;
    player->continued = true;
    player->owed_cpu_match = retries_cpu(session, seat);
}

static void finish(void *state, const ScreenTick *tick) {
    const TenCount *count = state;
    const SessionTick *turn = tick->context;
    for (int seat = 0; seat < SEATS; seat++) {
        if (turn->session->player[seat].standing == SEAT_BEATEN) {
            seats_dismiss(turn, seat);
        }
    }
    if (turn->session->player[count->side].owed_cpu_match && has_ladder(turn->session)) {
        flow_go(turn->session, STEP_HELP);
    } else {
        flow_next_screen(turn);
    }
}

static void run(void *state, const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    int *ticks_left = &tick->self->ticks_left;
    if (turn->input->coin) {
        *ticks_left = COUNT_SECONDS * TICKS_PER_SECOND;
    }
    int goes =
        session->affordable[PURCHASE_CONTINUE] ? turn->input->affordable[PURCHASE_CONTINUE] : 0;
    for (int seat = 0; seat < SEATS; seat++) {
        Buttons pressed = turn->input->pad[seat].pressed;
        if (session->player[seat].standing != SEAT_BEATEN) {
            continue;
        }
        if (pressed & BUTTON_START && goes > 0) {
            buy_another_go(turn, seat);
            goes--;
        } else if (pressed & (BUTTON_START | BUTTON_A)) {
            events_sound(tick->events, "menu.deny", 0);
        } else if (pressed & BUTTON_B && tick->self->age > DEAF_TICKS) {
            *ticks_left = (*ticks_left - 2) / TICKS_PER_SECOND * TICKS_PER_SECOND + 1;
        }
    }
    if (seats_count(session, SEAT_BEATEN) == 0) {
        finish(state, tick);
    }
}

static bool invites(const void *state, const ScreenView *screen, int seat) {
    (void)state;
    return fight_view(screen).session->player[seat].standing == SEAT_BEATEN;
}

static void draw_spotlight(Canvas *canvas, int x) {
    for (int width = 190; width >= 110; width -= 40) {
        const Point beam[] = {
            {x - width / 4, 0}, {x + width / 4, 0}, {x + width, FLOOR_Y}, {x - width, FLOOR_Y}};
        canvas_polygon(canvas, beam, COUNT_OF(beam), RGBA(0x90a8f8, 18));
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const FightView view = fight_view(screen);
    const Session *session = view.session;
    const Match *match = &session->bout.match;
    int side = ((const TenCount *)state)->side;
    int count = max_int(view.ticks_left - 1, 0) / TICKS_PER_SECOND;
    int beat = TICKS_PER_SECOND - 1 - max_int(view.ticks_left - 1, 0) % TICKS_PER_SECOND;
    bool goes_on = session->player[side].standing == SEAT_PLAYING;
    canvas_gradient(ui->canvas, SCREEN_BOX, RGB(0x08040e), COLOUR_NIGHT);
    draw_spotlight(ui->canvas, side_x(side, 170));
    decor_embers(ui->canvas, side_box(side, (Rect){70, 20, 200, 280}), COLOUR_DIM, view.age / 2);
    /* They sink into the dark as the count runs down, and rally when a continue is bought. */
    Look look = look_with_mood(look_of_fighter(&match->side[side].fighter),
                               goes_on ? MOOD_SHOUTING : MOOD_BEATEN);
    int spent = goes_on ? 0 : COUNT_SECONDS * TICKS_PER_SECOND - view.ticks_left;
    sprite_draw_styled(ui->canvas, figure_portrait(view.art, look),
                       (Point){side_x(side, 164), FLOOR_Y + spent / 40},
                       (SpriteStyle){.flip = side == 1, .tint = RGBA(COLOUR_NIGHT, spent / 5)});
    canvas_fill(ui->canvas, (Rect){0, FLOOR_Y, SCREEN_W, SCREEN_H - FLOOR_Y}, COLOUR_INK);

    Rect column = side_box(side, (Rect){310, 52, 310, 36});
    text_draw(ui, column, tr(ui, "fighter.continue.title"), widget_gold(FONT_LARGE));
    SpriteStyle pulse = {
        .tint = RGBA(count < 3 ? COLOUR_RED : COLOUR_WHITE, ease_out(230, 0, beat, 24))};
    lettering_large_digit(view.art, ui->canvas, count,
                          (Point){column.x + column.w / 2, 160 - ease_out(10, 0, beat, 8)}, pulse);
    text_draw(ui, (Rect){column.x, 216, column.w, 36},
              tr(ui, session->affordable[PURCHASE_CONTINUE] ? "fighter.continue.start"
                                                            : "fighter.continue.coin"),
              decor_lettering(FONT_LARGE, ALIGN_CENTRE,
                              widget_blink(ui) ? widget_seat_colour(side) : COLOUR_WHITE));
    const char *offer = mode_is_practice(session->mode)  ? "fighter.continue.training"
                        : !retries_cpu(session, side)    ? "fighter.continue.rematch"
                        : has_ladder(session)            ? "fighter.continue.cpu"
                        : session->mode == MODE_SURVIVAL ? "fighter.continue.survival"
                                                         : "fighter.continue.ghosts";
    text_draw_wrapped(ui, (Rect){column.x, 264, column.w, 30},
                      TR_FILL(ui, offer, NUMBER(session->player[side].survival.wins)).text,
                      (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    widget_hints(ui, tr(ui, "fighter.continue.hints"));
}

const Screen CONTINUE_SCREEN = {
    .name = "continue",
    .state_size = sizeof(TenCount),
    .seconds = COUNT_SECONDS,
    .music = "continue",
    .enter = enter,
    .tick = run,
    .time_up = finish,
    .draw = draw,
    .invites = invites,
};
