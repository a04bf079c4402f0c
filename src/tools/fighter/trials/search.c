#include "tools/fighter/trials/search.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/fighter/rules/cancels.h"
#include "games/fighter/rules/choice.h"

enum {
    BEAM_WIDTH = 10,
    STRIDE = 2,          /* ticks between the delays that are tried */
    EARLIEST_DELAY = -6, /* a press is kept through the startup of the blow before */
    DELAY_MOST = 100,
    JUMP_DELAY_MOST = 36,
    QUICK_TRIES = 16,
    CAREFUL_TRIES = 100,
};

/* In points of damage. */
enum { WORTH_OF_STOCK = 70, WORTH_OF_MAX = 190, WORTH_OF_LISTED = 120, COST_OF_REUSE = 150 };

/* A combo, and what becomes of it if the player does no more. */
typedef struct {
    Attempt attempt;
    int worth;                                             /* as it stands */
    int promise;                                           /* with what its gauge may yet add */
    int chains_to;                                         /* by itself, or NO_MOVE */
    int first[MAX_MODE_STEP + 1], last[MAX_MODE_STEP + 1]; /* delays at which each step may come */
} ComboCandidate;

typedef struct {
    ComboCandidate *candidate;
    int count;
} ComboCandidates;

typedef struct {
    const Roster *roster;
    const Character *character;
    const ComboWish *wish;
} HandSearch;

static bool may_follow(const Actor *actor, int index) {
    if (index == MAX_MODE_STEP) {
        return cancels_allow_quick_max(actor);
    }
    const Fighter *victim = actor->seen;
    bool in_time =
        actor->self->state == STATE_ATTACK || victim->state != STATE_HIT ||
        actor->character->move[index].startup <= victim->length - victim->age + victim->hitstop;
    bool open =
        actor->self->state == STATE_ATTACK || victim->state != STATE_LAUNCHED || victim->juggled;
    return in_time && open && choice_allows(actor, index);
}

static void note_openings(const HandSearch *search, Match *match, int delay,
                          ComboCandidate *candidate) {
    Actor actor = actor_of(search->roster, match, 0, &match->side[1].fighter);
    for (int i = 0; i <= MAX_MODE_STEP; i++) {
        if ((i == MAX_MODE_STEP || i < search->character->move_count) && may_follow(&actor, i)) {
            candidate->first[i] = min_int(candidate->first[i], delay);
            candidate->last[i] = delay;
        }
    }
}

static bool is_listed(const Character *character, int move, int next) {
    for (const ComboRoute *route = character->combo;
         route < character->combo + character->combo_count; route++) {
        for (int i = 1; i < route->count; i++) {
            if (route->move[i - 1] == move && route->move[i] == next) {
                return true;
            }
        }
    }
    return false;
}

/* A trial should teach the fighter's own combos, and a move that the earlier ones did not. */
static int teaching_worth(const HandSearch *search, const Trial *trial) {
    int worth = 0;
    int last = trial->step[trial->step_count - 1].move;
    for (int i = 1; i < trial->step_count; i++) {
        worth += WORTH_OF_LISTED *
                 is_listed(search->character, trial->step[i - 1].move, trial->step[i].move);
    }
    const TrialSet *earlier = search->wish->earlier;
    for (int i = 0; i < earlier->count && last != MAX_MODE_STEP; i++) {
        int other = earlier->trial[i].step[earlier->trial[i].step_count - 1].move;
        worth -=
            COST_OF_REUSE * (other == last || other == search->character->move[last].other_form);
    }
    if (trial->topic == TOPIC_CANCEL && !trial->simple) {
        Motion motion = search->character->move[last].input.motion;
        worth += 2 * WORTH_OF_LISTED * (motion == MOTION_236 || motion == MOTION_214);
    }
    return worth;
}

