#include "games/tower/climb/clock.h"

#include "base/duration.h"

enum {
    BONUS_TICKS = 2 * TICKS_PER_SECOND,
    STALL_TICKS = 600 * TICKS_PER_SECOND,
    AWAITED_STALL_TICKS = 120 * TICKS_PER_SECOND,
    WARNING_SECONDS = 30,
    LAST_SECONDS = 10
};

int tower_clock_seconds(const TowerClock *clock) {
    return duration_seconds(clock->ticks);
}

/* Only near the end, so that a stray press spends nothing and nobody stocks up ahead of a queue. */
bool tower_clock_is_for_sale(const TowerClock *clock) {
    return clock->timed && tower_clock_seconds(clock) <= CLOCK_LOW_SECONDS &&
           (!clock->awaited || clock->continues_left > 0);
}

int tower_clock_idle_count(const TowerClock *clock) {
    int over = clock->idle_ticks - clock->options[TOWER_IDLE_SECONDS] * TICKS_PER_SECOND;
    return over < 0 ? 0 : IDLE_COUNT_TICKS - over;
}

void tower_clock_read(TowerClock *clock, const GameInput *input) {
    clock->ticks = clock->timed ? input->seat[clock->seat].paid_ticks : 0;
    clock->can_pay = input->affordable[PURCHASE_CONTINUE] > 0;
}

void tower_clock_buy(TowerClock *clock, Events *events) {
    int seconds = clock->options[TOWER_SECONDS_PER_CREDIT];
    events_buy_time(events, clock->seat, seconds);
    clock->ticks += seconds * TICKS_PER_SECOND;
}

static void announce(TowerClock *clock, int seconds, Events *events) {
    clock->bonus_seconds = seconds;
    clock->bonus_ticks = BONUS_TICKS;
    events_sound(events, "tower.time", 0);
}

void tower_clock_reward(TowerClock *clock, Events *events) {
    int seconds = clock->options[TOWER_SECONDS_PER_FLOOR];
    if (clock->timed && seconds > 0) {
        events_earn_time(events, clock->seat, seconds);
        clock->ticks += seconds * TICKS_PER_SECOND;
        announce(clock, seconds, events);
    }
}

/* Returns true if it charged. */
static bool sell_time(TowerClock *clock, const GameInput *input, Events *events) {
    if (!(input->pad[clock->seat].pressed & BUTTON_START) || !tower_clock_is_for_sale(clock)) {
        return false;
    }
    if (!clock->can_pay) {
        events_sound(events, "menu.deny", 0);
        return false;
    }
    events_spend(events, clock->seat, PURCHASE_CONTINUE);
    clock->continues_left -= clock->awaited;
    tower_clock_buy(clock, events);
    announce(clock, clock->options[TOWER_SECONDS_PER_CREDIT], events);
    return true;
}

/* A place in the queue costs a start, which the cabinet keeps for whoever plays next. */
static void watch_queue(TowerClock *clock, const GameInput *input, TowerToast *toast,
                        Events *events) {
    int other = SEATS - 1 - clock->seat;
    if (!(input->pad[other].pressed & BUTTON_START) || clock->awaited) {
        return;
    }
    if (input->affordable[PURCHASE_START] == 0) {
        *toast = (TowerToast){.kind = TOAST_NEXT_NEEDS_COIN};
        events_sound(events, "menu.deny", 0);
        return;
    }
    events_queue(events, other);
    clock->awaited = true;
    clock->stalled_ticks = 0;
    clock->continues_left = clock->options[TOWER_CONTINUES_WHEN_WAITING];
    *toast = (TowerToast){.kind = TOAST_NEXT, .amount = clock->continues_left};
    events_sound(events, "tower.next", 0);
}

/* Only a fresh press or a coin counts, so that a stuck switch cannot hold the cabinet. */
static bool idles_out(TowerClock *clock, TowerClockMode mode, const GameInput *input,
                      Events *events) {
    bool is_there = input->pad[clock->seat].pressed || input->coin || !mode.watches;
    clock->idle_ticks = is_there ? 0 : clock->idle_ticks + 1;
    int left = tower_clock_idle_count(clock);
    if (left > 0 && left % TICKS_PER_SECOND == 0) {
        events_sound(events, "menu.tick", 0);
    }
    return left == 1;
}

static void run(TowerClock *clock, TowerToast *toast, Events *events) {
    if (clock->ticks == 0) {
        return;
    }
    events_use_time(events, clock->seat);
    int ticks = --clock->ticks;
    if (ticks == WARNING_SECONDS * TICKS_PER_SECOND) {
        *toast = (TowerToast){.kind = TOAST_TIME_LOW, .amount = WARNING_SECONDS};
        events_sound(events, "tower.hurry", 0);
    } else if (ticks > 0 && ticks <= LAST_SECONDS * TICKS_PER_SECOND &&
               ticks % TICKS_PER_SECOND == 0) {
        events_sound(events, "menu.tick", 0);
    }
}

/* The clock stands on some screens, and staying on those must not hold the cabinet either. A paid
 * tick makes up for only one that stood, so that a moment's play does not start the count again. */
static bool stalls_out(TowerClock *clock, TowerClockMode mode) {
    clock->stalled_ticks = max_int(clock->stalled_ticks + (clock->timed && !mode.runs ? 1 : -1), 0);
    if (clock->stalled_ticks < (clock->awaited && mode.waits ? AWAITED_STALL_TICKS : STALL_TICKS)) {
        return false;
    }
    clock->stalled_ticks = 0;
    return true;
}

TowerClockOutcome tower_clock_tick(TowerClock *clock, TowerClockMode mode, const GameInput *input,
                                   TowerToast *toast, Events *events) {
    TowerClockOutcome outcome = CLOCK_GOES_ON;
    bool was_out = tower_clock_is_out(clock);
    clock->bonus_ticks -= clock->bonus_ticks > 0;
    if (mode.sells && sell_time(clock, input, events)) {
        *toast = (TowerToast){0};
        outcome = was_out ? CLOCK_REFILLED : outcome;
    } else if (mode.sells || !input->pad[clock->seat].pressed) {
        /* In the lobby, the player's press may have spent a credit that the input still counts. */
        watch_queue(clock, input, toast, events);
    }
    if (mode.runs && clock->timed) {
        run(clock, toast, events);
        outcome = clock->ticks == 0 ? CLOCK_RAN_OUT : outcome;
    }
    if (idles_out(clock, mode, input, events)) {
        return CLOCK_IDLED_OUT;
    }
    return stalls_out(clock, mode) ? CLOCK_STALLED_OUT : outcome;
}
