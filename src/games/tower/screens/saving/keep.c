/* On the way out, a guest with something to keep is offered initials. Others pass straight on. */
#include "games/tower/screens/choices.h"

static bool can_play_on(const TowerClimb *climb, const TowerClock *clock) {
    return !tower_clock_is_out(clock) && climb->state.ending == ENDING_NONE;
}

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    if (tower->player->guest == NO_GUEST ||
        !(tower_climb_has_progress(tower->climb) || tower->clock->ticks > 0)) {
        screen_reset(screen->stack, TOWER_FAREWELL, true);
    }
    tower_choices_add(state, ROW_SIGN_UP, 0, true);
    tower_choices_add(state, ROW_STAY_GUEST, 0, true);
}

static void resume(void *state, const ScreenTick *screen, int result) {
    (void)state;
    screen->self->ticks_left = CONTINUE_SECONDS * TICKS_PER_SECOND;
    if (result == RESULT_SIGNED_IN) {
        screen_reset(screen->stack, TOWER_FAREWELL, true);
    }
}

static void tick(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    MenuRules rules = {.no_back = !can_play_on(tower->climb, tower->clock)};
    MenuAction action = tower_choices_tick(state, rules, screen);
    if (action == MENU_CHOSEN && tower_choices_row(state).kind == ROW_SIGN_UP) {
        screen_open(screen->stack, TOWER_SIGNING, SIGN_IN_ANYONE);
    } else if (action == MENU_CHOSEN) {
        screen_reset(screen->stack, TOWER_FAREWELL, true);
    } else if (action == MENU_BACK) {
        screen_reset(screen->stack, TOWER_PLAY, JOURNEY_NONE);
    } else if (tower->input->coin) {
        /* Start still continues from here. */
        screen->self->ticks_left = CONTINUE_SECONDS * TICKS_PER_SECOND;
    }
}

static void time_up(void *state, const ScreenTick *screen) {
    (void)state;
    screen_reset(screen->stack, TOWER_FAREWELL, false);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    const TowerPicture *picture = screen->context;
    const char *buttons = can_play_on(picture->climb, picture->clock) ? "keep_or_play" : NULL;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){buttons, .dims_map = true});
    bool has_won = picture->climb->state.ending != ENDING_NONE;
    tower_choices_draw_question(&view, state, has_won ? "keep_win" : "keep");
}

const Screen TOWER_KEEP_SCREEN = {
    .name = "keep",
    .state_size = sizeof(TowerChoices),
    .traits = TRAIT_CHOICES,
    .seconds = CONTINUE_SECONDS,
    .enter = enter,
    .resume = resume,
    .tick = tick,
    .time_up = time_up,
    .draw = draw,
};
