/* The fighters' voices. */
#include <math.h>
#include <string.h>

#include "audio/bank.h"
#include "games/fighter/match_fixture.h"
#include "support/test.h"

static int open_bank(void **state) {
    static Bank bank;
    Error error;
    *state = &bank;
    return bank_open(&bank, &error) ? 0 : -1;
}

static int close_bank(void **state) {
    bank_close(*state);
    return 0;
}

typedef struct {
    float peak, loudness; /* dB */
} SoundLevel;

static SoundLevel level_of(const SoundEffect *effect) {
    Samples sound = effect_samples(effect);
    SoundLevel level = {20 * log10f(samples_peak(sound)),
                        20 * log10f(samples_loudness(sound, BANK_RATE))};
    free(sound.sample);
    return level;
}

static void every_shout_is_short_and_under_the_hit_that_it_goes_with(void **state) {
    const Bank *bank = *state;
    SoundLevel hit = level_of(bank_find(bank, "fight.hit_light"));
    SoundLevel heavy = level_of(bank_find(bank, "fight.hit_heavy"));
    SoundLevel most = {-99, -99};
    float faintest = 0;
    int longest = 0;
    for (const SoundEffect *shout = bank->effect; shout < bank->effect + bank->count; shout++) {
        if (shout->speaker) {
            SoundLevel level = level_of(shout);
            most = (SoundLevel){fmaxf(most.peak, level.peak), fmaxf(most.loudness, level.loudness)};
            bool light = strstr(shout->name, ".effort1") || strstr(shout->name, ".hurt1");
            assert_true(level.loudness <= (light ? hit.loudness - 1 : heavy.loudness - 2));
            faintest = fminf(faintest, level.loudness);
            longest = max_int(longest, shout->length * 1000 / BANK_RATE);
        }
    }
    print_message("shouts: peak %.1f, loudness %.1f to %.1f, %d ms; hits: %.1f and %.1f\n",
                  most.peak, faintest, most.loudness, longest, hit.loudness, heavy.loudness);
    assert_true(most.peak <= hit.peak - 3);
    assert_true(faintest > -28);
    assert_in_range(longest, 500, 1100);
}

static void need_shout(const Bank *bank, const Character *who, const char *what) {
    if (!bank_find(bank, phrase_format(SHOUT_PREFIX "%s.%s", who->name, what).text)) {
        fail_msg("%s's voice.txt has no %s", who->name, what);
    }
}

static void
a_fighter_with_a_voice_has_every_cry_and_a_call_for_each_special_and_super(void **state) {
    static const char *const CRIES[] = {"effort1", "effort2", "effort3", "hurt1",
                                        "hurt2",   "ko",      "taunt"};
    const Roster *roster = shipped_roster();
    int voiced = 0;
    for (const Character *who = roster->character; who < roster->character + roster->count; who++) {
        Bank own = {0};
        Error error;
        bool has_voice = bank_add(&own, bank_voice_path(who->name).text, &error);
        bank_close(&own);
        voiced += has_voice;
        for (int i = 0; has_voice && i < COUNT_OF(CRIES); i++) {
            need_shout(*state, who, CRIES[i]);
        }
        for (int i = 0; has_voice && i < who->move_count; i++) {
            if (who->move[i].kind >= KIND_SPECIAL && who->move[i].input.buttons) {
                need_shout(*state, who, who->move[i].clip);
            }
        }
    }
    assert_true(voiced > 0);
}

static void four_bits_a_sample_follow_a_tone(void **state) {
    (void)state;
    Adpcm encoder = {0};
    Adpcm decoder = {0};
    for (int i = 0; i < 1000; i++) {
        int sample = (int)(12000 * sinf((float)i / 5));
        int decoded = adpcm_decode(&decoder, adpcm_encode(&encoder, sample));
        assert_true(i < 20 || abs(decoded - sample) < 1000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shout_is_short_and_under_the_hit_that_it_goes_with),
        cmocka_unit_test(
            a_fighter_with_a_voice_has_every_cry_and_a_call_for_each_special_and_super),
        cmocka_unit_test(four_bits_a_sample_follow_a_tone),
    };
    return cmocka_run_group_tests(tests, open_bank, close_bank);
}
