/* A backup from a stick: first as a file, and then as the records that a whole cabinet takes in. */
#include <string.h>

#include "cabinet/core.h"
#include "fuzz.h"
#include "store/backup.h"
#include "store/bundle.h"
#include "store/folder.h"

#define FIXTURES "tests/fixtures/store"
/* An input of `records` is rows, each "AREA KEY VALUE" and then this. */
#define ROW_END "\n--\n"

enum { SEED_ROW_MOST = 2000, SEED_MOST = 16 * 1024, PRESSES = 60 };

/* While this is set, every row's checksum is 0. */
static bool checksums_are_off;

int64_t real_checksum(int64_t format, const char *area, const char *key, Bytes value,
                      int64_t serial) __asm__("__real_schema_checksum");
int64_t checksum_or_zero(int64_t format, const char *area, const char *key, Bytes value,
                         int64_t serial) __asm__("__wrap_schema_checksum");

int64_t checksum_or_zero(int64_t format, const char *area, const char *key, Bytes value,
                         int64_t serial) {
    return checksums_are_off ? 0 : real_checksum(format, area, key, value, serial);
}

/* On small pages, so that few mutations fall on bytes that nothing reads. */
static bool seed_backup(const char *path, void *context, Error *error) {
    (void)context, (void)error;
    Path copy = fuzz_path("seed.db");
    sqlite3 *db = NULL;
    fuzz_copy(path, "seed.db");
    sqlite3_open(copy.text, &db);
    sqlite3_exec(db, "UPDATE bundles SET checksum = 0", NULL, NULL, NULL);
    int result = sqlite3_exec(db,
                              "PRAGMA journal_mode = OFF; UPDATE records SET checksum = 0;"
                              "DELETE FROM records WHERE key LIKE 'pack/%' OR area LIKE 'books%';"
                              "PRAGMA page_size = 512; VACUUM",
                              NULL, NULL, NULL);
    fuzz_require(result == SQLITE_OK, sqlite3_errmsg(db));
    sqlite3_close(db);
    fuzz_seed_file(copy.text);
    return true;
}

static void seed_backups(void) {
    Error error = {""};
    checksums_are_off = true;
    fuzz_require(file_each(FIXTURES, ".db", seed_backup, NULL, &error), error.text);
}

static bool parse_backup(Bytes input) {
    Path path = fuzz_write("backup.db", input);
    Error error = {""};
    BackupLabel label;
    Rows rows = {0};
    bool has_bundles = false;
    bool accepted = backup_read_label(path.text, &label, &error) &&
                    backup_read(path.text, &rows, &has_bundles, &error);
    if (accepted && has_bundles) {
        Database file;
        Records records = {0};
        database_open(&file, path.text);
        for (const Row *row = NULL; (row = rows_next(&rows, "profiles", row));) {
            bundle_load_area(&file, 1, phrase_format("profile.%s.tower", row->key).text, &records);
        }
        records_clear(&records);
        database_close(&file);
    }
    rows_clear(&rows);
    return fuzz_require_reason(accepted, &error);
}

/* An input's rows are laid over those of a cabinet that has been in use. */
static Rows used_cabinet;
static const Rows *arriving;

Arrival real_arrival(Store *store) __asm__("__real_store_take_arrival");
Arrival input_arrival(Store *store) __asm__("__wrap_store_take_arrival");

Arrival input_arrival(Store *store) {
    Arrival arrival = arriving ? (Arrival){arriving} : real_arrival(store);
    arriving = NULL;
    return arrival;
}

static void play(Cabinet *cabinet, int presses) {
    static const Switch HABITS[] = {SWITCH_P1_A,  SWITCH_P1_A,    SWITCH_P1_A,
                                    SWITCH_P1_UP, SWITCH_P1_LEFT, SWITCH_P1_UP};
    for (int i = 0; i < presses; i++) {
        fuzz_press(cabinet, HABITS[i % COUNT_OF(HABITS)]);
        if (i % (PRESSES / 2) == PRESSES / 2 - 1) {
            cabinet_draw(cabinet);
        }
    }
}

static Rows rows_of_file(const char *path) {
    Rows rows = {0};
    Error error = {""};
    bool has_bundles = false;
    fuzz_require(backup_read(path, &rows, &has_bundles, &error), error.text);
    return rows;
}

