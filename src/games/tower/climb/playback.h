/* Plays the notes of a finished action one after another, on a copy of the state that the screen
 * shows. Only dialogue holds the player up: anything else is hurried by the next input. */
#pragma once

#include "game/events.h"
#include "games/tower/climb/boss_show.h"
#include "games/tower/climb/effects.h"

enum {
    NO_LINE = -1,
    STRIDE_TICKS = 6,
    ARRIVAL_TICKS = 12,
    DARK_TICKS = 60,
    FLASH_TICKS = 16,
    PULSE_TICKS = 30,
};

/* The hero's picture on its way to the hero's cell. */
typedef struct {
    Point from; /* in px from the map's corner */
    int age, length;
    int strides;
    int lunge_ticks; /* counts down while leaning into a blow or a bump */
} TowerGlide;

/* A figure on the panel, counting towards its real value. */
typedef struct {
    int value;
    int pulse_ticks;
    bool rising;
} TowerGauge;

typedef struct {
    TowerState shown;
    TowerReport report;
    int next_note, wait_ticks;
    int line, line_age; /* the dialogue on show */
    bool prologue;      /* the opening narration, shown over the title picture */
    TowerNote trade;    /* NOTE_ALTAR or NOTE_OFFER, if `trade_waits` */
    bool trade_waits;
    bool boss_music;
    int fanfare_ticks, arrival_ticks; /* count down */
    int stride_ticks;                 /* how long the next step takes */
    TowerGlide glide;
    TowerGauge gauge[STAT_KINDS];
    TowerEffects effects;
    TowerBossShow boss_show;
} TowerPlayback;

/* Shows `state` as it is, with nothing left to play. */
void tower_playback_reset(TowerPlayback *playback, const TowerState *state);
/* Begins the report that has just been written to `playback->report`. */
void tower_playback_start(TowerPlayback *playback, const TowerPack *pack, const TowerState *truth,
                          Events *events);
void tower_playback_tick(TowerPlayback *playback, const TowerPack *pack, const TowerState *truth,
                         Events *events);
/* Closes the dialogue on show, if any, and plays on at once to the next line or to the end. */
void tower_playback_hurry(TowerPlayback *playback, const TowerPack *pack, const TowerState *truth,
                          Events *events);
/* Closes the dialogue on show and plays on at the usual pace. */
void tower_playback_next_line(TowerPlayback *playback);

bool tower_playback_is_done(const TowerPlayback *playback);
/* True from the first note of a report that has dialogue until its last line is closed. */
bool tower_playback_is_scene(const TowerPlayback *playback);
/* How long the line on show takes to type itself out; the same in every language. */
int tower_playback_typing_ticks(const TowerPlayback *playback, const TowerPack *pack);
/* Where the hero's picture is, in px from the map's corner. */
Point tower_playback_hero_px(const TowerPlayback *playback);
/* Leans the hero's picture towards what they face. */
void tower_playback_lunge(TowerPlayback *playback);
