#include "audio/tune.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/mapping.h"
#include "base/memory.h"
#include "base/phrase.h"

enum { TUNE_FILE_LIMIT = 16 << 20, OPENING_BYTES = 80 << 10 };

struct Tune {
    FileData coded; /* the whole file, so that playing it never waits for the card */
    OggVorbis_File file;
    bool loops;
};

static TuneNames installed;

Path tune_path(const char *name) {
    return path_asset(phrase_format("baked/music/%s.ogg", name).text);
}

static bool note_name(const char *path, void *context, Error *error) {
    (void)context;
    (void)error;
    char *name = memory_copy_text(strrchr(path, '/') + 1);
    name[strlen(name) - strlen(".ogg")] = 0;
    installed.name = memory_grow(installed.name, installed.count, sizeof name);
    installed.name[installed.count++] = name;
    return true;
}

static void list_installed(void) {
    Error unreadable; /* the mixer reports that there are none */
    file_each(path_beside(tune_path("").text, "").text, ".ogg", note_name, NULL, &unreadable);
}

TuneNames tune_names(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_installed);
    return installed;
}

/* Returns what is wrong with the bytes, or NULL. */
static const char *open_decoder(Tune *tune, const void *coded, size_t size) {
    FILE *stream = fmemopen((void *)coded, size, "rb");
    if (!stream || ov_open(stream, &tune->file, NULL, 0) != 0) {
        if (stream) {
            fclose(stream);
        }
        return "not Ogg Vorbis";
    }
    tune->loops = tune_tag(tune, TUNE_TAG_LOOPS);
    /* This builds the decoder's tables, which the first read would otherwise have to. */
    ov_pcm_seek(&tune->file, 0);
    const vorbis_info *format = ov_info(&tune->file, 0);
    bool fits = format->rate == AUDIO_RATE && format->channels == AUDIO_CHANNELS &&
                ov_streams(&tune->file) == 1;
    return fits ? NULL : "not one stereo stream at 48000 Hz";
}

Tune *tune_open(const char *name, Error *error) {
    Path path = tune_path(name);
    Tune *tune = memory_new(1, sizeof *tune);
    if (!file_read(path.text, TUNE_FILE_LIMIT, &tune->coded, error)) {
        free(tune);
        return NULL;
    }
    const char *fault = open_decoder(tune, tune->coded.data, tune->coded.size);
    if (fault) {
        error_set(error, "%s: %s", path.text, fault);
        tune_close(tune);
        return NULL;
    }
    return tune;
}

Bytes tune_map_opening(const char *name) {
    Bytes opening;
    Error unreadable; /* which tune_open reports */
    mapping_open(tune_path(name).text, TUNE_FILE_LIMIT, &opening, &unreadable);
    mapping_shorten(&opening, OPENING_BYTES);
    return opening;
}

Tune *tune_from_opening(Bytes opening) {
    Tune *tune = memory_new(1, sizeof *tune);
    if (opening.size == 0 || open_decoder(tune, opening.data, opening.size)) {
        tune_close(tune);
        return NULL;
    }
    return tune;
}

void tune_close(Tune *tune) {
    if (tune) {
        ov_clear(&tune->file);
        free(tune->coded.data);
        free(tune);
    }
}

const char *tune_tag(Tune *tune, const char *tag) {
    return vorbis_comment_query(ov_comment(&tune->file, 0), tag, 0);
}

void tune_take_over(Tune *tune, Tune *opening) {
    ov_pcm_seek(&tune->file, ov_pcm_tell(&opening->file));
}

int64_t tune_length(Tune *tune) {
    return ov_pcm_total(&tune->file, 0);
}

/* Lossy coding distorts both ends of a file, so a loop cross-fades them to avoid a click. */
int tune_read(Tune *tune, float *out, int frames) {
    int done = 0;
    for (bool rewound = false; done < frames;) {
        float **channels = NULL;
        long got = ov_read_float(&tune->file, &channels, frames - done, NULL);
        if (got <= 0 && (rewound || !tune->loops || ov_pcm_seek_lap(&tune->file, 0) != 0)) {
            break;
        }
        rewound = got <= 0;
        for (long i = 0; i < got; i++, done++) {
            *out++ = channels[0][i];
            *out++ = channels[1][i];
        }
    }
    return done;
}
