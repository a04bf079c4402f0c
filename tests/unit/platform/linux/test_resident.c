#include "support/test.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/mapping.h"
#include "platform/linux/resident.h"

enum { PAGE = 4096, PAGES = 64 };

static void drop_from_cache(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    assert_int_equal(fsync(file), 0);
    assert_int_equal(posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED), 0);
    close(file);
}

static int pages_in_memory(Bytes mapped) {
    unsigned char present[PAGES] = {0};
    assert_int_equal(mincore((void *)mapped.data, mapped.size, present), 0);
    int count = 0;
    for (int i = 0; i < PAGES; i++) {
        count += present[i] & 1;
    }
    return count;
}

static void a_mapped_file_is_read_in_and_outlasts_a_dropped_cache(void **state) {
    (void)state;
    static const uint8_t ART[PAGES * PAGE];
    Error error;
    Path path = test_path("art");
    assert_true(file_write(path.text, ART, sizeof ART, &error));
    Bytes mapped;
    assert_true(mapping_open(path.text, sizeof ART, &mapped, &error));
    drop_from_cache(path.text);

    Resident *resident = resident_start();
    resident_close(resident);
    drop_from_cache(path.text);
    assert_int_equal(pages_in_memory(mapped), sizeof ART / (size_t)getpagesize());
    mapping_close(mapped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mapped_file_is_read_in_and_outlasts_a_dropped_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
