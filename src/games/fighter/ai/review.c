/* Comparing the present plan with everything else that the CPU could do, by simulating each. */
#include <stdlib.h>

#include "games/fighter/ai/foresight.h"
#include "games/fighter/rules/chords.h"
#include "games/fighter/rules/movement.h"

enum {
    SUPPOSITIONS_MOST = 8,
    STEP_ASIDE_TICKS = 8,
    OWN_PLAN_BONUS = 10, /* keeps a fighter in character when little is at stake */
    RESTLESS_BONUS = 45,
    STOCK_PRICE = 70,
    REACH_MARGIN = 25,
    SETBACK = 30, /* taken off an option each time that it gets the CPU hit */
    SETBACKS_MOST = 120,
    SHORTLIST_MOST = 24, /* the last place holds whatever was tried latest */
    TRIES_TO_TRUST = 4,
    STEPS_KEPT_FOR_SHORTLIST = 160,
    STEPS_TO_ENTER = 4, /* working out a move's input costs as much as this many */
};

/* How far behind the best an option may be, after each of its first tries, and be tried again. */
static const int HOPELESS[] = {40, 10};

typedef struct {
    Supposition each[SUPPOSITIONS_MOST];
    int weight[SUPPOSITIONS_MOST];
    int count;
    int nearest; /* pixels that may be between them shortly */
} Outlook;

static void note_reach(const Mind *mind, Outlook *outlook, const Match *match) {
    enum { SOON_TICKS = 10, LIMB = 70 };
    const Fighter *opponent = &match->side[1 - mind->cpu->side].fighter;
    int distance = (abs(opponent->x - mind->self->x) - abs(opponent->vx) * SOON_TICKS) / SUBPIXELS;
    outlook->nearest =
        min_int(outlook->nearest, distance - (opponent->state == STATE_ATTACK) * LIMB);
}

/* Memories that contradict what the CPU has felt since are passed over, while others remain. */
static void look_ahead(const Mind *mind, Outlook *outlook) {
    int wanted = min_int(mind->skill->guesses, SUPPOSITIONS_MOST - 1);
    int32_t recalled[2 * SUPPOSITIONS_MOST];
    int count = habits_recall(&mind->cpu->habits, &mind->cpu->rng, recalled, wanted + 3);
    outlook->count = 0;
    outlook->nearest = GAP_MOST;
    for (int i = 0;; i++) {
        bool last = i >= count || outlook->count == wanted;
        Supposition *next = &outlook->each[outlook->count];
        foresight_suppose(mind, last ? NO_EPISODE : recalled[i], next);
        if (last || next->plausible || count - i <= wanted - outlook->count) {
            int weight = last ? 1 : next->plausible ? 3 : 1;
            outlook->weight[outlook->count++] = weight;
            note_reach(mind, outlook, &next->match);
        }
        if (last) {
            return;
        }
    }
}

/* An option, and what its tries so far have shown. */
typedef struct {
    int option;
    Hands hands;
    int bonus;
    int tries, sum, weight;
    int gain;
    bool sure; /* it hits whatever the opponent does */
} Contender;

static Contender contender_of(const Mind *mind, int option, Hands hands, int bonus) {
    return (Contender){option, hands, bonus - mind->cpu->setback[option], .sure = true};
}

static void try_again(const Mind *mind, const Outlook *outlook, Contender *contender) {
    int i = contender->tries++;
    Prospect prospect = foresight_try(mind, &outlook->each[i], contender->hands);
    contender->sum += prospect.gain * outlook->weight[i];
    contender->weight += outlook->weight[i];
    contender->sure &= prospect.hit != NO_MOVE;
    contender->gain = contender->sum / contender->weight + contender->bonus;
}

static bool is_hopeless(const Contender *contender, const Contender *best) {
    int last = contender->tries - 1;
    return last >= 0 &&
           contender->gain < best->gain - (last < COUNT_OF(HOPELESS) ? HOPELESS[last] : 0);
}

/* Tries it against the remaining suppositions, while it could still win and this tick has steps
 * left. */
static void weigh(const Mind *mind, const Outlook *outlook, Contender contender, Contender *best) {
    while (contender.tries < outlook->count && !is_hopeless(&contender, best) &&
           mind_steps_left(mind) > 0) {
        try_again(mind, outlook, &contender);
    }
    if (contender.tries >= min_int(outlook->count, TRIES_TO_TRUST) && contender.gain > best->gain) {
        *best = contender;
    }
}

static Hands hands_for(const Mind *mind, int option) {
    Hands hands = mind->cpu->hands;
    hands_drop(&hands);
    switch (option) {
    case OPTION_GUARD_LOW:
    case OPTION_GUARD_HIGH:
        hands_add(&hands, option == OPTION_GUARD_LOW ? 1 : 4, 0, STEP_ASIDE_TICKS);
        break;
    case OPTION_HOP:
    case OPTION_JUMP:
    case OPTION_LONG_JUMP:
    case OPTION_JUMP_BACK:
        hands_jump(&hands, option == OPTION_JUMP_BACK ? 7 : 9, option == OPTION_HOP,
                   option == OPTION_LONG_JUMP);
        break;
    case OPTION_ROLL:
        hands_add(&hands, 6, 0, mind->side->input.held != 0);
        hands_add(&hands, 6, CHORD_ROLL, 1);
        break;
    default:
        hands_enter_cleanly(&hands, mind->roster, mind->match, mind->cpu->side, option);
    }
    return hands;
}

