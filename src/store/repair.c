/* mirror_open: finding the best contents that the folder has, and two sound copies of them. */
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "store/folder.h"
#include "store/mirror.h"
#include "store/table.h"

/* A damaged file may hide serials above all that can be read of it. New ones must be higher. */
enum { SERIAL_LEAP = 1 << 20 };

static const char *const COPY_NAMES[COPIES] = {FOLDER_LIVE, FOLDER_BACKUP};

typedef struct {
    Rows rows;    /* the file's own resident ones */
    bool foreign; /* it holds other contents */
} FileReading;

/* Damage that was met while a copy was in use may not show in this short look at it. */
static void open_copies(Mirror *mirror) {
    bool were_open = mirror->count > 0;
    mirror_close(mirror);
    for (; mirror->count < COPIES; mirror->count++) {
        Database *file = &mirror->file[mirror->count];
        Database before = *file;
        Path path = path_join(mirror->folder.text, COPY_NAMES[mirror->count]);
        folder_finish_setting_aside(path.text, FOLDER_SALVAGE);
        database_open(file, path.text);
        if (were_open && before.verdict == FILE_DAMAGED && file->verdict == FILE_SOUND) {
            file->verdict = FILE_DAMAGED;
            file->error = before.error;
        }
    }
}

static void open_salvage(Mirror *mirror) {
    const char *folder = mirror->folder.text;
    for (int number = INT_MAX; mirror->count < MIRROR_FILES_MOST &&
                               (number = folder_number_below(folder, FOLDER_SALVAGE, number));) {
        Database *file = &mirror->file[mirror->count++];
        database_open(file, folder_numbered(folder, FOLDER_SALVAGE, number).text);
        file->verdict = FILE_DAMAGED;
    }
}

static void read_file(Database *file, FileReading *reading) {
    if (file->verdict != FILE_NEWER) {
        table_read_all(file, TABLE_RECORDS, &reading->rows);
    }
    /* Format 1 has no second copy by which to miss a row. */
    if (file->verdict == FILE_SOUND && file->stamp.format == 1) {
        database_check(file);
    }
}

static int trust_in(const Database *file) {
    enum { NOTHING, UNREAD, OPENED, STAMPED, SOUND };
    if (file->verdict == FILE_SOUND || file->verdict == FILE_NEWER) {
        return SOUND;
    }
    if (file->db) {
        return file->stamped ? STAMPED : OPENED;
    }
    return file->verdict == FILE_REFUSED ? UNREAD : NOTHING;
}

/* The file that says which contents these are. Of equals, the live one. */
static const Database *most_trusted(const Mirror *mirror) {
    const Database *best = &mirror->file[COPY_LIVE];
    for (int i = 1; i < mirror->count; i++) {
        best = trust_in(&mirror->file[i]) > trust_in(best) ? &mirror->file[i] : best;
    }
    return best;
}

static bool is_foreign(const Database *file, FileStamp stamp) {
    return file->db && (file->verdict == FILE_NEWER || file->stamp.format != stamp.format ||
                        (file->stamped && file->stamp.lineage != stamp.lineage));
}

static bool remove_foreign(Mirror *mirror, Database *file, bool live) {
    bool restored_over = live && mirror->old_live == OLD_LIVE_RESTORED_OVER;
    database_close(file);
    file->verdict = FILE_ABSENT;
    if (live && mirror->old_live == OLD_LIVE_MIGRATED) {
        folder_remove(file->path.text);
        folder_remove(path_beside(file->path.text, "witness").text); /* format 1 had one */
        return folder_sync(mirror->folder.text, &mirror->trouble);
    }
    Path kept_as;
    if (!folder_set_aside(file->path.text, restored_over ? FOLDER_BEFORE_RESTORE : FOLDER_DAMAGED,
                          &kept_as, &mirror->trouble)) {
        return false;
    }
    if (!live || mirror->old_live == OLD_LIVE_NONE) {
        mirror->notice = problem_in(
            file->path.text, PROBLEM("it held other data; kept as {1}", basename(kept_as.text)));
    }
    return true;
}

