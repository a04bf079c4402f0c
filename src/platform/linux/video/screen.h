/* One screen under atomic KMS, with its mode set and two buffers to flip between. */
#pragma once

#include "base/error.h"
#include "cabinet/machine.h"
#include "gfx/scaler.h"
#include "platform/linux/video/dumb_buffer.h"
#include "platform/linux/video/modes.h"
#include "platform/linux/video/route.h"

typedef struct {
    DisplayRoute route;
    char connector_name[24]; /* such as "HDMI-A-1" */
    ModeChoice choice;
    uint64_t modes_hash; /* of those that it listed */
    bool takes_sound;
    DumbBuffer buffer[SCALER_BUFFERS];
    int back;       /* the buffer to draw in, while no flip is pending */
    uint32_t front; /* the framebuffer on show: until the first flip, it may be the boot logo's */
    bool flip_pending;
    uint32_t flip_sequence; /* of the last completed flip */
    Nanos flipped_at;
} KmsScreen;

/* Takes the first connected screen of any card that works: card numbers differ between boots.
 * With none, takes an output that cannot tell whether it is connected, such as composite. */
KmsScreen *kms_screen_open(ModeWish wish, Error *error);
void kms_screen_close(KmsScreen *screen);

/* After a hot-plug event. False when the screen has gone, or another has taken its place.
 * Also false for an output that cannot tell, so that a newly connected screen replaces it. */
bool screen_recheck(KmsScreen *screen);
/* True if opening it with this wish would try another mode first. */
bool screen_would_change(const KmsScreen *screen, ModeWish wish);

ScalerSetup screen_scaling(const KmsScreen *screen, DisplaySettings settings);
/* The time between one picture's last line and the next one's first. */
Nanos screen_blanking(const KmsScreen *screen);

/* Shows the back buffer at the next refresh if it is `fresh`, and else the front one again.
 * False when the screen is lost. */
bool screen_flip(KmsScreen *screen, bool fresh, Error *error);
/* For when the card's descriptor is readable. False when the card has gone. */
bool screen_read_events(KmsScreen *screen);
