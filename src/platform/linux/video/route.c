#include "platform/linux/video/route.h"

#include "platform/linux/video/property.h"

enum { BITS_PER_COLOUR = 8 };

/* Prefers the CRTC that already drives the connector, since any other would mean switching the
 * console's off. Otherwise takes an idle one. Returns its index, or -1. */
static int choose_crtc(int card, const drmModeRes *resources, const drmModeConnector *connector) {
    uint64_t present = property_find(card, connector->connector_id, "CRTC_ID").value;
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(card, connector);
    int chosen = -1;
    for (int i = 0; i < resources->count_crtcs; i++) {
        if (resources->crtcs[i] == present) {
            return i;
        }
        bool idle = property_find(card, resources->crtcs[i], "MODE_ID").value == 0;
        if (chosen < 0 && idle && (possible & 1u << i)) {
            chosen = i;
        }
    }
    return chosen;
}

static uint32_t choose_plane(int card, int crtc_index, uint32_t crtc) {
    uint32_t chosen = 0;
    drmModePlaneRes *planes = drmModeGetPlaneResources(card);
    for (uint32_t i = 0; planes && i < planes->count_planes && chosen == 0; i++) {
        drmModePlane *plane = drmModeGetPlane(card, planes->planes[i]);
        if (plane && (plane->possible_crtcs & 1u << crtc_index) &&
            (plane->crtc_id == 0 || plane->crtc_id == crtc) &&
            property_find(card, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY) {
            chosen = plane->plane_id;
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return chosen;
}

bool route_find(int card, const drmModeConnector *connector, DisplayRoute *out) {
    *out = (DisplayRoute){.card = card, .connector = connector->connector_id};
    drmModeRes *resources = drmModeGetResources(card);
    int index = resources ? choose_crtc(card, resources, connector) : -1;
    if (index >= 0) {
        out->crtc = resources->crtcs[index];
        out->plane = choose_plane(card, index, out->crtc);
        out->plane_buffer_property = property_find(card, out->plane, "FB_ID").id;
    }
    drmModeFreeResources(resources);
    return out->plane != 0;
}

uint32_t route_framebuffer(const DisplayRoute *route) {
    drmModePlane *plane = drmModeGetPlane(route->card, route->plane);
    uint32_t framebuffer = plane ? plane->fb_id : 0;
    drmModeFreePlane(plane);
    return framebuffer;
}

int route_set_mode(const DisplayRoute *route, const drmModeModeInfo *mode, uint32_t framebuffer) {
    uint32_t blob;
    int result = drmModeCreatePropertyBlob(route->card, mode, sizeof *mode, &blob);
    if (result < 0) {
        return result;
    }
    const struct {
        uint32_t object;
        const char *name;
        uint64_t value;
    } settings[] = {
        {route->connector, "CRTC_ID", route->crtc},
        {route->crtc, "MODE_ID", blob},
        {route->crtc, "ACTIVE", 1},
        {route->plane, "CRTC_ID", route->crtc},
        {route->plane, "FB_ID", framebuffer},
        {route->plane, "SRC_X", 0},
        {route->plane, "SRC_Y", 0},
        {route->plane, "SRC_W", (uint64_t)mode->hdisplay << 16},
        {route->plane, "SRC_H", (uint64_t)mode->vdisplay << 16},
        {route->plane, "CRTC_X", 0},
        {route->plane, "CRTC_Y", 0},
        {route->plane, "CRTC_W", mode->hdisplay},
        {route->plane, "CRTC_H", mode->vdisplay},
    };
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Property property = property_find(route->card, settings[i].object, settings[i].name);
        drmModeAtomicAddProperty(request, settings[i].object, property.id, settings[i].value);
    }
    /* A Pi 4 or 5 would send 12 bits, at half as much clock again: too much for a poor cable. */
    Property depth = property_find(route->card, route->connector, "max bpc");
    if (depth.id != 0) {
        drmModeAtomicAddProperty(request, route->connector, depth.id, BITS_PER_COLOUR);
    }
    uint32_t flags = DRM_MODE_ATOMIC_ALLOW_MODESET;
    result = drmModeAtomicCommit(route->card, request, flags | DRM_MODE_ATOMIC_TEST_ONLY, NULL);
    if (result == 0) {
        result = drmModeAtomicCommit(route->card, request, flags, NULL);
    }
    drmModeAtomicFree(request);
    drmModeDestroyPropertyBlob(route->card, blob);
    return result;
}

int route_flip(const DisplayRoute *route, uint32_t framebuffer, void *context) {
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    drmModeAtomicAddProperty(request, route->plane, route->plane_buffer_property, framebuffer);
    int result = drmModeAtomicCommit(route->card, request,
                                     DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, context);
    drmModeAtomicFree(request);
    return result;
}
