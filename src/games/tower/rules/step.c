/* One push of the stick: into a free cell, a monster, a door, a person or a stairway. */
#include <stdlib.h>

#include "games/tower/rules/forecast.h"
#include "games/tower/rules/magic.h"
#include "games/tower/rules/scenes.h"

static void walk_to(RuleContext *turn, int cell) {
    TowerState *state = turn->state;
    int from = state->hero.cell;
    state->hero.cell = (int16_t)cell;
    state->tally.steps += state->tally.steps < INT32_MAX;
    turn_note(turn, (TowerNote){NOTE_WALK, state->hero.floor, from, .to = cell});
}

static void hurt_by_magic(RuleContext *turn, int caster_cell, int damage) {
    if (damage > 0) {
        turn_hurt(turn, damage);
        turn_note(turn, (TowerNote){NOTE_MAGIC, turn->state->hero.floor, caster_cell,
                                    .tile = turn_tiles(turn)[caster_cell], .amount = damage});
    }
}

/* A wizard never backs onto a landing, where it would shut the stairs. */
static void retreat(RuleContext *turn, int wizard_cell, Heading heading) {
    int floor = turn->state->hero.floor;
    const int *landing = turn->pack->floor[floor].landing;
    int behind = cell_beside(wizard_cell, heading);
    const TowerMonster *wizard = tower_monster(turn->pack, turn_tiles(turn)[wizard_cell]);
    if (wizard->ability[ABILITY_RETREATS] && behind != NO_CELL && behind != landing[WAY_DOWN] &&
        behind != landing[WAY_UP]) {
        turn_move_actor(turn, floor, wizard_cell, behind);
    }
}

static void suffer_magic(RuleContext *turn, const MagicField *field, const TowerForecast *cost) {
    int cell = turn->state->hero.cell;
    for (Heading side = 0; side < HEADINGS; side++) {
        hurt_by_magic(turn, cell_beside(cell, side), field->spell[side]);
    }
    hurt_by_magic(turn, field->pincer_cell, (int)cost->pincer);
    for (Heading side = 0; side < HEADINGS; side++) {
        if (field->spell[side] > 0) {
            retreat(turn, cell_beside(cell, side), side);
        }
    }
}

bool turn_enter(RuleContext *turn, int cell) {
    TowerState *state = turn->state;
    int floor = state->hero.floor;
    TowerForecast cost = tower_forecast(turn->pack, state, floor, cell);
    if (cost.refusal == REFUSAL_TOO_HARD) {
        TowerDuel duel = tower_duel(turn->pack, state, floor, cost.monster);
        return turn_refuse(turn, cost.refusal, cost.monster, tower_duel_foe(&duel).def + 1);
    }
    if (cost.refusal != REFUSAL_NONE) {
        return turn_refuse(turn, cost.refusal, cost.monster, cost.total);
    }
    MagicField field = magic_at(turn->pack, state, floor, cell);
    if (cost.monster != TILE_FLOOR) {
        int middle = tower_actor_cell(turn->pack, turn_tiles(turn), cell);
        turn_slay(turn, floor, middle, (int)cost.fight, TILE_FLOOR);
    }
    walk_to(turn, cell);
    /* A step onto an arrow cannot be walked back, so it counts as a change that can be undone. */
    turn->report->changed |= tile_is_one_way(turn_tiles(turn)[cell]);
    if (cost.poison > 0) {
        turn_hurt(turn, (int)cost.poison);
        turn_note(turn, (TowerNote){NOTE_POISON, floor, cell, .amount = (int)cost.poison});
    }
    suffer_magic(turn, &field, &cost);
    if (tile_is_item(turn_tiles(turn)[cell])) {
        turn_pick_up(turn, cell);
    }
    scenes_touch(turn, TRIGGER_STEP, cell);
    return true;
}

static bool unlock(RuleContext *turn, int cell) {
    TowerState *state = turn->state;
    Tile key = door_key(turn_tiles(turn)[cell]);
    if (tower_carried(&state->hero, key) == 0) {
        return turn_refuse(turn, REFUSAL_NO_KEY, key, 1);
    }
    state->hero.carried[key - TILE_FIRST_ITEM]--;
    state->tally.doors += state->tally.doors < INT32_MAX;
    turn_open(turn, state->hero.floor, cell);
    return true;
}

