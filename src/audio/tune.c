#include "audio/tune.h"

#include <stdio.h>
#include <stdlib.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/memory.h"
#include "base/phrase.h"

enum { TUNE_FILE_LIMIT = 16 << 20 };

struct Tune {
    FileData coded; /* the whole file, so that playing it never waits for the card */
    OggVorbis_File file;
    bool loops;
};

Path tune_path(const char *name) {
    return path_asset(phrase_format("baked/music/%s.ogg", name).text);
}

static bool open_decoder(Tune *tune) {
    FILE *stream = fmemopen(tune->coded.data, tune->coded.size, "rb");
    bool opened = stream && ov_open(stream, &tune->file, NULL, 0) == 0;
    if (stream && !opened) {
        fclose(stream);
    }
    return opened;
}

Tune *tune_open(const char *name, Error *error) {
    Path path = tune_path(name);
    Tune *tune = memory_new(1, sizeof *tune);
    if (!file_read(path.text, TUNE_FILE_LIMIT, &tune->coded, error) || !open_decoder(tune)) {
        error_set(error, "%s: missing, or not Ogg Vorbis", path.text);
        free(tune->coded.data);
        free(tune);
        return NULL;
    }
    const vorbis_info *format = ov_info(&tune->file, 0);
    if (format->rate != AUDIO_RATE || format->channels != AUDIO_CHANNELS ||
        ov_streams(&tune->file) != 1) {
        error_set(error, "%s: not one stereo stream at %d Hz", path.text, AUDIO_RATE);
        tune_close(tune);
        return NULL;
    }
    tune->loops = tune_tag(tune, TUNE_TAG_LOOPS);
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
