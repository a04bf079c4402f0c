#include "audio/mixer.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "audio/own_voices.h"
#include "audio/tune_loader.h"
#include "base/log.h"
#include "base/memory.h"

enum { BLOCK_FRAMES = 256, BLOCK_SAMPLES = BLOCK_FRAMES * AUDIO_CHANNELS, TWINS_MOST = 2 };
/* A healthy card gives a tune sooner, so that its decoder is set up only once. */
enum { TUNE_LATE_FRAMES = AUDIO_RATE / 10 };

_Static_assert(AUDIO_RATE == 2 * BANK_RATE, "effects are stretched by exactly two");

#define MUSIC_GAIN 0.6F
#define CEILING 0.97F
/* How much of its lost gain the limiter recovers per frame. A recovery takes about 0.1 s. */
#define LIMITER_RELEASE 0.0002F

typedef struct {
    const SoundEffect *effect; /* NULL when free */
    int position;              /* in output frames */
    float gain[AUDIO_CHANNELS];
    EffectCursor cursor;
    int latest; /* of the effect's samples */
} Voice;

typedef struct {
    Voice effect[MIXER_VOICES];
    int effect_count;
    const char *music; /* NULL leaves it as it is */
    int volume;
} Orders;

struct Mixer {
    Bank bank;
    TuneNames tunes;

    pthread_mutex_t lock;
    Orders orders; /* under the lock */

    Voice voice[MIXER_VOICES];
    TuneLoader *loader; /* NULL opens tunes at once */
    const char *playing, *wanted;
    int waited; /* frames, for the wanted tune to be read */
    Tune *tune, *fading;
    bool opening_only; /* `tune` stands in for the whole, which is late */
    int fade_left;     /* frames */
    float volume, limiter;
};

Mixer *mixer_open(Error *error) {
    Mixer *mixer = memory_new(1, sizeof *mixer);
    pthread_mutex_init(&mixer->lock, NULL);
    mixer->limiter = 1;
    mixer->tunes = tune_names();
    if (!bank_open(&mixer->bank, error) ||
        !(mixer->tunes.count > 0 || error_set(error, "%s: none found", tune_path("*").text))) {
        mixer_close(mixer);
        return NULL;
    }
    return mixer;
}

void mixer_load_own_voices(Mixer *mixer, const char *folder, Problems *problems) {
    own_voices_load(&mixer->bank, folder, problems);
}

void mixer_never_wait(Mixer *mixer) {
    mixer->loader = tune_loader_new();
}

void mixer_close(Mixer *mixer) {
    if (!mixer) {
        return;
    }
    tune_close(mixer->tune);
    tune_close(mixer->fading);
    tune_loader_free(mixer->loader);
    bank_close(&mixer->bank);
    pthread_mutex_destroy(&mixer->lock);
    free(mixer);
}

static bool order_music(Mixer *mixer, const char *name) {
    mixer->orders.music = "";
    for (int i = 0; i < mixer->tunes.count; i++) {
        if (strcmp(mixer->tunes.name[i], name) == 0) {
            mixer->orders.music = mixer->tunes.name[i];
        }
    }
    return mixer->orders.music[0] || !name[0];
}

/* In the middle both speakers play it whole; towards one side the other fades. */
static bool order_effect(Mixer *mixer, const char *name, int pan) {
    const SoundEffect *effect = bank_find(&mixer->bank, name);
    Orders *orders = &mixer->orders;
    if (effect && orders->effect_count < MIXER_VOICES) {
        float right = (float)pan / PAN_RIGHT;
        orders->effect[orders->effect_count++] =
            (Voice){effect, 0, {fminf(1, 1 - right), fminf(1, 1 + right)}};
    }
    return effect || sound_is_shout(name); /* a fighter need not have a voice */
}

const char *mixer_post(Mixer *mixer, const Events *events, int volume) {
    const char *unknown = NULL;
    pthread_mutex_lock(&mixer->lock);
    mixer->orders.volume = volume;
    for (const Event *event = events->event; event < events->event + events->count; event++) {
        bool known = (event->kind != EVENT_SOUND || order_effect(mixer, event->name, event->pan)) &&
                     (event->kind != EVENT_MUSIC || order_music(mixer, event->name));
        unknown = known || unknown ? unknown : event->name;
    }
    pthread_mutex_unlock(&mixer->lock);
    return unknown;
}

void mixer_drop_effects(Mixer *mixer) {
    pthread_mutex_lock(&mixer->lock);
    mixer->orders.effect_count = 0;
    pthread_mutex_unlock(&mixer->lock);
    memset(mixer->voice, 0, sizeof mixer->voice);
}

static bool is_less_needed(const Voice *a, const Voice *b) {
    int first = a->effect ? a->effect->priority : -1;
    int second = b->effect ? b->effect->priority : -1;
    return first < second || (first == second && a->position > b->position);
}

/* A rapid effect takes over from its own oldest copy, so that it cannot fill every voice. A
 * fighter's shout cuts off their last. */
static void start_effect(Mixer *mixer, Voice wanted) {
    Voice *weakest = mixer->voice;
    Voice *oldest_twin = NULL;
    int twins = 0;
    int speaker = wanted.effect->speaker;
    for (Voice *voice = mixer->voice; voice < mixer->voice + MIXER_VOICES; voice++) {
        if (speaker && voice->effect && voice->effect->speaker == speaker) {
            voice->effect = NULL;
        }
        weakest = is_less_needed(voice, weakest) ? voice : weakest;
        if (voice->effect == wanted.effect) {
            twins++;
            oldest_twin = !oldest_twin || is_less_needed(voice, oldest_twin) ? voice : oldest_twin;
        }
    }
    Voice *taken = twins >= TWINS_MOST ? oldest_twin : weakest;
    if (!taken->effect || taken->effect->priority <= wanted.effect->priority) {
        *taken = wanted;
    }
}

