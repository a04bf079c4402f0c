#include "tools/fighter/trials/attempt.h"

#include <stdlib.h>
#include <string.h>

#include "games/fighter/rules/movement.h"

enum {
    LEAD_TICKS = CHARGE_TICKS + 5, /* before the first step */
    AIM_ERROR = 3,                 /* ticks either way by which a button misses its moment */
    PRESS_GAP_LEAST = 6,
    STICK_LINGER = 5,
    LANDING_TICKS_MOST = 130, /* from a button to its blow */
    PATH_MOST = 16,
};

typedef struct {
    int direction[PATH_MOST], ticks[PATH_MOST];
    int count, length;
    int last; /* where the stick ends */
} MotionPath;

/* Steady hands take the middle. */
static int vary(Rng *unsteady, int low, int high) {
    return unsteady ? rng_between(unsteady, low, high) : (low + high) / 2;
}

static void add_turn(MotionPath *path, int direction, int ticks) {
    path->direction[path->count] = direction;
    path->ticks[path->count++] = ticks;
    path->length += ticks;
}

/* A stick that is rolled round the gate usually brushes the direction between. */
static void brush_between(MotionPath *path, Rng *unsteady, char from, char to) {
    static const char GATE[] = "41236";
    const char *at = strchr(GATE, from);
    const char *end = strchr(GATE, to);
    if (unsteady && at && end && labs(end - at) == 2 && rng_percent(unsteady, 70)) {
        add_turn(path, at[(end - at) / 2] - '0', rng_between(unsteady, 1, 2));
    }
}

/* Down and back keeps a charge, for a fighter who has a use for one. */
static int crouching_direction(const Character *character) {
    for (int i = 0; i < character->move_count; i++) {
        if (motion_is_charge(character->move[i].input.motion)) {
            return 1;
        }
    }
    return 2;
}

static MotionPath trace(const MoveInput *input, int crouching, Rng *unsteady) {
    const char *steps = motion_steps(input->motion) + motion_is_charge(input->motion);
    int slowest = strlen(steps) > 3 ? 3 : 4;
    MotionPath path = {.last = input->direction                   ? input->direction
                               : input->posture == POSTURE_CROUCH ? crouching
                                                                  : 5};
    for (; steps[0]; steps++) {
        path.last = steps[0] - '0';
        if (steps[1]) {
            add_turn(&path, path.last, vary(unsteady, slowest - 2, slowest));
            brush_between(&path, unsteady, steps[0], steps[1]);
        }
        if (steps[1] == steps[0]) {
            add_turn(&path, 5, vary(unsteady, slowest - 2, slowest));
        }
    }
    return path;
}

static void turn_stick(Trial *trial, int from, int direction) {
    Buttons stick = direction_buttons(direction, 1);
    for (int tick = from; tick < TRIAL_TICKS_MOST; tick++) {
        trial->demo[tick] = (uint8_t)((trial->demo[tick] & BUTTONS_ACTION) | stick);
    }
}

static void press(Trial *trial, const MoveInput *input, int at, Rng *unsteady) {
    Buttons buttons = input->chord ? input->buttons : input->buttons & -input->buttons;
    int end = at + vary(unsteady, 3, 5);
    for (int button = BUTTON_A; button <= BUTTON_D; button <<= 1) {
        int from = at + (input->chord ? vary(unsteady, 0, 1) : 0);
        for (int tick = from; buttons & button && tick < end; tick++) {
            trial->demo[tick] |= (uint8_t)button;
        }
    }
}

/* Writes a step's input. Returns the tick from which the hands are free for the next, or -1 if the
 * demonstration has no room. */
