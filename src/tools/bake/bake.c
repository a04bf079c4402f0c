#include "tools/bake/output.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/codec.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "base/utf8.h"
#include "gfx/atlas_format.h"
#include "tools/bake/colours.h"
#include "tools/bake/runs.h"

enum { SOURCE_LIMIT = 4 << 20 };

typedef struct {
    char name[ATLAS_NAME_SIZE];
    ColourSet set;
    bool growing; /* made for painted steps, which may add colours to it */
} BakedPalette;

typedef struct {
    int image, palette, ticks, phase;
} BakedStep;

typedef struct {
    char name[ATLAS_NAME_SIZE];
    bool loops;
    BakedStep *step;
    int step_count;
} BakedClip;

struct Bake {
    char *const *wanted;
    int wanted_count;
    BakedPalette *palette;
    Image *image;
    BakedClip *clip;
    int palette_count, image_count, clip_count;
    FILE *sources, *notes; /* streams into the two texts below */
    char *sources_text, *notes_text;
    size_t sources_size, notes_size;
};

/* `sources` has a path under the assets on each line. */
static uint64_t hash_sources(const char *sources) {
    uint64_t hash = HASH_START;
    Lines lines;
    Error ignored; /* a missing source just changes the hash */
    lines_open_memory(&lines, "sources", sources, strlen(sources));
    while (lines_next(&lines)) {
        FileData file;
        if (file_read(path_asset(lines_rest(&lines)).text, ATLAS_FILE_LIMIT, &file, &ignored)) {
            hash = hash_bytes(hash_int(hash, (int64_t)file.size), file.data, file.size);
        }
        free(file.data);
    }
    lines_close(&lines, &ignored);
    return hash;
}

bool bake_is_fresh(const char *atlas_path) {
    Error ignored;
    Atlas *atlas = atlas_load(atlas_path, &ignored);
    uint64_t then = 0;
    const char *sources = atlas ? atlas_sources(atlas, &then) : NULL;
    bool fresh = sources && hash_sources(sources) == then;
    atlas_free(atlas);
    return fresh;
}

void bake_note_source(Bake *bake, const char *path) {
    char root[PATH_MAX];
    char whole[PATH_MAX];
    if (realpath(path_asset("").text, root) && realpath(path, whole)) {
        size_t length = strlen(root);
        bool inside = strncmp(whole, root, length) == 0 && whole[length] == '/';
        fprintf(bake->sources, "%s\n", inside ? whole + length + 1 : whole);
    }
}

void bake_open_source(Bake *bake, Lines *lines, const char *path) {
    bake_note_source(bake, path);
    lines_open(lines, path, SOURCE_LIMIT);
}

bool bake_name_matches(const char *name, char *const *patterns, int count) {
    for (int i = 0; i < count; i++) {
        if (fnmatch(patterns[i], name, 0) == 0) {
            return true;
        }
    }
    return count == 0;
}

bool bake_wants_clip(const Bake *bake, const char *name) {
    return bake_name_matches(name, bake->wanted, bake->wanted_count);
}

int bake_add_palette(Bake *bake, const char *name, const Colour *colours, int count) {
    bake->palette = memory_grow(bake->palette, bake->palette_count, sizeof *bake->palette);
    BakedPalette *palette = &bake->palette[bake->palette_count];
    utf8_copy(palette->name, sizeof palette->name, name);
    palette->set.count = min_int(count, PALETTE_SIZE);
    memcpy(palette->set.colour, colours, palette->set.count * sizeof *colours);
    return bake->palette_count++;
}

static bool same_image(const Image *a, const Image *b) {
    return a->packed.size == b->packed.size && memcmp(&a->box, &b->box, sizeof a->box) == 0 &&
           memcmp(a->mark, b->mark, sizeof a->mark) == 0 &&
           memcmp(a->packed.data, b->packed.data, a->packed.size) == 0;
}

int bake_add_image(Bake *bake, const BakePicture *picture) {
    Image image = runs_pack(picture);
    for (int i = 0; i < bake->image_count; i++) {
        if (same_image(&bake->image[i], &image)) {
            free((void *)image.packed.data);
            return i;
        }
    }
    bake->image = memory_grow(bake->image, bake->image_count, sizeof image);
    bake->image[bake->image_count] = image;
    return bake->image_count++;
}

bool bake_add_clip(Bake *bake, const char *name, bool loops) {
    bool free_name = true;
    for (int i = 0; i < bake->clip_count; i++) {
        free_name &= strcmp(bake->clip[i].name, name) != 0;
    }
    bake->clip = memory_grow(bake->clip, bake->clip_count, sizeof *bake->clip);
    BakedClip *clip = &bake->clip[bake->clip_count++];
    clip->loops = loops;
    return utf8_copy(clip->name, sizeof clip->name, name) && free_name;
}

void bake_add_step(Bake *bake, int image, int palette, int ticks, int phase) {
    BakedClip *clip = &bake->clip[bake->clip_count - 1];
    clip->step = memory_grow(clip->step, clip->step_count, sizeof *clip->step);
    clip->step[clip->step_count++] = (BakedStep){image, palette, ticks, phase};
}

