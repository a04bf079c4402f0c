#include "games/tower/solver/scout/position.h"

#include <string.h>

#include "games/tower/rules/magic.h"
#include "games/tower/rules/scenes.h"

void position_begin(Puzzle *puzzle, Position *position, const TowerState *state, Toll toll) {
    memset(position, 0, sizeof *position);
    position->state = *state;
    position->toll = toll;
    position->stale = UINT64_MAX;
    /* Never on credit: the crystal would leave no debt, and the water is only more HP. */
    position->tools_lent =
        position_tool_bit(TILE_SNOW_CRYSTAL) | position_tool_bit(TILE_HOLY_WATER);
    position_survey(puzzle, position);
}

void position_copy_state(Puzzle *puzzle, TowerState *to, const TowerState *from) {
    int floors = puzzle->pack->floor_count;
    memcpy(to, from, offsetof(TowerState, tile) + (size_t)floors * FLOOR_CELLS);
    puzzle->work += (int64_t)floors * WORK_COPY_A_FLOOR / 4;
}

void position_copy(Puzzle *puzzle, Position *to, const Position *from) {
    int floors = puzzle->pack->floor_count;
    memcpy(to, from, offsetof(Position, state));
    position_copy_state(puzzle, &to->state, &from->state);
    memcpy(to->floor, from->floor, (size_t)floors * sizeof *to->floor);
    puzzle->work += (int64_t)floors * WORK_COPY_A_FLOOR;
}

static Board *board_for(const Puzzle *puzzle, FloorSurvey *survey, Tile tile) {
    if (tile >= TILE_FIRST_ITEM) {
        return tile_is_item(tile)      ? &survey->items
               : tile_is_monster(tile) ? &survey->monsters
                                       : &survey->people;
    }
    if (tile_is_door(tile) || (tile == TILE_FALSE_WALL && !puzzle->no_secrets)) {
        return &survey->doors;
    }
    if (tile_is_stairs(tile)) {
        return &survey->stairs[tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN];
    }
    return tile == TILE_BODY       ? &survey->monsters
           : tile == TILE_ALTAR    ? &survey->altars
           : tile == TILE_LAVA     ? &survey->lava
           : tile_is_one_way(tile) ? &survey->arrows
                                   : NULL;
}

static void survey_tiles(const Puzzle *puzzle, const TowerState *state, int floor,
                         FloorSurvey *survey) {
    Board casters = 0;
    Board bare = 0;
    Board bit = 1;
    for (int cell = 0; cell < FLOOR_CELLS; cell++, bit <<= 1) {
        Tile tile = state->tile[floor][cell];
        if (tile == TILE_FLOOR) {
            bare |= bit;
        } else if (tile != TILE_WALL) {
            Board *board = board_for(puzzle, survey, tile);
            if (board) {
                *board |= bit;
            }
            casters |=
                tile_is_monster(tile) && tower_monster_has_field(tower_monster(puzzle->pack, tile))
                    ? bit
                    : 0;
        }
    }
    survey->bare = bare;
    for (Board near = board_beside(casters); near; near = board_without_first(near)) {
        MagicField field = magic_at(puzzle->pack, state, floor, board_first(near));
        if (field.spells > 0 || field.pincer_cell != NO_CELL) {
            survey->magic |= board_of(board_first(near));
        }
    }
}

static void survey_scene(const Puzzle *puzzle, const Tile *tiles, int index, FloorSurvey *survey) {
    const TowerScene *scene = &puzzle->pack->scene[index];
    Board cells = board_of_list(&scene->cells);
    bool harmless = puzzle->harmless[index];
    if (scene->trigger == TRIGGER_STEP) {
        survey->step_triggers |= cells;
        survey->risky |= harmless ? 0 : cells;
    } else if (scene->trigger == TRIGGER_BUMP && !(scene->repeats && puzzle->idle[index])) {
        survey->bump_triggers |= cells;
        survey->risky |= harmless ? 0 : cells;
    } else if (scene->trigger == TRIGGER_DEAD) {
        survey->wanted |=
            cells | board_holding(tiles, survey->monsters, scene->actor, scene->actor);
    } else if (scene->trigger == TRIGGER_PATTERN) {
        survey->wanted |= board_of_list(&scene->absent);
        survey->spared |= cells;
    }
    for (int i = 0; i < scene->condition_count; i++) {
        const SceneCondition *condition = &scene->condition[i];
        survey->wanted |= condition->kind == CONDITION_ALIVE ? board_of(condition->subject) : 0;
    }
}

