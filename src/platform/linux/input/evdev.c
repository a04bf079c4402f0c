#include "platform/linux/input/evdev.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "platform/linux/clock.h"

enum { NODES_MOST = 64, KEY_REPEAT = 2 };

/* A node that is no controller stays listed, closed, so that it is not opened on every scan. */
typedef struct {
    char *syspath; /* unique to one plugging-in; NULL in a free slot */
    struct libevdev *reader;
    int device; /* the controls' handle */
} Node;

struct Evdev {
    Controls *controls;
    Node node[NODES_MOST];
    Error refusal; /* empty unless the last scan could not open a node */
};

Evdev *evdev_new(Controls *controls) {
    Evdev *evdev = memory_new(1, sizeof *evdev);
    evdev->controls = controls;
    return evdev;
}

static void close_reader(struct libevdev *reader) {
    close(libevdev_get_fd(reader));
    libevdev_free(reader);
}

static void forget(Evdev *evdev, Node *node) {
    if (node->reader) {
        controls_detach(evdev->controls, node->device);
        close_reader(node->reader);
    }
    free(node->syspath);
    *node = (Node){0};
}

void evdev_free(Evdev *evdev) {
    for (int i = 0; evdev && i < NODES_MOST; i++) {
        forget(evdev, &evdev->node[i]);
    }
    free(evdev);
}

static DeviceInfo describe(const struct libevdev *reader) {
    DeviceInfo info = {.bus = libevdev_get_id_bustype(reader),
                       .vendor = libevdev_get_id_vendor(reader),
                       .product = libevdev_get_id_product(reader),
                       .version = libevdev_get_id_version(reader)};
    utf8_copy(info.name, sizeof info.name, libevdev_get_name(reader));
    device_port(libevdev_get_phys(reader), info.name, info.port);
    for (unsigned code = 0; code < KEY_CODES; code++) {
        info.has_key[code] = libevdev_has_event_code(reader, EV_KEY, code);
    }
    for (unsigned code = 0; code < AXIS_CODES; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(reader, code);
        if (axis) {
            info.axis[code] = (AxisRange){true, axis->minimum, axis->maximum};
        }
    }
    return info;
}

static void give_resting_state(Evdev *evdev, const Node *node) {
    Nanos now = clock_now();
    for (int code = 0; code < KEY_CODES; code++) {
        if (libevdev_get_event_value(node->reader, EV_KEY, (unsigned)code) != 0) {
            controls_key(evdev->controls, node->device, code, true, now);
        }
    }
    for (int code = 0; code < AXIS_CODES; code++) {
        int value;
        if (libevdev_fetch_event_value(node->reader, EV_ABS, (unsigned)code, &value)) {
            controls_axis(evdev->controls, node->device, code, value, now);
        }
    }
    controls_device_ready(evdev->controls, node->device);
}

static struct libevdev *open_reader(const char *path, Error *error) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        error_raise(error, problem_system(path, errno));
        return NULL;
    }
    struct libevdev *reader = NULL;
    int result = libevdev_new_from_fd(descriptor, &reader);
    if (result < 0) {
        error_raise(error, problem_system(path, -result));
        close(descriptor);
    }
    return reader;
}

static bool open_node(Evdev *evdev, Node *node, const char *syspath) {
    struct libevdev *reader =
        open_reader(path_join("/dev/input", basename(syspath)).text, &evdev->refusal);
    if (!reader) {
        return false;
    }
    DeviceInfo info = describe(reader);
    node->syspath = memory_copy_text(syspath);
    node->device = controls_attach(evdev->controls, &info);
    if (node->device == NO_DEVICE) {
        close_reader(reader);
        return true;
    }
    node->reader = reader;
    libevdev_set_clock_id(reader, CLOCK_MONOTONIC);
    bool grabbed = libevdev_grab(reader, LIBEVDEV_GRAB) == 0;
    give_resting_state(evdev, node);
    log_info("controller: %s at %s%s", info.name, info.port,
             grabbed ? "" : ", but another program holds it");
    return true;
}

