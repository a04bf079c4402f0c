/* A row's checksum is 64-bit FNV-1a over the area, a NUL, the key, a NUL, the value, and the serial
 * in eight bytes, lowest first, inverted for a removal. Format 1 has only the table `records`, with
 * no serials or removals. */
#include "store/schema.h"

#include <sqlite3.h>

#include "base/hash.h"

/* The value comes last, so that the other columns can be read without its overflow pages. */
#define COLUMNS                                                                                    \
    " (area TEXT NOT NULL, key TEXT NOT NULL, serial INTEGER NOT NULL,"                            \
    " checksum INTEGER NOT NULL, value BLOB, PRIMARY KEY (area, key));"

const char SCHEMA_SQL[] =
    "CREATE TABLE records" COLUMNS "CREATE TABLE bundles" COLUMNS "CREATE VIEW books AS"
    " SELECT key AS name, CAST(CAST(value AS TEXT) AS INTEGER) AS value"
    " FROM records WHERE area = 'books' AND value NOT NULL;"
    "CREATE VIEW scores AS"
    " SELECT substr(area, 8) AS game, CAST(key AS INTEGER) AS place, CAST(value AS TEXT) AS entry"
    " FROM records WHERE area LIKE 'scores.%' AND value NOT NULL;"
    "CREATE VIEW saves AS"
    " SELECT substr(area, 7) AS game, key, length(value) AS bytes"
    " FROM records WHERE area LIKE 'saves.%' AND value NOT NULL"
    " UNION ALL SELECT substr(area, 9 + instr(substr(area, 9), '.')), area || '/' || key,"
    " length(value) FROM bundles WHERE value NOT NULL";

const char *schema_table_name(SchemaTable table) {
    return table == TABLE_RECORDS ? "records" : "bundles";
}

SchemaTable schema_table_of(const char *area) {
    return area_is_on_demand(area) ? TABLE_BUNDLES : TABLE_RECORDS;
}

int64_t schema_checksum(int64_t format, const char *area, const char *key, Bytes value,
                        int64_t serial) {
    uint64_t hash = hash_bytes(hash_text(hash_text(HASH_START, area), key), value.data, value.size);
    return (int64_t)(format == 1 ? hash : hash_int(hash, value.data ? serial : ~serial));
}

int64_t schema_new_lineage(void) {
    uint64_t bits = 0;
    sqlite3_randomness(sizeof bits, &bits);
    return (int64_t)(bits >> 1 | 1);
}
