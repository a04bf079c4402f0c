/* Buying at an altar or from a merchant. */
#include "games/tower/rules/formula.h"
#include "games/tower/rules/scenes.h"

enum { ALTAR_HP = 100, ALTAR_ATK = 2, ALTAR_DEF = 4 };

int tower_altar_price(const TowerPack *pack, const TowerState *state) {
    if (pack->altar[STAT_GOLD].count > 0) {
        return at_least_one(tower_formula_value(pack, state, 0, pack->altar[STAT_GOLD]));
    }
    int64_t n = state->tally.purchases;
    return n > STAT_MOST / 1000 ? INT32_MAX : (int)(10 * (n * n + n + 2));
}

int tower_altar_gain(const TowerPack *pack, const TowerState *state, int floor, TowerStat stat) {
    if (stat < STAT_GOLD && pack->altar[stat].count > 0) {
        int zone = pack->floor[floor].zone;
        return stat_bounded(STAT_ATK, tower_formula_value(pack, state, zone, pack->altar[stat]));
    }
    switch (stat) {
    case STAT_HP:
        return stat_bounded(STAT_HP, ALTAR_HP * ((int64_t)state->tally.purchases + 1));
    case STAT_ATK:
        return ALTAR_ATK * pack->floor[floor].zone;
    case STAT_DEF:
        return ALTAR_DEF * pack->floor[floor].zone;
    default:
        return 0;
    }
}

bool tower_can_pay(const TowerHero *hero, TowerGoods price) {
    return hero_holds(hero, price.tile) - (price.tile == TILE_HP) >= price.count;
}

static bool pay(RuleContext *turn, TowerGoods price) {
    if (!tower_can_pay(&turn->state->hero, price)) {
        return turn_refuse(turn, REFUSAL_CANNOT_PAY, price.tile, price.count);
    }
    turn_take(turn, price);
    return true;
}

static bool buy_blessing(RuleContext *turn, TowerStat stat) {
    TowerState *state = turn->state;
    int gain = tower_altar_gain(turn->pack, state, state->hero.floor, stat);
    if (gain == 0) {
        return turn_refuse(turn, REFUSAL_NO_EFFECT, TILE_ALTAR, 0);
    }
    if (!pay(turn, (TowerGoods){TILE_GOLD, tower_altar_price(turn->pack, state)})) {
        return false;
    }
    state->tally.purchases++;
    turn_change_stat(turn, stat, gain);
    return true;
}

static bool buy_wares(RuleContext *turn, int cell, int choice) {
    Tile tile = turn_tiles(turn)[cell];
    const TowerPerson *merchant = tower_person(turn->pack, tile);
    int floor = turn->state->hero.floor;
    choice = merchant->offer_count == 1 ? 0 : choice;
    if (choice < 0 || choice >= merchant->offer_count) {
        return turn_refuse(turn, REFUSAL_NO_EFFECT, tile, 0);
    }
    const TowerOffer *offer = &merchant->offer[choice];
    if (!pay(turn, offer->price)) {
        return false;
    }
    for (int i = 0; i < offer->ware_count; i++) {
        turn_give(turn, offer->wares[i], NO_CELL);
    }
    scenes_meet(turn, TRIGGER_TRADE, cell);
    if (!offer->again && turn->state->tile[floor][cell] == tile) {
        turn_put(turn, floor, cell, TILE_FLOOR);
    }
    return true;
}

bool turn_buy(RuleContext *turn, Heading heading, TowerStat stat, int offer) {
    int cell = cell_beside(turn->state->hero.cell, heading);
    Tile tile = cell == NO_CELL ? TILE_VOID : turn_tiles(turn)[cell];
    if (cell != NO_CELL && !tower_can_cross(turn_tiles(turn), turn->state->hero.cell, heading)) {
        return turn_refuse(turn, REFUSAL_ONE_WAY, TILE_FLOOR, 0);
    }
    if (tile == TILE_ALTAR) {
        return buy_blessing(turn, stat);
    }
    if (tile_is_person(tile)) {
        return buy_wares(turn, cell, offer);
    }
    return turn_refuse(turn, REFUSAL_NO_EFFECT, tile, 0);
}
