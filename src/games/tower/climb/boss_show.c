#include "games/tower/climb/boss_show.h"

#include "games/tower/rules/duel.h"

/* A longer fight is shown as this many of the hero's blows, each standing for several. */
enum { BLOWS_MOST = 5 };

TowerBossShow tower_boss_show_entrance(Tile boss) {
    return (TowerBossShow){.boss = boss, .length = ENTRANCE_TICKS};
}

TowerBossShow tower_boss_show_duel(const TowerPack *pack, const TowerState *before,
                                   const TowerNote *fight) {
    TowerDuel duel = tower_duel(pack, before, fight->floor, fight->was);
    TowerFoe foe = tower_duel_foe(&duel);
    int64_t blow = duel.atk * duel.multiplier - foe.def;
    int blows = 1;
    while (blows < BLOWS_MOST && blows * blow < foe.hp) {
        blows++;
    }
    bool boss_opens = fight->amount > 0 && (duel.monster_first || blows == 1);
    int beats = 2 * blows - !boss_opens;
    return (TowerBossShow){.boss = fight->was,
                           .cell = fight->cell,
                           .length = DUEL_OPENING_TICKS + beats * BEAT_TICKS + DUEL_CLOSING_TICKS,
                           .beats = beats,
                           .hero_hp = before->hero.hp,
                           .damage = fight->amount,
                           .boss_hp = foe.hp};
}

int tower_boss_show_beats_done(const TowerBossShow *show) {
    return clamp_int((show->age - DUEL_OPENING_TICKS) / BEAT_TICKS, 0, show->beats);
}

bool tower_boss_show_hero_strikes(const TowerBossShow *show, int beat) {
    return (show->beats - beat) % 2 == 0;
}

static int boss_blows(const TowerBossShow *show, int beats) {
    return (beats + (show->beats % 2 == 0)) / 2;
}

int tower_boss_show_hero_hp(const TowerBossShow *show, int beats) {
    int64_t lost = (int64_t)show->damage * boss_blows(show, beats);
    return show->hero_hp - (int)(lost / max_int(boss_blows(show, show->beats), 1));
}

int64_t tower_boss_show_boss_hp(const TowerBossShow *show, int beats) {
    int blows = max_int(show->beats - boss_blows(show, show->beats), 1);
    return show->boss_hp - show->boss_hp * (beats - boss_blows(show, beats)) / blows;
}

void tower_boss_show_tick(TowerBossShow *show, Events *events) {
    enum { PAN = 40 };
    if (!tower_boss_show_is_on(show)) {
        return;
    }
    int beats_before = tower_boss_show_beats_done(show);
    show->age++;
    int beat = tower_boss_show_beats_done(show);
    if (beat == beats_before) {
        return;
    }
    if (tower_boss_show_hero_strikes(show, beat)) {
        events_sound(events, beat == show->beats ? "tower.boss_fight" : "tower.fight", PAN);
    } else {
        events_sound(events, show->damage > 0 ? "tower.crumble" : "tower.bump", -PAN);
    }
}
