/* A tower as its author wrote it: floors, monsters, people, scenes, words and a winning route.
 * Everywhere in the code a floor is its index in `floor`; only people see its `number`. */
#pragma once

#include "base/error.h"
#include "base/phrase.h"
#include "game/language.h"
#include "games/tower/pack/ability.h"
#include "games/tower/pack/prop.h"
#include "games/tower/pack/scene.h"

enum {
    FLOORS_MOST = 64,
    NO_FLOOR = -1,
    FLOOR_NUMBER_LOWEST = -9,
    FLOOR_NUMBER_HIGHEST = 99,
    ZONES_MOST = 10,
    HINTS_MOST = 128,
    TOWER_NAME_SIZE = 32,
    STAT_MOST = 9999999,
    PACK_SOURCE_LIMIT = 512 * 1024, /* bytes, all files together */
};

/* The two sides of `English | 中文`. Where the author gave only one, both hold it. */
typedef struct {
    char *english, *chinese;
} TowerText;

/* The second side for Chinese, and the first for every other language. */
const char *tower_text(const TowerText *text, Language language);

typedef struct {
    int32_t hp, atk, def, gold;
} TowerStats;

typedef struct {
    char id[TOWER_NAME_SIZE], look[TOWER_NAME_SIZE]; /* `look` is a clip of the tower's atlas */
    char code[3];
    char *declared_at; /* "file:line", for faults that only the atlas can show */
    TowerText name;
    TowerStats stats; /* at the start; the state has them as they are now */
    bool boss, large;
    int32_t ability[ABILITY_KINDS]; /* 0 if it lacks one; else the figure, or 1 if there is none */
} TowerMonster;

/* `count` of an item; TILE_GOLD counts single coins. */
typedef struct {
    Tile tile;
    int count;
} TowerGoods;

typedef struct {
    char id[TOWER_NAME_SIZE], look[TOWER_NAME_SIZE];
    char *declared_at;
    TowerText name;
    bool trades, trades_again; /* one who trades only once then leaves */
    TowerGoods price, wares;
} TowerPerson;

/* A floor's two stairways: the one from the floor below, and the one to the floor above. */
typedef enum { WAY_DOWN, WAY_UP, WAYS } TowerWay;

typedef struct {
    int number, zone;
    TowerText name;
    bool hidden; /* stairs pass it by */
    int scenery; /* which set of tiles, and which tune, from 0 */
    Tile tile[FLOOR_CELLS];
    TowerProp prop[FLOOR_CELLS];
    int landing[WAYS];  /* the cell beside each stairway, or NO_CELL */
    int leads_to[WAYS]; /* the floor that each stairway reaches, or NO_FLOOR */
    int first_scene, scene_count;
} TowerFloor;

typedef struct {
    TowerText text;
    Tile speaker; /* a person, a monster, TILE_HERO, or TILE_FLOOR for the narrator */
    int floor;
    int hint; /* its place in the notebook, or -1 */
} TowerLine;

typedef enum { ROUTE_GO, ROUTE_BUY, ROUTE_USE } RouteVerb;

/* GO steps into the cell. BUY deals with the altar or merchant on it. USE stands on it. */
typedef struct {
    RouteVerb verb;
    int floor, cell;
    int what; /* BUY: an altar's TowerStat. USE: the tool */
} RouteStep;

/* The hero of the stored route on first entering a zone; `known` is false if there is none. */
typedef struct {
    bool known;
    TowerStats stats;
    int yellow_keys;
} TowerPace;

typedef struct {
    TowerText name;
    uint64_t hash; /* of the source */
    Bytes bundle;  /* the whole source, compressed, for tower_pack_unbundle */

    TowerStats hero;
    int start_floor, start_cell;
    int32_t gain[ITEM_KINDS][ZONES_MOST + 1]; /* the pack's own figure for an item, or 0 */
    bool has_auras;

    TowerFloor floor[FLOORS_MOST]; /* from the lowest */
    TowerMonster monster[MONSTERS_MOST];
    TowerPerson person[PEOPLE_MOST];
    TowerScene scene[SCENES_MOST];
    char flag[FLAGS_MOST][TOWER_NAME_SIZE];
    int hint_line[HINTS_MOST];
    int floor_count, monster_count, person_count, scene_count, flag_count, hint_count;

    SceneCommand *command;
    TowerLine *line;
    RouteStep *route;
    int command_count, line_count, route_length;
    TowerPace pace[ZONES_MOST + 1]; /* by zone */
} TowerPack;

/* The folder of the shipped tower, for path_asset. */
#define TOWER_SHIPPED_PACK "tower"

/* Reads every .txt file of the folder. NULL if it added any problem, each with file and line. */
TowerPack *tower_pack_load(const char *folder, Problems *problems);
/* The same pack again from its `bundle`. */
TowerPack *tower_pack_unbundle(Bytes bundle, Problems *problems);
/* A pack that is one file's text. */
TowerPack *tower_pack_parse(const char *name, const char *text, Problems *problems);
void tower_pack_free(TowerPack *pack);
/* The hash that the folder's pack would have, without parsing it; 0 if it cannot be read. */
uint64_t tower_pack_folder_hash(const char *folder);

/* A pack with a certain loop is refused when it is read. A possible one depends on conditions. */
typedef enum { LOOPS_CERTAIN, LOOPS_POSSIBLE } LoopKind;
/* Adds a problem for each scene that is part of one. */
void tower_pack_find_loops(const TowerPack *pack, LoopKind kind, Problems *problems);

/* NO_FLOOR when no floor has that number. */
int tower_floor_index(const TowerPack *pack, int number);
/* The name by which the pack's files know a tile. */
const char *tower_tile_id(const TowerPack *pack, Tile tile);
/* False for a number that means nothing in this pack, or that cannot stand on a cell. */
bool tower_tile_exists(const TowerPack *pack, int tile);

static inline const TowerMonster *tower_monster(const TowerPack *pack, Tile tile) {
    return &pack->monster[tile - TILE_FIRST_MONSTER];
}

static inline const TowerPerson *tower_person(const TowerPack *pack, Tile tile) {
    return &pack->person[tile - TILE_FIRST_PERSON];
}
