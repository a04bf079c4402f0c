/* The baked sound effects and the fighters' voices, by name.
 * A file holds codec.h fields: BANK_MAGIC, BANK_VERSION, its recipes' hash, then for each sound its
 * name, priority and samples. Those of an effect are mono, signed 16-bit, little-endian, at
 * BANK_RATE. Those of a shout are adpcm.h codes at SHOUT_RATE, the high half of a byte first. */
#pragma once

#include "audio/adpcm.h"
#include "audio/wav_file.h"
#include "base/file.h"
#include "game/records.h"

#define BANK_MAGIC "coinop sounds"
/* A fighter's voice is the sounds shout.FIGHTER.WHAT. */
#define SHOUT_PREFIX "shout."

enum { BANK_VERSION = 1, BANK_RATE = 24000, BANK_FILE_LIMIT = 16 << 20, PRIORITY_MOST = 9 };
enum { SHOUT_RATE = BANK_RATE / 2, SHOUT_QUIETER = 3 /* times, than its codes say */ };

typedef struct {
    char name[RECORD_KEY_SIZE];
    int priority; /* when every voice is busy, it silences an effect of no higher priority */
    int speaker;  /* the same for all of one fighter's shouts; 0 for any other sound */
    int length;   /* in samples at BANK_RATE */
    bool compressed;
    const uint8_t *samples;
    uint8_t *own; /* `samples`, if they are the operator's */
} SoundEffect;

typedef struct {
    Bytes *file; /* mapped */
    int file_count;
    uint64_t source_hash; /* of the latest file */
    SoundEffect *effect;
    int count;
} Bank;

/* The effects and every fighter's voice, from the assets. Close it either way. */
bool bank_open(Bank *bank, Error *error);
/* Adds one file to a bank that began zeroed. */
bool bank_add(Bank *bank, const char *path, Error *error);
void bank_close(Bank *bank);
Path bank_path(void);
Path bank_voice_path(const char *fighter);
const SoundEffect *bank_find(const Bank *bank, const char *name);
bool sound_is_shout(const char *name);

/* A place in a sound. Starts zeroed. */
typedef struct {
    int at;
    Adpcm adpcm;
    int latest; /* that was decoded */
} EffectCursor;

/* The next sample at BANK_RATE; silence past the end. */
int effect_next(const SoundEffect *effect, EffectCursor *cursor);
/* All of them. */
Samples effect_samples(const SoundEffect *effect);