static int enter(Attempt *attempt, const MoveInput *input, int crouching, int delay,
                 Rng *unsteady) {
    Trial *trial = &attempt->trial;
    bool opens = trial->step_count == 0;
    bool has_motion = input->motion != MOTION_NONE;
    MotionPath path = trace(input, crouching, unsteady);
    if (opens && input->posture == POSTURE_AIR) {
        turn_stick(trial, LEAD_TICKS, 9);
        turn_stick(trial, LEAD_TICKS + PREJUMP_TICKS + 2, 5);
    } else if (motion_is_charge(input->motion) || (opens && input->posture == POSTURE_CROUCH)) {
        turn_stick(trial, attempt->now, crouching);
    }
    int lag = vary(unsteady, has_motion ? -EARLY_TICKS : 0, 3);
    int aim = attempt->landed_at + delay + vary(unsteady, -AIM_ERROR, AIM_ERROR);
    int at = max_int(max_int(aim, attempt->pressed_at + PRESS_GAP_LEAST) - lag - path.length,
                     attempt->now + vary(unsteady, 0, 2));
    if (at + path.length + LANDING_TICKS_MOST / 2 > TRIAL_TICKS_MOST) {
        return -1;
    }
    for (int i = 0; i < path.count; at += path.ticks[i++]) {
        turn_stick(trial, at, path.direction[i]);
    }
    turn_stick(trial, at, path.last);
    attempt->pressed_at = at + lag;
    press(trial, input, attempt->pressed_at, unsteady);
    int done_at = max_int(at, attempt->pressed_at);
    if (has_motion || input->direction) {
        turn_stick(trial, done_at + STICK_LINGER, 5);
    }
    return done_at + 2;
}

Attempt attempt_begin(const Roster *roster, const Trial *trial) {
    Attempt attempt = {.trial = *trial, .landed_at = LEAD_TICKS};
    MatchSetup setup = trial_setup(trial, 0);
    attempt.trial.step_count = 0;
    attempt.trial.demo_ticks = TRIAL_TICKS_MOST;
    memset(attempt.trial.demo, 0, sizeof attempt.trial.demo);
    match_begin(roster, &attempt.match, &setup);
    trial_place(roster, trial, 0, &attempt.match);
    return attempt;
}

static bool has_event(const Match *match, MatchEventKind kind) {
    for (int i = 0; i < match->event_count; i++) {
        if (match->event[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* Plays on until the latest step lands, and moves `now` up to `free_at` on the way. */
static bool lands(const Roster *roster, Attempt *attempt, int free_at, TrialRun *run) {
    const Trial *trial = &attempt->trial;
    Match match = attempt->match;
    int end = max_int(free_at, attempt->landed_at) + LANDING_TICKS_MOST;
    *run = attempt->run;
    for (int tick = attempt->now; tick < min_int(end, TRIAL_TICKS_MOST); tick++) {
        int done = run->done;
        match_tick(roster, &match, (const Buttons[SEATS]){trial->demo[tick], 0});
        trial_follow(roster, trial, 0, &match, run);
        attempt->super_cancelled |= has_event(&match, FIGHT_SUPER_CANCEL);
        bool landed = run->done == trial->step_count;
        if (tick + 1 == free_at || (landed && tick + 1 < free_at)) {
            attempt->match = match;
            attempt->run = *run;
            attempt->now = tick + 1;
        }
        if (landed || run->done < done) {
            attempt->landed_at = tick;
            return landed;
        }
    }
    return false;
}

bool attempt_add(const Roster *roster, Attempt *attempt, TrialStep step, int delay, Rng *unsteady) {
    Trial *trial = &attempt->trial;
    MoveInput input = trial_step_input(roster, trial, step);
    int crouching = crouching_direction(&roster->character[trial->character]);
    int free_at =
        step.automatic ? attempt->now : enter(attempt, &input, crouching, delay, unsteady);
    attempt->delay[trial->step_count] = delay;
    trial->step[trial->step_count++] = step;
    TrialRun run;
    return free_at >= 0 && lands(roster, attempt, free_at, &run) &&
           (unsteady || (run.strays == 0 && run.last_move == step.move));
}

int attempt_percent(const Roster *roster, const Attempt *model, int tries, uint64_t seed) {
    Rng unsteady = rng_seeded(seed);
    const Attempt start = attempt_begin(roster, &model->trial);
    int successes = 0;
    for (int i = 0; i < tries; i++) {
        Attempt attempt = start;
        bool landed = true;
        for (int step = 0; landed && step < model->trial.step_count; step++) {
            landed = attempt_add(roster, &attempt, model->trial.step[step], model->delay[step],
                                 &unsteady);
        }
        successes += landed;
    }
    return 100 * successes / tries;
}
