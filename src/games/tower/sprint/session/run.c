#include "games/tower/sprint/session/run.h"

#include <string.h>

enum { REWIND_AFTER_TICKS = 24, REWIND_EVERY_TICKS = 5, ROLL_SHARE = 5 };

extern const Screen TOWER_PLAY_SCREEN, TOWER_POINTER_SCREEN, TOWER_TRADE_SCREEN, TOWER_BOOK_SCREEN,
    SPRINT_SURVEY_SCREEN;

const Screen *const SPRINT_RUN_TABLE[TOWER_SCREENS] = {
    [TOWER_PLAY] = &TOWER_PLAY_SCREEN,    [TOWER_POINTER] = &TOWER_POINTER_SCREEN,
    [TOWER_TRADE] = &TOWER_TRADE_SCREEN,  [TOWER_BOOK] = &TOWER_BOOK_SCREEN,
    [TOWER_MENU] = &SPRINT_SURVEY_SCREEN, [TOWER_FLOORS] = &SPRINT_SURVEY_SCREEN,
};

TowerTick sprint_run_tower(SprintRun *run, const SprintRunTick *tick) {
    return (TowerTick){.cache = tick->cache,
                       .input = tick->input,
                       .events = tick->events,
                       .climb = &run->climb,
                       .player = &run->nobody};
}

static int percent_in_reach(const SprintRun *run, int best_hp) {
    return max_int(run->climb.state.hero.hp - run->cost_to_finish, 0) * 100 / best_hp;
}

void sprint_run_reckon(SprintRun *run, const SprintRunTick *tick) {
    run->cost_to_finish =
        sprint_cost_to_finish(tick->cache->pack[run->climb.place], &run->climb.state);
}

void sprint_run_begin(SprintRun *run, const SprintRunTick *tick, int place,
                      const SprintLine *line) {
    TowerClimb *climb = &run->climb;
    /* The ring of undone states is megabytes, and needs no clearing. */
    memset(run, 0, offsetof(SprintRun, climb) + offsetof(TowerClimb, undo));
    TowerTick tower = sprint_run_tower(run, tick);
    const TowerPack *pack = tick->cache->pack[place];
    climb->place = place;
    climb->begun = true;
    tower_undo_forget(&climb->undo);
    sprint_line_replay(pack, line, 0, &climb->state);
    for (int i = 0;
         i < line->count && sprint_move_make(pack, &climb->state, &climb->undo, line->move[i]);
         i++) {
        run->line.move[run->line.count++] = line->move[i];
    }
    tower_playback_reset(&climb->playback, &climb->state);
    sprint_run_reckon(run, tick);
    run->shown_percent = percent_in_reach(run, tick->best_hp);
    screen_open(&run->screens, TOWER_PLAY, JOURNEY_NONE);
    screen_settle(&(ScreenTick){SPRINT_RUN_TABLE, &run->screens, &tower, tick->events});
}

/* Only a purchase takes gold. */
static SprintMove move_between(const TowerHero *before, const TowerHero *after) {
    SprintMove move = {(uint8_t)before->floor, (uint8_t)before->cell, (uint8_t)after->heading};
    if (after->gold < before->gold) {
        TowerStat stat = after->atk > before->atk   ? STAT_ATK
                         : after->def > before->def ? STAT_DEF
                                                    : STAT_HP;
        move.purchase = (uint8_t)(1 + stat);
    }
    return move;
}

/* Holding B winds back, which is the way to start again. */
static void rewind_if_held(SprintRun *run, const TowerTick *tower, Pad pad) {
    bool holds = pad.held & BUTTON_B && screen_top(&run->screens) == TOWER_PLAY &&
                 (run->undo_held_ticks > 0 || pad.pressed & BUTTON_B);
    run->undo_held_ticks = holds ? run->undo_held_ticks + 1 : 0;
    if (run->undo_held_ticks > REWIND_AFTER_TICKS &&
        run->undo_held_ticks % REWIND_EVERY_TICKS == 0 && run->climb.undo.count > 0) {
        tower_climb_undo(tower);
    }
}

static bool play(SprintRun *run, const TowerTick *tower, Pad pad) {
    TowerClimb *climb = &run->climb;
    TowerHero before = climb->state.hero;
    int steps = climb->undo.count;
    climb->playback.report.changed = false;
    screen_tick(&(ScreenTick){SPRINT_RUN_TABLE, &run->screens, (void *)tower, tower->events, pad});
    bool moved = climb->playback.report.changed;
    if (moved) {
        SprintMove move = move_between(&before, &climb->state.hero);
        move.joins = climb->undo.count == steps;
        sprint_line_add(&run->line, steps, move);
    } else {
        rewind_if_held(run, tower, pad);
    }
    return moved || climb->undo.count != steps;
}

bool sprint_run_tick(SprintRun *run, const SprintRunTick *tick, Pad pad) {
    TowerTick tower = sprint_run_tower(run, tick);
    tower_climb_tick(&tower);
    bool changed = false;
    if (!run->finished) {
        run->idle_ticks = pad.pressed ? 0 : run->idle_ticks + 1;
        changed = play(run, &tower, pad);
    } else if (run->finished_ticks++ > SETTLE_TICKS && pad.pressed & (BUTTON_A | BUTTON_B)) {
        tower_climb_hurry(&tower);
    }
    if (changed) {
        sprint_run_reckon(run, tick);
    }
    int gap = percent_in_reach(run, tick->best_hp) - run->shown_percent;
    run->shown_percent += gap / ROLL_SHARE + sign_int(gap);
    return changed;
}

int sprint_run_floor_on_show(const SprintRun *run) {
    const ScreenStack *screens = &run->screens;
    int top = screen_top(screens);
    if (top == TOWER_BOOK) {
        return screens->open[screens->depth - 1].argument;
    }
    bool surveys = SPRINT_RUN_TABLE[top] == &SPRINT_SURVEY_SCREEN;
    return surveys ? *(const int *)screen_top_state(screens) : run->climb.playback.shown.hero.floor;
}
