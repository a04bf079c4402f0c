#include "platform/linux/sound/speaker.h"

#include <pthread.h>

#include "audio/mixer.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "platform/linux/sound/card.h"

enum { CHUNK_FRAMES_MOST = 1024, RETRY_SECONDS = 1, WAIT_MS = 200, SILENT_WAITS_MOST = 10 };

struct Speaker {
    Mixer *mixer;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    /* Under the lock. */
    CardWish wish;
    bool wish_changed, closing;
    char card_name[CARD_NAME_SIZE]; /* empty while none is open */
    Error problem;
};

static bool is_interrupted(Speaker *speaker) {
    pthread_mutex_lock(&speaker->lock);
    bool interrupted = speaker->wish_changed || speaker->closing;
    pthread_mutex_unlock(&speaker->lock);
    return interrupted;
}

/* Mixes only when the card has room, so that the card's buffer is the only delay. Returns
 * when the card is lost or stops taking sound, or when something else is wanted. */
static void feed(Speaker *speaker, const Card *card) {
    int16_t chunk[CHUNK_FRAMES_MOST * AUDIO_CHANNELS];
    int frames = min_int(card->period_frames, CHUNK_FRAMES_MOST);
    for (int silent_waits = 0; silent_waits < SILENT_WAITS_MOST && !is_interrupted(speaker);) {
        snd_pcm_sframes_t result = snd_pcm_avail_update(card->pcm);
        if (result >= frames) {
            mixer_render(speaker->mixer, chunk, frames);
            result = snd_pcm_writei(card->pcm, chunk, frames);
            silent_waits = 0;
        } else if (result >= 0 && snd_pcm_state(card->pcm) == SND_PCM_STATE_PREPARED) {
            result = snd_pcm_start(card->pcm); /* it starts itself only when exactly full */
        } else if (result >= 0) {
            result = snd_pcm_wait(card->pcm, WAIT_MS);
            silent_waits += result == 0;
        }
        if (result < 0 && result != -EAGAIN && snd_pcm_recover(card->pcm, (int)result, true) < 0) {
            return;
        }
    }
}

static void set_outcome(Speaker *speaker, const char *card_name, const Error *problem) {
    pthread_mutex_lock(&speaker->lock);
    utf8_copy(speaker->card_name, sizeof speaker->card_name, card_name);
    speaker->problem = *problem;
    pthread_mutex_unlock(&speaker->lock);
}

/* Returns false once the speaker is closing. */
static bool await_next_try(Speaker *speaker, CardWish *wish) {
    struct timespec deadline;
    clock_gettime(CLOCK_MONOTONIC, &deadline);
    deadline.tv_sec += RETRY_SECONDS;
    pthread_mutex_lock(&speaker->lock);
    for (int late = 0; !late && !speaker->wish_changed && !speaker->closing;) {
        late = pthread_cond_clockwait(&speaker->wake, &speaker->lock, CLOCK_MONOTONIC, &deadline);
    }
    *wish = speaker->wish;
    speaker->wish_changed = false;
    bool closing = speaker->closing;
    pthread_mutex_unlock(&speaker->lock);
    return !closing;
}

static void *run(void *context) {
    Speaker *speaker = context;
    pthread_setname_np(pthread_self(), "sound");
    for (CardWish wish; await_next_try(speaker, &wish);) {
        Card card;
        Error problem = {""};
        bool opened = wish.device[0] && card_open(&card, &wish, &problem);
        set_outcome(speaker, opened ? card.name : "", opened ? &(Error){""} : &problem);
        if (opened) {
            mixer_drop_effects(speaker->mixer);
            feed(speaker, &card);
            snd_pcm_close(card.pcm);
        }
    }
    snd_config_update_free_global();
    return NULL;
}

Speaker *speaker_open(Cabinet *cabinet, Error *error) {
    Speaker *speaker = memory_new(1, sizeof *speaker);
    pthread_mutex_init(&speaker->lock, NULL);
    pthread_cond_init(&speaker->wake, NULL);
    speaker->mixer = cabinet_open_mixer(cabinet, error);
    if (speaker->mixer) {
        mixer_never_wait(speaker->mixer);
    }
    int failure = speaker->mixer ? pthread_create(&speaker->thread, NULL, run, speaker) : 0;
    if (failure) {
        error_raise(error,
                    PROBLEM("cannot start the sound thread: {1}", problem_term(strerror(failure))));
    }
    if (!speaker->mixer || failure) {
        mixer_close(speaker->mixer);
        free(speaker);
        return NULL;
    }
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (!speaker) {
        return;
    }
    pthread_mutex_lock(&speaker->lock);
    speaker->closing = true;
    pthread_cond_signal(&speaker->wake);
    pthread_mutex_unlock(&speaker->lock);
    pthread_join(speaker->thread, NULL);
    mixer_close(speaker->mixer);
    free(speaker);
}

void speaker_post(Speaker *speaker, const Cabinet *cabinet) {
    mixer_post(speaker->mixer, cabinet_sounds(cabinet), cabinet_volume(cabinet));
}

void speaker_choose_again(Speaker *speaker) {
    pthread_mutex_lock(&speaker->lock);
    speaker->wish_changed = true;
    pthread_cond_signal(&speaker->wake);
    pthread_mutex_unlock(&speaker->lock);
}

static bool is_same_wish(const CardWish *a, const CardWish *b) {
    return strcmp(a->device, b->device) == 0 && strcmp(a->screen, b->screen) == 0 &&
           a->screen_takes_sound == b->screen_takes_sound && a->buffer_ms == b->buffer_ms;
}

void speaker_survey(Speaker *speaker, const Cabinet *cabinet, bool screen_takes_sound,
                    MachineHealth *health) {
    CardWish wish = {.screen_takes_sound = screen_takes_sound,
                     .buffer_ms = cabinet_sound_buffer_ms(cabinet)};
    utf8_copy(wish.device, sizeof wish.device, cabinet_sound_device(cabinet));
    utf8_copy(wish.screen, sizeof wish.screen, health->screen);
    pthread_mutex_lock(&speaker->lock);
    if (!is_same_wish(&wish, &speaker->wish)) {
        speaker->wish = wish;
        speaker->wish_changed = true;
        pthread_cond_signal(&speaker->wake);
    }
    utf8_copy(health->sound_card, sizeof health->sound_card, speaker->card_name);
    if (speaker->problem.text[0]) {
        problems_note(&health->problems, speaker->problem);
    }
    pthread_mutex_unlock(&speaker->lock);
}
