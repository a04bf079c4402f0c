/* Creating and freeing the controls, seating devices, and making each tick's pads and coins. */
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "cabinet/controls/state.h"

enum { LONGEST_HOLD_SECONDS = 6 };

Controls *controls_new(const Wiring *wiring) {
    Controls *controls = memory_new(1, sizeof *controls);
    controls->file = controls->wiring = *wiring;
    pad_table_add_built_in(&controls->pad_table);
    learning_adopt(controls, &(Mapping){0});
    return controls;
}

void controls_free(Controls *controls) {
    if (controls) {
        pad_table_clear(&controls->pad_table);
        free(controls);
    }
}

void controls_read_pad_table(Controls *controls, const char *config_path, Problems *problems) {
    Path path = path_beside(config_path, "gamecontrollerdb.txt");
    if (access(path.text, F_OK) == 0) {
        pad_table_add_file(&controls->pad_table, path.text, problems);
    }
}

void controls_set_file_wiring(Controls *controls, const Wiring *wiring) {
    controls->file = *wiring;
    learning_adopt(controls, &controls->mapping);
}

const Wiring *controls_wiring(const Controls *controls) {
    return &controls->wiring;
}

Device *controls_device_at(Controls *controls, int device) {
    return device == NO_DEVICE ? NULL : &controls->seats.device[device];
}

SwitchSet controls_resolve(Controls *controls, const Source *source, int device) {
    return mapping_resolve(&controls->followed, &controls->wiring, source,
                           controls_device_at(controls, device));
}

/* A two-player wiring may be a default that nothing is joined to; a one-player one was chosen. */
static bool has_stick_on_pins(const Controls *controls, int seat) {
    Switch up = (Switch)(seat * SWITCHES_PER_SEAT);
    if (controls->followed.learned & BIT(up)) {
        return controls->followed.source[up].kind == SOURCE_PIN;
    }
    Switch other_up = up == SWITCH_P1_UP ? SWITCH_P2_UP : SWITCH_P1_UP;
    return controls->pins_used[seat] ||
           (wiring_pins(&controls->wiring, up) && !wiring_pins(&controls->wiring, other_up));
}

/* A stick that the wizard has learned for a player holds that seat, as if the file said so. */
void controls_assign_seats(Controls *controls) {
    controls->followed = mapping_follow(&controls->mapping, &controls->seats);
    SeatClaims *claims = &controls->claims;
    for (int seat = 0; seat < SEATS; seat++) {
        int up = seat * SWITCHES_PER_SEAT;
        claims->fixed[seat] = controls->wiring.seat[seat];
        if (claims->fixed[seat].port[0] == '\0' && (controls->followed.learned & BIT(up))) {
            claims->fixed[seat] = controls->followed.source[up].place;
        }
        claims->pins[seat] = has_stick_on_pins(controls, seat);
    }
    seats_assign(&controls->seats, claims);
}

static Buttons seat_buttons(SwitchSet switches, int seat) {
    return (Buttons)(switches >> (seat * SWITCHES_PER_SEAT) & (BIT(SWITCHES_PER_SEAT) - 1));
}

static bool is_axis(const SwitchContact *contact) {
    return contact->source.kind == SOURCE_AXIS_LOW || contact->source.kind == SOURCE_AXIS_HIGH;
}

/* Buttons alone can work no menu and no game. */
static bool lacks_stick(const Device *device) {
    bool lacks = device && device_takes_seat(device->layout.kind);
    for (int i = 0; lacks && i < device->layout.count; i++) {
        const Binding *up = &device->layout.binding[i];
        lacks = up->which != SWITCH_P1_UP ||
                !(up->kind == SOURCE_KEY ? device->info.has_key[up->code]
                                         : device->info.axis[up->code].present);
    }
    return lacks;
}

static void note_press(Controls *controls, const SwitchContact *contact) {
    ControlsFrame *frame = &controls->frame;
    frame->any_pressed = true;
    if (contact->closed_at > frame->pressed_at) {
        frame->pressed_at = contact->closed_at;
    }
    Buttons buttons = seat_buttons(contact->switches, 0) | seat_buttons(contact->switches, 1);
    bool no_stick = lacks_stick(controls_device_at(controls, contact->device));
    controls->played |= (no_stick ? buttons & BUTTONS_STICK : buttons) != 0;
    controls->strayed |= (contact->switches == 0 || no_stick) && !is_axis(contact);
    /* Start buttons are often on pins beside sticks that are on USB. */
    for (int seat = 0; contact->source.kind == SOURCE_PIN && seat < SEATS; seat++) {
        if (!controls->pins_used[seat] && (seat_buttons(contact->switches, seat) & ~BUTTON_START)) {
            controls->pins_used[seat] = true;
            controls_assign_seats(controls);
        }
    }
}

/* An acceptor whose line rests closed looks like a held button after each coin, or from
 * when it powers up. Nobody is asked to hold one for long. */
