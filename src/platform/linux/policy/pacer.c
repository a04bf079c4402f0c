#include "platform/linux/policy/pacer.h"

#include <stdlib.h>

#include "platform/linux/policy/mode_policy.h"

/* For the driver's own work, and for a frame that costs more than any recent one. */
#define LEAST_MARGIN (3 * NANOS_PER_MS / 2)
#define CAUTION_STEP (NANOS_PER_MS / 2)
#define MOST_CAUTION (TICK_TIME / 2)
/* Misses that come closer together have one cause, such as a busy start, and take one step. */
#define ONE_INCIDENT (2 * NANOS_PER_SECOND)
/* Puts a tick midway between two flips, so that waking anywhere between them runs that one tick. */
#define TICK_AFTER_FLIP (TICK_TIME / 2 - NANOS_PER_MS)

enum {
    COST_DECAY_FRAMES = 128,
    CAUTION_STEP_FRAMES = 2 * 60 * TICKS_PER_SECOND,
    LEAST_CAUTION_STEP_FRAMES = 2 * 60 * 60 * TICKS_PER_SECOND,
    TOO_SLOW_FRAMES = JUDGED_FRAMES / 4,
    /* About a day, to outlast a long climb in which hardly anything moves. */
    BUSY_DECAY_JUDGEMENTS = 24 * 60 * 60 * TICKS_PER_SECOND / JUDGED_FRAMES,
    /* A cut paints a busy picture, and spends the unpacking budget too. */
    CUT_PERCENT_OF_BUSY = 175,
};

static Nanos clamp_time(Nanos value, Nanos low, Nanos high) {
    return value < low ? low : value > high ? high : value;
}

static Nanos flip_period(const Pacer *pacer) {
    return pacer->millihertz > 0 ? NANOS_PER_SECOND * 1000 / pacer->millihertz : TICK_TIME;
}

void pacer_set_screen(Pacer *pacer, int millihertz, Nanos blanking) {
    *pacer = (Pacer){.next_tick = pacer->next_tick,
                     .missed_frames = pacer->missed_frames,
                     .millihertz = millihertz,
                     .blanking = blanking};
}

int pacer_take_ticks(Pacer *pacer, Nanos now) {
    /* A tick runs on the waking nearest to its time, so that jitter either way changes nothing. */
    Nanos reach = now + TICK_TIME / 2 - pacer->next_tick;
    if (reach < 0) {
        return 0;
    }
    int64_t due = reach / TICK_TIME + 1;
    pacer->next_tick += due * TICK_TIME;
    return due > CATCH_UP_TICKS ? CATCH_UP_TICKS : (int)due;
}

static void expect_cost(Pacer *pacer, Nanos cost) {
    pacer->frame_cost = clamp_time(cost, pacer->frame_cost, TICK_TIME);
}

static int compare_times(const void *a, const void *b) {
    return (*(const Nanos *)a > *(const Nanos *)b) - (*(const Nanos *)a < *(const Nanos *)b);
}

/* The median says how fast the board is, whatever else has held up some of the frames. */
static void judge_board(Pacer *pacer) {
    Nanos *cost = pacer->judged_cost;
    qsort(cost, JUDGED_FRAMES, sizeof *cost, compare_times);
    if (pacer->settled) {
        pacer->overloaded |= cost[JUDGED_FRAMES - 1 - TOO_SLOW_FRAMES] > TICK_TIME;
        pacer->busy_cost -= pacer->busy_cost / BUSY_DECAY_JUDGEMENTS;
        pacer->busy_cost = clamp_time(cost[JUDGED_FRAMES / 2], pacer->busy_cost, TICK_TIME);
    }
    pacer->settled = true;
    pacer->frames_judged = 0;
}

void pacer_note_frame(Pacer *pacer, Nanos woke_at, Nanos cost, bool live) {
    pacer->asked_at = woke_at + cost;
    /* What was drawn before the play began says nothing of its cost. */
    pacer->frame_cost -= pacer->frame_cost / (live && !pacer->live ? 1 : COST_DECAY_FRAMES);
    pacer->live = live;
    expect_cost(pacer, cost);
    pacer->judged_cost[pacer->frames_judged] = cost;
    if (++pacer->frames_judged == JUDGED_FRAMES) {
        judge_board(pacer);
    }
}

static Nanos cut_cost(const Pacer *pacer) {
    return pacer->busy_cost > 0 ? pacer->busy_cost * CUT_PERCENT_OF_BUSY / 100 : TICK_TIME;
}

Nanos pacer_lead(const Pacer *pacer) {
    Nanos cost = clamp_time(pacer->live ? 0 : cut_cost(pacer), pacer->frame_cost, TICK_TIME);
    Nanos needed = pacer->blanking + cost + LEAST_MARGIN + pacer->caution;
    return clamp_time(needed, 0, flip_period(pacer));
}

/* The frame cost rises at once and falls within seconds; the caution takes a small step that lasts
 * for minutes. If the frame was `in_time`, the margin itself was too thin, as on a Pi 4 whose flips
 * wait for its firmware, and then the step lasts for hours. */
static void back_off(Pacer *pacer, bool in_time) {
    expect_cost(pacer, pacer_lead(pacer));
    if (pacer->flipped_at >= pacer->incident_ends) {
        pacer->caution = clamp_time(pacer->caution + CAUTION_STEP, 0, MOST_CAUTION);
        pacer->least_caution = in_time ? pacer->caution : pacer->least_caution;
        pacer->incident_ends = pacer->flipped_at + ONE_INCIDENT;
    }
}

static void follow_screen(Pacer *pacer, uint32_t missed) {
    pacer->missed_frames += missed;
    if (missed == 0) {
        pacer->next_tick = pacer->flipped_at + TICK_AFTER_FLIP;
        pacer->least_caution = clamp_time(
            pacer->least_caution - CAUTION_STEP / LEAST_CAUTION_STEP_FRAMES, 0, MOST_CAUTION);
        pacer->caution = clamp_time(pacer->caution - CAUTION_STEP / CAUTION_STEP_FRAMES,
                                    pacer->least_caution, MOST_CAUTION);
    } else if (missed == 1 && pacer->lead < flip_period(pacer)) {
        /* It could have started earlier, which would not save a longer stall. */
        Nanos missed_deadline = pacer->flipped_at - flip_period(pacer) - pacer->blanking;
        back_off(pacer, pacer->asked_at < missed_deadline);
    }
}

Nanos pacer_note_flip(Pacer *pacer, uint32_t sequence, Nanos at) {
    Nanos period = flip_period(pacer);
    uint32_t refreshes = sequence - pacer->sequence;
    /* A driver that flips at once does not count refreshes, or not at the mode's rate. */
    Nanos error = at - pacer->flipped_at - (Nanos)refreshes * period;
    bool paced =
        pacer->flipped_at != 0 && refreshes > 0 && error > -NANOS_PER_MS && error < NANOS_PER_MS;
    pacer->flipped_at = at;
    pacer->sequence = sequence;
    if (!paced) {
        pacer->lead = period;
        return pacer->next_tick;
    }
    if (mode_is_near_60(pacer->millihertz)) {
        follow_screen(pacer, refreshes - 1);
    }
    pacer->lead = pacer_lead(pacer);
    return at + period - pacer->lead;
}

Nanos pacer_deadline(const Pacer *pacer, bool flip_pending) {
    return pacer->next_tick + (flip_pending ? TICK_TIME : 0);
}
