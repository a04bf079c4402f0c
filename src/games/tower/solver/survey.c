/* Working out where the hero of a position can walk for nothing. */
#include "games/tower/rules/magic.h"
#include "games/tower/rules/scenes.h"
#include "games/tower/solver/position.h"

static Board board_of_list(const CellList *cells) {
    Board board = 0;
    for (int i = 0; i < cells->count; i++) {
        board |= board_of(cells->cell[i]);
    }
    return board;
}

static Board board_of_tile(const Tile *tiles, Board among, Tile tile) {
    Board board = 0;
    for (; among; among = board_without_first(among)) {
        board |= tiles[board_first(among)] == tile ? board_of(board_first(among)) : 0;
    }
    return board;
}

static void survey_tiles(const Puzzle *puzzle, const TowerState *state, int floor,
                         FloorSurvey *survey) {
    Board casters = 0;
    survey->bare = survey->items = survey->monsters = survey->fixtures = survey->magic = 0;
    Board bit = 1;
    for (int cell = 0; cell < FLOOR_CELLS; cell++, bit <<= 1) {
        Tile tile = state->tile[floor][cell];
        if (tile == TILE_FLOOR) {
            survey->bare |= bit;
        } else if (tile == TILE_WALL) {
            continue;
        } else if (tile_is_item(tile)) {
            survey->items |= bit;
        } else if (tile_is_monster(tile)) {
            const TowerMonster *monster = tower_monster(puzzle->pack, tile);
            survey->monsters |= bit;
            casters |=
                monster->ability[ABILITY_SPELL] || monster->ability[ABILITY_PINCER] ? bit : 0;
        } else if (tile == TILE_BODY) {
            survey->monsters |= bit;
        } else if (tile_is_door(tile) || tile_is_stairs(tile) || tile_is_person(tile) ||
                   tile == TILE_ALTAR || (tile == TILE_FALSE_WALL && !puzzle->no_secrets)) {
            survey->fixtures |= bit;
        }
    }
    Board near = board_beside(casters) & (survey->bare | survey->items | survey->monsters);
    for (; near; near = board_without_first(near)) {
        MagicField field = magic_at(puzzle->pack, state, floor, board_first(near));
        if (field.spells > 0 || field.pincer_cell != NO_CELL) {
            survey->magic |= board_of(board_first(near));
        }
    }
}

static void survey_scenes(const Puzzle *puzzle, const TowerState *state, int floor,
                          FloorSurvey *survey) {
    const TowerFloor *plan = &puzzle->pack->floor[floor];
    survey->tripwires = survey->knockers = survey->risky = survey->wanted = survey->spared = 0;
    survey->greets = false;
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        const TowerScene *scene = &puzzle->pack->scene[i];
        if (!scene_is_ready(puzzle->pack, state, i)) {
            continue;
        }
        Board cells = board_of_list(&scene->cells);
        survey->greets |= scene->trigger == TRIGGER_ARRIVE;
        if (scene->trigger == TRIGGER_STEP) {
            survey->tripwires |= cells;
            survey->risky |= puzzle->harmless[i] && !scene->repeats ? 0 : cells;
        } else if (scene->trigger == TRIGGER_BUMP && !(scene->repeats && puzzle->harmless[i])) {
            survey->knockers |= cells;
            survey->risky |= puzzle->harmless[i] ? 0 : cells;
        } else if (scene->trigger == TRIGGER_DEAD) {
            survey->wanted |=
                cells | board_of_tile(state->tile[floor], survey->monsters, scene->actor);
        } else if (scene->trigger == TRIGGER_PATTERN) {
            survey->wanted |= board_of_list(&scene->absent);
            survey->spared |= cells;
        }
    }
}

static void survey_floor(const Puzzle *puzzle, Position *position, int floor) {
    const TowerState *state = &position->state;
    FloorSurvey *survey = &position->floor[floor];
    survey_tiles(puzzle, state, floor, survey);
    survey_scenes(puzzle, state, floor, survey);
    for (TowerWay way = 0; way < WAYS; way++) {
        bool known = (state->seen[floor] >> way & 1) && !survey->greets;
        int landing = puzzle->pack->floor[floor].landing[way];
        survey->from_landing[way] = known ? board_flood(landing, survey_open(survey)) : 0;
    }
}

static bool stands_by_stairs(const TowerPack *pack, const Position *position, int floor,
                             TowerWay way, Board reach) {
    int landing = pack->floor[floor].landing[way];
    Tile stairs = way == WAY_UP ? TILE_STAIRS_UP : TILE_STAIRS_DOWN;
    return board_has(reach, landing) &&
           board_of_tile(position->state.tile[floor], board_beside(board_of(landing)), stairs);
}

static void spread_by_stairs(const TowerPack *pack, Position *position, int floor, TowerWay way) {
    TowerWay back = way == WAY_UP ? WAY_DOWN : WAY_UP;
    for (;;) {
        int other = pack->floor[floor].leads_to[way];
        if (other == NO_FLOOR || pack->floor[other].leads_to[back] != floor ||
            !position->floor[floor].from_landing[way] ||
            !stands_by_stairs(pack, position, floor, way, position->floor[floor].reach)) {
            return;
        }
        Board beyond = position->floor[other].from_landing[back];
        if (!stands_by_stairs(pack, position, other, back, beyond)) {
            return;
        }
        position->floor[other].reach = beyond;
        floor = other;
    }
}

static void find_reach(const TowerPack *pack, Position *position) {
    const TowerHero *hero = &position->state.hero;
    Board room = board_flood(hero->cell, survey_open(&position->floor[hero->floor]));
    bool by_stairs = false;
    for (TowerWay way = 0; way < WAYS; way++) {
        by_stairs |= position->floor[hero->floor].from_landing[way] &&
                     stands_by_stairs(pack, position, hero->floor, way, room);
    }
    bool flies = by_stairs && tower_carried(hero, TILE_STAFF) > 0;
    for (int floor = 0; floor < pack->floor_count; floor++) {
        FloorSurvey *survey = &position->floor[floor];
        survey->reach = flies ? survey->from_landing[WAY_DOWN] | survey->from_landing[WAY_UP] : 0;
    }
    position->floor[hero->floor].reach |= room | board_of(hero->cell);
    position->access = by_stairs ? ACCESS_STAIRS : room ? ACCESS_ROOM : ACCESS_PERCHED;
    if (by_stairs && !flies) {
        spread_by_stairs(pack, position, hero->floor, WAY_DOWN);
        spread_by_stairs(pack, position, hero->floor, WAY_UP);
    }
}

void position_survey(const Puzzle *puzzle, Position *position) {
    for (int floor = 0; floor < puzzle->pack->floor_count; floor++) {
        if ((position->stale >> floor & 1) && tower_visited(&position->state, floor)) {
            survey_floor(puzzle, position, floor);
        }
    }
    position->stale = 0;
    find_reach(puzzle->pack, position);
}

Board position_frontier(const Position *position, int floor) {
    const FloorSurvey *survey = &position->floor[floor];
    Board things =
        survey->bare | survey->items | survey->monsters | survey->fixtures | survey->knockers;
    return board_beside(survey->reach) & ~survey->reach & things & ~survey->spared;
}

int position_top(const TowerPack *pack, const Position *position) {
    int floor = pack->floor_count - 1;
    while (floor > 0 && (pack->floor[floor].hidden || !tower_visited(&position->state, floor))) {
        floor--;
    }
    return floor;
}
