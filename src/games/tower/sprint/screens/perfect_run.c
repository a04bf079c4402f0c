/* In attract mode: the best route of the tower that was last featured, at a run. */
#include "games/tower/sprint/session/heat.h"
#include "games/tower/sprint/view/parts.h"

enum { OPENING_TICKS = 70, STEP_TICKS = 3, BLOW_PAUSE_TICKS = 5, CROWN_TICKS = 150 };

typedef struct {
    int done; /* steps of the route */
    int wait_ticks;
    int crowned_ticks;
} PerfectRun;

static void enter(void *state, const ScreenTick *screen) {
    ((PerfectRun *)state)->wait_ticks = OPENING_TICKS;
    sprint_heat_begin(screen->context);
}

static void advance(PerfectRun *show, SprintRun *run, const SprintRunTick *tick) {
    TowerClimb *climb = &run->climb;
    TowerTick tower = sprint_run_tower(run, tick);
    const TowerPack *pack = tower_climb_pack(&tower);
    TowerAction action;
    tower_climb_hurry(&tower);
    climb->playback.stride_ticks = STEP_TICKS;
    if (tower_route_next(pack, &climb->state, pack->route, pack->route_length, &show->done,
                         &action) != ROUTE_ACTS ||
        !tower_climb_act(&tower, action)) {
        events_over(tick->events);
    }
    show->wait_ticks = tower_playback_is_done(&climb->playback) ? STEP_TICKS : BLOW_PAUSE_TICKS;
    if (climb->playback.report.changed) {
        sprint_run_reckon(run, tick);
    }
    run->finished = run->result.won = sprint_run_is_won(run);
}

static void tick(void *state, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    PerfectRun *show = state;
    SprintRun *run = &sprint->session->run[0];
    SprintRunTick run_tick = sprint_heat_run_tick(sprint);
    run->climb.tips.quiet_ticks = TICKS_PER_SECOND;
    run->climb.playback.trade_waits = false;
    sprint_run_tick(run, &run_tick, (Pad){0});
    if (!run->finished && --show->wait_ticks == 0) {
        advance(show, run, &run_tick);
    } else if (run->finished && !tower_boss_show_is_on(&run->climb.playback.boss_show)) {
        if (show->crowned_ticks == 0) {
            events_sound(screen->events, "voice.perfect", 0);
        }
        if (++show->crowned_ticks == CROWN_TICKS) {
            events_over(screen->events);
        }
    }
}

static void draw_caption(const TowerView *view) {
    Rect box = rect_inset(TIME_PLATE, 7);
    tower_chrome_plate(view->canvas, TIME_PLATE, view->accent);
    text_draw(view->ui, (Rect){box.x, box.y + 2, box.w, LINE_H}, tr(view->ui, "sprint.perfect"),
              tower_view_text(ALIGN_CENTRE, COLOUR_GOLD));
    tower_view_draw_name(view, (Rect){box.x, box.y + 18, box.w, LINE_H}, sprint_name(view),
                         tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const SprintPicture *picture = screen->context;
    const PerfectRun *show = state;
    TowerView view = sprint_run_view(picture, ui, 0);
    int age = show->crowned_ticks;
    sprint_solo_draw(picture, ui);
    draw_caption(&view);
    Rect clip = canvas_clip(ui->canvas, MAP_BOX);
    if (screen->self->age < OPENING_TICKS) {
        sprint_call_draw(ui, MAP_BOX, tr(ui, "sprint.perfect"), COLOUR_GOLD, screen->self->age);
    } else if (age > 0) {
        Point centre = {SCREEN_W / 2, 130};
        canvas_fill(ui->canvas, MAP_BOX, RGBA(COLOUR_INK, ease_linear(0, 150, age, 10)));
        sprint_rays_draw(&view, centre, MAP_PX, RGBA(COLOUR_GOLD, 70));
        sprint_award_draw(&view, AWARD_CROWN, centre, 2, age);
        text_draw(ui, (Rect){MAP_X, 216, MAP_PX, 74}, "100%", widget_gold(FONT_HUGE));
        sprint_confetti_draw(&view, MAP_BOX, age);
    }
    ui->canvas->clip = clip;
}

const Screen SPRINT_PERFECT_RUN_SCREEN = {
    .name = "perfect_run",
    .state_size = sizeof(PerfectRun),
    .music = "tower_boss",
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
