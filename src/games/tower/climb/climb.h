/* The climb under way: each action on it, and keeping it saved. */
#pragma once

#include "games/tower/climb/clock.h"
#include "games/tower/climb/playback.h"
#include "games/tower/climb/player.h"
#include "games/tower/climb/trip.h"
#include "games/tower/fairy/fairy.h"
#include "games/tower/pack/cache.h"
#include "games/tower/rules/undo.h"

/* Ends the detail of the score of a climb that was shown a move. */
#define SCORE_HINTED "+hint"

/* A gesture's tip is shown at a moment when it would help, until it has been used. */
typedef enum { TIP_COLLECT, TIP_FLOORS, TIP_KINDS } TowerTip;
enum { TIP_SHOWINGS = 3 };

typedef struct {
    int shown[TIP_KINDS];
    int quiet_ticks; /* until the next may be */
} TowerTips;

typedef struct {
    bool begun; /* false in the lobby */
    int place;  /* of the pack, in the pack cache */
    TowerRun run;
    int unsaved_ticks; /* since a step that the autosave lacks; 0 if there is none */
    int zone_cleared;  /* and its tally not yet shown; otherwise 0 */
    /* B skips a scene and A reads it, so the presses left over from one must do nothing. */
    bool undo_is_guarded; /* until the next action, B undoes only if it is held */
    int spare_a_ticks;    /* while these count down, A does not collect */
    TowerTrip trip;
    TowerTips tips;
    TowerFairy fairy;
    bool boss_beaten; /* on this visit */
    TowerPlayback playback;
    TowerState state;
    TowerUndo undo;
} TowerClimb;

/* What one tick of the tower works on. */
typedef struct {
    const TowerPackCache *cache;
    const GameInput *input;
    Events *events;
    uint64_t seed; /* different on every tick */
    TowerClimb *climb;
    TowerPlayer *player;
    TowerClock *clock;
    const char *interrupted; /* the initials of the player whom a power cut stopped */
} TowerTick;

static inline const TowerPack *tower_climb_pack(const TowerTick *tower) {
    return tower->cache->pack[tower->climb->place];
}

/* Starts at the foot of the pack in that place in the pack cache. */
void tower_climb_begin(const TowerTick *tower, int place);
/* Goes on from the climb's `state`, which has just been loaded. */
void tower_climb_take_up(const TowerTick *tower, int place);
/* Plays the action out, or its refusal. Returns false if it was refused. */
bool tower_climb_act(const TowerTick *tower, TowerAction action);
void tower_climb_undo(const TowerTick *tower);
void tower_climb_redo(const TowerTick *tower);
/* Plays on what is being shown, and saves the hero's place once they have stood still. */
void tower_climb_tick(const TowerTick *tower);
/* Finishes what is being shown, as far as the next line of dialogue. */
void tower_climb_hurry(const TowerTick *tower);
void tower_climb_toast(TowerClimb *climb, ToastKind kind, int64_t amount);
/* Says why a press did nothing. */
void tower_climb_deny(const TowerTick *tower, ToastKind toast);

/* Lets the fairy hear and ask, and passes on any news of hers. */
void tower_climb_tick_fairy(const TowerTick *tower, bool on_map, bool is_consulted);

/* The player's; with no records if nothing of this climb is stored. */
TowerSaves tower_climb_saves(const TowerTick *tower);
/* A climb that is won or lost is not saved, so that every save can be played on. */
void tower_climb_save(const TowerTick *tower, int slot);
/* False until the hero has done something that another climb would have to do again. */
bool tower_climb_has_progress(const TowerClimb *climb);
void tower_climb_enter_ranking(const TowerTick *tower);
