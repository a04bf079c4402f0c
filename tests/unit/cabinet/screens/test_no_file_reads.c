/* Once the cabinet is open, no tick or draw touches a file: a slow card would hold up the frame.
 * The kernel ends a process that tries. To see which file it was, run the test under strace -f. */
#include "cabinet/cabinet_fixture.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/mixer.h"

enum { VISITS = 6, VISIT_TICKS = 30 * TICKS_PER_SECOND, DRAW_EVERY = 40 };

#define FORBID(call)                                                                               \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (call), 0, 1),                                             \
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS)

/* For the calling thread, and so not for the store's. */
static void forbid_files(void) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        FORBID(SYS_openat),
        FORBID(SYS_read),
        FORBID(SYS_pread64),
        FORBID(SYS_newfstatat),
        FORBID(SYS_faccessat),
#ifdef SYS_access
        FORBID(SYS_access),
#endif
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    prctl(PR_SET_DUMPABLE, 0);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT_OF(rules), rules});
}

static void draw_now_and_then(void) {
    if (cab->tick % DRAW_EVERY == 0) {
        cabinet_force_language(cab, (Language)(cab->tick / DRAW_EVERY % language_count()));
        cabinet_draw(cab);
    }
}

/* Returns the signal that ended the play, or 0. */
static int play_without_files(void (*play)(void)) {
    Path ini = test_file("free.ini", "[coins]\nfree_play = yes\n");
    pid_t child = fork();
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        Error error;
        cab = cabinet_open(&(CabinetSetup){.config_path = ini.text}, &error);
        assert_non_null(cab);
        assert_non_null(cabinet_open_mixer(cab, &error));
        cab_after_tick = draw_now_and_then;
        forbid_files();
        cab_wait(TICKS_PER_SECOND);
        play();
        _exit(EXIT_SUCCESS);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || WIFSIGNALED(status));
    return WTERMSIG(status);
}

static void read_a_tune(void) {
    Error error;
    tune_open("title", &error);
}

static void a_read_is_noticed(void **state) {
    (void)state;
    assert_int_equal(play_without_files(read_a_tune), SIGSYS);
}

static void mash_each_game(void) {
    static const char *const TAPS[] = {"p1.up", "p1.down", "p1.left", "p1.right", "p1.a",
                                       "p1.a",  "p1.b",    "p1.c",    "p1.d"};
    Rng rng = rng_seeded(1);
    for (int visit = 0; visit < VISITS; visit++) {
        running_stop(&cab->running);
        screen_reset(&cab->stack, SCREEN_SELECT, 0);
        cab_wait(1);
        cab_tap(visit % 2 ? "p1.right" : "p1.left");
        cab_launch(visit % 3 ? "p1.start" : "p1.start p2.start");
        assert_status("screen", visit % 2 ? "tower" : "fighter");
        for (int64_t end = cab->tick + VISIT_TICKS; cab->tick < end;) {
            cab_tap(TAPS[rng_below(&rng, COUNT_OF(TAPS))]);
        }
    }
}

static void the_games_read_no_file(void **state) {
    (void)state;
    assert_int_equal(play_without_files(mash_each_game), 0);
}

static void try_the_music(void) {
    cab_tap("test");
    cab_choose("tests sounds");
    cab_move_to("sounds.music");
    cab_tap("p1.right");
    assert_string_equal(cab->sound.music, tune_names().name[0]);
}

static void the_sound_test_reads_no_folder(void **state) {
    (void)state;
    assert_int_equal(play_without_files(try_the_music), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_read_is_noticed),
        cmocka_unit_test(the_games_read_no_file),
        cmocka_unit_test(the_sound_test_reads_no_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
