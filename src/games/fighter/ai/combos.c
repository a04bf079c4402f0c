/* Carrying a hit on into a combo, and spending stocks on it. */
#include <stdlib.h>

#include "games/fighter/ai/foresight.h"
#include "games/fighter/rules/cancels.h"
#include "games/fighter/rules/chords.h"

enum { SAFE_ON_BLOCK = -9 };

/* The form that a route's move comes out in. */
static int form_of(const Mind *mind, int index) {
    const Move *move = &mind->character->move[index];
    bool other = move->kind == KIND_SUPER && move->second != (mind->self->max_ticks > 0);
    return other ? move->other_form : index;
}

static int route_damage(const Mind *mind, const ComboRoute *route) {
    int damage = 0;
    for (int i = 0; i < route->count; i++) {
        const Move *move = &mind->character->move[route->move[i]];
        if (move->kind == KIND_SUPER && mind->side->stocks == 0) {
            return 0;
        }
        damage += move_damage(move);
    }
    return damage;
}

/* Of the routes that a move starts, the strongest if the CPU is polished, or else any. */
static int route_from(const Mind *mind, int move) {
    const Character *character = mind->character;
    bool greedy = mind_chance(mind, mind->skill->polish);
    int chosen = -1;
    int best = 0;
    for (int i = 0; i < character->combo_count; i++) {
        int first = character->combo[i].move[0];
        if (first != move && first != character->move[move].other_form) {
            continue;
        }
        int damage = route_damage(mind, &character->combo[i]);
        int worth = damage == 0 ? 0 : (greedy ? damage : 1) + rng_below(&mind->cpu->rng, 40);
        if (worth > best) {
            best = worth;
            chosen = i;
        }
    }
    return chosen;
}

int combos_worth(const Mind *mind, int index) {
    const Character *character = mind->character;
    int worth = move_damage(&character->move[index]);
    for (int i = 0; i < character->combo_count; i++) {
        if (character->combo[i].move[0] == index) {
            worth =
                max_int(worth, route_damage(mind, &character->combo[i]) * mind->skill->combo / 100);
        }
    }
    return worth;
}

static bool is_risky(const Move *move) {
    return move->kind == KIND_SUPER || !move->has_advantage || move->on_block < SAFE_ON_BLOCK;
}

static void take_up_route(const Mind *mind) {
    Cpu *cpu = mind->cpu;
    int current = mind->self->action.move;
    const ComboRoute *routes = mind->character->combo;
    if (cpu->route < 0 || form_of(mind, routes[cpu->route].move[cpu->route_step]) != current) {
        cpu->route = mind_chance(mind, mind->skill->combo) ? route_from(mind, current) : -1;
        cpu->route_step = 0;
    }
}

static bool will_reach(const Mind *mind, const Move *move) {
    if (!mind->cpu->alert || !is_risky(move)) {
        return true;
    }
    Supposition now;
    foresight_suppose(mind, NO_EPISODE, &now);
    const Fighter *opponent = &now.match.side[1 - mind->cpu->side].fighter;
    return abs(opponent->x + opponent->slide / 4 - mind->self->x) / SUBPIXELS <=
           move_range_on(move, mind->guess.character) + CLOSE_GAP / 2;
}

/* Enters the next move of a combo; a super in its desperation form, if that can be had. */
static void carry_on(const Mind *mind, int index) {
    Cpu *cpu = mind->cpu;
    const Move *move = &mind->character->move[index];
    bool from_special = fighter_move(mind->roster, mind->self)->kind == KIND_SPECIAL;
    hands_enter_cleanly(&cpu->hands, mind->roster, mind->match, cpu->side, index);
    if (move->kind == KIND_SUPER && mind->self->life <= DESPERATE_LIFE &&
        mind->side->stocks > 1 + from_special && mind_chance(mind, mind->skill->polish)) {
        cpu->hands.gesture[cpu->hands.count - 1].buttons = move->input.buttons;
    }
    cpu->committed = true;
}

static bool has_seen_hit(const Mind *mind) {
    FighterState theirs = mind->guess.seen->state;
    return mind->cpu->sure || theirs == STATE_HIT || theirs == STATE_LAUNCHED;
}

