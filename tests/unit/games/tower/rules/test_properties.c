/* What must hold at every moment, tried by seeded wandering from points along the stored route. */
#include <string.h>

#include "base/rng.h"
#include "games/tower/climb.h"
#include "games/tower/rules/costs.h"
#include "games/tower/rules/save.h"
#include "games/tower/rules/travel.h"

enum { ROUTE_STEPS_BETWEEN_WANDERS = 25 };

/* Carries out the action itself, and returns whether that put the property to the test. */
typedef bool (*Property)(Climb *climb, TowerAction action);

static TowerAction any_action(const Climb *climb, Rng *rng) {
    return (TowerAction){
        .verb =
            rng_percent(rng, 85) ? TOWER_STEP : (TowerVerb)rng_between(rng, TOWER_BUY, TOWER_FLY),
        .heading = (Heading)rng_below(rng, HEADINGS),
        .stat = (TowerStat)rng_below(rng, STAT_KINDS),
        .tool = (Tile)rng_between(rng, TILE_BOOK, TILE_ITEMS_END - 1),
        .floor = climb->state.hero.floor + rng_between(rng, -2, 1),
        .way = (TowerWay)rng_below(rng, WAYS),
    };
}

static int wander(Climb *climb, Rng *rng, Property property) {
    TowerState on_route = climb->state;
    for (int tool = TILE_PICKAXE; tool <= TILE_DOWN_WING; tool++) {
        climb->state.hero.carried[tool - TILE_FIRST_ITEM] = (int16_t)rng_below(rng, 2);
    }
    int tried = 0;
    for (int i = 0; i < test_size(100, 5000); i++) {
        tried += property(climb, any_action(climb, rng));
    }
    climb->state = on_route;
    return tried;
}

static void try_everywhere(Property property) {
    Climb *climb = climb_released();
    const TowerPack *pack = climb->pack;
    Rng rng = rng_seeded(5);
    TowerAction action;
    int tried = 0;
    for (int done = 0, next_wander = 0;
         tower_route_next(pack, &climb->state, pack->route, pack->route_length, &done, &action) ==
         ROUTE_ACTS;) {
        if (done >= next_wander) {
            tried += wander(climb, &rng, property);
            next_wander += ROUTE_STEPS_BETWEEN_WANDERS;
        }
        tried += property(climb, action);
    }
    assert_int_equal(climb->state.ending, ENDING_MAIN);
    assert_true(tried > 250);
}

/* What the step itself cost: the notes after that belong to a pickup or a scene. */
static int64_t hp_paid(const TowerReport *report, int hp_before) {
    int hp = hp_before;
    bool walked = false;
    for (int i = 0; i < report->count; i++) {
        NoteKind kind = report->note[i].kind;
        if (walked && kind != NOTE_MAGIC) {
            break;
        }
        walked |= kind == NOTE_WALK;
        hp = report->note[i].hero.hp;
    }
    return walked ? hp_before - hp : 0;
}

static bool costs_its_forecast(Climb *climb, TowerAction action) {
    TowerHero before = climb->state.hero;
    int cell = cell_beside(before.cell, action.heading);
    if (action.verb != TOWER_STEP || cell == NO_CELL || tower_is_over(&climb->state)) {
        climb_act(climb, action);
        return false;
    }
    TowerForecast forecast = tower_forecast(climb->pack, &climb->state, before.floor, cell);
    bool allowed = climb_act(climb, action);
    if (forecast.refusal != REFUSAL_NONE) {
        assert_refused(climb, allowed, forecast.refusal);
        assert_int_equal(climb->state.hero.hp, before.hp);
    } else {
        assert_int_equal(hp_paid(&climb->report, before.hp), forecast.total);
    }
    return forecast.total > 0;
}

static void the_forecast_is_the_cost_paid(void **unused) {
    (void)unused;
    try_everywhere(costs_its_forecast);
}

/* Counts every fight of the action, and so the ones that its scenes force. */
static bool costs_what_the_map_shows(Climb *climb, TowerAction action) {
    TowerHero before = climb->state.hero;
    int cell = cell_beside(before.cell, action.heading);
    if (action.verb != TOWER_STEP || cell == NO_CELL || tower_is_over(&climb->state)) {
        climb_act(climb, action);
        return false;
    }
    int64_t costs[FLOOR_CELLS];
    tower_floor_costs(climb->pack, &climb->state, before.floor, costs);
    const Tile *tiles = climb->state.tile[before.floor];
    int64_t shown = costs[tower_actor_cell(climb->pack, tiles, cell)];
    bool is_entered = tile_is_entered(tiles[cell]) || tiles[cell] == TILE_BODY;
    int32_t lost_before = climb->state.tally.hp_lost;
    if (climb_act(climb, action) && climb->state.hero.hp > 0) {
        assert_true(!is_entered || climb->state.tally.hp_lost - lost_before == shown);
    } else if (is_entered) {
        assert_true(shown >= before.hp);
    }
    return shown > 0;
}

