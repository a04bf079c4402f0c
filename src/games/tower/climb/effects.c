#include "games/tower/climb/effects.h"

#include <string.h>

enum { NUMBER_GAP_TICKS = 12 };

static const int USUAL_TICKS[EFFECT_KINDS] = {
    [EFFECT_OPEN] = 14,    [EFFECT_PICKUP] = 26, [EFFECT_BOLT] = 18,  [EFFECT_NUMBER] = 48,
    [EFFECT_SPARKLE] = 18, [EFFECT_POOF] = 18,   [EFFECT_BLAST] = 24, [EFFECT_WARP] = 24,
};

void tower_effects_add(TowerEffects *effects, TowerEffect effect) {
    if (effect.length == 0) {
        effect.length = USUAL_TICKS[effect.kind];
    }
    effects->effect[effects->next] = effect;
    effects->next = (effects->next + 1) % EFFECTS_MOST;
}

void tower_effects_add_number(TowerEffects *effects, int cell, TowerStat stat, int amount) {
    if (amount == 0) {
        return;
    }
    int age = 0;
    for (int i = 0; i < EFFECTS_MOST; i++) {
        const TowerEffect *other = &effects->effect[i];
        if (other->kind == EFFECT_NUMBER && other->cell == cell) {
            age = min_int(age, other->age - NUMBER_GAP_TICKS);
        }
    }
    tower_effects_add(
        effects,
        (TowerEffect){
            .kind = EFFECT_NUMBER, .cell = cell, .to = stat, .amount = amount, .age = age});
}

void tower_effects_leave_floor(TowerEffects *effects) {
    memset(effects->effect, 0, sizeof effects->effect);
}

int tower_toast_length(const TowerToast *toast) {
    switch (toast->kind) {
    case TOAST_TREASURE:
    case TOAST_NOT_SAVING:
    case TOAST_NEXT:
    case TOAST_TIME_LOW:
    case TOAST_TIP_COLLECT:
    case TOAST_TIP_FLOORS:
    case TOAST_FAIRY_WIN:
        return 4 * TICKS_PER_SECOND;
    case TOAST_FAIRY_UNSEEN:
    case TOAST_FAIRY_NO_MOVE:
        return 6 * TICKS_PER_SECOND;
    case TOAST_ENDLESS:
        return 10 * TICKS_PER_SECOND;
    case TOAST_REDONE:
        return TICKS_PER_SECOND;
    default:
        return 2 * TICKS_PER_SECOND;
    }
}

static void count_down(int *ticks) {
    *ticks -= *ticks > 0;
}

void tower_effects_tick(TowerEffects *effects) {
    for (int i = 0; i < EFFECTS_MOST; i++) {
        TowerEffect *effect = &effects->effect[i];
        if (effect->kind != EFFECT_NONE && ++effect->age >= effect->length) {
            effect->kind = EFFECT_NONE;
        }
    }
    if (effects->toast.kind != TOAST_NONE &&
        ++effects->toast.age >= tower_toast_length(&effects->toast)) {
        effects->toast.kind = TOAST_NONE;
    }
    count_down(&effects->shake_ticks);
    count_down(&effects->flash_ticks);
    count_down(&effects->dark_ticks);
    count_down(&effects->hurt_ticks);
}

void tower_effects_awaited_cells(const TowerEffects *effects, bool awaited[FLOOR_CELLS]) {
    memset(awaited, 0, FLOOR_CELLS * sizeof *awaited);
    for (int i = 0; i < EFFECTS_MOST; i++) {
        if (effects->effect[i].kind == EFFECT_MOVE) {
            awaited[effects->effect[i].to] = true;
        }
    }
}
