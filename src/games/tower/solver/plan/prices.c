#include "games/tower/solver/plan/prices.h"

#include "games/tower/rules/action.h"
#include "games/tower/rules/forecast.h"

enum {
    PERCENT = 100,
    KEY_COLOURS = 3,
    FOUGHT_PERCENT = 70,  /* of the monsters ahead */
    FOUND_PERCENT = 85,   /* of the gems, swords and shields */
    FLOOR_PERCENT = 92,   /* each floor counts for this much of the one below */
    NEAR_FLOORS = 12,     /* whose gold is counted on */
    BEARABLE_POTIONS = 3, /* past this much damage the hero would look for a way round */
    BOSS_TIMES = 15,
    BLESSING_PERCENT = 85, /* one that is put off may never be bought */
    POISON_STEPS = 200,
    DEBT_TIMES = 2, /* the usual worth, at first */
    DEBT_TIMES_MOST = 20000,
    DEARER_LEAST = 130, /* percent, at each tightening */
    DEARER_MOST = 270,
    DEBT_PRICE_MOST = 1 << 30,
};

/* As percentages of a blue potion. */
static const int KEY_PERCENT[KEY_COLOURS] = {30, 90, 180};
enum { TOOL_PERCENT = 200, LASTING_TOOL_PERCENT = 1000, KEEPSAKE_PERCENT = 10 };

/* A rough climb of the floors ahead. */
typedef struct {
    Puzzle *puzzle;
    TowerState state;
    int64_t atk_saves, def_saves; /* the worth of one more */
    int altar_floor, near_purchases;
    /* For each floor: the altar that can be used there, and what had been saved below it. */
    int altar_at[FLOORS_MOST];
    int64_t saved_below[FLOORS_MOST][STAT_GOLD];
    int keys[KEY_COLOURS], doors[KEY_COLOURS];
} ClimbAhead;

static int potion_hp(const TowerPack *pack, int floor) {
    TowerStat stat;
    return tower_item_gain(pack, TILE_POTION_BLUE, pack->floor[floor].zone, &stat);
}

/* Small damage counts in full, and great damage never as more than `bearable`. */
static int64_t felt_damage(TowerDuel duel, int64_t bearable) {
    int64_t damage = min_int64(tower_duel_damage(duel), STAT_MOST);
    return WORTH_OF_HP * damage * bearable / (damage + bearable);
}

/* Damage falls in steps, so the slope is taken over a stretch on both sides. */
static void meet(ClimbAhead *ahead, int floor, Tile monster, int64_t weight) {
    const TowerPack *pack = ahead->puzzle->pack;
    int64_t bearable = (int64_t)potion_hp(pack, floor) * BEARABLE_POTIONS;
    bearable *= tower_monster(pack, monster)->boss ? BOSS_TIMES : 1;
    TowerDuel duel = tower_duel(pack, &ahead->state, floor, monster);
    duel.hp = bearable;
    int64_t stretch = max_int64(duel.atk / 6, 2);
    TowerDuel weak = duel;
    TowerDuel strong = duel;
    weak.atk = max_int64(duel.atk - stretch / 2, 0);
    strong.atk = weak.atk + stretch;
    ahead->atk_saves += (felt_damage(weak, bearable) - felt_damage(strong, bearable)) * weight /
                        (stretch * PERCENT * PERCENT);
    strong = duel;
    strong.def += stretch;
    ahead->def_saves += (felt_damage(duel, bearable) - felt_damage(strong, bearable)) * weight /
                        (stretch * PERCENT * PERCENT);
}

/* The floor as it is, and what its waiting scenes will bring on. */
static TowerCensus census_to_come(const TowerPack *pack, const TowerState *state, int floor) {
    TowerCensus census = tower_census(state, floor);
    const TowerFloor *plan = &pack->floor[floor];
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        for (int n = 0; n < pack->scene[i].command_count && !tower_bit(state->scenes_done, i);
             n++) {
            const SceneCommand *command = &pack->command[pack->scene[i].first_command + n];
            census.of[command->tile] += command->kind == COMMAND_PUT;
        }
    }
    return census;
}

static void grow(int32_t *stat, int64_t gain) {
    *stat = (int32_t)min_int64(*stat + gain, STAT_MOST);
}

static void spend_gold(ClimbAhead *ahead) {
    const TowerPack *pack = ahead->puzzle->pack;
    TowerState *state = &ahead->state;
    for (int i = 0; i < FLOOR_SIDE && state->hero.gold >= tower_altar_price(pack, state); i++) {
        bool atk = state->tally.purchases % 2 == 0;
        state->hero.gold -= tower_altar_price(pack, state);
        grow(atk ? &state->hero.atk : &state->hero.def,
             tower_altar_gain(pack, state, ahead->altar_floor, atk ? STAT_ATK : STAT_DEF));
        state->tally.purchases++;
    }
}

