/* A game's saved records in memory: opaque bytes by key, in key order.
 * The cabinet owns and changes them; a game reads them through its input. */
#pragma once

#include "base/types.h"

enum { RECORD_KEY_SIZE = 48 };

/* A shared record whose key is this and then a file's name also goes to the operator's stick as
 * that file, with every backup. */
#define RECORD_FILE_PREFIX "files/"

typedef struct {
    char key[RECORD_KEY_SIZE];
    Bytes value;
} Record;

/* Starts zeroed. */
typedef struct {
    Record *record;
    int count;
} Records;

/* `data` is NULL when there is no such record. */
Bytes records_get(const Records *records, const char *key);
/* The index of the first record whose key is not before `key`: where a prefix's run starts. */
int records_seek(const Records *records, const char *key);
/* Whether there is a record at that index, and its key begins with `prefix`. */
bool records_has_prefix(const Records *records, int index, const char *prefix);

/* Copies the value. */
void records_put(Records *records, const char *key, Bytes value);
void records_remove(Records *records, const char *key);
void records_clear(Records *records);
