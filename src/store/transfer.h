/* Backups to a USB stick and back. They run on a thread of their own, one at a time, so that a slow
 * stick never holds up a coin. */
#pragma once

#include "store/store.h"

#define BACKUP_STEM "coinop-backup"
enum { BACKUP_NEWEST = 0, CABINET_ID_SIZE = 16 };

/* What a backup says of itself. Those of format 1 say nothing. */
typedef struct {
    char cabinet[CABINET_ID_SIZE];
    char name[64];
    char date[24]; /* "" without a true clock */
} BackupLabel;

/* Writes `stick`/coinop-backup-N.db with N above any there, `csv` beside it, and any records
 * that are files (see RECORD_FILE_PREFIX) in the folder coinop-backup-N. */
void transfer_export(Store *store, const char *stick, const BackupLabel *label, const char *csv);
/* Checks that backup, or the newest that `cabinet` made, and makes its contents arrive. What they
 * replace is kept in the state folder. A NULL `cabinet` accepts a backup from any. */
void transfer_restore(Store *store, const char *stick, int number, const char *cabinet);
/* Makes what the last restore replaced arrive. It counts as a restore, so it too can be undone. */
void transfer_undo(Store *store);
/* Moves the files of StoreReport.kept to the stick. */
void transfer_move_kept(Store *store, const char *stick);

typedef enum {
    TRANSFER_BUSY,
    TRANSFER_DONE, /* for a restore, only once it has been taken in and is durable */
    TRANSFER_FAILED,
    TRANSFER_UNSAVED, /* the restore is in force, but only in memory until saving is on again */
    TRANSFER_FOREIGN, /* nothing was restored, because the backup is not that cabinet's */
} TransferState;

typedef struct {
    TransferState state;
    Error outcome; /* the name of the file or folder, or the cause of the failure */
    int number;    /* of the backup */
    BackupLabel label;
} TransferReport;

TransferReport transfer_report(Store *store);