static void climb_floor(ClimbAhead *ahead, int floor, int64_t weight) {
    const TowerPack *pack = ahead->puzzle->pack;
    TowerHero *hero = &ahead->state.hero;
    TowerCensus census = census_to_come(pack, &ahead->state, floor);
    for (int tile = TILE_FIRST_MONSTER; tile < TILE_FIRST_MONSTER + pack->monster_count; tile++) {
        if (census.of[tile] > 0) {
            meet(ahead, floor, (Tile)tile, weight * census.of[tile]);
            grow(&hero->gold, (int64_t)census.of[tile] * FOUGHT_PERCENT *
                                  tower_bounty(&ahead->state, (Tile)tile) / PERCENT);
        }
    }
    int64_t found[STAT_KINDS] = {0};
    for (int item = TILE_FIRST_ITEM; item < TILE_ITEMS_END; item++) {
        TowerStat stat;
        int64_t gain = tower_item_gain(pack, (Tile)item, pack->floor[floor].zone, &stat);
        found[stat] += gain * census.of[item] * FOUND_PERCENT;
    }
    grow(&hero->atk, (found[STAT_ATK] + PERCENT / 2) / PERCENT);
    grow(&hero->def, (found[STAT_DEF] + PERCENT / 2) / PERCENT);
    for (int colour = 0; colour < KEY_COLOURS; colour++) {
        ahead->keys[colour] += census.of[TILE_KEY_YELLOW + colour];
        ahead->doors[colour] += census.of[TILE_DOOR_YELLOW + colour];
    }
    ahead->altar_floor = census.altars > 0 ? floor : ahead->altar_floor;
    if (ahead->altar_floor != NO_FLOOR) {
        spend_gold(ahead);
    }
}

static void climb_ahead(ClimbAhead *ahead, const Position *end) {
    const TowerPack *pack = ahead->puzzle->pack;
    ahead->altar_floor = NO_FLOOR;
    for (int floor = 0; floor < end->top; floor++) {
        ahead->altar_floor = end->floor[floor].altars ? floor : ahead->altar_floor;
    }
    int64_t weight = (int64_t)FOUGHT_PERCENT * PERCENT;
    for (int floor = end->top; floor < pack->floor_count; floor++) {
        ahead->saved_below[floor][STAT_ATK] = ahead->atk_saves;
        ahead->saved_below[floor][STAT_DEF] = ahead->def_saves;
        climb_floor(ahead, floor, pack->floor[floor].hidden ? 0 : weight);
        ahead->altar_at[floor] = ahead->altar_floor;
        if (floor <= end->top + NEAR_FLOORS) {
            ahead->near_purchases = ahead->state.tally.purchases;
        }
        weight = weight * FLOOR_PERCENT / PERCENT;
        ahead->puzzle->work += 4 * (int64_t)WORK_SURVEY;
    }
}

static int64_t best_blessing(const PriceList *prices, const ClimbAhead *ahead, int top,
                             int purchases) {
    int64_t best = 0;
    for (int floor = top; floor < ahead->puzzle->pack->floor_count; floor++) {
        int altar = ahead->altar_at[floor];
        for (TowerStat stat = STAT_HP; stat < STAT_GOLD && altar != NO_FLOOR; stat++) {
            best = max_int64(best, (prices->usual[stat] - ahead->saved_below[floor][stat]) *
                                       puzzle_altar_gain(ahead->puzzle, purchases, altar, stat));
        }
    }
    return best;
}

/* Gold is worth what the last blessing that it will buy is worth. A blessing bought now only takes
 * the place of one at the best altar in sight, so it gains nothing by being cheap. */
static void price_gold(PriceList *prices, const ClimbAhead *ahead, const Position *end) {
    int64_t *usual = prices->usual;
    int64_t last = best_blessing(prices, ahead, end->top, ahead->near_purchases);
    int price = puzzle_altar_price(ahead->puzzle, ahead->near_purchases);
    usual[RESOURCE_GOLD] = last > 0 ? max_int64(last / price, 1) : WORTH_OF_HP / 2;
    usual[RESOURCE_ALTAR_GOLD] = usual[RESOURCE_GOLD];
    usual[RESOURCE_BLESSINGS] =
        -best_blessing(prices, ahead, end->top, end->state.tally.purchases) * BLESSING_PERCENT /
        PERCENT;
}

