/* Four bits a sample, as the OKI MSM6295 of 1990s arcade boards played them. */
#pragma once

#include "base/types.h"

/* Starts zeroed. */
typedef struct {
    int signal; /* 12 bits */
    int step;
} Adpcm;

/* Gives the next sample, scaled to 16 bits. */
int adpcm_decode(Adpcm *adpcm, int code);
/* Gives the code that comes nearest to a 16-bit sample, and moves on as a decoder would. */
int adpcm_encode(Adpcm *adpcm, int sample);