static void fade_to(Mixer *mixer, const char *name, Tune *next) {
    if (mixer->tune) {
        tune_close(mixer->fading);
        mixer->fading = mixer->tune;
        mixer->fade_left = MUSIC_FADE_FRAMES;
    }
    mixer->playing = name;
    mixer->tune = next;
}

/* A jingle whose opening has played out is not begun again. */
static void replace_opening(Mixer *mixer, Tune *whole) {
    Tune *opening = mixer->tune;
    if (opening && whole) {
        tune_take_over(whole, opening);
    }
    mixer->tune = opening ? whole : NULL;
    tune_close(opening ? opening : whole);
}

/* False while the tune is still being read. */
static bool change_music(Mixer *mixer, const char *name) {
    bool opening_began = mixer->opening_only && name == mixer->playing;
    if (mixer->tune && name == mixer->playing && !opening_began) {
        return true;
    }
    Error error;
    Tune *next = NULL;
    if (name[0] && !mixer->loader) {
        next = tune_open(name, &error);
    } else if (name[0] && !tune_loader_take(mixer->loader, name, &next, &error)) {
        if (!opening_began && mixer->waited == TUNE_LATE_FRAMES) {
            fade_to(mixer, name, tune_loader_opening(mixer->loader, name));
            mixer->opening_only = true;
        }
        return false;
    }
    if (name[0] && !next) {
        log_warning("%s", error.text);
    }
    if (opening_began) {
        replace_opening(mixer, next);
    } else {
        fade_to(mixer, name, next);
    }
    mixer->opening_only = false;
    return true;
}

static void take_orders(Mixer *mixer) {
    pthread_mutex_lock(&mixer->lock);
    Orders orders = mixer->orders;
    mixer->orders = (Orders){.volume = orders.volume};
    pthread_mutex_unlock(&mixer->lock);
    float share = (float)orders.volume / 100;
    mixer->volume = share * share; /* nearer to how the ear judges it */
    for (int i = 0; i < orders.effect_count; i++) {
        start_effect(mixer, orders.effect[i]);
    }
    mixer->wanted = orders.music ? orders.music : mixer->wanted;
    if (mixer->wanted && change_music(mixer, mixer->wanted)) {
        mixer->wanted = NULL;
    }
}

static void add_music(Mixer *mixer, float *mix, int frames) {
    float decoded[BLOCK_SAMPLES];
    int got = mixer->tune ? tune_read(mixer->tune, decoded, frames) : 0;
    for (int i = 0; i < got * AUDIO_CHANNELS; i++) {
        mix[i] += decoded[i] * MUSIC_GAIN;
    }
    if (got < frames) {
        tune_close(mixer->tune);
        mixer->tune = NULL;
    }
    got = mixer->fading ? tune_read(mixer->fading, decoded, min_int(frames, mixer->fade_left)) : 0;
    for (int i = 0; i < got * AUDIO_CHANNELS; i++) {
        int left = mixer->fade_left - i / AUDIO_CHANNELS;
        mix[i] += decoded[i] * MUSIC_GAIN * (float)left / MUSIC_FADE_FRAMES;
    }
    mixer->fade_left -= got;
    if (got < frames) {
        tune_close(mixer->fading);
        mixer->fading = NULL;
    }
}

static void add_voice(Voice *voice, float *mix, int frames) {
    for (int i = 0; i < frames && voice->effect; i++) {
        int before = voice->latest;
        if (voice->position % 2 == 0) {
            voice->latest = effect_next(voice->effect, &voice->cursor);
        }
        float value = (float)(before + voice->latest) / (2 * INT16_MAX);
        *mix++ += value * voice->gain[0];
        *mix++ += value * voice->gain[1];
        if (++voice->position >= 2 * voice->effect->length) {
            voice->effect = NULL;
        }
    }
}

/* The gain drops at once to whatever keeps a frame under the ceiling, and recovers slowly. */
static void limit(Mixer *mixer, const float *mix, int16_t *out, int frames) {
    for (int i = 0; i < frames * AUDIO_CHANNELS; i += AUDIO_CHANNELS) {
        float peak = fmaxf(fabsf(mix[i]), fabsf(mix[i + 1])) * mixer->volume;
        mixer->limiter += (1 - mixer->limiter) * LIMITER_RELEASE;
        if (peak * mixer->limiter > CEILING) {
            mixer->limiter = CEILING / peak;
        }
        float gain = mixer->volume * mixer->limiter * INT16_MAX;
        out[i] = (int16_t)(mix[i] * gain);
        out[i + 1] = (int16_t)(mix[i + 1] * gain);
    }
}

void mixer_render(Mixer *mixer, int16_t *out, int frames) {
    take_orders(mixer);
    mixer->waited = mixer->wanted ? min_int(mixer->waited + frames, TUNE_LATE_FRAMES) : 0;
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
        int block = min_int(BLOCK_FRAMES, frames - done);
        float mix[BLOCK_SAMPLES] = {0};
        add_music(mixer, mix, block);
        for (int i = 0; i < MIXER_VOICES; i++) {
            add_voice(&mixer->voice[i], mix, block);
        }
        limit(mixer, mix, &out[done * AUDIO_CHANNELS], block);
    }
}
