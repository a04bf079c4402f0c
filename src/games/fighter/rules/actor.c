#include "games/fighter/rules/actor.h"

#include <stdlib.h>

const char *const FIGHTER_STATE_NAMES[FIGHTER_STATES] = {
    "stand",    "crouch", "walk",   "walk_back", "run",         "prejump", "jump", "land",
    "backdash", "roll",   "attack", "max",       "taunt",       "block",   "hit",  "hit_air",
    "launched", "fall",   "down",   "getup",     "guard_crush", "dizzy",   "held", "throw_escape",
    "drop",     "intro",  "win",    "lose",      "ko",
};

Actor actor_of(const Roster *roster, Match *match, int side, const Fighter *seen) {
    Fighter *self = &match->side[side].fighter;
    return (Actor){.roster = roster,
                   .match = match,
                   .index = side,
                   .side = &match->side[side],
                   .self = self,
                   .character = &roster->character[self->character],
                   .seen = seen,
                   .frozen = self->hitstop > 0};
}

int match_towards(const Match *match, int side) {
    return side == 0 ? match->order : -match->order;
}

int match_stick_facing(const Match *match, int side) {
    const Fighter *fighter = &match->side[side].fighter;
    bool flying =
        fighter->airborne && (fighter->state == STATE_JUMP || fighter->state == STATE_ATTACK);
    return flying ? fighter->facing : match_towards(match, side);
}

int fighters_gap(const Roster *roster, const Fighter *a, const Fighter *b) {
    int widths = roster->character[a->character].width + roster->character[b->character].width;
    return abs(a->x - b->x) - widths * (SUBPIXELS / 2);
}

void fighter_enter(Fighter *fighter, FighterState state, BodyClip clip, int length) {
    fighter->state = state;
    fighter->age = 0;
    fighter->length = length;
    fighter->clip = clip;
    fighter->clip_age = 0;
    fighter->sheltered = false;
    fighter->action =
        (Action){.move = NO_MOVE, .source = NO_MOVE, .serial = fighter->action.serial, .route = -1};
    if (!fighter->airborne) {
        fighter->vx = 0;
        fighter->long_jump = false;
    }
}

MatchEvent *actor_emit(const Actor *actor, MatchEventKind kind) {
    Match *match = actor->match;
    const Fighter *self = actor->self;
    /* A crowded tick loses its last events, which are only seen and heard. */
    match->event_count = min_int(match->event_count + 1, MATCH_EVENTS_MOST);
    MatchEvent *event = &match->event[match->event_count - 1];
    *event = (MatchEvent){.kind = kind,
                          .side = actor->index,
                          .at = pixels_of(self->x, self->y),
                          .facing = self->facing,
                          .move = self->action.move};
    return event;
}

void actor_gain_gauge(const Actor *actor, int points) {
    Side *side = actor->side;
    int limit = match_stock_limit(actor->match, actor->index);
    if (side->stocks >= limit || actor->self->max_ticks > 0 || actor->match->phase != MATCH_FIGHT) {
        return;
    }
    side->gauge += points;
    if (side->gauge >= STOCK_POINTS) {
        side->stocks++;
        side->gauge = side->stocks == limit ? 0 : side->gauge - STOCK_POINTS;
        actor_emit(actor, FIGHT_STOCK);
    }
}