/* NULL finds a free slot. */
static Node *find_node(Evdev *evdev, const char *syspath) {
    for (Node *node = evdev->node; node < evdev->node + NODES_MOST; node++) {
        if (syspath && node->syspath ? strcmp(node->syspath, syspath) == 0
                                     : syspath == node->syspath) {
            return node;
        }
    }
    return NULL;
}

static int compare_paths(const void *a, const void *b) {
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

/* Event numbers are reused, but the inputN in a node's real path gives the kernel's order. */
static int list_syspaths(char *paths[NODES_MOST]) {
    glob_t links = {0};
    glob("/sys/class/input/event*", 0, NULL, &links);
    int count = 0;
    for (size_t i = 0; i < links.gl_pathc && count < NODES_MOST; i++) {
        paths[count] = realpath(links.gl_pathv[i], NULL);
        count += paths[count] != NULL;
    }
    globfree(&links);
    qsort(paths, (size_t)count, sizeof *paths, compare_paths);
    return count;
}

/* The hardware behind a node: its path without the closing input/inputN/eventM. */
static bool share_hardware(const char *a, const char *b) {
    const char *end = strstr(a, "/input/input");
    return end && !strstr(a, "/virtual/input/") && strncmp(a, b, (size_t)(end - a + 1)) == 0;
}

void evdev_scan(Evdev *evdev, bool hot_plug) {
    if (!hot_plug && evdev->refusal.text[0] == '\0') {
        return;
    }
    evdev->refusal = (Error){0};
    for (Node *node = evdev->node; node < evdev->node + NODES_MOST; node++) {
        if (node->syspath && access(node->syspath, F_OK) != 0) {
            forget(evdev, node);
        }
    }
    char *paths[NODES_MOST];
    int count = list_syspaths(paths);
    const char *refused = NULL;
    for (int i = 0; i < count; i++) {
        Node *slot = find_node(evdev, NULL);
        /* udev may grant a twin encoder's second node first; it must not become player 1. */
        bool must_wait = refused && share_hardware(refused, paths[i]);
        if (slot && !must_wait && !find_node(evdev, paths[i]) &&
            !open_node(evdev, slot, paths[i])) {
            refused = paths[i];
        }
    }
    for (int i = 0; i < count; i++) {
        free(paths[i]);
    }
}

static void deliver(Evdev *evdev, const Node *node, const struct input_event *event) {
    Nanos at =
        event->input_event_sec * NANOS_PER_SECOND + event->input_event_usec * NANOS_PER_MICRO;
    if (event->type == EV_KEY && event->value != KEY_REPEAT) {
        controls_key(evdev->controls, node->device, event->code, event->value != 0, at);
    } else if (event->type == EV_ABS) {
        controls_axis(evdev->controls, node->device, event->code, event->value, at);
    } else if (event->type == EV_SYN && event->code == SYN_REPORT) {
        controls_report_end(evdev->controls, node->device, at);
    }
}

static bool read_node(Evdev *evdev, Node *node) {
    bool escape = false;
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int result = libevdev_next_event(node->reader, mode, &event);
        if (result == -EAGAIN && mode == LIBEVDEV_READ_FLAG_NORMAL) {
            return escape;
        }
        if (result < 0 && result != -EAGAIN) {
            log_info("controller unplugged: %s", libevdev_get_name(node->reader));
            forget(evdev, node);
            return escape;
        }
        /* After SYN_DROPPED, libevdev makes up the events that lead to the present state. */
        mode = result == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
        if (result >= 0) {
            deliver(evdev, node, &event);
            escape |= event.type == EV_KEY && event.code == KEY_ESC && event.value != 0;
        }
    }
}

bool evdev_read(Evdev *evdev) {
    bool escape = false;
    for (Node *node = evdev->node; node < evdev->node + NODES_MOST; node++) {
        escape |= node->reader && read_node(evdev, node);
    }
    return escape;
}

void evdev_report(const Evdev *evdev, Problems *problems) {
    if (evdev->refusal.text[0] != '\0') {
        problems_note(problems, PROBLEM("an input device cannot be read: {1}", evdev->refusal));
    }
}
