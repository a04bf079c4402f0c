/* The layout of an .atlas file, shared by its reader and the baker. Fields are those of codec.h.
 *
 *   ATLAS_MAGIC, ATLAS_VERSION, the sources' hash, the sources, the notes
 *   count × palette: name, count × colour
 *   count × image:   box, MARK_COUNT × point, unpacked size, packed size
 *   count × clip:    name, loops, count × (image, palette, ticks, phase)
 *   each image's zlib stream, with nothing between. They come last so that loading need not read
 * them.
 *
 * An unpacked image is its rows in order. A row is a list of runs and ends with an empty one: a
 * byte of clear pixels to skip, a byte of length, and that many palette indices. */
#pragma once

#define ATLAS_MAGIC "coinop atlas"

enum {
    ATLAS_VERSION = 2,
    ATLAS_FILE_LIMIT = 32 << 20,
    ATLAS_ITEMS_MOST = 1 << 16,
    IMAGE_SIDE_MOST = 4096,
    IMAGE_UNPACKED_MOST = 2 << 20,
    RUN_HEADER = 2,
    RUN_LONGEST = 255,
    RUNS_SLACK = 4, /* bytes that can be read after an unpacked image */
};
