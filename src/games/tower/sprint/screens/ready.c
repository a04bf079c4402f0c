/* Three, two, one: the last moment at which the other seat can join. */
#include "games/tower/sprint/session/heat.h"
#include "games/tower/sprint/session/seats.h"
#include "games/tower/sprint/view/parts.h"

enum { SECONDS = 3 };

static void enter(void *state, const ScreenTick *screen) {
    (void)state;
    sprint_heat_begin(screen->context);
    events_sound(screen->events, "voice.ready", 0);
}

static void tick(void *state, const ScreenTick *screen) {
    (void)state;
    const SprintTick *sprint = screen->context;
    if (sprint->session->elapsed_ticks == 0 && sprint_seats_join(sprint)) {
        screen_reset(screen->stack, SPRINT_READY, 0);
    } else if (screen->self->ticks_left % TICKS_PER_SECOND == 0) {
        events_sound(screen->events, "menu.tick", 0);
    }
}

static void time_up(void *state, const ScreenTick *screen) {
    (void)state;
    sprint_seats_clear_empty(screen->context);
    events_sound(screen->events, "cabinet.start", 0);
    screen_reset(screen->stack, SPRINT_PLAY, true);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const SprintPicture *picture = screen->context;
    const SprintSession *session = picture->session;
    TowerView view = sprint_view(picture, ui, session->place);
    int left = max_int(screen->self->ticks_left - 1, 0);
    Rect box = sprint_is_race(session) ? SCREEN_BOX : MAP_BOX;
    sprint_heat_draw(picture, ui);
    sprint_call_draw(ui, box, NUMBER(left / TICKS_PER_SECOND + 1), COLOUR_GOLD,
                     TICKS_PER_SECOND + 3 - left % TICKS_PER_SECOND);
    Rect line = {box.x, SCREEN_H / 2 - 68, box.w, 24};
    canvas_fill(ui->canvas, line, RGBA(COLOUR_INK, 220));
    text_draw(ui, line, session->elapsed_ticks > 0 ? tr(ui, "sprint.resumed") : sprint_name(&view),
              widget_gold(FONT_HEADING));
    const char *join = sprint_join_words(ui, session);
    if (join[0]) {
        int seat = 1 - sprint_first_seat(session);
        line.y = SCREEN_H / 2 + 44;
        canvas_fill(ui->canvas, line, RGBA(COLOUR_INK, 220));
        text_draw(ui, line, phrase_format("%dP  %s", seat + 1, join).text,
                  tower_view_text(ALIGN_CENTRE, widget_seat_colour(seat)));
    }
}

const Screen SPRINT_READY_SCREEN = {
    .name = "ready",
    .seconds = SECONDS,
    .music = "versus",
    .enter = enter,
    .tick = tick,
    .time_up = time_up,
    .draw = draw,
    .invites = sprint_seats_invite,
};
