#include "gfx/screen_rows.h"

#include <string.h>

#include "gfx/quad.h"

enum { LINE_QUADS = 4, LINE_PX = LINE_QUADS * QUAD };

/* Stores one cache line, and returns the address of the next. */
static inline uint32_t *store_line(uint32_t *out, const Quad line[LINE_QUADS]) {
#ifdef __aarch64__
    /* For vst1q_u32_x4, gcc first copies all four registers, at every store. */
    register Quad a __asm__("v28") = line[0];
    register Quad b __asm__("v29") = line[1];
    register Quad c __asm__("v30") = line[2];
    register Quad d __asm__("v31") = line[3];
    __asm__("st1 {v28.4s-v31.4s}, [%0], #64"
            : "+r"(out), "=m"(*(uint32_t(*)[LINE_PX])out)
            : "w"(a), "w"(b), "w"(c), "w"(d));
    return out;
#else
    for (int i = 0; i < LINE_QUADS; i++) {
        quad_store(out + i * QUAD, line[i]);
    }
    return out + LINE_PX;
#endif
}

void screen_rows_copy(uint32_t *out, const uint32_t *row, int width) {
    int x = 0;
    for (; x + LINE_PX <= width; x += LINE_PX) {
        Quad line[LINE_QUADS];
        memcpy(line, row + x, sizeof line);
        store_line(out + x, line);
    }
    memcpy(out + x, row + x, (size_t)(width - x) * sizeof *row);
}

static inline __attribute__((always_inline)) void enlarge(uint32_t *out, size_t pitch,
                                                          const uint32_t *row, int times) {
    uint32_t *next[SCREEN_TIMES_MOST] = {out, out + pitch, out + (times - 1) * pitch};
    for (int x = 0; x < SCREEN_W; x += LINE_PX) {
#pragma GCC unroll 3
        for (int line = 0; line < times; line++) {
            Quad wide[LINE_QUADS];
#pragma GCC unroll 4
            for (int i = 0; i < LINE_QUADS; i++) {
                int made = line * LINE_QUADS + i;
                wide[i] =
                    quad_widened(quad_load(row + x + made / times * QUAD), times, made % times);
            }
#pragma GCC unroll 3
            for (int copy = 0; copy < times; copy++) {
                next[copy] = store_line(next[copy], wide);
            }
        }
    }
}

void screen_rows_enlarge(uint32_t *out, size_t pitch_bytes, const uint32_t *row, int times) {
    size_t pitch = pitch_bytes / sizeof *out;
    /* Each case gets a loop of its own from the compiler. */
    if (times == 2) {
        enlarge(out, pitch, row, 2);
    } else {
        enlarge(out, pitch, row, 3);
    }
}
