#include "tools/bake/sound/voices.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/bank.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "tools/bake/sound/bank_writer.h"
#include "tools/bake/sound/studio.h"

enum {
    RECIPE_LIMIT = 64 * 1024,
    SHOUT_PRIORITY = 4, /* under any hit */
    SHOUT_MS_MOST = 1100,
    SOUND_MS = 140, /* that flite gives a consonant and a vowel */
    WORD_SIZE = 24,
    TIMBRE_WORDS_MOST = 40,
};

/* Before SHOUT_QUIETER. */
#define SHOUT_LOUDNESS 0.36F
#define SHOUT_PEAK 0.95F
#define CALL_STRETCH 0.85

typedef struct {
    const char *fighter;
    Encoder bank;
    char model[WORD_SIZE];
    int hertz, throat;
    char timbre[TIMBRE_WORDS_MOST][WORD_SIZE];
    int timbre_count;
} VoiceBake;

static void read_speaker(VoiceBake *voice, Lines *lines) {
    static const char *const MODELS[] = {"awb", "kal16", "rms", "slt"};
    const char *model = MODELS[lines_choice(lines, "voice", MODELS, COUNT_OF(MODELS))];
    memcpy(voice->model, model, strlen(model) + 1);
    voice->hertz = lines_int(lines, "the pitch in Hz", 60, 500);
    voice->throat = lines_int(lines, "the throat's size in percent", 70, 140);
    for (voice->timbre_count = 0;
         lines_has_word(lines) && voice->timbre_count < TIMBRE_WORDS_MOST;) {
        lines_name(lines, "an effect", voice->timbre[voice->timbre_count++], WORD_SIZE);
    }
}

/* A larger throat is a recording played slower, so flite speaks higher and faster to make up. */
static bool speak(const VoiceBake *voice, const char *flag, const char *text, double stretch,
                  Samples *out, Error *error) {
    double size = voice->throat / 100.0;
    Path speech = studio_path("speech.wav");
    Path raw = studio_path("shout.f32");
    Phrase pitch = phrase_format("int_f0_target_mean=%f", voice->hertz * size);
    Phrase range = phrase_format("int_f0_target_stddev=%f", voice->hertz * size / 8);
    Phrase pace = phrase_format("duration_stretch=%f", stretch / size);
    Phrase speed = phrase_format("%f", 1 / size);
    Phrase rate = phrase_format("%d", SHOUT_RATE);
    const char *const flite[] = {"flite",  "-voice",   voice->model, "--setf",  pitch.text,
                                 "--setf", range.text, "--setf",     pace.text, flag,
                                 text,     "-o",       speech.text,  NULL};
    const char *sox[STUDIO_WORDS_MOST] = {
        "sox",   "-R",       "-V1",     speech.text, "-r",       rate.text, raw.text,
        "speed", speed.text, "gain",    "-12",       "highpass", "140",     "treble",
        "9",     "1500",     "norm",    "-9",        "silence",  "1",       ".004",
        ".8%",   "reverse",  "silence", "1",         ".004",     "1.2%",    "reverse"};
    int count = 0;
    while (sox[count]) {
        count++;
    }
    for (int i = 0; i < voice->timbre_count; i++) {
        sox[count++] = voice->timbre[i];
    }
    bool made = studio_run(flite, NULL, error) && studio_run(sox, NULL, error) &&
                studio_read(raw.text, out, error);
    if (made) {
        samples_trim(out);
    }
    return made;
}

/* Plays it ever faster or slower, as a sample chip would, and fades its last third. */
static Samples bent(Samples sound, int cents, int length) {
    Samples out = {memory_new((size_t)length, sizeof(float)), 0};
    for (float at = 0; out.count < length && at < (float)sound.count - 1; out.count++) {
        float share = at - floorf(at);
        out.sample[out.count] =
            sound.sample[(int)at] * (1 - share) + sound.sample[(int)at + 1] * share;
        at += exp2f((float)cents / 1200 * (1.5F * (float)out.count / (float)length - .5F));
    }
    for (int i = 0; i < out.count; i++) {
        out.sample[i] *= fminf(1, 3 * (float)(out.count - i) / (float)out.count);
    }
    free(sound.sample);
    return out;
}

static void keep(VoiceBake *voice, const char *name, Samples sound) {
    bool with_light_hit = strstr(name, ".effort1") || strstr(name, ".hurt1");
    float loudness = with_light_hit ? SHOUT_LOUDNESS / 2 : SHOUT_LOUDNESS;
    float gain =
        fminf(loudness / samples_loudness(sound, SHOUT_RATE), SHOUT_PEAK / samples_peak(sound));
    size_t size = (size_t)sound.count / 2;
    uint8_t *bytes = memory_new(size, 1);
    Adpcm adpcm = {0};
    for (size_t i = 0; i < 2 * size; i++) {
        int code = adpcm_encode(&adpcm, (int)lroundf(sound.sample[i] * gain * INT16_MAX));
        bytes[i / 2] |= (uint8_t)(i % 2 ? code : code << 4);
    }
    bank_writer_add(&voice->bank, name, SHOUT_PRIORITY, (Bytes){bytes, size});
    free(bytes);
}