static void the_number_on_the_map_is_what_the_step_takes(void **unused) {
    (void)unused;
    try_everywhere(costs_what_the_map_shows);
}

static bool is_undone_exactly(Climb *climb, TowerAction action) {
    TowerState before = climb->state;
    climb_act(climb, action);
    TowerState after = climb->state;
    if (climb->report.changed) {
        assert_true(tower_undo(&climb->undo, &climb->state));
    } else {
        /* All that may differ is where the hero is, and which stairs they have used. */
        climb->state.hero.floor = before.hero.floor;
        climb->state.hero.cell = before.hero.cell;
        climb->state.hero.heading = before.hero.heading;
        climb->state.tally.steps = before.tally.steps;
        memcpy(climb->state.seen, before.seen, sizeof before.seen);
    }
    assert_true(memcmp(&climb->state, &before, sizeof before) == 0);
    climb->state = after;
    return climb->report.changed;
}

static void undo_restores_the_state_exactly(void **unused) {
    (void)unused;
    try_everywhere(is_undone_exactly);
}

static bool survives_a_save(Climb *climb, TowerAction action) {
    climb_act(climb, action);
    if (climb->report.changed) {
        TowerState before = climb->state;
        climb_save_and_load(climb);
        assert_true(memcmp(&climb->state, &before, sizeof before) == 0);
    }
    return climb->report.changed;
}

static void save_then_load_changes_nothing(void **unused) {
    (void)unused;
    try_everywhere(survives_a_save);
}

static bool is_told_by_its_notes(Climb *climb, TowerAction action) {
    TowerState shown = climb->state;
    climb_act(climb, action);
    for (int i = 0; i < climb->report.count; i++) {
        tower_note_apply(climb->pack, &shown, &climb->report.note[i]);
    }
    shown.hero.heading = climb->state.hero.heading;
    assert_memory_equal(&shown.hero, &climb->state.hero, sizeof shown.hero);
    assert_true(memcmp(shown.tile, climb->state.tile, sizeof shown.tile) == 0);
    assert_true(memcmp(shown.monster, climb->state.monster, sizeof shown.monster) == 0);
    return climb->report.changed;
}

static void the_notes_add_up_to_the_new_state(void **unused) {
    (void)unused;
    try_everywhere(is_told_by_its_notes);
}

static void the_critical_atk_is_the_first_that_lowers_the_damage(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 0 0 0\n"
                               "floor 1\n"
                               ".. or va am gm kc\n");
    TowerState *state = &climb->state;
    state->hero.carried[TILE_CROSS - TILE_FIRST_ITEM] = 1;
    for (state->hero.atk = 0; state->hero.atk < 600; state->hero.atk++) {
        BookEntry book[MONSTERS_MOST];
        for (int i = tower_book(climb->pack, state, 0, book) - 1; i >= 0; i--) {
            TowerDuel duel = tower_duel(climb->pack, state, 0, book[i].monster);
            int64_t damage = book[i].damage;
            for (int next = 0; next < BREAKPOINTS_MOST; next++) {
                const TowerBreakpoint *point = &book[i].breakpoint[next];
                bool listed = next < book[i].breakpoint_count;
                duel.atk = listed ? point->atk - 1 : STAT_MOST;
                assert_true(tower_duel_damage(duel) == damage);
                assert_true(!listed || point->damage < damage);
                damage = listed ? point->damage : damage;
            }
        }
    }
}

static void undo_goes_two_hundred_deep(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. ..\n"
                               "on step 1,0 again\n"
                               "give 1 gold\n");
    for (int i = 0; i < 250; i++) {
        climb_walk(climb, "rl");
    }
    while (tower_undo(&climb->undo, &climb->state)) {
        assert_hero_at(climb, 0, 0);
    }
    assert_int_equal(climb->state.hero.gold, 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_forecast_is_the_cost_paid),
        cmocka_unit_test(the_number_on_the_map_is_what_the_step_takes),
        cmocka_unit_test(undo_restores_the_state_exactly),
        cmocka_unit_test(save_then_load_changes_nothing),
        cmocka_unit_test(the_notes_add_up_to_the_new_state),
        cmocka_unit_test(the_critical_atk_is_the_first_that_lowers_the_damage),
        cmocka_unit_test(undo_goes_two_hundred_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
