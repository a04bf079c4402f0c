#include "games/tower/solver/appraise.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "games/tower/rules/forecast.h"

enum {
    KEY_COLOURS = 3,
    LATER_FLOORS = 6, /* how much further on the hero is taken to be on coming back for leftovers */
    OUTLOOKS_KEPT = 4096,
    SCENE_WORTH = 30,      /* this and the next two are HP for each zone */
    TOOL_WORTH = 250,      /* for each use */
    BEARABLE_DAMAGE = 250, /* past this the hero would look for a way round */
    BOSS_BEARABLE_TIMES = 20,
    WEAK_BLOW = 20,
};

/* HP for each zone: of a typical key, and as a share of that, of the first in the pocket. Each
 * further one is worth less, or the solver would hoard all that the merchants have. */
static const double KEY_WORTH[KEY_COLOURS] = {55, 170, 300};
static const double FIRST_KEY_SHARE = 2.2;
static const double NEXT_KEY_SHARE[KEY_COLOURS] = {0.86, 0.4, 0.4};
static const double FLOOR_DISCOUNT = 0.92;
static const double SHARE_FOUGHT = 0.7, SHARE_FOUND = 0.85, SHARE_OF_ALTAR = 0.7;
static const double IMPATIENCE_A_ROUND = 0.04;
static const double SHARE_OF_LATE_GEM = 0.7;

static const struct {
    double leftovers; /* the share of their net worth that is counted */
    double top_floor; /* the share of its fights and doors that is written off in advance */
} HEURISTIC[HEURISTICS] = {{0, 0.8}, {0.45, 0.3}, {0.8, 0.1}};

typedef struct {
    int floor, monster, count;
    int extra_atk, extra_def; /* that the hero should have found by then */
    double weight;
} Encounter;

typedef struct {
    uint64_t key;
    double ahead; /* the damage of all the encounters */
} FightForecast;

struct Market {
    const TowerPack *pack;
    int top, zone;
    int later_atk, later_def;
    double impatience;
    double gain_worth[STAT_KINDS];
    Encounter encounter[FLOORS_MOST * MONSTERS_MOST];
    int encounter_count;
    FightForecast outlook[OUTLOOKS_KEPT];
};

/* The real damage goes in steps and is endless at the bottom. This is smooth and always slopes, so
 * that every point of ATK counts towards a monster that is still out of reach. */
static double likely_damage(const Market *market, const TowerState *state, int monster,
                            int extra_atk, int extra_def, int zone) {
    TowerDuel duel =
        tower_duel(market->pack, state, market->top, (Tile)(TILE_FIRST_MONSTER + monster));
    double hp = (double)duel.monster_hp;
    double margin = (double)(duel.atk + extra_atk - duel.monster_def);
    double bonus = (double)((duel.multiplier - 1) * (duel.atk + extra_atk));
    double weak = fmin(WEAK_BLOW, hp / 4);
    double blows = margin >= weak ? hp / (margin + bonus) : hp / weak * (2 - margin / weak);
    double replies = fmax(0, blows - 0.5) + duel.monster_first;
    double damage = replies * fmax(0, (double)(duel.monster_atk - duel.def - extra_def));
    double bearable = BEARABLE_DAMAGE * zone;
    bearable *= market->pack->monster[monster].boss ? BOSS_BEARABLE_TIMES : 1;
    return damage <= bearable ? damage : bearable * (1 + log(damage / bearable));
}

static double damage_ahead(const Market *market, const TowerState *state, int extra_atk,
                           int extra_def) {
    double total = 0;
    for (int i = 0; i < market->encounter_count; i++) {
        const Encounter *next = &market->encounter[i];
        total += next->weight * next->count *
                 likely_damage(market, state, next->monster, next->extra_atk + extra_atk,
                               next->extra_def + extra_def, market->pack->floor[next->floor].zone);
    }
    return total;
}

/* The floor as it is, and what its waiting scenes will bring on. */
static TowerCensus census_to_come(const TowerPack *pack, const TowerState *state, int floor) {
    TowerCensus census = tower_census(state, floor);
    const TowerFloor *plan = &pack->floor[floor];
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        for (int d = 0; d < pack->scene[i].command_count && !tower_bit(state->scenes_done, i);
             d++) {
            const SceneCommand *command = &pack->command[pack->scene[i].first_command + d];
            census.of[command->tile] += command->kind == COMMAND_PUT;
        }
    }
    return census;
}