/* As the crow flies; NO_CELL if the floor has none. */
static int nearest_bare_cell(const Tile *tiles, int from) {
    int nearest = NO_CELL;
    int least = INT32_MAX;
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        int distance = abs(cell_point(cell).x - cell_point(from).x) +
                       abs(cell_point(cell).y - cell_point(from).y);
        if (tiles[cell] == TILE_FLOOR && distance < least) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

/* Whatever a scene has put on a landing, the stairs still work. Gives the cell to arrive on. */
static int make_room(RuleContext *turn, int floor, int landing) {
    const Tile *tiles = turn->state->tile[floor];
    if (tiles[landing] == TILE_FLOOR || tile_is_item(tiles[landing])) {
        return landing;
    }
    int bare = nearest_bare_cell(tiles, landing);
    if (tiles[landing] >= TILE_WALL && tiles[landing] <= TILE_GATE) {
        turn_open(turn, floor, landing);
    } else if (bare != NO_CELL) {
        turn_move_actor(turn, floor, landing, bare);
    } else {
        turn_put(turn, floor, landing, TILE_FLOOR);
    }
    return tiles[landing] == TILE_FLOOR ? landing : bare;
}

static bool climb(RuleContext *turn, int cell) {
    TowerState *state = turn->state;
    Tile stairs = turn_tiles(turn)[cell];
    TowerWay way = stairs == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN;
    TowerWay back = way == WAY_UP ? WAY_DOWN : WAY_UP;
    int floor = turn->pack->floor[state->hero.floor].leads_to[way];
    if (floor == NO_FLOOR) {
        return turn_refuse(turn, REFUSAL_BLOCKED, stairs, 0);
    }
    walk_to(turn, cell);
    int landing = make_room(turn, floor, turn->pack->floor[floor].landing[back]);
    state->seen[state->hero.floor] |= (uint8_t)(1 << way);
    if (turn->pack->floor[floor].leads_to[back] != NO_FLOOR) {
        state->seen[floor] |= (uint8_t)(1 << back);
    }
    turn_arrive(turn, floor, landing, stairs);
    if (tile_is_item(turn_tiles(turn)[landing])) {
        turn_pick_up(turn, landing);
    }
    return true;
}

static bool talk(RuleContext *turn, int cell) {
    const TowerHero *hero = &turn->state->hero;
    int floor = hero->floor;
    int standing = hero->cell;
    Tile person = turn_tiles(turn)[cell];
    bool spoke = scenes_meet(turn, TRIGGER_TALK, cell);
    bool face_to_face =
        hero->floor == floor && hero->cell == standing && turn_tiles(turn)[cell] == person;
    bool is_free = !tower_is_over(turn->state) && tower_question(turn->state) == NO_QUESTION;
    if (tower_person(turn->pack, person)->offer_count > 0 && face_to_face && is_free) {
        turn_note(turn, (TowerNote){NOTE_OFFER, floor, cell, .tile = person});
        return true;
    }
    return spoke || turn_refuse(turn, REFUSAL_BLOCKED, person, 0);
}

static bool push(RuleContext *turn, int cell) {
    int floor = turn->state->hero.floor;
    Tile tile = turn_tiles(turn)[cell];
    switch (tile) {
    case TILE_FALSE_WALL:
        turn_open(turn, floor, cell);
        return true;
    case TILE_ALTAR:
        turn_note(turn, (TowerNote){NOTE_ALTAR, floor, cell, .tile = tile});
        return true;
    case TILE_LAVA:
        return turn_refuse(turn, REFUSAL_LAVA, tile, 0);
    case TILE_GATE:
        return turn_refuse(turn, REFUSAL_GATE, tile, 0);
    default:
        if (tile_is_door(tile)) {
            return unlock(turn, cell);
        }
        return tile_is_person(tile) ? talk(turn, cell)
                                    : turn_refuse(turn, REFUSAL_BLOCKED, tile, 0);
    }
}

bool turn_step(RuleContext *turn, Heading heading) {
    TowerState *state = turn->state;
    int floor = state->hero.floor;
    int cell = cell_beside(state->hero.cell, heading);
    state->hero.heading = (int16_t)heading;
    if (cell == NO_CELL) {
        return turn_refuse(turn, REFUSAL_BLOCKED, TILE_VOID, 0);
    }
    if (!tower_can_cross(turn_tiles(turn), state->hero.cell, heading)) {
        return turn_refuse(turn, REFUSAL_ONE_WAY, TILE_FLOOR, 0);
    }
    Tile tile = turn_tiles(turn)[tower_actor_cell(turn->pack, turn_tiles(turn), cell)];
    if (tile_is_stairs(tile)) {
        return climb(turn, cell);
    }
    if (tile_is_entered(tile)) {
        return turn_enter(turn, cell);
    }
    bool done = push(turn, cell);
    if (state->hero.floor == floor && scenes_touch(turn, TRIGGER_BUMP, cell)) {
        turn_refuse(turn, REFUSAL_NONE, TILE_FLOOR, 0);
        return true;
    }
    return done;
}
