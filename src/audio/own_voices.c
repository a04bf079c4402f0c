#include "audio/own_voices.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"

#define FAINTEST 1e-4F

typedef struct {
    Bank *bank;
    Problems *problems;
} VoiceSearch;

static SoundEffect *voice_named(Bank *bank, const char *stem) {
    Phrase name = phrase_format("%s%s", strchr(stem, '.') ? SHOUT_PREFIX : "voice.", stem);
    for (int i = 0; i < bank->count; i++) {
        if (strcasecmp(bank->effect[i].name, name.text) == 0) {
            return &bank->effect[i];
        }
    }
    return NULL;
}

/* However it was recorded, it comes out as loud as the voice that it replaces. */
static void replace(SoundEffect *voice, Samples sound) {
    Samples baked = effect_samples(voice);
    float gain = fminf(samples_loudness(baked, BANK_RATE) /
                           fmaxf(samples_loudness(sound, BANK_RATE), FAINTEST),
                       1 / fmaxf(samples_peak(sound), FAINTEST));
    uint8_t *bytes = memory_new((size_t)sound.count, sizeof(int16_t));
    for (int i = 0; i < sound.count; i++) {
        uint16_t value = (uint16_t)lroundf(sound.sample[i] * gain * INT16_MAX);
        bytes[2 * i] = (uint8_t)value;
        bytes[2 * i + 1] = (uint8_t)(value >> 8);
    }
    free(baked.sample);
    free(voice->own);
    voice->samples = voice->own = bytes;
    voice->length = sound.count;
    voice->compressed = false;
}

static bool take_sound(SoundEffect *voice, Bytes file, Error *error) {
    Samples sound;
    if (!wav_file_decode(file, BANK_RATE, &sound, error)) {
        return false;
    }
    samples_trim(&sound);
    bool fits = sound.count <= OWN_VOICE_SECONDS_MOST * BANK_RATE;
    if (fits) {
        replace(voice, sound);
    }
    free(sound.sample);
    return fits || error_raise(error, PROBLEM("lasts over {1} seconds", OWN_VOICE_SECONDS_MOST));
}

static bool is_sound_file(const char *extension) {
    static const char *const EXTENSIONS[] = {".wav", ".mp3", ".m4a", ".ogg", ".flac", ".aac"};
    bool found = false;
    for (int i = 0; extension && i < COUNT_OF(EXTENSIONS); i++) {
        found |= strcasecmp(extension, EXTENSIONS[i]) == 0;
    }
    return found;
}

static bool take_file(const char *path, void *context, Error *error) {
    const VoiceSearch *search = context;
    const char *name = basename(path);
    const char *extension = strrchr(name, '.');
    if (!is_sound_file(extension)) {
        return true;
    }
    SoundEffect *voice =
        voice_named(search->bank, phrase_format("%.*s", (int)(extension - name), name).text);
    FileData file = {0};
    if (!voice) {
        problems_note(search->problems,
                      problem_in(path, PROBLEM("no voice has this name; one that does is {1}",
                                               "bram.ko.wav")));
    } else if (!file_read(path, WAV_FILE_LIMIT, &file, error)) {
        problems_note(search->problems, *error);
    } else if (!take_sound(voice, (Bytes){(const uint8_t *)file.data, file.size}, error)) {
        problems_note(search->problems, problem_in(path, *error));
    }
    free(file.data);
    return true;
}

void own_voices_load(Bank *bank, const char *folder, Problems *problems) {
    Error error;
    if (access(folder, F_OK) == 0 &&
        !file_each(folder, "", take_file, &(VoiceSearch){bank, problems}, &error)) {
        problems_note(problems, error);
    }
}
