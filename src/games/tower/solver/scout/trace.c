#include "games/tower/solver/scout/trace.h"

#include <stdlib.h>
#include <string.h>

enum {
    EFFECTS_A_STEP_MOST = STAT_KINDS * NOTES_MOST + 2 * RESOURCES,
    PRESSES_TO_CHANGE_FLOOR = 12, /* with the walk from the landing */
    PRESSES_IN_A_MENU = 3,
};

bool trace_has_room(const SolverTrace *trace) {
    return trace->count < TRACE_EVENTS_MOST &&
           trace->event[trace->count].first_effect + EFFECTS_A_STEP_MOST < TRACE_EFFECTS_MOST;
}

TraceRecorder trace_begin(Puzzle *puzzle, SolverTrace *trace) {
    return (TraceRecorder){puzzle, trace, trace->event[trace->count].first_effect};
}

void trace_add(TraceRecorder *recorder, TraceEffectKind kind, int what, int amount) {
    recorder->trace->effect[recorder->next_effect++] =
        (TraceEffect){(uint16_t)kind, (uint16_t)what, amount};
}

static void add_change(TraceRecorder *recorder, int resource, int change) {
    if (change != 0) {
        trace_add(recorder, TRACE_CHANGE, resource, change);
    }
}

static void add_changes(TraceRecorder *recorder, const TowerHero *before, const TowerHero *after) {
    add_change(recorder, RESOURCE_HP, after->hp - before->hp);
    add_change(recorder, RESOURCE_ATK, after->atk - before->atk);
    add_change(recorder, RESOURCE_DEF, after->def - before->def);
    add_change(recorder, RESOURCE_GOLD, after->gold - before->gold);
}

/* A note does not say who struck first, so the duel is the one that gives the same damage. */
static void add_fight(TraceRecorder *recorder, const TowerHero *before, const TowerNote *note,
                      TowerDuel duel) {
    Puzzle *puzzle = recorder->puzzle;
    for (int tries = 0; tries < 2; tries++, duel.monster_first = true) {
        int foe = puzzle_find_foe(puzzle, note->was, &duel);
        if (foe != NO_FOE &&
            puzzle_fight(puzzle, foe, before->hp, before->atk, before->def).damage ==
                note->amount) {
            trace_add(recorder, TRACE_FIGHT, foe, note->gold);
            return;
        }
    }
    trace_add(recorder, TRACE_HURT, 0, note->amount);
    add_change(recorder, RESOURCE_GOLD, note->gold);
}

static void add_note(TraceRecorder *recorder, const TowerHero *before, const TowerNote *note,
                     const TowerState *after, const TowerDuel *duel) {
    const TowerPack *pack = recorder->puzzle->pack;
    if (note->kind == NOTE_FIGHT && note->tile != TILE_BOMB) {
        add_fight(recorder, before, note,
                  duel ? *duel : tower_duel(pack, after, note->floor, note->was));
    } else if (note->kind == NOTE_MAGIC) {
        bool is_spell = tower_monster(pack, note->tile)->ability[ABILITY_SPELL] == note->amount;
        trace_add(recorder, is_spell ? TRACE_HURT : TRACE_HALVE, 0, note->amount);
    } else if (note->kind == NOTE_POISON) {
        trace_add(recorder, TRACE_POISONED, 0, 1);
    } else if (note->kind == NOTE_AILMENT) {
        trace_add(recorder, TRACE_SET, RESOURCE_POISON, note->hero.poison);
    } else {
        add_changes(recorder, before, &note->hero);
    }
}

/* An altar's figures may be formulas that read more than the count of purchases. */
static void add_blessing(TraceRecorder *recorder, const TowerHero *before, const TowerNote *gain,
                         int purchases) {
    Puzzle *puzzle = recorder->puzzle;
    if (puzzle_altar_price(puzzle, purchases) == before->gold - gain->hero.gold &&
        puzzle_altar_gain(puzzle, purchases, gain->floor, gain->stat) == gain->amount) {
        trace_add(recorder, TRACE_BLESSING, (int)gain->stat, gain->floor);
    } else {
        add_changes(recorder, before, &gain->hero);
        add_change(recorder, RESOURCE_BLESSINGS, 1);
    }
}

void trace_add_report(TraceRecorder *recorder, const TowerHero *before, const TowerState *after,
                      const TowerDuel *duel, bool blessing) {
    const TowerReport *report = &recorder->puzzle->report;
    const TowerHero *last = before;
    int next = 0;
    if (report->count >= 2 && report->note[1].kind == NOTE_STAT) {
        if (blessing) {
            add_blessing(recorder, before, &report->note[1], after->tally.purchases - 1);
            next = 2;
        } else if (report->note[0].kind == NOTE_USE && report->note[0].tile == TILE_HOLY_WATER) {
            trace_add(recorder, TRACE_HOLY_WATER, 0, 0);
            next = 2;
        }
        last = next > 0 ? &report->note[1].hero : last;
    }
    for (; next < report->count; next++) {
        add_note(recorder, last, &report->note[next], after, next == 0 ? duel : NULL);
        last = &report->note[next].hero;
    }
    add_changes(recorder, last, &after->hero);
    if (memcmp(before->carried, after->hero.carried, sizeof before->carried) != 0) {
        for (int i = 0; i < ITEM_KINDS; i++) {
            add_change(recorder, RESOURCE_FIRST_ITEM + i,
                       after->hero.carried[i] - before->carried[i]);
        }
    }
}

int trace_presses(TraceSpot from, const RouteStep *step) {
    int presses = step->verb == ROUTE_GO ? 0 : PRESSES_IN_A_MENU;
    if (from.floor != step->floor) {
        return presses + PRESSES_TO_CHANGE_FLOOR + abs(from.floor - step->floor);
    }
    Point one = cell_point(from.cell);
    Point other = cell_point(step->cell);
    return presses + abs(one.x - other.x) + abs(one.y - other.y);
}

static void push_event(SolverTrace *trace, TraceEvent event, int effects_end) {
    TraceEvent *slot = &trace->event[trace->count];
    event.first_effect = slot->first_effect;
    event.presses =
        trace->count > 0 ? slot[-1].presses + trace_presses(slot[-1].after, &event.step) : 0;
    *slot = event;
    slot[1].first_effect = effects_end;
    trace->count++;
}

void trace_end(TraceRecorder *recorder, TraceEvent event) {
    push_event(recorder->trace, event, recorder->next_effect);
}

void trace_append(SolverTrace *trace, const SolverTrace *source, int first, int end) {
    for (int i = first; i < end && trace_has_room(trace); i++) {
        const TraceEvent *event = &source->event[i];
        int at = trace->event[trace->count].first_effect;
        int effects = event[1].first_effect - event->first_effect;
        memcpy(&trace->effect[at], &source->effect[event->first_effect],
               (size_t)effects * sizeof *trace->effect);
        push_event(trace, *event, at + effects);
    }
}

int trace_first_debt(const SolverTrace *trace) {
    int index = 0;
    while (index < trace->count && !trace->event[index].on_credit) {
        index++;
    }
    return index;
}
