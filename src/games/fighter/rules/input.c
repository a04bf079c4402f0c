#include "games/fighter/rules/input.h"

#include <string.h>

enum {
    FIRST_GAP_TICKS = 8, /* from leaving a motion's first step, which may be held any time */
    TAP_TICKS = 10,
    DIP_TICKS = 10,
    SHORT_MOTION_STEPS = 4,
    SPELLINGS = 3,
};

/* The first spelling is the proper one. The others forgive a missed step or an overshoot. */
static const char *const STEPS[MOTIONS][SPELLINGS] = {
    [MOTION_NONE] = {""},
    [MOTION_22] = {"252"},
    [MOTION_CHARGE_46] = {"46"},
    [MOTION_CHARGE_28] = {"28"},
    [MOTION_214] = {"214"},
    [MOTION_236] = {"236"},
    [MOTION_41236] = {"41236", "426", "4136"},
    [MOTION_63214] = {"63214", "624", "6314"},
    [MOTION_421] = {"421", "4214", "121"},
    [MOTION_623] = {"623", "6236", "323"},
    [MOTION_214236] = {"214236", "21426"},
    [MOTION_236214] = {"236214", "23624"},
    [MOTION_214214] = {"214214", "21424", "24214"},
    [MOTION_236236] = {"236236", "23626", "26236"},
};

const char *motion_steps(Motion motion) {
    return STEPS[motion][0];
}

static int run_direction(const StickRun *run, int facing) {
    return 5 + run->x * facing + 3 * run->y;
}

int input_direction(const Input *input, int facing) {
    return run_direction(&input->run[0], facing);
}

Buttons direction_buttons(int direction, int facing) {
    int x = direction_forward(direction) * facing;
    int y = direction_up(direction);
    return (Buttons)((x > 0 ? BUTTON_RIGHT : 0) | (x < 0 ? BUTTON_LEFT : 0) |
                     (y > 0 ? BUTTON_UP : 0) | (y < 0 ? BUTTON_DOWN : 0));
}

/* The run in which a spelling starts, or -1. It walks back through the history from the last step
 * and passes over stray directions, but the opposite of a first step cancels that step. */
static int find_start(const Input *input, const char *steps, int facing) {
    int step = (int)strlen(steps) - 1;
    int pace = step < SHORT_MOTION_STEPS ? STEP_TICKS : LONG_STEP_TICKS;
    int first_x = direction_forward(steps[0] - '0') * facing;
    int32_t earliest = input->now - BUTTON_TICKS;
    int32_t left = input->now;
    for (int i = 0; i < STICK_HISTORY && left >= earliest; i++) {
        const StickRun *run = &input->run[i];
        if (run_direction(run, facing) == steps[step] - '0') {
            if (step == 0) {
                return run->since > input->used_until ? i : -1;
            }
            if (run->since < earliest) {
                return -1;
            }
            step--;
            earliest = run->since - (step == 0 ? FIRST_GAP_TICKS : pace);
        } else if (step == 0 && run->x * first_x < 0) {
            return -1;
        }
        left = run->since;
    }
    return -1;
}

/* Whether a spelling starts from a direction that was entered after the last move. */
static bool spelled_afresh(const Input *input, const char *steps, int facing) {
    int start = find_start(input, steps, facing);
    return start >= 0 && input->run[start].since > input->moved_at;
}

/* A crouching normal, or the walk before it, leaves directions that look like the start of an
 * uppercut or a super. These rules keep them from being read as one. */
static bool spelled(const Input *input, Motion motion, const char *steps, int facing) {
    if (motion == MOTION_623 || motion == MOTION_421) {
        if (steps[0] == steps[2]) {
            return input_direction(input, facing) == steps[0] - '0' &&
                   spelled_afresh(input, steps, facing);
        }
        int start = find_start(input, steps, facing);
        return start > 0 && input->run[start - 1].since > input->moved_at;
    }
    bool holds_uppercut = motion >= MOTION_214214 && steps[1] != STEPS[motion][0][1];
    return holds_uppercut ? spelled_afresh(input, steps, facing)
                          : find_start(input, steps, facing) >= 0;
}

static bool doubled_afresh(const Input *input, Motion motion, int facing) {
    bool found = false;
    for (int i = 0; i < SPELLINGS; i++) {
        found |= spelled_afresh(input, STEPS[motion][i], facing);
    }
    return found;
}

/* Along the axis (x, y): held against it for long enough, then pushed along it just now. */
static bool charged(const Input *input, int x, int y) {
    int32_t pushed = -1;
    int32_t released = -1;
    int32_t left = input->now;
    for (int i = 0; i < STICK_HISTORY; i++) {
        const StickRun *run = &input->run[i];
        int along = run->x * x + run->y * y;
        if (along < 0 && pushed >= 0) {
            released = released < 0 ? left : released;
            if (released - run->since >= CHARGE_TICKS) {
                return input->now - pushed <= BUTTON_TICKS && pushed - released <= STEP_TICKS;
            }
        } else if (along < 0 || released >= 0) {
            return false;
        } else if (along > 0) {
            pushed = run->since;
        }
        left = run->since;
    }
    return false;
}