static int ticks_held_by_hand(const Controls *controls, const SwitchContact *contact) {
    bool rests_closed =
        contact->source.kind == SOURCE_PIN &&
        (controls->header.normally_closed & ~controls->wiring.inverted & BIT(contact->source.code));
    Buttons buttons = seat_buttons(contact->switches, 0) | seat_buttons(contact->switches, 1);
    bool may_be_button = contact->source.kind == SOURCE_NAMED || is_axis(contact)
                             ? (buttons & ~BUTTONS_STICK) != 0
                             : !rests_closed;
    if (!may_be_button || !contact_is_closed(contact) || contact_is_stuck(contact, controls->now) ||
        controls->now - contact->closed_at > LONGEST_HOLD_SECONDS * NANOS_PER_SECOND) {
        return 0;
    }
    return (int)(((controls->now - contact->closed_at) * TICKS_PER_SECOND + NANOS_PER_SECOND / 2) /
                 NANOS_PER_SECOND);
}

SwitchSet controls_chosen_pins(const Controls *controls) {
    SwitchSet chosen = 0;
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        bool learned = (controls->mapping.learned & BIT(which)) &&
                       controls->mapping.source[which].kind == SOURCE_PIN;
        chosen |= learned || controls->wiring.pins[which].given ? BIT(which) : 0;
    }
    return chosen;
}

/* The switches whose pins only the default preset names. */
static SwitchSet guessed_pins(const Controls *controls) {
    return controls->wiring.preset_chosen ? 0 : ~controls_chosen_pins(controls);
}

bool controls_pin_is_guessed(const Controls *controls, Switch which) {
    return guessed_pins(controls) & BIT(which);
}

static void gather(Controls *controls, SwitchSet *held, SwitchSet *pressed) {
    ControlsFrame *frame = &controls->frame;
    Contacts *contacts = &controls->contacts;
    frame->closed = frame->stuck = frame->long_held = 0;
    frame->any_pressed = false;
    frame->any_held_ticks = 0;
    SwitchSet certain = 0;
    for (SwitchContact *each = contacts->contact; each < contacts->contact + contacts->count;
         each++) {
        /* A tap that is already over still shows for this one tick. */
        SwitchSet closes = contact_is_closed(each) || each->pressed ? each->switches : 0;
        frame->closed |= closes;
        if (contact_is_stuck(each, controls->now)) {
            frame->stuck |= closes;
            frame->long_held |= each->ignored ? 0 : closes;
        } else {
            *held |= closes;
        }
        frame->any_held_ticks = max_int(frame->any_held_ticks, ticks_held_by_hand(controls, each));
        if (each->pressed) {
            *pressed |= closes;
            certain |= each->source.kind == SOURCE_PIN ? closes & ~guessed_pins(controls) : closes;
            note_press(controls, each);
        }
    }
    frame->guessed = *pressed & ~certain;
}

static bool has_anything_to_play_with(const Controls *controls) {
    bool found = wiring_pins(&controls->wiring, SWITCH_P1_UP) ||
                 wiring_pins(&controls->wiring, SWITCH_P2_UP) || controls->claims.pins[0];
    for (int slot = 0; slot < DEVICES_MOST; slot++) {
        found |= controls->seats.device[slot].present;
    }
    return found;
}

const ControlsFrame *controls_tick(Controls *controls, Nanos now) {
    ControlsFrame *frame = &controls->frame;
    Contacts *contacts = &controls->contacts;
    controls->now = frame->read_at = now;
    controls->booted = true;
    contacts_advance(contacts, now);

    SwitchSet held = 0;
    SwitchSet pressed = 0;
    gather(controls, &held, &pressed);
    learning_tick(controls, &held, &pressed);
    for (int seat = 0; seat < SEATS; seat++) {
        pad_advance(&frame->pad[seat], seat_buttons(held, seat));
    }
    for (int chute = 0; chute < CHUTES; chute++) {
        frame->chute[chute] = contacts->chute[chute];
    }
    frame->service = (pressed & BIT(SWITCH_SERVICE)) != 0;
    frame->test = (pressed & BIT(SWITCH_TEST)) != 0;
    frame->unusable =
        !controls->played && (controls->strayed || !has_anything_to_play_with(controls));
    contacts_sweep(contacts, now);
    return frame;
}

Pad controls_play_pad(const ControlsFrame *frame, int seat) {
    static const Buttons AXES[] = {BUTTON_UP | BUTTON_DOWN, BUTTON_LEFT | BUTTON_RIGHT};
    Pad pad = frame->pad[seat];
    Buttons extra = seat_buttons(frame->long_held, seat);
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        if ((pad.held & AXES[i]) || (extra & AXES[i]) == AXES[i]) {
            extra &= (Buttons)~AXES[i];
        }
    }
    pad.held |= extra;
    return pad;
}
