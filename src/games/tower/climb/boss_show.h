/* A boss's entrance, or the fight with one played out blow by blow. Any press cuts it short. */
#pragma once

#include "game/events.h"
#include "games/tower/rules/report.h"

enum { ENTRANCE_TICKS = 140, DUEL_OPENING_TICKS = 30, BEAT_TICKS = 16, DUEL_CLOSING_TICKS = 56 };

/* Zeroed is none. */
typedef struct {
    Tile boss;
    int cell;
    int age, length;
    int beats; /* blows by each in turn, the last being the hero's; 0 for an entrance */
    int hero_hp, damage;
    int64_t boss_hp;
} TowerBossShow;

static inline bool tower_boss_show_is_on(const TowerBossShow *show) {
    return show->age < show->length;
}

TowerBossShow tower_boss_show_entrance(Tile boss);
/* `before` is the state in which the NOTE_FIGHT began. */
TowerBossShow tower_boss_show_duel(const TowerPack *pack, const TowerState *before,
                                   const TowerNote *fight);
void tower_boss_show_tick(TowerBossShow *show, Events *events);

/* The beats that have landed so far. */
int tower_boss_show_beats_done(const TowerBossShow *show);
/* Beats are numbered from 1. */
bool tower_boss_show_hero_strikes(const TowerBossShow *show, int beat);
/* What each has left after that many beats. */
int tower_boss_show_hero_hp(const TowerBossShow *show, int beats);
int64_t tower_boss_show_boss_hp(const TowerBossShow *show, int beats);
