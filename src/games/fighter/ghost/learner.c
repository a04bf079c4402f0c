#include "games/fighter/ghost/learner.h"

#include <string.h>

#include "games/fighter/ai/hands.h"
#include "games/fighter/rules/movement.h"

enum { ENTRY_TICKS_MOST = 22, DASH_STEPS = 3 };

static void keep_oldest(Learner *learner, GhostMemory *memory) {
    ghost_memory_add(memory, learner->draft[0].occasion, &learner->draft[0].choice);
    learner->drafts--;
    memmove(learner->draft, learner->draft + 1, (size_t)learner->drafts * sizeof *learner->draft);
}

/* How long the stick had been on its way through the act's motion when the act began. */
static int entry_ticks(const Roster *roster, const Match *match, int side, int act) {
    const Side *own = &match->side[side];
    int steps = act == ACT_BACKDASH ? DASH_STEPS : act >= ACT_JUMP && act < ACT_MOVE;
    if (act >= ACT_MOVE) {
        steps = 1 + hands_entry_ticks(fighter_move(roster, &own->fighter));
    }
    if (steps < 2 || (act >= ACT_MOVE && match->setup.team[side].simple)) {
        return max_int(steps - 1, 0);
    }
    return min_int(own->input.now - own->input.run[steps - 2].since + 2, ENTRY_TICKS_MOST);
}

/* The act belongs to the decision in which its motion began. The stances that followed that were
 * only steps of the motion. */
static void note_act(Learner *learner, int act, int entry) {
    DraftChoice *draft = &learner->draft[learner->drafts - 1];
    if (draft->choice.act != ACT_NONE) {
        /* A hop, a chord or a late motion shows what it is only after it has begun. */
        if (learner->now - learner->acted_at <= PREJUMP_TICKS + 1) {
            draft->choice.act = (uint8_t)act;
        }
        return;
    }
    int32_t pressed = learner->now - 1;
    int32_t began = pressed - entry;
    while (draft > learner->draft && draft->at > began && draft->occasion <= OCCASION_THEY_LIE &&
           occasion_is_on_foot(draft[-1].occasion) && draft[-1].choice.act == ACT_NONE) {
        draft--;
        learner->drafts--;
    }
    draft->choice.act = (uint8_t)act;
    draft->choice.wait = (uint8_t)clamp_int(pressed - draft->at, 0, GHOST_WAIT_MOST);
    draft->choice.stick = learner->stick[max_int(began, draft->at) % LEARNER_TICKS];
    learner->acted_at = learner->now;
}

/* A choice keeps the stick that it ended with, which is the one that guarded or failed to. */
static void note_stick(Learner *learner, const Fighter *self, const DecisionPoint *point) {
    DraftChoice *draft = &learner->draft[learner->drafts - 1];
    bool under_way =
        point->since <= GHOST_WAIT_MOST && (self->state <= STATE_BLOCK || learner->clock.ready);
    if (draft->choice.act == ACT_NONE && under_way) {
        draft->choice.stick = learner->stick[learner->now % LEARNER_TICKS];
    }
}

void learner_watch(Learner *learner, GhostMemory *memory, const Roster *roster, const Match *match,
                   int side) {
    sight_watch(&learner->sight, roster, match, side);
    DecisionPoint point = situation_follow(&learner->clock, &learner->sight, roster, match, side);
    learner->now += point.live;
    learner->stick[learner->now % LEARNER_TICKS] = (uint8_t)situation_stick(match, side);
    if (learner->drafts > 0 && point.act) {
        note_act(learner, point.act, entry_ticks(roster, match, side, point.act));
    } else if (learner->drafts > 0 && match->phase == MATCH_FIGHT) {
        note_stick(learner, &match->side[side].fighter, &point);
    }
    while (learner->drafts > (match->phase == MATCH_FIGHT ? LEARNER_DRAFTS - 1 : 0)) {
        keep_oldest(learner, memory);
    }
    if (point.occasion != NO_OCCASION) {
        learner->draft[learner->drafts++] =
            (DraftChoice){point.occasion, {point.situation, point.situation.stick}, learner->now};
    }
}
