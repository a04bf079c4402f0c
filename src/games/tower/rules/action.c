#include "games/tower/rules/action.h"

#include "games/tower/rules/scenes.h"

RuleContext turn_new(const TowerPack *pack, TowerState *state, TowerReport *report) {
    RuleContext turn = {.pack = pack, .state = state, .report = report};
    turn_refuse(&turn, REFUSAL_NONE, TILE_FLOOR, 0);
    report->endless_scene = NO_SCENE;
    report->changed = false;
    report->count = 0;
    return turn;
}

void tower_begin(const TowerPack *pack, TowerState *state, TowerReport *report) {
    tower_state_fresh(pack, state);
    RuleContext turn = turn_new(pack, state, report);
    state->seen[pack->start_floor] = SEEN_FLOOR;
    turn.arrived = true;
    scenes_start(&turn);
    scenes_settle(&turn);
}

static bool do_verb(RuleContext *turn, TowerAction action) {
    if (action.verb != TOWER_ANSWER && tower_question(turn->state) != NO_QUESTION) {
        return turn_refuse(turn, REFUSAL_ASKED, TILE_FLOOR, 0);
    }
    switch (action.verb) {
    case TOWER_ANSWER:
        return turn_answer(turn, action.choice);
    case TOWER_STEP:
        return turn_step(turn, action.heading);
    case TOWER_BUY:
        return turn_buy(turn, action.heading, action.stat, action.choice);
    case TOWER_USE:
        return turn_use(turn, action.tool);
    default:
        return turn_fly(turn, action.floor, action.way);
    }
}

bool tower_act(const TowerPack *pack, TowerState *state, TowerAction action, TowerReport *report) {
    RuleContext turn = turn_new(pack, state, report);
    if (tower_is_over(state)) {
        return turn_refuse(&turn, REFUSAL_OVER, TILE_FLOOR, 0);
    }
    if (!do_verb(&turn, action)) {
        return false;
    }
    scenes_settle(&turn);
    return true;
}

static int drop_cell(const TowerPack *pack, const TowerState *state, int floor) {
    const TowerFloor *plan = &pack->floor[floor];
    if (floor == pack->start_floor) {
        return pack->start_cell;
    }
    for (TowerWay way = 0; way < WAYS; way++) {
        if (plan->landing[way] != NO_CELL) {
            return plan->landing[way];
        }
    }
    int cell = FLOOR_CELLS - 1;
    while (cell > 0 && state->tile[floor][cell] != TILE_FLOOR) {
        cell--;
    }
    return cell;
}

void tower_drop_in(const TowerPack *pack, TowerState *state, int floor, TowerReport *report) {
    RuleContext turn = turn_new(pack, state, report);
    const TowerPace *pace = &pack->pace[pack->floor[floor].zone];
    if (pace->known && floor != pack->start_floor) {
        state->hero.hp = pace->stats.hp;
        state->hero.atk = pace->stats.atk;
        state->hero.def = pace->stats.def;
        state->hero.gold = pace->stats.gold;
        state->hero.carried[TILE_KEY_YELLOW - TILE_FIRST_ITEM] = (int16_t)pace->yellow_keys;
    }
    turn_arrive(&turn, floor, drop_cell(pack, state, floor), TILE_HERO);
    scenes_settle(&turn);
}