static void play_out(const HandSearch *search, ComboCandidate *candidate) {
    const Attempt *attempt = &candidate->attempt;
    Match match = attempt->match;
    const Fighter *self = &match.side[0].fighter;
    const Combo *combo = &match.side[1].fighter.combo;
    int serial = 0;
    candidate->chains_to = NO_MOVE;
    for (int i = 0; i <= MAX_MODE_STEP; i++) {
        candidate->first[i] = DELAY_MOST;
        candidate->last[i] = EARLIEST_DELAY;
    }
    for (int tick = attempt->now; tick < TRIAL_TICKS_MOST; tick++) {
        int delay = tick - attempt->landed_at;
        match_tick(search->roster, &match, (const Buttons[SEATS]){attempt->trial.demo[tick], 0});
        serial = delay <= 0 ? self->action.serial : serial;
        if (delay > 0 && !combo->running && (combo->hits > 0 || delay > DELAY_MOST / 2)) {
            break;
        }
        if (attempt->trial.simple && delay > 0 && serial > 0 && self->action.serial > serial &&
            candidate->chains_to == NO_MOVE) {
            candidate->chains_to = self->action.move;
        }
        if (delay >= 0 && delay < DELAY_MOST) {
            note_openings(search, &match, delay, candidate);
        }
    }
    candidate->attempt.damage = combo->damage;
    candidate->worth = combo->damage;
    candidate->worth += search->wish->strongest ? 0 : teaching_worth(search, &attempt->trial);
    candidate->promise = candidate->worth + WORTH_OF_STOCK * match.side[0].stocks +
                         WORTH_OF_MAX * (self->max_ticks > 0);
}

static void add(const HandSearch *search, const Attempt *from, TrialStep step, int delay,
                ComboCandidates *all) {
    ComboCandidate candidate = {*from};
    if (attempt_add(search->roster, &candidate.attempt, step, delay, NULL)) {
        play_out(search, &candidate);
        all->candidate = memory_grow(all->candidate, (size_t)all->count, sizeof candidate);
        all->candidate[all->count++] = candidate;
    }
}

/* The delays that work, without a break. */
typedef struct {
    int first, last;
} DelayWindow;

static DelayWindow widest_window(const HandSearch *search, const Attempt *from, int move,
                                 DelayWindow range) {
    DelayWindow widest = {0, -1};
    for (int delay = range.first, since = delay; delay <= range.last; delay += STRIDE) {
        Attempt attempt = *from;
        if (!attempt_add(search->roster, &attempt, (TrialStep){move}, delay, NULL)) {
            since = delay + STRIDE;
        } else if (delay - since > widest.last - widest.first) {
            widest = (DelayWindow){since, delay};
        }
    }
    return widest;
}

static char letter_of(const Character *character, int index) {
    if (index == MAX_MODE_STEP) {
        return 'M';
    }
    const Move *move = &character->move[index];
    const Phase *blow = move_first_blow(move);
    if (!blow || move->kind == KIND_THROW) {
        return 0;
    }
    if (move->kind != KIND_NORMAL) {
        return (char)(move->kind == KIND_SUPER     ? 'U'
                      : move->after != NO_MOVE     ? 'F'
                      : move->kind == KIND_COMMAND ? 'C'
                                                   : 'S');
    }
    bool heavy = blow->blow.weight == WEIGHT_HEAVY;
    if (move->input.posture == POSTURE_AIR) {
        return heavy ? 'J' : 0;
    }
    return (char)(heavy ? 'H' : move->input.posture == POSTURE_CROUCH ? 'L' : '*');
}

static bool fits(const HandSearch *search, char wanted, TrialStep step) {
    char letter = letter_of(search->character, step.move);
    if (wanted == 'a' || (step.automatic && islower((unsigned char)wanted))) {
        return wanted == 'a' && step.automatic;
    }
    return letter && (wanted == '*' || toupper((unsigned char)wanted) == letter);
}

/* A jumping blow must land deep for anything to follow it. */
static void open_with(const HandSearch *search, const Attempt *from, int move,
                      ComboCandidates *all) {
    if (letter_of(search->character, move) != 'J') {
        add(search, from, (TrialStep){move}, 0, all);
        return;
    }
    DelayWindow window = widest_window(search, from, move, (DelayWindow){8, JUMP_DELAY_MOST});
    for (int early = 3; early <= 7 && window.last - early >= window.first; early += STRIDE) {
        add(search, from, (TrialStep){move}, window.last - early, all);
    }
}

