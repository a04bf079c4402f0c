#include "cabinet/controls/devices/seats.h"

#include <string.h>

static int find_slot(const Seats *seats, const Place *place) {
    for (int slot = 0; slot < DEVICES_MOST; slot++) {
        const Device *device = &seats->device[slot];
        if (device->layout.kind != DEVICE_NONE && place_compare(&device->place, place) == 0) {
            return slot;
        }
    }
    return NO_DEVICE;
}

/* An empty slot if there is one, else that of a device that has gone. */
static int spare_slot(const Seats *seats) {
    int spare = NO_DEVICE;
    for (int slot = 0; slot < DEVICES_MOST; slot++) {
        if (seats->device[slot].layout.kind == DEVICE_NONE) {
            return slot;
        }
        if (!seats->device[slot].present) {
            spare = slot;
        }
    }
    return spare;
}

uint32_t device_model(const Device *device) {
    return device ? (uint32_t)device->info.vendor << 16 | (uint32_t)device->info.product : 0;
}

static bool is_stick(const Device *device) {
    return device->present && device_takes_seat(device->layout.kind);
}

typedef enum { STANDING_GUESS, STANDING_KNOWN, STANDING_USED } SeatClaim;

/* A device counts as used once any of the same model is, so that the right-hand one of two is
 * player 2 from the start. */
static SeatClaim standing(const Seats *seats, const Device *device) {
    for (const Device *other = seats->device; other < seats->device + DEVICES_MOST; other++) {
        if (other->used && device_takes_seat(other->layout.kind) &&
            device_model(other) == device_model(device)) {
            return STANDING_USED;
        }
    }
    return device->layout.kind == DEVICE_UNKNOWN ? STANDING_GUESS : STANDING_KNOWN;
}

static bool seat_is_occupied(const Seats *seats, int seat, SeatClaim least) {
    for (const Device *device = seats->device; device < seats->device + DEVICES_MOST; device++) {
        if (device->present && device->seat == seat && standing(seats, device) >= least) {
            return true;
        }
    }
    return false;
}

int seats_attach(Seats *seats, const DeviceInfo *info, const PadTable *table) {
    Device fresh = {.info = *info,
                    .layout = layout_for(info, table),
                    .seat = NO_SEAT,
                    .present = true,
                    .arrived = ++seats->changes};
    if (fresh.layout.kind == DEVICE_NONE) {
        return NO_DEVICE;
    }
    memcpy(fresh.place.port, info->port, PORT_SIZE);
    int slot;
    do {
        fresh.place.node++;
        slot = find_slot(seats, &fresh.place);
    } while (slot != NO_DEVICE && seats->device[slot].present);

    if (slot == NO_DEVICE) {
        slot = spare_slot(seats);
    } else if (device_takes_seat(fresh.layout.kind) && seats->device[slot].seat != NO_SEAT) {
        fresh.seat = seats->device[slot].seat;
        fresh.settled =
            seats->device[slot].settled && !seat_is_occupied(seats, fresh.seat, STANDING_KNOWN);
    }
    if (slot != NO_DEVICE) {
        seats->device[slot] = fresh;
    }
    return slot;
}

void seats_detach(Seats *seats, int slot) {
    for (Device *device = seats->device; device < seats->device + DEVICES_MOST; device++) {
        device->settled |= standing(seats, device) != STANDING_GUESS;
    }
    seats->device[slot].present = false;
    seats->device[slot].left = ++seats->changes;
}

/* The sticks that have no seat, in port order. */
static int list_unseated(Seats *seats, Device *list[DEVICES_MOST]) {
    int count = 0;
    for (Device *device = seats->device; device < seats->device + DEVICES_MOST; device++) {
        if (is_stick(device) && device->seat == NO_SEAT) {
            int at = count++;
            for (; at > 0 && place_compare(&device->place, &list[at - 1]->place) < 0; at--) {
                list[at] = list[at - 1];
            }
            list[at] = device;
        }
    }
    return count;
}

/* With a USB stick for each player, the pins are taken for extra buttons. */
static bool panel_holds(const Seats *seats, const SeatClaims *claims, int seat) {
    bool held = claims->pins[seat];
    int sticks = 0;
    for (const Device *device = seats->device; device < seats->device + DEVICES_MOST; device++) {
        held |= seat == 0 && device->present && device->layout.kind == DEVICE_PICADE;
        sticks += is_stick(device) && standing(seats, device) != STANDING_GUESS;
    }
    return held && sticks < SEATS;
}

/* With no seat to spare a device shares one, so that anything plugged in can play. */
static int open_seat(const Seats *seats, const SeatClaims *claims, int *shared) {
    int claimed = NO_SEAT;
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat_is_occupied(seats, seat, STANDING_GUESS)) {
            continue;
        }
        if (claims->fixed[seat].port[0] == '\0' && !panel_holds(seats, claims, seat)) {
            return seat;
        }
        claimed = claimed == NO_SEAT ? seat : claimed;
    }
    return claimed != NO_SEAT ? claimed : (*shared)++ % SEATS;
}

/* The header cannot change seats, so a stick that finds itself sharing with it moves over. */
static bool must_move(const Seats *seats, const SeatClaims *claims, const Device *device) {
    return device->present && device->seat != NO_SEAT && panel_holds(seats, claims, device->seat) &&
           !panel_holds(seats, claims, SEATS - 1 - device->seat);
}

static bool is_fixed(const SeatClaims *claims, int seat, const Device *device) {
    return claims->fixed[seat].port[0] != '\0' &&
           place_matches(&claims->fixed[seat], &device->place);
}

/* Whoever else sits there must find another seat. */
static void seat_fixed(Seats *seats, const SeatClaims *claims, int seat) {
    Device *list[DEVICES_MOST];
    int count = list_unseated(seats, list);
    for (int i = 0; i < count; i++) {
        if (is_fixed(claims, seat, list[i])) {
            for (Device *other = seats->device; other < seats->device + DEVICES_MOST; other++) {
                other->seat = other->present && other->seat == seat ? NO_SEAT : other->seat;
            }
            list[i]->seat = seat;
            return;
        }
    }
}

/* The empty seats go to the sticks with the best standing, which then sit in port order. */
static void seat_the_rest(Seats *seats, const SeatClaims *claims) {
    Device *list[DEVICES_MOST];
    int count = list_unseated(seats, list);
    int empty = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        empty += !seat_is_occupied(seats, seat, STANDING_GUESS);
    }
    bool chosen[DEVICES_MOST] = {0};
    for (SeatClaim wanted = STANDING_USED; wanted > STANDING_GUESS; wanted--) {
        for (int i = 0; i < count && empty > 0; i++) {
            if (standing(seats, list[i]) == wanted) {
                chosen[i] = true;
                empty--;
            }
        }
    }
    int shared = 0;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < count; i++) {
            if (chosen[i] == (round == 0)) {
                list[i]->seat = open_seat(seats, claims, &shared);
            }
        }
    }
}

void seats_assign(Seats *seats, const SeatClaims *claims) {
    for (Device *device = seats->device; device < seats->device + DEVICES_MOST; device++) {
        bool fixed = is_fixed(claims, 0, device) || is_fixed(claims, 1, device);
        if (device->present && (!device->settled || fixed || must_move(seats, claims, device))) {
            device->seat = NO_SEAT;
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        seat_fixed(seats, claims, seat);
    }
    seat_the_rest(seats, claims);
}
