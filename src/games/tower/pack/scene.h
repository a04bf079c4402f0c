/* A tower's events as data: a trigger, conditions that must hold, and commands done in order. */
#pragma once

#include "games/tower/pack/formula.h"

enum { NO_SCENE = -1 };
enum { SCENES_MOST = 512, FLAGS_MOST = 128, SCENE_CELLS_MOST = 24, SCENE_CONDITIONS_MOST = 4 };

typedef enum {
    TRIGGER_START,  /* a new game */
    TRIGGER_ARRIVE, /* on the floor */
    TRIGGER_STEP,   /* onto one of `cells` */
    TRIGGER_BUMP,   /* into one of `cells`, without getting in */
    TRIGGER_TALK,   /* to `actor`, on any floor; only the first scene that can run does */
    TRIGGER_TRADE,  /* with `actor`, on any floor */
    TRIGGER_DEAD,   /* no monster on any of `cells`; or, with `actor`, the floor's last one slain */
    TRIGGER_PATTERN, /* something on each of `cells`, and nothing on any of `absent` */
    TRIGGER_ANSWER,  /* chosen for a question; `actor` is that of the scene that asked */
    TRIGGER_KINDS
} TriggerKind;

typedef struct {
    uint8_t cell[SCENE_CELLS_MOST];
    int count;
} CellList;

typedef enum { CONDITION_FLAG, CONDITION_HAS, CONDITION_ALIVE, CONDITION_FORMULA } ConditionKind;

typedef struct {
    ConditionKind kind;
    int subject; /* a flag, an item or a cell */
    bool wanted;
    TowerFormula formula; /* true unless it gives 0 */
} SceneCondition;

typedef enum { STAT_HP, STAT_ATK, STAT_DEF, STAT_GOLD, STAT_KINDS } TowerStat;

/* Stage directions. They change nothing; the screen and the speakers act on them. */
typedef enum {
    CUE_SHAKE,
    CUE_FLASH,
    CUE_DARK,    /* a moment of blackness */
    CUE_BOSS,    /* the boss's music, until CUE_TRIUMPH or another floor */
    CUE_TRIUMPH, /* a fanfare, then the zone's music */
    CUE_KINDS
} TowerCue;

typedef enum { ENDING_NONE, ENDING_MAIN, ENDING_BEST } TowerEnding;

typedef enum {
    COMMAND_SAY,      /* tile speaks line `amount` */
    COMMAND_PUT,      /* tile on floor, cell */
    COMMAND_OPEN,     /* the gate, door or wall on floor, cell, if one is there */
    COMMAND_MOVE,     /* the actor on floor, cell to the free cell `to` */
    COMMAND_FIGHT,    /* the monster on cell; it strikes first if `amount` */
    COMMAND_HERO,     /* stat becomes `formula` */
    COMMAND_MONSTER,  /* stat of tile becomes `formula` */
    COMMAND_GIVE,     /* amount of tile */
    COMMAND_TAKE,     /* amount of tile */
    COMMAND_TELEPORT, /* to floor, cell */
    COMMAND_SET,      /* flag `amount` */
    COMMAND_CLEAR,    /* flag `amount` */
    COMMAND_CUE,      /* `amount` is a TowerCue */
    COMMAND_END,      /* `amount` is a TowerEnding */
    COMMAND_NUMBER,   /* the number at index `amount` becomes `formula` */
    COMMAND_ASK,      /* question `amount` */
    COMMAND_CURE,
    COMMAND_KINDS
} CommandKind;

typedef struct {
    CommandKind kind;
    int floor, cell, to;
    Tile tile;
    TowerStat stat;
    int amount;
    TowerFormula formula;
} SceneCommand;

typedef struct {
    TriggerKind trigger;
    int floor;
    Tile actor;
    CellList cells, absent;
    bool repeats;
    SceneCondition condition[SCENE_CONDITIONS_MOST];
    int condition_count;
    int first_command, command_count; /* in the pack's commands */
    char *declared_at;                /* "file:line" */
} TowerScene;
