/* The files of the state folder: their names, the lock, room, and changes of name that last. */
#pragma once

#include "base/file.h"

#define FOLDER_LIVE "coinop.db"
#define FOLDER_BACKUP "backup.db"
/* A restore, while it is being copied in. */
#define FOLDER_STAGED "restore.db.new"
/* The stems of numbered files, STEM-N.db. A salvage file is a damaged one still being read. */
#define FOLDER_SALVAGE "salvage"
#define FOLDER_DAMAGED "damaged"
#define FOLDER_BEFORE_RESTORE "before-restore"

enum { FOLDER_UNUSABLE = -1, FOLDER_IN_USE = -2 };

/* Creates the folder if need be, and locks it for as long as the descriptor returned is open.
 * It is unusable while `mount`, unless that is "", is not a mount point. */
int folder_lock(const char *folder, const char *mount, Error *error);
/* Whether there is no trace of a database, sound or not. */
bool folder_is_fresh(const char *folder);
int64_t folder_free_bytes(const char *folder);

Path folder_suffixed(const char *path, const char *suffix);
Path folder_numbered(const char *folder, const char *stem, int number);
/* The highest N below `limit` for which STEM-N.db is there; 0 if there is none. */
int folder_number_below(const char *folder, const char *stem, int limit);
int folder_last_number(const char *folder, const char *stem);

/* The rest take a database with its log. A change of name is on the flash when they return. */
int64_t folder_database_bytes(const char *path);
void folder_remove(const char *path);
/* Puts a closed draft in the place of whatever is at `path`. */
bool folder_install(const char *draft, const char *path, Error *error);
/* Renames it to the stem's next number, in the same folder. */
bool folder_set_aside(const char *path, const char *stem, Path *kept_as, Error *error);
/* If a power cut parted a database that was being set aside from its log, moves the log too. */
void folder_finish_setting_aside(const char *path, const char *stem);

bool folder_sync(const char *folder, Error *error);
/* Drops a synced file from the page cache, so that the next read of it asks the flash. */
void folder_uncache(const char *path);
