/* Reads a WAV file as people's recorders and editors save it. */
#pragma once

#include "base/error.h"

enum { WAV_FILE_LIMIT = 8 << 20, WAV_SECONDS_MOST = 20 };

/* Release with free(sample). */
typedef struct {
    float *sample; /* from -1 to 1 */
    int count;
} Samples;

/* Takes integers of 8 to 32 bits and floats, at any rate and with any channels; gives mono. */
bool wav_file_decode(Bytes file, int rate, Samples *out, Error *error);

float samples_peak(Samples samples);
/* The RMS of the loudest twentieth of a second. */
float samples_loudness(Samples samples, int rate);
/* Takes the silence off both ends. */
void samples_trim(Samples *samples);
