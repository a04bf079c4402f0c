/* The CPU: what it may know, how strong each level is, and that it keeps fighting. */
#include <string.h>

#include "games/fighter/ai/duel.h"
#include "games/fighter/match_fixture.h"
#include "games/fighter/rules/actor.h"
#include "support/test.h"

enum { MIDDLE_LEVEL = (CPU_LEVELS + 1) / 2 };

/* The `index`th of all pairings, bosses aside. */
static MatchSetup pairing(int index) {
    const Roster *roster = shipped_roster();
    int player[CHARACTERS_MOST] = {0};
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        player[count] = i;
        count += !roster->character[i].boss;
    }
    count = max_int(count, 1);
    return match_setup_single(player[index % count], player[(index + index / count) % count]);
}

/* Ticks until a CPU that is shown a different opponent first does something different. */
static int ticks_to_notice(Duel duel) {
    const Roster *roster = shipped_roster();
    Cpu deceived = duel.cpu[0];
    for (int tick = 0; tick < 2 * SIGHT_TICKS; tick++) {
        Match other = duel.match;
        Side *foe = &other.side[1];
        *foe = (Side){.fighter = {.character = foe->fighter.character,
                                  .state = STATE_DIZZY,
                                  .length = 180,
                                  .x = other.side[0].fighter.x + other.order * 70 * SUBPIXELS,
                                  .action.move = NO_MOVE}};
        other.event_count = 0;
        Buttons held = cpu_tick(&deceived, roster, &other);
        duel_tick(&duel, roster);
        if (held != duel.held[0]) {
            return tick;
        }
    }
    return 2 * SIGHT_TICKS;
}

static void it_sees_its_opponent_16_to_30_ticks_late(void **state) {
    (void)state;
    for (int level = 1; level <= CPU_LEVELS; level++) {
        MatchSetup setup = pairing(level);
        Duel duel;
        int soonest = 2 * SIGHT_TICKS;
        duel_begin(&duel, shipped_roster(), &setup, (const int[]){level, 1}, 1);
        while (!duel.match.decided) {
            duel_tick(&duel, shipped_roster());
            assert_int_equal(duel.held[0] & ~(BUTTONS_STICK | BUTTONS_ACTION | BUTTON_START), 0);
            soonest = duel.match.tick % 60 ? soonest : min_int(soonest, ticks_to_notice(duel));
        }
        assert_int_equal(soonest, cpu_delay(level));
        assert_in_range(soonest, 16, 30);
    }
}

static void it_never_reads_the_opponents_stick_or_buttons(void **state) {
    (void)state;
    MatchSetup setup = pairing(9);
    Duel duel;
    duel_begin(&duel, shipped_roster(), &setup, (const int[]){CPU_LEVELS, 3}, 1);
    Cpu blinded = duel.cpu[0];
    while (!duel.match.decided) {
        Match other = duel.match;
        other.side[1].input = (Input){0};
        Buttons held = cpu_tick(&blinded, shipped_roster(), &other);
        duel_tick(&duel, shipped_roster());
        assert_int_equal(held, duel.held[0]);
    }
}

static void the_top_level_spends_stocks_in_every_way(void **state) {
    (void)state;
    enum { MATCHES_MOST = 200, ALL_SEEN = 15 };
    int seen = 0;
    for (int i = 0; i < MATCHES_MOST && seen != ALL_SEEN; i++) {
        MatchSetup setup = pairing(i);
        Duel duel;
        setup.team[0].full_gauge = true;
        duel_begin(&duel, shipped_roster(), &setup, (const int[]){CPU_LEVELS, 4}, (uint64_t)i);
        if (i % 2) { /* by itself it seldom has two stocks left at such low life */
            duel.match.side[0].fighter.life = DESPERATE_LIFE;
        }
        while (!duel.match.decided) {
            duel_tick(&duel, shipped_roster());
            for (int k = 0; k < duel.match.event_count; k++) {
                const MatchEvent *event = &duel.match.event[k];
                seen |= (event->kind == FIGHT_MAX && event->amount == 1) |
                        (event->kind == FIGHT_FREE_CANCEL) << 1 |
                        (event->kind == FIGHT_SUPER_CANCEL) << 2 |
                        (event->kind == FIGHT_DESPERATION) << 3;
            }
        }
    }
    assert_int_equal(seen, ALL_SEEN);
}

static void each_level_beats_the_one_below_and_no_fight_goes_quiet(void **state) {
    (void)state;
    const Roster *roster = shipped_roster();
    int matches = test_size(32, 400);
    for (int level = 2; level <= CPU_LEVELS; level++) {
        int wins = 0;
        for (int i = 0; i < matches; i++) {
            MatchSetup setup = pairing(i / 2);
            Duel duel;
            duel_begin(&duel, roster, &setup, (const int[]){level - i % 2, level - 1 + i % 2},
                       (uint64_t)i);
            for (int quiet = 0; !duel.match.decided; quiet++) {
                duel_tick(&duel, roster);
                quiet = duel.match.phase != MATCH_FIGHT || duel.match.side[0].fighter.hitstop ||
                                duel.match.side[1].fighter.hitstop
                            ? 0
                            : quiet;
                assert_true(quiet < 600);
            }
            wins += duel.match.winner == i % 2;
        }
        print_message("level %d beats level %d in %d of %d\n", level, level - 1, wins, matches);
        assert_true(wins * 100 >= 65 * matches);
    }
}