/* A seed for each area whose name begins so. */
static void seed_areas(const char *path, const char *prefix) {
    static uint8_t room[SEED_MOST];
    Encoder out = {room, sizeof room};
    Rows rows = rows_of_file(path);
    for (int i = 0; i < rows.count; i++) {
        const Row *row = &rows.row[i];
        if (strncmp(row->area, prefix, strlen(prefix)) == 0 && row->value.size < SEED_ROW_MOST) {
            fuzz_append(&out, fuzz_text(phrase_format("%s %s ", row->area, row->key).text));
            fuzz_append(&out, row->value);
            fuzz_append(&out, fuzz_text(ROW_END));
        }
        if (out.size > 0 && (i + 1 == rows.count || strcmp(row->area, row[1].area) != 0)) {
            fuzz_seed((Bytes){room, out.size});
            out.size = 0;
        }
    }
    rows_clear(&rows);
}

/* What is owed after a cut in a game that these presses chose, with its checkpoint. */
static void seed_cut_game(const char *name, Switch at_game_select, Switch in_lobby) {
    Path folder = fuzz_path(name);
    Cabinet *cabinet = fuzz_cabinet_open(folder.text);
    const Switch presses[] = {SWITCH_COIN1, at_game_select, SWITCH_P1_START, in_lobby};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        fuzz_wait(cabinet, TICKS_PER_SECOND);
        fuzz_press(cabinet, presses[i]);
    }
    play(cabinet, 2 * PRESSES);
    const Slot *playing = cabinet->running.playing;
    fuzz_require(playing && strcmp(playing->game->name, name) == 0 &&
                     cabinet->owed.game[playing->index].cut.checkpoint_size > 0,
                 phrase_format("no game of %s was begun", name).text);
    cabinet_close(cabinet);
    seed_areas(path_join(folder.text, FOLDER_LIVE).text, "paid");
}

static void seed_records(void) {
    used_cabinet = rows_of_file(FIXTURES "/format-2.db");
    rows_set(&used_cabinet, "paid", "tower.cut", fuzz_text("0 0 -1"), 0);
    seed_areas(FIXTURES "/format-2.db", "");
    seed_areas(FIXTURES "/format-1.db", "saves.");
    seed_cut_game("fighter", SWITCH_P1_UP, SWITCH_P1_A);
    seed_cut_game("sprint", SWITCH_P1_RIGHT, SWITCH_P1_RIGHT);
}

/* Takes the bytes before the next `end`, or else all that are left. */
static Bytes take_until(Bytes *rest, const char *end) {
    const uint8_t *found = memmem(rest->data, rest->size, end, strlen(end));
    Bytes taken = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    size_t used = taken.size + (found ? strlen(end) : 0);
    *rest = (Bytes){rest->data + used, rest->size - used};
    return taken;
}

static void take_name(Bytes *rest, char *name, size_t size) {
    Bytes word = take_until(rest, " ");
    snprintf(name, size, "%.*s", (int)word.size, (const char *)word.data);
}

static bool parse_records(Bytes input) {
    bool is_for_tower = memmem(input.data, input.size, "tower", strlen("tower"));
    Rows rows = {0};
    rows_overlay(&rows, &used_cabinet, 0);
    while (input.size > 0) {
        Row row = {.value = take_until(&input, ROW_END)};
        take_name(&row.value, row.area, sizeof row.area);
        take_name(&row.value, row.key, sizeof row.key);
        rows_set(&rows, row.area, row.key, row.value, 0);
    }
    arriving = &rows;
    Cabinet *cabinet = fuzz_cabinet_open(NULL);
    fuzz_wait(cabinet, 1);
    fuzz_press(cabinet, SWITCH_P1_START);
    fuzz_press(cabinet, SWITCH_COIN1);
    fuzz_press(cabinet, is_for_tower ? SWITCH_P1_RIGHT : SWITCH_P1_UP);
    fuzz_press(cabinet, SWITCH_P1_START);
    play(cabinet, PRESSES);
    fuzz_require(books_balance(&cabinet->ledger.books), "the books do not balance");
    cabinet_close(cabinet);
    rows_clear(&rows);
    return true;
}

const FuzzTarget STORE_TARGETS[] = {
    {"backup", seed_backups, parse_backup},
    {"records", seed_records, parse_records, .is_text = true},
    {NULL},
};
