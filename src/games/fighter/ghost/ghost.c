#include "games/fighter/ghost/ghost.h"

#include "games/fighter/rules/chords.h"
#include "games/fighter/rules/shots.h"

typedef struct {
    Ghost *ghost;
    const Roster *roster;
    const Match *match;
    int index;
    const Side *side;
    const Character *character;
} GhostTick;

/* A charge that is lacking is waited for, except where the moment will have passed by then. */
static bool can_do_move(const GhostTick *tick, int index, Occasion occasion) {
    const Move *move = &tick->character->move[index];
    bool has_time = occasion_is_on_foot(occasion) && occasion != OCCASION_THEY_JUMP &&
                    occasion != OCCASION_WAKING;
    return (move->kind != KIND_SUPER || tick->side->stocks > 0) &&
           shots_allow(tick->character, tick->side, index) &&
           (has_time || hands_can_enter(&tick->ghost->hands, move));
}

/* Whether everyday habits will do, for a ghost that has never met this. The rest need an answer. */
static bool is_like_neutral(Occasion occasion) {
    return occasion_is_on_foot(occasion) && occasion != OCCASION_THEY_JUMP &&
           occasion != OCCASION_THEY_SHOOT && occasion != OCCASION_WAKING;
}

static const GhostChoice *recall(const GhostTick *tick, const GhostMemory *memory,
                                 const DecisionPoint *point) {
    bool possible[ACTS] = {0};
    for (int act = 0; act < ACT_MOVE + tick->character->move_count; act++) {
        possible[act] = act < ACT_MOVE || can_do_move(tick, act - ACT_MOVE, point->occasion);
    }
    possible[ACT_MAX] = tick->side->stocks > 0 && tick->side->fighter.max_ticks == 0;
    Occasion occasion = point->occasion;
    if (memory->count[occasion] == 0 && is_like_neutral(occasion)) {
        occasion = OCCASION_NEUTRAL;
    }
    return ghost_memory_recall(memory, occasion, &point->situation, possible, &tick->ghost->rng);
}

static bool is_busy(const GhostTick *tick, const Cpu *cpu) {
    const Ghost *ghost = tick->ghost;
    if (ghost->cpu_plays) {
        return cpu->committed;
    }
    return ghost->plan.act != ACT_NONE || !hands_are_idle(&ghost->hands);
}

static void decide(const GhostTick *tick, const GhostMemory *memory, Cpu *cpu,
                   const DecisionPoint *point) {
    Ghost *ghost = tick->ghost;
    bool at_leisure = point->occasion <= OCCASION_THEY_LIE;
    bool entering = !hands_are_idle(&ghost->hands) || tick->side->input.press.waiting;
    if (at_leisure ? is_busy(tick, cpu) : point->occasion == OCCASION_CANCEL && entering) {
        return;
    }
    const GhostChoice *choice = recall(tick, memory, point);
    if (!choice && !ghost->cpu_plays) {
        hands_drop(&cpu->hands);
        cpu->committed = false;
    }
    hands_drop(&ghost->hands);
    ghost->cpu_plays = !choice;
    ghost->plan = choice ? *choice : (GhostChoice){.stick = 5};
    ghost->plan_age = 0;
    /* A cancel is entered during the hitstop, whatever today's timing of the move. */
    if (point->occasion == OCCASION_CANCEL && point->situation.touched) {
        ghost->plan.wait = 0;
    }
}

static void queue_act(const GhostTick *tick, Hands *hands, int act) {
    static const Gesture CHORDS[] = {[ACT_ROLL] = {6, CHORD_ROLL, 1},
                                     [ACT_ROLL_BACK] = {4, CHORD_ROLL, 1},
                                     [ACT_MAX] = {5, CHORD_MAX, 1},
                                     [ACT_ESCAPE] = {4, BUTTON_C, 1},
                                     [ACT_TAUNT] = {2, BUTTON_START, 1}};
    if (act >= ACT_MOVE) {
        hands_enter_cleanly(hands, tick->roster, tick->match, tick->index, act - ACT_MOVE);
    } else if (act >= ACT_JUMP) {
        hands_jump(hands, 7 + act % JUMP_IS_HOP, act & JUMP_IS_HOP, act & JUMP_IS_LONG);
    } else if (act == ACT_BACKDASH) {
        hands_add(hands, 5, 0, 1);
        hands_add(hands, 4, 0, 1);
        hands_add(hands, 5, 0, 1);
        hands_add(hands, 4, 0, 2);
    } else {
        hands_add(hands, CHORDS[act].direction, CHORDS[act].buttons, 1);
    }
}

