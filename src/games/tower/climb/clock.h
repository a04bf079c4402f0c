/* The coin-op rules that hold on every screen: time for credits, the queue, and idleness. The
 * cabinet keeps the time itself, so that it outlives the visit and a power cut. */
#pragma once

#include "game/game.h"
#include "games/tower/climb/effects.h"

enum { CLOCK_LOW_SECONDS = 60, IDLE_COUNT_TICKS = 10 * TICKS_PER_SECOND };

/* The operator's settings, in the order of the game's options. */
typedef enum {
    TOWER_SECONDS_PER_CREDIT,
    TOWER_SECONDS_PER_FLOOR,
    TOWER_CONTINUES_WHEN_WAITING,
    TOWER_IDLE_SECONDS,
    TOWER_OPTIONS
} TowerOption;

typedef struct {
    int options[TOWER_OPTIONS];
    int seat;
    bool timed; /* false on free play */
    int ticks;
    int bonus_seconds, bonus_ticks; /* time just added, and how much longer to say so */
    bool can_pay;                   /* for a continue */
    int idle_ticks;
    int stalled_ticks; /* for which the clock has stood, less those for which it has run since */
    bool awaited;      /* the other seat is next */
    int continues_left;
} TowerClock;

/* How the screen on show treats the clock. */
typedef struct {
    bool runs;
    bool sells;   /* there is a climb to continue */
    bool waits;   /* someone who stays here holds up the queue */
    bool watches; /* for idleness */
} TowerClockMode;

typedef enum {
    CLOCK_GOES_ON,
    CLOCK_RAN_OUT,
    CLOCK_REFILLED, /* after it had run out */
    CLOCK_IDLED_OUT,
    CLOCK_STALLED_OUT,
} TowerClockOutcome;

/* Rounded up. */
int tower_clock_seconds(const TowerClock *clock);
static inline bool tower_clock_is_out(const TowerClock *clock) {
    return clock->timed && clock->ticks == 0;
}
/* Whether Start would buy more time, given a credit and a climb to continue. */
bool tower_clock_is_for_sale(const TowerClock *clock);
/* The ticks left of the ten-count that ends an idle visit; 0 while there is no count. */
int tower_clock_idle_count(const TowerClock *clock);

/* Takes the time and the credits from the cabinet, at the start of a tick. */
void tower_clock_read(TowerClock *clock, const GameInput *input);
/* Turns the start or continue that has just been charged into time. */
void tower_clock_buy(TowerClock *clock, Events *events);
/* Adds a new floor's time, and says so on the panel. */
void tower_clock_reward(TowerClock *clock, Events *events);
TowerClockOutcome tower_clock_tick(TowerClock *clock, TowerClockMode mode, const GameInput *input,
                                   TowerToast *toast, Events *events);
