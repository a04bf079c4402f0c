/* What the cabinet sounds like: this tick's requests, and the music that earlier ones left on. */
#pragma once

#include "base/file.h"
#include "game/events.h"

/* Starts zeroed. */
typedef struct {
    Events events;
    char music[RECORD_KEY_SIZE]; /* "" for silence */
    Path own_voices; /* the operator's folder; "" if there is no coinop.ini for it to be beside */
} CabinetSound;

/* Brings `music` up to date with the events, at the end of a tick. */
void sound_note_music(CabinetSound *sound);
/* Takes the fighters' voices out of the events. */
void sound_drop_shouts(CabinetSound *sound);

Path sound_own_voices_folder(const char *config_path);
/* Adds what is wrong with the files in that folder. */
void sound_check_own_voices(const char *config_path, Problems *problems);
