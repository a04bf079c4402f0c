/* The whole cabinet as a platform sees it: switch edges and ticks in, a picture and sounds out. */
#pragma once

#include "cabinet/controls/controls.h"
#include "cabinet/controls/switches.h"
#include "cabinet/job.h"
#include "cabinet/machine.h"
#include "game/game.h"
#include "ui/ui.h"

typedef struct Cabinet Cabinet;
typedef struct Mixer Mixer;

typedef struct {
    const char *config_path; /* NULL for the defaults */
    const char *state_dir;   /* NULL keeps nothing */
    uint64_t seed;
    /* The rest may be left zero. */
    bool state_is_mount; /* use `state_dir` only while it is a mount point */
    bool unattended;     /* it takes real money, so it sells nothing until its data has been read */
    const char *packs_folder; /* where the builder adds content */
    const char *boot_id;      /* the kernel's: a second start under one id follows a crash */
    bool real_time;           /* a tick never waits for the flash, so runs are not repeatable */
    const Game *const *games; /* ends with NULL; replaces the built-in table */
    bool loads_late;          /* the games load during the opening */
} CabinetSetup;

/* Fails only over its own assets, or if another process has the state folder. A bad config or store
 * is reported, and the cabinet runs. */
Cabinet *cabinet_open(const CabinetSetup *setup, Error *error);
/* With `loads_late`: true until the games can be played, or have failed. Until then the cabinet
 * stays in its opening, and keeps any coins and Starts for afterwards. */
bool cabinet_is_loading(const Cabinet *cabinet);
/* Why a game did not load, or NULL. Such a cabinet should be closed. */
const Error *cabinet_failure(const Cabinet *cabinet);
/* On a new state folder, waits for the database, so that set-up is offered from the first tick. */
void cabinet_await_first_write(Cabinet *cabinet);
/* Returns once every change is durable. */
void cabinet_close(Cabinet *cabinet);
/* Blocks until the store has done all that it can: for measuring it. */
void cabinet_wait_for_flash(Cabinet *cabinet);

/* An edge of a named switch, from a script or the simulator's keys. Edges before the first tick
 * count as closed at boot. */
void cabinet_switch(Cabinet *cabinet, Switch which, bool closed, Nanos at);
/* One sixtieth of a second. `now` is on the clock that stamps the edges. */
void cabinet_tick(Cabinet *cabinet, Nanos now);
/* A mixer for its sounds, with the operator's own voices. Their faults go on the Status page. */
Mixer *cabinet_open_mixer(Cabinet *cabinet, Error *error);
/* The last tick's sounds and music. */
const Events *cabinet_sounds(const Cabinet *cabinet);
/* Paints the present state into the Ui's canvas. It changes nothing, so it may be skipped. */
const Ui *cabinet_draw(Cabinet *cabinet);
/* Name above and control hints below, for the bands that a 4:3 or 5:4 panel leaves free. */
void cabinet_draw_bands(Cabinet *cabinet, Canvas *top, Canvas *bottom);

/* Where the daemon feeds devices and pins. It lasts as long as the cabinet. */
Controls *cabinet_controls(Cabinet *cabinet);
MachineOutputs cabinet_outputs(const Cabinet *cabinet);
DisplaySettings cabinet_display(const Cabinet *cabinet);
/* 0 to 100. */
int cabinet_volume(const Cabinet *cabinet);
/* "auto", an ALSA card's id, or the full name of a PCM. */
const char *cabinet_sound_device(const Cabinet *cabinet);
int cabinet_sound_buffer_ms(const Cabinet *cabinet);
void cabinet_set_health(Cabinet *cabinet, const MachineHealth *health);
/* For the operator's speed test. A platform that cannot time its flips never calls this. */
void cabinet_note_frame(Cabinet *cabinet, const FrameReport *frame);
/* Gives each job once. The platform answers it with cabinet_job_done, at once or later. */
MachineJob cabinet_take_job(Cabinet *cabinet);
const char *cabinet_job_request(const Cabinet *cabinet);
void cabinet_job_done(Cabinet *cabinet, JobResult result, const char *detail);

/* As if coinop.ini said so; it is not stored. */
void cabinet_force_language(Cabinet *cabinet, Language language);
/* A script's `start GAME WORD…`. The caller then runs a tick. */
bool cabinet_start(Cabinet *cabinet, const char *const *words, int count, Error *error);
void cabinet_status(const Cabinet *cabinet, Status *status);

/* `--check-config`: settings on stdout, problems on stderr. Returns false if there was one. */
bool cabinet_check_config(const char *path);
