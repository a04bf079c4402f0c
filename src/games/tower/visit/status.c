/* What scripts see of a visit. */
#include "games/tower/visit/visit.h"

void tower_hero_status(const TowerPack *pack, const TowerState *state, Status *status) {
    const TowerHero *hero = &state->hero;
    status_int(status, "floor", pack->floor[hero->floor].number);
    status_int(status, "x", cell_point(hero->cell).x);
    status_int(status, "y", cell_point(hero->cell).y);
    status_int(status, "hp", hero->hp);
    status_int(status, "atk", hero->atk);
    status_int(status, "def", hero->def);
    status_int(status, "gold", hero->gold);
    status_int(status, "poison", hero->poison);
    status_bool(status, "weak", hero->weak);
    status_enter(status, "keys");
    status_int(status, "yellow", tower_carried(hero, TILE_KEY_YELLOW));
    status_int(status, "blue", tower_carried(hero, TILE_KEY_BLUE));
    status_int(status, "red", tower_carried(hero, TILE_KEY_RED));
    status_leave(status);
}

static void page_status(const TowerVisit *visit, Status *status) {
    int top = screen_top(&visit->screens);
    if (top != NO_SCREEN && TOWER_SCREEN_TABLE[top]->status) {
        screen_status(&(ScreenView){TOWER_SCREEN_TABLE, &visit->screens}, status);
    } else if (top == TOWER_PLAY && tower_playback_is_scene(&visit->climb.playback)) {
        status_text(status, "page", "dialogue");
    } else {
        status_text(status, "page", TOWER_SCREEN_TABLE[top == NO_SCREEN ? TOWER_LOBBY : top]->name);
    }
}

static void fairy_status(const TowerClimb *climb, const TowerPack *pack, Status *status) {
    const TowerFairy *fairy = &climb->fairy;
    status_enter(status, "fairy");
    status_text(status, "sees",
                fairy->is_present ? fairy_verdict_name(fairy_verdict(fairy)) : NULL);
    if (fairy_is_worried(fairy) && fairy->good_floor != NO_FLOOR) {
        status_int(status, "floor", pack->floor[fairy->good_floor].number);
    } else {
        status_text(status, "floor", NULL);
    }
    status_bool(status, "hinted", climb->run.hinted);
    status_leave(status);
}

void tower_visit_status(const TowerVisit *visit, const TowerPack *pack, Status *status) {
    tower_hero_status(pack, &visit->climb.state, status);
    if (visit->clock.timed) {
        status_int(status, "seconds", tower_clock_seconds(&visit->clock));
    } else {
        status_text(status, "seconds", NULL);
    }
    status_bool(status, "won", visit->climb.state.ending != ENDING_NONE);
    page_status(visit, status);
    status_text(status, "player", visit->player.initials[0] ? visit->player.initials : NULL);
    status_int(status, "undo", visit->climb.undo.count);
    status_int(status, "redo", visit->climb.undo.redo_count);
    fairy_status(&visit->climb, pack, status);
    status_bool(status, "next", visit->clock.awaited);
}
