/* An attract mode fight: one round of a recording, or of two CPUs or ghosts. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/flow.h"

enum { DEMO_SECONDS = 40, DEMO_BOW_TICKS = 100, DEMO_STOCKS = 2 };
enum { DEMO_BADGE_Y = BADGE_Y - 24 }; /* clear of the cabinet's call for coins */

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    Bout *bout = &session->bout;
    int demo = tick->self->argument;
    bout_begin(turn->art, bout, &session->match_config, rng_next(&session->rng), false);
    if (demo != NO_RECORDING) {
        recording_begin(turn->art->roster, &turn->content->demo[demo], &bout->match);
    } else { /* so that one short round shows some supers */
        bout->match.side[0].stocks = bout->match.side[1].stocks = DEMO_STOCKS;
    }
    events_music(tick->events, turn->art->stage[session->match_config.stage].name);
}

static void finish(void *state, const ScreenTick *tick) {
    (void)state;
    screen_wipe_to(tick->stack, STEP_OVER, 0);
}

static void run(void *state, const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    Bout *bout = &turn->session->bout;
    int demo = tick->self->argument;
    if (demo == NO_RECORDING) {
        ghosts_follow_match(turn);
        bout_tick(turn->art, bout, (Buttons[SEATS]){0}, tick->events);
    } else if (recording_play(turn->art->roster, &turn->content->demo[demo], tick->self->age - 1,
                              &bout->match)) {
        scene_tick(turn->art, &bout->scene, &bout->match, tick->events);
    } else {
        finish(state, tick);
    }
    if (bout->match.phase == MATCH_RESULT && bout->match.phase_age == DEMO_BOW_TICKS) {
        finish(state, tick);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightView view = fight_view(screen);
    bout_draw(view.art, &view.session->bout, ui);
    for (int side = 0; side < SEATS; side++) {
        const RatedPlayer *ghost = &view.session->match_config.ghost[side];
        if (ghost->id != NO_GHOST) {
            bout_draw_badge(ui, side, DEMO_BADGE_Y, ghosts_title(ui, ghost).text, GHOST_THEME);
        }
    }
}

const Screen DEMO_SCREEN = {
    .name = "demo",
    .seconds = DEMO_SECONDS,
    .traits = HAS_CAPTIONS,
    .enter = enter,
    .tick = run,
    .time_up = finish,
    .draw = draw,
};
