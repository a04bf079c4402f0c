/* Pictures and sounds, as people bring them and as they are baked. Pictures are then drawn. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "audio/bank.h"
#include "base/rng.h"
#include "fuzz.h"
#include "gfx/atlas_format.h"
#include "gfx/sprite.h"
#include "gfx/strip.h"
#include "tools/bake/drawing/drawing.h"

enum { PNG_MOST_BYTES = 1 << 17, CHUNK_NAME_SIZE = 4, SEED_SIDE = 18, STEPS_DRAWN_MOST = 4 };
enum { PNG_GREY = 0, PNG_RGB = 2, PNG_INDEXED = 3, PNG_GREY_ALPHA = 4, PNG_RGBA = 6 };

static void draw_clip(const Clip *clip) {
    enum { SIDE = 64 };
    static Canvas canvas;
    canvas = canvas.w ? canvas : canvas_new(SIDE, SIDE);
    const Point at = {SIDE / 2, SIDE / 2};
    for (int step = 0; step < min_int(clip->step_count, STEPS_DRAWN_MOST); step++) {
        Sprite sprite = clip->step[step].sprite;
        sprite_draw(&canvas, sprite, at);
        sprite_draw_styled(&canvas, sprite, at, (SpriteStyle){.flip = true, .zoom = 1 + step});
        sprite_draw_shadow(&canvas, sprite, at, false, 4, 0x80000000);
        sprite_index_at(sprite, (Point){1, 1});
    }
    clip_sprite(clip, 100);
    clip_phase_sprite(clip, 1, 2, 3);
}

static void put_word(uint8_t *out, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        out[i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

static void append_chunk(Encoder *png, const char *name, Bytes data) {
    uint8_t word[4] = {0};
    fuzz_append(png, (Bytes){word, sizeof word});
    size_t start = png->size;
    fuzz_append(png, (Bytes){(const uint8_t *)name, CHUNK_NAME_SIZE});
    (strcmp(name, "IDAT") == 0 ? fuzz_append_deflated : fuzz_append)(png, data);
    if (!png->failed) {
        put_word(png->data + start - sizeof word, (uint32_t)(png->size - start - CHUNK_NAME_SIZE));
        put_word(word, (uint32_t)crc32(0, png->data + start, (uInt)(png->size - start)));
        fuzz_append(png, (Bytes){word, sizeof word});
    }
}

/* An input is either a PNG file, or the names and plain contents of its chunks as codec.h fields.
 * Those get their compression and checksums here. */
static Bytes png_of(Bytes input) {
    static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n";
    static uint8_t room[PNG_MOST_BYTES];
    if (input.size > 0 && input.data[0] == (uint8_t)SIGNATURE[0]) {
        return input;
    }
    Encoder png = {room, sizeof room};
    fuzz_append(&png, fuzz_text(SIGNATURE));
    for (Decoder chunks = {input}; chunks.rest.size > 0 && !chunks.failed;) {
        char name[CHUNK_NAME_SIZE + 1] = "";
        decode_text(&chunks, name, sizeof name);
        append_chunk(&png, name, decode_bytes(&chunks));
    }
    append_chunk(&png, "IEND", fuzz_text(""));
    return (Bytes){room, png.size};
}

static void encode_chunk(Encoder *out, const char *name, const uint8_t *data, size_t size) {
    encode_text(out, name);
    encode_bytes(out, data, size);
}

/* Every byte is one that may begin a row, so the same bytes serve any width and depth. */
static void seed_png(uint8_t kind, uint8_t depth, bool interlaced, int byte_most) {
    enum { PIXEL_MOST_BYTES = 8, COLOURS = 16 };
    const uint8_t header[] = {0,         0,     0,    SEED_SIDE, 0, 0,         0,
                              SEED_SIDE, depth, kind, 0,         0, interlaced};
    const uint8_t gamma[] = {0, 0, 0xb1, 0x8f};
    uint8_t noise[SEED_SIDE * (SEED_SIDE + 1) * PIXEL_MOST_BYTES];
    Rng rng = rng_seeded(kind);
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = (uint8_t)rng_between(&rng, 0, byte_most);
    }
    uint8_t room[2 * sizeof noise];
    Encoder out = {room, sizeof room};
    encode_chunk(&out, "IHDR", header, sizeof header);
    encode_chunk(&out, "gAMA", gamma, sizeof gamma);
    if (kind == PNG_INDEXED) {
        encode_chunk(&out, "PLTE", noise, (size_t)3 * COLOURS);
        encode_chunk(&out, "tRNS", noise, COLOURS / 2);
    }
    encode_chunk(&out, "IDAT", noise, sizeof noise * (kind == PNG_INDEXED ? 4 : depth) / 16);
    fuzz_seed((Bytes){room, out.size});
}

static void seed_drawing_pngs(void) {
    enum { LAST_FILTER = 4 };
    seed_png(PNG_GREY, 4, false, LAST_FILTER);
    seed_png(PNG_INDEXED, 4, true, LAST_FILTER);
    seed_png(PNG_GREY_ALPHA, 16, true, LAST_FILTER);
    seed_png(PNG_RGB, 8, false, 0);
    seed_png(PNG_RGBA, 16, false, 1);
}

static bool parse_drawing_png(Bytes input) {
    static Drawing drawing;
    drawing = (Drawing){SEED_SIDE, SEED_SIDE, .colour_count = 1, .picture_count = 1};
    Lines lines;
    Error error = {""};
    lines_open_memory(&lines, "input.drawing", "", 0);
    drawing_import_png(&drawing, &lines, fuzz_write("input.png", png_of(input)).text);
    free(drawing.picture[0].bitmap);
    return fuzz_require_reason(lines_close(&lines, &error), &error);
}

