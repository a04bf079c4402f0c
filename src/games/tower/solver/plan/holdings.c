#include "games/tower/solver/plan/holdings.h"

#include "games/tower/rules/action.h"

enum { DEBT_MOST = 1 << 24 }; /* so that penalties fit in 64 bits */

Holdings holdings_of(const Position *position) {
    const TowerState *state = &position->state;
    const TowerHero *hero = &state->hero;
    Holdings holdings = {
        {hero->hp, hero->atk, hero->def, hero->gold, state->tally.purchases, 0, hero->poison},
        .hp_lost = state->tally.hp_lost - position->toll.hp_lost_before,
        .top = position->top,
        .spot = {hero->floor, hero->cell}};
    for (int i = 0; i < ITEM_KINDS; i++) {
        holdings.held[RESOURCE_FIRST_ITEM + i] = hero->carried[i];
    }
    return holdings;
}

static inline void owe(Holdings *holdings, int resource, int64_t debt) {
    if (debt > holdings->deepest[resource]) {
        holdings->deepest[resource] = debt < DEBT_MOST ? (int32_t)debt : DEBT_MOST;
        holdings->owing |= UINT64_C(1) << resource;
    }
}

/* The hero must keep 1 HP. */
static inline void change(Holdings *holdings, int resource, int64_t amount) {
    holdings->held[resource] += amount;
    owe(holdings, resource, (resource == RESOURCE_HP) - holdings->held[resource]);
}

static inline void hurt(Holdings *holdings, int64_t damage) {
    holdings->hp_lost += damage;
    change(holdings, RESOURCE_HP, -damage);
}

static void charge_for_debts(Holdings *holdings, const PriceList *prices) {
    int band = holdings->top / BAND_FLOORS;
    uint64_t owing = holdings->owing;
    if (holdings->audit) {
        holdings->audit[band] |= owing;
    }
    for (holdings->owing = 0; owing; owing &= owing - 1) {
        int resource = __builtin_ctzll(owing);
        holdings->penalty += holdings->deepest[resource] * prices->debt[band][resource];
        holdings->deepest[resource] = 0;
        change(holdings, resource, 0);
    }
}

static void bless(Holdings *holdings, Puzzle *puzzle, TraceEffect effect) {
    int64_t purchases = holdings->held[RESOURCE_BLESSINGS]++;
    int price = puzzle_altar_price(puzzle, purchases);
    holdings->held[RESOURCE_ALTAR_GOLD] += price;
    change(holdings, RESOURCE_GOLD, -price);
    holdings->held[effect.what] += puzzle_altar_gain(puzzle, purchases, effect.amount, effect.what);
}

static void add_rare_effect(Holdings *holdings, Puzzle *puzzle, const PriceList *prices,
                            TraceEffect effect) {
    int64_t *held = holdings->held;
    switch (effect.kind) {
    case TRACE_HURT:
        hurt(holdings, effect.amount);
        break;
    case TRACE_SET:
        held[effect.what] = effect.amount;
        break;
    case TRACE_HALVE:
        hurt(holdings, held[RESOURCE_HP] > 0 ? held[RESOURCE_HP] / 2 : 0);
        break;
    case TRACE_POISONED:
        hurt(holdings, effect.amount * held[RESOURCE_POISON]);
        break;
    case TRACE_HOLY_WATER:
        held[RESOURCE_HP] += tower_holy_water_gain(
            &(TowerHero){.atk = (int32_t)held[RESOURCE_ATK], .def = (int32_t)held[RESOURCE_DEF]});
        break;
    case TRACE_BLESSING:
        bless(holdings, puzzle, effect);
        break;
    case TRACE_TOLL:
        change(holdings, RESOURCE_HP, -toll_share(held[RESOURCE_HP] + holdings->hp_lost));
        holdings->hp_lost = 0;
        break;
    default:
        charge_for_debts(holdings, prices);
        holdings->top = max_int(holdings->top, effect.amount);
        break;
    }
}

void holdings_add(Holdings *holdings, Puzzle *puzzle, const PriceList *prices,
                  const SolverTrace *trace, int first, int end) {
    if (first == end) {
        return;
    }
    const TraceEvent *event = trace->event;
    holdings->presses += trace_presses(holdings->spot, &event[first].step) +
                         event[end - 1].presses - event[first].presses;
    holdings->spot = event[end - 1].after;
    const TraceEffect *effect = &trace->effect[event[first].first_effect];
    const TraceEffect *last = &trace->effect[event[end].first_effect];
    int64_t *held = holdings->held;
    puzzle->work += (last - effect + 2) * WORK_EFFECT;
    for (; effect < last; effect++) {
        if (effect->kind == TRACE_CHANGE) {
            change(holdings, effect->what, effect->amount);
        } else if (effect->kind == TRACE_FIGHT) {
            FightMemo fight = puzzle_fight(puzzle, effect->what, held[RESOURCE_HP],
                                           held[RESOURCE_ATK], held[RESOURCE_DEF]);
            owe(holdings, RESOURCE_ATK, fight.atk_lacking);
            hurt(holdings, fight.damage);
            held[RESOURCE_GOLD] += effect->amount;
        } else {
            add_rare_effect(holdings, puzzle, prices, *effect);
        }
    }
}

int64_t holdings_close(Holdings *holdings, const PriceList *prices) {
    charge_for_debts(holdings, prices);
    int64_t worth = -holdings->penalty - holdings->presses * prices->press;
    for (int i = 0; i < RESOURCES; i++) {
        int64_t held = holdings->held[i];
        worth += min_int64(held, prices->useful[i]) * prices->left_over[i];
    }
    return worth;
}
