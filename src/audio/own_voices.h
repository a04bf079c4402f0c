/* The operator's WAV files, which take the place of baked voices. */
#pragma once

#include "audio/bank.h"

enum { OWN_VOICE_SECONDS_MOST = 3 };

/* bram.ko.wav replaces shout.bram.ko, and fight.wav the announcer's voice.fight. A file that cannot
 * be used is added to `problems` and changes nothing. The folder need not exist. */
void own_voices_load(Bank *bank, const char *folder, Problems *problems);