/* Those that lie on the floor, that its merchants sell, or that its scenes would bring. */
static uint32_t tools_on(const TowerPack *pack, const Position *position, int floor) {
    const FloorSurvey *survey = &position->floor[floor];
    const TowerFloor *plan = &pack->floor[floor];
    uint32_t tools = 0;
    for (Board cells = survey->items | survey->people; cells; cells = board_without_first(cells)) {
        Tile tile = position->state.tile[floor][board_first(cells)];
        tools |= position_tool_bit(tile);
        for (int i = 0; tile_is_person(tile) && i < tower_person(pack, tile)->offer_count; i++) {
            tools |= position_tool_bit(tower_person(pack, tile)->offer[i].wares[0].tile);
        }
    }
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        for (int n = 0; n < pack->scene[i].command_count; n++) {
            tools |= position_tool_bit(pack->command[pack->scene[i].first_command + n].tile);
        }
    }
    return tools;
}

static void survey_floor(Puzzle *puzzle, Position *position, int floor) {
    const TowerState *state = &position->state;
    const TowerFloor *plan = &puzzle->pack->floor[floor];
    FloorSurvey *survey = &position->floor[floor];
    bool is_new = !survey->bare;
    *survey = (FloorSurvey){0};
    survey_tiles(puzzle, state, floor, survey);
    position->tools_known |= is_new ? tools_on(puzzle->pack, position, floor) : 0;
    bool greets = false;
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        if (scene_is_ready(puzzle->pack, state, i)) {
            survey_scene(puzzle, state->tile[floor], i, survey);
            greets |= puzzle->pack->scene[i].trigger == TRIGGER_ARRIVE;
        }
    }
    for (TowerWay way = 0; way < WAYS; way++) {
        if ((state->seen[floor] >> way & 1) && !greets) {
            survey->from_landing[way] =
                board_flood(board_of(plan->landing[way]), survey_open(survey));
        }
    }
    position->top = plan->hidden ? position->top : max_int(position->top, floor);
    puzzle->work += WORK_SURVEY + (int64_t)plan->scene_count * WORK_RULE;
}

/* Whether `cells` hold that stairway's known landing, and a way from it to the stairs. */
static bool joins_stairs(const FloorSurvey *survey, TowerWay way, Board cells) {
    return (cells & survey->from_landing[way]) &&
           (board_beside(survey->from_landing[way]) & survey->stairs[way]);
}

static void spread_by_stairs(const TowerPack *pack, Position *position, int floor, TowerWay way) {
    TowerWay back = way == WAY_UP ? WAY_DOWN : WAY_UP;
    for (;;) {
        int other = pack->floor[floor].leads_to[way];
        if (other == NO_FLOOR || pack->floor[other].leads_to[back] != floor ||
            !joins_stairs(&position->floor[floor], way, position->floor[floor].reach) ||
            !joins_stairs(&position->floor[other], back, BOARD_ALL)) {
            return;
        }
        position->floor[other].reach = position->floor[other].from_landing[back];
        floor = other;
    }
}

static void find_reach(Puzzle *puzzle, Position *position) {
    const TowerHero *hero = &position->state.hero;
    const FloorSurvey *here = &position->floor[hero->floor];
    Board room = board_flood(board_of(hero->cell), survey_open(here));
    bool by_stairs = joins_stairs(here, WAY_DOWN, room) || joins_stairs(here, WAY_UP, room);
    bool flies = by_stairs && tower_carried(hero, TILE_STAFF) > 0;
    for (int floor = 0; floor < puzzle->pack->floor_count; floor++) {
        FloorSurvey *survey = &position->floor[floor];
        survey->reach = flies ? survey->from_landing[WAY_DOWN] | survey->from_landing[WAY_UP] : 0;
    }
    position->floor[hero->floor].reach |= room | board_of(hero->cell);
    position->access = by_stairs ? ACCESS_STAIRS : room ? ACCESS_ROOM : ACCESS_PERCHED;
    if (by_stairs && !flies) {
        spread_by_stairs(puzzle->pack, position, hero->floor, WAY_DOWN);
        spread_by_stairs(puzzle->pack, position, hero->floor, WAY_UP);
    }
    puzzle->work += WORK_STEP / 2 + (int64_t)puzzle->pack->floor_count * WORK_SCAN;
}

/* Marks the floors on which one of the first `count` conditional scenes has woken or gone quiet. */
static void check_conditions(Puzzle *puzzle, Position *position, int count) {
    puzzle->work += (int64_t)count * WORK_RULE / 2;
    for (int i = 0; i < count; i++) {
        int scene = puzzle->conditional[i];
        bool ready = scene_is_ready(puzzle->pack, &position->state, scene);
        if (ready != tower_bit(position->ready, scene)) {
            tower_set_bit(position->ready, scene, ready);
            position->stale |= UINT64_C(1) << puzzle->pack->scene[scene].floor;
        }
    }
}

