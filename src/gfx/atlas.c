#include "gfx/atlas.h"

#include <stdlib.h>
#include <string.h>

#include "base/codec.h"
#include "base/file.h"
#include "base/mapping.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "gfx/atlas_format.h"

struct Atlas {
    Path path;
    Bytes file;
    uint64_t source_hash;
    char *sources, *notes;
    Palette *palette;
    Image *image;
    Clip *clip;
    int palette_count, image_count, clip_count;
};

static char *decode_long_text(Decoder *in) {
    Bytes bytes = decode_bytes(in);
    return memcpy(memory_new(bytes.size + 1, 1), bytes.data, bytes.size);
}

static void decode_palette(Decoder *in, Palette *palette) {
    decode_text(in, palette->name, sizeof palette->name);
    int count = (int)decode_int(in, 0, PALETTE_SIZE);
    palette->opaque = true;
    for (int i = 0; i < count; i++) {
        palette->colour[i] = (Colour)decode_int(in, 0, UINT32_MAX);
        uint32_t alpha = palette->colour[i] >> 24;
        palette->opaque &= i == 0 || alpha == 255 || alpha == 0;
    }
}

static Point decode_point(Decoder *in) {
    int x = (int)decode_int(in, -IMAGE_SIDE_MOST, IMAGE_SIDE_MOST);
    return (Point){x, (int)decode_int(in, -IMAGE_SIDE_MOST, IMAGE_SIDE_MOST)};
}

static void decode_image(Decoder *in, Image *image) {
    static uint64_t images_loaded;
    image->serial = ++images_loaded;
    Point corner = decode_point(in);
    Point size = decode_point(in);
    image->box = (Rect){corner.x, corner.y, size.x, size.y};
    for (int i = 0; i < MARK_COUNT; i++) {
        image->mark[i] = decode_point(in);
    }
    image->unpacked_size = (size_t)decode_int(in, 0, IMAGE_UNPACKED_MOST);
    image->packed.size = (size_t)decode_int(in, 0, ATLAS_FILE_LIMIT);
}

static void decode_clip(Decoder *in, const Atlas *atlas, Clip *clip) {
    decode_text(in, clip->name, sizeof clip->name);
    clip->loops = decode_int(in, 0, 1);
    clip->step_count = (int)decode_int(in, 1, ATLAS_ITEMS_MOST);
    ClipStep *steps = memory_new(clip->step_count, sizeof *steps);
    clip->step = steps;
    int phase = 0;
    for (ClipStep *step = steps; step < steps + clip->step_count; step++) {
        step->sprite.image = &atlas->image[decode_int(in, 0, atlas->image_count - 1)];
        step->sprite.palette = &atlas->palette[decode_int(in, 0, atlas->palette_count - 1)];
        step->ticks = (int)decode_int(in, 1, INT16_MAX);
        step->phase = phase = (int)decode_int(in, phase, INT16_MAX);
        clip->ticks += step->ticks;
    }
    clip->phase_count = phase + 1;
}

static void place_streams(Decoder *in, Atlas *atlas) {
    for (Image *image = atlas->image; image < atlas->image + atlas->image_count; image++) {
        size_t size = image->packed.size;
        in->failed |= size > in->rest.size;
        if (!in->failed) {
            image->packed.data = in->rest.data;
            in->rest = (Bytes){in->rest.data + size, in->rest.size - size};
        }
    }
}

static bool decode_atlas(Atlas *atlas, Error *error) {
    Decoder in = {.rest = atlas->file};
    char magic[sizeof ATLAS_MAGIC];
    decode_text(&in, magic, sizeof magic);
    if (strcmp(magic, ATLAS_MAGIC) != 0 || decode_int(&in, 0, INT32_MAX) != ATLAS_VERSION) {
        return error_set(error, "%s: not an atlas of version %d", atlas->path.text, ATLAS_VERSION);
    }
    atlas->source_hash = (uint64_t)decode_int(&in, INT64_MIN, INT64_MAX);
    atlas->sources = decode_long_text(&in);
    atlas->notes = decode_long_text(&in);

    atlas->palette_count = (int)decode_int(&in, 0, ATLAS_ITEMS_MOST);
    atlas->palette = memory_new(atlas->palette_count, sizeof *atlas->palette);
    for (int i = 0; i < atlas->palette_count; i++) {
        decode_palette(&in, &atlas->palette[i]);
    }
    atlas->image_count = (int)decode_int(&in, 0, ATLAS_ITEMS_MOST);
    atlas->image = memory_new(atlas->image_count, sizeof *atlas->image);
    for (int i = 0; i < atlas->image_count; i++) {
        decode_image(&in, &atlas->image[i]);
    }
    atlas->clip_count = (int)decode_int(&in, 0, ATLAS_ITEMS_MOST);
    atlas->clip = memory_new(atlas->clip_count, sizeof *atlas->clip);
    for (int i = 0; i < atlas->clip_count && !in.failed; i++) {
        decode_clip(&in, atlas, &atlas->clip[i]);
    }
    place_streams(&in, atlas);
    return !in.failed || error_set(error, "%s: damaged or cut short", atlas->path.text);
}

