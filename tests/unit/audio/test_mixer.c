#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "audio/bank.h"
#include "audio/mixer.h"
#include "base/mapping.h"

enum { TENTH = AUDIO_RATE / 10, LEFT = 0, RIGHT = 1 };

typedef struct {
    Mixer *mixer;
    Events events;
    int volume;
    int peak[AUDIO_CHANNELS];
} Desk;

static Desk desk;

static void open_desk(void) {
    Error error;
    mixer_close(desk.mixer);
    desk.mixer = mixer_open(&error);
    desk.volume = 100;
    assert_non_null(desk.mixer);
}

static int close_desk(void **state) {
    (void)state;
    mixer_close(desk.mixer);
    return 0;
}

/* Posts the pending events, plays that long, and notes each speaker's peak. */
static void play(int tenths) {
    static int16_t out[TENTH * AUDIO_CHANNELS];
    assert_null(mixer_post(desk.mixer, &desk.events, desk.volume));
    events_clear(&desk.events);
    desk.peak[LEFT] = desk.peak[RIGHT] = 0;
    for (; tenths > 0; tenths--) {
        mixer_render(desk.mixer, out, TENTH);
        for (int i = 0; i < COUNT_OF(out); i++) {
            desk.peak[i % 2] = max_int(desk.peak[i % 2], abs(out[i]));
        }
    }
}

static void an_effect_comes_from_its_side_and_ends(void **state) {
    (void)state;
    open_desk();
    events_sound(&desk.events, "cabinet.credit", -PAN_RIGHT);
    play(10);
    assert_true(desk.peak[LEFT] > 10000);
    assert_int_equal(desk.peak[RIGHT], 0);
    play(1);
    assert_int_equal(desk.peak[LEFT], 0);
}

static void half_volume_is_a_quarter_of_the_swing(void **state) {
    (void)state;
    open_desk();
    events_sound(&desk.events, "menu.ok", 0);
    play(10);
    int full = desk.peak[LEFT];
    desk.volume = 50;
    events_sound(&desk.events, "menu.ok", 0);
    play(10);
    assert_in_range(desk.peak[LEFT], full / 4 - 1, full / 4 + 1);
}

/* Fills every voice with loud effects of at least that priority, all on the left. */
static void crowd_the_left(int least_priority) {
    Bank bank;
    Error error;
    assert_true(bank_open(&bank, &error));
    for (int i = 0; i < bank.count && desk.events.count < MIXER_VOICES; i++) {
        if (bank.effect[i].priority >= least_priority && bank.effect[i].priority < PRIORITY_MOST &&
            bank.effect[i].length > BANK_RATE / 2) {
            events_sound(&desk.events, bank.effect[i].name, -PAN_RIGHT);
        }
    }
    bank_close(&bank);
    assert_int_equal(desk.events.count, MIXER_VOICES);
}

static void a_full_mixer_never_clips(void **state) {
    (void)state;
    open_desk();
    crowd_the_left(6);
    events_music(&desk.events, "lair");
    play(10);
    assert_in_range(desk.peak[LEFT], 30000, INT16_MAX * 98 / 100);
}

static void a_full_mixer_drops_a_footstep_but_never_a_coin(void **state) {
    (void)state;
    open_desk();
    crowd_the_left(5);
    play(1);
    events_sound(&desk.events, "tower.step", PAN_RIGHT);
    play(1);
    assert_int_equal(desk.peak[RIGHT], 0);
    events_sound(&desk.events, "cabinet.coin", PAN_RIGHT);
    play(1);
    assert_true(desk.peak[RIGHT] > 1000);
}

static void music_fades_out_rather_than_stopping(void **state) {
    (void)state;
    open_desk();
    events_music(&desk.events, "title");
    play(5);
    events_music(&desk.events, "");
    play(1);
    int start = desk.peak[LEFT];
    play(2);
    play(1);
    assert_in_range(desk.peak[LEFT], 1, start / 2);
    play(1);
    assert_int_equal(desk.peak[LEFT], 0);
}

static void asking_for_the_piece_that_is_playing_does_not_restart_it(void **state) {
    (void)state;
    int peaks[2];
    for (int again = 0; again < 2; again++) {
        open_desk();
        events_music(&desk.events, "zone1");
        play(7);
        if (again) {
            events_music(&desk.events, "zone1");
        }
        play(1);
        peaks[again] = desk.peak[LEFT];
    }
    assert_true(peaks[0] > 0);
    assert_int_equal(peaks[0], peaks[1]);
}