static void price_items(PriceList *prices, const ClimbAhead *ahead, const TowerHero *hero,
                        int64_t potion) {
    for (int colour = 0; colour < KEY_COLOURS; colour++) {
        int key = resource_of_item((Tile)(TILE_KEY_YELLOW + colour));
        int doors = ahead->doors[colour];
        int scarcity = PERCENT * (doors + 1) / (ahead->keys[colour] + 1);
        prices->usual[key] = potion * KEY_PERCENT[colour] / PERCENT *
                             clamp_int(scarcity, PERCENT / 2, 2 * PERCENT) / PERCENT;
        prices->useful[key] = min_int(doors, max_int(doors - ahead->keys[colour], 0) / 2 + 3);
    }
    for (int tool = TILE_BOOK; tool < TILE_ITEMS_END; tool++) {
        bool lasts = !tower_tool_is_used((Tile)tool) || tool == TILE_SNOW_CRYSTAL;
        prices->usual[resource_of_item((Tile)tool)] =
            potion * (lasts ? LASTING_TOOL_PERCENT : TOOL_PERCENT) / PERCENT;
        prices->useful[resource_of_item((Tile)tool)] = lasts ? 1 : 3;
    }
    prices->usual[resource_of_item(TILE_BOOK)] = potion * KEEPSAKE_PERCENT / PERCENT;
    prices->usual[resource_of_item(TILE_NOTEBOOK)] = potion * KEEPSAKE_PERCENT / PERCENT;
    prices->usual[resource_of_item(TILE_HOLY_WATER)] =
        (int64_t)tower_holy_water_gain(hero) * WORTH_OF_HP * 3 / 2;
}

static int64_t least_debt_price(const PriceList *prices, int resource) {
    return min_int64(DEBT_TIMES * max_int64(prices->usual[resource], WORTH_OF_HP / 2),
                     DEBT_PRICE_MOST);
}

void prices_look_ahead(PriceList *prices, Puzzle *puzzle, const Position *end, int haste) {
    ClimbAhead ahead = {puzzle};
    position_copy_state(puzzle, &ahead.state, &end->state);
    climb_ahead(&ahead, end);
    int64_t potion = (int64_t)potion_hp(puzzle->pack, end->top) * WORTH_OF_HP;
    for (int i = 0; i < RESOURCES; i++) {
        prices->useful[i] = INT32_MAX;
    }
    prices->usual[RESOURCE_HP] = WORTH_OF_HP;
    prices->usual[RESOURCE_ATK] =
        clamp_int((int)min_int64(ahead.atk_saves, DEBT_PRICE_MOST), WORTH_OF_HP, DEBT_PRICE_MOST);
    prices->usual[RESOURCE_DEF] =
        max_int64(min_int64(ahead.def_saves, DEBT_PRICE_MOST), WORTH_OF_HP);
    prices->usual[RESOURCE_POISON] = (int64_t)-POISON_STEPS * WORTH_OF_HP;
    price_gold(prices, &ahead, end);
    price_items(prices, &ahead, &end->state.hero, potion);
    prices->press = potion * haste / PERCENT / PERCENT;
    bool won = end->state.ending != ENDING_NONE;
    for (int i = 0; i < RESOURCES; i++) {
        prices->left_over[i] = won && i != RESOURCE_HP ? 0 : prices->usual[i];
        for (int band = 0; band < BANDS; band++) {
            prices->debt[band][i] = max_int64(prices->debt[band][i], least_debt_price(prices, i));
        }
    }
    /* A route is also shown to people, who would miss the book. */
    for (int tool = TILE_BOOK; tool <= TILE_STAFF && won; tool++) {
        prices->left_over[resource_of_item((Tile)tool)] = potion * KEEPSAKE_PERCENT / PERCENT;
    }
}

/* A debt is never cheaper lower down, or the plan would borrow there to pay higher up. */
bool prices_tighten(PriceList *prices, const uint64_t owing[BANDS], Rng *rng) {
    bool has_room = true;
    for (int resource = 0; resource < RESOURCES; resource++) {
        int64_t most =
            min_int64(least_debt_price(prices, resource) * DEBT_TIMES_MOST, DEBT_PRICE_MOST);
        int64_t above = 0;
        for (int band = BANDS - 1; band >= 0; band--) {
            int64_t *price = &prices->debt[band][resource];
            if (owing[band] >> resource & 1) {
                *price =
                    min_int64(*price * rng_between(rng, DEARER_LEAST, DEARER_MOST) / PERCENT, most);
                has_room &= *price < most;
            }
            *price = above = max_int64(*price, above);
        }
    }
    return has_room;
}

void prices_loosen(PriceList *prices, int percent) {
    for (int resource = 0; resource < RESOURCES; resource++) {
        int64_t least = least_debt_price(prices, resource);
        for (int band = 0; band < BANDS; band++) {
            int64_t *price = &prices->debt[band][resource];
            *price = least + (*price - least) * percent / PERCENT;
        }
    }
}
