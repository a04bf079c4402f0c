/* What a fight or a step will cost. The book, the map and the step itself all ask here. */
#pragma once

#include "games/tower/rules/duel.h"
#include "games/tower/rules/report.h"

/* True if fighting that kind on that floor costs no HP and leaves no poison or weakness. */
bool tower_fight_is_harmless(const TowerPack *pack, const TowerState *state, int floor,
                             Tile monster);
/* What slaying it pays, lucky coin included. */
int tower_bounty(const TowerState *state, Tile monster);

typedef struct {
    TowerRefusal refusal; /* REFUSAL_NONE, _TOO_HARD, _TOO_STRONG or _DEADLY_… */
    Tile monster;         /* TILE_FLOOR if there is no fight */
    int64_t fight, poison, spells, pincer, total; /* HP, lost in that order */
} TowerForecast;

/* The cost of entering a cell of any floor, whether or not the hero could get there. */
TowerForecast tower_forecast(const TowerPack *pack, const TowerState *state, int floor, int cell);

enum { BREAKPOINTS_MOST = 3 };

/* An ATK at which a fight becomes cheaper. */
typedef struct {
    int atk;
    int64_t damage;
} TowerBreakpoint;

typedef struct {
    int count, breakpoint_count;
    TowerStats stats; /* as the hero would meet it; gold is the bounty */
    int64_t damage;
    int64_t other_costs;                          /* of one cell, for the pointer to fill in */
    TowerBreakpoint breakpoint[BREAKPOINTS_MOST]; /* the next ones, from the lowest */
    int64_t saved_by_def; /* by one more DEF; below 0 if that makes it worse */
    Tile monster;
    bool in_aura;
} BookEntry;

/* Each kind on the floor once, cheapest first. Returns how many. */
int tower_book(const TowerPack *pack, const TowerState *state, int floor,
               BookEntry entries[MONSTERS_MOST]);

/* What is left on a floor. */
typedef struct {
    int monsters, items, doors, people, altars;
    uint8_t of[TILE_KINDS];
} TowerCensus;

TowerCensus tower_census(const TowerState *state, int floor);
