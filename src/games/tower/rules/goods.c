/* The hero's stats, belongings and ailments: gaining them and losing them. */
#include "games/tower/rules/formula.h"
#include "games/tower/rules/turn.h"

enum {
    RED_POTION_HP = 50, /* these three are for each zone */
    BLUE_POTION_HP = 200,
    GOLD_HEAP = 20,
    MIRROR_WING_USES = 3,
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

static void note_ailment(RuleContext *turn, Tile monster) {
    const TowerHero *hero = &turn->state->hero;
    turn_note(turn, (TowerNote){NOTE_AILMENT, hero->floor, hero->cell, .was = monster});
}

/* Neither ailment adds up: the first dose stands until a cure. */
void turn_afflict(RuleContext *turn, Tile monster) {
    TowerHero *hero = &turn->state->hero;
    const int32_t *ability = tower_monster(turn->pack, monster)->ability;
    bool poisons = ability[ABILITY_POISON] > 0 && hero->poison == 0;
    bool weakens = ability[ABILITY_WEAKENS] > 0 && !hero->weak;
    if (weakens) {
        hero->weak = true;
        hero->atk_lost = min_int(ability[ABILITY_WEAKENS], hero->atk);
        hero->def_lost = min_int(ability[ABILITY_WEAKENS], hero->def);
        turn_change_stat(turn, STAT_ATK, -hero->atk_lost);
        turn_change_stat(turn, STAT_DEF, -hero->def_lost);
        note_ailment(turn, monster);
    }
    if (poisons) {
        hero->poison = ability[ABILITY_POISON];
        note_ailment(turn, monster);
    }
}

void turn_cure(RuleContext *turn) {
    TowerHero *hero = &turn->state->hero;
    if (!tower_is_ailing(hero)) {
        return;
    }
    turn_change_stat(turn, STAT_ATK, hero->atk_lost);
    turn_change_stat(turn, STAT_DEF, hero->def_lost);
    hero->poison = hero->atk_lost = hero->def_lost = 0;
    hero->weak = false;
    note_ailment(turn, TILE_FLOOR);
}
