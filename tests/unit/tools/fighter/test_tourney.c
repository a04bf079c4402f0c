/* The shipped fighters are evenly matched. */
#include "games/fighter/match_fixture.h"
#include "support/test.h"
#include "tools/fighter/tourney.h"

enum { QUICK_MATCHES = 10, FULL_MATCHES = 200 };

/* The quick tourney is too short to hold wins to 42-58 %. The share of damage is steadier. */
static bool is_roughly_even(const Tourney *tourney, const Roster *roster, int character) {
    double share = tourney_damage_share(tourney, character);
    double wins = tourney_win_rate(tourney, roster, character);
    return share >= 0.475 && share <= 0.525 && wins >= 0.36 && wins <= 0.64;
}

static void assert_even(const Tourney *tourney, const Roster *roster, int character) {
    assert_in_range(1000 * tourney_win_rate(tourney, roster, character), 420, 580);
    for (int other = 0; other < roster->count; other++) {
        if (other != character) {
            assert_true(tourney_pair_rate(tourney, character, other) >= 0.3);
        }
    }
}

static void the_roster_is_balanced(void **state) {
    (void)state;
    const Roster *roster = shipped_roster();
    Tourney tourney = tourney_play(roster, test_size(QUICK_MATCHES, FULL_MATCHES), 0);
    for (int i = 0; i < roster->count; i++) {
        if (!is_roughly_even(&tourney, roster, i)) {
            fail_msg("%s wins %.3f and deals %.3f of the damage", roster->character[i].name,
                     tourney_win_rate(&tourney, roster, i), tourney_damage_share(&tourney, i));
        }
        if (tourney.matches == FULL_MATCHES) {
            assert_even(&tourney, roster, i);
        }
    }
}

static void
the_quick_balance_check_rejects_a_fighter_who_hits_too_hard_or_too_softly(void **state) {
    (void)state;
    static const int PERCENT[] = {125, 80};
    Error error;
    Roster *roster = roster_load("assets/fighters", &error);
    assert_non_null(roster);
    int power = roster->character[0].power;
    for (int i = 0; i < COUNT_OF(PERCENT); i++) {
        roster->character[0].power = power * PERCENT[i] / 100;
        Tourney tourney = tourney_play_one(roster, 0, QUICK_MATCHES, 0);
        assert_false(is_roughly_even(&tourney, roster, 0));
    }
    roster_free(roster);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_roster_is_balanced),
        cmocka_unit_test(the_quick_balance_check_rejects_a_fighter_who_hits_too_hard_or_too_softly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
