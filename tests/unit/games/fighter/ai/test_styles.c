/* The CPU with and against traps, air specials and long grabs, and what its thinking costs. */
#include "games/fighter/ai/duel.h"
#include "games/fighter/match_fixture.h"
#include "games/fighter/rules/action.h"
#include "games/fighter/rules/training.h"
#include "support/test.h"

enum { TRAPPER = SAMPLER + 1 };

static int add_trapper(void **state) {
    Error error;
    Roster *roster = roster_load(FIXTURE_FIGHTERS, &error);
    *state = roster;
    return roster && roster_add(roster, FIXTURE_FIGHTERS, "trapper", &error) ? 0 : -1;
}

static int free_roster(void **state) {
    roster_free(*state);
    return 0;
}

static void it_sets_traps_shoots_from_the_air_and_grabs_from_afar(void **state) {
    enum { FAR = 200 * SUBPIXELS };
    static const char *const MOVES[] = {"lob", "jet", "storm", "vanish"};
    const Roster *roster = *state;
    for (int level = 2; level <= CPU_LEVELS; level += 3) {
        int uses[MOVES_MOST] = {0};
        for (int i = 0; i < 8; i++) {
            MatchSetup setup = match_setup_single(TRAPPER, PLAIN);
            Duel duel;
            duel_begin(&duel, roster, &setup, (const int[]){level, 2}, (uint64_t)i);
            while (!duel.match.decided) {
                duel_tick(&duel, roster);
                const Fighter *self = &duel.match.side[0].fighter;
                if (self->state == STATE_ATTACK && self->age == 0) {
                    uses[self->action.move] += abs(self->x - duel.match.side[1].fighter.x) > FAR;
                }
            }
        }
        for (int i = 0; i < COUNT_OF(MOVES); i++) {
            if (uses[character_find_move(&roster->character[TRAPPER], MOVES[i])] == 0) {
                fail_msg("level %d never uses %s from afar", level, MOVES[i]);
            }
        }
    }
}

/* In how many of so many tries the CPU is caught by a move that the trapper makes from so far. It
 * stands still until it can have seen that start. */
static int times_caught(const Roster *roster, const char *name, int distance, int level,
                        int ticks) {
    enum { TRIES = 40, WATCHING_TICKS = 2 * SIGHT_TICKS };
    int caught = 0;
    for (int i = 0; i < TRIES; i++) {
        MatchSetup setup = match_setup_single(TRAPPER, PLAIN);
        Match match;
        Cpu cpu;
        match_begin(roster, &match, &setup);
        cpu_begin(&cpu, 1, level, (uint64_t)i);
        cpu_tick(&cpu, roster, &match);
        match_skip_to_fight(roster, &match);
        training_place(&match, -distance / 2, distance / 2);
        for (int tick = 0; tick < WATCHING_TICKS; tick++) {
            sight_watch(&cpu.sight, roster, &match, 1);
        }
        Actor actor = actor_of(roster, &match, 0, &match.side[1].fighter);
        action_start(&actor, character_find_move(actor.character, name));
        for (int tick = 0; tick < cpu_delay(level); tick++) {
            sight_watch(&cpu.sight, roster, &match, 1);
            match_tick(roster, &match, (const Buttons[SEATS]){0});
        }
        for (int tick = 0; tick < ticks && !match.hurt[0]; tick++) {
            match_tick(roster, &match, (const Buttons[SEATS]){0, cpu_tick(&cpu, roster, &match)});
        }
        caught += match.side[1].fighter.combo.hits > 0;
    }
    print_message("%s catches level %d in %d of %d\n", name, level, caught, TRIES);
    return caught * 100 / TRIES;
}

static void the_upper_levels_keep_out_of_a_trap_that_the_first_walks_into(void **state) {
    assert_true(times_caught(*state, "lob", 460, 1, 400) >= 25);
    assert_true(times_caught(*state, "lob", 460, 3, 400) <= 20);
    assert_true(times_caught(*state, "lob", 460, CPU_LEVELS, 400) <= 10);
}

static void the_top_level_gets_clear_of_a_slow_long_grab(void **state) {
    assert_true(times_caught(*state, "storm", 200, 1, 80) >= 60);
    assert_true(times_caught(*state, "storm", 200, CPU_LEVELS, 80) <= 35);
}

static const Move *first_unused(const Character *who, const bool used[MOVES_MOST]) {
    for (int i = 0; i < who->move_count; i++) {
        const Move *move = &who->move[i];
        if (move->kind >= KIND_SPECIAL && move->input.buttons && move->uses && !move->second &&
            !used[i]) {
            return move;
        }
    }
    return NULL;
}

static void it_uses_every_special_and_super_of_the_roster(void **state) {
    (void)state;
    enum { MATCHES_MOST = 60 };
    const Roster *roster = shipped_roster();
    for (int index = 0; index < roster->count; index++) {
        const Character *who = &roster->character[index];
        bool used[MOVES_MOST] = {false};
        const Move *unused = who->move;
        for (int i = 0; unused && i < MATCHES_MOST; i++) {
            MatchSetup setup = match_setup_single(index, i % roster->count);
            Duel duel;
            duel_begin(&duel, roster, &setup, (const int[]){3, 2}, (uint64_t)i);
            while (!duel.match.decided) {
                duel_tick(&duel, roster);
                const Move *move = fighter_move(roster, &duel.match.side[0].fighter);
                used[!move ? 0 : move->second ? move->other_form : move - who->move] = true;
            }
            unused = first_unused(who, used);
        }
        if (unused) {
            fail_msg("%s never uses %s", who->name, unused->name);
        }
    }
}

static void two_cpus_together_imagine_a_bounded_number_of_ticks_in_one(void **state) {
    (void)state;
    enum { OVERRUN = 300 }; /* the try in hand, and a combo on the other side's turn */
    const Roster *roster = shipped_roster();
    int most = 0;
    for (int i = 0; i < test_size(4, 200); i++) {
        MatchSetup setup = match_setup_single(i % roster->count, i * 5 % roster->count);
        Duel duel;
        duel_begin(&duel, roster, &setup, (const int[]){CPU_LEVELS, CPU_LEVELS}, (uint64_t)i);
        while (!duel.match.decided) {
            duel_tick(&duel, roster);
            most = max_int(most, duel.cpu[0].steps + duel.cpu[1].steps);
        }
    }
    assert_in_range(most, CPU_STEPS_A_TICK, CPU_STEPS_A_TICK + OVERRUN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sets_traps_shoots_from_the_air_and_grabs_from_afar),
        cmocka_unit_test(the_upper_levels_keep_out_of_a_trap_that_the_first_walks_into),
        cmocka_unit_test(the_top_level_gets_clear_of_a_slow_long_grab),
        cmocka_unit_test(it_uses_every_special_and_super_of_the_roster),
        cmocka_unit_test(two_cpus_together_imagine_a_bounded_number_of_ticks_in_one),
    };
    return cmocka_run_group_tests(tests, add_trapper, free_roster);
}
