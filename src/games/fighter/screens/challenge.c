/* A second player breaks in: a banner over whatever was showing, then character select. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"

enum { BANNER_H = 84, OPEN_TICKS = 8 };

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    events_sound(tick->events, "voice.challenger", 0);
}

static void begin_versus(void *state, const ScreenTick *tick) {
    (void)state;
    screen_wipe_to(tick->stack, screen_is_open(tick->stack, STEP_MODE) ? STEP_MODE : STEP_SELECT,
                   0);
}

/* Only now, so that the screen behind the banner keeps its one player to the end. */
static void seat_challenger(void *state, const ScreenTick *tick) {
    (void)state;
    Session *session = ((const SessionTick *)tick->context)->session;
    session->player[seats_find(session, SEAT_WAITING)].standing = SEAT_PLAYING;
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightView view = fight_view(screen);
    int seat = seats_find(view.session, SEAT_WAITING);
    Colour colour = widget_seat_colour(seat);
    Theme theme = {colour_mix(colour, COLOUR_INK, 210), colour, COLOUR_WHITE};
    canvas_fill(ui->canvas, SCREEN_BOX, RGBA(COLOUR_INK, ease_linear(0, 150, view.age, 12)));
    int height = ease_out(0, BANNER_H, view.age, OPEN_TICKS);
    Rect banner = {0, (SCREEN_H - height) / 2, SCREEN_W, height};
    canvas_fill(ui->canvas, rect_inset(banner, -3), view.age / 4 % 2 ? COLOUR_GOLD : COLOUR_WHITE);
    decor_streaks(ui->canvas, banner, theme, view.age * 2, seat == 0 ? 1 : -1);
    int x = ease_out(seat == 0 ? -SCREEN_W : SCREEN_W, 0, view.age - OPEN_TICKS / 2, 14);
    text_draw(ui, (Rect){x, SCREEN_H / 2 - 18, SCREEN_W, 36}, tr(ui, "fighter.challenger"),
              widget_gold(FONT_LARGE));
    const char *key = view.session->player[1 - seat].owed_cpu_match ? "fighter.challenger.owed"
                                                                    : "fighter.challenger.stays";
    Rect note = {70 - x, (SCREEN_H + BANNER_H) / 2 + 12, SCREEN_W - 140, 22};
    decor_plate(ui->canvas, note, 8, COLOUR_PANEL, widget_seat_colour(1 - seat));
    text_draw(ui, note, TR_FILL(ui, key, seats_name(view.session, 1 - seat, ui)).text,
              (TextStyle){.align = ALIGN_CENTRE});
}

const Screen CHALLENGE_SCREEN = {
    .name = "challenge",
    .seconds = 3,
    .music = "challenger",
    .overlay = true,
    .traits = HAS_CAPTIONS,
    .enter = enter,
    .time_up = begin_versus,
    .leave = seat_challenger,
    .draw = draw,
};
