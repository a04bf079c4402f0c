#include "tools/fighter/ghosts/manner.h"

#include <math.h>
#include <stdlib.h>

#include "games/fighter/rules/pose.h"

const char *const MANNER_TRAIT_NAMES[MANNER_TRAITS] = {"stand", "crouch", "advance",  "retreat",
                                                       "run",   "jump",   "backdash", "roll",
                                                       "taunt", "normal", "throw",    "special"};

/* MANNER_TRAITS for none. */
static MannerTrait trait_shown(const Roster *roster, const Fighter *self) {
    const Move *move = fighter_move(roster, self);
    if (self->state == STATE_JUMP || (move && move->input.posture == POSTURE_AIR)) {
        return TRAIT_JUMPS;
    }
    if (move) {
        return move->kind <= KIND_COMMAND ? TRAIT_NORMALS
               : move->kind == KIND_THROW ? TRAIT_THROWS
                                          : TRAIT_SPECIALS;
    }
    static const FighterState STATES[] = {STATE_STAND,     STATE_CROUCH, STATE_WALK,
                                          STATE_WALK_BACK, STATE_RUN,    STATE_PREJUMP,
                                          STATE_BACKDASH,  STATE_ROLL,   STATE_TAUNT};
    for (int trait = 0; trait < COUNT_OF(STATES); trait++) {
        if (self->state == STATES[trait]) {
            return (MannerTrait)trait;
        }
    }
    return MANNER_TRAITS;
}

static void count_events(Manner *manner, const Match *match, int side) {
    const Fighter *self = &match->side[side].fighter;
    const Fighter *other = &match->side[1 - side].fighter;
    for (const MatchEvent *event = match->event; event < match->event + match->event_count;
         event++) {
        bool hit = event->kind == FIGHT_HIT || event->kind == FIGHT_COUNTER_HIT;
        if (event->side != side) {
            manner->guarded += event->kind == FIGHT_BLOCK;
            manner->struck += hit && self->combo.hits <= 1;
            manner->their_jumps += event->kind == FIGHT_JUMP;
        } else if (hit) {
            manner->combo_hits++;
            manner->combos += other->combo.hits <= 1;
            manner->anti_airs += manner->they_were_jumping && self->y < other->y;
        }
    }
    manner->they_were_jumping =
        other->state == STATE_JUMP ||
        (manner->they_were_jumping && other->airborne && other->state == STATE_ATTACK);
}

void manner_follow(Manner *manner, const Roster *roster, const Match *match, int side) {
    MannerTrait trait = trait_shown(roster, &match->side[side].fighter);
    if (match->phase == MATCH_FIGHT && match_world_moved(match) && trait < MANNER_TRAITS) {
        manner->ticks[trait]++;
        manner->distance += abs(match->side[0].fighter.x - match->side[1].fighter.x) / SUBPIXELS;
    }
    count_events(manner, match, side);
}

void manner_add(Manner *total, const Manner *manner) {
    for (int trait = 0; trait < MANNER_TRAITS; trait++) {
        total->ticks[trait] += manner->ticks[trait];
    }
    total->distance += manner->distance;
    total->guarded += manner->guarded;
    total->struck += manner->struck;
    total->their_jumps += manner->their_jumps;
    total->anti_airs += manner->anti_airs;
    total->combos += manner->combos;
    total->combo_hits += manner->combo_hits;
}

static double per_tick(const Manner *manner, int64_t amount) {
    int64_t all = 0;
    for (int trait = 0; trait < MANNER_TRAITS; trait++) {
        all += manner->ticks[trait];
    }
    return all > 0 ? (double)amount / (double)all : 0;
}

double manner_distance(const Manner *manner) {
    return per_tick(manner, manner->distance);
}

double manner_share(const Manner *manner, MannerTrait trait) {
    return per_tick(manner, manner->ticks[trait]);
}

int manner_classify(const Manner *manner, const Manner *known, int count) {
    int nearest = 0;
    double most = -1;
    for (int i = 0; i < count; i++) {
        double overlap = 0;
        for (MannerTrait trait = 0; trait < MANNER_TRAITS; trait++) {
            overlap += sqrt(manner_share(manner, trait) * manner_share(&known[i], trait));
        }
        nearest = overlap > most ? i : nearest;
        most = fmax(overlap, most);
    }
    return nearest;
}
