#include "scanout.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "base/hash.h"

static struct {
    uint32_t x, y, width;
    uint64_t look;
} watched;

static int card(void) {
    static int descriptor = -1;
    if (descriptor < 0) {
        descriptor = open("/dev/dri/card0", O_RDWR | O_CLOEXEC);
        drmDropMaster(descriptor);
    }
    return descriptor;
}

/* It asks for no event, so the kernel's trace of delivered events shows flips alone. */
static unsigned wait_for_refreshes(Lines *command, int count) {
    drmVBlank wait = {.request = {DRM_VBLANK_RELATIVE, (unsigned)count}};
    if (drmWaitVBlank(card(), &wait) != 0) {
        lines_fail(command, "waiting for a refresh: %s", strerror(errno));
    }
    return wait.reply.sequence;
}

void scanout_refreshes(Lines *command) {
    wait_for_refreshes(command, lines_int(command, "a count", 1, 2 * TICKS_PER_SECOND));
}

/* Release with drmModeFreeFB. */
static drmModeFB *given_buffer(void) {
    drmModeRes *resources = drmModeGetResources(card());
    drmModeCrtc *crtc = resources ? drmModeGetCrtc(card(), resources->crtcs[0]) : NULL;
    drmModeFB *buffer = crtc ? drmModeGetFB(card(), crtc->buffer_id) : NULL;
    drmModeFreeCrtc(crtc);
    drmModeFreeResources(resources);
    return buffer;
}

static bool hash_watched(const drmModeFB *buffer, uint64_t *look) {
    uint64_t offset;
    if (watched.x + watched.width > buffer->width || watched.y >= buffer->height ||
        drmModeMapDumbBuffer(card(), buffer->handle, &offset) != 0) {
        return false;
    }
    size_t size = (size_t)buffer->pitch * buffer->height;
    uint32_t *pixels = mmap(NULL, size, PROT_READ, MAP_SHARED, card(), (off_t)offset);
    if (pixels == MAP_FAILED) {
        return false;
    }
    *look =
        hash_bytes(HASH_START, &pixels[watched.y * (buffer->pitch / sizeof *pixels) + watched.x],
                   watched.width * sizeof *pixels);
    munmap(pixels, size);
    return true;
}

static uint64_t present_look(Lines *command) {
    drmModeFB *buffer = given_buffer();
    uint64_t look = 0;
    if (!buffer || !hash_watched(buffer, &look)) {
        lines_fail(command, "the screen has no pixels to read at %u, %u", watched.x, watched.y);
    }
    if (buffer) {
        drmCloseBufferHandle(card(), buffer->handle);
        drmModeFreeFB(buffer);
    }
    return look;
}

void scanout_watch(Lines *command) {
    watched.x = (uint32_t)lines_int(command, "x", 0, INT_MAX);
    watched.y = (uint32_t)lines_int(command, "y", 0, INT_MAX);
    watched.width = (uint32_t)lines_int(command, "a width", 1, INT_MAX);
    watched.look = present_look(command);
}

void scanout_await_change(Lines *command) {
    int patience = lines_int(command, "a count", 1, INT_MAX);
    for (int waited = 0; waited < patience && !command->failed; waited++) {
        unsigned sequence = wait_for_refreshes(command, 1);
        if (present_look(command) != watched.look) {
            printf("%u\n", sequence);
            return;
        }
    }
    puts("none");
}
