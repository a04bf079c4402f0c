/* Bakes each assets/fighters/NAME/voice.txt into a bank. docs/sound.md has the format. */
#pragma once

#include "base/error.h"

bool voices_check(Error *error);
bool voices_bake_stale(Error *error);
/* Writes every fighter's voice as WAV files, under the names that would replace them. */
bool voices_export(const char *folder, Error *error);
