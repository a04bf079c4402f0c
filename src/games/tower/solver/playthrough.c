#include "games/tower/solver/playthrough.h"

#include "base/memory.h"

static void note_pace(const TowerPack *pack, Playthrough *play) {
    const TowerHero *hero = &play->state.hero;
    TowerPace *pace = &play->pace[pack->floor[hero->floor].zone];
    if (!pace->known) {
        *pace = (TowerPace){true,
                            {hero->hp, hero->atk, hero->def, hero->gold},
                            tower_carried(hero, TILE_KEY_YELLOW)};
    }
}

static void count_secrets(const TowerPack *pack, Playthrough *play) {
    for (int i = 0; i < play->report.count; i++) {
        const TowerNote *note = &play->report.note[i];
        bool by_bump = note->kind == NOTE_OPEN && note->was == TILE_FALSE_WALL &&
                       play->report.note[0].kind != NOTE_USE;
        play->secrets += by_bump || (note->kind == NOTE_ARRIVE && pack->floor[note->floor].hidden);
    }
}

Playthrough *playthrough_new(const TowerPack *pack) {
    Playthrough *play = memory_new(1, sizeof *play);
    tower_begin(pack, &play->state, &play->report);
    note_pace(pack, play);
    return play;
}

Playthrough *playthrough_from(const TowerState *state, Toll toll) {
    Playthrough *play = memory_new(1, sizeof *play);
    play->state = *state;
    play->toll = toll;
    return play;
}

static PlaythroughFault act(const TowerPack *pack, Playthrough *play, TowerAction action,
                            bool tolls) {
    if (!tower_act(pack, &play->state, action, &play->report)) {
        return PLAYTHROUGH_REFUSED;
    }
    if (play->state.hero.hp == 0) {
        return PLAYTHROUGH_KILLED;
    }
    return !tolls || toll_collect(&play->toll, pack, &play->state, &play->report)
               ? PLAYTHROUGH_SOUND
               : PLAYTHROUGH_TOLL_UNPAID;
}

bool playthrough_act(const TowerPack *pack, Playthrough *play, SolverRoute route, bool tolls) {
    TowerAction action;
    int done = play->done;
    RouteProgress progress =
        tower_route_next(pack, &play->state, route.step, route.length, &done, &action);
    if (progress == ROUTE_ENDED || play->fault != PLAYTHROUGH_SOUND) {
        return false;
    }
    play->fault = progress == ROUTE_LOST ? PLAYTHROUGH_NO_WAY : act(pack, play, action, tolls);
    if (play->fault != PLAYTHROUGH_SOUND) {
        return false;
    }
    play->done = done;
    play->actions++;
    note_pace(pack, play);
    count_secrets(pack, play);
    return true;
}

bool playthrough_run(const TowerPack *pack, Playthrough *play, SolverRoute route, bool tolls,
                     int last_floor) {
    while ((last_floor == NO_FLOOR || !tower_visited(&play->state, last_floor)) &&
           playthrough_act(pack, play, route, tolls)) {
    }
    return play->fault == PLAYTHROUGH_SOUND;
}