static uint32_t motions_made(const Input *input, int facing) {
    uint32_t made = 1u << MOTION_NONE;
    if (input->now - input->run[0].since > BUTTON_TICKS) {
        return made;
    }
    made |= (uint32_t)charged(input, facing, 0) << MOTION_CHARGE_46;
    made |= (uint32_t)charged(input, 0, 1) << MOTION_CHARGE_28;
    for (int motion = MOTION_NONE + 1; motion < MOTIONS; motion++) {
        bool charge = motion_is_charge((Motion)motion);
        for (int i = 0; !charge && i < SPELLINGS && STEPS[motion][i]; i++) {
            made |= (uint32_t)spelled(input, (Motion)motion, STEPS[motion][i], facing) << motion;
        }
    }
    /* A doubled quarter circle passes through the uppercut's steps without meaning them. */
    if ((made >> MOTION_236236 & 1) && doubled_afresh(input, MOTION_236236, facing)) {
        made &= ~(1u << MOTION_623);
    }
    if ((made >> MOTION_214214 & 1) && doubled_afresh(input, MOTION_214214, facing)) {
        made &= ~(1u << MOTION_421);
    }
    return made;
}

static void follow_stick(Input *input, Buttons closed) {
    int x = !!(closed & BUTTON_RIGHT) - !!(closed & BUTTON_LEFT);
    int y = closed & BUTTON_UP ? 1 : -!!(closed & BUTTON_DOWN);
    if (x != input->run[0].x || y != input->run[0].y) {
        memmove(&input->run[1], &input->run[0], (STICK_HISTORY - 1) * sizeof input->run[0]);
        input->run[0].x = (int8_t)x;
        input->run[0].y = (int8_t)y;
        input->run[0].since = input->now;
    }
}

static void take_press(Input *input, int facing) {
    Press *press = &input->press;
    bool joins = press->buttons && !(press->buttons & input->pressed) &&
                 input->now - press->at <= CHORD_TICKS;
    if (!joins) {
        input->moved_at = press->made_move ? press->at : input->moved_at;
        input->used_until = max_int(input->used_until, press->used_until);
        *press = (Press){.at = input->now};
    }
    press->buttons |= input->pressed;
    press->waiting = true;
    press->age = 0;
    press->direction = input_direction(input, facing);
    press->motions = motions_made(input, facing);
    press->motions_at = input->now;
}

/* The stick has moved just after the button. */
static void take_late_direction(Input *input, int facing) {
    Press *press = &input->press;
    uint32_t motions = motions_made(input, facing);
    press->late_direction = input_direction(input, facing);
    press->late_at = input->now;
    if (motions & ~press->motions) {
        press->motions = motions;
        press->motions_at = input->now;
        press->finished_late = true;
    }
}

void input_advance(Input *input, Buttons closed, int facing, bool frozen) {
    Press *press = &input->press;
    input->now++;
    follow_stick(input, closed);
    input->pressed = closed & ~input->held & BUTTONS_ACTION;
    input->held = closed & BUTTONS_ACTION;
    input->taunts = buttons_taunt(closed) && !input->holds_start;
    input->holds_start = closed & BUTTON_START;

    press->finished_late = false;
    if (press->waiting && !frozen && ++press->age >= BUFFER_TICKS && !press->kept) {
        press->waiting = false;
    }
    if (press->buttons && input->run[0].since == input->now &&
        input->now - press->at <= EARLY_TICKS) {
        take_late_direction(input, facing);
    }
    if (input->pressed) {
        take_press(input, facing);
    }
}

void input_spend(Input *input, const Move *move) {
    Press *press = &input->press;
    int direction = move->input.direction;
    press->made_move = true;
    if (direction && direction != press->direction) {
        press->used_until = press->late_at;
    } else if (direction || move->input.motion != MOTION_NONE || move->kind == KIND_THROW) {
        press->used_until = press->motions_at;
    }
}

int input_charge_ticks(const Input *input, Motion motion, int facing) {
    int held = 0;
    int32_t left = input->now;
    for (int i = 0; i < STICK_HISTORY; i++) {
        const StickRun *run = &input->run[i];
        if (motion == MOTION_CHARGE_46 ? run->x * facing < 0 : run->y < 0) {
            held += left - run->since;
        } else if (held > 0 || input->now - run->since > STEP_TICKS) {
            break;
        }
        left = run->since;
    }
    return held;
}

bool input_double_tapped(const Input *input, int x) {
    const StickRun *run = input->run;
    return run[0].x == x && input->now - run[0].since < BUFFER_TICKS && run[0].y == 0 &&
           run[1].x == 0 && run[1].y == 0 && run[2].x == x && run[2].y == 0 &&
           run[0].since - run[1].since <= TAP_TICKS && run[1].since - run[2].since <= TAP_TICKS;
}

bool input_dipped(const Input *input) {
    for (int i = 1; i < STICK_HISTORY && input->now - input->run[i - 1].since <= DIP_TICKS; i++) {
        if (input->run[i].y < 0) {
            return true;
        }
    }
    return false;
}
