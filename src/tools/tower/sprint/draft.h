/* A sprint while it is being made: its floors, monsters and looks. The number alone decides all of
 * it, in integers, so that it is the same on every machine. */
#pragma once

#include <stdio.h>

#include "base/rng.h"
#include "games/tower/sprint/graph.h"

enum { KINDS_A_FLOOR = 3, BOSS_KIND = SPRINT_FLOORS * KINDS_A_FLOOR, SPOTS_A_ROOM = 3 };
enum { HERO_ATK = 10, HERO_DEF = 10 };

/* A floor as plans.c draws it: `#` wall, `:` outside, `~` a pool, `o` furniture, `T` a table,
 * `.` floor, `=` a carpet, `@` the middle of a circle, `?` a doorway or else a wall, and `s` a
 * place for a stair, the altar or the boss. */
typedef struct {
    char cell[FLOOR_CELLS];
} FloorPlan;

typedef struct {
    const char *look, *name;
    TowerAbility ability; /* that it has in the harder grades, or ABILITY_KINDS */
} SprintSpecies;

typedef struct {
    const SprintSpecies *species;
    bool has_ability;
    TowerStats usual, stats; /* tuning keeps the second near the first */
} DraftMonster;

typedef struct {
    int floor, cell;
} DraftPlace;

typedef struct {
    int number, grade, scenery;
    int hp;
    DraftPlace start;
    FloorPlan plan[SPRINT_FLOORS];
    Tile tile[SPRINT_FLOORS][FLOOR_CELLS];
    DraftMonster monster[SPRINT_KINDS_MOST];
    DraftPlace gate[SPRINT_GATES_MOST];                /* the boss aside */
    DraftPlace spot[SPRINT_ROOMS_MOST * SPOTS_A_ROOM]; /* where loot may lie */
    int gate_count, spot_count;
} SprintDraft;

static inline Tile *draft_tile(SprintDraft *draft, DraftPlace place) {
    return &draft->tile[place.floor][place.cell];
}

/* plans.c */
int floor_plan_count(void);
/* False for NO_CELL. */
bool floor_plan_is_open(const FloorPlan *plan, int cell);
/* Numbers the rooms from 0, and returns how many there are. A cell that is not open gets NO_ROOM.
 */
int floor_plan_rooms(const FloorPlan *plan, int room_at[FLOOR_CELLS]);
/* `turn` is 0 to 7: its bits mirror the plan, turn it upside down, and swap rows for columns. */
FloorPlan floor_plan(int index, int turn);

/* layout.c: gives the floor its walls, stairs and that many gates, all the first kind of monster.
 * False, with the draft spoilt, if the plan and the dice do not allow it. */
bool draft_lay_floor(SprintDraft *draft, Rng *rng, int floor, int gates, bool has_altar);

/* cast.c */
void draft_cast(SprintDraft *draft, Rng *rng);
/* Each as `English | 中文`. */
Phrase draft_name(const SprintDraft *draft);
const char *draft_floor_name(const SprintDraft *draft, int floor);

/* dress.c: the floor's `scenery` and `prop` lines. */
void draft_write_props(const SprintDraft *draft, int floor, FILE *out);
Tile draft_pool_tile(const SprintDraft *draft);

/* pack_text.c: the pack, as text to free. */
char *draft_text(const SprintDraft *draft);

/* route_text.c: the route that makes those moves and picks up the loot, as text to free. It is
 * played by the game's own rules as it is written, and must win with the same HP. */
char *draft_route_text(const TowerPack *pack, const SprintGraph *graph, const SprintPosition *end);
