#include "tools/bench/tour/census.h"

#include <assert.h>
#include <stdlib.h>

#include "base/log.h"
#include "tools/bench/bench.h"

enum { SCREENS_MOST = 256, STACKS_MOST = 16, SLOWEST_LISTED = 24 };

__typeof__(screen_tick) real_screen_tick __asm__("__real_screen_tick");
__typeof__(screen_tick) noted_screen_tick __asm__("__wrap_screen_tick");

static ScreenTally tallies[SCREENS_MOST];
static int tally_count;

/* In the order of their first ticks. */
static struct {
    ScreenTick tick[STACKS_MOST];
    int count;
} this_frame, ever;
static bool has_begun;

void noted_screen_tick(const ScreenTick *tick) {
    if (has_begun && this_frame.count < STACKS_MOST) {
        this_frame.tick[this_frame.count++] = *tick;
        if (!census_table(tick->stack) && ever.count < STACKS_MOST) {
            ever.tick[ever.count++] = *tick;
        }
    }
    real_screen_tick(tick);
}

void census_begin_frame(void) {
    has_begun = true;
    this_frame.count = 0;
}

const ScreenTick *census_outermost(void) {
    return this_frame.count > 0 ? &this_frame.tick[0] : NULL;
}

const ScreenTick *census_innermost(void) {
    for (int i = this_frame.count - 1; i >= 0; i--) {
        if (this_frame.tick[i].stack->depth > 0) {
            return &this_frame.tick[i];
        }
    }
    return NULL;
}

/* A screen with no picture only opens others, and counts when one of those is drawn. */
void census_note_draw(void) {
    for (const ScreenTick *tick = this_frame.tick; tick < this_frame.tick + this_frame.count;
         tick++) {
        for (int level = 0; level < tick->stack->depth; level++) {
            const Screen *screen = tick->table[tick->stack->open[level].id];
            census_tally(screen)->drawn |= level == tick->stack->depth - 1 || !screen->draw;
        }
    }
}

ScreenTally *census_tally(const Screen *screen) {
    ScreenTally *tally = tallies;
    while (tally->screen && tally->screen != screen) {
        tally++;
    }
    tally_count += !tally->screen;
    assert(tally_count < SCREENS_MOST);
    tally->screen = screen;
    return tally;
}

const Screen *const *census_table(const ScreenStack *stack) {
    for (int i = 0; i < ever.count; i++) {
        if (ever.tick[i].stack == stack) {
            return ever.tick[i].table;
        }
    }
    return NULL;
}

int census_log_missed(const char *owner, const Screen *const *table, int count) {
    int missed = 0;
    for (int id = 0; id < count; id++) {
        if (!table || (table[id] && !census_tally(table[id])->drawn)) {
            log_warning("the tour did not draw %s's screen %d, %s", owner, id,
                        table ? table[id]->name : "or any other");
            missed++;
        }
    }
    return missed;
}

static int slowest_first(const void *a, const void *b) {
    double first = ((const ScreenTally *)a)->worst;
    double second = ((const ScreenTally *)b)->worst;
    return (first < second) - (first > second);
}

double census_log_slowest(void) {
    qsort(tallies, (size_t)tally_count, sizeof *tallies, slowest_first);
    for (const ScreenTally *slow = tallies; slow < tallies + min_int(tally_count, SLOWEST_LISTED);
         slow++) {
        log_info("%.2f ms, %.2f of it the tick: %s (%s)", slow->worst * MS_A_SECOND,
                 slow->worst_tick * MS_A_SECOND, slow->screen->name, slow->worst_leg.text);
    }
    return tallies[0].worst;
}

int census_count(void) {
    return tally_count;
}
