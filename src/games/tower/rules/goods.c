/* The hero's stats and belongings: gaining them, losing them and buying them. */
#include "games/tower/rules/formula.h"
#include "games/tower/rules/scenes.h"

enum {
    RED_POTION_HP = 50, /* these three are for each zone */
    BLUE_POTION_HP = 200,
    GOLD_HEAP = 20,
    MIRROR_WING_USES = 3,
    ALTAR_HP = 100,
    ALTAR_ATK = 2,
    ALTAR_DEF = 4,
};

static const int GEAR_BONUS[] = {10, 20, 40, 50, 100};

int32_t *hero_stat(TowerHero *hero, TowerStat stat) {
    int32_t *const field[STAT_KINDS] = {&hero->hp, &hero->atk, &hero->def, &hero->gold};
    return field[stat];
}

int32_t *stats_field(TowerStats *stats, TowerStat stat) {
    int32_t *const field[STAT_KINDS] = {&stats->hp, &stats->atk, &stats->def, &stats->gold};
    return field[stat];
}

int32_t stat_bounded(TowerStat stat, int64_t value) {
    int32_t lowest = stat == STAT_HP ? 1 : 0;
    if (value < lowest) {
        return lowest;
    }
    return value > STAT_MOST ? STAT_MOST : (int32_t)value;
}

/* Returns the change that there was room for. */
static int add_to_stat(TowerHero *hero, TowerStat stat, int64_t change) {
    int32_t *field = hero_stat(hero, stat);
    int32_t before = *field;
    *field = stat_bounded(stat, before + change);
    return *field - before;
}

void turn_change_stat(RuleContext *turn, TowerStat stat, int64_t change) {
    TowerHero *hero = &turn->state->hero;
    int amount = add_to_stat(hero, stat, change);
    if (amount != 0) {
        turn_note(turn,
                  (TowerNote){NOTE_STAT, hero->floor, hero->cell, .stat = stat, .amount = amount});
    }
}

void turn_hurt(RuleContext *turn, int damage) {
    TowerState *state = turn->state;
    state->hero.hp -= damage;
    state->tally.hp_lost += min_int(damage, INT32_MAX - state->tally.hp_lost);
}

static int usual_gain(Tile item, int zone, TowerStat *stat) {
    if (item >= TILE_SWORD_1 && item <= TILE_SWORD_5) {
        *stat = STAT_ATK;
        return GEAR_BONUS[item - TILE_SWORD_1];
    }
    if (item >= TILE_SHIELD_1 && item <= TILE_SHIELD_5) {
        *stat = STAT_DEF;
        return GEAR_BONUS[item - TILE_SHIELD_1];
    }
    *stat = STAT_HP;
    switch (item) {
    case TILE_GEM_RED:
    case TILE_GEM_BLUE:
        *stat = item == TILE_GEM_RED ? STAT_ATK : STAT_DEF;
        return zone;
    case TILE_POTION_RED:
        return RED_POTION_HP * zone;
    case TILE_POTION_BLUE:
        return BLUE_POTION_HP * zone;
    case TILE_GOLD:
        *stat = STAT_GOLD;
        return GOLD_HEAP * zone;
    default:
        return 0;
    }
}

static int at_least_one(int64_t value) {
    return stat_bounded(STAT_HP, value);
}

int tower_item_gain(const TowerPack *pack, Tile item, int zone, TowerStat *stat) {
    int usual = usual_gain(item, zone, stat);
    if (usual == 0 || pack->gain[item - TILE_FIRST_ITEM].count == 0) {
        return usual;
    }
    return at_least_one(tower_formula_value(pack, NULL, zone, pack->gain[item - TILE_FIRST_ITEM]));
}

TowerStat tower_item_stat(Tile item) {
    TowerStat stat;
    return usual_gain(item, 1, &stat) > 0 ? stat : STAT_KINDS;
}

static bool is_used_up_at_once(Tile item) {
    return item >= TILE_GEM_RED && item <= TILE_GOLD;
}

int hero_holds(const TowerHero *hero, Tile item) {
    if (tile_is_stat(item)) {
        const int32_t stats[] = {hero->hp, hero->atk, hero->def};
        return stats[item - TILE_HP];
    }
    return item == TILE_GOLD ? hero->gold : tower_carried(hero, item);
}

void turn_give(RuleContext *turn, TowerGoods goods, int from_cell) {
    TowerHero *hero = &turn->state->hero;
    if (tile_is_stat(goods.tile)) {
        turn_change_stat(turn, (TowerStat)(goods.tile - TILE_HP), goods.count);
        return;
    }
    TowerStat stat;
    int each = tower_item_gain(turn->pack, goods.tile, turn->pack->floor[hero->floor].zone, &stat);
    int amount = goods.count;
    if (each > 0) {
        amount =
            add_to_stat(hero, stat, (int64_t)goods.count * (goods.tile == TILE_GOLD ? 1 : each));
    }
    if (!is_used_up_at_once(goods.tile)) {
        int16_t *carried = &hero->carried[goods.tile - TILE_FIRST_ITEM];
        int uses = goods.tile == TILE_MIRROR_WING ? MIRROR_WING_USES : 1;
        *carried = (int16_t)min_int(*carried + goods.count * uses, CARRY_MOST);
    }
    turn_note(turn, (TowerNote){NOTE_GAIN, hero->floor, from_cell, .tile = goods.tile, .stat = stat,
                                .amount = amount});
}

void turn_take(RuleContext *turn, TowerGoods goods) {
    TowerHero *hero = &turn->state->hero;
    if (tile_is_stat(goods.tile)) {
        turn_change_stat(turn, (TowerStat)(goods.tile - TILE_HP), -goods.count);
        return;
    }
    int amount = min_int(goods.count, hero_holds(hero, goods.tile));
    if (amount == 0) {
        return;
    }
    if (goods.tile == TILE_GOLD) {
        hero->gold -= amount;
    } else {
        hero->carried[goods.tile - TILE_FIRST_ITEM] -= (int16_t)amount;
    }
    turn_note(turn,
              (TowerNote){NOTE_LOSE, hero->floor, NO_CELL, .tile = goods.tile, .amount = amount});
}

void turn_pick_up(RuleContext *turn, int cell) {
    TowerGoods goods = {turn_tiles(turn)[cell], 1};
    if (goods.tile == TILE_GOLD) {
        TowerStat stat;
        int zone = turn->pack->floor[turn->state->hero.floor].zone;
        goods.count = tower_item_gain(turn->pack, TILE_GOLD, zone, &stat);
    }
    turn_tiles(turn)[cell] = TILE_FLOOR;
    turn_give(turn, goods, cell);
}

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
