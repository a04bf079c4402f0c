#include "gfx/strip.h"

#include <png.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "gfx/atlas_format.h"

struct Strip {
    Strip *next;
    uint64_t hash;
    Clip clip;
    ClipStep step[STRIP_FRAMES_MOST];
    Image image[STRIP_FRAMES_MOST];
    Palette palette[STRIP_FRAMES_MOST];
};

/* Adds the colour if it is new. Returns PALETTE_SIZE if there is no room for it. */
static int colour_index(Palette *palette, int *count, Colour colour) {
    int index = 1;
    while (index < *count && palette->colour[index] != colour) {
        index++;
    }
    if (index == *count && index < PALETTE_SIZE) {
        palette->colour[(*count)++] = colour;
        palette->opaque &= colour >> 24 == 255;
    }
    return index;
}

/* Keeps the top bits of a channel, and stretches them so that 0 and 255 stay as they are. */
static Colour channel(uint8_t value, int bits) {
    return (Colour)(value >> (8 - bits)) * 255 / ((1U << bits) - 1);
}

/* Writes a frame's rows as one run each. False if it has too many colours at that depth. */
static bool index_frame(const uint8_t *rgba, size_t stride, int side, int bits, uint8_t *runs,
                        Palette *palette) {
    int count = 1;
    palette->opaque = true;
    for (int y = 0; y < side; y++) {
        *runs++ = 0;
        *runs++ = (uint8_t)side;
        const uint8_t *pixel = rgba + (size_t)y * stride;
        for (int x = 0; x < side; x++, pixel += 4) {
            Colour colour = channel(pixel[3], bits) << 24 | channel(pixel[0], bits) << 16 |
                            channel(pixel[1], bits) << 8 | channel(pixel[2], bits);
            int index = colour >> 24 ? colour_index(palette, &count, colour) : 0;
            if (index == PALETTE_SIZE) {
                return false;
            }
            *runs++ = (uint8_t)index;
        }
        runs += RUN_HEADER;
    }
    return true;
}

static void add_frame(Strip *strip, const uint8_t *rgba, size_t stride, int side, int ticks) {
    int frame = strip->clip.step_count++;
    uint8_t *runs = memory_new((size_t)side * (size_t)(side + 2 * RUN_HEADER) + RUNS_SLACK, 1);
    int bits = 8;
    while (!index_frame(rgba, stride, side, bits, runs, &strip->palette[frame])) {
        bits--;
    }
    strip->image[frame] =
        (Image){.box = {0, 0, side, side}, .runs = runs, .serial = hash_int(strip->hash, frame)};
    strip->step[frame] = (ClipStep){{&strip->image[frame], &strip->palette[frame]}, ticks};
    strip->clip.ticks += ticks;
}

/* Release with free(). */
static uint8_t *read_rgba(Bytes png, png_image *image, Error *error) {
    if (png_image_begin_read_from_memory(image, png.data, png.size)) {
        if (image->height > STRIP_SIDE_MOST || image->width % image->height != 0 ||
            image->width / image->height > STRIP_FRAMES_MOST) {
            error_raise(error,
                        PROBLEM("it is {1} by {2} pixels, and must be 1 to {3} squares side "
                                "by side, at most {4} high",
                                image->width, image->height, STRIP_FRAMES_MOST, STRIP_SIDE_MOST));
            png_image_free(image);
            return NULL;
        }
        image->format = PNG_FORMAT_RGBA;
        uint8_t *rgba = memory_new((size_t)image->width * image->height, 4);
        if (png_image_finish_read(image, NULL, rgba, 0, NULL)) {
            return rgba;
        }
        free(rgba);
    }
    error_raise(error, PROBLEM("it is not a whole PNG file: {1}", image->message));
    return NULL;
}

const Clip *strip_clip(Strip **list, Bytes png, int frame_ticks, Error *error) {
    uint64_t hash = hash_bytes(hash_int(HASH_START, frame_ticks), png.data, png.size);
    for (const Strip *known = *list; known; known = known->next) {
        if (known->hash == hash) {
            return &known->clip;
        }
    }
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t *rgba = read_rgba(png, &image, error);
    if (!rgba) {
        return NULL;
    }
    Strip *strip = memory_new(1, sizeof *strip);
    strip->next = *list;
    strip->hash = hash;
    strip->clip = (Clip){.step = strip->step, .phase_count = 1, .loops = true};
    for (size_t x = 0; x < image.width; x += image.height) {
        add_frame(strip, rgba + 4 * x, 4 * (size_t)image.width, (int)image.height, frame_ticks);
    }
    free(rgba);
    *list = strip;
    return &strip->clip;
}

void strip_free_all(Strip *list) {
    while (list) {
        Strip *next = list->next;
        for (int i = 0; i < list->clip.step_count; i++) {
            free((void *)list->image[i].runs);
        }
        free(list);
        list = next;
    }
}
