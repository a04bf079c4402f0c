#include "cabinet/operator/backup_page.h"

enum { ROW_EXPORT, ROW_RESTORE, ROW_NUMBER, ROW_UNDO, ROW_KEPT, ROW_CABINET, BACKUP_ROWS };
enum { BACKUP_NUMBER_MOST = 9999, MEBIBYTE = 1024 * 1024 };

static const struct {
    const char *key;
    int page;
} ROWS[BACKUP_ROWS] = {
    {"backup.export", PAGE_EXPORT},  {"backup.restore", PAGE_RESTORE},
    {"backup.number", NO_SCREEN},    {"backup.undo", PAGE_UNDO_RESTORE},
    {"backup.kept", PAGE_MOVE_KEPT}, {"backup.cabinet", NO_SCREEN},
};

typedef struct {
    ListState list;
    int number; /* to restore; BACKUP_NEWEST at first */
} BackupState;

static void describe_kept(const KeptFiles *kept, Ui *ui, ListRow *row) {
    if (kept->count == 0) {
        row_disable(row, ui, "backup.kept.none");
    } else {
        row->value = TR_FILL(ui, "operator.backup.kept.size",
                             NUMBER((kept->bytes + MEBIBYTE - 1) / MEBIBYTE));
    }
}

static void describe(const ListView *view, Ui *ui, int index, ListRow *row) {
    const Ledger *ledger = ((const BackupParts *)view->parts)->ledger;
    const StoreReport *storage = &ledger->health->storage;
    int number = ((const BackupState *)view->state)->number;
    bool replaces = index == ROW_RESTORE || index == ROW_UNDO;
    row_name(row, ROWS[index].key);
    row->asks_first = replaces || index == ROW_KEPT;
    if (index == ROW_NUMBER) {
        row->adjustable = true;
        row->value = number == BACKUP_NEWEST ? page_text(ui, "backup.newest")
                                             : phrase_format(BACKUP_STEM "-%d.db", number);
    } else if (index == ROW_KEPT) {
        describe_kept(&storage->kept, ui, row);
    } else if (index == ROW_CABINET) {
        row->value = phrase_format("%s (%s)", settings_text(ledger->settings, SETTING_NAME),
                                   ledger->cabinet);
        row->read_only = true;
    } else if (replaces && storage->state != STORE_SAVING) {
        row_disable(row, ui, "backup.unsaved");
    } else if (index == ROW_UNDO && !storage->kept.can_undo) {
        row_disable(row, ui, "backup.undo.none");
    }
}

static void act(const ListChoice *choice) {
    BackupState *backup = choice->state;
    if (choice->index == ROW_NUMBER) {
        backup->number = clamp_int(backup->number + (choice->turn ? choice->turn : 1),
                                   BACKUP_NEWEST, BACKUP_NUMBER_MOST);
    } else {
        screen_open(choice->tick->stack, ROWS[choice->index].page, backup->number);
    }
}

const ListPage BACKUP_PAGE = {LIST_SCREEN("backup", BackupState), .rows = BACKUP_ROWS,
                              .describe = describe, .act = act};