static void list_encounters(Market *market, const TowerState *state) {
    const TowerPack *pack = market->pack;
    double found[STAT_KINDS] = {0};
    double weight = SHARE_FOUGHT;
    for (int floor = market->top; floor < pack->floor_count; floor++) {
        if (pack->floor[floor].hidden) {
            continue;
        }
        TowerCensus census = census_to_come(pack, state, floor);
        for (int monster = 0; monster < pack->monster_count; monster++) {
            int count = census.of[TILE_FIRST_MONSTER + monster];
            if (count > 0) {
                market->encounter[market->encounter_count++] = (Encounter){
                    floor, monster, count, (int)found[STAT_ATK], (int)found[STAT_DEF], weight};
            }
        }
        for (int item = TILE_FIRST_ITEM; item < TILE_ITEMS_END; item++) {
            TowerStat stat;
            int gain = tower_item_gain(pack, (Tile)item, pack->floor[floor].zone, &stat);
            found[stat] += SHARE_FOUND * gain * census.of[item];
        }
        if (floor <= market->top + LATER_FLOORS) {
            market->later_atk = (int)found[STAT_ATK];
            market->later_def = (int)found[STAT_DEF];
        }
        weight *= FLOOR_DISCOUNT;
    }
}

Market *market_new(const TowerPack *pack, const Position *typical) {
    const TowerState *state = &typical->state;
    Market *market = memory_new(1, sizeof *market);
    market->pack = pack;
    market->top = position_top(pack, typical);
    market->zone = pack->floor[market->top].zone;
    list_encounters(market, state);
    double *worth = market->gain_worth;
    double ahead = damage_ahead(market, state, 0, 0);
    worth[STAT_HP] = 1;
    worth[STAT_ATK] = ahead - damage_ahead(market, state, 1, 0);
    worth[STAT_DEF] = ahead - damage_ahead(market, state, 0, 1);
    for (TowerStat stat = STAT_HP; stat <= STAT_DEF; stat++) {
        double blessing = worth[stat] * tower_altar_gain(pack, state, market->top, stat);
        worth[STAT_GOLD] =
            fmax(worth[STAT_GOLD], SHARE_OF_ALTAR * blessing / tower_altar_price(pack, state));
    }
    return market;
}

void market_grow_impatient(Market *market) {
    market->impatience += IMPATIENCE_A_ROUND;
}

double market_gold_worth(const Market *market) {
    return market->gain_worth[STAT_GOLD];
}

/* `sign` is 1 to enter the tile and -1 to strike it out. */
static void ledger_enter(const Market *market, Appraisal *ledger, int floor, int cell, Tile tile,
                         int sign) {
    if (tile < TILE_FIRST_ITEM && !tile_is_door(tile)) {
        return;
    }
    ledger->hash ^= hash_int(HASH_START, (floor * FLOOR_CELLS + cell) * TILE_KINDS + tile);
    if (floor > market->top || market->pack->floor[floor].hidden) {
        return;
    }
    int on_top = floor == market->top ? sign : 0;
    if (tile_is_monster(tile)) {
        ledger->monsters[tile - TILE_FIRST_MONSTER] += sign;
        ledger->monsters_on_top[tile - TILE_FIRST_MONSTER] += on_top;
    } else if (tile_is_door(tile)) {
        ledger->doors[tile - TILE_DOOR_YELLOW] += sign;
        ledger->doors_on_top[tile - TILE_DOOR_YELLOW] += on_top;
    } else if (tile <= TILE_KEY_RED) {
        ledger->keys[tile - TILE_KEY_YELLOW] += sign;
    } else {
        TowerStat stat;
        int gain = tower_item_gain(market->pack, tile, market->pack->floor[floor].zone, &stat);
        ledger->gains[stat] += sign * gain;
    }
}

Appraisal ledger_of(const Market *market, const TowerState *state) {
    Appraisal ledger = {.hash = 0};
    for (int floor = 0; floor < market->pack->floor_count; floor++) {
        for (int cell = 0; cell < FLOOR_CELLS; cell++) {
            ledger_enter(market, &ledger, floor, cell, state->tile[floor][cell], 1);
        }
    }
    return ledger;
}

Appraisal ledger_after(const Market *market, Appraisal ledger, const TowerState *before,
                       const Position *after) {
    for (int floor = 0; floor < market->pack->floor_count; floor++) {
        for (int cell = 0; (after->touched >> floor & 1) && cell < FLOOR_CELLS; cell++) {
            if (before->tile[floor][cell] != after->state.tile[floor][cell]) {
                ledger_enter(market, &ledger, floor, cell, before->tile[floor][cell], -1);
                ledger_enter(market, &ledger, floor, cell, after->state.tile[floor][cell], 1);
            }
        }
    }
    return ledger;
}

