#include "audio/wav_file.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"

enum { INTEGERS = 1, FLOATS = 3, EXTENSIBLE = 0xfffe, RATE_LEAST = 4000, RATE_MOST = 384000 };
enum { RIFF_SIZE = 12, CHUNK_HEAD_SIZE = 8, FORMAT_SIZE = 16, SUBFORMAT_AT = 24 };

typedef struct {
    int encoding, channels, bytes; /* of one sample */
    int64_t rate;
} WavFormat;

static uint64_t number_at(const uint8_t *at, int bytes) {
    uint64_t value = 0;
    while (bytes-- > 0) {
        value = value << 8 | at[bytes];
    }
    return value;
}

/* A recorder that wrote to a pipe leaves too large a size, so a chunk may end with the file. */
static Bytes find_chunk(Bytes file, const char *name) {
    for (uint64_t at = RIFF_SIZE; at + CHUNK_HEAD_SIZE <= file.size;) {
        uint64_t size = number_at(file.data + at + 4, 4);
        uint64_t left = file.size - at - CHUNK_HEAD_SIZE;
        if (memcmp(file.data + at, name, 4) == 0) {
            return (Bytes){file.data + at + CHUNK_HEAD_SIZE, size < left ? size : left};
        }
        at += CHUNK_HEAD_SIZE + size + size % 2;
    }
    return (Bytes){0};
}

static WavFormat read_format(Bytes chunk) {
    WavFormat format = {.encoding = (int)number_at(chunk.data, 2),
                        .channels = (int)number_at(chunk.data + 2, 2),
                        .rate = (int64_t)number_at(chunk.data + 4, 4),
                        .bytes = ((int)number_at(chunk.data + 14, 2) + 7) / 8};
    if (format.encoding == EXTENSIBLE && chunk.size >= SUBFORMAT_AT + 2) {
        format.encoding = (int)number_at(chunk.data + SUBFORMAT_AT, 2);
    }
    return format;
}

static bool is_readable(WavFormat format) {
    bool integers = format.encoding == INTEGERS && format.bytes >= 1 && format.bytes <= 4;
    bool floats = format.encoding == FLOATS && (format.bytes == 4 || format.bytes == 8);
    return (integers || floats) && format.channels > 0 && format.rate >= RATE_LEAST &&
           format.rate <= RATE_MOST;
}

static float sample_at(const uint8_t *at, WavFormat format) {
    uint64_t bits = number_at(at, format.bytes);
    if (format.encoding == INTEGERS) {
        /* Only 8-bit samples are unsigned. */
        uint64_t half = UINT64_C(1) << (8 * format.bytes - 1);
        return (float)(format.bytes == 1 ? bits : bits ^ half) / (float)half - 1;
    }
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    double value = format.bytes == 8 ? wide.value : narrow.value;
    return isfinite(value) ? (float)fmax(-1, fmin(1, value)) : 0;
}

/* Each new sample is the mean of the old ones that it spans, by how much of each. */
static Samples resample(Bytes data, WavFormat format, int64_t frames, int rate) {
    Samples out = {.count = (int)(frames * rate / format.rate)};
    out.sample = memory_new((size_t)out.count + 1, sizeof(float));
    for (int64_t frame = 0; frame < frames; frame++) {
        float sum = 0;
        for (int channel = 0; channel < format.channels; channel++) {
            sum +=
                sample_at(data.data + (frame * format.channels + channel) * format.bytes, format);
        }
        for (int64_t from = frame * rate, end = from + rate; from < end;) {
            int64_t index = from / format.rate;
            int64_t to = (index + 1) * format.rate < end ? (index + 1) * format.rate : end;
            out.sample[index] += sum * (float)(to - from) / (float)(format.rate * format.channels);
            from = to;
        }
    }
    return out;
}

bool wav_file_decode(Bytes file, int rate, Samples *out, Error *error) {
    *out = (Samples){0};
    Bytes head = find_chunk(file, "fmt ");
    Bytes data = find_chunk(file, "data");
    if (head.size < FORMAT_SIZE || !data.data || memcmp(file.data, "RIFF", 4) != 0 ||
        memcmp(file.data + CHUNK_HEAD_SIZE, "WAVE", 4) != 0) {
        return error_raise(error, PROBLEM("not a WAV file, or a damaged one"));
    }
    WavFormat format = read_format(head);
    if (!is_readable(format)) {
        return error_raise(error,
                           PROBLEM("a compressed or unusual WAV file; save it as 16-bit PCM"));
    }
    int64_t frames = (int64_t)data.size / format.bytes / format.channels;
    if (frames > WAV_SECONDS_MOST * format.rate) {
        return error_raise(error, PROBLEM("lasts over {1} seconds", WAV_SECONDS_MOST));
    }
    *out = resample(data, format, frames, rate);
    return true;
}

float samples_peak(Samples samples) {
    float peak = 0;
    for (int i = 0; i < samples.count; i++) {
        peak = fmaxf(peak, fabsf(samples.sample[i]));
    }
    return peak;
}

float samples_loudness(Samples samples, int rate) {
    int window = rate / 20;
    double sum = 0;
    double most = 0;
    for (int i = 0; i < samples.count; i++) {
        double leaving = i < window ? 0 : samples.sample[i - window];
        sum += (double)samples.sample[i] * samples.sample[i] - leaving * leaving;
        most = fmax(most, sum);
    }
    return (float)sqrt(most / window);
}

void samples_trim(Samples *samples) {
    float quiet = samples_peak(*samples) / 50;
    int first = 0;
    while (samples->count > 0 && fabsf(samples->sample[samples->count - 1]) <= quiet) {
        samples->count--;
    }
    while (first < samples->count && fabsf(samples->sample[first]) <= quiet) {
        first++;
    }
    samples->count -= first;
    memmove(samples->sample, samples->sample + first, (size_t)samples->count * sizeof(float));
}