/* The stand-in for a good player has the top level's reflexes and combos, and no foresight. */
static void sound_and_varied_play_can_beat_the_upper_levels(void **state) {
    (void)state;
    int matches = test_size(48, 400);
    for (int level = test_size(CPU_LEVELS - 1, 2); level <= CPU_LEVELS; level++) {
        int wins = 0;
        for (int i = 0; i < matches; i++) {
            MatchSetup setup = pairing(i);
            Duel duel;
            duel_begin(&duel, shipped_roster(), &setup, (const int[]){CPU_LEVELS, level},
                       (uint64_t)i + 5000);
            while (!duel.match.decided) {
                duel.cpu[0].alert = false;
                duel_tick(&duel, shipped_roster());
            }
            wins += duel.match.winner == 0;
        }
        print_message("sound play beats level %d in %d of %d\n", level, wins, matches);
        assert_true(wins * 100 >= (level < CPU_LEVELS ? 30 : 10) * matches);
    }
}

static int masher_wins(int level, int matches, bool simple) {
    const Roster *roster = shipped_roster();
    int wins = 0;
    for (int i = 0; i < matches; i++) {
        MatchSetup setup = pairing(i);
        Masher masher = {rng_seeded((uint64_t)i + 1000)};
        Match match;
        Cpu cpu;
        setup.team[0].simple = simple;
        match_begin(roster, &match, &setup);
        cpu_begin(&cpu, 1, level, (uint64_t)i);
        while (!match.decided) {
            match_tick(roster, &match,
                       (const Buttons[SEATS]){masher_tick(&masher, roster, &match, 0),
                                              cpu_tick(&cpu, roster, &match)});
        }
        wins += match.winner == 0;
    }
    print_message("a masher on %s controls beats level %d in %d of %d\n",
                  simple ? "simple" : "full", level, wins, matches);
    return wins * 100 / matches;
}

static void a_masher_usually_beats_the_first_level_and_hardly_ever_the_last(void **state) {
    (void)state;
    for (int simple = 0; simple < 2; simple++) {
        assert_true(masher_wins(1, test_size(24, 200), simple) >= 70);
        for (int level = 2; level < test_size(0, CPU_LEVELS); level++) {
            assert_true(masher_wins(level, 200, simple) < 100);
        }
        assert_true(masher_wins(CPU_LEVELS, test_size(10, 200), simple) <= 10);
    }
}

static void it_uses_charges_counters_teleports_follow_ups_and_air_specials(void **state) {
    (void)state;
    const Character *sampler = &fixture_roster()->character[SAMPLER];
    int uses[MOVES_MOST] = {0};
    for (int i = 0; i < 20; i++) {
        MatchSetup setup = match_setup_single(SAMPLER, PLAIN);
        Duel duel;
        duel_begin(&duel, fixture_roster(), &setup, (const int[]){4, 4}, (uint64_t)i);
        while (!duel.match.decided) {
            duel_tick(&duel, fixture_roster());
            const Move *move = fighter_move(fixture_roster(), &duel.match.side[0].fighter);
            if (move) {
                uses[move->second ? move->other_form : (int)(move - sampler->move)]++;
            }
        }
    }
    for (int i = 0; i < sampler->move_count; i++) {
        if (sampler->move[i].kind >= KIND_SPECIAL && !sampler->move[i].second && uses[i] == 0) {
            fail_msg("%s is never used", sampler->move[i].name);
        }
    }
}

static void the_middle_level_breaks_a_guard_that_never_moves(void **state) {
    (void)state;
    const Roster *roster = shipped_roster();
    for (int i = 0; i < 2 * roster->count; i++) {
        MatchSetup setup = match_setup_single(0, i / 2);
        Match match;
        Cpu cpu;
        match_begin(roster, &match, &setup);
        cpu_begin(&cpu, 1, MIDDLE_LEVEL, (uint64_t)i);
        while (match.phase < MATCH_KO) {
            Buttons guard = direction_buttons(i % 2 ? 1 : 4, match_towards(&match, 0));
            match_tick(roster, &match,
                       (const Buttons[SEATS]){guard, cpu_tick(&cpu, roster, &match)});
        }
        if (match.side[0].fighter.life >= LIFE_FULL / 2) {
            fail_msg("%s leaves a %s guard %d life", roster->character[i / 2].name,
                     i % 2 ? "low" : "high", match.side[0].fighter.life);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sees_its_opponent_16_to_30_ticks_late),
        cmocka_unit_test(each_level_beats_the_one_below_and_no_fight_goes_quiet),
        cmocka_unit_test(a_masher_usually_beats_the_first_level_and_hardly_ever_the_last),
        cmocka_unit_test(it_never_reads_the_opponents_stick_or_buttons),
        cmocka_unit_test(the_top_level_spends_stocks_in_every_way),
        cmocka_unit_test(it_uses_charges_counters_teleports_follow_ups_and_air_specials),
        cmocka_unit_test(the_middle_level_breaks_a_guard_that_never_moves),
        cmocka_unit_test(sound_and_varied_play_can_beat_the_upper_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
