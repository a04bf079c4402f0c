#include "games/fighter/ai/cpu.h"

#include <string.h>

#include "games/fighter/ai/mind.h"
#include "games/fighter/rules/actor.h"

enum { REVIEW_TICKS = 5, EARLY_START_TICKS = 3, ALERT_TICKS = 40 };

static const Skill SKILLS[CPU_LEVELS] = {
    /* delay, guesses, alert, rally, dither, guard, anti_air, punish, combo, polish */
    {30, 0, 0, 0, 83, 5, 3, 3, 5, 3},           {26, 1, 4, 30, 52, 35, 20, 20, 30, 20},
    {22, 2, 25, 120, 28, 65, 45, 50, 60, 45},   {19, 2, 70, 160, 12, 85, 70, 75, 82, 70},
    {16, 7, 100, 0, 0, 100, 92, 100, 100, 100},
};

void cpu_begin(Cpu *cpu, int side, int level, uint64_t seed) {
    memset(cpu, 0, sizeof *cpu);
    cpu->side = side;
    cpu->level = clamp_int(level, 1, CPU_LEVELS);
    cpu->rng = rng_seeded(seed);
    cpu->route = -1;
}

void cpu_make_boss(Team *boss, int opponents) {
    enum { POWER_SINGLE = 108, POWER_TEAMS = 214 };
    boss->power = opponents > 1 ? POWER_TEAMS : POWER_SINGLE;
}

int cpu_delay(int level) {
    return SKILLS[clamp_int(level, 1, CPU_LEVELS) - 1].delay;
}

static void plan(const Mind *mind) {
    if (!offence_punish(mind) && !defence_react(mind) && hands_are_idle(&mind->cpu->hands)) {
        neutral_plan(mind);
    }
}

static bool is_due_for_review(const Mind *mind) {
    Cpu *cpu = mind->cpu;
    bool just_freed = cpu->was > STATE_RUN && cpu->was != STATE_JUMP;
    /* Between plans the CPU guards. That looks like a twitch over a fallen opponent, so there it
     * plans again at once. */
    bool idling = mind->guess.down && fighter_is_free(mind->self) && hands_are_idle(&cpu->hands);
    const Move *move = mind->guess.move;
    bool sees_grab = move && move->grab.range && mind->guess.age < move->startup + move->active;
    if (cpu->committed || mind->match->freeze > 1) {
        return false;
    }
    cpu->review_in = just_freed || idling || sees_grab ? 0 : cpu->review_in - 1;
    if (cpu->review_in > 0 || !mind_has_turn(mind)) {
        return false;
    }
    /* One that came late brings the next forward. */
    cpu->review_in = REVIEW_TICKS + max_int(cpu->review_in, -1);
    return true;
}

static void think_freely(const Mind *mind) {
    Cpu *cpu = mind->cpu;
    if (!cpu->alert && !cpu->committed) {
        plan(mind);
    } else if (cpu->alert && is_due_for_review(mind)) {
        plan(mind);
        if (!mind->guess.down || mind->guess.busy_ticks < 4 * REVIEW_TICKS) {
            review_plan(mind);
        }
    }
}

static void think_in_air(const Mind *mind) {
    if (!mind->cpu->alert) {
        offence_in_air(mind);
        return;
    }
    if (is_due_for_review(mind)) {
        offence_use_air_special(mind, REVIEW_TICKS);
        review_plan(mind);
    }
    offence_kick_when_due(mind->self, &mind->cpu->hands);
}

/* An answer that is entered as a stun ends comes out on the first free tick. */
static void think_in_stun(const Mind *mind) {
    const Fighter *self = mind->self;
    bool ends_standing =
        self->state == STATE_BLOCK || self->state == STATE_HIT || self->state == STATE_GETUP;
    int left = self->length - self->age;
    defence_endure(mind);
    if (mind->cpu->alert && ends_standing && !self->hitstop && mind_has_turn(mind) &&
        (left == EARLY_START_TICKS || left == EARLY_START_TICKS - 1) &&
        match_world_moved(mind->match)) {
        review_plan(mind);
    }
}

static void think(const Mind *mind) {
    Cpu *cpu = mind->cpu;
    const Fighter *self = mind->self;
    habits_watch(&cpu->habits, sight_moment(&cpu->sight, mind->skill->delay), cpu->side);
    review_outcome(mind);
    if (cpu->sight.count % ALERT_TICKS == 0) {
        int behind = mind->guess.seen->life - self->life;
        cpu->alert =
            mind_chance(mind, mind->skill->alert + mind->skill->rally * behind / LIFE_FULL);
    }
    cpu->committed &= !hands_are_idle(&cpu->hands) || mind->side->input.press.waiting;
    cpu->quiet_ticks =
        self->hitstop > 0 || mind->guess.seen->state >= STATE_BLOCK ? 0 : cpu->quiet_ticks + 1;
    if (self->state >= STATE_BLOCK) {
        think_in_stun(mind);
    } else if (self->state == STATE_ATTACK) {
        combos_follow(mind);
    } else if (self->state == STATE_JUMP) {
        think_in_air(mind);
    } else if (fighter_is_free(self) ||
               (self->state == STATE_LAND && self->length - self->age <= 1)) {
        think_freely(mind);
    }
    if (self->state == STATE_ATTACK) {
        cpu->wary = !self->airborne && fighter_move(mind->roster, self)->on_block < 0 &&
                    mind->guess.seen->state != STATE_HIT;
    } else if (self->state > STATE_BLOCK) {
        cpu->wary = true;
    }
    cpu->was = self->state;
}

Buttons cpu_tick(Cpu *cpu, const Roster *roster, const Match *match) {
    const Side *side = &match->side[cpu->side];
    cpu->steps = 0;
    sight_watch(&cpu->sight, roster, match, cpu->side);
    if (match->phase != MATCH_FIGHT) {
        hands_drop(&cpu->hands);
        cpu->quiet_ticks = 0;
        cpu->followed = cpu->blocked_serial = 0;
        cpu->alert = SKILLS[cpu->level - 1].alert >= 50;
        return 0;
    }
    const Skill *skill = &SKILLS[cpu->level - 1];
    Mind mind = {
        .cpu = cpu,
        .skill = skill,
        .roster = roster,
        .match = match,
        .side = side,
        .self = &side->fighter,
        .character = &roster->character[side->fighter.character],
        .guess = sight_guess(&cpu->sight, roster, &side->fighter, skill->delay),
    };
    think(&mind);
    int resting =
        cpu->guarding || side->fighter.state == STATE_BLOCK ? defence_guard_direction(&mind) : 5;
    Buttons held = hands_play(&cpu->hands, match_stick_facing(match, cpu->side), resting);
    sight_note_hands(&cpu->sight, held);
    return held;
}
