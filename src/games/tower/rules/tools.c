/* The tools that are used rather than just carried. One that would do nothing is kept. */
#include "games/tower/rules/travel.h"
#include "games/tower/rules/turn.h"

enum { HOLY_WATER_PER_ATK = 10, HOLY_WATER_PER_DEF = 5 };

bool tower_tool_is_used(Tile tool) {
    return (tool >= TILE_PICKAXE && tool <= TILE_DOWN_WING) || tool == TILE_REMEDY;
}

int tower_holy_water_gain(const TowerHero *hero) {
    return HOLY_WATER_PER_ATK * hero->atk + HOLY_WATER_PER_DEF * hero->def;
}

static void spend(RuleContext *turn, Tile tool) {
    TowerHero *hero = &turn->state->hero;
    if (tool != TILE_SNOW_CRYSTAL) {
        hero->carried[tool - TILE_FIRST_ITEM]--;
    }
    turn_note(turn, (TowerNote){NOTE_USE, hero->floor, hero->cell, .tile = tool});
}

static bool works_on(const TowerPack *pack, Tile tool, Tile tile) {
    switch (tool) {
    case TILE_BOMB:
        return tile_is_monster(tile) && !tower_monster(pack, tile)->boss;
    case TILE_MAGIC_KEY:
        return tile == TILE_DOOR_YELLOW;
    case TILE_SNOW_CRYSTAL:
        return tile == TILE_LAVA;
    default:
        return tile == TILE_WALL || tile == TILE_FALSE_WALL;
    }
}

static bool clear_cells(RuleContext *turn, Tile tool) {
    const TowerHero *hero = &turn->state->hero;
    bool whole_floor = tool == TILE_QUAKE_SCROLL || tool == TILE_MAGIC_KEY;
    bool spent = false;
    for (int i = 0; i < (whole_floor ? FLOOR_CELLS : HEADINGS); i++) {
        int cell = whole_floor ? i : cell_beside(hero->cell, (Heading)i);
        if (cell == NO_CELL || !works_on(turn->pack, tool, turn_tiles(turn)[cell])) {
            continue;
        }
        if (!spent) {
            spend(turn, tool);
            spent = true;
        }
        if (tool == TILE_BOMB) {
            turn_slay(turn, hero->floor, cell, 0, tool);
        } else {
            turn_open(turn, hero->floor, cell);
        }
    }
    return spent || turn_refuse(turn, REFUSAL_NO_EFFECT, tool, 0);
}

static bool take_wing(RuleContext *turn, Tile wing, int floor, int cell) {
    const TowerHero *hero = &turn->state->hero;
    if (floor < 0 || floor >= turn->pack->floor_count ||
        (floor == hero->floor && cell == hero->cell)) {
        return turn_refuse(turn, REFUSAL_NO_EFFECT, wing, 0);
    }
    if (turn->state->tile[floor][cell] != TILE_FLOOR) {
        return turn_refuse(turn, REFUSAL_NO_ROOM, wing, 0);
    }
    spend(turn, wing);
    turn_arrive(turn, floor, cell, wing);
    return true;
}

bool turn_use(RuleContext *turn, Tile tool) {
    const TowerHero *hero = &turn->state->hero;
    if (!tower_tool_is_used(tool)) {
        return turn_refuse(turn, REFUSAL_NO_EFFECT, tool, 0);
    }
    if (tower_carried(hero, tool) == 0) {
        return turn_refuse(turn, REFUSAL_NOT_CARRIED, tool, 0);
    }
    switch (tool) {
    case TILE_HOLY_WATER:
        spend(turn, tool);
        turn_change_stat(turn, STAT_HP, tower_holy_water_gain(hero));
        return true;
    case TILE_REMEDY:
        if (!tower_is_ailing(hero)) {
            return turn_refuse(turn, REFUSAL_NO_EFFECT, tool, 0);
        }
        spend(turn, tool);
        turn_cure(turn);
        return true;
    case TILE_MIRROR_WING:
        return take_wing(turn, tool, hero->floor, FLOOR_CELLS - 1 - hero->cell);
    case TILE_UP_WING:
        return take_wing(turn, tool, hero->floor + 1, hero->cell);
    case TILE_DOWN_WING:
        return take_wing(turn, tool, hero->floor - 1, hero->cell);
    default:
        return clear_cells(turn, tool);
    }
}

static bool can_land(const TowerPack *pack, const TowerState *state, int floor, TowerWay way) {
    return (state->seen[floor] >> way & 1) &&
           state->tile[floor][pack->floor[floor].landing[way]] == TILE_FLOOR;
}

TowerRefusal tower_fly_refusal(const TowerPack *pack, const TowerState *state, int floor) {
    if (tower_is_over(state)) {
        return REFUSAL_OVER;
    }
    if (tower_carried(&state->hero, TILE_STAFF) == 0) {
        return REFUSAL_NOT_CARRIED;
    }
    /* Only to stairs that were used, or it could skip the guards of a floor reached by a wing. */
    if (floor < 0 || floor >= pack->floor_count ||
        !(state->seen[floor] & (SEEN_WAY_DOWN | SEEN_WAY_UP))) {
        return REFUSAL_UNKNOWN_FLOOR;
    }
    TowerPath path;
    if (!tower_path_to_stairs(pack, state, WAY_DOWN, &path) &&
        !tower_path_to_stairs(pack, state, WAY_UP, &path)) {
        return REFUSAL_NO_WAY;
    }
    bool room = can_land(pack, state, floor, WAY_DOWN) || can_land(pack, state, floor, WAY_UP);
    return room ? REFUSAL_NONE : REFUSAL_NO_ROOM;
}

bool turn_fly(RuleContext *turn, int floor, TowerWay way) {
    TowerRefusal refusal = tower_fly_refusal(turn->pack, turn->state, floor);
    if (refusal != REFUSAL_NONE) {
        return turn_refuse(turn, refusal, TILE_STAFF, 0);
    }
    if (!can_land(turn->pack, turn->state, floor, way)) {
        way = way == WAY_UP ? WAY_DOWN : WAY_UP;
    }
    turn_arrive(turn, floor, turn->pack->floor[floor].landing[way], TILE_STAFF);
    return true;
}
