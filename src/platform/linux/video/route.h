/* The way from a plane through a CRTC to a connector, and the atomic commits that use it. */
#pragma once

#include <xf86drmMode.h>

#include "base/types.h"

typedef struct {
    int card; /* the open device */
    uint32_t connector, crtc, plane;
    uint32_t plane_buffer_property;
} DisplayRoute;

bool route_find(int card, const drmModeConnector *connector, DisplayRoute *out);
/* The framebuffer that the plane has now, whoever owns it; 0 for none. */
uint32_t route_framebuffer(const DisplayRoute *route);

/* Both return 0 or a negative errno. The mode is tested first, so a refusal leaves the screen as it
 * was. */
int route_set_mode(const DisplayRoute *route, const drmModeModeInfo *mode, uint32_t framebuffer);
/* Returns at once; the card's page-flip event later carries `context`. */
int route_flip(const DisplayRoute *route, uint32_t framebuffer, void *context);
