/* Backups to a stick, restores and their undoing, and moving kept files away. */
#include <sys/statvfs.h>
#include <unistd.h>

#include "store/store_fixture.h"

static const BackupLabel OURS = {"AAAA", "Lobby", "2027-01-02 03:04"};
static const BackupLabel THEIRS = {"BBBB", "Bar"};

static bool nearly_full;

int real_statvfs(const char *path, struct statvfs *facts) __asm__("__real_statvfs");
int staged_statvfs(const char *path, struct statvfs *facts) __asm__("__wrap_statvfs");

int staged_statvfs(const char *path, struct statvfs *facts) {
    int result = real_statvfs(path, facts);
    facts->f_bavail = nearly_full ? 100 : facts->f_bavail;
    return result;
}

static Path stick(void) {
    Error error;
    assert_true(file_make_folders(in_folder("stick").text, &error));
    return in_folder("stick");
}

static TransferReport back_up(Store *store, const BackupLabel *label, const char *text) {
    put(store, "first", text);
    put(store, "@save", text);
    transfer_export(store, stick().text, label, "a,b\r\n");
    TransferReport report = finish_transfer(store);
    assert_int_equal(report.state, TRANSFER_DONE);
    return report;
}

static TransferReport restore(Store *store, int number, const char *cabinet) {
    transfer_restore(store, stick().text, number, cabinet);
    TransferReport report = finish_transfer(store);
    settle_store(store);
    return report;
}

static void a_restore_takes_the_last_backup_and_can_be_undone_and_done_again(void **state) {
    (void)state;
    Store *store = open_store(NULL);
    back_up(store, &OURS, "1");
    assert_string_equal(back_up(store, &OURS, "2").outcome.text, "coinop-backup-2.db");
    put(store, "second", "later");
    put(store, "@save", "later");
    assert_int_equal(restore(store, BACKUP_NEWEST, OURS.cabinet).state, TRANSFER_DONE);
    for (int undone = 0; undone < 3; undone++) {
        assert_true(both_hold("first", "2"));
        assert_true(both_hold("second", undone % 2 ? "later" : NULL));
        assert_true(both_hold("@save", undone % 2 ? "later" : "2"));
        assert_int_equal(store_report(store).kept.count, 1);
        assert_string_equal(store_report(store).notice.text, "");
        transfer_undo(store);
        assert_int_equal(finish_transfer(store).state, TRANSFER_DONE);
        settle_store(store);
    }
    store_close(store);
}

static void a_restore_can_take_an_earlier_backup(void **state) {
    (void)state;
    Store *store = open_store(NULL);
    back_up(store, &OURS, "1");
    back_up(store, &OURS, "2");
    assert_contains(restore(store, 3, OURS.cabinet).outcome.text, "its newest is 2");
    assert_string_equal(restore(store, 1, OURS.cabinet).outcome.text, "coinop-backup-1.db");
    assert_true(both_hold("@save", "1"));
    store_close(store);
}

static void another_cabinet_s_backup_is_passed_over_unless_it_is_asked_for(void **state) {
    (void)state;
    Store *store = open_store(NULL);
    back_up(store, &OURS, "ours");
    back_up(store, &THEIRS, "theirs");
    assert_string_equal(restore(store, BACKUP_NEWEST, OURS.cabinet).label.date, OURS.date);
    assert_true(both_hold("first", "ours"));
    TransferReport refused = restore(store, 2, OURS.cabinet);
    assert_int_equal(refused.state, TRANSFER_FOREIGN);
    assert_string_equal(refused.label.name, "Bar");
    assert_int_equal(restore(store, BACKUP_NEWEST, "CCCC").state, TRANSFER_FOREIGN);
    assert_true(both_hold("first", "ours"));
    assert_int_equal(restore(store, 2, NULL).state, TRANSFER_DONE);
    assert_true(both_hold("first", "theirs"));
    store_close(store);
}

static void a_backup_of_format_1_names_no_cabinet_and_is_migrated(void **state) {
    (void)state;
    stick();
    write_format_1("stick/coinop-backup-1.db", 1, "old");
    Store *store = open_store(NULL);
    put(store, "@save", "present");
    assert_int_equal(restore(store, BACKUP_NEWEST, OURS.cabinet).state, TRANSFER_FOREIGN);
    assert_int_equal(restore(store, BACKUP_NEWEST, NULL).state, TRANSFER_DONE);
    assert_true(both_hold("0", phrase_format("%-200s", "old 0.").text) && both_hold("@save", NULL));
    assert_true(file_holds("before-restore-1.db", "@save", "present"));
    store_close(store);
}