/* A pipe stands for the stalled card. What comes through it in the end is a jingle. The opening
 * would loop for ever, so silence shows that the jingle has taken over. */
static void a_tune_that_cannot_be_read_plays_its_opening_until_it_can(void **state) {
    (void)state;
    Error error;
    FileData jingle;
    Path assets = path_asset("");
    assert_true(file_read(tune_path("versus").text, 1 << 20, &jingle, &error));
    open_desk();
    mixer_never_wait(desk.mixer);
    assert_true(file_make_folders(test_path("baked/music").text, &error));
    setenv("COINOP_ASSETS", test_path("").text, 1);
    Path stalled = tune_path("select");
    assert_int_equal(mkfifo(stalled.text, 0600), 0);
    events_music(&desk.events, "select");
    play(1);
    for (int second = 0; second < 10; second++) {
        play(10);
        assert_true(desk.peak[LEFT] > 1000);
    }

    FILE *card = fopen(stalled.text, "wbe");
    assert_non_null(card);
    assert_int_equal(fwrite(jingle.data, 1, jingle.size, card), jingle.size);
    fclose(card);
    while (desk.peak[LEFT] > 0) {
        play(1);
    }
    setenv("COINOP_ASSETS", assets.text, 1);
    free(jingle.data);
}

static void every_opening_outlasts_a_stall_and_hands_over_without_a_seam(void **state) {
    (void)state;
    static float expected[TENTH * AUDIO_CHANNELS];
    static float heard[TENTH * AUDIO_CHANNELS];
    TuneNames tunes = tune_names();
    assert_true(tunes.count > 0);
    for (int i = 0; i < tunes.count; i++) {
        Error error;
        Bytes mapped = tune_map_opening(tunes.name[i]);
        Tune *opening = tune_from_opening(mapped);
        Tune *whole = tune_open(tunes.name[i], &error);
        assert_true(tune_length(opening) >= min_int(5 * AUDIO_RATE, (int)tune_length(whole)));
        tune_read(opening, expected, TENTH);
        tune_take_over(whole, opening);
        assert_int_equal(tune_read(opening, expected, TENTH), tune_read(whole, heard, TENTH));
        assert_memory_equal(heard, expected, sizeof heard);
        tune_close(whole);
        tune_close(opening);
        mapping_close(mapped);
    }
}

static void a_jingle_plays_once(void **state) {
    (void)state;
    open_desk();
    events_music(&desk.events, "challenger");
    play(80);
    assert_true(desk.peak[LEFT] > 0);
    play(10);
    assert_int_equal(desk.peak[LEFT], 0);
}

static void a_shout_cuts_off_the_same_fighters_last_but_not_anothers(void **state) {
    (void)state;
    open_desk();
    for (int same = 0; same < 2; same++) {
        events_sound(&desk.events, "shout.bram.ko", -PAN_RIGHT);
        play(1);
        events_sound(&desk.events, same ? "shout.bram.hurt1" : "shout.isha.hurt1", PAN_RIGHT);
        play(1);
        assert_int_equal(desk.peak[LEFT] == 0, same);
    }
}

static void a_name_with_no_sound_is_reported(void **state) {
    (void)state;
    open_desk();
    events_music(&desk.events, "polka");
    assert_string_equal(mixer_post(desk.mixer, &desk.events, 100), "polka");
    events_clear(&desk.events);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_comes_from_its_side_and_ends),
        cmocka_unit_test(half_volume_is_a_quarter_of_the_swing),
        cmocka_unit_test(a_full_mixer_never_clips),
        cmocka_unit_test(a_full_mixer_drops_a_footstep_but_never_a_coin),
        cmocka_unit_test(music_fades_out_rather_than_stopping),
        cmocka_unit_test(asking_for_the_piece_that_is_playing_does_not_restart_it),
        cmocka_unit_test(a_tune_that_cannot_be_read_plays_its_opening_until_it_can),
        cmocka_unit_test(every_opening_outlasts_a_stall_and_hands_over_without_a_seam),
        cmocka_unit_test(a_jingle_plays_once),
        cmocka_unit_test(a_shout_cuts_off_the_same_fighters_last_but_not_anothers),
        cmocka_unit_test(a_name_with_no_sound_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, close_desk);
}