/* Opaque pictures never share a palette with translucent ones, which are slower to draw. */
static int palette_for(Bake *bake, const ColourSet *needed) {
    for (int i = 0; i < bake->palette_count; i++) {
        ColourSet *set = &bake->palette[i].set;
        if (bake->palette[i].growing && colours_opaque(set) == colours_opaque(needed) &&
            colours_merge(set, needed)) {
            return i;
        }
    }
    int added = bake_add_palette(bake, phrase_format("painted%d", bake->palette_count).text,
                                 needed->colour, needed->count);
    bake->palette[added].growing = true;
    return added;
}

void bake_add_painted_step(Bake *bake, const Colour *pixels, int w, int h, Point origin,
                           int ticks) {
    ColourSet needed = colours_choose(pixels, w * h);
    int palette = palette_for(bake, &needed);
    uint8_t *indices = memory_new((size_t)w * h, 1);
    colours_index(&bake->palette[palette].set, pixels, w * h, indices);
    int image = bake_add_image(bake, &(BakePicture){indices, w, h, origin});
    bake_add_step(bake, image, palette, ticks, 0);
    free(indices);
}

void bake_add_note(Bake *bake, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(bake->notes, format, arguments);
    va_end(arguments);
    fputc('\n', bake->notes);
}

static void encode_pair(Encoder *out, int first, int second) {
    encode_int(out, first);
    encode_int(out, second);
}

static void encode_atlas(Encoder *out, const Bake *bake) {
    encode_text(out, ATLAS_MAGIC);
    encode_int(out, ATLAS_VERSION);
    encode_int(out, (int64_t)hash_sources(bake->sources_text));
    encode_text(out, bake->sources_text);
    encode_text(out, bake->notes_text);
    encode_int(out, bake->palette_count);
    for (int i = 0; i < bake->palette_count; i++) {
        const ColourSet *set = &bake->palette[i].set;
        encode_text(out, bake->palette[i].name);
        encode_int(out, set->count);
        for (int j = 0; j < set->count; j++) {
            encode_int(out, set->colour[j]);
        }
    }
    encode_int(out, bake->image_count);
    for (int i = 0; i < bake->image_count; i++) {
        const Image *image = &bake->image[i];
        encode_pair(out, image->box.x, image->box.y);
        encode_pair(out, image->box.w, image->box.h);
        for (int j = 0; j < MARK_COUNT; j++) {
            encode_pair(out, image->mark[j].x, image->mark[j].y);
        }
        encode_int(out, (int64_t)image->unpacked_size);
        encode_int(out, (int64_t)image->packed.size);
    }
    encode_int(out, bake->clip_count);
    for (int i = 0; i < bake->clip_count; i++) {
        const BakedClip *clip = &bake->clip[i];
        encode_text(out, clip->name);
        encode_pair(out, clip->loops, clip->step_count);
        for (int j = 0; j < clip->step_count; j++) {
            encode_pair(out, clip->step[j].image, clip->step[j].palette);
            encode_pair(out, clip->step[j].ticks, clip->step[j].phase);
        }
    }
}

static void append_streams(Encoder *out, const Bake *bake) {
    for (int i = 0; i < bake->image_count && !out->failed; i++) {
        Bytes stream = bake->image[i].packed;
        out->failed = stream.size > out->capacity - out->size;
        if (!out->failed) {
            memcpy(out->data + out->size, stream.data, stream.size);
            out->size += stream.size;
        }
    }
}

static bool write_atlas(const Bake *bake, const char *path, Error *error) {
    for (int i = 0; i < bake->clip_count; i++) {
        if (bake->clip[i].step_count == 0) {
            return error_set(error, "%s: clip '%s' has no steps", path, bake->clip[i].name);
        }
    }
    Encoder out = {.data = memory_new(ATLAS_FILE_LIMIT, 1), .capacity = ATLAS_FILE_LIMIT};
    encode_atlas(&out, bake);
    append_streams(&out, bake);
    bool written = out.failed ? error_set(error, "%s: over %d bytes", path, ATLAS_FILE_LIMIT)
                              : file_write(path, out.data, out.size, error);
    free(out.data);
    return written;
}

bool bake_run(const Baker *baker, const char *recipe_path, char *const *clips, int clip_count,
              const char *out_path, Error *error) {
    Bake bake = {.wanted = clips, .wanted_count = clip_count};
    bake.sources = open_memstream(&bake.sources_text, &bake.sources_size);
    bake.notes = open_memstream(&bake.notes_text, &bake.notes_size);
    bool done = baker->run(&bake, recipe_path, error);
    fclose(bake.sources);
    fclose(bake.notes);
    done = done && write_atlas(&bake, out_path, error);

    for (int i = 0; i < bake.image_count; i++) {
        free((void *)bake.image[i].packed.data);
    }
    for (int i = 0; i < bake.clip_count; i++) {
        free(bake.clip[i].step);
    }
    free(bake.clip);
    free(bake.image);
    free(bake.palette);
    free(bake.notes_text);
    free(bake.sources_text);
    return done;
}