static void a_restore_refuses_what_is_absent_damaged_not_ours_or_newer(void **state) {
    static const char *const CASES[][2] = {
        {NULL, "holds no coinop-backup"},
        {"UPDATE records SET value = 'forged' WHERE area = 'area'", "checksum"},
        {"UPDATE bundles SET value = 'forged'", "checksum"},
        {"PRAGMA application_id = 7", "not a Coinop database"},
        {"PRAGMA user_version = 99", "newer release"},
    };
    (void)state;
    Store *store = open_store(NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (CASES[i][0]) {
            run_sql(path_join("stick", back_up(store, &OURS, "old").outcome.text).text,
                    CASES[i][0]);
        }
        put(store, "first", "present");
        TransferReport report = restore(store, BACKUP_NEWEST, OURS.cabinet);
        assert_int_equal(report.state, TRANSFER_FAILED);
        assert_contains(report.outcome.text, CASES[i][1]);
        assert_true(both_hold("first", "present"));
    }
    store_close(store);
}

static void a_restore_with_no_room_is_refused_and_kept_files_can_move_to_the_stick(void **state) {
    (void)state;
    Store *store = open_store(NULL);
    back_up(store, &OURS, "1");
    put(store, "first", "replaced");
    restore(store, 1, NULL);
    put(store, "first", "present");
    nearly_full = true;
    TransferReport report = restore(store, 1, NULL);
    nearly_full = false;
    assert_int_equal(report.state, TRANSFER_FAILED);
    assert_contains(report.outcome.text, "move the kept files to the stick");
    assert_true(both_hold("first", "present"));

    transfer_move_kept(store, stick().text);
    assert_string_equal(finish_transfer(store).outcome.text, "coinop-kept-1");
    assert_true(file_holds("stick/coinop-kept-1/before-restore-1.db", "first", "replaced"));
    assert_int_equal(store_report(store).kept.count, 0);
    assert_false(is_in_folder("before-restore-1.db"));
    store_close(store);
}

static void a_restore_that_cannot_be_saved_does_not_say_that_it_worked(void **state) {
    (void)state;
    Store *store = open_store(NULL);
    back_up(store, &OURS, "1");
    put(store, "first", "present");
    transfer_restore(store, stick().text, 1, NULL);
    EVENTUALLY(store_take_arrival(store).rows);
    partition_fill(NULL);
    assert_int_equal(finish_transfer(store).state, TRANSFER_UNSAVED);
    store_close(store);
    partition_heal();
    store_close(open_store(NULL));
    assert_true(both_hold("first", "present"));
}

static void a_backup_can_be_made_with_no_partition_at_all(void **state) {
    (void)state;
    Store *store = store_open(NULL, NULL);
    back_up(store, &OURS, "in memory");
    store_close(store);
    assert_true(file_holds("stick/coinop-backup-1.db", "@save", "in memory"));
}

static void records_that_are_files_go_beside_the_backup_and_nowhere_else(void **state) {
    (void)state;
    Store *store = open_store(NULL);
    put(store, RECORD_FILE_PREFIX "match-1.replay", "kept");
    put(store, RECORD_FILE_PREFIX "match-2.replay", "removed");
    put(store, RECORD_FILE_PREFIX "match-2.replay", NULL);
    put(store, RECORD_FILE_PREFIX "../outside", "no");
    put(store, RECORD_FILE_PREFIX "a/../../outside", "no");
    back_up(store, &OURS, "1");
    store_close(store);
    FileData file;
    Error error;
    assert_true(
        file_read(in_folder("stick/coinop-backup-1/match-1.replay").text, 9, &file, &error));
    assert_string_equal(file.data, "kept");
    free(file.data);
    assert_int_not_equal(access(in_folder("stick/coinop-backup-1/match-2.replay").text, F_OK), 0);
    assert_int_not_equal(access(in_folder("stick/outside").text, F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_restore_takes_the_last_backup_and_can_be_undone_and_done_again),
        STORE_TEST(a_restore_can_take_an_earlier_backup),
        STORE_TEST(another_cabinet_s_backup_is_passed_over_unless_it_is_asked_for),
        STORE_TEST(a_backup_of_format_1_names_no_cabinet_and_is_migrated),
        STORE_TEST(a_restore_refuses_what_is_absent_damaged_not_ours_or_newer),
        STORE_TEST(a_restore_with_no_room_is_refused_and_kept_files_can_move_to_the_stick),
        STORE_TEST(a_restore_that_cannot_be_saved_does_not_say_that_it_worked),
        STORE_TEST(a_backup_can_be_made_with_no_partition_at_all),
        STORE_TEST(records_that_are_files_go_beside_the_backup_and_nowhere_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
