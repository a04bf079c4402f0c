/* A player's recent stick and buttons, and the motions found in them. */
#pragma once

#include "games/fighter/data/move.h"

enum {
    STICK_HISTORY = 16,
    STEP_TICKS = 12,     /* the longest that one step of a motion may take */
    LONG_STEP_TICKS = 8, /* in motions of five steps or more */
    BUTTON_TICKS = 8,    /* from the end of a motion to its button */
    BUFFER_TICKS = 5,    /* that a press waits for the fighter to be free */
    CHORD_TICKS = 2,     /* from a chord's first button to its last */
    EARLY_TICKS = 2,     /* by which a button may come before its last direction */
    CHARGE_TICKS = 40,
};

/* The stick stayed at one place, as seen from the front of the cabinet, from tick `since` on. */
typedef struct {
    int8_t x, y; /* right and up are positive */
    int32_t since;
} StickRun;

/* The latest press, which waits to become a move. */
typedef struct {
    bool waiting;
    bool kept;          /* past BUFFER_TICKS, for the cancel that a blow on its way will allow */
    bool made_move;     /* it has become one */
    bool finished_late; /* on this tick, the stick completed a motion after the button */
    Buttons buttons;    /* with those that followed within CHORD_TICKS */
    int direction;      /* keypad */
    int late_direction; /* where the stick went within EARLY_TICKS, or 0 */
    uint32_t motions;   /* a bit for each Motion that the stick had just made */
    int age;            /* hitstop aside */
    int32_t at, motions_at, late_at;
    int32_t used_until; /* its move used the stick's path up to this tick; 0 if it used none */
} Press;

typedef struct {
    int32_t now;
    Buttons held, pressed;
    bool holds_start, taunts;    /* the latter only on the tick of the press */
    StickRun run[STICK_HISTORY]; /* newest first */
    Press press;
    int32_t moved_at;   /* the last earlier press that became a move */
    int32_t used_until; /* no motion starts from a direction entered up to this tick */
} Input;

/* START with the stick straight down is a taunt. Any other START is left to the screen. */
static inline bool buttons_taunt(Buttons closed) {
    return (closed & (BUTTONS_STICK | BUTTON_START)) == (BUTTON_DOWN | BUTTON_START);
}

/* With left and right swapped, for inputs that were made on the other side. */
static inline Buttons buttons_mirrored(Buttons held) {
    return buttons_x(held) ? held ^ (BUTTON_LEFT | BUTTON_RIGHT) : held;
}

/* Takes one tick's switches. While `frozen`, a waiting press grows no older. */
void input_advance(Input *input, Buttons closed, int facing, bool frozen);

/* Notes that the press has become this move, so that its directions start no other. */
void input_spend(Input *input, const Move *move);
/* How long a charge motion's first direction has been held, if it still is or only just was. */
int input_charge_ticks(const Input *input, Motion motion, int facing);

/* The stick on the keypad, where 6 is towards `facing`. */
int input_direction(const Input *input, int facing);
/* The switches for a keypad direction. */
Buttons direction_buttons(int direction, int facing);

static inline int direction_forward(int direction) {
    return (direction - 1) % 3 - 1;
}

static inline int direction_up(int direction) {
    return (direction - 1) / 3 - 1;
}

/* A second tap towards `x` (1 right, -1 left) has just been made, and is still held. */
bool input_double_tapped(const Input *input, int x);
/* The stick was down shortly before now, which makes a jump long. */
bool input_dipped(const Input *input);
/* The keypad steps of a motion, as digits. */
const char *motion_steps(Motion motion);
