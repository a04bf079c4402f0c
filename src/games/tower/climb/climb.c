#include "games/tower/climb/climb.h"

#include <string.h>

#include "base/utf8.h"
#include "games/tower/rules/travel.h"
#include "games/tower/saves/checkpoints.h"

/* Longer than a step of a run, and short enough to be on the flash within a quarter second. */
enum { REST_TICKS = TICKS_PER_SECOND / 5 };

void tower_climb_toast(TowerClimb *climb, ToastKind kind, int64_t amount) {
    climb->playback.effects.toast = (TowerToast){.kind = kind, .amount = amount};
}

TowerSaves tower_climb_saves(const TowerTick *tower) {
    return tower_player_has_saves(tower->player) ? tower_player_saves(tower->player, tower->input)
                                                 : (TowerSaves){NULL};
}

void tower_climb_save(const TowerTick *tower, int slot) {
    TowerClimb *climb = tower->climb;
    if (slot == SLOT_AUTO) {
        climb->unsaved_ticks = 0;
    }
    if (tower_player_has_saves(tower->player) && climb->begun && !tower_is_over(&climb->state)) {
        TowerSaves saves = tower_player_saves(tower->player, tower->input);
        tower_slots_write(tower->events, &saves, slot, tower_climb_pack(tower), &climb->run,
                          &climb->state);
    }
}

static void set_out(const TowerTick *tower, int place) {
    TowerClimb *climb = tower->climb;
    climb->place = place;
    climb->begun = true;
    climb->zone_cleared = 0;
    climb->trip = (TowerTrip){0};
    tower_undo_forget(&climb->undo);
    fairy_note_leap(&climb->fairy, tower->events);
    fairy_forget_checkpoints(&climb->fairy);
    climb->fairy.told = VERDICT_NONE;
    if (tower_player_has_saves(tower->player)) {
        tower_player_use_pack(tower->player, tower->input, tower_climb_pack(tower), tower->events);
    }
}

void tower_climb_begin(const TowerTick *tower, int place) {
    TowerClimb *climb = tower->climb;
    TowerPlayback *playback = &climb->playback;
    set_out(tower, place);
    const TowerPack *pack = tower_climb_pack(tower);
    climb->run =
        (TowerRun){.id = (int64_t)(tower->seed >> 1 | 1), .ranked = place == CACHE_SHIPPED};
    tower_state_fresh(pack, &climb->state);
    tower_playback_reset(playback, &climb->state);
    tower_begin(pack, &climb->state, &playback->report);
    playback->prologue = true;
    tower_playback_start(playback, pack, &climb->state, tower->events);
    tower_climb_save(tower, SLOT_AUTO);
}

void tower_climb_take_up(const TowerTick *tower, int place) {
    TowerClimb *climb = tower->climb;
    set_out(tower, place);
    tower_playback_reset(&climb->playback, &climb->state);
    climb->playback.arrival_ticks = ARRIVAL_TICKS;
    tower_climb_save(tower, SLOT_AUTO);
}

static int highest_zone(const TowerPack *pack, const TowerState *state) {
    return pack->floor[tower_highest_floor(pack, state)].zone;
}

/* A floor pays only when it is new both to the climb and to the player, so that neither loading an
 * old climb nor undoing and starting over earns its time again. */
static void reward_floor(const TowerTick *tower, const uint8_t seen_before[FLOORS_MOST]) {
    int floor = tower->climb->state.hero.floor;
    if (tower_player_has_saves(tower->player) && !(seen_before[floor] & SEEN_FLOOR) &&
        tower_player_reach_floor(tower->player, tower_climb_pack(tower), floor, tower->events)) {
        tower_clock_reward(tower->clock, tower->events);
    }
}

static bool slew_boss(const TowerPack *pack, const TowerReport *report) {
    for (int i = 0; i < report->count; i++) {
        const TowerNote *note = &report->note[i];
        if (note->kind == NOTE_FIGHT && tower_monster(pack, note->was)->boss) {
            return true;
        }
    }
    return false;
}

static bool has_speech(const TowerReport *report) {
    for (int i = 0; i < report->count; i++) {
        if (report->note[i].kind == NOTE_SAY) {
            return true;
        }
    }
    return false;
}

static bool act(TowerClimb *climb, const TowerPack *pack, TowerAction action) {
    TowerReport *report = &climb->playback.report;
    if (climb->trip.has_undo) {
        return tower_act(pack, &climb->state, action, report);
    }
    bool done = tower_act_undoably(pack, &climb->state, &climb->undo, action, report);
    climb->trip.has_undo = climb->trip.collecting && report->changed;
    return done;
}

