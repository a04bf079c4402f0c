/* The daemon's sound: a thread that feeds the mixer's output to a card, whenever there is one. */
#pragma once

#include "cabinet/cabinet.h"

typedef struct Speaker Speaker;

/* Fails only over the baked sound. */
Speaker *speaker_open(Cabinet *cabinet, Error *error);
void speaker_close(Speaker *speaker);

/* Takes the last tick's sounds. Never waits for the card. */
void speaker_post(Speaker *speaker, const Cabinet *cabinet);
/* For when a sound card has come or gone. */
void speaker_choose_again(Speaker *speaker);
/* Follows the settings and `health->screen`, reopening the card when they change. Puts the card in
 * use, or what is wrong, in `health`. */
void speaker_survey(Speaker *speaker, const Cabinet *cabinet, bool screen_takes_sound,
                    MachineHealth *health);
