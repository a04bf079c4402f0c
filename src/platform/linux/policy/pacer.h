/* Decides when to wake and how many ticks to run, so that game speed does not depend on the screen.
 *
 * Ticks fall due by the clock. While real flips come at about 60 Hz the schedule follows them,
 * which gives exactly one tick a flip. A frame starts as late as it safely can, so that its input
 * is fresh, and earlier after a flip is missed. It is given the time of the slowest recent frame,
 * and outside live play at least the time that a cut to a new scene takes on this board. */
#pragma once

#include "base/types.h"

#define TICK_TIME (NANOS_PER_SECOND / TICKS_PER_SECOND)

/* After a longer stall the rest of the lost time is dropped. */
enum { CATCH_UP_TICKS = 30 };
/* The board's speed is judged from this many frames at a time. */
enum { JUDGED_FRAMES = 180 };

/* Starts zeroed, but for the time of the first tick. */
typedef struct {
    Nanos next_tick;
    int millihertz; /* of the mode; 0 with no screen */
    Nanos blanking; /* a flip must be ready this long before the time that it is stamped with */
    Nanos asked_at, flipped_at; /* when the last flip was requested, and when one last completed */
    uint32_t sequence;
    bool live;
    Nanos frame_cost;    /* the recent worst */
    Nanos busy_cost;     /* the highest median of those judged; 0 until one is known */
    Nanos lead;          /* what the frame under way was given */
    Nanos caution;       /* what missed flips have added to the margin */
    Nanos least_caution; /* with less, a frame that was ready in time has missed its flip */
    Nanos incident_ends;
    int64_t missed_frames;
    Nanos judged_cost[JUDGED_FRAMES];
    int frames_judged;
    bool settled;    /* past a screen's first frames, which share the board with the boot */
    bool overloaded; /* stays set until the screen changes */
} Pacer;

void pacer_set_screen(Pacer *pacer, int millihertz, Nanos blanking);

/* The ticks to run on waking at `now`; they are then taken as run. */
int pacer_take_ticks(Pacer *pacer, Nanos now);
/* `cost` runs from waking to asking for the flip. `live` is as in Ui. */
void pacer_note_frame(Pacer *pacer, Nanos woke_at, Nanos cost, bool live);
/* How long before a flip its frame is started. */
Nanos pacer_lead(const Pacer *pacer);
/* Returns when to wake for the next frame. */
Nanos pacer_note_flip(Pacer *pacer, uint32_t sequence, Nanos at);
/* When to wake if no flip completes first. */
Nanos pacer_deadline(const Pacer *pacer, bool flip_pending);
