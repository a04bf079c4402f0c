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
    char id[TOWER_NAME_SIZE], look[TOWER_NAME_SIZE]; /* `look` is a clip or a picture */
    char code[3];
    char *declared_at; /* "file:line", for faults that only the atlas can show */
    TowerText name;
    TowerStats stats; /* at the start; the state has them as they are now */
    bool boss, large;
    int32_t ability[ABILITY_KINDS]; /* 0 if it lacks one; else the figure, or 1 if there is none */
} TowerMonster;

/* `count` of an item or of TILE_HP, _ATK or _DEF; TILE_GOLD counts single coins. */
typedef struct {
    Tile tile;
    int count;
} TowerGoods;

enum { WARES_MOST = 3, OFFERS_MOST = 4 };

typedef struct {
    TowerGoods price, wares[WARES_MOST];
    int ware_count;
    bool again; /* otherwise the merchant leaves after this trade */
} TowerOffer;

typedef struct {
    char id[TOWER_NAME_SIZE], look[TOWER_NAME_SIZE];
    char *declared_at;
    TowerText name;
    TowerOffer offer[OFFERS_MOST];
    int offer_count;
} TowerPerson;

enum { QUESTIONS_MOST = 64, NO_QUESTION = -1, ANSWERS_MOST = 5 };

typedef enum { ANSWER_YES, ANSWER_NO, ANSWER_TEXT } AnswerWording;

typedef struct {
    AnswerWording wording;
    TowerText text;
    int scene; /* NO_SCENE if nothing comes of it */
} TowerAnswer;

/* At least one answer has no condition. */
typedef struct {
    int line;
    TowerAnswer answer[ANSWERS_MOST + 1]; /* one more for the No that is added if need be */
    int answer_count;
} TowerQuestion;

enum { PICTURES_MOST = 64, NO_PICTURE = -1 };

/* A PNG file that the pack names. */
typedef struct {
    char name[TOWER_NAME_SIZE];
    char *declared_at;
    Bytes png;
} TowerPng;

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

typedef enum { ROUTE_GO, ROUTE_BUY, ROUTE_USE, ROUTE_ANSWER } RouteVerb;

/* GO steps into the cell. BUY deals with the altar or merchant on it. USE stands on it.
 * ANSWER has no cell. */
typedef struct {
    RouteVerb verb;
    int floor, cell;
    int what; /* BUY: an altar's TowerStat or a merchant's offer. USE: the tool. ANSWER: which */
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
    /* The pack's own figures, where it gives them. The altar's entry for gold is its price. */
    TowerFormula gain[ITEM_KINDS], altar[STAT_KINDS];
    bool has_auras;

    TowerFloor floor[FLOORS_MOST]; /* from the lowest */
    TowerMonster monster[MONSTERS_MOST];
    TowerPerson person[PEOPLE_MOST];
    TowerScene scene[SCENES_MOST];
    char flag[FLAGS_MOST][TOWER_NAME_SIZE];
    int hint_line[HINTS_MOST];
    int floor_count, monster_count, person_count, scene_count, flag_count, hint_count;

    char number[NUMBERS_MOST][TOWER_NAME_SIZE];
    int32_t number_at_start[NUMBERS_MOST];
    TowerQuestion question[QUESTIONS_MOST];
    TowerPng picture[PICTURES_MOST];
    char tile_look[TILE_ITEMS_END][TOWER_NAME_SIZE]; /* its own picture of terrain or an item */
    int number_count, question_count, picture_count;

    FormulaTerm *term;
    SceneCommand *command;
    TowerLine *line;
    RouteStep *route;
    char **route_declared_at; /* "file:line", for each step */
    int term_count, command_count, line_count, route_length;
    TowerPace pace[ZONES_MOST + 1]; /* by zone */
} TowerPack;

/* The folder of the shipped tower, for path_asset. */
#define TOWER_SHIPPED_PACK "tower"

/* Reads the folder's .txt files and the pictures that they name, or else those of its only folder.
 * NULL if it added any problem, each with file and line. */
TowerPack *tower_pack_load(const char *folder, Problems *problems);
/* Whether this entry of a folder of packs was put there as one: a folder, or else a .zip or .txt
 * file, which tower_pack_load refuses with advice. */
bool tower_pack_is_meant(const char *path);
/* The same pack again from its `bundle`. */
TowerPack *tower_pack_unbundle(Bytes bundle, Problems *problems);
/* A pack that is one file's text. */
TowerPack *tower_pack_parse(const char *name, const char *text, Problems *problems);
void tower_pack_free(TowerPack *pack);

/* A pack with a certain loop is refused when it is read. A possible one depends on conditions. */
typedef enum { LOOPS_CERTAIN, LOOPS_POSSIBLE } LoopKind;
/* Adds a problem for each scene that is part of one. */
void tower_pack_find_loops(const TowerPack *pack, LoopKind kind, Problems *problems);

/* NO_FLOOR when no floor has that number. */
int tower_floor_index(const TowerPack *pack, int number);
/* NO_PICTURE when the pack names no such file. */
int tower_picture_index(const TowerPack *pack, const char *name);
/* The name by which the pack's files know a tile. */
const char *tower_tile_id(const TowerPack *pack, Tile tile);
/* False for a number that means nothing in this pack, or that cannot stand on a cell. */
bool tower_tile_exists(const TowerPack *pack, int tile);

static inline const TowerMonster *tower_monster(const TowerPack *pack, Tile tile) {
    return &pack->monster[tile - TILE_FIRST_MONSTER];
}

/* A monster that covers three cells by three. */
static inline bool tower_is_large(const TowerPack *pack, Tile tile) {
    return tile_is_monster(tile) && tower_monster(pack, tile)->large;
}

static inline const TowerPerson *tower_person(const TowerPack *pack, Tile tile) {
    return &pack->person[tile - TILE_FIRST_PERSON];
}
