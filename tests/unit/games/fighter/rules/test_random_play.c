/* What must hold on every tick of random play, for the shipped roster and the fixtures. */
#include "games/fighter/match_fixture.h"
#include "games/fighter/rules/physics.h"
#include "support/test.h"

enum { STATE_TICKS_MOST = 300, HITSTOP_MOST = 30, INTERVAL_TICKS_MOST = 700 };

static void assert_shots_mirrored(const Side *side, const Side *mirror) {
    for (int i = 0; i < SHOTS_MOST; i++) {
        const Shot *a = &side->shot[i];
        const Shot *b = &mirror->shot[i];
        const int one[] = {a->live, a->move, a->x,         a->y,    a->vx,
                           a->vy,   a->age,  a->hits_left, a->pause};
        const int other[] = {b->live, b->move, -b->x,        b->y,    -b->vx,
                             b->vy,   b->age,  b->hits_left, b->pause};
        assert_memory_equal(one, other, sizeof one);
    }
}

static void assert_mirrored(const Side *side, const Side *mirror) {
    int figures[SEATS][32] = {{0}};
    for (int i = 0; i < SEATS; i++) {
        const Side *of = i ? mirror : side;
        const Fighter *f = &of->fighter;
        int way = i ? -1 : 1;
        const int list[] = {way * f->x,      f->y,
                            way * f->vx,     f->vy,
                            way * f->facing, way * f->slide,
                            f->life,         (int)f->state,
                            f->age,          f->length,
                            (int)f->clip,    f->clip_age,
                            f->hitstop,      f->guard,
                            f->daze,         f->max_ticks,
                            f->unthrowable,  f->action.move,
                            f->action.phase, (int)f->action.contact,
                            f->combo.hits,   f->combo.damage,
                            f->juggled,      of->stocks,
                            of->gauge,       of->wins,
                            of->member};
        for (int k = 0; k < COUNT_OF(list); k++) {
            figures[i][k] = list[k];
        }
    }
    assert_memory_equal(figures[0], figures[1], sizeof figures[0]);
    assert_memory_equal(&side->tally, &mirror->tally, sizeof side->tally);
    assert_shots_mirrored(side, mirror);
}

static void play_mirrored(const Roster *roster, MatchSetup setup, uint64_t seed) {
    Masher masher[SEATS] = {{rng_seeded(2 * seed), .knows_moves = true},
                            {rng_seeded(2 * seed + 1), .knows_moves = true}};
    MatchSetup swapped = setup;
    swapped.team[0] = setup.team[1];
    swapped.team[1] = setup.team[0];
    Match match;
    Match mirror;
    match_begin(roster, &match, &setup);
    match_begin(roster, &mirror, &swapped);
    while (!match.decided) {
        const Buttons held[SEATS] = {masher_tick(&masher[0], roster, &match, 0),
                                     masher_tick(&masher[1], roster, &match, 1)};
        match_tick(roster, &match, held);
        match_tick(roster, &mirror,
                   (const Buttons[SEATS]){buttons_mirrored(held[1]), buttons_mirrored(held[0])});
        assert_mirrored(&match.side[0], &mirror.side[1]);
        assert_mirrored(&match.side[1], &mirror.side[0]);
        assert_int_equal(match.event_count, mirror.event_count);
    }
    assert_int_equal(match.winner, mirror.winner == NO_SIDE ? NO_SIDE : 1 - mirror.winner);
}

static void swapping_the_players_mirrors_every_tick(void **state) {
    (void)state;
    const Roster *rosters[] = {shipped_roster(), fixture_roster()};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < test_size(36, 3000); i++) {
        const Roster *roster = rosters[i % 2];
        MatchSetup setup = random_setup(roster, &rng);
        setup.team[0].character[0] = i / 2 % roster->count;
        play_mirrored(roster, setup, (uint64_t)i);
    }
}

static bool may_last(FighterState state) {
    return state <= STATE_RUN || state >= STATE_WIN;
}

static void assert_fighter_sound(const Roster *roster, const Match *match, int side) {
    const Fighter *fighter = &match->side[side].fighter;
    FighterPose pose = fighter_pose(roster, fighter);
    assert_true(may_last(fighter->state) || fighter->age < STATE_TICKS_MOST);
    assert_true(fighter->hitstop <= HITSTOP_MOST);
    assert_true(abs(fighter->x) <= STAGE_WALL * SUBPIXELS);
    assert_true(fighter->y >= 0 &&
                (fighter->y == 0 || fighter->airborne || fighter->state == STATE_HELD));
    assert_true(fighter->life >= 0 && fighter->life <= LIFE_FULL);
    assert_true(match->side[side].stocks >= 0 &&
                match->side[side].stocks <= match_stock_limit(match, side));
    assert_true(pose.clip < character_clip_count(&roster->character[fighter->character]));
    assert_true(pose.elapsed >= 0 && (pose.length == 0 || pose.elapsed < pose.length));
}

static void assert_stage_sound(const Roster *roster, const Match *match) {
    const Fighter *a = &match->side[0].fighter;
    const Fighter *b = &match->side[1].fighter;
    Rect shared = rect_intersection(fighter_push_box(roster, a), fighter_push_box(roster, b));
    assert_true(rect_is_empty(shared) || physics_passes(roster, a) || physics_passes(roster, b));
    assert_true(abs(a->x - b->x) <= GAP_MOST * SUBPIXELS);
    assert_true(match->event_count < MATCH_EVENTS_MOST);
    assert_true(
        match->phase_age <
        (match->phase == MATCH_FIGHT ? 2 * ROUND_SECONDS * TICKS_PER_SECOND : INTERVAL_TICKS_MOST));
}

static void a_million_random_ticks_never_stick_overlap_or_leave_the_stage(void **state) {
    (void)state;
    const Roster *rosters[] = {shipped_roster(), fixture_roster()};
    Masher masher[SEATS] = {{rng_seeded(5), .knows_moves = true},
                            {rng_seeded(6), .knows_moves = true}};
    bool visited[FIGHTER_STATES] = {false};
    Rng rng = rng_seeded(2);
    for (int ticks = 0, played = 0; ticks < test_size(1000000, 30000000); played++) {
        const Roster *roster = rosters[played % 3 == 2];
        MatchSetup setup = random_setup(roster, &rng);
        Match match;
        match_begin(roster, &match, &setup);
        for (; match.phase != MATCH_OVER; ticks++) {
            const Buttons held[SEATS] = {masher_tick(&masher[0], roster, &match, 0),
                                         masher_tick(&masher[1], roster, &match, 1)};
            /* Mashers seldom guard for long enough to be crushed. */
            match.side[0].fighter.guard =
                min_int(match.side[0].fighter.guard, played % 4 ? GUARD_FULL : 5);
            match_tick(roster, &match, held);
            assert_fighter_sound(roster, &match, 0);
            assert_fighter_sound(roster, &match, 1);
            assert_stage_sound(roster, &match);
            visited[match.side[0].fighter.state] = visited[match.side[1].fighter.state] = true;
        }
    }
    for (int i = 0; i < FIGHTER_STATES; i++) {
        if (!visited[i]) {
            fail_msg("random play never reached the state %s", FIGHTER_STATE_NAMES[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swapping_the_players_mirrors_every_tick),
        cmocka_unit_test(a_million_random_ticks_never_stick_overlap_or_leave_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
