/* The tests' hands inside the guest. Each line from the host is a run of steps, done without a
 * break. The answer is their output, then a line of `@ok CLOCK_MS` or `@failed WHY`. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/phrase.h"
#include "platform/linux/clock.h"
#include "probe.h"
#include "scanout.h"
#include "uinput.h"

#define STATUS_PATH "/run/coinop/status.json"
#define STATUS_PATIENCE (20 * NANOS_PER_SECOND)
#define EXT4_SHUTDOWN _IOR('X', 125, uint32_t)

enum { EXT4_NO_LOG_FLUSH = 2 };
/* Above the daemon, so that pulses are exact, and below the threads that stamp GPIO edges. */
enum { REAL_TIME_PRIORITY = 10 };
enum { STATUS_POLL_MICROS = 2000, STATUS_MOST_BYTES = 64 * 1024 };

static void step_shell(Lines *command) {
    const char *script = lines_rest(command);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execl("/bin/sh", "sh", "-ec", script, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    waitpid(child, &status, 0);
    if (status != 0) {
        lines_fail(command, "wait status %d", status);
    }
}

static void step_pin(Lines *command) {
    Phrase path = phrase_format("/run/header/sim_gpio%d/pull", lines_int(command, "a pin", 0, 53));
    const char *pull = lines_int(command, "0 or 1", 0, 1) ? "pull-down" : "pull-up";
    int file = open(path.text, O_WRONLY | O_CLOEXEC);
    if (write(file, pull, strlen(pull)) < 0) {
        lines_fail(command, "%s: %s", path.text, strerror(errno));
    }
    close(file);
}

/* The guest's clock counts instructions, so a busy wait is exact however loaded the host is. */
static void step_spin(Lines *command) {
    Nanos end = clock_now() + lines_int(command, "microseconds", 0, INT_MAX) * NANOS_PER_MICRO;
    while (clock_now() < end) {
    }
}

static void step_sleep(Lines *command) {
    usleep((unsigned)lines_int(command, "microseconds", 0, INT_MAX));
}

static void step_clock(Lines *command) {
    (void)command;
    printf("%lld\n", (long long)clock_now());
}

static void signal_daemon(Lines *command, int signal) {
    char line[32] = "";
    FILE *members = fopen("/sys/fs/cgroup/system.slice/coinop.service/cgroup.procs", "re");
    long daemon = members && fgets(line, sizeof line, members) ? strtol(line, NULL, 10) : 0;
    if (daemon <= 0 || kill((pid_t)daemon, signal) != 0) {
        lines_fail(command, "coinopd is not running");
    }
    if (members) {
        fclose(members);
    }
}

static void step_signal(Lines *command) {
    signal_daemon(command, lines_int(command, "a signal", 1, SIGRTMAX));
}

static void step_status(Lines *command) {
    unlink(STATUS_PATH);
    signal_daemon(command, SIGUSR1);
    Nanos end = clock_now() + STATUS_PATIENCE;
    while (!command->failed && access(STATUS_PATH, F_OK) != 0 && clock_now() < end) {
        usleep(STATUS_POLL_MICROS);
    }
    FileData status;
    Error error;
    if (file_read(STATUS_PATH, STATUS_MOST_BYTES, &status, &error)) {
        fputs(status.data, stdout);
        free(status.data);
    } else {
        lines_fail(command, "%s", error.text);
    }
}

/* To the data partition this is a power cut: ext4 stops at once, and flushes nothing. */
static void step_drop_disk(Lines *command) {
    int folder = open("/var/lib/coinop", O_RDONLY | O_CLOEXEC);
    if (ioctl(folder, EXT4_SHUTDOWN, &(uint32_t){EXT4_NO_LOG_FLUSH}) != 0) {
        lines_fail(command, "the data partition: %s", strerror(errno));
    }
    close(folder);
}

static const struct {
    const char *name;
    void (*run)(Lines *command);
} STEPS[] = {
    {"shell", step_shell},
    {"pin", step_pin},
    {"spin", step_spin},
    {"sleep", step_sleep},
    {"signal", step_signal},
    {"status", step_status},
    {"plug", uinput_plug},
    {"unplug", uinput_unplug},
    {"event", uinput_event},
    {"drop-disk", step_drop_disk},
    {"clock", step_clock},
    {"refreshes", scanout_refreshes},
    {"watch", scanout_watch},
    {"await-change", scanout_await_change},
    {"read-disk", probe_read_disk},
    {"listen", probe_listen},
};

static void run_step(Lines *command) {
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        if (lines_accept(command, STEPS[i].name)) {
            STEPS[i].run(command);
            return;
        }
    }
    lines_fail(command, "no such step: %s", lines_peek(command));
}

static void answer(const char *line) {
    static Lines command;
    lines_open_memory(&command, "command", line, strlen(line));
    lines_next(&command);
    while (!command.failed && lines_has_word(&command)) {
        run_step(&command);
    }
    Error error;
    if (lines_close(&command, &error)) {
        printf("\n@ok %lld\n", (long long)(clock_now() / NANOS_PER_MS));
    } else {
        printf("\n@failed %s\n", error.text);
    }
    fflush(stdout);
}

int main(void) {
    glob_t ports = {0};
    if (glob("/dev/vport*p1", 0, NULL, &ports) != 0) {
        fputs("agent: there is no port to the host\n", stderr);
        return EXIT_FAILURE;
    }
    int port = open(ports.gl_pathv[0], O_RDWR | O_CLOEXEC);
    globfree(&ports);
    dup2(port, STDIN_FILENO);
    dup2(port, STDOUT_FILENO);
    sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK,
                       &(struct sched_param){.sched_priority = REAL_TIME_PRIORITY});
    answer("");
    for (char line[LINES_LONGEST + 2]; fgets(line, sizeof line, stdin);) {
        answer(line);
    }
    return EXIT_SUCCESS;
}