void position_survey(Puzzle *puzzle, Position *position) {
    check_conditions(puzzle, position, puzzle->conditional_count);
    for (uint64_t floors = position->stale; floors; floors &= floors - 1) {
        int floor = __builtin_ctzll(floors);
        if (floor < puzzle->pack->floor_count && tower_visited(&position->state, floor)) {
            survey_floor(puzzle, position, floor);
        }
    }
    position->stale = 0;
    find_reach(puzzle, position);
}

void position_survey_cell(Puzzle *puzzle, Position *position, int cell) {
    int floor = position->state.hero.floor;
    FloorSurvey *survey = &position->floor[floor];
    Board bit = board_of(cell);
    survey->bare |= bit;
    survey->items &= ~bit;
    survey->monsters &= ~bit;
    survey->doors &= ~bit;
    Board joined = board_flood(bit, survey_open(survey) & ~survey->reach);
    Board round = board_beside(joined);
    check_conditions(puzzle, position, puzzle->volatile_count);
    bool down = round & survey->from_landing[WAY_DOWN];
    bool up = round & survey->from_landing[WAY_UP];
    const int *landing = puzzle->pack->floor[floor].landing;
    bool finds_stairs = board_has(joined, landing[WAY_DOWN]) || board_has(joined, landing[WAY_UP]);
    bool joins_both = down && up && survey->from_landing[WAY_DOWN] != survey->from_landing[WAY_UP];
    if (position->stale || position->access == ACCESS_PERCHED || finds_stairs || joins_both) {
        position->stale |= UINT64_C(1) << floor;
        position_survey(puzzle, position);
        return;
    }
    survey->from_landing[WAY_DOWN] |= down ? joined : 0;
    survey->from_landing[WAY_UP] |= up ? joined : 0;
    survey->reach |= joined;
}

Board position_sides(const Position *position, int floor, int cell) {
    Board sides = board_beside(board_of(cell));
    if (position->floor[floor].arrows & (sides | board_of(cell))) {
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            int side = cell_beside(cell, heading);
            if (side != NO_CELL &&
                !tower_can_cross(position->state.tile[floor], side, heading_opposite(heading))) {
                sides &= ~board_of(side);
            }
        }
    }
    return sides;
}

Board position_frontier(const Position *position, int floor) {
    const FloorSurvey *survey = &position->floor[floor];
    Board things = survey->bare | survey->items | survey->monsters | survey->people |
                   survey->altars | survey->arrows | survey->doors | survey->stairs[WAY_DOWN] |
                   survey->stairs[WAY_UP] | survey->bump_triggers;
    return board_beside(survey->reach) & ~survey->reach & things;
}

bool position_stairs_lead_on(const TowerPack *pack, const Position *position, int floor,
                             TowerWay way) {
    int other = pack->floor[floor].leads_to[way];
    return other != NO_FLOOR &&
           !board_has(position->floor[other].reach, pack->floor[other].landing[!way]);
}

/* The length of the shortest walk over `open`; -1 if there is none. */
static int distance(int from, Board goals, Board open, int *end) {
    Board reached = board_of(from);
    for (int length = 0;; length++) {
        if (reached & goals) {
            *end = board_first(reached & goals);
            return length;
        }
        Board further = reached | (board_beside(reached) & open);
        if (further == reached) {
            return -1;
        }
        reached = further;
    }
}

int position_walk_length(const TowerPack *pack, const Position *position, int floor, Board goals,
                         int *end) {
    const TowerHero *hero = &position->state.hero;
    Board reach = position->floor[floor].reach;
    *end = board_first(goals);
    int length = hero->floor == floor ? distance(hero->cell, goals, reach, end) : -1;
    for (TowerWay way = 0; way < WAYS && length < 0 && tower_carried(hero, TILE_STAFF); way++) {
        if (position->floor[floor].from_landing[way]) {
            length = distance(pack->floor[floor].landing[way], goals, reach, end);
        }
    }
    if (length >= 0) {
        return length;
    }
    TowerWay way = floor > hero->floor ? WAY_UP : WAY_DOWN;
    int cell = hero->cell;
    length = 0;
    for (int on = hero->floor; on != floor; cell = pack->floor[on].landing[!way]) {
        const FloorSurvey *survey = &position->floor[on];
        length += distance(cell, board_beside(survey->stairs[way]), survey->reach, &cell);
        on = pack->floor[on].leads_to[way];
    }
    return length + distance(cell, goals, reach, end);
}
