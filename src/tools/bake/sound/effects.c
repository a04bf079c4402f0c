#include "tools/bake/sound/effects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/bank.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "tools/bake/sound/bank_writer.h"
#include "tools/bake/sound/studio.h"

enum { RECIPE_LIMIT = 1 << 20, EFFECT_SAMPLES_MOST = 4 * BANK_RATE, END_FADE_SAMPLES = 120 };

/* The tail is cut where it has fallen this far below the peak. */
#define INAUDIBLE 0.006F

typedef struct {
    Encoder bank;
    char name[RECORD_KEY_SIZE]; /* of the effect being mixed; empty before the first */
    int priority;
    float peak;
    float mix[EFFECT_SAMPLES_MOST];
} EffectsBake;

static bool add_to_hash(const char *path, void *hash, Error *error) {
    FileData file;
    bool read = file_read(path, RECIPE_LIMIT, &file, error);
    *(uint64_t *)hash = hash_bytes(*(uint64_t *)hash, file.data, file.size);
    free(file.data);
    return read;
}

static uint64_t hash_recipes(void) {
    uint64_t hash = HASH_START;
    Error ignored; /* baking says why */
    file_each(path_asset("sound").text, ".txt", add_to_hash, &hash, &ignored);
    return hash;
}

bool sound_effects_are_fresh(void) {
    Bank bank = {0};
    Error ignored;
    bool fresh = bank_add(&bank, bank_path().text, &ignored) && bank.source_hash == hash_recipes();
    bank_close(&bank);
    return fresh;
}

static float read_decibels(Lines *lines) {
    return powf(10, (float)lines_int(lines, "the level in dB", -60, 0) / 20);
}

static void finish_effect(EffectsBake *bake) {
    if (!bake->name[0]) {
        return;
    }
    float loudest = fmaxf(1e-6F, samples_peak((Samples){bake->mix, EFFECT_SAMPLES_MOST}));
    int length = EFFECT_SAMPLES_MOST;
    while (length > 0 && fabsf(bake->mix[length - 1]) < loudest * INAUDIBLE) {
        length--;
    }
    uint8_t *bytes = memory_new(length, sizeof(int16_t));
    for (int i = 0; i < length; i++) {
        float fade = fminf(1, (float)(length - 1 - i) / END_FADE_SAMPLES);
        uint16_t value = (uint16_t)lroundf(bake->mix[i] / loudest * bake->peak * fade * INT16_MAX);
        bytes[2 * i] = (uint8_t)value;
        bytes[2 * i + 1] = (uint8_t)(value >> 8);
    }
    bank_writer_add(&bake->bank, bake->name, bake->priority,
                    (Bytes){bytes, length * sizeof(int16_t)});
    free(bytes);
    memset(bake->mix, 0, sizeof bake->mix);
    bake->name[0] = 0;
}

static bool speak(Lines *lines, const char *path, Error *error) {
    const char *const words[] = {
        "espeak-ng", "-v", "en-us+m3", "-s", "135",
        "-p",        "28", "-w",       path, lines_word(lines, "the words"),
        NULL};
    return studio_run(words, NULL, error);
}

/* The rest of the line is a chain of sox effects, over silence or over speech. */
static void add_layer(EffectsBake *bake, Lines *lines, bool spoken) {
    float level = read_decibels(lines);
    int start = lines_int(lines, "the delay in ms", 0, 3000) * BANK_RATE / 1000;
    Path speech = studio_path("speech.wav");
    Path raw = studio_path("layer.f32");
    Phrase rate = phrase_format("%d", BANK_RATE);
    const char *words[STUDIO_WORDS_MOST] = {
        "sox", "-R", "-V1", spoken ? speech.text : "-n", "-c", "1", "-r", rate.text, raw.text};
    int count = 0;
    while (words[count]) {
        count++;
    }
    Error error;
    Samples layer = {0};
    bool made = !spoken || speak(lines, speech.text, &error);
    while (lines_has_word(lines) && count < STUDIO_WORDS_MOST - 4) {
        words[count++] = lines_word(lines, "an effect");
    }
    memcpy(&words[count], (const char *[]){"trim", "0", "4"},
           3 * sizeof *words); /* or it may not end */
    if (!made || !studio_run(words, NULL, &error) || !studio_read(raw.text, &layer, &error)) {
        lines_fail(lines, "%s", error.text);
    }
    float gain = level / fmaxf(1e-6F, samples_peak(layer));
    for (int i = 0; i < min_int(layer.count, EFFECT_SAMPLES_MOST - start); i++) {
        bake->mix[start + i] += layer.sample[i] * gain;
    }
    free(layer.sample);
}

static bool bake_file(const char *path, void *context, Error *error) {
    enum { EFFECT, LAYER, SAY };
    static const char *const KEYWORDS[] = {"effect", "layer", "say"};
    EffectsBake *bake = context;
    Lines lines;
    lines_open(&lines, path, RECIPE_LIMIT);
    while (lines_next(&lines)) {
        int keyword = lines_choice(&lines, "keyword", KEYWORDS, COUNT_OF(KEYWORDS));
        if (keyword == EFFECT) {
            finish_effect(bake);
            lines_name(&lines, "the name", bake->name, sizeof bake->name);
            bake->priority = lines_int(&lines, "the priority", 0, PRIORITY_MOST);
            bake->peak = read_decibels(&lines);
        } else if (bake->name[0]) {
            add_layer(bake, &lines, keyword == SAY);
        } else {
            lines_fail(&lines, "a layer belongs after an `effect` line");
        }
    }
    finish_effect(bake);
    return lines_close(&lines, error);
}

bool sound_effects_bake(Error *error) {
    EffectsBake *bake = memory_new(1, sizeof *bake);
    bake->bank = bank_writer_begin(hash_recipes());
    bool baked = file_each(path_asset("sound").text, ".txt", bake_file, bake, error) &&
                 bank_writer_save(&bake->bank, bank_path().text, error);
    free(bake->bank.data);
    free(bake);
    return baked;
}
