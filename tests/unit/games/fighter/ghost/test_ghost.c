/* Ghosts take on their teachers' habits, and play by the same rules as the CPU. */
#include <string.h>

#include "games/fighter/ghost/ghost.h"
#include "games/fighter/ghost/learner.h"
#include "support/test.h"
#include "tools/fighter/ghosts/study.h"

static Roster *roster;
static GhostMemory memory;

/* Side 0 is the teacher or the ghost, and side 1 the CPU. */
static struct {
    Match match;
    Cpu cpu[SEATS];
    Teacher teacher;
    Learner learner;
    Ghost ghost;
} bout;

static int load_roster(void **state) {
    (void)state;
    Error error;
    roster = roster_load(path_asset("fighters").text, &error);
    return roster == NULL;
}

static int free_roster(void **state) {
    (void)state;
    roster_free(roster);
    return 0;
}

static void begin(int opponent, int seed) {
    memset(&bout, 0, sizeof bout);
    MatchSetup setup = match_setup_single(0, opponent);
    match_begin(roster, &bout.match, &setup);
    cpu_begin(&bout.cpu[0], 0, GHOST_CPU_LEVEL, (uint64_t)seed);
    cpu_begin(&bout.cpu[1], 1, 2, (uint64_t)seed + 1);
    bout.teacher.rng = bout.ghost.rng = rng_seeded((uint64_t)seed);
}

static void teach(const TeacherStyle *style) {
    memory = (GhostMemory){0};
    for (int lesson = 0; lesson < 3; lesson++) {
        begin(lesson, lesson);
        bout.teacher.style = style;
        while (!bout.match.decided) {
            learner_watch(&bout.learner, &memory, roster, &bout.match, 0);
            Buttons held[SEATS] = {teacher_tick(&bout.teacher, roster, &bout.match, 0),
                                   cpu_tick(&bout.cpu[1], roster, &bout.match)};
            match_tick(roster, &bout.match, held);
        }
    }
}

static Buttons ghost_moves(void) {
    return ghost_tick(&bout.ghost, &memory, &bout.cpu[0], roster, &bout.match);
}

/* What the ghost did against two strangers. */
typedef struct {
    int wakings, waking_backdashes, other_backdashes;
    int taunts, taunts_over_fallen;
    int recovery_rolls;
} Sightings;

static Sightings watch_ghost(void) {
    Sightings seen = {0};
    for (int stranger = 3; stranger < 5; stranger++) {
        begin(stranger, 100 + stranger);
        int since_waking = INT16_MAX;
        int since_they_lay = INT16_MAX;
        while (!bout.match.decided) {
            const Fighter *self = &bout.match.side[0].fighter;
            FighterState was = self->state;
            Buttons held[SEATS] = {ghost_moves(), cpu_tick(&bout.cpu[1], roster, &bout.match)};
            match_tick(roster, &bout.match, held);
            FighterState theirs = bout.match.side[1].fighter.state;
            FighterState begun = self->state != was ? self->state : FIGHTER_STATES;
            since_waking = was == STATE_GETUP ? 0 : since_waking + 1;
            since_they_lay =
                theirs >= STATE_HIT_AIR && theirs <= STATE_GETUP ? 0 : since_they_lay + 1;
            seen.wakings += was == STATE_GETUP && fighter_is_free(self);
            seen.waking_backdashes += begun == STATE_BACKDASH && since_waking < 15;
            seen.other_backdashes += begun == STATE_BACKDASH && since_waking >= 15;
            seen.taunts += begun == STATE_TAUNT;
            seen.taunts_over_fallen += begun == STATE_TAUNT && since_they_lay < 30;
            seen.recovery_rolls += begun == STATE_ROLL && was == STATE_FALL;
        }
    }
    return seen;
}

static TeacherStyle plain_style(void) {
    return (TeacherStyle){"plain",
                          20,
                          .combo = 100,
                          .waking = TACTIC_STAND,
                          .over_fallen = TACTIC_STAND,
                          .tactic = {{[TACTIC_OPEN] = 1, [TACTIC_THROW] = 1, [TACTIC_STAND] = 4},
                                     {[TACTIC_ADVANCE] = 1},
                                     {[TACTIC_ADVANCE] = 1}}};
}

