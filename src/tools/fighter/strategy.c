/* Making up cheap strategies, and putting them into words. */
#include "games/fighter/rules/chords.h"
#include "tools/fighter/cheap_player.h"

#define ANY_OF(rng, values) ((values)[rng_below(rng, COUNT_OF(values))])

static const int PAUSES[] = {0, 0, 2, 4, 8, 12, 20, 30, 45};
static const int RESTS[] = {5, 5, 1, 1, 1, 4, 6, 6, 2};
static const int DISTANCES[] = {100, 130, 160, 200, 250, 320};

/* Specials are few beside the normals, and likelier to be cheap, so they count double. */
static int random_move(const Character *character, bool in_air, Rng *rng) {
    for (;;) {
        int index = rng_below(rng, character->move_count);
        const Move *move = &character->move[index];
        if (move->input.buttons && (move->input.posture == POSTURE_AIR) == in_air &&
            (!move->second || move->kind == KIND_SPECIAL) && move->input.range != RANGE_CLOSE &&
            (move->kind == KIND_SPECIAL || rng_percent(rng, 50))) {
            return index;
        }
    }
}

static CheapAction random_action(const Character *character, bool simple, Rng *rng) {
    static const int STICKS[] = {5, 6, 4, 2};
    static const int HOLDS[] = {6, 4, 1};
    static const int JUMPS[] = {9, 9, 8, 7};
    static const Buttons SIMPLE_BUTTONS[] = {BUTTON_A, BUTTON_A, BUTTON_B, BUTTON_B,      BUTTON_B,
                                             BUTTON_C, BUTTON_D, BUTTON_B, CHORD_BLOWBACK};
    CheapAction action = {CHEAP_PRESS, NO_MOVE, ANY_OF(rng, STICKS)};
    action.buttons = ANY_OF(rng, SIMPLE_BUTTONS);
    int ticket = rng_below(rng, 100);
    if (ticket < 6) {
        return (CheapAction){CHEAP_HOLD, NO_MOVE, ANY_OF(rng, HOLDS), 0};
    }
    if (ticket < 11) {
        return (CheapAction){CHEAP_DASH, NO_MOVE, rng_percent(rng, 60) ? 6 : 4, 0};
    }
    if (ticket < 15) {
        return (CheapAction){CHEAP_PRESS, NO_MOVE, rng_percent(rng, 70) ? 6 : 4, CHORD_ROLL};
    }
    bool in_air = ticket < 32;
    if (in_air) {
        action.kind = rng_percent(rng, 50) ? CHEAP_HOP : CHEAP_JUMP;
        action.direction = ANY_OF(rng, JUMPS);
    }
    if (!simple) {
        action.kind = in_air ? action.kind : CHEAP_MOVE;
        action.move = random_move(character, in_air, rng);
    }
    return action;
}

static CheapRule random_rule(const Roster *roster, const Strategy *strategy, bool cued, Rng *rng) {
    CheapRule rule = {.cue =
                          cued ? (CheapCue)rng_between(rng, CUE_NEAR, CHEAP_CUES - 1) : CUE_BLIND};
    rule.distance = ANY_OF(rng, DISTANCES);
    rule.action = random_action(&roster->character[strategy->character], strategy->simple, rng);
    return rule;
}

Strategy strategy_random(const Roster *roster, int character, bool simple, Rng *rng) {
    Strategy strategy = {.character = character, .simple = simple};
    bool reacts = rng_percent(rng, 45);
    strategy.count = rng_between(rng, 1, STRATEGY_RULES_MOST);
    strategy.mixed = rng_percent(rng, 50);
    strategy.waits = rng_percent(rng, 50);
    strategy.pause = ANY_OF(rng, PAUSES);
    strategy.resting = ANY_OF(rng, RESTS);
    for (int i = 0; i < strategy.count; i++) {
        strategy.rule[i] =
            random_rule(roster, &strategy, reacts && (i == 0 || rng_percent(rng, 65)), rng);
    }
    return strategy;
}

Strategy strategy_varied(const Roster *roster, Strategy strategy, Rng *rng) {
    Strategy other = strategy_random(roster, strategy.character, strategy.simple, rng);
    CheapRule *rule = &strategy.rule[rng_below(rng, strategy.count)];
    switch (rng_below(rng, 8)) {
    case 0:
        strategy.pause = other.pause;
        strategy.waits = other.waits;
        break;
    case 1:
        strategy.resting = other.resting;
        break;
    case 2:
        strategy.mixed = other.mixed;
        rule->distance = other.rule[0].distance;
        break;
    case 3:
    case 4:
        rule->action = other.rule[0].action;
        break;
    default:
        rule = strategy.count < STRATEGY_RULES_MOST ? &strategy.rule[strategy.count++] : rule;
        *rule = other.rule[0];
    }
    return strategy;
}

static Phrase describe_action(const Character *character, const CheapAction *action) {
    static const char *const KINDS[] = {"", "", "hold ", "dash ", "hop ", "jump "};
    Phrase text = phrase_format("%s%d", KINDS[action->kind], action->direction);
    if (action->move != NO_MOVE) {
        const char *name = character->move[action->move].name;
        return action->kind == CHEAP_MOVE ? phrase_format("%s", name)
                                          : phrase_format("%s %s", text.text, name);
    }
    for (int i = 0; i < 4; i++) {
        if (action->buttons & BUTTON_A << i) {
            text = phrase_format("%s%c", text.text, 'A' + i);
        }
    }
    return text;
}

static Phrase describe_cue(const CheapRule *rule) {
    static const char *const CUES[CHEAP_CUES] = {"",
                                                 "within",
                                                 "beyond",
                                                 "at a jump within",
                                                 "at an attack within",
                                                 "at a knockdown",
                                                 "at a shot",
                                                 "after guarding"};
    if (rule->cue == CUE_BLIND) {
        return (Phrase){""};
    }
    return rule->cue <= CUE_ATTACKING ? phrase_format("%s %d px ", CUES[rule->cue], rule->distance)
                                      : phrase_format("%s ", CUES[rule->cue]);
}

Phrase strategy_describe(const Roster *roster, const Strategy *strategy) {
    Phrase text = {""};
    int blind = 0;
    for (int i = 0; i < strategy->count; i++) {
        const CheapRule *rule = &strategy->rule[i];
        blind += rule->cue == CUE_BLIND;
        text = phrase_format(
            "%s%s%s%s", text.text, i ? ", " : "", describe_cue(rule).text,
            describe_action(&roster->character[strategy->character], &rule->action).text);
    }
    if (blind > 0) {
        text = phrase_format("%s; %s%d ticks apart%s", text.text,
                             blind == 1        ? ""
                             : strategy->mixed ? "at random, "
                                               : "in turn, ",
                             strategy->pause, strategy->waits ? " once free" : "");
    }
    return phrase_format("%s; stick at %d", text.text, strategy->resting);
}
