#include "platform/linux/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/memory_file.h"

static int kept_count(const Problems *problems) {
    return min_int(problems->count, PROBLEMS_KEPT);
}

static bool holds(const Problems *problems, const char *text) {
    for (int i = 0; i < kept_count(problems); i++) {
        if (strcmp(problems->kept[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

void report_changes(const Problems *before, const Problems *now) {
    for (int i = 0; i < kept_count(before); i++) {
        if (!holds(now, before->kept[i].text)) {
            log_info("no longer so: %s", before->kept[i].text);
        }
    }
    for (int i = 0; i < kept_count(now); i++) {
        if (!holds(before, now->kept[i].text)) {
            log_warning("%s", now->kept[i].text);
        }
    }
}

static void add_switches(Status *status, const Controls *controls) {
    SwitchSet closed = 0;
    SwitchSet stuck = 0;
    ClosedSource source;
    for (int i = 0; controls_closed_source(controls, i, &source); i++) {
        closed |= source.switches;
        stuck |= source.stuck ? source.switches : 0;
    }
    status_enter(status, "switches");
    int count = 0;
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        if (closed & BIT(which)) {
            status_enter(status, NUMBER(++count));
            status_text(status, "name", SWITCH_NAMES[which]);
            status_bool(status, "stuck", stuck & BIT(which));
            status_leave(status);
        }
    }
    status_leave(status);
}

static void add_devices(Status *status, const Controls *controls) {
    status_enter(status, "devices");
    DeviceView device;
    for (int i = 0; controls_device(controls, i, &device); i++) {
        if (device.present) {
            status_enter(status, NUMBER(i + 1));
            status_text(status, "port", place_name(&device.place).text);
            status_int(status, "seat", device.seat + 1);
            status_leave(status);
        }
    }
    status_leave(status);
}

static void add_machine(Status *status, Cabinet *cabinet, const MachineHealth *health, Nanos now) {
    status_enter(status, "machine");
    status_int(status, "clock_ms", now / NANOS_PER_MS);
    status_text(status, "screen", health->screen[0] != '\0' ? health->screen : NULL);
    status_int(status, "missed_frames", health->missed_frames);
    status_text(status, "sound_card", health->sound_card[0] != '\0' ? health->sound_card : NULL);
    status_int(status, "cpu_mhz", health->clock_mhz);
    add_switches(status, cabinet_controls(cabinet));
    add_devices(status, cabinet_controls(cabinet));
    status_enter(status, "problems");
    for (int i = 0; i < kept_count(&health->problems); i++) {
        status_text(status, NUMBER(i + 1), health->problems.kept[i].text);
    }
    status_leave(status);
    status_leave(status);
}

static void save(const Status *status, const char *path) {
    MemoryFile file;
    Error error;
    status_print(status, memory_file_open(&file));
    if (!memory_file_save(&file, path, &error)) {
        log_warning("%s", error.text);
    }
}

void report_status(Cabinet *cabinet, const MachineHealth *health, Nanos now, const char *folder) {
    Status *status = memory_new(1, sizeof *status);
    cabinet_status(cabinet, status);
    add_machine(status, cabinet, health, now);
    if (folder) {
        save(status, path_join(folder, "status.json").text);
    } else {
        status_print(status, stdout);
        fflush(stdout);
    }
    free(status);
}