/* damage_ahead is slow, and most moves leave the hero's strength as it was. */
static double outlook(Market *market, const Position *position) {
    const TowerState *state = &position->state;
    uint64_t key = hash_int(hash_int(HASH_START, state->hero.atk), state->hero.def);
    for (int i = 0; i < market->pack->monster_count; i++) {
        TowerDuel duel =
            tower_duel(market->pack, state, market->top, (Tile)(TILE_FIRST_MONSTER + i));
        int64_t strength = duel.monster_hp + 3 * duel.monster_atk + 7 * duel.monster_def;
        key = 31 * key + (uint64_t)(strength * duel.multiplier);
    }
    FightForecast *kept = &market->outlook[key % OUTLOOKS_KEPT];
    if (kept->key != key) {
        *kept = (FightForecast){key, damage_ahead(market, state, 0, 0)};
    }
    return kept->ahead;
}

static double belongings_worth(const Market *market, const TowerHero *hero) {
    double worth = 0;
    for (int colour = 0; colour < KEY_COLOURS; colour++) {
        int keys = tower_carried(hero, (Tile)(TILE_KEY_YELLOW + colour));
        double fade = NEXT_KEY_SHARE[colour];
        worth += KEY_WORTH[colour] * FIRST_KEY_SHARE * (1 - pow(fade, keys)) / (1 - fade);
    }
    for (int tool = TILE_STAFF; tool < TILE_ITEMS_END; tool++) {
        bool lasts = !tower_tool_is_used((Tile)tool) || tool == TILE_SNOW_CRYSTAL;
        worth += TOOL_WORTH * tower_carried(hero, (Tile)tool) * (lasts ? 2 : 1);
    }
    return worth * market->zone + hero->gold * market->gain_worth[STAT_GOLD];
}

typedef struct {
    double leftovers, top_floor;
} Remainder;

static Remainder remainder_worth(const Market *market, const TowerState *state,
                                 const Appraisal *ledger) {
    Remainder left = {0, 0};
    for (TowerStat stat = 0; stat < STAT_KINDS; stat++) {
        double share = stat == STAT_ATK || stat == STAT_DEF ? SHARE_OF_LATE_GEM : 1;
        left.leftovers += share * ledger->gains[stat] * market->gain_worth[stat];
    }
    for (int colour = 0; colour < KEY_COLOURS; colour++) {
        double key = KEY_WORTH[colour] * market->zone;
        left.leftovers += key * (ledger->keys[colour] - ledger->doors[colour]);
        left.top_floor -= key * ledger->doors_on_top[colour];
    }
    for (int i = 0; i < market->pack->monster_count; i++) {
        if (ledger->monsters[i] > 0) {
            double later =
                likely_damage(market, state, i, market->later_atk, market->later_def, market->zone);
            double bounty = tower_bounty(state, (Tile)(TILE_FIRST_MONSTER + i));
            left.leftovers += ledger->monsters[i] * (bounty * market_gold_worth(market) - later);
        }
        if (ledger->monsters_on_top[i] > 0) {
            left.top_floor -=
                ledger->monsters_on_top[i] * likely_damage(market, state, i, 0, 0, market->zone);
        }
    }
    return left;
}

void appraise(Market *market, const Position *position, const Appraisal *ledger, bool climbed,
              double worth[HEURISTICS]) {
    const TowerHero *hero = &position->state.hero;
    double in_hand = hero->hp + belongings_worth(market, hero) - outlook(market, position) +
                     SCENE_WORTH * market->zone * position->scenes;
    /* Undrunk holy water is worth more than it gives now, to all but the hastiest heuristic. */
    double water = tower_carried(hero, TILE_HOLY_WATER) * (double)tower_holy_water_gain(hero);
    Remainder left = remainder_worth(market, &position->state, ledger);
    for (int i = 0; i < HEURISTICS; i++) {
        worth[i] = in_hand + (i > 0 ? water : water / 2) + HEURISTIC[i].leftovers * left.leftovers;
        worth[i] += climbed ? 0 : HEURISTIC[i].top_floor * left.top_floor;
    }
    if (!climbed) {
        double scenes = BEARABLE_DAMAGE * market->zone * position->scenes;
        worth[0] += market->impatience * (left.top_floor + scenes);
    }
}
