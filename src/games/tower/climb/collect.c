#include "games/tower/climb/collect.h"

#include <string.h>

#include "games/tower/rules/forecast.h"

static bool lists(const CellList *cells, int cell) {
    return memchr(cells->cell, cell, (size_t)cells->count) != NULL;
}

static bool only_opens(const TowerPack *pack, const TowerScene *scene) {
    for (int i = 0; i < scene->command_count; i++) {
        if (pack->command[scene->first_command + i].kind != COMMAND_OPEN) {
            return false;
        }
    }
    return true;
}

static bool watches(const TowerPack *pack, const TowerScene *scene, int cell, Tile tile) {
    if (scene->trigger == TRIGGER_DEAD && only_opens(pack, scene)) {
        return false;
    }
    for (int i = 0; i < scene->condition_count; i++) {
        if (scene->condition[i].kind == CONDITION_ALIVE && scene->condition[i].subject == cell) {
            return true;
        }
    }
    return lists(&scene->cells, cell) || lists(&scene->absent, cell) || scene->actor == tile;
}

static bool is_watched(const TowerPack *pack, const TowerState *state, int cell) {
    const TowerFloor *floor = &pack->floor[state->hero.floor];
    for (int i = floor->first_scene; i < floor->first_scene + floor->scene_count; i++) {
        if ((pack->scene[i].repeats || !tower_bit(state->scenes_done, i)) &&
            watches(pack, &pack->scene[i], cell, state->tile[state->hero.floor][cell])) {
            return true;
        }
    }
    return false;
}

/* Beside these monsters, a potion is worth more for being drunk later. */
static bool floor_takes_a_share_of_hp(const TowerPack *pack, const Tile *tiles) {
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        if (tile_is_monster(tiles[cell])) {
            const int32_t *ability = tower_monster(pack, tiles[cell])->ability;
            if (ability[ABILITY_PINCER] || ability[ABILITY_DRAINS] || ability[ABILITY_EXPLODES]) {
                return true;
            }
        }
    }
    return false;
}

bool tower_collect_takes(const TowerPack *pack, const TowerState *state, int cell) {
    int floor = state->hero.floor;
    Tile tile = state->tile[floor][cell];
    if (tile_is_monster(tile)) {
        const TowerMonster *monster = tower_monster(pack, tile);
        if (monster->boss || monster->large || !tower_fight_is_harmless(pack, state, floor, tile)) {
            return false;
        }
    } else if (!tile_is_item(tile)) {
        return false;
    }
    bool is_potion = tile == TILE_POTION_RED || tile == TILE_POTION_BLUE;
    return state->hero.poison == 0 && tower_forecast(pack, state, floor, cell).total == 0 &&
           !is_watched(pack, state, cell) &&
           !(is_potion && floor_takes_a_share_of_hp(pack, state->tile[floor]));
}

bool tower_collect_path(const TowerPack *pack, const TowerState *state, TowerPath *path) {
    return tower_path_to_nearest(pack, state, tower_collect_takes, path);
}
