/* What an action did, in order, for the screen to play out.
 *
 * The rules finish an action at once. To show it a piece at a time, keep a copy of the state from
 * before, draw that, and pass it through tower_note_apply as each note's turn comes. */
#pragma once

#include "games/tower/rules/state.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_BLOCKED,       /* a wall, the void or the edge */
    REFUSAL_LAVA,          /* needs the snow crystal */
    REFUSAL_GATE,          /* only an event opens it */
    REFUSAL_NO_KEY,        /* tile is the key */
    REFUSAL_TOO_HARD,      /* tile is the monster; amount is the ATK that would scratch it */
    REFUSAL_TOO_STRONG,    /* tile is the monster; amount is the damage */
    REFUSAL_DEADLY_MAGIC,  /* amount is the damage, with that of any fight on the cell */
    REFUSAL_DEADLY_POISON, /* the same, where there is no magic */
    REFUSAL_CANNOT_PAY,    /* tile and amount are the price */
    REFUSAL_NOT_CARRIED,   /* tile is the tool */
    REFUSAL_NO_EFFECT,     /* the tool or purchase would do nothing here */
    REFUSAL_NO_ROOM,       /* the hero would land in something */
    REFUSAL_NO_WAY,        /* the staff needs a free way to a stair */
    REFUSAL_UNKNOWN_FLOOR, /* the staff knows no stair of that floor */
    REFUSAL_ONE_WAY,       /* against the arrow */
    REFUSAL_ASKED,         /* a question waits for its answer */
    REFUSAL_OVER,          /* the hero has won or died */
    REFUSAL_KINDS
} TowerRefusal;

typedef enum {
    NOTE_WALK,    /* the hero went from `cell` to `to` */
    NOTE_ARRIVE,  /* on floor, cell by `tile`: stairs, a tool, or TILE_HERO for a scene's teleport;
                     amount is 1 on a first visit */
    NOTE_OPEN,    /* `was` (door, gate, wall or lava) on floor, cell is gone */
    NOTE_TILE,    /* floor, cell changed from `was` to `tile` */
    NOTE_MOVE,    /* actor `tile` went from `cell` to `to` */
    NOTE_FIGHT,   /* monster `was` with its middle on `cell` is slain: amount of damage, gold;
                     tile is TILE_BOMB if that did it */
    NOTE_DEFEAT,  /* monster `was` on `cell` took the last amount of HP, and would take `damage` */
    NOTE_MAGIC,   /* the wizard or guard on `cell` took amount of HP */
    NOTE_POISON,  /* the poison took amount of HP */
    NOTE_AILMENT, /* the hero was poisoned or weakened by monster `was`, or cured if it is none */
    NOTE_GAIN,    /* item `tile`, from `cell` or as a gift (NO_CELL); amount is the HP, ATK, DEF or
                     gold that it gave, or else how many */
    NOTE_LOSE,    /* amount of item `tile` was paid or taken */
    NOTE_STAT,    /* the hero's `stat` changed by amount */
    NOTE_MONSTER, /* `stat` of monster `tile` is now amount */
    NOTE_USE,     /* tool `tile` */
    NOTE_SAY,     /* the pack's line number amount */
    NOTE_ALTAR,   /* the altar on `cell` waits for a TOWER_BUY */
    NOTE_OFFER,   /* merchant `tile` on `cell` waits for a TOWER_BUY */
    NOTE_CUE,     /* amount is a TowerCue */
    NOTE_END,     /* amount is a TowerEnding */
} NoteKind;

typedef struct {
    NoteKind kind;
    int floor, cell, to;
    Tile tile, was;
    TowerStat stat;
    int amount, gold, damage;
    TowerHero hero; /* just afterwards */
} TowerNote;

enum { NOTES_MOST = 256 };

typedef struct {
    TowerRefusal refusal; /* if there is one, the hero at most turned, and there are no notes */
    Tile refused_tile;
    int64_t refused_amount;
    int endless_scene; /* one that was stopped in a loop, which leaves no notes; or NO_SCENE */
    bool changed;      /* more than the hero's place: worth an undo step and an autosave */
    int count;         /* notes past NOTES_MOST are dropped, so end by showing the true state */
    TowerNote note[NOTES_MOST];
} TowerReport;

/* Brings the hero, the tiles and the monsters' stats of `shown` up to just after the note. */
void tower_note_apply(const TowerPack *pack, TowerState *shown, const TowerNote *note);