static void a_habit_shows_in_the_situation_in_which_its_owner_had_it(void **state) {
    (void)state;
    TeacherStyle style = plain_style();
    style.waking = TACTIC_BACKDASH;
    style.over_fallen = TACTIC_TAUNT;
    teach(&style);
    Sightings seen = watch_ghost();
    assert_true(seen.waking_backdashes * 2 > seen.wakings);
    assert_true(seen.other_backdashes * 2 < seen.waking_backdashes);
    assert_true(seen.taunts > 0 && seen.taunts_over_fallen * 4 >= seen.taunts * 3);
    assert_int_equal(seen.recovery_rolls, 0);
}

static void a_habit_that_its_owner_lacks_does_not_show(void **state) {
    (void)state;
    TeacherStyle style = plain_style();
    teach(&style);
    Sightings seen = watch_ghost();
    assert_true(seen.wakings > 0);
    assert_int_equal(seen.waking_backdashes + seen.taunts, 0);
}

static void with_nothing_learned_the_cpu_plays(void **state) {
    (void)state;
    memory = (GhostMemory){0};
    begin(1, 1);
    while (!bout.match.decided) {
        match_tick(roster, &bout.match, (Buttons[SEATS]){ghost_moves()});
    }
    assert_int_equal(bout.ghost.cpu_ticks, bout.ghost.ticks);
    assert_int_equal(bout.match.winner, 0);
}

/* Ticks from the opponent's jump to the first press that it changes; `most` if there is none. */
static int ticks_to_notice_a_jump(int seed, int most) {
    enum { WARM_UP = 40, MOST = 64 };
    Buttons pressed[2][MOST];
    for (int jumps = 0; jumps < 2; jumps++) {
        begin(1, seed);
        match_skip_to_fight(roster, &bout.match);
        for (int tick = -WARM_UP; tick < most; tick++) {
            Buttons held[SEATS] = {ghost_moves(), jumps && tick >= 0 ? BUTTON_UP : 0};
            pressed[jumps][max_int(tick, 0)] = held[0];
            match_tick(roster, &bout.match, held);
        }
    }
    int tick = 0;
    while (tick < most && pressed[0][tick] == pressed[1][tick]) {
        tick++;
    }
    return tick;
}

static void it_sees_no_sooner_than_the_best_cpu(void **state) {
    (void)state;
    enum { WATCHED = 40 };
    TeacherStyle style = plain_style();
    memset(style.tactic, 0, sizeof style.tactic);
    for (Spacing spacing = 0; spacing < SPACINGS; spacing++) {
        style.tactic[spacing][TACTIC_GUARD] = style.tactic[spacing][TACTIC_RETREAT] = 1;
    }
    style.guard = style.anti_air = 100;
    teach(&style);
    int soonest = WATCHED;
    for (int seed = 0; seed < 10; seed++) {
        soonest = min_int(soonest, ticks_to_notice_a_jump(seed, WATCHED));
    }
    assert_in_range(soonest, cpu_delay(CPU_LEVELS), WATCHED - 1);
}

/* Teachers who are nearer in strength than the matches can tell have no order to keep. */
static void assert_in_teachers_order(const Study *study) {
    double margin = test_size(27, 3) / 100.0;
    int pairs = 0;
    for (int a = 0; a < TEACHERS; a++) {
        for (int b = 0; b < TEACHERS; b++) {
            if (study_strength(&study->teacher[a]) > study_strength(&study->teacher[b]) + margin) {
                assert_true(study_strength(&study->ghost[a]) > study_strength(&study->ghost[b]));
                pairs++;
            }
        }
    }
    assert_true(pairs > 0);
}

static void against_strangers_ghosts_are_known_by_style_and_keep_their_order(void **state) {
    (void)state;
    Study study = {0};
    for (int character = 0; character < test_size(1, roster->count); character++) {
        if (!roster->character[character].boss) {
            study_run(&study, roster, character, (StudyPlan){test_size(6, 20), .seed = 1});
        }
    }
    assert_true(study_share_named(&study) >= 0.9);
    assert_in_teachers_order(&study);
    for (int i = 0; i < TEACHERS; i++) {
        assert_true(study.ghost[i].cpu_ticks * 10 < study.ghost[i].ticks);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_habit_shows_in_the_situation_in_which_its_owner_had_it),
        cmocka_unit_test(a_habit_that_its_owner_lacks_does_not_show),
        cmocka_unit_test(with_nothing_learned_the_cpu_plays),
        cmocka_unit_test(it_sees_no_sooner_than_the_best_cpu),
        cmocka_unit_test(against_strangers_ghosts_are_known_by_style_and_keep_their_order),
    };
    return cmocka_run_group_tests(tests, load_roster, free_roster);
}
