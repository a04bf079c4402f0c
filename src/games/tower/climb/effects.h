/* Flourishes and messages in flight. Each ends by itself, so nothing waits for them. */
#pragma once

#include "games/tower/rules/report.h"

enum { CELL_PX = 32, BLOW_TICKS = 10, EFFECTS_MOST = 48 };

typedef enum {
    EFFECT_NONE,
    EFFECT_OPEN,    /* door, gate, wall or lava `tile` going from `cell` */
    EFFECT_SLAIN,   /* monster `tile` on `cell`, struck for `amount` ticks, then gone in smoke */
    EFFECT_MOVE,    /* actor `tile` from `cell` to `to` */
    EFFECT_PICKUP,  /* item `tile`, from `cell` to its place on a panel */
    EFFECT_BOLT,    /* magic from `cell` to `to` */
    EFFECT_NUMBER,  /* `amount` of the stat `to`, rising from `cell` */
    EFFECT_SPARKLE, /* this and the rest play a clip on `cell` */
    EFFECT_POOF,
    EFFECT_BLAST,
    EFFECT_WARP,
    EFFECT_KINDS
} TowerEffectKind;

typedef struct {
    TowerEffectKind kind;
    Tile tile;
    int cell, to, amount;
    int age, length; /* in ticks; it shows once the age reaches 0 */
} TowerEffect;

typedef enum {
    TOAST_NONE,
    TOAST_REFUSAL, /* refusal, with its tile and amount */
    TOAST_TREASURE,
    TOAST_FLOOR,
    TOAST_POISONED,
    TOAST_WEAKENED,
    TOAST_CURED,
    TOAST_UNDONE, /* amount is how many more steps can be */
    TOAST_REDONE, /* the same */
    TOAST_NOTHING_TO_UNDO,
    TOAST_NOTHING_TO_REDO,
    TOAST_HOLD_TO_UNDO,
    TOAST_NOTHING_FREE,
    TOAST_TIP_COLLECT,
    TOAST_TIP_FLOORS,
    TOAST_FAIRY_WIN,
    TOAST_FAIRY_UNSEEN,
    TOAST_FAIRY_NO_MOVE,
    TOAST_SAVED,
    TOAST_NOT_SAVING,
    TOAST_LOADED,
    TOAST_NO_SAVE,
    TOAST_ENDLESS, /* amount is the scene */
    TOAST_NO_WAY,
    TOAST_TIME_LOW,
    TOAST_NEXT, /* amount is the continues left */
    TOAST_NEXT_NEEDS_COIN,
    TOAST_KINDS
} ToastKind;

typedef struct {
    ToastKind kind;
    TowerRefusal refusal;
    Tile tile;
    int64_t amount;
    int age;
} TowerToast;

/* Starts zeroed. */
typedef struct {
    TowerEffect effect[EFFECTS_MOST];
    int next;
    TowerToast toast;
    int shake_ticks, flash_ticks, dark_ticks, hurt_ticks; /* each counts down */
} TowerEffects;

/* A length of 0 takes the kind's usual one. The oldest effect gives way when there is no room. */
void tower_effects_add(TowerEffects *effects, TowerEffect effect);
/* A rising number; nothing for 0. Several at once take turns. */
void tower_effects_add_number(TowerEffects *effects, int cell, TowerStat stat, int amount);
/* Drops what belongs to the floor on show. */
void tower_effects_leave_floor(TowerEffects *effects);
void tower_effects_tick(TowerEffects *effects);
/* The cells, as flags, whose actor is still on its way there. */
void tower_effects_awaited_cells(const TowerEffects *effects, bool awaited[FLOOR_CELLS]);

int tower_toast_length(const TowerToast *toast);
