#include "probe.h"

#include <alsa/asoundlib.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "audio/tune.h"
#include "platform/linux/clock.h"

enum { BLOCK_BYTES = 4096, HEARD_FRAMES = AUDIO_RATE / 10, LISTEN_BUFFER_MICROS = 500000 };

static void start(Lines *command, void (*probe)(FILE *out)) {
    FILE *out = fopen(lines_word(command, "a file"), "we");
    if (!out) {
        lines_fail(command, "%s", strerror(errno));
        return;
    }
    setlinebuf(out);
    if (fork() == 0) {
        probe(out);
        _exit(EXIT_SUCCESS);
    }
    fclose(out);
}

static void read_disk(FILE *out) {
    static _Alignas(BLOCK_BYTES) uint8_t block[BLOCK_BYTES];
    int disk = open("/dev/vda", O_RDONLY | O_DIRECT | O_CLOEXEC);
    for (int i = 0; i < 2; i++) {
        Nanos began = clock_now();
        if (read(disk, block, sizeof block) == BLOCK_BYTES) {
            fprintf(out, "%lld %lld\n", (long long)began, (long long)clock_now());
        }
    }
}

static void listen_for_silence(FILE *out) {
    snd_pcm_t *pcm;
    if (snd_pcm_open(&pcm, "hw:Loopback,1", SND_PCM_STREAM_CAPTURE, 0) < 0 ||
        snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, AUDIO_CHANNELS,
                           AUDIO_RATE, false, LISTEN_BUFFER_MICROS) < 0 ||
        snd_pcm_start(pcm) < 0) {
        return;
    }
    static int16_t heard[HEARD_FRAMES][AUDIO_CHANNELS];
    for (int silent = 0; snd_pcm_readi(pcm, heard, HEARD_FRAMES) == HEARD_FRAMES;) {
        int longest = 0;
        for (int i = 0; i < HEARD_FRAMES; i++) {
            silent = heard[i][0] == 0 && heard[i][1] == 0 ? silent + 1 : 0;
            longest = max_int(longest, silent);
        }
        fprintf(out, "%lld %lld\n", (long long)clock_now(),
                (long long)(longest * NANOS_PER_SECOND / AUDIO_RATE));
    }
}

void probe_read_disk(Lines *command) {
    start(command, read_disk);
}

void probe_listen(Lines *command) {
    start(command, listen_for_silence);
}
