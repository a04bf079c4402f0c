#include "audio/bank.h"

#include <stdlib.h>
#include <string.h>

#include "base/codec.h"
#include "base/mapping.h"
#include "base/memory.h"

Path bank_path(void) {
    return path_asset("baked/effects.bank");
}

Path bank_voice_path(const char *fighter) {
    return path_asset(phrase_format("baked/voices/%s.bank", fighter).text);
}

bool sound_is_shout(const char *name) {
    return strncmp(name, SHOUT_PREFIX, strlen(SHOUT_PREFIX)) == 0;
}

static SoundEffect decode_effect(Decoder *in, int file_number) {
    enum { SAMPLES_A_CODED_BYTE = 2 * BANK_RATE / SHOUT_RATE };
    SoundEffect effect = {0};
    decode_text(in, effect.name, sizeof effect.name);
    effect.priority = (int)decode_int(in, 0, PRIORITY_MOST);
    effect.compressed = sound_is_shout(effect.name);
    effect.speaker = effect.compressed ? file_number : 0;
    Bytes samples = decode_bytes(in);
    effect.samples = samples.data;
    effect.length = (int)(effect.compressed ? samples.size * SAMPLES_A_CODED_BYTE
                                            : samples.size / sizeof(int16_t));
    return effect;
}

bool bank_add(Bank *bank, const char *path, Error *error) {
    Bytes file;
    if (!mapping_open(path, BANK_FILE_LIMIT, &file, error)) {
        return false;
    }
    bank->file = memory_grow(bank->file, bank->file_count, sizeof file);
    bank->file[bank->file_count++] = file;
    Decoder in = {.rest = file};
    char magic[sizeof BANK_MAGIC];
    decode_text(&in, magic, sizeof magic);
    in.failed |= strcmp(magic, BANK_MAGIC) != 0;
    decode_int(&in, BANK_VERSION, BANK_VERSION);
    bank->source_hash = (uint64_t)decode_int(&in, INT64_MIN, INT64_MAX);
    while (!in.failed && in.rest.size > 0) {
        bank->effect = memory_grow(bank->effect, bank->count, sizeof(SoundEffect));
        bank->effect[bank->count++] = decode_effect(&in, bank->file_count);
    }
    return !in.failed || error_set(error, "%s: damaged, or not a sound bank", path);
}

static bool add_voice(const char *path, void *bank, Error *error) {
    return bank_add(bank, path, error);
}

bool bank_open(Bank *bank, Error *error) {
    *bank = (Bank){0};
    return bank_add(bank, bank_path().text, error) &&
           file_each(path_asset("baked/voices").text, ".bank", add_voice, bank, error);
}

void bank_close(Bank *bank) {
    for (int i = 0; i < bank->count; i++) {
        free(bank->effect[i].own);
    }
    for (int i = 0; i < bank->file_count; i++) {
        mapping_close(bank->file[i]);
    }
    free(bank->effect);
    free(bank->file);
    *bank = (Bank){0};
}

const SoundEffect *bank_find(const Bank *bank, const char *name) {
    for (int i = 0; i < bank->count; i++) {
        if (strcmp(bank->effect[i].name, name) == 0) {
            return &bank->effect[i];
        }
    }
    return NULL;
}

int effect_next(const SoundEffect *effect, EffectCursor *cursor) {
    if (cursor->at >= effect->length) {
        return 0;
    }
    int at = cursor->at++;
    if (!effect->compressed) {
        return (int16_t)(effect->samples[2 * at] | effect->samples[2 * at + 1] << 8);
    }
    /* A code lasts two samples, of which the first is half way to it. */
    int before = cursor->latest;
    if (at % 2 == 0) {
        uint8_t codes = effect->samples[at / 4];
        cursor->latest = adpcm_decode(&cursor->adpcm, at / 2 % 2 ? codes & 15 : codes >> 4);
    }
    return (before + cursor->latest) / (2 * SHOUT_QUIETER);
}

Samples effect_samples(const SoundEffect *effect) {
    Samples out = {memory_new((size_t)effect->length, sizeof(float)), effect->length};
    EffectCursor cursor = {0};
    for (int i = 0; i < out.count; i++) {
        out.sample[i] = (float)effect_next(effect, &cursor) / INT16_MAX;
    }
    return out;
}