static void merge(Mirror *mirror, const FileReading *reading, Rows *rows) {
    bool damaged = false;
    int64_t serial = mirror->stamp.serial;
    /* Format 1's backup is older than its live file, and is of use only if that is damaged. */
    bool live_alone = mirror->stamp.format == 1 && mirror->file[COPY_LIVE].verdict == FILE_SOUND;
    for (int i = 0; i < (live_alone ? 1 : mirror->count); i++) {
        if (reading[i].foreign) {
            continue;
        }
        damaged |= i < COPIES && mirror->file[i].verdict == FILE_DAMAGED;
        serial = mirror->file[i].stamp.serial > serial ? mirror->file[i].stamp.serial : serial;
        for (int k = 0; k < reading[i].rows.count; k++) {
            const Row *row = &reading[i].rows.row[k];
            serial = row->serial > serial ? row->serial : serial;
            rows_keep_later(rows, row);
        }
    }
    mirror->stamp.serial = serial + (damaged ? SERIAL_LEAP : 0);
}

/* The two copies are written in turn, so a power cut can leave the backup one transaction behind.
 * Any other gap means that a log was damaged, or that the card forgot what it had synced. */
static Error diagnose(const Mirror *mirror) {
    const Database *live = &mirror->file[COPY_LIVE];
    const Database *backup = &mirror->file[COPY_BACKUP];
    bool live_sound = live->verdict == FILE_SOUND;
    bool backup_sound = backup->verdict == FILE_SOUND;
    if (live_sound && backup_sound) {
        int64_t gap = live->stamp.serial - backup->stamp.serial;
        Error lost = problem_in((gap < 0 ? live : backup)->path.text,
                                PROBLEM("the card lost its last writes"));
        return gap < 0 || gap > 1 ? PROBLEM("{1}; the other copy has everything", lost)
                                  : (Error){0};
    }
    return live_sound || backup_sound
               ? PROBLEM("{1}; the other copy has everything", (live_sound ? backup : live)->error)
               : PROBLEM("{1}; every record that could be read was kept", live->error);
}

static bool lacks_any(const Rows *own, const Rows *rows) {
    for (int i = 0; own->count == rows->count && i < rows->count; i++) {
        if (own->row[i].serial != rows->row[i].serial) {
            return true;
        }
    }
    return own->count != rows->count;
}

/* A card that fails faster than it can be swept must still take coins. So once there are too many
 * salvage files, a damaged copy gives only its resident rows, which have been read already. */
static bool make_salvage(Mirror *mirror, const char *path) {
    bool has_place = mirror->count < MIRROR_FILES_MOST;
    Path kept_as;
    if (!folder_set_aside(path, has_place ? FOLDER_SALVAGE : FOLDER_DAMAGED, &kept_as,
                          &mirror->trouble)) {
        return false;
    }
    if (has_place) {
        database_open(&mirror->file[mirror->count], kept_as.text);
        mirror->file[mirror->count++].verdict = FILE_DAMAGED;
    }
    return true;
}

/* The old file moves only once the card has taken the new one: a card that takes nothing keeps its
 * files as they are. */
static void rebuild(Mirror *mirror, Database *file, const Rows *rows) {
    Path path = file->path;
    Database draft;
    if (database_begin_draft(&draft, folder_suffixed(path.text, ".new").text)) {
        table_write(&draft, rows, &mirror->stamp);
    }
    database_end_draft(&draft, true);
    bool exists = access(path.text, F_OK) == 0;
    if (!mirror_heed(mirror, &draft)) {
        folder_remove(draft.path.text);
        return;
    }
    database_close(file);
    bool vacated = !exists || make_salvage(mirror, path.text);
    bool installed = vacated && folder_install(draft.path.text, path.text, &mirror->trouble);
    database_open(file, path.text);
    if (installed && file->verdict == FILE_SOUND) {
        database_make_writable(file);
    }
}

static void repair_copy(Mirror *mirror, Database *file, const Rows *own, const Rows *rows) {
    bool behind = file->stamp.serial != mirror->stamp.serial || lacks_any(own, rows);
    if (file->verdict == FILE_SOUND && database_make_writable(file) && behind) {
        table_write(file, rows, &mirror->stamp);
    }
    bool broken = file->verdict == FILE_DAMAGED || !file->db;
    mirror_heed(mirror, file);
    if (broken && !mirror->notice.text[0] && file->verdict == FILE_DAMAGED) {
        mirror->notice = PROBLEM("{1}; the other copy has everything", file->error);
    }
    if (broken) {
        rebuild(mirror, file, rows);
    }
    mirror->lagging |= behind || broken;
}

