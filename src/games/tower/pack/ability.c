#include "games/tower/pack/ability.h"

#include "games/tower/pack/pack.h"

/* The usual figures are mota-js's, where it has one. */
const AbilityRule ABILITIES[ABILITY_KINDS] = {
    [ABILITY_FIRST] = {"first", .rgb = 0xffd040},
    [ABILITY_MAGIC] = {"magic", .rgb = 0xb8a8ff},
    [ABILITY_STURDY] = {"sturdy", .rgb = 0xd0c098},
    [ABILITY_HITS] = {"hits", FIGURE_NUMBER, 2, 9, .rgb = 0xfff080},
    [ABILITY_BREAKS] = {"breaks", FIGURE_PERCENT, 90, 1000, .rgb = 0x80c8ff},
    [ABILITY_COUNTERS] = {"counters", FIGURE_PERCENT, 10, 1000, .rgb = 0xffa050},
    [ABILITY_DRAINS] = {"drains", FIGURE_PERCENT, 20, 99, .rgb = 0xff6878},
    [ABILITY_MIMIC] = {"mimic", .rgb = 0xb8d0e0},
    [ABILITY_AURA] = {"aura", FIGURE_PERCENT, 20, 100, .rgb = 0x70f0e0},
    [ABILITY_EXPLODES] = {"explodes", .rgb = 0xff5040},
    [ABILITY_POISON] = {"poison", FIGURE_NUMBER, 10, STAT_MOST, true, 0x90f070},
    [ABILITY_WEAKENS] = {"weakens", FIGURE_NUMBER, 20, STAT_MOST, true, 0xf8b0d0},
    [ABILITY_SPELL] = {"spell", FIGURE_NUMBER, 0, STAT_MOST, .rgb = 0xe090ff},
    [ABILITY_RETREATS] = {"retreats", .rgb = 0x98a0ff},
    [ABILITY_PINCER] = {"pincer", .rgb = 0xe090ff},
    [ABILITY_FEARS] = {"fears", FIGURE_ITEM, .rgb = 0xfff0d0},
};