static void seed_pictures(void) {
    seed_drawing_pngs();
    seed_png(PNG_RGB, 8, false, 4); /* too many colours for a palette */
    fuzz_seed_folder("tests/fixtures/tower/fair", ".png");
}

static bool parse_picture(Bytes input) {
    Strip *strips = NULL;
    Error error = {""};
    const Clip *clip = strip_clip(&strips, png_of(input), 1, &error);
    bool accepted = fuzz_require_reason(clip != NULL, &error);
    if (accepted) {
        draw_clip(clip);
    }
    strip_free_all(strips);
    return accepted;
}

/* While this is set, an atlas's images are read as if they were not compressed. */
static bool images_are_plain;

int real_inflate(void *inflater, const void *in, size_t in_size, void *out, size_t out_size,
                 size_t *done) __asm__("__real_libdeflate_zlib_decompress");
int inflate_or_copy(void *inflater, const void *in, size_t in_size, void *out, size_t out_size,
                    size_t *done) __asm__("__wrap_libdeflate_zlib_decompress");

int inflate_or_copy(void *inflater, const void *in, size_t in_size, void *out, size_t out_size,
                    size_t *done) {
    if (!images_are_plain) {
        return real_inflate(inflater, in, in_size, out, out_size, done);
    }
    memcpy(out, in, in_size < out_size ? in_size : out_size);
    return 0;
}

static void encode_all(Encoder *out, const int64_t *values, int count) {
    for (int i = 0; i < count; i++) {
        encode_int(out, values[i]);
    }
}

static void seed_atlas(void) {
    static const uint8_t RUNS[] = {1, 2, 1, 2, 0, 0, 0, 5, 1, 1, 2, 2, 1, 0, 0, 0, 0};
    static const int64_t COLOURS[] = {3, 0, 0xffff0000, 0x8000ff00};
    static const int64_t IMAGE[1 + 4 + 2 * MARK_COUNT + 2] = {
        1, -2, -2, 5, 3, [1 + 4 + 2 * MARK_COUNT] = sizeof RUNS, sizeof RUNS};
    static const int64_t STEPS[] = {true, 2, 0, 0, 4, 0, 0, 0, 2, 1};
    uint8_t room[256];
    Encoder out = {room, sizeof room};
    encode_text(&out, ATLAS_MAGIC);
    encode_all(&out, (int64_t[]){ATLAS_VERSION, 0}, 2);
    encode_text(&out, "sources");
    encode_text(&out, "notes");
    encode_int(&out, 1);
    encode_text(&out, "palette");
    encode_all(&out, COLOURS, COUNT_OF(COLOURS));
    encode_all(&out, IMAGE, COUNT_OF(IMAGE));
    encode_int(&out, 1);
    encode_text(&out, "clip");
    encode_all(&out, STEPS, COUNT_OF(STEPS));
    fuzz_append(&out, (Bytes){RUNS, sizeof RUNS});
    images_are_plain = true;
    fuzz_seed((Bytes){room, out.size});
}

static bool parse_atlas(Bytes input) {
    Error error = {""};
    Atlas *atlas = atlas_load(fuzz_write("input.atlas", input).text, &error);
    bool accepted = fuzz_require_reason(atlas != NULL, &error);
    for (int i = 0; accepted && i < atlas_clip_count(atlas); i++) {
        draw_clip(atlas_clip_at(atlas, i));
    }
    atlas_free(atlas);
    return accepted;
}

static void seed_wav(void) {
    static const char WAV[] =
        "RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x40\x1f\0\0\0\x7d\0\0\4\0\x10\0"
        "data\x08\0\0\0\1\2\3\4\5\6\7\xf0";
    fuzz_seed((Bytes){(const uint8_t *)WAV, sizeof WAV - 1});
}

static bool parse_wav(Bytes input) {
    Error error = {""};
    Samples sound;
    bool accepted = wav_file_decode(input, BANK_RATE, &sound, &error);
    if (accepted) {
        samples_trim(&sound);
        fuzz_require(samples_peak(sound) < 1.01F, "a sample is out of range");
    }
    free(sound.sample);
    return fuzz_require_reason(accepted, &error);
}

static void seed_sounds(void) {
    static const char *const NAMES[] = {"coin", SHOUT_PREFIX "wen.win"};
    uint8_t room[128];
    Encoder out = {room, sizeof room};
    encode_text(&out, BANK_MAGIC);
    encode_all(&out, (int64_t[]){BANK_VERSION, 0}, 2);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        encode_text(&out, NAMES[i]);
        encode_int(&out, PRIORITY_MOST);
        encode_text(&out, "some samples");
    }
    fuzz_seed((Bytes){room, out.size});
}

static bool parse_sounds(Bytes input) {
    Bank bank = {0};
    Error error = {""};
    bool accepted = bank_add(&bank, fuzz_write("input.bank", input).text, &error);
    for (int i = 0; accepted && i < bank.count; i++) {
        free(effect_samples(&bank.effect[i]).sample);
    }
    bank_close(&bank);
    return fuzz_require_reason(accepted, &error);
}

const FuzzTarget MEDIA_TARGETS[] = {
    {"picture", seed_pictures, parse_picture},
    {"drawing_png", seed_drawing_pngs, parse_drawing_png},
    {"atlas", seed_atlas, parse_atlas},
    {"wav", seed_wav, parse_wav},
    {"sounds", seed_sounds, parse_sounds},
    {NULL},
};
