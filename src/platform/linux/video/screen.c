#include "platform/linux/video/screen.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/hash.h"
#include "base/memory.h"
#include "platform/linux/clock.h"

static bool is_usable(const drmModeConnector *connector, drmModeConnection status) {
    return connector && connector->connection == status && connector->count_modes > 0 &&
           connector->connector_type != DRM_MODE_CONNECTOR_WRITEBACK;
}

static uint64_t hash_modes(const drmModeConnector *connector) {
    return hash_bytes(HASH_START, connector->modes,
                      (size_t)connector->count_modes * sizeof *connector->modes);
}

static void close_buffers(KmsScreen *screen) {
    for (int i = 0; i < SCALER_BUFFERS; i++) {
        dumb_buffer_close(&screen->buffer[i], screen->route.card);
    }
}

/* What is on the screen already, if it is like our own buffers; otherwise 0. */
static uint32_t picture_to_keep(const DisplayRoute *route, const drmModeModeInfo *timings) {
    enum { XRGB_BITS = 32, XRGB_DEPTH = 24 };
    drmModeFB *shown = drmModeGetFB(route->card, route_framebuffer(route));
    if (!shown) {
        return 0;
    }
    bool alike = shown->width == timings->hdisplay && shown->height == timings->vdisplay &&
                 shown->bpp == XRGB_BITS && shown->depth == XRGB_DEPTH;
    uint32_t kept = alike ? shown->fb_id : 0;
    drmCloseBufferHandle(route->card, shown->handle);
    drmModeFreeFB(shown);
    return kept;
}

static int try_mode(KmsScreen *screen, const ModeChoice *choice) {
    const drmModeModeInfo *timings = &choice->timings;
    int result = 0;
    for (int i = 0; i < SCALER_BUFFERS && result == 0; i++) {
        result = dumb_buffer_open(&screen->buffer[i], screen->route.card, timings->hdisplay,
                                  timings->vdisplay);
    }
    if (result == 0) {
        uint32_t kept = picture_to_keep(&screen->route, timings);
        screen->front = kept ? kept : screen->buffer[0].framebuffer;
        result = route_set_mode(&screen->route, timings, screen->front);
    }
    if (result < 0) {
        close_buffers(screen);
    }
    screen->choice = *choice;
    screen->back = 1;
    return result;
}

static bool try_connector(KmsScreen *screen, int card, const drmModeConnector *connector,
                          ModeWish wish, Error *error) {
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(screen->connector_name, sizeof screen->connector_name, "%s-%u",
             type ? type : "Unknown", connector->connector_type_id);
    if (!route_find(card, connector, &screen->route)) {
        return error_raise(error, PROBLEM("nothing is free to drive {1}", screen->connector_name));
    }
    screen->modes_hash = hash_modes(connector);
    screen->takes_sound = connector_edid(card, connector).takes_sound;
    int count;
    ModeChoice *choices = connector_modes(card, connector, wish, &count);
    int result = -EINVAL;
    for (int i = 0; i < count && result < 0 && result != -EACCES; i++) {
        result = try_mode(screen, &choices[i]);
    }
    free(choices);
    if (result == -EACCES) {
        return error_raise(error, PROBLEM("another program, such as a desktop, is using {1}",
                                          screen->connector_name));
    }
    return result == 0 ||
           error_raise(error, PROBLEM("{1} accepted none of its modes: {2}", screen->connector_name,
                                      problem_term(strerror(-result))));
}

