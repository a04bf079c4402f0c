/* What the parts of the CPU share while it thinks about one tick. */
#pragma once

#include "games/fighter/ai/cpu.h"

enum { RESTLESS_TICKS = 180 }; /* without a touch, after which it goes looking for one */

/* All but the first two are chances in a hundred. */
typedef struct {
    int delay;   /* ticks */
    int guesses; /* at what the opponent is up to, that it tries a plan against */
    int alert;   /* tries its plans in imagination, for the next moment */
    int rally;   /* added to that when a whole life bar behind, and taken off when ahead */
    int dither;  /* stands about instead of doing something */
    int guard, anti_air, punish, combo;
    int polish; /* recovery rolls, reversals, guard cancels and supers */
} Skill;

typedef struct {
    Cpu *cpu;
    const Skill *skill;
    const Roster *roster;
    const Match *match; /* for its own side only */
    const Side *side;
    const Fighter *self;
    const Character *character;
    Guess guess;
} Mind;

/* mind.c */
/* The sides review on alternate ticks, so that two CPUs cost little more in a tick than one. */
bool mind_has_turn(const Mind *mind);
/* The imagined ticks that it may still run on this real one. */
int mind_steps_left(const Mind *mind);
bool mind_chance(const Mind *mind, int percent);
bool mind_notices(const Mind *mind, NoticeKind kind, int32_t what, int percent);
/* Whether a move could be started from neutral, stocks and charge considered. */
bool mind_can_use(const Mind *mind, int move);
/* Whether it would touch an opponent that many pixels away, and be the move that comes out. */
bool mind_reaches(const Mind *mind, const Move *move, int distance);
/* A random usable ground move with one of these MoveUse flags, or NO_MOVE. With a `distance` that
 * is not 0, it must reach. One for zoning or approaching may still need its charge. */
int mind_pick(const Mind *mind, int uses, int distance);
/* Whether the fighter has an air move with one of these MoveUse flags. */
bool mind_has_air_move(const Mind *mind, int uses);
void mind_perform(const Mind *mind, int move);
/* Replaces the plan with one stick position, which a reflex may break off. */
void mind_hold(const Mind *mind, int direction, int ticks);
void mind_run(const Mind *mind, int ticks);
/* `direction` is 7, 8 or 9. */
void mind_jump(const Mind *mind, int direction, bool hop, bool far);
void mind_chord(const Mind *mind, int direction, Buttons buttons);

/* defence.c */
int defence_guard_direction(const Mind *mind);
/* While something is being done to the CPU's fighter. */
void defence_endure(const Mind *mind);
/* Answers to a jump, a projectile or a slow attack; false if there is nothing to answer. */
bool defence_react(const Mind *mind);

/* offence.c */
bool offence_punish(const Mind *mind);
/* Starts a combo that reaches; false if none does. */
bool offence_open(const Mind *mind, bool low);
void offence_in_air(const Mind *mind);
/* Perhaps starts one, if the jump reached its moment for that within the last so many ticks. */
bool offence_use_air_special(const Mind *mind, int within_ticks);
/* Queues a jump's usual kick if its moment has come, for the real fighter or an imagined one. */
void offence_kick_when_due(const Fighter *self, Hands *hands);

/* combos.c */
/* The damage to be had from a move and whatever combo it starts. */
int combos_worth(const Mind *mind, int index);
/* While in one of its own moves. */
void combos_follow(const Mind *mind);

/* review.c */
/* Replaces the plan in hand if something else promises more. */
void review_plan(const Mind *mind);
/* On every tick: learns which options get the CPU hit. */
void review_outcome(const Mind *mind);

/* neutral.c: what to do next when nothing is pressing. */
void neutral_plan(const Mind *mind);
