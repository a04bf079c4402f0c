#include "cabinet/persistence/crowd.h"

#include <linux/input-event-codes.h>

#include "base/utf8.h"

enum { AXIS_HIGH = 255, ENCODER_BUTTONS = 4 };

Crowd crowd_new(uint64_t seed) {
    return (Crowd){rng_seeded(seed), {NO_DEVICE, NO_DEVICE, NO_DEVICE}};
}

static Nanos now(void) {
    return cab->tick * NANOS_PER_SECOND / TICKS_PER_SECOND;
}

static int plug_encoder(int port) {
    DeviceInfo info = {.name = "Encoder", .vendor = 0x0079, .product = 0x0006};
    utf8_copy(info.port, sizeof info.port, phrase_format("usb-1.%d", port).text);
    for (int code = BTN_TRIGGER; code <= BTN_BASE6; code++) {
        info.has_key[code] = true;
    }
    info.axis[ABS_X] = info.axis[ABS_Y] = (AxisRange){true, 0, AXIS_HIGH};
    int device = controls_attach(cab->controls, &info);
    assert_int_not_equal(device, NO_DEVICE);
    controls_device_ready(cab->controls, device);
    return device;
}

/* A stick is pulled out with whatever it holds, and comes back in any of more ports than the
 * cabinet has room to remember. */
static void replug(Crowd *crowd, int which) {
    if (crowd->stick[which] != NO_DEVICE) {
        controls_detach(cab->controls, crowd->stick[which]);
        crowd->stick[which] = NO_DEVICE;
    } else {
        crowd->stick[which] =
            plug_encoder(which + CROWD_STICKS * rng_below(&crowd->rng, DEVICES_MOST));
        crowd->plugs++;
    }
}

static void jiggle(Crowd *crowd, int device) {
    Rng *rng = &crowd->rng;
    controls_axis(cab->controls, device, rng_below(rng, 2), rng_below(rng, 3) * AXIS_HIGH / 2,
                  now());
    controls_key(cab->controls, device, BTN_TRIGGER + rng_below(rng, ENCODER_BUTTONS),
                 rng_percent(rng, 30), now());
}

static void press_something(Crowd *crowd, int seat) {
    static const Switch HABITS[] = {SWITCH_P1_UP,   SWITCH_P1_UP,    SWITCH_P1_DOWN,
                                    SWITCH_P1_LEFT, SWITCH_P1_RIGHT, SWITCH_P1_RIGHT,
                                    SWITCH_P1_A,    SWITCH_P1_A};
    Rng *rng = &crowd->rng;
    int which = rng_percent(rng, 75) ? (int)HABITS[rng_below(rng, COUNT_OF(HABITS))]
                                     : rng_below(rng, SWITCHES_PER_SEAT);
    Switch pressed = (Switch)(which + seat * SWITCHES_PER_SEAT);
    cab_set(pressed, true);
    cab_wait(rng_between(rng, 2, 14));
    cab_set(pressed, false);
    cab_wait(rng_between(rng, 1, 8));
}

void crowd_pay(Crowd *crowd) {
    cab_coins((Switch)(SWITCH_COIN1 + rng_below(&crowd->rng, CHUTES)), 1);
    crowd->coins++;
}

static void play(Crowd *crowd, int seat, bool pair, int ticks) {
    Rng *rng = &crowd->rng;
    for (int64_t end = cab->tick + ticks; cab->tick < end;) {
        if (rng_below(rng, cab_book(BOOK_CREDITS) == 0 ? 20 : 5000) == 0) {
            crowd_pay(crowd);
        }
        int which = rng_below(rng, CROWD_STICKS);
        if (rng_below(rng, 100) == 0) {
            replug(crowd, which);
        } else if (crowd->stick[which] != NO_DEVICE && rng_percent(rng, 3)) {
            jiggle(crowd, crowd->stick[which]);
        }
        press_something(crowd, pair ? rng_below(rng, SEATS) : seat);
    }
    for (int which = 0; which < CROWD_STICKS; which++) {
        if (crowd->stick[which] != NO_DEVICE) {
            replug(crowd, which);
        }
    }
}

void crowd_play(Crowd *crowd, int ticks) {
    int seat = rng_below(&crowd->rng, SEATS);
    play(crowd, seat, rng_percent(&crowd->rng, 25), ticks);
}

void crowd_play_seated(Crowd *crowd, bool pair, int ticks) {
    play(crowd, 0, pair, ticks);
}
