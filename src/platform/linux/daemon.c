#include "platform/linux/daemon.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>
#include <systemd/sd-device.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "platform/linux/calendar.h"
#include "platform/linux/clock.h"
#include "platform/linux/input/evdev.h"
#include "platform/linux/input/gpio.h"
#include "platform/linux/jobs.h"
#include "platform/linux/report.h"
#include "platform/linux/resident.h"
#include "platform/linux/sensors.h"
#include "platform/linux/sound/speaker.h"
#include "platform/linux/video/display.h"

#define SURVEY_INTERVAL NANOS_PER_SECOND
#define SYSFS "/sys"

/* sd-event would otherwise let a timer slip by 250 ms. */
enum { TIMER_ACCURACY_MICROS = 1 };

typedef struct {
    Cabinet *cabinet;
    sd_event *loop;
    sd_event_source *timer;
    sd_device_monitor *monitor;
    Pacer pacer;
    Display *display;
    Evdev *evdev;
    Gpio *gpio;
    Speaker *speaker;
    Resident *resident; /* NULL until the games have loaded */
    Jobs jobs;
    MachineHealth health;
    Calendar calendar;
    Nanos next_survey, ticked_at;
    FrameReport frame; /* the one on its way to the screen */
    bool screens_changed, inputs_changed, sound_cards_changed;
    bool undrawn;      /* the cabinet has ticked since it was last shown */
    bool escape_quits; /* at a console, where the grabbed keyboard can send no Ctrl-C */
} Daemon;

/* Picks up what has been plugged in, retries what was missing, and takes stock. */
static void survey(Daemon *daemon) {
    gpio_scan(daemon->gpio);
    evdev_scan(daemon->evdev, daemon->inputs_changed);
    display_scan(daemon->display, cabinet_display(daemon->cabinet), daemon->screens_changed);
    if (daemon->sound_cards_changed) {
        speaker_choose_again(daemon->speaker);
    }
    daemon->screens_changed = daemon->inputs_changed = daemon->sound_cards_changed = false;

    MachineHealth health = {0};
    display_report(daemon->display, &health);
    gpio_report(daemon->gpio, &health.problems);
    evdev_report(daemon->evdev, &health.problems);
    speaker_survey(daemon->speaker, daemon->cabinet, display_takes_sound(daemon->display), &health);
    sensors_report(SYSFS, &health);
    report_changes(&daemon->health.problems, &health.problems);
    calendar_read(&daemon->calendar, "/", time(NULL), health.date);
    daemon->health = health;
    cabinet_set_health(daemon->cabinet, &health);
    daemon->next_survey = clock_now() + SURVEY_INTERVAL;
}

static void wake_at(Daemon *daemon, Nanos time) {
    sd_event_source_set_time(daemon->timer, (uint64_t)(time / NANOS_PER_MICRO));
    sd_event_source_set_enabled(daemon->timer, SD_EVENT_ONESHOT);
}

static void follow_loading(Daemon *daemon) {
    if (cabinet_failure(daemon->cabinet)) {
        sd_event_exit(daemon->loop, 0);
    } else if (!daemon->resident && !cabinet_is_loading(daemon->cabinet)) {
        daemon->resident = resident_start();
        daemon->pacer.missed_frames = 0; /* those of the boot say nothing of the board */
        sd_notify(false, "READY=1");
    }
}

/* `now` was taken before the controls are read, so every edge up to it is in hand. */
static void run_ticks(Daemon *daemon, int ticks, Nanos now) {
    gpio_read(daemon->gpio);
    if (evdev_read(daemon->evdev) && daemon->escape_quits) {
        sd_event_exit(daemon->loop, 0);
    }
    for (int i = 0; i < ticks; i++) {
        cabinet_tick(daemon->cabinet, now);
        speaker_post(daemon->speaker, daemon->cabinet);
    }
    gpio_write(daemon->gpio, cabinet_outputs(daemon->cabinet));
    jobs_serve(&daemon->jobs, daemon->cabinet, now);
    follow_loading(daemon);
    daemon->ticked_at = now;
    daemon->undrawn = true;
}

static int on_timer(sd_event_source *source, uint64_t due, void *context) {
    (void)source;
    (void)due;
    Daemon *daemon = context;
    Nanos now = clock_now();
    int ticks = pacer_take_ticks(&daemon->pacer, now);
    if (ticks > 0) {
        run_ticks(daemon, ticks, now);
    }
    const Ui *shown = daemon->undrawn ? display_show(daemon->display, daemon->cabinet) : NULL;
    if (shown) {
        daemon->undrawn = false;
        daemon->frame = (FrameReport){.read_at = daemon->ticked_at, .cost = clock_now() - now};
        pacer_note_frame(&daemon->pacer, now, daemon->frame.cost, shown->live);
    }
    /* The survey is best run just after a flip, so wait for a pending one, but not for ever. */
    if (now >= daemon->next_survey + (display_is_flipping(daemon->display) ? SURVEY_INTERVAL : 0)) {
        survey(daemon);
    }
    wake_at(daemon, pacer_deadline(&daemon->pacer, display_is_flipping(daemon->display)));
    return 0;
}

