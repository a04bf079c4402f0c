/* A bundle is its size unpacked, then a zlib stream of each key and value. Sizes are zigzag
 * varints. */
#include "store/bundle.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/codec.h"
#include "base/memory.h"
#include "store/table.h"

enum { LENGTH_MOST_BYTES = 10, UNPACKED_MOST_BYTES = 16 * 1024 * 1024 };

/* "floor/" for "floor/07"; a key with no folder names its own bundle. */
static Phrase bundle_of(const char *key) {
    const char *slash = strrchr(key, '/');
    return phrase_format("%.*s", slash ? (int)(slash + 1 - key) : RECORD_KEY_SIZE, key);
}

/* The size unpacked, then a zlib stream of each key and value. */
static void unpack(Bytes bundle, Records *records) {
    Decoder packed = {bundle};
    uLongf size = (uLongf)decode_int(&packed, 0, UNPACKED_MOST_BYTES);
    uint8_t *plain = memory_new(size + 1, 1);
    bool whole =
        !packed.failed && uncompress(plain, &size, packed.rest.data, packed.rest.size) == Z_OK;
    for (Decoder decoder = {{plain, whole ? size : 0}}; decoder.rest.size > 0;) {
        char key[RECORD_KEY_SIZE];
        decode_text(&decoder, key, sizeof key);
        Bytes value = decode_bytes(&decoder);
        if (decoder.failed) {
            break;
        }
        records_put(records, key, value);
    }
    free(plain);
}

/* Release with free(data), which is NULL if the bundle has no record. */
static Bytes pack(const Records *records, const char *name) {
    Encoder plain = {0};
    for (int i = 0; i < records->count; i++) {
        plain.capacity += RECORD_KEY_SIZE + 2 * LENGTH_MOST_BYTES + records->record[i].value.size;
    }
    plain.data = memory_new(plain.capacity + 1, 1);
    for (int i = 0; i < records->count; i++) {
        const Record *record = &records->record[i];
        if (strcmp(bundle_of(record->key).text, name) == 0) {
            encode_text(&plain, record->key);
            encode_bytes(&plain, record->value.data, record->value.size);
        }
    }
    Encoder packed = {0};
    if (plain.size > 0) {
        uLongf size = compressBound(plain.size);
        packed = (Encoder){memory_new(LENGTH_MOST_BYTES + size, 1), LENGTH_MOST_BYTES};
        encode_int(&packed, (int64_t)plain.size);
        if (compress(packed.data + packed.size, &size, plain.data, plain.size) != Z_OK) {
            abort(); /* out of memory, which ends the program everywhere */
        }
        packed.size += size;
    }
    free(plain.data);
    return (Bytes){packed.data, packed.size};
}

static void read_bundles(Database *files, int count, const char *area, const char *name,
                         Rows *bundles) {
    for (int i = 0; i < count; i++) {
        table_read(&files[i], area, name, bundles);
    }
}

void bundle_load_area(Database *files, int count, const char *area, Records *records) {
    Rows bundles = {0};
    read_bundles(files, count, area, NULL, &bundles);
    for (int i = 0; i < bundles.count; i++) {
        unpack(bundles.row[i].value, records);
    }
    rows_clear(&bundles);
}

/* Reads the bundles that the area's changes touch. One that is new is listed as a removal. */
static void read_touched(Database *files, int count, const Rows *changes, const char *area,
                         Rows *bundles) {
    for (const Row *row = NULL; (row = rows_next(changes, area, row));) {
        Phrase name = bundle_of(row->key);
        if (strcmp(row->key, WHOLE_AREA_KEY) == 0) {
            read_bundles(files, count, area, NULL, bundles);
        } else if (!rows_find(bundles, area, name.text)) {
            rows_set(bundles, area, name.text, (Bytes){0}, -1);
            read_bundles(files, count, area, name.text, bundles);
        }
    }
}

static void bundle_area(Database *files, int count, const Rows *changes, const char *area,
                        int64_t serial, Rows *rows) {
    Rows bundles = {0};
    Records records = {0};
    read_touched(files, count, changes, area, &bundles);
    for (int i = 0; i < bundles.count; i++) {
        unpack(bundles.row[i].value, &records);
    }
    rows_apply(changes, area, &records);
    for (int i = 0; i < bundles.count; i++) {
        const Row *old = &bundles.row[i];
        Bytes packed = pack(&records, old->key);
        if (!row_holds(old, packed)) {
            rows_set(rows, area, old->key, packed, serial);
        }
        free((void *)packed.data);
    }
    records_clear(&records);
    rows_clear(&bundles);
}

void bundle_changes(Database *files, int count, const Rows *changes, int64_t serial, Rows *rows) {
    for (int i = 0; i < changes->count; i++) {
        const Row *row = &changes->row[i];
        if (!area_is_on_demand(row->area)) {
            rows_set(rows, row->area, row->key, row->value, serial);
        } else if (i == 0 || strcmp(row->area, changes->row[i - 1].area) != 0) {
            bundle_area(files, count, changes, row->area, serial, rows);
        }
    }
}
