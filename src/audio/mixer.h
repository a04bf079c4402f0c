/* Turns a tick's sound events into 48 kHz stereo: effects over music, through a limiter.
 * One thread may post while another renders, and posting never waits for a file or a decoder. */
#pragma once

#include "audio/tune.h"
#include "game/events.h"

enum { MIXER_VOICES = 16, MUSIC_FADE_FRAMES = AUDIO_RATE * 2 / 5 };

typedef struct Mixer Mixer;

Mixer *mixer_open(Error *error);
/* Before anything is posted. See own_voices.h. */
void mixer_load_own_voices(Mixer *mixer, const char *folder, Problems *problems);
void mixer_close(Mixer *mixer);
/* For a real speaker, before the first render: a new tune is read on another thread. If it is
 * late, its opening plays from memory meanwhile. */
void mixer_never_wait(Mixer *mixer);

/* `volume` is 0 to 100. Returns the first name that has no effect or tune, or else NULL. */
const char *mixer_post(Mixer *mixer, const Events *events, int volume);
/* Interleaved frames. */
void mixer_render(Mixer *mixer, int16_t *out, int frames);
/* For the rendering thread: forgets the effects that piled up while there was no speaker. */
void mixer_drop_effects(Mixer *mixer);
