#include "games/tower/rules/state.h"

#include <string.h>

void tower_state_fresh(const TowerPack *pack, TowerState *state) {
    memset(state, 0, sizeof *state);
    state->hero.hp = pack->hero.hp;
    state->hero.atk = pack->hero.atk;
    state->hero.def = pack->hero.def;
    state->hero.gold = pack->hero.gold;
    state->hero.floor = (int16_t)pack->start_floor;
    state->hero.cell = (int16_t)pack->start_cell;
    state->hero.heading = HEADING_UP;
    memcpy(state->number, pack->number_at_start, sizeof state->number);
    for (int i = 0; i < pack->monster_count; i++) {
        state->monster[i] = pack->monster[i].stats;
    }
    for (int i = 0; i < pack->floor_count; i++) {
        memcpy(state->tile[i], pack->floor[i].tile, FLOOR_CELLS);
    }
}

int tower_question(const TowerState *state) {
    for (int byte = 0; byte < COUNT_OF(state->asked); byte++) {
        if (state->asked[byte]) {
            return byte * 8 + __builtin_ctz(state->asked[byte]);
        }
    }
    return NO_QUESTION;
}

Tile tower_best_gear(const TowerHero *hero, Tile first) {
    for (int grade = TILE_SWORD_5 - TILE_SWORD_1; grade >= 0; grade--) {
        if (tower_carried(hero, (Tile)(first + grade)) > 0) {
            return (Tile)(first + grade);
        }
    }
    return TILE_FLOOR;
}

int tower_highest_floor(const TowerPack *pack, const TowerState *state) {
    int floor = pack->floor_count - 1;
    while (floor > state->hero.floor && !tower_visited(state, floor)) {
        floor--;
    }
    return floor;
}

int tower_actor_cell(const TowerPack *pack, const Tile *floor_tiles, int cell) {
    if (floor_tiles[cell] != TILE_BODY) {
        return cell;
    }
    Point at = cell_point(cell);
    for (int y = max_int(at.y - 1, 0); y <= min_int(at.y + 1, FLOOR_SIDE - 1); y++) {
        for (int x = max_int(at.x - 1, 0); x <= min_int(at.x + 1, FLOOR_SIDE - 1); x++) {
            Tile tile = floor_tiles[cell_at(x, y)];
            if (tower_is_large(pack, tile)) {
                return cell_at(x, y);
            }
        }
    }
    return cell;
}