static void refuse(const TowerTick *tower) {
    TowerPlayback *playback = &tower->climb->playback;
    const TowerReport *report = &playback->report;
    if (report->refusal == REFUSAL_BLOCKED) {
        events_sound(tower->events, "tower.bump", 0);
        return;
    }
    playback->effects.toast = (TowerToast){.kind = TOAST_REFUSAL,
                                           .refusal = report->refusal,
                                           .tile = report->refused_tile,
                                           .amount = report->refused_amount};
    events_sound(tower->events, "tower.refuse", 0);
}

static void keep_checkpoint(const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    TowerSaves saves = tower_climb_saves(tower);
    if (climb->fairy.is_present && saves.records && !tower_is_over(&climb->state)) {
        tower_checkpoints_write(tower->events, &saves, tower_climb_pack(tower), &climb->run,
                                &climb->state);
    }
    fairy_forget_checkpoints(&climb->fairy);
    climb->fairy.has_failed = false;
}

static void tell_fairy(const TowerTick *tower, int top_before) {
    TowerClimb *climb = tower->climb;
    const TowerPack *pack = tower_climb_pack(tower);
    const TowerHero *hero = &climb->state.hero;
    if (climb->playback.report.changed ||
        !tower_cell_is_free(pack, &climb->state, hero->floor, hero->cell)) {
        fairy_note_action(&climb->fairy);
    }
    if (tower_highest_floor(pack, &climb->state) > top_before) {
        keep_checkpoint(tower);
    }
}

bool tower_climb_act(const TowerTick *tower, TowerAction action) {
    TowerClimb *climb = tower->climb;
    TowerPlayback *playback = &climb->playback;
    const TowerPack *pack = tower_climb_pack(tower);
    int zone_before = highest_zone(pack, &climb->state);
    int floor_before = climb->state.hero.floor;
    int top_before = tower_highest_floor(pack, &climb->state);
    uint8_t seen_before[FLOORS_MOST];
    memcpy(seen_before, climb->state.seen, sizeof seen_before);
    bool done = act(climb, pack, action);
    if (action.verb == TOWER_STEP) {
        playback->shown.hero.heading = (int16_t)action.heading;
    }
    tower_playback_start(playback, pack, &climb->state, tower->events);
    if (!done) {
        refuse(tower);
        return false;
    }
    climb->unsaved_ticks = 1;
    bool slew = slew_boss(pack, &playback->report);
    climb->boss_beaten |= slew;
    climb->undo_is_guarded = slew || has_speech(&playback->report) || action.verb == TOWER_ANSWER;
    if (playback->report.changed || climb->state.hero.floor != floor_before) {
        reward_floor(tower, seen_before);
        tower_climb_save(tower, SLOT_AUTO);
    }
    tell_fairy(tower, top_before);
    int zone = highest_zone(pack, &climb->state);
    if (zone > zone_before) {
        tower_climb_save(tower, SLOT_FIRST_ZONE + zone - 1);
        climb->zone_cleared = zone_before;
    }
    return true;
}

/* Shows the state that an undo or a redo has just brought back. */
static void show_restored(const TowerTick *tower, ToastKind toast, int more) {
    TowerClimb *climb = tower->climb;
    TowerPlayback *playback = &climb->playback;
    bool boss_music = playback->boss_music && climb->state.hero.floor == playback->shown.hero.floor;
    TowerGauge gauges[STAT_KINDS];
    memcpy(gauges, playback->gauge, sizeof gauges);
    tower_playback_reset(playback, &climb->state);
    memcpy(playback->gauge, gauges, sizeof gauges);
    playback->boss_music = boss_music;
    tower_effects_add(&playback->effects,
                      (TowerEffect){.kind = EFFECT_WARP, .cell = climb->state.hero.cell});
    climb->zone_cleared = 0;
    climb->undo_is_guarded = false;
    fairy_note_leap(&climb->fairy, tower->events);
    fairy_forget_checkpoints(&climb->fairy);
    tower_climb_toast(climb, toast, more);
    events_sound(tower->events, "tower.undo", 0);
    tower_climb_save(tower, SLOT_AUTO);
}

void tower_climb_deny(const TowerTick *tower, ToastKind toast) {
    tower_climb_toast(tower->climb, toast, 0);
    events_sound(tower->events, "menu.deny", 0);
}

