#include "audio/adpcm.h"

#include <stdlib.h>

enum { NEGATIVE = 8, SIZE_MOST = 7, SIGNAL_MOST = 2047, TO_16_BITS = 16 };

/* Each is a tenth more than the last. */
static const int16_t STEPS[] = {16,  17,  19,  21,  23,  25,   28,   31,   34,   37,  41,  45,  50,
                                55,  60,  66,  73,  80,  88,   97,   107,  118,  130, 143, 157, 173,
                                190, 209, 230, 253, 279, 307,  337,  371,  408,  449, 494, 544, 598,
                                658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552};

int adpcm_decode(Adpcm *adpcm, int code) {
    int size = code & SIZE_MOST;
    int change = (2 * size + 1) * STEPS[adpcm->step] / 8;
    adpcm->signal =
        clamp_int(adpcm->signal + (code & NEGATIVE ? -change : change), -SIGNAL_MOST, SIGNAL_MOST);
    adpcm->step = clamp_int(adpcm->step + (size < 4 ? -1 : 2 * (size - 3)), 0, COUNT_OF(STEPS) - 1);
    return adpcm->signal * TO_16_BITS;
}

int adpcm_encode(Adpcm *adpcm, int sample) {
    int change = sample / TO_16_BITS - adpcm->signal;
    int code =
        (change < 0 ? NEGATIVE : 0) | min_int(abs(change) * 4 / STEPS[adpcm->step], SIZE_MOST);
    adpcm_decode(adpcm, code);
    return code;
}
