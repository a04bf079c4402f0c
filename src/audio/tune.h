/* A piece of music, decoded from its Ogg Vorbis file as it plays. */
#pragma once

#include "base/file.h"

enum { AUDIO_RATE = 48000, AUDIO_CHANNELS = 2 };

/* The tags that the baker writes. */
#define TUNE_TAG_LOOPS "COINOP_LOOPS"
#define TUNE_TAG_SOURCE "COINOP_SOURCE"

typedef struct Tune Tune;

typedef struct {
    char **name; /* in order */
    int count;
} TuneNames;

/* Those installed. Only the first call reads their folder, and the names last for good. */
TuneNames tune_names(void);
Path tune_path(const char *name);
Tune *tune_open(const char *name, Error *error);
/* The first six seconds or so of its file, for mapping_close. Empty if it cannot be read. */
Bytes tune_map_opening(const char *name);
/* Plays those bytes, which must outlast it, as a short tune. NULL if they are not one. */
Tune *tune_from_opening(Bytes opening);
void tune_close(Tune *tune);

/* NULL when the file has no such tag. */
const char *tune_tag(Tune *tune, const char *tag);
int64_t tune_length(Tune *tune); /* in frames, once round */
/* Moves to where `opening` has got to. */
void tune_take_over(Tune *tune, Tune *opening);
/* Fills `out` with interleaved frames in -1..1. Returns fewer than asked only when a jingle ends.
 */
int tune_read(Tune *tune, float *out, int frames);