static void on_flip(uint32_t sequence, Nanos at, void *context) {
    Daemon *daemon = context;
    int64_t missed_before = daemon->pacer.missed_frames;
    wake_at(daemon, pacer_note_flip(&daemon->pacer, sequence, at));
    daemon->frame.shown_at = at;
    daemon->frame.missed = (int)(daemon->pacer.missed_frames - missed_before);
    cabinet_note_frame(daemon->cabinet, &daemon->frame);
    /* The wait for the next frame has just begun, so there is most time to spare. */
    if (clock_now() >= daemon->next_survey) {
        survey(daemon);
    }
}

static int on_hot_plug(sd_device_monitor *monitor, sd_device *device, void *context) {
    (void)monitor;
    Daemon *daemon = context;
    const char *subsystem = "";
    sd_device_get_subsystem(device, &subsystem);
    daemon->screens_changed |= strcmp(subsystem, "drm") == 0;
    daemon->inputs_changed |= strcmp(subsystem, "input") == 0;
    daemon->sound_cards_changed |= strcmp(subsystem, "sound") == 0;
    daemon->next_survey = clock_now();
    return 0;
}

static int on_status_signal(sd_event_source *source, const struct signalfd_siginfo *signal,
                            void *context) {
    (void)source;
    (void)signal;
    Daemon *daemon = context;
    report_status(daemon->cabinet, &daemon->health, daemon->ticked_at, daemon->jobs.runtime_folder);
    return 0;
}

void daemon_block_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    sigaddset(&signals, SIGUSR1);
    sigprocmask(SIG_BLOCK, &signals, NULL);
}

/* Keeps the first failure of a run of libsystemd calls. */
static void check(int *verdict, int result) {
    *verdict = *verdict < 0 ? *verdict : result;
}

static int prepare_loop(Daemon *daemon) {
    int verdict = sd_event_default(&daemon->loop);
    sd_event *loop = daemon->loop;
    /* With no handler, a signal ends the loop. */
    check(&verdict, sd_event_add_signal(loop, NULL, SIGINT, NULL, NULL));
    check(&verdict, sd_event_add_signal(loop, NULL, SIGTERM, NULL, NULL));
    check(&verdict, sd_event_add_signal(loop, NULL, SIGHUP, NULL, NULL));
    check(&verdict, sd_event_add_signal(loop, NULL, SIGUSR1, on_status_signal, daemon));
    check(&verdict, sd_event_add_time(loop, &daemon->timer, CLOCK_MONOTONIC, 0,
                                      TIMER_ACCURACY_MICROS, on_timer, daemon));
    /* A board that is always late for the next frame must still hear signals and hot-plugs. */
    check(&verdict, sd_event_source_set_priority(daemon->timer, SD_EVENT_PRIORITY_IDLE));
    check(&verdict, sd_event_set_watchdog(loop, true));
    return verdict;
}

static int watch_hot_plug(Daemon *daemon) {
    int verdict = sd_device_monitor_new(&daemon->monitor);
    sd_device_monitor *monitor = daemon->monitor;
    check(&verdict, sd_device_monitor_filter_add_match_subsystem_devtype(monitor, "drm", NULL));
    check(&verdict, sd_device_monitor_filter_add_match_subsystem_devtype(monitor, "input", NULL));
    check(&verdict, sd_device_monitor_filter_add_match_subsystem_devtype(monitor, "sound", NULL));
    check(&verdict, sd_device_monitor_attach_event(monitor, daemon->loop));
    check(&verdict, sd_device_monitor_start(monitor, on_hot_plug, daemon));
    return verdict;
}

static int serve(Daemon *daemon) {
    int result = watch_hot_plug(daemon);
    if (result < 0) {
        log_warning("hot-plug events are not available: %s", strerror(-result));
    }
    daemon->display = display_new(daemon->loop, &daemon->pacer, on_flip, daemon);
    daemon->evdev = evdev_new(cabinet_controls(daemon->cabinet));
    daemon->gpio = gpio_new(cabinet_controls(daemon->cabinet));
    daemon->inputs_changed = true;
    survey(daemon);
    daemon->pacer.next_tick = clock_now();
    if (daemon->escape_quits) {
        log_info("Esc quits");
    }
    result = sd_event_loop(daemon->loop);
    sd_notify(false, "STOPPING=1");
    resident_close(daemon->resident);
    gpio_free(daemon->gpio);
    evdev_free(daemon->evdev);
    display_free(daemon->display);
    return result;
}

bool daemon_run(Cabinet *cabinet, Error *error) {
    Speaker *speaker = speaker_open(cabinet, error);
    if (!speaker) {
        return false;
    }
    Daemon *daemon = memory_new(1, sizeof *daemon);
    daemon->speaker = speaker;
    daemon->cabinet = cabinet;
    daemon->jobs.runtime_folder = getenv("RUNTIME_DIRECTORY");
    daemon->escape_quits = isatty(STDIN_FILENO);
    int result = prepare_loop(daemon);
    if (result >= 0) {
        result = serve(daemon);
    }
    sd_device_monitor_unref(daemon->monitor);
    sd_event_source_unref(daemon->timer);
    sd_event_unref(daemon->loop);
    free(daemon);
    speaker_close(speaker);
    return result >= 0 || error_set(error, "the event loop failed: %s", strerror(-result));
}
