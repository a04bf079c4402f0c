#include "tools/bake/sound/music.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/tune.h"
#include "base/hash.h"
#include "base/phrase.h"
#include "tools/bake/sound/measure.h"

#define SOUND_FONT "/usr/share/sounds/sf2/FluidR3_GM.sf2"
/* A soft limiter: peaks above the knee are rounded off, and never pass the roof. */
#define KNEE 0.55F
#define ROOF 0.8F
#define SILENCE 0.002F

enum { SCORE_LIMIT = 1 << 20, TAIL_SECONDS_MOST = 8 };

typedef struct {
    Path path;
    Phrase hash;
    int loop_samples; /* 0 for a jingle */
} MusicScore;

/* The number after `label`, or 0. */
static long number_after(const char *text, const char *label) {
    const char *at = strstr(text, label);
    return at ? strtol(at + strlen(label), NULL, 10) : 0;
}

static bool read_score(const char *name, MusicScore *score, Error *error) {
    score->path = path_asset(phrase_format("music/%s.abc", name).text);
    FileData file;
    if (!file_read(score->path.text, SCORE_LIMIT, &file, error)) {
        return false;
    }
    score->hash = phrase_format("%016" PRIx64, hash_bytes(HASH_START, file.data, file.size));
    long tempo = number_after(file.data, "\nQ:1/4=");
    long beats = number_after(file.data, "\n% loop ");
    free(file.data);
    if (tempo <= 0 || beats < 0 || beats > 10 * tempo) {
        return error_set(error, "%s: needs `Q:1/4=TEMPO` and a loop of at most ten minutes",
                         score->path.text);
    }
    score->loop_samples = (int)(beats * 60 * AUDIO_RATE / tempo) * AUDIO_CHANNELS;
    return true;
}

bool music_is_fresh(const char *name) {
    Error ignored;
    MusicScore score;
    Tune *tune = read_score(name, &score, &ignored) ? tune_open(name, &ignored) : NULL;
    const char *then = tune ? tune_tag(tune, TUNE_TAG_SOURCE) : NULL;
    bool fresh = then && strcmp(then, score.hash.text) == 0;
    tune_close(tune);
    return fresh;
}

/* abc2midi exits with 0 even after a bar of the wrong length, so its output is checked for errors.
 */
static bool perform(const MusicScore *score, Samples *out, Error *error) {
    Path midi = studio_path("tune.mid");
    Path raw = studio_path("tune.f32");
    Phrase rate = phrase_format("%d", AUDIO_RATE);
    const char *const compile[] = {"abc2midi", score->path.text, "-o", midi.text, NULL};
    const char *const play[] = {"fluidsynth", "-niq",   "-g",       "0.3",     "-r",
                                rate.text,    "-O",     "float",    "-T",      "raw",
                                "-F",         raw.text, SOUND_FONT, midi.text, NULL};
    return studio_run(compile, "in line", error) && studio_run(play, NULL, error) &&
           studio_read(raw.text, out, error);
}

/* What rings on past the end of a loop is laid over its start. */
static bool cut_to_length(const MusicScore *score, Samples *samples, Error *error) {
    int length = score->loop_samples;
    float quiet = samples_peak(*samples) * SILENCE;
    while (samples->count > length && fabsf(samples->sample[samples->count - 1]) <= quiet) {
        samples->count -= AUDIO_CHANNELS;
    }
    if (length == 0) {
        return true;
    }
    int tail = samples->count - length;
    if (tail < 0 || tail > TAIL_SECONDS_MOST * AUDIO_RATE * AUDIO_CHANNELS) {
        return error_set(error, "the music is %s than its `%% loop` line says",
                         tail < 0 ? "shorter" : "longer");
    }
    for (int i = 0; i < tail; i++) {
        samples->sample[i % length] += samples->sample[length + i];
    }
    samples->count = length;
    return true;
}

static void set_level(Samples samples) {
    float gain = (float)pow(10, (MUSIC_LOUDNESS_LUFS - measure_loudness(samples)) / 20);
    for (int i = 0; i < samples.count; i++) {
        float size = fabsf(samples.sample[i] * gain);
        if (size > KNEE) {
            size = KNEE + (ROOF - KNEE) * tanhf((size - KNEE) / (ROOF - KNEE));
        }
        samples.sample[i] = copysignf(size, samples.sample[i]);
    }
}

static bool encode(const char *name, const MusicScore *score, Samples samples, Error *error) {
    Path raw = studio_path("tune.f32");
    Path wave = studio_path("tune.wav");
    Path out = tune_path(name);
    Phrase rate = phrase_format("%d", AUDIO_RATE);
    Phrase source = phrase_format(TUNE_TAG_SOURCE "=%s", score->hash.text);
    const char *loops = TUNE_TAG_LOOPS "=1";
    const char *const convert[] = {"sox",    "-R", "-r", rate.text, "-c", "2",
                                   raw.text, "-b", "16", wave.text, NULL};
    const char *const compress[] = {
        "oggenc", wave.text, "-Q",     "-q", "1",         "-s",
        "1",      "-o",      out.text, "-c", source.text, score->loop_samples ? "-c" : NULL,
        loops,    NULL};
    return file_write(raw.text, samples.sample, samples.count * sizeof(float), error) &&
           file_make_folders(path_beside(out.text, "").text, error) &&
           studio_run(convert, NULL, error) && studio_run(compress, NULL, error);
}

bool music_bake(const char *name, Error *error) {
    MusicScore score;
    if (!read_score(name, &score, error)) {
        return false;
    }
    Samples samples = {0};
    bool baked = perform(&score, &samples, error) && cut_to_length(&score, &samples, error);
    if (baked) {
        set_level(samples);
        baked = encode(name, &score, samples, error);
    }
    free(samples.sample);
    return baked || error_set(error, "%s: %s", score.path.text, error->text);
}