/* From the hands' first step to the act's beginning. */
static int lead_of(const GhostTick *tick, int act) {
    if (act >= ACT_MOVE) {
        return hands_entry_ticks(&tick->character->move[act - ACT_MOVE]);
    }
    return act >= ACT_JUMP ? (act & JUMP_IS_LONG) != 0 : act == ACT_BACKDASH ? 3 : 0;
}

static void carry_out_plan(const GhostTick *tick) {
    Ghost *ghost = tick->ghost;
    int act = ghost->plan.act;
    int lead = lead_of(tick, act);
    int until_free = situation_ticks_until_free(tick->roster, &tick->side->fighter);
    /* A press waits for the fighter to be free, but a flick of the stick is cpu_plays. */
    bool is_flick = act == ACT_BACKDASH || act == ACT_TAUNT || (act >= ACT_JUMP && act < ACT_MOVE);
    bool early = ghost->clock.ready && until_free > lead + (is_flick ? 1 : BUFFER_TICKS - 1);
    if (act != ACT_NONE && ghost->plan_age + lead >= ghost->plan.wait && !early &&
        tick->match->freeze == 0) {
        queue_act(tick, &ghost->hands, act);
        ghost->plan.act = ACT_NONE;
    }
}

static bool would_dash(const GhostTick *tick, int direction) {
    int facing = match_stick_facing(tick->match, tick->index);
    Input input = tick->side->input;
    input_advance(&input, direction_buttons(direction, facing), facing, false);
    return input_double_tapped(&input, direction_forward(direction) * facing);
}

/* It taps twice to run, and takes care not to do so by accident. */
static int resting_stick(const GhostTick *tick) {
    int stick = tick->ghost->plan.stick;
    const Fighter *self = &tick->side->fighter;
    if (stick == STICK_RUN) {
        bool taps = fighter_is_free(self) && self->state != STATE_RUN && !would_dash(tick, 6);
        return taps && situation_stick(tick->match, tick->index) == 6 ? 5 : 6;
    }
    if (stick == 6 && self->state == STATE_RUN) {
        return 5;
    }
    if ((stick == 4 || stick == 6) && would_dash(tick, stick)) {
        return stick == 4 ? 1 : 5;
    }
    return stick;
}

Buttons ghost_tick(Ghost *ghost, const GhostMemory *memory, Cpu *cpu, const Roster *roster,
                   const Match *match) {
    const Side *side = &match->side[cpu->side];
    GhostTick tick = {ghost,     roster, match,
                      cpu->side, side,   &roster->character[side->fighter.character]};
    Buttons cpus = cpu_tick(cpu, roster, match);
    bool was_struck = ghost->clock.was.state >= STATE_BLOCK;
    DecisionPoint point = situation_follow(&ghost->clock, &cpu->sight, roster, match, cpu->side);
    if (match->phase != MATCH_FIGHT || (side->fighter.state >= STATE_BLOCK && !was_struck)) {
        hands_drop(&ghost->hands);
        ghost->plan.act = ACT_NONE;
    }
    if (match->phase != MATCH_FIGHT) {
        return 0;
    }
    ghost->plan_age += point.live;
    if (point.occasion != NO_OCCASION) {
        decide(&tick, memory, cpu, &point);
    }
    ghost->ticks++;
    ghost->cpu_ticks += ghost->cpu_plays;
    if (ghost->cpu_plays) {
        return cpus;
    }
    carry_out_plan(&tick);
    Buttons held =
        hands_play(&ghost->hands, match_stick_facing(match, cpu->side), resting_stick(&tick));
    sight_note_hands(&cpu->sight, held);
    return held;
}