static void read_shout(VoiceBake *voice, Lines *lines, bool is_cry) {
    char what[RECORD_KEY_SIZE] = "";
    lines_name(lines, "the name", what, sizeof what);
    Phrase name = phrase_format(SHOUT_PREFIX "%s.%s", voice->fighter, what);
    int ms = is_cry ? lines_int(lines, "the length in ms", 60, SHOUT_MS_MOST) : 0;
    int cents = is_cry ? lines_int(lines, "the bend in cents", -1200, 1200) : 0;
    const char *words = lines_word(lines, is_cry ? "the phones" : "the words");
    if (!voice->model[0]) {
        lines_fail(lines, "a `speaker` line must come first");
    } else if (strlen(name.text) >= RECORD_KEY_SIZE) {
        lines_fail(lines, "'%s' is too long a name", name.text);
    }
    if (lines->failed) {
        return;
    }
    Error error;
    Samples sound = {0};
    bool made = is_cry ? speak(voice, "-p", phrase_format("pau %s pau", words).text,
                               (double)ms / SOUND_MS, &sound, &error)
                       : speak(voice, "-t", words, CALL_STRETCH, &sound, &error);
    sound = made && is_cry ? bent(sound, cents, ms * SHOUT_RATE / 1000) : sound;
    if (!made) {
        lines_fail(lines, "%s", error.text);
    } else if (sound.count < SHOUT_RATE / 20 || sound.count > SHOUT_MS_MOST * SHOUT_RATE / 1000) {
        lines_fail(lines, "it lasts %d ms; it may last 50 to %d", sound.count * 1000 / SHOUT_RATE,
                   SHOUT_MS_MOST);
    } else {
        keep(voice, name.text, sound);
    }
    free(sound.sample);
}

static bool bake(const char *fighter, const char *recipe, uint64_t hash, Error *error) {
    enum { SPEAKER, SAY, CRY };
    static const char *const KEYWORDS[] = {"speaker", "say", "cry"};
    VoiceBake voice = {fighter, bank_writer_begin(hash)};
    Lines lines;
    lines_open(&lines, recipe, RECIPE_LIMIT);
    while (lines_next(&lines)) {
        int keyword = lines_choice(&lines, "keyword", KEYWORDS, COUNT_OF(KEYWORDS));
        if (keyword == SPEAKER) {
            read_speaker(&voice, &lines);
        } else {
            read_shout(&voice, &lines, keyword == CRY);
        }
    }
    bool baked = lines_close(&lines, error) &&
                 bank_writer_save(&voice.bank, bank_voice_path(fighter).text, error);
    free(voice.bank.data);
    return baked;
}

static bool visit_fighter(const char *folder, void *may_bake, Error *error) {
    const char *fighter = basename(folder);
    Path recipe = path_join(folder, "voice.txt");
    FileData text;
    if (access(recipe.text, F_OK) != 0) {
        return true;
    }
    if (!file_read(recipe.text, RECIPE_LIMIT, &text, error)) {
        return false;
    }
    uint64_t hash = hash_bytes(HASH_START, text.data, text.size);
    free(text.data);
    Bank bank = {0};
    bool fresh = bank_add(&bank, bank_voice_path(fighter).text, error) && bank.source_hash == hash;
    bank_close(&bank);
    if (fresh || !*(bool *)may_bake) {
        return fresh || error_set(error, "%s's voice is stale; run `make assets`", fighter);
    }
    log_info("baking %s's voice", fighter);
    return bake(fighter, recipe.text, hash, error);
}

bool voices_check(Error *error) {
    return file_each(path_asset("fighters").text, "", visit_fighter, &(bool){false}, error);
}

bool voices_bake_stale(Error *error) {
    return file_each(path_asset("fighters").text, "", visit_fighter, &(bool){true}, error);
}

static bool export_shout(const SoundEffect *shout, const char *folder, Error *error) {
    Samples sound = effect_samples(shout);
    Path raw = studio_path("shout.f32");
    Path wav = path_join(folder, phrase_format("%s.wav", shout->name + strlen(SHOUT_PREFIX)).text);
    Phrase rate = phrase_format("%d", BANK_RATE);
    const char *const sox[] = {"sox",    "-R", "-r", rate.text, "-c", "1",
                               raw.text, "-b", "16", wav.text,  NULL};
    bool written = file_write(raw.text, sound.sample, (size_t)sound.count * sizeof(float), error) &&
                   studio_run(sox, NULL, error);
    free(sound.sample);
    return written;
}

bool voices_export(const char *folder, Error *error) {
    Bank bank;
    bool fine = bank_open(&bank, error) && file_make_folders(folder, error);
    for (int i = 0; fine && i < bank.count; i++) {
        fine = !bank.effect[i].speaker || export_shout(&bank.effect[i], folder, error);
    }
    bank_close(&bank);
    return fine;
}
