/* The sprint itself. Its argument is true after a countdown. */
#include <string.h>

#include "games/tower/sprint/session/heat.h"
#include "games/tower/sprint/view/parts.h"

enum { GO_TICKS = 30, CLOSING_TICKS = 110, TIPS_QUIET_TICKS = 25 * TICKS_PER_SECOND };

typedef struct {
    bool hurries;
    int over_ticks;
    size_t answer_size; /* 0 until the reviews have come */
    uint8_t answer[GAME_ANSWER_MOST];
} SprintPlay;

static void enter(void *state, const ScreenTick *screen) {
    (void)state;
    const SprintTick *sprint = screen->context;
    const TowerPack *pack = sprint->content->cache.pack[sprint->session->place];
    events_music(screen->events, phrase_format("zone%d", pack->floor[0].scenery + 1).text);
    for (int seat = 0; seat < SEATS; seat++) {
        sprint->session->run[seat].climb.tips.quiet_ticks = TIPS_QUIET_TICKS;
    }
}

static bool is_out_of_time(const SprintSession *session) {
    return (session->seat[0].playing && !session->run[0].result.won) ||
           (session->seat[1].playing && !session->run[1].result.won);
}

static bool is_played_out(const SprintSession *session) {
    return sprint_is_race(session) ||
           tower_playback_is_done(&session->run[sprint_first_seat(session)].climb.playback);
}

static void wind_up(SprintPlay *play, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    Bytes answer = sprint->input->answer;
    if (play->over_ticks++ == 0) {
        sprint_heat_ask_reviews(sprint);
        events_music(screen->events, is_out_of_time(sprint->session) ? "" : "tower_boss");
    } else if (answer.size > 0) {
        memcpy(play->answer, answer.data, answer.size);
        play->answer_size = answer.size;
    }
    if (play->answer_size > 0 && play->over_ticks > CLOSING_TICKS &&
        is_played_out(sprint->session)) {
        sprint_heat_settle(sprint, (Bytes){play->answer, play->answer_size});
        screen_wipe_to(screen->stack, SPRINT_RESULT, 0);
    }
}

static void tick(void *state, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    const SprintSession *session = sprint->session;
    SprintPlay *play = state;
    sprint_heat_tick(sprint);
    if (sprint_heat_is_over(session)) {
        wind_up(play, screen);
    } else if (!play->hurries && session->timed &&
               sprint_ticks_left(session) <= SPRINT_LOW_SECONDS * TICKS_PER_SECOND) {
        play->hurries = true;
        events_music(screen->events, "tower_boss");
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const SprintPicture *picture = screen->context;
    const SprintSession *session = picture->session;
    const SprintPlay *play = state;
    Rect box = sprint_solo_has_panels(session) ? MAP_BOX : SCREEN_BOX;
    int hurried = SPRINT_LOW_SECONDS * TICKS_PER_SECOND - sprint_ticks_left(session);
    sprint_heat_draw(picture, ui);
    if (play->over_ticks > 0 && is_out_of_time(session)) {
        for (int seat = 0; seat < SEATS && sprint_is_race(session); seat++) {
            box = session->run[seat].result.won ? RACE_MAP_BOX(1 - seat) : box;
        }
        sprint_call_draw(ui, box, tr(ui, "sprint.call.time_up"), COLOUR_RED, play->over_ticks);
    } else if (screen->self->argument && screen->self->age < GO_TICKS) {
        sprint_call_draw(ui, box, tr(ui, "sprint.call.go"), COLOUR_GREEN, screen->self->age + 4);
    } else if (play->hurries && play->over_ticks == 0 && hurried < TICKS_PER_SECOND) {
        sprint_call_draw(ui, box, tr(ui, "sprint.call.hurry"), COLOUR_RED, hurried);
    }
}

const Screen SPRINT_PLAY_SCREEN = {
    .name = "play", .state_size = sizeof(SprintPlay), .enter = enter, .tick = tick, .draw = draw};
