/* When the people on a stage flinch, and when they cheer. */
#include "games/fighter/view/scene.h"

enum { CHEER_TICKS = 80, CHEERED_HITS = 5 };

static void cheer(Onlookers *onlookers) {
    int age = onlookers->mood == CROWD_CHEERING ? onlookers->age : 0;
    *onlookers = (Onlookers){CROWD_CHEERING, age, age + CHEER_TICKS};
}

static bool is_painful(const MatchEvent *event) {
    switch (event->kind) {
    case FIGHT_HIT:
        return event->weight >= WEIGHT_HEAVY;
    case FIGHT_FALL:
        return event->amount == 1;
    default:
        return event->kind == FIGHT_COUNTER_HIT || event->kind == FIGHT_WALL ||
               event->kind == FIGHT_BOUNCE || event->kind == FIGHT_QUAKE;
    }
}

static bool is_showy(const Match *match, const MatchEvent *event) {
    return event->kind == FIGHT_TAUNT || event->kind == FIGHT_GUARD_CRUSH ||
           event->kind == FIGHT_DIZZY ||
           (event->kind == FIGHT_HIT &&
            match->side[1 - event->side].fighter.combo.hits >= CHEERED_HITS);
}

void onlookers_watch(Onlookers *onlookers, const Match *match, bool super_is_showing) {
    if (++onlookers->age >= onlookers->length) {
        *onlookers = (Onlookers){0};
    }
    if (super_is_showing || match->phase == MATCH_KO || match->phase == MATCH_RESULT) {
        cheer(onlookers);
    }
    for (const MatchEvent *event = match->event; event < match->event + match->event_count;
         event++) {
        if (is_showy(match, event)) {
            cheer(onlookers);
        } else if (is_painful(event) && onlookers->mood == CROWD_CALM) {
            *onlookers = (Onlookers){CROWD_FLINCHING, 0, FLINCH_TICKS};
        }
    }
}
