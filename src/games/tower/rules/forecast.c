#include "games/tower/rules/forecast.h"

#include "games/tower/rules/magic.h"

/* Fewer blows need not cost less against a mimic or a counter, so the search for them must end. */
enum { BREAKPOINT_TRIES = 64 };

bool tower_fight_is_harmless(const TowerPack *pack, const TowerState *state, int floor,
                             Tile monster) {
    TowerDuel duel = tower_duel(pack, state, floor, monster);
    bool harmless = tower_duel_damage(duel) == 0;
    for (int i = 0; i < ABILITY_KINDS && harmless; i++) {
        harmless = !(duel.ability[i] && ABILITIES[i].lingers);
    }
    return harmless;
}

int tower_bounty(const TowerState *state, Tile monster) {
    int gold = state->monster[monster - TILE_FIRST_MONSTER].gold;
    return tower_carried(&state->hero, TILE_LUCKY_COIN) > 0 ? 2 * gold : gold;
}

TowerForecast tower_forecast(const TowerPack *pack, const TowerState *state, int floor, int cell) {
    TowerForecast cost = {REFUSAL_NONE};
    int64_t hp = state->hero.hp;
    Tile tile = state->tile[floor][tower_actor_cell(pack, state->tile[floor], cell)];
    if (tile_is_monster(tile)) {
        cost.monster = tile;
        cost.fight = cost.total = tower_duel_damage(tower_duel(pack, state, floor, tile));
        if (cost.fight >= hp) {
            cost.refusal = cost.fight == DAMAGE_ENDLESS ? REFUSAL_TOO_HARD : REFUSAL_TOO_STRONG;
            return cost;
        }
    } else if (!tile_is_entered(tile)) {
        return cost;
    }
    MagicField field = magic_at(pack, state, floor, cell);
    cost.spells = field.spells;
    cost.poison = state->hero.poison;
    cost.total += cost.poison + cost.spells;
    if (cost.total > 0 && cost.total >= hp) {
        cost.refusal = cost.spells > 0 ? REFUSAL_DEADLY_MAGIC : REFUSAL_DEADLY_POISON;
    } else if (field.pincer_cell != NO_CELL) {
        cost.pincer = (hp - cost.total) / 2;
        cost.total += cost.pincer;
    }
    return cost;
}

static void find_breakpoints(TowerDuel duel, BookEntry *entry) {
    int64_t cheapest = entry->damage;
    for (int i = 0; i < BREAKPOINT_TRIES && entry->breakpoint_count < BREAKPOINTS_MOST; i++) {
        duel.atk = cheapest > 0 ? tower_duel_next_atk(duel) : 0;
        if (duel.atk == 0) {
            return;
        }
        int64_t damage = tower_duel_damage(duel);
        if (damage < cheapest) {
            cheapest = damage;
            entry->breakpoint[entry->breakpoint_count++] = (TowerBreakpoint){(int)duel.atk, damage};
        }
    }
}

static BookEntry book_entry(const TowerPack *pack, const TowerState *state, int floor,
                            Tile monster) {
    TowerDuel duel = tower_duel(pack, state, floor, monster);
    TowerFoe foe = tower_duel_foe(&duel);
    BookEntry entry = {.monster = monster,
                       .stats = {(int32_t)foe.hp, (int32_t)foe.atk, (int32_t)foe.def,
                                 tower_bounty(state, monster)},
                       .damage = tower_duel_damage(duel),
                       .in_aura = duel.aura > 0};
    find_breakpoints(duel, &entry);
    duel.def++;
    entry.saved_by_def = entry.damage - tower_duel_damage(duel);
    return entry;
}

int tower_book(const TowerPack *pack, const TowerState *state, int floor,
               BookEntry entries[MONSTERS_MOST]) {
    TowerCensus census = tower_census(state, floor);
    int count = 0;
    for (int tile = TILE_FIRST_MONSTER; tile < TILE_FIRST_MONSTER + pack->monster_count; tile++) {
        if (census.of[tile] == 0) {
            continue;
        }
        BookEntry entry = book_entry(pack, state, floor, (Tile)tile);
        entry.count = census.of[tile];
        int place = count++;
        for (; place > 0 && entries[place - 1].damage > entry.damage; place--) {
            entries[place] = entries[place - 1];
        }
        entries[place] = entry;
    }
    return count;
}

TowerCensus tower_census(const TowerState *state, int floor) {
    TowerCensus census = {0};
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Tile tile = state->tile[floor][cell];
        census.of[tile]++;
        census.monsters += tile_is_monster(tile);
        census.items += tile_is_item(tile);
        census.doors += tile_is_door(tile);
        census.people += tile_is_person(tile);
        census.altars += tile == TILE_ALTAR;
    }
    return census;
}
