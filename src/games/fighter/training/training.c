/* Training: a dummy that takes orders, for the time that a credit buys. */
#include "games/fighter/training/training.h"

#include "games/fighter/session/flow.h"

enum { SPARRING_LEVEL = 3, START_GAP = 230, WALL_GAP = 20 };

const int PRACTICE_VALUE_COUNTS[PRACTICE_ROWS] = {
    [PRACTICE_DUMMY] = DUMMY_ORDERS,
    [PRACTICE_GUARD] = DUMMY_GUARD_MODES,
    [PRACTICE_GAUGE] = 2,
    [PRACTICE_BOXES] = 2,
    [PRACTICE_RESET] = PRACTICE_PLACES,
};

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    Practice *practice = &session->practice;
    training_start_clock(turn);
    practice->in_menu = practice->recording = false;
    practice->last_move = NO_MOVE;
    bout_begin(turn->art, &session->bout, &session->match_config, 0, true);
    events_music(turn->events, turn->art->stage[session->match_config.stage].name);
}

/* The dummy has its back to the chosen wall. */
static void reset(const SessionTick *turn) {
    Practice *practice = &turn->session->practice;
    Bout *bout = &turn->session->bout;
    PracticePlace place = practice->value[PRACTICE_RESET];
    int towards = place == PLACE_LEFT || (place == PLACE_MIDDLE && practice->seat == 1) ? -1 : 1;
    int x[SEATS];
    x[1 - practice->seat] =
        towards * (place == PLACE_MIDDLE ? START_GAP / 2 : STAGE_WALL - WALL_GAP);
    x[practice->seat] = x[1 - practice->seat] - towards * START_GAP;
    training_place(&bout->match, x[0], x[1]);
    scene_begin(&bout->scene, &bout->match, bout->scene.stage);
    bout->scene.side[practice->seat].coached = true;
    practice->take_at = 0;
}

static void act(const SessionTick *turn) {
    Session *session = turn->session;
    Practice *practice = &session->practice;
    practice->in_menu = false;
    if (practice->menu.cursor == PRACTICE_RESET) {
        reset(turn);
    } else if (practice->menu.cursor == PRACTICE_RECORD) {
        practice->recording = true;
        practice->take_ticks = 0;
    } else if (practice->menu.cursor == PRACTICE_FIGHTERS) {
        training_pick_again(turn, MODE_TRAINING);
    } else if (practice->menu.cursor == PRACTICE_TRIALS) {
        training_pick_again(turn, MODE_TRIALS);
    } else if (practice->menu.cursor == PRACTICE_LEAVE) {
        training_leave(turn);
    }
}

static void run_menu(const SessionTick *turn, const Pad *pad) {
    Practice *practice = &turn->session->practice;
    int row = practice->menu.cursor;
    int values = PRACTICE_VALUE_COUNTS[row];
    MenuRules rules = {PRACTICE_ROWS, .back = BUTTON_B | BUTTON_START, .adjustable = values > 0};
    MenuAction action = menu_tick(&practice->menu, rules, pad, turn->events);
    int step = action == MENU_CHOSEN ? 1 : menu_adjustment(action);
    if (action == MENU_CHOSEN && row >= PRACTICE_RESET) {
        act(turn);
    } else if (action == MENU_BACK) {
        practice->in_menu = false;
    } else if (values > 0) {
        practice->value[row] = wrap_int(practice->value[row] + step, values);
    }
    practice->spent = pad->held & BUTTONS_ACTION;
}

static Buttons facing_right(Buttons held, int facing) {
    return facing < 0 ? buttons_mirrored(held) : held;
}

static void stop_recording(Practice *practice) {
    practice->recording = false;
    practice->take_at = 0;
    practice->value[PRACTICE_DUMMY] = DUMMY_PLAYS_BACK;
}

static Buttons dummy_buttons(const SessionTick *turn, Buttons player_held) {
    Practice *practice = &turn->session->practice;
    const Match *match = &turn->session->bout.match;
    int side = 1 - practice->seat;
    int facing = match->side[side].fighter.facing;
    int order = practice->value[PRACTICE_DUMMY];
    if (practice->recording) {
        practice->take[practice->take_ticks++] = facing_right(player_held, facing);
        if (practice->take_ticks == TAKE_TICKS_MOST) {
            stop_recording(practice);
        }
        return player_held;
    }
    if (order == DUMMY_PLAYS_BACK && practice->take_ticks > 0) {
        Buttons held = practice->take[practice->take_at];
        practice->take_at = (practice->take_at + 1) % practice->take_ticks;
        return facing_right(held, facing);
    }
    return training_dummy(turn->art->roster, match, side,
                          order < DUMMY_STANCES ? order : DUMMY_STAND,
                          practice->value[PRACTICE_GUARD]);
}

static void take_readings(Practice *practice, const Match *match) {
    frame_meter_tick(&practice->meter, match);
    for (const MatchEvent *event = match->event; event < match->event + match->event_count;
         event++) {
        if (event->side == practice->seat && event->kind <= FIGHT_BLOCK) {
            practice->last_damage = event->amount;
        }
    }
    const Fighter *fighter = &match->side[practice->seat].fighter;
    if (fighter->state == STATE_ATTACK) {
        practice->last_move = fighter->action.move;
    }
}

static void spar(const SessionTick *turn, const Pad *pad) {
    Session *session = turn->session;
    Practice *practice = &session->practice;
    int dummy = 1 - practice->seat;
    practice->spent &= pad->held;
    Buttons own = pad->held & ~practice->spent & (BUTTONS_STICK | BUTTONS_ACTION);
    Cpu *cpu = &session->bout.cpu[dummy];
    if (practice->value[PRACTICE_DUMMY] != DUMMY_FIGHTS || practice->recording) {
        cpu->level = 0;
    } else if (cpu->level == 0) {
        cpu_begin(cpu, dummy, SPARRING_LEVEL, rng_next(&session->rng));
    }
    Buttons held[SEATS];
    held[practice->seat] = practice->recording ? 0 : own;
    held[dummy] = dummy_buttons(turn, own);
    input_log_add(&practice->log, own);
    bout_tick(turn->art, &session->bout, held, turn->events);
    take_readings(practice, &session->bout.match);
    training_refill(&session->bout.match, practice->value[PRACTICE_GAUGE] == 0);
}

static void run(void *state, const ScreenTick *tick) {
    (void)state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    Practice *practice = &session->practice;
    const Pad *pad = &turn->input->pad[practice->seat];
    if (!training_run_clock(turn)) {
        return;
    }
    if (practice->in_menu) {
        run_menu(turn, pad);
    } else if (!(pad->pressed & BUTTON_START)) {
        spar(turn, pad);
    } else if (practice->recording) {
        stop_recording(practice);
    } else {
        events_sound(turn->events, "menu.ok", 0);
        practice->in_menu = true;
    }
}

const Screen TRAINING_SCREEN = {
    .name = "training",
    .traits = HAS_CAPTIONS,
    .enter = enter,
    .tick = run,
    .draw = training_draw,
};
