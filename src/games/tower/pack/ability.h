/* What sets a monster apart in play. The pack reader, the rules, the book, the map and the solver
 * all read this one table. */
#pragma once

#include "base/types.h"

typedef enum {
    ABILITY_FIRST,    /* strikes before the hero does */
    ABILITY_MAGIC,    /* ignores the hero's DEF */
    ABILITY_STURDY,   /* its DEF is at least the hero's ATK less 1 */
    ABILITY_HITS,     /* strikes that many times a round */
    ABILITY_BREAKS,   /* first deals that percentage of the hero's DEF */
    ABILITY_COUNTERS, /* returns that percentage of the hero's ATK for each blow */
    ABILITY_DRAINS,   /* first takes that percentage of the hero's HP */
    ABILITY_MIMIC,    /* has the hero's ATK and DEF */
    ABILITY_AURA,     /* adds that percentage to the HP, ATK and DEF of the floor's monsters */
    ABILITY_EXPLODES, /* leaves the winner with 1 HP */
    ABILITY_POISON,   /* afterwards each step costs that much HP, until a cure */
    ABILITY_WEAKENS,  /* afterwards ATK and DEF are that much lower, until a cure */
    ABILITY_SPELL,    /* takes that much HP from a hero who steps beside it */
    ABILITY_RETREATS, /* steps back after its spell */
    ABILITY_PINCER,   /* two of them halve the HP of a hero who steps between */
    ABILITY_FEARS,    /* the figure is an item, which doubles the hero's ATK against it */
    ABILITY_KINDS
} TowerAbility;

typedef enum { FIGURE_NONE, FIGURE_NUMBER, FIGURE_PERCENT, FIGURE_ITEM } AbilityFigure;

typedef struct {
    const char *keyword; /* in packs, and under `tower.ability.` in the catalogue */
    AbilityFigure figure;
    int usual, most; /* `usual` is 0 if the pack must give the figure */
    bool lingers;    /* it harms the hero after the fight, beyond the damage */
    uint32_t rgb;    /* of its name in the book and its mark on the map */
} AbilityRule;

extern const AbilityRule ABILITIES[ABILITY_KINDS];
