#include "support/test.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"

enum { PAGES = 8, FILLING = 0xa5 };

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

static uint8_t *filled_pages(void) {
    uint8_t *pages = aligned_alloc(page_size(), PAGES * page_size());
    assert_non_null(pages);
    memset(pages, FILLING, PAGES * page_size());
    return pages;
}

static void a_wipe_zeroes_its_bytes_and_no_others(void **state) {
    (void)state;
    size_t page = page_size();
    const size_t edges[] = {0, 1, page - 1, page, page + 1, 3 * page, 3 * page + 5};
    for (int from = 0; from < COUNT_OF(edges); from++) {
        for (int size = 0; size < COUNT_OF(edges); size++) {
            uint8_t *pages = filled_pages();
            memory_wipe(pages + edges[from], edges[size]);
            for (size_t at = 0; at < PAGES * page; at++) {
                bool inside = at >= edges[from] && at < edges[from] + edges[size];
                assert_int_equal(pages[at], inside ? 0 : FILLING);
            }
            free(pages);
        }
    }
}

static void a_wipe_gives_whole_pages_back(void **state) {
    (void)state;
    uint8_t *pages = filled_pages();
    memory_wipe(pages + 1, PAGES * page_size() - 2);
    unsigned char resident[PAGES];
    assert_int_equal(mincore(pages, PAGES * page_size(), resident), 0);
    for (int page = 1; page < PAGES - 1; page++) {
        assert_false(resident[page] & 1);
    }
    free(pages);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wipe_zeroes_its_bytes_and_no_others),
        cmocka_unit_test(a_wipe_gives_whole_pages_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