void tower_climb_undo(const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    if (tower_undo(&climb->undo, &climb->state)) {
        show_restored(tower, TOAST_UNDONE, climb->undo.count);
    } else {
        tower_climb_deny(tower, TOAST_NOTHING_TO_UNDO);
    }
}

void tower_climb_redo(const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    if (tower_redo(&climb->undo, &climb->state)) {
        show_restored(tower, TOAST_REDONE, climb->undo.redo_count);
    } else {
        tower_climb_deny(tower, TOAST_NOTHING_TO_REDO);
    }
}

void tower_climb_tick(const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    if (!climb->begun) {
        tower_effects_tick(&climb->playback.effects);
        return;
    }
    tower_playback_tick(&climb->playback, tower_climb_pack(tower), &climb->state, tower->events);
    climb->spare_a_ticks -= climb->spare_a_ticks > 0;
    climb->tips.quiet_ticks -= climb->tips.quiet_ticks > 0;
    climb->run.ticks += !tower_is_over(&climb->state);
    if (climb->unsaved_ticks > 0 && ++climb->unsaved_ticks > REST_TICKS) {
        tower_climb_save(tower, SLOT_AUTO);
    }
}

/* That she sees a win is news only after she has said that she does not. */
static void pass_on_news(const TowerTick *tower) {
    static const ToastKind NEWS[VERDICT_KINDS] = {[VERDICT_WIN] = TOAST_FAIRY_WIN,
                                                  [VERDICT_UNSEEN] = TOAST_FAIRY_UNSEEN,
                                                  [VERDICT_NO_MOVE] = TOAST_FAIRY_NO_MOVE};
    TowerFairy *fairy = &tower->climb->fairy;
    FairyVerdict verdict = fairy_verdict(fairy);
    if (verdict != fairy->told && (verdict != VERDICT_WIN || fairy->told != VERDICT_NONE)) {
        tower_climb_toast(tower->climb, NEWS[verdict], 0);
        events_sound(tower->events, verdict == VERDICT_WIN ? "tower.save" : "tower.refuse", 0);
    }
    fairy->told = verdict;
}

static bool may_interrupt(const TowerClimb *climb) {
    ToastKind toast = climb->playback.effects.toast.kind;
    return toast == TOAST_NONE || toast == TOAST_TIP_COLLECT || toast == TOAST_TIP_FLOORS ||
           (toast >= TOAST_FAIRY_WIN && toast <= TOAST_FAIRY_NO_MOVE);
}

void tower_climb_tick_fairy(const TowerTick *tower, bool on_map, bool is_consulted) {
    TowerClimb *climb = tower->climb;
    TowerFairy *fairy = &climb->fairy;
    if (!fairy->is_present || !climb->begun) {
        return;
    }
    bool is_reading = tower_playback_is_scene(&climb->playback);
    fairy->quiet_ticks = is_reading ? 0 : fairy->quiet_ticks;
    FairyScene scene = {tower_climb_pack(tower), &climb->state, &climb->run,
                        tower_climb_saves(tower), is_consulted};
    fairy_tick(fairy, &scene, tower->input->answer, tower->events);
    if (fairy->is_current && is_consulted) {
        fairy->told = fairy->verdict;
    } else if (fairy->is_current && on_map && !is_reading && may_interrupt(climb)) {
        pass_on_news(tower);
    }
}

void tower_climb_hurry(const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    tower_playback_hurry(&climb->playback, tower_climb_pack(tower), &climb->state, tower->events);
}

bool tower_climb_has_progress(const TowerClimb *climb) {
    const TowerTally *tally = &climb->state.tally;
    return climb->undo.count > 0 || tally->kills > 0 || tally->doors > 0;
}

void tower_climb_enter_ranking(const TowerTick *tower) {
    const TowerClimb *climb = tower->climb;
    const TowerPack *pack = tower_climb_pack(tower);
    int highest = tower_highest_floor(pack, &climb->state);
    if (!climb->run.ranked || highest == pack->start_floor) {
        return;
    }
    /* A win counts as one floor more, to put it above those who only got as far. */
    bool won = climb->state.ending != ENDING_NONE;
    Score score = {.value = pack->floor[highest].number + won,
                   .tiebreak = climb->state.hero.hp,
                   .run = climb->run.id};
    const char *ending = !won ? "" : climb->state.ending == ENDING_BEST ? "best" : "won";
    utf8_copy(score.detail, sizeof score.detail,
              phrase_format("%s%s", ending, climb->run.hinted ? SCORE_HINTED : "").text);
    events_score(tower->events, tower->player->seat, &score);
}