Atlas *atlas_load(const char *path, Error *error) {
    Atlas *atlas = memory_new(1, sizeof *atlas);
    atlas->path = path_join("", path);
    if (!mapping_open(path, ATLAS_FILE_LIMIT, &atlas->file, error) || !decode_atlas(atlas, error)) {
        atlas_free(atlas);
        return NULL;
    }
    return atlas;
}

Atlas *atlas_load_baked(const char *name, Error *error) {
    return atlas_load(path_asset(phrase_format("baked/%s.atlas", name).text).text, error);
}

void atlas_free(Atlas *atlas) {
    if (!atlas) {
        return;
    }
    for (int i = 0; i < atlas->clip_count; i++) {
        free((void *)atlas->clip[i].step);
    }
    free(atlas->clip);
    free(atlas->image);
    free(atlas->palette);
    free(atlas->notes);
    free(atlas->sources);
    mapping_close(atlas->file);
    free(atlas);
}

const Clip *atlas_clip(const Atlas *atlas, const char *name) {
    for (int i = 0; i < atlas->clip_count; i++) {
        if (strcmp(atlas->clip[i].name, name) == 0) {
            return &atlas->clip[i];
        }
    }
    return NULL;
}

const Palette *atlas_palette(const Atlas *atlas, const char *name) {
    for (int i = 0; i < atlas->palette_count; i++) {
        if (strcmp(atlas->palette[i].name, name) == 0) {
            return &atlas->palette[i];
        }
    }
    return NULL;
}

const Clip *atlas_need_clip(const Atlas *atlas, const char *name, Error *error) {
    const Clip *clip = atlas_clip(atlas, name);
    if (!clip && !error->text[0]) {
        error_set(error, "%s: there is no clip '%s'", atlas->path.text, name);
    }
    return clip;
}

int atlas_clip_count(const Atlas *atlas) {
    return atlas->clip_count;
}

const Clip *atlas_clip_at(const Atlas *atlas, int index) {
    return &atlas->clip[index];
}

const char *atlas_notes(const Atlas *atlas) {
    return atlas->notes;
}

const char *atlas_sources(const Atlas *atlas, uint64_t *hash) {
    *hash = atlas->source_hash;
    return atlas->sources;
}

static Sprite step_at(const ClipStep *step, const ClipStep *last, int64_t tick) {
    for (; step < last && tick >= step->ticks; step++) {
        tick -= step->ticks;
    }
    return step->sprite;
}

Sprite clip_sprite(const Clip *clip, int64_t tick) {
    if (!clip) {
        return (Sprite){0};
    }
    if (clip->loops) {
        tick = (tick % clip->ticks + clip->ticks) % clip->ticks;
    }
    return step_at(clip->step, &clip->step[clip->step_count - 1], tick);
}

Sprite clip_phase_sprite(const Clip *clip, int phase, int elapsed, int length) {
    if (!clip) {
        return (Sprite){0};
    }
    int first = 0;
    while (first < clip->step_count && clip->step[first].phase < phase) {
        first++;
    }
    int end = first;
    int64_t ticks = 0;
    for (; end < clip->step_count && clip->step[end].phase == phase; end++) {
        ticks += clip->step[end].ticks;
    }
    if (end == first) {
        return clip->step[max_int(0, first - 1)].sprite;
    }
    return step_at(&clip->step[first], &clip->step[end - 1], elapsed * ticks / max_int(1, length));
}