/* Leaves `error` alone for a card that simply has no screen. */
static bool try_card(KmsScreen *screen, const char *path, drmModeConnection status, ModeWish wish,
                     Error *error) {
    int card = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (card < 0) {
        return error_raise(error, problem_system(path, errno));
    }
    uint64_t dumb = 0;
    bool capable = drmGetCap(card, DRM_CAP_DUMB_BUFFER, &dumb) == 0 && dumb != 0 &&
                   drmSetClientCap(card, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
    drmModeRes *resources = capable ? drmModeGetResources(card) : NULL;
    bool found = false;
    for (int i = 0; resources && i < resources->count_connectors && !found; i++) {
        /* The search for a connected screen comes first, and has just probed them all. */
        uint32_t id = resources->connectors[i];
        drmModeConnector *connector = status == DRM_MODE_CONNECTED
                                          ? drmModeGetConnector(card, id)
                                          : drmModeGetConnectorCurrent(card, id);
        found = is_usable(connector, status) && try_connector(screen, card, connector, wish, error);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
    if (!found) {
        close(card);
    }
    return found;
}

KmsScreen *kms_screen_open(ModeWish wish, Error *error) {
    KmsScreen *screen = memory_new(1, sizeof *screen);
    glob_t cards = {0};
    glob("/dev/dri/card*", 0, NULL, &cards);
    error_raise(error, cards.gl_pathc > 0 ? PROBLEM("none is connected")
                                          : PROBLEM("/dev/dri holds no card"));
    bool found = false;
    static const drmModeConnection STATUSES[] = {DRM_MODE_CONNECTED, DRM_MODE_UNKNOWNCONNECTION};
    for (int pass = 0; pass < COUNT_OF(STATUSES); pass++) {
        for (size_t i = 0; i < cards.gl_pathc && !found; i++) {
            found = try_card(screen, cards.gl_pathv[i], STATUSES[pass], wish, error);
        }
    }
    globfree(&cards);
    if (!found) {
        free(screen);
        return NULL;
    }
    return screen;
}

void kms_screen_close(KmsScreen *screen) {
    if (screen) {
        close_buffers(screen);
        close(screen->route.card);
        free(screen);
    }
}

bool screen_recheck(KmsScreen *screen) {
    int card = screen->route.card;
    drmModeConnector *connector = drmModeGetConnector(card, screen->route.connector);
    bool same = is_usable(connector, DRM_MODE_CONNECTED) &&
                hash_modes(connector) == screen->modes_hash &&
                connector_edid(card, connector).takes_sound == screen->takes_sound;
    drmModeFreeConnector(connector);
    return same && route_set_mode(&screen->route, &screen->choice.timings, screen->front) == 0;
}

bool screen_would_change(const KmsScreen *screen, ModeWish wish) {
    int card = screen->route.card;
    drmModeConnector *connector = drmModeGetConnectorCurrent(card, screen->route.connector);
    int count = 0;
    ModeChoice *best = connector ? connector_modes(card, connector, wish, &count) : NULL;
    bool differs = count == 0 || best->shape != screen->choice.shape ||
                   memcmp(&best->timings, &screen->choice.timings, sizeof best->timings) != 0;
    free(best);
    drmModeFreeConnector(connector);
    return differs;
}

ScalerSetup screen_scaling(const KmsScreen *screen, DisplaySettings settings) {
    const ModeChoice *choice = &screen->choice;
    return (ScalerSetup){.width = choice->mode.width,
                         .height = choice->mode.height,
                         .inset_percent = settings.inset_percent,
                         .upside_down = settings.upside_down,
                         .scanlines = settings.scanlines,
                         .shape = choice->shape,
                         .interlaced = choice->mode.interlaced};
}

Nanos screen_blanking(const KmsScreen *screen) {
    const drmModeModeInfo *timings = &screen->choice.timings;
    int64_t pixels = (int64_t)(timings->vtotal - timings->vdisplay) * timings->htotal;
    int fields = screen->choice.mode.interlaced ? 2 : 1;
    return pixels * NANOS_PER_MS /
           max_int((int)timings->clock * fields, 1); /* the clock is in kHz */
}

bool screen_flip(KmsScreen *screen, bool fresh, Error *error) {
    uint32_t shown = fresh ? screen->buffer[screen->back].framebuffer : screen->front;
    int result = route_flip(&screen->route, shown, screen);
    if (result == 0) {
        screen->front = shown;
        screen->back = fresh ? 1 - screen->back : screen->back;
        screen->flip_pending = true;
    }
    return result == 0 || result == -EBUSY ||
           error_raise(error, problem_system(screen->connector_name, -result));
}

static void on_flip(int card, unsigned sequence, unsigned seconds, unsigned micros, void *context) {
    (void)card;
    KmsScreen *screen = context;
    screen->flip_pending = false;
    screen->flip_sequence = sequence;
    screen->flipped_at = seconds * NANOS_PER_SECOND + micros * NANOS_PER_MICRO;
}

bool screen_read_events(KmsScreen *screen) {
    drmEventContext handlers = {.version = 2, .page_flip_handler = on_flip};
    return drmHandleEvent(screen->route.card, &handlers) == 0 || errno == EAGAIN;
}