static bool is_worth_trying(const Mind *mind, const Outlook *outlook, int index) {
    const Move *move = &mind->character->move[index];
    if ((move->input.posture == POSTURE_AIR) != mind->self->airborne ||
        !mind_can_use(mind, index)) {
        return false;
    }
    if (mind->self->airborne || !move_first_blow(move)) {
        int near = 2 * CLOSE_GAP + mind->character->width + 100;
        return outlook->nearest < (move->kind >= KIND_SPECIAL ? max_int(near, move->reach) : near);
    }
    int widths = (mind->character->width + mind->guess.character->width) / 2;
    bool twin = move->input.range == RANGE_CLOSE; /* its button is tried as the far normal */
    return !twin && outlook->nearest <=
                        max_int(move_range_on(move, mind->guess.character), widths) + REACH_MARGIN;
}

/* The most promising first. */
typedef struct {
    Contender each[SHORTLIST_MOST];
    int count;
} Shortlist;

static void shortlist(const Mind *mind, const Outlook *outlook, int option, int price,
                      Shortlist *list) {
    if (mind_steps_left(mind) < STEPS_KEPT_FOR_SHORTLIST) {
        return;
    }
    mind->cpu->steps += STEPS_TO_ENTER;
    Contender contender = contender_of(mind, option, hands_for(mind, option), -price);
    try_again(mind, outlook, &contender);
    list->count = min_int(list->count + 1, SHORTLIST_MOST);
    int at = list->count - 1;
    for (; at > 0 && list->each[at - 1].gain < contender.gain; at--) {
        list->each[at] = list->each[at - 1];
    }
    list->each[at] = contender;
}

/* Each option has one try, and the rest of the tick goes to the most promising. */
static void weigh_the_rest(const Mind *mind, const Outlook *outlook, Contender *best) {
    enum { JUMP_RANGE = 380, LEAP_PRICE = 12 };
    bool grounded = !mind->self->airborne;
    for (int option = OPTION_GUARD_LOW; grounded && option <= OPTION_GUARD_HIGH; option++) {
        weigh(mind, outlook, contender_of(mind, option, hands_for(mind, option), 0), best);
    }
    Shortlist list;
    list.count = 0;
    bool pressed = best->gain < 0 || mind->guess.shot_ticks >= 0 || mind->guess.busy_ticks > 0;
    bool may_leap = grounded && pressed && outlook->nearest <= JUMP_RANGE;
    for (int i = 0; i < mind->character->move_count; i++) {
        if (is_worth_trying(mind, outlook, i)) {
            int price = mind->character->move[i].kind == KIND_SUPER ? STOCK_PRICE : 0;
            shortlist(mind, outlook, i, price, &list);
        }
    }
    for (int option = OPTION_ROLL; may_leap && option >= OPTION_HOP; option--) {
        shortlist(mind, outlook, option, LEAP_PRICE, &list);
    }
    for (int i = 0; i < list.count; i++) {
        weigh(mind, outlook, list.each[i], best);
    }
}

void review_plan(const Mind *mind) {
    Cpu *cpu = mind->cpu;
    Outlook outlook;
    look_ahead(mind, &outlook);
    Contender best = {.gain = -LIFE_FULL};
    int bonus = cpu->quiet_ticks > RESTLESS_TICKS ? RESTLESS_BONUS : OWN_PLAN_BONUS;
    int own = cpu->committed ? cpu->option : OPTION_OTHER;
    weigh(mind, &outlook, contender_of(mind, own, cpu->hands, bonus), &best);
    int own_gain = best.gain;
    weigh_the_rest(mind, &outlook, &best);
    cpu->sure = best.sure;
    cpu->guarding = true;
    if (best.gain > own_gain) {
        cpu->hands = best.hands;
        cpu->option = best.option;
        cpu->committed = best.option != OPTION_GUARD_LOW && best.option != OPTION_GUARD_HIGH;
        cpu->pressing = false;
        cpu->route = -1;
    }
}

void review_outcome(const Mind *mind) {
    Cpu *cpu = mind->cpu;
    const Fighter *self = mind->self;
    uint8_t *setback = &cpu->setback[cpu->option];
    if (self->state > STATE_BLOCK && cpu->was < STATE_BLOCK && cpu->was > STATE_RUN) {
        *setback = (uint8_t)min_int(*setback + SETBACK, SETBACKS_MOST);
    }
    if (cpu->sight.clock % TICKS_PER_SECOND == 0 && self->hitstop == 0) {
        for (int i = 0; i < CPU_OPTIONS; i++) {
            cpu->setback[i] -= cpu->setback[i] > 0;
        }
    }
    cpu->setback[OPTION_OTHER] = cpu->setback[OPTION_GUARD_LOW] = cpu->setback[OPTION_GUARD_HIGH] =
        0;
}