/* At the end of a combo, looks for a super cancel or a free cancel that would land. */
static void extend_combo(const Mind *mind) {
    const Move *current = fighter_move(mind->roster, mind->self);
    bool maxed = mind->self->max_ticks > 0;
    if (!mind->cpu->alert || mind->self->airborne || current->kind == KIND_SUPER ||
        (!maxed && mind->side->stocks < SUPER_CANCEL_STOCKS) || !has_seen_hit(mind) ||
        !mind_chance(mind, mind->skill->polish)) {
        return;
    }
    Supposition now;
    foresight_suppose(mind, NO_EPISODE, &now);
    int chosen = NO_MOVE;
    int best = 0;
    for (int i = mind->character->move_count - 1; i >= 0 && mind_steps_left(mind) > 0; i--) {
        const Move *move = &mind->character->move[i];
        Hands hands = mind->cpu->hands;
        if (move->kind >= (maxed ? KIND_SPECIAL : KIND_SUPER) && move_damage(move) > best &&
            mind_can_use(mind, i)) {
            hands_enter_cleanly(&hands, mind->roster, mind->match, mind->cpu->side, i);
            if (foresight_try(mind, &now, hands).hit == i) {
                chosen = i;
                best = move_damage(move);
            }
        }
    }
    if (chosen != NO_MOVE) {
        carry_on(mind, chosen);
    }
}

/* With stocks to spare, starts the combo over in MAX mode. */
static bool take_quick_max(const Mind *mind) {
    const Move *current = fighter_move(mind->roster, mind->self);
    if (!mind->cpu->alert || mind->self->airborne || mind->self->max_ticks > 0 ||
        mind->side->stocks <= QUICK_MAX_STOCKS || current->kind > KIND_COMMAND ||
        current->phase[1].blow.weight != WEIGHT_HEAVY || mind->guess.seen->state != STATE_HIT ||
        !mind_chance(mind, mind->skill->polish / 2)) {
        return false;
    }
    mind_chord(mind, 5, CHORD_MAX);
    return true;
}

/* Out of a glide or a dodge, which strikes nobody, into a follow-up once that would reach. */
static void leave_stance(const Mind *mind) {
    const Action *action = &mind->self->action;
    for (int i = 0; action->phase >= 2 && i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        if (move->after != NO_MOVE && cancels_link(mind->character, action->move, i) &&
            mind_reaches(mind, move, mind->guess.distance) &&
            mind_chance(mind, mind->skill->combo / 4)) {
            carry_on(mind, i);
            return;
        }
    }
}

/* The CPU knows at once that its move touched, but spends nothing until it sees that it hit. */
void combos_follow(const Mind *mind) {
    Cpu *cpu = mind->cpu;
    const Action *action = &mind->self->action;
    if (hands_are_idle(&cpu->hands) && !move_first_blow(fighter_move(mind->roster, mind->self))) {
        leave_stance(mind);
    }
    if (action->contact == CONTACT_NONE || action->serial == cpu->followed ||
        !hands_are_idle(&cpu->hands)) {
        return;
    }
    cpu->pressing = mind->self->airborne && mind_chance(mind, mind->skill->combo);
    take_up_route(mind);
    if (cpu->route < 0 || cpu->route_step + 1 == mind->character->combo[cpu->route].count) {
        cpu->followed = action->serial;
        extend_combo(mind);
        return;
    }
    int next = form_of(mind, mind->character->combo[cpu->route].move[cpu->route_step + 1]);
    const Move *move = &mind->character->move[next];
    FighterState theirs = mind->guess.seen->state;
    bool confirmed = has_seen_hit(mind);
    if (is_risky(move) && !confirmed && theirs != STATE_BLOCK &&
        mind->self->hitstop + 2 > hands_entry_ticks(move)) {
        return;
    }
    cpu->followed = action->serial;
    if (take_quick_max(mind)) {
        return;
    }
    bool reckless = theirs != STATE_BLOCK && move->kind != KIND_SUPER &&
                    !mind_chance(mind, mind->skill->punish);
    if ((!is_risky(move) || confirmed || reckless) && hands_can_enter(&cpu->hands, move) &&
        will_reach(mind, move)) {
        carry_on(mind, next);
        cpu->route_step++;
    }
}
