#include "games/fighter/rules/match.h"

#include <string.h>

#include "base/duration.h"
#include "games/fighter/rules/cancels.h"
#include "games/fighter/rules/choice.h"
#include "games/fighter/rules/movement.h"
#include "games/fighter/rules/physics.h"
#include "games/fighter/rules/rounds.h"
#include "games/fighter/rules/shots.h"
#include "games/fighter/rules/states.h"
#include "games/fighter/rules/strikes.h"
#include "games/fighter/rules/throws.h"

enum { BASE_STOCKS = 3, ROUNDS_TO_WIN = 2, SLOW_MOTION = 3 };

MatchSetup match_setup_single(int character0, int character1) {
    return (MatchSetup){
        .team = {
            {.character = {character0}, .count = 1},
            {.character = {character1}, .colour = {character0 == character1}, .count = 1},
        }};
}

void match_begin(const Roster *roster, Match *match, const MatchSetup *setup) {
    MatchSetup chosen = *setup;
    memset(match, 0, sizeof *match);
    match->setup = chosen;
    match->setup.rounds_to_win = chosen.rounds_to_win ? chosen.rounds_to_win : ROUNDS_TO_WIN;
    match->setup.round_seconds = chosen.round_seconds ? chosen.round_seconds : ROUND_SECONDS;
    match->round_winner = NO_SIDE;
    match->winner = NO_SIDE;
    for (int i = 0; i < SEATS; i++) {
        match->side[i].stocks = chosen.team[i].full_gauge ? match_stock_limit(match, i) : 0;
    }
    rounds_start_first(roster, match);
}

static void settle_contacts(const Actor actor[SEATS]) {
    Match *match = actor->match;
    bool untouched = !match->hurt[0] && !match->hurt[1];
    bool throwing = actor[0].self->state == STATE_HELD || actor[1].self->state == STATE_HELD;
    throws_carry(actor);
    shots_clash(actor);
    bool contact = match->phase == MATCH_FIGHT && (throws_settle(actor) || strikes_settle(actor));
    if (contact || throwing) {
        physics_separate(actor);
    }
    if (untouched && match->hurt[0] != match->hurt[1]) {
        match->side[match->hurt[0]].tally.first_attacks++;
    }
}

/* Each step is done for both sides before the next begins, so that neither seat is favoured. */
static void move_world(const Actor actor[SEATS]) {
    for (int i = 0; i < SEATS; i++) {
        if (actor[i].frozen) {
            actor[i].self->hitstop--;
        } else {
            states_advance(&actor[i]);
            choice_make(&actor[i]);
        }
        shots_fly(&actor[i]);
    }
    for (int i = 0; i < SEATS; i++) {
        cancels_settle(&actor[i], actor[1 - i].self);
    }
    physics_move(actor);
    settle_contacts(actor);
    for (int i = 0; i < SEATS; i++) {
        movement_face(&actor[i]);
    }
}

static void hold_flash(const Actor actor[SEATS]) {
    Match *match = actor->match;
    match->freeze--;
    for (int i = 0; i < SEATS; i++) {
        if (match->flashing[i]) {
            choice_make_in_flash(&actor[i]);
        }
        match->flashing[i] &= match->freeze > 0;
    }
}

void match_tick(const Roster *roster, Match *match, const Buttons held[SEATS]) {
    const Fighter before[SEATS] = {match->side[0].fighter, match->side[1].fighter};
    const Actor actor[SEATS] = {actor_of(roster, match, 0, &before[1]),
                                actor_of(roster, match, 1, &before[0])};
    bool slowed = match->phase == MATCH_KO && match->phase_age < KO_SLOW_TICKS &&
                  match->phase_age % SLOW_MOTION != 0 && !actor[0].frozen && !actor[1].frozen;
    match->tick++;
    match->event_count = 0;
    match->moved = match->freeze == 0 && !slowed;
    for (int i = 0; i < SEATS; i++) {
        match->side[i].input.press.kept = cancels_await_contact(roster, &before[i]);
        input_advance(&match->side[i].input, held[i], match_stick_facing(match, i),
                      actor[i].frozen || !match->moved);
    }
    if (match->moved) {
        move_world(actor);
    } else if (match->freeze > 0) {
        hold_flash(actor);
    }
    rounds_tick(actor, match->moved);
}

void match_skip_to_fight(const Roster *roster, Match *match) {
    static const Buttons IDLE[SEATS] = {0};
    while (match->phase != MATCH_FIGHT && match->phase != MATCH_OVER) {
        match_tick(roster, match, IDLE);
    }
}

int match_seconds_left(const Match *match) {
    return duration_seconds(match->ticks_left);
}

int match_stock_limit(const Match *match, int side) {
    return BASE_STOCKS + match->side[side].member;
}

bool match_world_moved(const Match *match) {
    return match->moved;
}