static void repair(Mirror *mirror, const FileReading *reading, const Rows *rows) {
    bool replacing = mirror->old_live != OLD_LIVE_NONE;
    bool live_unwanted = replacing && mirror->file[COPY_LIVE].verdict != FILE_ABSENT;
    /* While a foreign coinop.db is there, the next start would believe it and not the backup. */
    if ((reading[COPY_LIVE].foreign || live_unwanted) &&
        !remove_foreign(mirror, &mirror->file[COPY_LIVE], true)) {
        return;
    }
    if (!replacing && !reading[COPY_LIVE].foreign && !mirror->notice.text[0]) {
        mirror->notice = diagnose(mirror);
    }
    mirror->old_live = OLD_LIVE_NONE;
    mirror->lagging |= mirror->count > COPIES;
    for (int copy = 0; copy < COPIES; copy++) {
        repair_copy(mirror, &mirror->file[copy], &reading[copy].rows, rows);
    }
}

static MirrorFinding leave_for_migration(Mirror *mirror, const Rows *rows) {
    const Database *live = &mirror->file[COPY_LIVE];
    Database *backup = &mirror->file[COPY_BACKUP];
    if (backup->verdict == FILE_DAMAGED && !backup->db) {
        remove_foreign(mirror, backup, false);
    }
    if (live->verdict != FILE_SOUND && (live->verdict != FILE_ABSENT || rows->count > 0)) {
        mirror->notice = PROBLEM("{1}; every record that could be read was kept", live->error);
    }
    bool expendable = live->verdict == FILE_SOUND || live->verdict == FILE_ABSENT;
    mirror->old_live = expendable ? OLD_LIVE_MIGRATED : OLD_LIVE_DAMAGED;
    mirror_close(mirror);
    return FOUND_NO_MIRROR;
}

static MirrorFinding settle(Mirror *mirror, FileReading *reading, Rows *rows) {
    const Database *best = most_trusted(mirror);
    if (best->verdict == FILE_NEWER || (!best->db && best->verdict == FILE_REFUSED)) {
        mirror->trouble = best->error;
        MirrorFinding finding = best->verdict == FILE_NEWER ? FOUND_NEWER : FOUND_UNREADABLE;
        mirror_close(mirror);
        return finding;
    }
    if (mirror->stamp.lineage == 0) {
        mirror->stamp = best->db ? best->stamp : (FileStamp){.format = 1};
        if (mirror->stamp.format == SCHEMA_FORMAT && !best->stamped) {
            mirror->stamp.lineage = schema_new_lineage();
        }
    }
    for (int i = 0; i < mirror->count; i++) {
        reading[i].foreign = is_foreign(&mirror->file[i], mirror->stamp);
    }
    /* Format 1's backup is sound but old. */
    bool whole = mirror->stamp.format == 1 ? mirror->file[COPY_LIVE].verdict == FILE_SOUND
                                           : best->verdict == FILE_SOUND;
    mirror->stamp.partial |= !whole;
    merge(mirror, reading, rows);
    for (int i = COPY_BACKUP; i < mirror->count; i++) {
        if (reading[i].foreign) {
            remove_foreign(mirror, &mirror->file[i], false);
        }
    }
    if (mirror->stamp.lineage == 0) {
        return leave_for_migration(mirror, rows);
    }
    repair(mirror, reading, rows);
    return FOUND_MIRROR;
}

MirrorFinding mirror_open(Mirror *mirror, Rows *rows) {
    open_copies(mirror);
    open_salvage(mirror);
    FileReading reading[MIRROR_FILES_MOST] = {0};
    for (int i = 0; i < mirror->count; i++) {
        read_file(&mirror->file[i], &reading[i]);
    }
    MirrorFinding finding = settle(mirror, reading, rows);
    for (int i = 0; i < MIRROR_FILES_MOST; i++) {
        rows_clear(&reading[i].rows);
    }
    return finding;
}