static void extend(const HandSearch *search, const ComboCandidate *from, ComboCandidates *all) {
    const Attempt *attempt = &from->attempt;
    char wanted = search->wish->shape[attempt->trial.step_count];
    TrialStep chained = {from->chains_to, true};
    if (chained.move != NO_MOVE && fits(search, wanted, chained)) {
        add(search, attempt, chained, 0, all);
    }
    for (int move = 0; move <= MAX_MODE_STEP; move++) {
        TrialStep step = {move};
        if ((move >= search->character->move_count && move != MAX_MODE_STEP) ||
            move == chained.move || !fits(search, wanted, step) ||
            !trial_step_input(search->roster, &attempt->trial, step).buttons) {
            continue;
        }
        if (attempt->trial.step_count == 0) {
            open_with(search, attempt, move, all);
        } else if (from->first[move] <= from->last[move]) {
            DelayWindow range = {from->first[move] + EARLIEST_DELAY, from->last[move] + STRIDE};
            DelayWindow window = widest_window(search, attempt, move, range);
            if (window.last > window.first) {
                add(search, attempt, step, (window.first + window.last) / 2, all);
            }
        }
    }
}

static bool has_same_steps(const Trial *one, const Trial *other) {
    bool same = one->step_count == other->step_count;
    for (int i = 0; same && i < one->step_count; i++) {
        same = one->step[i].move == other->step[i].move;
    }
    return same;
}

static bool is_finished(const HandSearch *search, const ComboCandidate *candidate) {
    const ComboWish *wish = search->wish;
    const Trial *trial = &candidate->attempt.trial;
    char next = wish->shape[trial->step_count];
    bool finished = (!next || next == '*') && candidate->chains_to == NO_MOVE &&
                    trial->step_count > 1 &&
                    trial->step[trial->step_count - 1].move != MAX_MODE_STEP &&
                    (!wish->cancels_into_super || candidate->attempt.super_cancelled);
    for (int i = 0; i < wish->earlier->count; i++) {
        finished = finished && !has_same_steps(trial, &wish->earlier->trial[i]);
    }
    return finished;
}

static bool is_doable_by_hand(const HandSearch *search, const ComboCandidate *candidate,
                              int tries) {
    return attempt_percent(search->roster, &candidate->attempt, tries, (uint64_t)tries) >=
           search->wish->percent_least;
}

/* Takes the most promising out of the running; the first among equals, so that every machine
 * chooses alike. NULL when none is left. */
static const ComboCandidate *take_best(ComboCandidates *all) {
    ComboCandidate *best = NULL;
    for (ComboCandidate *next = all->candidate; next < all->candidate + all->count; next++) {
        best = next->promise > (best ? best->promise : INT32_MIN) ? next : best;
    }
    if (best) {
        best->promise = INT32_MIN;
    }
    return best;
}

bool search_by_hand(const Roster *roster, const Trial *start, const ComboWish *wish,
                    Attempt *found) {
    const HandSearch search = {roster, &roster->character[start->character], wish};
    ComboCandidates level = {0};
    int best_worth = INT32_MIN;
    extend(&search, &(ComboCandidate){attempt_begin(roster, start), .chains_to = NO_MOVE}, &level);
    while (level.count > 0) {
        ComboCandidates next = {0};
        int kept = 0;
        for (const ComboCandidate *candidate; (candidate = take_best(&level));) {
            bool is_better = candidate->worth > best_worth && is_finished(&search, candidate);
            bool goes_on = kept < BEAM_WIDTH && wish->shape[candidate->attempt.trial.step_count];
            if ((!is_better && !goes_on) || !is_doable_by_hand(&search, candidate, QUICK_TRIES)) {
                continue;
            }
            if (is_better && is_doable_by_hand(&search, candidate, CAREFUL_TRIES)) {
                best_worth = candidate->worth;
                *found = candidate->attempt;
            }
            if (goes_on) {
                int before = next.count;
                extend(&search, candidate, &next);
                kept += next.count > before;
            }
        }
        free(level.candidate);
        level = next;
    }
    return best_worth > INT32_MIN;
}
