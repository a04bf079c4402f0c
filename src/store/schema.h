/* The database's tables, and the checksums of their rows. SQLite does not notice a changed byte
 * inside a value, so each row has its own checksum.
 *
 * `bundles` holds the areas that begin "profile.", and `records` the rest. Both have the columns
 * area, key, serial, checksum and value. A NULL value is a removal, and unknown areas and keys are
 * kept. The file that encodes each value gives its layout.
 *
 *   books, books.opening, books.taken_over
 *                    counters as decimal text: now, at the last collection, and before another
 *                    cabinet's books were restored
 *   periods          each closed period, by number
 *   settings, settings.file
 *                    by section.key: the menu's value, and what coinop.ini last said
 *   scores.GAME, scores.GAME.BOARD
 *                    places 01 to 10: initials ("---" until entered), value, tie-break, run, detail
 *   saves.GAME       a game's shared records; a backup also writes those under files/ to the stick
 *   profiles, guesses, paid
 *                    initials and PINs, wrong guesses, and play that is owed
 *   summaries.GAME, profile.ID.GAME
 *                    a few bytes about each profile, and its compressed records
 *   store            the stamp of the last transaction, and a backup's origin
 *   cabinet          its id, the wizard's mapping, and the boot id by which a crash is noticed
 *
 * A new area or key needs no new format. For anything else, raise SCHEMA_FORMAT, teach table.c to
 * read the old one, and add a database with saves in it as tests/fixtures/store/format-N.db. A
 * migration or a restore builds a whole new file and renames it into place, so that a power cut
 * leaves either the old contents or the new. */
#pragma once

#include "store/rows.h"

enum { SCHEMA_APPLICATION_ID = 0x436f696e /* "Coin" */, SCHEMA_FORMAT = 2 };

/* Resident rows have a table to themselves, so that a start reads no page of the other. */
typedef enum { TABLE_RECORDS, TABLE_BUNDLES, TABLE_COUNT } SchemaTable;

/* The store's own rows, which are not part of the contents. */
#define SCHEMA_OWN_AREA "store"
#define SCHEMA_STAMP_KEY "stamp"

/* The row that every transaction rewrites. Its checksum also vouches for the format's number in
 * the file's header, which has no checksum. */
typedef struct {
    int64_t format;
    int64_t serial;  /* of the last transaction */
    int64_t lineage; /* shared only by files that are copies of each other; 0 in format 1 */
    bool partial;    /* pieced together with no sound copy, and not committed to since */
} FileStamp;

/* The statements that make the tables and views, as SQLite stores them, with ';' between. */
extern const char SCHEMA_SQL[];

const char *schema_table_name(SchemaTable table);
SchemaTable schema_table_of(const char *area);
int64_t schema_checksum(int64_t format, const char *area, const char *key, Bytes value,
                        int64_t serial);
/* A random number above 0. */
int64_t schema_new_lineage(void);
