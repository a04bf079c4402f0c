#include "games/tower/solver/replay.h"

#include "base/memory.h"

static void note_pace(const TowerPack *pack, Replay *replay) {
    const TowerHero *hero = &replay->state.hero;
    TowerPace *pace = &replay->pace[pack->floor[hero->floor].zone];
    if (!pace->known) {
        *pace = (TowerPace){true,
                            {hero->hp, hero->atk, hero->def, hero->gold},
                            tower_carried(hero, TILE_KEY_YELLOW)};
    }
}

static void count_secrets(const TowerPack *pack, Replay *replay) {
    for (int i = 0; i < replay->report.count; i++) {
        const TowerNote *note = &replay->report.note[i];
        bool by_bump = note->kind == NOTE_OPEN && note->was == TILE_FALSE_WALL &&
                       replay->report.note[0].kind != NOTE_USE;
        replay->secrets +=
            by_bump || (note->kind == NOTE_ARRIVE && pack->floor[note->floor].hidden);
    }
}

Replay *replay_new(const TowerPack *pack) {
    Replay *replay = memory_new(1, sizeof *replay);
    tower_begin(pack, &replay->state, &replay->report);
    note_pace(pack, replay);
    return replay;
}

Replay *replay_from(const TowerState *state, Toll toll) {
    Replay *replay = memory_new(1, sizeof *replay);
    replay->state = *state;
    replay->toll = toll;
    return replay;
}

static ReplayFault act(const TowerPack *pack, Replay *replay, TowerAction action, bool tolls) {
    if (!tower_act(pack, &replay->state, action, &replay->report)) {
        return REPLAY_REFUSED;
    }
    if (replay->state.hero.hp == 0) {
        return REPLAY_KILLED;
    }
    return !tolls || toll_collect(&replay->toll, pack, &replay->state, &replay->report)
               ? REPLAY_SOUND
               : REPLAY_TOLL_UNPAID;
}

bool replay_act(const TowerPack *pack, Replay *replay, SolverRoute route, bool tolls) {
    TowerAction action;
    int done = replay->done;
    RouteProgress progress =
        tower_route_next(pack, &replay->state, route.step, route.length, &done, &action);
    if (progress == ROUTE_ENDED || replay->fault != REPLAY_SOUND) {
        return false;
    }
    replay->fault = progress == ROUTE_LOST ? REPLAY_NO_WAY : act(pack, replay, action, tolls);
    if (replay->fault != REPLAY_SOUND) {
        return false;
    }
    replay->done = done;
    replay->actions++;
    note_pace(pack, replay);
    count_secrets(pack, replay);
    return true;
}

bool replay_run(const TowerPack *pack, Replay *replay, SolverRoute route, bool tolls,
                int last_floor) {
    while ((last_floor == NO_FLOOR || !tower_visited(&replay->state, last_floor)) &&
           replay_act(pack, replay, route, tolls)) {
    }
    return replay->fault == REPLAY_SOUND;
}
