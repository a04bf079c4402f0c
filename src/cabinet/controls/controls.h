/* Turns timestamped edges from pins, USB devices and scripts into pads and coins, once a tick.
 * It touches no hardware: the platform feeds it, and the cabinet reads it. */
#pragma once

#include "base/codec.h"
#include "cabinet/controls/devices/device.h"
#include "cabinet/controls/wiring.h"

typedef struct Controls Controls;

typedef struct {
    int units;  /* good pulses that ended since the last tick */
    int faults; /* pulses too short or too long */
    int jams;   /* jams that began */
    bool jammed;
    bool busy;        /* a coin's pulses may still be coming */
    bool refusing;    /* the latest pulses all missed the window, so coins are being lost */
    int misfits;      /* how many in a row */
    Source source;    /* of the latest pulse that counted */
    Nanos last_width; /* of the latest pulse, good or bad; 0 before the first */
} ChuteReport;

/* One tick's input. */
typedef struct {
    Nanos read_at;
    Nanos pressed_at; /* the first edge of the latest press so far */
    Pad pad[SEATS];   /* without stuck switches */
    ChuteReport chute[CHUTES];
    bool service, test;  /* pressed on this tick */
    SwitchSet guessed;   /* pressed on this tick, by pins that only the default preset names */
    SwitchSet closed;    /* as wired: with opposite directions, coins and stuck switches */
    SwitchSet stuck;     /* closed since boot or plug-in, or for over a minute */
    SwitchSet long_held; /* those of them that were seen to close */
    bool any_pressed;    /* on any pin or device, mapped or not */
    int any_held_ticks;  /* the longest that any of those has now been held */
    bool unusable;       /* there is nothing to play with, or all that was pressed means nothing */
} ControlsFrame;

Controls *controls_new(const Wiring *wiring);
void controls_free(Controls *controls);
/* Adds the gamecontrollerdb.txt beside coinop.ini, if there is one. Call it before any attach. */
void controls_read_pad_table(Controls *controls, const char *config_path, Problems *problems);
/* Replaces the file's wiring. Load the stored mapping after it, not before. */
void controls_set_file_wiring(Controls *controls, const Wiring *wiring);
/* As in effect: the file's, with the preset and coin lines that set-up learned. */
const Wiring *controls_wiring(const Controls *controls);

/* Every edge up to `now` must have been given. The result lasts until the next tick. */
const ControlsFrame *controls_tick(Controls *controls, Nanos now);
/* For a game, where a direction held for a minute may be a guard: it stays held, but does not
 * repeat, and gives way to its opposite. */
Pad controls_play_pad(const ControlsFrame *frame, int seat);

/* ---- Edges. Whatever is closed before the first tick is ignored until it opens. ---- */

void controls_switch(Controls *controls, Switch which, bool closed, Nanos at);

/* The pins to read. They change with set-up and the wizard, so the platform asks on every tick. */
PinSet controls_wanted_pins(const Controls *controls);
/* Those of them that belong to a switch. */
PinSet controls_wired_pins(const Controls *controls);
void controls_pin(Controls *controls, int pin, bool grounded, Nanos at);
/* A level that was read rather than seen to change. If it is news, no press or coin comes of it. */
void controls_pin_level(Controls *controls, int pin, bool grounded, Nanos at);
/* The pin is no longer read, or some of its edges were missed. */
void controls_pin_lost(Controls *controls, int pin, Nanos at);

enum { DEVICES_MOST = 16, NO_DEVICE = -1 };

/* Gives a handle, or NO_DEVICE for a node that is no controller. Nodes that share a port must come
 * in the kernel's order. Keys and axes given before controls_device_ready are its resting state. */
int controls_attach(Controls *controls, const DeviceInfo *info);
void controls_device_ready(Controls *controls, int device);
void controls_detach(Controls *controls, int device);
void controls_key(Controls *controls, int device, int code, bool closed, Nanos at);
void controls_axis(Controls *controls, int device, int code, int value, Nanos at);
/* The keys and axes of one report have all been given. */
void controls_report_end(Controls *controls, int device, Nanos at);

/* ---- For the input test. ---- */

typedef struct {
    const char *name;
    Place place;
    DeviceKind kind;
    int seat; /* NO_SEAT if it carries both players */
    bool present;
} DeviceView;

/* Each returns false past the last one. */
bool controls_device(const Controls *controls, int index, DeviceView *out);

typedef struct {
    Source source;      /* source_name() spells it as coinop.ini does */
    SwitchSet switches; /* empty if it is not mapped */
    bool stuck;
} ClosedSource;

bool controls_closed_source(const Controls *controls, int index, ClosedSource *out);
/* What a source would close now. Its device must be plugged in. */
SwitchSet controls_source_switches(const Controls *controls, const Source *source);
/* Whether that switch's pin is the default preset's, which nobody has chosen. */
bool controls_pin_is_guessed(const Controls *controls, Switch which);
/* The switches that are closed now, stuck ones too. */
SwitchSet controls_closed(const Controls *controls);

/* ---- The mapping wizard. It asks for each switch in turn and runs inside controls_tick. ----
 * Meanwhile the pads, service and test are silent; coins still count. Waiting skips a switch, and
 * so does pushing player 1's UP again. */

typedef enum {
    WIZARD_OFF,
    WIZARD_ASKING,
    WIZARD_DONE,      /* the new mapping is in force: store it */
    WIZARD_ABANDONED, /* player 1's stick, A or Start was skipped: nothing changed */
} WizardPhase;

typedef struct {
    WizardPhase phase; /* DONE and ABANDONED stay until the wizard begins again */
    Switch asking;
    int ticks_left;         /* until this switch is skipped */
    SwitchSet learned;      /* so far */
    Source last;            /* the latest answer, if `learned` is not empty */
    bool refused;           /* the latest press was of something already taken */
    const char *recognised; /* a preset's name, "mame" or "keyboard", if that ended it; else NULL */
} WizardView;

typedef enum {
    WIZARD_PLAYERS,    /* for set-up: it ends early at a panel that it recognises */
    WIZARD_EVERYTHING, /* the coins, service and test too */
} WizardScope;

void controls_wizard_begin(Controls *controls, WizardScope scope);
const WizardView *controls_wizard(const Controls *controls);

enum { MAPPING_MOST_BYTES = 2048 };

/* All that was learned, versioned, for the store. Empty bytes forget it; bad ones are refused. */
void controls_save_mapping(const Controls *controls, Encoder *encoder);
bool controls_load_mapping(Controls *controls, Bytes saved);
