/* Mutations that leave a text well formed more often than changing its bytes does. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "fuzz.h"

typedef struct {
    size_t at, size;
} Stretch;

static const char *const EDGES[] = {
    "0",     "1",       "-1",         "10",          "11",
    "99",    "255",     "256",        "999",         "32767",
    "65536", "9999999", "2147483647", "-2147483648", "9223372036854775807"};

static int is_in_line(int byte) {
    return byte != '\n';
}

static int is_in_word(int byte) {
    return !isspace(byte) && byte != ',';
}

/* The first run of such bytes from a random place on, going round; empty if there is none. */
static Stretch pick(Rng *rng, Bytes text, int (*belongs)(int byte)) {
    size_t at = (size_t)rng_below(rng, (int)text.size);
    for (size_t tried = 0; tried < text.size && !belongs(text.data[at]); tried++) {
        at = (at + 1) % text.size;
    }
    size_t end = at;
    while (at > 0 && belongs(text.data[at - 1])) {
        at--;
    }
    while (end < text.size && belongs(text.data[end])) {
        end++;
    }
    return (Stretch){at, end - at};
}

static Bytes bytes_of(Bytes text, Stretch stretch) {
    return (Bytes){text.data + stretch.at, stretch.size};
}

static void change(Rng *rng, Bytes text, Encoder *out) {
    enum { NUMBER_TO_EDGE, WORD_TO_OTHER, LINE_TO_NOTHING, LINE_AGAIN, KINDS, COPIES_MOST = 130 };
    int kind = rng_below(rng, KINDS);
    int (*belongs)(int) = kind == NUMBER_TO_EDGE  ? isdigit
                          : kind == WORD_TO_OTHER ? is_in_word
                                                  : is_in_line;
    Stretch old = pick(rng, text, belongs);
    Bytes other = bytes_of(text, rng_percent(rng, 10) ? old : pick(rng, text, belongs));
    fuzz_append(out, (Bytes){text.data, old.at});
    if (kind == NUMBER_TO_EDGE) {
        fuzz_append(out, fuzz_text(EDGES[rng_below(rng, COUNT_OF(EDGES))]));
    } else if (kind == WORD_TO_OTHER) {
        fuzz_append(out, other);
    } else if (kind == LINE_AGAIN) {
        for (int i = rng_percent(rng, 5) ? rng_below(rng, COPIES_MOST) : 0; i >= 0; i--) {
            fuzz_append(out, other);
            fuzz_append(out, fuzz_text("\n"));
        }
        old.size = 0;
    }
    fuzz_append(out, (Bytes){text.data + old.at + old.size, text.size - old.at - old.size});
}

size_t fuzz_vary_text(uint8_t *text, size_t size, size_t room, unsigned seed) {
    Rng rng = rng_seeded(seed);
    Encoder out = {memory_new(room, 1), room};
    change(&rng, (Bytes){text, size}, &out);
    if (!out.failed && out.size > 0) {
        size = out.size;
        memcpy(text, out.data, size);
    }
    free(out.data);
    return size;
}
